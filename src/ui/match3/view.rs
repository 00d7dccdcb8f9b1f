//! The match-3 board on screen. The rules have always finished a move before it is shown, so
//! input names tiles by id: a move applies to the tiles that the player saw.

use std::f32::consts::PI;

use egui::emath::GuiRounding;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::effects::{self, Flourishes};
use super::paint::{self, Backdrop};
use super::timeline::{self, Phase, Sprite, Timeline};
use super::{Placement, centre, wording};
use crate::platform::photo::Picture;
use crate::platform::sound::Sound;
use crate::rules::match3::{Board, Cell, Event, Game, Goal, Status, Swap, Tally, TileId};
use crate::ui::motion::{self, Span};
use crate::ui::picture_texture::PictureTexture;
use crate::ui::surface::{Gesture, Surface};
use crate::ui::{Scene, art, theme, widgets};
use crate::words::tr;

const CAPTION_HEIGHT: f32 = 46.0;
const MARGIN: f32 = 20.0;
/// A swipe swaps once it has gone this share of a tile.
const SWIPE_CELLS: f32 = 1.0 / 3.0;
const HINT_WIGGLE_SECS: f32 = 1.2;
/// A beat that began longer ago than this was missed while the board was hidden, and stays silent.
const MISSED_SECS: f64 = 0.5;

pub struct BoardView {
    surface: Surface,
    placement: Placement,
    timeline: Timeline,
    flourishes: Flourishes,
    texture: PictureTexture,
    selected: Option<TileId>,
    /// Until the press has swapped it or been let go.
    pressed: Option<TileId>,
    cursor: Cell,
    /// Tiles that lean a way and come back.
    nudges: Vec<(TileId, Vec2, Span)>,
    hint: Option<(Swap, Span)>,
    /// Shown in place of the level's tip, until the next move.
    remark: Option<String>,
    celebration: Span,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            surface: Surface::new("match3"),
            placement: Placement { rect: Rect::ZERO, cell_side: 1.0 },
            timeline: Timeline::default(),
            flourishes: Flourishes::default(),
            texture: PictureTexture::default(),
            selected: None,
            pressed: None,
            cursor: Cell::new(0, 0),
            nudges: Vec::new(),
            hint: None,
            remark: None,
            celebration: Span::default(),
        }
    }
}

impl BoardView {
    pub fn is_settled(&self) -> bool {
        self.timeline.is_empty()
    }

    pub fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Call when the game has changed other than by a move.
    pub fn jumped(&mut self) {
        (self.timeline, self.flourishes, self.celebration) = Default::default();
        (self.selected, self.pressed, self.hint, self.remark) = (None, None, None, None);
    }

    /// Call after a move, with the game as it was before it.
    pub fn played(&mut self, before: &Game, events: &[Event], scene: &Scene) {
        self.timeline.push(before, events, scene.now);
        (self.selected, self.hint, self.remark) = (None, None, None);
    }

    pub fn refused(&mut self, swap: Swap, board: &Board, scene: &mut Scene) {
        let toward = centre(swap.to) - centre(swap.from);
        let leans =
            [(swap.from, toward), (swap.to, -toward)].into_iter().filter(|&(cell, _)| board.loose().contains(cell));
        self.nudge(leans.filter_map(|(cell, toward)| Some((board.tile(cell)?.id, toward))).collect(), scene);
    }

    fn nudge(&mut self, leans: Vec<(TileId, Vec2)>, scene: &mut Scene) {
        self.nudges =
            leans.into_iter().map(|(id, toward)| (id, toward, Span::fade(scene, theme::NUDGE_SECS))).collect();
        scene.sound(Sound::Refusal);
        scene.announce(tr!("no-match"));
    }

    pub fn show_hint(&mut self, swap: Swap, remark: Option<String>, scene: &Scene) {
        self.hint = Some((swap, Span::movement(scene, HINT_WIGGLE_SECS)));
        self.remark = remark.or(self.remark.take());
    }

    pub fn celebrate(&mut self, scene: &Scene) {
        self.celebration = Span::movement(scene, theme::CELEBRATION_SECS);
    }

    /// Call once a frame, whether or not the board is on show.
    pub fn advance(&mut self, is_on_show: bool, scene: &mut Scene) {
        self.timeline.advance(scene.now, scene.settings.animation_speed, |beat, began| {
            if is_on_show && scene.now - began < MISSED_SECS {
                self.flourishes.begin(beat, scene);
            }
            if beat.phase == Phase::Shuffle {
                self.remark = Some(tr!("reshuffled"));
                scene.announce(tr!("reshuffled"));
            }
        });
    }

    /// The board and the score as far as the cascade has been shown.
    pub fn shown<'a>(&'a self, game: &'a Game, now: f64) -> (&'a Board, Tally) {
        let Some((beat, progress)) = self.timeline.sample(now) else { return (game.board(), *game.tally()) };
        let [before, mut tally] = beat.tallies;
        tally.score = before.score + ((tally.score - before.score) as f32 * progress) as u64;
        (&beat.after, tally)
    }

    fn sprites(&self, game: &Game, scene: &Scene) -> Vec<Sprite> {
        match self.timeline.sample(scene.now) {
            // Each step is a still, so a cascade can be followed all the same.
            Some((beat, _)) if scene.settings.reduced_motion => timeline::at_rest(&beat.after),
            Some((beat, progress)) => beat.sprites(progress),
            None => timeline::at_rest(game.board()),
        }
    }

    pub fn read(&mut self, ui: &Ui, board: &Board, scene: &Scene) -> Vec<Gesture> {
        let whole = ui.available_rect_before_wrap();
        let room = whole.shrink(MARGIN).with_min_y(whole.min.y + CAPTION_HEIGHT + theme::GAP);
        let (cells, pixels_per_point) = (vec2(board.width().into(), board.height().into()), ui.pixels_per_point());
        let cell_side = ((room.size() / cells).min_elem().max(4.0) * pixels_per_point).floor() / pixels_per_point;
        let corner = (room.center() - cells * cell_side / 2.0).round_to_pixels(pixels_per_point);
        self.placement = Placement { rect: Rect::from_min_size(corner, cells * cell_side), cell_side };
        self.cursor = Cell::new(self.cursor.x().min(board.width() - 1), self.cursor.y().min(board.height() - 1));
        self.surface.read(ui, whole, &tr!("match3-board"), scene)
    }

    /// The swap to try, if this gesture completes one.
    pub fn interpret(&mut self, gesture: Gesture, game: &Game, scene: &mut Scene) -> Option<Swap> {
        let seen = self.sprites(game, scene);
        match gesture {
            Gesture::Press(pos) => {
                // The board's rim counts as the cell inside it.
                let inside = self.placement.to_board(self.placement.rect.shrink(1.0).clamp(pos));
                self.pressed = tile_at(&seen, inside).filter(|_| self.placement.rect.expand(7.0).contains(pos));
            }
            Gesture::Drag { from, to } if (to - from).abs().max_elem() >= SWIPE_CELLS * self.placement.cell_side => {
                let (pressed, moved) = (self.pressed.take()?, to - from);
                let toward = if moved.x.abs() >= moved.y.abs() {
                    vec2(moved.x.signum(), 0.0)
                } else {
                    vec2(0.0, moved.y.signum())
                };
                return self.push(pressed, toward, &seen, game, scene);
            }
            Gesture::Release { .. } => {
                let pressed = self.pressed.take();
                return self.click(pressed, &seen, game, scene);
            }
            Gesture::Cancel => self.pressed = None,
            Gesture::Escape => (self.pressed, self.selected) = (None, None),
            Gesture::Arrow(dx, dy) => {
                let held = self
                    .selected
                    .or_else(|| tile_at(&seen, centre(self.cursor)).filter(|_| self.surface.modifiers.shift));
                self.cursor =
                    self.cursor.offset(dx, dy).filter(|&cell| game.board().contains(cell)).unwrap_or(self.cursor);
                match held {
                    Some(held) => return self.push(held, vec2(dx as f32, dy as f32), &seen, game, scene),
                    None => scene.announce(wording::cell(game.board(), self.cursor)),
                }
            }
            Gesture::Confirm => return self.click(tile_at(&seen, centre(self.cursor)), &seen, game, scene),
            Gesture::Activate(index) => {
                return self.click(
                    game.board().tile(game.board().cells().nth(index)?).map(|tile| tile.id),
                    &seen,
                    game,
                    scene,
                );
            }
            Gesture::Drag { .. } | Gesture::SecondaryClick(_) | Gesture::Key(_) => {}
        }
        None
    }

    fn click(&mut self, clicked: Option<TileId>, seen: &[Sprite], game: &Game, scene: &mut Scene) -> Option<Swap> {
        let (selected, clicked) = (self.selected.take(), clicked?);
        if let Some(selected) = selected {
            let apart = place_of(seen, clicked).zip(place_of(seen, selected)).map(|(to, from)| (to - from).round());
            if let Some(toward) = apart.filter(|apart| (apart.length_sq() - 1.0).abs() < 0.5) {
                return self.resolve(selected, Some(clicked), toward, game, scene);
            }
        }
        self.selected = Some(clicked).filter(|_| selected != Some(clicked));
        self.cursor = game.board().find(clicked).unwrap_or(self.cursor);
        scene.sound(if self.selected.is_some() { Sound::PickUp } else { Sound::PutDown });
        if self.selected.is_some() {
            scene.announce(tr!("selected"));
        }
        None
    }

    fn push(&mut self, tile: TileId, toward: Vec2, seen: &[Sprite], game: &Game, scene: &mut Scene) -> Option<Swap> {
        self.selected = None;
        self.resolve(tile, place_of(seen, tile).and_then(|at| tile_at(seen, at + toward)), toward, game, scene)
    }

    /// Finds two tiles on the real board. If one is gone or they no longer touch, they only nudge.
    fn resolve(
        &mut self,
        one: TileId,
        other: Option<TileId>,
        toward: Vec2,
        game: &Game,
        scene: &mut Scene,
    ) -> Option<Swap> {
        let cells = game.board().find(one).zip(other.and_then(|other| game.board().find(other)));
        let swap = cells.filter(|(from, to)| from.touches(*to)).map(|(from, to)| Swap { from, to });
        if swap.is_none() {
            self.nudge([(one, toward)].into_iter().chain(other.map(|other| (other, -toward))).collect(), scene);
        }
        swap
    }

    /// `tip` is the line above the board, and `picture` is what a veil would uncover.
    pub fn show(&mut self, ui: &Ui, game: &Game, tip: Option<&str>, picture: Option<&Picture>, scene: &Scene) {
        let (painter, placement) = (ui.painter_at(self.surface.rect()), self.placement);
        let backdrop = picture.filter(|_| game.level().goals.contains(&Goal::Picture)).map(|picture| {
            let width = placement.rect.width().max(placement.rect.height() * picture.aspect());
            Backdrop { texture: self.texture.at_width(ui.ctx(), picture, width), aspect: picture.aspect() }
        });
        match backdrop.filter(|_| game.status() == Status::Won && self.is_settled()) {
            Some(Backdrop { texture, aspect }) => {
                let room = self.surface.rect().shrink(MARGIN);
                let rect = Rect::from_center_size(
                    room.center(),
                    vec2(aspect, 1.0) * (room.size() / vec2(aspect, 1.0)).min_elem(),
                );
                painter.image(texture, rect, art::WHOLE_TEXTURE, Color32::WHITE);
                painter.rect_stroke(rect.expand(4.0), 8.0, Stroke::new(2.0, theme::ACCENT), StrokeKind::Middle);
            }
            None => {
                self.paint_board(&painter, game, backdrop, scene);
                self.paint_caption(ui, tip);
            }
        }
        self.flourishes.paint(&painter, placement, scene);
        motion::celebrate(&painter, placement.rect, self.celebration, scene.now);
        if self.surface.is_listened_to(ui) {
            let board = game.board();
            let cells = board
                .cells()
                .enumerate()
                .map(|(index, cell)| (index, placement.cell(cell), wording::cell(board, cell)))
                .collect();
            self.surface.expose_cells(ui, board.cells().position(|cell| cell == self.cursor).unwrap_or(0), cells);
        }
    }

    fn paint_board(&self, painter: &Painter, game: &Game, backdrop: Option<Backdrop>, scene: &Scene) {
        let (placement, is_still) = (self.placement, scene.settings.reduced_motion);
        let beat = self.timeline.sample(scene.now).inspect(|_| painter.ctx().request_repaint());
        let (before, after) = beat.map_or((game.board(), game.board()), |(beat, _)| (&beat.before, &beat.after));
        let (events, progress) =
            beat.map_or((&[][..], 1.0), |(beat, progress)| (&beat.events[..], if is_still { 1.0 } else { progress }));
        let veil = |cell| {
            if after.veil().contains(cell) { 1.0 } else { f32::from(before.veil().contains(cell)) * (1.0 - progress) }
        };
        paint::floor(painter, placement, before, backdrop, veil);

        let mut sprites = self.sprites(game, scene);
        self.mark_tiles(painter, &mut sprites, game, scene);
        let over_board = painter.with_clip_rect(placement.rect.expand(5.0));
        paint::tiles(&over_board, placement, before, &mut sprites);
        paint::obstacles(painter, placement, before, events, progress);
        paint::exits(painter, placement, after);
        if let Some((beat, progress)) = beat {
            effects::paint_fired(&over_board, placement, beat, progress, is_still);
        }
        if self.surface.shows_cursor {
            painter.rect_stroke(placement.cell(self.cursor), 8.0, Stroke::new(3.0, theme::CURSOR), StrokeKind::Middle);
        }
    }

    /// Paints the hover, selection and hint behind their tiles, and moves the tiles that lean.
    fn mark_tiles(&self, painter: &Painter, sprites: &mut [Sprite], game: &Game, scene: &Scene) {
        let (ctx, placement) = (painter.ctx(), self.placement);
        let hovered = self.surface.hover.and_then(|pos| tile_at(sprites, placement.to_board(pos)));
        let mark = |rect: Rect, colour: Color32, width| {
            painter.rect(
                rect.shrink(1.0),
                9.0,
                colour.gamma_multiply(0.25),
                Stroke::new(width, colour),
                StrokeKind::Inside,
            )
        };
        let hint = self.hint.filter(|_| self.is_settled());
        if let Some((swap, _)) = hint {
            mark(placement.cell(swap.from).union(placement.cell(swap.to)), theme::HINT, 3.0);
        }
        for sprite in sprites {
            let id = Some(sprite.tile.id);
            if id == self.selected || id == self.pressed {
                mark(placement.square(sprite.at, 1.0), theme::ACCENT, 3.0);
            } else if id == hovered {
                mark(placement.square(sprite.at, 1.0), Color32::from_white_alpha(110), 1.5);
            }
            for &(_, toward, span) in
                self.nudges.iter().filter(|(nudged, _, span)| Some(*nudged) == id && !span.is_over(scene.now))
            {
                let lean = (PI * span.progress(ctx, scene.now)).sin();
                if scene.settings.reduced_motion {
                    mark(placement.square(sprite.at, 1.0), theme::URGENT, 3.0);
                } else {
                    sprite.at += toward * 0.3 * lean;
                }
            }
            if let Some((swap, span)) = hint.filter(|(swap, _)| {
                [swap.from, swap.to].iter().any(|&cell| game.board().tile(cell).map(|tile| tile.id) == id)
            }) {
                let middle = centre(swap.from).lerp(centre(swap.to), 0.5);
                sprite.at = sprite.at.lerp(middle, 0.25 * (3.0 * PI * span.progress(ctx, scene.now)).sin().powi(2));
            }
        }
    }

    fn paint_caption(&self, ui: &Ui, tip: Option<&str>) {
        let Some(words) = self.remark.as_deref().or(tip) else { return };
        let whole = self.surface.rect();
        let ink = if self.remark.is_some() { theme::HINT } else { theme::TEXT };
        let mut job = egui::text::LayoutJob::simple(
            words.to_owned(),
            theme::regular(theme::BODY),
            ink,
            whole.width() - 2.0 * MARGIN,
        );
        (job.halign, job.wrap.max_rows) = (egui::Align::Center, 2);
        let galley = ui.painter().layout_job(job);
        let row = Rect::from_x_y_ranges(
            whole.x_range(),
            self.placement.rect.min.y - CAPTION_HEIGHT - theme::GAP..=self.placement.rect.min.y - theme::GAP,
        );
        let rect = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), row);
        ui.painter().galley(rect.center_top(), galley, ink);
        widgets::describe(&ui.interact(rect, ui.scope_id().with("caption"), Sense::hover()), || words.to_owned());
    }
}

fn tile_at(seen: &[Sprite], on_board: Pos2) -> Option<TileId> {
    let distance = |sprite: &&Sprite| (sprite.at - on_board).abs().max_elem();
    let nearest = seen.iter().rev().min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    (distance(&nearest) <= 0.5).then_some(nearest.tile.id)
}

fn place_of(seen: &[Sprite], id: TileId) -> Option<Pos2> {
    seen.iter().find(|sprite| sprite.tile.id == id).map(|sprite| sprite.at)
}
