//! Hands the browser player its texts, icons and table, and makes a gift in either of its forms.

use std::collections::BTreeMap;

use image::RgbImage;
use piecefall_gift::{GiftCard, GiftError, PAGE_EXTENSIONS};
use piecefall_model::language::Language;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::{Jigsaw, PuzzleDesign, Style, Tiles};
use piecefall_web::{PlayerAssets, TableCloth};

use crate::ui::jigsaw::count_text;
use crate::ui::jigsaw::table::cloth::Cloth;
use crate::words::{self, FluentArgs};

/// The keys of the texts that the player and its pages use.
const KEYS: &[&str] = &[
    "a-guest",
    "about-mystery",
    "border-closed",
    "edges-only",
    "greeting",
    "guests",
    "hint",
    "hint-pieces",
    "hint-swap",
    "mute",
    "picture-gift",
    "pieces-joined",
    "pieces-joined-by",
    "place",
    "play-again",
    "preview",
    "progress",
    "resume",
    "save-image",
    "selected",
    "solved",
    "solved-together",
    "spoken-edge-piece",
    "spoken-group",
    "spoken-inner-piece",
    "spoken-place",
    "the-host",
    "tidy",
    "tile-away",
    "tile-home",
    "time",
    "to-the-puzzle",
    "undo",
    "undone",
    "web-cannot-keep",
    "web-cut-off",
    "web-damaged",
    "web-enlarge",
    "web-fit",
    "web-full",
    "web-how-to-play",
    "web-how-to-turn",
    "web-join-title",
    "web-join-words",
    "web-joining",
    "web-needs-scripts",
    "web-no-entry",
    "web-not-encrypted",
    "web-play-here",
    "web-reconnecting",
    "web-moves-lost",
    "web-dealt-again",
    "web-removed",
    "web-replaced",
    "web-solved-in",
    "web-stopped",
    "web-table",
    "web-taken",
    "web-too-large",
    "web-trays",
    "web-uncover",
    "web-waiting",
    "web-your-name",
];
/// The variables in those texts. The player fills them in, so no text may choose its plural by one.
const VARIABLES: &[&str] = &[
    "across", "column", "count", "down", "from", "percent", "place", "row", "tile", "time", "to",
];

const ICONS: &[(&str, &str)] = &[
    ("edges", include_str!("../assets/icons/edges.svg")),
    ("eye", include_str!("../assets/icons/eye.svg")),
    ("fit", include_str!("../assets/icons/fit.svg")),
    ("hint", include_str!("../assets/icons/hint.svg")),
    ("jigsaw", include_str!("../assets/icons/jigsaw.svg")),
    ("letter", include_str!("../assets/icons/letter.svg")),
    ("logo", include_str!("../assets/art/logo.svg")),
    ("muted", include_str!("../assets/icons/muted.svg")),
    ("save", include_str!("../assets/icons/save.svg")),
    ("sound", include_str!("../assets/icons/sound.svg")),
    ("tidy", include_str!("../assets/icons/tidy.svg")),
    ("tray", include_str!("../assets/icons/tray.svg")),
    ("undo", include_str!("../assets/icons/undo.svg")),
    ("parcel", include_str!("../assets/art/parcel.svg")),
];

fn texts(design: Option<PuzzleDesign>) -> BTreeMap<&'static str, String> {
    let mut blanks = FluentArgs::new();
    for &name in VARIABLES {
        blanks.set(name, format!("{{{name}}}"));
    }
    let texts = KEYS.iter().map(|&key| (key, words::translate(key, Some(&blanks))));
    texts.chain(design.map(|design| ("size", count_text(design)))).collect()
}

/// The player's assets. A gift's page names the `design` of its puzzle. `language` is the one that its page is in where no script runs.
pub fn player_assets(design: Option<PuzzleDesign>, cloth: Cloth, language: Language) -> PlayerAssets {
    PlayerAssets {
        language,
        texts: Language::ALL
            .map(|language| (language.code(), words::in_language(language, || texts(design))))
            .into(),
        icons: ICONS.iter().copied().collect(),
        cloth: TableCloth {
            colour: cloth.tint(),
            grain: cloth.material.grain_file(),
        },
    }
}

/// All that a gift is made from.
pub struct GiftParts {
    pub card: GiftCard,
    pub picture: Picture,
    /// What the photo took, if it was a JPEG.
    pub bytes_per_pixel: Option<f64>,
    /// The giver's language.
    pub language: Language,
}

impl GiftParts {
    /// The bytes of the gift: a web page if `extension` is that of one, and else a gift file.
    pub fn wrap(&self, extension: &str) -> Result<Vec<u8>, GiftError> {
        let pixels = self.picture.full();
        if is_too_plain(&self.card, pixels) {
            return Err(GiftError::TooPlain);
        }
        if !is_page(extension) {
            return piecefall_gift::wrap(&self.card, pixels, self.bytes_per_pixel);
        }
        let cloth = Cloth::best_for_picture(&self.picture);
        let assets = |design| player_assets(Some(design), cloth, self.language);
        piecefall_web::gift_page(&self.card, pixels, self.bytes_per_pixel, assets).map(String::into_bytes)
    }
}

pub fn is_page(extension: &str) -> bool {
    PAGE_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

fn is_too_plain(card: &GiftCard, pixels: &RgbImage) -> bool {
    let cutter = || Tiles::cutter(card.design, pixels, pixels.dimensions().into());
    card.design.style == Style::Tiles && Tiles::deal(&cutter(), card.seed, 1.0).is_err()
}

#[cfg(test)]
mod tests {
    use regex::Regex;

    use super::*;

    #[test]
    fn the_player_is_given_the_texts_that_it_uses_and_no_others() {
        let web = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/web");
        let files = ["player", "templates"]
            .into_iter()
            .flat_map(|folder| web.join(folder).read_dir().unwrap());
        let code: String = files
            .map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        let key = Regex::new(r#"(?:say\(|data-say=|data-name=)"([\w-]+)""#).unwrap();
        let used: std::collections::BTreeSet<&str> = key
            .captures_iter(&code)
            .map(|found| found.extract::<1>().1[0])
            .collect();
        let given = texts(Some(PuzzleDesign::new(Style::Pieces, [90, 60], 3)));
        assert_eq!(used, given.keys().copied().collect());
        assert_eq!(given["place"], "Row {row}, column {column}");
    }
}
