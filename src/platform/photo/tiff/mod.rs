//! TIFF. Scanners and editors write many kinds that `image` refuses or misreads. For those, the `tiff` crate
//! only unpacks each strip or tile, and the picture is put together here.

mod chunk;
mod colours;
mod layout;
mod samples;

use std::io::{BufRead, Seek};

use image::ImageFormat;
use layout::{Layout, Photometric};
use tiff::TiffError;

use super::{Decoded, Format, PhotoError, Reading, Variant, all_bytes, colour, raster};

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

pub(super) fn decode(mut file: impl BufRead + Seek, reading: Reading) -> Result<Decoded, PhotoError> {
    let layout = Layout::read(&mut file, reading)?;
    file.rewind()?;
    let mut decoded = if is_ordinary(&layout) {
        raster::decode(file, ImageFormat::Tiff)?
    } else {
        let pixels = colours::picture(samples::read(&all_bytes(file)?, &layout)?, &layout, reading).ok_or(DAMAGED)?;
        // A Lab picture has come out as sRGB.
        let profile = layout.profile.clone().filter(|_| layout.photometric != Photometric::Lab);
        Decoded { orientation: layout.orientation, ..Decoded::upright(pixels, profile) }
    };
    if layout.is_premultiplied {
        decoded.pixels = colour::unmultiplied(decoded.pixels.into_rgba8()).into();
    }
    Ok(decoded)
}

/// Whether `image` reads it rightly, which is quicker.
fn is_ordinary(layout: &Layout) -> bool {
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
