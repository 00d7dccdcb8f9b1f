//! The speed of the match-3 engine and its bots, and of a drop at the table.

mod common;

use std::sync::Arc;

use common::{median, timed};
use piecefall::internal::bot::{self, Player};
use piecefall::internal::{Cut, Dice, Game, Grid, Move, Pattern, PieceId, Point, Spread, Table, Turn, campaign};

fn main() {
    random_moves();
    greedy_games();
    hints();
    drops();
}

fn random_moves() {
    let (level, mut dice) = (Arc::new(campaign::CLASSIC.level()), Dice::new(1));
    let mut games = || {
        (0..10_000)
            .map(|seed| Player::Random.play_out(&mut Game::new(level.clone(), seed), 30, &mut dice).len())
            .sum::<usize>()
    };
    let millis = median((0..5).map(|_| timed(&mut games)).collect());
    println!("random Classic moves on one thread, deals included: {:.0} a second", 300_000.0 / millis * 1000.0);
}

fn greedy_games() {
    let time = |built_in: &campaign::BuiltIn| {
        let half = |seeds: std::ops::Range<u64>| {
            let level = Arc::new(built_in.level());
            let limit = level.move_limit.unwrap_or(30);
            seeds
                .map(|seed| {
                    Player::Greedy.play_out(&mut Game::new(level.clone(), seed), limit, &mut Dice::new(seed)).len()
                })
                .sum::<usize>()
        };
        timed(|| std::thread::scope(|scope| (scope.spawn(|| half(0..100)), half(100..200)).1))
    };
    let levels = campaign::QUEST.iter().chain([&campaign::CLASSIC, &campaign::ENDLESS, &campaign::BLITZ]);
    let (slowest, name) = levels.map(|level| (time(level), level.name)).max().expect("there are levels");
    println!("200 greedy games on two threads, slowest level ({name}): {:.3} s", slowest.as_secs_f64());
}

fn hints() {
    let mut times = Vec::new();
    for built_in in campaign::QUEST {
        let mut game = Game::new(Arc::new(built_in.level()), 1);
        while !Player::Greedy.play_out(&mut game, 1, &mut Dice::new(1)).is_empty() {
            times.push(timed(|| bot::hint(&game)));
        }
    }
    let slowest = times.iter().max().expect("there are moves").as_secs_f64() * 1000.0;
    println!("a hint, over {} positions: median {:.2} ms, slowest {slowest:.2} ms", times.len(), median(times));
}

fn drops() {
    let drop_at = |table: &mut Table, piece: usize, offset: Point| {
        let group = table.group_of(PieceId::new(piece));
        let shift = offset - table.place(group).offset;
        timed(|| table.play(Move::Drop { groups: vec![group], turn: Turn::NONE, pivot: Point::ZERO, shift }))
    };
    let mut table = Table::new(
        Arc::new(Cut::new(Pattern::Classic, Grid { cols: 100, rows: 100 }, [4000, 4000], 1)),
        false,
        Spread::Slots,
    );
    let (here, there) = (Point::new(5.0, 5.0), Point::new(9.0, 9.0));
    let singles =
        (0..10_000).map(|piece| drop_at(&mut table, piece, if piece < 5000 { here } else { there })).collect();
    let joins = (0..21).map(|_| drop_at(&mut table.clone(), 0, there + Point::new(0.1, 0.1))).collect();
    println!(
        "a drop with its snapping at 10,000 pieces: one piece {:.3} ms, 5,000 onto 5,000 {:.2} ms",
        median(singles),
        median(joins)
    );
}
