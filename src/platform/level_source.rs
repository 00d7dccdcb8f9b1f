//! Finding a level by its built-in name or its path.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::rules::match3::{Level, LevelError, MAX_LEVEL_BYTES, campaign};

#[derive(Debug, thiserror::Error)]
pub enum BadLevel {
    #[error("there is no such file or built-in level")]
    Missing,
    #[error("the file is over the limit of 1 MiB")]
    TooLarge,
    #[error("line {0}: the file is not UTF-8 text; save it as UTF-8")]
    NotText(usize),
    #[error("{0}")]
    Unreadable(io::Error),
    #[error(transparent)]
    Invalid(#[from] LevelError),
}

/// A built-in name wins over a file of the same name, which `./NAME` still reaches.
pub fn load(name_or_path: &Path) -> Result<Level, BadLevel> {
    if let Some(built_in) = name_or_path.to_str().and_then(campaign::find) {
        return Ok(built_in.level());
    }
    let mut bytes = Vec::new();
    match File::open(name_or_path).and_then(|file| file.take(MAX_LEVEL_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(BadLevel::Missing),
        Err(error) => return Err(BadLevel::Unreadable(error)),
        Ok(length) if length as u64 > MAX_LEVEL_BYTES => return Err(BadLevel::TooLarge),
        Ok(_) => {}
    }
    let line_of = |at: usize| bytes[..at].split(|&byte| byte == b'\n').count();
    let text = str::from_utf8(&bytes).map_err(|error| BadLevel::NotText(line_of(error.valid_up_to())))?;
    Ok(Level::parse(text)?)
}
