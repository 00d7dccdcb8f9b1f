//! Shows the end of a game. A win has a finale, in which spare moves become special tiles, and then its verdict.

use egui::{Context, Painter};
use piecefall_rules::match3::{Game, Loss, Status};

use super::stage::MARGIN;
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
const SO_CLOSE_PERCENT: u64 = 80;

/// The state of the animation at a game's end: a win's finale, and the verdict.
#[derive(Debug, Default)]
pub(super) struct EndingAnimation {
    /// The game as its finale leaves it.
    pub after_finale: Option<Game>,
    /// The time at which the finale began, for as long as it runs.
    finale_since: Option<f64>,
    verdict: TimeSpan,
    /// How many pieces of a prize the win has earned.
    new_pieces: usize,
}

impl EndingAnimation {
    pub fn is_in_finale(&self) -> bool {
        self.finale_since.is_some()
    }
}

impl BoardView {
    /// Starts the animation of the game's end. Call it once the last cascade has been shown.
    pub fn begin_ending(&mut self, game: &Game, new_pieces: usize, scene: &mut Scene) {
        self.ending.new_pieces = new_pieces;
        match game.status() {
            Status::Won => self.begin_finale(game, tr!("finale"), scene),
            _ if game.has_closing_blast() => self.begin_finale(game, tr!("closing-blast"), scene),
            status if game.level().goals.is_empty() && !matches!(status, Status::Lost(Loss::To(_))) => {
                self.cheer_score(game.tally().score, scene);
            }
            _ => {
                self.ending.verdict = TimeSpan::fade(scene, verdict::LOSS_SECS);
                if game.percent_done() >= SO_CLOSE_PERCENT {
                    self.callouts.say(tr!("so-close"), theme::TEXT, scene);
                }
                scene.sound(Sound::Loss);
            }
        }
    }

    fn begin_finale(&mut self, game: &Game, words: String, scene: &mut Scene) {
        let mut events = Vec::new();
        self.ending.after_finale = Some(game.finale(&mut events));
        self.ending.finale_since = Some(scene.now);
        self.timeline.push(game, &events, scene.now);
        self.timeline.hurry_by(FINALE_HURRY);
        self.callouts.say(words, theme::ACCENT_HOVERED, scene);
        self.remark = Some(tr!("click-to-skip"));
        scene.sound(Sound::Win);
    }

    fn cheer_score(&mut self, score: u64, scene: &mut Scene) {
        self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
        self.callouts
            .say(tr!("final-score", score = score), theme::ACCENT_HOVERED, scene);
        scene.sound(Sound::Win);
    }

    /// Starts the verdict, in which the stars land, once the finale is over.
    pub(super) fn advance_ending(&mut self, scene: &mut Scene) {
        if !self.ending.is_in_finale() || !self.timeline.is_empty() {
            return;
        }
        self.ending.finale_since = None;
        self.remark = None;
        let Some(game) = &self.ending.after_finale else { return };
        if game.status() != Status::Won {
            self.cheer_score(game.tally().score, scene);
            return;
        }
        self.ending.verdict = TimeSpan::fade(scene, verdict::WIN_SECS);
        self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
        for star in 0..game.stars() {
            let secs = verdict::WIN_SECS / scene.settings.preferences.animation_speed;
            let time_of = |share: f32| scene.now + f64::from(share * secs);
            self.soundtrack.add(time_of(verdict::landing(star)), Sound::Star(star));
            if usize::from(game.stars() - star) <= self.ending.new_pieces {
                self.soundtrack.add(time_of(verdict::piece_landing(star)), Sound::Snap);
            }
        }
    }

    /// Whether a finale is being shown, or has been.
    pub fn has_finale(&self) -> bool {
        self.ending.after_finale.is_some()
    }

    /// Leaves a game that has ended as its finale does, even if that was not shown.
    pub fn skip_to_finale_end(&mut self, game: &Game) {
        if !self.has_finale() && (game.status() == Status::Won || game.has_closing_blast()) {
            self.ending.after_finale = Some(game.finale(&mut ()));
        }
    }

    /// What the game's finale has scored.
    pub fn bonus(&self, game: &Game) -> u64 {
        self.at_rest(game).tally().score - game.tally().score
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

    /// How much of a won board is still to be seen, as it makes way for the stars.
    pub(super) fn opacity_after_win(&self, ctx: &Context, now: f64) -> f32 {
        (1.0 - 8.0 * self.ending.verdict.progress(ctx, now)).max(0.0)
    }

    /// Paints the stars of a win, or the shadow of a loss. Beside an uncovered picture, the stars take the plaque's place.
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
        let verdict = VerdictPainter {
            painter,
            placement: self.placement,
            progress,
            is_still: scene.settings.preferences.reduced_motion,
        };
        match game.status() {
            Status::Won if is_on_picture => {
                verdict.win(self.layout.figures_room, game.stars(), board_on_show.reward, scene);
            }
            Status::Won => verdict.win(
                self.surface.rect().shrink(MARGIN),
                game.stars(),
                board_on_show.reward,
                scene,
            ),
            Status::Playing | Status::Lost(_) => verdict.shadow(game.board()),
        }
    }
}
