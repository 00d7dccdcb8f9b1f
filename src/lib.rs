//! Piecefall: a jigsaw cut from any photo of your own, and a fair match-3.
//!
//! The program's interface is its command line, so this library offers only [`run`].

mod app;
mod browser;
mod cli;
mod desktop;
mod levels;
mod licences;
mod pictures;
mod ui;
mod words;

use std::process::ExitCode;

use clap::Parser;
use cli::{Args, CliError, WindowArgs};

use crate::desktop::terminal;

/// Runs Piecefall with this process's arguments.
///
/// The exit status is 0 on success, 1 for a bad file or a refused move, and 2 for bad usage.
#[must_use]
pub fn run() -> ExitCode {
    let Args {
        subcommand,
        licences,
        window,
    } = Args::try_parse().unwrap_or_else(|usage| {
        terminal::attach();
        usage.exit()
    });
    piecefall_files::outlive_file_size_limit();
    // The window must outlive the terminal.
    if subcommand.is_some() || licences || window.share.is_some() {
        terminal::attach();
    }
    let outcome = match subcommand {
        Some(subcommand) => cli::run(subcommand),
        None if licences => cli::print(licences::TEXT.trim_end()),
        None => open_window(&window),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(CliError::Refused(message)) => (1, message),
        Err(CliError::Usage(message)) => (2, message),
    };
    eprintln!("piecefall: {message}");
    ExitCode::from(status)
}

fn open_window(args: &WindowArgs) -> Result<(), CliError> {
    if let Some(style) = args.style {
        cli::check_style(style.into(), args.maxn, args.cut).map_err(CliError::Usage)?;
    }
    app::run(args)
        .inspect_err(|why| terminal::alert_if_unread(why))
        .map_err(CliError::Refused)
}

/// For this crate's own benchmarks only. It is no part of the interface, and changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use piecefall_jobs::Progress;
    pub use piecefall_model::built_in::BuiltInPicture;
    pub use piecefall_photo::SizeLimit;
    pub use piecefall_rules::dice::Dice;
    pub use piecefall_rules::jigsaw::Grid;
    pub use piecefall_rules::jigsaw::pieces::{Cut, Pattern, PieceId, PieceMove, Point, QuarterTurns, Spread, Table};
    pub use piecefall_rules::match3::draft::LevelDraft;
    pub use piecefall_rules::match3::{Game, Goal, Level, UnmatchedSwap, bot, campaign};

    pub use crate::app::{App, Desktop, Dropped};
    pub use crate::cli::Args;
    pub use crate::levels::LevelFile;
    pub use crate::levels::appraiser::{LevelFinding, examine, tune};
    pub use crate::pictures::open_built_in;
}
