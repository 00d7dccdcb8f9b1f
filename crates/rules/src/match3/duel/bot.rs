//! How the bots duel. A bot is only ever handed a copy of the duel whose refills are made up.

use std::cmp::Reverse;

use super::{Duel, DuelAction, DuelDeal, DuelPower, DuelSetup, Episode, Gauges, Side};
use crate::dice::Dice;
use crate::match3::bot::Bot;
use crate::match3::turn::Foresight;
use crate::match3::{Feature, Kind, Move};

/// The rounds in which `Bot::Best` narrows its choice. In each, so many of the most promising moves are tried in so
/// many imagined futures.
const ROUNDS: [(usize, usize); 3] = [(10, 12), (5, 24), (2, 48)];

// Worths are counted in tenths of a point of health.
const WIN: i32 = 600;
const EXTRA_MOVE: i32 = 130;

/// A bot, and how it weighs each kind of tile.
#[derive(Clone, Copy, Debug)]
pub struct Duellist {
    pub bot: Bot,
    /// How much of a kind's worth it counts, in percent. Only the study of the balance uses other figures than 100.
    pub taste: [i32; 6],
}

impl From<Bot> for Duellist {
    fn from(bot: Bot) -> Self {
        Self { bot, taste: [100; 6] }
    }
}

impl Duellist {
    /// The greedy bot, which counts this share of one kind's worth.
    pub fn with_taste_for(kind: Kind, percent: i32) -> Self {
        let mut duellist = Self::from(Bot::Greedy);
        duellist.taste[kind.index()] = percent;
        duellist
    }

    /// What this duellist does for the side whose turn it is, or `None` when the duel is over.
    pub fn choose(self, duel: &Duel, dice: &mut Dice) -> Option<DuelAction> {
        if duel.winner.is_some() {
            return None;
        }
        self.think(&duel.imagined(dice), dice)
    }

    fn think(self, duel: &Duel, dice: &mut Dice) -> Option<DuelAction> {
        if duel.can_use_power() && (self.bot == Bot::Random || is_power_timely(duel)) {
            return Some(DuelAction::UsePower);
        }
        let made = match self.bot {
            Bot::Random => {
                let moves = duel.game.board.legal_moves();
                moves.iter().nth(dice.below(moves.len()))
            }
            Bot::Greedy => self.ranked_moves(duel, dice).first().map(|&(made, _)| made),
            Bot::Best => self.look_ahead(duel, dice),
        };
        made.map(DuelAction::Move)
    }

    /// The legal moves with what each is certain to gain, best first.
    fn ranked_moves(self, duel: &Duel, dice: &mut Dice) -> Vec<(Move, i32)> {
        let try_out = |made| {
            let mut after = duel.clone();
            let episode = after.resolve(made, Foresight::Certain);
            (made, self.gain(&episode) + beyond_gauges(&after, episode.side))
        };
        let mut moves: Vec<(Move, i32)> = duel.game.board.legal_moves().iter().map(try_out).collect();
        dice.shuffle(&mut moves);
        moves.sort_by_key(|&(_, gain)| Reverse(gain));
        moves
    }

    fn gain(self, episode: &Episode) -> i32 {
        let mut gain = if episode.earns_move { EXTRA_MOVE } else { 0 };
        for impact in &episode.impacts {
            let kind = impact.tile.and_then(|tile| tile.face.kind());
            let worth = worth(impact.change) * kind.map_or(100, |kind| self.taste[kind.index()]) / 100;
            gain += if impact.on == episode.side { worth } else { -worth };
        }
        gain
    }

    fn look_ahead(self, duel: &Duel, dice: &mut Dice) -> Option<Move> {
        let mut outlooks = self.ranked_moves(duel, dice);
        for (moves, futures) in ROUNDS {
            outlooks.truncate(moves);
            for _ in 0..futures {
                // Every move meets the same futures, so luck does not decide between them.
                let future = duel.imagined(dice);
                for (made, outlook) in &mut outlooks {
                    *outlook += after_reply(future.clone(), *made, dice);
                }
            }
            outlooks.sort_by_key(|&(_, outlook)| Reverse(outlook));
        }
        outlooks.first().map(|&(made, _)| made)
    }
}

/// How the mover stands once they have made this move and ended their turn greedily, less what the opponent is then
/// certain to gain.
fn after_reply(mut duel: Duel, made: Move, dice: &mut Dice) -> i32 {
    let side = duel.mover();
    let greedy = Duellist::from(Bot::Greedy);
    let mut action = Some(DuelAction::Move(made));
    while let Some(next) = action {
        duel.play(next);
        let goes_on = duel.winner.is_none() && duel.mover() == side;
        action = if goes_on { greedy.think(&duel, dice) } else { None };
    }
    let lead = worth(duel.fighters[side].gauges) - worth(duel.fighters[side.other()].gauges);
    if duel.winner.is_some() {
        return lead + beyond_gauges(&duel, side);
    }
    lead - greedy.ranked_moves(&duel, dice).first().map_or(0, |&(_, gain)| gain)
}

fn worth(gauges: Gauges) -> i32 {
    10 * gauges.health + 9 * gauges.armour - 9 * gauges.poison + 14 * gauges.charge
}

/// What the duel's end, and the things that a guardian has put on the board, are worth to this side.
fn beyond_gauges(duel: &Duel, side: Side) -> i32 {
    if let Some(winner) = duel.winner {
        return if winner == side { WIN } else { -WIN };
    }
    let stakes = [
        (Feature::Crate, 25),
        (Feature::Poison, 35),
        (Feature::Lock, 100),
        (Feature::Fuse, 80),
    ];
    let on_board = |(feature, stake): (Feature, i32)| stake * duel.game.board.of(feature).len() as i32;
    let for_guardian: i32 = stakes.into_iter().map(on_board).sum();
    if side == Side::Right {
        for_guardian
    } else {
        -for_guardian
    }
}

/// Whether this is a good moment for the mover's power.
fn is_power_timely(duel: &Duel) -> bool {
    let own = duel.fighters[duel.mover()];
    let other = duel.fighters[duel.mover().other()].gauges;
    match own.power {
        DuelPower::Bolt | DuelPower::Harvest | DuelPower::Pickaxe | DuelPower::Venom | DuelPower::Firework
            if duel.fighters[duel.mover().other()].is_under(DuelPower::Eclipse) =>
        {
            false
        }
        DuelPower::Bolt | DuelPower::Venom | DuelPower::WindUp | DuelPower::Eclipse => true,
        DuelPower::Mend => own.full_health - own.gauges.health >= own.power.strength(),
        DuelPower::Harvest => duel.game.board.of_kind(Kind::Dagger).len() >= 7,
        DuelPower::Pickaxe => other.armour > 0 || other.health <= 2 * own.power.strength(),
        DuelPower::Firework => {
            let moves = duel.game.board.legal_moves();
            let mut forecasts = moves.iter().filter_map(|made| duel.forecast(made));
            forecasts.any(|forecast| worth(forecast.changes[duel.mover().other()]) <= -70)
        }
    }
}

/// How a duel between two bots ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotDuel {
    pub winner: Side,
    /// The moves of both sides.
    pub moves: u32,
}

/// Has two duellists fight to the end, on the deal and with the choices that follow from `seed`.
pub fn fight(setup: &DuelSetup, duellists: [Duellist; 2], starter: Side, seed: u64) -> BotDuel {
    let mut dice = Dice::new(seed);
    let seed = dice.next_seed();
    let mut duel = Duel::new(setup, DuelDeal { seed, starter });
    loop {
        if let Some(winner) = duel.winner {
            let moves = duel.game.moves_made;
            return BotDuel { winner, moves };
        }
        let action = duellists[duel.mover()].choose(&duel, &mut dice);
        action
            .and_then(|action| duel.play(action))
            .expect("a duel that goes on has a legal move");
    }
}
