//! Choosing a picture for the player, from the albums or the built-in pictures.
//!
//! The choice runs apart from the loader's job queue, so that a drive which hangs holds up no later puzzle.

use egui::Ui;
use jiff::civil::Date;
use piecefall_albums::PictureChoice;
use piecefall_jobs::{Crashed, Job};
use piecefall_model::catalog::ShelfEntry;
use piecefall_model::picture_ids::PictureKey;

use crate::app::shared::host::Host;
use crate::ui::jigsaw::command::Pick;
use crate::ui::toolkit::{Scene, notices};
use crate::words::tr;

/// The choice of a picture, while it is under way.
pub(super) struct RunningPick {
    pick: Pick,
    /// The job that chooses. It is `None` while the choice waits for the albums and the catalog.
    job: Option<Job<PictureChoice>>,
    /// A choice that needs no job.
    made: Option<PictureChoice>,
    first_shown: Option<f64>,
}

/// What the choice of a picture has come to. It is `Nothing` if the job crashed.
pub(super) enum PickedPicture {
    /// A picture, with the day whose jigsaw it is.
    Chosen(PictureChoice, Option<Date>),
    /// That day's jigsaw is on the shelf already.
    OnShelf(Box<ShelfEntry>),
    Nothing,
}

impl RunningPick {
    pub fn new(pick: Pick) -> Self {
        Self {
            pick,
            job: None,
            made: None,
            first_shown: None,
        }
    }

    pub fn already_made(choice: PictureChoice, day: Date) -> Self {
        Self {
            made: Some(choice),
            ..Self::new(Pick::OfDay(day))
        }
    }

    /// Starts the job once the albums and the catalog are known. Gives `None` until the choice is over.
    pub fn advance(
        &mut self,
        today: Date,
        on_show: Option<PictureKey>,
        seed: impl FnOnce() -> u64,
        host: &Host,
    ) -> Option<PickedPicture> {
        let day = if let Pick::OfDay(day) = self.pick {
            Some(day)
        } else {
            None
        };
        if let Some(job) = &self.job {
            return Some(match job.poll()? {
                Ok(choice) => PickedPicture::Chosen(choice, day),
                Err(Crashed) => PickedPicture::Nothing,
            });
        }
        if !host.albums.are_known() || host.saved.is_refreshing() {
            return None;
        }
        if let Some(entry) = day.and_then(|day| host.saved.catalog.jigsaw_of(day)) {
            return Some(PickedPicture::OnShelf(entry.clone().into()));
        }
        if let Some(choice) = self.made.take() {
            return Some(PickedPicture::Chosen(choice, day));
        }
        let chooser = host.chooser();
        let seed = seed();
        self.job = Some(host.jobs.spawn(move |progress| match day {
            Some(day) => chooser.for_day(day, progress),
            None => chooser.next(today, seed, on_show, progress),
        }));
        None
    }

    pub fn show(&mut self, ui: &Ui, scene: &mut Scene) {
        let started = *self.first_shown.get_or_insert(scene.now);
        notices::progress(ui, ui.max_rect(), &tr!("choosing"), 0.0, started, scene);
    }
}
