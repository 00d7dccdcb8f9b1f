//! The page on which a guest plays at a shared table, and the puzzle that it then asks for.

use std::net::SocketAddr;

use askama::Template;
use piecefall_rules::jigsaw::pieces::Table;
use serde::Serialize;

use crate::player::{self, GUEST_MODULES, Player, PlayerAssets};
use crate::puzzle_data::{self, CutData};

/// The template of the page.
#[derive(Template)]
#[template(path = "table.html")]
struct TableTemplate<'a> {
    player: &'a Player<'a>,
}

/// The part of a shared puzzle that no move changes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TablePuzzle {
    cut: CutData,
    bounds: [f32; 4],
    is_mystery: bool,
}

/// The page of the table at this address. It holds the player, and nothing of the picture or the guests.
pub fn table_page(assets: &PlayerAssets, host: SocketAddr) -> String {
    let player = Player::new(GUEST_MODULES, assets, Some(host));
    TableTemplate { player: &player }.to_string()
}

pub fn table_puzzle(table: &Table, is_mystery: bool) -> String {
    player::json_in_page(&TablePuzzle {
        cut: CutData::of(table),
        bounds: puzzle_data::sides(table.bounds()),
        is_mystery,
    })
}

/// A page that holds nothing but a few words.
#[derive(Template)]
#[template(path = "notice.html")]
struct NoticePage<'a> {
    words: &'a str,
}

/// The page for whoever comes with a link that leads to no table.
pub fn notice_page(words: &str) -> String {
    NoticePage { words }.to_string()
}
