//! The background work behind the gallery and the shelf: dialogs, folders and thumbnails.

use std::io;
use std::path::PathBuf;

use egui::Context;
use image::RgbImage;

use super::host::Host;
use crate::platform::dialog::{Captions, Dialogs, Picked};
use crate::platform::job::Job;
use crate::platform::photo::folder::{self, Listing};
use crate::platform::photo::{Framing, Limit, Photo, Source};
use crate::platform::store::Kind;
use crate::ui::Scene;
use crate::ui::command::{LibraryCommand, LibraryRequest, PuzzleRequest, Request};
use crate::ui::notices::Topic;
use crate::ui::pages::{self, Contents};
use crate::ui::thumbnails::{Subject, Thumbnails};
use crate::words::tr;

/// Each may hold a whole decoded photo.
const THUMBNAILS_AT_ONCE: usize = 2;

#[derive(Default)]
pub struct Library {
    pictures_folder: PathBuf,
    photo_dialog: Option<Job<Picked>>,
    folder_dialog: Option<Job<Picked>>,
    listing: Option<Job<(PathBuf, io::Result<Listing>)>>,
    folder: Option<(PathBuf, Listing)>,
    thumbnails: Thumbnails,
    making: Vec<(Subject, Job<Option<RgbImage>>)>,
}

impl Library {
    pub fn new(pictures_folder: PathBuf) -> Self {
        Self { pictures_folder, ..Self::default() }
    }

    pub fn command(&mut self, command: LibraryCommand, host: &mut Host) {
        // zenity takes no parent, so its dialog can end up behind the window.
        if self.photo_dialog.is_some() || self.folder_dialog.is_some() {
            return host.notices.offer(
                Topic::Dialog,
                tr!("dialog-is-open"),
                tr!("gallery"),
                Request::from(&pages::gallery::PAGE),
            );
        }
        match command {
            LibraryCommand::OpenPhoto => self.ask_for_photo(host),
            LibraryCommand::ChooseFolder => self.ask_for_folder(host),
        }
    }

    pub fn request(&mut self, request: LibraryRequest, host: &mut Host) {
        match request {
            LibraryRequest::Browse(folder) => self.browse(folder, host),
            LibraryRequest::ForgetRecent(photo) => {
                host.store.set_recent(&photo, false);
                host.refresh();
            }
        }
    }

    fn ask_for_photo(&mut self, host: &Host) {
        let captions = Captions { title: tr!("open-photo"), photos: tr!("photos"), all_files: tr!("all-files") };
        let last_photo = host.catalog.recent_photos.first().cloned();
        self.photo_dialog = Some(ask(host, move |dialogs| dialogs.pick_photo(&captions, last_photo.as_deref())));
    }

    fn ask_for_folder(&mut self, host: &Host) {
        let title = tr!("choose-folder");
        self.folder_dialog = Some(ask(host, move |dialogs| dialogs.pick_folder(&title)));
    }

    fn browse(&mut self, folder: PathBuf, host: &Host) {
        self.listing = Some(host.jobs.spawn(move |_| (folder.clone(), folder::list(&folder))));
    }

    pub fn advance(&mut self, ctx: &Context, host: &mut Host, scene: &mut Scene) {
        match Job::finished(&mut self.photo_dialog).and_then(Result::ok) {
            Some(Picked::Path(photo)) => scene.request(PuzzleRequest::Open(Source::File(photo))),
            // The gallery can walk through folders by itself.
            Some(Picked::Unavailable) => {
                scene.settings.gallery_folder.get_or_insert_with(|| self.pictures_folder.clone());
                scene.request(&pages::gallery::PAGE);
            }
            Some(Picked::Cancelled) | None => {}
        }
        match Job::finished(&mut self.folder_dialog).and_then(Result::ok) {
            Some(Picked::Path(folder)) => self.browse(folder, host),
            Some(Picked::Unavailable) => self.browse(self.pictures_folder.clone(), host),
            Some(Picked::Cancelled) | None => {}
        }
        if self.photo_dialog.is_none() && self.folder_dialog.is_none() {
            host.notices.withdraw(Topic::Dialog);
        }
        match Job::finished(&mut self.listing).and_then(Result::ok) {
            Some((folder, Ok(listing))) => {
                scene.settings.gallery_folder = Some(folder.clone());
                self.folder = Some((folder, listing));
            }
            Some((folder, Err(error))) => {
                host.notices.warn(
                    Topic::Photo,
                    tr!(
                        "cannot-open",
                        file = folder.to_string_lossy(),
                        cause = tr!("photo-unreadable", detail = error.to_string())
                    ),
                );
                scene.settings.gallery_folder = self.folder.as_ref().map(|(shown, _)| shown.clone());
            }
            None => {}
        }
        for (subject, job) in std::mem::take(&mut self.making) {
            match job.poll() {
                Some(pixels) => self.thumbnails.insert(ctx, subject, pixels.unwrap_or(None).as_ref()),
                None => self.making.push((subject, job)),
            }
        }
    }

    pub fn contents<'a>(&'a mut self, host: &'a Host, photo: Option<(&'a Photo, Framing)>) -> Contents<'a> {
        Contents {
            catalog: &host.catalog,
            folder: self.folder.as_ref().map(|(folder, listing)| (folder.as_path(), listing)),
            data_folder: &host.data_folder,
            photo,
            thumbnails: &mut self.thumbnails,
        }
    }

    /// Only what is on screen now is made, so a fast scroll leaves no queue behind.
    pub fn make_wanted_thumbnails(&mut self, host: &Host) {
        for subject in self.thumbnails.take_wanted() {
            if self.making.len() < THUMBNAILS_AT_ONCE && self.making.iter().all(|(making, _)| *making != subject) {
                self.making.push((subject.clone(), make_thumbnail(subject, host)));
            }
        }
    }
}

fn ask(host: &Host, pick: impl FnOnce(Dialogs) -> Picked + Send + 'static) -> Job<Picked> {
    let dialogs = host.dialogs.clone();
    host.jobs.spawn(move |_| dialogs.map_or(Picked::Unavailable, pick))
}

fn make_thumbnail(subject: Subject, host: &Host) -> Job<Option<RgbImage>> {
    match subject {
        Subject::Source(source) => {
            host.jobs.spawn(move |progress| Some(source.open(Limit::Thumbnail, progress).ok()?.pixels))
        }
        Subject::Game(game) => {
            let (kind, store) = (host.catalog.shelf.find(game).map(|entry| entry.kind.clone()), host.store.clone());
            host.jobs.spawn(move |_| {
                let Kind::Jigsaw { photo, framing, .. } = kind? else { return None };
                Some(framing.apply(&store.thumbnail(photo).wait().ok()??))
            })
        }
    }
}
