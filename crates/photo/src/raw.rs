//! Camera RAW. The sensor's data is never developed: the photo is the largest whole preview beside it.
//!
//! Each maker lists its previews in another place, some inside private notes. All of them store JPEGs, which are
//! found by their first bytes. The crate `jpgfromraw` is a program with no library, and reads only TIFF tags.

use std::collections::HashSet;
use std::io::Cursor;

use image::metadata::Orientation;
use memchr::memmem;
use moxcms::ColorProfile;

use super::tiff_tags::{self, DNG_VERSION, Directory, EXIF, PHOTOMETRIC, SENSOR_MOSAIC, STRIPS, TILES};
use super::{DecodedPhoto, Decoding, PhotoError, jpeg, tiff};

/// A preview that is no longer than this is a thumbnail.
const THUMBNAIL_SIDE: u32 = 320;
/// These limits keep any file from making the search slow.
const MAX_JPEGS: usize = 256;
const MAX_HEADER_BYTES: usize = 1 << 20;
const MAX_TRIES: usize = 4;

const WIDTH: u32 = 256;
const HEIGHT: u32 = 257;
const BITS: u32 = 258;
const ORIENTATION: u32 = 274;
const JPEG_TABLES: u32 = 347;
const COLOUR_SPACE: u32 = 40961;
const PREVIEW_COLOUR_SPACE: u32 = 50970;
const RGB: u32 = 2;
const YCBCR: u32 = 6;

/// Where in a RAW file a preview lies.
enum RawPreview {
    /// At this offset.
    Jpeg(usize),
    /// A picture in strips or tiles, with its directory at this offset.
    Tiff(usize),
}

pub(super) fn decode(mut file: Vec<u8>, decoding: &Decoding) -> Result<DecodedPhoto, PhotoError> {
    let orientation = orientation(&file);
    let is_adobe_rgb = is_adobe_rgb(&file);
    for preview in previews(&file).into_iter().take(MAX_TRIES) {
        let decoded = match preview {
            RawPreview::Jpeg(at) => jpeg::decode(Cursor::new(&file[at..]), decoding),
            RawPreview::Tiff(at) => {
                tiff_tags::put_first(&mut file, at);
                tiff::first_picture(&file, decoding)
            }
        };
        if matches!(decoded, Err(PhotoError::OutOfMemory)) {
            return decoded;
        }
        if let Some(mut decoded) = decoded.ok().filter(|decoded| !decoded.is_incomplete) {
            decoded.orientation = orientation.unwrap_or(decoded.orientation);
            decoded.profile = decoded
                .profile
                .or_else(|| is_adobe_rgb.then(ColorProfile::new_adobe_rgb));
            return Ok(decoded);
        }
    }
    Err(PhotoError::CameraRaw)
}

/// A CR3 has its tags in boxes near its start.
fn in_box<'a>(file: &'a [u8], name: &[u8]) -> Option<Directory<'a>> {
    Directory::of(&file[memmem::find(&file[..file.len().min(MAX_HEADER_BYTES)], name)? + name.len()..])
}

/// The orientation in the tags. Fujifilm has it only in its preview.
fn orientation(file: &[u8]) -> Option<Orientation> {
    let tags = Directory::of(file).or_else(|| in_box(file, b"CMT1"))?;
    Orientation::from_exif(tags.value(ORIENTATION)?.try_into().ok()?)
}

/// A camera that is set to Adobe RGB gives its previews no profile.
fn is_adobe_rgb(file: &[u8]) -> bool {
    const ADOBE_IN_DNG: u32 = 3;
    const ADOBE_IN_EXIF: [u32; 2] = [2, 0xffff];
    let tags = Directory::of(file);
    if let Some(dng) = tags.filter(|tags| tags.has(DNG_VERSION)) {
        return dng
            .all()
            .iter()
            .any(|tags| tags.value(PREVIEW_COLOUR_SPACE) == Some(ADOBE_IN_DNG));
    }
    let exif = tags.map_or_else(|| in_box(file, b"CMT2"), |tags| tags.under(EXIF));
    exif.and_then(|exif| exif.value(COLOUR_SPACE))
        .is_some_and(|space| ADOBE_IN_EXIF.contains(&space))
}

/// The file's previews, largest first.
fn previews(file: &[u8]) -> Vec<RawPreview> {
    let mut found = Vec::new();
    let mut parts = HashSet::new();
    for tags in Directory::of(file).map(Directory::all).unwrap_or_default() {
        let offsets: Vec<u32> = tags.values(STRIPS).chain(tags.values(TILES)).collect();
        let is_picture = matches!(tags.value(PHOTOMETRIC), Some(RGB | YCBCR));
        let needs_its_tags = is_picture && (tags.has(TILES) || tags.has(JPEG_TABLES));
        let is_one_jpeg =
            !needs_its_tags && matches!(offsets[..], [only] if file.get(only as usize..).is_some_and(starts_a_jpeg));
        // A tile is no whole picture, and a mask or compressed sensor data is no picture at all.
        if needs_its_tags
            || offsets.len() > 1
            || tags
                .value(PHOTOMETRIC)
                .is_some_and(|kind| kind == 4 || kind >= SENSOR_MOSAIC)
        {
            parts.extend(offsets.iter().map(|&offset| offset as usize));
        }
        // Canon keeps a 16-bit copy of the sensor's light that calls itself RGB.
        if is_picture && !is_one_jpeg && tags.value(BITS) == Some(8) {
            found.push((
                [WIDTH, HEIGHT].map(|side| tags.value(side).unwrap_or(0)),
                RawPreview::Tiff(tags.start),
            ));
        }
    }
    let starts =
        memmem::find_iter(file, b"\xff\xd8\xff").filter(|at| !parts.contains(at) && starts_a_jpeg(&file[*at..]));
    for at in starts.take(MAX_JPEGS) {
        let header = &file[at..file.len().min(at + MAX_HEADER_BYTES)];
        found.extend(jpeg::stored_size(Cursor::new(header)).map(|size| (size, RawPreview::Jpeg(at))));
    }
    found.retain(|([width, height], _)| *width.max(height) > THUMBNAIL_SIDE);
    found.sort_by_key(|&([width, height], _)| std::cmp::Reverse(u64::from(width) * u64::from(height)));
    found.into_iter().map(|(_, preview)| preview).collect()
}

fn starts_a_jpeg(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [
            0xff,
            0xd8,
            0xff,
            0xc0 | 0xc2 | 0xc4 | 0xdb | 0xdd | 0xe0..=0xef | 0xfe,
            ..
        ]
    )
}
