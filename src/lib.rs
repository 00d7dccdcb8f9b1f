//! Piecefall: a jigsaw cut from any photo of your own, and a fair match-3.
//!
//! The program's interface is its command line, so this library offers only [`run`].

mod app;
mod cli;
mod platform;
mod rules;
mod ui;
mod words;

use std::process::ExitCode;

use clap::Parser;
use cli::{Args, Failure, StyleArg};
use rules::jigsaw::Style;

/// Runs Piecefall with this process's arguments.
///
/// The exit status is 0 on success, 1 for a bad file or a refused move, and 2 for bad usage.
#[must_use]
pub fn run() -> ExitCode {
    let Args { subcommand, window } = Args::parse();
    platform::outlive_file_size_limit();
    let most_tiles = Style::Tiles.max_maxn();
    let outcome = match subcommand {
        Some(subcommand) => cli::run(subcommand),
        None if window.style == Some(StyleArg::Tiles) && window.maxn > Some(most_tiles) => {
            Err(Failure::Usage(format!("--maxn is at most {most_tiles} with --style tiles")))
        }
        None if window.style == Some(StyleArg::Tiles) && window.cut.is_some() => {
            Err(Failure::Usage("--cut is for pieces, and cannot go with --style tiles".into()))
        }
        None => app::run(&window).map_err(Failure::Refused),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Refused(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    eprintln!("piecefall: {message}");
    ExitCode::from(status)
}

/// For this crate's own benchmarks only. It is no part of the interface, and changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{App, Desktop, Dropped};
    pub use crate::cli::Args;
    pub use crate::platform::job::Progress;
    pub use crate::platform::photo::Limit;
    pub use crate::platform::photo::built_in::BuiltIn;
    pub use crate::rules::dice::Dice;
    pub use crate::rules::jigsaw::Grid;
    pub use crate::rules::jigsaw::pieces::{Cut, Move, Pattern, PieceId, Point, Spread, Table, Turn};
    pub use crate::rules::match3::{Game, Level, Unmatched, bot, campaign};
}
