//! The command line: its arguments, and the subcommands that need no window.

mod album;
mod args;
mod cut;
mod duel;
mod gift;
mod levels;
mod photo_files;
mod rate;
mod replay;
mod slice;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

pub use args::{Args, GameArg, StyleArg, Subcommand, WindowArgs};
use piecefall_rules::jigsaw::Style;
use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::match3::{Level, Move, bot};

use crate::levels::source;
use crate::words::flaws;

/// Why a subcommand stopped.
#[derive(Debug)]
pub enum CliError {
    /// A bad file or a refused move.
    Refused(String),
    Usage(String),
}

pub fn run(subcommand: Subcommand) -> Result<(), CliError> {
    let output = match subcommand {
        Subcommand::Slice(args) => slice::run(&args)?,
        Subcommand::Cut(args) => cut::run(&args)?,
        Subcommand::Gift(args) => gift::run(&args)?,
        Subcommand::Album(args) => album::run(&args)?,
        Subcommand::Replay(args) => replay::run(&args)?,
        Subcommand::Rate(args) => rate::run(&args)?,
        Subcommand::Duel(args) => duel::run(&args),
        Subcommand::Solve(args) => solve(&args)?,
        Subcommand::Daily(args) => {
            let level = crate::levels::daily(args.day)
                .ok_or_else(|| CliError::Refused(format!("{} has no level", args.day)))?;
            level.source.trim_end().to_owned()
        }
        Subcommand::Levels(args) => levels::run(&args),
    };
    print(&output)
}

pub fn print(output: &str) -> Result<(), CliError> {
    match writeln!(io::stdout(), "{output}") {
        // A reader such as `head` may leave early, and has what it wanted.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(CliError::Refused(format!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}

/// Checks that `--maxn` and `--cut` can go with this style. The error is the message for the user.
pub fn check_style(style: Style, maxn: Option<u32>, cut: Option<Pattern>) -> Result<(), String> {
    let most_tiles = Style::Tiles.max_maxn();
    match style {
        Style::Tiles if maxn > Some(most_tiles) => Err(format!("--maxn is at most {most_tiles} with --style tiles")),
        Style::Tiles if cut.is_some() => Err("--cut is for pieces, and cannot go with --style tiles".into()),
        Style::Tiles | Style::Pieces => Ok(()),
    }
}

fn load_level(name_or_path: &Path) -> Result<Level, CliError> {
    let file = name_or_path.display();
    let level = source::load(name_or_path).map_err(|why| CliError::Refused(format!("{file}: {}", why.cause())))?;
    if let Some(flaw) = &level.warning {
        eprintln!("piecefall: warning: {file}: {}", flaws::describe(flaw));
    }
    Ok(level)
}

fn solve(args: &args::SolveArgs) -> Result<String, CliError> {
    const ATTEMPTS: u32 = 20;
    let level = Arc::new(load_level(&args.level)?);
    let refuse = |why| CliError::Refused(format!("{}: {why}", args.level.display()));
    if level.goals.is_empty() {
        return Err(refuse("the level has no goal, so nothing wins it"));
    }
    let deal = bot::solve(&level, args.seed.unwrap_or(level.fixed_deal.seed), ATTEMPTS);
    let deal = deal.ok_or_else(|| refuse("the bot found no win on this deal; try another seed or more moves"))?;
    Ok(deal.solution.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
}
