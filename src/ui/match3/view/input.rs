//! Turns the player's gestures on the board into moves.

use egui::{Pos2, Vec2, vec2};
use piecefall_rules::match3::{Game, Move, Swap, TileId};

use super::{BoardView, tile_at};
use crate::desktop::sound::Sound;
use crate::ui::match3::beat::TileSprite;
use crate::ui::match3::opening::OpeningAnimation;
use crate::ui::match3::{centre, wording};
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::surface::Gesture;
use crate::words::tr;

/// A swipe swaps once it has gone this share of a tile.
const SWIPE_CELLS: f32 = 1.0 / 3.0;
/// A second click within this time fires a selected special tile. A later click only deselects it.
const DOUBLE_CLICK_SECS: f64 = 0.5;

impl BoardView {
    /// Handles a gesture. Gives the move to try, if the gesture completes one.
    pub fn interpret(&mut self, gesture: Gesture, game: &Game, scene: &mut Scene) -> Option<Move> {
        if gesture != Gesture::Cancel {
            self.opening = Some(OpeningAnimation::default());
        }
        let seen = self.sprites(game, scene);
        let aim = self.aim.take();
        match gesture {
            Gesture::Press(pos) => {
                // The board's rim counts as the cell inside it.
                let inside = self.placement.to_board(self.placement.rect.shrink(1.0).clamp(pos));
                let is_on_board = self.placement.rect.expand(7.0).contains(pos);
                self.pressed = if is_on_board { tile_at(&seen, inside) } else { None };
                if self.pressed.is_none() && !self.is_settled() && self.placement.rect.contains(pos) {
                    self.flourishes.refuse(inside.floor() + Vec2::splat(0.5), scene);
                }
            }
            Gesture::Drag { from, to } if (to - from).abs().max_elem() >= SWIPE_CELLS * self.placement.cell_side => {
                let pressed = self.pressed?;
                let moved = to - from;
                let toward = if moved.x.abs() >= moved.y.abs() {
                    vec2(moved.x.signum(), 0.0)
                } else {
                    vec2(0.0, moved.y.signum())
                };
                if self.is_duel {
                    self.aim = Some(toward);
                    self.selected = None;
                    return None;
                }
                self.pressed = None;
                if place_of(&seen, pressed).is_none() {
                    self.flourishes.refuse(self.placement.to_board(from), scene);
                }
                return self.push(pressed, toward, &seen, game, scene);
            }
            Gesture::Release { .. } => {
                let pressed = self.pressed.take();
                if let Some(toward) = aim {
                    return self.push(pressed?, toward, &seen, game, scene);
                }
                if pressed == self.selected && scene.now - self.selected_at > DOUBLE_CLICK_SECS {
                    self.selected = None;
                    return None;
                }
                return self.click(pressed, &seen, game, scene);
            }
            Gesture::Cancel => self.pressed = None,
            Gesture::Escape => {
                self.pressed = None;
                self.selected = None;
            }
            Gesture::Arrow { dx, dy, with_shift } => {
                let held = if self.selected.is_none() && with_shift {
                    tile_at(&seen, centre(self.cursor))
                } else {
                    self.selected
                };
                self.cursor = self
                    .cursor
                    .offset(dx, dy)
                    .filter(|&cell| game.board().contains(cell))
                    .unwrap_or(self.cursor);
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
            Gesture::Drag { .. } | Gesture::SecondaryClick(_) | Gesture::Key(_) | Gesture::SelectAll => {}
        }
        None
    }

    fn click(&mut self, clicked: Option<TileId>, seen: &[TileSprite], game: &Game, scene: &mut Scene) -> Option<Move> {
        let selected = self.selected.take();
        let clicked = clicked?;
        let special = game
            .board()
            .find(clicked)
            .filter(|&cell| game.board().specials().contains(cell));
        let seems_special = seen
            .iter()
            .any(|sprite| sprite.tile.id == clicked && sprite.tile.face.is_special());
        if selected == Some(clicked) && (special.is_some() || seems_special) {
            if special.is_none() {
                self.nudge(vec![(clicked, Vec2::DOWN)], seen, scene);
            }
            return special.map(Move::Fire);
        }
        if let Some(selected) = selected {
            let apart = place_of(seen, clicked)
                .zip(place_of(seen, selected))
                .map(|(to, from)| (to - from).round());
            if let Some(toward) = apart.filter(|apart| (apart.length_sq() - 1.0).abs() < 0.5) {
                return self.resolve(selected, Some(clicked), toward, game, scene);
            }
        }
        let was_selected = selected == Some(clicked);
        self.selected = if was_selected { None } else { Some(clicked) };
        self.selected_at = scene.now;
        self.cursor = game.board().find(clicked).unwrap_or(self.cursor);
        scene.sound(if self.selected.is_some() {
            Sound::PickUp
        } else {
            Sound::PutDown
        });
        if self.selected.is_some() {
            scene.announce(tr!("selected"));
        }
        None
    }

    fn push(
        &mut self,
        tile: TileId,
        toward: Vec2,
        seen: &[TileSprite],
        game: &Game,
        scene: &mut Scene,
    ) -> Option<Move> {
        self.selected = None;
        self.resolve(
            tile,
            place_of(seen, tile).and_then(|at| tile_at(seen, at + toward)),
            toward,
            game,
            scene,
        )
    }

    /// Gives the swap of two tiles, wherever they now are on the game's board. If one is gone or they no longer touch,
    /// the tiles only lean and come back.
    fn resolve(
        &mut self,
        one: TileId,
        other: Option<TileId>,
        toward: Vec2,
        game: &Game,
        scene: &mut Scene,
    ) -> Option<Move> {
        let cells = game
            .board()
            .find(one)
            .zip(other.and_then(|other| game.board().find(other)));
        let swap = cells
            .filter(|(from, to)| from.touches(*to))
            .map(|(from, to)| Swap { from, to });
        if swap.is_none() {
            let leans = [(one, toward)].into_iter().chain(other.map(|other| (other, -toward)));
            self.nudge(leans.collect(), &self.sprites(game, scene), scene);
        }
        swap.map(Move::Swap)
    }
}

fn place_of(seen: &[TileSprite], id: TileId) -> Option<Pos2> {
    seen.iter().find(|sprite| sprite.tile.id == id).map(|sprite| sprite.at)
}
