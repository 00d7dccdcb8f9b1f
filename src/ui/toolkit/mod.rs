//! The parts that every view is built from: the theme, widgets, gestures, the camera, notices and requests. Nothing
//! here depends on a game's views.

pub mod announcer;
pub mod art;
pub mod banner;
pub mod bidi;
pub mod camera;
pub mod card;
pub mod clicks;
pub mod command;
pub mod fps;
pub mod keys;
pub mod motion;
pub mod notices;
pub mod page_link;
pub mod panel;
pub mod picture_texture;
pub mod qr_code;
pub mod renaming;
pub mod request;
mod scene;
pub mod surface;
pub mod theme;
pub mod thumbnails;
pub mod viewport;
pub mod widgets;

pub use scene::{Outbox, Scene};
