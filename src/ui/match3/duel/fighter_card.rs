//! One fighter's card beside the board: the character, its health, armour and poison, and the button for its power.

use egui::{Align2, Color32, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use piecefall_rules::match3::Kind;
use piecefall_rules::match3::duel::{DuelSetup, Fighter, Gauges, Side};

use super::cast::{self, Mood};
use super::command::DuelCommand;
use super::layout::CardLayout;
use super::wording;
use crate::ui::match3::Scenery;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::art::{self, Art};
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::{sentences, tr};

/// The time that the lost part of a health bar takes to drain.
const DRAIN_SECS: f32 = 0.6;
const HEALTHY: Color32 = Color32::from_rgb(0x2f, 0x9e, 0x57);
const AILING: Color32 = Color32::from_rgb(0xd0, 0x45, 0x3a);
const CHARGE: Color32 = Color32::from_rgb(0x1f, 0x86, 0xb0);

/// The contents of a fighter's card for one frame.
pub(super) struct FighterCard<'a> {
    pub setup: &'a DuelSetup,
    pub side: Side,
    pub layout: CardLayout,
    pub scenery: &'a Scenery,
    pub fighter: Fighter,
    pub mood: Mood,
    /// From 1 just after a wound, down to 0.
    pub flinch: f32,
    /// What the move that is aimed at would change.
    pub foreseen: Gauges,
    pub is_lit: bool,
    pub can_use_power: bool,
}

impl FighterCard<'_> {
    fn font(&self, size: f32) -> egui::FontId {
        theme::bold((size * self.layout.unit).round())
    }

    pub fn show(&self, ui: &Ui, scene: &mut Scene) {
        let painter = ui.painter();
        let CardLayout { rect, unit } = self.layout;
        let colour = cast::colour_of(self.side);
        let (fill, rim) = if self.is_lit {
            (self.scenery.plate.lerp_to_gamma(colour, 0.22), Stroke::new(3.5, colour))
        } else {
            (
                self.scenery.plate.gamma_multiply(0.92),
                Stroke::new(1.5, theme::CONTROL_HOVERED),
            )
        };
        painter.rect(rect, 12.0, fill, rim, StrokeKind::Inside);
        let name = wording::name(self.setup, self.side);
        let room = self.layout.name().expand2(vec2(2.0 * unit, 0.0));
        widgets::paint_line(painter, room, Align2::CENTER_CENTER, &name, self.font(13.0), colour);
        self.paint_character(painter, scene);
        self.paint_health(ui, scene);
        let Gauges { armour, poison, .. } = self.fighter.gauges;
        self.paint_figure(painter, self.layout.armour(), art::SHIELD, armour, self.foreseen.armour);
        self.paint_figure(
            painter,
            self.layout.poison(),
            art::POISON_DAGGER,
            poison,
            self.foreseen.poison,
        );
        let figures = rect.with_max_y(self.layout.power().min.y);
        let state = wording::fighter(&name, self.fighter);
        let response = ui.interact(figures, ui.scope_id().with(self.side), Sense::hover());
        widgets::describe(&response.on_hover_text(&state), || state.clone());
        self.show_power(ui, &name, scene);
    }

    fn paint_character(&self, painter: &Painter, scene: &Scene) {
        let mut brush = Brush::new(painter, self.layout.portrait());
        if !scene.settings.preferences.reduced_motion {
            brush = brush.shifted(0.07 * self.flinch * (22.0 * self.flinch).sin(), 0.0);
        }
        let light = if self.is_lit {
            Color32::WHITE
        } else {
            Color32::from_gray(175)
        };
        let tint = light.lerp_to_gamma(theme::URGENT, 0.7 * self.flinch);
        cast::paint_character(brush.tinted(tint), self.setup.opponent, self.side, self.mood);
    }

    fn paint_health(&self, ui: &Ui, scene: &Scene) {
        let painter = ui.painter();
        let row = self.layout.health();
        let bar = row.with_min_x(row.min.x + 0.8 * row.height()).shrink2(vec2(0.0, 1.0));
        let health = self.fighter.gauges.health;
        let full = self.fighter.full_health;
        let secs = if scene.settings.preferences.reduced_motion {
            0.0
        } else {
            DRAIN_SECS
        };
        let id = ui.scope_id().with((self.side, "health"));
        let draining = ui.ctx().animate_value_with_time(id, health as f32, secs);
        let colour = if self.fighter.is_ailing() { AILING } else { HEALTHY };
        let kept = health + self.foreseen.health.min(0);
        let parts = [
            (draining, theme::BEAM),
            (health as f32, theme::FIRE),
            (kept as f32, colour),
        ];
        paint_bar(
            painter,
            bar,
            parts.map(|(health, colour)| (health / full as f32, colour)),
        );
        let heart = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(0.85 * row.height()), row);
        cast::HEART.paint(painter, heart, Color32::WHITE);
        let ink = if kept < health { theme::HINT } else { Color32::WHITE };
        widgets::paint_display(painter, bar.center(), &kept.to_string(), self.font(16.0).size, 1.0, ink);
    }

    /// Paints the armour or the poison. A figure that the aimed move would change is shown as it would be.
    fn paint_figure(&self, painter: &Painter, rect: Rect, picture: Art, figure: i32, foreseen: i32) {
        let (tint, ink) = match (figure, foreseen) {
            (0, 0) => (Color32::WHITE.gamma_multiply(0.35), theme::TEXT_QUIET),
            (_, 0) => (Color32::WHITE, theme::TEXT),
            _ => (Color32::WHITE, theme::HINT),
        };
        let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(0.85 * rect.height()), rect);
        picture.paint(painter, square, tint);
        let words = (figure + foreseen).to_string();
        widgets::paint_line(
            painter,
            rect.with_min_x(square.max.x),
            Align2::CENTER_CENTER,
            &words,
            self.font(15.0),
            ink,
        );
    }

    fn show_power(&self, ui: &Ui, name: &str, scene: &mut Scene) {
        let painter = ui.painter();
        let rect = self.layout.power();
        let unit = self.layout.unit;
        let Fighter {
            power,
            gauges,
            is_power_in_effect,
            ..
        } = self.fighter;
        let sense = if self.can_use_power {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = ui.interact(rect, ui.scope_id().with((self.side, "power")), sense);
        let (fill, ink) = match (self.can_use_power, response.hovered()) {
            (true, true) => (theme::ACCENT_HOVERED, theme::ON_ACCENT),
            (true, false) => (cast::colour_of(self.side), theme::ON_ACCENT),
            (false, _) => (Color32::from_black_alpha(110), theme::TEXT),
        };
        painter.rect_filled(rect, theme::ROUNDING, fill);
        let is_bright = self.fighter.is_charged() || is_power_in_effect;
        let emblem =
            Align2::CENTER_TOP.align_size_within_rect(Vec2::splat((42.0 * unit).round()), rect.shrink(3.0 * unit));
        if is_bright {
            Brush::new(painter, emblem)
                .sized(1.7)
                .tinted(theme::BEAM)
                .art(art::RAYS);
        }
        let tint = if is_bright {
            Color32::WHITE
        } else {
            Color32::from_gray(150)
        };
        cast::of_power(power).paint(painter, emblem, tint);
        let bar = self.layout.charge();
        let room = rect
            .with_min_y(emblem.max.y)
            .with_max_y(bar.min.y)
            .shrink2(vec2(2.0, 0.0));
        widgets::paint_line(
            painter,
            room,
            Align2::CENTER_CENTER,
            &wording::power_name(power),
            self.font(12.0),
            ink,
        );
        let parts = [
            (gauges.charge + self.foreseen.charge, theme::colour_of(Kind::Diamond)),
            (gauges.charge, CHARGE),
        ];
        paint_bar(
            painter,
            bar,
            parts.map(|(charge, colour)| (charge as f32 / power.cost() as f32, colour)),
        );
        let state = match (is_power_in_effect, self.can_use_power) {
            (true, _) => tr!("power-in-effect"),
            (false, true) => tr!("power-use"),
            (false, false) => format!("{} / {}", gauges.charge + self.foreseen.charge, power.cost()),
        };
        widgets::paint_line(
            painter,
            bar,
            Align2::CENTER_CENTER,
            &state,
            self.font(11.0),
            Color32::WHITE,
        );
        let about = wording::power_in_full(power);
        let label = sentences([
            format!("{name}: {}", wording::power_name(power)),
            state,
            wording::about_power(power),
        ]);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.can_use_power, &label));
        widgets::focus_ring(ui, &response, theme::ROUNDING);
        if response.on_hover_text(about).clicked() {
            scene.request(DuelCommand::UsePower);
        }
    }
}

/// Paints a bar that is filled to each of these shares in turn.
fn paint_bar<const N: usize>(painter: &Painter, bar: Rect, parts: [(f32, Color32); N]) {
    let rounding = 0.3 * bar.height();
    painter.rect_filled(bar, rounding, theme::WELL);
    for (share, colour) in parts {
        let filled = bar.with_max_x(egui::lerp(bar.x_range(), share.clamp(0.0, 1.0)));
        painter.with_clip_rect(filled).rect_filled(bar, rounding, colour);
    }
}
