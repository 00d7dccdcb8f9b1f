//! The program's entry point. All the work is in the library.

// Without this, Windows would open a console window beside the game.
#![cfg_attr(all(windows, not(debug_assertions)), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    piecefall::run()
}
