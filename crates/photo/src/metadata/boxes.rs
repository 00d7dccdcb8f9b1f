//! Finding the metadata of the formats that are made of ISO boxes: HEIF, AVIF, JPEG XL and CR3.

use std::io::Read;

use oxideav_heif::meta::{ItemInfo, Meta};

use super::blocks::{Block, Blocks, MAX_STEPS};
use super::xmp;
use crate::span::Span;

/// The start of the id of the box in which a CR3 keeps its tags.
const CANON: &[u8] = b"\x85\xc0\xb6\x87";
/// The start of the id of a box that holds XMP.
const ADOBE: &[u8] = b"\xbe\x7a\xcf\xcb";
const ID_BYTES: usize = 16;

/// Each box in `rest`, with its name and its contents.
fn boxes(mut rest: Span<'_>) -> impl Iterator<Item = ([u8; 4], Span<'_>)> {
    let next = move || {
        let (header, length) = match u32::from_be_bytes(rest.array(0)?) {
            0 => (8, rest.len()),
            1 => (16, u64::from_be_bytes(rest.array(8)?).try_into().ok()?),
            length => (8, length as usize),
        };
        let found = (rest.array(4)?, rest.part(header, length.checked_sub(header)?)?);
        rest = rest.from(length)?;
        Some(found)
    };
    std::iter::from_fn(next).take(MAX_STEPS)
}

fn find(within: Span<'_>, wanted: [u8; 4]) -> Option<Span<'_>> {
    boxes(within)
        .find(|(name, _)| *name == wanted)
        .map(|(_, contents)| contents)
}

/// What follows the id in the `uuid` box whose id starts with `id`.
fn find_by_id<'a>(within: Span<'a>, id: &[u8]) -> Option<Span<'a>> {
    let (_, contents) = boxes(within).find(|(name, contents)| name == b"uuid" && contents.after(id).is_some())?;
    contents.from(ID_BYTES)
}

/// EXIF in a box starts with the number of bytes to skip.
fn exif_in(contents: Span<'_>) -> Option<Span<'_>> {
    contents.from(4)?.from(u32::from_be_bytes(contents.array(0)?) as usize)
}

pub(super) fn in_heif<'a>(file: Span<'a>, blocks: &mut Blocks<'a>) -> Option<()> {
    let meta_box = find(file, *b"meta")?;
    let meta = Meta::parse(&meta_box.head(xmp::MAX_BYTES)?).ok()?;
    let contents = |item: &ItemInfo| {
        let location = meta.location(item.id)?;
        let origin = match location.construction_method {
            0 => file,
            1 => find(meta_box.from(4)?, *b"idat")?,
            _ => return None,
        };
        let extent = location.extents.first()?;
        let rest = origin.from(location.base_offset.checked_add(extent.offset)?.try_into().ok()?)?;
        // A length of zero stands for all the rest.
        if extent.length == 0 {
            Some(rest)
        } else {
            rest.part(0, extent.length.try_into().ok()?)
        }
    };
    for item in &meta.items {
        if item.item_type == *b"Exif" {
            blocks.exif.extend(contents(item).and_then(exif_in).map(Block::InPlace));
        } else if item.is_xmp() {
            blocks.xmp.extend(contents(item).map(Block::InPlace));
        }
    }
    // Of a picture in tiles, the largest tile is the one with the most to tell.
    let coded = meta.items.iter().filter(|item| item.is_coded_image());
    blocks.picture = coded.filter_map(contents).max_by_key(|span| span.len());
    Some(())
}

pub(super) fn in_jpeg_xl<'a>(file: Span<'a>, blocks: &mut Blocks<'a>) -> Option<()> {
    // A bare stream of pixels has no boxes.
    file.after(b"\0\0\0\x0cJXL ")?;
    for (name, contents) in boxes(file) {
        match &name {
            b"Exif" => blocks.exif.extend(exif_in(contents).map(Block::InPlace)),
            b"xml " => blocks.xmp.push(Block::InPlace(contents)),
            b"brob" if !blocks.is_full() => {
                in_packed_box(contents, blocks);
            }
            b"jxlc" | b"jxlp" if blocks.picture.is_none_or(|largest| contents.len() > largest.len()) => {
                blocks.picture = Some(contents);
            }
            _ => {}
        }
    }
    Some(())
}

/// JPEG XL's encoder packs its boxes with Brotli, unless it is told not to.
fn in_packed_box(contents: Span, blocks: &mut Blocks) -> Option<()> {
    let unpack = || {
        let packed = contents.from(4)?.head(xmp::MAX_BYTES)?;
        let mut bytes = Vec::new();
        let reader = brotli_decompressor::Decompressor::new(&*packed, 4096);
        reader.take(xmp::MAX_BYTES as u64).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    };
    match &contents.array(0)? {
        b"Exif" => blocks
            .exif
            .push(Block::Unpacked(exif_in(Span::Memory(&unpack()?))?.bytes()?.into())),
        b"xml " => blocks.xmp.push(Block::Unpacked(unpack()?)),
        _ => {}
    }
    Some(())
}

pub(super) fn in_cr3<'a>(file: Span<'a>, blocks: &mut Blocks<'a>) -> Option<()> {
    blocks.picture = find(file, *b"mdat");
    blocks.xmp.extend(find_by_id(file, ADOBE).map(Block::InPlace));
    let tags = find_by_id(find(file, *b"moov")?, CANON)?;
    for name in [*b"CMT2", *b"CMT1"] {
        blocks.exif.extend(find(tags, name).map(Block::InPlace));
    }
    Some(())
}
