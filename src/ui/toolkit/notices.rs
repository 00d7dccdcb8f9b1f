//! Messages above the board, and the progress of long work. None of them stops play.

use egui::{Align, Align2, Area, Color32, Frame, Id, Label, Layout, Margin, Order, Panel, Rect, Sense, Ui, Vec2, vec2};

use super::art::icon;
use super::command::PlayCommand;
use super::widgets::{self, Button};
use super::{Scene, theme};
use crate::ui::toolkit::request::Request;
use crate::words::tr;

/// What a notice is about. A newer notice replaces the older one on the same topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Saving,
    Damage,
    Crash,
    Photo,
    Offer,
    Dialog,
    Level,
    Saved,
    Quitting,
}

/// What kind of message a notice is, which decides its colour, its icon and the look of its button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NoticeTone {
    Warning,
    /// The notice has a button that the player most likely wants.
    Offer,
    News,
}

/// One message above the board, which may have a button that makes a request.
#[derive(Clone, Debug)]
struct Notice {
    topic: Topic,
    tone: NoticeTone,
    text: String,
    offer: Option<(String, Request)>,
    is_announced: bool,
}

/// The notices that are on show, at most one for each topic.
#[derive(Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    fn add(&mut self, topic: Topic, tone: NoticeTone, text: String, offer: Option<(String, Request)>) {
        self.withdraw(topic);
        self.0.push(Notice {
            topic,
            tone,
            text,
            offer,
            is_announced: false,
        });
    }

    pub fn warn(&mut self, topic: Topic, text: String) {
        self.add(topic, NoticeTone::Warning, text, None);
    }

    pub fn tell(&mut self, topic: Topic, text: String) {
        self.add(topic, NoticeTone::News, text, None);
    }

    pub fn offer(&mut self, topic: Topic, text: String, button: String, request: Request) {
        self.add(topic, NoticeTone::Offer, text, Some((button, request)));
    }

    /// Adds news with a button that most players will not want.
    pub fn mention(&mut self, topic: Topic, text: String, button: String, request: Request) {
        self.add(topic, NoticeTone::News, text, Some((button, request)));
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != topic);
    }

    /// Removes the notice on this topic, unless it is a warning.
    pub fn withdraw_news(&mut self, topic: Topic) {
        self.0
            .retain(|notice| notice.topic != topic || notice.tone == NoticeTone::Warning);
    }

    /// The text of the newest notice about a save that holds up a quit or has failed.
    pub fn about_saving(&self) -> Option<&str> {
        let is_wanted = |notice: &&Notice| {
            notice.topic == Topic::Quitting || (notice.topic == Topic::Saved && notice.tone == NoticeTone::Warning)
        };
        self.0.iter().rfind(is_wanted).map(|notice| notice.text.as_str())
    }

    /// Shows the notices in a strip taken off the top of `ui`, so that a notice never hides a tile.
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if self.0.is_empty() {
            return;
        }
        let frame = Frame::new().inner_margin(Margin {
            left: 10,
            right: 10,
            top: 8,
            bottom: 2,
        });
        let panel = Panel::top("notices")
            .frame(frame)
            .resizable(false)
            .show_separator_line(false);
        panel.show(ui, |ui| {
            self.0
                .retain_mut(|notice| ui.push_id(notice.topic as u8, |ui| notice.show(ui, scene)).inner);
        });
    }
}

impl Notice {
    /// Shows the notice. Returns false once the player has dismissed it or pressed its button.
    fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> bool {
        if !self.is_announced {
            self.is_announced = true;
            scene.announce(self.text.clone());
        }
        let (fill, icon) = if self.tone == NoticeTone::Warning {
            (theme::WARNING, icon::WARNING)
        } else {
            (theme::PANEL, icon::HINT)
        };
        let row = |ui: &mut Ui| {
            let dismiss = Button::new(tr!("dismiss")).icon(icon::CLOSE).icon_only().quiet();
            let mut is_done = ui.add(dismiss.height(30.0)).clicked();
            if let Some((label, request)) = &self.offer {
                let button = Button::new(label.clone()).primary(self.tone == NoticeTone::Offer);
                if ui.add(button.height(30.0)).clicked() {
                    scene.request(request.clone());
                    is_done = true;
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(24.0, 30.0), Sense::hover());
                icon.paint(
                    ui.painter(),
                    Rect::from_center_size(rect.center(), Vec2::splat(18.0)),
                    theme::ACCENT_HOVERED,
                );
                Frame::new().inner_margin(Margin::symmetric(0, 5)).show(ui, |ui| {
                    widgets::users_text(ui, &self.text, |text| Label::new(text).wrap());
                });
            });
            !is_done
        };
        let frame = Frame::new().fill(fill).corner_radius(theme::ROUNDING).inner_margin(6);
        frame
            .show(ui, |ui| {
                ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Min), row)
                    .inner
            })
            .inner
    }
}

/// Work that takes less than this shows nothing, as a card would only flicker.
const PROGRESS_AFTER_SECS: f64 = 0.2;

/// Shows a card with a progress bar at the top of `over`, for work that began at the time `started`.
pub fn progress(ui: &Ui, over: Rect, words: &str, fraction: f32, started: f64, scene: &mut Scene) {
    ui.ctx().request_repaint_after_secs(0.1);
    if scene.now - started < PROGRESS_AFTER_SECS {
        return;
    }
    let area = Area::new(Id::unique("progress"))
        .order(Order::Foreground)
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(over.center_top() + vec2(0.0, 16.0));
    let row = |ui: &mut Ui| {
        let (rect, response) = ui.allocate_exact_size(vec2(260.0, theme::CONTROL_HEIGHT), Sense::hover());
        widgets::describe(&response, || words.to_owned());
        widgets::paint_line(
            ui.painter(),
            rect,
            Align2::LEFT_TOP,
            words,
            theme::regular(theme::BODY),
            Color32::WHITE,
        );
        // Decoders report only their stages, so the bar creeps on between them.
        let creep = 1.0 - (-(scene.now - started) as f32 / 3.0).exp();
        widgets::paint_meter(
            ui.painter(),
            rect.with_min_y(rect.max.y - 6.0),
            fraction + (1.0 - fraction) * creep * 0.7,
        );
        Button::of(PlayCommand::CancelLoading).show(ui, scene);
    };
    area.show(ui.ctx(), |ui| {
        Frame::window(ui.style())
            .inner_margin(12)
            .show(ui, |ui| ui.horizontal(row))
    });
}

/// While a file is being dragged over the window, shows an invitation to drop it.
pub fn drop_target(ui: &Ui) {
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter = ui
            .ctx()
            .layer_painter(egui::LayerId::new(Order::Tooltip, Id::unique("drop")));
        let rect = ui.ctx().content_rect();
        painter.rect(
            rect.shrink(10.0),
            14.0,
            theme::WELL.gamma_multiply(0.85),
            (3.0, theme::ACCENT),
            egui::StrokeKind::Inside,
        );
        widgets::paint_line(
            &painter,
            rect,
            Align2::CENTER_CENTER,
            &tr!("drop-photo"),
            theme::bold(theme::HEADING),
            theme::TEXT,
        );
    }
}
