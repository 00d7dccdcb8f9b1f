//! The signs around a duel's board: whose turn it is, and when and where a guardian's trick works.

use egui::{Align2, Color32, Painter, Rect, Sense, Shape, Stroke, Ui, Vec2, vec2};
use piecefall_rules::match3::duel::{Duel, Opponent, Side};
use piecefall_rules::match3::{Cells, Feature};

use super::{DuelOnShow, DuelView};
use crate::ui::match3::duel::layout::DuelLayout;
use crate::ui::match3::duel::{cast, wording};
use crate::ui::match3::paint;
use crate::ui::toolkit::{Scene, bidi, theme, widgets};
use crate::words::{sentences, tr};

/// The tag counts the moves down once no more than these are left.
const FEW_MOVES: u32 = 20;

impl DuelView {
    /// Shows the tag above the board, which says whose turn it is and points at them.
    pub(super) fn show_tag(&self, ui: &Ui, row: Rect, on_show: DuelOnShow, scene: &Scene) {
        let shown = self.shown(on_show.duel);
        if let Some(winner) = shown.winner() {
            let words = wording::victory(on_show.setup, winner);
            let size = row
                .height()
                .min(1.7 * row.width() / words.chars().count() as f32)
                .round();
            widgets::paint_display(
                ui.painter(),
                row.center(),
                &bidi::arranged(&words),
                size,
                1.0,
                cast::colour_of(winner),
            );
            return;
        }
        let side = shown.mover();
        let mut words = wording::turn(on_show.setup, side);
        if shown.moves_left() <= FEW_MOVES {
            words = format!("{words} · {}: {}", tr!("moves-left"), shown.moves_left());
        }
        let height = row.height();
        let galley = widgets::fitted(
            ui.painter(),
            &words,
            theme::bold((0.52 * height).round()),
            row.width() - height,
        );
        let size = vec2(galley.size().x + 0.8 * height, height);
        let [left, right] =
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER].map(|end| end.align_size_within_rect(size, row));
        let arrived = self.turn.eased(ui.ctx(), scene.now);
        let tag = left.lerp_towards(&right, if side == Side::Right { arrived } else { 1.0 - arrived });
        paint_pointer(ui.painter(), tag, side);
        ui.painter()
            .galley(tag.center() - galley.size() / 2.0, galley, theme::ON_ACCENT);
        widgets::describe(&ui.interact(tag, ui.scope_id().with("turn"), Sense::hover()), || {
            words.clone()
        });
    }

    /// Outlines the cells that a guardian's trick hangs on: its portals, and its key once that lies still.
    pub(super) fn mark_trick_cells(&self, painter: &Painter, duel: &Duel) {
        let board = duel.game().board();
        let keys = if self.is_settled() {
            board.of(Feature::Key)
        } else {
            Cells::NONE
        };
        for cell in (board.of(Feature::Portal) | keys).iter() {
            paint::alarm(painter, self.board.placement().cell(cell).shrink(1.5));
        }
    }

    /// Shows the plate under a guardian's card, which tells when its trick comes next.
    pub(super) fn show_trick(&self, ui: &Ui, layout: &DuelLayout, on_show: DuelOnShow) {
        let shown = self.shown(on_show.duel);
        let (Opponent::Guardian(chapter), Some(guardian)) = (on_show.setup.opponent, shown.guardian()) else {
            return;
        };
        if shown.winner().is_some() {
            return;
        }
        let card = layout.card(Side::Right);
        let plate = card.trick();
        let painter = ui.painter();
        painter.rect_filled(plate, 10.0, on_show.scenery.plate.gamma_multiply(0.92));
        let inside = plate.shrink(4.0 * card.unit);
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(0.9 * inside.height()), inside);
        cast::of_trick(guardian.trick).paint(painter, picture, Color32::WHITE);
        let (when, ink) = match shown.turns_to_trick() {
            Some(turns) => (
                tr!("trick-in", count = turns),
                if turns == 1 { theme::URGENT } else { theme::TEXT },
            ),
            None => (tr!("trick-always"), theme::TEXT),
        };
        let font = theme::bold((11.0 * card.unit).round());
        let galley = painter.layout(when.clone(), font, ink, inside.max.x - picture.max.x);
        painter.galley(picture.right_center() + vec2(3.0, -galley.size().y / 2.0), galley, ink);
        let about = wording::about_trick(chapter);
        let response = ui.interact(plate, ui.scope_id().with("trick"), Sense::hover());
        widgets::describe(&response.on_hover_text(&about), || sentences([&when, &about]));
    }
}

/// Paints a plate with a tip toward one side, in that side's colour.
fn paint_pointer(painter: &Painter, rect: Rect, side: Side) {
    let tip = vec2(0.4 * rect.height(), 0.0);
    let mut corners = vec![
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
    ];
    match side {
        Side::Left => corners.push(rect.left_center() - tip),
        Side::Right => corners.insert(2, rect.right_center() + tip),
    }
    painter.add(Shape::convex_polygon(
        corners,
        cast::colour_of(side),
        Stroke::new(2.0, theme::ON_ACCENT),
    ));
}
