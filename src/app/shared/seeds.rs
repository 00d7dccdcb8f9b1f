//! The seeds that a tab's deals come from.

use piecefall_rules::dice::Dice;

/// A source of seeds for deals. With `--seed`, the first deal uses that very seed and the later ones follow from it.
#[derive(Clone, Debug)]
pub struct Seeds {
    chosen: Option<u64>,
    dice: Dice,
}

impl Seeds {
    pub fn new(chosen: Option<u64>) -> Self {
        Self {
            chosen,
            dice: Dice::new(chosen.unwrap_or_else(piecefall_model::entropy)),
        }
    }

    /// Takes the seed from `--seed`, if it has not been used yet.
    pub fn take_chosen(&mut self) -> Option<u64> {
        self.chosen.take()
    }

    pub fn next(&mut self) -> u64 {
        self.take_chosen().unwrap_or_else(|| self.dice.next_seed())
    }
}
