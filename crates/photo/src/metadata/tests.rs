//! Tests of reading dates, captions and fingerprints in every format.

use std::path::PathBuf;

use ::exif::{Context, Field, In, Tag, Value};
use jiff::civil::date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::*;

const DAY: Date = date(2019, 7, 4);

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../tests/fixtures/photos")
        .join(name)
}

fn dated_files() -> Vec<PathBuf> {
    let files: Vec<_> = fixture("dated")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!files.is_empty());
    files
}

fn day_of(file: &[u8]) -> Option<Date> {
    of(Span::Memory(file)).unwrap().description.days.first().copied()
}

/// A little-endian TIFF with nothing but these tags.
fn tags(texts: &[(Tag, &str)]) -> Vec<u8> {
    let field = |&(tag, text): &(Tag, &str)| Field {
        tag,
        ifd_num: In::PRIMARY,
        value: Value::Ascii(vec![text.into()]),
    };
    let fields: Vec<Field> = texts.iter().map(field).collect();
    let mut writer = ::exif::experimental::Writer::new();
    for field in &fields {
        writer.push_field(field);
    }
    let mut bytes = std::io::Cursor::new(Vec::new());
    writer.write(&mut bytes, true).unwrap();
    bytes.into_inner()
}

fn boxed(name: &str, contents: &[u8]) -> Vec<u8> {
    [&(contents.len() as u32 + 8).to_be_bytes(), name.as_bytes(), contents].concat()
}

#[test]
fn the_day_and_the_caption_are_found_in_every_format() {
    for file in dated_files() {
        let Description { days, captions } = read(&file).unwrap().description;
        assert_eq!(
            (days.first().copied(), captions),
            (Some(DAY), vec!["Łódź at dusk".into()]),
            "{}",
            file.display()
        );
    }
    assert_eq!(
        read(&fixture("baseline.jpg")).unwrap().description,
        Description::default()
    );
}

#[test]
fn the_day_is_found_in_each_makers_raw() {
    let tiff = tags(&[(Tag::DateTimeOriginal, "2019:07:04 12:00:00")]);
    let jpeg = std::fs::read(fixture("dated/exif.jpg")).unwrap();
    let olympus = [b"IIRO", &tiff[4..]].concat();
    let panasonic = [b"IIU\0", &tiff[4..]].concat();
    let fuji = [
        &b"FUJIFILMCCD-RAW "[..],
        &[0; 68],
        &92_u32.to_be_bytes(),
        &[0; 4],
        &jpeg,
    ]
    .concat();
    let in_first_directory = tags(&[(Tag(Context::Tiff, 36867), "2019:07:04 12:00:00")]);
    let canon_tags = [&b"\x85\xc0\xb6\x87"[..], &[0; 12], &boxed("CMT2", &in_first_directory)].concat();
    let canon = [
        boxed("ftyp", b"crx \0\0\0\x01"),
        boxed("moov", &boxed("uuid", &canon_tags)),
    ]
    .concat();
    for raw in [olympus, panasonic, fuji, canon] {
        assert_eq!(day_of(&raw), Some(DAY), "{:?}", &raw[..8]);
    }
}

#[test]
fn a_date_is_found_after_megabytes_of_pixels() {
    let tiff = tags(&[(Tag::DateTimeOriginal, "2019:07:04 12:00:00")]);
    let chunk = |name: &str, data: &[u8]| [name.as_bytes(), &(data.len() as u32).to_le_bytes(), data].concat();
    let webp = [
        b"RIFF\0\0\0\0WEBP".to_vec(),
        chunk("VP8L", &vec![7; 5 << 20]),
        chunk("EXIF", &tiff),
    ]
    .concat();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, webp).unwrap();
    assert_eq!(read(file.path()).unwrap().description.days, [DAY]);
}

#[test]
fn exif_is_found_in_a_png_that_keeps_it_as_text() {
    let tiff = tags(&[(Tag::DateTimeOriginal, "2019:07:04 12:00:00")]);
    let text = format!("\nexif\n{:8}\n457869660000\n{}\n", tiff.len() + 6, hex::encode(tiff));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.add_ztxt_chunk("Raw profile type exif".into(), text).unwrap();
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    assert_eq!(day_of(&file), Some(DAY));
}

#[test]
fn the_best_date_wins_and_none_is_made_up() {
    let changed = (Tag::DateTime, "2024:01:02 08:00:00");
    let digitised = (Tag::DateTimeDigitized, "2019-07-04T12:00:00");
    assert_eq!(day_of(&tags(&[changed])), Some(date(2024, 1, 2)));
    assert_eq!(day_of(&tags(&[changed, digitised])), Some(DAY));
    let taken = (Tag::DateTimeOriginal, "1970:01:01 14:30:00");
    assert_eq!(day_of(&tags(&[changed, digitised, taken])), Some(date(1970, 1, 1)));
    for nonsense in [
        "0000:00:00 00:00:00",
        "    :  :     :  :  ",
        "1970:01:01 01:00:00",
        "2019:02:30",
        "2019:07",
        "04.07.2019",
    ] {
        assert_eq!(day_of(&tags(&[(Tag::DateTimeOriginal, nonsense)])), None, "{nonsense}");
        assert_eq!(
            day_of(&tags(&[(Tag::DateTimeOriginal, nonsense), digitised])),
            Some(DAY)
        );
    }
}

#[test]
fn a_fingerprint_follows_the_pixels_and_never_changes() {
    let fingerprint = |name: &str| read(&fixture(name)).unwrap().fingerprint;
    for (plain, stored) in [
        ("baseline.jpg", 0x05bb_985d_a7a8_f16a),
        ("plain.png", 0x44cf_e9a0_1a98_e68f),
        ("plain.webp", 0x2f36_e35f_9924_e060),
        ("plain.tif", 0xace6_32ed_7e56_9e2a),
        ("plain.heic", 0x500a_d7a4_a991_5913),
        ("plain.avif", 0xa340_8a1d_97df_310c),
        ("plain.jxl", 0x479a_12be_87b7_ac81),
    ] {
        let (_, extension) = plain.split_once('.').unwrap();
        let all = [
            plain.into(),
            format!("dated/exif.{extension}"),
            format!("dated/xmp.{extension}"),
        ];
        assert_eq!(all.map(|name| fingerprint(&name)), [stored; 3], "{plain}");
    }
    let mut scan = [&b"BM"[..], &vec![255; 3 << 20]].concat();
    let blank = of(Span::Memory(&scan)).unwrap().fingerprint;
    scan[1_234_567] = 0;
    assert_ne!(of(Span::Memory(&scan)).unwrap().fingerprint, blank);
}

#[test]
fn no_damage_makes_the_search_panic() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for path in dated_files() {
        let file = std::fs::read(&path).unwrap();
        let format = sniff::format(&file).unwrap();
        for _ in 0..200 {
            let mut damaged = file.clone();
            for _ in 0..3 {
                damaged[random.next_u32() as usize % file.len()] = random.next_u32() as u8;
            }
            damaged.truncate(1 + random.next_u32() as usize % (2 * file.len()));
            let picture = Blocks::find(Span::Memory(&damaged), format).picture;
            assert!(picture.is_none_or(|picture| picture.len() <= damaged.len()));
            of(Span::Memory(&damaged)).ok();
        }
    }
}
