//! Working copies, stored without loss. They are cut into bands, so that neither the encoder nor
//! SQLite ever holds a second whole photo.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbImage};
use rusqlite::{Connection, OptionalExtension, params};

use super::Fault;
use crate::platform::photo::{self, Limit, Photo, PhotoId};

const BAND_BYTES: usize = 3 << 20;

fn encode(rgb: &[u8], width: u32) -> Result<Vec<u8>, Fault> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Paeth);
    let height = (rgb.len() / 3) as u32 / width;
    encoder
        .write_image(rgb, width, height, ExtendedColorType::Rgb8)
        .map_err(|error| Fault::Other(error.to_string()))?;
    Ok(png)
}

fn decode(png: &[u8]) -> Option<RgbImage> {
    Some(image::load_from_memory_with_format(png, ImageFormat::Png).ok()?.into_rgb8())
}

pub(super) fn thumbnail_of(photo: &Photo) -> RgbImage {
    photo::shrink(&photo.pixels, Limit::Thumbnail)
}

pub(super) fn save(connection: &Connection, photo: &Photo) -> Result<(), Fault> {
    let ([width, height], id) = (photo.size(), &photo.id.0);
    let row_bytes = 3 * width as usize;
    let bands = photo.pixels.chunks(row_bytes * BAND_BYTES.div_ceil(row_bytes));
    // SQLite does not notice changed bytes, so a copy that is already there is compared, and mended.
    let mut select = connection.prepare("SELECT png FROM photo_bands WHERE photo = ? ORDER BY band")?;
    let stored =
        select.query_map([id], |row| row.get::<_, Vec<u8>>(0))?.map(|png| Some(decode(&png.ok()?)?.into_raw()));
    if stored.zip(bands.clone()).take_while(|(stored, band)| stored.as_deref() == Some(band)).count() == bands.len() {
        return Ok(());
    }
    let small = thumbnail_of(photo);
    connection.execute(
        "INSERT OR IGNORE INTO photos VALUES (?, ?, ?, ?)",
        params![id, width, height, encode(&small, small.width())?],
    )?;
    connection.execute("DELETE FROM photo_bands WHERE photo = ?", [id])?;
    for (number, band) in (0_i64..).zip(bands) {
        connection.execute("INSERT INTO photo_bands VALUES (?, ?, ?)", params![id, number, encode(band, width)?])?;
    }
    Ok(())
}

/// `None` unless the pixels come back exactly as they went in.
pub(super) fn load(connection: &Connection, id: &PhotoId) -> Result<Option<Photo>, Fault> {
    let size = connection.query_row("SELECT width, height FROM photos WHERE id = ?", [&id.0], |row| {
        Ok(row.get(0).ok().zip(row.get(1).ok()))
    });
    let Some((width, height)) = size.optional()?.flatten() else { return Ok(None) };
    let mut select = connection.prepare("SELECT png FROM photo_bands WHERE photo = ? ORDER BY band")?;
    let mut rgb = Vec::new();
    for png in select.query_map([&id.0], |row| row.get::<_, Vec<u8>>(0))? {
        rgb.extend(decode(&png?).unwrap_or_default().into_raw());
    }
    rgb.shrink_to_fit();
    Ok(RgbImage::from_raw(width, height, rgb).map(Photo::new).filter(|photo| photo.id == *id))
}

pub(super) fn is_whole(connection: &Connection, id: &PhotoId) -> Result<bool, Fault> {
    Ok(load(connection, id)?.is_some())
}

pub(super) fn thumbnail(connection: &Connection, id: &PhotoId) -> Result<Option<RgbImage>, Fault> {
    let png =
        connection.query_row("SELECT thumbnail FROM photos WHERE id = ?", [&id.0], |row| row.get::<_, Vec<u8>>(0));
    Ok(png.optional()?.and_then(|png| decode(&png)))
}

pub(super) fn delete_unused(connection: &Connection) -> rusqlite::Result<usize> {
    connection.execute("DELETE FROM photos WHERE id NOT IN (SELECT photo FROM games WHERE photo IS NOT NULL)", [])
}
