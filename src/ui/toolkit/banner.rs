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
const EXTRA_WIDTH: f32 = 132.0;

/// The picture at the left of the banner.
#[derive(Clone, Copy, Debug)]
pub enum Emblem {
    Trophy,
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
    /// The title on show, and when it appeared.
    shown: Option<(String, f64)>,
    has_offered_focus: bool,
    /// Where and when the board was last clicked.
    last_click: Option<(egui::Pos2, f64)>,
}

/// What the banner's buttons may do in this frame.
#[derive(Clone, Copy)]
struct ButtonGuard {
    takes_clicks: bool,
    takes_focus: bool,
}

impl Banner {
    /// Shows the banner in a strip that it takes off the bottom of `ui`.
    pub fn show(&mut self, ui: &mut Ui, outcome: Option<Outcome>, scene: &mut Scene) {
        let guard = self.guard(ui, outcome.as_ref(), scene);
        let Some(outcome) = outcome else { return };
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
            let (words, figures) = summary.split_left_right_at_x(summary.max.x - 74.0 * outcome.stats.len() as f32);
            show_words(ui, words, &outcome, [theme::HEADING, theme::BODY]);
            widgets::stats(&mut ui.new_child(UiBuilder::new().max_rect(figures)), &outcome.stats);
            self.show_next(&mut row_in(ui, buttons), &outcome.next, 1.0, guard, scene);
            let row = &mut row_in(ui, extras.with_min_y(extras.min.y + 6.0));
            show_extras(row, outcome.extras, 1.0, guard, scene);
        });
    }

    /// Shows the banner within `room`, which is kept free for it. Its figures are only spoken, as the game shows them.
    pub fn show_within(&mut self, ui: &mut Ui, room: Rect, scale: f32, outcome: Option<Outcome>, scene: &mut Scene) {
        let guard = self.guard(ui, outcome.as_ref(), scene);
        let Some(outcome) = outcome else { return };
        ui.painter().rect_filled(room, 14.0, theme::PANEL);
        let inside = room.shrink2(vec2(10.0, 7.0) * scale);
        let buttons = inside.with_min_y(inside.max.y - theme::CONTROL_HEIGHT * scale);
        let top = inside.with_max_y(buttons.min.y - 4.0 * scale);
        let (words, extras) = top.split_left_right_at_x(top.max.x - EXTRA_WIDTH * scale * outcome.extras.len() as f32);
        show_words(ui, words, &outcome, [theme::LARGE * scale, 13.0 * scale]);
        self.show_next(&mut row_in(ui, buttons), &outcome.next, scale, guard, scene);
        show_extras(&mut row_in(ui, extras), outcome.extras, scale, guard, scene);
    }

    /// Follows the clicks and the banner's coming and going, and announces a banner that is new.
    fn guard(&mut self, ui: &Ui, outcome: Option<&Outcome>, scene: &mut Scene) -> ButtonGuard {
        if self.shown.as_ref().map(|(title, _)| title) != outcome.map(|outcome| &outcome.title) {
            self.shown = outcome.map(|outcome| (outcome.title.clone(), scene.now));
            self.has_offered_focus = false;
            if let Some(outcome) = outcome {
                scene.announce(outcome.spoken());
            }
        }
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
        let is_armed = self.shown.as_ref().is_some_and(|(_, at)| scene.now - at >= GUARD_SECS);
        if let Some(pos) = click
            && (is_stray || !is_armed)
        {
            self.last_click = Some((pos, scene.now));
        }
        // Whoever is typing keeps the focus.
        self.has_offered_focus |= ui.ctx().text_edit_focused();
        let wants_focus = is_armed && scene.uses_keyboard && !scene.is_covered && !self.has_offered_focus;
        if outcome.is_some() && (!is_armed || wants_focus) {
            ui.ctx().request_repaint_after_secs(0.1);
        }
        ButtonGuard {
            takes_clicks: is_armed && !is_stray,
            // Not while a key is down, or the key that called for the focus would also press the button.
            takes_focus: wants_focus && ui.input(|input| input.keys_down.is_empty() && input.events.is_empty()),
        }
    }

    fn show_next(&mut self, row: &mut Ui, next: &[Command], scale: f32, guard: ButtonGuard, scene: &mut Scene) {
        let width = widgets::share_of_row(row, next.len());
        for (index, command) in next.iter().enumerate() {
            let button = Button::of(command.clone()).primary(index == 0);
            let response = row.add(button.width(width).scaled(scale));
            if guard.takes_focus && index == 0 {
                self.has_offered_focus = true;
                response.request_focus();
            }
            if guard.takes_clicks && response.clicked() {
                scene.request(command.clone());
            }
        }
    }
}

impl Outcome {
    /// A banner that has only words and its main buttons.
    pub fn plain(title: String, remark: String, next: Vec<Command>) -> Self {
        Self {
            emblem: Emblem::None,
            title,
            remark,
            stats: Vec::new(),
            next,
            extras: Vec::new(),
        }
    }

    fn spoken(&self) -> String {
        let stats = self.stats.iter().map(|stat| format!("{}: {}", stat.name, stat.value));
        sentences([self.title.clone(), self.remark.clone()].into_iter().chain(stats))
    }
}

fn show_extras(row: &mut Ui, extras: Vec<Button>, scale: f32, guard: ButtonGuard, scene: &mut Scene) {
    let width = widgets::share_of_row(row, extras.len().max(1));
    for button in extras {
        let command = button.command();
        let response = row.add(button.quiet().small().width(width).height(30.0).scaled(scale));
        if guard.takes_clicks && response.clicked() {
            scene.outbox.requests.extend(command.map(Request::from));
        }
    }
}

fn row_in(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    )
}

/// Shows the emblem, the title and the remark. `sizes` are those of the title's font and the remark's.
fn show_words(ui: &Ui, mut rect: Rect, outcome: &Outcome, sizes: [f32; 2]) {
    let painter = ui.painter();
    match outcome.emblem {
        Emblem::Trophy => {
            art::TROPHY.paint(painter, rect.with_max_x(rect.min.x + rect.height()), Color32::WHITE);
            rect.min.x += rect.height() + theme::GAP;
        }
        Emblem::None => rect.min.x += 4.0,
    }
    rect.max.x -= theme::GAP;
    let [title, remark] = [theme::bold(sizes[0]), theme::regular(sizes[1])];
    widgets::paint_line(
        painter,
        rect,
        Align2::LEFT_TOP,
        &outcome.title,
        title,
        theme::ACCENT_HOVERED,
    );
    widgets::paint_line(
        painter,
        rect,
        Align2::LEFT_BOTTOM,
        &outcome.remark,
        remark,
        theme::TEXT_QUIET,
    );
    widgets::describe(&ui.interact(rect, ui.scope_id().with("title"), Sense::hover()), || {
        outcome.title.clone()
    });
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
