//! The match-3 board on screen. The rules have always finished a move before it is shown, so
//! input names tiles by id: a move applies to the tiles that the player saw.

mod aiming;
mod ending;
mod input;
mod show;
mod stage;
mod urgency;

use egui::{Context, Pos2, Rect, Ui, Vec2};
use ending::EndingAnimation;
use piecefall_rules::match3::{Board, Cell, Cells, Event, Game, Level, Move, RulesEdition, Swap, TileId, Winnings};
pub use stage::BoardOnShow;
use stage::StageLayout;
use urgency::Urgency;

use super::beat::{Phase, TileSprite, at_rest};
use super::callouts::Callouts;
use super::flourishes::Flourishes;
use super::opening::OpeningAnimation;
use super::soundtrack::Soundtrack;
use super::timeline::Timeline;
use super::{Placement, Strip, centre};
use crate::desktop::sound::Sound;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::picture_texture::PictureTexture;
use crate::ui::toolkit::surface::{Gesture, InputSurface};
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

const HINT_WIGGLE_SECS: f32 = 1.2;
const HAND_SECS: f32 = 1.4;
const HAND_STROKES: f32 = 4.0;
/// A beat that began longer ago than this was missed while the board was hidden, and stays silent.
const MISSED_SECS: f64 = 0.5;

/// The view of a match-3 board: its place on screen, its animations, and the player's selection and cursor.
pub struct BoardView {
    surface: InputSurface,
    placement: Placement,
    layout: StageLayout,
    timeline: Timeline,
    flourishes: Flourishes,
    soundtrack: Soundtrack,
    callouts: Callouts,
    /// The opening animation, or `None` until the game is first shown.
    opening: Option<OpeningAnimation>,
    urgency: Urgency,
    ending: EndingAnimation,
    texture: PictureTexture,
    selected: Option<TileId>,
    selected_at: f64,
    /// The tile that is pressed, until the press has swapped it or been let go.
    pressed: Option<TileId>,
    /// In a duel, the direction in which the pressed tile will be swapped when it is let go.
    aim: Option<Vec2>,
    cursor: Cell,
    /// The tiles of a refused move, each of which leans in a direction and comes back.
    nudges: Vec<(TileId, Vec2, TimeSpan)>,
    hint: Option<(Move, TimeSpan)>,
    /// A hand makes the hint's move a few times, and then rests on it.
    hand: Option<TimeSpan>,
    /// The cells that the hand's move clears.
    taught_cells: Cells,
    /// A message that is shown in place of the level's tip, until the next move.
    remark: Option<String>,
    celebration: TimeSpan,
    is_new: bool,
    is_duel: bool,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            surface: InputSurface::new("match3"),
            placement: Placement {
                rect: Rect::ZERO,
                cell_side: 1.0,
            },
            layout: StageLayout::default(),
            timeline: Timeline::default(),
            flourishes: Flourishes::default(),
            soundtrack: Soundtrack::default(),
            callouts: Callouts::default(),
            opening: None,
            urgency: Urgency::default(),
            ending: EndingAnimation::default(),
            texture: PictureTexture::default(),
            selected: None,
            selected_at: 0.0,
            pressed: None,
            aim: None,
            cursor: Cell::new(0, 0),
            nudges: Vec::new(),
            hint: None,
            hand: None,
            taught_cells: Cells::NONE,
            remark: None,
            celebration: TimeSpan::default(),
            is_new: true,
            is_duel: false,
        }
    }
}

impl BoardView {
    /// True once the animation of every move has been shown. A finale may still be running.
    pub fn is_settled(&self) -> bool {
        self.timeline.is_empty() || self.ending.is_in_finale()
    }

    pub fn has_opened(&self, now: f64) -> bool {
        self.opening.is_some_and(|opening| opening.is_over(now))
    }

    /// Makes the opening animation play again. Call it when the game restarts.
    pub fn reopen(&mut self) {
        self.opening = None;
    }

    /// Plays the opening animation for the stage that a game has just come to. It `is_next` unless it begins again.
    pub fn open_stage(&mut self, game: &Game, is_next: bool, scene: &mut Scene) {
        self.jumped();
        self.opening = Some(OpeningAnimation::new(game, scene));
        if is_next {
            self.celebration = TimeSpan::movement(scene, theme::CELEBRATION_SECS);
            scene.sound(Sound::Win);
        } else {
            self.remark = Some(tr!("stage-begins-again"));
            scene.announce(tr!("stage-begins-again"));
            scene.sound(Sound::Loss);
        }
    }

    pub fn cheer(&mut self, words: String, scene: &mut Scene) {
        self.callouts.say(words, theme::ACCENT_HOVERED, scene);
        scene.sound(Sound::Star(1));
    }

    pub fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Drops the animations, the selection and the hint. Call it when the game has changed other than by a move.
    pub fn jumped(&mut self) {
        self.timeline = Timeline::default();
        self.flourishes = Flourishes::default();
        self.soundtrack = Soundtrack::default();
        self.callouts = Callouts::default();
        self.celebration = TimeSpan::default();
        self.ending = EndingAnimation::default();
        self.selected = None;
        self.pressed = None;
        self.aim = None;
        self.hint = None;
        self.remark = None;
    }

    /// Queues the animation of a move. `before` is the game as it was before that move.
    pub fn played(&mut self, before: &Game, events: &[Event], scene: &Scene) {
        self.timeline.push(before, events, scene.now);
        self.selected = None;
        self.hint = None;
        self.remark = None;
    }

    pub fn refused(&mut self, made: Move, game: &Game, scene: &mut Scene) {
        let board = game.board();
        let [from, to] = made.ends();
        let toward = centre(to) - centre(from);
        let leans = [(from, toward), (to, -toward)]
            .into_iter()
            .filter(|&(cell, _)| board.loose().contains(cell));
        let leans = leans.filter_map(|(cell, toward)| Some((board.tile(cell)?.id, toward)));
        self.nudge(leans.collect(), &self.sprites(game, scene), scene);
        if matches!(made, Move::Fire(_)) && board.edition() == RulesEdition::First {
            self.remark = Some(tr!("cannot-fire-here"));
        }
    }

    fn nudge(&mut self, leans: Vec<(TileId, Vec2)>, seen: &[TileSprite], scene: &mut Scene) {
        // A lean alone is lost among falling tiles, and cannot be shown without motion.
        if !self.is_settled() || scene.settings.preferences.reduced_motion {
            for sprite in seen
                .iter()
                .filter(|sprite| leans.iter().any(|&(id, _)| id == sprite.tile.id))
            {
                self.flourishes.refuse(sprite.at, scene);
            }
        }
        let span = TimeSpan::movement(scene, theme::NUDGE_SECS);
        self.nudges = leans.into_iter().map(|(id, toward)| (id, toward, span)).collect();
        scene.sound(Sound::Refusal);
        scene.announce(tr!("no-match"));
    }

    pub fn show_hint(&mut self, made: Move, remark: Option<String>, scene: &Scene) {
        self.hint = Some((made, TimeSpan::movement(scene, HINT_WIGGLE_SECS)));
        self.hand = None;
        self.remark = remark.or(self.remark.take());
    }

    /// Shows a hand that demonstrates a move. `events` are what the move would bring about.
    pub fn teach(&mut self, mut made: Move, events: &[Event], scene: &Scene) {
        self.taught_cells = Event::cleared_cells(Event::first_wave(events));
        // The hand takes the tile that makes the match.
        if let Move::Swap(Swap { from, to }) = made
            && !self.taught_cells.contains(to)
        {
            made = Move::Swap(Swap { from: to, to: from });
        }
        self.hint = Some((made, TimeSpan::default()));
        self.hand = Some(TimeSpan::movement(scene, HAND_SECS * HAND_STROKES));
    }

    pub fn forget_hint(&mut self) {
        self.hint = None;
        self.remark = None;
        self.selected = None;
    }

    /// Moves the animations on, and plays their sounds. Call it once a frame, whether or not the board is on show.
    /// Gives the tiles whose wave has just begun, each with the seconds until it is hit.
    pub fn advance(&mut self, ctx: &Context, level: &Level, is_on_show: bool, scene: &mut Scene) -> Vec<(TileId, f32)> {
        let mut cleared = Vec::new();
        let pace = self.timeline.pace(scene.settings.preferences.animation_speed);
        self.timeline
            .advance(scene.now, scene.settings.preferences.animation_speed, |beat, began| {
                if is_on_show && scene.now - began < MISSED_SECS {
                    self.flourishes.begin(beat, &level.goals, pace, scene);
                    self.soundtrack.begin(beat, scene.now, pace);
                    if let Phase::Wave(wave) = beat.phase
                        && !self.ending.is_in_finale()
                        && !self.is_duel
                    {
                        self.callouts.wave(wave, level.ruleset, scene);
                    }
                    cleared.extend(beat.events.iter().filter_map(|event| match *event {
                        Event::Cleared { at, tile } => Some((tile.id, beat.cues.hit(at) / pace)),
                        _ => None,
                    }));
                }
                if beat.phase == Phase::Shuffle {
                    self.remark = Some(tr!("reshuffled"));
                    scene.announce(tr!("reshuffled"));
                }
            });
        self.advance_ending(scene);
        self.soundtrack.play_due(ctx, scene);
        cleared
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    /// The score as far as the cascade has been shown, with a finale's bonus.
    pub fn shown_score(&self, game: &Game, scene: &Scene) -> u64 {
        self.shown(game, scene).1.score
    }

    /// The game whose board is on show once nothing moves.
    fn at_rest<'a>(&'a self, game: &'a Game) -> &'a Game {
        self.ending.after_finale.as_ref().unwrap_or(game)
    }

    /// The board and the score as far as the cascade has been shown.
    fn shown<'a>(&'a self, game: &'a Game, scene: &Scene) -> (&'a Board, Winnings) {
        let game = self.at_rest(game);
        let Some((beat, progress)) = self.timeline.sample(scene.now) else {
            return (game.board(), *game.tally());
        };
        let [before, mut tally] = beat.tallies;
        // Until a beat has begun, nothing is on its way to the goals that could make up for what it wins.
        if !self.timeline.has_begun() {
            return (&beat.before, before);
        }
        if !scene.settings.preferences.reduced_motion {
            tally.score = before.score + ((tally.score - before.score) as f32 * progress) as u64;
        }
        (&beat.after, tally)
    }

    fn sprites(&self, game: &Game, scene: &Scene) -> Vec<TileSprite> {
        match self.timeline.sample(scene.now) {
            // Each step is a still, so a cascade can be followed all the same.
            Some((beat, _)) if scene.settings.preferences.reduced_motion => at_rest(&beat.after),
            Some((beat, progress)) => beat.sprites(progress),
            None => at_rest(self.at_rest(game).board()),
        }
    }

    pub fn read(&mut self, ui: &Ui, strip: Strip, level: &Level, scene: &Scene) -> Vec<Gesture> {
        let board = level.layout();
        self.lay_out(strip, level, ui.pixels_per_point());
        self.cursor = Cell::new(
            self.cursor.x().min(board.width() - 1),
            self.cursor.y().min(board.height() - 1),
        );
        if self.is_new {
            self.is_new = false;
            self.cursor = board.loose().iter().next().unwrap_or(self.cursor);
        }
        self.surface.read(ui, strip.stage, &tr!("match3-board"), scene)
    }
}

fn tile_at(seen: &[TileSprite], on_board: Pos2) -> Option<TileId> {
    let distance = |sprite: &&TileSprite| (sprite.at - on_board).abs().max_elem();
    let nearest = seen
        .iter()
        .rev()
        .min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    (distance(&nearest) <= 0.5).then_some(nearest.tile.id)
}
