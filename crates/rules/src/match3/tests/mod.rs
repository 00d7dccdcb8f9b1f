//! The tests of match-3, and the helpers with which they set up small boards and read a move's events.

mod bots;
mod classic;
mod drafts;
mod endless;
mod features;
pub mod files;
mod level_files;
mod properties;
mod quest;
mod second_edition;

use std::sync::Arc;

use super::*;

/// A grid for a level file, from rows that are separated by spaces.
fn grid(key: &str, rows: &str) -> String {
    format!(
        "{key} = \"\"\"\n{}\n\"\"\"\n",
        rows.split_whitespace().collect::<Vec<_>>().join("\n")
    )
}

fn level(rules: &str, board: &str, more: &str) -> Arc<Level> {
    Arc::new(
        Level::parse(&format!(
            "format = 1\nrules = \"{rules}\"\n{}{more}",
            grid("board", board)
        ))
        .unwrap(),
    )
}

fn play(game: &mut Game, swap: &str) -> Vec<Event> {
    let mut events = Vec::new();
    game.play(swap.parse().unwrap(), UnmatchedSwap::Refuse, &mut events)
        .unwrap();
    events
}

fn text(game: &Game) -> String {
    game.board().rows().join(" ")
}

/// A board of the kinds 3 to 6, with no run and no move.
const CALM: &str = "3456345 5634563 3456345 5634563 3456345 5634563 3456345";

fn over(base: &str, top: &str) -> String {
    let top = top.chars().chain(std::iter::repeat('_'));
    base.chars()
        .zip(top)
        .map(|(base, top)| if top == '_' { base } else { top })
        .collect()
}

/// A grid of `CALM`'s size that has only these symbols.
fn sparse(key: &str, symbols: &str) -> String {
    grid(key, &over(&CALM.replace(char::is_numeric, "."), symbols))
}

/// A level file whose board is `CALM`, with the symbols of `changes` laid over it wherever they are not `_`. `0` is an
/// empty cell.
fn calm_source(format: u8, changes: &str, marks: &str, more: &str) -> String {
    let board = grid("board", &over(CALM, changes).replace('0', "_"));
    format!(
        "format = {format}\nrules = 'quest'\n{board}{}{more}",
        sparse("marks", marks)
    )
}

fn calm_game(format: u8, changes: &str, marks: &str, more: &str) -> Game {
    Game::new(
        Arc::new(Level::parse(&calm_source(format, changes, marks, more)).unwrap()),
        0,
    )
}

fn first_wave(events: &[Event]) -> &[Event] {
    &events[..events
        .iter()
        .position(|event| matches!(event, Event::Fell { .. } | Event::Entered { .. }))
        .unwrap_or(events.len())]
}

fn cleared(events: &[Event]) -> String {
    let is_cleared = |cell| {
        first_wave(events)
            .iter()
            .any(|event| matches!(event, Event::Cleared { at, .. } if *at == cell))
    };
    let row = |y| {
        (0..7)
            .map(|x| if is_cleared(Cell::new(x, y)) { 'x' } else { '.' })
            .collect::<String>()
    };
    (0..7).map(row).collect::<Vec<_>>().join(" ")
}

fn made(events: &[Event]) -> Vec<(Cell, Face)> {
    first_wave(events)
        .iter()
        .filter_map(|event| {
            if let Event::Made { at, tile } = *event {
                Some((at, tile.face))
            } else {
                None
            }
        })
        .collect()
}

fn points(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| {
            if let Event::Scored { points, .. } = *event {
                Some(points)
            } else {
                None
            }
        })
        .collect()
}

/// Refills of the kinds 1 and 2 in turn, which make no match with `CALM` and none in the top rows.
const QUIET: &str = "refill = ['1212121', '2121212', '1212121', '2121212', '1212121', '2121212', '1212121']\n";

#[test]
fn no_two_things_share_a_symbol_in_a_level_file() {
    // A board's symbols for tiles, ground and random tiles, and the marks of specials. A dot is nothing in any grid.
    let built_in = [("board", "ab?#_t*."), ("marks", "-|+^."), ("floor", "."), ("veil", ".")];
    let mut taken: Vec<(&str, char)> = Kind::ALL.map(|kind| ("board", kind.symbol())).into();
    for (grid, symbols) in built_in {
        taken.extend(symbols.chars().map(|symbol| (grid, symbol)));
    }
    for feature in Feature::ALL {
        let rules = feature.rules();
        assert!(rules.symbols.is_ascii() && !rules.symbols.is_empty(), "{feature:?}");
        for symbol in rules.symbols.chars() {
            let in_grid = (rules.layer.grid(), symbol);
            assert!(
                !taken.contains(&in_grid),
                "{feature:?} takes {in_grid:?}, which is in use"
            );
            taken.push(in_grid);
        }
    }
}
