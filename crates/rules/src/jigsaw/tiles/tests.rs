//! Tests of the Tiles style: deals, par, hints, look-alikes, undo and Fuse.

use std::collections::HashMap;

use super::*;

const SIZE: [u32; 2] = [320, 128];
const GRID: Grid = Grid { cols: 5, rows: 2 };

fn looks(grey: impl Fn(u32, u32) -> u32) -> TilesCutter {
    let rgb: Vec<u8> = (0..SIZE[0] * SIZE[1])
        .flat_map(|at| [grey(at % SIZE[0], at / SIZE[0]) as u8; 3])
        .collect();
    TilesCutter {
        looks: Arc::new(LookAlikes::measure(&rgb, SIZE, GRID)),
        has_fuse: false,
    }
}

fn distinct() -> TilesCutter {
    looks(|x, y| x / 64 * 20 + y / 64 * 120)
}

#[test]
fn the_deal_is_uniform_and_never_solved() {
    let mut counts = HashMap::new();
    let mut dice = Dice::new(1);
    for _ in 0..23_000 {
        *counts.entry(shuffled(4, &mut dice)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 23);
    assert!(!counts.contains_key(&vec![0, 1, 2, 3]));
    let chi_squared: f64 = counts
        .values()
        .map(|count: &f64| (count - 1000.0).powi(2) / 1000.0)
        .sum();
    assert!(
        chi_squared < 48.3,
        "{chi_squared} is past the 99.9th percentile for 22 degrees of freedom"
    );
}

#[test]
fn following_the_hints_wins_in_par() {
    for seed in 0..50 {
        let mut tiles = Tiles::deal(&distinct(), seed, 1.0).unwrap();
        while let Some(slots) = tiles.hint() {
            assert!(tiles.make(slots));
        }
        assert!(tiles.is_won());
        assert_eq!(tiles.moves_made(), tiles.par());
    }
}

#[test]
fn par_is_tiles_less_cycles() {
    let tiles = Tiles::from_order(&distinct(), vec![1, 2, 0, 4, 3, 5, 6, 7, 8, 9]).unwrap();
    assert_eq!(tiles.par(), 10 - 7);
}

#[test]
fn par_does_not_count_swaps_among_tiles_that_look_alike() {
    let sky_over_land = looks(|x, y| if y < 64 { 200 } else { x / 64 * 20 });
    let tiles = Tiles::from_order(&sky_over_land, vec![1, 2, 3, 4, 5, 0, 6, 7, 8, 9]).unwrap();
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
        tiles.make([first, other]);
        let can = can_be_won_in(tiles, swaps - 1);
        tiles.undo();
        can
    })
}

#[test]
fn par_can_always_be_met_and_seldom_beaten_and_hints_always_win() {
    let mut dice = Dice::new(1);
    let mut beaten = 0;
    for _ in 0..150 {
        // Neighbouring shades look alike, and those two apart do not.
        let shades = [0; 10].map(|_| 100 + 2 * dice.below(7) as u32);
        let looks = looks(|x, y| shades[(x / 64 + y / 64 * 5) as usize]);
        let mut tiles = Tiles::from_order(&looks, shuffled(10, &mut dice)).unwrap();
        let par = tiles.par();
        assert!(can_be_won_in(&mut tiles, par), "{shades:?} {:?}", tiles.order());
        beaten += u32::from(par > 0 && can_be_won_in(&mut tiles, par - 1));
        while let Some(slots) = tiles.hint() {
            assert!(tiles.make(slots) && tiles.moves_made() <= par + 3);
        }
    }
    assert!(beaten <= 3, "par was beaten in {beaten} of 150 deals");
}

#[test]
fn likeness_does_not_chain_along_a_gradient() {
    let sky = looks(|x, _| 100 + x / 64 * 2);
    assert!(sky.looks.alike(0, 1) && sky.looks.alike(1, 2) && !sky.looks.alike(0, 2));
    assert!(
        Tiles::from_order(&sky, vec![1, 0, 2, 3, 4, 5, 6, 7, 8, 9])
            .unwrap()
            .is_won()
    );
}

#[test]
fn a_thin_wire_tells_two_tiles_apart_and_faint_noise_does_not() {
    let sky = looks(|x, y| if x == 70 { 150 } else { 180 + (x * 7 + y * 13) % 3 });
    assert!(sky.looks.alike(0, 2) && !sky.looks.alike(0, 1));
}

#[test]
fn a_flat_photo_is_too_plain() {
    assert_eq!(Tiles::deal(&looks(|_, _| 90), 1, 1.0), Err(TooPlain));
}

#[test]
fn undo_takes_a_swap_back_exactly() {
    let dealt = Tiles::deal(&distinct(), 1, 1.0).unwrap();
    let mut tiles = dealt.clone();
    assert!(tiles.make(dealt.hint().unwrap()) && tiles != dealt);
    tiles.undo();
    assert_eq!(tiles, dealt);
}

fn fused(order: [usize; 10]) -> Tiles {
    Tiles::from_order(
        &TilesCutter {
            has_fuse: true,
            ..distinct()
        },
        order.into(),
    )
    .unwrap()
}

#[test]
fn a_fused_block_moves_as_one_and_what_it_displaces_fills_the_cells_that_it_left() {
    // 0, 1 and 6 stick. 4 and 5 follow each other, but are not side by side in the picture.
    let dealt = fused([0, 1, 9, 4, 5, 3, 6, 8, 2, 7]);
    assert_eq!((dealt.block(6).len(), dealt.block(3).len()), (3, 1));
    for (slots, order) in [
        ([0, 2], [9, 4, 0, 1, 5, 3, 2, 8, 6, 7]),
        ([0, 1], [9, 0, 1, 4, 5, 3, 8, 6, 2, 7]),
        // It stops at the board's edge.
        ([0, 9], [4, 5, 9, 0, 1, 3, 7, 8, 2, 6]),
    ] {
        let mut tiles = dealt.clone();
        assert!(tiles.make(slots));
        assert_eq!((tiles.order(), tiles.moves_made()), (&order[..], 1));
    }
    assert!(!dealt.clone().make([0, 5]), "it has no room to go down");
    assert_eq!(fused([2, 3, 4, 0, 1, 7, 8, 9, 5, 6]).par(), 2);
}

#[test]
fn with_fuse_a_block_stays_whole_undo_is_exact_and_the_hints_win_in_par() {
    let mut dice = Dice::new(1);
    for seed in 0..100 {
        let shades = [0; 10].map(|_| 100 + 2 * dice.below(12) as u32);
        let cutter = TilesCutter {
            has_fuse: true,
            ..looks(|x, y| shades[(x / 64 + y / 64 * 5) as usize])
        };
        let dealt = Tiles::deal(&cutter, seed, 1.0).unwrap();
        let mut tiles = dealt.clone();
        for _ in 0..20 {
            let slots = [0; 2].map(|_| dice.below(10));
            let tiles_with = |tiles: &Tiles, slot| -> BTreeSet<usize> {
                tiles.block(slot).into_iter().map(|slot| tiles.order()[slot]).collect()
            };
            let taken = tiles.order()[slots[0]];
            let block = tiles_with(&tiles, slots[0]);
            tiles.make(slots);
            let now_in = tiles.order().iter().position(|&tile| tile == taken).unwrap();
            assert!(tiles_with(&tiles, now_in).is_superset(&block));
        }
        (0..20).for_each(|_| tiles.undo());
        assert_eq!(tiles, dealt);
        while let Some(slots) = tiles.hint() {
            assert!(tiles.make(slots));
        }
        assert!(tiles.is_won() && tiles.moves_made() == tiles.par() && tiles.par() < 10);
    }
}
