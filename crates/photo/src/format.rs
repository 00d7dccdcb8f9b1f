//! The formats that can be opened.

use image::ImageFormat;

/// A file format of photos, as told from the first bytes of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Jpeg,
    Heic,
    Avif,
    JpegXl,
    CameraRaw,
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
            Self::CameraRaw => "RAW",
            Self::Raster(ImageFormat::Png) => "PNG",
            Self::Raster(ImageFormat::WebP) => "WebP",
            Self::Raster(ImageFormat::Gif) => "GIF",
            Self::Raster(ImageFormat::Bmp) => "BMP",
            Self::Raster(_) => "TIFF",
        }
    }
}
