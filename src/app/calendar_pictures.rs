//! Choosing pictures for the days of the calendar that were never played, so that each shows what it holds.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use piecefall_albums::{PictureChoice, PictureChooser};
use piecefall_jobs::Job;

use crate::app::shared::host::Host;

/// The pictures that were chosen for unplayed days. None of this is stored until its day is opened, so looking at
/// the calendar uses up no photo.
#[derive(Default)]
pub struct CalendarPictures {
    pub chosen: HashMap<Date, PictureChoice>,
    /// The days that wait for a picture. The last is next.
    waiting: Vec<Date>,
    /// It remembers the choices so far, so that no two days get one picture while there is another.
    chooser: Option<PictureChooser>,
    choosing: Option<Job<(Date, PictureChoice)>>,
}

impl CalendarPictures {
    /// Asks for the pictures of a month, from its last day back.
    pub fn want_month(&mut self, month: Date, today: Date) {
        let days = std::iter::successors(Some(month), |day| day.tomorrow().ok());
        self.waiting = days
            .take_while(|&day| day <= month.last_of_month().min(today))
            .collect();
    }

    pub fn advance(&mut self, host: &Host) {
        if let Some(Ok((day, choice))) = Job::finished(&mut self.choosing)
            && let Some(chooser) = &mut self.chooser
        {
            let changes = choice.changes(&chooser.picture_histories, Some(day));
            Arc::make_mut(&mut chooser.picture_histories).extend(changes);
            self.chosen.insert(day, choice);
        }
        if self.choosing.is_some() || !host.albums.are_known() || host.saved.is_refreshing() {
            return;
        }
        let catalog = &host.saved.catalog;
        self.waiting.retain(|day| {
            !self.chosen.contains_key(day)
                && catalog.jigsaw_of(*day).is_none()
                && catalog.records.jigsaw_of(*day).is_none()
        });
        if let Some(day) = self.waiting.pop() {
            let chooser = self.chooser.get_or_insert_with(|| host.chooser()).clone();
            self.choosing = Some(host.jobs.spawn(move |progress| (day, chooser.for_day(day, progress))));
        }
    }
}
