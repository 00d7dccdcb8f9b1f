//! Voronoi cells: each site is given the part of the frame that is nearest to it.

use std::collections::HashMap;

use super::mesh::{Corner, CornerFreedom, Mesh};
use super::sites::VoronoiSites;
use crate::jigsaw::pieces::Point;
use crate::jigsaw::ring::with_next;

/// What lies across a side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Across {
    /// A side of the frame, numbered clockwise from the top.
    Frame(u8),
    Site(usize),
}

/// A corner of a cell, measured from its site, with the side that leaves it. In double precision,
/// so that the three cells at a corner agree on which they are.
#[derive(Clone, Copy)]
struct CellCorner {
    x: f64,
    y: f64,
    across: Across,
}

fn cell(sites: &VoronoiSites, site: usize) -> Vec<CellCorner> {
    let centre = sites.points[site];
    let far = sites.frame.max;
    let from_site = |point: Point| {
        (
            f64::from(point.x) - f64::from(centre.x),
            f64::from(point.y) - f64::from(centre.y),
        )
    };
    let frame = [Point::ZERO, Point::new(far.x, 0.0), far, Point::new(0.0, far.y)].map(from_site);
    let mut cell: Vec<_> = (0..)
        .zip(frame)
        .map(|(side, (x, y))| CellCorner {
            x,
            y,
            across: Across::Frame(side),
        })
        .collect();
    let mut spare = Vec::new();
    let mut searched = -1.0;
    let mut reach = 1.6 * sites.spacing;
    loop {
        for other in sites.near(centre, reach).filter(|&other| other != site) {
            let distance = (sites.points[other] - centre).length();
            if searched < distance && distance <= reach {
                clip(
                    &mut cell,
                    from_site(sites.points[other]),
                    Across::Site(other),
                    &mut spare,
                );
            }
        }
        // No site that is over twice as far as the furthest corner can take anything more.
        let furthest = cell
            .iter()
            .map(|corner| corner.x * corner.x + corner.y * corner.y)
            .fold(0.0, f64::max)
            .sqrt();
        if 2.0 * furthest <= f64::from(reach) {
            return cell;
        }
        searched = reach;
        reach *= 1.5;
    }
}

/// Takes away the part of a cell that is nearer to the site at `(x, y)`.
fn clip(cell: &mut Vec<CellCorner>, (x, y): (f64, f64), across: Across, kept: &mut Vec<CellCorner>) {
    let excess = |corner: &CellCorner| corner.x * x + corner.y * y - f64::midpoint(x * x, y * y);
    if cell.iter().all(|corner| excess(corner) <= 0.0) {
        return;
    }
    kept.clear();
    for (from, to) in with_next(&*cell) {
        let is_in = excess(from) <= 0.0;
        let is_next_in = excess(to) <= 0.0;
        if is_in {
            kept.push(*from);
        }
        if is_in != is_next_in {
            let share = excess(from) / (excess(from) - excess(to));
            let across = if is_in { across } else { from.across };
            kept.push(CellCorner {
                x: from.x + share * (to.x - from.x),
                y: from.y + share * (to.y - from.y),
                across,
            });
        }
    }
    std::mem::swap(cell, kept);
}

/// The centre of gravity of a site's cell.
pub(super) fn middle_of_cell(sites: &VoronoiSites, site: usize) -> Point {
    let cell = cell(sites, site);
    let mut area = 0.0;
    let mut x = 0.0;
    let mut y = 0.0;
    for (from, to) in with_next(&cell) {
        let weight = from.x * to.y - from.y * to.x;
        area += weight;
        x += weight * (from.x + to.x);
        y += weight * (from.y + to.y);
    }
    sites.points[site] + Point::new((x / (3.0 * area)) as f32, (y / (3.0 * area)) as f32)
}

/// Joins all the sites' cells into a mesh. The corners of the first `fixed` cells stay where they are when the mesh is
/// tidied.
pub(super) fn mesh(sites: &VoronoiSites, fixed: usize) -> Mesh {
    let mut mesh = Mesh::default();
    let mut known = HashMap::new();
    for site in 0..sites.points.len() {
        let cell = cell(sites, site);
        let mut ring = Vec::new();
        for (before, turning) in cell.iter().cycle().skip(cell.len() - 1).zip(&cell) {
            let mut meeting = [Across::Site(site), before.across, turning.across];
            meeting.sort_unstable();
            let number = *known.entry(meeting).or_insert(mesh.corners.len());
            if number == mesh.corners.len() {
                let at = sites.points[site] + Point::new(turning.x as f32, turning.y as f32);
                mesh.corners.push(corner(at, meeting, sites.frame.max, site < fixed));
            }
            ring.push(number);
        }
        mesh.rings.push(ring);
    }
    mesh
}

/// The mesh's corner where three cells or sides of the frame meet. A corner on the frame is put exactly on it.
fn corner(mut at: Point, meeting: [Across; 3], far: Point, is_fixed: bool) -> Corner {
    let mut hold = if is_fixed {
        CornerFreedom::Fixed
    } else {
        CornerFreedom::Free
    };
    for across in meeting {
        let Across::Frame(side) = across else { continue };
        match side {
            0 => at.y = 0.0,
            1 => at.x = far.x,
            2 => at.y = far.y,
            _ => at.x = 0.0,
        }
        hold = if hold == CornerFreedom::Free {
            CornerFreedom::OnFrame(side)
        } else {
            CornerFreedom::Fixed
        };
    }
    Corner { at, freedom: hold }
}
