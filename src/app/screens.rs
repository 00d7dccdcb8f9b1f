//! The start screen, the two tabs and the page over them.

use egui::{CentralPanel, Context, Frame, Ui};
use piecefall_model::settings::{Settings, Tab};

use super::calendar_pictures::CalendarPictures;
use super::daily_jigsaw::DailyJigsaw;
use super::former_marks::FormerMarks;
use super::library::Library;
use super::pasting::Pasting;
use super::tabs::Tabs;
use crate::app::shared::exports::ExportOutcome;
use crate::app::shared::focus::Presence;
use crate::app::shared::game_tab::GameTab;
use crate::app::shared::host::Host;
use crate::ui::jigsaw::sharing;
use crate::ui::pages::frame::OpenPage;
use crate::ui::pages::start::StartScreen;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::notices::Topic;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::{Scene, notices, page_link, panel};
use crate::words::tr;

/// The start screen, the tabs, the open page and the services that they use: everything that a request can change.
pub struct Screens {
    pub host: Host,
    /// Shown in place of the tabs until a game is started.
    pub start: Option<StartScreen>,
    pub page: Option<OpenPage>,
    pub library: Library,
    pub pasting: Pasting,
    pub today: DailyJigsaw,
    pub former_marks: FormerMarks,
    pub tabs: Tabs,
    /// The store has not answered yet, so no game is opened unasked.
    pub is_starting: bool,
    /// The store has been asked to remove the copies that earlier starts have left.
    pub has_tidied: bool,
    pub quitting: Quitting,
}

/// How far the player's wish to quit has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quitting {
    No,
    /// The window closes once the file that is being saved is on the disk.
    AfterSaving,
    /// The player has been told what is not saved, and quits all the same.
    Anyway,
}

impl Screens {
    /// Takes in finished jobs, and runs the clock of the game on show.
    pub fn advance(&mut self, ctx: &Context, presence: Presence, scene: &mut Scene) {
        self.host.advance();
        self.advance_export(scene);
        self.pasting.report_copy(&mut self.host.notices);
        self.library.advance(ctx, &mut self.host, scene);
        if !self.is_starting {
            self.wake_tabs(ctx, scene.settings);
            self.advance_albums(ctx, scene);
        }
        if !self.is_open(page_link::GUESTS_ARE_PLAYING) {
            self.tabs.jigsaw.decline_waiting_puzzle();
        }
        for tab in [Tab::Jigsaw, Tab::Match3] {
            let is_chosen = self.start.is_none() && scene.settings.last_visit.tab == tab;
            let presence = if is_chosen && self.page.is_none() {
                presence
            } else {
                Presence::Elsewhere
            };
            let announced = scene.outbox.announcements.len();
            self.tabs.get_mut(tab).advance(ctx, presence, &mut self.host, scene);
            if !is_chosen {
                scene.outbox.announcements.truncate(announced);
            }
        }
        if !self.has_tidied && self.tabs.jigsaw.puzzle().is_some() {
            self.has_tidied = true;
            self.host.saved.store.tidy();
        }
    }

    fn advance_export(&mut self, scene: &mut Scene) {
        let Some(ended) = self.host.files.exports.advance(&mut self.host.notices) else {
            return;
        };
        if let ExportOutcome::Saved(Some(picture)) = ended {
            self.host.saved.mark_unfit(picture);
        }
        if self.quitting == Quitting::AfterSaving {
            self.quitting = Quitting::No;
            self.host.notices.withdraw(Topic::Quitting);
            // The window stays for a failure, or nobody would read of it.
            if !matches!(ended, ExportOutcome::Failed) {
                scene.request(AppCommand::Quit);
            }
        }
    }

    /// Puts a quit off if it has to wait for a save, and tells whether it did. A dialog that is still open holds the
    /// quit up only once, as the dialog may be hidden, and the player has chosen no file in it.
    pub fn put_off_quitting(&mut self) -> bool {
        let exports = &self.host.files.exports;
        let must_wait = exports.is_writing() || (exports.is_under_way() && self.quitting == Quitting::No);
        if must_wait {
            self.quitting = Quitting::AfterSaving;
            let news = tr!("quits-after-saving");
            let anyway = tr!("quit-anyway");
            self.host
                .notices
                .mention(Topic::Quitting, news, anyway, AppCommand::QuitAnyway.into());
        }
        must_wait
    }

    pub fn is_open(&self, page: PageLink) -> bool {
        self.page.as_ref().is_some_and(|open| open.page.link == page)
    }

    fn wake_tabs(&mut self, ctx: &Context, settings: &Settings) {
        // The jigsaw is readied once the first frame is up, so that Start game is instant.
        if ctx.cumulative_frame_nr() == 0 {
            ctx.request_repaint();
        } else {
            self.tabs.jigsaw.wake_up(settings, &self.host.saved);
        }
        if settings.last_visit.tab == Tab::Match3 {
            self.tabs.match3.wake_up(settings, &self.host.saved);
        }
    }

    /// Scans the albums and chooses pictures from them. No album is touched until the first frame is up.
    fn advance_albums(&mut self, ctx: &Context, scene: &Scene) {
        if ctx.cumulative_frame_nr() == 0 {
            return;
        }
        let shows_daily_jigsaw = self.start.is_some() || self.is_open(page_link::GALLERY);
        let host = &mut self.host;
        host.albums
            .advance(ctx, &scene.settings.preferences.albums, scene.today, &host.jobs);
        self.tabs.jigsaw.advance_picking(scene.today, scene.settings, host);
        self.former_marks.advance(host);
        if shows_daily_jigsaw {
            self.today.advance(scene.today, host);
        }
        if self.is_open(page_link::CALENDAR) {
            self.library.calendar.advance(&self.host);
        } else {
            self.library.calendar = CalendarPictures::default();
        }
    }

    /// Lets go of the untouched games that stand in for stored ones, and tells whether there were any. Call it while
    /// the store can be read.
    pub fn drop_stand_ins(&mut self) -> bool {
        let mut has_dropped = false;
        for tab in [Tab::Jigsaw, Tab::Match3] {
            let tab = self.tabs.get_mut(tab);
            if tab.shows_stand_in() {
                tab.put_away();
                has_dropped = true;
            }
        }
        has_dropped
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        scene.is_covered = self.page.is_some();
        self.tabs.jigsaw.play_aspect = panel::play_aspect(ui.ctx().content_rect().size());
        let tab = self.tabs.get_mut(scene.settings.last_visit.tab);
        match &self.start {
            Some(_) => {}
            None if scene.settings.window.panel_folded => {
                panel::show_rail(
                    ui,
                    tab.rail_buttons(),
                    &tab.stats(&self.host.saved.catalog, scene),
                    scene,
                );
            }
            None => panel::show(ui, scene, |ui, scene| {
                tab.show_panel(ui, &self.host.saved.catalog, scene);
            }),
        }
        if let Some(info) = self.tabs.jigsaw.sharing() {
            sharing::show_bar(ui, info, scene);
        }
        self.host.notices.show(ui, scene);
        let tab = self.tabs.get_mut(scene.settings.last_visit.tab);
        CentralPanel::default()
            .frame(Frame::NONE)
            .show(ui, |ui| match &mut self.start {
                _ if self.page.as_ref().is_some_and(|open| open.page.hides_game) => {}
                Some(start) => start.show(
                    ui,
                    &mut self.library.page_data(&self.host, None, self.today.choice()),
                    scene,
                ),
                None if self.is_starting => {
                    ui.centered_and_justified(|ui| ui.label(tr!("getting-ready")));
                }
                None => tab.show(ui, &mut self.host, scene),
            });
        if let Some(page) = &mut self.page {
            page.show(
                ui,
                &mut self
                    .library
                    .page_data(&self.host, self.tabs.jigsaw.on_show(), self.today.choice()),
                scene,
            );
        }
        self.library
            .make_wanted_thumbnails(scene.settings, &self.host.saved.store, &self.host.jobs);
        notices::drop_target(ui);
    }
}
