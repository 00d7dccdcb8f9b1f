//! The files that are made from the puzzle on show: a gift, and an image of its picture.

use std::io::Cursor;

use image::ImageFormat;
use piecefall_gift::GiftCard;
use piecefall_model::settings::Settings;
use piecefall_rules::jigsaw::Style;

use super::Puzzle;
use crate::app::shared::exports::{Export, ExportError};
use crate::ui::jigsaw::command::GiftWishes;
use crate::ui::jigsaw::table::drawing;
use crate::words::tr;

const IMAGE_QUALITY: u8 = 92;

/// Describes the gift file for this puzzle. The gift is cut as the puzzle is.
pub(super) fn gift(
    puzzle: &dyn Puzzle,
    GiftWishes {
        title,
        message,
        reveal,
        is_mystery,
    }: GiftWishes,
) -> Export {
    let puzzle_picture = puzzle.puzzle_picture().clone();
    let design = puzzle.info().design;
    let name = if title.trim().is_empty() {
        tr!("picture-gift")
    } else {
        title.clone()
    };
    // A seed shapes pieces, but only shuffles tiles.
    let seed = if design.style == Style::Pieces {
        puzzle.cut().seed()
    } else {
        piecefall_model::entropy()
    };
    let card = GiftCard {
        title,
        message,
        reveal,
        design,
        seed,
        is_mystery,
    };
    let make = move |_: &str| {
        piecefall_gift::wrap(
            &card,
            puzzle_picture.picture.full(),
            puzzle_picture.photo.jpeg_bytes_per_pixel(),
        )
        .map_err(ExportError::Gift)
    };
    Export {
        title: tr!("save-gift"),
        name,
        replaces: None,
        extensions: &[piecefall_gift::EXTENSION],
        make: Box::new(make),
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
