//! The shape of every piece, from a seed.
//!
//! A cut is a graph of corners and shared edges. Outlines, neighbours and picking follow from it.

mod figures;
mod graph;
mod interlock;
mod knob;
mod mesh;
mod patterns;
mod sites;
mod voronoi;

#[cfg(test)]
mod tests;

use graph::{Graph, Line};

use super::{Area, PieceId, Point, QuarterTurns};
use crate::dice::Dice;
use crate::jigsaw::Grid;
pub use crate::jigsaw::pieces::cut::patterns::Pattern;
use crate::jigsaw::ring::with_next;

/// The least area of a piece, where a typical one has 1.
const MIN_AREA: f32 = 0.28;

/// The picture before it is cut. It is cut into as many pieces as its grid has cells.
#[derive(Clone, Copy, Debug, PartialEq)]
struct UncutPicture {
    grid: Grid,
    /// The size of one cell, whose shorter side is 1.
    cell: Point,
}

impl UncutPicture {
    fn new(grid: Grid, [width, height]: [u32; 2]) -> Self {
        let cell_px = Point::new(width as f32 / grid.cols as f32, height as f32 / grid.rows as f32);
        let shorter_px = cell_px.x.min(cell_px.y);
        Self {
            grid,
            cell: Point::new(cell_px.x / shorter_px, cell_px.y / shorter_px),
        }
    }

    /// The point that lies so many cells across and down.
    fn at(self, across: f32, down: f32) -> Point {
        Point::new(across * self.cell.x, down * self.cell.y)
    }

    fn frame(self) -> Area {
        Area {
            min: Point::ZERO,
            max: self.at(self.grid.cols as f32, self.grid.rows as f32),
        }
    }

    /// The points where the grid's lines cross, the frame included.
    fn crossings(self) -> Grid {
        Grid {
            cols: self.grid.cols + 1,
            rows: self.grid.rows + 1,
        }
    }

    /// Each cell's four crossings, clockwise from its top left.
    fn cells(self) -> impl Iterator<Item = [usize; 4]> {
        self.grid.cells().map(move |(col, row)| {
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(dx, dy)| self.crossings().index(col + dx, row + dy))
        })
    }
}

/// What a `Pattern` lays out: the graph of edges, with the pieces' centres and greatest size.
#[derive(Clone, Debug, PartialEq)]
struct CutLayout {
    graph: Graph,
    centres: Vec<Point>,
    half_extent: Point,
    /// The names of the first pieces, which are figures.
    figures: Vec<&'static str>,
}

impl CutLayout {
    /// Measures a graph's pieces. Each piece's centre is the middle of the box around it.
    fn measured(graph: Graph) -> Self {
        let boxes: Vec<Area> = (0..graph.piece_count())
            .map(|piece| graph.bounds(PieceId::new(piece)))
            .collect();
        let at_origin = |area: &Area| Area {
            min: Point::ZERO,
            max: area.size(),
        };
        let largest = boxes.iter().map(at_origin).fold(Area::NOTHING, Area::union).size();
        let centres = boxes.iter().map(|area| area.centre()).collect();
        Self {
            graph,
            centres,
            half_extent: largest * 0.5,
            figures: Vec::new(),
        }
    }

    /// Whether each piece but the figures is large enough, and held on two sides if it has three neighbours.
    fn is_sound(&self) -> bool {
        (self.figures.len()..self.centres.len()).map(PieceId::new).all(|piece| {
            let neighbours = self
                .graph
                .sides(piece)
                .filter_map(|edge| edge.across_from(piece))
                .count();
            let holds = self
                .graph
                .sides(piece)
                .filter(|edge| edge.line != Line::Straight)
                .count();
            let outline = self.graph.outline(piece, 1);
            let centre = self.centres[piece.index()];
            let wedges =
                with_next(&outline).map(|(&from, &to)| (from - centre).turned(QuarterTurns::QUARTER).dot(to - centre));
            holds >= neighbours.saturating_sub(1).min(2) && wedges.sum::<f32>() / 2.0 >= MIN_AREA
        })
    }
}

/// A picture cut into pieces: the outline, centre and neighbours of each.
#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    pattern: Pattern,
    uncut: UncutPicture,
    seed: u64,
    layout: CutLayout,
}

impl Cut {
    pub fn new(pattern: Pattern, grid: Grid, picture_size: [u32; 2], seed: u64) -> Self {
        let uncut = UncutPicture::new(grid, picture_size);
        Self {
            pattern,
            uncut,
            seed,
            layout: pattern.lay(uncut, &mut Dice::new(seed)),
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The area of the whole picture.
    pub fn frame(&self) -> Area {
        self.uncut.frame()
    }

    pub fn count(&self) -> usize {
        self.layout.centres.len()
    }

    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.count()).map(PieceId::new)
    }

    /// The middle of a piece in the picture.
    pub fn centre(&self, piece: PieceId) -> Point {
        self.layout.centres[piece.index()]
    }

    /// Half the size of a typical piece without its knobs.
    pub fn half_cell(&self) -> Point {
        self.uncut.cell * 0.5
    }

    /// Every piece lies within this much of its centre.
    pub fn half_extent(&self) -> Point {
        self.layout.half_extent
    }

    /// A box that holds just this piece.
    pub fn bounds(&self, piece: PieceId) -> Area {
        self.layout.graph.bounds(piece)
    }

    /// The pieces that share an edge with this one, clockwise.
    pub fn neighbours(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        self.layout
            .graph
            .sides(piece)
            .filter_map(move |edge| edge.across_from(piece))
    }

    pub fn sides_on_frame(&self, piece: PieceId) -> usize {
        self.layout
            .graph
            .sides(piece)
            .filter(|edge| edge.across_from(piece).is_none())
            .count()
    }

    pub fn is_on_border(&self, piece: PieceId) -> bool {
        self.sides_on_frame(piece) > 0
    }

    /// Whether the pieces have knobs. Without any, shape does not tell an edge piece from the others.
    pub fn has_knobs(&self) -> bool {
        self.pattern != Pattern::Plain
    }

    /// The way in which each of the piece's own knobs sticks out.
    pub fn knob_directions(&self, piece: PieceId) -> impl Iterator<Item = Point> {
        let graph = &self.layout.graph;
        graph.sides(piece).filter_map(move |edge| {
            let (Line::Knob(knob), [from, to]) = (&edge.line, graph.ends(edge)) else {
                return None;
            };
            let is_own = knob.sticks_out_right() != (edge.right == Some(piece));
            let turn = if knob.sticks_out_right() {
                QuarterTurns::QUARTER
            } else {
                QuarterTurns::QUARTER.reversed()
            };
            is_own.then(|| (to - from).turned(turn))
        })
    }

    /// The name of the figure that this piece is shaped as, if it is one.
    pub fn figure(&self, piece: PieceId) -> Option<&'static str> {
        self.layout.figures.get(piece.index()).copied()
    }

    /// Each edge that two pieces share, once, from corner to corner.
    pub fn inner_edges(&self, steps: u32) -> impl Iterator<Item = Vec<Point>> {
        self.layout.graph.inner_edges(steps)
    }

    /// A piece's outline in the picture, clockwise, with `steps` points to each curve.
    pub fn outline(&self, piece: PieceId, steps: u32) -> Vec<Point> {
        self.layout.graph.outline(piece, steps)
    }

    /// Whether a point of the picture lies on this piece.
    pub fn covers(&self, piece: PieceId, point: Point) -> bool {
        let outline = self.outline(piece, 6);
        let sides = with_next(&outline);
        let crosses = |(a, b): &(&Point, &Point)| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        sides.filter(crosses).count() % 2 == 1
    }
}

/// The points of a cubic Bézier curve, without its first.
fn along_curve([start, first, second, end]: [Point; 4], steps: u32) -> impl Iterator<Item = Point> {
    (1..=steps).map(move |step| {
        let t = step as f32 / steps as f32;
        let u = 1.0 - t;
        start * (u * u * u) + first * (3.0 * u * u * t) + second * (3.0 * u * t * t) + end * (t * t * t)
    })
}
