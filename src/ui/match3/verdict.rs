//! Paints the verdict over the board when a level has ended: the stars of a win and the pieces that they earn, or the shadow of a loss.

use std::f32::consts::PI;

use egui::emath::easing;
use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};
use piecefall_model::prize::Prize;
use piecefall_rules::match3::{Board, Ground};

use super::Placement;
use super::prize::{self, PrizePainter};
use crate::ui::match3::looks::brush::Brush;
use crate::ui::toolkit::{Scene, art, theme, widgets};
use crate::words::tr;

pub(super) const WIN_SECS: f32 = 2.8;
pub(super) const LOSS_SECS: f32 = 1.1;
/// The share of a win's time that one star takes to come down.
const FALL: f32 = 0.11;
/// The share of a win's time in which a piece flies from its star to the prize.
const FLIGHT: f32 = 0.3;
const GLINT: f32 = 0.14;
/// The place of each star, across and down from the middle one's row, and its size.
const STARS: [(f32, f32, f32); 3] = [(-1.0, 0.15, 0.85), (0.0, -0.15, 1.15), (1.0, 0.15, 0.85)];

/// The share of a win's animation after which this star lands.
pub(super) fn landing(star: u8) -> f32 {
    0.17 + 0.16 * f32::from(star)
}

/// The prize of a won level's chapter, and how many of its pieces the win has earned.
#[derive(Clone, Copy, Debug)]
pub struct Reward {
    pub prize: Prize,
    pub new_pieces: usize,
}

/// The share of a win's animation after which the piece that this star earns lands.
pub(super) fn piece_landing(star: u8) -> f32 {
    landing(star) + FLIGHT
}

/// Paints one frame of the verdict over the board.
pub(super) struct VerdictPainter<'a> {
    pub painter: &'a Painter,
    pub placement: Placement,
    /// How far the verdict's animation has got, from 0 to 1.
    pub progress: f32,
    pub is_still: bool,
}

impl VerdictPainter<'_> {
    /// Lets a shadow pass over the board of a loss. It leaves the board clear, as the player may go on with it.
    pub fn shadow(&self, board: &Board) {
        let colour = Color32::BLACK.gamma_multiply(0.6 * (PI * self.progress).sin().max(0.0));
        let mut mesh = egui::Mesh::default();
        for cell in board.cells().filter(|&cell| board.ground(cell) != Ground::Hole) {
            mesh.add_colored_rect(self.placement.cell(cell), colour);
        }
        self.painter.add(mesh);
    }

    /// Paints the stars in the middle of `room`, and under them the prize that they add to.
    pub fn win(&self, room: Rect, stars: u8, reward: Option<Reward>, scene: &Scene) {
        let Some(reward) = reward else {
            let unit = (0.3 * room.height()).max(70.0).min(0.33 * room.width()).round();
            self.stars(room.center(), unit, stars);
            return;
        };
        let width = room.width().min(0.7 * room.height());
        let unit = (0.3 * width).round();
        let whole = Rect::from_center_size(room.center(), vec2(1.0, 1.2) * width);
        let middle = whole.center_top() + vec2(0.0, 0.7 * unit);
        let picture = Rect::from_min_size(whole.min + vec2(0.0, 1.45 * unit), vec2(width, width / prize::ASPECT));
        self.stars(middle, unit, stars);
        // The last stars are the new ones.
        let new_stars = (0..stars).skip(usize::from(stars).saturating_sub(reward.new_pieces));
        let start = |star: u8| {
            let (across, down, _) = STARS[usize::from(star)];
            (middle + vec2(across, down) * unit, landing(star))
        };
        self.prize(picture, reward, &new_stars.map(start).collect::<Vec<_>>(), scene);
    }

    /// Paints the prize. `starts` has the place from which each new piece flies, and the share of time when it leaves.
    fn prize(&self, rect: Rect, reward: Reward, starts: &[(Pos2, f32)], scene: &Scene) {
        let mut painter = self.painter.clone();
        painter.set_opacity((6.0 * self.progress).min(1.0));
        let prize = PrizePainter::new(&painter, rect, reward.prize, scene);
        let earlier = reward.prize.earned - starts.len();
        let flights = || {
            (earlier..)
                .zip(starts)
                .map(|(nth, &(from, leaves))| (nth, from, (self.progress - leaves) / FLIGHT))
        };
        let laid = earlier + flights().filter(|&(.., flown)| flown >= 1.0).count();
        prize.paint(laid);
        let words = tr!("pieces-of-prize", count = laid, all = reward.prize.grid.count());
        let size = (rect.width() / 20.0).clamp(13.0, 30.0).round();
        let line = Rect::from_min_size(
            rect.left_bottom() + vec2(0.0, 0.6 * size),
            vec2(rect.width(), 1.6 * size),
        );
        painter.rect_filled(line, size, theme::WELL);
        widgets::paint_line(
            &painter,
            line,
            Align2::CENTER_CENTER,
            &words,
            theme::bold(size),
            theme::TEXT,
        );
        for (nth, from, flown) in flights().filter(|_| !self.is_still) {
            let since_landing = (flown - 1.0) * FLIGHT / GLINT;
            if (0.0..1.0).contains(&flown) {
                prize.paint_flying(nth, from, flown);
            } else if (0.0..1.0).contains(&since_landing) {
                prize.paint_glint(nth, since_landing);
            }
        }
    }

    fn stars(&self, middle: Pos2, unit: f32, won: u8) {
        let centred = Brush::new(self.painter, Rect::from_center_size(middle, Vec2::splat(unit)));
        let (grown, turn) = if self.is_still {
            (1.0, 0.0)
        } else {
            (easing::cubic_out(self.progress), self.progress)
        };
        let rays = centred.sized(0.8).swollen(5.0 * grown).turned(0.6 * turn);
        rays.tinted(theme::ACCENT.gamma_multiply(0.15 * f32::from(won + 1)))
            .art(art::RAYS);
        if won == 0 {
            let badge = centred.faded(6.0 * self.progress);
            self.painter.circle_filled(
                middle,
                0.7 * unit,
                theme::SOLVED.gamma_multiply((6.0 * self.progress).min(1.0)),
            );
            badge.tinted(theme::WELL).art(art::icon::CHECK);
            return;
        }
        for (nth, (across, down, size)) in (0..).zip(STARS) {
            let place = centred.shifted(across, down).sized(size).turned(0.2 * across);
            place.faded(6.0 * self.progress).art(art::STAR_EMPTY);
            let since = (self.progress - landing(nth)) / FALL;
            if nth >= won || since <= -1.0 {
                continue;
            }
            let height = if self.is_still { 0.0 } else { since.min(0.0).powi(2) };
            place
                .swollen(1.0 + 2.0 * height)
                .turned(-height)
                .faded(1.0 + since)
                .art(art::STAR);
            if (0.0..1.0).contains(&since) && !self.is_still {
                place
                    .swollen(1.0 + 1.2 * since)
                    .tinted(theme::BEAM)
                    .faded((PI * since).sin())
                    .art(art::RING);
            }
        }
    }
}
