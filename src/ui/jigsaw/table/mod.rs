//! The view of a Pieces puzzle: a table with loose pieces, and trays to sort them into. Each submodule owns its state,
//! and this file passes to each what it needs from the others.

mod bake;
pub mod cloth;
mod commands;
mod controls;
pub mod drawing;
mod guests;
mod hand;
mod highlights;
mod hint;
mod keyboard;
mod layout;
mod minimap;
mod open_tray;
mod paint;
mod pointer;
mod quads;
mod sprites;
mod table_or_tray;
mod toolbar;
mod tray_bar;
mod trays;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use bake::bake_piece;
use controls::Controls;
use egui::{Color32, Pos2, Rect, Ui, pos2};
use guests::GuestHands;
use layout::PieceLayout;
use minimap::{Minimap, MinimapInput};
use open_tray::OpenTray;
use paint::TableCanvas;
use piecefall_jobs::Jobs;
use piecefall_model::settings::Settings;
use piecefall_model::summary::SavedView;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{
    Area, Change, Cut, GroupId, PieceId, PieceMove, PieceOrder, Point, RestingOn, Table, TrayId,
};
use table_or_tray::{CameraTarget, TableOrTray, TableSnapshot};
use tray_bar::TrayBar;
use trays::Trays;

use super::JigsawView;
use crate::desktop::sound::Sound;
use crate::ui::jigsaw::command::TableCommand;
use crate::ui::toolkit::camera::Camera;
use crate::ui::toolkit::command::Zoom;
use crate::ui::toolkit::surface::{Gesture, InputSurface};
use crate::ui::toolkit::viewport::{Viewport, WorldBounds};
use crate::ui::toolkit::{Scene, widgets};
use crate::words::tr;

/// The camera shows at least this many piece widths.
const CLOSEST: f32 = 2.0;

fn to_pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

fn to_point(pos: Pos2) -> Point {
    Point::new(pos.x, pos.y)
}

fn to_rect(area: Area) -> Rect {
    Rect::from_min_max(to_pos(area.min), to_pos(area.max))
}

/// The view of a Pieces puzzle. It draws the table and the open tray, and turns gestures on them into moves.
pub struct TableView {
    /// The cut that this view was made for. A Restart, or the undo of one, brings another cut.
    cut: Arc<Cut>,
    /// The input surface lies under the open tray too, so that one drag can go from the table to the tray or back.
    viewport: Viewport,
    /// The table's own part of that surface.
    rect: Rect,
    layout: PieceLayout,
    edges_only: bool,
    controls: Controls,
    trays: Trays,
    open_tray: Option<OpenTray>,
    /// The tray whose gaps close with the move that is being made, and the order that it is put in.
    tidied_tray: Option<(TrayId, PieceOrder)>,
    tray_bar: TrayBar,
    tray_scale: f32,
    canvas: TableCanvas,
    minimap: Minimap,
    hint: Option<[PieceId; 2]>,
    /// The move that brings a hint's far piece, until it is made.
    fetching: Option<PieceMove>,
    is_border_closed: bool,
    wanted: Option<CameraTarget>,
    guests: GuestHands,
}

/// The rectangle around the frame and every piece on show.
fn everything(table: &Table, layout: &PieceLayout) -> Rect {
    let frame = to_rect(table.cut().frame());
    if table.has_frame() || layout.pieces().is_empty() {
        layout.extent().union(frame)
    } else {
        layout.extent()
    }
}

impl TableView {
    pub fn screen_from_table(&self) -> egui::emath::TSTransform {
        self.viewport.camera.screen_from_world()
    }

    /// Whether a good part of what lies on the table is out of view.
    fn is_close_up(&self, table: &Table) -> bool {
        let all = everything(table, &self.layout);
        let seen = self.viewport.camera.visible().intersect(all);
        !seen.is_positive() || seen.area() < 0.6 * all.area()
    }

    fn table_changed(&mut self, table: &Table, scene: &Scene) {
        let held = self.controls.held();
        let location = self.controls.location();
        let let_go = |over: TableOrTray| if over == location { &held[..] } else { &[] };
        self.layout.update(
            table,
            layout::on_table(table, self.edges_only),
            let_go(TableOrTray::Table),
            scene,
        );
        self.trays.follow(table, &held);
        if let Some((tray, order)) = self.tidied_tray.take() {
            self.trays.close_gaps(tray, &order, table);
        }
        if let Some(tray) = &mut self.open_tray {
            tray.table_changed(
                table,
                self.trays.rows(tray.id),
                let_go(TableOrTray::Tray(tray.id)),
                scene,
            );
        }
        self.mark_taken();
        self.minimap.table_changed();
        let (controls, at) = self.enter(location, table);
        controls.table_changed(at.layout);
        if self
            .hint
            .is_some_and(|[one, other]| table.group_of(one) == table.group_of(other))
        {
            self.hint = None;
        }
    }

    /// Selects the groups that have just been laid out from a tray, and brings them into view. The open tray closes if
    /// it is now empty.
    fn welcome(&mut self, groups: BTreeSet<GroupId>, table: &Table) {
        if self
            .trays
            .on_show(table)
            .is_some_and(|tray| table.in_tray(tray).is_empty())
        {
            self.trays.close();
        }
        let (controls, _) = self.enter(TableOrTray::Table, table);
        controls.select(groups);
        self.wanted = Some(CameraTarget::Selection);
    }

    fn close_border(&mut self, table: &Table, scene: &mut Scene) {
        self.is_border_closed = true;
        self.edges_only = false;
        if !table.is_won() {
            scene.sound(Sound::SpecialMade);
            scene.announce(tr!("border-closed"));
            self.canvas.glow_border(scene);
        }
    }

    /// Puts back what is held, or else ends the selection, or else closes the tray.
    fn escape(&mut self, table: &Table, scene: &Scene) {
        if self.controls.is_idle() {
            if self.controls.selection().is_empty() {
                self.trays.close();
            }
            self.controls.deselect();
            self.hint = None;
        }
        self.put_back(table, scene);
    }

    fn put_back(&mut self, table: &Table, scene: &Scene) {
        self.controls.return_to_source();
        self.table_changed(table, scene);
    }
}

impl JigsawView for TableView {
    type Game = Table;

    fn new(table: &Table, picture: &Picture, saved: SavedView, jobs: &Jobs) -> Self {
        let layout = PieceLayout::new(table, layout::on_table(table, saved.edges_only));
        let mut camera = Camera::new(everything(table, &layout), to_rect(table.bounds().grown(1.0)), CLOSEST);
        camera.restore(saved.camera);
        let mut trays = Trays::new(table);
        if layout.movable().next().is_none() {
            trays.open_fullest();
        }
        Self {
            cut: table.cut().clone(),
            viewport: Viewport {
                surface: InputSurface::new("table"),
                camera,
            },
            rect: Rect::NOTHING,
            layout,
            edges_only: saved.edges_only,
            controls: Controls::default(),
            trays,
            open_tray: None,
            tidied_tray: None,
            tray_bar: TrayBar::default(),
            tray_scale: open_tray::USUAL_SCALE,
            canvas: TableCanvas::new(table, picture, jobs),
            minimap: Minimap::default(),
            hint: None,
            fetching: None,
            is_border_closed: table.is_border_closed(),
            wanted: None,
            guests: GuestHands::default(),
        }
    }

    fn hide_picture(&mut self) {
        self.canvas.is_mystery = true;
    }

    fn cut(table: &Table, _: &Picture) -> Arc<Cut> {
        table.cut().clone()
    }

    fn saved(&self) -> SavedView {
        SavedView {
            camera: Some(self.viewport.camera.saved()),
            edges_only: self.edges_only,
            ..SavedView::default()
        }
    }

    fn background(&self, settings: &Settings) -> Color32 {
        self.canvas.cloth(settings).colour
    }

    fn board_rect(&self) -> Rect {
        self.rect
    }

    fn is_drawn(&self) -> bool {
        self.canvas.sprites.has_overview()
    }

    fn show_controls(&mut self, ui: &mut Ui, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        self.trays.begin_frame();
        if table.is_won() {
            return None;
        }
        let has_ghost = table.has_frame() && !self.canvas.is_mystery;
        let state = toolbar::ToolbarState {
            table,
            controls: &self.controls,
            hint: self.hint,
            edges_only: self.edges_only,
            has_ghost,
        };
        let stowed = toolbar::show(ui, &mut self.trays, state, scene);
        let made = self.show_tray_bar(ui, table, scene).or(stowed);
        made.or_else(|| self.tray_bar.take_renaming(ui))
            .or_else(|| self.fetching.take())
    }

    fn read(&mut self, ui: &Ui, table: &Table, scene: &mut Scene) -> Vec<Gesture> {
        self.canvas.sprites.collect(ui.ctx());
        let whole = ui.available_rect_before_wrap();
        let gestures = self.viewport.surface.read(ui, whole, &tr!("pieces-table"), scene);
        let before = self.rect;
        self.share_room(ui, whole, table, scene);
        // What floats over the table moves a frame later.
        if self.rect == before || matches!(self.wanted, Some(CameraTarget::Visit(_))) {
            self.bring_wanted_into_view(table, scene);
        } else {
            ui.ctx().request_repaint();
        }
        gestures
    }

    fn interpret(&mut self, gesture: Gesture, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        if table.is_won() {
            return None;
        }
        let (controls, mut at) = self.enter(self.location_for(gesture), table);
        match gesture {
            Gesture::Press(pos) => controls.press(pos, &mut at, scene),
            Gesture::Drag { to, .. } => controls.drag(to, &mut at),
            Gesture::Release { to, has_moved, .. } => return controls.release(to, has_moved, &mut at, scene),
            Gesture::SecondaryClick(pos) => return controls.secondary_click(pos, &at, scene),
            Gesture::Arrow { dx, dy, with_shift } => {
                controls.arrow(Point::new(dx as f32, dy as f32), with_shift, &mut at, scene);
            }
            Gesture::SelectAll => controls.select_all(&at),
            Gesture::Confirm => return controls.confirm(&mut at, scene),
            Gesture::Key(key) => return controls.key(key, &mut at),
            Gesture::Escape => self.escape(table, scene),
            Gesture::Cancel if !controls.is_idle() => self.put_back(table, scene),
            Gesture::Cancel | Gesture::Activate(_) => {}
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, table: &Table, scene: &mut Scene) {
        let carried_to = self.controls.carried_to(ui, &self.viewport.surface);
        let location = carried_to.map_or(self.controls.location(), |pos| self.location_at(pos));
        // With everything in view, a pause on the way to or from a tray must not move the table.
        let may_scroll = location != TableOrTray::Table || self.open_tray.is_none() || self.is_close_up(table);
        let (controls, mut at) = self.enter(location, table);
        controls.follow_pointer(ui, may_scroll, &mut at, scene);

        let layout = &self.layout;
        let controls = &self.controls;
        let Viewport { surface, camera } = &self.viewport;
        let snapshot = TableSnapshot {
            table,
            location: TableOrTray::Table,
            rect: self.rect,
            layout,
            controls,
            surface,
            camera,
            hint: self.hint,
        };
        self.canvas.paint_table(ui, &snapshot, scene);
        self.paint_guests(ui, table);
        if let Some(tray) = &mut self.open_tray {
            let location = TableOrTray::Tray(tray.id);
            let rect = tray.rect;
            self.canvas.paint_tray(
                ui,
                &TableSnapshot {
                    location,
                    rect,
                    layout: &tray.layout,
                    camera: &tray.camera,
                    ..snapshot
                },
                scene,
            );
            tray.show_scroll_bar(ui);
        } else {
            self.canvas.sprites.forget_tray();
        }
        if self.is_close_up(table) && !table.is_won() {
            let all = everything(table, &self.layout);
            let ground = self.canvas.cloth(scene.settings).colour;
            let input = MinimapInput {
                table,
                layout: &self.layout,
                picture: self.canvas.picture(),
                all,
                ground,
            };
            self.minimap.show(ui, input, &mut self.viewport.camera);
        }
    }

    fn make(&self, made: PieceMove, table: &mut Table) -> bool {
        table.play_beside(made, &self.guests.groups().collect::<Vec<_>>())
    }

    fn played(&mut self, has_changed: bool, table: &Table, scene: &mut Scene) {
        let held = self.controls.held().iter().map(|laid| laid.piece).collect();
        let change = if has_changed { table.last_change() } else { None };
        let taken_out: BTreeSet<GroupId> = change.into_iter().flat_map(Change::taken_out).collect();
        // Edges only must not hide what has just arrived.
        let are_all_edges = taken_out
            .iter()
            .all(|&group| table.has_edge_piece(table.group_of(group.0)));
        if !are_all_edges {
            self.edges_only = false;
        }
        if !taken_out.is_empty() && !self.controls.is_carrying() {
            self.welcome(taken_out, table);
        }
        if change.is_some_and(|change| change.stowed().next().is_some()) {
            self.controls.deselect();
            self.wanted = Some(CameraTarget::Stowed);
        }
        let mut arranged = change
            .filter(|change| !change.is_counted)
            .into_iter()
            .flat_map(Change::placed);
        let is_laid_out = arranged.any(|(_, place)| place.rest == RestingOn::OnTable);
        if is_laid_out && !self.is_close_up(table) && !matches!(self.wanted, Some(CameraTarget::Hint(_))) {
            self.wanted = Some(CameraTarget::Everything);
        }
        let has_snapped = change.is_some_and(Change::snapped);
        if has_snapped && !self.is_border_closed && table.is_border_closed() {
            self.close_border(table, scene);
        }
        self.table_changed(table, scene);
        if has_snapped {
            scene.sound(Sound::Snap);
            scene.announce(tr!("pieces-joined", percent = widgets::percent_text(table.progress())));
            self.canvas.glow(held, scene);
            self.controls.deselect();
        } else {
            scene.sound(Sound::PutDown);
        }
        if table.is_won() {
            self.canvas.celebrate(scene);
            self.viewport.camera.glide_to(everything(table, &self.layout), scene);
        }
    }

    fn show_jump(&mut self, table: &Table, scene: &Scene) {
        if Arc::ptr_eq(&self.cut, table.cut()) {
            self.is_border_closed = table.is_border_closed();
            self.table_changed(table, scene);
            if self.layout.movable().next().is_none() {
                self.trays.open_fullest();
            }
            let all = everything(table, &self.layout);
            if !self.viewport.camera.visible().intersects(all) {
                self.wanted = Some(CameraTarget::Everything);
            }
        } else {
            let is_mystery = self.canvas.is_mystery;
            *self = Self::new(table, self.canvas.picture(), SavedView::default(), scene.jobs);
            self.canvas.is_mystery = is_mystery;
        }
    }

    fn replayed(&mut self, table: &Table, scene: &Scene) {
        self.table_changed(table, scene);
        // The view closes in as the loose pieces go.
        self.viewport.camera.glide_to(everything(table, &self.layout), scene);
    }

    fn celebrate(&mut self, scene: &Scene) {
        self.canvas.celebrate(scene);
    }

    fn hint(&mut self, table: &Table, scene: &mut Scene) -> bool {
        self.give_hint(table, scene).is_some()
    }

    fn zoom(&mut self, zoom: Zoom, table: &Table, scene: &Scene) {
        let bounds = WorldBounds {
            all: everything(table, &self.layout),
            frame: to_rect(table.picture_area().grown(0.3)),
            cursor: self
                .controls
                .cursor()
                .and_then(|piece| self.layout.find(piece))
                .map(|laid| to_pos(laid.centre)),
        };
        self.viewport.zoom(zoom, bounds, scene);
    }

    fn table_command(&mut self, command: TableCommand, table: &Table, scene: &mut Scene) -> Option<PieceMove> {
        if table.is_won() {
            None
        } else {
            self.command(command, table, scene)
        }
    }
}
