//! The Jigsaw tab: which puzzle is on show, and how the next one gets there.

pub mod prepare;
mod puzzle;

use egui::{Context, Ui};
use prepare::{Outcome, Prepared, Subject, Wish};
pub use puzzle::{Puzzle, View};

use super::attention::Presence;
use super::host::Host;
use super::loading::Loader;
use super::seeds::Seeds;
use super::sitting::Sitting;
use super::tabs::GameTab;
use crate::platform::job::Progress;
use crate::platform::photo::built_in::{self, BuiltIn};
use crate::platform::photo::{Framing, Photo, Source};
use crate::platform::settings::Settings;
use crate::platform::store::{Entry, GameId, Wanted};
use crate::ui::command::{JigsawCommand, PlayCommand, PuzzleRequest, Request, ShelfRequest, TableCommand, Zoom};
use crate::ui::notices::Topic;
use crate::ui::pages;
use crate::ui::panel::Abilities;
use crate::ui::widgets::Stat;
use crate::ui::{Scene, jigsaw};
use crate::words::tr;

/// A photo this many times as long as it is wide is offered a crop.
const PANORAMA: f32 = 2.4;

pub struct JigsawTab {
    pub(super) puzzle: Option<Puzzle>,
    pub(super) loader: Loader<Prepared>,
    seeds: Seeds,
    /// The settings that the puzzle, or the one being loaded, answers to.
    wish: Wish,
    /// The command line chose a style or size, which a resumed puzzle must then have.
    insists: bool,
    /// Start game was pressed before the last puzzle had been read.
    wants_fresh: bool,
}

impl JigsawTab {
    pub fn new(seeds: Seeds, settings: &Settings, insists: bool) -> Self {
        Self { puzzle: None, loader: Loader::default(), seeds, wish: Wish::of(settings), insists, wants_fresh: false }
    }

    pub fn photo(&self) -> Option<(&Photo, Framing)> {
        self.puzzle.as_ref().map(|puzzle| (&puzzle.subject.photo, puzzle.subject.framing))
    }

    pub fn shows_table(&self) -> bool {
        self.puzzle.as_ref().is_some_and(Puzzle::shows_table)
    }

    pub fn open(&mut self, source: Source, settings: &Settings, host: &mut Host) {
        host.notices.withdraw(Topic::Photo);
        self.wants_fresh = false;
        let words = tr!("opening", file = built_in::title(&source.name()));
        self.load_new(words, settings, host, move |wish, seed, progress| prepare::open(source, wish, seed, progress));
    }

    /// Cuts the current photo anew, as the settings now ask.
    pub fn recut(&mut self, framing: Option<Framing>, settings: &Settings, host: &Host) {
        let Some(subject) = self.puzzle.as_ref().map(|puzzle| puzzle.subject.clone()) else { return };
        self.load_new(tr!("cutting"), settings, host, move |wish, seed, _| match framing {
            Some(framing) => prepare::cut(Subject::new(subject.name, subject.photo, framing), wish, seed),
            None => prepare::cut(subject, wish, seed),
        });
    }

    /// Makes a puzzle as the settings ask, and looks on the shelf for an unfinished one of its photo.
    fn load_new(
        &mut self,
        words: String,
        settings: &Settings,
        host: &Host,
        make: impl FnOnce(Wish, u64, &Progress) -> Outcome + Send + 'static,
    ) {
        self.wish = Wish::of(settings);
        let (store, wish, seed) = (host.store.clone(), self.wish, self.seeds.next());
        // With nothing shelved there is no need to wait for the store, which may be busy writing a photo.
        let may_be_shelved = host.catalog.games.iter().any(|entry| entry.summary.is_shelved)
            || self.puzzle.iter().any(|puzzle| puzzle.sitting.journal.was_played());
        self.loader.start(&host.jobs, words, move |progress| {
            let prepared = make(wish, seed, progress)?;
            Ok(if may_be_shelved { prepare::with_unfinished(prepared, wish, &store) } else { prepared })
        });
    }

    pub fn replay(&mut self, game: GameId, host: &Host) {
        let (store, seed) = (host.store.clone(), self.seeds.next());
        self.loader.start(&host.jobs, tr!("cutting"), move |progress| prepare::replay(&store, game, seed, progress));
    }

    /// An untouched puzzle is as good as a new one. A played one goes to the shelf.
    pub fn start_fresh(&mut self, settings: &Settings, host: &mut Host) {
        self.wants_fresh = self.puzzle.is_none();
        if self.puzzle.as_ref().is_some_and(|puzzle| puzzle.sitting.journal.was_played()) {
            self.next_picture(settings, host);
        }
    }

    /// Deals the picture again if its puzzle is already solved.
    pub fn offer_playable(&mut self, settings: &Settings, host: &Host) {
        if self.puzzle.as_ref().is_some_and(|puzzle| puzzle.sitting.journal.game().is_won()) {
            self.recut(None, settings, host);
        }
    }

    fn next_picture(&mut self, settings: &Settings, host: &mut Host) {
        let current = self.puzzle.as_ref().and_then(|puzzle| BuiltIn::named(&puzzle.subject.name));
        let next = BuiltIn::ALL[current.map_or(0, |current| (current as usize + 1) % BuiltIn::ALL.len())];
        self.open(Source::BuiltIn(next), settings, host);
    }

    /// Sets the panel to describe the puzzle on show.
    fn wish_for_current(&mut self, settings: &mut Settings) {
        if let Some(puzzle) =
            self.puzzle.as_ref().filter(|puzzle| !self.wish.is_met_by(&puzzle.subject, &puzzle.sitting.journal))
        {
            self.wish = Wish::matching(puzzle.sitting.journal.dealer().design());
            self.wish.store_in(settings);
        }
    }

    fn install(&mut self, prepared: Prepared, host: &mut Host, scene: &mut Scene) {
        let Prepared { subject, game, source, unfinished, warning } = prepared;
        self.store_clock();
        let sitting = Sitting::open(game, &host.store);
        host.picture = Some(subject.picture.clone());
        host.notices.withdraw(Topic::Offer);
        if let Some(warning) = warning {
            host.warn(Topic::Photo, &warning);
        }
        let aspect = subject.picture.aspect();
        if let Some(game) = unfinished {
            host.notices.offer(tr!("offer-unfinished"), tr!("resume"), ShelfRequest::Resume(game).into());
        } else if source.is_some() && aspect.max(1.0 / aspect) >= PANORAMA {
            host.notices.offer(tr!("offer-crop"), tr!("crop"), Request::from(&pages::crop::PAGE));
        }
        if let Some(Source::File(file)) = &source {
            host.store.set_recent(file, true);
        }
        scene.announce(format!(
            "{}. {}",
            built_in::title(&subject.name),
            jigsaw::size_text(sitting.journal.dealer().design())
        ));
        self.puzzle = Some(Puzzle::new(subject, sitting, &host.jobs));
        self.wish_for_current(scene.settings);
        host.refresh();
        if std::mem::take(&mut self.wants_fresh) {
            self.start_fresh(scene.settings, host);
        }
    }

    pub fn request(&mut self, request: PuzzleRequest, host: &mut Host, scene: &Scene) {
        match request {
            PuzzleRequest::Open(source) => self.open(source, scene.settings, host),
            PuzzleRequest::Reframe(framing) => self.recut(Some(framing), scene.settings, host),
            PuzzleRequest::Replay(game) => self.replay(game, host),
        }
    }

    pub fn command(&mut self, command: JigsawCommand, host: &mut Host, scene: &Scene) {
        match (command, &mut self.puzzle) {
            (JigsawCommand::NextPicture, _) => self.next_picture(scene.settings, host),
            (JigsawCommand::Preview, Some(puzzle)) => puzzle.toggle_preview(),
            (JigsawCommand::Preview, None) => {}
        }
    }

    pub fn zoom(&mut self, zoom: Zoom, scene: &Scene) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.zoom(zoom, scene);
        }
    }

    pub fn table_command(&mut self, command: TableCommand, host: &mut Host, scene: &mut Scene) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.table_command(command, host, scene);
        }
    }
}

impl GameTab for JigsawTab {
    fn wake_up(&mut self, settings: &Settings, host: &Host) {
        if self.puzzle.is_none() && self.loader.may_start_unasked() {
            self.wish = Wish::of(settings);
            let (store, wish, insists, seed) = (host.store.clone(), self.wish, self.insists, self.seeds.next());
            self.loader.start(&host.jobs, tr!("getting-ready"), move |progress| {
                prepare::latest(&store, wish, insists, seed, progress)
            });
        }
    }

    fn resume(&mut self, entry: &Entry, host: &Host) {
        let (store, wanted) = (host.store.clone(), Wanted::Game(entry.id));
        let words = tr!("opening", file = built_in::title(&entry.head.title));
        if entry.is_open {
            self.loader.cancel();
        } else {
            self.loader.start(&host.jobs, words, move |progress| prepare::resume(&store, wanted, progress));
        }
    }

    fn forget(&mut self, settings: &Settings, host: &mut Host) {
        self.next_picture(settings, host);
        self.puzzle = None;
    }

    fn store_clock(&self) {
        self.puzzle.iter().for_each(|puzzle| puzzle.sitting.journal.touch());
    }

    fn advance(&mut self, ctx: &Context, presence: Presence, host: &mut Host, scene: &mut Scene) {
        match self.loader.finished() {
            Some(Ok(prepared)) => self.install(prepared, host, scene),
            Some(Err(problem)) => {
                host.warn(Topic::Photo, &problem);
                self.insists = false;
                self.wish_for_current(scene.settings);
            }
            None => {}
        }
        let Some(puzzle) = &mut self.puzzle else { return };
        puzzle.run_clock(ctx, presence);
        // A size takes effect when the slider is let go.
        if self.wish != Wish::of(scene.settings)
            && !self.loader.is_loading()
            && !ctx.input(|input| input.pointer.any_down())
        {
            self.wish = Wish::of(scene.settings);
            if !self.wish.is_met_by(&puzzle.subject, &puzzle.sitting.journal) {
                self.recut(None, scene.settings, host);
            }
        }
    }

    fn play_command(&mut self, command: PlayCommand, host: &mut Host, scene: &mut Scene) {
        let Some(puzzle) = &mut self.puzzle else {
            // With nothing else to show, cancelling leads to a built-in picture.
            if command == PlayCommand::CancelLoading {
                self.next_picture(scene.settings, host);
            }
            return;
        };
        match command {
            PlayCommand::Undo => puzzle.undo(host, scene),
            PlayCommand::Redo => puzzle.redo(host, scene),
            PlayCommand::Hint => puzzle.hint(scene),
            PlayCommand::Pause | PlayCommand::Resume => puzzle.toggle_pause(),
            // A finished puzzle stays on the shelf, so its next deal is a game of its own.
            PlayCommand::Restart | PlayCommand::PlayAgain if puzzle.sitting.journal.game().is_won() => {
                self.recut(None, scene.settings, host);
            }
            PlayCommand::Restart | PlayCommand::PlayAgain => puzzle.restart(self.seeds.next(), host, scene),
            PlayCommand::CancelLoading => {
                self.loader.cancel();
                self.wish_for_current(scene.settings);
            }
        }
    }

    fn abilities(&self) -> Abilities {
        self.puzzle.as_ref().map(Puzzle::abilities).unwrap_or_default()
    }

    fn stats(&self, scene: &Scene) -> Vec<Stat> {
        self.puzzle
            .iter()
            .flat_map(|puzzle| jigsaw::stats(puzzle.sitting.journal.round(), scene.settings.show_clock))
            .collect()
    }

    fn show_panel(&self, ui: &mut Ui, _: &Host, scene: &mut Scene) {
        jigsaw::show_panel(ui, self.puzzle.as_ref().map(Puzzle::playing), self.abilities(), scene);
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.show(ui, host, scene);
        }
        self.loader.show(ui, scene);
    }
}
