//! The illustrated cards that explain Quest's tiles, obstacles and rules. Each card appears once under the board, and
//! is always on the help page.

use std::collections::BTreeSet;

use egui::{Align, Label, Layout, Sense, Ui, UiBuilder, vec2};
use piecefall_rules::match3::{
    Effect, Event, Face, Feature, Ground, Level, Mode, PlacedFeature, Power, RulesEdition, campaign,
};

use super::looks::HelpCard;
use super::{Strip, looks, sketch};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{theme, widgets};
use crate::words::tr;

const SKETCH_HEIGHT: f32 = 78.0;

/// The button that the player pressed on a card under the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardAnswer {
    GotIt,
    /// Closes all the waiting cards. They come again in another level.
    SkipAll,
}

static LINE: HelpCard = HelpCard {
    title: "card-line",
    words: "about-line",
    sketch: "1! 1! 1! 1! > 1m-",
};
static BLAST: HelpCard = HelpCard {
    title: "card-blast",
    words: "about-blast",
    sketch: "2! . . . . / 2! . . > 2m+ / 2! 2! 2! . .",
};
static PRISM: HelpCard = HelpCard {
    title: "card-prism",
    words: "about-prism",
    sketch: "3! 3! 3! 3! 3! > *",
};
pub static FLYER: HelpCard = HelpCard {
    title: "card-flyer",
    words: "about-flyer",
    sketch: "5! 5! > 5m^ / 5! 5!",
};
static FIRING: HelpCard = HelpCard {
    title: "card-firing",
    words: "about-firing",
    sketch: "1 2m-h 3 > _ _ _",
};
static FALLING: HelpCard = HelpCard {
    title: "card-falling",
    words: "about-falling",
    sketch: "1! x . _ x / 2 _ > 2 1!",
};
static TREASURE: HelpCard = HelpCard {
    title: "card-treasure",
    words: "about-treasure",
    sketch: "t . _ / 1! > _ / 1! . t",
};
static CROSS: HelpCard = HelpCard {
    title: "card-cross",
    words: "about-cross",
    sketch: "1m- + 2m|",
};
static WIDE_CROSS: HelpCard = HelpCard {
    title: "card-wide-cross",
    words: "about-wide-cross",
    sketch: "1m- + 2m+",
};
static BIG_BLAST: HelpCard = HelpCard {
    title: "card-big-blast",
    words: "about-big-blast",
    sketch: "1m+ + 2m+",
};
static FLOCK: HelpCard = HelpCard {
    title: "card-flock",
    words: "about-flock",
    sketch: "1m^ + 2m^",
};
static AIRLIFT: HelpCard = HelpCard {
    title: "card-airlift",
    words: "about-airlift",
    sketch: "1m^ + 2m+",
};
static CONVERSION: HelpCard = HelpCard {
    title: "card-conversion",
    words: "about-conversion",
    sketch: "* + 3m|",
};
static EVERYTHING: HelpCard = HelpCard {
    title: "card-everything",
    words: "about-everything",
    sketch: "* + *",
};

/// All the cards, in groups, each with the key of its heading.
pub fn groups() -> [(&'static str, Vec<&'static HelpCard>); 3] {
    let mut of_features: Vec<_> = Feature::ALL
        .iter()
        .flat_map(|&feature| looks::of(feature).cards)
        .collect();
    of_features.dedup();
    [
        ("specials", vec![&LINE, &BLAST, &PRISM, &FLYER, &FIRING]),
        (
            "combos",
            vec![
                &CROSS,
                &WIDE_CROSS,
                &BIG_BLAST,
                &FLOCK,
                &AIRLIFT,
                &CONVERSION,
                &EVERYTHING,
            ],
        ),
        (
            "on-the-board",
            [&TREASURE].into_iter().chain(of_features).chain([&FALLING]).collect(),
        ),
    ]
}

fn of_face(face: Face) -> Option<&'static HelpCard> {
    match face {
        Face::Gem(_, Power::Plain) => None,
        Face::Gem(_, Power::Row | Power::Column) => Some(&LINE),
        Face::Gem(_, Power::Blast) => Some(&BLAST),
        Face::Gem(_, Power::Flyer) => Some(&FLYER),
        Face::Prism => Some(&PRISM),
        Face::Treasure => Some(&TREASURE),
    }
}

fn of_thing(placed_feature: PlacedFeature) -> Option<&'static HelpCard> {
    looks::of(placed_feature.feature)
        .cards
        .iter()
        .take(placed_feature.value.into())
        .next_back()
}

fn of_event(event: &Event) -> Option<&'static HelpCard> {
    let effect = match *event {
        Event::Made { tile, .. } => return of_face(tile.face),
        Event::Fired { effect, .. } => effect,
        _ => return None,
    };
    match effect {
        Effect::Cross => Some(&CROSS),
        Effect::WideCross => Some(&WIDE_CROSS),
        Effect::BigBlast => Some(&BIG_BLAST),
        Effect::Flock => Some(&FLOCK),
        Effect::Airlift(_) => Some(&AIRLIFT),
        Effect::KindToLines(_) | Effect::KindToBlasts(_) | Effect::KindToFlyers(_) => Some(&CONVERSION),
        Effect::Everything => Some(&EVERYTHING),
        Effect::Row | Effect::Column | Effect::Blast | Effect::Flyer | Effect::Dart | Effect::Kind(_) => None,
    }
}

/// The cards for whatever in this level the player has not seen explained. `taught` holds the events of the move that
/// the level points at.
pub fn due(mode: &Mode, level: &Level, taught: &[Event], seen: &BTreeSet<String>) -> Vec<&'static HelpCard> {
    let board = level.layout();
    // What the level is about comes first, for a player who has come straight to it.
    let mut cards: Vec<&HelpCard> = board
        .cells()
        .flat_map(|cell| board.placed_features(cell))
        .filter_map(of_thing)
        .collect();
    cards.extend(Event::first_wave(taught).iter().filter_map(of_event));
    cards.extend(board.cells().filter_map(|cell| board.face(cell).and_then(of_face)));
    let has_solids = board
        .cells()
        .any(|cell| board.ground(cell) != Ground::Hole && !board.loose().contains(cell));
    let is_too_early = matches!(mode, Mode::Level(name) if campaign::is_among_first_lessons(name));
    if level.edition() == RulesEdition::Second && !is_too_early {
        cards.push(if seen.contains(FLYER.title) { &FIRING } else { &FLYER });
        cards.extend(has_solids.then_some(&FALLING));
    }
    let mut listed = BTreeSet::new();
    cards.retain(|card| !seen.contains(card.title) && listed.insert(card.title));
    cards
}

impl HelpCard {
    pub fn show(&self, ui: &mut Ui, scale: f32) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(12.0 * scale, 0.0);
            let width = (0.34 * ui.available_width()).clamp(132.0 * scale, 230.0 * scale);
            let (rect, _) = ui.allocate_exact_size(vec2(width, SKETCH_HEIGHT * scale), Sense::hover());
            sketch::paint(ui.painter(), rect, self.sketch);
            ui.vertical(|ui| {
                ui.label(widgets::text(
                    tr!(self.title),
                    theme::bold(16.0 * scale),
                    theme::ACCENT_HOVERED,
                ));
                ui.add(
                    Label::new(widgets::text(
                        tr!(self.words),
                        theme::regular(13.0 * scale),
                        theme::TEXT,
                    ))
                    .wrap(),
                );
            });
        });
    }

    /// Shows this card in the strip under the board. `waiting` counts this card and those after it.
    pub fn show_in(&self, ui: &mut Ui, strip: Strip, waiting: usize) -> Option<CardAnswer> {
        ui.painter().rect_filled(strip.rect, 14.0, theme::PANEL);
        let inside = strip.rect.shrink(8.0 * strip.scale);
        let mut corner = |height| ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(height)));
        let skip = Button::new(tr!("skip-cards", count = waiting))
            .icon(icon::CLOSE)
            .icon_only();
        let is_skipped = waiting > 1 && corner(Align::Min).add(skip.scaled(strip.scale)).clicked();
        let got_it = corner(Align::Max).add(Button::new(tr!("got-it")).primary(true).scaled(strip.scale));
        let room = inside.with_max_x(got_it.rect.min.x - theme::GAP);
        self.show(&mut ui.new_child(UiBuilder::new().max_rect(room)), strip.scale);
        if is_skipped {
            Some(CardAnswer::SkipAll)
        } else {
            got_it.clicked().then_some(CardAnswer::GotIt)
        }
    }
}
