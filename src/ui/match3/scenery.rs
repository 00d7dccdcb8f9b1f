//! The background pictures and board colours of Classic and of Quest's chapters.

use egui::epaint::RectShape;
use egui::{Color32, Context, Id, Painter, Rect, Stroke, StrokeKind, TextureHandle};
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Level, Mode};

use crate::ui::toolkit::{art, picture_texture, theme};

/// The picture behind a board, and the colours of the board's cells and rim.
#[derive(Debug)]
pub struct Scenery {
    name: &'static str,
    jpeg: &'static [u8],
    pub cells: [Color32; 2],
    pub rim: Color32,
    /// The colour of the plates behind words.
    pub plate: Color32,
}

macro_rules! scenery {
    ($file:literal, [$dark:literal, $light:literal], $rim:literal, $plate:literal) => {
        Scenery {
            name: $file,
            jpeg: include_bytes!(concat!("../../../assets/scenes/", $file, ".jpg")),
            cells: [colour($dark), colour($light)],
            rim: colour($rim),
            plate: colour($plate),
        }
    };
}

const fn colour(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

static OF_CHAPTERS: [Scenery; 6] = [
    scenery!("orchard", [0x1f_382a, 0x26_4332], 0x9a_b455, 0x12_2419),
    scenery!("mine", [0x30_2820, 0x3b_3127], 0xb9_8645, 0x1e_1610),
    scenery!("winter", [0x1b_354c, 0x22_405a], 0x9c_d2e8, 0x0e_2032),
    scenery!("workshop", [0x16_373b, 0x1c_4347], 0xc9_a64f, 0x0b_2225),
    scenery!("festival", [0x33_1c21, 0x40_2429], 0xe8_a048, 0x22_0f12),
    scenery!("observatory", [0x1c_2448, 0x24_2d56], 0x7f_9ae0, 0x10_1530),
];

static CLASSIC: Scenery = scenery!("classic", [0x28_3d50, 0x30_485e], 0xa8_9a74, 0x11_1b25);

impl Scenery {
    /// The chapter whose scenery a player's level has, unless it asks for another.
    pub const OF_OWN_LEVELS: Chapter = Chapter::Workshop;

    pub fn of_chapter(chapter: Chapter) -> &'static Self {
        &OF_CHAPTERS[chapter as usize]
    }

    /// The scenery that a level asks for, or else that of the mode that it is played in.
    pub fn of(mode: &Mode, level: &Level) -> &'static Self {
        level
            .scene
            .or_else(|| Self::chapter_of(mode))
            .map_or(&CLASSIC, Self::of_chapter)
    }

    /// The chapter whose scenery a mode uses, even if the mode is not one of that chapter's levels.
    pub fn chapter_of(mode: &Mode) -> Option<Chapter> {
        match mode {
            Mode::Duel(Opponent::Guardian(chapter)) => Some(*chapter),
            Mode::Endless | Mode::ThirtyMoves | Mode::TwoMinutes | Mode::Duel(_) => None,
            Mode::QuestEndless | Mode::EarlierEndless => Some(Chapter::Orchard),
            Mode::QuestTwoMinutes | Mode::EarlierTwoMinutes => Some(Chapter::Festival),
            Mode::Level(name) => Chapter::of(name),
            Mode::Daily(day) => Some(Chapter::ALL[usize::from(day.day_of_year().unsigned_abs()) % Chapter::ALL.len()]),
            Mode::Custom(_) => Some(Self::OF_OWN_LEVELS),
        }
    }

    /// Paints the plate behind a figure.
    pub fn paint_plate(&self, painter: &Painter, rect: Rect, is_urgent: bool) {
        let rim = Stroke::new(2.5, if is_urgent { theme::URGENT } else { self.rim });
        painter.rect(rect, 14.0, self.plate.gamma_multiply(0.92), rim, StrokeKind::Inside);
    }

    /// Fills `rect` with the middle of the background picture.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        self.paint_rounded(painter, rect, 0.0);
    }

    pub fn paint_rounded(&self, painter: &Painter, rect: Rect, rounding: f32) {
        let Some(texture) = self.texture(painter.ctx()) else {
            return;
        };
        let stretch = rect.size() / texture.size_vec2();
        let uv = Rect::from_center_size(art::WHOLE_TEXTURE.center(), stretch / stretch.max_elem());
        painter.add(RectShape::filled(rect, rounding, Color32::WHITE).with_texture(texture.id(), uv));
    }

    fn texture(&self, ctx: &Context) -> Option<TextureHandle> {
        let id = Id::unique(("scenery", self.name));
        ctx.data(|data| data.get_temp(id)).or_else(|| {
            let texture = picture_texture::upload(ctx, &image::load_from_memory(self.jpeg).ok()?.into_rgb8());
            ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
            Some(texture)
        })
    }
}
