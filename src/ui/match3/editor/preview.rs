//! The editor's preview of the deal, which shows the tiles that a draft's random cells will hold.

use std::sync::Arc;

use egui::Ui;
use piecefall_rules::match3::draft::{DraftCell, LevelDraft, Paint, Sheet};
use piecefall_rules::match3::{Board, Cell, Game, Level};

use crate::ui::match3::command::EditorCommand;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::{self, Button};
use crate::words::tr;

/// Whether the deal is shown, and the board that it gives.
#[derive(Default)]
pub(super) struct DealPreview {
    is_on: bool,
    /// The draft that was last dealt, and its board. A draft that cannot be played has none.
    dealt: Option<(LevelDraft, Option<Board>)>,
}

impl DealPreview {
    pub fn show_buttons(&mut self, ui: &mut Ui, can_reroll: bool, scene: &mut Scene) {
        ui.horizontal(|ui| {
            let width = widgets::share_of_row(ui, 5);
            let switch = Button::new(tr!("show-deal")).icon(icon::EYE).small().on(self.is_on);
            if ui
                .add(switch.width(ui.available_width() - width - 3.0).height(30.0))
                .clicked()
            {
                self.is_on = !self.is_on;
            }
            let reroll = Button::of(EditorCommand::Reroll).icon_only().enabled(can_reroll);
            if reroll.width(width).height(30.0).show(ui, scene).clicked() {
                self.is_on = true;
            }
        });
    }

    /// Deals the draft again if it has changed. Call it before `cell`.
    pub fn follow(&mut self, draft: &LevelDraft) {
        if !self.is_on {
            self.dealt = None;
        } else if self.dealt.as_ref().is_none_or(|(dealt, _)| dealt != draft) {
            let level = Level::parse(&draft.unproven().text()).ok();
            let board = level.map(|level| Game::new(Arc::new(level), draft.seed()).board().clone());
            self.dealt = Some((draft.clone(), board));
        }
    }

    /// A cell of the draft as it is to be shown.
    pub fn cell(&self, draft: &LevelDraft, cell: Cell) -> DraftCell {
        let drawn = draft.cell(cell);
        let dealt = self
            .dealt
            .as_ref()
            .and_then(|(_, board)| board.as_ref()?.face(cell)?.kind());
        match (drawn.on(Sheet::Board), dealt) {
            (Some(Paint::Drawn(_)), Some(kind)) => drawn.with(Paint::Tile(kind)),
            _ => drawn,
        }
    }
}
