//! Tests of the real window under X11.

use crate::desktop::{Process, TestDesktop, eventually};

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, zenity and ImageMagick"]
fn a_photo_from_the_file_dialog_is_solved_and_a_match_is_made_in_the_other_tab() {
    let desktop = TestDesktop::new(&[]);
    let _game = desktop.launch("--maxn 3 --seed 1");
    desktop.xdotool("sleep 1 key Return sleep 0.5 key ctrl+o");
    desktop.activate("--class zenity");
    desktop.xdotool(&format!(
        "sleep 1 key ctrl+l sleep 0.3 type {}",
        desktop.photo().display()
    ));
    desktop.xdotool("sleep 0.5 key Return");
    while desktop.put_a_tile_home() {}
    eventually("the stored win", || {
        desktop.stored("SELECT moves FROM games WHERE title = 'HOLIDAY.PNG' AND finished")
    });

    desktop.make_a_match();
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and ImageMagick"]
fn a_move_survives_kill_9() {
    let desktop = TestDesktop::new(&[]);
    let game = desktop.launch("HOLIDAY.PNG --maxn 3 --seed 2");
    assert!(desktop.put_a_tile_home());
    let order = || desktop.board().into_iter().map(|(_, tile)| tile).collect::<Vec<_>>();
    let before = order();
    eventually("the stored move", || {
        desktop.stored("SELECT moves FROM games WHERE moves = 1")
    });
    drop(game);
    std::fs::remove_file(desktop.photo()).unwrap();
    let _game = desktop.launch("--game jigsaw");
    assert_eq!(order(), before);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn with_no_opengl_it_says_so_in_one_line() {
    let desktop = TestDesktop::new(&["-extension", "GLX"]);
    let run = desktop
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
    let desktop = TestDesktop::new(&[]);
    let mut game = desktop.piecefall("");
    game.env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
        .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    game.env("TZ", "PST8").env("FAKETIME", "@2026-12-30 23:59:45");
    let _game = Process(game.spawn().unwrap());
    for day in [DECEMBER_30, DECEMBER_30 + 1] {
        let query = format!("SELECT 1 FROM pictures WHERE acquaintance ->> 'day' = {day}");
        eventually("that day's picture", || desktop.stored(&query));
    }
}
