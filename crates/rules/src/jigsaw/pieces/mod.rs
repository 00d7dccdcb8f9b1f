//! The Pieces style: interlocking pieces on a free table.
//!
//! Lengths are in units of a piece's shorter side. The frame's top left corner is the origin.

mod arrange;
mod by_hand;
mod change;
mod cut;
mod free_slots;
mod geometry;
mod hint;
mod moves;
mod order;
mod piles;
mod random_move;
mod spread;
mod table;
mod tidy;
mod tray_rows;
mod trays;

#[cfg(test)]
mod pins;
#[cfg(test)]
mod tests;

pub use change::Change;
pub use cut::{Cut, Pattern};
pub use geometry::{Area, Point, QuarterTurns};
pub use moves::PieceMove;
pub use order::PieceOrder;
pub use spread::Spread;
pub use table::{GroupId, GroupPlace, PieceId, PiecesCutter, RestingOn, Table, Tray, TrayId};
pub use tray_rows::TrayRows;
pub use trays::MAX_TRAYS;
