//! What a TIFF's tags say of its first picture.

use std::io::{Read, Seek};

use hayro_ccitt::EncodingMode;
use image::metadata::Orientation;
use moxcms::ColorProfile;
use tiff::decoder::Decoder;
use tiff::decoder::ifd::Value;
use tiff::tags::Tag;

use super::{DAMAGED, PhotoError, Variant, lacking};
use crate::{MAX_PIXELS, check_size};

pub(super) const UNCOMPRESSED: u16 = 1;
pub(super) const JPEG: u16 = 7;
const T4_OPTIONS: Tag = Tag::Unknown(292);
const LUMA_COEFFICIENTS: Tag = Tag::Unknown(529);
const REFERENCE_BLACK_WHITE: Tag = Tag::Unknown(532);
const MAX_CHANNELS: u32 = 16;
const PART_BYTES: u64 = 1 << 20;

/// A TIFF's colour model, which says what its samples mean. The format calls this the photometric interpretation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Photometric {
    Grey { is_inverted: bool },
    Rgb,
    Palette,
    Cmyk,
    YCbCr,
    Lab,
}

/// The kind of fax compression that a black-and-white TIFF uses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fax {
    pub encoding: EncodingMode,
    /// Whether each row ends with a code. Otherwise each row starts on a new byte.
    pub has_line_ends: bool,
}

/// How a TIFF's first picture is stored, as its tags describe it: its size, colours, compression and chunks.
#[expect(clippy::struct_excessive_bools, reason = "each is a tag of its own")]
pub(super) struct TiffLayout {
    pub size: [u32; 2],
    pub stretched_height: Option<u32>,
    /// The picture's tags say that it is a small copy of another picture in the file.
    pub is_thumbnail: bool,
    pub photometric: Photometric,
    pub bits: u32,
    pub is_float: bool,
    pub channels: u32,
    pub has_alpha: bool,
    pub is_premultiplied: bool,
    /// Each channel has its own strips or tiles.
    pub has_planes: bool,
    /// The size of a tile, or of a whole strip.
    pub chunk_size: [u32; 2],
    pub is_tiled: bool,
    /// Each strip's or tile's offset and length in the file.
    pub chunks: Vec<(u64, u64)>,
    pub is_little_endian: bool,
    pub compression: u16,
    pub predictor: u16,
    pub fax: Option<Fax>,
    pub is_bit_reversed: bool,
    pub jpeg_tables: Vec<u8>,
    /// How many pixels across and down share their chroma.
    pub subsampling: [u32; 2],
    pub luma_coefficients: Option<[f32; 3]>,
    pub reference_levels: Option<[f32; 6]>,
    pub palette: Vec<u16>,
    pub orientation: Orientation,
    pub profile: Option<ColorProfile>,
}

/// Reads the tags of a TIFF's first picture as plain numbers.
struct Tags<R: Read + Seek>(Decoder<R>);

impl<R: Read + Seek> Tags<R> {
    fn numbers(&mut self, tag: Tag) -> Vec<u64> {
        self.0.find_tag_unsigned_vec(tag).ok().flatten().unwrap_or_default()
    }

    fn number(&mut self, tag: Tag) -> Option<u32> {
        self.numbers(tag).first().and_then(|&number| number.try_into().ok())
    }

    fn fractions<const COUNT: usize>(&mut self, tag: Tag) -> Option<[f32; COUNT]> {
        let values = match self.0.find_tag(tag).ok()?? {
            Value::List(values) => values,
            only => vec![only],
        };
        let fraction = |value| match value {
            Value::Rational(over, under) => Some(over as f32 / under.max(1) as f32),
            _ => None,
        };
        values
            .into_iter()
            .map(fraction)
            .collect::<Option<Vec<_>>>()?
            .try_into()
            .ok()
    }

    /// The height at which a fax has square pixels, if it needs stretching. A fax's dots are often twice as tall as
    /// they are wide.
    fn stretched_height(&mut self, height: u32) -> Option<u32> {
        let [across] = self.fractions(Tag::XResolution)?;
        let [down] = self.fractions(Tag::YResolution)?;
        let is_fax = self.number(Tag::BitsPerSample).unwrap_or(1) == 1;
        (is_fax && (1.5..4.5).contains(&(across / down))).then(|| (height as f32 * across / down).round() as u32)
    }

    fn photometric(&mut self) -> Result<Photometric, PhotoError> {
        Ok(match self.number(Tag::PhotometricInterpretation) {
            Some(number @ (0 | 1)) => Photometric::Grey {
                is_inverted: number == 0,
            },
            Some(2) => Photometric::Rgb,
            Some(3) => Photometric::Palette,
            Some(5) => Photometric::Cmyk,
            Some(6) => Photometric::YCbCr,
            Some(8) => Photometric::Lab,
            _ => return Err(lacking(Variant::Colours)),
        })
    }

    fn compression(&mut self) -> Result<(u16, Option<Fax>), PhotoError> {
        let number = self.number(Tag::Compression).unwrap_or(1) as u16;
        let is_two_dimensional = self.number(T4_OPTIONS).is_some_and(|options| options & 1 == 1);
        let encoding = if is_two_dimensional {
            EncodingMode::Group3_2D
        } else {
            EncodingMode::Group3_1D
        };
        let name = match number {
            2 => {
                return Ok((
                    number,
                    Some(Fax {
                        encoding: EncodingMode::Group3_1D,
                        has_line_ends: false,
                    }),
                ));
            }
            3 => {
                return Ok((
                    number,
                    Some(Fax {
                        encoding,
                        has_line_ends: true,
                    }),
                ));
            }
            UNCOMPRESSED | 4 | 5 | JPEG | 8 | 32773 | 32946 => return Ok((number, None)),
            6 => "TIFF 6.0 JPEG",
            9 | 10 | 34661 => "JBIG",
            33003 | 33005 | 34712 => "JPEG 2000",
            34925 => "LZMA",
            50000 => "Zstandard",
            50001 => "WebP",
            50002 | 52546 => "JPEG XL",
            _ => return Err(lacking(Variant::Other)),
        };
        Err(lacking(Variant::Compression(name)))
    }

    fn subsampling(&mut self) -> Result<[u32; 2], PhotoError> {
        match self.numbers(Tag::ChromaSubsampling)[..] {
            [] => Ok([2, 2]),
            [across @ (1 | 2 | 4), down @ (1 | 2 | 4)] => Ok([across as u32, down as u32]),
            _ => Err(DAMAGED),
        }
    }
}

impl TiffLayout {
    pub fn read(mut file: impl Read + Seek) -> Result<Self, PhotoError> {
        let mut byte_order = [0; 2];
        file.read_exact(&mut byte_order)?;
        file.rewind()?;
        let mut tags = Tags(Decoder::new(file)?);
        let size: [u32; 2] = tags.0.dimensions()?.into();
        check_size(size)?;
        let photometric = tags.photometric()?;
        let (compression, fax) = tags.compression()?;
        let channels = tags.number(Tag::SamplesPerPixel).unwrap_or(1);
        let extra = tags.number(Tag::ExtraSamples);
        let is_tiled = tags.number(Tag::TileWidth).is_some();
        let (chunk_width, chunk_height) = tags.0.chunk_dimensions();
        let (offsets, lengths) = if is_tiled {
            (Tag::TileOffsets, Tag::TileByteCounts)
        } else {
            (Tag::StripOffsets, Tag::StripByteCounts)
        };
        let orientation = tags
            .number(Tag::Orientation)
            .and_then(|number| Orientation::from_exif(number as u8));
        let mut layout = Self {
            size,
            stretched_height: tags.stretched_height(size[1]),
            is_thumbnail: tags.number(Tag::NewSubfileType).is_some_and(|kind| kind & 1 == 1),
            photometric,
            bits: tags.number(Tag::BitsPerSample).unwrap_or(1),
            is_float: tags.number(Tag::SampleFormat) == Some(3),
            channels,
            has_alpha: channels > photometric.channels() && matches!(extra, Some(1 | 2)),
            is_premultiplied: extra == Some(1),
            has_planes: channels > 1 && tags.number(Tag::PlanarConfiguration) == Some(2),
            chunk_size: [
                chunk_width,
                if is_tiled {
                    chunk_height
                } else {
                    chunk_height.min(size[1])
                },
            ],
            is_tiled,
            chunks: tags.numbers(offsets).into_iter().zip(tags.numbers(lengths)).collect(),
            is_little_endian: byte_order == *b"II",
            compression,
            predictor: tags.number(Tag::Predictor).unwrap_or(1) as u16,
            fax,
            is_bit_reversed: compression != JPEG && tags.number(Tag::FillOrder) == Some(2),
            jpeg_tables: tags.0.get_tag_u8_vec(Tag::JPEGTables).unwrap_or_default(),
            // A JPEG undoes its own.
            subsampling: if photometric == Photometric::YCbCr && compression != JPEG {
                tags.subsampling()?
            } else {
                [1, 1]
            },
            luma_coefficients: tags.fractions(LUMA_COEFFICIENTS),
            reference_levels: if compression == JPEG {
                None
            } else {
                tags.fractions(REFERENCE_BLACK_WHITE)
            },
            palette: tags.0.get_tag_u16_vec(Tag::ColorMap).unwrap_or_default(),
            orientation: orientation.unwrap_or(Orientation::NoTransforms),
            profile: tags
                .0
                .get_tag_u8_vec(Tag::IccProfile)
                .ok()
                .and_then(|icc| ColorProfile::new_from_slice(&icc).ok()),
        };
        let is_signed = tags.number(Tag::SampleFormat) == Some(2);
        layout.check(is_signed)?;
        layout.split_plain_strip();
        Ok(layout)
    }

    /// Splits an uncompressed picture of one strip into several strips, so that it can be read in parts. Many programs
    /// write such a picture.
    fn split_plain_strip(&mut self) {
        let is_one_strip =
            !self.is_tiled && self.chunk_size[1] == self.size[1] && self.chunks.len() <= MAX_CHANNELS as usize;
        if !is_one_strip || self.compression != UNCOMPRESSED || self.subsampling != [1, 1] {
            return;
        }
        let channels = if self.has_planes { 1 } else { self.channels };
        let row_bytes = (u64::from(self.size[0]) * u64::from(channels) * u64::from(self.bits))
            .div_ceil(8)
            .max(1);
        let rows = (PART_BYTES / row_bytes).clamp(1, self.size[1].into());
        let count = u64::from(self.size[1]).div_ceil(rows);
        let parts_of = |&(offset, _): &(u64, u64)| {
            (0..count).map(move |part| (offset.saturating_add(part * rows * row_bytes), rows * row_bytes))
        };
        self.chunks = self.chunks.iter().flat_map(parts_of).collect();
        self.chunk_size[1] = rows as u32;
    }

    fn check(&self, is_signed: bool) -> Result<(), PhotoError> {
        let is_one_plain_colour = self.photometric.channels() == 1 && self.channels == 1;
        let has_known_depth =
            matches!(self.bits, 8 | 16) || self.is_float || (matches!(self.bits, 1 | 2 | 4) && is_one_plain_colour);
        let [across, down] = self.chunk_size.map(u64::from);
        if !(self.photometric.channels()..=MAX_CHANNELS).contains(&self.channels) || is_signed {
            Err(lacking(Variant::Colours))
        } else if !has_known_depth {
            Err(lacking(Variant::Bits(self.bits)))
        } else if self.subsampling != [1, 1] && (self.bits != 8 || self.channels != 3 || self.predictor != 1) {
            Err(lacking(Variant::Other))
        } else if across * down > 4 * u64::from(self.size[0]) * u64::from(self.size[1]) + (1 << 22) {
            // A tile may overhang its picture, but not by so much.
            Err(DAMAGED)
        } else if across * down * u64::from(self.channels) > 4 * MAX_PIXELS {
            Err(lacking(Variant::Other))
        } else {
            Ok(())
        }
    }

    /// Counts the channels of colour and alpha. Any other channel, such as a film scanner's infrared, is no part of the
    /// picture.
    pub fn kept_channels(&self) -> u32 {
        self.photometric.channels() + u32::from(self.has_alpha)
    }
}

impl Photometric {
    pub fn channels(self) -> u32 {
        match self {
            Self::Grey { .. } | Self::Palette => 1,
            Self::Rgb | Self::YCbCr | Self::Lab => 3,
            Self::Cmyk => 4,
        }
    }
}
