//! The Jigsaw tab: which puzzle is on show, and how the next one gets there.

mod arriving;
mod picking;
pub(super) mod prepare;
mod puzzle;
mod replay;
mod sharing;

use egui::{Context, Ui};
use image::RgbaImage;
use jiff::civil::Date;
use picking::{PickedPicture, RunningPick};
use piecefall_jobs::Progress;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::catalog::ShelfEntry;
use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::settings::Settings;
use piecefall_rules::jigsaw::Style;
use piecefall_store::WantedGame;
use prepare::{Arrival, PreparedPuzzle, PuzzlePicture, PuzzleResult, Shuffle};
pub use puzzle::{Puzzle, StyledPuzzle};

use crate::app::shared::focus::Presence;
use crate::app::shared::game_tab::GameTab;
use crate::app::shared::host::Host;
use crate::app::shared::loading::Loader;
use crate::app::shared::seeds::Seeds;
use crate::pictures;
use crate::ui::jigsaw::command::{GiftWishes, JigsawCommand, Pick, PuzzleRequest, TableCommand};
use crate::ui::jigsaw::{self, PuzzleInfo};
use crate::ui::pages::frame::PuzzleOnShow;
use crate::ui::pages::shelf;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::{PlayCommand, Zoom};
use crate::ui::toolkit::notices::Topic;
use crate::ui::toolkit::panel::Abilities;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::widgets::Stat;
use crate::words::tr;

/// What was asked for while a puzzle was still on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DeferredRequest {
    StartFresh,
    Recut,
}

pub struct JigsawTab {
    puzzle: Option<Box<dyn Puzzle>>,
    loader: Loader<PreparedPuzzle>,
    afterwards: Option<DeferredRequest>,
    picking: Option<RunningPick>,
    seeds: Seeds,
    /// The command line chose a style or size, which a resumed puzzle must then have.
    insists: bool,
}

impl JigsawTab {
    pub fn new(seeds: Seeds, insists: bool) -> Self {
        Self {
            puzzle: None,
            loader: Loader::default(),
            afterwards: None,
            picking: None,
            seeds,
            insists,
        }
    }

    pub fn puzzle(&self) -> Option<&dyn Puzzle> {
        self.puzzle.as_deref()
    }

    pub fn is_loading(&self) -> bool {
        self.loader.is_loading() || self.picking.is_some()
    }

    pub fn on_show(&self) -> Option<PuzzleOnShow<'_>> {
        let puzzle = self.puzzle()?;
        let PuzzlePicture {
            photo,
            framing,
            picture,
            ..
        } = puzzle.subject();
        Some(PuzzleOnShow {
            photo,
            framing: *framing,
            picture,
            playing: puzzle.playing(),
        })
    }

    pub fn request(&mut self, request: PuzzleRequest, settings: &Settings, host: &mut Host) {
        self.afterwards = None;
        self.picking = None;
        match request {
            PuzzleRequest::Choose(pick) => self.pick(pick),
            PuzzleRequest::ChooseAnother { skipped, pick } => {
                host.skip_picture(skipped);
                self.pick(pick);
            }
            PuzzleRequest::Open(source) => self.open(source, settings, host),
            PuzzleRequest::Reframe(framing) => self.cut_again(Some(framing), settings, host),
            PuzzleRequest::Replay(game) => {
                let store = host.store.clone();
                let shuffle = self.next_shuffle(host);
                self.loader.start(&host.jobs, tr!("cutting"), move |progress| {
                    prepare::replay(&store, game, shuffle, progress)
                });
            }
        }
    }

    fn command(&mut self, command: JigsawCommand, host: &mut Host, scene: &mut Scene) {
        let Some(puzzle) = &mut self.puzzle else { return };
        match command {
            JigsawCommand::NextPicture => self.pick(Pick::Next),
            JigsawCommand::Preview => puzzle.toggle_preview(scene.settings),
            JigsawCommand::CutLines => scene.settings.keep_cut_lines ^= true,
            JigsawCommand::WatchAgain => puzzle.toggle_replay(scene),
            JigsawCommand::SaveImage => host.export(sharing::image(puzzle.as_ref(), scene.settings)),
        }
    }

    pub fn give(&self, wishes: GiftWishes, host: &mut Host) {
        if let Some(puzzle) = self.puzzle() {
            host.export(sharing::gift(puzzle, wishes));
        }
    }

    pub fn rename(&mut self, title: String, host: &mut Host) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.rename(title);
            host.refresh();
        }
    }

    /// Call when the player has chosen a style, a size or rotation.
    pub fn recut(&mut self, settings: &Settings, host: &Host) {
        if self.is_loading() {
            self.afterwards = Some(DeferredRequest::Recut);
        } else if !self.is_cut_as_set(settings) {
            self.cut_again(None, settings, host);
        }
    }

    /// An untouched puzzle is as good as a new one. Any other goes to the shelf.
    pub fn start_fresh(&mut self) {
        match self.puzzle() {
            None => self.afterwards = Some(DeferredRequest::StartFresh),
            Some(puzzle) if puzzle.was_played() || puzzle.is_kept() => self.pick(Pick::Next),
            Some(_) => {}
        }
    }

    fn next_shuffle(&mut self, host: &Host) -> Shuffle {
        Shuffle {
            seed: self.seeds.next(),
            window_aspect: host.play_aspect,
        }
    }

    /// The later wish wins, so whatever was being loaded is given up.
    fn pick(&mut self, pick: Pick) {
        self.loader.cancel();
        self.picking = Some(RunningPick::new(pick));
    }

    pub fn advance_picking(&mut self, today: Date, settings: &Settings, host: &mut Host) {
        let on_show = self.puzzle().and_then(|puzzle| puzzle.subject().origin.opened_from);
        let Some(picking) = &mut self.picking else { return };
        let Some(picked) = picking.advance(today, on_show, || self.seeds.next(), host) else {
            return;
        };
        self.picking = None;
        host.notices.withdraw(Topic::Photo);
        match picked {
            PickedPicture::Chosen(choice, day) => {
                self.load_new(tr!("choosing"), settings, host, move |settings, shuffle, progress| {
                    prepare::open_chosen(choice, day, settings, shuffle, progress)
                });
            }
            PickedPicture::OnShelf(entry) => self.resume(&entry, host),
            PickedPicture::Nothing => {}
        }
    }

    fn open(&mut self, source: PictureSource, settings: &Settings, host: &mut Host) {
        host.notices.withdraw(Topic::Photo);
        let words = tr!("opening", file = pictures::title(&pictures::name(&source)));
        let store = host.store.clone();
        self.load_new(words, settings, host, move |settings, shuffle, progress| {
            prepare::open(source, &store, settings, shuffle, progress)
        });
    }

    /// `name` is one that the game gives.
    pub fn open_pixels(&mut self, pixels: RgbaImage, name: &'static str, settings: &Settings, host: &mut Host) {
        self.picking = None;
        host.notices.withdraw(Topic::Photo);
        let title = pictures::title(name);
        self.load_new(tr!("cutting"), settings, host, move |settings, shuffle, _| {
            prepare::open_pixels(pixels, name, title, settings, shuffle)
        });
    }

    fn cut_again(&mut self, framing: Option<Framing>, settings: &Settings, host: &Host) {
        let Some(puzzle) = self.puzzle() else { return };
        let mut subject = puzzle.subject().clone();
        // Only solving it ends a gift's mystery.
        subject.origin.is_mystery = if subject.origin.is_gift() {
            puzzle.playing().is_hidden()
        } else {
            settings.mystery
        };
        self.load_new(tr!("cutting"), settings, host, move |settings, shuffle, _| {
            let (subject, arrival) = match framing {
                Some(framing) => (
                    PuzzlePicture::new(subject.name, subject.photo, framing, subject.origin),
                    Arrival::Cropped,
                ),
                None => (subject, Arrival::CutAgain),
            };
            Ok(PreparedPuzzle {
                arrival,
                ..prepare::cut(subject, settings, shuffle)?
            })
        });
    }

    /// Makes a puzzle as the settings ask, and looks on the shelf for an unfinished one of its photo.
    fn load_new(
        &mut self,
        words: String,
        settings: &Settings,
        host: &Host,
        make: impl FnOnce(&Settings, Shuffle, &Progress) -> PuzzleResult + Send + 'static,
    ) {
        let store = host.store.clone();
        let settings = settings.clone();
        let shuffle = self.next_shuffle(host);
        // With nothing shelved there is no need to wait for the store, which may be busy writing a photo.
        let may_be_shelved = !host.catalog.shelf.unfinished.is_empty() || self.puzzle().is_some_and(Puzzle::was_played);
        self.loader.start(&host.jobs, words, move |progress| {
            let mut prepared = make(&settings, shuffle, progress)?;
            if may_be_shelved && !matches!(prepared.arrival, Arrival::Unwrapped) {
                prepared.unfinished = prepare::find_unfinished(&prepared, &store, progress);
            }
            Ok(prepared)
        });
    }

    fn is_cut_as_set(&self, settings: &Settings) -> bool {
        self.puzzle().map(Puzzle::playing).is_none_or(
            |PuzzleInfo {
                 design,
                 picture_size,
                 origin,
                 ..
             }| {
                settings.design(picture_size) == design && (origin.is_gift() || origin.is_mystery == settings.mystery)
            },
        )
    }

    /// Makes the panel's style and size those of the puzzle on show.
    pub fn describe_in(&self, settings: &mut Settings) {
        let Some(PuzzleInfo {
            design,
            picture_size,
            origin,
            ..
        }) = self.puzzle().map(Puzzle::playing)
        else {
            return;
        };
        if !origin.is_gift() {
            settings.mystery = origin.is_mystery;
        }
        if settings.design(picture_size) != design {
            settings.adopt(design);
        } else if settings.style == Style::Pieces && settings.preset.is_some() {
            settings.set_maxn(design.grid.maxn());
        }
    }

    /// Call when a load has ended, in whatever way.
    fn go_on(&mut self, settings: &mut Settings, host: &mut Host) {
        let afterwards = self.afterwards.take();
        if afterwards == Some(DeferredRequest::Recut) {
            return self.recut(settings, host);
        }
        self.describe_in(settings);
        if afterwards == Some(DeferredRequest::StartFresh) {
            self.start_fresh();
        }
    }
}

impl GameTab for JigsawTab {
    fn wake_up(&mut self, settings: &Settings, host: &Host) {
        if self.puzzle.is_none() && self.picking.is_none() && self.loader.may_start_unasked() {
            let store = host.store.clone();
            let settings = settings.clone();
            let insists = self.insists;
            let shuffle = self.next_shuffle(host);
            self.loader.start(&host.jobs, tr!("getting-ready"), move |progress| {
                prepare::latest(&store, &settings, insists, shuffle, progress)
            });
        }
    }

    fn resume(&mut self, entry: &ShelfEntry, host: &Host) {
        self.afterwards = None;
        self.picking = None;
        // A game that is still being loaded is open too.
        if !entry.is_open || self.loader.is_loading() || self.puzzle.is_none() {
            let store = host.store.clone();
            let wanted = WantedGame::Game(entry.id);
            let words = tr!("opening", file = shelf::title(entry, &host.catalog));
            self.loader.start(&host.jobs, words, move |progress| {
                prepare::resume(&store, wanted, progress)
            });
        }
    }

    fn forget(&mut self) {
        self.pick(Pick::Next);
        self.puzzle = None;
    }

    fn drop_stand_in(&mut self) {
        if self.puzzle().is_some_and(Puzzle::is_untouched_stand_in) {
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
                Ok(prepared) if prepared.is_stand_in() && !host.has_outage => return ctx.request_repaint(),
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
                self.request(
                    PuzzleRequest::Open(PictureSource::BuiltIn(BuiltInPicture::Harbour)),
                    scene.settings,
                    host,
                );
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
                self.picking = None;
                self.afterwards = None;
                self.go_on(scene.settings, host);
            }
        }
    }

    fn own_command(&mut self, request: &Request, host: &mut Host, scene: &mut Scene) {
        let Some(puzzle) = &mut self.puzzle else { return };
        if let Some(zoom) = request.of_kind::<Zoom>() {
            puzzle.zoom(zoom, scene);
        } else if let Some(command) = request.of_kind::<TableCommand>() {
            puzzle.table_command(command, host, scene);
        } else if let Some(command) = request.of_kind::<JigsawCommand>() {
            self.command(command, host, scene);
        }
    }

    fn title(&self) -> Option<String> {
        Some(self.puzzle()?.playing().title())
    }

    fn abilities(&self) -> Abilities {
        self.puzzle().map(Puzzle::abilities).unwrap_or_default()
    }

    fn stats(&self, scene: &Scene) -> Vec<Stat> {
        self.puzzle()
            .map(|puzzle| jigsaw::stats(&puzzle.playing(), scene.settings.show_clock))
            .unwrap_or_default()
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
        match &mut self.picking {
            Some(picking) => picking.show(ui, scene),
            None => self.loader.show(ui, scene),
        }
    }
}
