//! The pieces' sprites. They are baked ahead, so that a frame draws only one textured quad for each piece in view.
//!
//! An overview set holds every piece, small. A detail set holds those near the view at the scale
//! of the view, and is baked again in the background when the view moves on. Both are baked in
//! stacking order, so a frame switches textures only a few times.

use std::sync::Arc;

use egui::{Color32, ColorImage, Context, Pos2, Rect, TextureHandle, TextureId, TextureOptions, vec2};
use piecefall_jobs::{Crashed, Job, Jobs};
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{Cut, PieceId, QuarterTurns};
use rayon::prelude::*;

use super::TableOrTray;
use super::bake::{PieceBaker, sprite_size};

/// Every graphics driver takes a texture of this size.
const SHEET_SIDE: usize = 2048;
const OVERVIEW_PIXELS: f32 = 2.5e6;
/// A detail set may hold this many times the window's pixels. Only a heap of pieces needs more.
const DETAIL_WINDOWS: f32 = 12.0;
/// Baking waits for a zoom to pause.
const SETTLE_SECS: f64 = 0.08;

/// Names a sprite to bake: a piece, and the turn that it is lit for.
pub type SpriteKey = (PieceId, QuarterTurns);

/// Where one piece's sprite is in a texture, and how large it is on the table.
#[derive(Clone, Copy, Debug)]
pub struct PieceSprite {
    pub texture: TextureId,
    pub uv: Rect,
    /// The sprite's bounds in table units, from the piece's centre. They hug the outline, because blank pixels cost as
    /// much to draw as any other.
    pub rect: Rect,
    lit_for: QuarterTurns,
}

/// Sheets of sprites that a background job has baked, before they are uploaded as textures.
struct BakedSprites {
    wishes: Vec<SpriteKey>,
    asked_scale: f32,
    scale: f32,
    sheets: Vec<ColorImage>,
    /// For each sprite in `wishes`, the pixels of its slot that it covers.
    covered: Vec<Rect>,
}

fn scale_within(cut: &Cut, count: usize, pixels: f32) -> f32 {
    let extent = cut.half_extent() * 2.0;
    (pixels / (count as f32 * extent.x * extent.y))
        .sqrt()
        .min((SHEET_SIDE - 4) as f32 / extent.x.max(extent.y))
}

fn bake(picture: &Picture, cut: &Cut, wishes: Vec<SpriteKey>, asked_scale: f32, max_pixels: f32) -> BakedSprites {
    let scale = asked_scale.min(scale_within(cut, wishes.len(), max_pixels));
    let [width, height] = sprite_size(cut, scale);
    let per_row = (SHEET_SIDE / width).min(wishes.len()).max(1);
    let stride = per_row * width;
    let blank = |wishes: &[SpriteKey]| {
        ColorImage::filled([stride, wishes.len().div_ceil(per_row) * height], Color32::TRANSPARENT)
    };
    let mut sheets: Vec<_> = wishes.chunks(per_row * (SHEET_SIDE / height)).map(blank).collect();
    let rows = sheets
        .iter_mut()
        .flat_map(|sheet| sheet.pixels.chunks_mut(stride * height))
        .zip(wishes.chunks(per_row));
    let bake_row = |(pixels, wishes): (&mut [Color32], &[SpriteKey])| {
        let mut baker = PieceBaker::new(picture, cut, scale);
        let bake =
            |(nth, &(piece, turn)): (usize, &SpriteKey)| baker.bake(piece, turn, &mut pixels[nth * width..], stride);
        wishes.iter().enumerate().map(bake).collect::<Vec<_>>()
    };
    let covered = rows
        .collect::<Vec<_>>()
        .into_par_iter()
        .flat_map_iter(bake_row)
        .collect();
    BakedSprites {
        wishes,
        asked_scale,
        scale,
        sheets,
        covered,
    }
}

/// Sprites of one scale that have been uploaded and are ready to draw.
struct SpriteSet {
    asked_scale: f32,
    /// Each piece's sprite, by the piece's index.
    sprites: Vec<Option<PieceSprite>>,
    _sheets: Vec<TextureHandle>,
}

impl SpriteSet {
    fn upload(ctx: &Context, cut: &Cut, baked: BakedSprites) -> Self {
        let [width, height] = sprite_size(cut, baked.scale);
        let size = vec2(width as f32, height as f32);
        let sheets: Vec<_> = baked
            .sheets
            .into_iter()
            .map(|sheet| ctx.load_texture("pieces", sheet, TextureOptions::LINEAR))
            .collect();
        let slots = sheets.iter().flat_map(|sheet| {
            let [across, down] = sheet.size();
            (0..down / height)
                .flat_map(move |row| (0..across / width).map(move |col| (sheet, size * vec2(col as f32, row as f32))))
        });
        let mut sprites = vec![None; cut.count()];
        for (((piece, lit_for), covered), (sheet, corner)) in baked.wishes.into_iter().zip(baked.covered).zip(slots) {
            let share = |pos: Pos2| ((pos.to_vec2() + corner) / sheet.size_vec2()).to_pos2();
            let uv = Rect::from_min_max(share(covered.min), share(covered.max));
            let rect = covered.translate(-size / 2.0) / baked.scale;
            sprites[piece.index()] = Some(PieceSprite {
                texture: sheet.id(),
                uv,
                rect,
                lit_for,
            });
        }
        Self {
            asked_scale: baked.asked_scale,
            sprites,
            _sheets: sheets,
        }
    }

    /// How many times too large or too small this set is for `scale`.
    fn misfit(&self, scale: f32) -> f32 {
        (self.asked_scale / scale).max(scale / self.asked_scale)
    }

    fn suits(&self, (piece, turn): SpriteKey, scale: f32) -> bool {
        (0.98..1.7).contains(&(self.asked_scale / scale))
            && self.sprites[piece.index()].is_some_and(|sprite| sprite.lit_for == turn)
    }
}

/// One set of sprites, with the job that is baking its replacement.
#[derive(Default)]
struct SpriteLayer {
    set: Option<SpriteSet>,
    baking: Option<Job<BakedSprites>>,
    /// A bake has crashed. No other is started, as it would only crash again.
    has_crashed: bool,
    /// The scale last wished for, and since when.
    wished: (f32, f64),
}

/// All the sprites of one puzzle: the overview set, and a detail set each for the table and the open tray.
pub struct Sprites {
    picture: Picture,
    cut: Arc<Cut>,
    jobs: Jobs,
    overview: SpriteLayer,
    /// The first is for the table, and the second for the open tray.
    details: [SpriteLayer; 2],
}

impl Sprites {
    pub fn new(picture: Picture, cut: Arc<Cut>, all: Vec<SpriteKey>, jobs: Jobs) -> Self {
        let mut sprites = Self {
            picture,
            cut,
            jobs,
            overview: SpriteLayer::default(),
            details: Default::default(),
        };
        let scale = scale_within(&sprites.cut, all.len(), OVERVIEW_PIXELS).min(128.0);
        sprites.overview.baking = Some(sprites.start(all, scale, OVERVIEW_PIXELS));
        sprites
    }

    fn start(&self, wishes: Vec<SpriteKey>, scale: f32, max_pixels: f32) -> Job<BakedSprites> {
        let picture = self.picture.clone();
        let cut = self.cut.clone();
        self.jobs
            .spawn(move |_| bake(&picture, &cut, wishes, scale, max_pixels))
    }

    pub fn forget_tray(&mut self) {
        self.details[1] = SpriteLayer::default();
    }

    pub fn has_overview(&self) -> bool {
        self.overview.set.is_some()
    }

    /// Takes in what has been baked since the last frame.
    pub fn collect(&mut self, ctx: &Context) {
        for layer in self.details.iter_mut().chain([&mut self.overview]) {
            match Job::finished(&mut layer.baking) {
                Some(Ok(baked)) => layer.set = Some(SpriteSet::upload(ctx, &self.cut, baked)),
                Some(Err(Crashed)) => layer.has_crashed = true,
                None => {}
            }
        }
    }

    /// Returns a function that gives the best sprite at hand for a piece. `scale` is in pixels per table unit.
    pub fn at_scale(&self, scale: f32) -> impl Fn(PieceId) -> Option<PieceSprite> {
        let mut sets: Vec<&SpriteSet> = self
            .details
            .iter()
            .chain([&self.overview])
            .flat_map(|layer| &layer.set)
            .collect();
        sets.sort_by(|one, other| one.misfit(scale).total_cmp(&other.misfit(scale)));
        move |piece| sets.iter().find_map(|set| set.sprites[piece.index()])
    }

    /// If any piece in `shown` lacks a sharp sprite, bakes all of `nearby`, which must include them.
    pub fn sharpen(
        &mut self,
        ctx: &Context,
        location: TableOrTray,
        scale: f32,
        shown: &(impl Iterator<Item = SpriteKey> + Clone),
        nearby: impl Iterator<Item = SpriteKey>,
    ) {
        // Steps of a quarter octave, so that a small zoom needs no new set.
        let step = ((scale.log2() * 4.0).ceil() / 4.0).exp2();
        let now = ctx.time();
        let layer = &mut self.details[usize::from(location != TableOrTray::Table)];
        if layer.wished.0.to_bits() != step.to_bits() {
            layer.wished = (step, now);
        }
        let suits_all = |set: &SpriteSet| shown.clone().all(|wish| set.suits(wish, scale));
        let Some(overview) = &self.overview.set else { return };
        if layer.baking.is_some() || layer.has_crashed || layer.set.as_ref().is_some_and(suits_all) {
            return;
        }
        if suits_all(overview) {
            layer.set = None;
        } else if now - layer.wished.1 < SETTLE_SECS {
            ctx.request_repaint_after_secs(SETTLE_SECS as f32);
        } else {
            let max_pixels = DETAIL_WINDOWS * ctx.content_rect().area() * ctx.pixels_per_point().powi(2);
            self.details[usize::from(location != TableOrTray::Table)].baking =
                Some(self.start(nearby.collect(), step, max_pixels.min(48e6)));
        }
    }
}
