//! Finding a level by its built-in name or its path.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use piecefall_rules::match3::{Level, LevelFlaw, MAX_LEVEL_BYTES, campaign};

use crate::levels::LevelFile;
use crate::words::{flaws, tr};

pub const EXTENSION: &str = "toml";

/// Why a level could not be loaded.
#[derive(Debug)]
pub enum BadLevel {
    Missing,
    TooLarge,
    NotText { line: usize },
    Unreadable(io::Error),
    Invalid(LevelFlaw),
}

impl BadLevel {
    pub fn cause(&self) -> String {
        match self {
            Self::Missing => tr!("level-file-missing"),
            Self::TooLarge => tr!("level-file-too-large"),
            Self::NotText { line } => tr!("flaw-at-line", line = line, cause = tr!("level-file-not-text")),
            Self::Unreadable(error) => tr!("level-file-unreadable", detail = error.to_string()),
            Self::Invalid(flaw) => flaws::describe(flaw),
        }
    }
}

pub fn load(name_or_path: &Path) -> Result<Level, BadLevel> {
    Level::parse(&read(name_or_path)?).map_err(BadLevel::Invalid)
}

/// Reads the text of a level file. A built-in name wins over a file of the same name, which `./NAME` still reaches.
pub fn read(name_or_path: &Path) -> Result<String, BadLevel> {
    if let Some(built_in) = name_or_path.to_str().and_then(campaign::find) {
        return Ok(built_in.source().into());
    }
    let mut bytes = Vec::new();
    let outcome = File::open(name_or_path).and_then(|file| file.take(MAX_LEVEL_BYTES + 1).read_to_end(&mut bytes));
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(BadLevel::Missing),
        Err(error) => return Err(BadLevel::Unreadable(error)),
        Ok(length) if length as u64 > MAX_LEVEL_BYTES => return Err(BadLevel::TooLarge),
        Ok(_) => {}
    }
    let line_of = |at: usize| bytes[..at].split(|&byte| byte == b'\n').count();
    let text = str::from_utf8(&bytes).map_err(|error| BadLevel::NotText {
        line: line_of(error.valid_up_to()),
    })?;
    Ok(text.into())
}
