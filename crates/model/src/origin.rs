//! Where a puzzle came from: a file, a gift or the calendar.

use jiff::civil::Date;

use crate::picture_ids::PictureKey;

/// A gift's checksum as text. It covers all of the content, so only identical gifts share an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiftId(pub String);

/// Where a puzzle came from, and whether it is a mystery, a gift or a daily jigsaw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleOrigin {
    /// Whether the picture is hidden until the puzzle is solved.
    pub is_mystery: bool,
    /// The giver's message. It is set for every gift, though it may be empty.
    pub gift_message: Option<String>,
    /// The giver's words for the win. It is empty if there are none.
    pub gift_reveal: String,
    /// The gift that the puzzle was unwrapped from. Saved data before format 5 does not say.
    pub gift_id: Option<GiftId>,
    /// The day, if the puzzle is a daily jigsaw.
    pub day: Option<Date>,
    /// The file or the built-in picture that the puzzle was opened from.
    pub opened_from: Option<PictureKey>,
}

impl PuzzleOrigin {
    pub fn is_gift(&self) -> bool {
        self.gift_message.is_some()
    }
}
