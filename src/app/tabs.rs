//! The Jigsaw tab and the Match-3 tab, side by side.

use piecefall_model::settings::Tab;

use super::jigsaw::JigsawTab;
use super::match3::Match3Tab;
use crate::app::shared::game_tab::GameTab;

/// Both tabs. Each keeps its game while the other is on show.
pub struct Tabs {
    pub jigsaw: JigsawTab,
    pub match3: Match3Tab,
}

impl Tabs {
    pub fn get(&self, tab: Tab) -> &dyn GameTab {
        match tab {
            Tab::Jigsaw => &self.jigsaw,
            Tab::Match3 => &self.match3,
        }
    }

    pub fn get_mut(&mut self, tab: Tab) -> &mut dyn GameTab {
        match tab {
            Tab::Jigsaw => &mut self.jigsaw,
            Tab::Match3 => &mut self.match3,
        }
    }
}
