//! The `[goal]` table of a level file. Each feature brings its own key.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use toml::{Spanned, Value};

use super::{FlawAtByte, FlawCause, LevelToml, MAX_TARGET, fault, within};
use crate::match3::{Feature, Goal, Kind};

/// The `[goal]` table as the TOML reader gives it. Each key keeps its place in the file.
pub(super) type GoalTable = BTreeMap<Spanned<String>, Value>;

/// The goals that a file asks for with `true`, each with its key.
pub(super) fn flags() -> impl Iterator<Item = (&'static str, Goal)> {
    let of_features = Feature::ALL
        .iter()
        .filter_map(|&feature| Some((feature.rules().goal?, Goal::Clear(feature))));
    of_features.chain([("treasure", Goal::Treasure)])
}

/// The value of a key in the `[goal]` table, with the place of that key in the file.
fn value<T: DeserializeOwned>(file: &LevelToml, key: &str) -> Result<Option<Spanned<T>>, FlawAtByte> {
    let Some((key, value)) = file.goal.as_ref().and_then(|table| table.get_ref().get_key_value(key)) else {
        return Ok(None);
    };
    match value.clone().try_into() {
        Ok(value) => Ok(Some(Spanned::new(key.span(), value))),
        Err(error) => fault(key.span(), FlawCause::Toml(error.message().to_owned())),
    }
}

pub(super) fn wants_picture(file: &LevelToml) -> Result<bool, FlawAtByte> {
    Ok(value(file, "picture")?.is_some_and(Spanned::into_inner))
}

pub(super) fn read(
    file: &LevelToml,
    kind_count: usize,
    is_on_board: impl Fn(Goal) -> bool,
) -> Result<Vec<Goal>, FlawAtByte> {
    let Some(table) = &file.goal else { return Ok(Vec::new()) };
    let known: Vec<_> = ["score", "collect"]
        .into_iter()
        .chain(flags().map(|(key, _)| key))
        .collect();
    if let Some(key) = table
        .get_ref()
        .keys()
        .find(|key| !known.contains(&key.get_ref().as_str()))
    {
        return fault(
            key.span(),
            FlawCause::UnknownGoal {
                key: key.get_ref().clone(),
                known,
            },
        );
    }
    if file.moves.is_none() {
        return fault(table.span(), FlawCause::GoalWithoutMoves);
    }
    let score = value::<u32>(file, "score")?;
    let score = within(score.as_ref(), "score", 1..=MAX_TARGET)?;
    let mut goals = Vec::from_iter(score.map(Goal::Score));
    if let Some(counts) = value(file, "collect")? {
        goals.extend(collections(&counts, kind_count)?);
    }
    for (key, goal) in flags() {
        let Some(flag) = value::<bool>(file, key)?.filter(|flag| *flag.get_ref()) else {
            continue;
        };
        if !is_on_board(goal) {
            let key = if goal == Goal::Clear(Feature::Veil) {
                "veil"
            } else {
                key
            };
            return fault(flag.span(), FlawCause::NothingForGoal { key });
        }
        goals.push(goal);
    }
    if goals.is_empty() {
        fault(table.span(), FlawCause::EmptyGoal)
    } else {
        Ok(goals)
    }
}

fn collections(counts: &Spanned<BTreeMap<String, u32>>, kind_count: usize) -> Result<Vec<Goal>, FlawAtByte> {
    let goal = |(symbol, &count): (&String, &u32)| {
        let kind = symbol
            .parse()
            .ok()
            .and_then(Kind::from_symbol)
            .filter(|kind| kind.index() < kind_count);
        let Some(kind) = kind else {
            return fault(
                counts.span(),
                FlawCause::CannotCollect {
                    symbol: symbol.clone(),
                    kinds: kind_count,
                },
            );
        };
        within(Some(&Spanned::new(counts.span(), count)), "collect", 1..=MAX_TARGET)?;
        Ok(Goal::Collect(kind, count))
    };
    counts.get_ref().iter().map(goal).collect()
}
