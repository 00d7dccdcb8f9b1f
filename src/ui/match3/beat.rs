//! The events that happen at once, and where each tile is while they do.

use egui::Pos2;
use egui::emath::easing;

use super::centre;
use super::falls::Falls;
use crate::rules::match3::{Board, Cell, Chutes, Event, Tally, Tile};
use crate::ui::theme;

const SHUFFLE_SECS: f32 = 0.7;
const POISON_SECS: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Swap,
    Wave(u32),
    Fall,
    Poison,
    Shuffle,
}

impl Phase {
    /// `None` for the events that belong to the wave before them.
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Swapped(_) => Some(Self::Swap),
            Event::WaveBegan(number) => Some(Self::Wave(number)),
            Event::Fell { .. } | Event::Slid { .. } | Event::Entered { .. } => Some(Self::Fall),
            Event::Spread { .. } => Some(Self::Poison),
            Event::Placed { .. } => Some(Self::Shuffle),
            _ => None,
        }
    }
}

/// A tile as it is drawn, in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sprite {
    pub tile: Tile,
    pub at: Pos2,
    pub scale: f32,
}

pub(super) fn at_rest(board: &Board) -> Vec<Sprite> {
    board.cells().filter_map(|cell| Some(Sprite { tile: board.tile(cell)?, at: centre(cell), scale: 1.0 })).collect()
}

/// The events that happen at once.
#[derive(Clone, Debug)]
pub(super) struct Beat {
    pub phase: Phase,
    pub events: Vec<Event>,
    pub before: Board,
    pub after: Board,
    pub tallies: [Tally; 2],
    /// The motion, without the rest that follows it.
    pub secs: f32,
    falls: Falls,
}

impl Beat {
    /// `board` and `tally` are as the beat finds them, and are left as it leaves them.
    pub fn new(events: &[Event], board: &mut Board, tally: &mut Tally, chutes: &Chutes) -> Self {
        let (before, tally_before) = (board.clone(), *tally);
        for event in events {
            board.apply(event);
            tally.apply(event);
        }
        let mut beat = Self {
            phase: Phase::of(&events[0]).unwrap_or(Phase::Fall),
            falls: Falls::plan(&before, events, chutes),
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
        let of_event = |event: &Event| match *event {
            Event::Swapped(_) => theme::SWAP_SECS,
            Event::Fired { .. } => theme::EFFECT_SECS,
            Event::Made { .. } | Event::Delivered { .. } => 1.5 * theme::CLEAR_SECS,
            Event::Spread { .. } => POISON_SECS,
            Event::Placed { .. } => SHUFFLE_SECS,
            _ => theme::CLEAR_SECS,
        };
        self.events.iter().map(of_event).fold(self.falls.secs(), f32::max)
    }

    /// `progress` is from 0 to 1.
    pub fn sprites(&self, progress: f32) -> Vec<Sprite> {
        let mut sprites = at_rest(&self.before);
        let slid = |from: Pos2, to: Cell| from.lerp(centre(to), easing::cubic_in_out(progress));
        // Tiles hold while an effect sweeps over them, and then pop.
        let popping = (1.0 - (1.0 - progress) * self.secs / theme::CLEAR_SECS).max(0.0);
        let mut change = |cell: Cell, change: &dyn Fn(&mut Sprite)| {
            let id = self.before.tile(cell).map(|tile| tile.id);
            sprites.iter_mut().filter(|sprite| Some(sprite.tile.id) == id).for_each(change);
        };
        let mut arrivals = Vec::new();
        for &event in &self.events {
            match event {
                Event::Swapped(swap) => {
                    change(swap.from, &|sprite| sprite.at = slid(sprite.at, swap.to));
                    change(swap.to, &|sprite| sprite.at = slid(sprite.at, swap.from));
                }
                Event::Cleared { at, .. } => change(at, &|sprite| sprite.scale = 1.0 - easing::back_in(popping)),
                Event::Spread { at, .. } => change(at, &|sprite| sprite.scale = 1.0 - progress),
                Event::Delivered { at, .. } => change(at, &|sprite| {
                    (sprite.at.y, sprite.scale) = (sprite.at.y + 0.6 * progress, 1.0 - progress.powi(3));
                }),
                Event::Made { at, tile } => {
                    arrivals.push(Sprite { tile, at: centre(at), scale: easing::back_out(popping) });
                }
                Event::Placed { at, tile } => {
                    let from = self.before.find(tile.id);
                    change(at, &|sprite| sprite.scale = if from.is_some() { 0.0 } else { 1.0 - progress });
                    arrivals.push(Sprite {
                        tile,
                        at: slid(centre(from.unwrap_or(at)), at),
                        scale: if from.is_some() { 1.0 } else { progress },
                    });
                }
                _ => {}
            }
        }
        sprites.extend(arrivals);
        self.falls.move_sprites(&mut sprites, progress * self.secs);
        sprites.retain(|sprite| sprite.scale > 0.01);
        sprites
    }
}
