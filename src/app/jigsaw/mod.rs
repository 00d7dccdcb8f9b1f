//! The Jigsaw tab: which puzzle is on show, and how the next one gets there.

mod arriving;
mod company;
mod giving;
mod hosting;
mod picking;
pub(super) mod prepare;
mod puzzle;
mod replay;

use egui::{Context, Ui};
pub use hosting::FindAddresses;
use hosting::Hosting;
use image::RgbaImage;
use jiff::civil::Date;
use picking::{PickedPicture, RunningPick};
use piecefall_jobs::{Jobs, Progress};
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::catalog::{Catalog, ShelfEntry};
use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::settings::{NextPuzzle, Settings};
use piecefall_rules::jigsaw::Style;
use piecefall_store::WantedGame;
use prepare::{Arrival, PreparedPuzzle, PuzzlePicture, PuzzleResult, Shuffle};
pub use puzzle::{Puzzle, StyledPuzzle};

use crate::app::shared::focus::Presence;
use crate::app::shared::game_tab::GameTab;
use crate::app::shared::host::Host;
use crate::app::shared::loading::Loader;
use crate::app::shared::saved_data::SavedData;
use crate::app::shared::seeds::Seeds;
use crate::pictures;
use crate::ui::jigsaw::command::{GiftWishes, JigsawCommand, Pick, PuzzleRequest, TableCommand};
use crate::ui::jigsaw::{self, PuzzleInfo};
use crate::ui::pages::frame::PuzzleOnShow;
use crate::ui::pages::shelf;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::{PlayCommand, Zoom};
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::widgets::{Button, Stat};
use crate::words::tr;

/// What the player asked for while a puzzle was still on its way. It is done once that load has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DeferredRequest {
    StartFresh,
    Recut,
}

/// The Jigsaw tab. It holds the puzzle on show, and the jobs that choose and load the next one.
pub struct JigsawTab {
    puzzle: Option<Box<dyn Puzzle>>,
    loader: Loader<PreparedPuzzle>,
    deferred: Option<DeferredRequest>,
    picking: Option<RunningPick>,
    /// While a day's jigsaw is on show, the panel shows these options in place of those for the next puzzle.
    daily_options: Option<NextPuzzle>,
    seeds: Seeds,
    /// The command line chose a style or size, which a resumed puzzle must then have.
    must_match_options: bool,
    /// The width of the room beside the panel over its height. Pieces are spread to suit it.
    pub play_aspect: f32,
    /// It is set while the table is shared.
    hosting: Option<Hosting>,
    /// Why the last try to share the table has failed.
    sharing_failure: Option<String>,
    find_addresses: FindAddresses,
    jobs: Jobs,
}

impl JigsawTab {
    pub fn new(jobs: Jobs, seeds: Seeds, must_match_options: bool, find_addresses: FindAddresses) -> Self {
        Self {
            puzzle: None,
            loader: Loader::new(jobs.clone()),
            deferred: None,
            picking: None,
            daily_options: None,
            seeds,
            must_match_options,
            play_aspect: 1.0,
            hosting: None,
            sharing_failure: None,
            find_addresses,
            jobs,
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
        } = puzzle.puzzle_picture();
        Some(PuzzleOnShow {
            photo,
            framing: *framing,
            picture,
            info: puzzle.info(),
            daily_options: self.daily_options.as_ref(),
            sharing: self.sharing(),
            sharing_failure: self.sharing_failure.as_deref(),
        })
    }

    pub fn request(
        &mut self,
        request: PuzzleRequest,
        options: &NextPuzzle,
        saved: &mut SavedData,
        notices: &mut Notices,
    ) {
        self.deferred = None;
        self.picking = None;
        match request {
            PuzzleRequest::Choose(pick) => self.pick(pick),
            PuzzleRequest::ChooseAnother { skipped, pick } => {
                saved.skip_picture(skipped);
                self.pick(pick);
            }
            PuzzleRequest::OpenForDay(choice, day) => {
                self.loader.cancel();
                self.picking = Some(RunningPick::already_made(choice, day));
            }
            PuzzleRequest::Open(source) => self.open(source, options, saved, notices),
            PuzzleRequest::Reframe(framing) => self.cut_again(Some(framing), options, saved),
            PuzzleRequest::Replay(game) => {
                let store = saved.store.clone();
                let shuffle = self.next_shuffle();
                self.loader.start(tr!("cutting"), move |progress| {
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
            JigsawCommand::CutLines => {
                let preferences = &mut scene.settings.preferences;
                preferences.keep_cut_lines = !preferences.keep_cut_lines;
            }
            JigsawCommand::WatchAgain => puzzle.toggle_replay(scene),
            JigsawCommand::SaveImage => host.export(giving::image(puzzle.as_ref(), scene.settings)),
        }
    }

    pub fn give(&self, wishes: GiftWishes, host: &mut Host) {
        if let Some(puzzle) = self.puzzle() {
            host.export(giving::gift(puzzle, wishes));
        }
    }

    pub fn preview_gift(&self, wishes: GiftWishes, host: &mut Host) {
        if let Some(puzzle) = self.puzzle() {
            host.files
                .other_apps
                .preview(giving::gift_parts(puzzle, wishes), &host.files.places.home, &host.jobs);
        }
    }

    pub fn rename(&mut self, title: String, saved: &mut SavedData) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.rename(title);
            saved.refresh();
        }
    }

    /// Cuts the puzzle again if it is not as `options` ask. Call it when the player has chosen a style, a size or
    /// rotation.
    pub fn recut(&mut self, settings: &mut Settings, saved: &SavedData) {
        if self.is_loading() {
            self.deferred = Some(DeferredRequest::Recut);
            return;
        }
        // Only the player's own choice changes the days to come.
        if let Some(chosen) = &self.daily_options {
            settings.daily_puzzle = chosen.clone();
        }
        let options = &settings.next_puzzle;
        if !self.is_cut_as_set(options) {
            self.cut_again(None, options, saved);
        }
    }

    /// Gives the player a fresh puzzle. An untouched puzzle is as good as a new one, and any other goes to the shelf.
    pub fn start_fresh(&mut self) {
        match self.puzzle() {
            None => self.deferred = Some(DeferredRequest::StartFresh),
            Some(puzzle) if puzzle.was_played() || puzzle.is_kept() => self.pick(Pick::Next),
            Some(_) => {}
        }
    }

    /// The shuffle for a load that is about to begin. That load takes the place of the one from the command line.
    fn next_shuffle(&mut self) -> Shuffle {
        self.settle_permit(false);
        Shuffle {
            seed: self.seeds.next(),
            window_aspect: self.play_aspect,
        }
    }

    /// Starts to choose a picture. The later request wins, so whatever was being loaded is given up.
    fn pick(&mut self, pick: Pick) {
        self.loader.cancel();
        self.picking = Some(RunningPick::new(pick));
    }

    pub fn advance_picking(&mut self, today: Date, settings: &Settings, host: &mut Host) {
        let on_show = self
            .puzzle()
            .and_then(|puzzle| puzzle.puzzle_picture().origin.opened_from);
        let Some(picking) = &mut self.picking else { return };
        let Some(picked) = picking.advance(today, on_show, || self.seeds.next(), host) else {
            return;
        };
        self.picking = None;
        host.notices.withdraw(Topic::Photo);
        match picked {
            PickedPicture::Chosen(choice, day) => {
                let options = if day.is_some() {
                    &settings.daily_puzzle
                } else {
                    &settings.next_puzzle
                };
                self.load_new(
                    tr!("choosing"),
                    options,
                    &host.saved,
                    move |options, shuffle, progress| prepare::open_chosen(choice, day, options, shuffle, progress),
                );
            }
            PickedPicture::OnShelf(entry) => self.resume(&entry, &host.saved),
            PickedPicture::Nothing => {}
        }
    }

    fn open(&mut self, source: PictureSource, options: &NextPuzzle, saved: &SavedData, notices: &mut Notices) {
        notices.withdraw(Topic::Photo);
        let words = tr!("opening", file = pictures::label(&source));
        let store = saved.store.clone();
        self.load_new(words, options, saved, move |options, shuffle, progress| {
            prepare::open(source, &store, options, shuffle, progress)
        });
    }

    /// Makes a puzzle of pixels that have no file. `name` is one that the game gives, such as `built_in::PASTED`.
    pub fn open_pixels(
        &mut self,
        pixels: RgbaImage,
        name: &'static str,
        options: &NextPuzzle,
        saved: &SavedData,
        notices: &mut Notices,
    ) {
        self.picking = None;
        notices.withdraw(Topic::Photo);
        let title = pictures::title(name);
        self.load_new(tr!("cutting"), options, saved, move |options, shuffle, _| {
            prepare::open_pixels(pixels, name, title, options, shuffle)
        });
    }

    fn cut_again(&mut self, framing: Option<Framing>, options: &NextPuzzle, saved: &SavedData) {
        let Some(puzzle) = self.puzzle() else { return };
        let mut puzzle_picture = puzzle.puzzle_picture().clone();
        let options = &self.daily_options.as_ref().unwrap_or(options).clone();
        // Only solving it ends a gift's mystery.
        puzzle_picture.origin.is_mystery = if puzzle_picture.origin.is_gift() {
            puzzle.info().is_hidden()
        } else {
            options.mystery
        };
        self.load_new(tr!("cutting"), options, saved, move |options, shuffle, _| {
            let (puzzle_picture, arrival) = match framing {
                Some(framing) => (
                    PuzzlePicture::new(
                        puzzle_picture.name,
                        puzzle_picture.photo,
                        framing,
                        puzzle_picture.origin,
                    ),
                    Arrival::Cropped,
                ),
                None => (puzzle_picture, Arrival::CutAgain),
            };
            Ok(PreparedPuzzle {
                arrival,
                ..prepare::cut(puzzle_picture, options, shuffle)?
            })
        });
    }

    /// Makes a puzzle as the settings ask, and looks on the shelf for an unfinished one of its photo.
    fn load_new(
        &mut self,
        words: String,
        options: &NextPuzzle,
        saved: &SavedData,
        make: impl FnOnce(&NextPuzzle, Shuffle, &Progress) -> PuzzleResult + Send + 'static,
    ) {
        let store = saved.store.clone();
        let options = options.clone();
        let shuffle = self.next_shuffle();
        // With nothing shelved there is no need to wait for the store, which may be busy writing a photo.
        let may_be_shelved =
            !saved.catalog.shelf.unfinished.is_empty() || self.puzzle().is_some_and(Puzzle::was_played);
        self.loader.start(words, move |progress| {
            let mut prepared = make(&options, shuffle, progress)?;
            if may_be_shelved && !matches!(prepared.arrival, Arrival::Unwrapped) {
                prepared.unfinished = prepare::find_unfinished(&prepared, &store, progress);
            }
            Ok(prepared)
        });
    }

    fn is_cut_as_set(&self, options: &NextPuzzle) -> bool {
        let options = self.daily_options.as_ref().unwrap_or(options);
        self.puzzle().map(Puzzle::info).is_none_or(
            |PuzzleInfo {
                 design,
                 picture_size,
                 origin,
                 ..
             }| {
                options.design(picture_size) == design && (origin.is_gift() || origin.is_mystery == options.mystery)
            },
        )
    }

    /// Makes the panel's style and size those of the puzzle on show.
    pub fn describe_in(&mut self, settings: &mut Settings) {
        let Some(PuzzleInfo {
            design,
            picture_size,
            origin,
            ..
        }) = self.puzzle.as_deref().map(Puzzle::info)
        else {
            return;
        };
        self.daily_options = origin.day.map(|_| settings.daily_puzzle.clone());
        let options = self.daily_options.as_mut().unwrap_or(&mut settings.next_puzzle);
        if !origin.is_gift() {
            options.mystery = origin.is_mystery;
        }
        if options.design(picture_size) != design {
            options.adopt(design);
        } else if options.style == Style::Pieces && options.preset.is_some() {
            options.set_maxn(design.grid.maxn());
        }
    }

    /// Carries out the deferred request, and makes the panel describe the puzzle. Call it when a load has ended, in
    /// whatever way.
    fn after_load(&mut self, settings: &mut Settings, saved: &SavedData) {
        let deferred = self.deferred.take();
        let is_daily = self.puzzle().is_some_and(|puzzle| puzzle.info().origin.day.is_some());
        // A size that was chosen for a day's jigsaw is not meant for another puzzle, nor the other way round.
        if deferred == Some(DeferredRequest::Recut) && is_daily == self.daily_options.is_some() {
            self.recut(settings, saved);
            return;
        }
        self.describe_in(settings);
        if deferred == Some(DeferredRequest::StartFresh) {
            self.start_fresh();
        }
    }
}

impl GameTab for JigsawTab {
    fn wake_up(&mut self, settings: &Settings, saved: &SavedData) {
        if self.puzzle.is_none() && self.picking.is_none() && self.loader.may_start_unasked() {
            let store = saved.store.clone();
            let options = settings.next_puzzle.clone();
            let must_match_options = self.must_match_options;
            let shuffle = self.next_shuffle();
            self.loader.start(tr!("getting-ready"), move |progress| {
                prepare::latest(&store, &options, must_match_options, shuffle, progress)
            });
        }
    }

    fn resume(&mut self, entry: &ShelfEntry, saved: &SavedData) {
        self.deferred = None;
        self.picking = None;
        self.settle_permit(false);
        // A game that is still being loaded is open too.
        if !entry.is_open || self.loader.is_loading() || self.puzzle.is_none() {
            let store = saved.store.clone();
            let wanted = WantedGame::Game(entry.id);
            let words = tr!("opening", file = shelf::title(entry, &saved.catalog));
            self.loader
                .start(words, move |progress| prepare::resume(&store, wanted, progress));
        }
    }

    fn forget(&mut self) {
        self.pick(Pick::Next);
        self.puzzle = None;
    }

    fn shows_stand_in(&self) -> bool {
        self.puzzle().is_some_and(Puzzle::is_untouched_stand_in)
    }

    fn put_away(&mut self) {
        self.puzzle = None;
    }

    fn store_clock(&self) {
        if let Some(puzzle) = self.puzzle() {
            puzzle.store_clock();
        }
    }

    fn advance(&mut self, ctx: &Context, presence: Presence, host: &mut Host, scene: &mut Scene) {
        if let Some(outcome) = self.loader.finished() {
            let has_arrived = outcome.is_ok();
            match outcome {
                Ok(prepared) => self.install_or_ask(prepared, host, scene),
                Err(problem) => problem.report(Topic::Photo, &mut host.notices),
            }
            self.settle_permit(has_arrived);
            self.after_load(scene.settings, &host.saved);
        }
        self.advance_hosting(presence, host, scene);
        // While guests are here their company runs the clock, so the host's own time must not count as well.
        let presence = if self.has_guests() {
            Presence::Elsewhere
        } else {
            presence
        };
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
                    &scene.settings.next_puzzle,
                    &mut host.saved,
                    &mut host.notices,
                );
            }
            return;
        };
        match command {
            PlayCommand::Undo => puzzle.undo(scene),
            PlayCommand::Redo => puzzle.redo(scene),
            PlayCommand::Hint => puzzle.hint(scene),
            PlayCommand::Pause | PlayCommand::Resume => puzzle.toggle_pause(),
            // A finished or a shared puzzle stays on the shelf, so its next deal is a game of its own.
            PlayCommand::Restart | PlayCommand::PlayAgain
                if puzzle.info().progress_so_far.is_won || puzzle.enabled_controls().is_shared =>
            {
                self.cut_again(None, &scene.settings.next_puzzle, &host.saved);
            }
            PlayCommand::Restart | PlayCommand::PlayAgain => {
                let shuffle = Shuffle {
                    seed: self.seeds.next(),
                    window_aspect: self.play_aspect,
                };
                puzzle.restart(shuffle, &mut host.notices, scene);
            }
            PlayCommand::CancelLoading => {
                self.loader.cancel();
                self.picking = None;
                self.deferred = None;
                self.after_load(scene.settings, &host.saved);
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
        Some(self.puzzle()?.info().title())
    }

    fn enabled_controls(&self) -> EnabledControls {
        self.puzzle().map(Puzzle::enabled_controls).unwrap_or_default()
    }

    fn rail_buttons(&self) -> Vec<Button> {
        let info = self.puzzle().map(Puzzle::info);
        let picture = Button::of(JigsawCommand::Preview)
            .on(info.is_some_and(|info| info.shows_preview))
            .enabled(info.is_some_and(|info| !info.is_hidden()));
        self.enabled_controls().buttons().into_iter().chain([picture]).collect()
    }

    fn stats(&self, _: &Catalog, scene: &Scene) -> Vec<Stat> {
        self.puzzle()
            .map(|puzzle| jigsaw::stats(&puzzle.info(), scene.settings.preferences.show_clock))
            .unwrap_or_default()
    }

    fn show_panel(&mut self, ui: &mut Ui, _: &Catalog, scene: &mut Scene) {
        let mut options = self
            .daily_options
            .as_ref()
            .unwrap_or(&scene.settings.next_puzzle)
            .clone();
        let picture = jigsaw::show_panel(
            ui,
            self.puzzle().map(Puzzle::info),
            &mut options,
            self.enabled_controls(),
            scene,
        );
        *self.daily_options.as_mut().unwrap_or(&mut scene.settings.next_puzzle) = options;
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.show_reference(ui, picture, scene);
        }
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.show(ui, host, scene);
        }
        self.show_host_to_guests(scene);
        match &mut self.picking {
            Some(picking) => picking.show(ui, scene),
            None => self.loader.show(ui, scene),
        }
    }
}
