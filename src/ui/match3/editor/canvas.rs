//! The level editor's board, on which the player paints a level with the pointer or the keys.

use egui::emath::GuiRounding;
use egui::{Align, Align2, Color32, Key, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use piecefall_rules::match3::draft::{LevelDraft, Mirror, Paint, StrokeAction};
use piecefall_rules::match3::{Cell, Cells};

use super::palette::Palette;
use super::preview::DealPreview;
use super::tool::Tool;
use super::{DraftReport, spots};
use crate::desktop::sound::Sound;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::{Placement, Scenery, paint};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::surface::{Gesture, InputSurface};
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::{sentences, tr};

const MARGIN: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 66.0;
const LARGEST_CELL: f32 = 96.0;

/// The input state of the editor's board: its keyboard cursor and the stroke in progress.
pub(super) struct EditorCanvas {
    surface: InputSurface,
    cursor: Cell,
    /// What the stroke in progress does to each cell that it passes, and its last position, in cells.
    stroke: Option<(StrokeAction, Pos2)>,
    /// The corner in which a rectangle was begun. The cursor is its other corner.
    anchor: Option<Cell>,
    pub preview: DealPreview,
}

impl Default for EditorCanvas {
    fn default() -> Self {
        Self {
            surface: InputSurface::new("editor"),
            cursor: Cell::new(0, 0),
            stroke: None,
            anchor: None,
            preview: DealPreview::default(),
        }
    }
}

fn place(whole: Rect, draft: &LevelDraft, pixels_per_point: f32) -> Placement {
    let room = whole
        .shrink(MARGIN)
        .with_min_y(whole.min.y + CAPTION_HEIGHT + theme::GAP);
    let cells = vec2(draft.width().into(), draft.height().into());
    let cell_side = (room.size() / cells).min_elem().clamp(4.0, LARGEST_CELL);
    let cell_side = (cell_side * pixels_per_point).floor() / pixels_per_point;
    let corner = (room.center() - cells * cell_side / 2.0).round_to_pixels(pixels_per_point);
    Placement {
        rect: Rect::from_min_size(corner, cells * cell_side),
        cell_side,
    }
}

fn cell_at(on_board: Pos2, draft: &LevelDraft) -> Option<Cell> {
    Cell::checked(on_board.x.floor() as i32, on_board.y.floor() as i32).filter(|&cell| draft.contains(cell))
}

impl EditorCanvas {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        draft: &mut LevelDraft,
        palette: &mut Palette,
        mirror: Mirror,
        report: DraftReport,
        scene: &mut Scene,
    ) {
        let whole = ui.available_rect_before_wrap();
        let placement = place(whole, draft, ui.pixels_per_point());
        self.cursor = Cell::new(
            self.cursor.x().min(draft.width() - 1),
            self.cursor.y().min(draft.height() - 1),
        );
        if palette.tool != Tool::Rectangle || self.anchor.is_some_and(|anchor| !draft.contains(anchor)) {
            self.anchor = None;
        }
        for gesture in self.surface.read(ui, whole, &tr!("drawing-board"), scene) {
            let mut last_changed = None;
            for (at, stroke_action) in self.interpret(gesture, placement, draft, palette, scene) {
                let before = draft.cell(at);
                draft.stroke_action(at, stroke_action, mirror);
                if draft.cell(at) != before {
                    last_changed = Some(at);
                }
            }
            if let Some(at) = last_changed {
                scene.sound(Sound::PutDown);
                scene.announce(spots::describe(draft, at));
            }
        }
        let painter = ui.painter_at(whole);
        self.preview.follow(draft);
        paint_board(&painter, whole, placement, draft, &self.preview, mirror);
        paint_findings(&painter, placement, draft, report);
        self.paint_pointers(&painter, placement, draft, palette.stroke_action(), mirror);
        let how = palette.tool.instructions(scene.uses_keyboard);
        paint_caption(ui, whole.with_max_y(whole.min.y + CAPTION_HEIGHT), report, how);
        if self.surface.is_listened_to(ui) {
            let cells = draft.cells().enumerate();
            let cells = cells
                .map(|(index, cell)| (index, placement.cell(cell), spots::describe(draft, cell)))
                .collect();
            self.surface.expose_cells(
                ui,
                draft.cells().position(|cell| cell == self.cursor).unwrap_or(0),
                cells,
            );
        }
    }

    /// Turns a gesture into the cells to change, each with what to do to it.
    fn interpret(
        &mut self,
        gesture: Gesture,
        placement: Placement,
        draft: &LevelDraft,
        palette: &mut Palette,
        scene: &mut Scene,
    ) -> Vec<(Cell, StrokeAction)> {
        match gesture {
            Gesture::Press(pos) => {
                self.anchor = None;
                let dabs = self.choose(cell_at(placement.to_board(pos), draft), draft, palette);
                if let (Tool::Brush, Some(&(_, stroke_action))) = (palette.tool, dabs.first()) {
                    self.stroke = Some((stroke_action, placement.to_board(pos)));
                }
                return dabs;
            }
            Gesture::Drag { to, .. } if self.anchor.is_some() => {
                let on_board = placement.to_board(placement.rect.shrink(1.0).clamp(to));
                self.cursor = cell_at(on_board, draft).unwrap_or(self.cursor);
            }
            Gesture::Drag { to, .. } => return self.continue_stroke(placement.to_board(to), draft),
            Gesture::Release { .. } if self.anchor.is_some() => return self.choose(Some(self.cursor), draft, palette),
            Gesture::Release { .. } | Gesture::Cancel | Gesture::Escape => {
                self.stroke = None;
                self.anchor = None;
            }
            Gesture::SecondaryClick(pos) => {
                return Vec::from_iter(cell_at(placement.to_board(pos), draft).map(|cell| (cell, StrokeAction::Erase)));
            }
            Gesture::Confirm => return self.choose(Some(self.cursor), draft, palette),
            Gesture::Activate(index) => return self.choose(draft.cells().nth(index), draft, palette),
            Gesture::Key(Key::W) => {
                palette.tool = palette.tool.next();
                scene.announce(palette.tool.name());
            }
            Gesture::Key(Key::Delete | Key::Backspace) => return vec![(self.cursor, StrokeAction::Erase)],
            Gesture::Arrow { dx, dy, with_shift } => {
                let from = self.cursor;
                self.cursor = from.offset(dx, dy).filter(|&cell| draft.contains(cell)).unwrap_or(from);
                if with_shift {
                    return [from, self.cursor].map(|cell| (cell, palette.stroke_action())).into();
                }
                scene.announce(spots::describe(draft, self.cursor));
            }
            Gesture::Key(key @ (Key::PageDown | Key::PageUp | Key::N)) => {
                match key {
                    Key::PageDown => palette.step_family(1),
                    Key::PageUp => palette.step_family(-1),
                    _ => palette.step_within_family(),
                }
                scene.announce(palette.chosen_name());
            }
            Gesture::Key(_) | Gesture::SelectAll => {}
        }
        Vec::new()
    }

    /// Uses the tool on one cell, and gives the cells to change. A rectangle takes one call for each of its corners.
    fn choose(&mut self, cell: Option<Cell>, draft: &LevelDraft, palette: &Palette) -> Vec<(Cell, StrokeAction)> {
        let Some(cell) = cell else { return Vec::new() };
        self.cursor = cell;
        let (first, cells) = match (palette.tool, self.anchor.take()) {
            (Tool::Brush, _) => (cell, Cells::only(cell)),
            (Tool::Fill, _) => (cell, draft.area_like(cell)),
            (Tool::Rectangle, Some(anchor)) => (anchor, draft.rectangle(anchor, cell)),
            (Tool::Rectangle, None) => {
                self.anchor = Some(cell);
                return Vec::new();
            }
        };
        let stroke_action = palette.dab_for(draft.cell(first));
        cells.iter().map(|cell| (cell, stroke_action)).collect()
    }

    /// Extends the stroke to `to`, and gives every cell on the way, so that a quick drag skips none.
    fn continue_stroke(&mut self, to: Pos2, draft: &LevelDraft) -> Vec<(Cell, StrokeAction)> {
        let Some((stroke_action, from)) = self.stroke else {
            return Vec::new();
        };
        self.stroke = Some((stroke_action, to));
        let steps = (to - from).abs().max_elem().ceil().clamp(1.0, 64.0) as u8;
        let passed = (1..=steps).filter_map(|step| cell_at(from.lerp(to, f32::from(step) / f32::from(steps)), draft));
        passed.map(|cell| (cell, stroke_action)).collect()
    }

    fn paint_pointers(
        &self,
        painter: &Painter,
        placement: Placement,
        draft: &LevelDraft,
        stroke_action: StrokeAction,
        mirror: Mirror,
    ) {
        if let Some(anchor) = self.anchor {
            let spanned = placement.cell(anchor).union(placement.cell(self.cursor));
            let fill = theme::ACCENT.gamma_multiply(0.3);
            painter.rect(spanned, 6.0, fill, Stroke::new(2.5, theme::ACCENT), StrokeKind::Inside);
        }
        let hovered = self
            .surface
            .hover
            .and_then(|pos| cell_at(placement.to_board(pos), draft));
        let Some(at) = hovered.or(self.surface.shows_cursor.then_some(self.cursor)) else {
            return;
        };
        for (cell, _) in draft.images(at, stroke_action, mirror) {
            let stroke = if cell == at {
                Stroke::new(2.5, theme::CURSOR)
            } else {
                Stroke::new(1.5, theme::TEXT_QUIET)
            };
            painter.rect_stroke(placement.cell(cell), 6.0, stroke, StrokeKind::Inside);
        }
    }
}

fn paint_board(
    painter: &Painter,
    whole: Rect,
    placement: Placement,
    draft: &LevelDraft,
    preview: &DealPreview,
    mirror: Mirror,
) {
    let scenery = Scenery::of_chapter(draft.scene.unwrap_or(Scenery::OF_OWN_LEVELS));
    scenery.paint(painter, whole);
    painter.rect_filled(placement.rect.expand(8.0), 10.0, Color32::from_black_alpha(90));
    let (holes, floor): (Vec<Cell>, Vec<Cell>) = draft.cells().partition(|&cell| draft.cell(cell).has(Paint::Hole));
    for cell in holes {
        painter.circle_filled(placement.cell(cell).center(), 2.0, Color32::from_white_alpha(60));
    }
    for (margin, colour) in [(4.0, scenery.rim), (2.0, scenery.plate)] {
        for &cell in &floor {
            painter.rect_filled(placement.cell(cell).expand(margin), margin + 1.0, colour);
        }
    }
    for &cell in &floor {
        painter.rect_filled(
            placement.cell(cell),
            0.0,
            scenery.cells[usize::from((cell.x() + cell.y()) % 2)],
        );
    }
    paint::pits(painter, placement, floor.iter().copied().collect(), scenery);
    for &cell in &floor {
        spots::paint(Brush::new(painter, placement.cell(cell)), preview.cell(draft, cell));
    }
    let axes = placement.rect.expand(12.0);
    let stroke = Stroke::new(1.5, theme::HINT);
    let lines = [
        (mirror.across, [axes.center_top(), axes.center_bottom()]),
        (mirror.down, [axes.left_center(), axes.right_center()]),
    ];
    for (_, ends) in lines.into_iter().filter(|&(is_on, _)| is_on) {
        painter.extend(egui::Shape::dashed_line(&ends, stroke, 6.0, 6.0));
    }
}

fn paint_findings(painter: &Painter, placement: Placement, draft: &LevelDraft, report: DraftReport) {
    let ring = |cell, colour: Color32, badge| {
        let rect = placement.cell(cell);
        painter.rect(
            rect,
            6.0,
            colour.gamma_multiply(0.2),
            Stroke::new(3.0, colour),
            StrokeKind::Inside,
        );
        let corner = Rect::from_center_size(
            rect.right_top() + vec2(-4.0, 4.0),
            Vec2::splat(0.3 * rect.width().max(40.0)),
        );
        painter.circle_filled(corner.center(), 0.65 * corner.width(), colour);
        Brush::new(painter, corner).tinted(theme::WELL).art(badge);
    };
    for cell in report.stubborn_cells().iter().filter(|&cell| draft.contains(cell)) {
        ring(cell, theme::FIRE, icon::HOURGLASS);
    }
    if let Some(cell) = report.flawed_cell().filter(|&cell| draft.contains(cell)) {
        ring(cell, theme::URGENT, icon::WARNING);
    }
}

/// Paints the line above the board. `how` is the key of the instructions that show when there is nothing to report.
fn paint_caption(ui: &Ui, row: Rect, report: DraftReport, how: &'static str) {
    let (words, fill) = match report.flaw() {
        Some(flaw) => (flaw, theme::WARNING),
        None if report.stubborn_cells().is_empty() => (tr!(how), Color32::from_black_alpha(130)),
        None => (tr!(report.about_stubborn_cells()), Color32::from_black_alpha(130)),
    };
    let width = row.width() - 3.0 * MARGIN;
    let mut job = egui::text::LayoutJob::simple(words.clone(), theme::regular(13.5), theme::TEXT, width);
    job.halign = Align::Center;
    job.wrap.max_rows = 3;
    let galley = ui.painter().layout_job(job);
    let rect = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), row);
    ui.painter()
        .rect_filled(rect.expand2(vec2(10.0, 3.0)), theme::ROUNDING, fill);
    ui.painter().galley(rect.center_top(), galley, theme::TEXT);
    let spoken = || sentences(std::iter::once(words.clone()).chain(report.places()));
    widgets::describe(
        &ui.interact(rect, ui.scope_id().with("caption"), Sense::hover()),
        spoken,
    );
}
