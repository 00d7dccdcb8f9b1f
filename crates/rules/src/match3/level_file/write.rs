//! Writing a draft as a level file that a person can read and change.

use toml::Value;

use super::goals;
use crate::match3::draft::{DraftCell, LevelDraft, Paint, Rulebook, Sheet};
use crate::match3::{Goal, Move};

const MOVES_PER_LINE: usize = 10;

impl LevelDraft {
    /// `LevelDraft::parse` reads it back, whether or not it can be played.
    ///
    /// A drawn level's stars are stored under a hash of this text without its captions. So no library writes any
    /// other part of it, and what is written for a released key never changes.
    pub fn text(&self) -> String {
        let rulebook = self.rulebook();
        let mut lines = vec![format!("format = {}", if rulebook == Rulebook::Full { 2 } else { 1 })];
        if rulebook == Rulebook::Classic {
            lines.push("rules = \"classic\"".into());
        } else {
            lines.push("rules = \"quest\"".into());
            lines.extend(self.quest_keys());
        }
        lines.extend(Sheet::ALL.into_iter().filter_map(|sheet| self.grid(sheet)));
        if !self.refill.is_empty() {
            // A script holds only the symbols of kinds, so it needs no escapes.
            let scripts: Vec<String> = self.refill.iter().map(|script| format!("\"{script}\"")).collect();
            lines.push(format!("refill = [{}]", scripts.join(", ")));
        }
        if !self.goals.is_empty() {
            lines.push("\n[goal]".into());
            lines.extend(goal_keys(&self.goals));
        }
        lines.join("\n") + "\n"
    }

    fn quest_keys(&self) -> Vec<String> {
        let captions = [
            ("title", &self.captions.title),
            ("author", &self.captions.author),
            ("tip", &self.captions.tip),
        ];
        let given = captions.into_iter().filter(|(_, words)| !words.is_empty());
        let mut lines: Vec<_> = given
            .map(|(key, words)| format!("{key} = {}", Value::from(words.as_str())))
            .collect();
        lines.extend(self.scene.map(|scene| format!("scene = \"{}\"", scene.name())));
        lines.push(format!("kinds = {}", self.kind_count));
        lines.extend(self.moves.map(|moves| format!("moves = {moves}")));
        lines.extend(self.stars.map(|[two, three]| format!("stars = [{two}, {three}]")));
        if self.deal.seed != 0 {
            lines.push(format!("seed = {}", self.deal.seed));
        }
        if self.is_proven() {
            let line = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
            lines.push(block("solution", self.deal.solution.chunks(MOVES_PER_LINE).map(line)));
        }
        lines
    }

    /// The text of one sheet's grid, or `None` if nothing is on that sheet.
    fn grid(&self, sheet: Sheet) -> Option<String> {
        let row = |spots: &Vec<DraftCell>| {
            spots
                .iter()
                .map(|draft_cell| draft_cell.on(sheet).map_or('.', Paint::symbol))
                .collect()
        };
        let is_used = self
            .rows
            .iter()
            .flatten()
            .any(|draft_cell| draft_cell.on(sheet).is_some());
        is_used.then(|| block(sheet.key(), self.rows.iter().map(row)))
    }
}

fn block(key: &str, rows: impl Iterator<Item = String>) -> String {
    format!("{key} = \"\"\"\n{}\n\"\"\"", rows.collect::<Vec<_>>().join("\n"))
}

fn goal_keys(asked: &[Goal]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut counts = Vec::new();
    for goal in asked {
        match goal {
            Goal::Score(target) => lines.push(format!("score = {target}")),
            Goal::Collect(kind, count) => counts.push(format!("{} = {count}", kind.symbol())),
            Goal::Treasure | Goal::Clear(_) => {}
        }
    }
    if !counts.is_empty() {
        lines.push(format!("collect = {{ {} }}", counts.join(", ")));
    }
    lines.extend(
        goals::flags()
            .filter(|(_, goal)| asked.contains(goal))
            .map(|(key, _)| format!("{key} = true")),
    );
    lines
}
