//! What both tabs are built from, and the services that they use. This module knows neither tab.

pub mod albums;
pub mod exports;
pub mod focus;
pub mod game_in_play;
pub mod game_tab;
pub mod host;
pub mod loading;
pub mod other_apps;
pub mod problem;
pub mod reports;
pub mod saved_data;
pub mod seeds;
pub mod user_files;
