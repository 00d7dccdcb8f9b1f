//! Finding where a file keeps its EXIF, its XMP and its pixels, by stepping over all else.
//!
//! No library does this for all our formats. `kamadak-exif` and `nom-exif` know no XMP, JPEG XL, ORF or RW2, and the
//! decoders read the pixels on their way.

use image::ImageFormat;
use memchr::memmem;

use super::{boxes, xmp};
use crate::Format;
use crate::span::Span;
use crate::tiff_tags::{Directory, PHOTOMETRIC, SENSOR_MOSAIC, STRIPS, TILES};

/// A file with more chunks or boxes than this is searched no further.
pub(super) const MAX_STEPS: usize = 200_000;
/// No sound file has more blocks of one kind.
const MAX_BLOCKS: usize = 8;

/// A block of EXIF or XMP.
pub(super) enum Block<'a> {
    InPlace(Span<'a>),
    Unpacked(Vec<u8>),
}

impl Block<'_> {
    pub fn span(&self) -> Span<'_> {
        match self {
            Self::InPlace(span) => *span,
            Self::Unpacked(bytes) => Span::Memory(bytes),
        }
    }
}

/// The parts of a file that tell of its picture.
#[derive(Default)]
pub(super) struct Blocks<'a> {
    pub exif: Vec<Block<'a>>,
    pub xmp: Vec<Block<'a>>,
    /// The coded pixels, if they can be told from the rest of the file.
    pub picture: Option<Span<'a>>,
    /// The colours that a PNG's pixels stand for.
    pub palette: Option<Span<'a>>,
    pub is_uncompressed: bool,
}

impl<'a> Blocks<'a> {
    /// In a damaged file this finds what lies before the damage.
    pub fn find(file: Span<'a>, format: Format) -> Self {
        let mut blocks = Self::default();
        match format {
            Format::Jpeg => blocks.in_jpeg(file),
            Format::Heic | Format::Avif => boxes::in_heif(file, &mut blocks),
            Format::JpegXl => boxes::in_jpeg_xl(file, &mut blocks),
            Format::CameraRaw => blocks.in_raw(file),
            Format::Raster(ImageFormat::Png) => blocks.in_png(file),
            Format::Raster(ImageFormat::WebP) => blocks.in_webp(file),
            Format::Raster(ImageFormat::Tiff) => blocks.in_tiff(file),
            Format::Raster(ImageFormat::Gif) => blocks.in_gif(file),
            Format::Raster(_) => {
                blocks.is_uncompressed = true;
                None
            }
        };
        blocks.exif.truncate(MAX_BLOCKS);
        blocks.xmp.truncate(MAX_BLOCKS);
        blocks
    }

    /// Whether so many blocks are found that no more should be unpacked.
    pub fn is_full(&self) -> bool {
        self.exif.len() + self.xmp.len() >= 2 * MAX_BLOCKS
    }

    fn in_jpeg(&mut self, file: Span<'a>) -> Option<()> {
        const APP1: u8 = 0xe1;
        const START_OF_SCAN: u8 = 0xda;
        let mut at = 2;
        for _ in 0..MAX_STEPS {
            let [lead, marker, high, low] = file.array(at)?;
            // Fill and stray bytes may stand between segments.
            if lead != 0xff || matches!(marker, 0 | 0xff) {
                at += 1;
                continue;
            }
            if marker == START_OF_SCAN {
                self.picture = file.from(at);
                break;
            }
            let length = usize::from(u16::from_be_bytes([high, low]));
            if marker == APP1 {
                let segment = file.part(at + 4, length.checked_sub(2)?)?;
                self.exif.extend(segment.after(b"Exif\0\0").map(Block::InPlace));
                self.xmp
                    .extend(segment.after(b"http://ns.adobe.com/xap/1.0/\0").map(Block::InPlace));
            }
            at += 2 + length;
        }
        Some(())
    }

    fn in_png(&mut self, file: Span<'a>) -> Option<()> {
        let mut at = 8;
        let mut first_pixels = None;
        for _ in 0..MAX_STEPS {
            let data = file.part(at + 8, u32::from_be_bytes(file.array(at)?) as usize)?;
            let end = at + 8 + data.len();
            match &file.array(at + 4)? {
                b"IDAT" => {
                    let start = *first_pixels.get_or_insert(at);
                    self.picture = file.part(start, end - start);
                }
                b"PLTE" => self.palette = data.part(0, data.len().min(768)),
                b"eXIf" => self.exif.push(Block::InPlace(data)),
                name @ (b"tEXt" | b"zTXt" | b"iTXt") if !self.is_full() => {
                    self.in_png_text(*name, data);
                }
                b"IEND" => break,
                _ => {}
            }
            at = end + 4;
        }
        Some(())
    }

    fn in_png_text(&mut self, chunk: [u8; 4], data: Span) -> Option<()> {
        let text = |keyword: &[u8]| png_text(chunk, &data.after(keyword)?.head(xmp::MAX_BYTES)?);
        // ImageMagick, GIMP and darktable write a block as a name, a length and hexadecimal digits.
        let profile = |keyword: &[u8]| {
            let text = String::from_utf8(text(keyword)?).ok()?;
            hex::decode(text.split_whitespace().skip(2).collect::<String>()).ok()
        };
        let xmp = text(b"XML:com.adobe.xmp\0").or_else(|| profile(b"Raw profile type xmp\0"));
        self.xmp.extend(xmp.map(Block::Unpacked));
        let exif = profile(b"Raw profile type exif\0").or_else(|| profile(b"Raw profile type APP1\0"))?;
        self.exif.push(Block::Unpacked(exif));
        Some(())
    }

    fn in_webp(&mut self, file: Span<'a>) -> Option<()> {
        let mut at = 12;
        for _ in 0..MAX_STEPS {
            let data = file.part(at + 8, u32::from_le_bytes(file.array(at + 4)?) as usize)?;
            match &file.array(at)? {
                b"VP8 " | b"VP8L" => self.picture = Some(data),
                b"EXIF" => self.exif.push(Block::InPlace(data)),
                b"XMP " => self.xmp.push(Block::InPlace(data)),
                _ => {}
            }
            at += 8 + data.len().next_multiple_of(2);
        }
        Some(())
    }

    /// XMP is all that a GIF can hold. Its writers put it before the first frame.
    fn in_gif(&mut self, file: Span<'a>) -> Option<()> {
        const NAME: &[u8] = b"XMP DataXMP";
        let start = memmem::find(&file.head(1 << 16)?, NAME)? + NAME.len();
        let rest = file.from(start)?.head(xmp::MAX_BYTES)?;
        // The packet is followed by a byte of 1, which XML never holds.
        let length = memchr::memchr(1, &rest)?;
        self.xmp.push(Block::InPlace(file.part(start, length)?));
        Some(())
    }

    fn in_tiff(&mut self, file: Span<'a>) -> Option<()> {
        const COMPRESSION: u32 = 259;
        const XMP: u32 = 700;
        const PANASONIC_JPEG: u32 = 46;
        let tags = Directory::first_in(file)?;
        self.exif.push(Block::InPlace(file));
        self.xmp.extend(tags.data(XMP).map(Block::InPlace));
        if let Some(jpeg) = tags.data(PANASONIC_JPEG) {
            return self.in_jpeg(jpeg);
        }
        // The first picture may be only a thumbnail.
        let pictures = tags
            .all()
            .into_iter()
            .filter_map(|tags| Some((tags, tiff_pixels(file, tags)?)));
        let (tags, pixels) = pictures.max_by_key(|(_, pixels)| pixels.len())?;
        let is_from_a_sensor = tags.value(PHOTOMETRIC) >= Some(SENSOR_MOSAIC);
        self.is_uncompressed = tags.value(COMPRESSION).is_none_or(|kind| kind == 1) && !is_from_a_sensor;
        self.picture = Some(pixels);
        Some(())
    }

    fn in_raw(&mut self, file: Span<'a>) -> Option<()> {
        const FUJI_JPEG_OFFSET: usize = 84;
        if file.after(b"FUJIFILM").is_some() {
            self.in_jpeg(file.from(u32::from_be_bytes(file.array(FUJI_JPEG_OFFSET)?) as usize)?)
        } else if file.array(4) == Some(*b"ftyp") {
            boxes::in_cr3(file, self)
        } else {
            let found = self.in_tiff(file);
            // A sensor's noise tells two RAW files apart anywhere.
            self.is_uncompressed = false;
            found
        }
    }
}

/// The strips or the tiles of one picture in a TIFF. Writers lay them one after another.
fn tiff_pixels<'a>(file: Span<'a>, tags: Directory) -> Option<Span<'a>> {
    const STRIP_LENGTHS: u32 = 279;
    const TILE_LENGTHS: u32 = 325;
    let (starts, lengths) = if tags.has(TILES) {
        (TILES, TILE_LENGTHS)
    } else {
        (STRIPS, STRIP_LENGTHS)
    };
    let length: u64 = tags.values(lengths).take(MAX_STEPS).map(u64::from).sum();
    file.part(tags.value(starts)? as usize, length as usize)
        .filter(|_| length > 0)
}

/// The text of a PNG's text chunk, from what follows its keyword.
fn png_text(chunk: [u8; 4], rest: &[u8]) -> Option<Vec<u8>> {
    let (is_packed, text) = match &chunk {
        b"zTXt" => (true, rest.get(1..)?),
        // After two flags come a language and a translated keyword, each with a zero at its end.
        b"iTXt" => (*rest.first()? == 1, rest.get(2..)?.splitn(3, |&byte| byte == 0).nth(2)?),
        _ => (false, rest),
    };
    if is_packed {
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(text, xmp::MAX_BYTES).ok()
    } else {
        Some(text.to_vec())
    }
}
