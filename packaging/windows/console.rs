//! `piecefall.com`, which a Windows terminal runs in place of the `piecefall.exe` beside it.
//!
//! A terminal does not wait for a program that has no console, and so misses its exit status.

use std::io;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    relay().unwrap_or_else(|error| {
        eprintln!("piecefall: cannot run piecefall.exe: {error}");
        ExitCode::FAILURE
    })
}

fn relay() -> io::Result<ExitCode> {
    let game = std::env::current_exe()?.with_file_name("piecefall.exe");
    let run = Command::new(game)
        .args(std::env::args_os().skip(1))
        .env("PIECEFALL_CONSOLE", "1")
        .status()?;
    let status = run.code().and_then(|code| u8::try_from(code).ok());
    Ok(status.map_or(ExitCode::FAILURE, ExitCode::from))
}
