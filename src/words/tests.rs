use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use piecefall_rules::match3::campaign;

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

fn source_code(folder: &Path) -> String {
    let text = |path: std::path::PathBuf| {
        if path.is_dir() {
            source_code(&path)
        } else {
            std::fs::read_to_string(path).unwrap()
        }
    };
    folder
        .read_dir()
        .unwrap()
        .map(|entry| text(entry.unwrap().path()))
        .collect()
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
fn the_code_and_the_english_texts_name_the_same_keys() {
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Language::English);
    for rest in code
        .split(concat!("tr", "!("))
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"'))
    {
        let key = rest.split('"').next().unwrap();
        assert!(english.contains_key(key) || key.contains('.'), "{key} has no text");
    }
    let unused: Vec<_> = english
        .keys()
        .filter(|key| *key != "month" && !code.contains(&format!("\"{key}\"")))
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
