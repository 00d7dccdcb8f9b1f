//! Everything on screen. Views draw state and hand back moves and requests; they change no game.

pub mod announcer;
pub mod art;
pub mod banner;
mod bidi;
mod camera;
pub mod clicks;
mod cloth;
pub mod command;
mod doors;
pub mod fps;
pub mod jigsaw;
pub mod keys;
pub mod match3;
mod motion;
pub mod notices;
pub mod page_link;
pub mod pages;
pub mod panel;
mod picture_texture;
mod renaming;
pub mod request;
mod scene;
pub mod start;
pub mod surface;
pub mod theme;
pub mod thumbnails;
mod viewport;
pub mod widgets;

pub use scene::{Outbox, Scene};
