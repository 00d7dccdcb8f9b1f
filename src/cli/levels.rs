//! `piecefall levels` lists the built-in levels, by name or as JSON.

use std::collections::BTreeSet;

use piecefall_rules::match3::campaign::{BuiltInLevel, Chapter};
use piecefall_rules::match3::{Board, Ground, PlacedFeature, campaign};
use serde_json::{Value, json};

use super::args::LevelsArgs;
use crate::levels::LevelFile;

pub(super) fn run(args: &LevelsArgs) -> String {
    if args.json {
        let of_chapter = |chapter: Chapter| chapter.levels().iter().map(move |&level| describe(level, chapter));
        return Chapter::ALL
            .into_iter()
            .flat_map(of_chapter)
            .collect::<Value>()
            .to_string();
    }
    let levels = std::iter::once(&campaign::CLASSIC).chain(campaign::QUEST);
    levels.map(|level| level.name).collect::<Vec<_>>().join("\n")
}

fn describe(built_in: BuiltInLevel, chapter: Chapter) -> Value {
    let level = built_in.level();
    json!({
        "name": built_in.name,
        "title": level.title,
        "chapter": chapter.number(),
        "hard": built_in.is_hard,
        "uses": uses(level.layout()),
    })
}

/// The names of the features that a board has.
fn uses(board: &Board) -> BTreeSet<&'static str> {
    let mut names: BTreeSet<_> = board
        .cells()
        .flat_map(|cell| board.placed_features(cell))
        .map(PlacedFeature::name)
        .collect();
    if board.cells().any(|cell| board.ground(cell) == Ground::Stone) {
        names.insert("stone");
    }
    if !board.treasure().is_empty() {
        names.insert("treasure");
    }
    names
}
