//! One match-3 game being played: its saved game, joined to its view.

use std::time::Duration;

use egui::{Context, Ui};

use crate::app::attention;
use crate::app::host::Host;
use crate::platform::job::Job;
use crate::platform::photo::Picture;
use crate::platform::sound::Sound;
use crate::platform::store::Journal;
use crate::platform::store::formats::match3::{self, Setup};
use crate::platform::store::formats::results::{Board, GameResult};
use crate::rules::match3::bot::{self, Hint};
use crate::rules::match3::{Deal, Game, Mode, Playthrough, Ruleset, Status, Swap, Unmatched};
use crate::rules::rounds::Undoable;
use crate::ui::banner::{self, Banner, Emblem, Outcome};
use crate::ui::command::Match3Command;
use crate::ui::match3::{BoardView, Playing, wording};
use crate::ui::panel::Abilities;
use crate::ui::{self, Scene};
use crate::words::tr;

const IDLE_HINT_SECS: f64 = 8.0;
/// How long each move of a winning line is pointed at before it is made.
const DEMONSTRATION_SECS: f64 = 0.9;

pub struct Session {
    pub name: String,
    pub journal: Journal<Playthrough>,
    pub view: BoardView,
    /// The winning line being played on a copy, while the player watches.
    demonstration: Option<Game>,
    /// A hint being worked out, and whether the player asked for it.
    pub hinting: Option<(Job<Option<Hint>>, bool)>,
    /// When the board last moved or was touched. `None` while it is not on show.
    idle_since: Option<f64>,
    banner: Banner,
    ending: Ending,
    is_paused: bool,
    was_running: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ending {
    is_record: bool,
    /// Its sound waits for the last cascade to be shown.
    is_fresh: bool,
}

impl Session {
    pub fn new(name: String, journal: Journal<Playthrough>) -> Self {
        let (view, demonstration, hinting, idle_since, banner, ending, is_paused, was_running) = Default::default();
        Self { name, journal, view, demonstration, hinting, idle_since, banner, ending, is_paused, was_running }
    }

    pub fn setup(&self) -> &Setup {
        self.journal.dealer()
    }

    pub fn is_over(&self) -> bool {
        self.setup().is_over(self.journal.round())
    }

    pub fn game(&self) -> &Game {
        self.demonstration.as_ref().unwrap_or(self.journal.game().game())
    }

    pub fn playing(&self, now: f64) -> Playing<'_> {
        let (board, tally) = self.view.shown(self.game(), now);
        Playing {
            mode: &self.setup().mode,
            name: &self.name,
            game: self.game(),
            board,
            tally,
            elapsed: self.journal.round().elapsed,
        }
    }

    pub fn abilities(&self) -> Abilities {
        let rounds = self.journal.rounds();
        let is_live = !self.is_paused && self.demonstration.is_none() && self.game().status() != Status::Won;
        // Against the clock only a Restart can be taken back.
        let can_undo =
            rounds.can_undo() && !(self.setup().mode.time_limit().is_some() && self.journal.game().can_undo());
        Abilities {
            can_undo: is_live && can_undo,
            can_redo: is_live && rounds.can_redo(),
            is_playing: !self.is_over(),
            is_paused: self.is_paused,
        }
    }

    pub fn restart(&mut self, deal: Deal, scene: &mut Scene) {
        self.journal.restart(Playthrough::new(self.setup().level.clone(), deal));
        self.is_paused = false;
        self.jumped(scene);
    }

    fn jumped(&mut self, scene: &mut Scene) {
        (self.hinting, self.idle_since) = (None, None);
        self.view.jumped();
        scene.sound(Sound::Swap);
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = self.abilities().is_playing && !self.is_paused;
    }

    pub fn undo(&mut self, scene: &mut Scene) {
        if self.abilities().can_undo {
            let takes_back_a_move = self.journal.game().can_undo();
            self.journal.mark(|marks| marks.undo |= takes_back_a_move);
            self.journal.undo();
            self.jumped(scene);
        }
    }

    pub fn redo(&mut self, scene: &mut Scene) {
        if self.abilities().can_redo {
            self.journal.redo();
            self.jumped(scene);
        }
    }

    pub fn hint(&mut self, host: &Host) {
        if self.abilities().is_playing && !self.is_paused {
            self.journal.mark(|marks| marks.hint = true);
            self.ask_for_hint(true, host);
        }
    }

    pub fn watch_win(&mut self, scene: &mut Scene) {
        self.demonstration = Some(Game::new(self.setup().level.clone(), self.journal.game().deal().seed));
        self.jumped(scene);
    }

    pub fn stop_watching(&mut self, scene: &mut Scene) {
        self.demonstration = None;
        self.jumped(scene);
    }

    fn ask_for_hint(&mut self, is_requested: bool, host: &Host) {
        let game = self.game().clone();
        self.hinting = Some((host.jobs.spawn(move |_| bot::hint(&game)), is_requested));
    }

    pub fn advance(
        &mut self,
        ctx: &Context,
        attended: Option<Duration>,
        is_on_show: bool,
        host: &mut Host,
        scene: &mut Scene,
    ) {
        self.view.advance(is_on_show, scene);
        self.run_clock(ctx, attended, is_on_show, host);
        if let Some((hint, is_requested)) =
            self.hinting.as_ref().and_then(|(job, is_requested)| Some((job.poll()?, *is_requested)))
        {
            self.hinting = None;
            if let Ok(Some(Hint { swap, reason })) = hint {
                self.view.show_hint(swap, Some(wording::reason(reason)), scene);
                if is_requested {
                    scene.announce(format!("{}. {}", wording::swap(swap), wording::reason(reason)));
                }
            }
        }
        if !is_on_show || self.is_paused || !self.view.is_settled() || attended.is_none() {
            self.idle_since = None;
        } else if std::mem::take(&mut self.ending.is_fresh) && self.is_over() {
            let is_loss = self.game().status() == Status::Lost && !self.setup().level.goals.is_empty();
            scene.sound(if is_loss { Sound::Loss } else { Sound::Win });
            if !is_loss {
                self.view.celebrate(scene);
            }
        } else {
            self.while_idle(ctx, host, scene);
        }
    }

    /// Only a game against the clock has one, and it starts with the first move.
    fn run_clock(&mut self, ctx: &Context, attended: Option<Duration>, is_on_show: bool, host: &mut Host) {
        let Some(limit) = self.setup().mode.time_limit().filter(|_| !self.is_over() && self.game().moves_made() > 0)
        else {
            self.was_running = false;
            return;
        };
        // The clock stops for another window, so the board must not stay there to be studied.
        self.is_paused |= attended.is_none() && self.was_running;
        match attended.filter(|_| is_on_show && !self.is_paused) {
            Some(time) => {
                let time = if std::mem::replace(&mut self.was_running, true) { time } else { Duration::ZERO };
                self.journal.add_time(time.min(limit.saturating_sub(self.journal.round().elapsed)));
                attention::wake_on_next_second(ctx, self.journal.round().elapsed);
                if self.is_over() {
                    self.journal.touch();
                    self.view.forget_hint();
                    self.record(host);
                }
            }
            None if std::mem::take(&mut self.was_running) => self.journal.touch(),
            None => {}
        }
    }

    fn while_idle(&mut self, ctx: &Context, host: &Host, scene: &Scene) {
        let idle_secs = scene.now - *self.idle_since.get_or_insert(scene.now);
        let has_waited = |secs: f64| {
            if idle_secs < secs {
                ctx.request_repaint_after_secs((secs - idle_secs) as f32 + 0.03);
            }
            idle_secs >= secs
        };
        if let Some(game) = &mut self.demonstration {
            let Some(&swap) = self.journal.game().deal().solution.get(game.moves_made() as usize) else { return };
            if !self.view.has_hint() {
                self.view.show_hint(swap, None, scene);
            }
            if has_waited(DEMONSTRATION_SECS / f64::from(scene.settings.animation_speed)) {
                let (before, mut events) = (game.clone(), Vec::new());
                game.play(swap, Unmatched::Refuse, &mut events).ok();
                self.view.played(&before, &events, scene);
                self.idle_since = None;
            }
        } else if scene.settings.idle_hints
            && !self.is_over()
            && !self.view.has_hint()
            && self.hinting.is_none()
            && has_waited(IDLE_HINT_SECS)
        {
            self.ask_for_hint(false, host);
        }
    }

    fn play(&mut self, swap: Swap, host: &mut Host, scene: &mut Scene) {
        let (before, mut events, mut waves) = (self.game().clone(), Vec::new(), 0);
        let keeps = scene.settings.keep_swaps && self.setup().level.ruleset == Ruleset::Classic;
        let unmatched = if keeps { Unmatched::Keep } else { Unmatched::Refuse };
        if !self.journal.play(|game| game.play(swap, unmatched, &mut events).map(|count| waves = count).is_ok()) {
            return self.view.refused(swap, before.board(), scene);
        }
        if waves == 0 {
            self.journal.mark(|marks| marks.kept_swaps = true);
        }
        self.hinting = None;
        self.view.played(&before, &events, scene);
        let score = self.game().tally().score;
        scene.announce(tr!("move-result", points = score - before.tally().score, score = score));
        if self.is_over() || matches!(self.setup().mode, Mode::Endless | Mode::QuestEndless) {
            self.record(host);
        }
    }

    /// A game without an end keeps one result, which follows its highest score.
    fn record(&mut self, host: &mut Host) {
        let (round, game, mode) = (self.journal.round(), self.game(), &self.setup().mode);
        let (slot, score) = (match3::slot(mode), game.tally().score);
        let stars = if game.status() == Status::Won { game.level().stars(game.moves_made()) } else { 0 };
        let running_key = format!("{slot}/{}", round.game.deal().seed);
        let mut result =
            GameResult::new(Board::Match3 { slot, score, stars }, game.moves_made(), round.elapsed, round.marks);
        if matches!(mode, Mode::Endless | Mode::QuestEndless) {
            if score <= host.catalog.records.score_under(&running_key).unwrap_or(0) {
                return;
            }
            result.key = running_key;
        }
        self.ending =
            Ending { is_record: score > host.catalog.records.best_score(mode).unwrap_or(0), is_fresh: self.is_over() };
        host.record(result);
    }

    fn outcome(&self, has_picture: bool, host: &Host) -> Option<Outcome> {
        if let Some(game) = &self.demonstration {
            let remark = tr!("move-of", number = game.moves_made(), count = self.journal.game().deal().solution.len());
            let next = vec![Match3Command::SameDeal.into(), Match3Command::StopWatching.into()];
            return Some(Outcome { emblem: Emblem::None, title: tr!("winning-line"), remark, stats: Vec::new(), next });
        }
        let to_beat = host.catalog.records.best_score(&self.setup().mode).filter(|_| !self.ending.is_record);
        let is_shown = self.is_over() && self.view.is_settled();
        is_shown.then(|| ui::match3::outcome(&self.setup().mode, self.journal.round(), to_beat, has_picture))
    }

    pub fn show(&mut self, ui: &mut Ui, picture: Option<&Picture>, host: &mut Host, scene: &mut Scene) {
        if self.is_paused || (scene.is_covered && self.setup().mode.time_limit().is_some() && !self.is_over()) {
            return banner::pause_curtain(ui, scene);
        }
        let outcome = self.outcome(picture.is_some(), host);
        self.banner.show(ui, outcome, scene);
        for gesture in self.view.read(ui, self.journal.game().game().board(), scene) {
            self.idle_since = self.idle_since.filter(|_| self.demonstration.is_some());
            if !self.is_over()
                && let Some(swap) = self.view.interpret(gesture, self.journal.game().game(), scene)
            {
                self.play(swap, host, scene);
            }
        }
        let tip = wording::tip(&self.setup().mode, &self.setup().level);
        let game = self.demonstration.as_ref().unwrap_or(self.journal.game().game());
        self.view.show(ui, game, tip.as_deref(), picture, scene);
    }
}
