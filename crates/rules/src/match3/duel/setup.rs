//! Who fights a duel, and on which board.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{DuelPower, Guardian, Side, Trick};
use crate::match3::Level;
use crate::match3::bot::Bot;
use crate::match3::campaign::Chapter;

pub const USUAL_HEALTH: i32 = 150;
/// The health that a fighter can be given.
pub const HEALTH_CHOICES: RangeInclusive<i32> = 30..=300;

const BOARD: &str = "format = 2
rules = 'quest'
kinds = 6
board = '''
???????
???????
???????
???????
???????
???????
???????
'''
";

const CONVEYOR: &str = "floor = '''
.......
.......
.......
.......
.>>>>>.
.......
.......
'''
";

const PORTALS: &str = "floor = '''
.......
.......
.......
.A...B.
.b...a.
.......
.......
'''
";

/// Who is on the right side of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Guardian(Chapter),
    Bot(Bot),
    /// A second person at the same screen.
    Person,
}

impl Opponent {
    pub fn all() -> impl Iterator<Item = Self> {
        let guardians = Chapter::ALL.into_iter().map(Self::Guardian);
        guardians.chain(Bot::ALL.map(Self::Bot)).chain([Self::Person])
    }

    /// The name under which duels against this opponent are stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Guardian(chapter) => chapter.name(),
            Self::Bot(Bot::Random) => "random",
            Self::Bot(Bot::Greedy) => "greedy",
            Self::Bot(Bot::Best) => "best",
            Self::Person => "person",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|opponent| opponent.name() == name)
    }

    pub fn guardian(self) -> Option<Guardian> {
        match self {
            Self::Guardian(chapter) => Some(Guardian::of(chapter)),
            Self::Bot(_) | Self::Person => None,
        }
    }

    /// The bot that plays this side, or `None` if a person does.
    pub fn bot_of(self, side: Side) -> Option<Bot> {
        match (side, self) {
            (Side::Left, _) | (_, Self::Person) => None,
            (Side::Right, Self::Guardian(chapter)) => Some(Guardian::of(chapter).bot),
            (Side::Right, Self::Bot(bot)) => Some(bot),
        }
    }
}

/// One side of a duel, as it enters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// The name that a person has given, or nothing.
    pub name: String,
    pub health: i32,
    pub power: DuelPower,
}

impl Default for Entrant {
    fn default() -> Self {
        Self {
            name: String::new(),
            health: USUAL_HEALTH,
            power: DuelPower::Bolt,
        }
    }
}

/// All that the deals of one duel share.
#[derive(Clone, Debug)]
pub struct DuelSetup {
    pub opponent: Opponent,
    pub entrants: [Entrant; 2],
    pub level: Arc<Level>,
}

impl DuelSetup {
    /// `chosen` is what the players chose. Against a bot or a guardian, only the left side's power counts.
    pub fn new(opponent: Opponent, chosen: [Entrant; 2]) -> Self {
        let player = Entrant {
            power: chosen[Side::Left].power,
            ..Entrant::default()
        };
        let entrants = match opponent {
            Opponent::Guardian(chapter) => {
                let Guardian { health, power, .. } = Guardian::of(chapter);
                let name = String::new();
                [player, Entrant { name, health, power }]
            }
            Opponent::Bot(_) => [player, Entrant::default()],
            Opponent::Person => chosen,
        };
        let floor = match opponent.guardian().map(|guardian| guardian.trick) {
            Some(Trick::Conveyor) => CONVEYOR,
            Some(Trick::Portals) => PORTALS,
            _ => "",
        };
        let level = Level::parse(&format!("{BOARD}{floor}")).expect("a test sets up every opponent");
        Self {
            opponent,
            entrants,
            level: Arc::new(level),
        }
    }
}
