//! What each kind of tile does in a duel, as a row under the board and as the card of rules.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Label, Rect, Sense, Ui, Vec2, vec2};
use piecefall_rules::match3::duel::{self, MAX_ARMOUR, MAX_DUEL_MOVES, MAX_EXTRA_MOVES, SECOND_MOVERS_ARMOUR};
use piecefall_rules::match3::{Face, Kind, Power};

use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::{Strip, looks};
use crate::ui::toolkit::{art, bidi, theme, widgets};
use crate::words::{capitalised, tr};

/// Each kind, with the keys of what it does in a word or two, and in full.
const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Dagger, "does-wounds", "rule-dagger"),
    (Kind::GoldenDagger, "does-wounds", "rule-dagger"),
    (Kind::PoisonDagger, "does-poison", "rule-poison"),
    (Kind::Bow, "does-pierce", "rule-bow"),
    (Kind::Shield, "gains-armour", "rule-shield"),
    (Kind::Diamond, "gains-charge", "rule-diamond"),
];
/// Each special tile, with the key of how it is made and what it does.
const SPECIALS: [(Face, &str); 4] = [
    (Face::Gem(Kind::Dagger, Power::Row), "rule-line"),
    (Face::Gem(Kind::Dagger, Power::Blast), "rule-blast"),
    (Face::Prism, "rule-prism"),
    (Face::Gem(Kind::Dagger, Power::Flyer), "rule-flyer"),
];
const ROW_HEIGHT: f32 = 36.0;
const PICTURE_SIDE: f32 = 38.0;

/// Fills the strip under the board with a message above the row of kinds.
pub(super) fn show_strip(ui: &Ui, strip: Strip, message: &str, ink: Color32) {
    let painter = ui.painter();
    let scale = strip.scale;
    painter.rect_filled(strip.rect, 14.0, theme::PANEL.gamma_multiply(0.94));
    let inside = strip.rect.shrink2(vec2(8.0, 3.0) * scale);
    let (room, row) = inside.split_top_bottom_at_y(inside.max.y - ROW_HEIGHT * scale);
    let lay_out = |size: f32| {
        let text = message.lines().map(bidi::arranged).collect::<Vec<_>>().join("\n");
        let mut job = LayoutJob::simple(text, theme::regular(size * scale), ink, room.width());
        job.halign = Align::Center;
        job.wrap.max_rows = 3;
        painter.layout_job(job)
    };
    let usual = lay_out(14.5);
    let galley = if usual.size().y > room.height() {
        lay_out(12.5)
    } else {
        usual
    };
    painter.galley(room.center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
    let response = ui.interact(room, ui.scope_id().with("caption"), Sense::hover());
    widgets::describe(&response, || message.to_owned());

    painter.hline(row.x_range(), row.min.y, (1.0, theme::CONTROL));
    let width = row.width() / KINDS.len() as f32;
    for (nth, (kind, short, _)) in KINDS.into_iter().enumerate() {
        let cell = Rect::from_min_size(row.min + vec2(width * nth as f32, 0.0), vec2(width, row.height()));
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(24.0 * scale), cell);
        art::of_kind(kind).paint(painter, picture, Color32::WHITE);
        let words = tr!(short, count = duel::strength_of(kind));
        let font = theme::regular(11.5 * scale);
        let galley = painter.layout(words, font, theme::TEXT_QUIET, width - 26.0 * scale);
        painter.galley(
            picture.right_center() + vec2(2.0, -galley.size().y / 2.0),
            galley,
            theme::TEXT_QUIET,
        );
    }
}

/// Shows all the rules of the duel.
pub fn show_rules(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 10.0;
    ui.label(tr!("rule-aim"));
    for pair in KINDS.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &(kind, _, rule)) in columns.iter_mut().zip(pair) {
                ui.horizontal(|ui| {
                    let (picture, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
                    art::of_kind(kind).paint(ui.painter(), picture, Color32::WHITE);
                    let words = tr!(rule, count = duel::strength_of(kind), most = MAX_ARMOUR);
                    show_words(ui, format!("{}: {words}", capitalised(&looks::kind_name(kind))));
                });
            }
        });
    }
    ui.columns(SPECIALS.len(), |columns| {
        for (ui, (face, rule)) in columns.iter_mut().zip(SPECIALS) {
            ui.horizontal(|ui| {
                let (picture, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
                Brush::new(ui.painter(), picture).face(face);
                show_words(ui, tr!(rule));
            });
        }
    });
    ui.label(tr!("rule-extra-move", count = MAX_EXTRA_MOVES));
    ui.label(tr!("rule-ends", armour = SECOND_MOVERS_ARMOUR, moves = MAX_DUEL_MOVES));
    ui.label(widgets::caption(tr!("rule-fair")));
}

fn show_words(ui: &mut Ui, words: String) {
    ui.add(Label::new(widgets::text(words, theme::regular(13.0), theme::TEXT)).wrap());
}
