mod faults;
mod frozen;
mod round_trips;

use std::path::Path;
use std::sync::mpsc::Receiver;

use image::Rgb;

use super::formats::{jigsaw, match3};
use super::*;
use crate::platform::photo::{Framing, Picture};
use crate::rules::dice::Dice;
use crate::rules::jigsaw::{Cutter, Design, Jigsaw, Style};
use crate::rules::match3::bot::Player;
use crate::rules::match3::{Contest, Deal, Mode, Playthrough, Unmatched, campaign};

fn start(folder: &Path) -> (Store, Receiver<Report>) {
    Store::start(folder.to_owned(), Jobs::new(|| ()))
}

pub fn photo(shade: u8) -> Photo {
    Photo::new(RgbImage::from_fn(120, 90, |x, y| Rgb([(2 * x) as u8, (2 * y) as u8, shade])))
}

fn framed_puzzle(store: &Store, photo: &Photo, style: Style, framing: Framing) -> Journal<Jigsaw> {
    let picture = Picture::new(photo, framing);
    let cutter = Cutter::new(Design::new(style, picture.size(), 5, true), picture.full(), picture.size());
    let (head, game) =
        (jigsaw::Setup::new(cutter.design(), framing).head("Zażółć'; --.jpg".into()), cutter.deal(1).unwrap());
    Journal::begin(store, head, Some(photo.clone()), cutter, game)
}

fn puzzle(store: &Store, photo: &Photo, style: Style) -> Journal<Jigsaw> {
    framed_puzzle(store, photo, style, Framing::WHOLE)
}

fn board(store: &Store, mode: Mode, level: campaign::BuiltIn) -> Journal<Playthrough> {
    let setup = Contest::new(mode, level.level());
    let game = Playthrough::new(setup.level.clone(), setup.level.fixed_deal.clone());
    Journal::begin(store, match3::head(&setup, level.name.into()), None, setup, game)
}

fn swap(puzzle: &mut Journal<Jigsaw>, slots: [usize; 2]) {
    assert!(puzzle.play(|game| game.as_tiles().unwrap().swap(slots)));
}

fn puzzle_step(puzzle: &mut Journal<Jigsaw>, dice: &mut Dice) {
    puzzle.add_time(Duration::from_millis(700));
    match dice.below(16) {
        0..=2 => puzzle.undo(),
        3 | 4 => puzzle.redo(),
        5 => puzzle.restart(puzzle.dealer().deal(dice.next_seed()).unwrap()),
        6 => puzzle.mark(|marks| marks.hint = true),
        7 => puzzle.set_view(View {
            camera: Some([0.1, 0.2, 3.3, dice.between(1.0, 9.0)]),
            edges_only: true,
            preview: true,
        }),
        _ => drop(puzzle.play(|game| match game {
            Jigsaw::Tiles(tiles) => tiles.swap([0; 2].map(|_| dice.below(tiles.order().len()))),
            Jigsaw::Pieces(table) => table.play(table.random_move(dice)),
        })),
    }
    puzzle.touch();
}

fn board_step(board: &mut Journal<Playthrough>, dice: &mut Dice) {
    board.add_time(Duration::from_millis(300));
    match (dice.below(16), Player::Random.choose(board.game().game(), dice)) {
        (0 | 1, _) => board.undo(),
        (2, _) => board.redo(),
        (3, _) | (_, None) => {
            board.restart(Playthrough::new(board.dealer().level.clone(), Deal::unsolved(dice.next_seed())));
        }
        (4, _) => board.mark(|marks| (marks.undo, marks.kept_swaps) = (true, true)),
        (5, _) => drop(board.play(|game| game.play("3,3-4,3".parse().unwrap(), Unmatched::Keep, &mut ()).is_ok())),
        (_, Some(swap)) => assert!(board.play(|game| game.play(swap, Unmatched::Refuse, &mut ()).is_ok())),
    }
    board.touch();
}

fn resume_puzzle(store: &Store, wanted: Wanted) -> Option<jigsaw::Restored> {
    let (saved, lease) = store.resume(wanted, &Progress::default()).ok()?;
    jigsaw::restore(&saved, lease)
}

fn latest_puzzle(store: &Store) -> Journal<Jigsaw> {
    resume_puzzle(store, Wanted::LatestIn(jigsaw::SLOT.into())).unwrap().journal
}

fn resume_board(store: &Store, wanted: Wanted) -> Journal<Playthrough> {
    let (saved, lease) = store.resume(wanted, &Progress::default()).unwrap();
    match3::restore(&saved, lease).unwrap()
}

fn games(store: &Store) -> Vec<Entry> {
    store.catalog().wait().unwrap().games
}

fn sql(folder: &Path) -> rusqlite::Connection {
    rusqlite::Connection::open(folder.join(database::FILE_NAME)).unwrap()
}

fn count(folder: &Path, table: &str) -> i64 {
    sql(folder).query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}
