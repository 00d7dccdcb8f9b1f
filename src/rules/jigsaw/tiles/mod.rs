//! The Tiles style: swap any two rectangles until the picture is whole.

use std::sync::Arc;

use super::route::Route;
use super::{Design, Grid, Jigsaw, Looks, Standing, TooPlain};
use crate::rules::dice::Dice;
use crate::rules::rounds::Undoable;

const MAX_DEALS: usize = 20;

/// A tile is named by the slot where it belongs.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiles {
    looks: Arc<Looks>,
    dealt: Vec<usize>,
    par: u32,
    /// The tile in each slot.
    order: Vec<usize>,
    is_home: Vec<bool>,
    history: Vec<[usize; 2]>,
}

/// Uniform over every arrangement but the solved one.
pub fn shuffled(count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    while order.is_sorted() {
        dice.shuffle(&mut order);
    }
    order
}

impl Jigsaw for Tiles {
    type Cutter = Arc<Looks>;
    type Move = [usize; 2];

    fn cutter(design: Design, rgb: &[u8], picture_size: [u32; 2]) -> Arc<Looks> {
        Arc::new(Looks::measure(rgb, picture_size, design.grid))
    }

    fn deal(looks: &Arc<Looks>, seed: u64, _: f32) -> Result<Self, TooPlain> {
        let mut dice = Dice::new(seed);
        let mut deals =
            (0..MAX_DEALS).filter_map(|_| Self::from_order(looks.clone(), shuffled(looks.grid().count(), &mut dice)));
        deals.find(|tiles| !tiles.is_won()).ok_or(TooPlain)
    }

    fn make(&mut self, slots: [usize; 2]) -> bool {
        self.swap(slots)
    }

    fn standing(&self) -> Standing {
        Standing {
            moves: self.moves_made(),
            progress: self.progress(),
            par: Some(self.par()),
            left: None,
            is_won: self.is_won(),
        }
    }
}

impl Tiles {
    /// `None` unless `order` holds each tile once.
    pub fn from_order(looks: Arc<Looks>, order: Vec<usize>) -> Option<Self> {
        let mut sorted = order.clone();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(0..looks.grid().count()) {
            return None;
        }
        let is_home = order.iter().enumerate().map(|(slot, &tile)| looks.alike(tile, slot)).collect();
        let par = Route::find(&order, &looks).swaps();
        Some(Self { is_home, par, looks, dealt: order.clone(), order, history: Vec::new() })
    }

    pub fn grid(&self) -> Grid {
        self.looks.grid()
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
        self.history.last().copied()
    }

    /// The tiles less the cycles in the deal, or fewer where tiles that look alike can save swaps.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// False, with nothing changed, unless these are two different slots.
    pub fn swap(&mut self, slots: [usize; 2]) -> bool {
        let is_move = slots[0] != slots[1] && slots.iter().all(|&slot| slot < self.order.len());
        if is_move {
            self.exchange(slots);
            self.history.push(slots);
        }
        is_move
    }

    /// The first slot that is wrong, after the slot of a tile for it.
    pub fn hint(&self) -> Option<[usize; 2]> {
        let wrong = self.is_home.iter().position(|&home| !home)?;
        let source = Route::find(&self.order, &self.looks).source_of(wrong);
        if !self.is_home[source] {
            return Some([source, wrong]);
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
        if let Some(slots) = self.history.pop() {
            self.exchange(slots);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    const SIZE: [u32; 2] = [320, 128];
    const GRID: Grid = Grid { cols: 5, rows: 2 };

    fn looks(grey: impl Fn(u32, u32) -> u32) -> Arc<Looks> {
        let rgb: Vec<u8> = (0..SIZE[0] * SIZE[1]).flat_map(|at| [grey(at % SIZE[0], at / SIZE[0]) as u8; 3]).collect();
        Arc::new(Looks::measure(&rgb, SIZE, GRID))
    }

    fn distinct() -> Arc<Looks> {
        looks(|x, y| x / 64 * 20 + y / 64 * 120)
    }

    #[test]
    fn the_deal_is_uniform_and_never_solved() {
        let (mut counts, mut dice) = (HashMap::new(), Dice::new(1));
        for _ in 0..23_000 {
            *counts.entry(shuffled(4, &mut dice)).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), 23);
        assert!(!counts.contains_key(&vec![0, 1, 2, 3]));
        let chi_squared: f64 = counts.values().map(|count: &f64| (count - 1000.0).powi(2) / 1000.0).sum();
        assert!(chi_squared < 48.3, "{chi_squared} is past the 99.9th percentile for 22 degrees of freedom");
    }

    #[test]
    fn following_the_hints_wins_in_par() {
        for seed in 0..50 {
            let mut tiles = Tiles::deal(&distinct(), seed, 1.0).unwrap();
            while let Some(slots) = tiles.hint() {
                assert!(tiles.swap(slots));
            }
            assert!(tiles.is_won());
            assert_eq!(tiles.moves_made(), tiles.par());
        }
    }

    #[test]
    fn par_is_tiles_less_cycles() {
        let tiles = Tiles::from_order(distinct(), vec![1, 2, 0, 4, 3, 5, 6, 7, 8, 9]).unwrap();
        assert_eq!(tiles.par(), 10 - 7);
    }

    #[test]
    fn par_does_not_count_swaps_among_tiles_that_look_alike() {
        let sky_over_land = looks(|x, y| if y < 64 { 200 } else { x / 64 * 20 });
        let tiles = Tiles::from_order(sky_over_land, vec![1, 2, 3, 4, 5, 0, 6, 7, 8, 9]).unwrap();
        assert_eq!(tiles.par(), 1);
    }

    fn can_be_won_in(tiles: &mut Tiles, swaps: u32) -> bool {
        let wrong: Vec<usize> = (0..10).filter(|&slot| !tiles.is_home(slot)).collect();
        if wrong.len() as u32 > 2 * swaps {
            return false;
        }
        // Some swap must touch the first wrong slot, and swaps can be put in any order.
        let Some(&first) = wrong.first() else { return true };
        (0..10).filter(|&other| other != first).any(|other| {
            tiles.swap([first, other]);
            let can = can_be_won_in(tiles, swaps - 1);
            tiles.undo();
            can
        })
    }

    #[test]
    fn par_can_always_be_met_and_seldom_beaten_and_hints_always_win() {
        let (mut dice, mut beaten) = (Dice::new(1), 0);
        for _ in 0..150 {
            // Neighbouring shades look alike, and those two apart do not.
            let shades = [0; 10].map(|_| 100 + 2 * dice.below(7) as u32);
            let looks = looks(|x, y| shades[(x / 64 + y / 64 * 5) as usize]);
            let mut tiles = Tiles::from_order(looks, shuffled(10, &mut dice)).unwrap();
            let par = tiles.par();
            assert!(can_be_won_in(&mut tiles, par), "{shades:?} {:?}", tiles.order());
            beaten += u32::from(par > 0 && can_be_won_in(&mut tiles, par - 1));
            while let Some(slots) = tiles.hint() {
                assert!(tiles.swap(slots) && tiles.moves_made() <= par + 3);
            }
        }
        assert!(beaten <= 3, "par was beaten in {beaten} of 150 deals");
    }

    #[test]
    fn likeness_does_not_chain_along_a_gradient() {
        let sky = looks(|x, _| 100 + x / 64 * 2);
        assert!(sky.alike(0, 1) && sky.alike(1, 2) && !sky.alike(0, 2));
        assert!(Tiles::from_order(sky, vec![1, 0, 2, 3, 4, 5, 6, 7, 8, 9]).unwrap().is_won());
    }

    #[test]
    fn a_thin_wire_tells_two_tiles_apart_and_faint_noise_does_not() {
        let sky = looks(|x, y| if x == 70 { 150 } else { 180 + (x * 7 + y * 13) % 3 });
        assert!(sky.alike(0, 2) && !sky.alike(0, 1));
    }

    #[test]
    fn a_flat_photo_is_too_plain() {
        assert_eq!(Tiles::deal(&looks(|_, _| 90), 1, 1.0), Err(TooPlain));
    }

    #[test]
    fn undo_takes_a_swap_back_exactly() {
        let dealt = Tiles::deal(&distinct(), 1, 1.0).unwrap();
        let mut tiles = dealt.clone();
        assert!(tiles.swap(dealt.hint().unwrap()) && tiles != dealt);
        tiles.undo();
        assert_eq!(tiles, dealt);
    }
}
