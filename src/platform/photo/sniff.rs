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
    if RAW_SIGNATURES.iter().any(|signature| starts(signature)) || super::tiff::is_camera_raw(head) {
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
