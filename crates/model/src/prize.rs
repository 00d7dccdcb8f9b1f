//! What a chapter's stars earn. Each star is one piece of a jigsaw: first of the chapter's picture, then of its map.

use piecefall_rules::jigsaw::Grid;
use piecefall_rules::match3::campaign::Chapter;

use crate::built_in::BuiltInPicture;

pub const PICTURE_GRID: Grid = Grid { cols: 8, rows: 5 };
pub const MAP_GRID: Grid = Grid { cols: 5, rows: 4 };

/// A picture that is earned piece by piece, and can be played as a jigsaw once it is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    pub picture: BuiltInPicture,
    pub grid: Grid,
    /// How many of its pieces are earned.
    pub earned: usize,
}

impl Prize {
    /// A chapter's prizes in the order in which they are earned, as they stand with this many of its stars.
    pub fn all_of(chapter: Chapter, stars: usize) -> [Self; 2] {
        let picture = Self {
            picture: BuiltInPicture::Of(chapter),
            grid: PICTURE_GRID,
            earned: stars.min(PICTURE_GRID.count()),
        };
        let map = Self {
            picture: BuiltInPicture::MapOf(chapter),
            grid: MAP_GRID,
            earned: (stars - picture.earned).min(MAP_GRID.count()),
        };
        [picture, map]
    }

    /// The prize that the next star would add to, or the last one if all are whole.
    pub fn in_progress(chapter: Chapter, stars: usize) -> Self {
        let [picture, map] = Self::all_of(chapter, stars);
        if picture.is_whole() { map } else { picture }
    }

    pub fn is_whole(self) -> bool {
        self.earned == self.grid.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_star_of_a_chapter_earns_a_piece_and_the_last_one_ends_the_map() {
        let most = 3 * Chapter::Mine.levels().len();
        for stars in 0..=most {
            let [picture, map] = Prize::all_of(Chapter::Mine, stars);
            assert_eq!(picture.earned + map.earned, stars);
            assert_eq!((picture.is_whole(), map.is_whole()), (stars >= 40, stars == most));
        }
    }
}
