//! Turns a move's events into a series of beats, which can be sampled at any time.

use std::collections::VecDeque;

use piecefall_rules::match3::{Event, Game};

use super::beat::{Beat, Phase};
use crate::ui::toolkit::theme;

/// A very long cascade is hurried, so that it is never watched for more than about this long.
const LONGEST_SECS: f32 = 12.0;

/// The queue of beats that have yet to be shown. The first is the one on screen.
#[derive(Debug, Default)]
pub(super) struct Timeline {
    beats: VecDeque<Beat>,
    /// Once the first beat has begun: when it began, and how long it takes with the pause after it.
    current: Option<(f64, f32)>,
    /// When the first beat may begin: when the beat before it ended, or when it was added to an empty queue.
    ready_at: f64,
    hurry: f32,
}

impl Timeline {
    pub fn is_empty(&self) -> bool {
        self.beats.is_empty()
    }

    /// Whether the first beat has begun. It has not in the frame in which its move is made.
    pub fn has_begun(&self) -> bool {
        self.current.is_some()
    }

    /// Adds the beats of a move. `game` is as it was before the move.
    pub fn push(&mut self, game: &Game, events: &[Event], now: f64) {
        let was_busy = !self.beats.is_empty();
        let mut board = game.board().clone();
        let mut tally = *game.tally();
        for events in events.chunk_by(|one, next| Phase::of(next).is_none() || Phase::of(one) == Phase::of(next)) {
            self.beats
                .push_back(Beat::new(events, &mut board, &mut tally, &game.level().chutes));
        }
        // A player who moves during a cascade is not kept waiting for it.
        let queued: f32 = self.beats.iter().map(|beat| beat.secs).sum();
        self.hurry = if was_busy {
            queued.max(2.0)
        } else {
            (queued / LONGEST_SECS).max(1.0)
        };
        if !was_busy {
            self.ready_at = now;
        }
    }

    /// Moves on to `now`. Calls `begin` once for each beat that begins on the way, with the time at which it began.
    pub fn advance(&mut self, now: f64, speed: f32, mut begin: impl FnMut(&Beat, f64)) {
        while let Some(beat) = self.beats.front() {
            let (start, secs) = *self.current.get_or_insert_with(|| {
                begin(beat, self.ready_at);
                (self.ready_at, (beat.secs + theme::REST_SECS) / (speed * self.hurry))
            });
            if now < start + f64::from(secs) {
                return;
            }
            self.ready_at = start + f64::from(secs);
            self.current = None;
            self.beats.pop_front();
        }
    }

    pub fn hurry_by(&mut self, factor: f32) {
        self.hurry *= factor;
    }

    /// How many of a beat's seconds pass in a real one.
    pub fn pace(&self, speed: f32) -> f32 {
        speed * self.hurry
    }

    /// The number of spare moves that a win's finale has yet to turn into special tiles.
    pub fn charges_to_come(&self, now: f64) -> u32 {
        let secs = self.sample(now).map_or(0.0, |(beat, progress)| progress * beat.secs);
        let to_come = |(index, beat): (usize, &Beat)| {
            beat.events.iter().find_map(|event| match *event {
                Event::Charged { at, moves_left, .. } if index > 0 || beat.cues.hit(at) > secs => Some(moves_left + 1),
                _ => None,
            })
        };
        self.beats.iter().enumerate().find_map(to_come).unwrap_or(0)
    }

    /// The beat on show, and how far it has got, from 0 to 1.
    pub fn sample(&self, now: f64) -> Option<(&Beat, f32)> {
        let beat = self.beats.front()?;
        let share = self.current.map_or(0.0, |(start, secs)| (now - start) as f32 / secs);
        Some((
            beat,
            (share * (beat.secs + theme::REST_SECS) / beat.secs).clamp(0.0, 1.0),
        ))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use piecefall_rules::dice::Dice;
    use piecefall_rules::match3::bot::Bot;
    use piecefall_rules::match3::{Tile, UnmatchedSwap, campaign};

    use super::*;
    use crate::levels::LevelFile;
    use crate::ui::match3::beat::{TileSprite, at_rest};

    /// Plays a move, and adds it to the timeline.
    fn play(game: &mut Game, timeline: &mut Timeline, now: f64) {
        let before = game.clone();
        let mut events = Vec::new();
        let swap = Bot::Greedy.choose(game, &mut Dice::new(1)).unwrap();
        game.play(swap, UnmatchedSwap::Refuse, &mut events).unwrap();
        timeline.push(&before, &events, now);
    }

    fn endless() -> Game {
        Game::new(Arc::new(campaign::ENDLESS.level()), 1)
    }

    /// Runs the timeline to its end. Gives every beat that was left, with the time at which it begins.
    fn run_out(timeline: &mut Timeline, speed: f32) -> Vec<(Beat, f64)> {
        let mut begun = Vec::new();
        timeline.advance(f64::MAX, speed, |beat, at| begun.push((beat.clone(), at)));
        begun
    }

    fn places(mut sprites: Vec<TileSprite>) -> Vec<(Tile, [i32; 2])> {
        let hundredths = |sprite: &TileSprite| [sprite.at.x, sprite.at.y].map(|cells| (cells * 100.0).round() as i32);
        sprites.sort_by_key(hundredths);
        sprites.iter().map(|sprite| (sprite.tile, hundredths(sprite))).collect()
    }

    /// Runs the timeline to its end, and checks that its beats lead from `before` to `after` with no tile jumping.
    fn assert_no_jump(timeline: &mut Timeline, before: &Game, after: &Game) {
        let mut board = before.board().clone();
        let mut tally = *before.tally();
        for (beat, _) in run_out(timeline, 1.0) {
            assert!(beat.before == board && beat.tallies[0] == tally);
            assert_eq!(
                places(beat.sprites(1.0)),
                places(at_rest(&beat.after)),
                "{:?}",
                beat.phase
            );
            (board, tally) = (beat.after, beat.tallies[1]);
        }
        assert!(board == *after.board() && tally == *after.tally() && timeline.is_empty());
    }

    #[test]
    fn on_every_level_beats_lead_from_the_old_board_to_the_new_one_without_a_jump() {
        for built_in in campaign::QUEST {
            let level = Arc::new(built_in.level());
            let mut game = Game::new(level.clone(), level.fixed_deal.seed);
            let mut timeline = Timeline::default();
            for &made in &level.fixed_deal.solution {
                let before = game.clone();
                let mut events = Vec::new();
                game.play(made, UnmatchedSwap::Refuse, &mut events).unwrap();
                timeline.push(&before, &events, 0.0);
                assert_no_jump(&mut timeline, &before, &game);
            }
            let mut events = Vec::new();
            let after = game.finale(&mut events);
            timeline.push(&game, &events, 0.0);
            assert_no_jump(&mut timeline, &game, &after);
        }
    }

    #[test]
    fn a_beat_is_sampled_by_time_and_rests_at_its_end() {
        let mut game = endless();
        let mut timeline = Timeline::default();
        play(&mut game, &mut timeline, 10.0);
        let mut sample = |secs: f32| {
            timeline.advance(10.0 + f64::from(secs), 1.0, |_, _| {});
            timeline
                .sample(10.0 + f64::from(secs))
                .map(|(beat, progress)| (beat.phase, (progress * 10.0).round()))
        };
        assert_eq!(sample(theme::SWAP_SECS / 2.0), Some((Phase::Swap, 5.0)));
        assert_eq!(
            sample(theme::SWAP_SECS + theme::REST_SECS / 2.0),
            Some((Phase::Swap, 10.0))
        );
        assert_eq!(
            sample(theme::SWAP_SECS + theme::REST_SECS + 0.001),
            Some((Phase::Wave(1), 0.0))
        );
        assert_eq!(sample(60.0), None);
    }

    #[test]
    fn the_speed_setting_and_a_move_during_a_cascade_both_hurry_it() {
        let third_beat_at = |speed: f32, moves: usize| {
            let mut game = endless();
            let mut timeline = Timeline::default();
            (0..moves).for_each(|_| play(&mut game, &mut timeline, 0.0));
            run_out(&mut timeline, speed)[2].1
        };
        let usual = third_beat_at(1.0, 1);
        assert!((third_beat_at(2.0, 1) - usual / 2.0).abs() < 1e-6);
        assert!(third_beat_at(1.0, 2) <= usual / 2.0 + 1e-6);
    }
}
