//! What flies to a fighter, and what is seen when it lands. A fighter's figures change only then.

use std::f32::consts::{PI, TAU};

use egui::emath::easing;
use egui::{Color32, Context, Painter, Pos2, Rect, Vec2, vec2};
use piecefall_rules::match3::Kind;
use piecefall_rules::match3::duel::{Cause, Episode, Gauges, Impact, Side};

use super::cast;
use super::layout::{CardLayout, DuelLayout};
use crate::desktop::sound::Sound;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::{Placement, centre};
use crate::ui::toolkit::art::{self, Art};
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme, widgets};

const FLIGHT_SECS: f32 = 0.55;
const FLINCH_SECS: f32 = 0.5;
const FIGURES_SECS: f32 = 1.4;

/// An impact on its way to its fighter.
#[derive(Clone, Copy, Debug)]
struct Flight {
    impact: Impact,
    /// The side that sent it.
    sender: Side,
    /// An impact without a drawing lands unseen.
    art: Option<Art>,
    span: TimeSpan,
}

/// What has lately landed on one fighter.
#[derive(Clone, Copy, Debug, Default)]
struct Landed {
    sum: Gauges,
    figures: TimeSpan,
    /// The fighter has just lost health.
    flinch: TimeSpan,
}

/// The impacts in the air, and those that have just landed.
#[derive(Debug, Default)]
pub(super) struct Blows {
    flights: Vec<Flight>,
    landed: [Landed; 2],
}

impl Blows {
    /// Sends off an impact of this episode, `wait` seconds from now.
    pub fn launch(&mut self, impact: Impact, episode: &Episode, wait: f32, scene: &Scene) {
        let art = match (impact.tile.and_then(|tile| tile.face.kind()), episode.cause) {
            (Some(kind), _) => Some(art::of_kind(kind)),
            (None, Cause::Power(power)) if impact.change.charge == 0 => Some(cast::of_power(power)),
            (None, Cause::Toll(trick)) => Some(cast::of_trick(trick)),
            (None, Cause::Poison) => Some(art::of_kind(Kind::PoisonDagger)),
            (None, _) => None,
        };
        let span = art.map_or_else(TimeSpan::default, |_| {
            TimeSpan::movement(scene, FLIGHT_SECS).after(wait)
        });
        let sender = episode.side;
        self.flights.push(Flight {
            impact,
            sender,
            art,
            span,
        });
    }

    pub fn are_flying(&self) -> bool {
        !self.flights.is_empty()
    }

    /// Lands the impacts that have arrived, and adds them to the figures on show.
    pub fn land(&mut self, shown: &mut [Gauges; 2], scene: &mut Scene) {
        let now = scene.now;
        let mut sounds = Vec::new();
        for Flight { impact, art, .. } in self.flights.extract_if(.., |flight| flight.span.is_over(now)) {
            let change = impact.change;
            shown[impact.on] += change;
            if art.is_none() {
                continue;
            }
            let landed = &mut self.landed[impact.on];
            if landed.figures.is_over(now) {
                landed.sum = Gauges::default();
            }
            landed.sum += change;
            landed.figures = TimeSpan::fade(scene, FIGURES_SECS);
            if change.health < 0 {
                landed.flinch = TimeSpan::fade(scene, FLINCH_SECS);
            }
            let sound = match change {
                Gauges { health: ..0, .. } | Gauges { poison: 1.., .. } => Sound::Wound,
                Gauges { armour: ..0, .. } => Sound::Clang,
                _ => Sound::PickUp,
            };
            if !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
        scene.outbox.sounds.extend(sounds);
    }

    /// How much of the side's flinch is left, from 1 down to 0.
    pub fn flinch(&self, side: Side, ctx: &Context, now: f64) -> f32 {
        1.0 - self.landed[side].flinch.progress(ctx, now)
    }

    pub fn paint(&self, painter: &Painter, layout: &DuelLayout, placement: Placement, scene: &Scene) {
        for flight in &self.flights {
            let age = flight.span.progress(painter.ctx(), scene.now);
            if flight.span.has_begun(scene.now) {
                flight.paint(painter, layout, placement, age);
            }
        }
        for side in Side::BOTH {
            self.landed[side].paint(painter, layout.card(side), scene);
        }
    }
}

impl Flight {
    fn kind(&self) -> Option<Kind> {
        self.impact.tile?.face.kind()
    }

    fn ends(&self, layout: &DuelLayout, placement: Placement) -> [Pos2; 2] {
        let card = layout.card(self.impact.on);
        let from = match self.impact.from {
            Some(cell) => placement.to_screen(centre(cell)),
            None if self.impact.change.poison < 0 => card.poison().center(),
            None => layout.card(self.sender).power().center(),
        };
        let to = match self.kind() {
            Some(Kind::Diamond) => card.charge(),
            Some(Kind::Shield) => card.armour(),
            _ if self.impact.change.armour > 0 => card.armour(),
            _ => card.portrait(),
        };
        [from, to.center()]
    }

    fn paint(&self, painter: &Painter, layout: &DuelLayout, placement: Placement, age: f32) {
        let Some(art) = self.art else { return };
        let [from, to] = self.ends(layout, placement);
        let side = placement.cell_side;
        let hop = vec2(0.0, -side * (PI * age.sqrt()).sin());
        let rect = Rect::from_center_size(from.lerp(to, easing::quadratic_in(age)) + hop, Vec2::splat(side));
        let brush = Brush::new(painter, rect);
        let is_weapon = self.kind().is_some_and(Kind::is_weapon);
        if is_weapon {
            let spin = TAU * age * (to.x - from.x).signum();
            brush.sized(0.92).swollen(1.1).turned(spin).art(art);
        } else if self.kind().is_some() {
            brush.sized(0.92).swollen(1.0 - 0.4 * age).art(art);
        } else {
            brush.sized(1.5).swollen(0.6 + 0.4 * age).art(art);
        }
    }
}

impl Landed {
    fn paint(&self, painter: &Painter, card: CardLayout, scene: &Scene) {
        let age = self.figures.progress(painter.ctx(), scene.now);
        if age >= 1.0 {
            return;
        }
        let is_still = scene.settings.preferences.reduced_motion;
        let struck = self.flinch.progress(painter.ctx(), scene.now);
        if struck < 1.0 && !is_still {
            let burst = Brush::new(painter, card.portrait()).swollen(0.5 + struck);
            burst.faded(2.0 - 3.0 * struck).tinted(theme::BEAM).art(art::SPARK);
        }
        let rise = if is_still { 0.0 } else { 8.0 * easing::cubic_out(age) };
        let health_ink = if self.sum.health < 0 {
            theme::URGENT
        } else {
            theme::SOLVED
        };
        let poison_ink = theme::colour_of(Kind::PoisonDagger);
        let figures = [
            (
                self.sum.health,
                card.portrait().center_bottom() - vec2(0.0, 14.0 * card.unit),
                32.0,
                health_ink,
            ),
            (
                self.sum.armour,
                card.armour().center_bottom() + vec2(0.0, 9.0 * card.unit),
                18.0,
                Color32::WHITE,
            ),
            (
                self.sum.poison,
                card.poison().center_bottom() + vec2(0.0, 9.0 * card.unit),
                18.0,
                poison_ink,
            ),
        ];
        for (change, at, size, ink) in figures.into_iter().filter(|&(change, ..)| change != 0) {
            let words = format!("{change:+}").replace('-', "−");
            let ink = ink.gamma_multiply((4.0 * (1.0 - age)).min(1.0));
            widgets::paint_display(
                painter,
                at - vec2(0.0, rise * card.unit),
                &words,
                (size * card.unit).round(),
                1.0,
                ink,
            );
        }
    }
}
