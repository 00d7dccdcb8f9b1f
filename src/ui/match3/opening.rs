//! The animation that opens a game: a ribbon shows the goals, and the tiles are dealt in. No move has to wait for it.

use egui::emath::easing;
use egui::{Align2, Color32, Context, Painter, Rect, Stroke, Vec2, pos2, vec2};
use piecefall_rules::match3::{Game, Goal};

use super::beat::TileSprite;
use super::plaque::goal_art;
use super::{Scenery, wording};
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

const RIBBON_SECS: f32 = 1.7;
/// The share of its time that the ribbon takes to come, and again to go.
const SWEEP: f32 = 0.14;
const DEAL_SECS: f32 = 0.7;
/// The share of the deal that one tile takes.
const LANDING: f32 = 0.4;
const MAX_NAMED_GOALS: usize = 3;

/// The times of the two parts of a game's opening, the ribbon and the deal. The default is an opening that is over.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct OpeningAnimation {
    ribbon: TimeSpan,
    deal: TimeSpan,
}

impl OpeningAnimation {
    pub fn new(game: &Game, scene: &Scene) -> Self {
        let deal = TimeSpan::movement(scene, DEAL_SECS);
        if game.level().goals.is_empty() && game.stage().is_none() {
            return Self {
                deal,
                ..Self::default()
            };
        }
        let wait = RIBBON_SECS * (1.0 - 2.0 * SWEEP) / scene.settings.preferences.animation_speed;
        Self {
            ribbon: TimeSpan::fade(scene, RIBBON_SECS),
            deal: deal.after(wait),
        }
    }

    pub fn is_over(self, now: f64) -> bool {
        self.ribbon.is_over(now) && self.deal.is_over(now)
    }

    /// Scales and lifts the sprites so that they land in turn, from the top left corner on. `cells` is the board's
    /// size.
    pub fn deal_in(self, sprites: &mut [TileSprite], cells: Vec2, ctx: &Context, now: f64) {
        let progress = self.deal.progress(ctx, now);
        if progress >= 1.0 {
            return;
        }
        for sprite in sprites {
            let turn = (1.0 - LANDING) * (sprite.at.x + sprite.at.y) / (cells.x + cells.y);
            let landed = ((progress - turn) / LANDING).clamp(0.0, 1.0);
            sprite.scale *= easing::back_out(landed);
            sprite.at.y -= 0.4 * (1.0 - landed).powi(2);
        }
    }

    pub fn paint_ribbon(self, painter: &Painter, middle: f32, game: &Game, scenery: &Scenery, scene: &Scene) {
        let age = self.ribbon.progress(painter.ctx(), scene.now);
        if age >= 1.0 {
            return;
        }
        let stage = painter.clip_rect();
        let (title, goals) = ribbon_words(game);
        let presence = (age.min(1.0 - age) / SWEEP).min(1.0);
        let mut painter = painter.clone();
        painter.set_opacity(presence);
        let unit = (stage.size().min_elem() / 130.0).clamp(4.0, 9.0).round();
        let band = Rect::from_center_size(pos2(stage.center().x, middle), vec2(stage.width(), 40.0 * unit));
        painter.rect_filled(band, 0.0, scenery.plate);
        for y in [band.min.y, band.max.y] {
            painter.hline(band.x_range(), y, Stroke::new(3.0, scenery.rim));
        }
        let away = if scene.settings.preferences.reduced_motion {
            0.0
        } else {
            (1.0 - presence).powi(2) * (0.5 - age).signum()
        };
        let inside = band.translate(vec2(0.5 * away * band.width(), 0.0)).shrink(2.5 * unit);
        widgets::paint_line(
            &painter,
            inside,
            Align2::CENTER_TOP,
            &title,
            theme::bold(4.5 * unit),
            theme::TEXT,
        );
        let width = (inside.width() / goals.len() as f32).min(55.0 * unit);
        let side = (14.0 * unit).min(0.42 * width).round();
        for (index, &(goal, count)) in goals.iter().enumerate() {
            let centre = inside.center() + vec2(width * (index as f32 + 0.5 - goals.len() as f32 / 2.0), 0.0);
            let count = count.to_string();
            let size = (0.65 * side).min(0.9 * width / count.len() as f32).round();
            let digits = 0.58 * size * count.len() as f32;
            let picture = Rect::from_center_size(centre - vec2(f32::midpoint(digits, unit), 0.0), Vec2::splat(side));
            goal_art(goal).paint_moving(&painter, side, picture, 0.0, Color32::WHITE);
            widgets::paint_display(
                &painter,
                centre + vec2(f32::midpoint(side, unit), 0.0),
                &count,
                size,
                1.0,
                theme::ACCENT_HOVERED,
            );
            if goals.len() <= MAX_NAMED_GOALS {
                let name = painter.layout(
                    wording::goal(goal),
                    theme::regular(3.3 * unit),
                    theme::TEXT,
                    width - unit,
                );
                let corner = pos2(centre.x - name.size().x / 2.0, picture.max.y);
                painter.galley(corner, name, theme::TEXT);
            }
        }
    }
}

/// The ribbon's title, and each goal with how much it asks for.
fn ribbon_words(game: &Game) -> (String, Vec<(Goal, u64)>) {
    if let Some(stage) = game.stage() {
        return (wording::stage(game), vec![(Goal::Score(0), stage.points)]);
    }
    let asked = |&goal: &Goal| (goal, goal.remaining(game.board(), game.tally()).into());
    let title = tr!("in-moves", count = game.moves_left().unwrap_or(0));
    (title, game.level().goals.iter().map(asked).collect())
}
