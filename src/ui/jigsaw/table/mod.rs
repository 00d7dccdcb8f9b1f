//! The Pieces table. Each part owns its state, and this file passes what one needs of another.

mod bake;
mod controls;
mod layout;
mod marks;
mod minimap;
mod paint;
mod quads;
mod sprites;
mod toolbar;
mod trays;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use bake::bake_piece;
use controls::{AtTable, Controls};
use egui::{Color32, Pos2, Rect, Ui, pos2};
use layout::Layout;
use minimap::{Minimap, Survey};
use paint::Canvas;
use trays::{TrayAction, Trays};

use super::JigsawView;
use crate::platform::job::Jobs;
use crate::platform::photo::Picture;
use crate::platform::settings::Settings;
use crate::platform::sound::Sound;
use crate::platform::store::View;
use crate::rules::jigsaw::pieces::{Area, Change, Cut, GroupId, Move, Order, PieceId, Point, Rest, Table, Turn};
use crate::ui::camera::Camera;
use crate::ui::command::{TableCommand, Zoom};
use crate::ui::surface::{Gesture, Surface};
use crate::ui::viewport::{Sights, Viewport};
use crate::ui::{Scene, widgets};
use crate::words::tr;

/// The camera shows at least this many piece widths.
const CLOSEST: f32 = 2.0;
const MARGIN: f32 = 12.0;

fn to_pos(point: Point) -> Pos2 {
    pos2(point.x, point.y)
}

fn to_point(pos: Pos2) -> Point {
    Point::new(pos.x, pos.y)
}

fn to_rect(area: Area) -> Rect {
    Rect::from_min_max(to_pos(area.min), to_pos(area.max))
}

pub struct TableView {
    /// Restart and its undo bring another.
    cut: Arc<Cut>,
    viewport: Viewport,
    layout: Layout,
    controls: Controls,
    trays: Trays,
    canvas: Canvas,
    minimap: Minimap,
    hint: Option<[PieceId; 2]>,
    is_border_closed: bool,
    /// The move that is being made lays the selection out, which must then be in view.
    is_gathering: bool,
}

/// What a frame shows.
struct Sight<'a> {
    table: &'a Table,
    layout: &'a Layout,
    controls: &'a Controls,
    viewport: &'a Viewport,
    hint: Option<[PieceId; 2]>,
}

impl TableView {
    pub fn screen_from_table(&self) -> egui::emath::TSTransform {
        self.viewport.camera.screen_from_world()
    }

    fn controls_at<'a>(&'a mut self, table: &'a Table) -> (&'a mut Controls, AtTable<'a>) {
        let at = AtTable { table, layout: &self.layout, viewport: &mut self.viewport, trays: &mut self.trays };
        (&mut self.controls, at)
    }

    /// Whether a good part of what lies on the table is out of view.
    fn is_close_up(&self) -> bool {
        let all = self.layout.extent();
        let seen = self.viewport.camera.visible().intersect(all);
        !seen.is_positive() || seen.area() < 0.6 * all.area()
    }

    fn table_changed(&mut self, table: &Table, scene: &Scene) {
        self.layout.update(table, &self.controls.held(), scene);
        self.minimap.table_changed();
        self.controls.table_changed(&self.layout);
        if self.hint.is_some_and(|[one, other]| table.group_of(one) == table.group_of(other)) {
            self.hint = None;
        }
    }

    fn reveal_selection(&mut self, table: &Table, scene: &Scene) {
        let extents = self.controls.selection().iter().map(|&group| table.extent(group, table.place(group)));
        if let Some(area) = extents.reduce(Area::union) {
            self.trays.close();
            self.viewport.camera.reveal(to_rect(area.grown(0.3)), scene);
        }
    }

    /// They arrive selected, so Edges only must not hide them.
    fn welcome(&mut self, groups: BTreeSet<GroupId>, table: &Table, scene: &Scene) {
        if groups.iter().any(|&group| !table.has_edge_piece(group)) {
            self.layout.edges_only = false;
        }
        self.controls.select(groups);
        self.reveal_selection(table, scene);
    }

    fn mark_closed_border(&mut self, scene: &mut Scene) {
        scene.sound(Sound::SpecialMade);
        scene.announce(tr!("border-closed"));
        self.canvas.glow_border(scene);
    }

    fn gather(&mut self, order: Order, near: Option<Point>) -> Move {
        self.is_gathering = true;
        Move::Gather { groups: self.controls.selection().iter().copied().collect(), order, near }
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
        self.table_changed(table, scene);
    }
}

impl JigsawView for TableView {
    type Game = Table;

    fn new(table: &Table, picture: &Picture, saved: View, jobs: &Jobs) -> Self {
        let layout = Layout::new(table, saved.edges_only);
        let mut camera = Camera::new(layout.extent(), to_rect(table.bounds().grown(1.0)), CLOSEST);
        camera.restore(saved.camera);
        Self {
            cut: table.cut().clone(),
            viewport: Viewport { surface: Surface::new("table"), camera },
            layout,
            controls: Controls::default(),
            trays: Trays::default(),
            canvas: Canvas::new(table, picture, jobs),
            minimap: Minimap::default(),
            hint: None,
            is_border_closed: table.is_border_closed(),
            is_gathering: false,
        }
    }

    fn saved(&self) -> View {
        View { camera: Some(self.viewport.camera.saved()), edges_only: self.layout.edges_only, ..View::default() }
    }

    fn background(&self, settings: &Settings) -> Color32 {
        self.canvas.cloth(settings).colour
    }

    fn is_drawn(&self) -> bool {
        self.canvas.sprites.has_overview()
    }

    fn show_controls(&mut self, ui: &mut Ui, table: &Table, scene: &mut Scene) -> Option<Move> {
        self.canvas.sprites.collect(ui.ctx());
        self.trays.begin_frame();
        if table.is_won() {
            return None;
        }
        let Self { layout, controls, viewport, hint, .. } = self;
        let sight = Sight { table, layout, controls, viewport, hint: *hint };
        let stowed = toolbar::show(ui, &mut self.trays, &sight, scene);
        match self.trays.show_open(ui, &sight, &mut self.canvas.sprites) {
            Some(TrayAction::Play(made)) => Some(made),
            Some(TrayAction::Lift { group, hold, pointer }) => {
                let (controls, mut at) = self.controls_at(table);
                controls.lift_from_tray(group, hold, pointer, &mut at, scene);
                stowed
            }
            None => stowed,
        }
    }

    fn read(&mut self, ui: &Ui, scene: &Scene) -> Vec<Gesture> {
        self.viewport.read(ui, ui.available_rect_before_wrap(), MARGIN, &tr!("pieces-table"), scene)
    }

    fn interpret(&mut self, gesture: Gesture, table: &Table, scene: &mut Scene) -> Option<Move> {
        if table.is_won() {
            return None;
        }
        let (controls, mut at) = self.controls_at(table);
        match gesture {
            Gesture::Press(pos) => controls.press(pos, &mut at, scene),
            Gesture::Drag { to, .. } => controls.drag(to, &mut at),
            Gesture::Release { to, has_moved, .. } => return controls.release(to, has_moved, &mut at, scene),
            Gesture::SecondaryClick(pos) => return controls.secondary_click(pos, &at, scene),
            Gesture::Arrow(dx, dy) => controls.arrow(Point::new(dx as f32, dy as f32), &mut at, scene),
            Gesture::Confirm => return controls.confirm(&mut at, scene),
            Gesture::Key(key) => return controls.key(key, &mut at),
            Gesture::Escape => self.escape(table, scene),
            Gesture::Cancel if !controls.is_idle() => self.table_changed(table, scene),
            Gesture::Cancel | Gesture::Activate(_) => {}
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, table: &Table, scene: &mut Scene) {
        let (controls, mut at) = self.controls_at(table);
        controls.follow_pointer(ui, &mut at, scene);
        let Self { layout, controls, viewport, hint, .. } = self;
        self.canvas.paint(ui, &Sight { table, layout, controls, viewport, hint: *hint }, scene);
        if self.is_close_up() && !table.is_won() {
            let ground = self.canvas.cloth(scene.settings).colour;
            let survey = Survey { table, layout: &self.layout, picture: self.canvas.picture(), ground };
            self.minimap.show(ui, survey, &mut self.viewport.camera);
        }
    }

    fn played(&mut self, has_changed: bool, table: &Table, scene: &mut Scene) {
        let held = self.controls.held().iter().map(|laid| laid.piece).collect();
        let change = table.last_change().filter(|_| has_changed);
        let emptied: BTreeSet<GroupId> = change.into_iter().flat_map(Change::emptied).collect();
        if !emptied.is_empty() {
            self.welcome(emptied, table, scene);
        } else if self.is_gathering {
            self.reveal_selection(table, scene);
        }
        self.is_gathering = false;
        let has_snapped = change.is_some_and(Change::snapped);
        if has_snapped && !self.is_border_closed && table.is_border_closed() {
            self.is_border_closed = true;
            self.layout.edges_only = false;
            if !table.is_won() {
                self.mark_closed_border(scene);
            }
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
            self.viewport.camera.glide_to(self.layout.extent(), scene);
        }
    }

    fn jumped(&mut self, table: &Table, scene: &Scene) {
        if Arc::ptr_eq(&self.cut, table.cut()) {
            self.is_border_closed = table.is_border_closed();
            self.table_changed(table, scene);
        } else {
            *self = Self::new(table, self.canvas.picture(), View::default(), scene.jobs);
        }
    }

    fn hint(&mut self, table: &Table, scene: &mut Scene) -> bool {
        self.hint = table.hint();
        let Some(pieces) = self.hint else { return false };
        if pieces.iter().any(|&piece| !table.has_edge_piece(table.group_of(piece))) {
            self.layout.edges_only = false;
        }
        self.table_changed(table, scene);
        let mut both = Rect::NOTHING;
        for piece in pieces {
            let group = table.group_of(piece);
            if let Rest::InTray(tray) = table.place(group).rest {
                self.trays.reveal(tray, group);
            } else {
                both = both.union(to_rect(Area::around(table.centre(piece), table.cut().half_extent()).grown(1.0)));
            }
        }
        if both.is_positive() {
            self.viewport.camera.reveal(both, scene);
        }
        self.controls.point_at(pieces[0], scene);
        scene.announce(tr!("hint-pieces"));
        true
    }

    fn zoom(&mut self, zoom: Zoom, table: &Table, scene: &Scene) {
        let clear_of_tray =
            |area: Rect| area.with_max_y(area.min.y + area.height() / (1.0 - self.trays.covered_share()));
        let sights = Sights {
            all: clear_of_tray(self.layout.extent()),
            frame: clear_of_tray(to_rect(table.picture_area().grown(0.3))),
            cursor: self.controls.cursor().map(|piece| to_pos(table.centre(piece))),
        };
        self.viewport.zoom(zoom, sights, scene);
    }

    fn table_command(&mut self, command: TableCommand, table: &Table, scene: &mut Scene) -> Option<Move> {
        let (edges_first, has_selection) = (self.layout.edges_only, !self.controls.selection().is_empty());
        match command {
            _ if table.is_won() => {}
            TableCommand::Ghost => scene.settings.ghost ^= true,
            TableCommand::EdgesOnly => {
                self.layout.edges_only ^= true;
                self.table_changed(table, scene);
            }
            TableCommand::Gather => {
                let viewport = &self.viewport;
                let here =
                    viewport.surface.hover.map_or(viewport.camera.visible().center(), |pos| viewport.in_world(pos));
                return has_selection.then(|| self.gather(Order::AsTheyLie, Some(to_point(here))));
            }
            TableCommand::Tidy if has_selection => return Some(self.gather(Order::AsTheyLie, None)),
            TableCommand::SortByColour if has_selection => {
                return Some(self.gather(Order::ByColour(piece_colours(table, self.canvas.picture())), None));
            }
            TableCommand::Tidy => return Some(Move::Tidy { edges_first }),
            TableCommand::SortByColour => {
                return Some(Move::Sort { colours: piece_colours(table, self.canvas.picture()), edges_first });
            }
            TableCommand::Rotate | TableCommand::RotateBack => {
                let turn = if command == TableCommand::Rotate { Turn::QUARTER } else { Turn::QUARTER.reversed() };
                let (controls, at) = self.controls_at(table);
                return controls.rotate(turn, &at, scene);
            }
            TableCommand::NewTray => return self.trays.add(self.controls.offered(), table),
        }
        None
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
