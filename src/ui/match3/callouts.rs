//! Large words over the board, which cheer a growing cascade or warn of the last moves and seconds.

use egui::emath::easing;
use egui::{Color32, Painter, Rect, vec2};
use piecefall_rules::match3::{MAX_WAVE_FACTOR, Ruleset};

use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

const SECS: f32 = 1.2;
/// The key of each cheer, with the wave of a cascade that earns it.
const CHEERS: [(u32, &str); 4] = [(3, "cheer-1"), (5, "cheer-2"), (7, "cheer-3"), (10, "cheer-4")];

/// A short text that pops up over the board and fades away.
#[derive(Debug)]
struct Callout {
    words: String,
    colour: Color32,
    /// The size of the font, as a share of the board's shorter side.
    size: f32,
    span: TimeSpan,
}

/// The callouts on show: at most one message in the middle of the board, and one score multiplier at its corner.
#[derive(Debug, Default)]
pub(super) struct Callouts {
    words: Option<Callout>,
    multiplier: Option<Callout>,
}

impl Callouts {
    pub fn say(&mut self, words: String, colour: Color32, scene: &Scene) {
        self.words = Some(Callout {
            words,
            colour,
            size: 0.11,
            span: TimeSpan::fade(scene, SECS),
        });
    }

    pub fn wave(&mut self, wave: u32, ruleset: Ruleset, scene: &Scene) {
        let heat = (wave.min(MAX_WAVE_FACTOR) as f32 - 1.0) / MAX_WAVE_FACTOR as f32;
        let colour = theme::BEAM.lerp_to_gamma(theme::FIRE, heat);
        let span = TimeSpan::fade(scene, SECS);
        if wave > 1 && ruleset == Ruleset::Quest {
            let words = format!("×{}", wave.min(MAX_WAVE_FACTOR));
            self.multiplier = Some(Callout {
                words,
                colour,
                size: 0.1 + 0.08 * heat,
                span,
            });
        }
        if let Some((_, cheer)) = CHEERS.iter().find(|(earned_by, _)| *earned_by == wave) {
            self.words = Some(Callout {
                words: tr!(cheer),
                colour,
                size: 0.09 + 0.04 * heat,
                span,
            });
        }
    }

    pub fn paint(&self, painter: &Painter, board: Rect, scene: &Scene) {
        let side = board.size().min_elem().max(300.0);
        let corner = board.right_top() + vec2(-0.09, 0.03) * side;
        for (callout, at) in [(&self.words, board.lerp_inside([0.5, 0.3])), (&self.multiplier, corner)] {
            let Some(Callout {
                words,
                colour,
                size,
                span,
            }) = callout
            else {
                continue;
            };
            let age = span.progress(painter.ctx(), scene.now);
            if age < 1.0 {
                let pop = if scene.settings.preferences.reduced_motion {
                    1.0
                } else {
                    easing::back_out((5.0 * age).min(1.0))
                };
                let usual = (0.12 * side).round();
                let ink = colour.gamma_multiply((4.0 * (1.0 - age)).min(1.0));
                let fitting = 1.6 * board.width().max(300.0) / words.chars().count() as f32;
                let scale = (size * side).min(fitting) / usual * pop.max(0.05);
                let text = painter.layout_no_wrap(words.clone(), theme::bold(usual), ink).size();
                let plate = Rect::from_center_size(at, (text + vec2(0.6, 0.0) * usual) * scale);
                painter.rect_filled(
                    plate,
                    plate.height(),
                    theme::WELL.gamma_multiply(0.7 * f32::from(ink.a()) / 255.0),
                );
                widgets::paint_display(painter, at, words, usual, scale, ink);
            }
        }
    }
}
