//! What the table's tools and the open tray's tools do.

use super::open_tray::SCALES;
use super::tray_bar::TrayAction;
use super::{Site, TableView, Wanted, to_point};
use crate::platform::photo::Picture;
use crate::rules::jigsaw::pieces::{Move, Order, Point, Table, TrayId, Turn};
use crate::ui::Scene;
use crate::ui::command::TableCommand;

impl TableView {
    pub(super) fn command(&mut self, command: TableCommand, table: &Table, scene: &mut Scene) -> Option<Move> {
        match command {
            TableCommand::Ghost => scene.settings.ghost ^= true,
            TableCommand::EdgesOnly => {
                self.edges_only ^= true;
                self.table_changed(table, scene);
            }
            TableCommand::Gather => return self.gather_here(),
            TableCommand::Tidy => return Some(self.arrange(Order::AsTheyLie)),
            TableCommand::SortByColour => return Some(self.arrange(self.by_colour(table))),
            TableCommand::SortByShape => return Some(self.arrange(Order::ByShape)),
            TableCommand::Rotate => return self.rotate(Turn::QUARTER, table, scene),
            TableCommand::RotateBack => return self.rotate(Turn::QUARTER.reversed(), table, scene),
            TableCommand::NewTray => return self.trays.add(self.controls.offered(), table),
            TableCommand::VisitTray => self.visit_tray(table),
        }
        None
    }

    pub(super) fn tray_action(
        &mut self,
        action: TrayAction,
        tray: TrayId,
        table: &Table,
        scene: &mut Scene,
    ) -> Option<Move> {
        let middle = to_point(self.viewport.camera.visible().center());
        match action {
            TrayAction::Rename(name) => return Some(Move::RenameTray { tray, name }),
            TrayAction::SortByColour => {
                return Some(Move::SortInTray(tray, table.in_tray(tray), self.by_colour(table)));
            }
            TrayAction::SortByShape => return Some(Move::SortInTray(tray, table.in_tray(tray), Order::ByShape)),
            TrayAction::Empty => return Some(Move::EmptyTray(tray, middle)),
            TrayAction::Remove => return Some(Move::RemoveTray(tray, middle)),
            TrayAction::Close => self.trays.close(),
            TrayAction::Zoom(factor) => self.zoom_tray(factor),
            TrayAction::MoveTop(top) => {
                let whole = self.viewport.surface.rect();
                scene.settings.tray_height = super::tray_height(whole.max.y - top, whole);
            }
        }
        None
    }

    pub(super) fn zoom_tray(&mut self, factor: f32) {
        self.tray_scale = SCALES.clamp(self.tray_scale * factor);
    }

    fn by_colour(&self, table: &Table) -> Order {
        Order::ByColour(piece_colours(table, self.canvas.picture()))
    }

    fn rotate(&mut self, turn: Turn, table: &Table, scene: &mut Scene) -> Option<Move> {
        let (controls, at) = self.enter(self.site_for_keys(), table);
        controls.rotate(turn, &at, scene)
    }

    /// The selection where it lies, or else the whole table.
    fn arrange(&mut self, order: Order) -> Move {
        let groups: Vec<_> = self.controls.selection().iter().copied().collect();
        match self.controls.site() {
            _ if groups.is_empty() => Move::Arrange { order, edges_first: self.edges_only },
            Site::Tray(tray) => Move::SortInTray(tray, groups, order),
            Site::Table => {
                self.wanted = Some(Wanted::Selection);
                Move::Gather { groups, order, near: None }
            }
        }
    }

    fn gather_here(&mut self) -> Option<Move> {
        let groups: Vec<_> = self.controls.selection().iter().copied().collect();
        let pointed = self.viewport.surface.hover.filter(|&pos| self.rect.contains(pos));
        let here = to_point(pointed.map_or(self.viewport.camera.visible().center(), |pos| self.viewport.in_world(pos)));
        self.wanted = Some(Wanted::Selection);
        match self.controls.site() {
            _ if groups.is_empty() => None,
            Site::Tray(tray) => Some(Move::TakeOut(tray, groups, here)),
            Site::Table => Some(Move::Gather { groups, order: Order::AsTheyLie, near: Some(here) }),
        }
    }

    /// With none open, the first tray opens.
    fn visit_tray(&mut self, table: &Table) {
        let tray = self.trays.on_show(table).or(table.trays().first().map(|tray| tray.id));
        let Some(tray) = tray else { return };
        self.trays.open(tray);
        let site = if self.controls.site() == Site::Table { Site::Tray(tray) } else { Site::Table };
        self.wanted = Some(Wanted::Visit(site));
    }
}

/// Each piece's mean colour, from sixteen points around its middle.
fn piece_colours(table: &Table, picture: &Picture) -> Vec<[u8; 3]> {
    let (cut, frame) = (table.cut(), table.cut().frame().size());
    let small = picture.at_width(4.0 * frame.x);
    let colour_at = |point: Point| {
        let pixel = |share: f32, side: u32| ((share * side as f32) as u32).min(side - 1);
        small[(pixel(point.x / frame.x, small.width()), pixel(point.y / frame.y, small.height()))].0
    };
    let mean = |piece| {
        let (half, mut sums) = (cut.half_cell(), [0; 3]);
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
