//! The animation of falling tiles. The rules move tiles one after another. On screen they all move at once, each as
//! soon as the cell ahead of it is being left.

use std::collections::HashMap;
use std::f32::consts::PI;

use egui::{Pos2, vec2};
use piecefall_rules::match3::{Board, Cell, Chutes, Event, Ground, Tile};

use super::beat::TileSprite;
use super::centre;
use crate::ui::toolkit::theme;

const BOUNCE_SECS: f32 = 0.09;
const BOUNCE_CELLS: f32 = 0.06;
/// Tiles gather speed over this many cells, and then keep it.
const SPEEDING_CELLS: f32 = 6.0;

/// The time that a tile takes to fall this many cells. A fall of four cells averages the theme's pace.
fn secs_for(cells: f32) -> f32 {
    let speeding = cells.min(SPEEDING_CELLS);
    theme::FALL_SECS_PER_CELL * (2.0 * speeding.sqrt() + (cells - speeding) / SPEEDING_CELLS.sqrt())
}

fn cells_after(secs: f32) -> f32 {
    let speeding = secs.min(secs_for(SPEEDING_CELLS));
    (speeding / theme::FALL_SECS_PER_CELL / 2.0).powi(2)
        + (secs - speeding) / theme::FALL_SECS_PER_CELL * SPEEDING_CELLS.sqrt()
}

/// The way in which a tile makes one step of its fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FallKind {
    Plain,
    /// The tile comes onto the board.
    Entering,
    /// The tile passes through a portal.
    Warping,
}

/// One step of a falling tile, from a cell to the next. It takes one tick, the time in which a tile falls one cell.
#[derive(Clone, Copy, Debug)]
struct FallStep {
    tick: u32,
    from: Pos2,
    to: Pos2,
    fall_kind: FallKind,
}

/// A falling tile and all the steps that it makes.
#[derive(Clone, Debug)]
struct FallPath {
    tile: Tile,
    steps: Vec<FallStep>,
}

/// The paths of all the tiles that fall in one beat.
#[derive(Clone, Debug, Default)]
pub(super) struct Falls(Vec<FallPath>);

/// Builds `Falls` from a beat's events, and gives each step the earliest tick at which its way is clear.
struct Planner<'a> {
    board: &'a Board,
    /// The paths so far, by the cell that each tile has got to.
    tracks: HashMap<Cell, FallPath>,
    /// The tick from which a tile may move into each cell.
    free_from: HashMap<Cell, u32>,
}

impl Planner<'_> {
    fn step(&mut self, track: &mut FallPath, from: Option<Cell>, to: Cell, fall_kind: FallKind) {
        let ready = track.steps.last().map_or(0, |step| step.tick + 1);
        let tick = ready.max(self.free_from.get(&to).copied().unwrap_or(0));
        self.free_from.extend(from.map(|from| (from, tick)));
        track.steps.push(FallStep {
            tick,
            from: from.map_or(centre(to) - vec2(0.0, 1.0), centre),
            to: centre(to),
            fall_kind,
        });
    }

    fn follow(&mut self, mut track: FallPath, way: &[Cell]) {
        for pair in way.windows(2) {
            let from = pair[0];
            let to = pair[1];
            let mut between = (from.y() + 1..to.y()).map(|y| Cell::new(from.x(), y));
            if from.x() == to.x() && from.y() < to.y() && between.all(|cell| self.board.ground(cell) == Ground::Hole) {
                for y in from.y()..to.y() {
                    self.step(
                        &mut track,
                        Some(Cell::new(from.x(), y)),
                        Cell::new(from.x(), y + 1),
                        FallKind::Plain,
                    );
                }
            } else {
                self.step(&mut track, Some(from), to, FallKind::Warping);
            }
        }
        self.tracks.extend(way.last().map(|&end| (end, track)));
    }

    fn track_from(&mut self, cell: Cell) -> Option<FallPath> {
        self.tracks.remove(&cell).or_else(|| {
            Some(FallPath {
                tile: self.board.tile(cell)?,
                steps: Vec::new(),
            })
        })
    }

    fn add(&mut self, event: Event, chutes: &Chutes) -> Option<()> {
        match event {
            Event::Fell { from, to } => {
                let track = self.track_from(from)?;
                self.follow(track, &chutes.way_to(to)[chutes.way_to(from).len() - 1..]);
            }
            Event::Slid { from, to } => {
                let mut track = self.track_from(from)?;
                self.step(&mut track, Some(from), to, FallKind::Plain);
                self.tracks.insert(to, track);
            }
            Event::Entered { at, tile } => {
                let mut track = FallPath {
                    tile,
                    steps: Vec::new(),
                };
                let way = chutes.way_to(at);
                self.step(&mut track, None, way[0], FallKind::Entering);
                self.follow(track, way);
            }
            _ => {}
        }
        Some(())
    }
}

impl Falls {
    /// Plans the falls in `events`. `board` is as it was before them.
    pub fn plan(board: &Board, events: &[Event], chutes: &Chutes) -> Self {
        let mut planner = Planner {
            board,
            tracks: HashMap::new(),
            free_from: HashMap::new(),
        };
        for &event in events {
            planner.add(event, chutes);
        }
        Self(planner.tracks.into_values().collect())
    }

    pub fn secs(&self) -> f32 {
        self.0.iter().map(FallPath::landing_secs).fold(0.0, f32::max) + BOUNCE_SECS
    }

    /// Replaces the sprite of each falling tile with one at the place that the tile has reached after `secs`.
    pub fn move_sprites(&self, sprites: &mut Vec<TileSprite>, secs: f32) {
        sprites.retain(|sprite| self.0.iter().all(|track| track.tile.id != sprite.tile.id));
        sprites.extend(self.0.iter().filter_map(|track| track.sprite(secs)));
    }
}

impl FallPath {
    fn landing_secs(&self) -> f32 {
        secs_for(self.steps.last().map_or(0, |step| step.tick + 1) as f32)
    }

    fn sprite(&self, secs: f32) -> Option<TileSprite> {
        let ticks = cells_after(secs);
        let step = self
            .steps
            .iter()
            .rfind(|step| step.tick as f32 <= ticks)
            .or(self.steps.first())?;
        let share = (ticks - step.tick as f32).clamp(0.0, 1.0);
        let (at, scale) = match step.fall_kind {
            FallKind::Entering if share == 0.0 => return None,
            FallKind::Plain | FallKind::Entering => (step.from.lerp(step.to, share), 1.0),
            FallKind::Warping if share < 0.5 => (step.from + vec2(0.0, share), 1.0 - 2.0 * share),
            FallKind::Warping => (step.to - vec2(0.0, 1.0 - share), 2.0 * share - 1.0),
        };
        let bounce = ((secs - self.landing_secs()) / BOUNCE_SECS).clamp(0.0, 1.0);
        Some(TileSprite {
            tile: self.tile,
            at: at - vec2(0.0, BOUNCE_CELLS * (PI * bounce).sin()),
            scale,
        })
    }
}
