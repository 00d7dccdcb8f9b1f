//! The levels that the player has drawn, opened or been given.

use std::path::{Path, PathBuf};

use piecefall_rules::match3::Mode;
use piecefall_rules::match3::draft::LevelDraft;
use twox_hash::XxHash3_128;

use super::{clock, entropy};

/// The name under which one of the player's own levels is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct LevelKey(pub String);

impl LevelKey {
    pub fn for_new_draft() -> Self {
        Self(format!("drawn/{:016x}", entropy()))
    }
}

/// How the player came by a level: by drawing it in the editor, pasting its code or opening its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelOrigin {
    Drawn,
    Code,
    File(PathBuf),
}

/// A match-3 level that the player has drawn, opened or been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLevel {
    pub key: LevelKey,
    pub origin: LevelOrigin,
    /// The text of the level's file.
    pub text: String,
    /// In milliseconds since 1970.
    pub changed_at: i64,
    pub draft: LevelDraft,
    /// The mode that the level's games and stars are filed under.
    pub mode: Mode,
}

fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", XxHash3_128::oneshot(bytes))
}

impl OwnLevel {
    /// Parses a level's text. Gives `None` if the text is not a level file.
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

    /// The level that a pasted code holds. The same code gets the same key, however often it is pasted.
    pub fn of_code(text: String) -> Option<Self> {
        Self::new(
            LevelKey(format!("code/{}", hash(text.as_bytes()))),
            LevelOrigin::Code,
            text,
            clock::unix_millis(),
        )
    }

    /// The level that was read from a file. The same path gets the same key, however the file changes.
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

/// The mode that the games and stars of a level with this text are filed under.
pub fn mode_of_text(text: &str) -> Mode {
    Mode::Custom(hash(text.as_bytes()))
}

/// The mode of a drawn level. It ignores the title and the winning line, so changing them does not cost the level its
/// stars.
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
