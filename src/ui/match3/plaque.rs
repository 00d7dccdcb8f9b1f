//! The plaque beside a Quest board, which shows the moves left, the stars and the goals.

use std::sync::Arc;
use std::time::Duration;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Galley, Painter, Pos2, Rect, Sense, Ui, Vec2, pos2, vec2};
use piecefall_rules::match3::Goal;

use super::{Scenery, looks, wording};
use crate::ui::toolkit::art::{Art, icon};
use crate::ui::toolkit::{art, theme, widgets};
use crate::words::tr;

/// All lengths below are for a plaque of this width.
const USUAL_WIDTH: f32 = 136.0;
const FIGURE_HEIGHT: f32 = 84.0;
const STARS_HEIGHT: f32 = 46.0;
const GOAL_HEIGHT: f32 = 46.0;
const PADDING: f32 = 8.0;

pub(super) fn width_in(room: Rect) -> f32 {
    (0.2 * room.width())
        .clamp(USUAL_WIDTH, 2.5 * USUAL_WIDTH)
        .min(0.36 * room.height())
        .max(USUAL_WIDTH)
        .round()
}

pub fn goal_art(goal: Goal) -> Art {
    match goal {
        Goal::Score(_) => art::TROPHY,
        Goal::Collect(kind, _) => art::of_kind(kind),
        Goal::Treasure => art::TREASURE,
        Goal::Clear(feature) => looks::of(feature).icon,
    }
}

/// The large figure on the plaque or the scoreboard, such as the moves left, with its name.
pub(super) struct Headline {
    pub name: String,
    pub value: String,
    pub is_urgent: bool,
    /// How far the figure is swollen just after it has changed, from 0 to 1.
    pub swell: f32,
}

impl Headline {
    pub fn new(name: String, value: impl std::fmt::Display) -> Self {
        Self {
            name,
            value: value.to_string(),
            is_urgent: false,
            swell: 0.0,
        }
    }

    pub fn clock(left: Duration) -> Self {
        Self::new(
            tr!("time-left"),
            widgets::clock_text(Duration::from_secs(left.as_secs_f32().ceil() as u64)),
        )
    }

    pub fn show(&self, ui: &Ui, rect: Rect, scale: f32) {
        let painter = ui.painter();
        let inside = rect.shrink2(vec2(PADDING, 0.8 * PADDING * scale));
        let font = theme::bold((13.0 * scale).round());
        widgets::paint_line(painter, inside, Align2::CENTER_TOP, &self.name, font, theme::TEXT);
        let digits = inside.with_min_y(inside.min.y + 16.0 * scale);
        let length = self.value.len().max(1) as f32;
        let size = (0.94 * digits.height()).min(1.6 * digits.width() / length).round();
        let ink = if self.is_urgent { theme::URGENT } else { Color32::WHITE };
        widgets::paint_display(
            painter,
            digits.center(),
            &self.value,
            size,
            1.0 + 0.5 * self.swell / length.sqrt(),
            ink,
        );
        let response = ui.interact(rect, ui.scope_id().with(&self.name), Sense::hover());
        widgets::describe(&response, || format!("{}: {}", self.name, self.value));
    }
}

/// One goal on the plaque, with how much of it is left and how far its picture is swollen.
pub(super) struct GoalLeft {
    pub goal: Goal,
    pub left: u32,
    pub swell: f32,
}

/// The contents of the plaque for one frame.
pub(super) struct Plaque<'a> {
    pub scenery: &'a Scenery,
    pub figure: Headline,
    /// The stars that a win now would earn.
    pub stars: u8,
    pub spare_moves_for_stars: [u32; 2],
    pub is_won: bool,
    pub goals: Vec<GoalLeft>,
}

/// The scale and the columns with which the plaque fits its room.
struct PlaqueLayout {
    scale: f32,
    columns: usize,
    /// The goals' names, laid out. It is empty if there is no room for them.
    names: Vec<Arc<Galley>>,
}

impl PlaqueLayout {
    fn goal_height(&self, index: usize) -> f32 {
        let name = self
            .names
            .get(index)
            .map_or(0.0, |name| name.size().y + PADDING * self.scale / 2.0);
        GOAL_HEIGHT * self.scale / (self.columns as f32).sqrt() + name
    }
}

impl Plaque<'_> {
    fn head_height(scale: f32) -> f32 {
        scale * (FIGURE_HEIGHT + STARS_HEIGHT)
    }

    fn height(&self, layout: &PlaqueLayout) -> f32 {
        let rows: f32 = (0..self.goals.len())
            .step_by(layout.columns)
            .map(|index| layout.goal_height(index))
            .sum();
        Self::head_height(layout.scale) + rows + 3.0 * PADDING * layout.scale
    }

    /// The largest layout that fits `room`. The goals' names are left out only if even small ones do not fit.
    fn layout(&self, painter: &Painter, room: Rect) -> PlaqueLayout {
        let largest = (4.0 * room.width() / USUAL_WIDTH).floor() / 4.0;
        let named = |scale: f32| {
            let name = |wanted: &GoalLeft| {
                let font = theme::regular((13.0 * scale).max(12.0).round());
                let job = LayoutJob::simple(
                    wording::goal(wanted.goal),
                    font,
                    theme::TEXT,
                    room.width() - 2.0 * PADDING,
                );
                painter.layout_job(LayoutJob {
                    halign: Align::Center,
                    ..job
                })
            };
            PlaqueLayout {
                scale,
                columns: 1,
                names: self.goals.iter().map(name).collect(),
            }
        };
        let bare = |columns| PlaqueLayout {
            scale: 0.8 * largest,
            columns,
            names: Vec::new(),
        };
        let mut layouts = [1.0, 0.8]
            .into_iter()
            .map(|share| named(share * largest))
            .chain([bare(1)]);
        layouts
            .find(|layout| self.height(layout) <= room.height())
            .unwrap_or_else(|| bare(2))
    }

    /// Shows the plaque in the middle of `room`. Gives the place of each goal's picture.
    pub fn show(&self, ui: &Ui, room: Rect) -> Vec<Pos2> {
        let layout = self.layout(ui.painter(), room);
        let whole = Rect::from_center_size(room.center(), vec2(room.width(), self.height(&layout)));
        let (head, rest) = whole.split_top_bottom_at_y(whole.min.y + Self::head_height(layout.scale));
        self.show_head(ui, head, layout.scale);
        let plate = rest.with_min_y(rest.min.y + PADDING * layout.scale);
        self.scenery.paint_plate(ui.painter(), plate, false);
        let inside = plate.shrink2(vec2(PADDING, PADDING * layout.scale));
        let width = inside.width() / layout.columns as f32;
        let mut top = inside.min.y;
        let mut spots = Vec::new();
        for (index, wanted) in self.goals.iter().enumerate() {
            let column = index % layout.columns;
            let corner = pos2(inside.min.x + width * column as f32, top);
            let rect = Rect::from_min_size(corner, vec2(width, layout.goal_height(index)));
            spots.push(show_goal(ui, rect, wanted, layout.names.get(index)));
            if column + 1 == layout.columns {
                top = rect.max.y;
            }
        }
        spots
    }

    fn show_head(&self, ui: &Ui, rect: Rect, scale: f32) {
        let painter = ui.painter();
        self.scenery.paint_plate(painter, rect, self.figure.is_urgent);
        let (figure, stars) = rect.split_top_bottom_at_y(rect.min.y + FIGURE_HEIGHT * scale);
        self.figure.show(ui, figure, scale);
        let size = vec2(3.0, 1.0) * (24.0 * scale).round();
        widgets::paint_stars(
            painter,
            Align2::CENTER_TOP.align_size_within_rect(size, stars),
            self.stars,
        );
        let [two, three] = self.spare_moves_for_stars;
        if self.stars >= 2 && !self.is_won {
            let words = tr!("stars-while", count = if self.stars == 2 { two } else { three });
            let font = theme::regular((11.0 * scale).max(11.0).round());
            let room = stars.shrink2(vec2(PADDING, 5.0 * scale));
            widgets::paint_line(painter, room, Align2::CENTER_BOTTOM, &words, font, theme::TEXT_QUIET);
        }
        let words = tr!("stars-need", two = two, three = three);
        let response = ui.interact(stars, ui.scope_id().with("stars"), Sense::hover());
        widgets::describe(&response.on_hover_text(&words), || words.clone());
    }
}

fn show_goal(ui: &Ui, rect: Rect, &GoalLeft { goal, left, swell }: &GoalLeft, name: Option<&Arc<Galley>>) -> Pos2 {
    let painter = ui.painter();
    let row = rect.with_max_y(rect.max.y - name.map_or(0.0, |name| name.size().y + 4.0));
    let side = (0.88 * row.height()).min(0.42 * row.width()).round();
    let picture = Rect::from_center_size(row.left_center() + vec2(0.6 * side, 0.0), Vec2::splat(side));
    goal_art(goal).paint_moving(
        painter,
        side,
        picture.scale_from_center(1.0 + 0.3 * swell),
        0.0,
        Color32::WHITE,
    );
    let figure = row.with_min_x(picture.max.x + 2.0);
    if left == 0 {
        icon::CHECK.paint(
            painter,
            Rect::from_center_size(figure.center(), Vec2::splat(0.85 * side)),
            theme::SOLVED,
        );
    } else {
        let text = left.to_string();
        let size = (0.8 * side).min(1.65 * figure.width() / text.len() as f32).round();
        widgets::paint_display(painter, figure.center(), &text, size, 1.0, theme::ACCENT_HOVERED);
    }
    if let Some(name) = name {
        painter.galley(row.center_bottom(), name.clone(), theme::TEXT);
    }
    let words = wording::goal(goal);
    let response = ui.interact(rect, ui.scope_id().with(&words), Sense::hover());
    widgets::describe(&response, || tr!("goal-left", goal = &words, count = left));
    if name.is_none() {
        response.on_hover_text(words);
    }
    picture.center()
}
