//! Small animations that outlast the beat that started them: rising points, debris, and things that fly to a goal.

use std::f32::consts::TAU;

use egui::emath::{Rot2, easing};
use egui::{Color32, Context, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use piecefall_rules::match3::{Cell, Event, Goal};

use super::beat::Beat;
use super::plaque::goal_art;
use super::{Placement, centre, looks};
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, art, theme, widgets};
use crate::words::tr;

const POINTS_SECS: f32 = 0.9;
const SECONDS_SECS: f32 = 1.3;
const DEBRIS_SECS: f32 = 0.75;
const TO_GOAL_SECS: f32 = 0.7;
/// The delay between things that set out for a goal together.
const TO_GOAL_GAP_SECS: f32 = 0.035;
const ARRIVAL_SECS: f32 = 0.2;
const REFUSAL_SECS: f32 = 0.55;
const MAX_FLOURISHES: usize = 400;
/// More figures than this in one wave would hide the board, so they are shown as their sum.
const MAX_FIGURES: usize = 4;
const SHARDS: u8 = 4;

/// One small animation over the board. It is only decoration, and no move waits for it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flourish {
    Debris(Color32),
    /// An outline that marks a refused move, whatever has become of its tiles.
    Refusal,
    Points(u32),
    Seconds(u32),
    ToGoal(Goal),
    /// The goal's picture swells as something reaches it.
    Arrival(Goal),
}

/// The flourishes that are running or about to, each with its place on the board and its time.
#[derive(Debug, Default)]
pub(super) struct Flourishes(Vec<(Flourish, Pos2, TimeSpan)>);

/// The cell in which this event wins something for the goal, if it does.
fn won_for(goal: Goal, event: &Event) -> Option<Cell> {
    let (at, is_won) = match (goal, *event) {
        (Goal::Collect(kind, _), Event::Cleared { at, tile }) => (at, tile.face.kind() == Some(kind)),
        (Goal::Treasure, Event::Delivered { at, .. }) => (at, true),
        (Goal::Clear(feature), Event::Worn { at, placed_feature, .. }) => {
            (at, placed_feature.feature == feature && placed_feature.worn().is_none())
        }
        (Goal::Clear(feature), Event::Cleared { at, tile }) => {
            (at, tile.rider.is_some_and(|rider| rider.feature == feature))
        }
        _ => return None,
    };
    is_won.then_some(at)
}

fn figures(events: &[Event]) -> Vec<(Cell, u32)> {
    let mut figures: Vec<(Cell, u32)> = Vec::new();
    for event in events {
        let Event::Scored { at, points } = *event else { continue };
        match figures.iter_mut().find(|(cell, _)| *cell == at) {
            Some((_, sum)) => *sum += points,
            None => figures.push((at, points)),
        }
    }
    if figures.len() > MAX_FIGURES {
        vec![(figures[0].0, figures.iter().map(|(_, points)| points).sum())]
    } else {
        figures
    }
}

impl Flourishes {
    /// Starts the flourishes of a beat. `pace` is how many of the beat's seconds pass in a real one.
    pub fn begin(&mut self, beat: &Beat, goals: &[Goal], pace: f32, scene: &Scene) {
        let is_still = scene.settings.preferences.reduced_motion;
        let mut add = |flourish, at: Cell, span: TimeSpan| {
            self.0.push((
                flourish,
                centre(at),
                span.after(if is_still { 0.0 } else { beat.cues.hit(at) / pace }),
            ));
        };
        for &event in &beat.events {
            let (at, colour) = match event {
                Event::Cleared { at, tile } => (at, tile.face.kind().map_or(Color32::WHITE, theme::colour_of)),
                Event::Worn { at, placed_feature, .. } => (at, looks::of(placed_feature.feature).colour),
                Event::Delivered { at, .. } => (at, theme::ACCENT),
                Event::TimeWon { at, seconds } => {
                    add(Flourish::Seconds(seconds), at, TimeSpan::fade(scene, SECONDS_SECS));
                    continue;
                }
                _ => continue,
            };
            add(
                Flourish::Debris(colour),
                at,
                TimeSpan::movement(scene, DEBRIS_SECS).after(0.4 * theme::CLEAR_SECS / pace),
            );
        }
        for (at, points) in figures(&beat.events) {
            add(Flourish::Points(points), at, TimeSpan::fade(scene, POINTS_SECS));
        }
        for &goal in goals {
            let wanted = goal.remaining(&beat.before, &beat.tallies[0]) as usize;
            for (nth, at) in beat
                .events
                .iter()
                .filter_map(|event| won_for(goal, event))
                .take(wanted)
                .enumerate()
            {
                let wait = TO_GOAL_GAP_SECS * nth.min(12) as f32 / pace;
                add(
                    Flourish::ToGoal(goal),
                    at,
                    TimeSpan::movement(scene, TO_GOAL_SECS).after(wait),
                );
                let flight = TO_GOAL_SECS / scene.settings.preferences.animation_speed;
                add(
                    Flourish::Arrival(goal),
                    at,
                    TimeSpan::movement(scene, ARRIVAL_SECS).after(wait + flight),
                );
            }
        }
        self.drop_oldest_debris();
    }

    /// Keeps the flourishes within their limit. What flies to a goal stays, as the goal's counter waits for it.
    fn drop_oldest_debris(&mut self) {
        let mut excess = self.0.len().saturating_sub(MAX_FLOURISHES);
        self.0.retain(|(flourish, ..)| {
            let is_dropped = excess > 0 && matches!(flourish, Flourish::Debris(_));
            excess -= usize::from(is_dropped);
            !is_dropped
        });
    }

    pub fn refuse(&mut self, at: Pos2, scene: &Scene) {
        self.0
            .push((Flourish::Refusal, at, TimeSpan::fade(scene, REFUSAL_SECS)));
    }

    fn spans_of(&self, wanted: Flourish) -> impl Iterator<Item = TimeSpan> {
        self.0
            .iter()
            .filter(move |(flourish, ..)| *flourish == wanted)
            .map(|&(.., span)| span)
    }

    /// How many things are still flying to this goal. The plaque counts them as won only when they arrive.
    pub fn on_their_way_to(&self, goal: Goal, now: f64) -> u32 {
        self.spans_of(Flourish::ToGoal(goal))
            .filter(|span| !span.is_over(now))
            .count() as u32
    }

    pub fn swell_of(&self, goal: Goal, ctx: &Context, now: f64) -> f32 {
        self.spans_of(Flourish::Arrival(goal))
            .map(|span| span.swell(ctx, now))
            .fold(0.0, f32::max)
    }

    /// Paints the flourishes, and drops those that are over. `spots` are the goals' places on screen.
    pub fn paint(&mut self, painter: &Painter, placement: Placement, spots: &[(Goal, Pos2)], scene: &Scene) {
        self.0.retain(|(.., span)| !span.is_over(scene.now));
        if self.0.is_empty() {
            return;
        }
        painter.ctx().request_repaint();
        let side = placement.cell_side;
        let begun = || self.0.iter().filter(|(.., span)| span.has_begun(scene.now));
        let aged = || begun().map(|&(flourish, at, span)| (flourish, at, span.progress(painter.ctx(), scene.now)));
        let mut debris = Mesh::with_texture(art::SHARD.texture(painter.ctx(), 0.4 * side));
        for (flourish, at, age) in aged() {
            if let Flourish::Debris(colour) = flourish {
                add_debris(&mut debris, placement, at, age, colour);
            }
        }
        painter.add(debris);
        for (flourish, at, age) in aged() {
            let from = placement.to_screen(at);
            let opacity = (4.0 * (1.0 - age)).min(1.0);
            let is_still = scene.settings.preferences.reduced_motion;
            let rise = if is_still {
                0.0
            } else {
                0.6 * side * easing::cubic_out(age)
            };
            let size = (side * 0.42).clamp(15.0, 34.0).round();
            match flourish {
                Flourish::Seconds(seconds) => {
                    let at = from - vec2(0.0, 0.6 * side + rise);
                    let watch = Rect::from_center_size(at - vec2(1.8 * size, 0.0), Vec2::splat(1.4 * size));
                    art::STOPWATCH.paint_moving(painter, side, watch, 0.0, Color32::WHITE.gamma_multiply(opacity));
                    let words = tr!("seconds-won", count = seconds);
                    widgets::paint_display(painter, at, &words, size, 1.0, theme::HINT.gamma_multiply(opacity));
                }
                Flourish::Points(points) => {
                    let ink = Color32::WHITE.gamma_multiply(opacity);
                    widgets::paint_display(painter, from - vec2(0.0, rise), &format!("+{points}"), size, 1.0, ink);
                }
                Flourish::Refusal => {
                    let stroke = Stroke::new(3.0, theme::URGENT.gamma_multiply(opacity));
                    painter.rect_stroke(placement.square(at, 1.0), 9.0, stroke, StrokeKind::Inside);
                }
                Flourish::ToGoal(goal) => {
                    let Some(&(_, to)) = spots.iter().find(|(other, _)| *other == goal) else {
                        continue;
                    };
                    let hop = vec2(0.0, -side * (0.5 * TAU * age.sqrt()).sin());
                    let size = Vec2::splat(side * (0.85 - 0.25 * age));
                    let rect = Rect::from_center_size(from.lerp(to, easing::quadratic_in(age)) + hop, size);
                    goal_art(goal).paint_moving(painter, side, rect, 0.0, Color32::WHITE);
                }
                Flourish::Debris(_) | Flourish::Arrival(_) => {}
            }
        }
    }
}

/// Adds to `mesh` the shards of one cell, which are thrown up and out, and then fall away.
fn add_debris(mesh: &mut Mesh, placement: Placement, at: Pos2, age: f32, colour: Color32) {
    for nth in 0..SHARDS {
        let angle = TAU * f32::from(nth) / f32::from(SHARDS) + 1.7 * at.x + at.y;
        let flown = (Vec2::angled(angle) * 1.1 - vec2(0.0, 1.2)) * age + vec2(0.0, 3.2 * age * age);
        let rect = placement.square(at + flown, (0.26 + 0.05 * f32::from(nth)) * (1.0 - age * age));
        let first = mesh.vertices.len();
        mesh.add_rect_with_uv(rect, art::WHOLE_TEXTURE, colour);
        let turn = Rot2::from_angle(angle + 7.0 * age);
        for corner in &mut mesh.vertices[first..] {
            corner.pos = rect.center() + turn * (corner.pos - rect.center());
        }
    }
}
