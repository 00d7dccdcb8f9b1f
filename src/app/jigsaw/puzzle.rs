//! One jigsaw being played: its saved game, joined to its view.

use egui::{Context, Ui};

use super::prepare::Subject;
use crate::app::attention::Presence;
use crate::app::host::Host;
use crate::app::problem::Problem;
use crate::app::sitting::{Sitting, Timing};
use crate::platform::job::Jobs;
use crate::platform::sound::Sound;
use crate::platform::store;
use crate::platform::store::formats::jigsaw::Setup;
use crate::platform::store::formats::results::{Board, GameResult};
use crate::rules::jigsaw::pieces::{Move, Table};
use crate::rules::jigsaw::{Jigsaw, Tiles};
use crate::ui::Scene;
use crate::ui::banner::{self, Banner};
use crate::ui::command::{TableCommand, Zoom};
use crate::ui::jigsaw::{self, JigsawView, Playing, Preview, TableView, TilesView};
use crate::ui::notices::Topic;
use crate::ui::panel::Abilities;

pub enum View {
    Tiles(Box<TilesView>),
    Table(Box<TableView>),
}

impl View {
    fn new(game: &Jigsaw, subject: &Subject, saved: store::View, jobs: &Jobs) -> Self {
        match game {
            Jigsaw::Tiles(tiles) => Self::Tiles(Box::new(TilesView::new(tiles, &subject.picture, saved, jobs))),
            Jigsaw::Pieces(table) => Self::Table(Box::new(TableView::new(table, &subject.picture, saved, jobs))),
        }
    }
}

pub struct Puzzle {
    pub subject: Subject,
    pub sitting: Sitting<Jigsaw>,
    pub view: View,
    preview: Option<Preview>,
    banner: Banner,
    is_record: bool,
}

impl Puzzle {
    pub fn new(subject: Subject, sitting: Sitting<Jigsaw>, jobs: &Jobs) -> Self {
        let journal = &sitting.journal;
        let view = View::new(journal.game(), &subject, journal.view(), jobs);
        let preview = journal.view().preview.then(|| Preview::new(&subject.picture));
        Self { subject, sitting, view, preview, banner: Banner::default(), is_record: false }
    }

    pub fn shows_table(&self) -> bool {
        matches!(self.view, View::Table(..)) && !self.sitting.is_paused()
    }

    pub fn playing(&self) -> Playing<'_> {
        let (design, round) = (self.sitting.journal.dealer().design(), self.sitting.journal.round());
        Playing {
            name: &self.subject.name,
            picture_size: self.subject.picture.size(),
            design,
            round,
            shows_preview: self.preview.is_some(),
        }
    }

    pub fn abilities(&self) -> Abilities {
        let is_playing = !self.sitting.journal.game().is_won();
        self.sitting.abilities(is_playing, is_playing)
    }

    pub fn run_clock(&mut self, ctx: &Context, presence: Presence) {
        let timing = if self.sitting.journal.game().is_won() { Timing::Stopped } else { Timing::CountsUp };
        self.sitting.run_clock(ctx, presence, timing);
    }

    pub fn restart(&mut self, seed: u64, host: &mut Host, scene: &mut Scene) {
        match self.sitting.journal.dealer().deal(seed) {
            Ok(game) => {
                self.sitting.restart(game);
                self.jumped(host, scene);
            }
            Err(_) => host.warn(Topic::Photo, &Problem::TooPlain { name: self.subject.name.clone() }),
        }
    }

    /// Brings the view up to date after a change that was no move.
    fn jumped(&mut self, _: &Host, scene: &mut Scene) {
        scene.sound(Sound::Swap);
        match (&mut self.view, self.sitting.journal.game()) {
            (View::Table(view), Jigsaw::Pieces(table)) => view.jumped(table, scene),
            (View::Tiles(view), Jigsaw::Tiles(tiles)) => view.jumped(tiles, scene),
            _ => {}
        }
    }

    pub fn toggle_pause(&mut self) {
        self.sitting.toggle_pause(self.abilities().is_playing);
    }

    pub fn toggle_preview(&mut self) {
        self.preview = self.preview.is_none().then(|| Preview::new(&self.subject.picture));
    }

    pub fn undo(&mut self, host: &Host, scene: &mut Scene) {
        if self.abilities().can_undo {
            self.sitting.journal.undo();
            self.jumped(host, scene);
        }
    }

    pub fn redo(&mut self, host: &Host, scene: &mut Scene) {
        if self.abilities().can_redo {
            self.sitting.journal.redo();
            self.jumped(host, scene);
        }
    }

    pub fn hint(&mut self, scene: &mut Scene) {
        let was_given = match (&mut self.view, self.sitting.journal.game()) {
            _ if self.sitting.is_paused() => false,
            (View::Tiles(view), Jigsaw::Tiles(tiles)) => view.hint(tiles, scene),
            (View::Table(view), Jigsaw::Pieces(table)) => view.hint(table, scene),
            _ => false,
        };
        self.sitting.journal.mark(|marks| marks.hint |= was_given);
    }

    pub fn zoom(&mut self, zoom: Zoom, scene: &Scene) {
        match (&mut self.view, self.sitting.journal.game()) {
            _ if self.sitting.is_paused() => {}
            (View::Tiles(view), Jigsaw::Tiles(tiles)) => view.zoom(zoom, tiles, scene),
            (View::Table(view), Jigsaw::Pieces(table)) => view.zoom(zoom, table, scene),
            _ => {}
        }
    }

    pub fn table_command(&mut self, command: TableCommand, host: &mut Host, scene: &mut Scene) {
        if !self.sitting.is_paused()
            && let Some((view, table)) = self.table()
        {
            let made = view.table_command(command, table, scene);
            self.play_at_table(made, host, scene);
        }
    }

    fn play_at_table(&mut self, made: Option<Move>, host: &mut Host, scene: &mut Scene) {
        let Some(made) = made else { return };
        let has_changed = self.sitting.journal.play(|game| game.as_table().is_some_and(|table| table.play(made)));
        if let (View::Table(view), Jigsaw::Pieces(table)) = (&mut self.view, self.sitting.journal.game()) {
            view.played(has_changed, table, scene);
        }
        self.check_win(host, scene);
    }

    fn swap_tiles(&mut self, slots: Option<[usize; 2]>, host: &mut Host, scene: &mut Scene) {
        let Some(slots) = slots else { return };
        let has_changed = self.sitting.journal.play(|game| game.as_tiles().is_some_and(|tiles| tiles.swap(slots)));
        if let (View::Tiles(view), Jigsaw::Tiles(tiles)) = (&mut self.view, self.sitting.journal.game()) {
            view.played(has_changed, tiles, scene);
        }
        self.check_win(host, scene);
    }

    fn check_win(&mut self, host: &mut Host, scene: &mut Scene) {
        host.jobs.wake();
        let round = self.sitting.journal.round();
        if round.game.is_won() {
            let (photo, setup) = (
                self.subject.photo.id.0.clone(),
                Setup::new(self.sitting.journal.dealer().design(), self.subject.framing),
            );
            let best = host.catalog.records.best_millis(&photo, setup);
            let board = Board::Jigsaw { photo, title: self.subject.name.clone(), setup };
            let result = GameResult::new(board, round.game.moves_made(), round.elapsed, round.marks);
            self.is_record = best.is_some_and(|best| result.millis < best);
            host.record(result);
            host.notices.withdraw(Topic::Offer);
            self.preview = None;
            scene.sound(Sound::Win);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) {
        if self.sitting.is_paused() {
            return banner::pause_curtain(ui, scene);
        }
        let outcome =
            self.sitting.journal.game().is_won().then(|| jigsaw::outcome(self.sitting.journal.round(), self.is_record));
        self.banner.show(ui, outcome, scene);
        let (camera, edges_only) = match self.view {
            View::Tiles(_) => self.show_tiles(ui, host, scene),
            View::Table(..) => self.show_table(ui, host, scene),
        }
        .unwrap_or_default();
        if let Some(preview) = &mut self.preview {
            preview.show(ui, ui.available_rect_before_wrap(), &self.subject.picture, scene);
        }
        self.sitting.journal.set_view(store::View {
            camera: Some(camera),
            edges_only,
            preview: self.preview.is_some(),
        });
    }

    fn tiles(&mut self) -> Option<(&mut TilesView, &Tiles, &Subject)> {
        match (&mut self.view, self.sitting.journal.game()) {
            (View::Tiles(view), Jigsaw::Tiles(tiles)) => Some((view, tiles, &self.subject)),
            _ => None,
        }
    }

    fn table(&mut self) -> Option<(&mut TableView, &Table)> {
        match (&mut self.view, self.sitting.journal.game()) {
            (View::Table(view), Jigsaw::Pieces(table)) => Some((view, table)),
            _ => None,
        }
    }

    /// Each gesture is read against the game as the one before it left it.
    fn show_tiles(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) -> Option<([f32; 4], bool)> {
        for gesture in self.tiles()?.0.read(ui, scene) {
            let (view, tiles, _) = self.tiles()?;
            let slots = view.interpret(gesture, tiles, scene);
            self.swap_tiles(slots, host, scene);
        }
        let (view, tiles, _) = self.tiles()?;
        view.show_controls(ui, tiles, scene);
        view.show(ui, tiles, scene);
        Some((view.saved().camera?, false))
    }

    fn show_table(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene) -> Option<([f32; 4], bool)> {
        let (view, table) = self.table()?;
        let made = view.show_controls(ui, table, scene);
        self.play_at_table(made, host, scene);
        for gesture in self.table()?.0.read(ui, scene) {
            let (view, table) = self.table()?;
            let made = view.interpret(gesture, table, scene);
            self.play_at_table(made, host, scene);
        }
        let (view, table) = self.table()?;
        view.show(ui, table, scene);
        Some((view.saved().camera?, view.saved().edges_only))
    }
}
