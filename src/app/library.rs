//! The background work behind the gallery and the shelf: dialogs, folders and thumbnails.

use std::io;
use std::path::PathBuf;

use egui::Context;
use piecefall_albums::folder::Listing;
use piecefall_albums::{PictureChoice, folder};
use piecefall_jobs::{Job, Jobs};
use piecefall_model::catalog::Catalog;
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::settings::Settings;
use piecefall_store::Store;

use super::calendar_pictures::CalendarPictures;
use super::thumbnails;
use crate::app::shared::host::Host;
use crate::app::shared::user_files::UserFiles;
use crate::desktop::dialog::{DialogAnswer, DialogWords, Dialogs};
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::match3::command::LevelRequest;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{PageData, PuzzleOnShow};
use crate::ui::toolkit::command::LibraryCommand;
use crate::ui::toolkit::notices::Topic;
use crate::ui::toolkit::thumbnails::{MadeThumbnail, ThumbnailOf, Thumbnails};
use crate::ui::toolkit::{Scene, keys};
use crate::words::tr;

/// How many thumbnails are made at a time. Each job may hold a whole decoded photo.
const THUMBNAILS_AT_ONCE: usize = 2;

/// The open file dialogs, the folder that is being browsed and the thumbnails, with the jobs that bring them.
#[derive(Default)]
pub struct Library {
    photo_dialog: Option<Job<DialogAnswer>>,
    level_dialog: Option<Job<DialogAnswer>>,
    album_dialog: Option<Job<DialogAnswer>>,
    listing: Option<Job<(PathBuf, io::Result<Listing>)>>,
    folder: Option<(PathBuf, Listing)>,
    pub calendar: CalendarPictures,
    pub thumbnails: Thumbnails,
    making: Vec<(ThumbnailOf, Job<MadeThumbnail>)>,
}

impl Library {
    pub fn command(&mut self, command: LibraryCommand, host: &mut Host) {
        // zenity takes no parent, so its dialog can end up behind the window.
        if self.is_asking() {
            host.notices.offer(
                Topic::Dialog,
                tr!("dialog-is-open"),
                tr!("browse-folders"),
                LibraryRequest::BrowseLastFolder.into(),
            );
            return;
        }
        match command {
            LibraryCommand::OpenPhoto => self.ask_for_photo(&host.saved.catalog, &host.files, &host.jobs),
            LibraryCommand::OpenLevel => {
                let captions = DialogWords {
                    title: tr!("open-level"),
                    wanted: tr!("level-files"),
                    all_files: tr!("all-files"),
                };
                self.level_dialog = Some(ask(&host.files, &host.jobs, move |dialogs| {
                    dialogs.pick_level(&captions)
                }));
            }
            LibraryCommand::AddAlbum => self.album_dialog = Some(ask_for_folder(&host.files, &host.jobs)),
        }
    }

    pub fn request(&mut self, request: LibraryRequest, host: &mut Host, scene: &Scene) {
        match request {
            LibraryRequest::Browse(folder) => self.browse(folder, &host.jobs),
            LibraryRequest::BrowseLastFolder => {
                let last = scene.settings.last_visit.gallery_folder.clone();
                self.browse(last.unwrap_or_else(|| host.files.places.start().to_owned()), &host.jobs);
            }
            LibraryRequest::StopBrowsing => self.folder = None,
            LibraryRequest::PicturesOfMonth(month) => self.calendar.want_month(month, scene.today),
            LibraryRequest::Skip(picture) => host.saved.skip_picture(picture),
            LibraryRequest::BringBackSkipped => host.saved.bring_back_skipped(),
            LibraryRequest::LookAtAlbums => {
                host.albums.look_again(scene.today, &host.jobs);
                self.thumbnails.forget_files();
                self.folder = None;
            }
            LibraryRequest::KeepLevel(level) => host.saved.keep_level(*level),
            LibraryRequest::DeleteLevel(key) => host.saved.forget_level(key),
            LibraryRequest::DeleteKeptCopies => {
                host.saved.delete_kept_copies();
                host.notices.withdraw(Topic::Damage);
            }
            LibraryRequest::ForgetRecent(photo) => {
                host.saved.store.forget_recent(&photo);
                host.saved.refresh();
            }
        }
    }

    fn ask_for_photo(&mut self, catalog: &Catalog, files: &UserFiles, jobs: &Jobs) {
        let captions = DialogWords {
            title: tr!("open-photo"),
            wanted: tr!("photos"),
            all_files: tr!("all-files"),
        };
        let last_photo = catalog.recent_photos.first().cloned();
        self.photo_dialog = Some(ask(files, jobs, move |dialogs| {
            dialogs.pick_photo(&captions, last_photo.as_deref())
        }));
    }

    fn is_asking(&self) -> bool {
        [&self.photo_dialog, &self.level_dialog, &self.album_dialog]
            .iter()
            .any(|job| job.is_some())
    }

    fn browse(&mut self, folder: PathBuf, jobs: &Jobs) {
        self.listing = Some(jobs.spawn(move |_| (folder.clone(), folder::list(&folder))));
    }

    pub fn advance(&mut self, ctx: &Context, host: &mut Host, scene: &mut Scene) {
        match Job::finished(&mut self.photo_dialog).and_then(Result::ok) {
            Some(DialogAnswer::Path(photo)) => scene.request(PuzzleRequest::Open(PictureSource::File(photo))),
            Some(DialogAnswer::Unavailable) => scene.request(LibraryRequest::BrowseLastFolder),
            Some(DialogAnswer::Cancelled) | None => {}
        }
        match Job::finished(&mut self.level_dialog).and_then(Result::ok) {
            Some(DialogAnswer::Path(level)) => scene.request(LevelRequest::Open(level)),
            Some(DialogAnswer::Unavailable) => {
                host.notices
                    .tell(Topic::Level, tr!("paste-level-instead", keys = keys::with_command("V")));
            }
            Some(DialogAnswer::Cancelled) | None => {}
        }
        match Job::finished(&mut self.album_dialog).and_then(Result::ok) {
            Some(DialogAnswer::Path(folder)) => scene.settings.preferences.add_album(folder),
            Some(DialogAnswer::Unavailable) => scene.request(LibraryRequest::BrowseLastFolder),
            Some(DialogAnswer::Cancelled) | None => {}
        }
        if !self.is_asking() {
            host.notices.withdraw(Topic::Dialog);
        }
        match Job::finished(&mut self.listing).and_then(Result::ok) {
            Some((folder, Ok(listing))) => {
                scene.settings.last_visit.gallery_folder = Some(folder.clone());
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
                scene.settings.last_visit.gallery_folder = self.folder.as_ref().map(|(shown, _)| shown.clone());
            }
            None => {}
        }
        for (subject, job) in std::mem::take(&mut self.making) {
            match job.poll() {
                Some(made) => self.thumbnails.insert(ctx, subject, &made.unwrap_or_default()),
                None => self.making.push((subject, job)),
            }
        }
    }

    pub fn page_data<'a>(
        &'a mut self,
        host: &'a Host,
        puzzle: Option<PuzzleOnShow<'a>>,
        today: Option<&'a PictureChoice>,
    ) -> PageData<'a> {
        PageData {
            catalog: &host.saved.catalog,
            folder: self
                .folder
                .as_ref()
                .map(|(folder, listing)| (folder.as_path(), listing)),
            data_folder: &host.saved.folder,
            places: &host.files.places,
            albums: host.albums.all(),
            albums_edition: host.albums.edition(),
            are_albums_scanning: host.albums.are_scanning(),
            today,
            unplayed_days: &self.calendar.chosen,
            puzzle,
            is_saving_file: host.files.exports.is_writing(),
            saved_file: host.files.exports.saved.as_deref(),
            is_starting_other_app: host.files.other_apps.is_busy(),
            about_saving: host.notices.about_saving(),
            thumbnails: &mut self.thumbnails,
        }
    }

    /// Starts jobs for the thumbnails that are on screen now and for no others, so a fast scroll leaves no queue
    /// behind.
    pub fn make_wanted_thumbnails(&mut self, settings: &Settings, store: &Store, jobs: &Jobs) {
        for subject in self.thumbnails.take_wanted() {
            if self.making.len() < THUMBNAILS_AT_ONCE && self.making.iter().all(|(making, _)| *making != subject) {
                self.making.push((
                    subject.clone(),
                    thumbnails::make(subject, settings.preferences.table_colour, store, jobs),
                ));
            }
        }
    }
}

fn ask_for_folder(files: &UserFiles, jobs: &Jobs) -> Job<DialogAnswer> {
    let title = tr!("choose-folder");
    ask(files, jobs, move |dialogs| dialogs.pick_folder(&title))
}

fn ask(
    files: &UserFiles,
    jobs: &Jobs,
    pick: impl FnOnce(Dialogs) -> DialogAnswer + Send + 'static,
) -> Job<DialogAnswer> {
    let dialogs = files.dialogs.clone();
    jobs.spawn(move |_| dialogs.map_or(DialogAnswer::Unavailable, pick))
}
