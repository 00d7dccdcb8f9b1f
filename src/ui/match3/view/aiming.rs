//! What a board does only in a duel. There a swipe aims before it swaps, so that the player sees what it would do.

use egui::{Color32, Rect, Ui};
use piecefall_rules::match3::{Cell, Game, Level, Move, Swap};

use super::stage::MARGIN;
use super::{BoardView, HAND_SECS, HAND_STROKES};
use crate::ui::match3::{Placement, Strip};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::surface::Gesture;

impl BoardView {
    /// A board without a score, whose swipes swap only when they are let go.
    pub fn for_duel() -> Self {
        Self {
            is_duel: true,
            ..Self::default()
        }
    }

    /// Lays the board out in `room`, and reads the gestures on it.
    pub fn read_around(&mut self, ui: &Ui, room: Rect, level: &Level, scene: &Scene) -> Vec<Gesture> {
        let stage = room.expand(MARGIN);
        let strip = Strip {
            rect: Rect::NOTHING,
            stage,
            scale: 1.0,
        };
        self.read(ui, strip, level, scene)
    }

    pub(in crate::ui::match3) fn placement(&self) -> Placement {
        self.placement
    }

    pub fn has_selection(&self) -> bool {
        self.selected.is_some()
    }

    pub fn call_out(&mut self, words: String, colour: Color32, scene: &Scene) {
        self.callouts.say(words, colour, scene);
    }

    /// Shows a hand that makes the opponent's move, ahead of the tiles. Gives the time that it takes.
    pub fn point_at(&mut self, made: Move, scene: &Scene) -> TimeSpan {
        self.hint = Some((made, TimeSpan::default()));
        self.hand = Some(TimeSpan::movement(scene, HAND_SECS * HAND_STROKES));
        TimeSpan::fade(scene, 0.65 * HAND_SECS)
    }

    /// The legal moves of the tile that is held or selected, and the one of them that is aimed at. Without such a tile,
    /// it is the hint's move.
    pub fn moves_in_mind(&self, game: &Game) -> (Vec<Move>, Option<Move>) {
        let board = game.board();
        let chosen = self.selected.or(self.pressed);
        let Some(from) = chosen.and_then(|tile| board.find(tile)) else {
            let hinted = self.hint.map(|(made, _)| made);
            return (Vec::from_iter(hinted), hinted);
        };
        let move_to = |to: Cell| {
            if to == from {
                Move::Fire(from)
            } else {
                Move::Swap(Swap { from, to })
            }
        };
        let reach = [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)]
            .into_iter()
            .filter_map(|(dx, dy)| from.offset(dx, dy));
        let legal = board.legal_moves();
        let moves: Vec<Move> = reach.map(move_to).filter(|&made| legal.contains(made)).collect();
        if let Some(toward) = self.aim {
            let aimed = from.offset(toward.x as i32, toward.y as i32).map(move_to);
            let aimed = aimed.filter(|made| moves.contains(made));
            return (Vec::from_iter(aimed), aimed);
        }
        let hovered = self.surface.hover.map(|pos| self.placement.to_board(pos).floor());
        let hovered = hovered
            .and_then(|at| Cell::checked(at.x as i32, at.y as i32))
            .filter(|&cell| cell != from);
        let only = (moves.len() == 1).then(|| moves[0]);
        let aimed = hovered.map(move_to).filter(|made| moves.contains(made)).or(only);
        (moves, aimed)
    }
}
