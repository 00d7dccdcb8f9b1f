//! The Pieces table.

mod bake;
mod hand;
mod input;
mod keyboard;
mod paint;
mod sprites;
mod toolbar;
mod trays;

use std::collections::BTreeSet;

pub use bake::bake_piece;
use egui::{Pos2, Rect, Ui, Vec2, pos2};
use hand::Hand;
use sprites::Sprites;
use trays::Trays;

use crate::platform::job::Jobs;
use crate::platform::photo::Picture;
use crate::platform::sound::Sound;
use crate::rules::jigsaw::pieces::{Area, GroupId, Move, PieceId, Point, Rest, Table, Turn};
use crate::ui::camera::{Camera, ZOOM_PER_KEY};
use crate::ui::command::{TableCommand, Zoom};
use crate::ui::motion::Span;
use crate::ui::picture_texture::PictureTexture;
use crate::ui::surface::{Gesture, Surface};
use crate::ui::{Scene, theme};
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

/// A piece as it is drawn.
#[derive(Clone, Copy, Debug)]
struct Laid {
    piece: PieceId,
    group: GroupId,
    centre: Point,
    turn: Turn,
    is_fixed: bool,
}

/// What the pointer is doing.
#[derive(Debug, Default)]
enum Grip {
    #[default]
    Idle,
    Carrying(Hand),
    /// A finger on the empty table: a pan if it moves, and a selection if it stays.
    Resting {
        at: Pos2,
        since: f64,
    },
    Panning(Pos2),
    Selecting {
        from: Point,
        to: Pos2,
    },
}

pub struct TableView {
    surface: Surface,
    pub camera: Camera,
    pub edges_only: bool,
    picture: Picture,
    picture_texture: PictureTexture,
    sprites: Sprites,
    /// The pieces on show, lowest first, without those in the hand.
    laid: Vec<Laid>,
    /// By piece: where it was before the last change, and glides from.
    came_from: Vec<Option<Point>>,
    glide: Span,
    grip: Grip,
    selection: BTreeSet<GroupId>,
    hint: Option<[PieceId; 2]>,
    /// The keyboard's piece.
    cursor: Option<PieceId>,
    /// An arrow key was used since the mouse last moved, so keys act on the cursor's piece.
    is_steered_by_keys: bool,
    /// The pieces that just snapped.
    glow: (Vec<PieceId>, Span),
    celebration: Span,
    trays: Trays,
}

impl TableView {
    pub fn new(table: &Table, picture: &Picture, edges_only: bool, jobs: &Jobs) -> Self {
        let cut = table.cut();
        let all = cut.pieces().map(|piece| (piece, table.place(table.group_of(piece)).turn)).collect();
        let mut view = Self {
            surface: Surface::new("table"),
            camera: Camera::new(everything(table), to_rect(table.bounds().grown(1.0)), CLOSEST),
            edges_only,
            picture: picture.clone(),
            picture_texture: PictureTexture::default(),
            sprites: Sprites::new(picture.clone(), cut.clone(), all, jobs.clone()),
            laid: Vec::new(),
            came_from: vec![None; cut.grid().count()],
            glide: Span::default(),
            grip: Grip::Idle,
            selection: BTreeSet::new(),
            hint: None,
            cursor: None,
            is_steered_by_keys: false,
            glow: Default::default(),
            celebration: Span::default(),
            trays: Trays::default(),
        };
        view.lay_out(table);
        view
    }

    pub fn has_sprites(&self) -> bool {
        self.sprites.has_overview()
    }

    fn lay_out(&mut self, table: &Table) {
        let is_shown = |&group: &GroupId| {
            let is_loose = table.members(group).len() == 1 && table.place(group).rest != Rest::InFrame;
            !self.edges_only || !is_loose || table.has_edge_piece(group)
        };
        self.laid = table.stacking().into_iter().filter(is_shown).flat_map(|group| laid_pieces(table, group)).collect();
    }

    /// Call after any change to the table. Pieces glide from where they were seen.
    pub fn table_changed(&mut self, table: &Table, scene: &Scene) {
        self.came_from.fill(None);
        let held = match std::mem::take(&mut self.grip) {
            Grip::Carrying(hand) => hand.pieces().collect(),
            _ => Vec::new(),
        };
        for laid in self.laid.iter().chain(&held) {
            self.came_from[laid.piece.index()] = Some(laid.centre);
        }
        self.glide = Span::movement(scene, if held.is_empty() { theme::GLIDE_SECS } else { 0.6 * theme::SWAP_SECS });
        self.lay_out(table);
        if !self.selection.is_empty() {
            let selected = self.laid.iter().filter(|laid| !laid.is_fixed && self.selection.contains(&laid.group));
            self.selection = selected.map(|laid| laid.group).collect();
        }
        self.hint.take_if(|[one, other]| table.group_of(*one) == table.group_of(*other));
    }

    /// Call after a move by the player, with whether it changed anything.
    pub fn played(&mut self, has_changed: bool, table: &Table, scene: &mut Scene) {
        let held: Vec<PieceId> = self.hand().into_iter().flat_map(Hand::pieces).map(|laid| laid.piece).collect();
        self.table_changed(table, scene);
        if has_changed && table.last_change().is_some_and(crate::rules::jigsaw::pieces::Change::snapped) {
            scene.sound(Sound::Snap);
            scene.announce(tr!("pieces-joined", percent = crate::ui::widgets::percent_text(table.progress())));
            self.glow = (held, Span::fade(scene, theme::GLOW_SECS));
            self.selection.clear();
        } else {
            scene.sound(Sound::PutDown);
        }
        if table.is_won() {
            self.celebration = Span::movement(scene, theme::CELEBRATION_SECS);
            self.camera.glide_to(everything(table), scene);
        }
    }

    fn hand(&self) -> Option<&Hand> {
        if let Grip::Carrying(hand) = &self.grip { Some(hand) } else { None }
    }

    fn table_point(&self, pos: Pos2) -> Point {
        to_point(self.camera.world_from_screen() * pos)
    }

    /// Shows the toolbar and the open tray, and gives the moves made with them.
    pub fn show_controls(&mut self, ui: &mut Ui, table: &Table, scene: &mut Scene) -> Option<Move> {
        self.sprites.collect(ui.ctx());
        self.trays.targets.clear();
        self.trays.covers = 0.0;
        if table.is_won() {
            return None;
        }
        let made = self.show_toolbar(ui, table, scene);
        self.show_open_tray(ui, table, scene).or(made)
    }

    pub fn read(&mut self, ui: &Ui, scene: &Scene) -> Vec<Gesture> {
        let rect = ui.available_rect_before_wrap();
        let gestures = self.surface.read(ui, rect, &tr!("pieces-table"), scene);
        self.camera.aim(ui, rect.shrink(10.0), scene.now);
        self.camera.follow_input(ui, |pos| self.surface.is_exposed(ui, pos));
        gestures
    }

    /// False if there was nothing to hint.
    pub fn hint(&mut self, table: &Table, scene: &mut Scene) -> bool {
        self.hint = table.hint();
        let Some(pieces) = self.hint else { return false };
        self.edges_only &= pieces.iter().all(|&piece| table.has_edge_piece(table.group_of(piece)));
        self.table_changed(table, scene);
        let mut both = Rect::NOTHING;
        for piece in pieces {
            match table.place(table.group_of(piece)).rest {
                Rest::InTray(tray) => self.trays.reveal(tray, table.group_of(piece)),
                _ => {
                    both = both.union(to_rect(Area::around(table.centre(piece), table.cut().half_extent()).grown(1.0)));
                }
            }
        }
        if both.is_positive() {
            self.camera.reveal(both, scene);
        }
        (self.cursor, self.is_steered_by_keys) = (Some(pieces[0]), scene.uses_keyboard);
        scene.announce(tr!("hint-pieces"));
        true
    }

    pub fn zoom(&mut self, zoom: Zoom, table: &Table, scene: &Scene) {
        match zoom {
            Zoom::In => self.camera.zoom_smoothly(ZOOM_PER_KEY, scene),
            Zoom::Out => self.camera.zoom_smoothly(1.0 / ZOOM_PER_KEY, scene),
            Zoom::FitAll => {
                let all = everything(table);
                self.camera.glide_to(all.with_max_y(all.min.y + all.height() / (1.0 - self.trays.covers)), scene);
            }
        }
    }

    pub fn command(&mut self, command: TableCommand, table: &Table, scene: &mut Scene) -> Option<Move> {
        let edges_first = self.edges_only;
        match command {
            _ if table.is_won() => {}
            TableCommand::Ghost => scene.settings.ghost ^= true,
            TableCommand::EdgesOnly => {
                self.edges_only ^= true;
                self.table_changed(table, scene);
            }
            TableCommand::Tidy => return Some(Move::Tidy { edges_first }),
            TableCommand::SortByColour => return Some(Move::Sort { colours: self.piece_colours(table), edges_first }),
            TableCommand::Rotate => return self.rotate(self.pointed_piece(table), table, scene),
            TableCommand::NewTray => return self.new_tray(table),
        }
        None
    }

    fn piece_colours(&self, table: &Table) -> Vec<[u8; 3]> {
        let grid = table.cut().grid();
        let small = self.picture.at_width(4.0 * grid.maxn() as f32);
        let mean = |piece| {
            let [xs, ys] = grid.pixels(piece, small.dimensions().into());
            let count = (xs.len() * ys.len()).max(1) as u32;
            let pixels = ys.flat_map(|y| xs.clone().map(move |x| small[(x, y)].0.map(u32::from)));
            pixels
                .fold([0; 3], |sum, pixel| [0, 1, 2].map(|channel| sum[channel] + pixel[channel]))
                .map(|sum| (sum / count) as u8)
        };
        (0..grid.count()).map(mean).collect()
    }
}

fn laid_pieces(table: &Table, group: GroupId) -> impl Iterator<Item = Laid> {
    let place = table.place(group);
    let (turn, is_fixed) = (place.turn, place.rest == Rest::InFrame);
    table.members(group).iter().map(move |&piece| Laid {
        piece,
        group,
        centre: place.table_from_picture(table.cut().centre(piece)),
        turn,
        is_fixed,
    })
}

/// The frame and every piece on the table.
fn everything(table: &Table) -> Rect {
    let extents = table.groups_at(Rest::OnTable).map(|group| table.extent(group, table.place(group)));
    let all = to_rect(extents.fold(table.cut().frame(), Area::union));
    all.expand2(Vec2::splat(all.size().min_elem() * 0.015))
}
