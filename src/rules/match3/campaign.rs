//! The levels that come with the game.

use super::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub name: &'static str,
    pub source: &'static str,
}

impl BuiltIn {
    pub fn level(self) -> Level {
        Level::parse(self.source).expect("a test parses every built-in level")
    }
}

macro_rules! level {
    ($name:literal) => {
        BuiltIn { name: $name, source: include_str!(concat!("../../../assets/levels/", $name, ".toml")) }
    };
}

pub const CLASSIC: BuiltIn = level!("classic");
/// Special tiles and no goal.
pub const ENDLESS: BuiltIn = level!("endless");

/// Quest, in map order. Saved stars are filed under these names, so none may change.
pub const QUEST: &[BuiltIn] = &[
    level!("first-steps"),
    level!("diamond-rush"),
    level!("clean-sweep"),
    level!("powder-keg"),
    level!("first-light"),
    level!("rainbow-maker"),
    level!("sweetheart"),
    level!("stone-circle"),
    level!("cargo-boat"),
    level!("better-together"),
    level!("snapshot"),
    level!("pyramid"),
    level!("butterfly"),
    level!("wishing-well"),
    level!("attic-window"),
    level!("hourglass"),
    level!("padlock"),
    level!("watchtowers"),
    level!("portcullis"),
    level!("staircase"),
    level!("bad-apple"),
    level!("crown-jewels"),
    level!("open-eye"),
    level!("the-vault"),
    level!("toadstool"),
    level!("far-islands"),
    level!("big-fish"),
    level!("the-moat"),
    level!("anchors-aweigh"),
    level!("poison-well"),
    level!("short-fuse"),
    level!("old-bridge"),
    level!("cobweb"),
    level!("cauldron"),
    level!("chessboard"),
    level!("golden-dagger"),
    level!("grinning-skull"),
    level!("labyrinth"),
    level!("dragons-hoard"),
    level!("grand-gallery"),
];

pub fn find(name: &str) -> Option<BuiltIn> {
    [CLASSIC, ENDLESS].iter().chain(QUEST).copied().find(|level| level.name == name)
}

/// A Quest level's place on the map, from 0.
pub fn position(name: &str) -> Option<usize> {
    QUEST.iter().position(|level| level.name == name)
}

pub fn after(name: &str) -> Option<BuiltIn> {
    QUEST.get(position(name)? + 1).copied()
}
