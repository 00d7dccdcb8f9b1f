//! The help page, which explains how to play and lists the keys.

use egui::{Grid, Label, Ui, vec2};
use piecefall_model::settings::Tab;

use crate::ui::match3::cards;
use crate::ui::pages::frame::{LARGE, Page, PageData, scrolled, section};
use crate::ui::pages::shortcuts::SHORTCUTS;
use crate::ui::toolkit::{Scene, keys, page_link, theme, widgets};
use crate::words::tr;

pub static PAGE: Page = Page {
    link: page_link::HELP,
    size: LARGE,
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn show(ui: &mut Ui, _: &mut PageData, scene: &mut Scene) {
    scrolled(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 28.0;
        let cards_come_first =
            scene.settings.last_visit.tab == Tab::Match3 && !scene.settings.last_visit.match3_mode.is_classic();
        if cards_come_first {
            show_cards(ui);
        }
        ui.columns_const(|[rules, keys]| {
            let games = [
                ("style-tiles", "help-tiles"),
                ("style-pieces", "help-pieces"),
                ("albums", "about-albums"),
                ("make-gift", "help-gifts"),
                ("classic", "help-classic"),
                ("quest", "help-quest"),
                ("level-editor", "help-editor"),
                ("shelf", "help-saving"),
            ];
            for (title, words) in games {
                section(rules, tr!(title));
                // A column would justify the text.
                rules.vertical(|ui| ui.label(tr!(words)));
                rules.add_space(4.0);
            }
            section(keys, tr!("keys"));
            show_keys(keys);
        });
        if !cards_come_first {
            show_cards(ui);
        }
    });
}

fn show_cards(ui: &mut Ui) {
    for (heading, cards) in cards::groups() {
        ui.add_space(theme::GAP);
        section(ui, format!("{}: {}", tr!("quest"), tr!(heading)));
        for pair in cards.chunks(2) {
            ui.columns(2, |columns| {
                columns.iter_mut().zip(pair).for_each(|(ui, card)| card.show(ui));
            });
        }
    }
}

fn show_keys(ui: &mut Ui) {
    let on_boards = [
        (tr!("key-arrows"), "keys-arrows"),
        (tr!("key-space"), "keys-confirm"),
        (format!("Shift+{}", tr!("key-arrows")), "keys-shift-arrows"),
        ("Esc".into(), "keys-escape"),
        ("Tab".into(), "keys-tab"),
        (format!("S, {}", keys::with_command("A")), "keys-select"),
        ("1–9".into(), "keys-trays"),
        (keys::with_command("V"), "keys-paste"),
        ("PgUp, PgDn, N".into(), "keys-paints"),
        ("Delete".into(), "keys-erase"),
    ];
    let mut commands: Vec<_> = SHORTCUTS
        .iter()
        .filter_map(|(command, _)| Some((command.keys_text(ui.ctx())?, command.label())))
        .collect();
    commands.dedup();
    Grid::new("keys")
        .num_columns(2)
        .spacing(vec2(14.0, 1.0))
        .striped(true)
        .show(ui, |ui| {
            for (keys, action) in on_boards
                .into_iter()
                .map(|(keys, action)| (keys, tr!(action)))
                .chain(commands)
            {
                ui.label(widgets::text(&keys, theme::bold(13.5), theme::TEXT));
                let row = ui.add(Label::new(widgets::text(&action, theme::regular(13.5), theme::TEXT_QUIET)).wrap());
                // Orca passes over labels of a word or two.
                widgets::describe(&row, || tr!("key-for", action = &action, keys = &keys));
                ui.end_row();
            }
        });
}
