//! Telling a screen reader what has happened.

use egui::accesskit::Live;
use egui::{Event, Id, Rect, Sense, Ui, Vec2};

use super::widgets;
use crate::words::sentences;

/// How long an announcement is taken to last. More news, or a focus that moves by itself, cuts off what is being
/// spoken, so within this time the announcement is said again.
const SPEAKING_SECS: f64 = 3.0;

/// Passes the views' announcements to a screen reader, and remembers the last so that it is not cut off.
#[derive(Debug, Default)]
pub struct Announcer {
    words: String,
    said_at: f64,
    said_on: Option<Id>,
    is_acted_on: bool,
}

impl Announcer {
    pub fn show(&mut self, ui: &Ui, mut news: Vec<String>, now: f64) {
        let is_act = |event: &Event| matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { .. });
        self.is_acted_on |= ui.input(|input| input.raw.events.iter().any(is_act));
        if !news.is_empty() {
            if self.is_being_spoken(now) {
                news.insert(0, self.words.clone());
            }
            let words = sentences(news);
            // A repeated result must differ from the last, or it would not be spoken.
            self.words = if words == self.words { words + " " } else { words };
            self.said_at = now;
            self.is_acted_on = false;
        }
        let region = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
        let region = ui.interact(region, Id::unique("announcements"), Sense::hover());
        widgets::describe(&region, || self.words.clone());
        // Debian 12's Orca hears no live region, but every Orca reads out a new description of the focus.
        if cfg!(target_os = "linux") {
            self.describe_focus(ui, now);
        } else {
            ui.ctx()
                .accesskit_node_builder(region.id, |node| node.set_live(Live::Polite));
        }
    }

    fn is_being_spoken(&self, now: f64) -> bool {
        !self.is_acted_on && now - self.said_at < SPEAKING_SECS
    }

    fn describe_focus(&mut self, ui: &Ui, now: f64) {
        // To describe a control that has just gone would bring it back without a name.
        let is_on_show = |&id: &Id| ui.ctx().viewport(|viewport| viewport.this_pass.widgets.contains(id));
        let focus = ui
            .memory(egui::Memory::focused)
            .filter(is_on_show)
            .unwrap_or_else(egui::accesskit_root_id);
        self.said_on = (self.is_being_spoken(now) || self.said_on == Some(focus)).then_some(focus);
        if self.said_on.is_some() && !self.words.is_empty() {
            ui.ctx().accesskit_node_builder(focus, |node| {
                let own = node.description().map(|own| format!(" {own}")).unwrap_or_default();
                node.set_description(self.words.clone() + &own);
            });
        }
    }
}
