//! The banner under the board at the end of a game, and the curtain that hides a paused game.

use egui::{Align2, Color32, Frame, Margin, Panel, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use super::art::{self, icon};
use super::command::PlayCommand;
use super::widgets::{self, Button, Stat};
use super::{Scene, theme};
use crate::ui::toolkit::request::{Command, Request};
use crate::words::{sentences, tr};

/// A click meant for the board must not land on a button that has just appeared.
const GUARD_SECS: f64 = 0.5;
/// Nor must more clicks on the same spot, each this soon after the last.
const STRAY_SECS: f64 = 1.5;
const STRAY_POINTS: f32 = 16.0;
/// Below this width the buttons get a row of their own.
const ONE_ROW_WIDTH: f32 = 1150.0;
const EXTRAS_HEIGHT: f32 = 34.0;

/// The picture at the left of the banner.
#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Trophy,
    Stars(u8),
    None,
}

/// What the banner says about a finished game, and the buttons that it offers.
pub struct Outcome {
    pub emblem: Emblem,
    pub title: String,
    pub remark: String,
    pub stats: Vec<Stat>,
    /// The commands for the main row of buttons. The first is the primary one.
    pub next: Vec<Command>,
    /// The buttons for a quieter row under the main one.
    pub extras: Vec<Button>,
}

/// The banner at the end of a game. It remembers when it appeared, so that it can ignore clicks meant for the board.
#[derive(Debug, Default)]
pub struct Banner {
    shown_at: Option<f64>,
    has_offered_focus: bool,
    /// Where and when the board was last clicked.
    last_click: Option<(egui::Pos2, f64)>,
}

impl Banner {
    pub fn show(&mut self, ui: &mut Ui, outcome: Option<Outcome>, scene: &mut Scene) {
        let click = ui.input(|input| {
            if input.pointer.primary_released() {
                input.pointer.interact_pos()
            } else {
                None
            }
        });
        let is_stray = click
            .zip(self.last_click)
            .is_some_and(|(pos, (last, at))| pos.distance(last) < STRAY_POINTS && scene.now - at < STRAY_SECS);
        let is_guarded = self.shown_at.is_none_or(|at| scene.now - at < GUARD_SECS);
        if let Some(pos) = click
            && (is_stray || is_guarded)
        {
            self.last_click = Some((pos, scene.now));
        }
        let Some(mut outcome) = outcome else {
            self.shown_at = None;
            self.has_offered_focus = false;
            return;
        };
        if self.shown_at.is_none() {
            let stats = outcome
                .stats
                .iter()
                .map(|stat| format!("{}: {}", stat.name, stat.value));
            scene.announce(sentences(
                [outcome.title.clone(), outcome.remark.clone()].into_iter().chain(stats),
            ));
        }
        let shown_at = *self.shown_at.get_or_insert(scene.now);
        let is_armed = scene.now - shown_at >= GUARD_SECS;
        if !is_armed {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        // Not while a key is down, or the key that called for the focus would also press the button.
        let wants_focus = is_armed
            && scene.uses_keyboard
            && !scene.is_covered
            && ui.input(|input| input.keys_down.is_empty() && input.events.is_empty());
        if is_armed && scene.uses_keyboard && !self.has_offered_focus && !scene.is_covered {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        let is_one_row = ui.available_width() >= ONE_ROW_WIDTH;
        let extras_height = if outcome.extras.is_empty() { 0.0 } else { EXTRAS_HEIGHT };
        let frame = Frame::new()
            .fill(theme::PANEL)
            .corner_radius(14)
            .inner_margin(12)
            .outer_margin(Margin {
                top: 0,
                ..Margin::same(12)
            });
        let panel = Panel::bottom("outcome")
            .frame(frame)
            .exact_size(if is_one_row { 90.0 } else { 134.0 } + extras_height);
        panel.resizable(false).show_separator_line(false).show(ui, |ui| {
            let (whole, extras) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().max.y - extras_height);
            let (summary, buttons) = if is_one_row {
                let (left, right) = whole.split_left_right_at_fraction(0.52);
                (left, right.shrink2(vec2(0.0, 10.0)).with_min_x(right.min.x + 16.0))
            } else {
                (
                    whole.with_max_y(whole.min.y + 54.0),
                    whole.with_min_y(whole.max.y - theme::CONTROL_HEIGHT),
                )
            };
            show_summary(ui, summary, &outcome);
            let row = &mut row_in(ui, buttons);
            let width = widgets::share_of_row(row, outcome.next.len());
            for (index, command) in outcome.next.iter().enumerate() {
                let response = row.add(Button::of(command.clone()).primary(index == 0).width(width));
                if wants_focus && !self.has_offered_focus {
                    self.has_offered_focus = true;
                    response.request_focus();
                }
                if is_armed && !is_stray && response.clicked() {
                    scene.request(command.clone());
                }
            }
            let row = &mut row_in(ui, extras.with_min_y(extras.min.y + 6.0));
            let width = widgets::share_of_row(row, outcome.extras.len().max(1));
            for button in std::mem::take(&mut outcome.extras) {
                let command = button.command();
                if row.add(button.quiet().small().width(width).height(30.0)).clicked() && is_armed && !is_stray {
                    scene.outbox.requests.extend(command.map(Request::from));
                }
            }
        });
    }
}

fn row_in(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    )
}

fn show_summary(ui: &mut Ui, rect: Rect, outcome: &Outcome) {
    let (mut words, figures) = rect.split_left_right_at_x(rect.max.x - 74.0 * outcome.stats.len() as f32);
    let emblem = |width| Rect::from_min_size(rect.min, vec2(width, rect.height()));
    match outcome.emblem {
        Emblem::Trophy => {
            art::TROPHY.paint(ui.painter(), emblem(rect.height()), Color32::WHITE);
            words.min.x += rect.height() + theme::GAP;
        }
        Emblem::Stars(won) => {
            widgets::paint_stars(ui.painter(), emblem(108.0), won);
            words.min.x += 108.0 + theme::GAP;
        }
        Emblem::None => words.min.x += 4.0,
    }
    words.max.x -= theme::GAP;
    widgets::paint_line(
        ui.painter(),
        words,
        Align2::LEFT_TOP,
        &outcome.title,
        theme::bold(theme::HEADING),
        theme::ACCENT_HOVERED,
    );
    widgets::paint_line(
        ui.painter(),
        words,
        Align2::LEFT_BOTTOM,
        &outcome.remark,
        theme::regular(theme::BODY),
        theme::TEXT_QUIET,
    );
    widgets::describe(&ui.interact(words, ui.scope_id().with("title"), Sense::hover()), || {
        outcome.title.clone()
    });
    widgets::stats(&mut ui.new_child(UiBuilder::new().max_rect(figures)), &outcome.stats);
}

pub fn pause_curtain(ui: &mut Ui, scene: &mut Scene) {
    let rect = Rect::from_center_size(ui.max_rect().center(), vec2(220.0, 190.0));
    icon::PAUSE.paint(
        ui.painter(),
        Rect::from_center_size(rect.center_top() + vec2(0.0, 32.0), Vec2::splat(64.0)),
        theme::TEXT_QUIET,
    );
    ui.scope_builder(UiBuilder::new().max_rect(rect.with_min_y(rect.min.y + 76.0)), |ui| {
        ui.vertical_centered(|ui| {
            ui.heading(tr!("paused"));
            let response = Button::of(PlayCommand::Resume)
                .primary(true)
                .width(rect.width())
                .height(46.0)
                .show(ui, scene);
            if scene.uses_keyboard && !scene.is_covered && ui.memory(|memory| memory.focused().is_none()) {
                response.request_focus();
            }
        });
    });
}
