//! The table and the open tray share one input surface. This module divides the room between them, decides which of
//! them a gesture is for, and brings pieces into view in either.

use std::collections::HashSet;

use egui::{Pos2, Rect, Ui};
use piecefall_rules::jigsaw::pieces::{Change, GroupId, PieceId, RestingOn, Table, TrayId};

use super::controls::{Controls, GestureContext};
use super::layout::PieceLayout;
use super::open_tray::OpenTray;
use super::{TableView, everything, tray_bar};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::surface::{Gesture, InputSurface};

const MARGIN: f32 = 12.0;
const MIN_TRAY_HEIGHT: f32 = 124.0;
const MIN_TABLE_HEIGHT: f32 = 150.0;

/// A place where pieces lie: the table itself, or one of the trays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum TableOrTray {
    #[default]
    Table,
    Tray(TrayId),
}

/// All that is needed to paint one frame of the table or of the open tray.
#[derive(Clone, Copy)]
pub(super) struct TableSnapshot<'a> {
    pub table: &'a Table,
    pub location: TableOrTray,
    pub rect: Rect,
    pub layout: &'a PieceLayout,
    pub controls: &'a Controls,
    pub surface: &'a InputSurface,
    pub camera: &'a Camera,
    pub hint: Option<[PieceId; 2]>,
}

/// What the camera should bring into view, once it is known how much room the open tray leaves.
#[derive(Clone, Copy)]
pub(super) enum CameraTarget {
    Everything,
    Selection,
    Hint([PieceId; 2]),
    /// The first of the groups that the last move put in the open tray.
    Stowed,
    Visit(TableOrTray),
}

/// The height of the open tray with its bar, as near to `wished` as fits. `whole` is the room for both the table and
/// the tray.
pub(super) fn tray_height(wished: f32, whole: Rect) -> f32 {
    wished
        .min(whole.height() - MIN_TABLE_HEIGHT)
        .max(MIN_TRAY_HEIGHT)
        .round()
}

impl TableView {
    pub(super) fn location_at(&self, pos: Pos2) -> TableOrTray {
        let under = self.open_tray.as_ref().filter(|tray| tray.rect.contains(pos));
        under.map_or(TableOrTray::Table, |tray| TableOrTray::Tray(tray.id))
    }

    pub(super) fn location_for_keys(&self) -> TableOrTray {
        match self.viewport.surface.pointer {
            Some(pos) if self.controls.follows_mouse() => self.location_at(pos),
            _ => self.controls.location(),
        }
    }

    pub(super) fn location_for(&self, gesture: Gesture) -> TableOrTray {
        match gesture {
            Gesture::Press(pos) | Gesture::SecondaryClick(pos) => self.location_at(pos),
            Gesture::Drag { to, .. } | Gesture::Release { to, .. } if self.controls.is_carrying() => {
                self.location_at(to)
            }
            Gesture::Key(_) | Gesture::SelectAll => self.location_for_keys(),
            _ => self.controls.location(),
        }
    }

    /// Moves the controls to `location`, or to the table if that is a tray that is not open. Returns the controls with
    /// the context for gestures there.
    pub(super) fn enter<'a>(
        &'a mut self,
        location: TableOrTray,
        table: &'a Table,
    ) -> (&'a mut Controls, GestureContext<'a>) {
        let surface = &self.viewport.surface;
        let trays = &mut self.trays;
        let (location, rect, layout, camera) = match &mut self.open_tray {
            Some(tray) if TableOrTray::Tray(tray.id) == location => {
                (location, tray.rect, &tray.layout, &mut tray.camera)
            }
            _ => (TableOrTray::Table, self.rect, &self.layout, &mut self.viewport.camera),
        };
        let at = GestureContext {
            table,
            location,
            rect,
            layout,
            camera,
            surface,
            trays,
        };
        self.controls.enter(&at);
        (&mut self.controls, at)
    }

    /// Gives the open tray the bottom of `whole`, and the table the rest. Each follows its own zooms and pans.
    pub(super) fn share_room(&mut self, ui: &Ui, whole: Rect, table: &Table, scene: &Scene) {
        let on_show = self.trays.on_show(table);
        let height = on_show.map_or(0.0, |_| tray_height(scene.settings.window.tray_height, whole));
        let (above, below) = whole.split_top_bottom_at_y(whole.max.y - height);
        // From afar the table makes room for a tray. Close up, the tray slides over it.
        let has_only_tray_moved =
            above != self.rect && above.min == self.rect.min && above.x_range() == self.rect.x_range();
        if has_only_tray_moved && self.is_close_up(table) && !table.is_won() {
            self.viewport.camera.hold_still(above.shrink(MARGIN));
        }
        self.rect = above;
        self.viewport.follow(ui, above, MARGIN, scene);

        let inside = below.with_min_y(below.min.y + tray_bar::HEIGHT);
        let scale = self.tray_scale;
        let kept = self.open_tray.take().filter(|tray| Some(tray.id) == on_show);
        self.open_tray =
            kept.or_else(|| Some(OpenTray::new(table, on_show?, self.trays.rows(on_show?), inside, scale)));
        if let Some(tray) = &mut self.open_tray {
            tray.fit(table, self.trays.rows(tray.id), inside, scale);
            let zoom = tray.follow_input(ui, &self.viewport.surface);
            self.zoom_tray(zoom);
        }
    }

    pub(super) fn bring_wanted_into_view(&mut self, table: &Table, scene: &mut Scene) {
        match self.wanted.take() {
            None => {}
            Some(CameraTarget::Everything) => {
                let all = everything(table, &self.layout);
                let camera = &mut self.viewport.camera;
                if !camera.visible().expand(0.5).contains_rect(all) {
                    camera.glide_to(all, scene);
                }
            }
            Some(CameraTarget::Selection) => {
                let selected = self
                    .layout
                    .pieces()
                    .iter()
                    .filter(|laid| self.controls.selection().contains(&laid.group));
                self.viewport
                    .camera
                    .reveal(&selected.map(|laid| laid.extent(table)).collect::<Vec<_>>(), scene);
            }
            Some(CameraTarget::Hint(pieces)) => {
                let on_table = pieces.into_iter().filter_map(|piece| self.layout.find(piece));
                let parts: Vec<Rect> = on_table.map(|laid| laid.extent(table).expand(0.6)).collect();
                // If both cannot be seen at this size, the first is shown.
                let fits = self.viewport.camera.has_room_for(&parts);
                self.viewport
                    .camera
                    .reveal(&parts[..if fits { parts.len() } else { parts.len().min(1) }], scene);
                self.scroll_tray_to(pieces[1], table);
                self.scroll_tray_to(pieces[0], table);
                let location = match table.place(table.group_of(pieces[0])).rest {
                    RestingOn::InTray(tray) => TableOrTray::Tray(tray),
                    RestingOn::OnTable | RestingOn::InFrame => TableOrTray::Table,
                };
                let (controls, _) = self.enter(location, table);
                controls.point_at(pieces[0], scene);
            }
            Some(CameraTarget::Stowed) => {
                let stowed: HashSet<GroupId> = table.last_change().into_iter().flat_map(Change::stowed).collect();
                let mut lying = self.open_tray.iter().flat_map(|tray| tray.layout.places());
                if let Some(&(group, _)) = lying.find(|(group, _)| stowed.contains(group)) {
                    self.scroll_tray_to(group.0, table);
                }
                let (controls, mut at) = self.enter(self.controls.location(), table);
                controls.keep_cursor(&mut at, scene);
            }
            Some(CameraTarget::Visit(location)) => {
                let (controls, mut at) = self.enter(location, table);
                controls.visit(&mut at, scene);
            }
        }
    }

    fn scroll_tray_to(&mut self, piece: PieceId, table: &Table) {
        if let Some(tray) = &mut self.open_tray
            && let Some(laid) = tray.layout.find(piece)
        {
            tray.camera.scroll_to(laid.extent(table).expand(0.2));
        }
    }

    /// Where a piece in the open tray is on screen.
    #[cfg(test)]
    pub fn piece_in_open_tray(&self, piece: PieceId) -> Option<Pos2> {
        let tray = self.open_tray.as_ref()?;
        Some(tray.camera.screen_from_world() * super::to_pos(tray.layout.find(piece)?.centre))
    }
}
