//! Lays out the board in its scene, with the plaque beside it or the scoreboard above it.

use std::time::Duration;

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Ui, vec2};
use piecefall_puzzle_picture::Picture;
use piecefall_rules::match3::{Game, Goal, Level, Rush, Stage, Status};

use super::BoardView;
use crate::ui::match3::plaque::{self, GoalLeft, Headline, Plaque};
use crate::ui::match3::scoreboard::{self, Meter, Scoreboard};
use crate::ui::match3::{Placement, Reward, Scenery, Strip};
use crate::ui::toolkit::{Scene, art};
use crate::words::tr;

pub(super) const MARGIN: f32 = 20.0;

/// The game that a `BoardView` is to draw, with its scenery and the other things that are shown with it.
#[derive(Clone, Copy)]
pub struct BoardOnShow<'a> {
    pub game: &'a Game,
    pub scenery: &'a Scenery,
    /// The picture that clearing the veil uncovers.
    pub picture: Option<&'a Picture>,
    /// What a win of one of the map's levels adds to.
    pub reward: Option<Reward>,
    pub elapsed: Duration,
    pub time_left: Option<Duration>,
    /// True once the player's own game is over and its ending has begun.
    pub is_decided: bool,
}

impl<'a> BoardOnShow<'a> {
    /// A board with nothing but its scenery.
    pub fn plain(game: &'a Game, scenery: &'a Scenery) -> Self {
        Self {
            game,
            scenery,
            picture: None,
            reward: None,
            elapsed: Duration::ZERO,
            time_left: None,
            is_decided: false,
        }
    }
}

/// The places of the things around the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct StageLayout {
    /// The room for the board, or for the picture that it has uncovered.
    pub board_room: Rect,
    /// The room for the plaque of a level with goals, or else for the scoreboard.
    pub figures_room: Rect,
    pub scale: f32,
}

impl Default for StageLayout {
    fn default() -> Self {
        Self {
            board_room: Rect::ZERO,
            figures_room: Rect::ZERO,
            scale: 1.0,
        }
    }
}

impl BoardView {
    pub(super) fn lay_out(&mut self, Strip { stage, scale, .. }: Strip, level: &Level, pixels_per_point: f32) {
        let room = stage.shrink(MARGIN);
        let has_plaque = !level.goals.is_empty();
        // What the plaque takes at the board's left, or the scoreboard above it.
        let taken = if self.is_duel {
            vec2(0.0, 0.0)
        } else if has_plaque {
            vec2(plaque::width_in(stage) + MARGIN, 0.0)
        } else {
            vec2(0.0, scoreboard::HEIGHT * scale + MARGIN)
        };
        let cells = vec2(level.layout().width().into(), level.layout().height().into());
        let cell_side = ((room.size() - taken) / cells).min_elem().max(4.0);
        let cell_side = (cell_side * pixels_per_point).floor() / pixels_per_point;
        let corner = (room.center() + (taken - cells * cell_side) / 2.0).round_to_pixels(pixels_per_point);
        let rect = Rect::from_min_size(corner, cells * cell_side);
        self.placement = Placement { rect, cell_side };
        let figures_room = if has_plaque {
            let left = corner.x - taken.x - 4.0;
            Rect::from_x_y_ranges(left..=left + taken.x - MARGIN, room.expand(MARGIN / 2.0).y_range())
        } else {
            Rect::from_x_y_ranges(room.x_range(), corner.y - taken.y..=corner.y - MARGIN)
        };
        let beyond_figures = if has_plaque { rect.min.x } else { room.min.x };
        self.layout = StageLayout {
            board_room: room.with_min_x(beyond_figures),
            figures_room,
            scale,
        };
    }

    /// The figure that counts down, with the warning when its end is near.
    fn counting_down(&self, figure: Headline, ui: &Ui, scene: &Scene) -> Headline {
        Headline {
            is_urgent: self.urgency.is_felt(),
            swell: self.urgency.swell(ui.ctx(), scene.now),
            ..figure
        }
    }

    /// The time that is left, without what a cascade has won but not yet shown.
    pub(super) fn shown_time_left(&self, board_on_show: BoardOnShow, scene: &Scene) -> Option<Duration> {
        let game = board_on_show.game;
        let (_, shown) = self.shown(game, scene);
        let unshown = game.tally().seconds.saturating_sub(shown.seconds);
        Some(
            board_on_show
                .time_left?
                .saturating_sub(Duration::from_secs(unshown.into())),
        )
    }

    /// Shows the scoreboard of a game without a goal.
    pub(super) fn show_scoreboard(&self, ui: &Ui, board_on_show: BoardOnShow, scene: &Scene) {
        let game = board_on_show.game;
        let (_, tally) = self.shown(game, scene);
        let mut figures = vec![Headline::new(tr!("score"), tally.score)];
        let figure = match (self.shown_time_left(board_on_show, scene), game.moves_left()) {
            (Some(left), _) if scene.settings.preferences.show_clock => Some(Headline::clock(left)),
            (_, Some(left)) => Some(Headline::new(tr!("moves-left"), left)),
            (_, None) => game
                .stage()
                .is_none()
                .then(|| Headline::new(tr!("moves"), game.moves_made())),
        };
        figures.extend(figure.map(|figure| self.counting_down(figure, ui, scene)));
        let of_stage = game.stage().map(|stage| stage_meter(stage, tally.score));
        let of_rush = game.rush().map(|rush| streak_meter(rush, board_on_show, ui, scene));
        let scoreboard = Scoreboard {
            scenery: board_on_show.scenery,
            figures,
            meter: of_stage.or(of_rush),
        };
        scoreboard.show(ui, self.layout.figures_room, self.layout.scale);
    }

    /// Shows the plaque of a level with goals. Gives the place of each goal's picture on screen.
    pub(super) fn show_plaque(&self, ui: &Ui, board_on_show: BoardOnShow, scene: &Scene) -> Vec<(Goal, Pos2)> {
        let game = board_on_show.game;
        let (board, tally) = self.shown(game, scene);
        let moves_left = if self.has_finale() {
            self.timeline.charges_to_come(scene.now)
        } else {
            game.moves_left().unwrap_or(0)
        };
        let wanted = |&goal: &Goal| GoalLeft {
            goal,
            left: goal.remaining(board, &tally) + self.flourishes.on_their_way_to(goal, scene.now),
            swell: self.flourishes.swell_of(goal, ui.ctx(), scene.now),
        };
        let plaque = Plaque {
            scenery: board_on_show.scenery,
            figure: self.counting_down(Headline::new(tr!("moves-left"), moves_left), ui, scene),
            stars: self.stars_in_reach(game),
            spare_moves_for_stars: game.level().spare_moves_for_stars,
            is_won: self.has_finale(),
            goals: game.level().goals.iter().map(wanted).collect(),
        };
        let spots = plaque.show(ui, self.layout.figures_room);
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

fn stage_meter(stage: Stage, score: u64) -> Meter {
    Meter {
        picture: art::TRAVELLER,
        name: tr!("stage", number = stage.number),
        value: tr!(
            "points-to-go",
            points = (stage.first_score + stage.points).saturating_sub(score)
        ),
        share: stage.share_done(score),
    }
}

/// The meter of a rush, whose bar runs down with the time for the next quick move.
fn streak_meter(rush: Rush, board_on_show: BoardOnShow, ui: &Ui, scene: &Scene) -> Meter {
    let is_running = board_on_show.time_left.is_some_and(|left| !left.is_zero());
    let clock = if is_running {
        board_on_show.elapsed
    } else {
        Duration::MAX
    };
    let rush = rush.at(clock);
    let share = rush.share_of_time_left(clock);
    if share > 0.0 && !scene.settings.preferences.reduced_motion {
        ui.ctx().request_repaint();
    }
    Meter {
        picture: art::FLAME,
        name: tr!("quick-moves", count = rush.streak()),
        value: format!("×{}", rush.multiplier()),
        share,
    }
}
