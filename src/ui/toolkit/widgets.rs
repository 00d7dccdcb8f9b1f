//! The few controls that every screen is built from.

use std::sync::Arc;
use std::time::Duration;

use egui::emath::TSTransform;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, EventFilter, FontId, Galley, Id, Key, Label, Painter, Pos2, Rect, Response, RichText, Role, Sense,
    Shape, Stroke, StrokeKind, Ui, Vec2, Widget, WidgetInfo, pos2, vec2,
};

use super::art::{self, Art};
use super::{Scene, bidi, theme};
use crate::ui::toolkit::request::Command;

pub const STATS_HEIGHT: f32 = 52.0;
const ICON_SIDE: f32 = 18.0;
/// An icon and the gap before its words.
const ICON_ROOM: f32 = ICON_SIDE + 7.0;
const PADDING: f32 = 12.0;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ButtonTone {
    Plain,
    Primary,
    /// The button has no fill until it is hovered.
    Quiet,
}

/// The game's own button, with a label, an icon or both. It may hold a command, which `show` requests on a click.
#[must_use]
pub struct Button {
    label: String,
    /// Shorter text that is shown in place of a label that has no room.
    short: Option<String>,
    /// The name of the group of choices that the button is in, for a screen reader.
    group: Option<String>,
    /// A sentence for the tooltip and for a screen reader.
    explanation: Option<String>,
    icon: Option<Art>,
    command: Option<Command>,
    tone: ButtonTone,
    shows_label: bool,
    is_enabled: bool,
    is_on: Option<bool>,
    size: Vec2,
    text_size: f32,
    scale: f32,
}

impl Button {
    pub fn new(label: String) -> Self {
        let size = vec2(0.0, theme::CONTROL_HEIGHT);
        Self {
            label,
            short: None,
            group: None,
            explanation: None,
            icon: None,
            command: None,
            tone: ButtonTone::Plain,
            shows_label: true,
            is_enabled: true,
            is_on: None,
            size,
            text_size: theme::BODY,
            scale: 1.0,
        }
    }

    pub fn of(command: impl Into<Command>) -> Self {
        let command = command.into();
        let button = Self::new(command.label()).icon(command.icon);
        Self {
            command: Some(command),
            ..button
        }
    }

    pub fn command(&self) -> Option<Command> {
        self.command.clone()
    }

    /// Sets a label in place of the command's name.
    pub fn label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn icon(self, icon: Art) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    /// Shows only the icon. The label becomes the button's tooltip and its accessible name.
    pub fn icon_only(self) -> Self {
        Self {
            shows_label: false,
            ..self
        }
    }

    pub fn shortened_to(self, short: String) -> Self {
        Self {
            short: Some(short),
            ..self
        }
    }

    pub fn explained(self, explanation: String) -> Self {
        Self {
            explanation: Some(explanation),
            ..self
        }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self {
            tone: if is_primary { ButtonTone::Primary } else { self.tone },
            ..self
        }
    }

    pub fn named(self, group: &str) -> Self {
        Self {
            group: Some(group.to_owned()),
            ..self
        }
    }

    pub fn small(self) -> Self {
        Self {
            text_size: theme::SMALL,
            ..self
        }
    }

    pub fn quiet(self) -> Self {
        Self {
            tone: ButtonTone::Quiet,
            ..self
        }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self {
            is_on: Some(is_on),
            ..self
        }
    }

    pub fn width(self, width: f32) -> Self {
        Self {
            size: vec2(width, self.size.y),
            ..self
        }
    }

    pub fn height(self, height: f32) -> Self {
        Self {
            size: vec2(self.size.x, height),
            ..self
        }
    }

    /// Enlarges the button's height, words and icon, for a large window.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// Shows the button, and requests its command when it is clicked.
    pub fn show(self, ui: &mut Ui, scene: &mut Scene) -> Response {
        let command = self.command();
        let response = ui.add(self);
        if let Some(command) = command
            && response.clicked()
        {
            scene.request(command);
        }
        response
    }

    fn colours(&self, is_hovered: bool) -> (Color32, Color32) {
        match (self.tone, self.is_on, is_hovered) {
            (ButtonTone::Primary, _, false) => (theme::ACCENT, theme::ON_ACCENT),
            (ButtonTone::Primary, _, true) => (theme::ACCENT_HOVERED, theme::ON_ACCENT),
            (_, Some(true), _) => (theme::CONTROL_HOVERED, theme::ACCENT_HOVERED),
            (ButtonTone::Plain, _, false) | (ButtonTone::Quiet, _, true) => (theme::CONTROL, theme::TEXT),
            (ButtonTone::Quiet, _, false) => (Color32::TRANSPARENT, theme::TEXT_QUIET),
            (ButtonTone::Plain, _, true) => (theme::CONTROL_HOVERED, theme::TEXT),
        }
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let text_size = if self.size.y > 40.0 {
            theme::LARGE
        } else {
            self.text_size
        };
        let font = theme::bold(text_size * self.scale);
        let icon_side = ICON_SIDE * self.scale;
        let height = self.size.y * self.scale;
        let icon_room = if self.icon.is_some() && self.shows_label {
            ICON_ROOM * self.scale
        } else {
            0.0
        };
        let room = if self.size.x > 0.0 {
            self.size.x - theme::GAP - 1.3 * icon_room
        } else {
            f32::INFINITY
        };
        let text = self
            .shows_label
            .then(|| fitted(ui.painter(), self.short.as_ref().unwrap_or(&self.label), font, room));
        let content = text.as_ref().map_or(icon_side, |text| icon_room + text.size().x);
        let natural = if self.shows_label {
            content + 2.0 * PADDING * self.scale
        } else {
            height
        };
        let size = vec2(if self.size.x > 0.0 { self.size.x } else { natural }, height);
        let is_enabled = self.is_enabled && ui.is_enabled();
        let (rect, response) = ui.allocate_exact_size(size, if is_enabled { Sense::click() } else { Sense::hover() });
        let name = || {
            self.group
                .as_ref()
                .map_or_else(|| self.label.clone(), |group| format!("{group}: {}", self.label))
        };
        response.widget_info(|| WidgetInfo {
            selected: self.is_on,
            ..WidgetInfo::labeled(Role::Button, is_enabled, name())
        });

        let (fill, ink) = self.colours(is_enabled && response.hovered());
        let (fill, ink) = if self.is_enabled {
            (fill, ink)
        } else {
            (fill.gamma_multiply(0.45), ink.gamma_multiply(0.3))
        };
        let painter = ui.painter();
        let left = rect.center().x - content / 2.0;
        painter.rect_filled(
            rect.shrink(f32::from(response.is_pointer_button_down_on())),
            theme::ROUNDING,
            fill,
        );
        if let Some(icon) = self.icon {
            icon.paint(
                painter,
                Rect::from_center_size(pos2(left + icon_side / 2.0, rect.center().y), Vec2::splat(icon_side)),
                ink,
            );
        }
        let is_cut = self.short.is_some() || text.as_ref().is_none_or(|text| text.elided);
        if let Some(text) = text {
            painter.galley(pos2(left + icon_room, rect.center().y - text.size().y / 2.0), text, ink);
        }
        focus_ring(ui, &response, theme::ROUNDING);
        let mut tip = match self.command.as_ref().and_then(|command| command.keys_text(ui.ctx())) {
            Some(keys) => format!("{}  ({keys})", self.label),
            None if is_cut || self.explanation.is_some() => bidi::arranged(&self.label).into_owned(),
            None => return response,
        };
        if let Some(explanation) = &self.explanation {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(explanation.as_str()));
            tip = format!("{tip}\n{explanation}");
        }
        if is_cut && response.has_focus() && !response.hovered() {
            response.show_tooltip_text(&tip);
        }
        response.on_hover_text(tip)
    }
}

/// Draws a ring around a control that has the focus, and scrolls to the control when the keyboard reaches it.
pub fn focus_ring(ui: &Ui, response: &Response, rounding: f32) {
    if !response.has_focus() {
        return;
    }
    ui.painter().rect_stroke(
        response.rect,
        rounding,
        Stroke::new(2.0, theme::CURSOR),
        StrokeKind::Inside,
    );
    // egui's `gained_focus` misses a move by an arrow key.
    let last_ringed = Id::unique("last ringed");
    if response.gained_focus() || ui.data(|data| data.get_temp(last_ringed)) != Some(response.id) {
        ui.data_mut(|data| data.insert_temp(last_ringed, response.id));
        response.scroll_to_me(None);
    }
}

/// Keeps the arrow keys for a control while it has the focus, and gives the sum of their steps.
pub fn arrow_presses(ui: &Ui, response: &Response) -> Vec2 {
    if !response.has_focus() {
        return Vec2::ZERO;
    }
    let arrows = EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    let steps = |key| ui.input(|input| input.num_presses(key)) as f32;
    vec2(
        steps(Key::ArrowRight) - steps(Key::ArrowLeft),
        steps(Key::ArrowDown) - steps(Key::ArrowUp),
    )
}

/// Lays text out as one line within `width`. The font is made a little smaller if need be, and then the text is cut
/// short.
pub fn fitted(painter: &Painter, text: &str, mut font: FontId, width: f32) -> Arc<Galley> {
    let line = |text: &str, font: &FontId| {
        painter.layout_no_wrap(bidi::arranged(text).into_owned(), font.clone(), Color32::PLACEHOLDER)
    };
    let natural = line(text, &font);
    if natural.size().x <= width && natural.rows.len() == 1 {
        return natural;
    }
    font.size = (font.size * (width / natural.size().x).clamp(0.78, 1.0) * 2.0).floor() / 2.0;
    let shown = bidi::arranged_within(text, |text| line(text, &font).size().x <= width);
    let job = LayoutJob::simple_singleline(shown.into_owned(), font, Color32::PLACEHOLDER);
    painter.layout_job(LayoutJob {
        wrap: TextWrapping::truncate_at_width(width),
        ..job
    })
}

pub fn paint_line(painter: &Painter, rect: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    let galley = fitted(painter, text, font, rect.width());
    painter.galley(align.align_size_within_rect(galley.size(), rect).min, galley, colour);
}

/// Paints large outlined words that can be read on any background. They are laid out once at `size`, so `scale` costs
/// no new glyphs.
pub fn paint_display(painter: &Painter, centre: Pos2, text: &str, size: f32, scale: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(text.to_owned(), theme::bold(size.max(1.0)), Color32::PLACEHOLDER);
    let corner = centre - galley.size() / 2.0;
    let reach = (size / 22.0).max(1.3);
    let shadow = theme::ON_ACCENT.gamma_multiply(f32::from(colour.a()) / 255.0);
    let outline = [vec2(-1.0, -0.7), vec2(1.0, -0.7), vec2(-1.0, 1.4), vec2(1.0, 1.4)].map(|way| (way * reach, shadow));
    for (offset, ink) in outline.into_iter().chain([(Vec2::ZERO, colour)]) {
        let mut shape = Shape::galley(corner + offset, galley.clone(), ink);
        if (scale - 1.0).abs() > 1e-3 {
            shape.transform(TSTransform::new(centre.to_vec2() * (1.0 - scale), scale));
        }
        painter.add(shape);
    }
}

pub fn text(text: impl Into<String>, font: FontId, colour: Color32) -> RichText {
    RichText::new(text).font(font).color(colour)
}

/// Shows a label for words that hold a file's name or the like, which may run from right to left.
pub fn users_text(ui: &mut Ui, words: &str, label: impl FnOnce(&str) -> Label) {
    let response = ui.add(label(&bidi::arranged(words)));
    describe(&response, || words.to_owned());
}

pub fn caption(words: impl Into<String>) -> RichText {
    text(words, theme::regular(theme::SMALL), theme::TEXT_QUIET)
}

/// The width of each of `count` things that share a row.
pub fn share_of_row(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32).floor()
}

/// Shows a row of choices, of which at most one is on. Returns the index of the one that was clicked.
pub fn segmented(ui: &mut Ui, height: f32, choices: Vec<Button>, chosen: Option<usize>) -> Option<usize> {
    let frame = egui::Frame::new()
        .fill(theme::WELL)
        .corner_radius(theme::ROUNDING + 2.0)
        .inner_margin(2);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        // Each gets the room that its words need, and an equal share of the rest.
        let needs = |choice: &Button| {
            if !choice.shows_label {
                return ICON_SIDE;
            }
            let shown = choice.short.as_ref().unwrap_or(&choice.label);
            let words = fitted(ui.painter(), shown, theme::bold(choice.text_size), f32::INFINITY)
                .size()
                .x;
            words + theme::GAP + if choice.icon.is_some() { 1.3 * ICON_ROOM } else { 0.0 }
        };
        let needs: Vec<f32> = choices.iter().map(needs).collect();
        let spare = (ui.available_width() - needs.iter().sum::<f32>()) / needs.len() as f32;
        let show = |(index, choice): (usize, Button)| {
            let button = choice
                .quiet()
                .on(chosen == Some(index))
                .width((needs[index] + spare).floor())
                .height(height - 4.0);
            ui.add(button).clicked().then_some(index)
        };
        choices.into_iter().enumerate().filter_map(show).last()
    };
    frame.show(ui, |ui| ui.horizontal(row).inner).inner
}

/// A named figure about a game, such as its time or its count of moves.
#[derive(Clone, Debug)]
pub struct Stat {
    pub name: String,
    pub value: String,
    pub colour: Color32,
}

impl Stat {
    pub fn new(name: String, value: impl std::fmt::Display) -> Self {
        Self {
            name,
            value: value.to_string(),
            colour: theme::TEXT,
        }
    }
}

/// Shows a row of figures, and gives its place.
pub fn stats(ui: &mut Ui, stats: &[Stat]) -> Rect {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), STATS_HEIGHT), Sense::hover());
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::WELL);
    let width = rect.width() / stats.len() as f32;
    for (index, stat) in stats.iter().enumerate() {
        let cell = Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()))
            .shrink2(vec2(3.0, 4.0));
        paint_line(
            ui.painter(),
            cell,
            Align2::CENTER_TOP,
            &stat.name,
            theme::regular(theme::SMALL),
            theme::TEXT_QUIET,
        );
        paint_line(
            ui.painter(),
            cell,
            Align2::CENTER_BOTTOM,
            &stat.value,
            theme::bold(21.0),
            stat.colour,
        );
        describe(&ui.interact(cell, response.id.with(index), Sense::hover()), || {
            format!("{}: {}", stat.name, stat.value)
        });
    }
    rect
}

/// Shows one figure, narrow enough for the folded panel.
pub fn narrow_stat(ui: &mut Ui, stat: &Stat) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
    let rect = rect.expand2(vec2(6.0, 0.0));
    paint_line(
        ui.painter(),
        rect,
        Align2::CENTER_TOP,
        &stat.name,
        theme::regular(11.0),
        theme::TEXT_QUIET,
    );
    paint_line(
        ui.painter(),
        rect,
        Align2::CENTER_BOTTOM,
        &stat.value,
        theme::bold(theme::BODY),
        stat.colour,
    );
    describe(&response.on_hover_text(&stat.name), || {
        format!("{}: {}", stat.name, stat.value)
    });
}

/// Shows `contents` in an area that scrolls. The bar's room is always kept free. Otherwise contents that are taller
/// when they are wider could bring the bar and drop it by turns, for ever.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let width = ui.available_width() - ui.spacing().scroll.allocated_width();
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(width);
        contents(ui);
    });
}

/// Gives a screen reader the words for something that is only painted.
pub fn describe(response: &Response, words: impl Fn() -> String) {
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
}

pub fn paint_meter(painter: &Painter, rect: Rect, fraction: f32) {
    painter.rect_filled(rect, rect.height(), theme::WELL);
    if fraction > 0.0 {
        let width = (rect.width() * fraction.min(1.0)).max(rect.height());
        painter.rect_filled(
            Rect::from_min_size(rect.min, vec2(width, rect.height())),
            rect.height(),
            theme::ACCENT,
        );
    }
}

/// Paints three stars across `rect`, of which `won` are lit.
pub fn paint_stars(painter: &Painter, rect: Rect, won: u8) {
    let side = rect.width() / 3.0;
    for nth in 0..3 {
        let star = Rect::from_center_size(
            rect.left_center() + vec2(side * (f32::from(nth) + 0.5), 0.0),
            Vec2::splat(side),
        );
        (if nth < won { art::STAR } else { art::STAR_EMPTY }).paint(painter, star, Color32::WHITE);
    }
}

pub fn clock_text(time: Duration) -> String {
    match time.as_secs() {
        secs @ ..3600 => format!("{}:{:02}", secs / 60, secs % 60),
        secs => format!("{}:{:02}:{:02}", secs / 3600, secs / 60 % 60, secs % 60),
    }
}

/// A fraction as a percentage. It is rounded down, so that 100% means finished.
pub fn percent_text(fraction: f32) -> String {
    format!("{}%", (fraction * 100.0 + 1e-3) as u32)
}
