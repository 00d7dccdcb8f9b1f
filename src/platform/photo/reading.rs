//! How a file is turned into pixels. A puzzle's file is read again at each resume, and must give the picture
//! that it was cut from, so an earlier reading stays beside a better one.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reading {
    First,
    /// It tone-maps HDR, follows PNG's colour chunks and a late `eXIf`, TIFF's fill order and extra channels
    /// and BMP's unused alpha, and takes the deepest ink to black.
    Second,
}

impl Reading {
    pub const LATEST: Self = Self::Second;
}
