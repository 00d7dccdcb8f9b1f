//! A duel on screen: the board between the two fighters, whose turn it is, and what a move would do.

mod advice;
mod signs;

use egui::{Context, Stroke, StrokeKind, Ui};
use piecefall_rules::match3::Move;
use piecefall_rules::match3::duel::{Cause, Duel, DuelPower, DuelSetup, Episode, Forecast, Gauges, Opponent, Side};

use super::blows::Blows;
use super::cast::{self, Mood};
use super::fighter_card::FighterCard;
use super::layout::DuelLayout;
use super::log::DuelLog;
use super::showing::{Showing, Shown};
use super::verdict::{self, DuelVerdict};
use super::wording::{self, Cue};
use crate::desktop::sound::Sound;
use crate::ui::match3::view::{BoardOnShow, BoardView};
use crate::ui::match3::{self, Scenery, Strip};
use crate::ui::toolkit::motion::{self, TimeSpan};
use crate::ui::toolkit::surface::Gesture;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

const TURN_SECS: f32 = 0.3;

/// The duel that a `DuelView` is to draw.
#[derive(Clone, Copy)]
pub struct DuelOnShow<'a> {
    pub setup: &'a DuelSetup,
    pub duel: &'a Duel,
    pub scenery: &'a Scenery,
    /// Whether the side whose turn it is, is played by whoever is at the screen.
    pub takes_input: bool,
    /// The power that a win has just earned.
    pub prize: Option<DuelPower>,
}

/// The view of a duel, with its animations.
pub struct DuelView {
    pub board: BoardView,
    showing: Option<Showing>,
    blows: Blows,
    pub log: DuelLog,
    /// A power, a trick or a guardian's line. It stays until a person moves.
    caption: Option<String>,
    /// The tag's slide to the side whose turn has begun.
    turn: TimeSpan,
    verdict: TimeSpan,
    celebration: TimeSpan,
    /// The forecasts that a screen reader was last told.
    spoken_forecasts: String,
}

impl Default for DuelView {
    fn default() -> Self {
        Self {
            board: BoardView::for_duel(),
            showing: None,
            blows: Blows::default(),
            log: DuelLog::default(),
            caption: None,
            turn: TimeSpan::default(),
            verdict: TimeSpan::default(),
            celebration: TimeSpan::default(),
            spoken_forecasts: String::new(),
        }
    }
}

impl DuelView {
    /// True once all that the last action did has been shown.
    pub fn is_settled(&self) -> bool {
        self.showing.is_none()
    }

    /// Drops the animations. Call it when the duel has changed other than by an action.
    pub fn jumped(&mut self) {
        self.board.jumped();
        self.showing = None;
        self.blows = Blows::default();
        self.log = DuelLog::default();
        self.caption = None;
    }

    /// Begins to show an action. `before` is the duel as it was before it.
    pub fn played(&mut self, before: Duel, episodes: Vec<Episode>, is_by_person: bool) {
        if is_by_person {
            self.caption = None;
        }
        self.board.forget_hint();
        self.showing = Some(Showing::new(before, episodes));
    }

    /// Puts words under the board, until a person moves.
    pub fn tell(&mut self, caption: String, scene: &mut Scene) {
        scene.announce(caption.clone());
        self.caption = Some(caption);
    }

    /// Moves the animations on. Call it once a frame, whether or not the duel is on show.
    pub fn advance(&mut self, ctx: &Context, on_show: DuelOnShow, is_seen: bool, scene: &mut Scene) {
        let cleared = self.board.advance(ctx, &on_show.setup.level, is_seen, scene);
        let Some(showing) = self.showing.as_mut().filter(|_| is_seen) else {
            return;
        };
        ctx.request_repaint();
        match showing.advance(&cleared, &mut self.board, &mut self.blows, scene) {
            Some(Shown::Began(episode)) => self.begin(&episode, on_show, scene),
            Some(Shown::Ended(episode)) => self.end(&episode, on_show, scene),
            None => {}
        }
        if let Some(showing) = self.showing.take_if(|showing| showing.episode().is_none()) {
            self.settle(&showing.before, on_show, scene);
        }
    }

    fn begin(&mut self, episode: &Episode, on_show: DuelOnShow, scene: &mut Scene) {
        if let Some(caption) = wording::caption(on_show.setup, episode) {
            self.tell(caption, scene);
        }
        match episode.cause {
            Cause::Power(power) => {
                self.board
                    .call_out(wording::power_name(power), cast::colour_of(episode.side), scene);
                scene.sound(Sound::Prism);
            }
            Cause::Trick(_) => scene.sound(Sound::WindUp),
            Cause::Move(made) if on_show.setup.opponent.bot_of(episode.side).is_some() => {
                scene.announce(match3::wording::advice(made));
            }
            Cause::Move(_) | Cause::Poison | Cause::Toll(_) => {}
        }
    }

    fn end(&mut self, episode: &Episode, on_show: DuelOnShow, scene: &mut Scene) {
        scene.announce(self.log.add(on_show.setup, episode));
        if let Opponent::Guardian(chapter) = on_show.setup.opponent
            && episode.backfire() != Gauges::default()
        {
            self.tell(wording::taunt(chapter), scene);
        }
        if episode.earns_move && on_show.duel.winner().is_none() {
            self.board
                .call_out(tr!("move-again"), cast::colour_of(episode.side), scene);
            scene.sound(Sound::Star(1));
        }
    }

    /// Shows what follows once a whole action has been shown: the verdict, a guardian's groan, or the next turn.
    fn settle(&mut self, before: &Duel, on_show: DuelOnShow, scene: &mut Scene) {
        let DuelOnShow { setup, duel, prize, .. } = on_show;
        if let Some(winner) = duel.winner() {
            self.verdict = TimeSpan::movement(scene, verdict::SECS);
            let is_cheered = setup.opponent.bot_of(winner).is_none();
            if is_cheered {
                self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
            }
            scene.sound(if is_cheered { Sound::Win } else { Sound::Loss });
            scene
                .outbox
                .announcements
                .extend(DuelVerdict { setup, winner, prize }.last_words());
            return;
        }
        let has_begun_to_ail = duel.fighter(Side::Right).is_ailing() && !before.fighter(Side::Right).is_ailing();
        if let (Opponent::Guardian(chapter), true) = (setup.opponent, has_begun_to_ail) {
            let groan = format!(
                "{}: {}",
                wording::name(setup, Side::Right),
                wording::line(chapter, Cue::Hurt)
            );
            self.tell(groan, scene);
        }
        if duel.mover() != before.mover() {
            self.turn = TimeSpan::movement(scene, TURN_SECS);
            if on_show.takes_input {
                scene.sound(Sound::Star(0));
                scene.announce(wording::standing(setup, Side::BOTH.map(|side| duel.fighter(side))));
            }
            scene.announce(wording::turn(setup, duel.mover()));
        }
        if on_show.takes_input && duel.can_use_power() {
            scene.announce(wording::power_is_ready(duel));
        }
    }

    /// Reads the input on the board. Gives the move to try, if a person has made one.
    pub fn read(&mut self, ui: &Ui, strip: Strip, on_show: DuelOnShow, scene: &mut Scene) -> Option<Move> {
        let is_open = self.is_open(on_show);
        let mut made = None;
        for gesture in self
            .board
            .read_around(ui, DuelLayout::new(strip).board, &on_show.setup.level, scene)
        {
            // While a person waits, they can still look over the board with the cursor.
            let only_looks = matches!(gesture, Gesture::Cancel | Gesture::Arrow { with_shift: false, .. });
            if made.is_none() && (is_open || only_looks) {
                made = self.board.interpret(gesture, on_show.duel.game(), scene);
            }
        }
        made.filter(|_| is_open)
    }

    fn is_open(&self, on_show: DuelOnShow) -> bool {
        on_show.takes_input && self.is_settled() && on_show.duel.winner().is_none()
    }

    /// The duel whose turn and winner are on show.
    fn shown<'a>(&'a self, duel: &'a Duel) -> &'a Duel {
        self.showing.as_ref().map_or(duel, |showing| &showing.before)
    }

    pub fn show(&mut self, ui: &Ui, strip: Strip, on_show: DuelOnShow, scene: &mut Scene) {
        let DuelOnShow {
            setup,
            duel,
            scenery,
            prize,
            ..
        } = on_show;
        let layout = DuelLayout::new(strip);
        let game = self.showing.as_ref().map_or(duel.game(), |showing| &showing.game);
        self.board.show(ui, BoardOnShow::plain(game, scenery), scene);
        let placement = self.board.placement();
        let painter = ui.painter();
        self.mark_trick_cells(painter, on_show.duel);
        let aimed = self.forecasts(on_show).into_iter().find(|(_, is_aimed)| *is_aimed);
        let aimed = aimed.map(|(forecast, _)| forecast);
        for cell in aimed.iter().flat_map(|forecast| forecast.cleared.iter()) {
            let stroke = Stroke::new(2.0, theme::HINT);
            painter.rect(
                placement.cell(cell).shrink(1.5),
                8.0,
                theme::HINT.gamma_multiply(0.12),
                stroke,
                StrokeKind::Inside,
            );
        }
        let shown = self.shown(duel);
        let rim = Stroke::new(5.0, cast::colour_of(shown.winner().unwrap_or(shown.mover())));
        painter.rect_stroke(placement.rect.expand(4.0), 6.0, rim, StrokeKind::Outside);
        if let Some(winner) = shown.winner() {
            let progress = self.verdict.progress(ui.ctx(), scene.now);
            DuelVerdict { setup, winner, prize }.paint(painter, placement.rect, progress);
            motion::celebrate(painter, placement.rect, self.celebration, scene.now);
        }
        self.show_tag(ui, layout.tag, on_show, scene);
        for side in Side::BOTH {
            self.card(side, &layout, on_show, aimed, ui.ctx(), scene)
                .show(ui, scene);
        }
        self.show_trick(ui, &layout, on_show);
        self.blows.paint(painter, &layout, placement, scene);
    }

    fn card<'a>(
        &self,
        side: Side,
        layout: &DuelLayout,
        on_show: DuelOnShow<'a>,
        aimed: Option<Forecast>,
        ctx: &Context,
        scene: &Scene,
    ) -> FighterCard<'a> {
        let shown = self.shown(on_show.duel);
        let fighter = self
            .showing
            .as_ref()
            .map_or(shown.fighter(side), |showing| showing.fighter(side));
        let flinch = self.blows.flinch(side, ctx, scene.now);
        let episode = self.showing.as_ref().and_then(Showing::episode);
        let shows_off = episode
            .is_some_and(|episode| episode.side == side && matches!(episode.cause, Cause::Power(_) | Cause::Trick(_)));
        let mood = match shown.winner() {
            Some(winner) if winner == side => Mood::Smug,
            Some(_) => Mood::Beaten,
            None if fighter.gauges.health == 0 => Mood::Beaten,
            None if flinch > 0.0 => Mood::Hurt,
            None if shows_off || self.blows.flinch(side.other(), ctx, scene.now) > 0.0 => Mood::Smug,
            None if fighter.is_ailing() => Mood::Hurt,
            None => Mood::Calm,
        };
        FighterCard {
            setup: on_show.setup,
            side,
            layout: layout.card(side),
            scenery: on_show.scenery,
            fighter,
            mood,
            flinch,
            foreseen: aimed.map(|forecast| forecast.changes[side]).unwrap_or_default(),
            is_lit: shown.winner().unwrap_or(shown.mover()) == side,
            can_use_power: self.is_open(on_show) && shown.mover() == side && shown.can_use_power(),
        }
    }
}
