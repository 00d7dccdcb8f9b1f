//! Tests of what must hold in every game, mostly on random levels with random moves.

use super::*;
use crate::dice::Dice;
use crate::match3::bot::Bot;
use crate::rounds::Undoable;

fn random_level(dice: &mut Dice) -> Option<Arc<Level>> {
    let width = 3 + dice.below(10);
    let height = 3 + dice.below(10);
    let is_quest = !dice.one_in(4);
    let symbols = if is_quest {
        "????????????????????ab1#..xyzppt*"
    } else {
        "??????????aabb12##"
    }
    .as_bytes();
    let cells: Vec<u8> = (0..width * height)
        .map(|_| symbols[dice.below(symbols.len())])
        .collect();
    let marks: Vec<u8> = cells
        .iter()
        .map(|&cell| {
            if cell == b'?' && dice.one_in(8) {
                b"cc-|+"[dice.below(5)]
            } else {
                b'.'
            }
        })
        .collect();
    let rows = |cells: &[u8]| {
        cells
            .chunks(width)
            .map(String::from_utf8_lossy)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let more = format!(
        "kinds = {}\nmoves = 40\n{}[goal]\npicture = true\nscore = 9000000",
        3 + dice.below(4),
        grid("marks", &rows(&marks))
    );
    let (rules, more) = if is_quest {
        ("quest", more.as_str())
    } else {
        ("classic", "")
    };
    Level::parse(&format!(
        "format = 1\nrules = \"{rules}\"\n{}{more}",
        grid("board", &rows(&cells))
    ))
    .ok()
    .map(Arc::new)
}

/// A random level of format 2, which may have any mix of features. `None` if it cannot be played.
fn random_second_edition(dice: &mut Dice) -> Option<Arc<Level>> {
    let width = 4 + dice.below(9);
    let height = 4 + dice.below(9);
    let mut fill = |symbols: &str| -> Vec<u8> {
        (0..width * height)
            .map(|_| symbols.as_bytes()[dice.below(symbols.len())])
            .collect()
    };
    let cells = fill("??????????????????????????????????ab1###..xyzppt*KLAB");
    let veil = fill("..v23");
    let mut marks = fill("..............................cc-|+^^kkl9FF");
    for (mark, _) in marks.iter_mut().zip(&cells).filter(|(_, cell)| **cell != b'?') {
        *mark = b'.';
    }
    let mut floor = vec![b'.'; width * height];
    floor[width * dice.below(height)..][..dice.below(width)].fill(b"<>"[dice.below(2)]);
    for portal in b"AaBbCc".iter().take(2 * dice.below(4)) {
        floor[dice.below(width * height)] = *portal;
    }
    let mut grids = [("board", cells), ("marks", marks), ("veil", veil), ("floor", floor)];
    // One more of any feature, so that a new feature is tried without being listed above.
    let extra = Feature::ALL[dice.below(Feature::ALL.len())].rules();
    let (_, its_grid) = grids.iter_mut().find(|(key, _)| *key == extra.layer.grid())?;
    its_grid[dice.below(width * height)] = extra.symbols.as_bytes()[dice.below(extra.symbols.len())];
    let grids = grids.map(|(key, cells)| {
        grid(
            key,
            &cells
                .chunks(width)
                .map(String::from_utf8_lossy)
                .collect::<Vec<_>>()
                .join(" "),
        )
    });
    let head = format!(
        "format = 2\nrules = 'quest'\nkinds = {}\nmoves = 40\n",
        4 + dice.below(3)
    );
    Level::parse(&format!(
        "{head}{}[goal]\npicture = true\nscore = 9000000",
        grids.concat()
    ))
    .ok()
    .map(Arc::new)
}

/// Random levels of both editions, and then the Classic level. `LEVELS=5000` asks for more of each edition.
fn random_levels() -> impl Iterator<Item = Arc<Level>> {
    let count = std::env::var("LEVELS").map_or(120, |count| count.parse().unwrap());
    let of = move |make: fn(&mut Dice) -> Option<Arc<Level>>| {
        let mut dice = Dice::new(1);
        std::iter::repeat_with(move || make(&mut dice)).flatten().take(count)
    };
    of(random_level)
        .chain(of(random_second_edition))
        .chain([Arc::new(campaign::CLASSIC.parsed())])
}

#[test]
fn the_random_levels_have_every_feature() {
    let boards: Vec<Board> = random_levels()
        .map(|level| Game::new(level, 1).board().clone())
        .collect();
    for &feature in Feature::ALL {
        assert!(boards.iter().any(|board| !board.of(feature).is_empty()), "{feature:?}");
    }
}

#[test]
fn the_board_settles_with_no_match_and_a_move_and_the_events_rebuild_it() {
    let mut dice = Dice::new(2);
    let mut slides = 0;
    for level in random_levels() {
        let mut game = Game::new(level.clone(), dice.next_seed());
        for _ in 0..25 {
            let Some(made) = Bot::Random.choose(&game, &mut dice) else {
                break;
            };
            let mut board = game.board().clone();
            let mut tally = *game.tally();
            let mut events = Vec::new();
            assert!(game.play(made, UnmatchedSwap::Refuse, &mut events).unwrap() > 0);
            let mut treasure = board.treasure().len();
            for event in &events {
                board.apply(event);
                tally.apply(event);
                treasure -= u32::from(matches!(event, Event::Delivered { .. }));
                slides += usize::from(matches!(event, Event::Slid { .. }));
            }
            assert_eq!(
                (&board, &tally, treasure),
                (game.board(), game.tally(), board.treasure().len())
            );
            assert!(
                board.runs().is_empty() && board.squares().is_empty() && game.is_at_rest(),
                "{}",
                level.source
            );
            assert!(matches!(game.status(), Status::Lost(_)) || !board.legal_moves().is_empty());
            assert!((board.occupied() - (board.floor() - board.blocks())).is_empty());
            let ids: std::collections::HashSet<_> =
                board.cells().filter_map(|cell| Some(board.tile(cell)?.id)).collect();
            assert_eq!(ids.len() as u32, board.occupied().len());
        }
    }
    assert!(slides > 1000);
}

#[test]
fn the_legal_swaps_are_exactly_those_that_make_a_match_or_a_pair() {
    for level in random_levels() {
        let board = Game::new(level, 3).board().clone();
        let swaps = board.cells().flat_map(|from| {
            [from.offset(1, 0), from.offset(0, 1)]
                .into_iter()
                .flatten()
                .map(move |to| Swap { from, to })
        });
        for swap in swaps {
            let mut swapped = board.clone();
            swapped.apply(&Event::Swapped(swap));
            let faces = board.face(swap.from).zip(board.face(swap.to));
            let is_pair = faces.and_then(|(one, other)| Effect::of_pair(one, other)).is_some();
            let is_match = !swapped.runs().is_empty() || !swapped.squares().is_empty();
            let can_move = faces.is_some() && board.loose().contains(swap.from) && board.loose().contains(swap.to);
            assert_eq!(
                board.legal_moves().contains(Move::Swap(swap)),
                can_move && (is_pair || is_match)
            );
        }
    }
}

#[test]
fn a_hint_is_a_legal_move_and_undo_is_exact_under_every_rule() {
    for level in random_levels().step_by(6) {
        let mut played = Playthrough::new(level, Deal::unsolved(4));
        for _ in 0..3 {
            let Some(hint) = bot::hint(played.game()) else { break };
            let before = played.clone();
            played.play(hint.made, UnmatchedSwap::Refuse, &mut ()).unwrap();
            let mut undone = played.clone();
            undone.undo();
            assert_eq!(undone, before);
        }
    }
}

#[test]
fn undo_restores_each_state_and_the_same_moves_then_meet_the_same_luck() {
    let mut dice = Dice::new(4);
    let mut playthrough = Playthrough::new(Arc::new(campaign::ENDLESS.parsed()), Deal::unsolved(5));
    let mut states = vec![playthrough.game().clone()];
    let mut line = Vec::new();
    for _ in 0..270 {
        let swap = Bot::Random.choose(playthrough.game(), &mut dice).unwrap();
        playthrough.play(swap, UnmatchedSwap::Refuse, &mut ()).unwrap();
        line.push(swap);
        states.push(playthrough.game().clone());
    }
    let last = playthrough.clone();
    for state in states.iter().rev().skip(1).take(30) {
        playthrough.undo();
        assert_eq!(playthrough.game(), state);
    }
    for &swap in &line[line.len() - 30..] {
        playthrough.play(swap, UnmatchedSwap::Refuse, &mut ()).unwrap();
    }
    assert_eq!(playthrough, last);
}

#[test]
fn what_enters_a_column_does_not_depend_on_the_moves_made() {
    let entering = |bot_seed| {
        let mut game = Game::new(Arc::new(campaign::CLASSIC.parsed()), 9);
        let mut dice = Dice::new(bot_seed);
        let mut events = Vec::new();
        for _ in 0..60 {
            game.play(
                Bot::Random.choose(&game, &mut dice).unwrap(),
                UnmatchedSwap::Refuse,
                &mut events,
            )
            .unwrap();
        }
        let in_column = |event: &Event| match event {
            Event::Entered { at, tile, .. } if at.x() == 5 => Some(tile.face),
            _ => None,
        };
        events.iter().filter_map(in_column).take(12).collect::<Vec<_>>()
    };
    assert_eq!(entering(1).len(), 12);
    assert_eq!(entering(1), entering(2));
}

#[test]
fn cascades_end_even_on_the_largest_board_with_the_fewest_kinds_or_the_longest_script() {
    let board = vec!["?".repeat(16); 16].join(" ");
    let script = format!("refill = [{}]", vec![format!("\"{}\"", "1".repeat(1000)); 16].join(","));
    for level in [
        level("quest", &board, "kinds = 3"),
        level("classic", &board, &script),
        level("quest", &board, &script),
    ] {
        let mut game = Game::new(level, 1);
        assert_eq!(Bot::Random.play_out(&mut game, 3, &mut Dice::new(1)).len(), 3);
        assert!(game.board().runs().is_empty());
    }
}
