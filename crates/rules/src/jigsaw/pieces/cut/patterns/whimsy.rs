//! The irregular cut, with a figure in place of about one piece in twenty.
//!
//! A figure has a site in its middle, and that site's mirror image across the line between each two
//! of its anchors. Its cell is then exactly the anchors' polygon, whose sides give way to the drawing.
//! So the neighbours' edges always leave a figure outwards from its tips, and make no slivers.

use crate::dice::Dice;
use crate::jigsaw::pieces::cut::figures::{Bezier, FIGURES, Figure, OutlinePart};
use crate::jigsaw::pieces::cut::graph::{Graph, Line};
use crate::jigsaw::pieces::cut::sites::{VoronoiSites, random_point};
use crate::jigsaw::pieces::cut::{CutLayout, UncutPicture, interlock, voronoi};
use crate::jigsaw::pieces::{Area, PieceId, Point, QuarterTurns};
use crate::jigsaw::ring::with_next;

const PIECES_PER_FIGURE: usize = 20;
/// A puzzle with fewer pieces has no room for a figure.
const MIN_PIECES: usize = 12;
const MAX_RADIUS: f32 = 0.8;
/// How far a figure's middle stays from the frame, and from another's, in radii.
const FRAME_ROOM: f32 = 1.75;
const FIGURE_ROOM: f32 = 4.1;
/// Other sites stay this much further from an anchor than the figure's own, in radii.
const ANCHOR_ROOM: f32 = 0.3;
const MIN_NEIGHBOUR_AREA: f32 = 0.52;
/// How many places are tried for each figure that is wanted. After every few, another drawing has its turn.
const PLACES_TRIED: usize = 160;
const PLACES_PER_DRAWING: usize = 10;
/// The tangent of half the angle by which a figure may tilt.
const MAX_TILT: f32 = 0.2;

/// A figure where it lies in the picture.
struct PlacedFigure {
    figure: &'static Figure,
    curves: Vec<Bezier>,
    /// The middle of its anchors.
    site: Point,
}

impl PlacedFigure {
    fn new(figure: &'static Figure, middle: Point, radius: f32, dice: &mut Dice) -> Self {
        let tilt = dice.between(-MAX_TILT, MAX_TILT);
        let right = Point::new(1.0 - tilt * tilt, 2.0 * tilt) * (radius / (1.0 + tilt * tilt));
        let place = |point: Point| middle + right * point.x + Point::new(-right.y, right.x) * point.y;
        let curves: Vec<Bezier> = figure.curves.iter().map(|curve| curve.map(place)).collect();
        let sum = figure
            .anchors
            .iter()
            .fold(Point::ZERO, |sum, &anchor| sum + curves[anchor][0]);
        Self {
            figure,
            curves,
            site: sum * (1.0 / figure.anchors.len() as f32),
        }
    }

    fn anchors(&self) -> impl Iterator<Item = Point> + Clone {
        self.figure.anchors.iter().map(|&anchor| self.curves[anchor][0])
    }

    fn mirror_sites(&self) -> impl Iterator<Item = Point> {
        with_next(self.anchors()).map(|(from, to)| {
            let side = to - from;
            let foot = from + side * ((self.site - from).dot(side) / side.dot(side));
            foot * 2.0 - self.site
        })
    }

    /// Whether each neighbour has room between the figure and the frame. A neighbour fans out from
    /// its side of the figure, which gives about its area.
    fn keeps_clear_of(&self, frame: Area) -> bool {
        with_next(self.anchors()).all(|(from, to)| {
            let middle = (from + to) * 0.5;
            let length = (to - from).length();
            let outward = (to - from).turned(QuarterTurns::QUARTER.reversed()) * (1.0 / length);
            let depth = (MIN_NEIGHBOUR_AREA / (length + 0.25)).max(0.45);
            frame.contains(middle + outward * depth)
        })
    }

    /// Whether a site here would take a part of the figure's cell, or come close to it.
    fn is_crowded_by(&self, point: Point, room: f32) -> bool {
        self.anchors()
            .any(|anchor| (point - anchor).length() < (self.site - anchor).length() + room)
    }

    /// The outline from the anchor that is nearest to `corner`, as far as the next.
    fn stretch_from(&self, corner: Point) -> OutlinePart {
        let anchors = &self.figure.anchors;
        let distance = |nth: usize| (self.curves[anchors[nth]][0] - corner).length();
        let nth = (0..anchors.len())
            .min_by(|&one, &other| distance(one).total_cmp(&distance(other)))
            .unwrap_or(0);
        let start = anchors[nth];
        let end = anchors[(nth + 1) % anchors.len()];
        let count = (end + self.curves.len() - start) % self.curves.len();
        OutlinePart(self.curves.iter().cycle().skip(start).take(count).copied().collect())
    }

    fn draw_around(&self, piece: PieceId, graph: &mut Graph) {
        for number in graph.side_numbers(piece).to_vec() {
            let edge = &graph.edges[number as usize];
            let [from, to] = graph.ends(edge);
            let stretch = if edge.right == Some(piece) {
                self.stretch_from(from)
            } else {
                self.stretch_from(to).reversed()
            };
            graph.edges[number as usize].line = Line::Drawn(stretch);
        }
    }
}

/// The figures that have been placed so far.
struct PlacedFigures {
    placed: Vec<PlacedFigure>,
    /// The figures' middles, in the same order.
    middles: VoronoiSites,
    radius: f32,
}

impl PlacedFigures {
    fn is_free(&self, site: Point) -> bool {
        let mut near = self.middles.near(site, 3.0 * self.radius);
        !near.any(|figure| self.placed[figure].is_crowded_by(site, ANCHOR_ROOM * self.radius))
    }

    /// Tries to put the figure at one random place. Gives false if that place has no room.
    fn try_to_add(&mut self, figure: &'static Figure, dice: &mut Dice) -> bool {
        let frame = self.middles.frame;
        let radius = self.radius;
        let middle = random_point(frame.grown(-FRAME_ROOM * radius), dice);
        let reach = FIGURE_ROOM * radius;
        let is_too_near = |other: usize| (self.middles.points[other] - middle).length() < reach;
        if self.middles.near(middle, reach).any(is_too_near) {
            return false;
        }
        let new = PlacedFigure::new(figure, middle, radius, dice);
        let crowds = |other: usize| {
            self.placed[other]
                .mirror_sites()
                .any(|site| new.is_crowded_by(site, ANCHOR_ROOM * radius))
        };
        let is_crowded = self.middles.near(middle, 1.3 * reach).any(crowds);
        let fits = !is_crowded && new.keeps_clear_of(frame) && new.mirror_sites().all(|site| self.is_free(site));
        if fits {
            self.middles.add(middle);
            self.placed.push(new);
        }
        fits
    }

    fn gather(uncut: UncutPicture, dice: &mut Dice) -> Self {
        let count = uncut.grid.count();
        let frame = uncut.frame().size();
        let radius = (0.2 * frame.x.min(frame.y) + 0.1).min(MAX_RADIUS);
        let wanted = if count < MIN_PIECES {
            0
        } else {
            (count + PIECES_PER_FIGURE / 2) / PIECES_PER_FIGURE
        };
        let mut crowd = Self {
            placed: Vec::new(),
            middles: VoronoiSites::new(uncut),
            radius,
        };
        let mut deck = Vec::new();
        for _ in 0..wanted {
            for _ in 0..PLACES_TRIED / PLACES_PER_DRAWING {
                // Each has its turn before any comes again.
                if deck.is_empty() {
                    deck.extend(FIGURES.iter());
                    dice.shuffle(&mut deck);
                }
                let Some(figure) = deck.pop() else { break };
                if (0..PLACES_PER_DRAWING).any(|_| crowd.try_to_add(figure, dice)) {
                    break;
                }
            }
        }
        crowd
    }
}

pub(super) fn lay(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    super::first_sound(|| lay_once(uncut, dice))
}

fn lay_once(uncut: UncutPicture, dice: &mut Dice) -> CutLayout {
    let crowd = PlacedFigures::gather(uncut, dice);
    let placed = &crowd.placed;
    let mut sites = VoronoiSites::new(uncut);
    let own_sites = placed.iter().map(|figure| figure.site);
    let mirror_sites = placed.iter().flat_map(PlacedFigure::mirror_sites);
    for site in own_sites.chain(mirror_sites) {
        sites.add(site);
    }
    sites.scatter(uncut.grid.count(), |site| crowd.is_free(site), dice);
    let mut graph = voronoi::mesh(&sites, placed.len()).into_graph();
    for (index, figure) in placed.iter().enumerate() {
        figure.draw_around(PieceId::new(index), &mut graph);
    }
    interlock::add_knobs(&mut graph, interlock::BY_HAND, dice);
    CutLayout {
        figures: placed.iter().map(|figure| figure.figure.name).collect(),
        ..CutLayout::measured(graph)
    }
}
