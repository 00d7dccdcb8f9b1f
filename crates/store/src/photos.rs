//! The `photos`, `photo_files` and `photo_bands` tables.

use std::io::Cursor;

use piecefall_model::packed;
use piecefall_model::packed::{PackedPhoto, Packing, PhotoPreview};
use piecefall_model::picture_ids::PhotoId;
use rusqlite::{Connection, OptionalExtension, params};

use super::StoreFault;

/// Stands before a file's checksum, and names the way in which the file becomes pixels. A better way needs another.
const READING: &str = "2:";

pub(super) fn save(connection: &Connection, photo: &PackedPhoto) -> Result<(), StoreFault> {
    let [width, height] = photo.size;
    let id = &photo.id.0;
    // SQLite does not notice changed bytes, so a copy that is already there is compared, and mended.
    if load(connection, &photo.id)?.as_ref() == Some(photo) {
        return Ok(());
    }
    connection.execute("DELETE FROM photo_bands WHERE photo = ?", [id])?;
    connection.execute("DELETE FROM photo_files WHERE photo = ?", [id])?;
    connection.execute(
        "INSERT INTO photos VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET width = ?2, height = ?3, thumbnail = ?4",
        params![id, width, height, photo.thumbnail],
    )?;
    match &photo.packing {
        Packing::File { bytes, checksum } => {
            let checksum = format!("{READING}{checksum}");
            connection.execute("INSERT INTO photo_files VALUES (?, ?, ?)", params![id, checksum, bytes])?;
        }
        Packing::Bands(bands) => {
            for (number, png) in (0_i64..).zip(bands) {
                connection.execute("INSERT INTO photo_bands VALUES (?, ?, ?)", params![id, number, png])?;
            }
        }
    }
    Ok(())
}

/// Reads a stored photo, without checking its bytes. `None` if a part is missing.
pub(super) fn load(connection: &Connection, id: &PhotoId) -> Result<Option<PackedPhoto>, StoreFault> {
    let row = connection.query_row(
        "SELECT width, height, thumbnail FROM photos WHERE id = ?",
        [&id.0],
        |row| Ok(row.try_into().ok()),
    );
    let Some((width, height, thumbnail)) = row.optional()?.flatten() else {
        return Ok(None);
    };
    let packing = packing(connection, id)?;
    Ok(packing.map(|packing| PackedPhoto {
        id: id.clone(),
        size: [width, height],
        packing,
        thumbnail,
    }))
}

fn packing(connection: &Connection, id: &PhotoId) -> Result<Option<Packing>, StoreFault> {
    let mut select = connection.prepare("SELECT png FROM photo_bands WHERE photo = ? ORDER BY band")?;
    let bands: Vec<_> = select
        .query_map([&id.0], |row| Ok(row.get(0).unwrap_or_default()))?
        .collect::<Result<_, _>>()?;
    if !bands.is_empty() {
        return Ok(Some(Packing::Bands(bands)));
    }
    let row = connection.query_row(
        "SELECT checksum, file FROM photo_files WHERE photo = ?",
        [&id.0],
        |row| Ok(row.try_into().ok()),
    );
    let file = |(checksum, bytes): (String, _)| Packing::File {
        bytes,
        checksum: checksum.replacen(READING, "", 1),
    };
    Ok(row.optional()?.flatten().map(file))
}

/// Whether a photo's bytes are those that were stored. No pixel is decoded for this.
pub(super) fn is_whole(photo: &PackedPhoto) -> bool {
    let rows_in = |band: &Vec<u8>| {
        let mut reader = png::Decoder::new(Cursor::new(band)).read_info().ok()?;
        // This reads to the end, and checks each chunk's checksum.
        reader.finish().ok()?;
        Some(u64::from(reader.info().height))
    };
    match &photo.packing {
        Packing::File { bytes, checksum } => packed::checksum(bytes, photo.size) == *checksum,
        Packing::Bands(bands) => bands.iter().map(rows_in).sum::<Option<u64>>() == Some(photo.size[1].into()),
    }
}

/// Reads a photo's preview: its thumbnail, or the photo itself if it has none.
pub(super) fn photo_preview(connection: &Connection, id: &PhotoId) -> Result<Option<PhotoPreview>, StoreFault> {
    let query = "SELECT thumbnail FROM photos WHERE id = ? AND length(thumbnail) > 0";
    match connection.query_row(query, [&id.0], |row| row.get(0)).optional()? {
        Some(thumbnail) => Ok(Some(PhotoPreview::Thumbnail(thumbnail))),
        None => Ok(load(connection, id)?.map(|photo| photo.photo_preview())),
    }
}

/// The length of a photo's stored file. `None` if the photo is kept as pixels.
pub(super) fn file_length(connection: &Connection, id: &PhotoId) -> Option<u64> {
    let query = "SELECT length(file) FROM photo_files WHERE photo = ?";
    connection
        .query_row(query, [&id.0], |row| row.get::<_, i64>(0))
        .ok()
        .map(|length| length as u64)
}

pub(super) fn delete_unused(connection: &Connection) -> rusqlite::Result<usize> {
    connection.execute(
        "DELETE FROM photos WHERE id NOT IN (SELECT photo FROM games WHERE photo IS NOT NULL)",
        [],
    )
}
