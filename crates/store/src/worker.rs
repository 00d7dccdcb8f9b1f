//! What the store's thread holds: a write-back cache over a database that may come and go.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use piecefall_model::catalog::KeptCopy;
use piecefall_model::own_level::{LevelKey, OwnLevel};
use piecefall_model::packed::{PackedPhoto, PhotoPreview};
use piecefall_model::picture_ids::PhotoId;
use piecefall_model::summary::{GameId, GameSummary};
use rusqlite::Connection;

use super::database::{self, KeyValueTable};
use super::database_link::{Access, DatabaseLink, StoreReport};
use super::deletion::{self, Deletion};
use super::formats::settings::ListChange;
use super::formats::step::Step;
use super::games::{GameHeader, ListedGame, SavedGame};
use super::level_edits::EditorVisit;
use super::pending_game::{PendingGame, PendingGameId, WrittenSoFar};
use super::pending_rows::PendingRows;
use super::table_cache::{DatabaseVersion, KeyValueRows, TableCache};
use super::{BlockedWork, CannotResume, Outage, StoreFault, copies, files, games, photos, scrub};

/// How long a step waits to be written, so that a move and the result that it brings share one transaction.
const STEP_DELAY: Duration = Duration::from_millis(20);
/// How long other changes wait to be written. The view changes on every frame of a pan, so they are gathered.
const SUMMARY_DELAY: Duration = Duration::from_millis(300);
const RETRY_DELAY: Duration = Duration::from_secs(2);

/// Which stored game to resume: the one with this id, or the one last played in this slot.
#[derive(Clone, Debug)]
pub enum WantedGame {
    Game(GameId),
    LatestIn(String),
}

/// Something that waits to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PendingWrite {
    /// A game, by its index in `StoreWorker::pending_games`.
    Game(usize),
    Rows,
}

/// The state of the store's thread: the link to the database, the open games, and every change that is not yet written.
pub(super) struct StoreWorker {
    link: DatabaseLink,
    cache: TableCache,
    /// The outage that was last reported.
    outage: Option<Outage>,
    /// Whether the last read failed.
    is_unreadable: bool,
    due: Option<Instant>,
    /// Why a photo could not be written, and when to try again. Each try takes a while.
    photo_outage: Option<(Outage, Instant)>,
    /// The highest `play_order` that has been seen or given out.
    last_play_order: i64,
    /// The games that are open or not yet written, oldest first.
    pending_games: Vec<PendingGame>,
    deletions: Vec<Deletion>,
    pending: PendingRows,
    /// The copies from before an upgrade that may go once the database is known to be sound.
    spent_copies: Vec<PathBuf>,
    is_tidying_owed: bool,
}

impl StoreWorker {
    pub fn new(link: DatabaseLink) -> Self {
        Self {
            // Those that are there before the database is opened come from an earlier start.
            spent_copies: copies::list(link.folder(), copies::UPGRADE_PREFIX),
            is_tidying_owed: false,
            link,
            cache: TableCache::default(),
            outage: None,
            is_unreadable: false,
            due: None,
            photo_outage: None,
            last_play_order: 0,
            pending_games: Vec::new(),
            deletions: Vec::new(),
            pending: PendingRows::default(),
        }
    }

    /// When `flush` should next be called.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    fn flush_within(&mut self, delay: Duration) {
        let due = Instant::now() + delay;
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    /// Reports an outage to the window, unless it knows of it, and plans another try.
    pub fn report_outage(&mut self, outage: Outage) {
        if self.outage.as_ref() != Some(&outage) {
            self.link.report(StoreReport::Outage(outage.clone()));
            self.outage = Some(outage);
        }
        self.flush_within(RETRY_DELAY);
    }

    fn read<T>(&mut self, work: impl Fn(&Connection) -> Result<T, StoreFault>) -> Option<T> {
        let rescues = self.link.rescues();
        let outcome = self.link.run(Access::Read, |connection| work(connection));
        if let Some(outage) = self.link.outage() {
            self.report_outage(outage);
        }
        if self.link.rescues() != rescues {
            self.flush_within(STEP_DELAY);
        }
        self.is_unreadable = outcome.is_err();
        outcome.ok()
    }

    /// Empties the cache if another window has written since it was filled. `None` if the database cannot be read.
    fn check_cache(&mut self) -> Option<()> {
        let data_version = self.read(database::data_version)?;
        self.cache.expect(DatabaseVersion {
            connection: self.link.connections_made(),
            data_version,
        });
        Some(())
    }

    fn stored_rows(&mut self, table: KeyValueTable) -> Option<KeyValueRows> {
        self.check_cache()?;
        if !self.cache.key_values.contains_key(&table) {
            let rows = self.read(|connection| table.read(connection))?;
            self.cache.key_values.insert(table, Arc::new(rows));
        }
        self.cache.key_values.get(&table).cloned()
    }

    fn stored_games(&mut self) -> Option<Vec<ListedGame>> {
        self.check_cache()?;
        if self.cache.games.is_none() {
            self.cache.games = self.read(games::list);
        }
        self.cache.games.clone()
    }

    /// Writes all that it can of what is pending. False if anything is left.
    pub fn flush(&mut self) -> bool {
        self.due = None;
        let outcome = loop {
            let rescues = self.link.rescues();
            // Deleting comes first, as it may make the room that the rest needs. Nothing that fails
            // holds up what comes after it.
            let deletions = self.write_deletions();
            let small_chores = self.write_all_but_photos();
            let photos = self.write_photos();
            let outcome = deletions
                .and(small_chores)
                .and(photos)
                .and_then(|()| self.tidy_if_owed());
            if self.link.rescues() == rescues {
                break outcome;
            }
        };
        self.pending_games
            .retain(|pending_game| pending_game.is_open || pending_game.is_dirty);
        if let Err(outage) = outcome {
            self.report_outage(outage);
            return false;
        }
        if self.outage.is_some() {
            self.outage = None;
            self.link.report(StoreReport::CaughtUp);
        }
        true
    }

    /// Flushes without waiting out any rest, and puts back any open game that another window has removed. False if
    /// anything is left.
    pub fn flush_everything(&mut self) -> bool {
        self.link.stop_resting();
        self.photo_outage = None;
        for pending_game in self
            .pending_games
            .iter_mut()
            .filter(|pending_game| !pending_game.game.steps.is_empty())
        {
            pending_game.is_dirty = true;
        }
        self.flush()
    }

    /// Whether a move, a result or a level is only in memory.
    pub fn has_unwritten_moves(&self) -> bool {
        self.pending_games.iter().any(PendingGame::has_unwritten_moves) || self.pending.has_players_work()
    }

    fn write_deletions(&mut self) -> Result<(), Outage> {
        if self.deletions.is_empty() {
            return Ok(());
        }
        let traces: Vec<String> = self
            .deletions
            .iter()
            .flat_map(Deletion::traces)
            .map(String::from)
            .collect();
        let traces: Vec<&str> = traces.iter().map(String::as_str).collect();
        let folder = self.link.folder().to_owned();
        // The copies come first, so that a kill cannot leave a deleted photo in one.
        if !traces.is_empty() {
            self.spent_copies = copies::list(&folder, copies::UPGRADE_PREFIX);
            if !copies::all(&folder).is_empty() {
                self.is_tidying_owed = true;
            }
            self.tidy_if_owed().ok();
            for copy in copies::all(&folder) {
                scrub::remove(&copy, &traces).ok();
            }
        }
        self.link.run(Access::Delete, |connection| {
            deletion::write(connection, &self.deletions)
        })?;
        self.deletions.clear();
        self.cache = TableCache::default();
        self.photo_outage = None;
        if !traces.is_empty() && scrub::is_between_rows(&folder.join(files::DATABASE), &traces).unwrap_or(true) {
            self.link
                .run(Access::Write, |connection| copies::owe_wipe(connection))?;
            self.is_tidying_owed = true;
        }
        Ok(())
    }

    pub fn tidy_soon(&mut self) {
        self.is_tidying_owed = true;
        self.flush_within(Duration::ZERO);
    }

    fn tidy_if_owed(&mut self) -> Result<(), Outage> {
        if self.is_tidying_owed {
            let folder = self.link.folder().to_owned();
            let kept = self.link.run(Access::Write, |connection| {
                copies::tidy(connection, &folder, &self.spent_copies)
            })?;
            self.is_tidying_owed = false;
            for copy in kept {
                self.link.report(StoreReport::KeptCopy(copy));
            }
        }
        Ok(())
    }

    pub fn kept_copies(&mut self) -> Vec<KeptCopy> {
        let folder = self.link.folder().to_owned();
        self.read(|connection| Ok(copies::kept(connection, &folder)))
            .unwrap_or_default()
    }

    /// The games that need writing: either those whose photo has to be written too, or the others.
    fn pending_writes(&self, has_photo: bool) -> Vec<PendingWrite> {
        let is_due = |pending_game: &PendingGame| {
            pending_game.needs_writing(self.link.rescues()) && pending_game.has_unwritten_photo() == has_photo
        };
        (0..self.pending_games.len())
            .filter(|&index| is_due(&self.pending_games[index]))
            .map(PendingWrite::Game)
            .collect()
    }

    /// Writes all that needs no photo written: in one transaction, or one by one if that fails.
    fn write_all_but_photos(&mut self) -> Result<(), Outage> {
        let mut pending_writes = self.pending_writes(false);
        pending_writes.push(PendingWrite::Rows);
        if self.write(&pending_writes).is_ok() {
            return Ok(());
        }
        self.write_each(&pending_writes)
    }

    fn write_photos(&mut self) -> Result<(), Outage> {
        let pending_writes = self.pending_writes(true);
        if let Some((outage, until)) = &self.photo_outage
            && Instant::now() < *until
            && !pending_writes.is_empty()
        {
            return Err(outage.clone());
        }
        let Err(mut outage) = self.write_each(&pending_writes) else {
            return Ok(());
        };
        if outage.blocked_work == BlockedWork::Saving && outage.fault == StoreFault::DiskFull {
            outage.blocked_work = BlockedWork::Photo;
        }
        self.photo_outage = Some((outage.clone(), Instant::now() + RETRY_DELAY));
        Err(outage)
    }

    fn write_each(&mut self, pending_writes: &[PendingWrite]) -> Result<(), Outage> {
        let mut outcome = Ok(());
        for &pending_write in pending_writes {
            outcome = outcome.and(self.write(&[pending_write]));
        }
        outcome
    }

    /// Writes all of `pending_writes` in one transaction.
    fn write(&mut self, pending_writes: &[PendingWrite]) -> Result<(), Outage> {
        let rescues = self.link.rescues();
        let (rows, levels) = self.link.run(Access::Write, |connection| {
            let transaction = database::write(connection)?;
            let mut rows = Vec::new();
            let mut levels = None;
            for &pending_write in pending_writes {
                match pending_write {
                    PendingWrite::Game(index) => {
                        let row = self.pending_games[index].write(&transaction, rescues)?;
                        rows.push((index, row));
                    }
                    PendingWrite::Rows => levels = Some(self.pending.write(&transaction)?),
                }
            }
            transaction.commit()?;
            Ok((rows, levels))
        })?;
        for (index, row) in rows {
            self.cache.games = None;
            let pending_game = &mut self.pending_games[index];
            pending_game.row = row;
            pending_game.written = Some(WrittenSoFar {
                steps: pending_game.game.steps.len(),
                rescues,
            });
            pending_game.is_dirty = false;
            pending_game.is_retitled = false;
        }
        if let Some(levels) = levels {
            self.cache.key_values.retain(|&table, _| !self.pending.changes(table));
            for copy in self.pending.settle(levels) {
                self.link.report(StoreReport::LevelCopied(copy));
            }
        }
        Ok(())
    }

    pub fn begin(&mut self, id: PendingGameId, header: GameHeader, photo: Option<Arc<PackedPhoto>>) {
        let game = SavedGame {
            header,
            photo,
            summary: GameSummary::default(),
            steps: Vec::new(),
        };
        let row = GameId::random();
        let is_stand_in = self.is_unreadable;
        self.pending_games.push(PendingGame {
            id,
            row,
            game,
            written: None,
            is_dirty: false,
            is_open: true,
            is_retitled: false,
            is_stand_in,
        });
    }

    pub fn update(&mut self, id: PendingGameId, step: Option<Step>, summary: GameSummary) {
        self.flush_within(if step.is_some() { STEP_DELAY } else { SUMMARY_DELAY });
        if let Some(pending_game) = self.pending_games.iter_mut().find(|pending_game| pending_game.id == id) {
            pending_game.game.steps.extend(step);
            // The order of play follows the clock, so that two windows agree on it, but it never stands still or goes
            // back.
            self.last_play_order = summary.played_at.max(self.last_play_order.saturating_add(1));
            pending_game.game.summary = GameSummary {
                play_order: self.last_play_order,
                ..summary
            };
            pending_game.is_dirty = true;
        }
    }

    pub fn retitle(&mut self, id: PendingGameId, title: String) {
        self.flush_within(STEP_DELAY);
        if let Some(pending_game) = self.pending_games.iter_mut().find(|pending_game| pending_game.id == id) {
            pending_game.game.header.title = title;
            pending_game.is_retitled = true;
            pending_game.is_dirty = true;
        }
    }

    pub fn close(&mut self, id: PendingGameId) {
        if let Some(pending_game) = self.pending_games.iter_mut().find(|pending_game| pending_game.id == id) {
            pending_game.is_open = false;
        }
        // A game that was never written and is not for the shelf need not wait, holding its photo.
        let is_owed = |pending_game: &PendingGame| {
            pending_game.is_dirty && (pending_game.written.is_some() || pending_game.game.summary.is_shelved)
        };
        self.pending_games
            .retain(|pending_game| pending_game.is_open || is_owed(pending_game));
    }

    pub fn delete(&mut self, row: GameId) {
        let stored = self.games().found;
        let mut deletion = Deletion::of(row, &stored);
        if let Some(photo) = deletion.photo.clone()
            && let Some(game) = stored.iter().find(|game| game.id == row)
        {
            let file_length = self
                .read(|connection| Ok(photos::file_length(connection, &photo)))
                .flatten();
            deletion.forget_paths(
                game,
                file_length,
                Arc::unwrap_or_clone(self.rows(KeyValueTable::RecentPhotos).found),
            );
            deletion.forget_names(Arc::unwrap_or_clone(self.rows(KeyValueTable::Results).found));
        }
        // These take the place of any rows that still wait to be written.
        for (table, key, value) in deletion.row_changes.clone() {
            self.pending.set(table, key, value);
        }
        self.pending_games
            .retain(|pending_game| !deletion.games.contains(&pending_game.row));
        self.deletions.push(deletion);
        self.flush_within(STEP_DELAY);
    }

    /// Sets a row of a key-value table, or removes it if `value` is `None`.
    pub fn set_row(&mut self, table: KeyValueTable, key: String, value: Option<String>) {
        self.pending.set(table, key, value);
        self.flush_within(if table == KeyValueTable::Levels {
            STEP_DELAY
        } else {
            SUMMARY_DELAY
        });
    }

    pub fn change_list(&mut self, change: ListChange) {
        self.pending.list_changes.push(change);
        self.flush_within(SUMMARY_DELAY);
    }

    pub fn change_level(&mut self, visit: EditorVisit, level: OwnLevel) {
        self.pending.level_edits.change(visit, level);
        self.flush_within(STEP_DELAY);
    }

    pub fn forget_level(&mut self, key: LevelKey) {
        self.pending.level_edits.forget(&key);
        self.set_row(KeyValueTable::Levels, key.0, None);
    }

    /// The rows of a key-value table, as far as they can be read, with the pending changes laid over them.
    pub fn rows(&mut self, wanted: KeyValueTable) -> ReadAnswer<KeyValueRows> {
        let stored = self.stored_rows(wanted);
        let is_complete = stored.is_some();
        let mut found = stored.unwrap_or_default();
        if self.pending.changes(wanted) {
            self.pending.lay_over(wanted, Arc::make_mut(&mut found));
        }
        ReadAnswer { found, is_complete }
    }

    /// Every game, stored or pending, last played first.
    pub fn games(&mut self) -> ReadAnswer<Vec<ListedGame>> {
        let stored = self.stored_games();
        let is_complete = stored.is_some();
        let mut found = stored.unwrap_or_default();
        found.retain(|game| self.deletions.iter().all(|deletion| !deletion.games.contains(&game.id)));
        found.retain(|game| {
            self.pending_games
                .iter()
                .all(|pending_game| pending_game.row != game.id)
        });
        found.extend(self.pending_games.iter().map(PendingGame::listed));
        found.sort_by_key(|game| game.summary.play_order);
        found.reverse();
        if let Some(latest) = found.first() {
            self.last_play_order = self.last_play_order.max(latest.summary.play_order);
        }
        ReadAnswer { found, is_complete }
    }

    pub fn resume(&mut self, id: PendingGameId, wanted: &WantedGame) -> Result<SavedGame, CannotResume> {
        let is_wanted = |game: &ListedGame| match wanted {
            WantedGame::Game(row) => game.id == *row,
            WantedGame::LatestIn(slot) => game.header.slot == *slot,
        };
        let ReadAnswer { found, is_complete } = self.games();
        let missed = if is_complete {
            CannotResume::Gone
        } else {
            CannotResume::Unavailable
        };
        let ListedGame { id: row, header, .. } = found.into_iter().find(is_wanted).ok_or(missed)?;
        let pending_game = match self
            .pending_games
            .iter()
            .position(|pending_game| pending_game.row == row)
        {
            Some(index) if self.pending_games[index].is_open => {
                let open = &self.pending_games[index];
                PendingGame {
                    id,
                    game: open.game.clone(),
                    is_dirty: false,
                    ..*open
                }
            }
            Some(index) => PendingGame {
                id,
                is_open: true,
                ..self.pending_games.remove(index)
            },
            None => {
                let game = self
                    .read(|connection| games::load(connection, row))
                    .ok_or(CannotResume::Unavailable)?;
                let game = game.ok_or(CannotResume::Unreadable { title: header.title })?;
                let written = Some(WrittenSoFar {
                    steps: game.steps.len(),
                    rescues: self.link.rescues(),
                });
                PendingGame {
                    id,
                    row,
                    game,
                    written,
                    is_dirty: false,
                    is_open: true,
                    is_retitled: false,
                    is_stand_in: false,
                }
            }
        };
        let game = pending_game.game.clone();
        self.pending_games.push(pending_game);
        Ok(game)
    }

    /// A whole game to be looked at. It is not held open.
    pub fn peek(&mut self, row: GameId) -> Option<SavedGame> {
        match self.pending_games.iter().rfind(|pending_game| pending_game.row == row) {
            Some(pending_game) => Some(pending_game.game.clone()),
            None => self.read(|connection| games::load(connection, row))?,
        }
    }

    pub fn photo_preview(&mut self, id: &PhotoId) -> Option<PhotoPreview> {
        let mut held = self
            .pending_games
            .iter()
            .filter_map(|pending_game| pending_game.game.photo.as_ref());
        match held.find(|photo| photo.id == *id) {
            Some(photo) => Some(photo.photo_preview()),
            None => self.read(|connection| photos::photo_preview(connection, id))?,
        }
    }

    /// Makes the disk seem full until the connection is next opened.
    #[cfg(test)]
    pub fn limit_pages(&mut self, pages: u32) {
        self.read(|connection| Ok(connection.pragma_update(None, "max_page_count", pages)?));
    }
}

/// The answer to a read. If the database could not be read, it is not complete, and holds only what is in memory.
#[derive(Debug)]
pub struct ReadAnswer<T> {
    pub found: T,
    pub is_complete: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_read_again_only_once_this_or_another_window_has_written_to_it() {
        let folder = tempfile::tempdir().unwrap();
        let window = || StoreWorker::new(DatabaseLink::new(folder.path().into(), Box::new(drop)));
        let write = |worker: &mut StoreWorker, table, key: &str| {
            worker.set_row(table, key.into(), Some("1".into()));
            assert!(worker.flush());
        };
        let mut own = window();
        write(&mut own, KeyValueTable::Pictures, "first");
        let before = own.rows(KeyValueTable::Pictures).found;

        write(&mut own, KeyValueTable::Settings, "elsewhere");
        assert!(Arc::ptr_eq(&before, &own.rows(KeyValueTable::Pictures).found));
        write(&mut own, KeyValueTable::Pictures, "second");
        assert_eq!(own.rows(KeyValueTable::Pictures).found.len(), 2);
        write(&mut window(), KeyValueTable::Pictures, "third");
        assert_eq!(own.rows(KeyValueTable::Pictures).found.len(), 3);
    }
}
