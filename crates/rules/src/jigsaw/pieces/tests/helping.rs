//! Tests of the tools that must not disturb the player: Tidy, the sorts, the gaps in a tray and the hint.

use std::collections::HashSet;

use super::*;

fn table(pattern: Pattern) -> Table {
    let cut = Cut::new(pattern, Grid { cols: 26, rows: 20 }, [2600, 2000], 1);
    Table::new(Arc::new(cut), false, Spread::for_window(1.4))
}

fn arrange(table: &mut Table, order: PieceOrder) {
    table.play(PieceMove::Arrange {
        order,
        edges_first: false,
    });
}

fn spread_size(table: &Table) -> Point {
    table
        .cut()
        .pieces()
        .map(|piece| table.area_of(piece))
        .fold(Area::NOTHING, Area::union)
        .size()
}

#[test]
fn tidying_takes_hardly_more_room_than_the_deal_in_any_cut() {
    for pattern in Pattern::ALL {
        let mut table = table(pattern);
        let dealt = spread_size(&table);
        arrange(&mut table, PieceOrder::AsTheyLie);
        let tidied = spread_size(&table);
        let growth = (tidied.x / dealt.x).max(tidied.y / dealt.y);
        assert!(growth < 1.25, "{pattern:?} {growth}");
        assert_apart(&table);
    }
}

#[test]
fn tidying_leaves_a_piece_that_is_parked_in_the_frame_but_not_a_heap() {
    let mut table = table(Pattern::Classic);
    let cut = table.cut().clone();
    let mut put = |piece, x, y| drop_at(&mut table, piece, Point::new(x, y) - cut.centre(PieceId::new(piece)));
    put(0, 9.0, 9.0);
    put(100, 14.0, 9.0);
    put(200, 14.2, 9.1);
    arrange(&mut table, PieceOrder::AsTheyLie);
    let is_in_frame = |piece| cut.frame().contains(table.centre(PieceId::new(piece)));
    assert_eq!([0, 100, 200].map(is_in_frame), [true, false, false]);
    assert!((table.centre(PieceId::new(0)) - Point::new(9.0, 9.0)).length() < 1e-4);
}

#[test]
fn a_sort_by_shape_leaves_lanes_between_the_kinds() {
    let mut table = table(Pattern::Classic);
    arrange(&mut table, PieceOrder::ByShape);
    let cut = table.cut();
    let kind = |piece| {
        (
            cut.sides_on_frame(piece),
            if cut.is_on_border(piece) {
                0
            } else {
                cut.knob_directions(piece).count()
            },
        )
    };
    let touches_another_kind = |&piece: &PieceId| {
        let is_next = |other| (table.centre(other) - table.centre(piece)).length() < 2.0;
        cut.pieces().any(|other| is_next(other) && kind(other) != kind(piece))
    };
    assert!(cut.pieces().filter(touches_another_kind).count() < 10);
}

#[test]
fn a_piece_that_leaves_a_tray_leaves_a_gap_which_it_gets_back() {
    let table = table(Pattern::Whimsy);
    let all: Vec<GroupId> = (0..30).map(group).collect();
    let mut rows = TrayRows::new(&table, &all, &PieceOrder::AsTheyLie);
    let before = rows.places(&table, 12.0);
    let without = |gone: &[usize]| {
        all.iter()
            .copied()
            .filter(|group| !gone.contains(&group.index()))
            .collect::<Vec<_>>()
    };
    for gone in [&[3][..], &[3, 4, 29], &[3, 29], &[]] {
        rows.follow(&table, &without(gone), &HashSet::new());
        let mut expected = before.clone();
        expected.0.retain(|(group, _)| !gone.contains(&group.index()));
        assert_eq!(rows.places(&table, 12.0), expected, "{gone:?}");
    }
    let mut reversed = without(&[3]);
    reversed.reverse();
    rows.follow(&table, &reversed, &HashSet::new());
    assert_eq!(rows.places(&table, 12.0).0, table.in_rows(&reversed, 12.0));
}

#[test]
fn a_hint_is_of_the_border_while_that_is_built_and_else_of_the_part_in_view() {
    let mut table = table(Pattern::Classic);
    let cut = table.cut().clone();
    let [large, small] = [5 * 26 + 5, 15 * 26 + 20];
    let around_small = Area::around(cut.centre(PieceId::new(small)), Point::new(4.0, 3.0));
    for piece in [0, 1, large, large + 1, large + 2, small] {
        drop_at(&mut table, piece, Point::ZERO);
    }
    let anchor = |table: &Table, shows_only_edges| table.hint(around_small, shows_only_edges).unwrap()[1].index();
    assert_eq!((anchor(&table, false), anchor(&table, true)), (small, 1));
    drop_at(&mut table, 2, Point::ZERO);
    assert_eq!(anchor(&table, false), 2);
}
