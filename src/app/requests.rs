//! Carrying out what the buttons and keys ask for.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use super::Games;
use crate::platform::photo::Source;
use crate::platform::settings::Tab;
use crate::platform::store::formats::match3;
use crate::platform::store::{Entry, GameId};
use crate::ui::Scene;
use crate::ui::command::{Command, Page, Request};
use crate::ui::pages::OpenPage;

impl Games {
    pub(super) fn carry_out(&mut self, ctx: &Context, scene: &mut Scene) {
        while !scene.outbox.requests.is_empty() {
            ctx.request_repaint();
            for request in std::mem::take(&mut scene.outbox.requests) {
                self.request(request, ctx, scene);
            }
        }
    }

    /// A folder opens in the gallery, a level file in match-3, and anything else as a photo.
    pub(super) fn receive_file(&mut self, file: PathBuf, scene: &mut Scene) {
        if file.is_dir() {
            scene.request(Command::Open(Page::Gallery));
            scene.request(Request::Browse(file));
        } else if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            self.match3.open_level(file, &self.host);
            self.show_tab(true, scene);
        } else {
            scene.request(Request::OpenPicture(Source::File(file)));
        }
    }

    fn show_tab(&mut self, match3: bool, scene: &mut Scene) {
        self.start = None;
        self.page = None;
        scene.settings.tab = if match3 { Tab::Match3 } else { Tab::Jigsaw };
    }

    fn entry(&self, game: GameId) -> Option<Entry> {
        self.host.catalog.games.iter().find(|entry| entry.id == game).cloned()
    }

    fn request(&mut self, request: Request, ctx: &Context, scene: &mut Scene) {
        match request {
            Request::Command(command) => self.command(command, ctx, scene),
            Request::OpenPicture(source) => {
                self.jigsaw.open(source, scene.settings, &mut self.host);
                self.show_tab(false, scene);
            }
            Request::Reframe(framing) => {
                self.jigsaw.recut(Some(framing), scene.settings, &self.host);
                self.show_tab(false, scene);
            }
            Request::Browse(folder) => self.library.browse(folder, &self.host),
            Request::ForgetRecent(photo) => {
                self.host.store.set_recent(&photo, false);
                self.host.refresh();
            }
            Request::ResumeGame(game) => {
                let Some(entry) = self.entry(game) else { return };
                let is_match3 = match3::mode(&entry.head.slot).is_some();
                if is_match3 {
                    self.match3.resume(&entry, &self.host);
                } else {
                    self.jigsaw.resume(&entry, &self.host);
                }
                self.show_tab(is_match3, scene);
            }
            Request::Replay(game) => {
                self.jigsaw.replay(game, &self.host);
                self.show_tab(false, scene);
            }
            Request::Delete(game) => {
                self.host.store.delete(game);
                match self.entry(game).filter(|entry| entry.is_open) {
                    Some(entry) if match3::mode(&entry.head.slot).is_some() => self.match3.forget(),
                    Some(_) => self.jigsaw.forget(scene.settings, &mut self.host),
                    None => {}
                }
                self.host.catalog.games.retain(|entry| entry.id != game);
                self.host.refresh();
            }
            Request::Play(mode) => {
                self.match3.play(mode, &self.host);
                self.show_tab(true, scene);
            }
        }
    }

    fn command(&mut self, command: Command, ctx: &Context, scene: &mut Scene) {
        match command {
            Command::StartGame => {
                self.jigsaw.start_fresh(scene.settings, &mut self.host);
                self.show_tab(false, scene);
            }
            Command::Continue => self.start = None,
            Command::ShowJigsaw | Command::ShowMatch3 => self.show_tab(command == Command::ShowMatch3, scene),
            Command::Open(page) => self.open_page(page, scene),
            Command::ClosePage => self.page = None,
            Command::OpenPhoto => self.library.ask_for_photo(&self.host),
            Command::ChooseFolder => self.library.ask_for_folder(&self.host),
            Command::FoldPanel => scene.settings.panel_folded ^= true,
            Command::FullScreen => scene.settings.full_screen ^= true,
            Command::Mute => scene.settings.muted ^= true,
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::PictureAsJigsaw => {
                self.jigsaw.offer_playable(scene.settings, &self.host);
                self.show_tab(false, scene);
            }
            _ if self.start.is_some() => {}
            _ if scene.settings.tab == Tab::Match3 => self.match3.command(command, &mut self.host, scene),
            _ => self.jigsaw.command(command, &mut self.host, scene),
        }
    }

    fn open_page(&mut self, page: Page, scene: &Scene) {
        if self.page.as_ref().is_some_and(|open| open.page() == page) && page == Page::Help {
            self.page = None;
            return;
        }
        self.jigsaw.store_clock();
        self.host.refresh();
        if let Some(folder) = scene.settings.gallery_folder.as_ref().filter(|_| page == Page::Gallery) {
            self.library.browse(folder.into(), &self.host);
        }
        self.page = OpenPage::new(page, || self.jigsaw.crop());
    }
}
