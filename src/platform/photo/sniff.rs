//! Knowing a file by its first bytes, because its name is often wrong.

use image::ImageFormat;

use super::PhotoError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Jpeg,
    Heic,
    Avif,
    JpegXl,
    /// One that the `image` crate reads.
    Raster(ImageFormat),
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "JPEG",
            Self::Heic => "HEIF",
            Self::Avif => "AVIF",
            Self::JpegXl => "JPEG XL",
            Self::Raster(ImageFormat::Png) => "PNG",
            Self::Raster(ImageFormat::WebP) => "WebP",
            Self::Raster(ImageFormat::Gif) => "GIF",
            Self::Raster(ImageFormat::Bmp) => "BMP",
            Self::Raster(_) => "TIFF",
        }
    }
}

const RAW_SIGNATURES: &[&[u8]] =
    &[b"FUJIFILMCCD-RAW", b"IIRO", b"IIRS", b"MMOR", b"IIU\0", b"\0MRM", b"FOVb", b"II\x1a\0\0\0HEAPCCDR"];
const OTHER_PICTURES: &[(&[u8], &str)] = &[
    (b"8BPS", "Photoshop"),
    (b"gimp xcf", "GIMP"),
    (b"%PDF", "PDF"),
    (b"\0\0\0\x0cjP  ", "JPEG 2000"),
    (b"<svg", "SVG"),
];

pub(super) fn format(head: &[u8]) -> Result<Format, PhotoError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let starts = |signature: &[u8]| head.starts_with(signature);
    if head.is_empty() {
        return Err(PhotoError::Empty);
    }
    if RAW_SIGNATURES.iter().any(|signature| starts(signature)) || is_raw_in_tiff(head).unwrap_or(false) {
        return Err(PhotoError::CameraRaw);
    }
    if let Some((_, name)) = OTHER_PICTURES.iter().find(|(signature, _)| starts(signature)) {
        return Err(PhotoError::undecodable(name, "unsupported format"));
    }
    if head.get(4..8) == Some(b"ftyp") {
        return by_brand(head);
    }
    match image::guess_format(head) {
        Ok(Jpeg) => Ok(Format::Jpeg),
        Ok(format @ (Png | WebP | Gif | Bmp | Tiff)) => Ok(Format::Raster(format)),
        _ if starts(b"II+\0") || starts(b"MM\0+") => Ok(Format::Raster(Tiff)),
        _ if starts(b"\xff\x0a") || starts(b"\0\0\0\x0cJXL ") => Ok(Format::JpegXl),
        _ => Err(PhotoError::NotAPicture),
    }
}

fn by_brand(head: &[u8]) -> Result<Format, PhotoError> {
    let words = head.as_chunks::<4>().0;
    let brands = words.iter().take(u32::from_be_bytes(words[0]) as usize / 4).skip(2);
    let has = |wanted: &[&[u8; 4]]| brands.clone().any(|brand| wanted.contains(&brand));
    if has(&[b"crx "]) {
        Err(PhotoError::CameraRaw)
    } else if has(&[b"avif", b"avis"]) {
        Ok(Format::Avif)
    } else if has(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"mif2", b"msf1"]) {
        Ok(Format::Heic)
    } else {
        Err(PhotoError::NotAPicture)
    }
}

/// Most RAW files are TIFFs whose first picture is only a small preview, which must not be
/// taken for the photo.
fn is_raw_in_tiff(head: &[u8]) -> Option<bool> {
    const SUBFILE_TYPE: u32 = 254;
    const PHOTOMETRIC: u32 = 262;
    const CAMERA_MAKE: u32 = 271;
    const SUB_PICTURES: u32 = 330;
    const DNG_VERSION: u32 = 50706;
    const SENSOR_MOSAIC: u32 = 32803;
    let is_little_endian = head.starts_with(b"II*\0");
    if !is_little_endian && !head.starts_with(b"MM\0*") {
        return None;
    }
    if head.get(8..11) == Some(b"CR\x02") {
        return Some(true);
    }
    let number = |at: usize, bytes: usize| {
        let (bytes, push) =
            (head.get(at..at.checked_add(bytes)?)?.iter(), |number: u32, &byte: &u8| number << 8 | u32::from(byte));
        Some(if is_little_endian { bytes.rev().fold(0, push) } else { bytes.fold(0, push) })
    };
    let directory = number(4, 4)? as usize;
    let entries = (0..number(directory, 2)? as usize).map(|index| directory + 2 + 12 * index);
    let entry = |tag| entries.clone().find(|&at| number(at, 2) == Some(tag));
    let is_preview = entry(SUBFILE_TYPE).and_then(|at| number(at + 8, 4)) == Some(1);
    let is_mosaic = entry(PHOTOMETRIC).and_then(|at| number(at + 8, 2)) == Some(SENSOR_MOSAIC);
    Some(
        entry(DNG_VERSION).is_some()
            || is_mosaic
            || (is_preview && entry(CAMERA_MAKE).and(entry(SUB_PICTURES)).is_some()),
    )
}
