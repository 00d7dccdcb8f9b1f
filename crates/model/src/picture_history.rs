//! What has become of each picture that the game could choose.

use std::collections::HashMap;

use jiff::civil::Date;

use super::picture_ids::PictureKey;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Eligibility {
    #[default]
    Welcome,
    /// By the player.
    Skipped,
    /// It would make a poor jigsaw, or is no picture.
    Unfit,
}

/// What has become of a picture so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureHistory {
    /// Counts up from 1 with every choice. 0 for one that was never chosen.
    pub turn: u32,
    /// The last day whose jigsaw it was.
    pub day: Option<Date>,
    pub verdict: Eligibility,
}

pub type PictureHistories = HashMap<PictureKey, PictureHistory>;
