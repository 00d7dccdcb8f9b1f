//! Quest's levels along a winding road, each shown as its board's shape.

use egui::{Align2, Color32, Mesh, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Body, Contents, LARGE, Page, card, scrolled};
use crate::platform::job::Job;
use crate::rules::match3::{Board, Ground, Level, Mode, campaign};
use crate::ui::art::icon;
use crate::ui::command::Request;
use crate::ui::keys;
use crate::ui::match3::{looks, wording};
use crate::ui::{Scene, theme, widgets};
use crate::words::tr;

const PER_ROW: usize = 8;
const ROW_HEIGHT: f32 = 114.0;
const NODE: f32 = 62.0;

pub static PAGE: Page = Page {
    name: "level-map",
    icon: icon::MAP,
    keys: Some(keys::ctrl(egui::Key::L)),
    size: LARGE,
    hides_game: false,
    open: |_, scene| Some(Box::new(LevelMap::new(scene))),
};

struct LevelMap {
    reading: Option<Job<Vec<Level>>>,
    /// Empty until they are read.
    levels: Vec<Level>,
    has_scrolled: bool,
}

impl LevelMap {
    fn new(scene: &Scene) -> Self {
        let reading = scene.jobs.spawn(|_| campaign::QUEST.iter().map(|level| level.level()).collect());
        Self { reading: Some(reading), levels: Vec::new(), has_scrolled: false }
    }
}

impl Body for LevelMap {
    fn show(&mut self, ui: &mut Ui, contents: &mut Contents, scene: &mut Scene) {
        if let Some(Ok(levels)) = Job::finished(&mut self.reading) {
            self.levels = levels;
        }
        let records = &contents.catalog.records;
        let mode = |index: usize| Mode::Level(campaign::QUEST[index].name.into());
        let stars: Vec<u8> = (0..campaign::QUEST.len()).map(|index| records.stars(&mode(index)).unwrap_or(0)).collect();
        ui.label(widgets::caption(wording::quest_stars(records)));
        scrolled(ui, |ui| {
            let size = vec2(ui.available_width(), ROW_HEIGHT * stars.len().div_ceil(PER_ROW) as f32);
            let (whole, _) = ui.allocate_exact_size(size, Sense::hover());
            let pitch = (whole.width() - 28.0) / PER_ROW as f32;
            let centre = |index: usize| {
                let (row, step) = (index / PER_ROW, index % PER_ROW);
                let column = if row % 2 == 0 { step } else { PER_ROW - 1 - step };
                whole.min + vec2(14.0 + pitch * (column as f32 + 0.5), ROW_HEIGHT * row as f32 + NODE / 2.0 + 10.0)
            };
            for index in 1..self.levels.len() {
                let (from, to) = (centre(index - 1), centre(index));
                let bend = if index % PER_ROW == 0 {
                    vec2((from.x - whole.center().x).signum() * (pitch / 2.0 + 12.0) * 4.0 / 3.0, 0.0)
                } else {
                    Vec2::ZERO
                };
                let road = Stroke::new(4.0, if stars[index - 1] > 0 { theme::ACCENT } else { theme::CONTROL_HOVERED });
                ui.painter().add(egui::epaint::CubicBezierShape::from_points_stroke(
                    [from, from + bend, to + bend, to],
                    false,
                    Color32::TRANSPARENT,
                    road,
                ));
            }
            let next = records.next_level().name;
            for (index, (level, built_in)) in self.levels.iter().zip(campaign::QUEST).enumerate() {
                let node = Rect::from_center_size(centre(index), Vec2::splat(NODE));
                let title = wording::level_title(*built_in);
                paint_node(ui.painter(), node, index + 1, level.layout(), stars[index] > 0, built_in.name == next);
                let below = Rect::from_center_size(node.center_bottom() + vec2(0.0, 20.0), vec2(pitch - 4.0, 38.0));
                widgets::paint_stars(
                    ui.painter(),
                    Align2::CENTER_TOP.align_size_within_rect(vec2(54.0, 20.0), below),
                    stars[index],
                );
                widgets::paint_line(
                    ui.painter(),
                    below,
                    Align2::CENTER_BOTTOM,
                    &title,
                    theme::regular(12.0),
                    theme::TEXT_QUIET,
                );
                let label = tr!("level-on-map", number = index + 1, title = title, stars = stars[index]);
                let response = card::clickable(ui, node, ui.scope_id().with(index), &label).on_hover_text(&label);
                if built_in.name == next && !ui.is_sizing_pass() && !self.has_scrolled {
                    self.has_scrolled = true;
                    ui.scroll_to_rect(node.union(below), None);
                    if scene.uses_keyboard {
                        response.request_focus();
                    }
                }
                if response.clicked() {
                    scene.request(Request::Play(mode(index)));
                }
            }
        });
    }
}

fn paint_node(painter: &Painter, node: Rect, number: usize, layout: &Board, is_won: bool, is_next: bool) {
    let rim = if is_next { Stroke::new(3.0, theme::ACCENT) } else { Stroke::new(1.0, theme::CONTROL_HOVERED) };
    painter.rect(node, theme::ROUNDING, theme::WELL, rim, StrokeKind::Outside);
    let cells = vec2(layout.width().into(), layout.height().into());
    let side = ((NODE - 8.0) / cells.max_elem()).floor();
    let corner = (node.center() - cells * side / 2.0).round();
    let mut mesh = Mesh::default();
    for cell in layout.cells() {
        let colour = match (layout.ground(cell), layout.things(cell).next()) {
            (Ground::Hole, _) => continue,
            (Ground::Stone, _) => Color32::from_gray(70),
            _ if layout.treasure().contains(cell) => theme::ACCENT_HOVERED,
            (Ground::Floor, Some(thing)) => looks::of(thing.feature).colour,
            (Ground::Floor, None) => theme::MAP_FLOOR,
        };
        let rect = Rect::from_min_size(corner + vec2(cell.x().into(), cell.y().into()) * side, Vec2::splat(side - 1.0));
        mesh.add_colored_rect(rect, colour.gamma_multiply(if is_won || is_next { 1.0 } else { 0.65 }));
    }
    painter.add(mesh);
    let (fill, ink) =
        if is_won || is_next { (theme::ACCENT, theme::ON_ACCENT) } else { (theme::CONTROL_HOVERED, theme::TEXT) };
    painter.circle_filled(node.left_top() + Vec2::splat(1.0), 11.0, fill);
    painter.text(node.left_top() + Vec2::splat(1.0), Align2::CENTER_CENTER, number, theme::bold(theme::SMALL), ink);
}
