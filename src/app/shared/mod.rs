//! What both tabs are built from, and the services that they use. It knows neither tab.

pub mod albums;
pub mod attention;
pub mod exports;
pub mod game_tab;
pub mod host;
pub mod loading;
pub mod problem;
pub mod reports;
pub mod seeds;
pub mod sitting;
