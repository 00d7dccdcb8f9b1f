//! Reads the built-in levels and the fixtures from the checkout, for tests.

use jiff::civil::Date;

use crate::match3::campaign::BuiltInLevel;
use crate::match3::draft::LevelDraft;
use crate::match3::{Level, daily};

pub fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn daily_level(day: Date) -> Level {
    daily::level(day, &read("assets/levels/daily.txt")).unwrap()
}

impl BuiltInLevel {
    pub fn text(self) -> String {
        read(&format!("assets/levels/{}.toml", self.name))
    }

    pub fn parsed(self) -> Level {
        Level::parse(&self.text()).unwrap()
    }

    pub fn as_draft(self) -> LevelDraft {
        LevelDraft::parse(&self.text()).unwrap()
    }
}
