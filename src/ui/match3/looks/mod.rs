//! How each feature of a board, such as a crate or a portal, is drawn and described. Each feature has a file with its
//! `LOOK`, and a line in `of`.

pub mod brush;
mod chain;
mod conveyor;
mod crates;
mod fuse;
mod key;
mod lock;
mod poison;
mod portal;
mod urn;
mod veil;

use egui::Color32;
use piecefall_rules::match3::{Feature, Kind};

use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::Art;
use crate::words::tr;

pub fn of(feature: Feature) -> &'static FeatureLook {
    match feature {
        Feature::Crate => &crates::LOOK,
        Feature::Chain => &chain::LOOK,
        Feature::Poison => &poison::LOOK,
        Feature::Key => &key::LOOK,
        Feature::Lock => &lock::LOOK,
        Feature::Conveyor => &conveyor::LOOK,
        Feature::Fuse => &fuse::LOOK,
        Feature::Portal => &portal::LOOK,
        Feature::Urn => &urn::LOOK,
        Feature::Veil => &veil::LOOK,
    }
}

/// Whether a feature is drawn under the tiles, with a tile, or over the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawLayer {
    Under,
    /// The feature is drawn with the tile that it rides on.
    Tile,
    Over,
}

/// All that the interface needs to draw, name and explain one feature.
pub struct FeatureLook {
    pub icon: Art,
    /// Draws the feature, with the given value, in its cell.
    pub paint: fn(Brush, u8),
    pub layer: DrawLayer,
    /// The colour of the feature's debris, and of its cells on the level map.
    pub colour: Color32,
    /// Names the feature with the given value, for a screen reader.
    pub name: fn(u8) -> String,
    /// The help cards, one for each value. The last serves for all higher values, and the first for the editor too.
    pub cards: &'static [HelpCard],
    pub goal: Option<GoalWords>,
}

/// A card that explains a tile, a feature or a rule: the keys of its title and text, and a sketch to go with them.
#[derive(Debug, PartialEq, Eq)]
pub struct HelpCard {
    /// The key of the card's title. The settings remember a seen card by this key, so it must not change.
    pub title: &'static str,
    pub words: &'static str,
    pub sketch: &'static str,
}

/// The keys of the texts about the goal of clearing a feature.
#[derive(Clone, Copy)]
pub struct GoalWords {
    pub name: &'static str,
    /// A hint's reason for a move that removes `$count` of the feature.
    pub served: &'static str,
    /// A hint's reason for a move that only wears the feature down.
    pub worn: &'static str,
}

pub fn kind_name(kind: Kind) -> String {
    tr!([
        "kind-diamond",
        "kind-shield",
        "kind-bow",
        "kind-dagger",
        "kind-golden-dagger",
        "kind-poison-dagger"
    ][kind.index()])
}
