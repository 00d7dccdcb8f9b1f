//! A move is animated in beats. A beat is a group of events that are shown at once, such as a swap or a fall. This
//! module works out where each tile is drawn during a beat.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Pos2, Vec2};
use piecefall_rules::match3::{Board, Cell, Chutes, Effect, Event, Tile, Winnings};

use super::centre;
use super::cues::{Cues, EffectSize};
use super::falls::Falls;
use crate::ui::toolkit::theme;

const SHUFFLE_SECS: f32 = 0.7;
const SPREAD_SECS: f32 = 0.35;
const CARRY_SECS: f32 = 0.3;
const BLOW_SECS: f32 = 0.9;
/// A blast shakes the tiles up to this many cells away.
const SHAKE_CELLS: f32 = 4.0;

/// The kind of thing that happens in a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Swap,
    /// Matches clear and special tiles go off. The waves of a cascade are numbered from 1.
    Wave(u32),
    Fall,
    /// In the finale after a win, spare moves turn tiles into special tiles.
    Charge,
    Carry,
    Spread,
    Change,
    Blow,
    Shuffle,
}

impl Phase {
    /// The phase that an event belongs to. It is `None` for the events that belong to the wave before them.
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Swapped(_) => Some(Self::Swap),
            Event::WaveBegan(number) => Some(Self::Wave(number)),
            Event::Fell { .. } | Event::Slid { .. } | Event::Entered { .. } => Some(Self::Fall),
            Event::Spread { .. } => Some(Self::Spread),
            Event::Charged { .. } => Some(Self::Charge),
            Event::Carried { .. } => Some(Self::Carry),
            Event::Changed { .. } => Some(Self::Change),
            Event::Blew { .. } => Some(Self::Blow),
            Event::Placed { .. } => Some(Self::Shuffle),
            _ => None,
        }
    }
}

/// A tile with the place and scale at which it is drawn. The place is measured in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileSprite {
    pub tile: Tile,
    pub at: Pos2,
    pub scale: f32,
}

pub(super) fn at_rest(board: &Board) -> Vec<TileSprite> {
    board
        .cells()
        .filter_map(|cell| {
            Some(TileSprite {
                tile: board.tile(cell)?,
                at: centre(cell),
                scale: 1.0,
            })
        })
        .collect()
}

/// A group of a move's events that are animated at once, with the board before and after them.
#[derive(Clone, Debug)]
pub(super) struct Beat {
    pub phase: Phase,
    pub events: Vec<Event>,
    pub before: Board,
    pub after: Board,
    /// What had been won before the beat, and after it.
    pub tallies: [Winnings; 2],
    /// The length of the motion, without the pause that follows it.
    pub secs: f32,
    pub cues: Cues,
    falls: Falls,
}

impl Beat {
    /// Plans the beat for `events`, and applies them to `board` and `tally`, which are then ready for the next beat.
    pub fn new(events: &[Event], board: &mut Board, tally: &mut Winnings, chutes: &Chutes) -> Self {
        let before = board.clone();
        let tally_before = *tally;
        for event in events {
            board.apply(event);
            tally.apply(event);
        }
        let mut beat = Self {
            phase: Phase::of(&events[0]).unwrap_or(Phase::Fall),
            falls: Falls::plan(&before, events, chutes),
            cues: Cues::plan(events),
            events: events.to_vec(),
            before,
            after: board.clone(),
            tallies: [tally_before, *tally],
            secs: 0.0,
        };
        beat.secs = beat.length();
        beat
    }

    fn length(&self) -> f32 {
        match self.phase {
            Phase::Swap => theme::SWAP_SECS,
            Phase::Wave(_) if self.events.iter().any(is_slow) => self.cues.secs().max(1.5 * theme::CLEAR_SECS),
            Phase::Wave(_) | Phase::Charge | Phase::Change => self.cues.secs().max(theme::CLEAR_SECS),
            Phase::Fall => self.falls.secs(),
            Phase::Carry => CARRY_SECS,
            Phase::Spread => SPREAD_SECS,
            Phase::Blow => BLOW_SECS,
            Phase::Shuffle => SHUFFLE_SECS,
        }
    }

    /// How far the contents of this cell have vanished, from 0 to 1.
    pub fn popped(&self, cell: Cell, progress: f32) -> f32 {
        ((progress * self.secs - self.cues.hit(cell)) / theme::CLEAR_SECS).clamp(0.0, 1.0)
    }

    /// The tiles to draw when the beat has got as far as `progress`, which is from 0 to 1.
    pub fn sprites(&self, progress: f32) -> Vec<TileSprite> {
        let mut sprites = at_rest(&self.before);
        let mut arrivals = Vec::new();
        for &event in &self.events {
            arrivals.extend(self.act_out(event, &mut sprites, progress));
        }
        self.feel_shots(&mut sprites, progress * self.secs);
        sprites.extend(arrivals);
        self.falls.move_sprites(&mut sprites, progress * self.secs);
        sprites.retain(|sprite| sprite.scale > 0.01);
        sprites
    }

    /// Moves and scales the sprites that the event affects. If the event brings a tile, gives that tile's sprite.
    fn act_out(&self, event: Event, sprites: &mut [TileSprite], progress: f32) -> Option<TileSprite> {
        let slid = |from: Pos2, to: Cell| from.lerp(centre(to), easing::cubic_in_out(progress));
        let mut change = |cell: Cell, change: &dyn Fn(&mut TileSprite)| {
            let id = self.before.tile(cell).map(|tile| tile.id);
            sprites
                .iter_mut()
                .filter(|sprite| Some(sprite.tile.id) == id)
                .for_each(change);
        };
        match event {
            Event::Swapped(swap) => {
                change(swap.from, &|sprite| sprite.at = slid(sprite.at, swap.to));
                change(swap.to, &|sprite| sprite.at = slid(sprite.at, swap.from));
            }
            Event::Cleared { at, .. } => {
                change(at, &|sprite| {
                    sprite.scale = 1.0 - easing::back_in(self.popped(at, progress));
                });
            }
            Event::Spread { at, .. } => change(at, &|sprite| sprite.scale = 1.0 - progress),
            Event::Delivered { at, .. } => {
                let gone = self.popped(at, progress);
                change(at, &|sprite| {
                    sprite.at.y += 0.6 * gone;
                    sprite.scale = 1.0 - gone.powi(3);
                });
            }
            Event::Made { at, tile } => {
                let grown = (progress * self.secs - self.cues.hit(at)) / theme::CLEAR_SECS - 0.5;
                return Some(TileSprite {
                    tile,
                    at: centre(at),
                    scale: easing::back_out(grown.clamp(0.0, 1.0)),
                });
            }
            Event::Charged { at, .. } | Event::Changed { at, .. } => change(at, &|sprite| {
                let share = self.popped(at, progress);
                if share > 0.3
                    && let Some(changed) = self.after.tile(at)
                {
                    sprite.tile = changed;
                }
                sprite.scale = 1.0 + 0.3 * (PI * share).sin();
            }),
            Event::Carried { from, to, .. } if from.touches(to) => {
                change(from, &|sprite| sprite.at = slid(sprite.at, to));
            }
            // From a belt's end to its start, or under something solid.
            Event::Carried { from, to, .. } => change(from, &|sprite| {
                sprite.at = centre(if progress < 0.5 { from } else { to });
                sprite.scale = (2.0 * progress - 1.0).abs();
            }),
            Event::Placed { at, tile } => {
                let from = self.before.find(tile.id);
                change(at, &|sprite| {
                    sprite.scale = if from.is_some() { 0.0 } else { 1.0 - progress }
                });
                let scale = if from.is_some() { 1.0 } else { progress };
                return Some(TileSprite {
                    tile,
                    at: slid(centre(from.unwrap_or(at)), at),
                    scale,
                });
            }
            _ => {}
        }
        None
    }

    /// Swells each special tile that is winding up, and pushes tiles away from each blast.
    fn feel_shots(&self, sprites: &mut [TileSprite], secs: f32) {
        for shot in &self.cues.shots {
            let effect_size = f32::from(EffectSize::of(shot.effect) as u8);
            let middle = centre(shot.at);
            if let Some(share) = shot.winding(secs) {
                for sprite in sprites.iter_mut().filter(|sprite| sprite.at.distance(middle) < 0.4) {
                    sprite.scale *= 1.0 + (0.3 + 0.3 * effect_size) * easing::cubic_out(share);
                }
            }
            let shakes = matches!(shot.effect, Effect::Blast | Effect::BigBlast | Effect::WideCross);
            if shakes && let Some(share) = shot.bursting(secs) {
                let push = (0.22 + 0.1 * effect_size) * (3.0 * PI * share).sin() * (1.0 - share).powi(2);
                for sprite in sprites.iter_mut() {
                    let away: Vec2 = sprite.at - middle;
                    sprite.at +=
                        away.normalized() * push * (1.0 - away.length() / (SHAKE_CELLS + effect_size)).max(0.0);
                }
            }
        }
    }
}

fn is_slow(event: &Event) -> bool {
    matches!(event, Event::Made { .. } | Event::Delivered { .. })
}
