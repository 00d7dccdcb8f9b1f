//! TIFF. Scanners and editors write many kinds that `image` refuses or misreads. For those, the `tiff` crate
//! only unpacks each strip or tile, and the picture is put together here.

mod chunk;
mod colours;
mod layout;
mod samples;

use std::io::{BufRead, Cursor, Seek};

use image::ImageFormat;
use image::imageops::FilterType;
use layout::{Photometric, TiffLayout, UNCOMPRESSED};
use tiff::TiffError;

use super::tiff_tags::{self, Directory, SUBFILE_TYPE};
use super::{DecodedPhoto, Decoding, Format, PhotoError, Variant, check_size, colour, raster, raw, scale, sniff};

const FORMAT: Format = Format::Raster(ImageFormat::Tiff);
const DAMAGED: PhotoError = PhotoError::Undecodable(FORMAT);

fn lacking(variant: Variant) -> PhotoError {
    PhotoError::Variant(FORMAT, variant)
}

impl From<TiffError> for PhotoError {
    fn from(error: TiffError) -> Self {
        Self::of_decoder(FORMAT, matches!(error, TiffError::UnsupportedError(_)))
    }
}

pub(super) fn decode(mut file: impl BufRead + Seek, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let layout = TiffLayout::read(&mut file);
    file.rewind()?;
    match layout {
        Ok(layout) if !layout.is_thumbnail => return picture(file, &layout, decoding),
        Err(error @ PhotoError::TooManyPixels { .. }) => return Err(error),
        _ => {}
    }
    // What lies behind a thumbnail, or behind sensor data, may be anywhere in the file.
    let mut bytes = decoding.read_all(file)?;
    if sniff::is_raw_tiff(&bytes) {
        return raw::decode(bytes, decoding);
    }
    let directories = Directory::of(&bytes).map(Directory::all).unwrap_or_default();
    let full = directories
        .into_iter()
        .find(|tags| tags.value(SUBFILE_TYPE).unwrap_or(0) & 1 == 0);
    if let Some(start) = full.map(|tags| tags.start) {
        tiff_tags::put_first(&mut bytes, start);
    }
    first_picture(&bytes, decoding)
}

pub(super) fn first_picture(file: &[u8], decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    picture(Cursor::new(file), &TiffLayout::read(Cursor::new(file))?, decoding)
}

fn picture(file: impl BufRead + Seek, layout: &TiffLayout, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    // Only `image` reads floats, and it needs less room for a picture that is compressed as one strip of bytes.
    let is_one_lump = layout.chunks.len() == 1 && layout.compression != UNCOMPRESSED && layout.bits == 8;
    let step = if layout.is_float || (is_one_lump && is_ordinary(layout)) {
        1
    } else {
        decoding.limit.thinning(layout.size)
    };
    let mut decoded = if step == 1 && is_ordinary(layout) {
        raster::decode(file, ImageFormat::Tiff, decoding)?
    } else {
        let samples = samples::read(file, layout, step, decoding)?;
        let pixels = colours::picture(samples, scale::thinned(layout.size, step), layout).ok_or(DAMAGED)?;
        // A Lab picture has come out as sRGB.
        let profile = if layout.photometric == Photometric::Lab {
            None
        } else {
            layout.profile.clone()
        };
        DecodedPhoto {
            full_size: layout.size,
            orientation: layout.orientation,
            ..DecodedPhoto::upright(pixels, profile)
        }
    };
    if layout.is_premultiplied {
        decoded.pixels = colour::unmultiplied(decoded.pixels.into_rgba8()).into();
    }
    if let Some(height) = layout.stretched_height {
        decoded.full_size[1] = height;
        check_size(decoded.full_size)?;
        let [width, height] = scale::thinned(decoded.full_size, step);
        decoding.make_room([width, height], 4)?;
        decoded.pixels = decoded.pixels.resize_exact(width, height, FilterType::Nearest);
    }
    Ok(decoded)
}

/// Whether the `image` crate reads this kind of TIFF correctly. Reading through that crate is quicker.
fn is_ordinary(layout: &TiffLayout) -> bool {
    let is_known = match layout.photometric {
        Photometric::Grey { .. } => layout.channels == 1 && !matches!(layout.bits, 2 | 4),
        Photometric::Rgb => layout.channels == layout.kept_channels() && !layout.has_planes,
        Photometric::Cmyk => {
            layout.bits == 16 && layout.channels == 4 && layout.profile.is_none() && !layout.has_planes
        }
        Photometric::Palette | Photometric::YCbCr | Photometric::Lab => false,
    };
    layout.is_float || (is_known && !layout.is_bit_reversed && layout.fax.is_none())
}
