//! Paints one frame of each ceremony.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use egui::emath::easing;
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};
use piecefall_model::prize::Prize;
use piecefall_model::records::Records;
use piecefall_rules::dice::Dice;
use piecefall_rules::match3::Kind;
use piecefall_rules::match3::campaign::{Chapter, LEVELS_PER_CHAPTER};

use crate::ui::match3::chapter_map::{self, ChapterMap, MarkerState};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::prize::{self, PrizePainter};
use crate::ui::match3::{Scenery, wording};
use crate::ui::toolkit::{Scene, art, theme, widgets};
use crate::words::tr;

const FIREWORKS: usize = 9;
const SPARKS_PER_FIREWORK: u8 = 14;

/// Paints a ceremony as it stands at one moment.
pub(super) struct CeremonyPainter<'a> {
    pub painter: &'a Painter,
    /// The room for a background, which also lies behind the banner.
    pub whole: Rect,
    pub stage: Rect,
    /// How far the ceremony has got, from 0 to 1.
    pub progress: f32,
    pub records: &'a Records,
    pub scene: &'a Scene<'a>,
}

/// The largest rectangle of a prize's shape that fits in the middle of `room`.
fn fitted(room: Rect) -> Rect {
    let shape = vec2(prize::ASPECT, 1.0);
    Rect::from_center_size(room.center(), shape * (room.size() / shape).min_elem())
}

impl CeremonyPainter<'_> {
    /// How far the part of the ceremony that takes these shares of its time has got, from 0 to 1.
    fn part(&self, shares: RangeInclusive<f32>) -> f32 {
        egui::remap_clamp(self.progress, shares, 0.0..=1.0)
    }

    /// The length that all sizes are measured in.
    fn unit(&self) -> f32 {
        (self.stage.size() / vec2(110.0, 92.0)).min_elem()
    }

    fn brush(&self, centre: Pos2, units: f32) -> Brush<'_> {
        Brush::new(
            self.painter,
            Rect::from_center_size(centre, Vec2::splat((units * self.unit()).round())),
        )
    }

    /// Paints a plate with a title and a story, whose foot is at `foot`. Gives its place.
    fn plate(&self, foot: Pos2, chapter: Chapter, title: &str, story: &str, opacity: f32) -> Rect {
        let unit = self.unit();
        let width = (self.stage.width() - 4.0 * unit).min(104.0 * unit);
        let font = theme::regular((2.7 * unit).max(14.0).round());
        let mut job = LayoutJob::simple(story.to_owned(), font, theme::TEXT, width - 6.0 * unit);
        job.halign = Align::Center;
        let galley = self.painter.layout_job(job);
        let plate = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(width, galley.size().y + 12.5 * unit));
        let mut painter = self.painter.clone();
        painter.set_opacity(opacity);
        Scenery::of_chapter(chapter).paint_plate(&painter, plate, false);
        let inside = plate.shrink(2.0 * unit);
        let font = theme::bold((5.4 * unit).round());
        widgets::paint_line(&painter, inside, Align2::CENTER_TOP, title, font, theme::ACCENT_HOVERED);
        painter.galley(inside.center_top() + vec2(0.0, 8.0 * unit), galley, theme::TEXT);
        plate
    }

    fn rays(&self, centre: Pos2, grown: f32) {
        let rays = self.brush(centre, 26.0).swollen(5.0 * easing::cubic_out(grown));
        rays.turned(0.8 * self.progress)
            .tinted(theme::ACCENT.gamma_multiply(0.5))
            .art(art::RAYS);
    }

    /// Paints fireworks that go off in turn, as `progress` goes from 0 to 1.
    fn fireworks(&self, progress: f32) {
        const LIFE: f32 = 0.35;
        let mut dice = Dice::new(3);
        for nth in 0..FIREWORKS {
            let centre = self.stage.lerp_inside([dice.between(0.1, 0.9), dice.between(0.1, 0.6)]);
            let age = (progress - (1.0 - LIFE) * nth as f32 / FIREWORKS as f32) / LIFE;
            if age <= 0.0 || age >= 1.0 {
                continue;
            }
            let colour = theme::colour_of(Kind::ALL[nth % Kind::ALL.len()]).lerp_to_gamma(Color32::WHITE, 0.3);
            for spark in 0..SPARKS_PER_FIREWORK {
                let way = Vec2::angled(TAU * f32::from(spark) / f32::from(SPARKS_PER_FIREWORK));
                let flown = way * 17.0 * easing::cubic_out(age) + vec2(0.0, 7.0 * age * age);
                let brush = self.brush(centre + flown * self.unit(), 7.0);
                brush.swollen(1.0 - age * age).tinted(colour).art(art::SPARK);
            }
        }
    }

    /// The view opens out over the chapter's map, and the traveller comes down to its name.
    pub fn opening(&self, chapter: Chapter, story: &str) {
        let shape = vec2(prize::ASPECT, 1.0);
        let zoom = 1.25 - 0.25 * easing::cubic_out(self.progress);
        let rect = Rect::from_center_size(
            self.whole.center(),
            shape * (self.whole.size() / shape).max_elem() * zoom,
        );
        let light = (60.0 + 130.0 * self.part(0.0..=0.25)) as u8;
        let within = self.painter.with_clip_rect(self.whole);
        ChapterMap { chapter, rect }.paint(&within, Color32::from_gray(light), self.scene);
        let foot = self.stage.lerp_inside([0.5, 0.85]);
        let plate = self.plate(
            foot,
            chapter,
            &wording::chapter_title(chapter),
            story,
            self.part(0.1..=0.3),
        );
        let height = 1.0 - easing::cubic_out(self.part(0.0..=0.9));
        let over_plate = plate.center_top() + vec2(-40.0 * height * height, -17.0 - 60.0 * height) * self.unit();
        self.brush(over_plate, 32.0).turned(0.3 * height).art(art::TRAVELLER);
    }

    /// The prize grows to fill the stage, and loses its seams.
    pub fn whole_prize(&self, prize: Prize) {
        self.rays(self.stage.center(), self.part(0.2..=0.7));
        let grown = 0.5 + 0.5 * easing::cubic_out(self.part(0.0..=0.35));
        let rect = fitted(self.stage.shrink(6.0 * self.unit())).scale_from_center(grown);
        let painter = PrizePainter::new(self.painter, rect, prize, self.scene);
        painter.paint(prize.earned);
        let seamless = self.part(0.4..=0.7);
        if seamless < 1.0 {
            painter.paint_pieces(prize.earned);
            painter.paint_seamless(seamless);
        }
        self.fireworks(self.part(0.3..=1.0));
    }

    /// The traveller flies the chapter's road again, and its emblem rises from the road's end.
    pub fn ending(&self, chapter: Chapter, story: &str) {
        let unit = self.unit();
        let foot = self.stage.center_bottom() - vec2(0.0, 2.0 * unit);
        let plate = self.plate(
            foot,
            chapter,
            &wording::chapter_title(chapter),
            story,
            self.part(0.0..=0.08),
        );
        let rect = fitted(self.stage.with_max_y(plate.min.y).shrink(2.5 * unit));
        let map = ChapterMap { chapter, rect };
        let risen = self.part(0.58..=0.75);
        self.painter
            .rect_filled(rect.expand(3.0), 4.0, Scenery::of_chapter(chapter).rim);
        map.paint(
            self.painter,
            Color32::from_gray((235.0 - 90.0 * risen) as u8),
            self.scene,
        );
        let flown = self.part(0.03..=0.58) * LEVELS_PER_CHAPTER as f32;
        for (nth, &level) in chapter.levels().iter().enumerate() {
            let state = match self.records.wins(&level.into()) {
                Some(wins) if nth as f32 <= flown => MarkerState::Won { stars: wins.stars },
                _ => MarkerState::Ahead,
            };
            map.paint_marker(self.painter, nth, state);
        }
        let stop = |nth: usize| {
            if nth < LEVELS_PER_CHAPTER {
                map.marker(nth)
            } else {
                map.landmark()
            }
            .center()
        };
        map.paint_traveller(
            self.painter,
            stop(flown as usize).lerp(stop(flown as usize + 1), flown.fract()),
        );
        let centre = map.landmark().center().lerp(rect.center(), easing::cubic_out(risen));
        self.rays(centre, 0.5 * risen);
        let emblem = self.brush(centre, 36.0).swollen(0.25 + 0.75 * easing::cubic_out(risen));
        chapter_map::paint_emblem(emblem, chapter);
        self.fireworks(self.part(0.6..=1.0));
    }

    /// The six chapters' pictures come in around the crown.
    pub fn quest_ending(&self, story: &str) {
        let unit = self.unit();
        let foot = self.stage.center_bottom() - vec2(0.0, 2.0 * unit);
        let plate = self.plate(
            foot,
            Chapter::Observatory,
            &tr!("the-end"),
            story,
            self.part(0.55..=0.7),
        );
        let room = self.stage.with_max_y(plate.min.y).shrink(2.0 * unit);
        let crowned = self.part(0.45..=0.62);
        self.rays(room.center(), 0.8 * crowned);
        let height = (room.height() / 3.0).min(room.width() / 5.0);
        for chapter in Chapter::ALL {
            let nth = f32::from(chapter as u8);
            let arrived = easing::cubic_out(self.part(0.07 * nth..=0.07 * nth + 0.12));
            // Three stand on each side, and the middle one of them farthest out.
            let side = if chapter.number() <= 3 { -1.0 } else { 1.0 };
            let row = nth % 3.0 - 1.0;
            let place = vec2(side * (1.75 - 0.3 * row.abs()), row) * height;
            let size = vec2(prize::ASPECT, 1.0) * 0.88 * height * arrived;
            if arrived > 0.01 {
                let [picture, _] = self.records.prizes_of(chapter);
                let rect = Rect::from_center_size(room.center() + place * arrived, size);
                PrizePainter::new(self.painter, rect, picture, self.scene).paint(picture.earned);
            }
        }
        let crown = self.brush(room.center(), 1.7 * height / unit);
        crown
            .swollen(1.0 + 2.0 * (1.0 - crowned).powi(2))
            .faded(2.0 * crowned)
            .art(art::CROWN);
        self.fireworks(self.part(0.55..=1.0));
    }
}
