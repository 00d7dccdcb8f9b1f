//! Making and opening gifts, mysteries, pasted pictures, and watching and saving a finished puzzle.

use std::sync::Mutex;

use piecefall_rules::jigsaw::pieces::PieceId;

use super::*;
use crate::app::shared::other_apps::OtherApp;
use crate::desktop::clipboard::Pasted;

impl Player {
    /// Makes a gift of the puzzle on show, and opens it in a new data folder.
    pub(super) fn with_gift(mut self, message: &str, is_mystery: bool) -> Self {
        self.press("Give as a gift");
        self.type_in("Title", "Our/lake");
        self.type_in("Greeting", message);
        self.type_in("Words that appear at the win", "See you in May");
        if is_mystery {
            self.press("Mystery");
        }
        self.press("Save the gift");
        assert!(self.sees("Our lake.html"));
        let home = tempfile::tempdir().unwrap();
        for (from, to) in [("Our lake.html", "download"), ("a.png", "a.png")] {
            std::fs::copy(self.home.path().join(from), home.path().join(to)).unwrap();
        }
        Self::launch_in(home, "~/download")
    }

    /// How many of the textures drawn in the last frame are a picture or a thumbnail of one.
    fn pictures_drawn(&self) -> usize {
        fn textures(shape: &egui::Shape) -> Vec<egui::TextureId> {
            if let egui::Shape::Vec(shapes) = shape {
                shapes.iter().flat_map(textures).collect()
            } else {
                vec![shape.texture_id()]
            }
        }
        let manager = self.window.ctx.tex_manager();
        let shapes = &self.window.output().shapes;
        let is_picture = |id: &egui::TextureId| {
            manager
                .read()
                .meta(*id)
                .is_some_and(|texture| texture.name == "picture")
        };
        shapes
            .iter()
            .flat_map(|shape| textures(&shape.shape))
            .filter(is_picture)
            .count()
    }

    fn pictures_on(&mut self, page: &str) -> usize {
        self.window.state_mut().open_page(page);
        self.settle();
        let count = self.pictures_drawn();
        self.key(Key::Escape);
        self.settle();
        count
    }

    fn solve_pieces(&mut self) {
        for index in 0..self.table().cut().count() {
            self.drag(self.piece(index), self.home_of(index));
        }
        self.wait(1.0);
        self.settle();
    }
}

#[test]
fn a_gift_greets_is_cut_as_its_maker_set_it_and_goes_on_when_opened_again() {
    let maker = Player::launch("~/a.png --cut hex --maxn 4 --seed 9");
    let design = maker.jigsaw().design;
    let outline = maker.table().cut().outline(PieceId::new(5), 2);
    let mut player = maker.with_gift("Sto lat, {$name} <b>!", false);
    assert!(player.sees("Our/lake") && player.sees("Sto lat, {$name} <b>!"));
    assert_eq!(
        (player.jigsaw().design, player.table().cut().outline(PieceId::new(5), 2)),
        (design, outline)
    );
    player.press("To the puzzle");
    player.drag(player.piece(0), player.home_of(0));
    let player = player.relaunch("~/a.png").relaunch("~/download");
    assert!(player.table().moves_made() == 1 && player.sees("Sto lat"));
}

#[test]
fn a_gift_ends_with_its_words_and_offers_no_next_picture() {
    let mut player = Player::launch("~/a.png --cut classic --maxn 3").with_gift("Hello", false);
    player.press("To the puzzle");
    assert!(!player.sees("See you in May"));
    player.solve_pieces();
    assert!(player.sees("See you in May") && player.sees("Save image") && !player.sees("Next picture"));
    assert!(player.relaunch("--game jigsaw").sees("See you in May"));
}

#[test]
fn the_giver_sizes_a_gift_previews_it_and_finds_it_in_its_folder() {
    let mut player = Player::launch("~/a.png --cut classic --maxn 3");
    let shown = Arc::new(Mutex::new(Vec::new()));
    let log = shown.clone();
    player.window.state_mut().screens.host.files.other_apps.show_in = Arc::new(move |app, file| {
        log.lock().unwrap().push((app, file.to_owned()));
        Ok(())
    });
    player.press("Give as a gift");
    player.type_in("Title", "Kept");
    player.press("Close");
    player.request(crate::ui::toolkit::page_link::GIFT);
    let slider = player.window.get_all_by_role(egui::Role::Slider).last().unwrap().rect();
    player.click(slider.center());
    player.settle();
    player.press("Preview in the browser");
    player.press("Save the gift");
    assert!(player.sees("opens it in a browser") && player.sees("Kept.html"));
    player.press("Show in folder");

    let [(OtherApp::Browser, preview), (OtherApp::FileManager, saved)] = &shown.lock().unwrap().clone()[..] else {
        panic!("{shown:?}");
    };
    let pieces = |file| {
        piecefall_gift::Gift::open(file)
            .unwrap()
            .unwrap()
            .card
            .design
            .grid
            .count()
    };
    assert!(pieces(saved) > 6 && pieces(saved) == pieces(preview));
    assert_eq!(player.table().cut().count(), 6, "the giver's own puzzle stays as it is");
    assert_ne!(std::fs::read(saved).unwrap(), std::fs::read(preview).unwrap());
    drop(player.window);
    assert!(!preview.exists());
}

#[test]
fn a_gift_that_is_too_large_for_a_browser_says_so_before_it_is_made() {
    for (maxn, is_too_large) in [(50, false), (60, true)] {
        let mut player = Player::launch(&format!("--game jigsaw --cut plain --maxn {maxn}"));
        player.press("Give as a gift");
        assert_eq!(player.sees("whoever gets it needs Piecefall"), is_too_large);
    }
}

#[test]
fn a_mystery_gift_shows_its_picture_nowhere_until_it_is_solved() {
    let mut player = Player::launch("~/a.png --cut classic --maxn 3").with_gift("Guess", true);
    player.window.set_size(vec2(1180.0, 740.0));
    player.settle();
    player.press("To the puzzle");
    player.key(Key::V);
    player.key(Key::G);
    player.press("Restart");
    player.drag(player.piece(0), player.home_of(0));
    player.choose_notch(12);
    assert!(player.jigsaw().is_hidden());
    for page in ["none", "shelf", "crop", "make-gift"] {
        assert_eq!(player.pictures_on(page), 0, "{page}");
    }
    player.solve_pieces();
    assert_eq!(
        player.pictures_on("shelf"),
        4,
        "the panel, the finished puzzle, and the earlier try with its table"
    );
    assert!(
        player.relaunch("~/a.png").relaunch("~/download").table().is_won(),
        "it is not wrapped up again"
    );
}

#[test]
fn an_own_mystery_is_hidden_in_the_gallery_and_in_its_earlier_record_too() {
    let mut player = Player::launch("~/a.png --cut classic --maxn 3");
    player.window.set_size(vec2(1180.0, 740.0));
    player.settle();
    player.solve_pieces();
    let in_gallery = player.pictures_on("gallery");
    player.toggle_option("Mystery");
    player.drag(player.piece(0), player.home_of(0));
    assert_eq!(player.app().title, "A mystery – Piecefall");
    assert_eq!(
        ["shelf", "records", "gallery"].map(|page| player.pictures_on(page)),
        [0, 0, in_gallery - 2],
        "in the panel and among the recent photos"
    );
    let mut player = player.relaunch("");
    for page in ["none", "shelf", "records", "gallery"] {
        player.window.state_mut().open_page(page);
        for _ in 0..12 {
            player.step();
            assert!(
                !player.sees("a.png") && player.window.query_by_label("a").is_none(),
                "{page}"
            );
        }
    }
}

#[test]
fn a_cut_off_gift_is_refused_and_the_game_goes_on() {
    let mut player = Player::launch("~/a.png").with_gift("", false);
    let file = player.home.path().join("download");
    std::fs::File::options()
        .write(true)
        .open(file)
        .unwrap()
        .set_len(500)
        .unwrap();
    player.drop_file("download");
    player.settle();
    assert!(player.sees("Cannot open download: only a part of this gift") && player.jigsaw().origin.is_gift());
}

#[test]
fn a_pasted_picture_becomes_a_puzzle() {
    let mut player = Player::launch("--game match3");
    let pixels = image::DynamicImage::from(gradient(0)).into_rgba8();
    let app = player.window.state_mut();
    app.screens
        .pasting
        .pretend(Pasted::Picture(pixels), &app.screens.host.jobs);
    player.settle();
    assert_eq!(player.app().title, "A pasted picture – Piecefall");
}

#[test]
fn a_win_is_watched_again_in_about_ten_seconds_and_saved_with_or_without_its_lines() {
    let mut player = Player::launch("~/a.png --cut classic --maxn 5");
    player.solve_pieces();
    player.click(player.window.get_by_label("Replay").rect().center());
    player.wait(9.0);
    assert!(player.jigsaw().is_replaying);
    player.wait(2.0);
    assert!(!player.jigsaw().is_replaying && player.table().is_won());

    for label in ["Save image", "Cut lines", "Save image"] {
        player.press(label);
    }
    let photo = gradient(0);
    let [plain, lined] = ["a jigsaw.jpg", "a jigsaw 2.jpg"].map(|name| {
        let image = image::open(player.home.path().join(name)).unwrap().into_rgb8();
        assert_eq!(image.dimensions(), photo.dimensions());
        image
            .iter()
            .zip(photo.iter())
            .filter(|(one, other)| one.abs_diff(**other) > 25)
            .count()
    });
    assert!(
        plain < photo.len() / 200 && (photo.len() / 100..photo.len() / 3).contains(&lined),
        "{plain} {lined}"
    );
}

#[test]
fn a_second_gift_of_the_same_photo_and_message_is_a_puzzle_of_its_own() {
    use piecefall_gift::{GiftCard, wrap};
    use piecefall_rules::jigsaw::{PuzzleDesign, Style};

    let mut player = Player::launch("");
    let picture = gradient(0);
    let gifts = [("One", 4, 1), ("Two", 5, 1), ("One", 5, 1), ("One", 4, 2)];
    for (file, (title, maxn, seed)) in gifts.into_iter().enumerate() {
        let design = PuzzleDesign::new(Style::Tiles, picture.dimensions().into(), maxn);
        let card = GiftCard {
            reveal: String::new(),
            title: title.into(),
            message: String::new(),
            design,
            seed,
            is_mystery: false,
        };
        std::fs::write(
            player.home.path().join(file.to_string()),
            wrap(&card, &picture, None).unwrap(),
        )
        .unwrap();
        player = player.relaunch(&format!("~/{file}"));
        let playing = player.jigsaw();
        assert_eq!(
            (playing.name, playing.design, playing.progress_so_far.moves),
            (title, design, 0)
        );
        player.press("Close");
        player.swap_tiles([0, 1]);
    }
    assert_eq!(player.relaunch("~/0").jigsaw().progress_so_far.moves, 1);
}

#[test]
fn a_gift_that_was_stored_without_its_id_is_as_it_was_left() {
    let player = Player::launch("");
    std::fs::write(
        player.home.path().join("gift"),
        include_bytes!("../../../tests/fixtures/gifts/1.piecefall"),
    )
    .unwrap();
    let player = player.relaunch("~/gift").relaunch("~/a.png");
    let database = rusqlite::Connection::open(player.home.path().join("data/piecefall.db")).unwrap();
    database
        .execute_batch("UPDATE games SET setup = json_remove(setup, '$.gift_id')")
        .unwrap();
    let player = player.relaunch("~/gift");
    assert!(player.jigsaw().origin.is_gift() && player.jigsaw().origin.gift_id.is_none());
}
