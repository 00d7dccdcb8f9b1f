//! The language that the system asks for.

use piecefall_model::language::Language;

pub fn language() -> Language {
    let tags = if cfg!(all(unix, not(target_os = "macos"))) {
        posix_tags(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locales().collect()
    };
    first_known(&tags)
}

fn first_known(tags: &[String]) -> Language {
    tags.iter()
        .find_map(|tag| Language::from_tag(tag))
        .unwrap_or(Language::English)
}

/// As gettext has it: only the first locale that is set counts, and `LANGUAGE` goes before it unless
/// that is the C locale. `sys_locale` lists them all, so one that is outranked could still win.
fn posix_tags(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let preferred = set("LANGUAGE").unwrap_or_default();
    preferred.split(':').map(String::from).chain(locale).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, `sys_locale` has been mended and `posix_tags` can go.
    #[test]
    #[cfg(target_os = "linux")]
    fn sys_locale_still_offers_a_locale_that_is_outranked() {
        crate::desktop::child_test::in_environment(&[("LC_ALL", "de_DE.UTF-8"), ("LANG", "pl_PL.UTF-8")], || {
            let offered: Vec<String> = sys_locale::get_locales().collect();
            assert_eq!(first_known(&offered), Language::Polish);
            assert_eq!(language(), Language::English);
        });
    }

    #[test]
    fn a_locale_that_is_outranked_never_wins() {
        for (environment, language) in [
            ("LC_ALL=de_DE.UTF-8 LANG=pl_PL.UTF-8", Language::English),
            ("LC_ALL=C.UTF-8 LANG=pl_PL.UTF-8", Language::English),
            ("LC_ALL=C LANGUAGE=pl", Language::English),
            ("LC_ALL=nl.UTF-8 LC_MESSAGES=pl_PL", Language::Dutch),
            ("LC_ALL= LC_MESSAGES=nl_BE@euro LANG=pl_PL", Language::Dutch),
            ("LANGUAGE=de:pl:nl LANG=de_DE", Language::Polish),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(first_known(&posix_tags(variable)), language, "{environment}");
        }
    }
}
