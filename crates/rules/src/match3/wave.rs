//! One wave of a cascade: everything that clears at once, and what it scores.

use super::event::Log;
use super::features::WaveHits;
use super::runs::{Run, whole_squares};
use super::turn::{Trigger, Turn};
use super::{Cell, Cells, Effect, Event, Face, Game, Ruleset, Rush, specials};

const CLASSIC_RUN_POINTS: u32 = 10;
const SQUARE_POINTS: u32 = 40;
const POINTS_PER_BLASTED_CELL: u32 = 10;
const TREASURE_POINTS: u32 = 200;
/// Later waves score more, up to this many times as much.
pub const MAX_WAVE_FACTOR: u32 = 10;

/// The points for a run in Quest: 30 for three tiles, 60 for four, 100 for five, and so on.
fn quest_run_points(run: Run) -> u32 {
    5 * u32::from(run.len) * (u32::from(run.len) - 1)
}

impl Game {
    /// Plays the next wave, or returns false if nothing clears.
    pub(super) fn wave(&mut self, trigger: Trigger, turn: &mut Turn, log: &mut impl Log) -> bool {
        let runs = self.board.runs();
        let matched = runs.iter().fold(Cells::NONE, |all, run| all | run.cells());
        match self.ruleset {
            Ruleset::Classic if runs.is_empty() => false,
            Ruleset::Classic => {
                turn.waves += 1;
                log.record(Event::WaveBegan(turn.waves));
                for run in &runs {
                    self.award(run.middle(), CLASSIC_RUN_POINTS, log);
                }
                self.clear(matched, log);
                true
            }
            Ruleset::Quest => self.quest_wave(trigger, &runs, matched, turn, log),
        }
    }

    fn quest_wave(
        &mut self,
        trigger: Trigger,
        runs: &[Run],
        matched: Cells,
        turn: &mut Turn,
        log: &mut impl Log,
    ) -> bool {
        let (swap, lit) = match trigger {
            Trigger::Swap(swap) => (Some(swap), Cells::NONE),
            Trigger::Lit(lit) => (None, lit),
            Trigger::Nothing => (None, Cells::NONE),
        };
        let pair = swap.and_then(|swap| {
            let one = self.board.face(swap.from)?;
            let other = self.board.face(swap.to)?;
            let effect = Effect::of_pair(one, other)?;
            Some((swap, effect))
        });
        let squares = self.board.squares();
        let matched = matched | whole_squares(squares);
        let arrived = self.board.treasure() & self.level.chutes.exits;
        if (matched | lit | arrived).is_empty() && pair.is_none() {
            return false;
        }
        turn.waves += 1;
        log.record(Event::WaveBegan(turn.waves));
        let factor = turn.waves.min(MAX_WAVE_FACTOR);
        for &run in runs {
            self.award(run.middle(), quest_run_points(run) * factor, log);
        }
        for corner in squares.iter() {
            self.award(corner, SQUARE_POINTS * factor, log);
        }
        let is_plain = runs.len() <= 1 && runs.iter().all(|run| run.len == 3) && squares.is_empty();
        let earned = if is_plain {
            Vec::new()
        } else {
            specials::earned(runs, squares, swap, &self.board)
        };

        let mut hit = matched | lit;
        let mut spent = Cells::NONE;
        if let Some((swap, effect)) = pair {
            spent = Cells::only(swap.from) | Cells::only(swap.to);
            hit |= spent;
            let at = if self.board.face(swap.from) == Some(Face::Prism) {
                swap.from
            } else {
                swap.to
            };
            let reach = self.fire(at, effect, factor, &mut hit, log);
            for cell in (reach - self.board.held()).iter() {
                if let Some(passed_on) = effect.passed_on(cell) {
                    self.fire(cell, passed_on, factor, &mut hit, log);
                }
            }
        }
        loop {
            let unspent = (hit & self.board.specials()) - spent - self.board.held();
            let Some(at) = unspent.iter().next() else { break };
            spent.insert(at);
            let face = self.board.face(at);
            if let Some(effect) = face.and_then(|face| Effect::of_single(face, &self.board)) {
                self.fire(at, effect, factor, &mut hit, log);
            }
        }

        self.strike(hit, matched, turn, log);
        for (at, face) in earned {
            let tile = self.new_tile(face);
            self.board.happen(Event::Made { at, tile }, log);
            self.win_time(at, log);
        }
        for at in arrived.iter() {
            if let Some(tile) = self.board.tile(at) {
                self.board.happen(Event::Delivered { at, tile }, log);
                self.award(at, TREASURE_POINTS, log);
            }
        }
        true
    }

    /// Sets off an effect at `at`, with any flyers that it sends, and scores it. Adds all that they reach to `hit`, and
    /// returns the reach of the effect itself.
    fn fire(&mut self, at: Cell, effect: Effect, factor: u32, hit: &mut Cells, log: &mut impl Log) -> Cells {
        let reach = effect.reach(at, &self.board);
        log.record(Event::Fired { at, effect, reach });
        // A bot's board has gaps, which must not count.
        let targets = self.board.occupied() | self.board.blocks();
        let newly_hit = (reach & targets) - *hit;
        self.award(at, newly_hit.len() * POINTS_PER_BLASTED_CELL * factor, log);
        *hit |= reach;
        for load in effect.flights() {
            let landing = Effect::of_power(load);
            if let Some(to) = self.aim(landing, *hit) {
                log.record(Event::Flew { from: at, to, load });
                self.fire(to, landing, factor, hit, log);
            }
        }
        reach
    }

    /// Wears down the features that a wave strikes, and clears the tiles that it hits. Nothing is struck twice in a
    /// wave.
    fn strike(&mut self, hit: Cells, matched: Cells, turn: &mut Turn, log: &mut impl Log) {
        let cleared = (hit & self.board.occupied()) - self.board.held() - self.board.treasure();
        let hits = WaveHits { matched, hit, cleared };
        for feature in self.features.iter() {
            for at in (feature.rules().struck)(&self.board, &hits).iter() {
                if let Some(placed_feature) = self.board.placed_feature(feature, at) {
                    let by = (feature.rules().struck_from)(&self.board, &hits, at);
                    self.board.happen(Event::Worn { at, placed_feature, by }, log);
                    turn.struck.insert(feature);
                }
            }
        }
        self.clear(cleared, log);
    }

    fn clear(&mut self, cells: Cells, log: &mut impl Log) {
        for at in cells.iter() {
            if let Some(tile) = self.board.tile(at) {
                self.board.happen(Event::Cleared { at, tile }, log);
                self.winnings.collect(tile.face);
            }
        }
    }

    pub(super) fn award(&mut self, at: Cell, points: u32, log: &mut impl Log) {
        if points > 0 {
            let points = points * self.rush.map_or(1, Rush::multiplier);
            self.winnings.score += u64::from(points);
            log.record(Event::Scored { at, points });
        }
    }
}
