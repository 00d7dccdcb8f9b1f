//! The duel's rules on fixed boards, its seeded properties, and its balance.

use std::sync::Arc;

use super::bot::{Duellist, fight};
use super::*;
use crate::dice::Dice;
use crate::match3::bot::Bot;
use crate::match3::campaign::Chapter;
use crate::match3::{Cell, Event, Feature, Kind, Level};

const DEAL: DuelDeal = DuelDeal {
    seed: 1,
    starter: Side::Left,
};

/// A duel on a board whose top row is `top`. No other row can make a run with it, and refills make none at first.
/// The right side has 4 armour.
fn duel_on(top: &str, power: DuelPower) -> Duel {
    let level = format!(
        "format = 2\nrules = 'quest'\nkinds = 6\nrefill = ['1', '2', '3', '1', '2', '3']\nboard = '''\n{top}\n######\n112133\n'''"
    );
    let entrant = Entrant {
        power,
        ..Entrant::default()
    };
    let setup = DuelSetup {
        opponent: Opponent::Person,
        entrants: [entrant, Entrant::default()],
        level: Arc::new(Level::parse(&level).unwrap()),
    };
    let mut duel = Duel::new(&setup, DEAL);
    duel.fighters[Side::Right].gauges.armour = 4;
    duel
}

/// A duel in which `2,0-3,0` clears three tiles of this kind.
fn three_of(kind: Kind, power: DuelPower) -> Duel {
    let other = if kind == Kind::Dagger { '5' } else { '4' };
    duel_on(&format!("{0}{0}{other}{0}{other}6", kind.symbol()), power)
}

fn play(duel: &mut Duel, action: &str) -> Vec<Episode> {
    duel.play(action.parse().unwrap()).unwrap()
}

/// Health, armour, poison and charge.
fn figures(duel: &Duel, side: Side) -> [i32; 4] {
    let Gauges {
        health,
        armour,
        poison,
        charge,
    } = duel.fighter(side).gauges;
    [health, armour, poison, charge]
}

fn charged(mut duel: Duel) -> Duel {
    duel.fighters[Side::Left].gauges.charge = duel.fighter(Side::Left).power.cost();
    duel
}

/// Plays seeded duels against every opponent with every power, and shows `check` each action and what followed.
fn random_duels(mut check: impl FnMut(&Duel, DuelAction, &[Episode], &Duel)) {
    let mut dice = Dice::new(7);
    for opponent in Opponent::all() {
        for power in DuelPower::ALL {
            let entrant = Entrant {
                power,
                health: 300,
                ..Entrant::default()
            };
            let setup = DuelSetup::new(opponent, [entrant.clone(), entrant]);
            let starter = Side::BOTH[dice.below(2)];
            let mut duel = Duel::new(
                &setup,
                DuelDeal {
                    seed: dice.next_seed(),
                    starter,
                },
            );
            while let Some(action) = Duellist::from(Bot::Random).choose(&duel, &mut dice) {
                let before = duel.clone();
                let episodes = duel.play(action).unwrap();
                check(&before, action, &episodes, &duel);
            }
            assert!(duel.winner().is_some());
        }
    }
}

#[test]
fn each_kind_does_what_the_card_says() {
    let full = USUAL_HEALTH;
    for (kind, own, other) in [
        (Kind::Diamond, [full, 0, 0, 3], [full, 4, 0, 0]),
        (Kind::Shield, [full, 6, 0, 0], [full, 4, 0, 0]),
        (Kind::Bow, [full, 0, 0, 0], [full - 3, 4, 0, 0]),
        (Kind::Dagger, [full, 0, 0, 0], [full, 1, 0, 0]),
        (Kind::GoldenDagger, [full, 0, 0, 0], [full - 2, 0, 0, 0]),
        (Kind::PoisonDagger, [full, 0, 0, 0], [full, 4, 6, 0]),
    ] {
        let mut duel = three_of(kind, DuelPower::Bolt);
        play(&mut duel, "2,0-3,0");
        assert_eq!(
            [figures(&duel, Side::Left), figures(&duel, Side::Right)],
            [own, other],
            "{kind:?}"
        );
        assert_eq!(duel.mover(), Side::Right);
    }
}

#[test]
fn half_of_the_poison_wounds_after_its_victims_turn() {
    let mut duel = three_of(Kind::Diamond, DuelPower::Bolt);
    duel.fighters[Side::Left].gauges.poison = 9;
    let episodes = play(&mut duel, "2,0-3,0");
    assert_eq!(
        (figures(&duel, Side::Left), episodes[1].cause),
        ([USUAL_HEALTH - 5, 0, 4, 3], Cause::Poison)
    );
}

#[test]
fn a_power_needs_its_charge_and_costs_no_move() {
    let mut duel = three_of(Kind::Shield, DuelPower::Bolt);
    assert_eq!(duel.play(DuelAction::UsePower), None);
    let mut duel = charged(duel);
    play(&mut duel, "power");
    let left = USUAL_HEALTH + 4 - DuelPower::Bolt.strength();
    assert_eq!(
        (figures(&duel, Side::Right), duel.mover()),
        ([left, 0, 0, 0], Side::Left)
    );
    assert!(!duel.can_use_power());
}

#[test]
fn the_other_powers_do_what_they_say() {
    let used = |power| {
        let mut duel = charged(three_of(Kind::Bow, power));
        duel.fighters[Side::Left].gauges.health = 50;
        duel.fighters[Side::Left].gauges.poison = 6;
        play(&mut duel, "power");
        duel
    };
    let healed = 50 + DuelPower::Mend.strength();
    assert_eq!(figures(&used(DuelPower::Mend), Side::Left), [healed, 0, 0, 0]);
    assert_eq!(figures(&used(DuelPower::Harvest), Side::Right)[1], 2);
    assert_eq!(
        figures(&used(DuelPower::Pickaxe), Side::Right),
        [USUAL_HEALTH - DuelPower::Pickaxe.strength(), 0, 0, 0]
    );
    assert_eq!(
        figures(&used(DuelPower::Venom), Side::Right)[2],
        DuelPower::Venom.strength()
    );
    let after_move = |power| {
        let mut duel = used(power);
        play(&mut duel, "2,0-3,0");
        duel
    };
    assert_eq!(after_move(DuelPower::WindUp).mover(), Side::Left);
    assert_eq!(
        figures(&after_move(DuelPower::Firework), Side::Right)[0],
        USUAL_HEALTH - 6
    );
    assert_eq!(figures(&after_move(DuelPower::Eclipse), Side::Left), [50, 0, 3, 0]);
}

#[test]
fn the_episodes_tell_all_that_happens_and_the_figures_keep_their_limits() {
    random_duels(|before, _, episodes, after| {
        let mut game = before.game().clone();
        let mut gauges = Side::BOTH.map(|side| before.fighter(side).gauges);
        for episode in episodes {
            game = game.after(&episode.events);
            for side in Side::BOTH {
                gauges[side] += episode.changes()[side];
            }
        }
        assert!(game.board() == after.game().board() && after.game().is_at_rest());
        for side in Side::BOTH {
            let fighter = after.fighter(side);
            assert_eq!(gauges[side], fighter.gauges);
            let limits = [fighter.full_health, MAX_ARMOUR, i32::MAX, fighter.power.cost()];
            assert!(
                figures(after, side)
                    .into_iter()
                    .zip(limits)
                    .all(|(figure, limit)| (0..=limit).contains(&figure))
            );
        }
    });
}

#[test]
fn a_large_match_earns_a_move_within_its_bound_and_every_duel_ends() {
    let mut in_a_row = 0;
    let mut most_in_a_row = 0;
    let mut ends_on_health = 0;
    random_duels(|before, action, _, after| {
        if action != DuelAction::UsePower && before.fighter(before.mover()).power != DuelPower::WindUp {
            in_a_row = if after.mover() == before.mover() && after.winner().is_none() {
                in_a_row + 1
            } else {
                0
            };
            most_in_a_row = most_in_a_row.max(in_a_row);
        }
        if after.moves_left() == 0 {
            let winner = after.winner().unwrap();
            assert!(figures(after, winner)[0] >= figures(after, winner.other())[0]);
            ends_on_health += 1;
        }
    });
    assert!(
        most_in_a_row == MAX_EXTRA_MOVES && ends_on_health > 0,
        "{most_in_a_row} {ends_on_health}"
    );
}

#[test]
fn a_forecast_is_what_the_move_then_does_first() {
    random_duels(|before, action, episodes, after| {
        let DuelAction::Move(made) = action else { return };
        let forecast = before.forecast(made).unwrap();
        let mut first_wave = episodes[0].clone();
        first_wave.impacts.truncate(
            forecast
                .cleared
                .iter()
                .filter(|&cell| before.game().board().kind(cell).is_some())
                .count(),
        );
        let is_with_prism = made
            .ends()
            .iter()
            .any(|&cell| before.game().board().kind(cell).is_none());
        assert!(is_with_prism || forecast.changes == first_wave.changes());
        assert!(!forecast.earns_move || episodes[0].earns_move);
        assert!(!forecast.wins || after.winner() == Some(before.mover()));
    });
}

#[test]
fn every_trick_is_played_and_costs_the_player() {
    let mut seen = Vec::new();
    random_duels(|before, _, episodes, _| {
        let was_locked = !before.game().board().of(Feature::Lock).is_empty();
        let portals = before.game().board().of(Feature::Portal);
        for episode in episodes {
            let [player, guardian] = episode.changes();
            let is_players_move = episode.side == Side::Left && matches!(episode.cause, Cause::Move(_));
            let is_on_portal = |impact: &Impact| impact.from.is_some_and(|cell: Cell| portals.contains(cell));
            let trick = match episode.cause {
                Cause::Toll(Trick::Crates) if guardian.armour > 0 => Trick::Crates,
                Cause::Toll(trick) | Cause::Trick(trick) if player.health < 0 => trick,
                _ if is_players_move && guardian.charge > 0 && was_locked => Trick::Lock,
                _ if is_players_move && player.health < 0 && episode.impacts.iter().any(is_on_portal) => Trick::Portals,
                _ => {
                    assert!(!is_players_move || (player.health == 0 && guardian.charge == 0));
                    continue;
                }
            };
            seen.push(trick);
        }
        let has_blown = episodes[0]
            .events
            .iter()
            .any(|event| matches!(event, Event::Blew { .. }));
        assert!(!has_blown || before.guardian().unwrap().trick == Trick::Fuse);
    });
    for chapter in Chapter::ALL {
        assert!(seen.contains(&Guardian::of(chapter).trick), "{chapter:?}");
    }
}

#[test]
fn diamonds_are_the_players_again_as_soon_as_the_lock_opens() {
    let mut duel = three_of(Kind::Diamond, DuelPower::Bolt);
    duel.game.board.put_feature(Cell::new(0, 0), Feature::Key.with(1));
    duel.game.board.take(Cell::new(5, 0));
    duel.game.board.put_feature(Cell::new(5, 0), Feature::Lock.with(1));
    duel.game.features.insert(Feature::Lock);
    play(&mut duel, "2,0-3,0");
    assert_eq!(Side::BOTH.map(|side| duel.fighter(side).gauges.charge), [3, 0]);
}

#[test]
fn no_bots_choice_changes_when_the_coming_refills_do() {
    let mut dice = Dice::new(3);
    let mut outcomes_that_differ = 0;
    for opponent in [Opponent::Bot(Bot::Best), Opponent::Guardian(Chapter::Winter)] {
        let mut duel = Duel::new(&DuelSetup::new(opponent, Default::default()), DEAL);
        for turn in 0..12 {
            let mut other = duel.imagined(&mut dice);
            let choices = |duel: &Duel| Bot::ALL.map(|bot| Duellist::from(bot).choose(duel, &mut Dice::new(turn)));
            let chosen = choices(&duel);
            assert_eq!(chosen, choices(&other));
            let Some(action) = chosen[0] else { break };
            outcomes_that_differ += u32::from(duel.play(action) != other.play(action));
        }
    }
    assert!(outcomes_that_differ > 15);
}

#[test]
fn undo_gives_back_each_earlier_position() {
    use crate::rounds::Undoable;
    let setup = DuelSetup::new(Opponent::Guardian(Chapter::Festival), Default::default());
    let mut played = DuelPlaythrough::new(&setup, DEAL);
    let mut dice = Dice::new(1);
    let mut earlier = Vec::new();
    while let Some(action) = Duellist::from(Bot::Greedy).choose(played.duel(), &mut dice) {
        earlier.push(played.clone());
        played.play(action).unwrap();
    }
    while let Some(expected) = earlier.pop() {
        played.undo();
        assert_eq!(played, expected);
    }
}

/// The percentage of `games` that `first` wins when it moves first.
fn wins(first: Bot, opponent: Opponent, games: u64) -> u64 {
    let setup = DuelSetup::new(opponent, Default::default());
    let bots = [first, opponent.bot_of(Side::Right).unwrap()].map(Duellist::from);
    let won = (0..games).filter(|&seed| fight(&setup, bots, Side::Left, seed).winner == Side::Left);
    100 * won.count() as u64 / games
}

#[test]
fn thought_beats_luck_and_moving_first_is_no_advantage() {
    assert!((47..=53).contains(&wins(Bot::Greedy, Opponent::Bot(Bot::Greedy), 1000)));
    assert!(wins(Bot::Greedy, Opponent::Bot(Bot::Random), 100) >= 85);
    assert!((78..=92).contains(&wins(Bot::Greedy, Opponent::Guardian(Chapter::Orchard), 200)));
}

/// Saved duels are replayed by these rules, so a change that moves these figures needs a migration.
#[test]
fn the_same_actions_always_lead_to_the_same_end() {
    let ends = Opponent::all().zip(DuelPower::ALL).map(|(opponent, power)| {
        let entrant = Entrant {
            power,
            ..Entrant::default()
        };
        let mut duel = Duel::new(&DuelSetup::new(opponent, [entrant.clone(), entrant]), DEAL);
        while duel.winner().is_none() {
            let made = duel.game().board().legal_moves().iter().last().unwrap();
            duel.play(DuelAction::UsePower);
            duel.play(DuelAction::Move(made));
        }
        let [left, right] = Side::BOTH.map(|side| duel.fighter(side).gauges.health);
        (duel.game().moves_made(), left, right)
    });
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [
            (39, 65, 0),
            (33, 0, 58),
            (45, 0, 35),
            (40, 40, 0),
            (59, 13, 0),
            (39, 0, 84),
            (50, 0, 100),
            (68, 0, 87)
        ]
    );
}
