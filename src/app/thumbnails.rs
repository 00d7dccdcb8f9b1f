//! Making the small pictures that the pages ask for.

use image::RgbImage;
use piecefall_jobs::{Job, Jobs, Progress};
use piecefall_model::framing::Framing;
use piecefall_model::summary::GameId;
use piecefall_photo::SizeLimit;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::Table;
use piecefall_rules::jigsaw::{Jigsaw, Style, Tiles};
use piecefall_store::Store;
use piecefall_store::formats::jigsaw::StoredSetup;
use piecefall_store::formats::match3;

use crate::pictures;
use crate::ui::jigsaw::table::drawing;
use crate::ui::toolkit::thumbnails::{MadeThumbnail, ThumbnailOf};

/// Starts a job that makes one thumbnail. `table_colour` is the player's setting of that name.
pub fn make(subject: ThumbnailOf, table_colour: Option<usize>, store: &Store, jobs: &Jobs) -> Job<MadeThumbnail> {
    let store = store.clone();
    jobs.spawn(move |progress| match subject {
        ThumbnailOf::Source(source) => MadeThumbnail {
            pixels: pictures::open(&source, SizeLimit::Thumbnail, progress)
                .ok()
                .map(|opened| opened.pixels),
            named: Some(pictures::identify(&source)),
            game: None,
        },
        ThumbnailOf::Photo(photo, framing) => {
            let photo_preview = store.photo_preview(photo).wait().ok().flatten();
            let whole =
                photo_preview.and_then(|photo_preview| piecefall_puzzle_picture::thumbnail(photo_preview, progress));
            MadeThumbnail {
                pixels: whole.map(|whole| piecefall_puzzle_picture::framed(&whole, framing)),
                ..MadeThumbnail::default()
            }
        }
        ThumbnailOf::Game { id, .. } => MadeThumbnail {
            pixels: as_it_was_left(id, table_colour, &store, progress),
            ..MadeThumbnail::default()
        },
        ThumbnailOf::Board { id, .. } => MadeThumbnail {
            game: store.peek(id).wait().ok().flatten().as_ref().and_then(match3::position),
            ..MadeThumbnail::default()
        },
    })
}

/// Draws a stored jigsaw as it was left. The game is played out again from its steps, and drawn from its photo's
/// thumbnail.
fn as_it_was_left(game: GameId, table_colour: Option<usize>, store: &Store, progress: &Progress) -> Option<RgbImage> {
    let saved = store.peek(game).wait().ok()??;
    let setup = StoredSetup::of(&saved.header)?;
    let packed = saved.photo.as_ref()?;
    let design = setup.design();
    let small = piecefall_puzzle_picture::framed(
        &piecefall_puzzle_picture::thumbnail(packed.photo_preview(), progress)?,
        setup.framing(),
    );
    let small_size = small.dimensions().into();
    match design.style {
        Style::Tiles if !design.grid.fits(small_size) => Some(small),
        Style::Tiles => {
            let tiles: Tiles = saved.position(&Tiles::cutter(design, &small, small_size))?;
            Some(piecefall_puzzle_picture::rearranged(&small, design.grid, tiles.order()))
        }
        Style::Pieces => {
            let table: Table = saved.position(&Table::cutter(design, &[], setup.framing().size(packed.size)))?;
            Some(drawing::table(
                &table,
                &Picture::new(&small.into(), Framing::WHOLE),
                table_colour,
            ))
        }
    }
}
