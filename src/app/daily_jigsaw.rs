//! Choosing today's picture ahead of time, for the start button that shows it.

use jiff::civil::Date;
use piecefall_albums::PictureChoice;
use piecefall_jobs::Job;

use crate::app::shared::host::Host;

/// The picture for today's jigsaw, and the job that chooses it.
#[derive(Default)]
pub struct DailyJigsaw {
    /// The day and the albums' edition that a picture was last chosen for.
    asked_for: Option<(Date, u64)>,
    choosing: Option<Job<PictureChoice>>,
    choice: Option<PictureChoice>,
}

impl DailyJigsaw {
    pub fn choice(&self) -> Option<&PictureChoice> {
        self.choice.as_ref()
    }

    /// Takes in a finished choice, and starts another if the day or the albums have changed. Call it while the button
    /// for today's jigsaw is on show.
    pub fn advance(&mut self, today: Date, host: &mut Host) {
        if let Some(Ok(choice)) = Job::finished(&mut self.choosing) {
            host.saved.note_choice(&choice, self.asked_for.map(|(day, _)| day));
            self.choice = Some(choice);
        } else if self
            .choice
            .as_ref()
            .is_some_and(|choice| host.saved.catalog.is_skipped(choice.identity.key))
        {
            *self = Self::default();
        }
        let wanted = Some((today, host.albums.edition()));
        let is_ready = host.albums.are_known() && host.saved.catalog.is_complete && self.choosing.is_none();
        if self.asked_for != wanted && is_ready && host.saved.catalog.jigsaw_of(today).is_none() {
            if self.asked_for.is_some_and(|(day, _)| day != today) {
                self.choice = None;
            }
            self.asked_for = wanted;
            let chooser = host.chooser();
            self.choosing = Some(host.jobs.spawn(move |progress| chooser.for_day(today, progress)));
        }
    }
}
