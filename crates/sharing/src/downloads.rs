//! The two things that a guest downloads for a puzzle: its cut and its picture. They are made when first asked for.

use std::sync::OnceLock;

use axum::body::Bytes;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::Table;
use piecefall_web::MAX_PIXELS;

const JPEG_QUALITY: u8 = 85;
/// The picture has this many pixels for each piece, and at least `MIN_PIXELS`, as far as the photo has them.
const PIXELS_PER_PIECE: f64 = 6000.0;
const MIN_PIXELS: f64 = 4e6;

/// What the guests may download of the puzzle that is shared.
pub(crate) struct Downloads {
    table: Table,
    picture: Picture,
    is_mystery: bool,
    json: OnceLock<Bytes>,
    jpeg: OnceLock<Bytes>,
}

impl Downloads {
    pub fn new(table: &Table, picture: &Picture, is_mystery: bool) -> Self {
        Self {
            table: table.clone(),
            picture: picture.clone(),
            is_mystery,
            json: OnceLock::new(),
            jpeg: OnceLock::new(),
        }
    }

    /// The outlines and the rules of the table. This may block.
    pub fn puzzle(&self) -> Bytes {
        self.json
            .get_or_init(|| piecefall_web::table_puzzle(&self.table, self.is_mystery).into())
            .clone()
    }

    /// The picture, encoded from its pixels, so that it has no metadata. This may block.
    pub fn picture(&self) -> Bytes {
        let encode = || {
            let pixels = (self.table.cut().count() as f64 * PIXELS_PER_PIECE).clamp(MIN_PIXELS, MAX_PIXELS);
            let size = piecefall_web::size_for_browser(self.picture.size(), pixels);
            let scaled = piecefall_photo::resize(self.picture.full().clone(), size);
            piecefall_photo::encode_jpeg(&scaled, JPEG_QUALITY)
                .unwrap_or_default()
                .into()
        };
        self.jpeg.get_or_init(encode).clone()
    }
}
