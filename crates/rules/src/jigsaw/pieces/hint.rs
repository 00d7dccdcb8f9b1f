//! Choosing two pieces that fit, where the player is working.

use super::{Area, PieceId, RestingOn, Table};

impl Table {
    /// Two pieces that fit: one to fetch, and the one to bring it to. They are of the border while the player builds
    /// that, and else as near as can be to what is in `view`. `shows_only_edges` tells that the border is being built.
    pub fn hint(&self, view: Area, shows_only_edges: bool) -> Option<[PieceId; 2]> {
        let wants_border = !self.is_border_closed() && (shows_only_edges || self.last_moved_an_edge());
        let place = |piece| self.place(self.group_of(piece));
        let size = |piece| self.members(self.group_of(piece)).len();
        let is_in_tray = |piece| matches!(place(piece).rest, RestingOn::InTray(_));
        let is_in_view = |piece| !is_in_tray(piece) && view.contains(self.centre(piece));
        let is_built = |piece| size(piece) > 1 || place(piece).rest == RestingOn::InFrame;
        // Of two groups it is the smaller that is fetched, and never one that is fixed in the frame.
        let weight = |piece| (place(piece).rest == RestingOn::InFrame, size(piece));
        let pairs = self
            .cut
            .pieces()
            .flat_map(|anchor| self.cut.neighbours(anchor).map(move |fetched| [fetched, anchor]));
        let possible = pairs.filter(|&[fetched, anchor]| {
            self.group_of(fetched) != self.group_of(anchor) && weight(fetched) <= weight(anchor)
        });
        possible.min_by_key(|&[fetched, anchor]| {
            let is_of_border = self.cut.is_on_border(fetched) && self.cut.is_on_border(anchor);
            let faults = [
                wants_border && !is_of_border,
                !is_in_view(anchor),
                !is_built(anchor),
                is_in_tray(anchor),
                is_in_tray(fetched),
                !is_in_view(fetched),
            ];
            // The bits of positive numbers sort as the numbers do.
            (faults, (self.centre(anchor) - view.centre()).length().to_bits())
        })
    }

    /// Whether the last move that counts was of an edge piece. Most players start with those.
    fn last_moved_an_edge(&self) -> bool {
        let Some(last) = self.history.iter().rfind(|change| change.is_counted) else {
            return true;
        };
        // A piece that joins is absorbed by the larger group, which may be the border itself.
        match last.joins().first() {
            Some([absorbed, _]) => self.cut.is_on_border(absorbed.0),
            None => last.placed().any(|(group, _)| self.cut.is_on_border(group.0)),
        }
    }
}
