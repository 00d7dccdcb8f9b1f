//! Choosing the picture for the next jigsaw, from the player's albums or else from the built-in pictures.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;
use piecefall_jobs::Progress;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::picture_history::{Eligibility, PictureHistories, PictureHistory};
use piecefall_model::picture_ids::{PictureIdentity, PictureKey, PictureSource};
use piecefall_rules::dice::Dice;
use piecefall_rules::julian;

use super::{Album, PhotoFile, is_anniversary, judge};

/// After this many unfit photos, a built-in picture will do. The next choice goes on from there.
const MAX_LOOKS: usize = 40;
/// After this many files that cannot be read or decoded, a built-in picture will do too.
const MAX_MISSES: usize = 1000;

/// The picture that was chosen for a jigsaw, and the photos that were found unfit on the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureChoice {
    pub source: PictureSource,
    /// The name under which its puzzle is stored.
    pub name: String,
    pub identity: PictureIdentity,
    pub taken: Option<Date>,
    /// The photos that were opened before this one and found unfit.
    pub passed_over: Vec<PictureKey>,
}

impl PictureChoice {
    fn of_photo(photo: &PhotoFile, passed_over: Vec<PictureKey>) -> Self {
        Self {
            source: PictureSource::File(photo.path.to_path_buf()),
            name: photo.name(),
            identity: photo.identity.clone(),
            taken: photo.taken,
            passed_over,
        }
    }

    fn of_built_in(picture: BuiltInPicture, passed_over: Vec<PictureKey>) -> Self {
        Self {
            source: PictureSource::BuiltIn(picture),
            name: picture.name().into(),
            identity: picture.key().into(),
            taken: None,
            passed_over,
        }
    }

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
        let own = known(self.identity.key);
        if day.is_none() || own.day != day {
            let latest_turn = before.values().map(|known| known.turn).max().unwrap_or(0);
            let turn = latest_turn.saturating_add(1);
            // Looking back at an earlier day must not take today's picture away. A skipped one comes
            // only when there is no other, and is then welcome again.
            changes.push((
                self.identity.key,
                PictureHistory {
                    turn,
                    day: own.day.max(day),
                    eligibility: Eligibility::Welcome,
                    former_key: own.former_key,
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
    fn photos(&self) -> impl Iterator<Item = &PhotoFile> {
        self.albums
            .iter()
            .filter(|album| !album.is_away && album.is_reachable())
            .flat_map(|album| &*album.photos)
    }

    fn known(&self, key: PictureKey) -> PictureHistory {
        self.picture_histories.get(&key).copied().unwrap_or_default()
    }

    /// What is stored about a photo under all of its keys.
    fn history(&self, photo: &PhotoFile) -> PictureHistory {
        let own = self.picture_histories.get(&photo.identity.key);
        let mut history = own.copied().unwrap_or_default();
        for other in photo
            .identity
            .aliases
            .iter()
            .filter_map(|key| self.picture_histories.get(key))
        {
            history.turn = history.turn.max(other.turn);
            history.day = history.day.max(other.day);
            // Up to format 4 a file that failed to decode was stored as unfit too, so a photo is judged anew. An
            // image that the game saved must stay unfit, and it holds no date.
            let may_be_a_keepsake = other.eligibility == Eligibility::Unfit && !photo.is_date_embedded && own.is_none();
            if other.eligibility == Eligibility::Skipped
                || (may_be_a_keepsake && history.eligibility == Eligibility::Welcome)
            {
                history.eligibility = other.eligibility;
            }
        }
        history
    }

    fn was_played(&self, photo: &PhotoFile) -> bool {
        let former_key = self.known(photo.identity.key).former_key;
        photo.identity.is_among(&self.played) || former_key.is_some_and(|key| self.played.contains(&key))
    }

    /// The histories that tie what saved data up to format 4 knows by a file's name to the file's content. Once they
    /// are stored, those marks and skips outlast a renaming too.
    pub fn ties_to_content(&self) -> Vec<(PictureKey, PictureHistory)> {
        let tie = |photo: &PhotoFile| {
            let former_key = photo.key_of_name()?;
            let is_known_by_name =
                self.picture_histories.contains_key(&former_key) || self.played.contains(&former_key);
            let is_untied = self.known(photo.identity.key).former_key.is_none();
            let history = || PictureHistory {
                former_key: Some(former_key),
                ..self.history(photo)
            };
            (is_known_by_name && is_untied).then(|| (photo.identity.key, history()))
        };
        self.photos().filter_map(tie).collect()
    }

    /// Chooses the picture for a day's jigsaw. The picture stays the same all day, unless it is skipped or gone. Until
    /// it is played, a built-in picture gives way to a photo, and a photo to one that was taken on this day.
    pub fn for_day(&self, day: Date, progress: &Progress) -> PictureChoice {
        let is_its_own =
            |history: PictureHistory| history.day == Some(day) && history.eligibility == Eligibility::Welcome;
        let own = self
            .photos()
            .filter(|photo| is_its_own(self.history(photo)) && photo.path.is_file());
        if let Some(photo) = own.max_by_key(|photo| self.history(photo).turn) {
            return self
                .anniversary_photo(photo, day, progress)
                .unwrap_or_else(|| PictureChoice::of_photo(photo, Vec::new()));
        }
        let choice = self.next(day, julian::number(day) as u64, None, progress);
        let own_built_in = self
            .built_in
            .iter()
            .copied()
            .find(|picture| is_its_own(self.known(picture.key())));
        match (&choice.source, own_built_in) {
            (PictureSource::BuiltIn(_), Some(own)) => PictureChoice::of_built_in(own, choice.passed_over),
            _ => choice,
        }
    }

    /// Looks for a photo that was taken on this day of another year, to replace the day's `own` photo. One may turn up
    /// with a new album, or once more dates are read.
    fn anniversary_photo(&self, own: &PhotoFile, day: Date, progress: &Progress) -> Option<PictureChoice> {
        let is_of_this_day = |taken: Option<Date>| taken.is_some_and(|taken| is_anniversary(taken, day));
        let is_rival =
            |photo: &PhotoFile| is_of_this_day(photo.taken) && self.history(photo) == PictureHistory::default();
        if is_of_this_day(own.taken) || self.was_played(own) || !self.photos().any(is_rival) {
            return None;
        }
        let choice = self.next(day, julian::number(day) as u64, None, progress);
        is_of_this_day(choice.taken).then_some(choice)
    }

    /// Chooses the next picture. It prefers a photo that was taken on this day of another year, and is never the one
    /// `on_show`.
    pub fn next(&self, day: Date, seed: u64, on_show: Option<PictureKey>, progress: &Progress) -> PictureChoice {
        let lot = |key: PictureKey| Dice::new(seed ^ key.0).next_seed();
        let mut candidates = Vec::new();
        for photo in self
            .photos()
            .filter(|photo| !on_show.is_some_and(|key| photo.identity.has(key)))
        {
            let history = self.history(photo);
            if history.eligibility == Eligibility::Welcome {
                let is_played = self.was_played(photo);
                let is_of_this_day = photo.taken.is_some_and(|taken| is_anniversary(taken, day));
                // Those never offered or played come first, and then those offered longest ago.
                candidates.push((
                    (history.turn, is_played, !is_of_this_day, lot(photo.identity.key)),
                    photo,
                ));
            }
        }
        candidates.sort_by_key(|&(rank, _)| rank);
        let mut passed_over = Vec::new();
        let mut misses = 0;
        for (_, photo) in candidates
            .into_iter()
            .filter(|(_, photo)| !judge::is_named_as_screenshot(&photo.path))
        {
            match is_fit(photo, progress) {
                Some(true) => return PictureChoice::of_photo(photo, passed_over),
                Some(false) => passed_over.push(photo.identity.key),
                None => misses += 1,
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
                self.known(key).turn,
                self.played.contains(&key),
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
        PictureChoice::of_built_in(picture.unwrap_or(BuiltInPicture::Harbour), passed_over)
    }
}

/// Whether a photo would make a good jigsaw. `None` if that cannot be told now. A file that is damaged or half copied
/// may be whole another day, so only a picture that was really seen is found unfit.
fn is_fit(photo: &PhotoFile, progress: &Progress) -> Option<bool> {
    let opened = piecefall_photo::open(&photo.path, judge::LIMIT, progress).ok()?;
    let is_as_scanned = PhotoFile::read(&photo.path)?.identity.key == photo.identity.key;
    (is_as_scanned && !opened.is_incomplete).then(|| judge::fault(&photo.path, &opened).is_none())
}
