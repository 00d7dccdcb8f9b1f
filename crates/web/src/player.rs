//! The player as a page holds it: one script, one style sheet, and the texts and art that the program hands over.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use base64::prelude::{BASE64_STANDARD, Engine};
use piecefall_model::language::Language;
use serde::Serialize;
use sha2::{Digest, Sha256};

/// The modules that every page has. Each comes after those that it imports.
const COMMON_MODULES: &[&str] = &[
    include_str!("../player/geometry.js"),
    include_str!("../player/table.js"),
    include_str!("../player/hint.js"),
    include_str!("../player/page.js"),
    include_str!("../player/storage.js"),
    include_str!("../player/sound.js"),
    include_str!("../player/clock.js"),
    include_str!("../player/stage.js"),
    include_str!("../player/picture.js"),
    include_str!("../player/sprites.js"),
    include_str!("../player/table-painter.js"),
    include_str!("../player/table-board.js"),
    include_str!("../player/input.js"),
    include_str!("../player/controls.js"),
];
pub(crate) const GIFT_MODULES: &[&str] = &[
    include_str!("../player/tidy.js"),
    include_str!("../player/tiles.js"),
    include_str!("../player/tiles-board.js"),
    include_str!("../player/solo.js"),
    include_str!("../player/gift.js"),
];
pub(crate) const GUEST_MODULES: &[&str] = &[
    include_str!("../player/connection.js"),
    include_str!("../player/host-table.js"),
    include_str!("../player/shared-board.js"),
    include_str!("../player/guest.js"),
];
const STYLES: &str = include_str!("../player/player.css");

/// The surface of the table: a grey JPEG of its grain, which is multiplied by a colour.
#[derive(Clone, Copy, Debug)]
pub struct TableCloth {
    pub colour: [u8; 3],
    pub grain: &'static [u8],
}

/// What the player needs of the program's assets.
#[derive(Clone, Debug)]
pub struct PlayerAssets {
    /// The language that the page is in where no script runs.
    pub language: Language,
    /// The texts by their language's code and their key. A text has `{name}` where the player fills something in.
    pub texts: BTreeMap<&'static str, BTreeMap<&'static str, String>>,
    /// The SVG of each icon, by its name.
    pub icons: BTreeMap<&'static str, &'static str>,
    pub cloth: TableCloth,
}

/// The player, ready for a page's template.
pub(crate) struct Player<'a> {
    assets: &'a PlayerAssets,
    pub script: String,
    /// The Content Security Policy. It lets only that script run, and forbids every request but those to a
    /// shared table's own host.
    pub policy: String,
}

impl<'a> Player<'a> {
    /// `modules` are the page's own. `host` is the address and port of a shared table.
    pub fn new(modules: &[&str], assets: &'a PlayerAssets, host: Option<SocketAddr>) -> Self {
        let script = joined(&[COMMON_MODULES, modules].concat());
        let requests = match host {
            // In an older Safari, 'self' does not cover a socket. A policy cannot name an IPv6 address.
            Some(SocketAddr::V4(host)) => format!("img-src data: 'self'; connect-src 'self' ws://{host}"),
            Some(SocketAddr::V6(_)) => "img-src data: 'self'; connect-src 'self'".into(),
            None => "img-src data:".into(),
        };
        let hash = BASE64_STANDARD.encode(Sha256::digest(&script));
        let policy = format!(
            "default-src 'none'; script-src 'sha256-{hash}'; style-src 'unsafe-inline'; {requests}; \
             base-uri 'none'; form-action 'none'"
        );
        Self { assets, script, policy }
    }

    pub fn language(&self) -> &str {
        self.assets.language.code()
    }

    pub fn say(&self, key: &str) -> &str {
        &self.assets.texts[self.language()][key]
    }

    pub fn texts(&self) -> String {
        json_in_page(&self.assets.texts)
    }

    pub fn icon(&self, name: &str) -> String {
        self.assets.icons[name].replacen("<svg", "<svg aria-hidden=\"true\"", 1)
    }

    pub fn styles(&self) -> String {
        let TableCloth {
            colour: [red, green, blue],
            grain,
        } = self.assets.cloth;
        let grain = BASE64_STANDARD.encode(grain);
        format!(
            "{STYLES}#table {{ background-color: rgb({red}, {green}, {blue}); \
             background-image: url(data:image/jpeg;base64,{grain}); }}"
        )
    }
}

/// Makes one script of modules, since modules within one file cannot import each other. Their imports, comments and
/// indents are left out. So an import takes one line, a string takes no more, and no two modules declare one name.
fn joined(modules: &[&str]) -> String {
    let mut script = String::new();
    let mut is_in_comment = false;
    for line in modules.iter().flat_map(|module| module.lines()).map(str::trim) {
        is_in_comment |= line.starts_with("/*");
        if is_in_comment {
            is_in_comment = !line.ends_with("*/");
        } else if !line.is_empty() && !line.starts_with("//") && !line.starts_with("import ") {
            script += line.strip_prefix("export ").unwrap_or(line);
            script.push('\n');
        }
    }
    script
}

/// JSON for a `script` element, which nothing in it can close.
pub(crate) fn json_in_page(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("it has only text, numbers, lists and maps");
    json.replace('<', "\\u003c")
}
