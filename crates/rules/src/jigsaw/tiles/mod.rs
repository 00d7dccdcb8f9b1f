//! The Tiles style: swap any two rectangles until the picture is whole.

mod fuse;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::route::Route;
use super::{Grid, Jigsaw, LookAlikes, PuzzleDesign, PuzzleProgress, TooPlain};
use crate::dice::Dice;
use crate::rounds::Undoable;

const MAX_DEALS: usize = 20;

/// What all deals of one Tiles puzzle share.
#[derive(Clone, Debug)]
pub struct TilesCutter {
    looks: Arc<LookAlikes>,
    has_fuse: bool,
}

/// One move, and the swaps that made it.
#[derive(Clone, Debug, PartialEq)]
struct MadeMove {
    slots: [usize; 2],
    swaps: Vec<[usize; 2]>,
}

/// One deal of a Tiles puzzle, with the moves made so far. A tile is named by the slot where it belongs.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    looks: Arc<LookAlikes>,
    has_fuse: bool,
    dealt: Vec<usize>,
    par: u32,
    /// The tile in each slot.
    order: Vec<usize>,
    is_home: Vec<bool>,
    history: Vec<MadeMove>,
}

/// A random order of `count` tiles. It is uniform over every arrangement but the solved one.
pub fn shuffled(count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    while order.is_sorted() {
        dice.shuffle(&mut order);
    }
    order
}

impl Jigsaw for Tiles {
    type Cutter = TilesCutter;
    type Move = [usize; 2];

    fn cutter(design: PuzzleDesign, rgb: &[u8], picture_size: [u32; 2]) -> TilesCutter {
        TilesCutter {
            looks: Arc::new(LookAlikes::measure(rgb, picture_size, design.grid)),
            has_fuse: design.has_fuse,
        }
    }

    fn deal(cutter: &TilesCutter, seed: u64, _: f32) -> Result<Self, TooPlain> {
        let mut dice = Dice::new(seed);
        for _ in 0..MAX_DEALS {
            let order = shuffled(cutter.looks.grid().count(), &mut dice);
            if let Some(tiles) = Self::from_order(cutter, order)
                && !tiles.is_won()
            {
                return Ok(tiles);
            }
        }
        Err(TooPlain)
    }

    /// Takes the tile in the first slot to the second, with its block.
    fn make(&mut self, slots: [usize; 2]) -> bool {
        let swaps = self.swaps_for(slots);
        if swaps.is_empty() {
            return false;
        }
        for &swap in &swaps {
            self.exchange(swap);
        }
        self.history.push(MadeMove { slots, swaps });
        true
    }

    fn progress_so_far(&self) -> PuzzleProgress {
        PuzzleProgress {
            moves: self.moves_made(),
            progress: self.progress(),
            par: Some(self.par()),
            left: None,
            is_won: self.is_won(),
        }
    }
}

impl Tiles {
    /// A deal with the tiles in this order, or `None` unless `order` holds each tile once.
    pub fn from_order(cutter: &TilesCutter, order: Vec<usize>) -> Option<Self> {
        let TilesCutter { looks, has_fuse } = cutter.clone();
        let mut sorted = order.clone();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(0..looks.grid().count()) {
            return None;
        }
        let is_home = order
            .iter()
            .enumerate()
            .map(|(slot, &tile)| looks.alike(tile, slot))
            .collect();
        let tiles = Self {
            is_home,
            par: 0,
            looks,
            has_fuse,
            dealt: order.clone(),
            order,
            history: Vec::new(),
        };
        let par = if has_fuse {
            tiles.clone().follow_hints()
        } else {
            Route::find(&tiles.order, &tiles.looks).swaps()
        };
        Some(Self { par, ..tiles })
    }

    /// Plays the hints until the puzzle is won, and gives the number of moves that it took.
    fn follow_hints(mut self) -> u32 {
        while let Some(slots) = self.hint() {
            self.make(slots);
        }
        self.moves_made()
    }

    pub fn has_fuse(&self) -> bool {
        self.has_fuse
    }

    /// Whether the tile that lies one step from this slot is its neighbour in the picture too.
    pub fn fits_beside(&self, slot: usize, step: (i32, i32)) -> bool {
        fuse::fitting(self.grid(), &self.order, slot, step).is_some()
    }

    /// The slots whose tiles move with the one in this slot, itself included.
    pub fn block(&self, slot: usize) -> Vec<usize> {
        if self.has_fuse {
            fuse::block(self.grid(), &self.order, slot)
        } else {
            vec![slot]
        }
    }

    /// For each tile of the block that a move takes, its slot and the one that it goes to.
    /// Swapping them in this order makes the move.
    pub fn swaps_for(&self, slots: [usize; 2]) -> Vec<[usize; 2]> {
        if slots.iter().any(|&slot| slot >= self.order.len()) {
            return Vec::new();
        }
        fuse::swaps(self.grid(), self.block(slots[0]), slots)
    }

    pub fn grid(&self) -> Grid {
        self.looks.grid()
    }

    pub fn look_alikes(&self) -> &LookAlikes {
        &self.looks
    }

    pub fn dealt(&self) -> &[usize] {
        &self.dealt
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Whether the tile in this slot belongs there, or looks just like the one that does.
    pub fn is_home(&self, slot: usize) -> bool {
        self.is_home[slot]
    }

    pub fn is_won(&self) -> bool {
        !self.is_home.contains(&false)
    }

    pub fn progress(&self) -> f32 {
        self.is_home.iter().filter(|&&home| home).count() as f32 / self.order.len() as f32
    }

    pub fn moves_made(&self) -> u32 {
        self.history.len() as u32
    }

    pub fn last_move(&self) -> Option<[usize; 2]> {
        Some(self.history.last()?.slots)
    }

    /// The slots that the last move changed.
    pub fn last_changed(&self) -> BTreeSet<usize> {
        self.history
            .last()
            .into_iter()
            .flat_map(|made| made.swaps.as_flattened())
            .copied()
            .collect()
    }

    /// The number of moves to aim for. It is the tiles less the cycles in the deal, or fewer where tiles that look
    /// alike can save swaps. With Fuse, it is the moves that the hints take.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// A move that mends the first wrong slot: the slot of a tile that belongs there, and then the wrong slot.
    pub fn hint(&self) -> Option<[usize; 2]> {
        let wrong = self.is_home.iter().position(|&home| !home)?;
        if !self.has_fuse {
            let source = Route::find(&self.order, &self.looks).source_of(wrong);
            if !self.is_home[source] {
                return Some([source, wrong]);
            }
        }
        // Only a tile's own slot is worth leaving a home for, or hints could go round in a circle.
        Some([self.order.iter().position(|&tile| tile == wrong)?, wrong])
    }

    fn exchange(&mut self, slots: [usize; 2]) {
        self.order.swap(slots[0], slots[1]);
        for slot in slots {
            self.is_home[slot] = self.looks.alike(self.order[slot], slot);
        }
    }
}

impl Undoable for Tiles {
    fn undo(&mut self) {
        let Some(made) = self.history.pop() else { return };
        for &swap in made.swaps.iter().rev() {
            self.exchange(swap);
        }
    }
}
