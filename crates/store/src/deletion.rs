//! Deleting a game. With a photo's last puzzle go the photo's pixels and metadata, its path, and its name.

use std::collections::BTreeMap;
use std::path::Path;

use piecefall_files::file_name;
use piecefall_model::built_in;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::picture_ids::{PhotoId, PictureKey};
use piecefall_model::records::ResultKind;
use piecefall_model::summary::GameId;
use rusqlite::Connection;

use super::database::{self, KeyValueTable};
use super::formats::{jigsaw, recent, results};
use super::games::ListedGame;
use super::{StoreFault, games, photos};

/// What the player has asked to delete, until it is gone from the disk.
#[derive(Default)]
pub(super) struct Deletion {
    pub games: Vec<GameId>,
    /// The photo whose last puzzle this is.
    pub photo: Option<PhotoId>,
    /// The rows of the small tables that tell of that photo, each with its new value or `None` to remove it.
    pub row_changes: Vec<(KeyValueTable, String, Option<String>)>,
}

impl Deletion {
    /// Works out what goes when `game` is deleted. `stored` is all the games that there are.
    pub fn of(game: GameId, stored: &[ListedGame]) -> Self {
        let photo = stored
            .iter()
            .find(|listed| listed.id == game)
            .and_then(|listed| listed.photo.clone());
        let others: Vec<_> = stored
            .iter()
            .filter(|other| other.id != game && photo.is_some() && other.photo == photo)
            .collect();
        if others.iter().any(|other| other.summary.is_shelved) {
            return Self {
                games: vec![game],
                ..Self::default()
            };
        }
        // An untouched puzzle that is neither on the shelf nor on show is one that the player could never delete.
        let unseen = others.iter().filter(|other| !other.is_open).map(|other| other.id);
        Self {
            games: unseen.chain([game]).collect(),
            photo,
            row_changes: Vec::new(),
        }
    }

    /// Also removes the photo's paths from the recent photos. `file_length` is the length of the photo's stored file,
    /// if it has one.
    pub fn forget_paths(
        &mut self,
        game: &ListedGame,
        file_length: Option<u64>,
        recent_photos: BTreeMap<String, String>,
    ) {
        let origin = jigsaw::origin_of(&game.header).opened_from;
        // A row that does not name its photo is known by its file's name or length. A wrong guess costs only that row.
        let seems_its_file = |path: &Path| {
            let found_length = path.metadata().ok().map(|file| file.len());
            let length = file_length.or(found_length);
            let key = path
                .file_name()
                .zip(length)
                .map(|(name, length)| PictureKey::of_name(name, length));
            let is_a_copy = found_length.is_some() && found_length == file_length;
            file_name(path) == game.header.title || (key.is_some() && key == origin) || is_a_copy
        };
        for (path, value) in recent_photos {
            let is_its_path = match recent::read(&value).photo {
                Some(photo) => Some(photo) == self.photo,
                None => seems_its_file(Path::new(&path)),
            };
            if is_its_path {
                self.row_changes.push((KeyValueTable::RecentPhotos, path, None));
            }
        }
    }

    /// Also takes the photo's name out of its results. A record outlives its puzzle, but not under the name of the
    /// player's file.
    pub fn forget_names(&mut self, stored_results: BTreeMap<String, String>) {
        let Some(photo) = &self.photo else { return };
        for (key, text) in stored_results.into_iter().filter(|(_, text)| text.contains(&photo.0)) {
            let Some(mut result) = results::read(&text) else {
                continue;
            };
            if let ResultKind::Jigsaw { title, .. } = &mut result.result_kind
                && BuiltInPicture::named(title).is_none()
            {
                *title = built_in::DELETED.into();
                self.row_changes
                    .push((KeyValueTable::Results, key, Some(results::write(&result))));
            }
        }
    }

    /// The photo's id and paths. Every row that holds a part of the photo has one of these texts in it.
    pub fn traces(&self) -> impl Iterator<Item = &str> {
        let paths = self
            .row_changes
            .iter()
            .filter(|(table, ..)| *table == KeyValueTable::RecentPhotos)
            .map(|(_, path, _)| path);
        paths.chain(self.photo.iter().map(|photo| &photo.0)).map(String::as_str)
    }
}

/// Makes the deletions in one transaction. Even a deletion needs room for SQLite's journal. On a disk that has none,
/// the journal is kept in memory for this one transaction, or the player could never make room.
pub(super) fn write(connection: &mut Connection, deletions: &[Deletion]) -> Result<(), StoreFault> {
    match write_at_once(connection, deletions) {
        Err(StoreFault::DiskFull | StoreFault::Unwritable) => {}
        outcome => return outcome,
    }
    connection.execute_batch("PRAGMA journal_mode = MEMORY")?;
    write_at_once(connection, deletions)?;
    Ok(connection.execute_batch("PRAGMA journal_mode = DELETE")?)
}

fn write_at_once(connection: &mut Connection, deletions: &[Deletion]) -> Result<(), StoreFault> {
    let transaction = database::write(connection)?;
    for deletion in deletions {
        for &game in &deletion.games {
            games::delete(&transaction, game)?;
        }
        for (table, key, value) in &deletion.row_changes {
            table.write(&transaction, key, value.as_deref())?;
        }
    }
    photos::delete_unused(&transaction)?;
    Ok(transaction.commit()?)
}
