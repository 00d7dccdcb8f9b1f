//! The start screen, the two tabs and the page over them.

use egui::{CentralPanel, Context, Frame, Ui};

use super::host::Host;
use super::jigsaw::JigsawTab;
use super::library::Library;
use super::match3::Match3Tab;
use crate::platform::settings::Tab;
use crate::ui::pages::OpenPage;
use crate::ui::start::StartScreen;
use crate::ui::{Scene, notices, panel};

/// Everything that a request can change.
pub struct Games {
    pub host: Host,
    /// Shown in place of the tabs until a game is started.
    pub start: Option<StartScreen>,
    pub page: Option<OpenPage>,
    pub library: Library,
    pub jigsaw: JigsawTab,
    pub match3: Match3Tab,
}

impl Games {
    /// Takes in finished jobs, and runs the clock of the game on show.
    pub fn advance(&mut self, ctx: &Context, attended: Option<std::time::Duration>, scene: &mut Scene) {
        let (is_playing, on_match3) = (self.start.is_none() && self.page.is_none(), scene.settings.tab == Tab::Match3);
        self.host.advance();
        self.library.advance(ctx, &mut self.host, scene);
        // The jigsaw is readied once the first frame is up, so that Start game is instant.
        if ctx.cumulative_frame_nr() == 0 {
            ctx.request_repaint();
        } else {
            self.jigsaw.wake_up(scene.settings, &self.host);
        }
        if on_match3 {
            self.match3.wake_up(scene.settings, &self.host);
        }
        self.jigsaw.advance(ctx, attended.filter(|_| is_playing && !on_match3), &mut self.host, scene);
        self.match3.advance(ctx, attended, is_playing && on_match3, &mut self.host, scene);
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        scene.is_covered = self.page.is_some();
        let on_match3 = scene.settings.tab == Tab::Match3;
        if self.start.is_none() {
            let abilities = if on_match3 { self.match3.abilities() } else { self.jigsaw.abilities() };
            let stats = |scene: &Scene| if on_match3 { self.match3.stats(scene) } else { self.jigsaw.stats(scene) };
            panel::show(ui, abilities, stats, scene, |ui, scene| {
                if on_match3 {
                    self.match3.show_panel(ui, &self.host, scene);
                } else {
                    self.jigsaw.show_panel(ui, scene);
                }
            });
        }
        self.host.notices.show(ui, scene);
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| match &mut self.start {
            _ if self.page.as_ref().is_some_and(|open| open.page.hides_game) => {}
            Some(start) => start.show(ui, self.host.can_continue(), scene),
            None if on_match3 => self.match3.show(ui, self.jigsaw.picture(), &mut self.host, scene),
            None => self.jigsaw.show(ui, &mut self.host, scene),
        });
        if let Some(page) = &mut self.page {
            page.show(ui, &mut self.library.contents(&self.host, self.jigsaw.photo()), scene);
            self.library.make_wanted_thumbnails(&self.host);
        }
        notices::drop_target(ui);
    }
}
