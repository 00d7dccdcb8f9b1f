//! The names and the order of the levels that come with the game. Their files are in `assets/levels`.

use serde::Deserialize;

pub const LEVELS_PER_CHAPTER: usize = 20;
/// The number of levels before the one that teaches flyers.
const FIRST_LESSONS: usize = 7;

/// A level that comes with the game. `name` is the name of its file, without the extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInLevel {
    pub name: &'static str,
    /// Whether the map warns the player that the level is hard.
    pub is_hard: bool,
}

impl BuiltInLevel {
    const fn hard(self) -> Self {
        Self { is_hard: true, ..self }
    }
}

/// A group of `LEVELS_PER_CHAPTER` Quest levels that follow each other on the map and share one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chapter {
    Orchard,
    Mine,
    Winter,
    Workshop,
    Festival,
    Observatory,
}

impl Chapter {
    pub const ALL: [Self; 6] = [
        Self::Orchard,
        Self::Mine,
        Self::Winter,
        Self::Workshop,
        Self::Festival,
        Self::Observatory,
    ];

    pub fn of(name: &str) -> Option<Self> {
        Some(Self::ALL[position(name)? / LEVELS_PER_CHAPTER])
    }

    /// The chapter's name in a level file, and in the names of its assets and texts.
    pub fn name(self) -> &'static str {
        ["orchard", "mine", "winter", "workshop", "festival", "observatory"][self as usize]
    }

    /// The chapter's number, counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn levels(self) -> &'static [BuiltInLevel] {
        QUEST.chunks(LEVELS_PER_CHAPTER).nth(self as usize).unwrap_or_default()
    }
}

const fn level(name: &'static str) -> BuiltInLevel {
    BuiltInLevel { name, is_hard: false }
}

pub const CLASSIC: BuiltInLevel = level("classic");
/// The level that has special tiles and stages, and no goal.
pub const ENDLESS: BuiltInLevel = level("endless");
/// The level that is played as a rush against the clock.
pub const BLITZ: BuiltInLevel = level("blitz");

/// The Quest levels, in map order. Saved stars are filed under these names, so none may change.
pub const QUEST: &[BuiltInLevel] = &[
    // Orchard
    level("first-steps"),
    level("diamond-rush"),
    level("clean-sweep"),
    level("powder-keg"),
    level("rainbow-maker"),
    level("first-light"),
    level("sweetheart"),
    level("maiden-flight"),
    level("ripe-and-ready"),
    level("apple-crates"),
    level("apple-tree"),
    level("windfall"),
    level("prize-pear"),
    level("lovebirds"),
    level("snapshot").hard(),
    level("air-mail"),
    level("two-cherries"),
    level("scarecrow").hard(),
    level("busy-bees"),
    level("harvest-home"),
    // Mine
    level("breaking-ground"),
    level("cargo-boat"),
    level("stone-circle"),
    level("ore-chute"),
    level("pyramid").hard(),
    level("golden-key"),
    level("side-tunnel"),
    level("better-together"),
    level("padlock").hard(),
    level("dynamite-store"),
    level("mine-cart"),
    level("attic-window").hard(),
    level("pit-props"),
    level("three-gates"),
    level("staircase").hard(),
    level("stalactites"),
    level("geode"),
    level("cave-in").hard(),
    level("pickaxe"),
    level("mother-lode"),
    // Winter
    level("first-frost"),
    level("icicles"),
    level("bad-apple"),
    level("crown-jewels").hard(),
    level("snowball-fight"),
    level("jam-jars"),
    level("frozen-pipes"),
    level("the-moat").hard(),
    level("snowman"),
    level("watchtowers"),
    level("odd-mittens"),
    level("poison-well").hard(),
    level("thin-ice"),
    level("advent-calendar"),
    level("the-vault").hard(),
    level("down-the-chimney"),
    level("mulled-wine"),
    level("snowflake").hard(),
    level("wrapped-gift"),
    level("village-fir"),
    // Workshop
    level("assembly-line"),
    level("cogwheel"),
    level("open-eye").hard(),
    level("the-loom"),
    level("paint-pots"),
    level("wishing-well"),
    level("locksmith"),
    level("anchors-aweigh").hard(),
    level("loading-dock"),
    level("picture-frame"),
    level("cauldron").hard(),
    level("oil-can"),
    level("goods-lift"),
    level("butterfly"),
    level("big-fish").hard(),
    level("sewing-machine"),
    level("drive-belt"),
    level("the-vice").hard(),
    level("toolbox"),
    level("toy-train"),
    // Festival
    level("first-spark"),
    level("firecrackers"),
    level("lantern-parade"),
    level("golden-dagger").hard(),
    level("skyrocket"),
    level("dragon-dance"),
    level("hourglass"),
    level("chessboard").hard(),
    level("tea-house"),
    level("temple-gate"),
    level("old-bridge").hard(),
    level("catherine-wheel"),
    level("river-lights"),
    level("grinning-skull").hard(),
    level("folding-fan"),
    level("night-market"),
    level("mooncakes"),
    level("labyrinth").hard(),
    level("paper-lantern"),
    level("grand-finale"),
    // Observatory
    level("wormhole"),
    level("airlock"),
    level("far-islands").hard(),
    level("telescope"),
    level("saturn"),
    level("cobweb").hard(),
    level("twin-stars"),
    level("portcullis"),
    level("countdown"),
    level("short-fuse").hard(),
    level("meteor-shower"),
    level("black-hole"),
    level("toadstool"),
    level("grand-gallery").hard(),
    level("eclipse"),
    level("star-chart"),
    level("slingshot"),
    level("dragons-hoard").hard(),
    level("orrery"),
    level("grand-alignment"),
];

pub fn find(name: &str) -> Option<BuiltInLevel> {
    [CLASSIC, ENDLESS, BLITZ]
        .iter()
        .chain(QUEST)
        .copied()
        .find(|level| level.name == name)
}

/// A Quest level's place on the map, from 0.
pub fn position(name: &str) -> Option<usize> {
    QUEST.iter().position(|level| level.name == name)
}

/// Whether a level comes before the one that teaches flyers. Such a level leaves the later lessons alone.
pub fn is_among_first_lessons(name: &str) -> bool {
    position(name).is_some_and(|place| place < FIRST_LESSONS)
}

pub fn after(name: &str) -> Option<BuiltInLevel> {
    QUEST.get(position(name)? + 1).copied()
}
