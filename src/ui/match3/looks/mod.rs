//! How each feature is drawn and spoken of. Each is a file with its `LOOK`, and a line in `of`.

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

/// Where it is drawn, as against the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawLayer {
    Under,
    /// With the one that it rides on.
    Tile,
    Over,
}

pub struct FeatureLook {
    pub icon: Art,
    /// Draws the thing of this value in its cell.
    pub paint: fn(Brush, u8),
    pub layer: DrawLayer,
    /// Of its debris, and on the map.
    pub colour: Color32,
    /// The thing of this value, for a screen reader.
    pub name: fn(u8) -> String,
    /// By its value. The last serves for all higher ones. The first explains it in the editor too.
    pub cards: &'static [HelpCard],
    pub goal: Option<GoalWords>,
}

/// What the card that explains a thing says and shows.
#[derive(Debug, PartialEq, Eq)]
pub struct HelpCard {
    /// The key of its title. The settings know a card by it, so it must not change.
    pub title: &'static str,
    pub words: &'static str,
    pub sketch: &'static str,
}

/// The keys of a goal's texts.
#[derive(Clone, Copy)]
pub struct GoalWords {
    pub name: &'static str,
    /// Why a move that removes `$count` of them is a good one.
    pub served: &'static str,
    /// The same for one that only wears them down.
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
