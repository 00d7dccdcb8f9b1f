//! Shows the end of a game. A win has a finale, in which spare moves become special tiles, and then its verdict.

use egui::{Color32, Painter};
use piecefall_rules::match3::{Game, Loss, Status};

use super::{BoardOnShow, BoardView};
use crate::desktop::sound::Sound;
use crate::ui::match3::verdict::{self, VerdictPainter};
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

/// A finale is a reward, and should not keep the player waiting.
const FINALE_HURRY: f32 = 1.4;
/// A click this soon after the finale begins was still meant for the board, so it skips nothing.
const UNSKIPPABLE_SECS: f64 = 0.35;

/// The state of the animation at a game's end: a win's finale, and the verdict.
#[derive(Debug, Default)]
pub(super) struct EndingAnimation {
    /// The game as its finale leaves it.
    pub after_finale: Option<Game>,
    /// The time at which the finale began, for as long as it runs.
    finale_since: Option<f64>,
    verdict: TimeSpan,
}

impl EndingAnimation {
    pub fn is_in_finale(&self) -> bool {
        self.finale_since.is_some()
    }
}

impl BoardView {
    /// Starts the animation of the game's end. Call it once the last cascade has been shown.
    pub fn begin_ending(&mut self, game: &Game, scene: &mut Scene) {
        match game.status() {
            Status::Won => {
                let mut events = Vec::new();
                self.ending.after_finale = Some(game.finale(&mut events));
                self.ending.finale_since = Some(scene.now);
                self.timeline.push(game, &events, scene.now);
                self.timeline.hurry_by(FINALE_HURRY);
                self.callouts.say(tr!("finale"), theme::ACCENT_HOVERED, scene);
                self.remark = Some(tr!("click-to-skip"));
                scene.sound(Sound::Win);
            }
            status if game.level().goals.is_empty() && !matches!(status, Status::Lost(Loss::To(_))) => {
                self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
                self.callouts.say(
                    tr!("final-score", score = game.tally().score),
                    theme::ACCENT_HOVERED,
                    scene,
                );
                scene.sound(Sound::Win);
            }
            _ => {
                self.ending.verdict = TimeSpan::fade(scene, verdict::LOSS_SECS);
                scene.sound(Sound::Loss);
            }
        }
    }

    /// Starts the verdict, in which the stars land, once the finale is over.
    pub(super) fn advance_ending(&mut self, scene: &Scene) {
        if !self.ending.is_in_finale() || !self.timeline.is_empty() {
            return;
        }
        self.ending.finale_since = None;
        self.remark = None;
        self.ending.verdict = TimeSpan::fade(scene, verdict::WIN_SECS);
        self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
        for star in 0..self.ending.after_finale.as_ref().map_or(0, Game::stars) {
            let secs = verdict::landing(star) * verdict::WIN_SECS / scene.settings.preferences.animation_speed;
            self.soundtrack.add(scene.now + f64::from(secs), Sound::Star(star));
        }
    }

    pub fn is_ending(&self, now: f64) -> bool {
        self.ending.is_in_finale() || !self.ending.verdict.is_over(now)
    }

    pub fn skip_ending(&mut self, now: f64) {
        if self.is_ending(now)
            && self
                .ending
                .finale_since
                .is_none_or(|since| now - since > UNSKIPPABLE_SECS)
        {
            let after_finale = self.ending.after_finale.take();
            self.jumped();
            self.ending.after_finale = after_finale;
        }
    }

    /// Paints the stars of a win, or how close a loss was. Over an uncovered picture, the stars fade away at the end.
    pub(super) fn paint_verdict(
        &self,
        painter: &Painter,
        board_on_show: BoardOnShow,
        is_on_picture: bool,
        scene: &Scene,
    ) {
        let game = board_on_show.game;
        let progress = self.ending.verdict.progress(painter.ctx(), scene.now);
        if !board_on_show.is_decided || !self.timeline.is_empty() || game.level().goals.is_empty() {
            return;
        }
        let mut painter = painter.clone();
        painter.set_opacity(if is_on_picture {
            (10.0 * (1.0 - progress)).min(1.0)
        } else {
            1.0
        });
        let is_still = scene.settings.preferences.reduced_motion;
        let verdict = VerdictPainter {
            painter: &painter,
            placement: self.placement,
            progress,
            is_still,
        };
        if game.status() == Status::Won {
            if !is_on_picture {
                verdict.dim(game.board(), board_on_show.scenery.plate.gamma_multiply(0.7));
            }
            verdict.stars(game.stars());
        } else {
            verdict.dim(game.board(), Color32::from_rgb(0x1a, 0x1d, 0x22).gamma_multiply(0.6));
            let cause = if matches!(game.status(), Status::Lost(Loss::To(_))) {
                game.urgent_cells().iter().next()
            } else {
                None
            };
            verdict.how_close(game.percent_done(), cause.map(|cell| self.placement.cell(cell)));
        }
    }
}
