//! The timing of the effects within one wave of a cascade. The rules resolve a wave at once, but on screen each special
//! tile winds up, goes off, and reaches one cell after another. All times are in seconds from the wave's start.

use std::collections::HashMap;

use egui::Pos2;
use piecefall_rules::match3::{Cell, Cells, Effect, Event, Power};

use super::centre;
use crate::ui::toolkit::theme;

/// The delay between special tiles that are set off together.
const STAGGER_SECS: f32 = 0.07;
const MAX_STAGGER_SECS: f32 = 0.5;
/// The time from a special tile being hit to its going off.
const CHAIN_SECS: f32 = 0.1;
pub(super) const FLIGHT_SECS: f32 = 0.5;
/// The time that a prism's rays take to arrive.
pub(super) const RAY_SECS: f32 = 0.22;
const CHARGE_SECS: f32 = 0.11;
const MAX_CHARGING_SECS: f32 = 1.0;

/// How powerful an effect is. A more powerful one winds up for longer and is drawn larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum EffectSize {
    Single,
    Pair,
    Great,
    Utmost,
}

impl EffectSize {
    pub fn of(effect: Effect) -> Self {
        match effect {
            Effect::Row | Effect::Column | Effect::Blast | Effect::Flyer | Effect::Dart => Self::Single,
            Effect::Kind(_) | Effect::Cross | Effect::Flock | Effect::Airlift(_) => Self::Pair,
            Effect::WideCross
            | Effect::BigBlast
            | Effect::KindToLines(_)
            | Effect::KindToBlasts(_)
            | Effect::KindToFlyers(_) => Self::Great,
            Effect::Everything => Self::Utmost,
        }
    }

    fn wind_up_secs(self) -> f32 {
        [0.15, 0.3, 0.45, 0.8][self as usize]
    }
}

/// One firing of a special tile or a combo: the cells that it reaches, and when it winds up and goes off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub at: Cell,
    pub effect: Effect,
    pub reach: Cells,
    pub winds_up: f32,
    pub goes_off: f32,
}

impl Shot {
    pub fn secs(&self) -> f32 {
        theme::EFFECT_SECS * [1.0, 1.2, 1.5, 2.2][EffectSize::of(self.effect) as usize]
    }

    fn hits(&self, cell: Cell) -> f32 {
        let distance = centre(self.at).distance(centre(cell));
        self.goes_off
            + match self.effect {
                _ if self.effect.kind().is_some() => RAY_SECS + 0.02 * distance,
                Effect::Everything => 0.06 * distance,
                _ => 0.028 * distance,
            }
    }

    /// How far the wind-up has got at this time, from 0 to 1. It is `None` before and after the wind-up.
    pub fn winding(&self, secs: f32) -> Option<f32> {
        (self.winds_up..self.goes_off)
            .contains(&secs)
            .then(|| (secs - self.winds_up) / (self.goes_off - self.winds_up))
    }

    /// How far the burst has got at this time, from 0 to 1. It is `None` before the shot goes off and after it ends.
    pub fn bursting(&self, secs: f32) -> Option<f32> {
        Some((secs - self.goes_off) / self.secs()).filter(|share| (0.0..1.0).contains(share))
    }
}

/// The thing that crosses the board in a `Flight`.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cargo {
    /// A flyer tile, with the power that it carries.
    Flyer(Power),
    /// A feature, such as a key, that rode on the tile which was cleared where the flight starts.
    Rider,
}

/// Something that flies from one cell to another, and the time at which it takes off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub from: Cell,
    pub to: Cell,
    pub cargo: Cargo,
    pub takes_off: f32,
}

impl Flight {
    /// The point on the flight's arc, in cells, for a `share` of the way from 0 to 1.
    pub fn place(self, share: f32) -> Pos2 {
        let from = centre(self.from);
        let to = centre(self.to);
        let lift = egui::vec2(0.0, -0.8 - 0.15 * from.distance(to));
        from.lerp(to, egui::emath::easing::sin_in_out(share)) + lift * (std::f32::consts::PI * share).sin()
    }
}

/// The timetable of one beat: its shots, its flights, and the time at which each cell is hit.
#[derive(Clone, Debug, Default)]
pub(super) struct Cues {
    pub shots: Vec<Shot>,
    pub flights: Vec<Flight>,
    hits: HashMap<Cell, f32>,
}

impl Cues {
    pub fn plan(events: &[Event]) -> Self {
        let mut cues = Self::default();
        let mut lit = 0.0_f32;
        let mut landing = None;
        let charges = events
            .iter()
            .filter(|event| matches!(event, Event::Charged { .. }))
            .count();
        for &event in events {
            match event {
                Event::Fired { at, effect, reach } => {
                    let wind_up = EffectSize::of(effect).wind_up_secs();
                    let (winds_up, goes_off) = match (landing.take(), cues.hits.get(&at)) {
                        (Some(landing), _) => (landing, landing),
                        (None, Some(&hit)) => (hit, hit + CHAIN_SECS),
                        (None, None) => {
                            let turn = lit.min(MAX_STAGGER_SECS);
                            lit += STAGGER_SECS;
                            (turn, turn + wind_up)
                        }
                    };
                    cues.add(Shot {
                        at,
                        effect,
                        reach,
                        winds_up,
                        goes_off,
                    });
                }
                Event::Flew { from, to, load } => {
                    let takes_off = cues.hit(from);
                    cues.flights.push(Flight {
                        from,
                        to,
                        cargo: Cargo::Flyer(load),
                        takes_off,
                    });
                    landing = Some(takes_off + FLIGHT_SECS);
                }
                Event::Worn { at, by: Some(from), .. } => {
                    let takes_off = cues.hit(from);
                    cues.flights.push(Flight {
                        from,
                        to: at,
                        cargo: Cargo::Rider,
                        takes_off,
                    });
                    cues.hits.insert(at, takes_off + FLIGHT_SECS);
                }
                Event::Charged { at, .. } => {
                    let gap = CHARGE_SECS.min(MAX_CHARGING_SECS / charges as f32);
                    cues.hits.insert(at, gap * cues.hits.len() as f32);
                }
                _ => {}
            }
        }
        cues
    }

    fn add(&mut self, shot: Shot) {
        for cell in shot.reach.iter() {
            let hit = self.hits.entry(cell).or_insert(f32::MAX);
            *hit = hit.min(shot.hits(cell));
        }
        // A special stays until it goes off, but a flyer's landing must not bring back what is gone.
        if shot.winds_up < shot.goes_off {
            self.hits.insert(shot.at, shot.goes_off);
        }
        self.shots.push(shot);
    }

    /// The time at which a cell is hit. A cell that no special tile reaches is hit at once.
    pub fn hit(&self, cell: Cell) -> f32 {
        self.hits.get(&cell).copied().unwrap_or(0.0)
    }

    pub fn secs(&self) -> f32 {
        let ends = self.shots.iter().map(|shot| shot.goes_off + shot.secs());
        ends.chain(self.hits.values().map(|hit| hit + 1.5 * theme::CLEAR_SECS))
            .fold(0.0, f32::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(at: Cell) -> Event {
        Event::Fired {
            at,
            effect: Effect::Row,
            reach: Cells::around(at, 15, 0),
        }
    }

    #[test]
    fn an_effect_winds_up_spreads_and_sets_off_the_next_when_it_gets_there() {
        let first = Cell::new(0, 0);
        let second = Cell::new(6, 0);
        let column = Event::Fired {
            at: second,
            effect: Effect::Column,
            reach: Cells::around(second, 0, 15),
        };
        let cues = Cues::plan(&[row(first), column]);
        let times = [Cell::new(3, 3), first, Cell::new(3, 0), second, Cell::new(6, 4)].map(|cell| cues.hit(cell));
        assert!(
            times.is_sorted_by(|one, next| one < next) && times[0] == 0.0,
            "{times:?}"
        );
    }

    #[test]
    fn a_flyer_hits_when_it_lands_and_a_larger_combo_winds_up_longer() {
        let from = Cell::new(0, 0);
        let to = Cell::new(4, 4);
        let fired = |at, effect| Event::Fired {
            at,
            effect,
            reach: Cells::only(at),
        };
        let flew = Event::Flew {
            from,
            to,
            load: Power::Plain,
        };
        let cues = Cues::plan(&[fired(from, Effect::Flyer), flew, fired(to, Effect::Dart)]);
        assert!((cues.hit(to) - cues.hit(from) - FLIGHT_SECS).abs() < 1e-6);
        let effects = [Effect::Row, Effect::Cross, Effect::WideCross, Effect::Everything];
        assert!(
            effects
                .map(|effect| Cues::plan(&[fired(from, effect)]).hit(from))
                .is_sorted_by(|one, next| one < next)
        );
    }
}
