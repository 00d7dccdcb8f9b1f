//! A gift's card, which is all of the gift but its picture, and the card's form as JSON.

use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::jigsaw::{PuzzleDesign, Style};
use serde::{Deserialize, Serialize};

use super::GiftError;

pub const MAX_TITLE_CHARS: usize = 80;
pub const MAX_MESSAGE_CHARS: usize = 1000;
/// The longest JSON that a card may have. It has room for all its texts at their longest.
const MAX_BYTES: usize = 16 << 10;

/// All of a gift but its picture: the giver's words, and how the puzzle is cut and dealt.
#[derive(Clone, Debug, PartialEq)]
pub struct GiftCard {
    pub title: String,
    pub message: String,
    /// The words that appear only at the win.
    pub reveal: String,
    pub design: PuzzleDesign,
    pub seed: u64,
    pub is_mystery: bool,
}

/// A gift's card as the JSON in a gift file. Each field's name is a key of the format.
#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of the format")]
struct StoredGiftCard {
    title: String,
    message: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    reveal: String,
    pieces: bool,
    cut: String,
    maxn: u32,
    seed: u64,
    rotation: bool,
    frame: bool,
    fuse: bool,
    mystery: bool,
}

/// Makes text safe to show. It leaves out characters that would act on a terminal, or turn the words around them
/// backwards.
fn shown(text: &str) -> String {
    let is_override = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let letters = text
        .trim()
        .chars()
        .map(|letter| if letter == '\t' { ' ' } else { letter });
    letters
        .filter(|&letter| letter == '\n' || !(letter.is_control() || is_override(letter)))
        .collect()
}

impl GiftCard {
    pub(super) fn write(&self) -> Vec<u8> {
        let Self {
            title,
            message,
            reveal,
            design,
            seed,
            is_mystery,
        } = self.clone();
        let stored = StoredGiftCard {
            title,
            message,
            reveal,
            pieces: design.style == Style::Pieces,
            cut: design.pattern.name().into(),
            maxn: design.grid.maxn(),
            seed,
            rotation: design.has_rotation,
            frame: design.has_frame,
            fuse: design.has_fuse,
            mystery: is_mystery,
        };
        serde_json::to_vec(&stored).expect("it has only text, numbers and switches")
    }

    pub(super) fn read(json: &[u8], picture_size: [u32; 2]) -> Result<Self, GiftError> {
        if json.len() > MAX_BYTES {
            return Err(GiftError::TooLarge);
        }
        let stored: StoredGiftCard = serde_json::from_slice(json).map_err(|_| GiftError::Damaged)?;
        let texts = [
            (&stored.title, MAX_TITLE_CHARS),
            (&stored.message, MAX_MESSAGE_CHARS),
            (&stored.reveal, MAX_MESSAGE_CHARS),
        ];
        if texts.iter().any(|(text, most)| text.chars().count() > *most) {
            return Err(GiftError::TooLarge);
        }
        let style = if stored.pieces { Style::Pieces } else { Style::Tiles };
        if !(2..=style.max_maxn()).contains(&stored.maxn) {
            return Err(GiftError::Damaged);
        }
        let usual = PuzzleDesign::new(style, picture_size, stored.maxn);
        let pattern = Pattern::named(&stored.cut).ok_or(GiftError::Newer)?;
        let design = match style {
            Style::Tiles => PuzzleDesign {
                has_fuse: stored.fuse,
                ..usual
            },
            Style::Pieces => PuzzleDesign {
                pattern,
                has_rotation: stored.rotation,
                has_frame: stored.frame,
                ..usual
            },
        };
        let title = shown(&stored.title).replace('\n', " ");
        let message = shown(&stored.message);
        Ok(Self {
            title,
            message,
            reveal: shown(&stored.reveal),
            design,
            seed: stored.seed,
            is_mystery: stored.mystery,
        })
    }
}
