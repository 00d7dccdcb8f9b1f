//! Reading when photos were taken.

use std::time::{Duration, Instant};

use jiff::civil::Date;
use piecefall_jobs::Progress;
use piecefall_photo::metadata;

use super::{Album, DateTaken, is_anniversary};

impl Album {
    pub fn is_dated(&self) -> bool {
        self.is_away || self.photos.iter().all(|photo| photo.taken != DateTaken::NotYetRead)
    }

    /// Gives the album with as many more dates as can be read within `patience`. The photos that are likely to be of
    /// this day are read first.
    pub fn dated(&self, today: Date, patience: Duration, progress: &Progress) -> Self {
        let mut photos = self.photos.to_vec();
        let start = Instant::now();
        let mut unread: Vec<_> = photos
            .iter_mut()
            .filter(|photo| photo.taken == DateTaken::NotYetRead)
            .collect();
        unread.sort_by_key(|photo| !photo.written.is_some_and(|day| is_anniversary(day, today)));
        for photo in unread {
            let day = metadata::read(&photo.path)
                .ok()
                .and_then(|metadata| metadata.description.day);
            photo.taken = day.map_or(DateTaken::Unknown, DateTaken::On);
            if start.elapsed() > patience || progress.is_cancelled() {
                break;
            }
        }
        // Its drive has gone meanwhile, so what could not be read says nothing about the photos.
        if !self.is_reachable() {
            return Self {
                is_away: true,
                ..self.clone()
            };
        }
        Self {
            photos: photos.into(),
            ..self.clone()
        }
    }
}
