//! The trays' buttons in the toolbar, and the record of which tray is open.

use std::collections::HashMap;

use egui::{Pos2, Rect, Stroke, StrokeKind, Ui};
use piecefall_rules::jigsaw::pieces::{
    GroupId, MAX_TRAYS, PieceMove, PieceOrder, QuarterTurns, RestingOn, Table, Tray, TrayId, TrayRows,
};

use super::layout::DrawnPiece;
use super::toolbar::ToolbarState;
use super::{TableOrTray, tray_bar};
use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

/// The narrowest tray button still has room for the tray's digit.
const MIN_WIDTH: f32 = 19.0;

/// A button or a bar on which pieces can be dropped, to put them in a tray.
#[derive(Clone, Copy, Debug)]
pub(super) enum DropTarget {
    Tray(TrayId),
    NewTray,
}

/// What the view knows of the trays: which is open, how full each is, and where pieces can be dropped into them.
#[derive(Debug, Default)]
pub(super) struct Trays {
    open: Option<TrayId>,
    was_open: Option<TrayId>,
    targets: Vec<(Rect, DropTarget)>,
    /// How many pieces each tray holds.
    counts: HashMap<TrayId, usize>,
    /// Where the pieces and the gaps lie in each tray, by its number.
    rows: [TrayRows; MAX_TRAYS + 1],
}

impl Trays {
    pub fn new(table: &Table) -> Self {
        let mut trays = Self::default();
        trays.follow(table, &[]);
        trays
    }

    pub fn rows(&self, tray: TrayId) -> &TrayRows {
        &self.rows[usize::from(tray.0)]
    }

    /// Closes a tray's gaps. Call it when the tray has been put in this order.
    pub fn close_gaps(&mut self, tray: TrayId, order: &PieceOrder, table: &Table) {
        self.rows[usize::from(tray.0)] = TrayRows::new(table, &table.in_tray(tray), order);
    }

    /// Takes in what the trays now hold. The `carried` pieces have just been let go.
    pub fn follow(&mut self, table: &Table, carried: &[DrawnPiece]) {
        let carried = carried.iter().map(|drawn| drawn.group).collect();
        for (number, rows) in (0..).zip(&mut self.rows) {
            let tray = TrayId(number);
            let groups = if table.has_tray(tray) {
                table.in_tray(tray)
            } else {
                Vec::new()
            };
            rows.follow(table, &groups, &carried);
        }
        self.counts.clear();
        for group in table.groups() {
            if let RestingOn::InTray(tray) = table.place(group).rest {
                *self.counts.entry(tray).or_default() += table.members(group).len();
            }
        }
    }

    pub fn begin_frame(&mut self) {
        self.targets.clear();
    }

    pub fn add_target(&mut self, rect: Rect, tray: TrayId) {
        self.targets.push((rect, DropTarget::Tray(tray)));
    }

    pub fn target_at(&self, pos: Pos2) -> Option<DropTarget> {
        self.targets
            .iter()
            .find(|(rect, _)| rect.contains(pos))
            .map(|&(_, target)| target)
    }

    /// The open tray, if it exists and the puzzle is not solved. An undo may have taken it away, and a redo may bring
    /// it back.
    pub fn on_show(&self, table: &Table) -> Option<TrayId> {
        self.open.filter(|&tray| table.has_tray(tray) && !table.is_won())
    }

    pub fn open(&mut self, tray: TrayId) {
        self.open = Some(tray);
    }

    /// Opens the tray with the most pieces, unless a tray is open already. This is for a table with nothing left on it.
    pub fn open_fullest(&mut self) {
        let fullest = self.counts.iter().max_by_key(|&(tray, count)| (count, tray.0));
        self.open = self.open.or(fullest.map(|(&tray, _)| tray));
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// The move that makes a new tray and puts these groups in it, turned by `turn`. The tray opens as soon as it
    /// exists.
    pub fn add(&mut self, id: TrayId, groups: Vec<GroupId>, turn: QuarterTurns) -> PieceMove {
        self.open(id);
        PieceMove::AddTray {
            id,
            name: tr!("tray-name", number = id.0),
            groups,
            turn,
        }
    }

    pub fn show_buttons(
        &mut self,
        ui: &mut Ui,
        room: f32,
        state: ToolbarState,
        scene: &mut Scene,
    ) -> Option<PieceMove> {
        let ToolbarState {
            table, controls, hint, ..
        } = state;
        let has_selection = !controls.selection().is_empty();
        let share = (room - theme::CONTROL_HEIGHT) / table.trays().len().max(1) as f32;
        let width = (share - ui.spacing().item_spacing.x).clamp(MIN_WIDTH, 150.0).floor();
        let just_opened = if self.open == self.was_open { None } else { self.open };
        self.was_open = self.open;
        let mut made = None;
        for tray @ &Tray { id, .. } in table.trays() {
            let name = tray_bar::shown_name(tray);
            let button = Button::new(format!("{name} · {}", self.counts.get(&id).unwrap_or(&0)));
            let button = button.width(width).on(self.open == Some(id));
            let response = ui.add(match width {
                120.0.. => button.icon(icon::TRAY),
                72.0.. => button.small(),
                _ => button.shortened_to(id.0.to_string()),
            });
            if just_opened == Some(id) {
                response.scroll_to_me(None);
            }
            self.add_target(response.interact_rect, id);
            let is_offered = controls.is_carrying() || (has_selection && controls.location() != TableOrTray::Tray(id));
            let is_hinted = hint
                .iter()
                .flatten()
                .any(|&piece| table.place(table.group_of(piece)).rest == RestingOn::InTray(id));
            if is_offered || is_hinted {
                let rim = if is_offered {
                    Stroke::new(1.5, theme::ACCENT)
                } else {
                    Stroke::new(2.5, theme::HINT)
                };
                ui.painter()
                    .rect_stroke(response.rect, theme::ROUNDING, rim, StrokeKind::Inside);
            }
            if !response.clicked() {
                continue;
            }
            if is_offered {
                made = Some(controls.stow_offered(id));
            } else if self.open == Some(id) {
                self.close();
            } else {
                self.open(id);
            }
        }
        if table.unused_trays().next().is_some() {
            let button = Button::of(TableCommand::NewTray).quiet();
            let button = if table.trays().is_empty() {
                button
            } else {
                button.icon_only()
            };
            let response = button.show(ui, scene);
            self.targets.push((response.interact_rect, DropTarget::NewTray));
        }
        made
    }
}
