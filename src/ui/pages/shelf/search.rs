//! Searches and sorts the games on the shelf page.

use std::cmp::Reverse;

use egui::{ComboBox, TextEdit, Ui, vec2};
use piecefall_files::natural_order;
use piecefall_model::catalog::{Catalog, GameKind, Shelf, ShelfEntry};

use super::{lines, title};
use crate::words::tr;

/// An order in which the shelf's games can be sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum ShelfOrder {
    #[default]
    LastPlayed,
    Name,
    Progress,
    Size,
}

const ORDERS: [(ShelfOrder, &str); 4] = [
    (ShelfOrder::LastPlayed, "order-last-played"),
    (ShelfOrder::Name, "order-name"),
    (ShelfOrder::Progress, "order-progress"),
    (ShelfOrder::Size, "order-size"),
];

/// The shelf's search text and sort order, with the games that they last found.
#[derive(Default)]
pub(super) struct ShelfSearch {
    search: String,
    order: ShelfOrder,
    /// The edition of the shelf that `found` is for.
    edition: Option<u64>,
    /// The indices of the games found, in each of the shelf's sections.
    found: [Vec<usize>; 3],
}

pub(super) fn sections(shelf: &Shelf) -> [&[ShelfEntry]; 3] {
    [&shelf.unfinished, &shelf.finished, &shelf.match3]
}

impl ShelfSearch {
    pub fn show_controls(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.search)
            .hint_text(tr!("search"))
            .char_limit(80)
            .margin(vec2(8.0, 5.0));
        let field = ui.add(field.desired_width(260.0)).accessible_name(tr!("search"));
        let order = self.order;
        let chosen = tr!(ORDERS[order as usize].1);
        let list = ComboBox::from_id_salt("order")
            .selected_text(chosen)
            .width(190.0)
            .show_ui(ui, |ui| {
                for (order, name) in ORDERS {
                    if ui.selectable_value(&mut self.order, order, tr!(name)).clicked() {
                        ui.close();
                    }
                }
            });
        list.response.accessible_name(tr!("order"));
        if field.changed() || self.order != order {
            self.edition = None;
        }
    }

    /// The indices of the games to show in each section. The shelf is searched again only when something has changed.
    pub fn found(&mut self, catalog: &Catalog) -> &[Vec<usize>; 3] {
        if self.edition != Some(catalog.shelf.edition) {
            self.edition = Some(catalog.shelf.edition);
            self.found = sections(&catalog.shelf).map(|entries| self.find(entries, catalog));
        }
        &self.found
    }

    fn find(&self, entries: &[ShelfEntry], catalog: &Catalog) -> Vec<usize> {
        let search = self.search.to_lowercase();
        let has_every_word = |entry: &ShelfEntry| {
            let words = [title(entry, catalog), lines(entry).join(" ")].join(" ").to_lowercase();
            search.split_whitespace().all(|word| words.contains(word))
        };
        let mut found: Vec<usize> = (0..entries.len())
            .filter(|&index| search.is_empty() || has_every_word(&entries[index]))
            .collect();
        let size = |entry: &ShelfEntry| {
            if let GameKind::Jigsaw { design, .. } = entry.kind {
                design.grid.count()
            } else {
                0
            }
        };
        match self.order {
            ShelfOrder::LastPlayed => {}
            ShelfOrder::Name => found.sort_by_cached_key(|&index| natural_order(&title(&entries[index], catalog))),
            ShelfOrder::Progress => {
                found.sort_by(|&one, &other| {
                    entries[other]
                        .summary
                        .progress
                        .total_cmp(&entries[one].summary.progress)
                });
            }
            ShelfOrder::Size => found.sort_by_key(|&index| Reverse(size(&entries[index]))),
        }
        found
    }
}
