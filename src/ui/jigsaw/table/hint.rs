//! Showing a hint on the table, without taking the player away from where they work.

use piecefall_rules::jigsaw::pieces::{Area, PieceId, PieceMove, PieceOrder, RestingOn, Table};

use super::{CameraTarget, TableView, to_point};
use crate::ui::toolkit::Scene;
use crate::words::tr;

impl TableView {
    /// Rings two pieces that fit. `None` if there are none.
    pub(super) fn give_hint(&mut self, table: &Table, scene: &mut Scene) -> Option<()> {
        let visible = self.viewport.camera.visible();
        let view = Area {
            min: to_point(visible.min),
            max: to_point(visible.max),
        };
        let is_at_hand = |pair: [PieceId; 2]| {
            let mut on_table = pair.into_iter().filter_map(|piece| self.layout.find(piece)).peekable();
            on_table.peek().is_none() || on_table.any(|drawn| view.contains(drawn.centre))
        };
        let pieces = match self.hint {
            // There may be room to show only one of them, so asking again goes to the other.
            Some([one, other]) if is_at_hand([one, other]) => [other, one],
            _ => table.hint(view, self.edges_only)?,
        };
        self.hint = Some(pieces);
        for piece in pieces.into_iter().rev() {
            let group = table.group_of(piece);
            if !table.has_edge_piece(group) {
                self.edges_only = false;
            }
            if let RestingOn::InTray(tray) = table.place(group).rest {
                self.trays.open(tray);
            }
        }
        self.table_changed(table, scene);
        self.fetching = self.fetch_if_far(pieces, table);
        self.wanted = Some(CameraTarget::Hint(pieces));
        scene.announce(tr!("hint-pieces"));
        Some(())
    }

    #[cfg(test)]
    pub fn hinted(&self) -> Option<[PieceId; 2]> {
        self.hint
    }

    /// The move that lays a loose piece beside its partner, if both could only be seen by zooming out.
    fn fetch_if_far(&self, [fetched, anchor]: [PieceId; 2], table: &Table) -> Option<PieceMove> {
        let fetched = self
            .layout
            .find(fetched)
            .filter(|drawn| table.is_loose(drawn.group) && !drawn.is_fixed)?;
        let anchor = self.layout.find(anchor)?;
        let visible = self.viewport.camera.visible();
        let is_far = !self
            .viewport
            .camera
            .has_room_for(&[fetched.extent(table), anchor.extent(table)]);
        let would_leave_the_view =
            visible.intersects(anchor.extent(table)) && !visible.intersects(fetched.extent(table));
        (is_far || would_leave_the_view).then(|| PieceMove::Gather {
            groups: vec![fetched.group],
            order: PieceOrder::AsTheyLie,
            near: Some(anchor.centre),
        })
    }
}
