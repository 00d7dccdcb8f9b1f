//! The help page, which explains how to play and lists the keys.

use egui::{Grid, Label, Ui, vec2};
use piecefall_model::settings::Tab;

use crate::ui::match3::cards;
use crate::ui::pages::frame::{LARGE, Page, PageData, scrolled, section};
use crate::ui::pages::shortcuts::KeyGroup;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::request::Command;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, keys, page_link, theme, widgets};
use crate::words::tr;

pub static PAGE: Page = Page {
    link: page_link::HELP,
    size: LARGE,
    hides_game: false,
    open: |_, scene| {
        let mut game = scene.settings.last_visit.tab;
        Some(Box::new(move |ui: &mut Ui, _: &mut PageData, scene: &mut Scene| {
            show(ui, &mut game, scene);
        }))
    },
};

/// Each part of the rules, by the keys of its title and its text, with the tab that it is about.
const RULES: [(&str, &str, Option<Tab>); 10] = [
    ("style-tiles", "help-tiles", Some(Tab::Jigsaw)),
    ("style-pieces", "help-pieces", Some(Tab::Jigsaw)),
    ("albums", "about-albums", Some(Tab::Jigsaw)),
    ("make-gift", "help-gifts", Some(Tab::Jigsaw)),
    ("shared-table", "help-sharing", Some(Tab::Jigsaw)),
    ("classic", "help-classic", Some(Tab::Match3)),
    ("quest", "help-quest", Some(Tab::Match3)),
    ("duel", "help-duel", Some(Tab::Match3)),
    ("level-editor", "help-editor", Some(Tab::Match3)),
    ("shelf", "help-saving", None),
];

/// Shows the help for one game. At first that is the game on show.
fn show(ui: &mut Ui, game: &mut Tab, scene: &Scene) {
    let games = [Tab::Jigsaw, Tab::Match3];
    let buttons = games
        .map(|game| Button::new(Command::from(AppCommand::Show(game)).label()))
        .into();
    if let Some(clicked) = widgets::segmented(ui, 34.0, buttons, Some(*game as usize)) {
        *game = games[clicked];
    }
    let last_visit = &scene.settings.last_visit;
    let is_drawing = last_visit.draft.is_some();
    let groups = match *game {
        Tab::Jigsaw => [KeyGroup::Jigsaw, KeyGroup::Pieces, KeyGroup::Everywhere],
        Tab::Match3 if is_drawing => [KeyGroup::Editor, KeyGroup::Match3, KeyGroup::Everywhere],
        Tab::Match3 => [KeyGroup::Match3, KeyGroup::Everywhere, KeyGroup::Editor],
    };
    let has_cards = *game == Tab::Match3;
    let cards_come_first = !last_visit.match3_mode.is_classic() && !is_drawing;
    ui.push_id(*game, |ui| {
        scrolled(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 28.0;
            if has_cards && cards_come_first {
                show_cards(ui);
            }
            ui.columns_const(|[rules, keys]| {
                show_rules(rules, *game);
                for group in groups {
                    show_keys(keys, group);
                }
            });
            if has_cards && !cards_come_first {
                show_cards(ui);
            }
        });
    });
}

fn show_rules(ui: &mut Ui, game: Tab) {
    for (title, words, _) in RULES
        .into_iter()
        .filter(|(.., about)| about.is_none_or(|about| about == game))
    {
        section(ui, tr!(title));
        // A column would justify the text.
        ui.vertical(|ui| ui.label(tr!(words)));
        ui.add_space(4.0);
    }
}

fn show_cards(ui: &mut Ui) {
    for (heading, cards) in cards::groups() {
        ui.add_space(theme::GAP);
        section(ui, format!("{}: {}", tr!("quest"), tr!(heading)));
        for pair in cards.chunks(2) {
            ui.columns(2, |columns| {
                columns.iter_mut().zip(pair).for_each(|(ui, card)| card.show(ui, 1.0));
            });
        }
    }
}

/// A group's heading, and those of its keys that are no commands, each with the key of its words.
fn board_keys(group: KeyGroup) -> (&'static str, Vec<(String, &'static str)>) {
    let arrows = tr!("key-arrows");
    let shift_arrows = format!("Shift+{arrows}");
    match group {
        KeyGroup::Everywhere => (
            "keys-everywhere",
            vec![
                ("Esc".into(), "keys-escape"),
                ("Tab".into(), "keys-tab"),
                (keys::with_command("V"), "keys-paste"),
            ],
        ),
        KeyGroup::Jigsaw => (
            "keys-in-jigsaw",
            vec![(arrows, "keys-arrows"), (tr!("key-space"), "keys-confirm")],
        ),
        KeyGroup::Pieces => (
            "keys-in-pieces",
            vec![
                (shift_arrows, "keys-carry-faster"),
                (format!("S, {}", keys::with_command("A")), "keys-select"),
                ("1–9".into(), "keys-trays"),
            ],
        ),
        KeyGroup::Match3 => (
            "keys-in-match3",
            vec![
                (arrows, "keys-cursor"),
                (tr!("key-space"), "keys-choose-tile"),
                (shift_arrows, "keys-swap"),
            ],
        ),
        KeyGroup::Editor => (
            "keys-in-editor",
            vec![
                (shift_arrows, "keys-paint-line"),
                ("PgUp, PgDn, N".into(), "keys-paints"),
                ("W".into(), "keys-tools"),
                ("Delete".into(), "keys-erase"),
            ],
        ),
    }
}

fn show_keys(ui: &mut Ui, group: KeyGroup) {
    let (heading, on_boards) = board_keys(group);
    section(ui, tr!(heading));
    let mut commands: Vec<_> = group
        .shortcuts()
        .iter()
        .filter_map(|(command, _)| Some((command.keys_text(ui.ctx())?, command.label())))
        .collect();
    commands.dedup();
    Grid::new(heading)
        .min_col_width(104.0)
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
    ui.add_space(4.0);
}
