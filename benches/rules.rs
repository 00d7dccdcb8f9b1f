//! Measures the speed of the match-3 engine and its bots, and of a drop at the table.

mod common;

use std::sync::Arc;

use common::{median, timed};
use piecefall::internal::bot::{self, Bot, Depth, Difficulty};
use piecefall::internal::{
    Cut, Dice, Game, Grid, LevelDraft, LevelFile, LevelFinding, Pattern, PieceId, PieceMove, Point, Progress,
    QuarterTurns, Spread, Table, campaign, examine, tune,
};

fn main() {
    random_moves();
    greedy_games();
    hints();
    appraisals();
    drops();
}

fn random_moves() {
    let level = Arc::new(campaign::CLASSIC.level());
    let mut dice = Dice::new(1);
    let mut games = || {
        (0..10_000)
            .map(|seed| {
                Bot::Random
                    .play_out(&mut Game::new(level.clone(), seed), 30, &mut dice)
                    .len()
            })
            .sum::<usize>()
    };
    let millis = median((0..5).map(|_| timed(&mut games)).collect());
    println!(
        "random Classic moves on one thread, deals included: {:.0} a second",
        300_000.0 / millis * 1000.0
    );
}

fn greedy_games() {
    let time = |built_in: &campaign::BuiltInLevel| {
        let half = |seeds: std::ops::Range<u64>| {
            let level = Arc::new(built_in.level());
            let limit = level.move_limit.unwrap_or(30);
            seeds
                .map(|seed| {
                    Bot::Greedy
                        .play_out(&mut Game::new(level.clone(), seed), limit, &mut Dice::new(seed))
                        .len()
                })
                .sum::<usize>()
        };
        timed(|| std::thread::scope(|scope| (scope.spawn(|| half(0..100)), half(100..200)).1))
    };
    let levels = campaign::QUEST
        .iter()
        .chain([&campaign::CLASSIC, &campaign::ENDLESS, &campaign::BLITZ]);
    let (slowest, name) = levels
        .map(|level| (time(level), level.name))
        .max()
        .expect("there are levels");
    println!(
        "200 greedy games on two threads, slowest level ({name}): {:.3} s",
        slowest.as_secs_f64()
    );
}

fn hints() {
    let mut times = Vec::new();
    for built_in in campaign::QUEST {
        let mut game = Game::new(Arc::new(built_in.level()), 1);
        while !Bot::Greedy.play_out(&mut game, 1, &mut Dice::new(1)).is_empty() {
            times.push(timed(|| bot::hint(&game)));
        }
    }
    let slowest = times.iter().max().expect("there are moves").as_secs_f64() * 1000.0;
    println!(
        "a hint, over {} positions: median {:.2} ms, slowest {slowest:.2} ms",
        times.len(),
        median(times)
    );
}

/// Measures the time from a level draft that has just changed, and so has no winning line, to what the editor shows.
fn appraisals() {
    let progress = Progress::default();
    let drafts = campaign::QUEST.iter().map(|level| (level.name, level.draft()));
    let mut drafts: Vec<_> = drafts.map(|(name, draft)| (name, draft.unproven())).collect();
    let mut times = Vec::new();
    let mut fewest = [u32::MAX; 3];
    let mut unproven = 0;
    for (name, draft) in &drafts {
        let mut finding = None;
        times.push((
            timed(|| finding = Some(examine(draft, Depth::Glance, &progress))),
            *name,
        ));
        let Some(LevelFinding::Playable(appraisal)) = finding else {
            panic!("{name} is flawed")
        };
        fewest = Bot::ALL.map(|player| fewest[player as usize].min(appraisal.games(player)));
        unproven += u32::from(appraisal.proof().is_none());
    }
    let (slowest, name) = times.iter().max().copied().expect("there are levels");
    let usual = median(times.into_iter().map(|(time, _)| time).collect());
    println!(
        "the editor's first answer: median {usual:.0} ms, slowest ({name}) {} ms",
        slowest.as_millis()
    );
    println!("  fewest games by random, greedy and best: {fewest:?}; levels left unproven: {unproven}");

    drafts.retain(|&(other, _)| other == name);
    let mut largest = LevelDraft::default();
    largest.resize(16, 16);
    largest.set_kind_count(3);
    largest.set_moves(999);
    largest.ask(piecefall::internal::Goal::Score(100_000_000));
    drafts.push(("16x16, 3 kinds, 999 moves", largest));
    for (name, draft) in &drafts {
        let [first, closer] = [Depth::Glance, Depth::Thorough].map(|depth| timed(|| examine(draft, depth, &progress)));
        let tuning = timed(|| tune(draft, Difficulty::Normal, &progress));
        println!("  {name}: first answer {first:.2?}, closer look {closer:.2?}, tuning {tuning:.2?}");
    }
}

fn drops() {
    let drop_at = |table: &mut Table, piece: usize, offset: Point| {
        let group = table.group_of(PieceId::new(piece));
        let shift = offset - table.place(group).offset;
        timed(|| {
            table.play(PieceMove::Drop {
                groups: vec![group],
                turn: QuarterTurns::NONE,
                pivot: Point::ZERO,
                shift,
            })
        })
    };
    let mut table = Table::new(
        Arc::new(Cut::new(
            Pattern::Classic,
            Grid { cols: 100, rows: 100 },
            [4000, 4000],
            1,
        )),
        false,
        Spread::Slots,
    );
    let here = Point::new(5.0, 5.0);
    let there = Point::new(9.0, 9.0);
    let singles = (0..10_000)
        .map(|piece| drop_at(&mut table, piece, if piece < 5000 { here } else { there }))
        .collect();
    let joins = (0..21)
        .map(|_| drop_at(&mut table.clone(), 0, there + Point::new(0.1, 0.1)))
        .collect();
    println!(
        "a drop with its snapping at 10,000 pieces: one piece {:.3} ms, 5,000 onto 5,000 {:.2} ms",
        median(singles),
        median(joins)
    );
}
