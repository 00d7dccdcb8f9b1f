//! The ways of cutting. Each is a file with a `lay`, and what a released one gives never changes.

use super::{CutLayout, UncutPicture, cairo, classic, hex, irregular, plain, whimsy};
use crate::dice::Dice;

/// About one scattered cut in a few thousand has an unsound piece.
const MAX_RECUTS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pattern {
    #[default]
    Classic,
    Plain,
    Hex,
    Cairo,
    Irregular,
    Whimsy,
}

impl Pattern {
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::Plain,
        Self::Hex,
        Self::Cairo,
        Self::Irregular,
        Self::Whimsy,
    ];

    /// As saved games and the command line know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Plain => "plain",
            Self::Hex => "hex",
            Self::Cairo => "cairo",
            Self::Irregular => "irregular",
            Self::Whimsy => "whimsy",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name() == name)
    }

    pub(super) fn lay(self, blank: UncutPicture, dice: &mut Dice) -> CutLayout {
        match self {
            Self::Classic => classic::lay(blank, dice),
            Self::Plain => plain::lay(blank),
            Self::Hex => hex::lay(blank, dice),
            Self::Cairo => cairo::lay(blank, dice),
            Self::Irregular => first_sound(|| irregular::lay(blank, dice)),
            Self::Whimsy => first_sound(|| whimsy::lay(blank, dice)),
        }
    }
}

fn first_sound(mut lay: impl FnMut() -> CutLayout) -> CutLayout {
    let sound = std::iter::repeat_with(&mut lay)
        .take(MAX_RECUTS)
        .find(CutLayout::is_sound);
    sound.unwrap_or_else(lay)
}
