//! Saving and deleting on a disk that is full.

use super::*;

fn photo_waits() -> StoreReport {
    StoreReport::Outage(StoreFault::DiskFull.blocks(BlockedWork::Photo))
}

#[test]
fn a_photo_that_does_not_fit_holds_up_nothing_else_and_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let (store, reports) = start(folder.path());
    let (release, released) = mpsc::channel();
    // Held back, so that the photo and the small saves wait together.
    store.tell(move |worker| released.recv().map(|pages| worker.limit_pages(pages)).unwrap());
    let mut puzzle = noisy_puzzle(&store, 300, &mut Dice::new(1));
    let _board = board(&store, Mode::Endless, campaign::CLASSIC);
    store.add_recent(Path::new("/photos/lake.jpg"), photo(200).id().clone());
    let has_unsaved_moves = store.has_unsaved_moves();
    release.send(40).unwrap();
    assert_eq!(
        (has_unsaved_moves.wait(), reports.try_recv()),
        (Ok(true), Ok(photo_waits()))
    );
    assert!(count(folder.path(), "games") >= 1 && count(folder.path(), "recent_photos") == 1);
    swap(&mut puzzle, [2, 3]);
    assert_eq!(reports.recv(), Ok(StoreReport::CaughtUp), "it tries again by itself");
    assert_eq!(store.has_unsaved_moves().wait(), Ok(false));
    assert!(latest_puzzle::<Tiles>(&start(folder.path()).0).state() == puzzle.state());
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "mounts a small disk in a user namespace"]
fn deleting_a_puzzle_makes_room_on_a_disk_without_one_free_byte() {
    use std::io::Write;

    let Some(folder) = child_folder() else {
        let folder = tempfile::tempdir().unwrap();
        let mount = format!(r#"mount -t tmpfs -o size=3m small "${CHILD_FOLDER}" && exec "$@""#);
        let child = spawn_child(
            folder.path(),
            &["unshare", "--map-root-user", "--mount", "sh", "-c", &mount, "sh"],
        );
        return assert!(child.wait_with_output().unwrap().status.success());
    };
    let (store, reports) = start(&folder);
    let mut dice = Dice::new(1);
    drop([500, 400].map(|side| noisy_puzzle(&store, side, &mut dice)));
    assert!(store.flush());
    let mut filler = std::fs::File::create(folder.join("filler")).unwrap();
    while filler.write_all(&[1; 512]).is_ok() {}

    let waiting = noisy_puzzle(&store, 200, &mut dice);
    assert_eq!((store.flush(), reports.try_recv()), (false, Ok(photo_waits())));
    store.delete(games(&store)[2].id);
    assert!(store.flush() && count(&folder, "photos") == 2);
    assert!(latest_puzzle::<Tiles>(&start(&folder).0).state() == waiting.state());
    assert_every_game_opens(&store);
}
