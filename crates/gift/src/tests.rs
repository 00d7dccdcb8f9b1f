//! Tests of wrapping and opening gifts, and of refusing damaged or harmful gift files.

use image::Rgb;
use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::pieces::{Pattern, Table};
use piecefall_rules::jigsaw::{Jigsaw, PuzzleDesign, Style, Tiles};

use super::*;

fn picture([width, height]: [u32; 2]) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, 90])
    })
}

fn card(size: [u32; 2]) -> GiftCard {
    let design = PuzzleDesign {
        pattern: Pattern::Whimsy,
        has_rotation: true,
        ..PuzzleDesign::new(Style::Pieces, size, 6)
    };
    let title = "Dla Żanety {$x} ../%s".into();
    let message = "Sto lat!\n<b>\"שלום\"</b>; --".into();
    GiftCard {
        title,
        message,
        reveal: String::new(),
        design,
        seed: u64::MAX,
        is_mystery: true,
    }
}

fn unwrapped(gift: Gift) -> Result<(GiftCard, OpenedPhoto), GiftError> {
    let picture = gift.picture(SizeLimit::WorkingCopy, &Progress::default())?;
    Ok((gift.card, picture))
}

fn wrapped() -> Vec<u8> {
    wrap(&card([97, 61]), &picture([97, 61]), None).unwrap()
}

/// Reads a gift whose card has `from` replaced by `to`. Its checksum is right, as someone who meant harm would make it.
fn with_card(from: &str, to: &str) -> Result<Gift, GiftError> {
    let json = String::from_utf8(card([97, 61]).write()).unwrap();
    assert!(json.contains(from));
    Gift::read(&bundle(
        json.replace(from, to).as_bytes(),
        &Gift::read(&wrapped()).unwrap().jpeg,
    ))
}

#[test]
fn a_gift_of_any_size_comes_back_as_it_was_wrapped() {
    for size in [[16, 16], [17, 33], [97, 61], [250, 16], [64, 48], [31, 200]] {
        let card = card(size);
        let picture = picture(size);
        let gift = Gift::read(&wrap(&card, &picture, None).unwrap()).unwrap();
        let (opened, photo) = unwrapped(gift).unwrap();
        assert_eq!((opened, photo.full_size), (card, size));
        let error: u32 = photo
            .pixels
            .iter()
            .zip(&*picture)
            .map(|(one, other)| u32::from(one.abs_diff(*other)))
            .sum();
        assert!(error < 4 * picture.len() as u32, "{size:?}");
    }
}

/// Neither the file nor what it means ever changes.
#[test]
fn a_gift_of_format_1_opens() {
    let gift = Gift::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/gifts/1.piecefall"));
    let (card, photo) = unwrapped(gift.unwrap().unwrap()).unwrap();
    let design = PuzzleDesign {
        pattern: Pattern::Hex,
        ..PuzzleDesign::new(Style::Pieces, [120, 80], 6)
    };
    let title = "For you".into();
    let message = "Wszystkiego najlepszego!".into();
    assert_eq!(
        (card, photo.full_size),
        (
            GiftCard {
                reveal: String::new(),
                title,
                message,
                design,
                seed: 7,
                is_mystery: true
            },
            [120, 80]
        )
    );
}

#[test]
fn every_cut_off_file_and_every_changed_bit_is_refused() {
    let file = wrapped();
    for length in 1..file.len() {
        assert_eq!(Gift::read(&file[..length]), Err(GiftError::CutOff));
    }
    for bit in 0..8 * file.len() {
        let mut changed = file.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert!(Gift::read(&changed).is_err(), "{bit}");
    }
}

#[test]
fn a_whole_gift_opens_whatever_follows_it() {
    let whole = Gift::read(&wrapped()).unwrap();
    for ending in [&b"\n"[..], b"\r\n", &[0; 512]] {
        assert_eq!(Gift::read(&[&wrapped(), ending].concat()).as_ref(), Ok(&whole));
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let mut newer = wrapped();
    newer[SIGNATURE.len() + 1] = 2;
    assert_eq!(Gift::read(&newer), Err(GiftError::Newer));
    assert_eq!(with_card("whimsy", "spiral"), Err(GiftError::Newer));
    assert_eq!(with_card("\"maxn\":6", "\"maxn\":121"), Err(GiftError::Damaged));
    assert_eq!(
        with_card("Sto lat", &"a".repeat(MAX_MESSAGE_CHARS)),
        Err(GiftError::TooLarge)
    );

    let mut jpeg = Gift::read(&wrapped()).unwrap().jpeg;
    let frame_header = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame_header + 5..][..4].fill(0x70);
    assert_eq!(
        Gift::read(&bundle(&card([97, 61]).write(), &jpeg)),
        Err(GiftError::TooLarge)
    );

    let mut two_faced = Gift::read(&wrapped()).unwrap().jpeg;
    let segment = [&b"\xff\xe1ftypavif\0\0\0\0avif"[..], &vec![0; 0x6674 - 16]].concat();
    two_faced.splice(2..2, segment);
    assert_eq!(
        Gift::read(&bundle(&card([97, 61]).write(), &two_faced)),
        Err(GiftError::Damaged)
    );

    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let as_text: Vec<u8> = wrapped().into_iter().filter(|&byte| byte != b'\r').collect();
    std::fs::write(&path, as_text).unwrap();
    assert_eq!(Gift::open(&path), Some(Err(GiftError::Damaged)));
    File::options()
        .write(true)
        .open(&path)
        .unwrap()
        .set_len(1 << 40)
        .unwrap();
    assert_eq!(Gift::open(&path), Some(Err(GiftError::TooLarge)));
}

#[test]
fn words_that_would_act_are_left_out() {
    let card = with_card("Dla ", r"\u001b[2J\u202eDla\n\u0000").unwrap().card;
    assert_eq!(card.title, "[2JDla Żanety {$x} ../%s");
}

#[test]
fn a_gift_takes_no_more_than_its_photo_did() {
    let mut dice = Dice::new(1);
    let noise = RgbImage::from_fn(300, 200, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8)));
    let length = |bytes_per_pixel| wrap(&card([300, 200]), &noise, bytes_per_pixel).unwrap().len();
    assert!(length(Some(0.45)) < 27_400 && length(None) > 30_000);
}

/// Set `GIFT_TRIES` to a larger number for a long run.
#[test]
fn whatever_is_inside_a_right_checksum_is_refused_or_can_be_dealt() {
    let tries = std::env::var("GIFT_TRIES").map_or(600, |tries| tries.parse().unwrap());
    let whole = Gift::read(&wrapped()).unwrap();
    let mut dice = Dice::new(1);
    let mut dealt = 0;
    for _ in 0..tries {
        let mut parts = [whole.card.write(), whole.jpeg.clone()];
        let part = &mut parts[dice.below(2)];
        for _ in 0..=dice.below(3) {
            let at = dice.below(part.len());
            match dice.below(5) {
                0 => part[at] = b'0' + dice.below(10) as u8,
                1 => part.insert(at, dice.below(256) as u8),
                2 => part[at] = [0, 0xff][dice.below(2)],
                3 => drop(part.drain(at..(at + dice.below(20)).min(part.len()))),
                _ => part[at] ^= 1 << dice.below(8),
            }
        }
        let opened = Gift::read(&bundle(&parts[0], &parts[1])).and_then(unwrapped);
        let Ok((card, photo)) = opened else { continue };
        assert!(card.design.grid.fits(photo.full_size) && !card.title.contains(char::is_control));
        dealt += u32::from(match card.design.style {
            Style::Tiles => Tiles::deal(
                &Tiles::cutter(card.design, &photo.pixels, photo.full_size),
                card.seed,
                1.0,
            )
            .is_ok(),
            Style::Pieces => Table::deal(&Table::cutter(card.design, &[], photo.full_size), card.seed, 1.0).is_ok(),
        });
    }
    assert!(dealt > tries / 20 && dealt < tries, "{dealt}");
}

#[test]
fn any_shape_that_a_gift_may_have_is_cut_in_every_way() {
    let mut dice = Dice::new(2);
    for size in [
        [16, 16],
        [16, 65_535],
        [65_535, 16],
        [65_535, 390],
        [17, 900],
        [5000, 40],
    ] {
        for pattern in Pattern::ALL {
            let design = PuzzleDesign {
                pattern,
                ..PuzzleDesign::new(Style::Pieces, size, 2 + dice.below(119) as u32)
            };
            let card = GiftCard::read(&GiftCard { design, ..card(size) }.write(), size).unwrap();
            let table = Table::deal(&Table::cutter(card.design, &[], size), dice.next_seed(), 1.4).unwrap();
            assert_eq!((card.design, table.cut().count()), (design, design.grid.count()));
        }
    }
}

#[test]
fn a_page_of_format_1_opens_whole() {
    let gift = Gift::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/gifts/1.html"));
    let (card, photo) = unwrapped(gift.unwrap().unwrap()).unwrap();
    let frozen = GiftCard {
        title: "For you".into(),
        message: "Sto lat!".into(),
        reveal: "See you in May".into(),
        design: PuzzleDesign {
            pattern: Pattern::Hex,
            ..PuzzleDesign::new(Style::Pieces, [120, 80], 3)
        },
        seed: 7,
        is_mystery: true,
    };
    assert_eq!((card, photo.full_size), (frozen, [120, 80]));
}
