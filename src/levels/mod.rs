//! Level files: those that come with the game, of which the rules know only the names, and the player's own.

pub mod appraiser;
pub mod source;

use include_dir::{Dir, include_dir};
use jiff::civil::Date;
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::{Level, campaign, daily};
use serde::Deserialize;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

fn text_of(file: &str) -> &'static str {
    FILES
        .get_file(file)
        .and_then(|file| file.contents_utf8())
        .expect("a test reads every built-in level")
}

/// Gives a built-in level its file.
pub trait LevelFile: Copy {
    fn source(self) -> &'static str;
    fn level(self) -> Level;
    fn draft(self) -> LevelDraft;
    /// Reads only the title, which is far quicker than reading the level.
    fn title(self) -> String;
}

impl LevelFile for campaign::BuiltInLevel {
    fn source(self) -> &'static str {
        text_of(&format!("{}.toml", self.name))
    }

    fn level(self) -> Level {
        Level::parse(self.source()).expect("a test parses every built-in level")
    }

    fn draft(self) -> LevelDraft {
        LevelDraft::parse(self.source()).expect("a test reads every built-in level as a draft")
    }

    fn title(self) -> String {
        #[derive(Deserialize)]
        struct Titled {
            title: String,
        }
        toml::from_str::<Titled>(self.source()).map_or_else(|_| self.name.to_owned(), |titled| titled.title)
    }
}

/// The level for a day, with a winning line.
pub fn daily(day: Date) -> Option<Level> {
    daily::level(day, text_of("daily.txt"))
}
