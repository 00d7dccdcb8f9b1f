//! The translated text for a jigsaw's title, size and dates.

use jiff::civil::Date;
use piecefall_albums::is_anniversary;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_rules::jigsaw::pieces::Pattern;
use piecefall_rules::jigsaw::{PuzzleDesign, Style};

use crate::pictures;
use crate::words::{self, tr};

pub fn count_text(design: PuzzleDesign) -> String {
    match design.style {
        Style::Tiles => tr!("tile-count", count = design.grid.count()),
        Style::Pieces => tr!("piece-count", count = design.grid.count()),
    }
}

pub fn size_text(design: PuzzleDesign) -> String {
    let shape = match design.pattern {
        Pattern::Classic => format!("{}×{}", design.grid.cols, design.grid.rows),
        pattern => cut_name(pattern),
    };
    let options = [
        (design.has_rotation, "with-rotation"),
        (!design.has_frame, "without-frame"),
        (design.has_fuse, "with-fuse"),
    ];
    let chosen = options.into_iter().filter(|&(is_on, _)| is_on);
    chosen.fold(format!("{shape} · {}", count_text(design)), |size, (_, words)| {
        tr!(words, size = size)
    })
}

/// The title to show for a puzzle. While the picture `is_hidden`, its own name would give it away, so the title only
/// says that it is a mystery. A name that someone has chosen is still shown.
pub fn title(name: &str, is_hidden: bool) -> String {
    let names_picture = BuiltInPicture::named(name).is_some() || pictures::photo_stem(name).is_some();
    if is_hidden && names_picture {
        tr!("a-mystery")
    } else {
        pictures::title(name)
    }
}

pub fn day_text(day: Date, today: Date) -> String {
    if day == today {
        tr!("todays-jigsaw")
    } else {
        tr!("jigsaw-of-day", date = words::date(day))
    }
}

/// Says when a photo was taken, with other words if `day` is the anniversary of that date.
pub fn taken_text(taken: Date, day: Date) -> String {
    if is_anniversary(taken, day) {
        tr!("taken-on-this-day", year = taken.year().to_string())
    } else {
        tr!("taken-on", date = words::date(taken))
    }
}

pub(super) fn cut_name(pattern: Pattern) -> String {
    tr!(&format!("cut-{}", pattern.name()))
}
