//! The effect of each special tile.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2};

use super::beat::Beat;
use super::{Placement, centre};
use crate::rules::match3::{Cells, Effect, Event, Kind};
use crate::ui::art;
use crate::ui::theme::{self, BEAM, FIRE, colour_of as colour};

/// Adds light to what is under it.
fn light(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// The effects of the special tiles that go off in this beat.
pub(super) fn paint_fired(painter: &Painter, placement: Placement, beat: &Beat, progress: f32, is_still: bool) {
    let mut reached = Cells::NONE;
    for &event in &beat.events {
        let Event::Fired { at, effect, reach } = event else { continue };
        reached |= reach;
        if is_still {
            continue;
        }
        let burst = Burst { painter, placement, from: placement.to_screen(centre(at)), progress };
        match effect {
            Effect::Row => burst.beam(Vec2::X, 1.0, BEAM),
            Effect::Column => burst.beam(Vec2::Y, 1.0, BEAM),
            Effect::Cross => [Vec2::X, Vec2::Y].into_iter().for_each(|axis| burst.beam(axis, 1.2, theme::HINT)),
            Effect::WideCross => [Vec2::X, Vec2::Y].into_iter().for_each(|axis| burst.beam(axis, 3.0, FIRE)),
            Effect::Blast => burst.fireball(1.7),
            Effect::BigBlast => [3.1, 2.0].into_iter().for_each(|radius| burst.fireball(radius)),
            Effect::Kind(kind) => burst.rays(reach, colour(kind), None),
            Effect::KindToLines(kind) => burst.rays(reach, colour(kind), Some(art::LINE)),
            Effect::KindToBlasts(kind) => burst.rays(reach, colour(kind), Some(art::BLAST)),
            Effect::KindToFlyers(kind) => burst.rays(reach, colour(kind), Some(art::WINGS)),
            Effect::Flyer | Effect::Dart | Effect::Flock | Effect::Airlift(_) => burst.fireball(0.9),
            Effect::Everything => burst.rainbow(),
        }
    }
    let flash = light(Color32::WHITE, 0.16 * (PI * progress).sin());
    for cell in reached.iter() {
        painter.rect(placement.cell(cell).shrink(1.0), 4.0, flash, Stroke::NONE, StrokeKind::Inside);
    }
}

struct Burst<'a> {
    painter: &'a Painter,
    placement: Placement,
    from: Pos2,
    progress: f32,
}

impl Burst<'_> {
    fn strength(&self) -> f32 {
        (2.5 * (1.0 - self.progress)).min(1.0)
    }

    fn glow(&self, centre: Pos2, size: Vec2, colour: Color32) {
        art::GLOW.paint_moving(
            self.painter,
            128.0,
            Rect::from_center_size(centre, size),
            0.0,
            light(colour, self.strength()),
        );
    }

    /// `width` is in cells.
    fn beam(&self, axis: Vec2, width: f32, colour: Color32) {
        let side = self.placement.cell_side;
        let reach =
            axis * self.placement.rect.size().max_elem() * easing::quadratic_out((self.progress * 1.5).min(1.0));
        let across = axis.rot90().abs() * side * width;
        for (share, tint) in [(0.8, light(colour, 0.35)), (0.45, light(colour, 0.6)), (0.14, Color32::WHITE)] {
            let rect = Rect::from_center_size(self.from, 2.0 * reach + across * share * self.strength());
            self.painter.rect_filled(rect, side, tint.gamma_multiply(self.strength()));
        }
        for head in [self.from - reach, self.from + reach] {
            self.glow(head, Vec2::splat(2.2 * side * width), colour);
        }
    }

    /// `radius` is in cells.
    fn fireball(&self, radius: f32) {
        let radius = radius * self.placement.cell_side * easing::cubic_out(self.progress);
        self.glow(self.from, Vec2::splat(3.4 * radius), FIRE);
        self.glow(self.from, Vec2::splat(2.0 * radius), BEAM);
        self.painter.circle_stroke(
            self.from,
            radius,
            Stroke::new(self.placement.cell_side * 0.25 * (1.0 - self.progress), BEAM),
        );
    }

    fn rays(&self, targets: Cells, colour: Color32, becomes: Option<art::Art>) {
        let (side, flown) = (self.placement.cell_side, (self.progress * 2.5).min(1.0));
        for target in targets.iter() {
            let tip = self.from.lerp(self.placement.to_screen(centre(target)), flown);
            self.painter.line_segment([self.from, tip], Stroke::new(side * 0.13, light(colour, 0.7 * self.strength())));
            self.painter.line_segment(
                [self.from, tip],
                Stroke::new(side * 0.035, Color32::WHITE.gamma_multiply(self.strength())),
            );
            self.glow(tip, Vec2::splat(1.6 * side), colour);
            if let Some(art) = becomes {
                art.paint_moving(
                    self.painter,
                    side,
                    self.placement.square(centre(target), flown),
                    0.0,
                    Color32::WHITE.gamma_multiply(self.strength()),
                );
            }
        }
        self.glow(self.from, Vec2::splat(3.0 * side), Color32::WHITE);
    }

    fn rainbow(&self) {
        let (side, reach) = (self.placement.cell_side, self.placement.rect.size().length() * self.progress);
        for (nth, kind) in Kind::ALL.into_iter().enumerate() {
            let radius = (reach - nth as f32 * 0.45 * side).max(0.0);
            self.painter.circle_stroke(
                self.from,
                radius,
                Stroke::new(0.45 * side, light(colour(kind), 0.75 * self.strength())),
            );
        }
        self.glow(self.from, Vec2::splat(8.0 * side * self.progress.sqrt()), Color32::WHITE);
    }
}
