//! Carrying out the commands of the table's toolbar and of the open tray's bar.

use egui::Ui;
use piecefall_puzzle_picture::{Picture, colour_at};
use piecefall_rules::jigsaw::pieces::{PieceMove, PieceOrder, Point, QuarterTurns, Table, TrayId};

use super::open_tray::SCALES;
use super::table_or_tray::tray_height;
use super::tray_bar::{self, TrayAction};
use super::{CameraTarget, TableOrTray, TableView, to_point};
use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::Scene;

impl TableView {
    pub(super) fn command(&mut self, command: TableCommand, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        match command {
            TableCommand::Ghost => scene.settings.preferences.ghost = !scene.settings.preferences.ghost,
            TableCommand::EdgesOnly => {
                self.edges_only = !self.edges_only;
                self.table_changed(table, scene);
            }
            TableCommand::Gather => return self.gather_here(),
            TableCommand::Tidy => {
                return Some(self.arrange(self.location_to_sort(scene), PieceOrder::AsTheyLie, table));
            }
            TableCommand::SortByColour => {
                return Some(self.arrange(self.location_to_sort(scene), self.by_colour(table), table));
            }
            TableCommand::SortByShape if !table.cut().has_knobs() => {}
            TableCommand::SortByShape => {
                return Some(self.arrange(self.location_to_sort(scene), PieceOrder::ByShape, table));
            }
            TableCommand::Rotate => return self.rotate(QuarterTurns::QUARTER, table, scene),
            TableCommand::RotateBack => return self.rotate(QuarterTurns::QUARTER.reversed(), table, scene),
            TableCommand::NewTray => return self.controls.stow_in_new_tray(&mut self.trays, table),
            TableCommand::VisitTray => self.visit_tray(table),
        }
        None
    }

    pub(super) fn show_tray_bar(&mut self, ui: &Ui, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        let on_show = self.trays.on_show(table)?;
        let tray = table.trays().iter().find(|tray| tray.id == on_show)?;
        let whole = ui.available_rect_before_wrap();
        let top = whole.max.y - tray_height(scene.settings.window.tray_height, whole);
        let bar = whole.with_min_y(top).with_max_y(top + tray_bar::HEIGHT);
        self.trays.add_target(bar, tray.id);
        let action = self.tray_bar.show(ui, bar, tray, table.cut().has_knobs())?;
        self.tray_action(action, tray.id, table, scene)
    }

    fn tray_action(&mut self, action: TrayAction, tray: TrayId, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        let middle = to_point(self.viewport.camera.visible().center());
        match action {
            TrayAction::SortByColour => {
                return Some(self.arrange(TableOrTray::Tray(tray), self.by_colour(table), table));
            }
            TrayAction::SortByShape => return Some(self.arrange(TableOrTray::Tray(tray), PieceOrder::ByShape, table)),
            TrayAction::Tidy => return Some(self.arrange(TableOrTray::Tray(tray), PieceOrder::AsTheyLie, table)),
            TrayAction::Empty => return Some(PieceMove::EmptyTray(tray, middle)),
            TrayAction::Remove => return Some(PieceMove::RemoveTray(tray, middle)),
            TrayAction::Close => self.trays.close(),
            TrayAction::Zoom(factor) => self.zoom_tray(factor),
            TrayAction::MoveTop(top) => {
                let whole = self.viewport.surface.rect();
                scene.settings.window.tray_height = tray_height(whole.max.y - top, whole);
            }
        }
        None
    }

    pub(super) fn zoom_tray(&mut self, factor: f32) {
        self.tray_scale = SCALES.clamp(self.tray_scale * factor);
    }

    fn by_colour(&self, table: &Table) -> PieceOrder {
        PieceOrder::ByColour(piece_colours(table, self.canvas.picture()))
    }

    fn rotate(&mut self, turn: QuarterTurns, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        let (controls, at) = self.enter(self.location_for_keys(), table);
        controls.rotate(turn, &at, scene)
    }

    /// Whether a sort or a tidy applies to the table or to the open tray. A click in the toolbar means the table,
    /// unless the selection is in the tray.
    fn location_to_sort(&self, scene: &Scene) -> TableOrTray {
        if scene.uses_keyboard || !self.controls.selection().is_empty() {
            return self.controls.location();
        }
        self.viewport
            .surface
            .pointer
            .map_or(TableOrTray::Table, |pos| self.location_at(pos))
    }

    /// The move that puts the pieces at `location` in `order`. It arranges the selected pieces where they lie, or all
    /// of the pieces if none is selected there.
    fn arrange(&mut self, location: TableOrTray, order: PieceOrder, table: &Table) -> PieceMove {
        let selection = self.controls.selection().iter().copied();
        let groups: Vec<_> = if location == self.controls.location() {
            selection.collect()
        } else {
            Vec::new()
        };
        if let TableOrTray::Tray(tray) = location {
            self.tidied_tray = Some((
                tray,
                if groups.is_empty() {
                    order.clone()
                } else {
                    PieceOrder::AsTheyLie
                },
            ));
        }
        match location {
            TableOrTray::Tray(tray) if groups.is_empty() => PieceMove::SortInTray {
                tray,
                groups: table.in_tray(tray),
                order,
            },
            TableOrTray::Tray(tray) => PieceMove::SortInTray { tray, groups, order },
            TableOrTray::Table if groups.is_empty() => PieceMove::Arrange {
                order,
                edges_first: self.edges_only,
            },
            TableOrTray::Table => {
                self.wanted = Some(CameraTarget::Selection);
                PieceMove::Gather {
                    groups,
                    order,
                    near: None,
                }
            }
        }
    }

    fn gather_here(&mut self) -> Option<PieceMove> {
        let groups: Vec<_> = self.controls.selection().iter().copied().collect();
        let pointed = self.viewport.surface.hover.filter(|&pos| self.rect.contains(pos));
        let here = to_point(pointed.map_or(self.viewport.camera.visible().center(), |pos| {
            self.viewport.in_world(pos)
        }));
        self.wanted = Some(CameraTarget::Selection);
        match self.controls.location() {
            _ if groups.is_empty() => None,
            TableOrTray::Tray(tray) => Some(PieceMove::TakeOut {
                tray,
                groups,
                near: here,
            }),
            TableOrTray::Table => Some(PieceMove::Gather {
                groups,
                order: PieceOrder::AsTheyLie,
                near: Some(here),
            }),
        }
    }

    /// Takes the keyboard into the open tray, or back to the table. If no tray is open, the first one opens.
    fn visit_tray(&mut self, table: &Table) {
        let tray = self.trays.on_show(table).or(table.trays().first().map(|tray| tray.id));
        let Some(tray) = tray else { return };
        self.trays.open(tray);
        let location = if self.controls.location() == TableOrTray::Table {
            TableOrTray::Tray(tray)
        } else {
            TableOrTray::Table
        };
        self.wanted = Some(CameraTarget::Visit(location));
    }
}

/// Each piece's mean colour, from sixteen points around its middle.
fn piece_colours(table: &Table, picture: &Picture) -> Vec<[u8; 3]> {
    let cut = table.cut();
    let frame = table.cut().frame().size();
    let small = picture.at_width(4.0 * frame.x);
    let colour_at = |point: Point| colour_at(small, [point.x / frame.x, point.y / frame.y]);
    let mean = |piece| {
        let half = cut.half_cell();
        let mut sums = [0; 3];
        for down in [-0.75, -0.25, 0.25, 0.75] {
            for across in [-0.75, -0.25, 0.25, 0.75] {
                let colour = colour_at(cut.centre(piece) + Point::new(across * half.x, down * half.y));
                sums = [0, 1, 2].map(|channel| sums[channel] + u32::from(colour[channel]));
            }
        }
        sums.map(|sum| (sum / 16) as u8)
    };
    cut.pieces().map(mean).collect()
}
