//! Where every piece lies, and with which others.

use std::sync::Arc;

use super::{Area, Change, Cut, PieceMove, Point, QuarterTurns, Spread};
use crate::jigsaw::{Jigsaw, PiecesLeft, PuzzleDesign, PuzzleProgress, TooPlain};

/// The number of a piece in its cut. Cuts that have rows number their pieces in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId(u32);

impl PieceId {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The id of a group: a single piece, or pieces that have joined. A group is named by the piece that it grew from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub PieceId);

impl GroupId {
    pub fn index(self) -> usize {
        self.0.index()
    }
}

/// The number of a tray, from 1 to `MAX_TRAYS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrayId(pub u8);

/// A named tray, in which the player sets pieces aside. Each group's place says whether it is in the tray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tray {
    pub id: TrayId,
    pub name: String,
}

/// Whether a group lies free on the table, in the frame or in a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestingOn {
    OnTable,
    /// Snapped into its place, where it stays.
    InFrame,
    InTray(TrayId),
}

/// Where a group lies. Two neighbours fit when their turns agree and their offsets nearly do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GroupPlace {
    /// Where the whole picture's origin would lie.
    pub offset: Point,
    pub turn: QuarterTurns,
    /// Of two groups of one size, the higher layer lies on top.
    pub layer: u32,
    pub rest: RestingOn,
}

impl GroupPlace {
    pub fn table_from_picture(self, point: Point) -> Point {
        self.offset + point.turned(self.turn)
    }

    /// This place after a turn about a point of the table, and then a shift.
    pub fn moved(self, turn: QuarterTurns, pivot: Point, shift: Point) -> Self {
        let offset = if turn == QuarterTurns::NONE {
            self.offset
        } else {
            pivot + (self.offset - pivot).turned(turn)
        };
        Self {
            offset: offset + shift,
            turn: self.turn + turn,
            ..self
        }
    }
}

/// One deal of a Pieces puzzle: where every group lies, the trays, and the changes that undo can take back.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(super) cut: Arc<Cut>,
    pub(super) has_rotation: bool,
    has_frame: bool,
    spread: Spread,
    pub(super) bounds: Area,
    pub(super) group_of: Vec<GroupId>,
    /// The pieces of each group. A group that was absorbed keeps its list and its place, for undo.
    pub(super) members: Vec<Vec<PieceId>>,
    pub(super) places: Vec<GroupPlace>,
    pub(super) group_count: usize,
    /// The pieces that have joined nothing and are not in the frame.
    pub(super) left: usize,
    pub(super) trays: Vec<Tray>,
    pub(super) history: Vec<Change>,
    pub(super) drops: u32,
    /// The groups in other players' hands. It is empty except during `play_beside`.
    pub(super) held: Vec<GroupId>,
}

/// What all deals of one Pieces puzzle share.
#[derive(Clone, Copy, Debug)]
pub struct PiecesCutter {
    design: PuzzleDesign,
    picture_size: [u32; 2],
}

impl PiecesCutter {
    pub fn lay(&self, seed: u64, spread: Spread) -> Table {
        let Self { design, picture_size } = *self;
        let cut = Arc::new(Cut::new(design.pattern, design.grid, picture_size, seed));
        Table {
            has_frame: design.has_frame,
            ..Table::new(cut, design.has_rotation, spread)
        }
    }
}

impl Jigsaw for Table {
    type Cutter = PiecesCutter;
    type Move = PieceMove;

    fn cutter(design: PuzzleDesign, _: &[u8], picture_size: [u32; 2]) -> PiecesCutter {
        PiecesCutter { design, picture_size }
    }

    fn deal(cutter: &PiecesCutter, seed: u64, window_aspect: f32) -> Result<Self, TooPlain> {
        Ok(cutter.lay(seed, Spread::for_window(window_aspect)))
    }

    fn make(&mut self, made: PieceMove) -> bool {
        self.play(made)
    }

    fn progress_so_far(&self) -> PuzzleProgress {
        PuzzleProgress {
            moves: self.moves_made(),
            progress: self.progress(),
            par: None,
            left: Some(match self.left {
                0 => PiecesLeft::Parts(self.group_count),
                loose => PiecesLeft::Loose(loose),
            }),
            is_won: self.is_won(),
        }
    }
}

impl Table {
    pub fn new(cut: Arc<Cut>, has_rotation: bool, spread: Spread) -> Self {
        let (places, bounds) = spread.lay(&cut, has_rotation);
        Self {
            has_rotation,
            has_frame: true,
            bounds,
            group_of: cut.pieces().map(GroupId).collect(),
            members: cut.pieces().map(|piece| vec![piece]).collect(),
            places,
            spread,
            group_count: cut.count(),
            left: cut.count(),
            trays: Vec::new(),
            history: Vec::new(),
            drops: 0,
            held: Vec::new(),
            cut,
        }
    }

    pub fn cut(&self) -> &Arc<Cut> {
        &self.cut
    }

    pub fn spread(&self) -> Spread {
        self.spread
    }

    pub fn has_rotation(&self) -> bool {
        self.has_rotation
    }

    /// Whether pieces snap into a frame. Without one, nothing has a place until the picture is whole.
    pub fn has_frame(&self) -> bool {
        self.has_frame
    }

    /// The area of the table, which no piece leaves.
    pub fn bounds(&self) -> Area {
        self.bounds
    }

    pub fn trays(&self) -> &[Tray] {
        &self.trays
    }

    pub fn group_of(&self, piece: PieceId) -> GroupId {
        self.group_of[piece.index()]
    }

    /// Whether this id still names a group. It does not once the group has been absorbed by another.
    pub fn is_group(&self, group: GroupId) -> bool {
        self.group_of.get(group.index()) == Some(&group)
    }

    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.cut.pieces().map(GroupId).filter(|&group| self.is_group(group))
    }

    pub fn groups_at(&self, rest: RestingOn) -> impl Iterator<Item = GroupId> {
        self.groups().filter(move |&group| self.place(group).rest == rest)
    }

    pub fn members(&self, group: GroupId) -> &[PieceId] {
        &self.members[group.index()]
    }

    pub fn place(&self, group: GroupId) -> GroupPlace {
        self.places[group.index()]
    }

    pub fn centre(&self, piece: PieceId) -> Point {
        self.place(self.group_of(piece))
            .table_from_picture(self.cut.centre(piece))
    }

    /// An area that holds the whole group, were it at `place`.
    pub fn extent(&self, group: GroupId, place: GroupPlace) -> Area {
        let half = self.cut.half_extent().turned(place.turn);
        let of_piece = |&piece| Area::around(place.table_from_picture(self.cut.centre(piece)), half);
        self.members(group)
            .iter()
            .map(of_piece)
            .fold(Area::NOTHING, Area::union)
    }

    /// The groups that are not in trays, lowest first. Smaller ones lie above larger ones, so no
    /// loose piece can hide under a finished patch.
    pub fn stacking(&self) -> Vec<GroupId> {
        let mut groups: Vec<_> = self
            .groups()
            .filter(|&group| !matches!(self.place(group).rest, RestingOn::InTray(_)))
            .collect();
        groups.sort_by_cached_key(|&group| {
            let place = self.place(group);
            (
                place.rest != RestingOn::InFrame,
                std::cmp::Reverse(self.members(group).len()),
                place.layer,
            )
        });
        groups
    }

    pub fn has_edge_piece(&self, group: GroupId) -> bool {
        self.members(group).iter().any(|&piece| self.cut.is_on_border(piece))
    }

    pub fn border(&self) -> impl Iterator<Item = PieceId> {
        self.cut.pieces().filter(|&piece| self.cut.is_on_border(piece))
    }

    pub fn is_border_closed(&self) -> bool {
        let mut groups = self.border().map(|piece| self.group_of(piece));
        let first = groups.next();
        groups.all(|group| Some(group) == first)
    }

    /// The area in which the picture is put together. That is the frame, or without one as much room about the largest
    /// group, which tells nothing of where that group belongs.
    pub fn picture_area(&self) -> Area {
        let frame = self.cut.frame();
        let largest = self
            .groups_at(RestingOn::OnTable)
            .max_by_key(|&group| (self.members(group).len(), self.lot(group)));
        match largest {
            Some(group) if !self.has_frame && !self.is_loose(group) => {
                let extent = self.extent(group, self.place(group));
                Area::around(extent.centre(), frame.size() * 0.5).union(extent)
            }
            _ => frame,
        }
    }

    pub fn is_won(&self) -> bool {
        self.group_count == 1
    }

    pub fn joins_made(&self) -> u32 {
        (self.group_of.len() - self.group_count) as u32
    }

    /// The share of all joins that are made.
    pub fn progress(&self) -> f32 {
        self.joins_made() as f32 / (self.group_of.len() - 1) as f32
    }

    pub fn moves_made(&self) -> u32 {
        self.drops
    }

    pub fn last_change(&self) -> Option<&Change> {
        self.history.last()
    }
}
