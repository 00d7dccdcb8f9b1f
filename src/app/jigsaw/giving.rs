//! The files that are made from the puzzle on show: a gift, and an image of its picture.

use std::io::Cursor;

use image::ImageFormat;
use piecefall_gift::{GiftCard, PAGE_EXTENSIONS};
use piecefall_model::settings::Settings;
use piecefall_rules::jigsaw::Style;

use super::Puzzle;
use crate::app::shared::exports::{Export, ExportError};
use crate::browser::GiftParts;
use crate::ui::jigsaw::command::GiftWishes;
use crate::ui::jigsaw::table::drawing;
use crate::words::{self, tr};

const IMAGE_QUALITY: u8 = 92;

pub(super) fn gift_parts(puzzle: &dyn Puzzle, wishes: GiftWishes) -> GiftParts {
    let GiftWishes {
        title,
        message,
        reveal,
        design,
        is_mystery,
    } = wishes;
    // A seed shapes pieces, but only shuffles tiles.
    let seed = if design.style == Style::Pieces {
        puzzle.cut().seed()
    } else {
        piecefall_model::entropy()
    };
    GiftParts {
        card: GiftCard {
            title,
            message,
            reveal,
            design,
            seed,
            is_mystery,
        },
        picture: puzzle.puzzle_picture().picture.clone(),
        bytes_per_pixel: puzzle.puzzle_picture().photo.jpeg_bytes_per_pixel(),
        language: words::spoken(),
    }
}

/// Describes the gift of this puzzle. It is a web page, unless the giver names a gift file.
pub(super) fn gift(puzzle: &dyn Puzzle, wishes: GiftWishes) -> Export {
    let name = if wishes.title.trim().is_empty() {
        tr!("picture-gift")
    } else {
        wishes.title.clone()
    };
    let parts = gift_parts(puzzle, wishes);
    Export {
        title: tr!("save-gift"),
        name,
        replaces: None,
        extensions: &[PAGE_EXTENSIONS[0], PAGE_EXTENSIONS[1], piecefall_gift::EXTENSION],
        make: Box::new(move |extension| parts.wrap(extension).map_err(ExportError::Gift)),
    }
}

pub(super) fn image(puzzle: &dyn Puzzle, settings: &Settings) -> Export {
    let picture = puzzle.puzzle_picture().picture.clone();
    let title = puzzle.info().title();
    let cut = settings.preferences.keep_cut_lines.then(|| puzzle.cut());
    let too_long = tr!("image-too-long");
    let make = move |extension: &str| {
        let with_lines = cut.map(|cut| drawing::finished(&cut, &picture));
        let pixels = with_lines.as_ref().unwrap_or(picture.full());
        if extension != "png" {
            return piecefall_photo::encode_jpeg(pixels, IMAGE_QUALITY).ok_or(ExportError::Other(too_long));
        }
        let mut png = Cursor::new(Vec::new());
        pixels
            .write_to(&mut png, ImageFormat::Png)
            .map_err(|why| ExportError::Other(why.to_string()))?;
        Ok(png.into_inner())
    };
    let name = tr!("image-name", title = title);
    Export {
        title: tr!("save-image"),
        name,
        replaces: None,
        extensions: &["jpg", "jpeg", "png"],
        make: Box::new(make),
    }
}
