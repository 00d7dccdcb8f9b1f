//! The Jigsaw tab: which puzzle is on show, and how the next one gets there.

mod prepare;
mod puzzle;

use egui::{Context, Ui};
use prepare::{Game, Outcome, Prepared, Shuffle, Subject};
pub use puzzle::{Puzzle, Styled};

use super::attention::Presence;
use super::host::Host;
use super::loading::Loader;
use super::seeds::Seeds;
use super::tabs::GameTab;
use crate::platform::job::Progress;
use crate::platform::photo::built_in::{self, BuiltIn};
use crate::platform::photo::{Framing, Photo, Source};
use crate::platform::settings::Settings;
use crate::platform::store::{Entry, Wanted};
use crate::rules::jigsaw::Style;
use crate::ui::command::{JigsawCommand, PlayCommand, PuzzleRequest, Request, ShelfRequest, TableCommand, Zoom};
use crate::ui::jigsaw::{self, TableView, TilesView};
use crate::ui::notices::Topic;
use crate::ui::panel::Abilities;
use crate::ui::widgets::Stat;
use crate::ui::{Scene, pages};
use crate::words::{sentences, tr};

/// A photo this many times as long as it is wide is offered a crop.
const PANORAMA: f32 = 2.4;

/// What was asked for while a puzzle was still on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Afterwards {
    StartFresh,
    Recut,
}

pub struct JigsawTab {
    puzzle: Option<Box<dyn Puzzle>>,
    loader: Loader<Prepared>,
    afterwards: Option<Afterwards>,
    seeds: Seeds,
    /// The command line chose a style or size, which a resumed puzzle must then have.
    insists: bool,
    is_stand_in: bool,
}

impl JigsawTab {
    pub fn new(seeds: Seeds, insists: bool) -> Self {
        Self { puzzle: None, loader: Loader::default(), afterwards: None, seeds, insists, is_stand_in: false }
    }

    pub fn puzzle(&self) -> Option<&dyn Puzzle> {
        self.puzzle.as_deref()
    }

    pub fn is_loading(&self) -> bool {
        self.loader.is_loading()
    }

    pub fn photo(&self) -> Option<(&Photo, Framing)> {
        let subject = self.puzzle()?.subject();
        Some((&subject.photo, subject.framing))
    }

    pub fn request(&mut self, request: PuzzleRequest, settings: &Settings, host: &mut Host) {
        self.afterwards = None;
        match request {
            PuzzleRequest::Open(source) => self.open(source, settings, host),
            PuzzleRequest::Reframe(framing) => self.cut_again(Some(framing), settings, host),
            PuzzleRequest::Replay(game) => {
                let (store, shuffle) = (host.store.clone(), self.next_shuffle(host));
                self.loader.start(&host.jobs, tr!("cutting"), move |progress| {
                    prepare::replay(&store, game, shuffle, progress)
                });
            }
        }
    }

    pub fn command(&mut self, command: JigsawCommand, settings: &mut Settings, host: &mut Host) {
        match (command, &mut self.puzzle) {
            (JigsawCommand::NextPicture, _) => self.next_picture(settings, host),
            (JigsawCommand::Preview, Some(puzzle)) => puzzle.toggle_preview(settings),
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

    /// Call when the player has chosen a style, a size or rotation.
    pub fn recut(&mut self, settings: &Settings, host: &Host) {
        if self.loader.is_loading() {
            self.afterwards = Some(Afterwards::Recut);
        } else if !self.is_cut_as_set(settings) {
            self.cut_again(None, settings, host);
        }
    }

    /// An untouched puzzle is as good as a new one. A played one goes to the shelf.
    pub fn start_fresh(&mut self, settings: &Settings, host: &mut Host) {
        match self.puzzle() {
            None => self.afterwards = Some(Afterwards::StartFresh),
            Some(puzzle) if puzzle.was_played() => self.next_picture(settings, host),
            Some(_) => {}
        }
    }

    /// Deals the picture again if its puzzle is already solved.
    pub fn offer_playable(&mut self, settings: &Settings, host: &Host) {
        if self.puzzle().is_some_and(|puzzle| puzzle.playing().standing.is_won) {
            self.cut_again(None, settings, host);
        }
    }

    fn next_shuffle(&mut self, host: &Host) -> Shuffle {
        Shuffle { seed: self.seeds.next(), window_aspect: host.play_aspect }
    }

    fn next_picture(&mut self, settings: &Settings, host: &mut Host) {
        let current = self.puzzle().and_then(|puzzle| BuiltIn::named(&puzzle.subject().name));
        let next = BuiltIn::ALL[current.map_or(0, |current| (current as usize + 1) % BuiltIn::ALL.len())];
        self.open(Source::BuiltIn(next), settings, host);
    }

    fn open(&mut self, source: Source, settings: &Settings, host: &mut Host) {
        host.notices.withdraw(Topic::Photo);
        let words = tr!("opening", file = built_in::title(&source.name()));
        self.load_new(words, settings, host, move |settings, shuffle, progress| {
            prepare::open(source, settings, shuffle, progress)
        });
    }

    fn cut_again(&mut self, framing: Option<Framing>, settings: &Settings, host: &Host) {
        let Some(subject) = self.puzzle().map(|puzzle| puzzle.subject().clone()) else { return };
        self.load_new(tr!("cutting"), settings, host, move |settings, shuffle, _| match framing {
            Some(framing) => prepare::cut(Subject::new(subject.name, subject.photo, framing), settings, shuffle),
            None => prepare::cut(subject, settings, shuffle),
        });
    }

    /// Makes a puzzle as the settings ask, and looks on the shelf for an unfinished one of its photo.
    fn load_new(
        &mut self,
        words: String,
        settings: &Settings,
        host: &Host,
        make: impl FnOnce(&Settings, Shuffle, &Progress) -> Outcome + Send + 'static,
    ) {
        let (store, settings, shuffle) = (host.store.clone(), settings.clone(), self.next_shuffle(host));
        // With nothing shelved there is no need to wait for the store, which may be busy writing a photo.
        let may_be_shelved = !host.catalog.shelf.unfinished.is_empty() || self.puzzle().is_some_and(Puzzle::was_played);
        self.loader.start(&host.jobs, words, move |progress| {
            let mut prepared = make(&settings, shuffle, progress)?;
            if may_be_shelved {
                prepared.unfinished = prepare::find_unfinished(&prepared, &store, progress);
            }
            Ok(prepared)
        });
    }

    fn is_cut_as_set(&self, settings: &Settings) -> bool {
        self.puzzle().is_none_or(|puzzle| settings.design(puzzle.subject().picture.size()) == puzzle.playing().design)
    }

    /// Makes the panel's style and size those of the puzzle on show.
    pub fn describe_in(&self, settings: &mut Settings) {
        let Some(design) = self.puzzle().map(|puzzle| puzzle.playing().design) else { return };
        if !self.is_cut_as_set(settings) {
            settings.adopt(design);
        } else if settings.style == Style::Pieces && settings.preset.is_some() {
            settings.set_maxn(design.grid.maxn());
        }
    }

    /// Call when a load has ended, in whatever way.
    fn go_on(&mut self, settings: &mut Settings, host: &mut Host) {
        let afterwards = self.afterwards.take();
        if afterwards == Some(Afterwards::Recut) {
            return self.recut(settings, host);
        }
        self.describe_in(settings);
        if afterwards == Some(Afterwards::StartFresh) {
            self.start_fresh(settings, host);
        }
    }

    fn install(&mut self, prepared: Prepared, host: &mut Host, scene: &mut Scene) {
        let Prepared { subject, design, game, source, unfinished, warning, is_stand_in } = prepared;
        host.notices.withdraw(Topic::Offer);
        self.is_stand_in = is_stand_in;
        self.insists &= is_stand_in;
        if let Some(warning) = warning {
            host.warn(Topic::Photo, &warning);
        }
        let aspect = subject.picture.aspect();
        if let Some(game) = unfinished {
            host.notices.offer(Topic::Offer, tr!("offer-unfinished"), tr!("resume"), ShelfRequest::Resume(game).into());
        } else if source.is_some() && aspect.max(1.0 / aspect) >= PANORAMA {
            host.notices.offer(Topic::Offer, tr!("offer-crop"), tr!("crop"), Request::from(&pages::crop::PAGE));
        }
        if let Some(Source::File(file)) = &source {
            host.store.set_recent(file, true);
        }
        scene.announce(sentences([built_in::title(&subject.name), jigsaw::size_text(design)]));
        host.picture = Some(subject.picture.clone());
        self.store_clock();
        self.puzzle = Some(match game {
            Game::Tiles(opening) => Box::new(Styled::<TilesView>::new(subject, design, *opening, scene.settings, host)),
            Game::Pieces(opening) => {
                Box::new(Styled::<TableView>::new(subject, design, *opening, scene.settings, host))
            }
        });
        host.refresh();
    }
}

impl GameTab for JigsawTab {
    fn wake_up(&mut self, settings: &Settings, host: &Host) {
        if self.puzzle.is_none() && self.loader.may_start_unasked() {
            let (store, settings, insists, shuffle) =
                (host.store.clone(), settings.clone(), self.insists, self.next_shuffle(host));
            self.loader.start(&host.jobs, tr!("getting-ready"), move |progress| {
                prepare::latest(&store, &settings, insists, shuffle, progress)
            });
        }
    }

    fn resume(&mut self, entry: &Entry, host: &Host) {
        self.afterwards = None;
        // A game that is still being loaded is open too.
        if !entry.is_open || self.loader.is_loading() {
            let (store, wanted) = (host.store.clone(), Wanted::Game(entry.id));
            let words = tr!("opening", file = built_in::title(&entry.title));
            self.loader.start(&host.jobs, words, move |progress| prepare::resume(&store, wanted, progress));
        }
    }

    fn forget(&mut self, settings: &Settings, host: &mut Host) {
        self.next_picture(settings, host);
        self.puzzle = None;
    }

    fn drop_stand_in(&mut self) {
        if self.is_stand_in && !self.puzzle().is_some_and(Puzzle::was_played) {
            self.puzzle = None;
        }
    }

    fn store_clock(&self) {
        if let Some(puzzle) = self.puzzle() {
            puzzle.store_clock();
        }
    }

    fn advance(&mut self, ctx: &Context, presence: Presence, host: &mut Host, scene: &mut Scene) {
        if let Some(outcome) = self.loader.finished() {
            match outcome {
                // The store came back while it was being made.
                Ok(prepared) if prepared.is_stand_in && !host.has_outage => return ctx.request_repaint(),
                Ok(prepared) => self.install(prepared, host, scene),
                Err(problem) => host.warn(Topic::Photo, &problem),
            }
            self.go_on(scene.settings, host);
        }
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.run_clock(ctx, presence);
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
            PlayCommand::Undo => puzzle.undo(scene),
            PlayCommand::Redo => puzzle.redo(scene),
            PlayCommand::Hint => puzzle.hint(scene),
            PlayCommand::Pause | PlayCommand::Resume => puzzle.toggle_pause(),
            // A finished puzzle stays on the shelf, so its next deal is a game of its own.
            PlayCommand::Restart | PlayCommand::PlayAgain if puzzle.playing().standing.is_won => {
                self.cut_again(None, scene.settings, host);
            }
            PlayCommand::Restart | PlayCommand::PlayAgain => puzzle.restart(self.seeds.next(), host, scene),
            PlayCommand::CancelLoading => {
                self.loader.cancel();
                self.afterwards = None;
                self.go_on(scene.settings, host);
            }
        }
    }

    fn abilities(&self) -> Abilities {
        self.puzzle().map(Puzzle::abilities).unwrap_or_default()
    }

    fn stats(&self, scene: &Scene) -> Vec<Stat> {
        self.puzzle().map(|puzzle| jigsaw::stats(&puzzle.playing(), scene.settings.show_clock)).unwrap_or_default()
    }

    fn show_panel(&mut self, ui: &mut Ui, _: &Host, scene: &mut Scene) {
        jigsaw::show_panel(ui, self.puzzle().map(Puzzle::playing), self.abilities(), scene);
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.show_reference(ui, scene);
        }
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.show(ui, host, scene);
        }
        self.loader.show(ui, scene);
    }
}
