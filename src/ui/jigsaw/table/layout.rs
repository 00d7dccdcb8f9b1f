//! The pieces as they lie on show, and their glide after a change.

use egui::{Context, Rect};

use super::to_rect;
use crate::rules::jigsaw::pieces::{Area, GroupId, PieceId, Point, Rest, Table, Turn};
use crate::ui::motion::Span;
use crate::ui::{Scene, theme};

/// A piece as it is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub piece: PieceId,
    pub group: GroupId,
    pub centre: Point,
    pub turn: Turn,
    pub is_fixed: bool,
}

pub(super) fn laid_pieces(table: &Table, group: GroupId) -> impl Iterator<Item = Laid> {
    let place = table.place(group);
    table.members(group).iter().map(move |&piece| Laid {
        piece,
        group,
        centre: place.table_from_picture(table.cut().centre(piece)),
        turn: place.turn,
        is_fixed: place.rest == Rest::InFrame,
    })
}

pub(super) struct Layout {
    /// Takes effect at the next `update`.
    pub edges_only: bool,
    /// Lowest first.
    laid: Vec<Laid>,
    extent: Rect,
    /// By piece: where it was before the last change, and glides from.
    came_from: Vec<Option<Point>>,
    glide: Span,
}

impl Layout {
    pub fn new(table: &Table, edges_only: bool) -> Self {
        let came_from = vec![None; table.cut().count()];
        let laid = lay_out(table, edges_only);
        Self { edges_only, extent: extent(table, &laid), laid, came_from, glide: Span::default() }
    }

    /// Pieces glide from where they were seen, which for those just `let_go` is in the air.
    pub fn update(&mut self, table: &Table, let_go: &[Laid], scene: &Scene) {
        self.came_from.fill(None);
        for laid in self.laid.iter().chain(let_go) {
            self.came_from[laid.piece.index()] = Some(laid.centre);
        }
        self.glide = Span::movement(scene, if let_go.is_empty() { theme::GLIDE_SECS } else { 0.6 * theme::SWAP_SECS });
        self.laid = lay_out(table, self.edges_only);
        self.extent = extent(table, &self.laid);
    }

    /// The frame and every piece on show.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn pieces(&self) -> &[Laid] {
        &self.laid
    }

    /// The pieces that can be picked up.
    pub fn movable(&self) -> impl DoubleEndedIterator<Item = &Laid> {
        self.laid.iter().filter(|laid| !laid.is_fixed)
    }

    /// Every piece, as far along its glide as it is `now`.
    pub fn seen(&self, ctx: &Context, now: f64) -> impl Iterator<Item = Laid> {
        let glide = self.glide.eased(ctx, now);
        self.laid.iter().map(move |&laid| match self.came_from[laid.piece.index()] {
            Some(from) if glide < 1.0 => Laid { centre: from + (laid.centre - from) * glide, ..laid },
            _ => laid,
        })
    }

    /// The topmost movable piece whose outline holds `point`.
    pub fn piece_at(&self, point: Point, table: &Table) -> Option<PieceId> {
        let reach = table.cut().half_extent().length();
        let is_near = |laid: &&Laid| (laid.centre - point).dot(laid.centre - point) < reach * reach;
        self.movable().rev().filter(is_near).map(|laid| laid.piece).find(|&piece| table.covers(piece, point))
    }

    /// The nearest movable piece, if it is within `reach` of `point`.
    pub fn piece_near(&self, point: Point, reach: f32, table: &Table) -> Option<PieceId> {
        let half = table.cut().half_cell();
        let gap = |laid: &Laid| {
            let offset = (point - laid.centre).turned(laid.turn.reversed());
            Point::new((offset.x.abs() - half.x).max(0.0), (offset.y.abs() - half.y).max(0.0)).length()
        };
        let nearest = self.movable().min_by(|one, other| gap(one).total_cmp(&gap(other)))?;
        (gap(nearest) <= reach).then_some(nearest.piece)
    }
}

fn lay_out(table: &Table, edges_only: bool) -> Vec<Laid> {
    let is_shown = |&group: &GroupId| {
        let is_loose = table.members(group).len() == 1 && table.place(group).rest != Rest::InFrame;
        !edges_only || !is_loose || table.has_edge_piece(group)
    };
    table.stacking().into_iter().filter(is_shown).flat_map(|group| laid_pieces(table, group)).collect()
}

fn extent(table: &Table, laid: &[Laid]) -> Rect {
    let extents = laid.iter().map(|laid| Area::around(laid.centre, table.cut().half_extent().turned(laid.turn)));
    to_rect(extents.fold(table.picture_area(), Area::union))
}
