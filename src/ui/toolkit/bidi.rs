//! Showing a player's own text, such as a file name, when it runs from right to left.
//!
//! egui turns the letters of each such word round, but lays the words out from left to right.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};

/// The text with its words in the order in which they stand on screen.
pub fn arranged(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let bidi = BidiInfo::new(text, Some(Level::ltr()));
    if !bidi.has_rtl() {
        return text.into();
    }
    let mut shown = String::new();
    for paragraph in &bidi.paragraphs {
        let (levels, runs) = bidi.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_rtl() {
                push_words_backwards(&text[run], &mut shown);
            } else {
                shown.push_str(&text[run]);
            }
        }
    }
    shown.into()
}

/// Like `arranged`, but cuts the text short until it `fits`. egui would cut on the right, which is where right-to-left
/// text begins.
pub fn arranged_within(text: &str, fits: impl Fn(&str) -> bool) -> Cow<'_, str> {
    let whole = arranged(text);
    if matches!(whole, Cow::Borrowed(_)) || fits(text) {
        return whole;
    }
    // The mark keeps the ellipsis at the end of the words before it.
    let cut_at = |end: usize| {
        format!(
            "{}…{}",
            &text[..end],
            if ends_right_to_left(&text[..end]) {
                "\u{200f}"
            } else {
                ""
            }
        )
    };
    let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
    let longest = ends.partition_point(|&end| fits(&cut_at(end))).saturating_sub(1);
    arranged(&cut_at(ends[longest])).replace('\u{200f}', "").into()
}

fn ends_right_to_left(text: &str) -> bool {
    let is_strong = |class: &BidiClass| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL);
    text.chars()
        .map(bidi_class)
        .rfind(is_strong)
        .is_some_and(|class| class != BidiClass::L)
}

fn is_in_word(letter: char) -> bool {
    matches!(
        bidi_class(letter),
        BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN
    )
}

fn push_words_backwards(run: &str, shown: &mut String) {
    let letters: Vec<char> = run.chars().collect();
    for part in letters
        .chunk_by(|&one, &next| is_in_word(one) && is_in_word(next))
        .rev()
    {
        shown.extend(part.iter().copied().map(mirrored));
    }
}

fn mirrored(sign: char) -> char {
    for (open, close) in [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')] {
        if sign == open {
            return close;
        } else if sign == close {
            return open;
        }
    }
    sign
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_word_of_a_right_to_left_name_stands_on_the_right() {
        let sea = "ים";
        let blue = "כחול";
        let beach = "شاطئ";
        for (written, shown) in [
            (format!("{sea} {blue}.jpg"), format!("{blue} {sea}.jpg")),
            (
                format!("Opening {sea} 2026 ({blue}).jpg"),
                format!("Opening ({blue}) 2026 {sea}.jpg"),
            ),
            (format!("{beach}_{sea} at dusk"), format!("{sea}_{beach} at dusk")),
            ("Zażółć gęślą (2).jpg".into(), "Zażółć gęślą (2).jpg".into()),
        ] {
            assert_eq!(arranged(&written), shown);
        }
    }

    #[test]
    fn a_long_name_keeps_its_beginning() {
        let one = "אחת";
        let two = "שתיים";
        let three = "שלוש";
        let name = format!("{one} {two} {three}.jpg");
        assert_eq!(
            arranged_within(&name, |text| text.chars().count() <= 11),
            format!("…{two} {one}")
        );
    }
}
