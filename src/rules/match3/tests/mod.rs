mod bots;
mod classic;
mod level_files;
mod properties;
mod quest;

use std::sync::Arc;

use super::*;

/// A grid for a level file, from rows that are separated by spaces.
fn grid(key: &str, rows: &str) -> String {
    format!("{key} = \"\"\"\n{}\n\"\"\"\n", rows.split_whitespace().collect::<Vec<_>>().join("\n"))
}

fn level(rules: &str, board: &str, more: &str) -> Arc<Level> {
    Arc::new(Level::parse(&format!("format = 1\nrules = \"{rules}\"\n{}{more}", grid("board", board))).unwrap())
}

fn play(game: &mut Game, swap: &str) -> Vec<Event> {
    let mut events = Vec::new();
    game.play(swap.parse().unwrap(), Unmatched::Refuse, &mut events).unwrap();
    events
}

fn text(game: &Game) -> String {
    game.board().rows().join(" ")
}
