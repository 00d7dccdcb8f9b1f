//! The settings that are rarely changed.

use egui::{ComboBox, Rect, Sense, Slider, Stroke, StrokeKind, Ui, vec2};

use super::{Contents, Page, card, licences, scrolled, section};
use crate::platform::settings::Settings;
use crate::ui::Scene;
use crate::ui::art::icon;
use crate::ui::theme;
use crate::ui::widgets::{self, Button};
use crate::ui::{cloth, keys};
use crate::words::{Language, tr};

pub static PAGE: Page = Page {
    name: "settings",
    icon: icon::SETTINGS,
    keys: Some(keys::ctrl(egui::Key::Comma)),
    size: vec2(700.0, 420.0),
    hides_game: false,
    open: |_, _| Some(Box::new(show)),
};

fn show(ui: &mut Ui, contents: &mut Contents, scene: &mut Scene) {
    scrolled(ui, |ui| {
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
        let saved_in = tr!("saved-in", folder = contents.data_folder.to_string_lossy());
        widgets::users_text(ui, &saved_in, |words| egui::Label::new(widgets::caption(words)));
        Button::of(&licences::PAGE).show(ui, scene);
    });
}

/// A choice between a few multiples of the usual.
fn factor(ui: &mut Ui, name: String, value: &mut f32, choices: &[f32]) {
    let buttons =
        choices.iter().map(|&choice| Button::new(widgets::percent_text(choice)).small().named(&name)).collect();
    ui.label(name);
    if let Some(clicked) =
        widgets::segmented(ui, 32.0, buttons, choices.iter().position(|choice| (choice - *value).abs() < 0.01))
    {
        *value = choices[clicked];
    }
}

fn show_display(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!("display"));
    let name = ui.label(tr!("language"));
    let words = |language: Option<Language>| {
        language.map_or_else(|| tr!("system-language"), |language| language.own_name().into())
    };
    let chosen = settings.language;
    let list =
        ComboBox::from_id_salt("language").selected_text(words(chosen)).width(ui.available_width()).show_ui(ui, |ui| {
            for language in std::iter::once(None).chain(Language::ALL.map(Some)) {
                if ui.selectable_label(language == chosen, words(language)).clicked() {
                    settings.language = language;
                    ui.close();
                }
            }
        });
    list.response.labelled_by(name.id);
    factor(ui, tr!("interface-size"), &mut settings.interface_size, &[0.85, 1.0, 1.25, 1.5, 2.0]);
    factor(ui, tr!("animation-speed"), &mut settings.animation_speed, &[0.5, 0.75, 1.0, 1.5, 2.5]);
    ui.checkbox(&mut settings.reduced_motion, tr!("reduced-motion"));
    ui.checkbox(&mut settings.full_screen, tr!("full-screen"));
}

fn show_sound_and_play(ui: &mut Ui, settings: &mut Settings) {
    section(ui, tr!("sound"));
    let name = ui.label(tr!("volume"));
    let slider = ui.add(Slider::new(&mut settings.volume, 0.0..=1.0).show_value(false)).labelled_by(name.id);
    widgets::focus_ring(ui, &slider, theme::ROUNDING);
    ui.checkbox(&mut settings.muted, tr!("mute"));
    ui.add_space(theme::GAP);
    section(ui, tr!("play"));
    ui.checkbox(&mut settings.show_clock, tr!("show-clock"));
    ui.checkbox(&mut settings.idle_hints, tr!("idle-hints"));
    ui.checkbox(&mut settings.keep_swaps, tr!("keep-swaps"));
    show_tables(ui, &mut settings.table_colour);
}

fn show_tables(ui: &mut Ui, chosen: &mut Option<usize>) {
    let mut is_automatic = chosen.is_none();
    if ui.checkbox(&mut is_automatic, tr!("table-for-picture")).changed() {
        *chosen = if is_automatic { None } else { Some(0) };
    }
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), theme::CONTROL_HEIGHT), Sense::hover());
    let pitch = row.width() / cloth::ALL.len() as f32;
    for (index, cloth) in cloth::ALL.into_iter().enumerate() {
        let swatch = Rect::from_min_size(row.min + vec2(pitch * index as f32, 0.0), vec2(pitch - 6.0, row.height()));
        let rim =
            if *chosen == Some(index) { Stroke::new(2.5, theme::ACCENT) } else { Stroke::new(1.0, theme::BOARD_RIM) };
        cloth.paint(ui.painter(), swatch, Rect::from_min_size(swatch.min, vec2(300.0, 300.0)), 1.0);
        ui.painter().rect_stroke(swatch, 1.0, rim, StrokeKind::Outside);
        let name = tr!("table-named", name = tr!(cloth.name));
        if card::clickable(ui, swatch, ui.scope_id().with(cloth.name), &name).on_hover_text(name).clicked() {
            *chosen = Some(index);
        }
    }
}
