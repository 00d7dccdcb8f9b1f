//! The gift as one web page, which holds the gift file, the player, and the puzzle as the rules have cut and dealt it.

use askama::Template;
use image::RgbImage;
use piecefall_gift::{Gift, GiftCard, GiftError, page};
use piecefall_jobs::Progress;
use piecefall_photo::{MIN_SIDE, SizeLimit};
use piecefall_rules::jigsaw::pieces::{Spread, Table};
use piecefall_rules::jigsaw::{Grid, Jigsaw, PuzzleDesign, Style, Tiles};
use serde::Serialize;

use crate::player::{self, GIFT_MODULES, Player, PlayerAssets};
use crate::puzzle_data::{self, CutData, PositionData, TilesData};
use crate::{MAX_PIECES, MAX_PIXELS, size_for_browser};

/// The shapes of table that the pieces are dealt for: a phone that is upright, and a screen that is wide.
const ASPECTS: [f32; 2] = [0.65, 1.8];

/// The template of the page.
#[derive(Template)]
#[template(path = "gift.html")]
struct GiftTemplate<'a> {
    mark: &'a str,
    player: &'a Player<'a>,
    card: &'a GiftCard,
    title: &'a str,
    attributes: String,
    /// The puzzle's JSON, or `None` if it has too many pieces.
    puzzle: Option<String>,
}

/// The puzzle in a gift page. It has either a cut with its deals, or tiles.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct GiftPuzzle {
    id: String,
    is_mystery: bool,
    cut: Option<CutData>,
    deals: Vec<DealData>,
    tiles: Option<TilesData>,
}

/// The pieces as they start on a table of one shape.
#[derive(Serialize)]
struct DealData {
    aspect: f32,
    bounds: [f32; 4],
    position: PositionData,
}

/// The most bytes that the page of a puzzle may take. Some chats refuse a file of more than 10 MB.
fn max_bytes(design: PuzzleDesign) -> usize {
    if design.grid.count() <= 600 {
        5_000_000
    } else {
        10_000_000
    }
}

/// Makes a gift page. The picture is made smaller as far as the page's size asks for that. `assets` gives the player's
/// assets for the design that the gift then has. `bytes_per_pixel` is as for `piecefall_gift::wrap`.
pub fn gift_page(
    card: &GiftCard,
    picture: &RgbImage,
    bytes_per_pixel: Option<f64>,
    mut assets: impl FnMut(PuzzleDesign) -> PlayerAssets,
) -> Result<String, GiftError> {
    let mut pixels = MAX_PIXELS;
    loop {
        let size = keeping_grid(size_for_browser(picture.dimensions().into(), pixels), card.design.grid);
        let file = piecefall_gift::wrap(card, &piecefall_photo::resize(picture.clone(), size), bytes_per_pixel)?;
        // The page is made from the gift as it is read back, so the browser and the window play the same puzzle.
        let gift = Gift::read(&file)?;
        let page = page_of(&file, &gift, size, &assets(gift.card.design))?;
        let Some(excess) = page.len().checked_sub(max_bytes(gift.card.design) + 1) else {
            return Ok(page);
        };
        let picture_bytes = 4.0 / 3.0 * gift.jpeg.len() as f64;
        if excess as f64 >= picture_bytes {
            return Err(GiftError::TooLarge);
        }
        pixels = 0.92 * f64::from(size[0] * size[1]) * (1.0 - excess as f64 / picture_bytes);
    }
}

/// A size within two pixels of this one that is cut into this grid, if there is one. A gift's grid follows from its
/// picture's size, so the rounding of a smaller size could add a row.
fn keeping_grid([width, height]: [u32; 2], grid: Grid) -> [u32; 2] {
    let near = [[0, 0], [1, 0], [0, 1], [2, 0], [0, 2]].map(|[across, down]| [width - across, height - down]);
    let keeps = |&size: &[u32; 2]| size[0].min(size[1]) >= MIN_SIDE && Grid::for_picture(size, grid.maxn()) == grid;
    near.into_iter().find(keeps).unwrap_or([width, height])
}

fn page_of(file: &[u8], gift: &Gift, size: [u32; 2], assets: &PlayerAssets) -> Result<String, GiftError> {
    let card = &gift.card;
    let is_playable = card.design.grid.count() <= MAX_PIECES;
    let puzzle = if is_playable {
        Some(puzzle_of(gift, size)?)
    } else {
        None
    };
    let player = Player::new(GIFT_MODULES, assets, None);
    let template = GiftTemplate {
        mark: page::MARK,
        player: &player,
        card,
        title: if card.title.is_empty() {
            player.say("picture-gift")
        } else {
            &card.title
        },
        attributes: page::image_attributes(file, gift),
        puzzle: puzzle.as_ref().map(player::json_in_page),
    };
    Ok(template.to_string())
}

fn puzzle_of(gift: &Gift, size: [u32; 2]) -> Result<GiftPuzzle, GiftError> {
    let GiftCard {
        design,
        seed,
        is_mystery,
        ..
    } = gift.card;
    let mut puzzle = GiftPuzzle {
        id: gift.id.0.clone(),
        is_mystery,
        ..GiftPuzzle::default()
    };
    if design.style == Style::Tiles {
        let pixels = gift.picture(SizeLimit::WorkingCopy, &Progress::default())?.pixels;
        let cutter = Tiles::cutter(
            PuzzleDesign {
                has_fuse: false,
                ..design
            },
            &pixels,
            size,
        );
        let tiles = Tiles::deal(&cutter, seed, 1.0).map_err(|_| GiftError::TooPlain)?;
        puzzle.tiles = Some(TilesData::of(&tiles));
        return Ok(puzzle);
    }
    for aspect in ASPECTS {
        let table = Table::cutter(design, &[], size).lay(seed, Spread::for_window(aspect));
        puzzle.cut.get_or_insert_with(|| CutData::of(&table));
        puzzle.deals.push(DealData {
            aspect,
            bounds: puzzle_data::sides(table.bounds()),
            position: PositionData::of(&table),
        });
    }
    Ok(puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_that_is_scaled_down_keeps_its_grid_and_a_wish_for_2000_pieces_can_be_played() {
        for size in (2900..3700).map(|height| [5000, height]) {
            let grid = Grid::for_picture(size, Grid::maxn_for(MAX_PIECES, size, 120));
            let scaled = keeping_grid(size_for_browser(size, MAX_PIXELS), grid);
            assert!(
                Grid::for_picture(scaled, grid.maxn()) == grid && grid.count() <= MAX_PIECES,
                "{size:?}"
            );
        }
    }
}
