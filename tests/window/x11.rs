//! Tests of the real window under X11.

use crate::desk::{Desk, Process, eventually};

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, zenity and ImageMagick"]
fn a_photo_from_the_file_dialog_is_solved_and_a_match_is_made_in_the_other_tab() {
    let desk = Desk::new(&[]);
    let _game = desk.launch("--maxn 3 --seed 1");
    desk.xdotool("sleep 1 key Return sleep 0.5 key ctrl+o");
    desk.activate("--class zenity");
    desk.xdotool(&format!("sleep 1 key ctrl+l sleep 0.3 type {}", desk.photo().display()));
    desk.xdotool("sleep 0.5 key Return");
    while desk.put_a_tile_home() {}
    eventually("the stored win", || {
        desk.stored("SELECT moves FROM games WHERE title = 'HOLIDAY.PNG' AND finished")
    });

    desk.make_a_match();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn a_move_survives_kill_9() {
    let desk = Desk::new(&[]);
    let game = desk.launch("HOLIDAY.PNG --maxn 3 --seed 2");
    assert!(desk.put_a_tile_home());
    let order = || desk.board().into_iter().map(|(_, tile)| tile).collect::<Vec<_>>();
    let before = order();
    eventually("the stored move", || {
        desk.stored("SELECT moves FROM games WHERE moves = 1")
    });
    drop(game);
    std::fs::remove_file(desk.photo()).unwrap();
    let _game = desk.launch("--game jigsaw");
    assert_eq!(order(), before);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_opengl_it_says_so_in_one_line() {
    let desk = Desk::new(&["-extension", "GLX"]);
    let run = desk
        .piecefall("")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(
        run.status.code() == Some(1) && errors.lines().count() == 1 && errors.contains("OpenGL"),
        "{errors}"
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and faketime"]
fn the_day_turns_at_local_midnight_without_input() {
    const DECEMBER_30: i64 = 2_461_405;
    let desk = Desk::new(&[]);
    let mut game = desk.piecefall("");
    game.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
        .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    game.env("TZ", "PST8").env("FAKETIME", "@2026-12-30 23:59:45");
    let _game = Process(game.spawn().unwrap());
    for day in [DECEMBER_30, DECEMBER_30 + 1] {
        let query = format!("SELECT 1 FROM pictures WHERE acquaintance ->> 'day' = {day}");
        eventually("that day's picture", || desk.stored(&query));
    }
}
