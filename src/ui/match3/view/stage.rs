//! Lays out the board in its scene, and shows the plaque beside it.

use std::time::Duration;

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Ui, vec2};
use piecefall_puzzle_picture::Picture;
use piecefall_rules::match3::{Game, Goal, Level, Ruleset, Status};

use super::{BoardView, CAPTION_HEIGHT, MARGIN};
use crate::ui::match3::plaque::{self, GoalLeft, Headline, Plaque};
use crate::ui::match3::{Placement, Scenery};
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

/// The game that a `BoardView` is to draw, with its scenery and the other things that are shown with it.
#[derive(Clone, Copy)]
pub struct BoardOnShow<'a> {
    pub game: &'a Game,
    pub scenery: &'a Scenery,
    /// The line above the board.
    pub tip: Option<&'a str>,
    /// The picture that clearing the veil uncovers.
    pub picture: Option<&'a Picture>,
    pub time_left: Option<Duration>,
    /// True once the player's own game is over and its ending has begun.
    pub is_decided: bool,
}

impl BoardView {
    pub(super) fn lay_out(&mut self, whole: Rect, level: &Level, pixels_per_point: f32) {
        let room = whole
            .shrink(MARGIN)
            .with_min_y(whole.min.y + CAPTION_HEIGHT + theme::GAP);
        let plaque_width = (level.ruleset == Ruleset::Quest).then(|| plaque::width_in(whole));
        let beside = vec2(plaque_width.map_or(0.0, |width| width + MARGIN), 0.0);
        let cells = vec2(level.layout().width().into(), level.layout().height().into());
        let cell_side = ((room.size() - beside) / cells).min_elem().max(4.0);
        let cell_side = (cell_side * pixels_per_point).floor() / pixels_per_point;
        let corner = (room.center() + (beside - cells * cell_side) / 2.0).round_to_pixels(pixels_per_point);
        self.placement = Placement {
            rect: Rect::from_min_size(corner, cells * cell_side),
            cell_side,
        };
        self.plaque_room = plaque_width.map(|width| {
            let left = corner.x - beside.x - 4.0;
            Rect::from_x_y_ranges(left..=left + width, room.expand(theme::GAP).y_range())
        });
    }

    /// Shows the plaque, if the level has one. Gives the place of each goal's picture on screen.
    pub(super) fn show_plaque(&self, ui: &Ui, board_on_show: BoardOnShow, scene: &Scene) -> Vec<(Goal, Pos2)> {
        let game = board_on_show.game;
        let Some(room) = self.plaque_room else {
            return Vec::new();
        };
        let (board, tally) = self.shown(game, scene);
        let shows_clock = scene.settings.preferences.show_clock;
        let clock = if shows_clock { board_on_show.time_left } else { None };
        let figure = match (game.moves_left(), clock) {
            (_, Some(left)) => Headline::clock(left),
            (Some(_), None) if self.ending.after_finale.is_some() => {
                Headline::new(tr!("moves-left"), self.timeline.charges_to_come(scene.now))
            }
            (Some(left), None) => Headline::new(tr!("moves-left"), left),
            (None, None) => Headline::new(tr!("score"), tally.score),
        };
        let figure = Headline {
            is_urgent: self.urgency.is_felt(),
            swell: self.urgency.swell(ui.ctx(), scene.now),
            ..figure
        };
        let wanted = |&goal: &Goal| GoalLeft {
            goal,
            left: goal.remaining(board, &tally) + self.flourishes.on_their_way_to(goal, scene.now),
            swell: self.flourishes.swell_of(goal, ui.ctx(), scene.now),
        };
        let goals: Vec<_> = game.level().goals.iter().map(wanted).collect();
        let stars = (!goals.is_empty()).then(|| self.stars_in_reach(game));
        let points = match (&self.ending.after_finale, board_on_show.time_left) {
            (Some(_), _) => Some(format!("{} +{}", tr!("bonus"), tally.score - game.tally().score)),
            (None, Some(_)) if shows_clock => Some(format!("{} {}", tr!("score"), tally.score)),
            (None, _) => None,
        };
        let spots = Plaque {
            scenery: board_on_show.scenery,
            figure,
            stars,
            points,
            goals,
        }
        .show(ui, room);
        game.level().goals.iter().copied().zip(spots).collect()
    }

    /// The stars that the player can still earn. A star goes out only once the cascade has shown that it was missed.
    fn stars_in_reach(&self, game: &Game) -> u8 {
        match game.status() {
            _ if !self.is_settled() => game.stars(),
            Status::Won => game.stars(),
            Status::Playing => game.stars().min(game.level().stars(game.moves_made() + 1)),
            Status::Lost(_) => 0,
        }
    }
}
