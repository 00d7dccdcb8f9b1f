//! Getting a puzzle ready. All of this runs in a job, so the old puzzle stays playable meanwhile.

use image::RgbaImage;
use jiff::civil::Date;
use piecefall_albums::PictureChoice;
use piecefall_gift::{Gift, GiftCard};
use piecefall_jobs::Progress;
use piecefall_model::built_in;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::catalog::{GameKind, ShelfEntry};
use piecefall_model::framing::Framing;
use piecefall_model::origin::{GiftId, PuzzleOrigin};
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::settings::NextPuzzle;
use piecefall_model::summary::GameId;
use piecefall_photo::SizeLimit;
use piecefall_puzzle_picture::{LoadedPhoto, Photo, Picture};
use piecefall_rules::jigsaw::pieces::Table;
use piecefall_rules::jigsaw::{PuzzleDesign, Style, Tiles};
use piecefall_store::formats::jigsaw;
use piecefall_store::formats::jigsaw::{SavedJigsaw, StoredSetup};
use piecefall_store::{SavedGame, Store, WantedGame};

use crate::app::shared::game_in_play::ReadyGame;
use crate::app::shared::loading;
use crate::app::shared::problem::Problem;
use crate::pictures;

/// What decides where the pieces of a new deal lie.
#[derive(Clone, Copy, Debug)]
pub struct Shuffle {
    pub seed: u64,
    /// The play area's width over its height.
    pub window_aspect: f32,
}

/// A photo as a puzzle shows it: with its name, its framing and where it came from.
#[derive(Clone)]
pub struct PuzzlePicture {
    pub name: String,
    pub photo: Photo,
    pub framing: Framing,
    pub picture: Picture,
    pub origin: PuzzleOrigin,
}

impl PuzzlePicture {
    pub fn new(name: String, photo: Photo, framing: Framing, origin: PuzzleOrigin) -> Self {
        Self {
            name,
            picture: Picture::new(&photo.pixels, framing),
            photo,
            framing,
            origin,
        }
    }

    pub fn too_plain(&self) -> Problem {
        Problem::TooPlain {
            name: if self.origin.is_mystery {
                built_in::MYSTERY.into()
            } else {
                self.name.clone()
            },
        }
    }
}

/// A jigsaw game of either style, ready to be played.
pub enum ReadyPuzzle {
    Tiles(Box<ReadyGame<Tiles>>),
    Pieces(Box<ReadyGame<Table>>),
}

/// How a puzzle has come about. That decides what the player is told or offered when it is put on show.
pub enum Arrival {
    Opened(PictureSource),
    Chosen(PictureChoice),
    Unwrapped,
    /// It was cut from the picture of the puzzle on show.
    CutAgain,
    Cropped,
    Other,
}

/// All that a job hands over for a puzzle to be put on show.
pub struct PreparedPuzzle {
    pub puzzle_picture: PuzzlePicture,
    pub design: PuzzleDesign,
    pub game: ReadyPuzzle,
    pub arrival: Arrival,
    /// An unfinished puzzle of the same photo on the shelf.
    pub unfinished: Option<GameId>,
    /// Something that went wrong without stopping the load.
    pub warning: Option<Problem>,
}

impl PreparedPuzzle {
    fn new(puzzle_picture: PuzzlePicture, design: PuzzleDesign, game: ReadyPuzzle) -> Self {
        Self {
            puzzle_picture,
            design,
            game,
            arrival: Arrival::Other,
            unfinished: None,
            warning: None,
        }
    }

    pub fn is_stand_in(&self) -> bool {
        match &self.game {
            ReadyPuzzle::Tiles(game) => game.is_stand_in(),
            ReadyPuzzle::Pieces(game) => game.is_stand_in(),
        }
    }
}

/// A prepared puzzle, or the reason why there is none.
pub type PuzzleResult = Result<PreparedPuzzle, Problem>;

fn deal<G: SavedJigsaw>(
    puzzle_picture: &PuzzlePicture,
    design: PuzzleDesign,
    shuffle: Shuffle,
) -> Result<Box<ReadyGame<G>>, Problem> {
    let dealer = G::cutter(design, puzzle_picture.picture.full(), puzzle_picture.picture.size());
    let game = G::deal(&dealer, shuffle.seed, shuffle.window_aspect).map_err(|_| puzzle_picture.too_plain())?;
    let header = StoredSetup::new(design, puzzle_picture.framing)
        .header(puzzle_picture.name.clone(), puzzle_picture.origin.clone());
    Ok(Box::new(ReadyGame::New {
        header,
        photo: Some(puzzle_picture.photo.packed.clone()),
        dealer,
        game,
        is_stand_in: false,
    }))
}

pub fn cut(puzzle_picture: PuzzlePicture, options: &NextPuzzle, shuffle: Shuffle) -> PuzzleResult {
    let design = options.design(puzzle_picture.picture.size());
    cut_as(puzzle_picture, design, shuffle)
}

fn cut_as(puzzle_picture: PuzzlePicture, design: PuzzleDesign, shuffle: Shuffle) -> PuzzleResult {
    let game = match design.style {
        Style::Tiles => ReadyPuzzle::Tiles(deal(&puzzle_picture, design, shuffle)?),
        Style::Pieces => ReadyPuzzle::Pieces(deal(&puzzle_picture, design, shuffle)?),
    };
    Ok(PreparedPuzzle::new(puzzle_picture, design, game))
}

fn open_photo(
    source: &PictureSource,
    choice: Option<&PictureChoice>,
    day: Option<Date>,
    options: &NextPuzzle,
    shuffle: Shuffle,
    progress: &Progress,
) -> PuzzleResult {
    let LoadedPhoto { photo, is_incomplete } = pictures::load(source, progress).map_err(|why| Problem::BadPhoto {
        file: pictures::label(source),
        why,
    })?;
    progress.reach(80);
    let warning = is_incomplete.then(|| Problem::IncompletePhoto {
        file: pictures::label(source),
    });
    // The album knows more of a chosen photo than its file does, such as the date of an edit's original.
    let (name, identity) = if let Some(choice) = choice {
        (choice.name.clone(), Some(choice.identity.clone()))
    } else {
        let named = pictures::identify(source);
        (named.name, named.identity)
    };
    let origin = PuzzleOrigin {
        is_mystery: options.mystery,
        day,
        opened_from: identity.map(|identity| identity.key),
        ..PuzzleOrigin::default()
    };
    Ok(PreparedPuzzle {
        warning,
        ..cut(
            PuzzlePicture::new(name, photo, Framing::WHOLE, origin),
            options,
            shuffle,
        )?
    })
}

/// Makes a puzzle from a photo or a gift.
pub fn open(
    source: PictureSource,
    store: &Store,
    options: &NextPuzzle,
    shuffle: Shuffle,
    progress: &Progress,
) -> PuzzleResult {
    if let PictureSource::File(path) = &source
        && let Some(gift) = Gift::open(path)
    {
        let bad_gift = |flaw| Problem::BadGift {
            file: pictures::label(&source),
            flaw,
        };
        let gift = gift.map_err(bad_gift)?;
        let pixels = gift.picture(SizeLimit::WorkingCopy, progress).map_err(bad_gift)?.pixels;
        let Gift { id, card, jpeg } = gift;
        let photo = Photo::new(pixels, Some(jpeg));
        return Ok(PreparedPuzzle {
            arrival: Arrival::Unwrapped,
            ..unwrap(id, card, photo, store, shuffle, progress)?
        });
    }
    let prepared = open_photo(&source, None, None, options, shuffle, progress)?;
    Ok(PreparedPuzzle {
        arrival: Arrival::Opened(source),
        ..prepared
    })
}

/// Makes the puzzle that a gift's card describes. A gift that is opened again is as it was left, solved or not.
fn unwrap(
    id: GiftId,
    card: GiftCard,
    photo: Photo,
    store: &Store,
    shuffle: Shuffle,
    progress: &Progress,
) -> PuzzleResult {
    let GiftCard {
        title,
        message,
        reveal,
        design,
        seed,
        is_mystery,
    } = card;
    let origin = PuzzleOrigin {
        is_mystery,
        gift_message: Some(message),
        gift_reveal: reveal,
        gift_id: Some(id),
        ..PuzzleOrigin::default()
    };
    let name = if title.is_empty() {
        built_in::UNTITLED_GIFT.into()
    } else {
        title
    };
    let gift = PuzzlePicture::new(name, photo, Framing::WHOLE, origin);
    if let Some(Ok(catalog)) = store.catalog().wait_within(progress) {
        let puzzles = catalog.shelf.unfinished.iter().chain(&catalog.shelf.finished);
        let latest = puzzles
            .filter(|entry| is_of_gift(entry, &gift, design))
            .max_by_key(|entry| entry.summary.play_order);
        if let Some(entry) = latest
            && let Ok(resumed) = resume(store, WantedGame::Game(entry.id), progress)
        {
            return Ok(resumed);
        }
    }
    cut_as(gift, design, Shuffle { seed, ..shuffle })
}

/// Whether a puzzle on the shelf was unwrapped from this gift, which its giver cut as `given`.
fn is_of_gift(entry: &ShelfEntry, gift: &PuzzlePicture, given: PuzzleDesign) -> bool {
    let GameKind::Jigsaw {
        photo, design, origin, ..
    } = &entry.kind
    else {
        return false;
    };
    if origin.gift_id.is_some() {
        // A puzzle that was only cut otherwise, and never played, does not stand for the gift.
        return origin.gift_id == gift.origin.gift_id && (*design == given || entry.summary.moves > 0);
    }
    // A puzzle that was stored without its gift's id must agree with all that was stored.
    let has_same_words = entry.title == gift.name && origin.gift_message == gift.origin.gift_message;
    has_same_words && photo == gift.photo.id() && *design == given && origin.is_mystery == gift.origin.is_mystery
}

/// Makes a puzzle from a picture that the game has chosen. `day` is set if it is that day's jigsaw.
pub fn open_chosen(
    choice: PictureChoice,
    day: Option<Date>,
    options: &NextPuzzle,
    shuffle: Shuffle,
    progress: &Progress,
) -> PuzzleResult {
    let prepared = open_photo(&choice.source, Some(&choice), day, options, shuffle, progress)?;
    Ok(PreparedPuzzle {
        arrival: Arrival::Chosen(choice),
        ..prepared
    })
}

pub fn open_pixels(
    pixels: RgbaImage,
    name: &str,
    file: String,
    options: &NextPuzzle,
    shuffle: Shuffle,
) -> PuzzleResult {
    let pixels = piecefall_photo::adopt(pixels).map_err(|why| Problem::BadPhoto { file, why })?;
    let photo = Photo::new(pixels, None);
    let origin = PuzzleOrigin {
        is_mystery: options.mystery,
        ..PuzzleOrigin::default()
    };
    cut(
        PuzzlePicture::new(name.into(), photo, Framing::WHOLE, origin),
        options,
        shuffle,
    )
}

/// Looks on the shelf for the same photo, cut the same way if there is such a puzzle.
pub fn find_unfinished(prepared: &PreparedPuzzle, store: &Store, progress: &Progress) -> Option<GameId> {
    let catalog = store.catalog().wait_within(progress)?.ok()?;
    let of_this_photo = catalog.shelf.unfinished.iter().filter_map(|entry| match &entry.kind {
        GameKind::Jigsaw { photo, design, .. } if photo == prepared.puzzle_picture.photo.id() => {
            Some((entry.id, *design))
        }
        _ => None,
    });
    let (game, _) = of_this_photo.min_by_key(|&(_, design)| design != prepared.design)?;
    Some(game)
}

fn stored_picture(saved: &SavedGame, progress: &Progress) -> Option<(PuzzlePicture, PuzzleDesign)> {
    let setup = StoredSetup::of(&saved.header)?;
    let photo = Photo::unpack(saved.photo.clone()?, progress)?;
    Some((
        PuzzlePicture::new(
            saved.header.title.clone(),
            photo,
            setup.framing(),
            jigsaw::origin_of(&saved.header),
        ),
        setup.design(),
    ))
}

pub fn resume(store: &Store, wanted: WantedGame, progress: &Progress) -> PuzzleResult {
    loading::resume(store, wanted, progress, |saved, lease| {
        let (puzzle_picture, design) = stored_picture(saved, progress)?;
        let game = match design.style {
            Style::Tiles => {
                let journal = jigsaw::restore(
                    saved,
                    lease,
                    puzzle_picture.picture.full(),
                    puzzle_picture.picture.size(),
                )?;
                ReadyPuzzle::Tiles(Box::new(ReadyGame::Resumed(journal)))
            }
            Style::Pieces => {
                let journal = jigsaw::restore(
                    saved,
                    lease,
                    puzzle_picture.picture.full(),
                    puzzle_picture.picture.size(),
                )?;
                ReadyPuzzle::Pieces(Box::new(ReadyGame::Resumed(journal)))
            }
        };
        Some(PreparedPuzzle::new(puzzle_picture, design, game))
    })
}

/// Makes a new deal of a stored puzzle. The stored puzzle stays as it is.
pub fn replay(store: &Store, game: GameId, shuffle: Shuffle, progress: &Progress) -> PuzzleResult {
    let (puzzle_picture, design) = loading::resume(store, WantedGame::Game(game), progress, |saved, _| {
        let (mut puzzle_picture, design) = stored_picture(saved, progress)?;
        puzzle_picture.origin.is_mystery &= !saved.summary.is_finished;
        Some((puzzle_picture, design))
    })?;
    cut_as(puzzle_picture, design, shuffle)
}

/// Resumes the puzzle last played, or else cuts the first built-in picture. With `must_match_options`, a resumed puzzle
/// is cut anew if it is not as `options` ask.
pub fn latest(
    store: &Store,
    options: &NextPuzzle,
    must_match_options: bool,
    shuffle: Shuffle,
    progress: &Progress,
) -> PuzzleResult {
    match resume(store, WantedGame::LatestIn(jigsaw::SLOT.into()), progress) {
        Ok(PreparedPuzzle {
            puzzle_picture, design, ..
        }) if must_match_options && options.design(puzzle_picture.picture.size()) != design => {
            cut(puzzle_picture, options, shuffle)
        }
        Ok(prepared) => Ok(prepared),
        Err(problem) => {
            let mut prepared = open_photo(
                &PictureSource::BuiltIn(BuiltInPicture::Harbour),
                None,
                None,
                options,
                shuffle,
                progress,
            )?;
            match &mut prepared.game {
                ReadyPuzzle::Tiles(game) => game.replaces_stored_game(&problem),
                ReadyPuzzle::Pieces(game) => game.replaces_stored_game(&problem),
            }
            Ok(PreparedPuzzle {
                warning: problem.unless_gone(),
                ..prepared
            })
        }
    }
}
