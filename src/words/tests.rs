//! Checks that the languages' texts, the keys in the code and the built-in fonts all fit each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::match3::duel::DuelPower;
use piecefall_rules::match3::{Feature, campaign};
use regex::Regex;

use super::*;
use crate::levels::LevelFile;

/// Each message's key, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = "";
    for line in source(language)
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        key = if line.starts_with(' ') {
            key
        } else {
            line.split(" =").next().unwrap()
        };
        let variables = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect());
        messages.entry(key.to_owned()).or_default().extend(variables);
    }
    messages
}

/// The program's code in and under this folder, without its tests and its lists of drawings.
fn source_code(path: &Path) -> String {
    let name = path.file_name().unwrap().to_str().unwrap();
    if name.contains("tests") {
        return String::new();
    }
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .map(|entry| source_code(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    Regex::new(r"(?s)drawings!\(.*?\);")
        .unwrap()
        .replace_all(code, "")
        .into_owned()
}

/// Every string literal that could be a key.
fn key_like_literals(code: &str) -> BTreeSet<String> {
    let literal = Regex::new(r#""([a-z][a-z0-9-]*[a-z0-9])""#).unwrap();
    literal.captures_iter(code).map(|found| found[1].to_owned()).collect()
}

fn all_code() -> String {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    source_code(&checkout.join("src")) + &source_code(&checkout.join("crates"))
}

/// The keys that the code puts together from a name.
fn composed_keys() -> Vec<String> {
    let mut keys: Vec<String> = Pattern::ALL.map(|pattern| format!("cut-{}", pattern.name())).into();
    for power in DuelPower::ALL {
        keys.extend(["power", "about"].map(|text| format!("{text}-{}", power.name())));
    }
    for chapter in campaign::Chapter::ALL {
        let texts = ["guardian", "trick", "greeting", "taunt", "groan", "triumph", "defeat"];
        keys.extend(texts.map(|text| format!("{text}-{}", chapter.name())));
    }
    keys
}

#[test]
fn every_language_has_every_key_and_asks_for_no_unknown_variable() {
    let english = messages(Language::English);
    let of_levels = campaign::QUEST.iter().flat_map(|level| {
        [
            Some(format!("level-{}", level.name)),
            level.level().tip.map(|_| format!("tip-{}", level.name)),
        ]
        .into_iter()
        .flatten()
    });
    let wanted: BTreeSet<String> = english.keys().cloned().chain(of_levels).collect();
    for language in [Language::Polish, Language::Dutch] {
        let found = messages(language);
        assert_eq!(found.keys().cloned().collect::<BTreeSet<_>>(), wanted, "{language:?}");
        // These two take the month through another message in English.
        for (key, variables) in english
            .iter()
            .filter(|(key, _)| !["date", "month-of-year"].contains(&key.as_str()))
        {
            assert_eq!(found[key], *variables, "{language:?} {key}");
        }
    }
    assert!(
        Language::ALL
            .into_iter()
            .all(|language| FluentResource::try_new(source(language).into()).is_ok())
    );
}

#[test]
fn no_key_is_defined_twice() {
    for language in Language::ALL {
        let mut keys = BTreeSet::new();
        for line in source(language)
            .lines()
            .filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()))
        {
            assert!(keys.insert(line.split(" =").next()), "{language:?} {line}");
        }
    }
}

#[test]
fn every_key_in_the_code_has_a_text() {
    let code = all_code();
    // A key stands in a call of `tr!`, beside an icon, or in a field for words.
    let places = [
        r"\btr!\([^)]*",
        r#""[\w-]+",\s*icon::"#,
        r#"\b(title|words|served|worn|name): "[\w-]+","#,
    ];
    let mut keys: BTreeSet<String> = composed_keys().into_iter().collect();
    for place in places {
        let place = Regex::new(place).unwrap();
        keys.extend(
            place
                .find_iter(&code)
                .flat_map(|found| key_like_literals(found.as_str())),
        );
    }
    // Wherever else it stands, it is told by its hyphen.
    keys.extend(
        key_like_literals(&code)
            .into_iter()
            .filter(|literal| literal.contains('-')),
    );

    let mut other_names: Vec<&str> = campaign::QUEST.iter().map(|level| level.name).collect();
    other_names.extend(Feature::ALL.iter().flat_map(|feature| feature.rules().names));
    // These are parts of the names of files, and values of HTTP headers.
    other_names.extend(["enhanced-nr", "lrcat-data", "no-referrer", "no-store"]);
    let english = messages(Language::English);
    keys.retain(|key| !english.contains_key(key) && !other_names.contains(&key.as_str()));
    assert!(keys.is_empty(), "no text for {keys:?}");
}

#[test]
fn every_text_is_used() {
    let mut used = key_like_literals(&all_code());
    used.extend(composed_keys());
    // Only other texts refer to this one.
    used.insert("month".into());
    let unused: Vec<_> = messages(Language::English)
        .into_keys()
        .filter(|key| !used.contains(key))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_built_in_fonts_have_every_glyph() {
    let ctx = egui::Context::default();
    crate::ui::toolkit::theme::install(&ctx);
    let levels = campaign::QUEST.iter().map(|level| level.source());
    let glyphs: BTreeSet<char> = Language::ALL
        .map(source)
        .into_iter()
        .chain(levels)
        .chain(["×·−–"])
        .flat_map(str::chars)
        .collect();
    let output = ctx.run_ui(egui::RawInput::default(), |ui| {
        for font in [
            crate::ui::toolkit::theme::regular(14.0),
            crate::ui::toolkit::theme::bold(14.0),
        ] {
            let missing = glyphs
                .iter()
                .filter(|glyph| !glyph.is_control() && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, **glyph)));
            assert_eq!(missing.collect::<String>(), "");
        }
    });
    output.drop_without_applying_deltas();
}

#[test]
fn polish_counts_take_the_right_plural() {
    crate::words::speak(Language::Polish);
    let noun = |count: u32| tr!("tile-count", count = count).replace(char::is_numeric, "");
    assert!(noun(4) == noun(24) && noun(12) == noun(25) && noun(4) != noun(12));
    assert_eq!(Language::from_tag("nl-BE"), Some(Language::Dutch));
}
