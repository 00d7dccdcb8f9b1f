//! Tests of the command line. Each runs the built program, and checks what it prints and writes.

#[path = "support/dated_photo.rs"]
mod dated_photo;

use std::path::{Path, PathBuf};
use std::process::Command;

use piecefall_rules::jigsaw::pieces::Pattern;
use serde_json::{Value, json};

/// The exit status of one run of the program, and what it printed.
struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn piecefall(folder: &Path, args: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_piecefall"));
    command
        .current_dir(folder)
        .args(args.split_whitespace())
        .env("HOME", folder)
        .env("LANG", "C")
        .env("LANGUAGE", "en");
    let run = command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("XDG_DATA_HOME")
        .output()
        .expect("it runs");
    let text = |bytes| String::from_utf8(bytes).expect("it prints text");
    Run {
        status: run.status.code().expect("it exits"),
        output: text(run.stdout),
        errors: text(run.stderr),
    }
}

fn printed_json(folder: &Path, args: &str) -> Value {
    serde_json::from_str(&piecefall(folder, args).output).expect("it prints JSON")
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn slice_prints_the_grid_and_writes_every_tile_once() {
    let folder = tempfile::tempdir().unwrap();
    let photo = image::RgbImage::from_fn(100, 80, |x, y| image::Rgb([(x / 20) as u8, (y / 20) as u8, 7]));
    photo.save(folder.path().join("photo.png")).unwrap();
    let sliced = |flags: &str| {
        assert_eq!(
            piecefall(folder.path(), &format!("slice photo.png -o out.png {flags}")).output,
            "5x4\n"
        );
        image::open(folder.path().join("out.png")).unwrap().into_rgb8()
    };
    assert_eq!(sliced("--solved"), photo);
    let shuffled = sliced("--seed 3");
    assert!(shuffled != photo && shuffled == sliced("--seed 3") && shuffled != sliced("--seed 4"));
    assert!(
        shuffled
            .enumerate_pixels()
            .all(|(x, y, pixel)| *pixel == shuffled[(x / 20 * 20, y / 20 * 20)])
    );
    assert_eq!(shuffled.pixels().collect::<std::collections::HashSet<_>>().len(), 20);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "no saved data is touched");
}

#[test]
fn slice_scales_to_4096_and_never_refuses_a_flat_photo() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(5000, 100)
        .save(folder.path().join("flat.png"))
        .unwrap();
    assert_eq!(
        piecefall(folder.path(), "slice flat.png -o out.png --maxn 40").output,
        "40x2\n"
    );
    assert_eq!(
        image::image_dimensions(folder.path().join("out.png")).unwrap(),
        (4096, 82)
    );
}

#[test]
fn cut_writes_the_same_pieces_as_outlines_and_as_lines_that_are_each_drawn_once() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(600, 400)
        .save(folder.path().join("photo.png"))
        .unwrap();
    for cut in Pattern::ALL.map(Pattern::name) {
        let written = |name: &str| {
            let run = piecefall(
                folder.path(),
                &format!("cut photo.png -o {name} --cut {cut} --maxn 12 --seed 4"),
            );
            assert_eq!(run.output, "96\n", "{cut}: {}", run.errors);
            std::fs::read_to_string(folder.path().join(name)).unwrap()
        };
        let puzzle: Value = serde_json::from_str(&written("out.json")).unwrap();
        let pieces = puzzle["pieces"].as_array().unwrap();
        assert_eq!(
            (&puzzle["width"], &puzzle["height"], pieces.len()),
            (&json!(600), &json!(400), 96)
        );
        let points = pieces.iter().flat_map(|piece| piece["outline"].as_array().unwrap());
        assert!(points.clone().any(|point| *point == json!([600.0, 400.0])), "{cut}");
        assert_eq!(pieces.iter().any(|piece| piece["figure"].is_string()), cut == "whimsy");
        let meetings: usize = pieces
            .iter()
            .map(|piece| piece["neighbours"].as_array().unwrap().len())
            .sum();
        assert_eq!(written("out.SVG").matches("<path").count(), meetings / 2 + 1, "{cut}");
    }
    assert_eq!(
        folder.path().read_dir().unwrap().count(),
        3,
        "nothing else is left behind"
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_harms_no_file_and_leaves_none() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(600, 400)
        .save(folder.path().join("photo.png"))
        .unwrap();
    std::fs::write(folder.path().join("out.svg"), "kept").unwrap();
    let limited = [
        "-c",
        r#"ulimit -f 4 && exec "$0" cut photo.png -o out.svg"#,
        env!("CARGO_BIN_EXE_piecefall"),
    ];
    let run = Command::new("sh")
        .args(limited)
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert_eq!(
        (run.status.code(), folder.path().read_dir().unwrap().count()),
        (Some(1), 2)
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("out.svg")).unwrap(), "kept");
}

#[test]
fn the_laser_drawing_has_its_size_in_millimetres_and_hairlines() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(600, 400)
        .save(folder.path().join("photo.png"))
        .unwrap();
    for (flag, size, line) in [
        (
            "",
            r#"width="300mm" height="200mm" viewBox="0 0 600 400""#,
            r#"stroke-width="0.05""#,
        ),
        (
            "--width 37.5",
            r#"width="37.5mm" height="25mm" viewBox="0 0 600 400""#,
            r#"stroke-width="0.4""#,
        ),
    ] {
        assert_eq!(
            piecefall(folder.path(), &format!("cut photo.png -o out.svg {flag}")).status,
            0
        );
        let svg = std::fs::read_to_string(folder.path().join("out.svg")).unwrap();
        let header = svg.lines().next().unwrap();
        assert!(header.contains(size) && header.contains(line), "{header}");
    }
}

#[test]
fn replay_prints_the_board_score_waves_and_status() {
    let expected = json!({ "board": ["3454", "4#64", "3242", "6163"], "score": 10, "waves": [1], "status": "playing" });
    assert_eq!(printed_json(&fixture(""), "replay stone.toml 0,2-0,3"), expected);
}

#[test]
fn the_line_that_solve_prints_wins() {
    let names = piecefall(&fixture(""), "levels").output;
    let names: Vec<&str> = names.lines().collect();
    assert!(names[0] == "classic" && names.len() > 40);
    let line = piecefall(&fixture(""), &format!("solve {} --seed 5", names[2])).output;
    assert_eq!(
        printed_json(&fixture(""), &format!("replay {} {line} --seed 5", names[2]))["status"],
        "won"
    );
}

#[test]
fn levels_describes_quest_in_map_order() {
    let names = piecefall(&fixture(""), "levels").output;
    let levels = printed_json(&fixture(""), "levels --json");
    let levels = levels.as_array().unwrap();
    assert!(
        levels
            .iter()
            .map(|level| level["name"].as_str().unwrap())
            .eq(names.lines().skip(1))
    );
    let pyramid = json!({ "name": "pyramid", "title": "Pyramid", "chapter": 2, "hard": true, "uses": ["crate"] });
    assert!(levels.contains(&pyramid) && levels[119]["chapter"] == 6);
}

#[test]
fn daily_prints_a_level_file_that_its_own_solution_wins() {
    let folder = tempfile::tempdir().unwrap();
    let file = piecefall(folder.path(), "daily 2026-03-14").output;
    std::fs::write(folder.path().join("day.toml"), &file).unwrap();
    let line = file
        .lines()
        .find_map(|line| line.strip_prefix("solution = "))
        .unwrap()
        .trim_matches('"');
    assert_eq!(
        printed_json(folder.path(), &format!("replay day.toml {line}"))["status"],
        "won"
    );
    assert_ne!(piecefall(folder.path(), "daily 2026-03-15").output, file);
}

#[test]
fn rate_does_not_depend_on_the_threads() {
    for player in ["random", "greedy", "best"] {
        let rate = |threads| {
            printed_json(
                &fixture(""),
                &format!("rate classic --player {player} --games 7 --moves 4 --json --threads {threads}"),
            )
        };
        let report = rate(1);
        assert_eq!(
            (&report["games"], &report["moves"], &report["win_rate"]),
            (&json!(7), &json!(28), &json!(0.0))
        );
        assert!(report["mean_score"].as_f64().unwrap() >= 40.0 && report == rate(3));
    }
}

#[test]
fn duel_counts_each_sides_wins_and_follows_its_seed() {
    let duel = |args: &str| printed_json(&fixture(""), &format!("duel --games 9 --json {args}"));
    let report = duel("--first random --seed 4");
    assert_eq!(
        [&report["games"], &report["first_wins"], &report["second_wins"]],
        [9, 0, 9]
    );
    assert!(report["median_turns"].as_u64().unwrap() > 10 && report == duel("--first random --seed 4"));
    assert!(duel("--guardian orchard")["first_wins"].as_u64().unwrap() > 5);
}

#[test]
fn a_bad_file_or_move_exits_with_1_and_bad_usage_with_2() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(fixture("stone.toml"), folder.path().join("stone.toml")).unwrap();
    std::fs::copy(fixture("photos/plain.png"), folder.path().join("a.png")).unwrap();
    std::fs::write(folder.path().join("huge.toml"), vec![b'#'; (1 << 20) + 1]).unwrap();
    for (args, status, message) in [
        ("slice gone.jpg -o out.png", 1, "gone.jpg: there is no such file"),
        ("slice a.png -o nowhere/out.png", 1, "cannot write nowhere/out.png"),
        ("slice a.png -o a.png", 1, "the photo itself"),
        ("replay stone.toml 0,0-1,0", 1, "(0,0-1,0) is refused: it makes no run"),
        ("replay stone.toml 99,0-98,0", 1, "outside the board"),
        ("replay huge.toml", 1, "huge.toml: the file is over the limit"),
        ("replay a.png", 1, "a.png: line 1: the file is not UTF-8"),
        ("rate nonesuch", 1, "nonesuch: there is no such file or built-in level"),
        ("replay stone.toml left", 2, "x,y-x,y"),
        ("slice a.png -o out.png --maxn 41", 2, "--maxn"),
        ("--style tiles --maxn 41", 2, "--maxn"),
        ("cut a.png -o out.png", 2, "must end in .svg or .json"),
        ("cut a.png -o out.svg --cut wavy", 2, "whimsy"),
        ("cut a.png -o out.svg --width 0", 2, "millimetres"),
        ("cut a.png -o out.svg --width NaN", 2, "millimetres"),
        ("--style tiles --cut hex", 2, "--cut"),
        ("daily 2026-02-30", 2, "not a date"),
        ("rate classic --games 0", 2, "--games"),
    ] {
        let run = piecefall(folder.path(), args);
        assert!(
            run.status == status && run.output.is_empty() && run.errors.contains(message),
            "{args}: {}",
            run.errors
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_one_line() {
    let run = piecefall(tempfile::tempdir().unwrap().path(), "");
    assert_eq!(
        (run.status, run.errors.as_str()),
        (1, "piecefall: cannot open a window, because no display was found\n")
    );
}

#[test]
fn a_gift_holds_only_the_cropped_picture_and_other_subcommands_take_it() {
    let folder = tempfile::tempdir().unwrap();
    let photo = image::RgbImage::from_fn(300, 200, |x, y| image::Rgb([(x / 2) as u8, y as u8, 7]));
    let mut jpeg = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut jpeg, 92);
    encoder
        .add_app_segment(1, b"Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0secret place".to_vec())
        .unwrap();
    encoder.encode(&photo, 300, 200, jpeg_encoder::ColorType::Rgb).unwrap();
    std::fs::write(folder.path().join("secret.jpg"), &jpeg).unwrap();
    let run = |args: &str| piecefall(folder.path(), args);

    assert_eq!(
        run("gift secret.jpg -o a.piecefall --cut hex --maxn 6 --crop 100,50,120,80 --message Hi").output,
        "24\n"
    );
    let gift = std::fs::read(folder.path().join("a.piecefall")).unwrap();
    assert!(gift.len() < jpeg.len() && !gift.windows(6).any(|bytes| bytes == b"secret"));
    assert_eq!(run("slice a.piecefall -o out.png --solved").status, 0);
    let picture = image::open(folder.path().join("out.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (120, 80));
    assert!(
        picture[(60, 40)]
            .0
            .iter()
            .zip([80, 90, 7])
            .all(|(found, wanted)| found.abs_diff(wanted) < 6)
    );

    std::fs::write(folder.path().join("half"), &gift[..gift.len() / 2]).unwrap();
    let refused = run("cut half -o out.svg");
    assert!(
        refused.status == 1 && refused.errors.contains("only a part of this gift"),
        "{}",
        refused.errors
    );
    for flags in [
        "--crop 200,0,101,50",
        "--crop 0,0,9,9",
        "--crop 1,2,3",
        "--style tiles --cut hex",
        "--style tiles --maxn 41",
    ] {
        assert_eq!(
            run(&format!("gift secret.jpg -o b.piecefall {flags}")).status,
            2,
            "{flags}"
        );
    }
    assert!(!folder.path().join("b.piecefall").exists());
}

#[test]
fn a_gift_page_names_no_file_and_stands_for_its_photo() {
    let folder = tempfile::tempdir().unwrap();
    let photo = image::RgbImage::from_fn(300, 200, |x, y| image::Rgb([(x / 2) as u8, y as u8, 7]));
    photo.save(folder.path().join("secret.png")).unwrap();
    let run = |args: &str| piecefall(folder.path(), args);

    assert_eq!(
        run("gift secret.png -o a.html --maxn 6 --reveal Surprise").output,
        "24\n"
    );
    let page = std::fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.starts_with("<!doctype html>") && page.contains("Surprise") && !page.contains("secret"));
    assert_eq!(run("slice a.html -o out.png --solved").status, 0);
    assert_eq!(
        image::image_dimensions(folder.path().join("out.png")).unwrap(),
        (300, 200)
    );

    let large = run("gift secret.png -o b.html --maxn 60");
    assert!(large.status == 0 && large.errors.contains("up to 2,000 pieces"));
}

#[test]
fn a_table_is_shared_on_no_public_address_and_no_port_in_use() {
    let folder = tempfile::tempdir().unwrap();
    for address in ["0.0.0.0:0", "203.0.113.7:80", "photo.jpg"] {
        assert_eq!(piecefall(folder.path(), &format!("--share {address}")).status, 2);
    }
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let run = piecefall(
        folder.path(),
        &format!("--data-dir data --share {}", taken.local_addr().unwrap()),
    );
    assert!(
        run.status == 1 && run.errors.contains("Another program is using port"),
        "{}",
        run.errors
    );
}

#[test]
fn the_licences_are_printed_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let run = piecefall(folder.path(), "--licences");
    assert_eq!(
        (run.status, run.output.as_str()),
        (0, include_str!("../assets/NOTICES.txt"))
    );
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn album_lists_the_photos_with_their_days_and_tells_people_what_is_left_out() {
    let home = tempfile::tempdir().unwrap();
    for (name, taken) in [
        ("2019/a.jpg", Some("2019:07:04")),
        ("2019/a.nef", None),
        ("b.jpg", None),
        ("#recycle/c.jpg", None),
    ] {
        dated_photo::write_photo(&home.path().join("Pictures").join(name), taken);
    }
    let photos = json!([{"path": "b.jpg", "taken": null}, {"path": "2019/a.jpg", "taken": "2019-07-04"}]);
    assert_eq!(
        printed_json(home.path(), "album Pictures --json"),
        json!({"photos": photos})
    );
    let output = piecefall(home.path(), "album Pictures").output;
    for line in [
        "2019-07-04  2019/a.jpg",
        "#recycle: waste bin",
        "2019/a.nef: the same shot as 2019/a.jpg",
    ] {
        assert!(output.contains(line), "{output}");
    }
    for no_folder in ["album Missing", "album Pictures/b.jpg"] {
        let run = piecefall(home.path(), no_folder);
        assert!(
            run.status == 1 && run.errors.contains("cannot read the folder"),
            "{}",
            run.errors
        );
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 1, "no saved data is touched");
}
