//! The ways of cutting. Each is a file with a function `lay`, which lays out corners and edges.
//!
//! Saved games are cut again from their seeds, so what a released `lay` gives never changes.

mod cairo;
mod classic;
mod hex;
mod irregular;
mod plain;
mod whimsy;

use super::{CutLayout, UncutPicture};
use crate::dice::Dice;

/// Declares `Pattern` from a list of variants, each with its file. The file's name is the cut's name.
macro_rules! patterns {
    ($($variant:ident in $file:ident),+ $(,)?) => {
        /// A way of cutting a picture into pieces.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Pattern {
            $($variant),+
        }

        impl Pattern {
            /// Every pattern, in the order in which they are offered.
            pub const ALL: [Self; [$(Self::$variant),+].len()] = [$(Self::$variant),+];

            /// The pattern's name in saved games and on the command line. The key of its translated name is `cut-` and
            /// this name.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($file)),+
                }
            }

            pub(super) fn lay(self, uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
                match self {
                    $(Self::$variant => $file::lay(uncut, dice)),+
                }
            }
        }
    };
}

patterns! {
    Classic in classic,
    Plain in plain,
    Hex in hex,
    Cairo in cairo,
    Irregular in irregular,
    Whimsy in whimsy,
}

#[expect(clippy::derivable_impls, reason = "the list above has no room for attributes")]
impl Default for Pattern {
    fn default() -> Self {
        Self::Classic
    }
}

impl Pattern {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pattern| pattern.name() == name)
    }
}

/// About one scattered cut in a few thousand has an unsound piece.
const MAX_RECUTS: usize = 6;

/// Lays a scattered cut again until every piece of it is large enough and held.
fn first_sound(mut lay: impl FnMut() -> CutLayout) -> CutLayout {
    for _ in 0..MAX_RECUTS {
        let layout = lay();
        if layout.is_sound() {
            return layout;
        }
    }
    lay()
}
