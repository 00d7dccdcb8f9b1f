//! The places of a duel's board, its two fighters' cards and the tag that says whose turn it is.

use egui::{Align2, Pos2, Rect, Vec2, vec2};
use piecefall_rules::match3::duel::Side;

use crate::ui::match3::Strip;

/// A card's size, in the units that its parts are measured in.
const CARD: Vec2 = vec2(94.0, 262.0);
/// The height of the plate for a trick, which hangs under a guardian's card.
const TRICK_HEIGHT: f32 = 42.0;
const TAG_HEIGHT: f32 = 34.0;
const GAP: f32 = 14.0;

/// Where the parts of a duel lie on screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct DuelLayout {
    pub board: Rect,
    /// The row above the board.
    pub tag: Rect,
    pub cards: [CardLayout; 2],
}

/// Where the parts of one fighter's card lie on screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct CardLayout {
    pub rect: Rect,
    /// How many points one unit of length is.
    pub unit: f32,
}

impl DuelLayout {
    pub fn new(Strip { stage, scale, .. }: Strip) -> Self {
        let room = stage.shrink(5.0 * scale);
        let gap = GAP * scale;
        let tag_height = TAG_HEIGHT * scale;
        let tallest_board = room.height() - tag_height - 2.0 * gap;
        let unit = (0.176 * room.width() / CARD.x)
            .min(tallest_board / (CARD.y + TRICK_HEIGHT))
            .max(0.5);
        let card = (CARD * unit).round();
        let side = (room.width() - 2.0 * (card.x + gap)).min(tallest_board).max(40.0);
        let board = Rect::from_center_size(room.center() + vec2(0.0, tag_height / 2.0), Vec2::splat(side));
        let tag = Align2::CENTER_BOTTOM.anchor_size(board.center_top() - vec2(0.0, gap), vec2(side, tag_height));
        let top = (board.center().y - (CARD.y + TRICK_HEIGHT) * unit / 2.0).round();
        let cards = [board.min.x - gap - card.x, board.max.x + gap].map(|left| CardLayout {
            rect: Rect::from_min_size(Pos2::new(left.round(), top), card),
            unit,
        });
        Self { board, tag, cards }
    }

    pub fn card(&self, side: Side) -> CardLayout {
        self.cards[side]
    }
}

impl CardLayout {
    /// The row that begins `top` units under the card's top.
    fn row(self, top: f32, height: f32) -> Rect {
        let size = vec2(CARD.x - 12.0, height);
        Rect::from_min_size(self.rect.min + vec2(6.0, top) * self.unit, size * self.unit)
    }

    pub fn name(self) -> Rect {
        self.row(5.0, 20.0)
    }

    pub fn portrait(self) -> Rect {
        self.row(26.0, CARD.x - 12.0)
    }

    pub fn health(self) -> Rect {
        self.row(112.0, 24.0)
    }

    pub fn armour(self) -> Rect {
        self.row(141.0, 24.0).split_left_right_at_fraction(0.5).0
    }

    pub fn poison(self) -> Rect {
        self.row(141.0, 24.0).split_left_right_at_fraction(0.5).1
    }

    pub fn power(self) -> Rect {
        self.row(171.0, 85.0)
    }

    /// The bar within the power's button.
    pub fn charge(self) -> Rect {
        self.row(235.0, 16.0).shrink2(vec2(5.0 * self.unit, 0.0))
    }

    pub fn trick(self) -> Rect {
        self.row(CARD.y + 6.0, TRICK_HEIGHT - 6.0)
            .expand2(vec2(6.0 * self.unit, 0.0))
    }
}
