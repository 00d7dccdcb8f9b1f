//! Digests of what each cut gives. Saved games are cut and spread again from their seeds, so a released digest
//! never changes.

use super::Pattern;

/// Each line has a cut's name, what was digested, and the digest.
const PINS: &str = include_str!("pins.txt");

/// Checks a digest against `pins.txt`. A new cut fails here, with the line to add.
pub fn assert_pinned(pattern: Pattern, what: &str, digest: u64) {
    let line = format!("{}, {what}: {digest}", pattern.name());
    assert!(PINS.lines().any(|pin| pin == line), "pins.txt lacks the line `{line}`");
}
