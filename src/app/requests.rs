//! Sending each request to its owner, and carrying out those that are the app's own.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};
use image::buffer::ConvertBuffer;
use piecefall_model::built_in;
use piecefall_model::catalog::GameKind;
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::settings::Tab;

use super::Screens;
use super::pasting::NothingToPaste;
use super::screens::Quitting;
use crate::app::shared::game_tab::GameTab;
use crate::desktop::clipboard::Pasted;
use crate::levels::source;
use crate::ui::jigsaw::command::{JigsawRequest, Pick, PuzzleRequest, SharingCommand};
use crate::ui::jigsaw::sharing::Obstacle;
use crate::ui::match3::command::LevelRequest;
use crate::ui::pages;
use crate::ui::pages::frame::OpenPage;
use crate::ui::pages::frame::request::{LibraryRequest, ShelfRequest};
use crate::ui::toolkit::command::{AppCommand, CopyRequest, LibraryCommand, PlayCommand};
use crate::ui::toolkit::notices::Topic;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::{Scene, page_link};
use crate::words::{refusals, tr};

impl Screens {
    pub(super) fn carry_out(&mut self, ctx: &Context, scene: &mut Scene) {
        while !scene.outbox.requests.is_empty() {
            ctx.request_repaint();
            for request in std::mem::take(&mut scene.outbox.requests) {
                self.request(&request, ctx, scene);
            }
        }
    }

    /// Opens a dropped or pasted file: a folder in the gallery, a level file in match-3, and anything else as a gift or
    /// a photo.
    pub(super) fn receive_file(file: PathBuf, scene: &mut Scene) {
        if file.is_dir() {
            scene.request(LibraryRequest::Browse(file));
        } else if file
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(source::EXTENSION))
        {
            scene.request(LevelRequest::Open(file));
        } else {
            scene.request(PuzzleRequest::Open(PictureSource::File(file)));
        }
    }

    pub(super) fn receive_pasted(&mut self, pasted: Result<Pasted, NothingToPaste>, scene: &mut Scene) {
        self.host.notices.withdraw_news(Topic::Photo);
        match pasted {
            Ok(Pasted::File(file)) => Self::receive_file(file, scene),
            Ok(Pasted::Picture(pixels)) => {
                self.tabs.jigsaw.open_pixels(
                    pixels,
                    built_in::PASTED,
                    &scene.settings.next_puzzle,
                    &self.host.saved,
                    &mut self.host.notices,
                );
                self.show_tab(Tab::Jigsaw, scene);
            }
            Ok(Pasted::Code(Ok(text))) => {
                self.tabs.match3.open_code(text, &self.host.saved.store);
                self.show_tab(Tab::Match3, scene);
            }
            Ok(Pasted::Code(Err(why))) => self.host.notices.warn(Topic::Level, refusals::of_code(why)),
            Err(NothingToPaste) => self.host.notices.tell(Topic::Photo, tr!("nothing-to-paste")),
        }
    }

    fn show_tab(&mut self, tab: Tab, scene: &mut Scene) {
        self.start = None;
        self.page = None;
        scene.settings.last_visit.tab = tab;
    }

    fn request(&mut self, request: &Request, ctx: &Context, scene: &mut Scene) {
        if let Some(command) = request.of_kind::<AppCommand>() {
            self.app_command(command, ctx, scene);
        } else if let Some(link) = request.of_kind::<PageLink>() {
            self.open_page(link, scene);
        } else if let Some(command) = request.of_kind::<LibraryCommand>() {
            self.library.command(command, &mut self.host);
        } else if let Some(request) = request.of_kind::<LibraryRequest>() {
            if let LibraryRequest::DeleteLevel(key) = &request {
                self.tabs.match3.forget_level(key);
            }
            let is_for_the_gallery = matches!(request, LibraryRequest::Browse(_) | LibraryRequest::BrowseLastFolder);
            if is_for_the_gallery && !self.is_open(page_link::GALLERY) {
                self.open_page(page_link::GALLERY, scene);
            }
            self.library.request(request, &mut self.host, scene);
        } else if let Some(request) = request.of_kind::<ShelfRequest>() {
            self.shelf_request(request, scene);
        } else if let Some(CopyRequest { text, news }) = request.of_kind::<CopyRequest>() {
            self.pasting.copy(text, Some(news), &self.host.jobs);
        } else if let Some(request) = request.of_kind::<PuzzleRequest>() {
            self.tabs.jigsaw.request(
                request,
                &scene.settings.next_puzzle,
                &mut self.host.saved,
                &mut self.host.notices,
            );
            self.show_tab(Tab::Jigsaw, scene);
        } else if let Some(request) = request.of_kind::<JigsawRequest>() {
            self.jigsaw_request(request, scene);
        } else if let Some(command) = request.of_kind::<SharingCommand>() {
            self.sharing_command(command, scene);
        } else if let Some(request) = request.of_kind::<LevelRequest>() {
            self.tabs.match3.level_request(request, &self.host.saved, scene);
            self.show_tab(Tab::Match3, scene);
        } else if self.start.is_none() {
            self.command_for_tab(request, scene);
        }
    }

    /// Hands a command to the tab on show. A command for a game that is not on show, as from a key, does nothing.
    fn command_for_tab(&mut self, request: &Request, scene: &mut Scene) {
        let tab = scene.settings.last_visit.tab;
        let host = &mut self.host;
        if let Some(command) = request.of_kind::<PlayCommand>() {
            self.tabs.get_mut(tab).play_command(command, host, scene);
        } else {
            self.tabs.get_mut(tab).own_command(request, host, scene);
        }
    }

    fn jigsaw_request(&mut self, request: JigsawRequest, scene: &mut Scene) {
        match request {
            JigsawRequest::Recut => self.tabs.jigsaw.recut(scene.settings, &self.host.saved),
            JigsawRequest::Rename(title) => self.tabs.jigsaw.rename(title, &mut self.host.saved),
            JigsawRequest::Give(wishes) => self.tabs.jigsaw.give(wishes, &mut self.host),
            JigsawRequest::PreviewGift(wishes) => self.tabs.jigsaw.preview_gift(wishes, &mut self.host),
            JigsawRequest::ShowInFolder(file) => self.host.files.other_apps.show_in_folder(file, &self.host.jobs),
        }
    }

    fn sharing_command(&mut self, command: SharingCommand, scene: &mut Scene) {
        let jigsaw = &mut self.tabs.jigsaw;
        // A puzzle is cut again only from the page, which says why.
        let must_explain = command == SharingCommand::ShareThisPuzzle
            && self.page.is_none()
            && jigsaw
                .puzzle()
                .is_some_and(|puzzle| Obstacle::of(&puzzle.info()).is_some());
        if !must_explain {
            jigsaw.sharing_command(command, &mut self.host, scene);
        }
        if must_explain || command == SharingCommand::Invite {
            self.open_page(page_link::INVITE, scene);
        } else if matches!(command, SharingCommand::Stop | SharingCommand::ChangePuzzle) {
            self.page = None;
        }
    }

    fn app_command(&mut self, command: AppCommand, ctx: &Context, scene: &mut Scene) {
        match command {
            AppCommand::StartGame => {
                self.tabs.jigsaw.start_fresh();
                self.show_tab(Tab::Jigsaw, scene);
            }
            AppCommand::SurpriseMe => scene.request(PuzzleRequest::Choose(Pick::Next)),
            AppCommand::Continue => self.start = None,
            AppCommand::Show(tab) => self.show_tab(tab, scene),
            AppCommand::ClosePage => self.page = None,
            AppCommand::FoldPanel => scene.settings.window.panel_folded = !scene.settings.window.panel_folded,
            AppCommand::FullScreen => scene.settings.window.full_screen = !scene.settings.window.full_screen,
            AppCommand::Mute => scene.settings.preferences.muted = !scene.settings.preferences.muted,
            AppCommand::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            AppCommand::QuitAnyway => {
                self.quitting = Quitting::Anyway;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            AppCommand::PictureAsJigsaw => self.cut_revealed_picture(scene),
            AppCommand::NewLevel => {
                self.tabs
                    .match3
                    .edit_new_level(&self.host.saved.catalog, &mut self.host.notices, scene);
                self.show_tab(Tab::Match3, scene);
            }
            AppCommand::Paste => self.pasting.fetch(&self.host.jobs),
        }
    }

    fn cut_revealed_picture(&mut self, scene: &mut Scene) {
        let Some(hidden) = self.tabs.match3.session().and_then(|session| session.reveal.hidden()) else {
            return;
        };
        if let Some(photo) = &hidden.photo {
            scene.request(PuzzleRequest::Open(photo.source.clone()));
            return;
        }
        self.tabs.jigsaw.open_pixels(
            hidden.picture.full().convert(),
            built_in::DETAIL,
            &scene.settings.next_puzzle,
            &self.host.saved,
            &mut self.host.notices,
        );
        self.show_tab(Tab::Jigsaw, scene);
    }

    fn shelf_request(&mut self, request: ShelfRequest, scene: &mut Scene) {
        let (ShelfRequest::Resume(game) | ShelfRequest::Delete(game) | ShelfRequest::Rename(game, _)) = request;
        let Some(entry) = self.host.saved.catalog.shelf.find(game).cloned() else {
            return;
        };
        let tab = match entry.kind {
            GameKind::Match3(_) => Tab::Match3,
            GameKind::Jigsaw { .. } | GameKind::Unknown => Tab::Jigsaw,
        };
        match request {
            ShelfRequest::Resume(_) => {
                self.tabs.get_mut(tab).resume(&entry, &self.host.saved);
                self.show_tab(tab, scene);
            }
            ShelfRequest::Rename(_, title) if entry.is_open && !self.tabs.jigsaw.is_loading() => {
                self.tabs.jigsaw.rename(title, &mut self.host.saved);
            }
            ShelfRequest::Rename(_, title) => {
                self.host.saved.store.rename(game, title);
                self.host.saved.refresh();
            }
            ShelfRequest::Delete(_) => {
                self.host.saved.store.delete(game);
                if let GameKind::Jigsaw { photo, .. } = &entry.kind {
                    self.library.thumbnails.forget_photo(photo);
                }
                if let Some(picture) = entry.origin().and_then(|origin| origin.opened_from) {
                    self.host.albums.unlist_if_gone(picture, &self.host.jobs);
                }
                if entry.is_open {
                    self.tabs.get_mut(tab).forget();
                }
                self.host.saved.catalog.shelf.remove(game);
                self.host.saved.refresh();
            }
        }
    }

    fn open_page(&mut self, link: PageLink, scene: &mut Scene) {
        if self.is_open(link) && link == page_link::HELP {
            self.page = None;
            return;
        }
        let Some(page) = pages::find(link) else { return };
        self.tabs.jigsaw.store_clock();
        self.host.saved.refresh();
        self.page = OpenPage::new(
            page,
            &self
                .library
                .page_data(&self.host, self.tabs.jigsaw.on_show(), self.today.choice()),
            scene,
        );
    }
}
