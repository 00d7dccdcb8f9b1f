//! The stored rows from which the `Catalog` is made.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;

use piecefall_model::catalog::{Catalog, KeptCopy, ShelfEntry};
use piecefall_model::records::Records;

use crate::database::KeyValueTable;
use crate::formats;
use crate::games::ListedGame;
use crate::table_cache::KeyValueRows;
use crate::worker::{ReadAnswer, StoreWorker};

pub(crate) const MAX_RECENT_PHOTOS: usize = 24;

/// The catalog's rows at one moment, still as text.
pub(crate) struct CatalogRows {
    games: ReadAnswer<Vec<ListedGame>>,
    results: ReadAnswer<KeyValueRows>,
    pictures: ReadAnswer<KeyValueRows>,
    levels: ReadAnswer<KeyValueRows>,
    recent_photos: Vec<PathBuf>,
    kept_copies: Vec<KeptCopy>,
}

impl CatalogRows {
    pub fn read(worker: &mut StoreWorker) -> Self {
        Self {
            recent_photos: trim_recent_photos(worker),
            results: worker.rows(KeyValueTable::Results),
            games: worker.games(),
            pictures: worker.rows(KeyValueTable::Pictures),
            levels: worker.rows(KeyValueTable::Levels),
            kept_copies: worker.kept_copies(),
        }
    }

    /// Parses and indexes the rows. This is the slow part, and it needs no database.
    pub fn into_catalog(self) -> Catalog {
        let Self {
            games,
            results,
            pictures,
            levels,
            recent_photos,
            kept_copies,
        } = self;
        let is_complete = games.is_complete && results.is_complete && pictures.is_complete && levels.is_complete;
        let records = Records::new(results.found.values().filter_map(|text| formats::results::read(text)));
        let histories = pictures
            .found
            .iter()
            .filter_map(|(key, text)| formats::origin::read_history(key, text));
        let levels = levels
            .found
            .iter()
            .filter_map(|(key, row)| formats::own_level::read(key, row));

        let mut catalog = Catalog::new(
            games.found.into_iter().map(ShelfEntry::from).collect(),
            records,
            is_complete,
        );
        catalog.recent_photos = recent_photos;
        catalog.kept_copies = kept_copies;
        catalog.picture_histories = Arc::new(histories.collect());
        catalog.own_levels = levels.collect();
        catalog.own_levels.sort_by_key(|level| Reverse(level.changed_at));
        catalog
    }
}

/// Forgets all but the latest `MAX_RECENT_PHOTOS` photos, and gives their paths, last opened first.
fn trim_recent_photos(worker: &mut StoreWorker) -> Vec<PathBuf> {
    let rows = worker.rows(KeyValueTable::RecentPhotos).found;
    let mut recent = Vec::from_iter(Arc::unwrap_or_clone(rows));
    recent.sort_by_key(|(_, value)| Reverse(formats::recent::read(value).order));
    for (path, _) in recent.split_off(recent.len().min(MAX_RECENT_PHOTOS)) {
        worker.set_row(KeyValueTable::RecentPhotos, path, None);
    }
    recent.into_iter().map(|(path, _)| path.into()).collect()
}
