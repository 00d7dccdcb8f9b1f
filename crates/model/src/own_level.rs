//! The levels that the player has drawn, opened or been given.

use std::path::{Path, PathBuf};

use piecefall_rules::match3::Mode;
use piecefall_rules::match3::draft::LevelDraft;
use twox_hash::XxHash3_128;

use super::{clock, entropy};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey(pub String);

impl LevelKey {
    pub fn for_new_draft() -> Self {
        Self(format!("drawn/{:016x}", entropy()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelOrigin {
    Drawn,
    Code,
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLevel {
    pub key: LevelKey,
    pub origin: LevelOrigin,
    /// Its level file.
    pub text: String,
    /// In milliseconds since 1970.
    pub changed_at: i64,
    pub draft: LevelDraft,
    /// What its games and stars are filed under.
    pub mode: Mode,
}

fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", XxHash3_128::oneshot(bytes))
}

impl OwnLevel {
    /// `None` if the text is no level file.
    pub fn new(key: LevelKey, origin: LevelOrigin, text: String, changed_at: i64) -> Option<Self> {
        let draft = LevelDraft::parse(&text).ok()?;
        let mode = if origin == LevelOrigin::Drawn {
            mode_of_draft(&draft)
        } else {
            mode_of_text(&text)
        };
        Some(Self {
            key,
            origin,
            text,
            changed_at,
            draft,
            mode,
        })
    }

    pub fn drawn(key: LevelKey, draft: LevelDraft) -> Self {
        let text = draft.text();
        let mode = mode_of_draft(&draft);
        Self {
            key,
            origin: LevelOrigin::Drawn,
            text,
            changed_at: clock::unix_millis(),
            draft,
            mode,
        }
    }

    /// The same code is the same level, however often it is pasted.
    pub fn of_code(text: String) -> Option<Self> {
        Self::new(
            LevelKey(format!("code/{}", hash(text.as_bytes()))),
            LevelOrigin::Code,
            text,
            clock::unix_millis(),
        )
    }

    /// The same path is the same level, however its file changes.
    pub fn of_file(path: &Path, text: String) -> Option<Self> {
        let path = std::path::absolute(path).ok()?;
        let key = LevelKey(format!("file/{}", hash(path.as_os_str().as_encoded_bytes())));
        Self::new(key, LevelOrigin::File(path), text, clock::unix_millis())
    }

    pub fn file(&self) -> Option<&Path> {
        if let LevelOrigin::File(path) = &self.origin {
            Some(path)
        } else {
            None
        }
    }
}

pub fn mode_of_text(text: &str) -> Mode {
    Mode::Custom(hash(text.as_bytes()))
}

/// A new title or winning line does not cost a drawn level its stars.
fn mode_of_draft(draft: &LevelDraft) -> Mode {
    mode_of_text(&draft.essence().text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawn_level_keeps_the_key_that_its_stars_were_stored_under() {
        let essence = "format = 1\nrules = \"quest\"\nkinds = 4\nmoves = 9\n\
            board = \"\"\"\n???\n???\n???\n\"\"\"\nrefill = [\"12\", \"\", \"3\"]\n\n\
            [goal]\nscore = 500\ncollect = { 1 = 6 }\n";
        let titled = essence.replace("kinds", "title = 'A \"quoted\" title'\nseed = 7\nkinds");
        let level = OwnLevel::drawn(LevelKey::for_new_draft(), LevelDraft::parse(&titled).unwrap());
        assert_eq!(level.mode, mode_of_text(essence));
    }
}
