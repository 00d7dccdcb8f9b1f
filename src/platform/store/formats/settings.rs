//! The player's choices. Each is a row of its own, so one bad value costs no other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::rules::jigsaw::Style;

pub const MIN_WINDOW: [f32; 2] = [800.0, 560.0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent switch")]
pub struct Settings {
    /// A language code. Without one, the system's language is used.
    pub language: Option<String>,
    pub volume: f32,
    pub muted: bool,
    pub reduced_motion: bool,
    pub animation_speed: f32,
    pub interface_size: f32,
    pub full_screen: bool,
    pub maximised: bool,
    pub window_size: [f32; 2],
    pub panel_folded: bool,
    pub show_fps: bool,
    pub show_clock: bool,
    pub on_match3_tab: bool,

    pub pieces_style: bool,
    pub tiles_maxn: u32,
    pub pieces_maxn: u32,
    pub rotation: bool,
    pub ghost: bool,
    pub table_colour: usize,
    pub gallery_folder: Option<String>,

    /// The slot of the way in which match-3 was last played.
    pub match3_slot: String,
    pub idle_hints: bool,
    pub keep_swaps: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            volume: 0.7,
            muted: false,
            reduced_motion: false,
            animation_speed: 1.0,
            interface_size: 1.0,
            full_screen: false,
            maximised: false,
            window_size: [1180.0, 740.0],
            panel_folded: false,
            show_fps: false,
            show_clock: true,
            on_match3_tab: false,
            pieces_style: false,
            tiles_maxn: 5,
            pieces_maxn: 8,
            rotation: false,
            ghost: false,
            table_colour: 0,
            gallery_folder: None,
            match3_slot: "classic/endless".into(),
            idle_hints: true,
            keep_swaps: false,
        }
    }
}

impl Settings {
    pub fn style(&self) -> Style {
        if self.pieces_style { Style::Pieces } else { Style::Tiles }
    }

    pub fn maxn(&self) -> u32 {
        if self.pieces_style { self.pieces_maxn } else { self.tiles_maxn }
    }

    /// Sets it for the current style.
    pub fn set_maxn(&mut self, maxn: u32) {
        let maxn = maxn.clamp(2, self.style().max_maxn());
        *(if self.pieces_style { &mut self.pieces_maxn } else { &mut self.tiles_maxn }) = maxn;
    }

    fn fields(&self) -> Map<String, Value> {
        serde_json::from_str(&super::json(self)).unwrap_or_default()
    }

    pub(in crate::platform::store) fn to_rows(&self) -> Vec<(String, String)> {
        self.fields().into_iter().map(|(key, value)| (key, value.to_string())).collect()
    }

    pub(in crate::platform::store) fn from_rows(rows: BTreeMap<String, String>) -> Self {
        let with_row = |settings: Self, (key, text): (String, String)| {
            let mut fields = settings.fields();
            fields.extend(serde_json::from_str(&text).map(|value| (key, value)));
            serde_json::from_value(fields.into()).unwrap_or(settings)
        };
        let read = rows.into_iter().fold(Self::default(), with_row);
        Self {
            volume: read.volume.clamp(0.0, 1.0),
            animation_speed: read.animation_speed.clamp(0.5, 3.0),
            interface_size: read.interface_size.clamp(0.75, 2.0),
            window_size: [0, 1].map(|axis| read.window_size[axis].clamp(MIN_WINDOW[axis], 8192.0)),
            tiles_maxn: read.tiles_maxn.clamp(2, Style::Tiles.max_maxn()),
            pieces_maxn: read.pieces_maxn.clamp(2, Style::Pieces.max_maxn()),
            ..read
        }
    }
}
