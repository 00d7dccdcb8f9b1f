//! What happened during a move, in order. Applied to the old board, the events give the new one.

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
    /// The next effect that is fired is its landing.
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
    /// A blow fell on this, and leaves it `worn`.
    Worn {
        at: Cell,
        thing: PlacedFeature,
        /// The cell whose rider struck it from afar.
        by: Option<Cell>,
    },
    Delivered {
        at: Cell,
        tile: Tile,
    },
    /// Along its chute.
    Fell {
        from: Cell,
        to: Cell,
    },
    /// One step down and to the side.
    Slid {
        from: Cell,
        to: Cell,
    },
    /// A new tile, from the top of its chute.
    Entered {
        at: Cell,
        tile: Tile,
    },
    /// It takes the place of a tile.
    Spread {
        from: Cell,
        at: Cell,
        thing: PlacedFeature,
    },
    /// The thing here has a new value.
    Changed {
        at: Cell,
        thing: PlacedFeature,
    },
    /// One of several steps that are taken at once. A gap is carried too.
    Carried {
        from: Cell,
        to: Cell,
        tile: Option<Tile>,
    },
    /// This loses the game.
    Blew {
        at: Cell,
        thing: PlacedFeature,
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

/// Where events go. Bots pass `()`, and pay nothing for them.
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
