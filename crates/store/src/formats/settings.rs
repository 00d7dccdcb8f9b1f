//! The settings as they are stored. Each is a row of its own, so one bad value costs no other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use piecefall_model::language::Language;
use piecefall_model::own_level::LevelKey;
use piecefall_model::settings::{MIN_WINDOW, Settings, Tab};
use piecefall_model::slots;
use piecefall_rules::jigsaw::Style;
use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::duel::Entrant;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::duel::StoredEntrant;
use super::json;

const MAX_WINDOW_SIDE: f32 = 8192.0;

/// One setting's key in the `settings` table, with the functions that turn its value into text and back.
struct SettingRow {
    key: &'static str,
    write: fn(&Settings) -> String,
    /// Leaves the setting as it is if the text makes no sense.
    read: fn(&mut Settings, &str),
}

/// Makes a `SettingRow` from a key, its field in `Settings`, and a function that brings a stored value within bounds.
macro_rules! row {
    ($key:literal, $kind:ident . $field:ident) => {
        row!($key, $kind.$field, std::convert::identity)
    };
    ($key:literal, $kind:ident . $field:ident, $bound:expr) => {
        SettingRow {
            key: $key,
            write: |settings| json(&settings.$kind.$field.to_stored()),
            read: |settings, text| {
                if let Some(value) = serde_json::from_str(text).ok().and_then(StoredAsJson::from_stored) {
                    settings.$kind.$field = $bound(value);
                }
            },
        }
    };
}

const ROWS: &[SettingRow] = &[
    row!("language", preferences.language),
    row!("volume", preferences.volume, |volume: f32| volume.clamp(0.0, 1.0)),
    row!("muted", preferences.muted),
    row!("reduced_motion", preferences.reduced_motion),
    row!("animation_speed", preferences.animation_speed, |speed: f32| speed
        .clamp(0.5, 3.0)),
    row!("interface_size", preferences.interface_size, |size: f32| size
        .clamp(0.75, 2.0)),
    row!("full_screen", window.full_screen),
    row!("maximised", window.maximised),
    row!("window_size", window.size, bound_window),
    row!("panel_folded", window.panel_folded),
    row!("show_fps", preferences.show_fps),
    row!("show_clock", preferences.show_clock),
    row!("on_match3_tab", last_visit.tab),
    row!("pieces_style", next_puzzle.style),
    row!("tiles_maxn", next_puzzle.tiles_maxn, bound_tiles),
    row!("pieces_maxn", next_puzzle.pieces_maxn, bound_pieces),
    row!("preset", next_puzzle.preset),
    row!("cut", next_puzzle.cut),
    row!("rotation", next_puzzle.rotation),
    row!("frame", next_puzzle.frame),
    row!("fuse", next_puzzle.fuse),
    row!("mystery", next_puzzle.mystery),
    row!("daily_pieces_style", daily_puzzle.style),
    row!("daily_tiles_maxn", daily_puzzle.tiles_maxn, bound_tiles),
    row!("daily_pieces_maxn", daily_puzzle.pieces_maxn, bound_pieces),
    row!("daily_preset", daily_puzzle.preset),
    row!("daily_cut", daily_puzzle.cut),
    row!("daily_rotation", daily_puzzle.rotation),
    row!("daily_frame", daily_puzzle.frame),
    row!("daily_fuse", daily_puzzle.fuse),
    row!("daily_mystery", daily_puzzle.mystery),
    row!("keep_cut_lines", preferences.keep_cut_lines),
    row!("albums", preferences.albums),
    row!("ghost", preferences.ghost),
    row!("table_colour", preferences.table_colour),
    row!("tray_height", window.tray_height, |height: f32| height
        .clamp(0.0, MAX_WINDOW_SIDE)),
    row!("reference_is_out", window.reference_is_out),
    row!("reference_place", window.reference_place, bound_place),
    row!("gallery_folder", last_visit.gallery_folder),
    row!("match3_slot", last_visit.match3_mode),
    row!("draft", last_visit.draft),
    row!("idle_hints", preferences.idle_hints),
    row!("keep_swaps", preferences.keep_swaps),
    row!("duel_sides", next_duel.entrants),
    row!("seen", last_visit.seen),
];

fn bound_tiles(maxn: u32) -> u32 {
    maxn.clamp(2, Style::Tiles.max_maxn())
}

fn bound_pieces(maxn: u32) -> u32 {
    maxn.clamp(2, Style::Pieces.max_maxn())
}

fn bound_place(place: Option<[f32; 4]>) -> Option<[f32; 4]> {
    Some(place?.map(|length| length.clamp(0.0, MAX_WINDOW_SIDE)))
}

fn bound_window(size: [f32; 2]) -> [f32; 2] {
    [0, 1].map(|axis| size[axis].clamp(MIN_WINDOW[axis], MAX_WINDOW_SIDE))
}

pub(crate) fn read(rows: &BTreeMap<String, String>) -> Settings {
    let mut settings = Settings::default();
    for row in ROWS {
        if let Some(text) = rows.get(row.key) {
            (row.read)(&mut settings, text);
        }
    }
    settings
}

/// The key and the new text of each row that differs.
pub(crate) fn changed_rows(before: &Settings, after: &Settings) -> Vec<(&'static str, String)> {
    let changed = ROWS.iter().filter(|row| (row.write)(before) != (row.write)(after));
    changed.map(|row| (row.key, (row.write)(after))).collect()
}

/// What was added to and removed from a setting that is a list of texts, such as the albums. It is applied to the
/// stored list, which another window may have changed meanwhile.
pub(crate) struct ListChange {
    pub key: &'static str,
    added: Vec<String>,
    removed: Vec<String>,
}

impl ListChange {
    /// The change to the row with this key, whose new text is `after`. `None` unless the row is a list of texts.
    pub fn of(key: &'static str, before: &Settings, after: &str) -> Option<Self> {
        let row = ROWS.iter().find(|row| row.key == key)?;
        let before: Vec<String> = serde_json::from_str(&(row.write)(before)).ok()?;
        let after: Vec<String> = serde_json::from_str(after).ok()?;
        let added = after.iter().filter(|item| !before.contains(item)).cloned().collect();
        let removed = before.into_iter().filter(|item| !after.contains(item)).collect();
        Some(Self { key, added, removed })
    }

    /// The row's text once this change is made to its `stored` text.
    pub fn applied_to(&self, stored: Option<&str>) -> String {
        let mut list: Vec<String> = stored
            .and_then(|text| serde_json::from_str(text).ok())
            .unwrap_or_default();
        list.retain(|item| !self.removed.contains(item) && !self.added.contains(item));
        list.extend(self.added.iter().cloned());
        json(&list)
    }
}

/// Makes the changes from `before` to `after` in `settings` too.
pub fn with_changes(mut settings: Settings, before: &Settings, after: &Settings) -> Settings {
    for row in ROWS.iter().filter(|row| (row.write)(before) != (row.write)(after)) {
        (row.read)(&mut settings, &(row.write)(after));
    }
    settings
}

/// The type of a setting, with the JSON value that it is stored as.
trait StoredAsJson: Sized {
    type Json: Serialize + DeserializeOwned;

    fn to_stored(&self) -> Self::Json;
    fn from_stored(stored: Self::Json) -> Option<Self>;
}

macro_rules! stored_as_they_are {
    ($($plain:ty),+) => {$(
        impl StoredAsJson for $plain {
            type Json = Self;

            fn to_stored(&self) -> Self {
                self.clone()
            }

            fn from_stored(stored: Self) -> Option<Self> {
                Some(stored)
            }
        }
    )+};
}

stored_as_they_are!(
    bool,
    u32,
    usize,
    Option<usize>,
    f32,
    [f32; 2],
    Option<[f32; 4]>,
    BTreeSet<String>
);

impl StoredAsJson for Option<LevelKey> {
    type Json = Option<String>;

    fn to_stored(&self) -> Option<String> {
        self.as_ref().map(|key| key.0.clone())
    }

    fn from_stored(key: Option<String>) -> Option<Self> {
        Some(key.map(LevelKey))
    }
}

impl StoredAsJson for Tab {
    type Json = bool;

    fn to_stored(&self) -> bool {
        *self == Self::Match3
    }

    fn from_stored(is_match3: bool) -> Option<Self> {
        Some(if is_match3 { Self::Match3 } else { Self::Jigsaw })
    }
}

impl StoredAsJson for Style {
    type Json = bool;

    fn to_stored(&self) -> bool {
        *self == Self::Pieces
    }

    fn from_stored(is_pieces: bool) -> Option<Self> {
        Some(if is_pieces { Self::Pieces } else { Self::Tiles })
    }
}

impl StoredAsJson for Pattern {
    type Json = String;

    fn to_stored(&self) -> String {
        self.name().into()
    }

    fn from_stored(name: String) -> Option<Self> {
        Self::named(&name)
    }
}

impl StoredAsJson for Mode {
    type Json = String;

    fn to_stored(&self) -> String {
        slots::slot(self)
    }

    fn from_stored(slot: String) -> Option<Self> {
        slots::mode(&slot)
    }
}

impl StoredAsJson for [Entrant; 2] {
    type Json = [StoredEntrant; 2];

    fn to_stored(&self) -> Self::Json {
        StoredEntrant::write(self)
    }

    fn from_stored(stored: Self::Json) -> Option<Self> {
        StoredEntrant::read(stored)
    }
}

impl StoredAsJson for Option<Language> {
    type Json = Option<String>;

    fn to_stored(&self) -> Option<String> {
        self.map(|language| language.code().to_owned())
    }

    fn from_stored(code: Option<String>) -> Option<Self> {
        Some(code.as_deref().and_then(Language::from_tag))
    }
}

/// A path that is not Unicode is not remembered.
impl StoredAsJson for Option<PathBuf> {
    type Json = Option<String>;

    fn to_stored(&self) -> Option<String> {
        Some(self.as_ref()?.to_str()?.to_owned())
    }

    fn from_stored(path: Option<String>) -> Option<Self> {
        Some(path.map(PathBuf::from))
    }
}

impl StoredAsJson for Vec<PathBuf> {
    type Json = Vec<String>;

    fn to_stored(&self) -> Vec<String> {
        self.iter().filter_map(|path| Some(path.to_str()?.to_owned())).collect()
    }

    fn from_stored(paths: Vec<String>) -> Option<Self> {
        Some(paths.into_iter().map(PathBuf::from).collect())
    }
}

#[cfg(test)]
mod tests {
    use piecefall_model::settings::{LastVisit, NextDuel, NextPuzzle, Preferences, WindowLayout};
    use piecefall_rules::match3::duel::DuelPower;

    use super::*;

    #[test]
    fn every_setting_is_stored_under_its_released_key() {
        let entrant = |name: &str, health, power| Entrant {
            name: name.into(),
            health,
            power,
        };
        let changed = Settings {
            next_duel: NextDuel {
                entrants: [entrant("Ola", 150, DuelPower::Mend), entrant("", 60, DuelPower::WindUp)],
            },
            preferences: Preferences {
                language: Some(Language::Dutch),
                volume: 0.25,
                muted: true,
                reduced_motion: true,
                animation_speed: 1.5,
                interface_size: 2.0,
                show_fps: true,
                show_clock: false,
                keep_cut_lines: true,
                albums: vec!["/a".into(), "/b".into()],
                ghost: true,
                table_colour: Some(3),
                idle_hints: false,
                keep_swaps: true,
            },
            window: WindowLayout {
                full_screen: true,
                maximised: true,
                size: [900.0, 600.0],
                panel_folded: true,
                tray_height: 300.0,
                reference_is_out: true,
                reference_place: Some([1.0, 2.0, 3.0, 4.0]),
            },
            last_visit: LastVisit {
                tab: Tab::Match3,
                gallery_folder: Some("/photos".into()),
                match3_mode: Mode::Level("pyramid".into()),
                draft: Some(LevelKey("drawn/1".into())),
                seen: ["card-line".into()].into(),
            },
            next_puzzle: NextPuzzle {
                style: Style::Pieces,
                tiles_maxn: 7,
                pieces_maxn: 70,
                preset: Some(500),
                cut: Pattern::Cairo,
                rotation: true,
                frame: false,
                fuse: true,
                mystery: true,
            },
            daily_puzzle: NextPuzzle {
                style: Style::Tiles,
                tiles_maxn: 6,
                pieces_maxn: 60,
                preset: None,
                cut: Pattern::Hex,
                rotation: true,
                frame: false,
                fuse: true,
                mystery: true,
            },
        };
        let released = r#"language="nl" volume=0.25 muted=true reduced_motion=true animation_speed=1.5
            interface_size=2.0 full_screen=true maximised=true window_size=[900.0,600.0] panel_folded=true
            show_fps=true show_clock=false on_match3_tab=true pieces_style=true tiles_maxn=7 pieces_maxn=70
            rotation=true ghost=true table_colour=3 gallery_folder="/photos" match3_slot="level/pyramid"
            idle_hints=false keep_swaps=true cut="cairo" preset=500 frame=false fuse=true
            reference_is_out=true reference_place=[1.0,2.0,3.0,4.0] tray_height=300.0
            mystery=true keep_cut_lines=true albums=["/a","/b"] seen=["card-line"] draft="drawn/1"
            daily_pieces_style=false daily_tiles_maxn=6 daily_pieces_maxn=60 daily_preset=null daily_cut="hex"
            daily_rotation=true daily_frame=false daily_fuse=true daily_mystery=true
            duel_sides=[{"name":"Ola","health":150,"power":"mend"},{"name":"","health":60,"power":"windup"}]"#;
        let rows = released.split_whitespace().filter_map(|row| row.split_once('='));
        let rows: BTreeMap<String, String> = rows.map(|(key, text)| (key.into(), text.into())).collect();
        assert_eq!(read(&rows), changed);
        let written = changed_rows(&Settings::default(), &changed)
            .into_iter()
            .map(|(key, text)| (key.into(), text));
        assert_eq!(written.collect::<BTreeMap<_, _>>(), rows);
    }
}
