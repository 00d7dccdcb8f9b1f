//! What the players have chosen for their next duel.

use piecefall_rules::match3::duel::Entrant;

/// The most characters in a fighter's name.
pub const MAX_FIGHTER_NAME_CHARS: usize = 16;

/// The names, health and powers for the next duel. Against a bot or a guardian, only the left side's power counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NextDuel {
    pub entrants: [Entrant; 2],
}
