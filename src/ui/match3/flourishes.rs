//! Sparks and rising points.

use std::f32::consts::TAU;

use egui::emath::easing;
use egui::{Align2, Color32, Painter, Rect, Vec2, vec2};

use super::beat::{Beat, Phase};
use super::{Placement, centre, looks};
use crate::platform::sound::Sound;
use crate::rules::match3::{Cell, Effect, Event, Face};
use crate::ui::motion::Span;
use crate::ui::theme::{self, colour_of as colour};
use crate::ui::{Scene, art};

const POINTS_SECS: f32 = 0.9;
const SPARKS_SECS: f32 = 0.6;
const MAX_FLOURISHES: usize = 300;
/// More figures than this in one wave would hide the board, so they are shown as their sum.
const MAX_FIGURES: usize = 6;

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
            Phase::Spread | Phase::Carry => Some(Sound::PutDown),
            Phase::Blow => Some(Sound::Blast),
            Phase::Fall | Phase::Charge | Phase::Change => None,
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
