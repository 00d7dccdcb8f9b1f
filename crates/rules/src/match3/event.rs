//! The events that tell what happened during a move, in order. Applied to the old board, they give the new one.

use super::{Cell, Cells, Kind, PlacedFeature, Power, Swap, Tile};

/// The shape of a special tile's effect, or of a pair's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Row,
    Column,
    Blast,
    /// A flyer as it takes off: the four cells beside it.
    Flyer,
    /// A flyer as it lands.
    Dart,
    /// A prism: every tile of one kind.
    Kind(Kind),
    /// Two lines: a row and a column.
    Cross,
    /// A line and a blast: three rows and three columns.
    WideCross,
    /// Two blasts.
    BigBlast,
    /// A prism and a line: every tile of the kind becomes a line.
    KindToLines(Kind),
    /// A prism and a blast: every tile of the kind becomes a blast.
    KindToBlasts(Kind),
    /// A prism and a flyer: every tile of the kind becomes a flyer.
    KindToFlyers(Kind),
    /// Two flyers, which become three.
    Flock,
    /// A flyer and a line or a blast, which it takes along.
    Airlift(Power),
    /// Two prisms.
    Everything,
}

/// One step of a move, such as a tile that is cleared or falls. The view animates these steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    /// The next events, up to the first fall, happen at once. Waves count from 1.
    WaveBegan(u32),
    Scored {
        at: Cell,
        points: u32,
    },
    Fired {
        at: Cell,
        effect: Effect,
        reach: Cells,
    },
    /// A flyer crosses the board. The next effect that is fired is its landing.
    Flew {
        from: Cell,
        to: Cell,
        load: Power,
    },
    Cleared {
        at: Cell,
        tile: Tile,
    },
    Made {
        at: Cell,
        tile: Tile,
    },
    /// In a rush, the special tile that was made here wins time.
    TimeWon {
        at: Cell,
        seconds: u32,
    },
    /// A feature is struck. `placed_feature` is the feature before the blow, and `PlacedFeature::worn` gives what is
    /// left of it.
    Worn {
        at: Cell,
        placed_feature: PlacedFeature,
        /// The cell whose rider struck it from afar.
        by: Option<Cell>,
    },
    Delivered {
        at: Cell,
        tile: Tile,
    },
    /// A tile falls along its chute.
    Fell {
        from: Cell,
        to: Cell,
    },
    /// A tile slides one step down and to the side.
    Slid {
        from: Cell,
        to: Cell,
    },
    /// A new tile enters at the top of its chute, and lands in `at`.
    Entered {
        at: Cell,
        tile: Tile,
    },
    /// A feature spreads to `at`, and takes the place of the tile there.
    Spread {
        from: Cell,
        at: Cell,
        placed_feature: PlacedFeature,
    },
    /// The feature in this cell has a new value.
    Changed {
        at: Cell,
        placed_feature: PlacedFeature,
    },
    /// A conveyor carries a tile, or a gap, to its next cell. All such steps of a move are taken at once.
    Carried {
        from: Cell,
        to: Cell,
        tile: Option<Tile>,
    },
    /// A feature, such as a fuse that has burnt down, blows up. This loses the game.
    Blew {
        at: Cell,
        placed_feature: PlacedFeature,
    },
    /// In a finale, a spare move has made this tile special.
    Charged {
        at: Cell,
        tile: Tile,
        moves_left: u32,
    },
    /// A reshuffle put this tile here.
    Placed {
        at: Cell,
        tile: Tile,
    },
}

impl Event {
    /// A move's events before its second wave. What they clear and make does not depend on the refills.
    pub fn first_wave(events: &[Self]) -> &[Self] {
        let end = events.iter().position(|&event| event == Self::WaveBegan(2));
        &events[..end.unwrap_or(events.len())]
    }

    pub fn cleared_cells(events: &[Self]) -> Cells {
        let cleared = events.iter().filter_map(|event| match *event {
            Self::Cleared { at, .. } => Some(at),
            _ => None,
        });
        cleared.collect()
    }
}

/// A receiver of a move's events. Bots pass `()`, which drops the events at no cost.
pub trait Log {
    fn record(&mut self, event: Event);
}

impl Log for () {
    #[inline]
    fn record(&mut self, _: Event) {}
}

impl Log for Vec<Event> {
    fn record(&mut self, event: Event) {
        self.push(event);
    }
}
