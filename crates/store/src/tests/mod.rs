//! The store's tests, and the helpers that they share to make, play and resume games.

mod copies;
mod faults;
mod frozen;
mod full_disk;
mod rescues;
mod round_trips;
mod sizes;
mod upgrades;

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::Receiver;

use image::{Rgb, RgbImage};
use piecefall_model::framing::Framing;
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::records;
use piecefall_model::summary::SavedView;
use piecefall_puzzle_picture::{Photo, Picture};
use piecefall_rules::dice::Dice;
use piecefall_rules::jigsaw::pieces::{PieceMove, Table};
use piecefall_rules::jigsaw::{Jigsaw, PuzzleDesign, Style, Tiles};
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::{Deal, GameSetup, Level, Mode, Playthrough, UnmatchedSwap, campaign};

use super::formats::jigsaw::SavedJigsaw;
use super::formats::{jigsaw, match3};
use super::games::ListedGame;
use super::*;

fn start(folder: &Path) -> (Store, Receiver<StoreReport>) {
    Store::start(folder.to_owned(), Jobs::new(|| ()))
}

fn photo(shade: u8) -> Photo {
    Photo::new(
        RgbImage::from_fn(120, 90, |x, y| Rgb([(2 * x) as u8, (2 * y) as u8, shade])),
        None,
    )
}

/// The same pixels as `photo`, from a file.
fn filed_photo(shade: u8) -> Photo {
    let pixels = photo(shade).pixels;
    let mut file = std::io::Cursor::new(Vec::new());
    pixels.write_to(&mut file, image::ImageFormat::Png).unwrap();
    Photo::new((*pixels).clone(), Some(file.into_inner()))
}

impl Store {
    pub fn flush(&self) -> bool {
        self.write_all().wait().unwrap()
    }
}

impl<G: SavedAsSteps + Clone> Journal<G> {
    /// All that must come back from the store.
    fn state(&self) -> (piecefall_rules::rounds::Rounds<Step>, G) {
        (self.rounds().clone(), self.game().clone())
    }
}

/// A jigsaw style that a test can play at random.
trait Shuffler: SavedJigsaw + Clone + PartialEq {
    const STYLE: Style;

    fn random(&self, dice: &mut Dice) -> <Self as Jigsaw>::Move;
}

impl Shuffler for Tiles {
    const STYLE: Style = Style::Tiles;

    fn random(&self, dice: &mut Dice) -> [usize; 2] {
        [0; 2].map(|_| dice.below(self.order().len()))
    }
}

impl Shuffler for Table {
    const STYLE: Style = Style::Pieces;

    fn random(&self, dice: &mut Dice) -> PieceMove {
        self.random_move(dice)
    }
}

fn framed_puzzle<G: Shuffler>(store: &Store, photo: &Photo, framing: Framing, maxn: u32) -> Journal<G> {
    let picture = Picture::new(&photo.pixels, framing);
    let design = PuzzleDesign {
        has_rotation: G::STYLE == Style::Pieces,
        ..PuzzleDesign::new(G::STYLE, picture.size(), maxn)
    };
    let cutter = G::cutter(design, picture.full(), picture.size());
    let header = jigsaw::StoredSetup::new(design, framing).header("Zażółć'; --.jpg".into(), PuzzleOrigin::default());
    let game = G::deal(&cutter, 1, 1.4).unwrap();
    Journal::begin(store, header, Some(photo.packed.clone()), cutter, game)
}

fn puzzle<G: Shuffler>(store: &Store, photo: &Photo) -> Journal<G> {
    framed_puzzle(store, photo, Framing::WHOLE, 5)
}

fn played_puzzle(store: &Store, shade: u8) -> Journal<Tiles> {
    let mut puzzle = puzzle(store, &photo(shade));
    swap(&mut puzzle, [0, 1]);
    puzzle
}

/// A played puzzle whose photo takes three bytes a pixel.
fn noisy_puzzle(store: &Store, side: u32, dice: &mut Dice) -> Journal<Tiles> {
    let noise = RgbImage::from_fn(side, side, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8)));
    let mut puzzle = puzzle(store, &Photo::new(noise, None));
    swap(&mut puzzle, [0, 1]);
    puzzle
}

const CHILD_FOLDER: &str = "PIECEFALL_TEST_FOLDER";

/// The folder to work in, if this process is a test's child.
fn child_folder() -> Option<PathBuf> {
    std::env::var_os(CHILD_FOLDER).map(PathBuf::from)
}

/// Runs the calling test again as a child. `wrapper` is a command that runs the arguments after it.
fn spawn_child(folder: &Path, wrapper: &[&str]) -> Child {
    let program = std::env::current_exe().unwrap();
    let test = thread::current().name().unwrap().to_owned();
    let mut words = wrapper.iter().map(PathBuf::from).chain([program]);
    let mut command = Command::new(words.next().unwrap());
    command
        .args(words)
        .args([&test, "--exact", "--include-ignored", "--nocapture"]);
    command
        .env(CHILD_FOLDER, folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Waits for the child to make this file or to end, and kills it `delay` later. False if it had
/// ended by then.
fn kill_after_it_makes(mut child: Child, file: &Path, delay: Duration) -> bool {
    while !file.exists() && child.try_wait().unwrap().is_none() {
        thread::yield_now();
    }
    thread::sleep(delay);
    let ending = child.try_wait().unwrap();
    assert!(ending.is_none_or(|status| status.success()), "the child failed");
    child.kill().unwrap();
    child.wait().unwrap();
    ending.is_none()
}

fn board(store: &Store, mode: Mode, level: campaign::BuiltInLevel) -> Journal<Playthrough> {
    let setup = GameSetup::new(mode, Level::parse(&level_text(level)).unwrap());
    let game = Playthrough::new(setup.level.clone(), setup.level.fixed_deal.clone());
    Journal::begin(store, match3::header(&setup, level.name.into()), None, setup, game)
}

fn swap(puzzle: &mut Journal<Tiles>, slots: [usize; 2]) {
    assert!(puzzle.play(|game| game.make(slots)));
}

fn puzzle_step<G: Shuffler>(puzzle: &mut Journal<G>, dice: &mut Dice) {
    puzzle.add_time(Duration::from_millis(700));
    match dice.below(16) {
        0..=2 => puzzle.undo(),
        3 | 4 => puzzle.redo(),
        5 => puzzle.restart(G::deal(puzzle.dealer(), dice.next_seed(), 0.7).unwrap()),
        6 => puzzle.mark(|help| help.hint = true),
        7 => puzzle.set_view(SavedView {
            camera: Some([0.1, 0.2, 3.3, dice.between(1.0, 9.0)]),
            edges_only: true,
            preview: true,
        }),
        _ => drop(puzzle.play(|game| game.make(game.random(dice)))),
    }
    puzzle.touch();
}

fn board_step(board: &mut Journal<Playthrough>, dice: &mut Dice) {
    board.add_time(Duration::from_millis(300));
    match (dice.below(16), Bot::Random.choose(board.game().game(), dice)) {
        (0 | 1, _) => board.undo(),
        (2, _) => board.redo(),
        (3, _) | (_, None) => {
            board.restart(Playthrough::new(
                board.dealer().level.clone(),
                Deal::unsolved(dice.next_seed()),
            ));
        }
        (4, _) => board.mark(|marks| (marks.undo, marks.kept_swaps) = (true, true)),
        (5, _) => drop(board.play(|game| {
            game.play("3,3-4,3".parse().unwrap(), UnmatchedSwap::Keep, &mut ())
                .is_ok()
        })),
        (_, Some(swap)) => assert!(board.play(|game| game.play(swap, UnmatchedSwap::Refuse, &mut ()).is_ok())),
    }
    board.touch();
}

/// A jigsaw as it came back from the store.
struct Restored<G: Shuffler> {
    photo: Photo,
    picture: Picture,
    journal: Journal<G>,
}

fn resume_as<G: Shuffler>(store: &Store, wanted: WantedGame) -> Option<Restored<G>> {
    let (saved, lease) = store.resume(wanted, &Progress::default()).ok()?;
    let photo = Photo::unpack(saved.photo.clone()?, &Progress::default())?;
    let picture = Picture::new(&photo.pixels, jigsaw::StoredSetup::of(&saved.header)?.framing());
    Some(Restored {
        journal: jigsaw::restore(&saved, lease, picture.full(), picture.size())?,
        photo,
        picture,
    })
}

fn resume_puzzle(store: &Store, wanted: WantedGame) -> Option<Restored<Tiles>> {
    resume_as(store, wanted)
}

fn latest_puzzle<G: Shuffler>(store: &Store) -> Journal<G> {
    resume_as(store, WantedGame::LatestIn(jigsaw::SLOT.into()))
        .unwrap()
        .journal
}

fn opens(store: &Store, game: &ListedGame) -> bool {
    let wanted = WantedGame::Game(game.id);
    match jigsaw::StoredSetup::of(&game.header).map(|setup| setup.design().style) {
        Some(Style::Tiles) => resume_as::<Tiles>(store, wanted).is_some(),
        Some(Style::Pieces) => resume_as::<Table>(store, wanted).is_some(),
        None => store
            .resume(wanted, &Progress::default())
            .is_ok_and(|(saved, lease)| match3::restore(&saved, lease).is_some()),
    }
}

fn assert_every_game_opens(store: &Store) {
    for game in games(store) {
        assert!(opens(store, &game), "{} cannot be read back", game.header.slot);
    }
}

fn resume_board(store: &Store, wanted: WantedGame) -> Journal<Playthrough> {
    let (saved, lease) = store.resume(wanted, &Progress::default()).unwrap();
    match3::restore(&saved, lease).unwrap()
}

fn games(store: &Store) -> Vec<ListedGame> {
    store.ask(StoreWorker::games).wait().unwrap().found
}

fn sql(folder: &Path) -> rusqlite::Connection {
    rusqlite::Connection::open(folder.join(files::DATABASE)).unwrap()
}

fn count(folder: &Path, table: &str) -> i64 {
    sql(folder)
        .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
        .unwrap()
}

/// Whether any file in or under this folder has these bytes.
fn holds(path: &Path, bytes: &[u8]) -> bool {
    match path.read_dir() {
        Ok(mut entries) => entries.any(|entry| holds(&entry.unwrap().path(), bytes)),
        Err(_) => memchr::memmem::find(&std::fs::read(path).unwrap(), bytes).is_some(),
    }
}

fn level_file(name: &str) -> String {
    std::fs::read_to_string(in_checkout("assets/levels").join(name)).unwrap()
}

fn level_text(level: campaign::BuiltInLevel) -> String {
    level_file(&format!("{}.toml", level.name))
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn has_thumbnail(store: &Store, photo: &Photo) -> bool {
    let photo_preview = store.photo_preview(photo.id().clone()).wait().unwrap().unwrap();
    piecefall_puzzle_picture::thumbnail(photo_preview, &Progress::default()).is_some()
}
