//! Shows the episodes of one action in turn. The rules are always ahead, so this keeps the duel as far as it is shown.

use std::collections::VecDeque;

use piecefall_rules::match3::duel::{Cause, Duel, Episode, Fighter, Gauges, Impact, Side};
use piecefall_rules::match3::{Game, TileId};

use super::blows::Blows;
use crate::ui::match3::view::BoardView;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::motion::TimeSpan;

/// The delay between impacts that set out together.
const STAGGER_SECS: f32 = 0.04;
const MAX_STAGGERED: usize = 10;

/// How far the episode on show has got.
enum EpisodeStage {
    Waiting,
    /// The player is given time to read its caption.
    Announced(TimeSpan),
    /// These impacts wait for their tiles to be cleared on screen.
    Running(Vec<Impact>),
}

/// What `Showing::advance` has come to.
pub(super) enum Shown {
    Began(Episode),
    Ended(Episode),
}

/// An action that is being shown.
pub(super) struct Showing {
    /// The duel before the action. Its turn stays on show until the end.
    pub before: Duel,
    /// The board as the episode on show leaves it.
    pub game: Game,
    gauges: [Gauges; 2],
    episodes: VecDeque<Episode>,
    stage: EpisodeStage,
}

impl Showing {
    pub fn new(before: Duel, episodes: Vec<Episode>) -> Self {
        Self {
            game: before.game().clone(),
            gauges: Side::BOTH.map(|side| before.fighter(side).gauges),
            before,
            episodes: episodes.into(),
            stage: EpisodeStage::Waiting,
        }
    }

    pub fn episode(&self) -> Option<&Episode> {
        self.episodes.front()
    }

    pub fn fighter(&self, side: Side) -> Fighter {
        Fighter {
            gauges: self.gauges[side],
            ..self.before.fighter(side)
        }
    }

    /// Takes the next step, if it is due. `cleared` are the tiles that have just begun to clear, each with the time until
    /// it is gone.
    pub fn advance(
        &mut self,
        cleared: &[(TileId, f32)],
        board: &mut BoardView,
        blows: &mut Blows,
        scene: &mut Scene,
    ) -> Option<Shown> {
        let episode = self.episodes.front()?;
        match &mut self.stage {
            EpisodeStage::Waiting => {
                self.stage = EpisodeStage::Announced(TimeSpan::fade(scene, reading_secs(episode.cause)));
                return Some(Shown::Began(episode.clone()));
            }
            EpisodeStage::Announced(pause) if pause.is_over(scene.now) => {
                board.played(&self.game, &episode.events, scene);
                self.game = self.game.after(&episode.events);
                self.stage = EpisodeStage::Running(episode.impacts.clone());
            }
            EpisodeStage::Announced(_) => {}
            EpisodeStage::Running(waiting) => {
                let due_in = |impact: &Impact| match impact.tile {
                    // A tile that was cleared while the board was hidden is never reported.
                    Some(tile) if !board.is_settled() => {
                        cleared.iter().find(|(id, _)| *id == tile.id).map(|&(_, secs)| secs)
                    }
                    _ => Some(0.0),
                };
                let due = waiting.extract_if(.., |impact| due_in(impact).is_some());
                for (nth, impact) in due.enumerate() {
                    let wait = due_in(&impact).unwrap_or(0.0) + STAGGER_SECS * nth.min(MAX_STAGGERED) as f32;
                    blows.launch(impact, episode, wait, scene);
                }
                blows.land(&mut self.gauges, scene);
                if board.is_settled() && !blows.are_flying() {
                    self.stage = EpisodeStage::Waiting;
                    return self.episodes.pop_front().map(Shown::Ended);
                }
            }
        }
        None
    }
}

fn reading_secs(cause: Cause) -> f32 {
    match cause {
        Cause::Move(_) | Cause::Poison => 0.0,
        Cause::Toll(_) => 0.2,
        Cause::Power(_) => 0.7,
        Cause::Trick(_) => 0.9,
    }
}
