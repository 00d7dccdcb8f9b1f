//! The settings page, for the settings that are rarely changed.

use egui::{Align, ComboBox, Frame, Label, Layout, Rect, Sense, Slider, Stroke, StrokeKind, Ui, vec2};
use piecefall_model::catalog::KeptCopy;
use piecefall_model::language::Language;
use piecefall_model::settings::Settings;

use super::licences;
use crate::ui::jigsaw::table::cloth;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{Page, PageData, scrolled, section};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, page_link, theme, widgets};
use crate::words;
use crate::words::tr;

pub static PAGE: Page = Page {
    link: page_link::SETTINGS,
    size: vec2(700.0, 420.0),
    hides_game: false,
    open: |_, _| {
        let mut is_asking = false;
        Some(Box::new(move |ui: &mut Ui, data: &mut PageData, scene: &mut Scene| {
            show(ui, &mut is_asking, data, scene);
        }))
    },
};

/// Shows the page. `is_asking` is set while the player is asked whether to delete the kept copies.
fn show(ui: &mut Ui, is_asking: &mut bool, data: &PageData, scene: &mut Scene) {
    scrolled(ui, |ui| {
        if !data.catalog.kept_copies.is_empty() {
            show_kept_copies(ui, &data.catalog.kept_copies, is_asking, scene);
        }
        ui.spacing_mut().item_spacing = vec2(32.0, 7.0);
        ui.columns_const(|[left, right]| {
            for ui in [&mut *left, &mut *right] {
                ui.spacing_mut().item_spacing.x = theme::GAP;
                ui.spacing_mut().slider_width = ui.available_width();
            }
            show_display(left, scene.settings);
            show_sound_and_play(right, scene.settings);
        });
        ui.add_space(theme::GAP);
        let saved_in = tr!("saved-in", folder = data.data_folder.to_string_lossy());
        widgets::users_text(ui, &saved_in, |words| Label::new(widgets::caption(words)));
        Button::of(licences::PAGE.link).show(ui, scene);
    });
}

fn show_kept_copies(ui: &mut Ui, copies: &[KeptCopy], is_asking: &mut bool, scene: &mut Scene) {
    let size = words::file_size(copies.iter().map(|copy| copy.bytes).sum());
    let key = if *is_asking {
        "delete-copies-question"
    } else {
        "kept-copies"
    };
    let frame = Frame::new()
        .fill(theme::WELL)
        .corner_radius(theme::ROUNDING)
        .inner_margin(10);
    frame.show(ui, |ui| {
        let row = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            // Keep appears where Delete was, so that a double click deletes nothing.
            let first = if *is_asking { tr!("keep") } else { tr!("delete") };
            if ui.add(Button::new(first)).clicked() {
                *is_asking = !*is_asking;
            } else if *is_asking && ui.add(Button::new(tr!("delete"))).clicked() {
                scene.request(LibraryRequest::DeleteKeptCopies);
            }
            let label = Label::new(tr!(key, count = copies.len(), size = size)).wrap();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(label));
        });
    });
}

/// Shows a row of buttons that set `value` to one of a few factors, written as percentages.
fn factor(ui: &mut Ui, name: String, value: &mut f32, choices: &[f32]) {
    let buttons = choices
        .iter()
        .map(|&choice| Button::new(widgets::percent_text(choice)).small().named(&name))
        .collect();
    ui.label(name);
    if let Some(clicked) = widgets::segmented(
        ui,
        32.0,
        buttons,
        choices.iter().position(|choice| (choice - *value).abs() < 0.01),
    ) {
        *value = choices[clicked];
    }
}

fn show_display(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!("display"));
    let name = ui.label(tr!("language"));
    let words = |language: Option<Language>| {
        language.map_or_else(|| tr!("system-language"), |language| language.own_name().into())
    };
    let chosen = settings.preferences.language;
    let list = ComboBox::from_id_salt("language")
        .selected_text(words(chosen))
        .width(ui.available_width())
        .show_ui(ui, |ui| {
            for language in std::iter::once(None).chain(Language::ALL.map(Some)) {
                if ui.selectable_label(language == chosen, words(language)).clicked() {
                    settings.preferences.language = language;
                    ui.close();
                }
            }
        });
    list.response.labelled_by(name.id);
    factor(
        ui,
        tr!("interface-size"),
        &mut settings.preferences.interface_size,
        &[0.85, 1.0, 1.25, 1.5, 2.0],
    );
    factor(
        ui,
        tr!("animation-speed"),
        &mut settings.preferences.animation_speed,
        &[0.5, 0.75, 1.0, 1.5, 2.5],
    );
    ui.checkbox(&mut settings.preferences.reduced_motion, tr!("reduced-motion"));
    ui.checkbox(&mut settings.window.full_screen, tr!("full-screen"));
}

fn show_sound_and_play(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!("sound"));
    let name = ui.label(tr!("volume"));
    let slider = ui
        .add(Slider::new(&mut settings.preferences.volume, 0.0..=1.0).show_value(false))
        .labelled_by(name.id);
    widgets::focus_ring(ui, &slider, theme::ROUNDING);
    ui.checkbox(&mut settings.preferences.muted, tr!("mute"));
    ui.add_space(theme::GAP);
    section(ui, tr!("play"));
    ui.checkbox(&mut settings.preferences.show_clock, tr!("show-clock"));
    ui.checkbox(&mut settings.preferences.idle_hints, tr!("idle-hints"));
    ui.checkbox(&mut settings.preferences.keep_swaps, tr!("keep-swaps"));
    show_tables(ui, &mut settings.preferences.table_colour);
}

fn show_tables(ui: &mut Ui, chosen: &mut Option<usize>) {
    let mut is_automatic = chosen.is_none();
    if ui.checkbox(&mut is_automatic, tr!("table-for-picture")).changed() {
        *chosen = if is_automatic { None } else { Some(0) };
    }
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), theme::CONTROL_HEIGHT), Sense::hover());
    let pitch = row.width() / cloth::ALL.len() as f32;
    for (index, cloth) in cloth::ALL.into_iter().enumerate() {
        let swatch = Rect::from_min_size(
            row.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - 6.0, row.height()),
        );
        let rim = if *chosen == Some(index) {
            Stroke::new(2.5, theme::ACCENT)
        } else {
            Stroke::new(1.0, theme::BOARD_RIM)
        };
        cloth.paint(
            ui.painter(),
            swatch,
            Rect::from_min_size(swatch.min, vec2(300.0, 300.0)),
            1.0,
        );
        ui.painter().rect_stroke(swatch, 1.0, rim, StrokeKind::Outside);
        let name = tr!("table-named", name = tr!(cloth.name));
        if card::clickable(ui, swatch, ui.scope_id().with(cloth.name), &name)
            .on_hover_text(name)
            .clicked()
        {
            *chosen = Some(index);
        }
    }
}
