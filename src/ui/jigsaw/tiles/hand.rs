//! Turning gestures on the Tiles board into swaps.

use egui::{Pos2, Vec2};

use super::slots::TileSlots;
use crate::desktop::sound::Sound;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::surface::Gesture;
use crate::ui::toolkit::viewport::Viewport;
use crate::words::tr;

/// A press on a tile that has not been released yet.
#[derive(Clone, Copy, Debug)]
struct TilePress {
    slot: usize,
    /// The point that was pressed, in world coordinates.
    grasped: Pos2,
    /// Where the pointer is on screen, once it has moved.
    carried_to: Option<Pos2>,
}

/// The state of the player's input on the Tiles board: the selected tile, a press under way, and the cursor.
#[derive(Debug, Default)]
pub(super) struct TileSelection {
    selected: Option<usize>,
    press: Option<TilePress>,
    /// The slot that the keyboard's cursor is on.
    cursor: usize,
}

impl TileSelection {
    pub fn selected(&self) -> Option<usize> {
        self.selected
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn carried_to(&self) -> Option<Pos2> {
        self.press?.carried_to
    }

    /// The slot whose tile is being dragged, and how far through the world it has come.
    pub fn carried(&self, viewport: &Viewport) -> Option<(usize, Vec2)> {
        let TilePress {
            slot,
            grasped,
            carried_to,
        } = self.press?;
        Some((slot, viewport.in_world(carried_to?) - grasped))
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    /// Acts on a gesture. If it completes a move, returns the slots that the move goes from and to.
    pub fn interpret(
        &mut self,
        gesture: Gesture,
        slots: TileSlots,
        viewport: &Viewport,
        scene: &mut Scene,
    ) -> Option<[usize; 2]> {
        match gesture {
            Gesture::Press(pos) => {
                let grasped = viewport.in_world(pos);
                self.press = slots.at(pos, viewport).map(|slot| TilePress {
                    slot,
                    grasped,
                    carried_to: None,
                });
            }
            Gesture::Drag { to, .. } => {
                let press = self.press.as_mut()?;
                if press.carried_to.is_none() {
                    scene.sound(Sound::PickUp);
                }
                press.carried_to = Some(to);
            }
            Gesture::Release { to, .. } => {
                let from = self.press.take()?.slot;
                let target = slots.at(to, viewport)?;
                // A press that ends on its own tile is a click, however unsteady.
                return if target == from {
                    self.click(from, scene)
                } else {
                    Some([from, target])
                };
            }
            Gesture::Cancel => self.press = None,
            Gesture::Escape => {
                self.press = None;
                self.selected = None;
            }
            Gesture::Arrow { dx, dy, .. } => self.cursor = slots.grid.step(self.cursor, dx, dy).unwrap_or(self.cursor),
            Gesture::Confirm => return self.click(self.cursor, scene),
            Gesture::Activate(slot) => return self.click(slot, scene),
            Gesture::SecondaryClick(_) | Gesture::Key(_) | Gesture::SelectAll => {}
        }
        None
    }

    fn click(&mut self, slot: usize, scene: &mut Scene) -> Option<[usize; 2]> {
        self.cursor = slot;
        let earlier = self.selected.take();
        match earlier {
            Some(other) if other != slot => return Some([other, slot]),
            Some(_) => scene.sound(Sound::PutDown),
            None => {
                self.selected = Some(slot);
                scene.sound(Sound::PickUp);
                scene.announce(tr!("selected"));
            }
        }
        None
    }
}
