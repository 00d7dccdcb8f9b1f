//! Duels against guardians, bots and a second person.

use piecefall_rules::dice::Dice;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::bot::Duellist;
use piecefall_rules::match3::duel::{Duel, DuelAction, DuelPlaythrough, DuelPower, Opponent, Side};
use piecefall_rules::match3::{Mode, Move};

use super::match3::classic;
use super::*;
use crate::ui::match3::command::LevelRequest;

fn lobby_of(opponent: Opponent) -> Player {
    let mut player = classic().hurried();
    player.request(LevelRequest::PlayMode(Mode::Duel(opponent)));
    player
}

pub(super) fn fighting(opponent: Opponent) -> Player {
    let mut player = lobby_of(opponent);
    player.begin_duel();
    player
}

impl Player {
    fn playthrough(&self) -> &DuelPlaythrough {
        self.app().screens.tabs.match3.duel().unwrap().in_play.journal.game()
    }

    fn duel(&self) -> &Duel {
        self.playthrough().duel()
    }

    /// Presses a banner's button, once it takes clicks.
    pub(super) fn choose(&mut self, label: &str) {
        self.skip(2.0);
        self.press(label);
    }

    pub(super) fn begin_duel(&mut self) {
        self.choose("Begin a duel");
        if self.sees("Got it") {
            self.press("Got it");
        }
    }

    fn greedy_action(&self) -> Option<DuelAction> {
        Duellist::from(Bot::Greedy).choose(self.duel(), &mut Dice::new(1))
    }

    fn act(&mut self) {
        let actions = self.playthrough().actions().len();
        match self.greedy_action().unwrap() {
            DuelAction::Move(made) => self.make(made),
            DuelAction::UsePower => {
                self.key(Key::U);
                self.settle();
            }
        }
        assert!(self.playthrough().actions().len() > actions);
    }

    pub(super) fn fight_to_the_end(&mut self) -> Side {
        while self.duel().winner().is_none() {
            self.act();
        }
        self.duel().winner().unwrap()
    }

    fn first_swap(&self) -> Move {
        self.duel().game().board().legal_moves().iter().next().unwrap()
    }
}

#[test]
fn beating_a_guardian_wins_its_power_and_the_same_deal_can_be_played_from_the_other_side() {
    let mut player = classic().hurried();
    player.press("Duel");
    assert!(player.sees("very large crow") && player.sees("Beat Old Tatters to win it"));
    player.choose("Begin a duel");
    assert!(player.sees("Whoever runs out of health loses"));
    player.press("Got it");
    assert_eq!(player.fight_to_the_end(), Side::Left);
    assert!(player.sees("You win!") && player.sees("1 won, 0 lost"));
    let won = player.playthrough().clone();
    player.key_with(Modifiers::COMMAND, Key::Z);
    player.skip(2.0);
    player.click(player.window.get_by_label("Watch again").rect().center());
    player.wait(0.5);
    assert!(player.sees("The duel once more") && player.sees("Old Tatters: health"));
    player.settle();
    assert!(*player.playthrough() == won && player.sees("You win!"));

    player.choose("Same deal, sides swapped");
    let again = player.playthrough();
    assert!(again.opening().game() == won.opening().game() && again.opening().mover() == Side::Right);
    assert!(again.has_acted(Side::Right) && !again.has_acted(Side::Left) && player.sees("Your turn"));

    let mut player = player.relaunch("--game match3");
    player.press("Bots");
    let harvest = player.window.get_by_label_contains("Your power: Harvest").rect();
    player.click(harvest.center());
    player.begin_duel();
    assert_eq!(player.duel().fighter(Side::Left).power, DuelPower::Harvest);
    assert_eq!(
        player
            .catalog()
            .records
            .duels
            .against(Opponent::Guardian(Chapter::Orchard))
            .unwrap()
            .wins,
        1
    );
    player.assert_every_game_opens();
}

#[test]
fn a_duel_is_resumed_as_it_was_left_and_undo_takes_the_bots_reply_back_too() {
    let mut player = fighting(Opponent::Guardian(Chapter::Festival));
    for _ in 0..4 {
        player.act();
    }
    let earlier = player.playthrough().clone();
    player.act();
    let later = player.playthrough().clone();
    assert!(later.has_acted(Side::Right));
    let mut player = player.relaunch("--game match3").hurried();
    assert!(*player.playthrough() == later && player.catalog().shelf.match3.len() == 1);
    for (key, expected) in [(Key::Z, &earlier), (Key::Y, &later)] {
        player.key_with(Modifiers::COMMAND, key);
        player.settle();
        assert!(player.playthrough() == expected);
    }
    player.press("Restart");
    player.press("Undo");
    assert!(*player.playthrough() == later);
}

#[test]
fn looking_through_the_guardians_stays_in_the_lobby() {
    let mut player = fighting(Opponent::Guardian(Chapter::Mine));
    player.act();
    let left = player.playthrough().clone();
    player.press("Guardians");
    for name in ["Ember. ", "Gert Deepdelve. "] {
        player.click(player.window.get_by_label_contains(name).rect().center());
        player.settle();
    }
    player.choose("Back to the duel");
    assert!(*player.playthrough() == left && player.sees("Your turn"));
}

#[test]
fn a_bot_waits_while_its_move_could_not_be_seen() {
    let mut player = fighting(Opponent::Bot(Bot::Greedy));
    while player.duel().mover() == Side::Left {
        player.settle();
        let [from, to] = player.first_swap().ends();
        player.click(player.at(from));
        player.click(player.at(to));
    }
    let left = player.playthrough().clone();
    player.key_with(Modifiers::COMMAND, Key::Num1);
    player.settle();
    assert!(*player.playthrough() == left);
    player.press("Match-3");
    assert!(player.playthrough().actions().len() > left.actions().len());
}

#[test]
fn a_swipe_shows_what_it_would_do_and_swaps_only_when_it_is_let_go() {
    let mut player = fighting(Opponent::Person);
    player.device = Device::Finger;
    let [from, to] = player.first_swap().ends().map(|cell| player.at(cell));
    player.click(to);
    player.pointer(TouchPhase::Start, from);
    player.pointer(TouchPhase::Move, to);
    assert!(player.sees("For certain: ") && player.playthrough().actions().is_empty());
    player.pointer(TouchPhase::Move, from);
    player.pointer(TouchPhase::End, from);
    player.settle();
    assert!(player.playthrough().actions().is_empty());
    player.drag(from, to);
    assert_eq!(player.playthrough().actions().len(), 1);
}

#[test]
fn the_figures_on_show_never_run_ahead_of_the_animation() {
    let mut player = fighting(Opponent::Person);
    player.window.state_mut().settings.preferences.animation_speed = 1.0;
    let state_of = |player: &Player, side| {
        let name = crate::ui::match3::duel::wording::usual_name(side);
        crate::ui::match3::duel::wording::fighter(&name, player.duel().fighter(side))
    };
    let before = Side::BOTH.map(|side| state_of(&player, side));
    let Some(DuelAction::Move(made)) = player.greedy_action() else {
        panic!()
    };
    for cell in made.ends() {
        player.click(player.at(cell));
    }
    player.wait(0.3);
    let after = Side::BOTH.map(|side| state_of(&player, side));
    assert!(before != after && before.iter().all(|state| player.sees(state)) && player.sees("Fox to move"));
    player.settle();
    assert!(after.iter().all(|state| player.sees(state)));
}

#[test]
fn two_people_have_names_a_handicap_and_a_rematch_that_swaps_who_starts() {
    let mut player = lobby_of(Opponent::Person);
    player.window.state_mut().settings.preferences.reduced_motion = true;
    let field = player
        .window
        .get_all_by_role(egui::Role::TextInput)
        .next()
        .unwrap()
        .rect();
    player.click(field.center());
    player.type_over("{$Ola}");
    for _ in 0..20 {
        player.press("Hare: Less health");
    }
    player.begin_duel();
    assert!(player.sees("{$Ola} to move") && player.sees("Hare: health 30,"));
    assert_eq!(player.fight_to_the_end(), Side::Left);
    assert!(player.sees("{$Ola} wins!") && player.catalog().records.duels.against(Opponent::Person).is_none());
    player.choose("Rematch");
    assert!(player.sees("Hare to move") && player.sees("Hare: health 30,"));
    player.act();
    player.press("Undo");
    assert!(player.playthrough().actions().is_empty());
    player.press("Hint");
    assert!(player.sees("For certain: "));
    player.press("Set up a duel");
    player.press("Hare: More health");
    player.begin_duel();
    assert!(player.sees("Hare to move") && player.sees("Hare: health 40,"));
}

#[test]
fn the_keys_alone_choose_a_tile_tell_its_moves_and_make_one() {
    let mut player = fighting(Opponent::Person);
    let [from, to] = player.first_swap().ends();
    for (key, steps) in [(Key::ArrowRight, from.x()), (Key::ArrowDown, from.y()), (Key::Space, 1)] {
        for _ in 0..steps {
            player.key(key);
        }
    }
    player.settle();
    let (key, words) = if to.x() > from.x() {
        (Key::ArrowRight, "Right: ")
    } else {
        (Key::ArrowDown, "Down: ")
    };
    assert!(player.sees(words));
    player.key(key);
    assert_eq!(player.playthrough().actions().len(), 1);
}
