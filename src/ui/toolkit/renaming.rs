//! A name with a pencil button beside it, which turns the name into a text field.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, FontId, Id, Key, Rect, Sense, TextEdit, Ui, UiBuilder, vec2};
use piecefall_gift::MAX_TITLE_CHARS;

use super::art::icon;
use super::theme;
use super::widgets::{self, Button};
use crate::words::tr;

/// Shows the name or its text field. Returns the new name once it has been typed. Escape keeps the old one.
pub fn show(ui: &mut Ui, rect: Rect, id: Id, name: &str, font: FontId) -> Option<String> {
    let Some(mut typed) = ui.data(|data| data.get_temp::<String>(id)) else {
        show_resting(ui, rect, id, name, font);
        return None;
    };
    let edit = TextEdit::singleline(&mut typed)
        .id(id)
        .char_limit(MAX_TITLE_CHARS)
        .margin(vec2(4.0, 2.0));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let response = ui
        .add(edit.desired_width(f32::INFINITY))
        .accessible_name(tr!("puzzle-name"));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, typed));
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(id));
    ui.ctx().request_repaint();
    let is_wanted = !ui.input(|input| input.key_pressed(Key::Escape)) && !typed.trim().is_empty() && typed != name;
    is_wanted.then(|| typed.trim().to_owned())
}

fn show_resting(ui: &mut Ui, rect: Rect, id: Id, name: &str, font: FontId) {
    let (words, pencil) = rect.split_left_right_at_x(rect.max.x - rect.height());
    widgets::paint_line(ui.painter(), words, Align2::LEFT_CENTER, name, font, theme::TEXT);
    widgets::describe(&ui.interact(words, id.with("words"), Sense::hover()), || {
        name.to_owned()
    });
    let button = Button::new(tr!("rename"))
        .icon(icon::PENCIL)
        .icon_only()
        .quiet()
        .height(rect.height());
    if ui
        .new_child(UiBuilder::new().scope_id(id.with("pencil")).max_rect(pencil))
        .add(button)
        .clicked()
    {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(0),
            CCursor::new(name.chars().count()),
        )));
        state.store(ui.ctx(), id);
        ui.data_mut(|data| data.insert_temp(id, name.to_owned()));
        ui.memory_mut(|memory| memory.request_focus(id));
        ui.ctx().request_repaint();
    }
}
