//! Where the pieces are drawn, and how they glide to their new places after a change.

use egui::{Context, Rect};
use piecefall_rules::jigsaw::pieces::{Area, GroupId, GroupPlace, PieceId, Point, QuarterTurns, RestingOn, Table};

use super::to_rect;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme};

/// One piece, with the position and the turn in which it is drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct DrawnPiece {
    pub piece: PieceId,
    pub group: GroupId,
    pub centre: Point,
    pub turn: QuarterTurns,
    pub is_fixed: bool,
    /// Whether a guest has it in their hand, so that it does not lie here for now.
    pub is_taken: bool,
}

impl DrawnPiece {
    pub fn extent(&self, table: &Table) -> Rect {
        to_rect(Area::around(self.centre, table.cut().half_extent().turned(self.turn)))
    }
}

pub(super) fn laid_pieces(table: &Table, (group, place): (GroupId, GroupPlace)) -> impl Iterator<Item = DrawnPiece> {
    table.members(group).iter().map(move |&piece| DrawnPiece {
        piece,
        group,
        centre: place.table_from_picture(table.cut().centre(piece)),
        turn: place.turn,
        is_fixed: place.rest == RestingOn::InFrame,
        is_taken: false,
    })
}

/// The groups that are on show on the table itself, with their places, from the bottom of the stack up.
pub(super) fn on_table(table: &Table, edges_only: bool) -> Vec<(GroupId, GroupPlace)> {
    let is_shown = |&group: &GroupId| {
        let is_loose = table.is_loose(group) && table.place(group).rest != RestingOn::InFrame;
        !edges_only || !is_loose || table.has_edge_piece(group)
    };
    table
        .stacking()
        .into_iter()
        .filter(is_shown)
        .map(|group| (group, table.place(group)))
        .collect()
}

/// Where the pieces of the table, or of one tray, are drawn.
pub(super) struct PieceLayout {
    /// This and `laid` are both in stacking order, lowest first.
    places: Vec<(GroupId, GroupPlace)>,
    drawn: Vec<DrawnPiece>,
    extent: Rect,
    /// Where each piece was before the last change, by the piece's index. The piece glides from there.
    came_from: Vec<Option<Point>>,
    glide: TimeSpan,
}

impl PieceLayout {
    pub fn new(table: &Table, places: Vec<(GroupId, GroupPlace)>) -> Self {
        let laid: Vec<DrawnPiece> = places.iter().flat_map(|&placed| laid_pieces(table, placed)).collect();
        let extents = laid.iter().map(|laid| laid.extent(table));
        let extent = extents.fold(Rect::NOTHING, Rect::union);
        Self {
            places,
            drawn: laid,
            extent,
            came_from: vec![None; table.cut().count()],
            glide: TimeSpan::default(),
        }
    }

    /// Moves the pieces to new places. Each glides from where it was last seen, which for those just `let_go` is in the
    /// air.
    pub fn update(&mut self, table: &Table, places: Vec<(GroupId, GroupPlace)>, let_go: &[DrawnPiece], scene: &Scene) {
        let before = std::mem::replace(self, Self::new(table, places));
        for laid in before.drawn.iter().chain(let_go) {
            self.came_from[laid.piece.index()] = Some(laid.centre);
        }
        self.glide = TimeSpan::movement(
            scene,
            if let_go.is_empty() {
                theme::GLIDE_SECS
            } else {
                0.6 * theme::SWAP_SECS
            },
        );
    }

    /// Lets pieces that a guest has just let go of glide from there.
    pub fn let_go(&mut self, pieces: impl Iterator<Item = (PieceId, Point)>) {
        for (piece, centre) in pieces {
            self.came_from[piece.index()] = Some(centre);
        }
    }

    /// Marks the groups that are in guests' hands. `is_taken` is by the group's index, and may be empty.
    pub fn mark_taken(&mut self, is_taken: &[bool]) {
        for laid in &mut self.drawn {
            laid.is_taken = is_taken.get(laid.group.index()) == Some(&true);
        }
    }

    pub fn places(&self) -> &[(GroupId, GroupPlace)] {
        &self.places
    }

    pub fn find(&self, piece: PieceId) -> Option<DrawnPiece> {
        self.drawn.iter().find(|laid| laid.piece == piece).copied()
    }

    /// The rectangle around every piece on show.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn pieces(&self) -> &[DrawnPiece] {
        &self.drawn
    }

    /// The pieces that can be picked up.
    pub fn movable(&self) -> impl DoubleEndedIterator<Item = &DrawnPiece> {
        self.drawn.iter().filter(|laid| !laid.is_fixed && !laid.is_taken)
    }

    /// Every piece, as far along its glide as it is `now`.
    pub fn seen(&self, ctx: &Context, now: f64) -> impl Iterator<Item = DrawnPiece> {
        let glide = self.glide.eased(ctx, now);
        self.drawn
            .iter()
            .map(move |&laid| match self.came_from[laid.piece.index()] {
                Some(from) if glide < 1.0 => DrawnPiece {
                    centre: from + (laid.centre - from) * glide,
                    ..laid
                },
                _ => laid,
            })
    }

    /// The topmost movable piece whose outline holds `point`.
    pub fn piece_at(&self, point: Point, table: &Table) -> Option<PieceId> {
        let reach = table.cut().half_extent().length();
        let is_near = |laid: &&DrawnPiece| (laid.centre - point).dot(laid.centre - point) < reach * reach;
        let covers = |laid: &&DrawnPiece| {
            let cut = table.cut();
            cut.covers(
                laid.piece,
                cut.centre(laid.piece) + (point - laid.centre).turned(laid.turn.reversed()),
            )
        };
        self.movable().rev().filter(is_near).find(covers).map(|laid| laid.piece)
    }

    /// The nearest movable piece, if it is within `reach` of `point`.
    pub fn piece_near(&self, point: Point, reach: f32, table: &Table) -> Option<PieceId> {
        let half = table.cut().half_cell();
        let gap = |laid: &DrawnPiece| {
            let offset = (point - laid.centre).turned(laid.turn.reversed());
            Point::new((offset.x.abs() - half.x).max(0.0), (offset.y.abs() - half.y).max(0.0)).length()
        };
        let nearest = self.movable().min_by(|one, other| gap(one).total_cmp(&gap(other)))?;
        (gap(nearest) <= reach).then_some(nearest.piece)
    }
}
