//! Draws one frame of the board, with its marks.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use piecefall_rules::match3::{Game, Move, Status};

use super::{BoardOnShow, BoardView, HAND_STROKES, tile_at};
use crate::ui::match3::beat::TileSprite;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::looks::{self, DrawLayer};
use crate::ui::match3::opening::OpeningAnimation;
use crate::ui::match3::paint::{self, Backdrop, BoardSnapshot};
use crate::ui::match3::{bursts, centre, wording};
use crate::ui::toolkit::{Scene, art, motion, theme};
use crate::words::tr;

/// A picture behind the tiles is drawn from a copy that is this many times smaller.
const BLUR: f32 = 6.0;

impl BoardView {
    pub fn show(&mut self, ui: &Ui, board_on_show: BoardOnShow, scene: &mut Scene) {
        self.feel_urgency(board_on_show, scene);
        let painter = ui.painter_at(self.surface.rect());
        self.urgency.paint_glow(&painter, self.surface.rect(), scene.now);
        let placement = self.placement;
        let BoardOnShow { game, picture, .. } = board_on_show;
        if self.surface.has_just_appeared && game.status() == Status::Playing {
            let cursor = wording::cell(game.board(), self.cursor);
            scene
                .outbox
                .announcements
                .extend([wording::progress_so_far(game), tr!("match3-by-ear"), cursor]);
        }
        let fresh = || {
            if game.moves_made() == 0 {
                OpeningAnimation::new(game, scene)
            } else {
                OpeningAnimation::default()
            }
        };
        let opening = *self.opening.get_or_insert_with(fresh);
        let is_revealed = game.status() == Status::Won && board_on_show.is_decided && self.timeline.is_empty();
        let backdrop = picture.map(|picture| {
            let width = placement.rect.width().max(placement.rect.height() * picture.aspect());
            // Behind the tiles the picture is out of focus.
            let width = if is_revealed { width } else { width / BLUR };
            Backdrop {
                texture: self.texture.whole(ui.ctx(), picture, width),
                aspect: picture.aspect(),
            }
        });
        let mut spots = Vec::new();
        if is_revealed && let Some(Backdrop { texture, aspect }) = backdrop {
            let room = self.layout.board_room;
            let size = vec2(aspect, 1.0) * (room.size() / vec2(aspect, 1.0)).min_elem();
            let rect = Align2::LEFT_CENTER.align_size_within_rect(size, room);
            painter.image(texture, rect, art::WHOLE_TEXTURE, Color32::WHITE);
            painter.rect_stroke(
                rect.expand(4.0),
                8.0,
                Stroke::new(2.0, theme::ACCENT),
                StrokeKind::Middle,
            );
        } else {
            let mut painter = painter.clone();
            if is_revealed {
                painter.set_opacity(self.opacity_after_win(ui.ctx(), scene.now));
            }
            self.paint_board(&painter, board_on_show, backdrop, scene);
        }
        if self.is_duel {
            // The fighters' cards hold all of a duel's figures.
        } else if game.level().goals.is_empty() {
            self.show_scoreboard(ui, board_on_show, scene);
        } else if !is_revealed {
            spots = self.show_plaque(ui, board_on_show, scene);
        }
        self.paint_verdict(&painter, board_on_show, is_revealed && backdrop.is_some(), scene);
        self.flourishes.paint(&painter, placement, &spots, scene);
        opening.paint_ribbon(&painter, placement.rect.center().y, game, board_on_show.scenery, scene);
        self.callouts.paint(&painter, placement.rect, scene);
        motion::celebrate(&painter, placement.rect, self.celebration, scene.now);
        if self.surface.is_listened_to(ui) {
            let board = game.board();
            let cells = board
                .cells()
                .enumerate()
                .map(|(index, cell)| (index, placement.cell(cell), wording::cell(board, cell)))
                .collect();
            self.surface.expose_cells(
                ui,
                board.cells().position(|cell| cell == self.cursor).unwrap_or(0),
                cells,
            );
        }
    }

    fn paint_board(&self, painter: &Painter, board_on_show: BoardOnShow, backdrop: Option<Backdrop>, scene: &Scene) {
        let game = board_on_show.game;
        let placement = self.placement;
        let is_still = scene.settings.preferences.reduced_motion;
        let beat = self.timeline.sample(scene.now);
        if beat.is_some() {
            painter.ctx().request_repaint();
        }
        let resting = self.at_rest(game).board();
        let (before, after) = beat.map_or((resting, resting), |(beat, _)| (&beat.before, &beat.after));
        let snapshot = if is_still {
            BoardSnapshot {
                board: after,
                beat: None,
            }
        } else {
            BoardSnapshot { board: before, beat }
        };
        let rim = self.urgency.rim(board_on_show.scenery.rim, painter.ctx(), scene.now);
        paint::floor(painter, placement, before, board_on_show.scenery, rim, backdrop);
        paint::placed_features(painter, placement, snapshot, |feature| {
            looks::of(feature).layer == DrawLayer::Under
        });
        if let Some((beat, progress)) = beat {
            bursts::paint_reach(painter, placement, beat, progress, is_still);
        }
        let mut sprites = self.sprites(game, scene);
        self.mark_tiles(painter, &mut sprites, game, scene);
        let cells = placement.rect.size() / placement.cell_side;
        self.opening
            .unwrap_or_default()
            .deal_in(&mut sprites, cells, painter.ctx(), scene.now);
        paint::tiles(
            &painter.with_clip_rect(placement.rect.expand(5.0)),
            placement,
            before,
            &mut sprites,
        );
        paint::stones(painter, placement, before);
        paint::placed_features(painter, placement, snapshot, |feature| {
            looks::of(feature).layer == DrawLayer::Over
        });
        paint::exits(painter, placement, after, &game.level().chutes);
        if let Some((beat, progress)) = snapshot.beat {
            bursts::paint(painter, placement, beat, progress);
        }
        if self.is_settled() && game.status() != Status::Won {
            game.urgent_cells()
                .iter()
                .for_each(|cell| paint::alarm(painter, placement.cell(cell)));
        }
        self.paint_hand(painter, scene);
        if self.surface.shows_cursor {
            painter.rect_stroke(
                placement.cell(self.cursor),
                8.0,
                Stroke::new(3.0, theme::CURSOR),
                StrokeKind::Middle,
            );
        }
    }

    /// Paints the hover, selection and hint behind their tiles, and moves the tiles that lean.
    fn mark_tiles(&self, painter: &Painter, sprites: &mut [TileSprite], game: &Game, scene: &Scene) {
        let ctx = painter.ctx();
        let placement = self.placement;
        let hovered = self
            .surface
            .hover
            .and_then(|pos| tile_at(sprites, placement.to_board(pos)));
        let mark = |rect: Rect, colour: Color32, width| {
            painter.rect(
                rect.shrink(1.0),
                9.0,
                colour.gamma_multiply(0.25),
                Stroke::new(width, colour),
                StrokeKind::Inside,
            )
        };
        let hint = if self.is_settled() {
            self.hint.map(|(made, span)| (made.ends(), span))
        } else {
            None
        };
        if let Some(([from, to], _)) = hint {
            if self.hand.is_some() {
                for cell in self.taught_cells.iter() {
                    mark(placement.cell(cell), theme::HINT, 1.0);
                }
            }
            mark(placement.cell(from).union(placement.cell(to)), theme::HINT, 3.0);
        }
        for sprite in sprites {
            let id = Some(sprite.tile.id);
            if id == self.selected || id == self.pressed {
                mark(placement.square(sprite.at, 1.0), theme::ACCENT, 3.0);
            } else if id == hovered {
                mark(placement.square(sprite.at, 1.0), Color32::from_white_alpha(110), 1.5);
            }
            if id == self.pressed {
                sprite.at += 0.3 * self.aim.unwrap_or_default();
            }
            for &(_, toward, span) in self
                .nudges
                .iter()
                .filter(|(nudged, _, span)| Some(*nudged) == id && !span.is_over(scene.now))
            {
                sprite.at += toward * 0.3 * span.swell(ctx, scene.now);
            }
            if let Some(([from, to], span)) = hint.filter(|(ends, _)| {
                ends.iter()
                    .any(|&cell| game.board().tile(cell).map(|tile| tile.id) == id)
            }) {
                let middle = centre(from).lerp(centre(to), 0.5);
                sprite.at = sprite
                    .at
                    .lerp(middle, 0.25 * (3.0 * PI * span.progress(ctx, scene.now)).sin().powi(2));
            }
        }
    }

    fn paint_hand(&self, painter: &Painter, scene: &Scene) {
        let Some(((made, _), span)) = self.hint.zip(self.hand) else {
            return;
        };
        let stroke = (span.progress(painter.ctx(), scene.now) * HAND_STROKES).fract();
        let [from, to] = made.ends().map(centre);
        let moved = easing::cubic_in_out(((stroke - 0.25) / 0.4).clamp(0.0, 1.0));
        // The hand taps twice to fire, and presses once to swap.
        let taps = if matches!(made, Move::Fire(_)) { 2.0 } else { 0.5 };
        let press = (2.0 * PI * taps * (stroke / 0.7).min(1.0)).sin().max(0.0);
        let brush = Brush::new(painter, self.placement.square(from.lerp(to, moved), 1.0));
        brush
            .sized(1.15)
            .swollen(1.0 - 0.15 * press)
            .faded(8.0 * (1.0 - stroke))
            .hand();
    }
}
