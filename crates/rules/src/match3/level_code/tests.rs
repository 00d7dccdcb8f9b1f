//! Tests that level codes are read back whatever a message does to them, and that bad codes are told apart.

use super::*;
use crate::dice::Dice;
use crate::match3::draft::LevelDraft;
use crate::match3::tests::files;
use crate::match3::{Level, campaign};

fn wormhole() -> (String, String) {
    let text = campaign::find("wormhole").unwrap().text();
    let code = encode(&text).unwrap();
    (text, code)
}

/// A code that holds these bytes, with a right checksum.
fn code_of(mut packed: Vec<u8>) -> String {
    packed.extend(checksum(&packed));
    format!("PF1-{}0", bs58::encode(packed).into_string())
}

#[test]
fn every_built_in_level_comes_back_from_a_code_that_fits_a_chat_message() {
    for level in campaign::QUEST {
        let text = level.as_draft().text();
        let code = encode(&text).unwrap();
        assert!(code.len() < 600, "{} {}", level.name, code.len());
        assert_eq!(find(&code), Some(Ok(text)));
    }
}

#[test]
fn a_code_of_version_1_opens_for_good() {
    let text = find(&files::read("tests/fixtures/level-code-1.txt")).unwrap().unwrap();
    let level = Level::parse(&text).unwrap();
    assert_eq!(
        (level.title.as_deref(), level.fixed_deal.solution.len()),
        (Some("Wormhole"), 2)
    );
}

#[test]
fn a_code_survives_what_messages_do_to_it() {
    let (text, code) = wormhole();
    let lines: Vec<_> = code
        .as_bytes()
        .chunks(40)
        .map(|line| str::from_utf8(line).unwrap())
        .collect();
    for message in [
        format!("My PF level, 10 times better than PF2: `{code}`. Try it at 20:00!"),
        format!("> {}", lines.join("\r\n> ")),
        lines.join("\u{200b}"),
        lines.join("-\n"),
        format!("„**{}**”", code.replace('-', "–")),
        code.replacen("PF1-", "PF1\\-", 1),
        code.replacen("PF1-", "Pf1-", 1),
        code.replacen("PF1-", "pf1\r\n> -", 1),
        code.replacen("PF1-", "P\nF\u{ad}1 - ", 1),
        format!("Bring SPF50-cream and PF1-filters{code}"),
    ] {
        assert_eq!(find(&message).unwrap().as_ref(), Ok(&text), "{message}");
    }
}

#[test]
fn words_that_begin_as_a_code_does_are_no_code() {
    for message in [
        "No code here, only a PDF and PF1.",
        "Bring SPF50-cream",
        "Bring PF50-cream\nTowels\nSandwiches",
        "Bring SPF50-SunProtectionForKids",
        "SPF30-zonnebrandcremetube, om 10 uur",
        "Order the PF2-A filter, and 20 bags of the PF1-kind",
        "top f1-drivers of 2020",
    ] {
        assert_eq!(find(message), None, "{message}");
    }
}

#[test]
fn each_kind_of_bad_code_is_told_apart() {
    let code = wormhole().1;
    let bomb = miniz_oxide::deflate::compress_to_vec(&vec![b' '; 1 << 20], 9);
    for (message, why) in [
        (code[..code.len() - 9].to_owned(), BadCode::CutOff),
        (format!("{}{}", &code[..30], &code[31..]), BadCode::Damaged),
        (code.to_uppercase(), BadCode::Damaged),
        (code.replacen("PF1", "PF2", 1), BadCode::Newer),
        (format!("PF1-{}0", "xY".repeat(1 << 19)), BadCode::TooLarge),
        (code_of(bomb), BadCode::TooLarge),
    ] {
        assert_eq!(find(&message), Some(Err(why)));
    }
    let mut dice = Dice::new(1);
    assert_eq!(
        encode(
            &(0..9000)
                .map(|_| char::from(b'a' + dice.below(26) as u8))
                .collect::<String>()
        ),
        Err(BadCode::TooLarge)
    );
}

/// For a long run: `LEVEL_TRIES=300000 cargo test whatever_is_done`.
#[test]
fn whatever_is_done_to_a_file_or_its_code_the_readers_agree_or_refuse() {
    const STRAYS: &[u8] = b"?.#_*xtKA1237ckv>^-|+ab\"'=[]{},\n\\ 09";
    let tries = std::env::var("LEVEL_TRIES").map_or(1500, |count| count.parse().unwrap());
    let mut dice = Dice::new(5);
    let mut opened = 0;
    for _ in 0..tries {
        let text = campaign::QUEST[dice.below(campaign::QUEST.len())]
            .as_draft()
            .unproven()
            .text();
        let mut damage = |bytes: &mut Vec<u8>| {
            let at = dice.below(bytes.len());
            let stray = STRAYS[dice.below(STRAYS.len())];
            match dice.below(5) {
                0 => _ = bytes.remove(at),
                1 => bytes.insert(at, stray),
                _ => bytes[at] = stray,
            }
        };
        let mut code = encode(&text).unwrap().into_bytes();
        damage(&mut code);
        let read = find(&String::from_utf8_lossy(&code)).and_then(Result::ok);
        assert!(read.is_none_or(|read| read == text));

        let mut packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1);
        let mut file = text.into_bytes();
        damage(&mut packed);
        damage(&mut file);
        let unpacked = find(&code_of(packed)).and_then(Result::ok).unwrap_or_default();
        for text in [unpacked, String::from_utf8_lossy(&file).into()] {
            let (Ok(level), draft) = (Level::parse(&text), LevelDraft::parse(&text)) else {
                continue;
            };
            let again = Level::parse(&draft.unwrap().text()).unwrap();
            let but_for_text = |mut level: Level| {
                (level.source, level.warning) = (String::new(), None);
                level
            };
            assert!(but_for_text(again) == but_for_text(level), "{text}");
            opened += 1;
        }
    }
    assert!(opened > tries / 10);
}
