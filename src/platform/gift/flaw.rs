//! Why a gift did not open.

use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutOff,
    Damaged,
    /// The file, its picture or its words.
    TooLarge,
    Newer,
}

impl Flaw {
    /// The cause and what to do.
    pub fn cause(self) -> String {
        tr!(match self {
            Self::CutOff => "gift-cut-off",
            Self::Damaged => "gift-damaged",
            Self::TooLarge => "gift-too-large",
            Self::Newer => "gift-newer",
        })
    }

    pub fn message(self, file: &str) -> String {
        tr!("cannot-open", file = file, cause = self.cause())
    }
}
