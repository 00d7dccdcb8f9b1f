//! Knowing a file by its first bytes, because its name is often wrong.

use image::ImageFormat;

use super::PhotoError;
use super::format::Format;
use super::tiff_tags::{DNG_VERSION, Directory, PHOTOMETRIC, SENSOR_MOSAIC, SUB_PICTURES, SUBFILE_TYPE};

const RAW_SIGNATURES: &[&[u8]] = &[b"FUJIFILMCCD-RAW", b"IIRO", b"IIRS", b"MMOR", b"IIU\0", b"\0MRM"];
const OTHER_PICTURES: &[(&[u8], &str)] = &[
    (b"8BPS", "Photoshop"),
    (b"gimp xcf", "GIMP"),
    (b"%PDF", "PDF"),
    (b"\0\0\0\x0cjP  ", "JPEG 2000"),
    (b"\xff\x4f\xff\x51", "JPEG 2000"),
    (b"II\xbc", "JPEG XR"),
    (b"%!PS", "PostScript"),
    (b"\xc5\xd0\xd3\xc6", "PostScript"),
    // Their previews could not be turned upright.
    (b"II\x1a\0\0\0HEAPCCDR", "Canon CRW"),
    (b"FOVb", "Sigma X3F"),
    (b"icns", "ICNS"),
    (b"\x0a\x05\x01", "PCX"),
];

pub(super) fn format(head: &[u8]) -> Result<Format, PhotoError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let starts = |signature: &[u8]| head.starts_with(signature);
    if head.is_empty() {
        return Err(PhotoError::Empty);
    }
    if RAW_SIGNATURES.iter().any(|signature| starts(signature)) || is_raw_tiff(head) {
        return Ok(Format::CameraRaw);
    }
    if let Some((_, name)) = OTHER_PICTURES.iter().find(|(signature, _)| starts(signature)) {
        return Err(PhotoError::OtherFormat(name));
    }
    if head.get(4..8) == Some(b"ftyp") {
        return by_brand(head);
    }
    match image::guess_format(head) {
        Ok(Jpeg) => Ok(Format::Jpeg),
        Ok(format @ (Png | WebP | Gif | Bmp | Tiff)) => Ok(Format::Raster(format)),
        _ if starts(b"II+\0") || starts(b"MM\0+") => Ok(Format::Raster(Tiff)),
        _ if starts(b"\xff\x0a") || starts(b"\0\0\0\x0cJXL ") => Ok(Format::JpegXl),
        _ if is_tga(head) => Err(PhotoError::OtherFormat("TGA")),
        _ if is_svg(head) => Err(PhotoError::OtherFormat("SVG")),
        _ if starts(b"\x1a\x45\xdf\xa3") || head.get(8..12) == Some(b"AVI ") => Err(PhotoError::Video),
        other => Err(other
            .ok()
            .and_then(|format| other_name(format, head))
            .map_or(PhotoError::NotAPicture, PhotoError::OtherFormat)),
    }
}

/// The name of a format that `image` recognises and the game does not read.
fn other_name(format: ImageFormat, head: &[u8]) -> Option<&'static str> {
    Some(match format {
        // Its signature is only two letters.
        ImageFormat::Pnm if head.get(2).is_some_and(u8::is_ascii_whitespace) => "Netpbm",
        ImageFormat::Ico => "ICO",
        ImageFormat::Dds => "DDS",
        ImageFormat::Hdr => "Radiance HDR",
        ImageFormat::OpenExr => "OpenEXR",
        ImageFormat::Qoi => "QOI",
        ImageFormat::Farbfeld => "farbfeld",
        _ => return None,
    })
}

/// Whether a file looks like a TGA. That format has no signature, but few other files begin with bytes that make sense
/// as its header.
fn is_tga(head: &[u8]) -> bool {
    let Some(header) = head.first_chunk::<18>() else {
        return false;
    };
    let is_known_type = matches!((header[1], header[2]), (1, 1 | 9) | (0, 2 | 3 | 10 | 11));
    let has_size = header[12..14] != [0, 0] && header[14..16] != [0, 0];
    is_known_type && has_size && matches!(header[16], 8 | 15 | 16 | 24 | 32) && header[17] < 64
}

fn is_svg(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
        && text.contains("<svg")
        && !text.contains("<html")
}

/// Whether a TIFF is really a camera's RAW file. Most RAW files are TIFFs whose first picture is only a small preview,
/// which must not be taken for the photo.
pub(super) fn is_raw_tiff(head: &[u8]) -> bool {
    const CAMERA_MAKE: u32 = 271;
    let Some(tags) = Directory::of(head) else { return false };
    let is_canon = head.get(8..11) == Some(b"CR\x02");
    let is_preview = tags.value(SUBFILE_TYPE) == Some(1);
    is_canon
        || tags
            .all()
            .iter()
            .any(|tags| tags.value(PHOTOMETRIC) == Some(SENSOR_MOSAIC))
        || tags.has(DNG_VERSION)
        || (is_preview && tags.has(CAMERA_MAKE) && tags.has(SUB_PICTURES))
}

/// Finds the format of a file that starts with an `ftyp` box, from the brands that the box lists.
fn by_brand(head: &[u8]) -> Result<Format, PhotoError> {
    let words = head.as_chunks::<4>().0;
    let brands = words.iter().take(u32::from_be_bytes(words[0]) as usize / 4).skip(2);
    let has = |wanted: &[&[u8; 4]]| brands.clone().any(|brand| wanted.contains(&brand));
    if has(&[b"crx "]) {
        Ok(Format::CameraRaw)
    } else if has(&[b"avif", b"avis"]) {
        Ok(Format::Avif)
    } else if has(&[b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"mif2", b"msf1"]) {
        Ok(Format::Heic)
    } else if has(&[b"mp41", b"mp42", b"qt  ", b"avc1", b"3gp4", b"M4V "]) && !has(&[b"M4A "]) {
        Err(PhotoError::Video)
    } else {
        Err(PhotoError::NotAPicture)
    }
}
