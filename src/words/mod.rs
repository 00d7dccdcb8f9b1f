//! Everything that the game says, in each language. The texts are in `assets/locales`.

pub mod flaws;
pub mod refusals;

use std::cell::{Cell, LazyCell};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};
use piecefall_model::language::Language;

/// A language's Fluent file.
fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/locales/en.ftl"),
        Language::Polish => include_str!("../../assets/locales/pl.ftl"),
        Language::Dutch => include_str!("../../assets/locales/nl.ftl"),
    }
}

/// Makes this the language of `tr!` on this thread.
pub fn speak(language: Language) {
    SPOKEN.set(language);
}

pub fn spoken() -> Language {
    SPOKEN.get()
}

/// Gives what `say` says in another language.
pub fn in_language<T>(language: Language, say: impl FnOnce() -> T) -> T {
    let spoken = SPOKEN.replace(language);
    let text = say();
    SPOKEN.set(spoken);
    text
}

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(
        language
            .code()
            .parse::<unic_langid::LanguageIdentifier>()
            .into_iter()
            .collect(),
    );
    // The marks that isolate right-to-left text would reach the terminal and the fonts.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(source(language).into()).unwrap_or_else(|(partial, _)| partial),
    );
    bundle
}

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLES: [LazyCell<FluentBundle<FluentResource>>; 3] = [
        LazyCell::new(|| bundle(Language::English)),
        LazyCell::new(|| bundle(Language::Polish)),
        LazyCell::new(|| bundle(Language::Dutch)),
    ];
}

/// The text for a key in the current language, or `None` if there is no such key.
pub fn lookup(key: &str, args: Option<&FluentArgs>) -> Option<String> {
    BUNDLES.with(|bundles| {
        let bundle = &bundles[SPOKEN.get() as usize];
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(key)?.value()?, args, &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    })
}

pub fn translate(key: &str, args: Option<&FluentArgs>) -> String {
    let text = lookup(key, args);
    debug_assert!(text.is_some(), "no text for {key}");
    text.unwrap_or_else(|| key.to_owned())
}

/// Joins phrases for a screen reader, with a full stop after each that does not end a sentence itself.
pub fn sentences(phrases: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut joined = String::new();
    for phrase in phrases {
        let phrase = phrase.as_ref().trim();
        if !joined.is_empty() && !phrase.is_empty() {
            joined += if joined.ends_with(['.', '!', '?', '…']) {
                " "
            } else {
                ". "
            };
        }
        joined += phrase;
    }
    joined
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// A text in the current language: `tr!("tile-count", count = 20)`.
macro_rules! tr {
    ($key:expr) => {
        $crate::words::translate($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::words::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $crate::words::translate($key, Some(&args))
    }};
}
pub(crate) use tr;

/// A file's size as text, in whole kilobytes or megabytes, rounded up.
pub fn file_size(bytes: u64) -> String {
    if bytes < 2_000_000 {
        format!("{} kB", bytes.div_ceil(1000))
    } else {
        format!("{} MB", bytes.div_ceil(1_000_000))
    }
}

pub fn date(day: jiff::civil::Date) -> String {
    tr!(
        "date",
        day = day.day(),
        month = day.month(),
        year = day.year().to_string()
    )
}

/// A date with its month cut short, for where there is little room.
pub fn short_date(day: jiff::civil::Date) -> String {
    let months = tr!("short-months");
    let month = months.split_whitespace().nth(day.month() as usize - 1);
    format!("{} {} {}", day.day(), month.unwrap_or_default(), day.year())
}

#[cfg(test)]
mod flaw_tests;
#[cfg(test)]
mod refusal_tests;
#[cfg(test)]
mod tests;
