//! What a puzzle is to its player, beyond its picture and its cut.

use jiff::civil::Date;

use crate::picture_ids::PictureKey;

/// A gift's checksum as text. It covers all of the content, so only the very same gift has the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiftId(pub String);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleOrigin {
    /// Its picture is hidden until it is solved.
    pub is_mystery: bool,
    /// Set for every gift, though it may be empty.
    pub gift_message: Option<String>,
    /// The gift that it was unwrapped from. Saved data before format 5 does not say.
    pub gift_id: Option<GiftId>,
    /// The day whose jigsaw it is.
    pub day: Option<Date>,
    /// The file or the built-in picture that it was opened from.
    pub opened_from: Option<PictureKey>,
}

impl PuzzleOrigin {
    pub fn is_gift(&self) -> bool {
        self.gift_message.is_some()
    }
}
