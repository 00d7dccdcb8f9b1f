//! Tying the marks and skips of saved data up to format 4, which go by a file's name, to each picture's content.

use piecefall_jobs::Job;
use piecefall_model::picture_history::PictureHistory;
use piecefall_model::picture_ids::PictureKey;

use crate::app::shared::host::Host;

/// The job that looks for such marks among the albums' photos.
#[derive(Default)]
pub struct FormerMarks {
    /// The albums' edition that was last looked through.
    edition: u64,
    finding: Option<Job<Vec<(PictureKey, PictureHistory)>>>,
}

impl FormerMarks {
    pub fn advance(&mut self, host: &mut Host) {
        if let Some(Ok(ties)) = Job::finished(&mut self.finding) {
            host.saved.tie_to_content(ties);
        }
        let is_ready = !host.albums.are_scanning() && host.saved.catalog.is_complete;
        if is_ready && self.edition != host.albums.edition() {
            self.edition = host.albums.edition();
            let chooser = host.chooser();
            self.finding = Some(host.jobs.spawn(move |_| chooser.ties_to_content()));
        }
    }
}
