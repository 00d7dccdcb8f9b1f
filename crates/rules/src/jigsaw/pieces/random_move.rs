//! Random moves of every kind, for the tests of the rules and of the store.

use super::{PieceId, PieceMove, PieceOrder, Point, QuarterTurns, Table, TrayId};
use crate::dice::Dice;

impl Table {
    pub fn random_move(&self, dice: &mut Dice) -> PieceMove {
        let piece = PieceId::new(dice.below(self.group_of.len()));
        let group = self.group_of(piece);
        let tray = TrayId(1 + dice.below(2) as u8);
        let place = self.place(group);
        let some = self.groups().filter(|_| dice.one_in(4)).collect();
        let mut point = |reach: f32| Point::new(dice.between(-reach, reach), dice.between(-reach, reach));
        let near = point(0.2);
        let far = point(self.bounds.size().x);
        match dice.below(20) {
            0 => PieceMove::Arrange {
                order: PieceOrder::AsTheyLie,
                edges_first: dice.one_in(2),
            },
            1 => PieceMove::Arrange {
                order: PieceOrder::ByColour(
                    self.cut
                        .pieces()
                        .map(|_| [0; 3].map(|_| dice.below(256) as u8))
                        .collect(),
                ),
                edges_first: false,
            },
            2 => PieceMove::AddTray {
                id: tray,
                name: "Sky".into(),
                groups: vec![group],
                turn: QuarterTurns::QUARTER,
            },
            3 => PieceMove::Stow {
                groups: some,
                turn: QuarterTurns::new(dice.below(4) as u8),
                tray,
                before: Some(group),
            },
            11 => PieceMove::TurnInTray(some, QuarterTurns::QUARTER),
            12 => PieceMove::SortInTray {
                tray,
                groups: self.groups().collect(),
                order: PieceOrder::ByShape,
            },
            13 => PieceMove::TakeOut {
                tray,
                groups: some,
                near: far,
            },
            14 => {
                let neighbour = self.cut.neighbours(piece).next().unwrap_or(piece);
                PieceMove::JoinInTray {
                    group: self.group_of(neighbour),
                    with: group,
                }
            }
            15 => PieceMove::DropAt(self.in_rows(&self.in_tray(tray), 5.0)),
            4 => PieceMove::RenameTray {
                tray,
                name: format!("Żółte '{}'", dice.below(9)),
            },
            5 => PieceMove::EmptyTray(tray, far),
            6 => PieceMove::RemoveTray(tray, near),
            7 | 8 => PieceMove::Drop {
                groups: some,
                turn: QuarterTurns::new(dice.below(4) as u8),
                pivot: place.offset,
                shift: far,
            },
            10 => PieceMove::Gather {
                groups: some,
                order: PieceOrder::AsTheyLie,
                near: dice.one_in(2).then_some(far),
            },
            9 => PieceMove::Drop {
                groups: vec![group],
                turn: place.turn.reversed(),
                pivot: place.offset,
                shift: near - place.offset,
            },
            _ => {
                let target = self
                    .cut
                    .neighbours(piece)
                    .nth(dice.below(2))
                    .map_or(place, |other| self.place(self.group_of(other)));
                let turn = target.turn + place.turn.reversed();
                let shift = target.offset - place.offset + near;
                PieceMove::DropAt(vec![(group, place.moved(turn, place.offset, shift))])
            }
        }
    }
}
