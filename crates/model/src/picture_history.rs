//! What has become of each picture that the game could choose.

use std::collections::HashMap;

use jiff::civil::Date;

use super::picture_ids::{PictureIdentity, PictureKey};

/// Whether the game may choose a picture when it picks one for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Eligibility {
    #[default]
    Welcome,
    /// The player has skipped the picture.
    Skipped,
    /// The file would make a poor jigsaw, or is not a picture.
    Unfit,
}

/// When the game last chose a picture, and whether it may do so again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureHistory {
    /// The number of the last choice that fell on the picture. Choices count up from 1, and 0 means never.
    pub turn: u32,
    /// The last day on which the picture was the daily jigsaw.
    pub day: Option<Date>,
    pub eligibility: Eligibility,
    /// The key under which saved data up to format 4 has puzzles and records of this picture.
    pub former_key: Option<PictureKey>,
}

/// The history of each picture, by the picture's key.
pub type PictureHistories = HashMap<PictureKey, PictureHistory>;

impl PictureIdentity {
    /// This identity with the key that the picture had before its file was renamed, if it had one.
    pub fn with_former_key(&self, histories: &PictureHistories) -> Self {
        let mut identity = self.clone();
        identity
            .aliases
            .extend(histories.get(&self.key).and_then(|history| history.former_key));
        identity
    }
}
