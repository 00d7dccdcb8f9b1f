//! The Jigsaw tab's part of the side panel, and the contents of the banner that follows a win.

use std::time::Duration;

use egui::emath::GuiRounding;
use egui::{Align, Id, Layout, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::settings::{NextPuzzle, Settings};
use piecefall_rules::jigsaw::{PiecesLeft, PuzzleDesign, PuzzleProgress, Style};
use piecefall_rules::rounds::{GuestJoins, HelpTaken};

use super::wording::{self, size_text};
use super::{options_menu, size_slider};
use crate::ui::jigsaw::command::{JigsawCommand, JigsawRequest, SharingCommand};
use crate::ui::toolkit::banner::{Emblem, Outcome};
use crate::ui::toolkit::command::{LibraryCommand, PlayCommand};
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::widgets::{Button, Stat};
use crate::ui::toolkit::{Scene, page_link, panel, renaming, theme, widgets};
use crate::words::{sentences, tr};

const TITLE_HEIGHT: f32 = 26.0;
/// The width of the pencil and the Invite button with its word.
const INVITE_ROOM: f32 = 120.0;

/// What the side panel and the banner need to know about the puzzle on show.
#[derive(Clone, Copy)]
pub struct PuzzleInfo<'a> {
    pub name: &'a str,
    pub picture_size: [u32; 2],
    pub design: PuzzleDesign,
    pub progress_so_far: PuzzleProgress,
    pub elapsed: Duration,
    pub help: HelpTaken,
    pub guests: &'a [GuestJoins],
    pub origin: &'a PuzzleOrigin,
    pub shows_preview: bool,
    pub is_replaying: bool,
}

impl PuzzleInfo<'_> {
    /// Whether the picture must stay hidden, because the puzzle is a mystery that is not yet solved.
    pub fn is_hidden(&self) -> bool {
        self.origin.is_mystery && !self.progress_so_far.is_won
    }

    pub fn title(&self) -> String {
        wording::title(self.name, self.is_hidden())
    }
}

/// Shows the puzzle's name, figures and buttons from the top down, and the choice of a puzzle at the bottom. Gives the
/// place between them in which the caller shows the finished picture.
pub fn show_panel(
    ui: &mut Ui,
    info: Option<PuzzleInfo>,
    options: &mut NextPuzzle,
    enabled_controls: EnabledControls,
    scene: &mut Scene,
) -> Rect {
    let whole = ui.available_rect_before_wrap();
    let gap = ui.spacing().item_spacing.y;
    let choices_height = 2.0 * (theme::CONTROL_HEIGHT + gap) + size_slider::HEIGHT;
    let choices = whole.with_min_y(whole.max.y - choices_height);
    let below_picture = widgets::STATS_HEIGHT + theme::CONTROL_HEIGHT + 3.0 * gap;

    show_title(ui, info, scene);
    let room = vec2(whole.width(), choices.min.y - below_picture - ui.cursor().min.y);
    let [width, height] = picture_size(info);
    let shape = vec2(width as f32, height as f32);
    let size = (shape * (room / shape).min_elem()).max(Vec2::ZERO).floor();
    let (row, _) = ui.allocate_exact_size(vec2(room.x, size.y), Sense::hover());
    // A scope keeps the ids of the later controls the same in both cases.
    ui.scope(|ui| {
        if enabled_controls.can_undo_restart {
            panel::show_after_restart(ui);
        } else {
            show_stats(ui, info, scene.settings.preferences.show_clock);
        }
    });
    ui.horizontal(|ui| show_play_buttons(ui, enabled_controls, scene));
    ui.scope_builder(UiBuilder::new().max_rect(choices), |ui| {
        show_choices(ui, info, options, scene);
    });
    Rect::from_center_size(row.center(), size).round_ui()
}

fn picture_size(info: Option<PuzzleInfo>) -> [u32; 2] {
    info.map_or([3000, 2000], |info| info.picture_size)
}

fn show_title(ui: &mut Ui, info: Option<PuzzleInfo>, scene: &mut Scene) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), TITLE_HEIGHT), Sense::hover());
    let Some(info) = info else { return };
    let at_end = UiBuilder::new()
        .max_rect(row)
        .layout(Layout::right_to_left(Align::Center));
    let invite = Button::of(SharingCommand::Invite)
        .explained(tr!("about-invite"))
        .small()
        .height(TITLE_HEIGHT);
    // The title comes first, as far as a smaller font cannot make room.
    let title = widgets::fitted(ui.painter(), &info.title(), theme::bold(theme::BODY), f32::INFINITY);
    let invite = if row.width() < 250.0 || title.size().x + INVITE_ROOM > row.width() {
        invite.icon_only().width(theme::CONTROL_HEIGHT)
    } else {
        invite
    };
    let line = row.with_max_x(invite.show(&mut ui.new_child(at_end), scene).rect.min.x - 4.0);
    widgets::describe(&response, || size_text(info.design));
    let id = Id::unique(("puzzle's name", info.name));
    if let Some(name) = renaming::show(ui, line, id, &info.title(), theme::bold(theme::LARGE)) {
        scene.request(JigsawRequest::Rename(name));
    }
}

/// Shows the figures, with a thin meter of the progress along their lower edge.
fn show_stats(ui: &mut Ui, info: Option<PuzzleInfo>, shows_clock: bool) {
    let rect = widgets::stats(ui, &info.map(|info| stats(&info, shows_clock)).unwrap_or_default());
    let Some(info) = info else { return };
    let progress = info.progress_so_far.progress;
    let meter = rect.with_min_y(rect.max.y - 3.0).shrink2(vec2(theme::ROUNDING, 0.0));
    let done = meter.with_max_x(meter.min.x + progress * meter.width());
    ui.painter().rect_filled(meter, 2.0, theme::CONTROL);
    ui.painter().rect_filled(done, 2.0, theme::ACCENT);
    widgets::describe(&ui.interact(meter, ui.scope_id().with("meter"), Sense::hover()), || {
        format!("{}: {}", tr!("progress"), widgets::percent_text(progress))
    });
}

fn show_play_buttons(ui: &mut Ui, enabled_controls: EnabledControls, scene: &mut Scene) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let width = (0.135 * ui.available_width()).floor();
    for button in enabled_controls.buttons() {
        button.icon_only().width(width).show(ui, scene);
    }
    panel::restart_button().width(ui.available_width()).show(ui, scene);
}

/// Shows the controls that lead to another puzzle, or to this picture cut otherwise.
fn show_choices(ui: &mut Ui, info: Option<PuzzleInfo>, options: &mut NextPuzzle, scene: &mut Scene) {
    ui.spacing_mut().item_spacing.x = 6.0;
    ui.horizontal(|ui| {
        Button::of(LibraryCommand::OpenPhoto)
            .primary(true)
            .width(ui.available_width() - 2.0 * (theme::CONTROL_HEIGHT + 6.0))
            .show(ui, scene);
        Button::of(page_link::GALLERY).icon_only().show(ui, scene);
        let is_seen = info.is_some_and(|info| !info.is_hidden());
        Button::of(page_link::GIFT).icon_only().enabled(is_seen).show(ui, scene);
    });
    let mut is_changed = false;
    ui.horizontal_top(|ui| {
        let room = vec2(0.6 * ui.available_width(), theme::CONTROL_HEIGHT);
        let styles = vec![Button::new(tr!("style-tiles")), Button::new(tr!("style-pieces"))];
        let clicked = ui.allocate_ui(room, |ui| {
            widgets::segmented(ui, room.y, styles, Some(options.style as usize))
        });
        if let Some(clicked) = clicked.inner {
            options.style = [Style::Tiles, Style::Pieces][clicked];
            is_changed = true;
        }
        is_changed |= options_menu::show(ui, options, info, scene);
    });
    is_changed |= size_slider::show(ui, options, picture_size(info));
    if is_changed {
        scene.request(JigsawRequest::Recut);
    }
}

pub fn stats(info: &PuzzleInfo, shows_clock: bool) -> Vec<Stat> {
    let PuzzleProgress {
        moves,
        par,
        left,
        is_won,
        ..
    } = info.progress_so_far;
    let time = shows_clock.then(|| Stat::new(tr!("time"), widgets::clock_text(info.elapsed)));
    let last = match (par, left) {
        (Some(par), _) => Stat::new(tr!("par"), par),
        (None, Some(PiecesLeft::Loose(count))) => Stat::new(tr!("pieces-left"), count),
        (None, Some(PiecesLeft::Parts(count))) if !is_won => Stat::new(tr!("parts"), count),
        (None, _) => Stat::new(tr!("style-pieces"), info.design.grid.count()),
    };
    time.into_iter().chain([Stat::new(tr!("moves"), moves), last]).collect()
}

/// The contents of the banner for a solved puzzle. `streak` is how many days in a row have been played.
pub fn outcome(info: &PuzzleInfo, is_record: bool, streak: usize, settings: &Settings) -> Outcome {
    let PuzzleProgress { moves, par, .. } = info.progress_so_far;
    let news = if info.origin.day.is_some() && streak > 1 {
        Some(tr!("streak", count = streak))
    } else {
        is_record.then(|| tr!("best-time-yet"))
    };
    let remark = match (par, news) {
        (Some(par), news) if moves < par => {
            sentences([tr!("under-par", count = par - moves), news.unwrap_or_default()])
        }
        _ if !info.guests.is_empty() => tr!("solved-together"),
        (_, Some(news)) => news,
        _ if info.help.hint => tr!("solved-with-hint"),
        (Some(par), None) if moves == par => tr!("solved-in-par"),
        (_, None) => tr!("picture-is-whole"),
    };
    let mut extras = vec![
        Button::of(JigsawCommand::WatchAgain).on(info.is_replaying),
        Button::of(JigsawCommand::CutLines).on(settings.preferences.keep_cut_lines),
    ];
    // A gift ends with its own picture, and leads to no other.
    let first = if info.origin.is_gift() {
        extras.push(Button::of(page_link::GREETING));
        JigsawCommand::SaveImage
    } else {
        extras.extend([Button::of(JigsawCommand::SaveImage), Button::of(page_link::GIFT)]);
        JigsawCommand::NextPicture
    };
    let next = vec![first.into(), PlayCommand::PlayAgain.into()];
    Outcome {
        extras,
        emblem: Emblem::Trophy,
        title: tr!("solved"),
        remark,
        stats: stats(info, true),
        next,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn beating_par_is_credited_beside_other_news() {
        let origin = PuzzleOrigin::default();
        let remark = |moves, is_record| {
            let info = PuzzleInfo {
                name: "",
                picture_size: [400, 300],
                design: PuzzleDesign::new(Style::Tiles, [400, 300], 4),
                progress_so_far: PuzzleProgress {
                    moves,
                    progress: 1.0,
                    par: Some(9),
                    left: None,
                    is_won: true,
                },
                elapsed: Duration::ZERO,
                help: HelpTaken::default(),
                guests: &[],
                origin: &origin,
                shows_preview: false,
                is_replaying: false,
            };
            outcome(&info, is_record, 0, &Settings::default()).remark
        };
        assert_eq!(remark(7, true), "You beat par by 2! Your best time yet.");
        assert_eq!(
            [remark(9, false), remark(10, false)],
            ["Not one swap too many.", "The picture is whole."]
        );
    }
}
