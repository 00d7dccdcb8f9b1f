//! The languages that the game speaks.

/// A language that the game's text is translated into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Polish,
    Dutch,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Polish, Self::Dutch];

    pub fn code(self) -> &'static str {
        ["en", "pl", "nl"][self as usize]
    }

    pub fn own_name(self) -> &'static str {
        ["English", "Polski", "Nederlands"][self as usize]
    }

    /// The language of a locale tag such as `nl-BE`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code() == code)
    }
}
