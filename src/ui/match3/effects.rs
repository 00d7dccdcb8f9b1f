//! Sparks, rising points, and the effect of each special tile.

use std::f32::consts::{PI, TAU};

use egui::emath::easing;
use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::timeline::{Beat, Phase};
use super::{Placement, centre, looks};
use crate::platform::sound::Sound;
use crate::rules::match3::{Cell, Cells, Effect, Event, Face, Kind};
use crate::ui::motion::Span;
use crate::ui::theme::{self, BEAM, FIRE, colour_of as colour};
use crate::ui::{Scene, art};

const POINTS_SECS: f32 = 0.9;
const SPARKS_SECS: f32 = 0.6;
const MAX_FLOURISHES: usize = 300;
/// More figures than this in one wave would hide the board, so they are shown as their sum.
const MAX_FIGURES: usize = 6;

/// Adds light to what is under it.
fn light(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

#[derive(Debug)]
enum Flourish {
    Points(u32),
    Sparks(Color32),
}

/// The things that outlast the beat that made them.
#[derive(Debug, Default)]
pub(super) struct Flourishes(Vec<(Flourish, Cell, Span)>);

impl Flourishes {
    /// Also plays the beat's sounds.
    pub fn begin(&mut self, beat: &Beat, scene: &mut Scene) {
        let mut sounds = Vec::from_iter(match beat.phase {
            Phase::Swap | Phase::Shuffle => Some(Sound::Swap),
            Phase::Wave(number) => Some(Sound::Clear(number)),
            Phase::Poison => Some(Sound::PutDown),
            Phase::Fall => None,
        });
        let mut figures: Vec<(Cell, u32)> = Vec::new();
        for &event in &beat.events {
            let mut sparks =
                |at, colour| self.0.push((Flourish::Sparks(colour), at, Span::movement(scene, SPARKS_SECS)));
            match event {
                Event::Scored { at, points } => match figures.iter_mut().find(|(cell, _)| *cell == at) {
                    Some((_, sum)) => *sum += points,
                    None => figures.push((at, points)),
                },
                Event::Cleared { at, tile } => sparks(at, tile.face.kind().map_or(Color32::WHITE, colour)),
                Event::Worn { at, thing, .. } => sparks(at, looks::of(thing.feature).colour),
                Event::Delivered { at, .. } => {
                    sparks(at, theme::ACCENT);
                    sounds.push(Sound::SpecialMade);
                }
                Event::Made { tile, .. } => {
                    sounds.push(if tile.face == Face::Prism { Sound::Prism } else { Sound::SpecialMade });
                }
                Event::Fired { effect: Effect::Row | Effect::Column | Effect::Cross, .. } => sounds.push(Sound::Line),
                Event::Fired {
                    effect: Effect::Blast | Effect::BigBlast | Effect::WideCross | Effect::Everything,
                    ..
                } => sounds.push(Sound::Blast),
                Event::Fired { .. } => sounds.push(Sound::Prism),
                _ => {}
            }
        }
        if figures.len() > MAX_FIGURES {
            figures = vec![(figures[0].0, figures.iter().map(|(_, points)| points).sum())];
        }
        self.0.extend(
            figures.into_iter().map(|(at, points)| (Flourish::Points(points), at, Span::fade(scene, POINTS_SECS))),
        );
        self.0.drain(..self.0.len().saturating_sub(MAX_FLOURISHES));
        for sound in sounds {
            if !scene.outbox.sounds.contains(&sound) {
                scene.sound(sound);
            }
        }
    }

    pub fn paint(&mut self, painter: &Painter, placement: Placement, scene: &Scene) {
        self.0.retain(|(_, _, span)| !span.is_over(scene.now));
        let side = placement.cell_side;
        for (flourish, at, span) in &self.0 {
            let (age, from) = (span.progress(painter.ctx(), scene.now), placement.to_screen(centre(*at)));
            match *flourish {
                Flourish::Points(points) => {
                    let rise = if scene.settings.reduced_motion { 0.0 } else { 0.6 * side * easing::cubic_out(age) };
                    let (font, opacity) =
                        (theme::bold((side * 0.42).clamp(15.0, 34.0).round()), (4.0 * (1.0 - age)).min(1.0));
                    let write = |offset: Vec2, ink: Color32| {
                        painter.text(
                            from + offset - vec2(0.0, rise),
                            Align2::CENTER_CENTER,
                            format!("+{points}"),
                            font.clone(),
                            ink.gamma_multiply(opacity),
                        )
                    };
                    for outline in [vec2(-1.5, -1.0), vec2(1.5, -1.0), vec2(-1.5, 2.0), vec2(1.5, 2.0)] {
                        write(outline, theme::WELL);
                    }
                    write(Vec2::ZERO, Color32::WHITE);
                }
                // They fly once the tile has begun to pop.
                Flourish::Sparks(colour) if age > 0.15 => {
                    for nth in 0..5 {
                        let angle = TAU * nth as f32 / 5.0 + f32::from(at.x()) * 1.7 + f32::from(at.y());
                        let offset = Vec2::angled(angle) * 0.75 * easing::cubic_out(age) + vec2(0.0, 0.35 * age * age);
                        let rect = Rect::from_center_size(from + offset * side, Vec2::splat(side * 0.42 * (1.0 - age)));
                        art::SPARK.paint_moving(painter, side * 0.4, rect, 0.0, colour);
                    }
                }
                Flourish::Sparks(_) => {}
            }
        }
    }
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
