//! Tests of the Pieces table: spreads, snapping, sorting, trays and undo.

mod helping;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pins::assert_pinned;
use super::*;
use crate::dice::Dice;
use crate::jigsaw::{Grid, PiecesLeft};
use crate::rounds::Undoable;

fn cut(size: [u32; 2], maxn: u32, seed: u64) -> Arc<Cut> {
    Arc::new(Cut::new(Pattern::Classic, Grid::for_picture(size, maxn), size, seed))
}

/// Sizes of pictures, each with a grid size.
const SHAPES: [([u32; 2], u32); 5] = [
    ([400, 300], 7),
    ([300, 400], 5),
    ([2000, 200], 2),
    ([2000, 200], 9),
    ([500, 500], 8),
];

fn cuts() -> impl Iterator<Item = Arc<Cut>> {
    let cut = |pattern, size, maxn, seed| Arc::new(Cut::new(pattern, Grid::for_picture(size, maxn), size, seed));
    (0..)
        .zip(Pattern::ALL)
        .flat_map(move |(seed, pattern)| SHAPES.map(|(size, maxn)| cut(pattern, size, maxn, seed)))
}

fn group(index: usize) -> GroupId {
    GroupId(PieceId::new(index))
}

/// Drops a piece's group upright, with the picture's origin at `offset`.
fn drop_at(table: &mut Table, piece: usize, offset: Point) {
    let group = table.group_of(PieceId::new(piece));
    let place = table.place(group);
    table.play(PieceMove::Drop {
        groups: vec![group],
        turn: place.turn.reversed(),
        pivot: place.offset,
        shift: offset - place.offset,
    });
}

fn assert_apart(table: &Table) {
    let extents: Vec<Area> = table
        .groups_at(RestingOn::OnTable)
        .map(|group| table.area_of(group.0))
        .collect();
    for (index, extent) in extents.iter().enumerate() {
        assert!(!extent.overlaps(table.cut().frame()));
        assert!(extents[..index].iter().all(|other| !other.overlaps(*extent)));
    }
}

#[test]
fn pieces_start_apart_and_stay_apart_when_sorted_or_tidied() {
    for cut in cuts() {
        let mut table = Table::new(cut.clone(), cut.seed() % 2 == 0, Spread::Slots);
        assert_apart(&table);
        drop_at(&mut table, 1, Point::new(0.4, -1.5) - cut.centre(PieceId::new(1)));
        assert!(table.play(PieceMove::Arrange {
            order: PieceOrder::AsTheyLie,
            edges_first: false
        }));
        assert_apart(&table);
        assert!(
            !table.play(PieceMove::Arrange {
                order: PieceOrder::AsTheyLie,
                edges_first: false
            }),
            "a tidy table stays as it is"
        );
        let colours = cut
            .pieces()
            .map(|piece| [piece.index() as u8, 200, (piece.index() * 77) as u8])
            .collect();
        table.play(PieceMove::Arrange {
            order: PieceOrder::ByColour(colours),
            edges_first: true,
        });
        assert_apart(&table);
    }
}

#[test]
fn sorting_brings_like_colours_together() {
    let mut table = Table::new(cut([400, 400], 10, 1), false, Spread::Slots);
    table.play(PieceMove::Arrange {
        order: PieceOrder::ByColour((0..100).map(|index| [[200, 0, 0], [0, 0, 200]][index % 2]).collect()),
        edges_first: false,
    });
    let above_middle = |parity| {
        (0..100)
            .filter(|index| index % 2 == parity && table.centre(PieceId::new(*index)).y < 5.0)
            .count()
    };
    assert_eq!(table.moves_made(), 0, "sorting is free");
    assert!(above_middle(0) >= 45 && above_middle(1) <= 5);
}

#[test]
fn a_drop_snaps_to_true_neighbours_and_to_all_that_then_fit() {
    let mut table = Table::new(cut([400, 300], 4, 1), false, Spread::Slots);
    let spot = Point::new(0.5, 0.5);
    drop_at(&mut table, 0, spot);
    drop_at(&mut table, 2, spot + Point::new(0.2, 0.0));
    drop_at(&mut table, 4, spot + Point::new(0.0, 0.3));
    assert_eq!(
        table.groups().count(),
        12,
        "strangers and distant neighbours stay apart"
    );
    drop_at(&mut table, 1, spot + Point::new(-0.15, 0.0));
    let joined = table.group_of(PieceId::new(1));
    assert_eq!(table.members(joined).len(), 3);
    assert!((table.place(joined).offset - spot).length() < 1e-5);
    assert_eq!(table.stacking()[0], joined, "loose pieces lie above it");
    drop_at(&mut table, 1, Point::new(0.1, -0.1));
    assert_eq!(
        (table.place(joined).rest, table.place(joined).offset),
        (RestingOn::InFrame, Point::ZERO)
    );
}

#[test]
fn a_piece_that_is_turned_wrongly_does_not_snap() {
    let mut table = Table::new(cut([400, 300], 4, 1), true, Spread::Slots);
    drop_at(&mut table, 0, Point::new(1.0, 1.0));
    drop_at(&mut table, 1, Point::new(2.0, 2.0));
    table.play(PieceMove::Drop {
        groups: vec![group(1)],
        turn: QuarterTurns::QUARTER,
        pivot: Point::new(2.0, 2.0),
        shift: Point::new(-1.0, -1.0),
    });
    assert_eq!(table.groups().count(), 12);
}

#[test]
fn following_the_hints_wins_and_fills_the_frame() {
    let mut table = Table::new(cut([400, 300], 5, 2), true, Spread::Slots);
    drop_at(&mut table, 0, Point::new(1.0, 1.0));
    while let Some([piece, anchor]) = table.hint(table.bounds(), false) {
        let offset = table.place(table.group_of(anchor)).offset;
        drop_at(&mut table, piece.index(), offset);
    }
    assert!(table.is_won() && table.moves_made() == 20);
    assert_eq!(table.groups_at(RestingOn::InFrame).count(), 1);
}

#[test]
fn history_grows_with_what_moved() {
    let mut table = Table::new(cut([400, 400], 20, 1), false, Spread::Slots);
    (0..200).for_each(|piece| drop_at(&mut table, piece, Point::new(2.0, 2.0)));
    drop_at(&mut table, 0, Point::new(3.0, 3.0));
    assert_eq!(table.members(table.group_of(PieceId::new(0))).len(), 200);
    assert_eq!(table.last_change().unwrap().placed().count(), 1);
}

#[test]
fn random_play_keeps_each_piece_in_one_group_on_the_table_and_undoes_exactly() {
    let position = |table: &Table| {
        (
            table.group_of.clone(),
            table.members.clone(),
            table.places.clone(),
            table.trays.clone(),
            table.group_count,
        )
    };
    for cut in cuts() {
        let mut table = Table::new(cut.clone(), cut.seed() % 2 == 1, Spread::Slots);
        let mut dice = Dice::new(cut.seed());
        let mut positions = vec![position(&table)];
        for _ in 0..80 {
            let made = table.random_move(&mut dice);
            if table.play(made) {
                positions.push(position(&table));
            }
            let mut pieces: Vec<_> = table.groups().flat_map(|group| table.members(group).to_vec()).collect();
            assert!(
                table
                    .groups()
                    .all(|group| table.members(group).iter().all(|&piece| table.group_of(piece) == group))
            );
            pieces.sort();
            assert!(pieces.iter().copied().eq(cut.pieces()));
            assert!(pieces.iter().all(|&piece| table.bounds().contains(table.centre(piece))));
        }
        for expected in positions.iter().rev().skip(1) {
            table.undo();
            assert_eq!(position(&table), *expected);
        }
        assert_eq!(table.moves_made(), 0);
    }
}

fn in_reading_order(table: &Table, groups: &[GroupId]) -> Vec<GroupId> {
    let mut groups = groups.to_vec();
    let row_and_column =
        |group: &GroupId| [table.centre(group.0).y, table.centre(group.0).x].map(|at| (at * 4.0 + 0.3).floor() as i32);
    groups.sort_by_key(row_and_column);
    groups
}

/// Whether any one step through the picture leads from a piece to the next more often than by chance.
fn leaks(order: &[GroupId]) -> bool {
    let mut steps = std::collections::HashMap::new();
    for pair in order.windows(2) {
        *steps.entry(pair[1].index().wrapping_sub(pair[0].index())).or_insert(0) += 1;
    }
    steps.values().any(|&count| count > order.len() / 20)
}

#[test]
fn a_tray_is_emptied_in_its_own_order_and_together_and_no_order_gives_a_place_away() {
    let mut table = Table::new(cut([3000, 1700], 30, 1), false, Spread::Slots);
    let all = table.groups().collect::<Vec<_>>();
    let tray = TrayId(4);
    table.play(PieceMove::AddTray {
        id: tray,
        name: "All".into(),
        groups: all.clone(),
        turn: QuarterTurns::NONE,
    });
    let order = table.in_tray(tray);
    assert!(order.len() == 510 && !leaks(&order) && leaks(&all));
    table.play(PieceMove::EmptyTray(tray, Point::new(15.0, -5.0)));
    assert_apart(&table);
    assert_eq!(in_reading_order(&table, &all), order);
    let pile = all
        .iter()
        .map(|&group| table.extent(group, table.place(group)))
        .fold(Area::NOTHING, Area::union)
        .size();
    assert!(pile.x * pile.y < 510.0 * 3.2, "{pile:?}");

    table.play(PieceMove::Gather {
        groups: all.clone(),
        order: PieceOrder::ByColour(vec![[90, 150, 230]; 510]),
        near: None,
    });
    assert!(!leaks(&in_reading_order(&table, &all)), "a sky of one colour");
}

#[test]
fn a_pile_is_tidied_where_it_lies_and_nothing_else_moves() {
    let mut table = Table::new(cut([400, 400], 10, 1), false, Spread::Slots);
    let pile = [3, 17, 31, 48, 55, 72, 86, 99].map(group);
    let spot = table.bounds().min + Point::new(4.0, 4.0);
    for piece in pile {
        let shift = spot - table.centre(piece.0);
        table.play(PieceMove::Drop {
            groups: vec![piece],
            turn: QuarterTurns::NONE,
            pivot: spot,
            shift,
        });
    }
    assert!(table.play(PieceMove::Gather {
        groups: pile.into(),
        order: PieceOrder::AsTheyLie,
        near: None
    }));
    assert_apart(&table);
    assert!(
        table
            .last_change()
            .unwrap()
            .placed()
            .all(|(moved, _)| pile.contains(&moved))
    );
    assert!(pile.iter().all(|piece| (table.centre(piece.0) - spot).length() < 4.0));
}

#[test]
fn the_count_of_pieces_left_follows_every_move_and_undo() {
    use crate::jigsaw::Jigsaw;
    let mut table = Table::new(cut([400, 300], 6, 1), true, Spread::Slots);
    let mut dice = Dice::new(2);
    for _ in 0..400 {
        if dice.one_in(4) {
            table.undo();
        } else {
            table.play(table.random_move(&mut dice));
        }
        let is_left =
            |&group: &GroupId| table.members(group).len() == 1 && table.place(group).rest != RestingOn::InFrame;
        assert_eq!(
            table.progress_so_far().left,
            Some(match table.groups().filter(is_left).count() {
                0 => PiecesLeft::Parts(table.groups().count()),
                loose => PiecesLeft::Loose(loose),
            })
        );
    }
}

fn true_box(table: &Table, piece: PieceId, place: GroupPlace) -> Area {
    let points = table
        .cut()
        .outline(piece, 3)
        .into_iter()
        .map(|point| place.table_from_picture(point));
    points
        .map(|point| Area::around(point, Point::ZERO))
        .fold(Area::NOTHING, Area::union)
}

fn true_boxes(table: &Table) -> Vec<Area> {
    table
        .cut()
        .pieces()
        .map(|piece| true_box(table, piece, table.place(table.group_of(piece))))
        .collect()
}

#[test]
fn pieces_laid_by_hand_cover_nothing_can_be_tidied_and_are_pinned() {
    let mut centres: BTreeMap<&str, Vec<u8>> = BTreeMap::new();
    let patterns = Pattern::ALL.into_iter().flat_map(|pattern| [pattern; SHAPES.len()]);
    for ((pattern, cut), aspect) in patterns.zip(cuts()).zip([0.5, 1.4, 2.4, 4.0].into_iter().cycle()) {
        let mut table = Table::new(cut.clone(), cut.seed() % 2 == 0, Spread::for_window(aspect));
        let boxes = true_boxes(&table);
        for (index, area) in boxes.iter().enumerate() {
            assert!(!area.overlaps(cut.frame()) && boxes[..index].iter().all(|other| !other.overlaps(*area)));
            assert_eq!(area.shift_into(table.bounds()), Point::ZERO);
        }
        let points = cut
            .pieces()
            .map(|piece| table.centre(piece))
            .chain([table.bounds().max]);
        centres
            .entry(pattern.name())
            .or_default()
            .extend(points.flat_map(|point| [point.x, point.y]).flat_map(f32::to_le_bytes));
        table.play(PieceMove::Arrange {
            order: PieceOrder::AsTheyLie,
            edges_first: false,
        });
        assert_apart(&table);
    }
    for pattern in Pattern::ALL {
        assert_pinned(
            pattern,
            "by hand",
            twox_hash::XxHash3_128::oneshot(&centres[pattern.name()]) as u64,
        );
    }
}

#[test]
fn pieces_laid_by_hand_take_the_windows_shape_and_less_room_than_slots() {
    for (pattern, aspect) in Pattern::ALL
        .into_iter()
        .zip([1.4, 1.4, 0.8, 2.2, 1.0, 1.7].into_iter().cycle())
    {
        let cut = Arc::new(Cut::new(pattern, Grid { cols: 26, rows: 20 }, [2600, 2000], 1));
        let room = |spread| {
            true_boxes(&Table::new(cut.clone(), false, spread))
                .into_iter()
                .fold(Area::NOTHING, Area::union)
                .size()
        };
        let by_hand = room(Spread::for_window(aspect));
        let slots = room(Spread::Slots);
        assert!(
            (by_hand.x / by_hand.y / aspect - 1.0).abs() < 0.15,
            "{pattern:?} {by_hand:?}"
        );
        assert!(
            pattern == Pattern::Plain || by_hand.x * by_hand.y < 0.92 * slots.x * slots.y,
            "{pattern:?} {by_hand:?} {slots:?}"
        );
    }
}

#[test]
fn without_a_frame_nothing_is_fixed_until_the_picture_is_whole() {
    use crate::jigsaw::{Jigsaw, PuzzleDesign, Style};
    let design = PuzzleDesign {
        has_frame: false,
        ..PuzzleDesign::new(Style::Pieces, [400, 300], 4)
    };
    let mut table = Table::cutter(design, &[], [400, 300]).lay(1, Spread::Slots);
    let middle = table.cut().frame().centre();
    table.play(PieceMove::Gather {
        groups: vec![group(7)],
        order: PieceOrder::AsTheyLie,
        near: Some(middle),
    });
    assert!(
        (table.centre(PieceId::new(7)) - middle).length() < 1.3,
        "the middle of the table is free"
    );
    (0..2).for_each(|piece| drop_at(&mut table, piece, Point::new(0.1, 0.0)));
    assert!(
        (table.picture_area().centre() - Point::new(1.1, 0.5)).length() < 0.1,
        "a corner is shown in the middle"
    );
    for piece in 2..12 {
        assert_eq!(table.groups_at(RestingOn::InFrame).count(), 0);
        drop_at(&mut table, piece, Point::new(0.1, 0.0));
    }
    assert!(table.is_won() && table.groups_at(RestingOn::InFrame).count() == 1);
}

/// A table with all of its pieces in one tray.
fn stowed(pattern: Pattern, has_rotation: bool) -> (Table, TrayId) {
    let cut = Arc::new(Cut::new(pattern, Grid { cols: 20, rows: 15 }, [400, 300], 1));
    let mut table = Table::new(cut, has_rotation, Spread::Slots);
    let tray = TrayId(1);
    table.play(PieceMove::AddTray {
        id: tray,
        name: "All".into(),
        groups: table.groups().collect(),
        turn: QuarterTurns::NONE,
    });
    (table, tray)
}

#[test]
fn a_piece_goes_where_it_is_put_in_a_tray_and_adding_one_stores_no_other() {
    let (mut table, tray) = stowed(Pattern::Classic, false);
    let mut order = table.in_tray(tray);
    table.play(PieceMove::Stow {
        groups: vec![order[200]],
        turn: QuarterTurns::NONE,
        tray,
        before: Some(order[3]),
    });
    order[3..=200].rotate_right(1);
    assert_eq!(table.in_tray(tray), order);
    drop_at(&mut table, order[0].index(), Point::new(1.0, 1.0));
    table.play(PieceMove::Stow {
        groups: vec![order[0]],
        turn: QuarterTurns::NONE,
        tray,
        before: None,
    });
    order.rotate_left(1);
    assert_eq!(
        (table.in_tray(tray), table.last_change().unwrap().placed().count()),
        (order, 1)
    );
}

#[test]
fn sorting_by_shape_brings_like_pieces_together_and_gives_no_place_away() {
    for pattern in Pattern::ALL {
        let (mut table, tray) = stowed(pattern, true);
        let before = table.in_tray(tray);
        table.play(PieceMove::SortInTray {
            tray,
            groups: before.clone(),
            order: PieceOrder::ByShape,
        });
        let cut = table.cut();
        let order = table.in_tray(tray);
        let inner = order
            .iter()
            .filter(|group| !cut.is_on_border(group.0) && cut.figure(group.0).is_none());
        let inner: Vec<GroupId> = inner.copied().collect();
        assert!(
            inner.is_sorted_by_key(|group| cut.knob_directions(group.0).count()) && !leaks(&inner),
            "{pattern:?}"
        );
        assert_eq!(
            order == before,
            pattern == Pattern::Plain,
            "plain pieces have one shape"
        );
    }
}

#[test]
fn in_a_tray_no_piece_covers_another_and_turning_one_moves_no_other() {
    for pattern in Pattern::ALL {
        let (mut table, tray) = stowed(pattern, true);
        let order = table.in_tray(tray);
        let before = table.in_rows(&order, 12.0);
        let boxes: Vec<Area> = before
            .iter()
            .map(|&(group, place)| true_box(&table, group.0, place))
            .collect();
        for (index, area) in boxes.iter().enumerate() {
            assert!(area.min.x > 0.0 && area.max.x < 12.0 && boxes[..index].iter().all(|other| !other.overlaps(*area)));
        }
        assert!(table.play(PieceMove::TurnInTray(vec![order[0]], QuarterTurns::QUARTER)));
        assert_eq!(table.in_rows(&table.in_tray(tray), 12.0)[1..], before[1..]);
    }
}

#[test]
fn true_neighbours_join_in_a_tray_and_find_room_when_it_is_emptied() {
    let (mut table, tray) = stowed(Pattern::Classic, true);
    assert!(!table.play(PieceMove::JoinInTray {
        group: group(0),
        with: group(2)
    }));
    for [piece, with] in [[1, 0], [2, 1], [22, 2], [101, 100]].map(|pair| pair.map(PieceId::new)) {
        assert!(table.play(PieceMove::JoinInTray {
            group: table.group_of(piece),
            with: table.group_of(with)
        }));
    }
    assert_eq!((table.in_tray(tray).len(), table.moves_made()), (296, 4));
    table.play(PieceMove::EmptyTray(tray, Point::new(-3.0, 5.0)));
    assert_apart(&table);
}

#[test]
fn a_pile_can_be_gathered_in_the_frame_and_enters_a_tray_as_it_lies() {
    let mut table = Table::new(cut([400, 400], 10, 1), false, Spread::Slots);
    drop_at(&mut table, 55, Point::ZERO);
    let pile = [3, 17, 31, 48, 72, 86].map(group).to_vec();
    let frame = table.cut().frame();
    table.play(PieceMove::Gather {
        groups: pile.clone(),
        order: PieceOrder::ByShape,
        near: Some(frame.centre()),
    });
    let is_clear = |centre: Point| frame.contains(centre) && (centre - Point::new(5.5, 5.5)).length() > 1.5;
    assert!(pile.iter().all(|group| is_clear(table.centre(group.0))));
    let order = in_reading_order(&table, &pile);
    table.play(PieceMove::AddTray {
        id: TrayId(1),
        name: "Sky".into(),
        groups: pile,
        turn: QuarterTurns::NONE,
    });
    assert_eq!(table.in_tray(TrayId(1)), order);
}

#[test]
fn a_group_in_another_hand_is_neither_taken_nor_joined() {
    let mut table = Table::new(cut([400, 300], 4, 1), false, Spread::for_window(1.5));
    let beside_first = PieceMove::DropAt(vec![(group(1), table.place(group(0)))]);
    assert!(!table.play_beside(beside_first.clone(), &[group(1)]));
    assert!(table.play_beside(beside_first.clone(), &[group(0)]) && table.joins_made() == 0);
    assert!(table.play_beside(beside_first, &[group(5)]) && table.joins_made() == 1);
}
