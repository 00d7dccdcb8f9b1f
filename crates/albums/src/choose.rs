//! Choosing the picture for the next jigsaw, from the player's albums or else from the built-in pictures.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use piecefall_jobs::Progress;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::picture_history::{Eligibility, PictureHistories, PictureHistory};
use piecefall_model::picture_ids::{PictureKey, PictureSource};
use piecefall_photo::PhotoError;
use piecefall_rules::dice::Dice;
use piecefall_rules::julian;

use super::{Album, AlbumPhoto, is_anniversary, judge};

/// After this many unfit photos, a built-in picture will do. The next choice goes on from there.
const MAX_LOOKS: usize = 40;
/// After this many files that cannot be read, a built-in picture will do too.
const MAX_MISSES: usize = 1000;

/// The picture that was chosen for a jigsaw, and the photos that were found unfit on the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureChoice {
    pub source: PictureSource,
    pub key: PictureKey,
    pub taken: Option<Date>,
    /// The photos that were opened before this one and found unfit.
    pub passed_over: Vec<PictureKey>,
}

impl PictureChoice {
    /// The picture histories that must be stored to remember this choice. `day` is given if the choice is that day's
    /// jigsaw.
    pub fn changes(&self, before: &PictureHistories, day: Option<Date>) -> Vec<(PictureKey, PictureHistory)> {
        let known = |key| before.get(&key).copied().unwrap_or_default();
        let unfit = |&key| {
            (
                key,
                PictureHistory {
                    eligibility: Eligibility::Unfit,
                    ..known(key)
                },
            )
        };
        let mut changes: Vec<_> = self.passed_over.iter().map(unfit).collect();
        let own = known(self.key);
        if day.is_none() || own.day != day {
            let latest_turn = before.values().map(|known| known.turn).max().unwrap_or(0);
            let turn = latest_turn.saturating_add(1);
            // Looking back at an earlier day must not take today's picture away. A skipped one comes
            // only when there is no other, and is then welcome again.
            changes.push((
                self.key,
                PictureHistory {
                    turn,
                    day: own.day.max(day),
                    eligibility: Eligibility::Welcome,
                },
            ));
        }
        changes
    }
}

/// Chooses pictures, and holds all that a choice depends on. Choosing opens photos, so do it in a job.
#[derive(Clone)]
pub struct PictureChooser {
    pub albums: Vec<Album>,
    /// The pictures to choose from when the albums have no fit photo.
    pub built_in: Vec<BuiltInPicture>,
    pub picture_histories: Arc<PictureHistories>,
    /// The pictures that are solved or under way.
    pub played: Arc<HashSet<PictureKey>>,
}

impl PictureChooser {
    fn photos(&self) -> impl Iterator<Item = &AlbumPhoto> {
        self.albums
            .iter()
            .filter(|album| !album.is_away && album.is_reachable())
            .flat_map(|album| &*album.photos)
    }

    fn known(&self, key: PictureKey) -> PictureHistory {
        self.picture_histories.get(&key).copied().unwrap_or_default()
    }

    /// The key by which pictures are sorted. Those never offered or played come first, and then those offered longest
    /// ago.
    fn staleness(&self, key: PictureKey) -> (u32, bool) {
        (self.known(key).turn, self.played.contains(&key))
    }

    /// Chooses the picture for a day's jigsaw. The picture stays the same all day, unless it is skipped or gone. Until
    /// it is played, a built-in picture gives way to a photo, and a photo to one that was taken on this day.
    pub fn for_day(&self, day: Date, progress: &Progress) -> PictureChoice {
        let is_its_own = |key| self.known(key).day == Some(day) && self.known(key).eligibility == Eligibility::Welcome;
        let own = self
            .photos()
            .filter(|photo| is_its_own(photo.key) && photo.path.is_file());
        if let Some(photo) = own.max_by_key(|photo| self.known(photo.key).turn) {
            return self
                .anniversary_photo(photo, day, progress)
                .unwrap_or_else(|| chosen(photo, Vec::new()));
        }
        let choice = self.next(day, julian::number(day) as u64, None, progress);
        let own_built_in = self.built_in.iter().copied().find(|picture| is_its_own(picture.key()));
        match (&choice.source, own_built_in) {
            (PictureSource::BuiltIn(_), Some(own)) => PictureChoice {
                source: PictureSource::BuiltIn(own),
                key: own.key(),
                ..choice
            },
            _ => choice,
        }
    }

    /// Looks for a photo that was taken on this day of another year, to replace the day's `own` photo. One may turn up
    /// with a new album, or once more dates are read.
    fn anniversary_photo(&self, own: &AlbumPhoto, day: Date, progress: &Progress) -> Option<PictureChoice> {
        let is_of_this_day = |taken: Option<Date>| taken.is_some_and(|taken| is_anniversary(taken, day));
        let is_rival = |photo: &AlbumPhoto| {
            is_of_this_day(photo.day_taken()) && self.known(photo.key) == PictureHistory::default()
        };
        if is_of_this_day(own.day_taken()) || self.played.contains(&own.key) || !self.photos().any(is_rival) {
            return None;
        }
        let choice = self.next(day, julian::number(day) as u64, None, progress);
        is_of_this_day(choice.taken).then_some(choice)
    }

    /// Chooses the next picture. It prefers a photo that was taken on this day of another year, and is never the one
    /// `on_show`.
    pub fn next(&self, day: Date, seed: u64, on_show: Option<PictureKey>, progress: &Progress) -> PictureChoice {
        let lot = |key: PictureKey| Dice::new(seed ^ key.0).next_seed();
        let is_welcome = |photo: &&AlbumPhoto| {
            Some(photo.key) != on_show && self.known(photo.key).eligibility == Eligibility::Welcome
        };
        let mut photos: Vec<&AlbumPhoto> = self.photos().filter(is_welcome).collect();
        photos.sort_by_cached_key(|photo| {
            let is_of_this_day = photo.day_taken().is_some_and(|taken| is_anniversary(taken, day));
            (self.staleness(photo.key), !is_of_this_day, lot(photo.key))
        });
        let mut passed_over = Vec::new();
        let mut misses = 0;
        for photo in photos
            .into_iter()
            .filter(|photo| !judge::is_named_as_screenshot(&photo.path))
        {
            match piecefall_photo::open(&photo.path, judge::LIMIT, progress) {
                Ok(opened) if !opened.is_incomplete && judge::fault(&photo.path, &opened).is_none() => {
                    return chosen(photo, passed_over);
                }
                // It may be back another day.
                Err(
                    PhotoError::Missing | PhotoError::Unreadable(_) | PhotoError::OutOfMemory | PhotoError::Cancelled,
                ) => misses += 1,
                Ok(_) | Err(_) => passed_over.push(photo.key),
            }
            if passed_over.len() == MAX_LOOKS || misses == MAX_MISSES || progress.is_cancelled() {
                break;
            }
        }
        let rank = |picture: &BuiltInPicture| {
            let key = picture.key();
            (
                Some(key) == on_show,
                self.known(key).eligibility != Eligibility::Welcome,
                self.staleness(key),
            )
        };
        // The first is the one that a new player starts with, so it comes last.
        let picture = self
            .built_in
            .iter()
            .copied()
            .cycle()
            .skip(1)
            .take(self.built_in.len())
            .min_by_key(rank);
        let picture = picture.unwrap_or(BuiltInPicture::Harbour);
        PictureChoice {
            source: PictureSource::BuiltIn(picture),
            key: picture.key(),
            taken: None,
            passed_over,
        }
    }
}

fn chosen(photo: &AlbumPhoto, passed_over: Vec<PictureKey>) -> PictureChoice {
    PictureChoice {
        source: PictureSource::File(photo.path.to_path_buf()),
        key: photo.key,
        taken: photo.day_taken(),
        passed_over,
    }
}
