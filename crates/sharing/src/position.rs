//! The table as the guests see it. For them the trays lie open below the table's edge.

use std::collections::{HashMap, HashSet};

use piecefall_rules::jigsaw::pieces::{Area, GroupId, GroupPlace, Point, Table, TrayId, TrayRows};
use serde::Serialize;

/// The room around a tray's pieces, and between two trays. A tray's name stands in the gap above it.
const TRAY_RIM: f32 = 0.3;
const TRAY_GAP: f32 = 1.5;
/// A tray is this many pieces wide, so that it fills a phone's screen, unless it holds very many.
const TRAY_WIDTH: f32 = 9.0;

/// Where a tray lies for the guests.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct TrayArea {
    #[serde(skip)]
    pub id: TrayId,
    pub name: String,
    pub area: [f32; 4],
}

/// Each piece's group, each group's size and place, and the trays.
#[derive(Debug, Default)]
pub(crate) struct Position {
    pub has_rotation: bool,
    pub group_of: Vec<GroupId>,
    /// It is 0 for a group that another has absorbed.
    pub sizes: Vec<usize>,
    pub places: Vec<GroupPlace>,
    pub trays: Vec<TrayArea>,
    /// Each tray's rows, which keep a gap where a piece was taken, and its width.
    rows: HashMap<TrayId, (TrayRows, f32)>,
}

impl Position {
    /// The position that `table` is in now. What has stayed in a tray since this one keeps its place there.
    pub fn followed_by(&self, table: &Table) -> Self {
        let pieces = || table.cut().pieces();
        let size = |group| {
            if table.is_group(group) {
                table.members(group).len()
            } else {
                0
            }
        };
        let mut next = Self {
            has_rotation: table.has_rotation(),
            group_of: pieces().map(|piece| table.group_of(piece)).collect(),
            sizes: pieces().map(GroupId).map(size).collect(),
            places: pieces().map(|piece| table.place(GroupId(piece))).collect(),
            ..Self::default()
        };
        let mut corner = Point::new(table.cut().frame().min.x, table.bounds().max.y + TRAY_GAP);
        for tray in table.trays() {
            let groups = table.in_tray(tray.id);
            let (mut rows, old_width) = self.rows.get(&tray.id).cloned().unwrap_or_default();
            rows.follow(table, &groups, &HashSet::new());
            let width = old_width
                .max(TRAY_WIDTH)
                .max(rows.widest())
                .max((groups.len() as f32).sqrt());
            let (places, height) = rows.places(table, width);
            for (group, place) in places {
                next.places[group.index()].offset = place.offset + corner;
            }
            let Area { min, max } = Area {
                min: corner,
                max: corner + Point::new(width, height.max(2.0)),
            }
            .grown(TRAY_RIM);
            next.trays.push(TrayArea {
                id: tray.id,
                name: tray.name.clone(),
                area: [min.x, min.y, max.x, max.y],
            });
            next.rows.insert(tray.id, (rows, width));
            corner.x += width + TRAY_GAP;
        }
        next
    }

    pub fn tray_at(&self, Point { x, y }: Point) -> Option<TrayId> {
        let is_under = |tray: &&TrayArea| {
            let [left, top, right, bottom] = tray.area;
            (left..=right).contains(&x) && (top..=bottom).contains(&y)
        };
        self.trays.iter().find(is_under).map(|tray| tray.id)
    }
}
