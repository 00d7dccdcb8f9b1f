//! Writes `assets/NOTICES.txt` from the lock file: `cargo run --example notices`. With `--check` it
//! only says whether that file is current. Either fails on a licence that is not allowed.
//!
//! `cargo-about` gathers only licence texts. This also passes on the `NOTICE` files that the Apache licence asks for,
//! and the licences of the fonts inside packages.

mod packages;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use packages::Package;
use spdx::{Expression, LicenseId, Licensee, ParseMode};

/// A result whose error is only printed.
type Outcome<T> = Result<T, Box<dyn Error>>;

/// Where a package offers a choice, the earliest is taken.
const ALLOWED: [&str; 13] = [
    APACHE,
    "MIT",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "Zlib",
    "BSL-1.0",
    "CC0-1.0",
    "Unicode-3.0",
    "IJG",
    "MPL-2.0",
    "OFL-1.1",
    "Ubuntu-font-1.0",
];

/// Its text names no owner, so one copy serves every package.
const APACHE: &str = "Apache-2.0";

/// What no package declares. The preface names the owners.
const OTHER_PARTS: [(&str, &str); 2] = [("OFL-1.1", "the Cantarell font"), ("ZPL-2.1", "the MinGW-w64 runtime")];

/// The window's page splits the file at these lines.
const RULE: &str = "\n\n================================================================================\n";

/// Each text, with the packages that it covers and their licences.
type Notices = BTreeMap<String, (BTreeSet<String>, BTreeSet<String>)>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("notices: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome<()> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/NOTICES.txt");
    let mut notices = Notices::new();
    for package in packages::built_in()? {
        add(&package, &mut notices)?;
    }
    for (licence, part) in OTHER_PARTS {
        let text = spdx::license_id(licence).ok_or("an unknown licence")?.text();
        notices.insert(tidied(text), ([licence.to_owned()].into(), [part.to_owned()].into()));
    }
    let text = written_out(notices);
    if !std::env::args().any(|argument| argument == "--check") {
        fs::write(file, text)?;
    } else if fs::read_to_string(file)? != text {
        return Err("assets/NOTICES.txt is out of date; run `cargo run --example notices`".into());
    }
    Ok(())
}

fn chosen_licences(expression: &str) -> Outcome<Vec<LicenseId>> {
    let allowed = ALLOWED
        .into_iter()
        .map(Licensee::parse)
        .collect::<Result<Vec<_>, _>>()?;
    let needed = Expression::parse_mode(expression, ParseMode::LAX)?.minimized_requirements(&allowed)?;
    Ok(needed
        .iter()
        .filter_map(|requirement| requirement.license.id())
        .collect())
}

fn add(package: &Package, notices: &mut Notices) -> Outcome<()> {
    let title = format!("{} {}", package.name, package.version);
    let offered = package.license.as_deref().unwrap_or("no licence");
    let licences = chosen_licences(offered).map_err(|_| format!("{title} is under {offered}, which is not allowed"))?;
    let mut note = |licence: &str, text: &str| {
        let (licences, titles) = notices.entry(tidied(text)).or_default();
        licences.insert(licence.to_owned());
        titles.insert(title.clone());
    };
    let fonts = package.font_texts()?;
    for text in &fonts {
        note("Fonts", text);
    }
    for text in package.notice_texts()? {
        note("Notice", &text);
    }
    let own_texts = package.licence_texts()?;
    // With several licences at once, a file's name does not say which of them it holds.
    let heading = |licence: LicenseId| if licences.len() > 1 { offered } else { licence.name };
    for &licence in &licences {
        if licence.name == APACHE {
            note(APACHE, licence.text());
        } else if own_texts.is_empty() && fonts.is_empty() {
            note(licence.name, &owned_by(&package.owners(), licence));
        } else {
            for text in &own_texts {
                note(heading(licence), text);
            }
        }
    }
    Ok(())
}

/// The licence's standard text, for a package that brings none.
fn owned_by(owners: &str, licence: LicenseId) -> String {
    let terms: Vec<&str> = licence.text().lines().filter(|line| !line.contains("<year>")).collect();
    format!(
        "Copyright (c) {owners}\n\n{}",
        tidied(&terms.join("\n")).replace("\n\n\n", "\n\n")
    )
}

/// So that copies which differ only in line ends count as one.
fn tidied(text: &str) -> String {
    let lines: Vec<&str> = text.trim_start_matches('\u{feff}').lines().map(str::trim_end).collect();
    lines.join("\n").trim_matches('\n').to_owned()
}

fn written_out(notices: Notices) -> String {
    let joined = |words: BTreeSet<String>| Vec::from_iter(words).join(", ");
    let section = |(text, (licences, titles))| format!("{}: {}\n\n{text}", joined(licences), joined(titles));
    let mut sections: Vec<String> = notices.into_iter().map(section).collect();
    sections.sort();
    sections.insert(0, tidied(include_str!("preface.txt")));
    sections.join(RULE) + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(expression: &str) -> Option<Vec<&'static str>> {
        chosen_licences(expression)
            .ok()
            .map(|licences| licences.iter().map(|licence| licence.name).collect())
    }

    #[test]
    fn a_choice_is_made_and_a_licence_that_is_not_allowed_is_refused() {
        assert_eq!(names("MIT/Apache-2.0"), Some(vec![APACHE]));
        assert_eq!(names("GPL-2.0-only OR MIT"), Some(vec!["MIT"]));
        assert_eq!(names("(MIT OR Apache-2.0) AND IJG"), Some(vec![APACHE, "IJG"]));
        for refused in ["AGPL-3.0-only", "MIT AND LGPL-2.1-only", "no licence"] {
            assert_eq!(names(refused), None, "{refused}");
        }
    }
}
