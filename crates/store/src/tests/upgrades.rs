//! Upgrading a database to a newer format, and upgrades that fail, are killed or have to wait.

use std::fs;

use super::frozen::{describe, description, fixture, thawed};
use super::schema::MIGRATIONS;
use super::*;

/// Upgrades the folder's database as a later version would, which has one more migration.
fn upgrade_with(folder: &Path, migration: &str) -> Result<(), StoreFault> {
    let mut connection = sql(folder);
    // So that a migration changes the file itself before it commits.
    connection.execute_batch("PRAGMA cache_size = 2").unwrap();
    schema::upgrade(&mut connection, folder, &[MIGRATIONS, &[migration]].concat())
}

#[test]
fn an_upgrade_leaves_a_backup_that_opens_whole() {
    let folder = thawed("1.db");
    let restored = tempfile::tempdir().unwrap();
    upgrade_with(folder.path(), "DELETE FROM games").unwrap();
    fs::copy(
        folder.path().join(schema::backup_name(1)),
        restored.path().join(files::DATABASE),
    )
    .unwrap();
    assert_eq!(
        (count(folder.path(), "games"), describe(restored.path())),
        (0, description("1.txt"))
    );
}

#[test]
fn a_migration_that_fails_changes_nothing_and_is_not_taken_for_damage() {
    let folder = thawed("1.db");
    let outcome = upgrade_with(folder.path(), "DELETE FROM results; UPDATE games SET nonesuch = 1");
    assert!(matches!(outcome, Err(StoreFault::Other(detail)) if detail.contains("no such column")));
    assert!(!rescue::has_wrong_tables(folder.path()));
    assert!(fs::read(folder.path().join(files::DATABASE)).unwrap() == fs::read(fixture("1.db")).unwrap());
}

#[test]
fn a_kill_during_a_migration_loses_nothing() {
    if let Some(folder) = child_folder() {
        let endless = "WITH RECURSIVE count (n) AS (SELECT 1 UNION SELECT n + 1 FROM count) SELECT max(n) FROM count";
        return upgrade_with(
            &folder,
            &format!("DELETE FROM steps; DROP TABLE results; CREATE TABLE t AS {endless}"),
        )
        .unwrap();
    }
    for (file, millis) in [
        ("piecefall-upgrade.lock", 0),
        ("piecefall.db-journal", 0),
        ("piecefall.db-journal", 300),
    ] {
        let folder = thawed("1.db");
        let child = spawn_child(folder.path(), &[]);
        assert!(kill_after_it_makes(
            child,
            &folder.path().join(file),
            Duration::from_millis(millis)
        ));
        assert_eq!(describe(folder.path()), description("1.txt"), "{file} {millis}");
    }
}

#[test]
fn games_can_be_played_and_deleted_while_an_upgrade_has_to_wait() {
    let folder = thawed("1.db");
    let in_the_way = folder.path().join("piecefall-backup.part");
    fs::create_dir(&in_the_way).unwrap();
    let (store, reports) = start(folder.path());
    assert_every_game_opens(&store);
    assert!(matches!(
        reports.try_recv(),
        Ok(StoreReport::Outage(Outage {
            blocked_work: BlockedWork::Upgrade,
            ..
        }))
    ));
    store.delete(games(&store)[0].id);
    assert!(!store.flush() && count(folder.path(), "games") == 9 && games(&store).len() == 9);
    fs::remove_dir(in_the_way).unwrap();
    assert!(store.flush() && folder.path().join(schema::backup_name(1)).exists());
}

#[test]
fn a_player_who_chose_mysteries_keeps_them_for_the_daily_jigsaw() {
    let folder = thawed("4.db");
    let mut connection = sql(folder.path());
    connection
        .execute("INSERT OR REPLACE INTO settings VALUES ('mystery', 'true')", [])
        .unwrap();
    schema::migrate(&mut connection, MIGRATIONS).unwrap();
    let rows = KeyValueTable::Settings.read(&connection).unwrap();
    assert!(formats::settings::read(&rows).daily_puzzle.mystery);
}
