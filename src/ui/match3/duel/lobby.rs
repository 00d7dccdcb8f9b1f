//! The lobby, which takes the stage before a duel. It introduces the opponent, and lets the players choose.

use egui::{Align2, Color32, Label, Rect, Sense, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, vec2};
use piecefall_model::duel_records::DuelRecords;
use piecefall_model::settings::MAX_FIGHTER_NAME_CHARS;
use piecefall_rules::match3::Mode;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::{Guardian, HEALTH_CHOICES, Opponent, SECOND_MOVERS_ARMOUR, Side, USUAL_HEALTH};

use super::cast::{self, Mood};
use super::power_picker;
use super::wording::{self, Cue};
use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::looks::brush::Brush;
use crate::ui::match3::{Scenery, Strip};
use crate::ui::toolkit::art::{self, Art, icon};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, theme, widgets};
use crate::words::tr;

const SIZE: Vec2 = vec2(680.0, 470.0);
const CHOICE_SIDE: f32 = 58.0;
const POWERS_HEIGHT: f32 = 112.0;
const HEALTH_STEP: i32 = 10;

/// The lobby for one frame.
pub struct Lobby<'a> {
    pub opponent: Opponent,
    pub records: &'a DuelRecords,
    pub scenery: &'a Scenery,
    pub strip: Strip,
}

/// The opponents of the same sort as this one, from the weakest to the strongest.
pub fn peers(opponent: Opponent) -> Vec<Opponent> {
    match opponent {
        Opponent::Guardian(_) => Chapter::ALL.map(Opponent::Guardian).into(),
        Opponent::Bot(_) => Bot::ALL.map(Opponent::Bot).into(),
        Opponent::Person => Vec::new(),
    }
}

fn within(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

impl Lobby<'_> {
    pub fn show(&self, ui: &mut Ui, scene: &mut Scene) {
        let scale = self.strip.scale;
        let room = self.strip.stage.shrink(8.0 * scale);
        let plate = Rect::from_center_size(room.center(), room.size().min(SIZE * scale));
        self.scenery.paint_plate(ui.painter(), plate, false);
        let inside = plate.shrink(12.0 * scale);
        ui.spacing_mut().item_spacing = vec2(8.0, 5.0) * scale;
        if self.opponent == Opponent::Person {
            let halves = inside.split_left_right_at_fraction(0.5);
            self.show_person(
                &mut within(ui, Side::Left, halves.0.with_max_x(halves.0.max.x - 6.0)),
                Side::Left,
                scene,
            );
            self.show_person(
                &mut within(ui, Side::Right, halves.1.with_min_x(halves.1.min.x + 6.0)),
                Side::Right,
                scene,
            );
            return;
        }
        let (choices, rest) = inside.split_top_bottom_at_y(inside.min.y + CHOICE_SIDE * scale);
        let (middle, powers) = rest.split_top_bottom_at_y(rest.max.y - POWERS_HEIGHT * scale);
        self.show_choices(ui, choices, scene);
        self.show_opponent(ui, middle.shrink2(vec2(0.0, 6.0 * scale)));
        ui.painter().hline(
            powers.x_range(),
            powers.min.y,
            (1.0, self.scenery.rim.gamma_multiply(0.5)),
        );
        let ui = &mut within(ui, "powers", powers.with_min_y(powers.min.y + 4.0 * scale));
        ui.label(widgets::text(
            tr!("your-power"),
            theme::bold(14.0 * scale),
            theme::ACCENT_HOVERED,
        ));
        let chosen = &mut scene.settings.next_duel.entrants[Side::Left].power;
        power_picker::show(ui, chosen, &tr!("your-power"), self.records, scale);
    }

    /// Shows the row of opponents, of which one is on show.
    fn show_choices(&self, ui: &Ui, row: Rect, scene: &mut Scene) {
        let peers = peers(self.opponent);
        let pitch = 1.2 * row.height();
        for (nth, &peer) in peers.iter().enumerate() {
            let centre = row.center() + vec2(pitch * (nth as f32 + 0.5 - peers.len() as f32 / 2.0), 0.0);
            let rect = Rect::from_center_size(centre, Vec2::splat(row.height()));
            let is_on_show = peer == self.opponent;
            let rim = if is_on_show {
                Stroke::new(2.5, theme::ACCENT)
            } else {
                Stroke::NONE
            };
            ui.painter()
                .rect(rect, theme::ROUNDING, self.scenery.cells[1], rim, StrokeKind::Inside);
            let is_beaten = self.records.has_beaten(peer);
            let mood = if is_beaten { Mood::Beaten } else { Mood::Calm };
            cast::paint_character(Brush::new(ui.painter(), rect.shrink(3.0)), peer, Side::Right, mood);
            if is_beaten {
                card::paint_solved(ui.painter(), rect.translate(vec2(-9.0, -9.0)));
            }
            let name = wording::opponent_name(peer);
            let label = format!("{name}. {}", wording::record(self.records.against(peer)));
            let response = card::clickable(ui, rect, ui.scope_id().with(peer), &label);
            if response.on_hover_text(name).clicked() && !is_on_show {
                scene.request(LevelRequest::PlayMode(Mode::Duel(peer)));
            }
        }
    }

    fn show_opponent(&self, ui: &mut Ui, room: Rect) {
        let scale = self.strip.scale;
        let side = room.height().min(0.34 * room.width()).round();
        let portrait = Brush::new(
            ui.painter(),
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(side), room),
        );
        portrait
            .sized(1.15)
            .tinted(self.scenery.rim.gamma_multiply(0.4))
            .art(art::RAYS);
        cast::paint_character(portrait, self.opponent, Side::Right, Mood::Smug);
        let ui = &mut within(ui, "opponent", room.with_max_x(room.max.x - side - theme::GAP));
        let name = wording::opponent_name(self.opponent);
        ui.label(widgets::text(name, theme::bold(24.0 * scale), theme::RIVAL));
        let speech = match self.opponent {
            Opponent::Guardian(chapter) => wording::line(chapter, Cue::Greeting),
            Opponent::Bot(bot) => tr!(["about-squire", "about-knight", "about-champion"][bot as usize]),
            Opponent::Person => String::new(),
        };
        ui.label(widgets::text(speech, theme::regular(14.5 * scale), theme::BEAM));
        let health = self
            .opponent
            .guardian()
            .map_or(USUAL_HEALTH, |guardian| guardian.health);
        self.show_fact(
            ui,
            cast::HEART,
            tr!(
                "health-against",
                health = health,
                armour = SECOND_MOVERS_ARMOUR,
                yours = USUAL_HEALTH
            ),
        );
        if let Opponent::Guardian(chapter) = self.opponent {
            let Guardian { power, trick, .. } = Guardian::of(chapter);
            self.show_fact(ui, cast::of_trick(trick), wording::about_trick(chapter));
            let key = if self.records.has_beaten(self.opponent) {
                "power-was-won"
            } else {
                "power-to-win"
            };
            let words = tr!(
                key,
                name = wording::power_name(power),
                about = wording::about_power(power)
            );
            self.show_fact(ui, cast::of_power(power), words);
        } else {
            self.show_fact(ui, icon::EYE, tr!("rule-fair"));
        }
    }

    fn show_fact(&self, ui: &mut Ui, picture: Art, words: String) {
        let scale = self.strip.scale;
        ui.horizontal_top(|ui| {
            let (room, _) = ui.allocate_exact_size(vec2(26.0, 18.0) * scale, Sense::hover());
            picture.paint(
                ui.painter(),
                Rect::from_center_size(room.center(), Vec2::splat(room.width())),
                Color32::WHITE,
            );
            ui.add(Label::new(widgets::text(words, theme::regular(13.0 * scale), theme::TEXT)).wrap());
        });
    }

    /// Shows what one of two people can choose: a name, health and a power.
    fn show_person(&self, ui: &mut Ui, side: Side, scene: &mut Scene) {
        let scale = self.strip.scale;
        let entrant = &mut scene.settings.next_duel.entrants[side];
        let usual_name = wording::usual_name(side);
        let height = (ui.available_height() - 316.0 * scale).max(40.0);
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let portrait = Rect::from_center_size(room.center(), Vec2::splat(height.round()));
        cast::paint_character(Brush::new(ui.painter(), portrait), Opponent::Person, side, Mood::Calm);
        let heading = |ui: &mut Ui, key| {
            ui.label(widgets::text(
                tr!(key),
                theme::bold(14.0 * scale),
                cast::colour_of(side),
            ))
        };
        let named = |key| format!("{usual_name}: {}", tr!(key));

        let label = heading(ui, "fighter-name");
        widgets::describe(&label, || named("fighter-name"));
        let field = TextEdit::singleline(&mut entrant.name)
            .char_limit(MAX_FIGHTER_NAME_CHARS)
            .hint_text(&usual_name);
        let field = field
            .font(theme::regular(theme::BODY * scale))
            .margin(vec2(8.0, 6.0) * scale);
        ui.add(field.background_color(theme::CONTROL).desired_width(f32::INFINITY))
            .labelled_by(label.id);

        heading(ui, "health");
        ui.horizontal(|ui| {
            let step = |ui: &mut Ui, health: &mut i32, change: i32, key, picture| {
                let button = Button::new(tr!(key))
                    .named(&usual_name)
                    .icon(picture)
                    .icon_only()
                    .scaled(scale);
                if ui.add(button).clicked() {
                    *health = (*health + change).clamp(*HEALTH_CHOICES.start(), *HEALTH_CHOICES.end());
                    ui.ctx().request_repaint();
                }
            };
            step(ui, &mut entrant.health, -HEALTH_STEP, "less-health", icon::MINUS);
            let (room, response) = ui.allocate_exact_size(vec2(84.0, theme::CONTROL_HEIGHT) * scale, Sense::hover());
            let (heart, figure) = room.split_left_right_at_x(room.min.x + room.height());
            cast::HEART.paint(ui.painter(), heart.shrink(2.0), Color32::WHITE);
            let words = entrant.health.to_string();
            widgets::paint_line(
                ui.painter(),
                figure,
                Align2::CENTER_CENTER,
                &words,
                theme::bold(21.0 * scale),
                theme::TEXT,
            );
            widgets::describe(&response, || format!("{} {words}", named("health")));
            step(ui, &mut entrant.health, HEALTH_STEP, "more-health", icon::PLUS);
        });

        heading(ui, "power");
        power_picker::show(ui, &mut entrant.power, &usual_name, self.records, scale);
    }
}
