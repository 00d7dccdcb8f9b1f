//! What the app asks of a tab, whichever game it holds.

use egui::{Context, Ui};
use piecefall_model::catalog::{Catalog, ShelfEntry};
use piecefall_model::settings::Settings;

use super::focus::Presence;
use super::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::command::PlayCommand;
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::widgets::{Button, Stat};

/// A tab that holds one kind of game. The app runs, commands and draws both tabs through this trait.
pub trait GameTab {
    /// Makes sure that there is a game, or one on its way.
    fn wake_up(&mut self, settings: &Settings, saved: &SavedData);
    fn resume(&mut self, entry: &ShelfEntry, saved: &SavedData);
    /// Lets go of the game on show. Call it when that game has been deleted.
    fn forget(&mut self);
    /// Whether the game on show is untouched, and is there only because the store could not be read.
    fn shows_stand_in(&self) -> bool;
    /// Takes the game off show, so that `wake_up` resumes the latest stored one.
    fn put_away(&mut self);
    fn store_clock(&self);
    /// Takes in finished jobs and runs the clock. Call once a frame, on show or not.
    fn advance(&mut self, ctx: &Context, presence: Presence, host: &mut Host, scene: &mut Scene);
    fn play_command(&mut self, command: PlayCommand, host: &mut Host, scene: &mut Scene);
    /// Carries out a command of a kind that only this tab has, and passes over any other.
    fn own_command(&mut self, request: &Request, host: &mut Host, scene: &mut Scene);
    /// The title of the game on show.
    fn title(&self) -> Option<String>;
    fn enabled_controls(&self) -> EnabledControls;
    /// The buttons that the folded panel shows.
    fn rail_buttons(&self) -> Vec<Button> {
        self.enabled_controls().buttons().into()
    }
    /// The figures that the folded panel shows.
    fn stats(&self, catalog: &Catalog, scene: &Scene) -> Vec<Stat>;
    fn show_panel(&mut self, ui: &mut Ui, catalog: &Catalog, scene: &mut Scene);
    fn show(&mut self, ui: &mut Ui, host: &mut Host, scene: &mut Scene);
}
