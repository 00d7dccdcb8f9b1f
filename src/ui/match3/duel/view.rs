//! A duel on screen: the board between the two fighters, whose turn it is, and what a move would do.

use egui::{Align2, Color32, Context, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use piecefall_rules::match3::Move;
use piecefall_rules::match3::duel::{Cause, Duel, DuelPower, DuelSetup, Episode, Fighter, Forecast, Opponent, Side};

use super::blows::Blows;
use super::cast::{self, Mood};
use super::fighter_card::FighterCard;
use super::layout::DuelLayout;
use super::legend;
use super::showing::{Showing, Shown};
use super::verdict::{self, DuelVerdict};
use super::wording::{self, Cue};
use crate::desktop::sound::Sound;
use crate::ui::match3::view::{BoardOnShow, BoardView};
use crate::ui::match3::{self, Scenery, Strip};
use crate::ui::toolkit::motion::{self, TimeSpan};
use crate::ui::toolkit::surface::Gesture;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::{sentences, tr};

const TURN_SECS: f32 = 0.3;
/// The tag counts the moves down once no more than these are left.
const FEW_MOVES: u32 = 20;

/// The duel that a `DuelView` is to draw.
#[derive(Clone, Copy)]
pub struct DuelOnShow<'a> {
    pub setup: &'a DuelSetup,
    pub duel: &'a Duel,
    pub scenery: &'a Scenery,
    /// Whether the side whose turn it is, is played by whoever is at the screen.
    pub takes_input: bool,
    /// The power that a win has just earned.
    pub prize: Option<DuelPower>,
}

/// The view of a duel, with its animations.
pub struct DuelView {
    pub board: BoardView,
    showing: Option<Showing>,
    blows: Blows,
    /// What the last move did.
    report: String,
    /// A power, a trick or a guardian's line. It stays in place of the report until a person moves.
    caption: Option<String>,
    /// The tag's slide to the side whose turn has begun.
    turn: TimeSpan,
    verdict: TimeSpan,
    celebration: TimeSpan,
    /// The forecasts that a screen reader was last told.
    spoken_forecasts: String,
}

impl Default for DuelView {
    fn default() -> Self {
        Self {
            board: BoardView::for_duel(),
            showing: None,
            blows: Blows::default(),
            report: String::new(),
            caption: None,
            turn: TimeSpan::default(),
            verdict: TimeSpan::default(),
            celebration: TimeSpan::default(),
            spoken_forecasts: String::new(),
        }
    }
}

impl DuelView {
    /// True once all that the last action did has been shown.
    pub fn is_settled(&self) -> bool {
        self.showing.is_none()
    }

    /// Drops the animations. Call it when the duel has changed other than by an action.
    pub fn jumped(&mut self) {
        self.board.jumped();
        self.showing = None;
        self.blows = Blows::default();
        self.report.clear();
        self.caption = None;
    }

    /// Begins to show an action. `before` is the duel as it was before it.
    pub fn played(&mut self, before: Duel, episodes: Vec<Episode>, is_by_person: bool) {
        if is_by_person {
            self.caption = None;
        }
        self.board.forget_hint();
        self.showing = Some(Showing::new(before, episodes));
    }

    /// Puts words under the board, until a person moves.
    pub fn tell(&mut self, caption: String, scene: &mut Scene) {
        scene.announce(caption.clone());
        self.caption = Some(caption);
    }

    /// Moves the animations on. Call it once a frame, whether or not the duel is on show.
    pub fn advance(&mut self, ctx: &Context, on_show: DuelOnShow, is_seen: bool, scene: &mut Scene) {
        let cleared = self.board.advance(ctx, &on_show.setup.level, is_seen, scene);
        let Some(showing) = self.showing.as_mut().filter(|_| is_seen) else {
            return;
        };
        ctx.request_repaint();
        match showing.advance(&cleared, &mut self.board, &mut self.blows, scene) {
            Some(Shown::Began(episode)) => self.begin(&episode, on_show, scene),
            Some(Shown::Ended(episode)) => self.end(&episode, on_show, scene),
            None => {}
        }
        if let Some(showing) = self.showing.take_if(|showing| showing.episode().is_none()) {
            self.settle(&showing.before, on_show, scene);
        }
    }

    fn begin(&mut self, episode: &Episode, on_show: DuelOnShow, scene: &mut Scene) {
        if let Some(caption) = wording::caption(on_show.setup, episode) {
            self.tell(caption, scene);
        }
        match episode.cause {
            Cause::Power(power) => {
                self.board
                    .call_out(wording::power_name(power), cast::colour_of(episode.side), scene);
                scene.sound(Sound::Prism);
            }
            Cause::Trick(_) => scene.sound(Sound::WindUp),
            Cause::Move(made) if on_show.setup.opponent.bot_of(episode.side).is_some() => {
                scene.announce(match3::wording::advice(made));
            }
            Cause::Move(_) | Cause::Poison | Cause::Toll(_) => {}
        }
    }

    fn end(&mut self, episode: &Episode, on_show: DuelOnShow, scene: &mut Scene) {
        let result = wording::result(on_show.setup, episode);
        if matches!(episode.cause, Cause::Move(_)) {
            self.report.clone_from(&result);
        }
        scene.announce(result);
        if episode.earns_move && on_show.duel.winner().is_none() {
            self.board
                .call_out(tr!("move-again"), cast::colour_of(episode.side), scene);
            scene.sound(Sound::Star(1));
        }
    }

    /// Shows what follows once a whole action has been shown: the verdict, a guardian's groan, or the next turn.
    fn settle(&mut self, before: &Duel, on_show: DuelOnShow, scene: &mut Scene) {
        let DuelOnShow { setup, duel, prize, .. } = on_show;
        if let Some(winner) = duel.winner() {
            self.verdict = TimeSpan::movement(scene, verdict::SECS);
            let is_cheered = setup.opponent.bot_of(winner).is_none();
            if is_cheered {
                self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
            }
            scene.sound(if is_cheered { Sound::Win } else { Sound::Loss });
            scene
                .outbox
                .announcements
                .extend(DuelVerdict { setup, winner, prize }.last_words());
            return;
        }
        let has_begun_to_ail = is_ailing(duel.fighter(Side::Right)) && !is_ailing(before.fighter(Side::Right));
        if let (Opponent::Guardian(chapter), true) = (setup.opponent, has_begun_to_ail) {
            let groan = format!(
                "{}: {}",
                wording::name(setup, Side::Right),
                wording::line(chapter, Cue::Hurt)
            );
            self.tell(groan, scene);
        }
        if duel.mover() != before.mover() {
            self.turn = TimeSpan::movement(scene, TURN_SECS);
            if on_show.takes_input {
                scene.sound(Sound::Star(0));
                scene.announce(wording::standing(setup, Side::BOTH.map(|side| duel.fighter(side))));
            }
            scene.announce(wording::turn(setup, duel.mover()));
        }
        if on_show.takes_input && duel.can_use_power() {
            scene.announce(power_is_ready(duel));
        }
    }

    /// Reads the input on the board. Gives the move to try, if a person has made one.
    pub fn read(&mut self, ui: &Ui, strip: Strip, on_show: DuelOnShow, scene: &mut Scene) -> Option<Move> {
        let is_open = self.is_open(on_show);
        let mut made = None;
        for gesture in self
            .board
            .read_around(ui, DuelLayout::new(strip).board, &on_show.setup.level, scene)
        {
            // While a person waits, they can still look over the board with the cursor.
            let only_looks = matches!(gesture, Gesture::Cancel | Gesture::Arrow { with_shift: false, .. });
            if made.is_none() && (is_open || only_looks) {
                made = self.board.interpret(gesture, on_show.duel.game(), scene);
            }
        }
        made.filter(|_| is_open)
    }

    fn is_open(&self, on_show: DuelOnShow) -> bool {
        on_show.takes_input && self.is_settled() && on_show.duel.winner().is_none()
    }

    /// The duel whose turn and winner are on show.
    fn shown<'a>(&'a self, duel: &'a Duel) -> &'a Duel {
        self.showing.as_ref().map_or(duel, |showing| &showing.before)
    }

    pub fn show(&mut self, ui: &Ui, strip: Strip, on_show: DuelOnShow, scene: &mut Scene) {
        let DuelOnShow {
            setup,
            duel,
            scenery,
            prize,
            ..
        } = on_show;
        let layout = DuelLayout::new(strip);
        let game = self.showing.as_ref().map_or(duel.game(), |showing| &showing.game);
        self.board.show(ui, BoardOnShow::plain(game, scenery), scene);
        let placement = self.board.placement();
        let painter = ui.painter();
        let aimed = self.forecasts(on_show).into_iter().find(|(_, is_aimed)| *is_aimed);
        let aimed = aimed.map(|(forecast, _)| forecast);
        for cell in aimed.iter().flat_map(|forecast| forecast.cleared.iter()) {
            let stroke = Stroke::new(2.0, theme::HINT);
            painter.rect(
                placement.cell(cell).shrink(1.5),
                8.0,
                theme::HINT.gamma_multiply(0.12),
                stroke,
                StrokeKind::Inside,
            );
        }
        let shown = self.shown(duel);
        let rim = Stroke::new(5.0, cast::colour_of(shown.winner().unwrap_or(shown.mover())));
        painter.rect_stroke(placement.rect.expand(4.0), 6.0, rim, StrokeKind::Outside);
        if let Some(winner) = shown.winner() {
            let progress = self.verdict.progress(ui.ctx(), scene.now);
            DuelVerdict { setup, winner, prize }.paint(painter, placement.rect, progress);
            motion::celebrate(painter, placement.rect, self.celebration, scene.now);
        }
        self.show_tag(ui, layout.tag, on_show, scene);
        for side in Side::BOTH {
            self.card(side, &layout, on_show, aimed, ui.ctx(), scene)
                .show(ui, scene);
        }
        self.show_trick(ui, &layout, on_show);
        self.blows.paint(painter, &layout, placement, scene);
    }

    fn card<'a>(
        &self,
        side: Side,
        layout: &DuelLayout,
        on_show: DuelOnShow<'a>,
        aimed: Option<Forecast>,
        ctx: &Context,
        scene: &Scene,
    ) -> FighterCard<'a> {
        let shown = self.shown(on_show.duel);
        let fighter = self
            .showing
            .as_ref()
            .map_or(shown.fighter(side), |showing| showing.fighter(side));
        let flinch = self.blows.flinch(side, ctx, scene.now);
        let episode = self.showing.as_ref().and_then(Showing::episode);
        let shows_off = episode
            .is_some_and(|episode| episode.side == side && matches!(episode.cause, Cause::Power(_) | Cause::Trick(_)));
        let mood = match shown.winner() {
            Some(winner) if winner == side => Mood::Smug,
            Some(_) => Mood::Beaten,
            None if fighter.gauges.health == 0 => Mood::Beaten,
            None if flinch > 0.0 => Mood::Hurt,
            None if shows_off || self.blows.flinch(side.other(), ctx, scene.now) > 0.0 => Mood::Smug,
            None if is_ailing(fighter) => Mood::Hurt,
            None => Mood::Calm,
        };
        FighterCard {
            setup: on_show.setup,
            side,
            layout: layout.card(side),
            scenery: on_show.scenery,
            fighter,
            mood,
            flinch,
            foreseen: aimed.map(|forecast| forecast.changes[side]).unwrap_or_default(),
            is_lit: shown.winner().unwrap_or(shown.mover()) == side,
            can_use_power: self.is_open(on_show) && shown.mover() == side && shown.can_use_power(),
        }
    }

    /// Shows the tag above the board, which says whose turn it is and points at them.
    fn show_tag(&self, ui: &Ui, row: Rect, on_show: DuelOnShow, scene: &Scene) {
        let shown = self.shown(on_show.duel);
        if shown.winner().is_some() {
            return;
        }
        let side = shown.mover();
        let mut words = wording::turn(on_show.setup, side);
        if shown.moves_left() <= FEW_MOVES {
            words = format!("{words} · {}: {}", tr!("moves-left"), shown.moves_left());
        }
        let height = row.height();
        let galley = widgets::fitted(
            ui.painter(),
            &words,
            theme::bold((0.52 * height).round()),
            row.width() - height,
        );
        let size = vec2(galley.size().x + 0.8 * height, height);
        let [left, right] =
            [Align2::LEFT_CENTER, Align2::RIGHT_CENTER].map(|end| end.align_size_within_rect(size, row));
        let arrived = self.turn.eased(ui.ctx(), scene.now);
        let tag = left.lerp_towards(&right, if side == Side::Right { arrived } else { 1.0 - arrived });
        paint_pointer(ui.painter(), tag, side);
        ui.painter()
            .galley(tag.center() - galley.size() / 2.0, galley, theme::ON_ACCENT);
        widgets::describe(&ui.interact(tag, ui.scope_id().with("turn"), Sense::hover()), || {
            words.clone()
        });
    }

    /// Shows the plate under a guardian's card, which tells when its trick comes next.
    fn show_trick(&self, ui: &Ui, layout: &DuelLayout, on_show: DuelOnShow) {
        let shown = self.shown(on_show.duel);
        let (Opponent::Guardian(chapter), Some(guardian)) = (on_show.setup.opponent, shown.guardian()) else {
            return;
        };
        let card = layout.card(Side::Right);
        let plate = card.trick();
        let painter = ui.painter();
        painter.rect_filled(plate, 10.0, on_show.scenery.plate.gamma_multiply(0.92));
        let inside = plate.shrink(4.0 * card.unit);
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(0.9 * inside.height()), inside);
        cast::of_trick(guardian.trick).paint(painter, picture, Color32::WHITE);
        let (when, ink) = match shown.turns_to_trick() {
            Some(turns) => (
                tr!("trick-in", count = turns),
                if turns == 1 { theme::URGENT } else { theme::TEXT },
            ),
            None => (tr!("trick-always"), theme::TEXT),
        };
        let font = theme::bold((11.0 * card.unit).round());
        let galley = painter.layout(when.clone(), font, ink, inside.max.x - picture.max.x);
        painter.galley(picture.right_center() + vec2(3.0, -galley.size().y / 2.0), galley, ink);
        let about = wording::about_trick(chapter);
        let response = ui.interact(plate, ui.scope_id().with("trick"), Sense::hover());
        widgets::describe(&response.on_hover_text(&about), || sentences([&when, &about]));
    }

    /// What each move of the chosen tile would do, and whether it is the one that is aimed at.
    fn forecasts(&self, on_show: DuelOnShow) -> Vec<(Forecast, bool)> {
        if !self.is_open(on_show) {
            return Vec::new();
        }
        let (moves, aimed) = self.board.moves_in_mind(on_show.duel.game());
        let forecasts = moves.into_iter().filter_map(|made| on_show.duel.forecast(made));
        forecasts
            .map(|forecast| (forecast, Some(forecast.made) == aimed))
            .collect()
    }

    /// Fills the strip under the board. It tells what the chosen tile would do, or else what has happened.
    pub fn show_advice(&mut self, ui: &Ui, strip: Strip, on_show: DuelOnShow, scene: &mut Scene) {
        let duel = on_show.duel;
        let forecasts = self.forecasts(on_show);
        let forecasts = match forecasts.iter().find(|(_, is_aimed)| *is_aimed) {
            Some((aimed, _)) if !scene.uses_keyboard => {
                tr!("at-least", effects = wording::effects(aimed, duel.mover()))
            }
            _ => sentences(
                forecasts
                    .iter()
                    .map(|(forecast, _)| wording::forecast(forecast, duel.mover())),
            ),
        };
        if forecasts != self.spoken_forecasts {
            scene.announce(forecasts.clone());
            self.spoken_forecasts.clone_from(&forecasts);
        }
        let is_open = self.is_open(on_show);
        let (message, ink) = if !forecasts.is_empty() {
            (forecasts, theme::HINT)
        } else if let Some(remark) = self.board.remark() {
            (remark.to_owned(), theme::HINT)
        } else if let Some(caption) = &self.caption {
            (caption.clone(), theme::TEXT)
        } else if is_open && duel.can_use_power() {
            (power_is_ready(duel), theme::ACCENT_HOVERED)
        } else if self.report.is_empty() && is_open {
            (tr!("duel-tip"), theme::TEXT)
        } else {
            (self.report.clone(), theme::TEXT)
        };
        legend::show_strip(ui, strip, &message, ink);
    }
}

fn is_ailing(fighter: Fighter) -> bool {
    3 * fighter.gauges.health <= fighter.full_health
}

fn power_is_ready(duel: &Duel) -> String {
    let power = duel.fighter(duel.mover()).power;
    tr!(
        "power-is-ready",
        name = wording::power_name(power),
        about = wording::about_power(power)
    )
}

/// Paints a plate with a tip toward one side, in that side's colour.
fn paint_pointer(painter: &Painter, rect: Rect, side: Side) {
    let tip = vec2(0.4 * rect.height(), 0.0);
    let mut corners = vec![
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
    ];
    match side {
        Side::Left => corners.push(rect.left_center() - tip),
        Side::Right => corners.insert(2, rect.right_center() + tip),
    }
    painter.add(Shape::convex_polygon(
        corners,
        cast::colour_of(side),
        Stroke::new(2.0, theme::ON_ACCENT),
    ));
}
