//! Where the pieces start. Saved games rely on each kind of spread never changing.

use super::{Area, Cut, GroupPlace, PieceId, Point, QuarterTurns, RestingOn, arrange, by_hand};
use crate::dice::Dice;

/// How the pieces are laid around the frame when a puzzle is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// In a grid of slots. Only saved games have this spread.
    Slots,
    /// As a hand would lay them, for a window whose play area is this many tenths as wide as it is high.
    ByHand { aspect_tenths: u8 },
}

impl Spread {
    pub fn for_window(aspect: f32) -> Self {
        Self::ByHand {
            aspect_tenths: (aspect * 10.0).round().clamp(4.0, 40.0) as u8,
        }
    }

    /// Each piece's place, and the bounds of the table.
    pub(super) fn lay(self, cut: &Cut, has_rotation: bool) -> (Vec<GroupPlace>, Area) {
        let mut dice = Dice::new(!cut.seed());
        // However the pieces start, the table has room to tidy them all into slots.
        let (slots, bounds) = arrange::opening_slots(cut, has_rotation);
        match self {
            Self::Slots => (in_slots(cut, has_rotation, slots, &mut dice), bounds),
            Self::ByHand { aspect_tenths } => {
                let places = laid_by_hand(cut, has_rotation, f32::from(aspect_tenths) / 10.0, &mut dice);
                let middle = cut.frame().centre();
                let offsets = cut
                    .pieces()
                    .zip(&places)
                    .map(|(piece, place)| place.table_from_picture(cut.centre(piece)) - middle);
                let reach = offsets
                    .map(|offset| offset.x.abs().max(offset.y.abs()))
                    .fold(0.0, f32::max);
                let half_side = reach + 2.0 * cut.half_extent().length();
                (
                    places,
                    bounds.union(Area::around(middle, Point::new(half_side, half_side))),
                )
            }
        }
    }
}

fn random_turn(has_rotation: bool, dice: &mut Dice) -> QuarterTurns {
    if has_rotation {
        QuarterTurns::new(dice.below(4) as u8)
    } else {
        QuarterTurns::NONE
    }
}

fn loose(offset: Point, turn: QuarterTurns) -> GroupPlace {
    GroupPlace {
        offset,
        turn,
        layer: 0,
        rest: RestingOn::OnTable,
    }
}

fn in_slots(cut: &Cut, has_rotation: bool, mut slots: Vec<Point>, dice: &mut Dice) -> Vec<GroupPlace> {
    dice.shuffle(&mut slots);
    let place = |(piece, slot): (PieceId, Point)| {
        let turn = random_turn(has_rotation, dice);
        let mut play = || dice.between(-arrange::SLOT_PLAY, arrange::SLOT_PLAY);
        loose(slot + Point::new(play(), play()) - cut.centre(piece).turned(turn), turn)
    };
    cut.pieces().zip(slots).map(place).collect()
}

fn laid_by_hand(cut: &Cut, has_rotation: bool, aspect: f32, dice: &mut Dice) -> Vec<GroupPlace> {
    let mut pieces: Vec<(PieceId, QuarterTurns)> = cut
        .pieces()
        .map(|piece| (piece, random_turn(has_rotation, dice)))
        .collect();
    dice.shuffle(&mut pieces);
    let size =
        |&(piece, turn): &(PieceId, QuarterTurns)| Area::around(Point::ZERO, cut.bounds(piece).size().turned(turn)).max;
    let centres = by_hand::centres(&pieces.iter().map(size).collect::<Vec<_>>(), cut.frame(), aspect, dice);
    let mut places = vec![loose(Point::ZERO, QuarterTurns::NONE); cut.count()];
    for ((piece, turn), centre) in pieces.into_iter().zip(centres) {
        places[piece.index()] = loose(centre - cut.bounds(piece).centre().turned(turn), turn);
    }
    places
}
