//! `piecefall gift` writes a jigsaw of a photo as one file to give away.

use image::imageops;
use piecefall_gift::{GiftCard, GiftError, MAX_MESSAGE_CHARS, MAX_TITLE_CHARS};
use piecefall_model::framing::Framing;
use piecefall_model::language::Language;
use piecefall_photo::{MIN_SIDE, OpenedPhoto, SizeLimit};
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::{PuzzleDesign, Style};
use piecefall_web::MAX_PIECES;

use super::args::{CropArg, GiftArgs};
use super::{CliError, photo_files};
use crate::browser::{GiftParts, is_page};
use crate::words::{refusals, tr};

pub(super) fn run(args: &GiftArgs) -> Result<String, CliError> {
    let style = args.style.map_or(Style::Pieces, Style::from);
    let maxn = args.maxn.unwrap_or(if style == Style::Tiles { 5 } else { 8 });
    check_usage(args, style, maxn).map_err(CliError::Usage)?;
    let opened = photo_files::open(&args.photo, &args.output, SizeLimit::WorkingCopy)?;
    let bytes_per_pixel = piecefall_photo::jpeg_bytes_per_pixel_of(&args.photo);
    let picture = match args.crop {
        Some(crop) => cropped(&opened, crop).map_err(CliError::Usage)?,
        None => opened.pixels,
    };
    let size = picture.dimensions().into();
    let design = PuzzleDesign {
        pattern: args.cut.unwrap_or_default(),
        ..PuzzleDesign::new(style, size, maxn)
    };
    let seed = args.seed.unwrap_or_else(piecefall_model::entropy);
    let card = GiftCard {
        title: args.title.clone(),
        message: args.message.clone(),
        reveal: args.reveal.clone(),
        design,
        seed,
        is_mystery: args.mystery,
    };
    let parts = GiftParts {
        card,
        picture: Picture::new(&picture.into(), Framing::WHOLE),
        bytes_per_pixel,
        language: Language::English,
    };
    let extension = args.output.extension().unwrap_or_default().to_string_lossy();
    let file = parts.wrap(&extension).map_err(|flaw| match flaw {
        GiftError::TooPlain => CliError::Refused(tr!("photo-too-plain", file = args.photo.display().to_string())),
        _ => photo_files::cannot_write(&args.output, refusals::gift_cause(flaw)),
    })?;
    photo_files::write(&args.output, &file)?;
    let count = design.grid.count();
    if is_page(&extension) && count > MAX_PIECES {
        eprintln!("piecefall: warning: {}", tr!("too-many-for-browser"));
    }
    Ok(count.to_string())
}

fn check_usage(args: &GiftArgs, style: Style, maxn: u32) -> Result<(), String> {
    for (flag, text, most) in [
        ("title", &args.title, MAX_TITLE_CHARS),
        ("message", &args.message, MAX_MESSAGE_CHARS),
        ("reveal", &args.reveal, MAX_MESSAGE_CHARS),
    ] {
        if text.chars().count() > most {
            return Err(format!("--{flag} holds at most {most} characters"));
        }
    }
    super::check_style(style, Some(maxn), args.cut)
}

/// Cuts the `--crop` rectangle out of the photo. A photo that is larger than a working copy has been scaled down, so
/// the rectangle is too.
fn cropped(opened: &OpenedPhoto, CropArg { corner, size }: CropArg) -> Result<image::RgbImage, String> {
    let [width, height] = opened.full_size;
    let is_inside = |axis: usize| u64::from(corner[axis]) + u64::from(size[axis]) <= opened.full_size[axis].into();
    if !is_inside(0) || !is_inside(1) {
        return Err(format!("--crop reaches outside the picture, which is {width}x{height}"));
    }
    let scale = f64::from(opened.pixels.width()) / f64::from(width);
    let [[x, y], [width, height]] = [corner, size].map(|pair| pair.map(|length| (f64::from(length) * scale) as u32));
    let picture = imageops::crop_imm(&opened.pixels, x, y, width, height).to_image();
    if picture.width().min(picture.height()) < MIN_SIDE {
        return Err(format!(
            "--crop is too small; a picture needs at least {MIN_SIDE} pixels a side"
        ));
    }
    Ok(picture)
}
