//! The Jigsaw tab's part of the side panel, and the contents of the banner that follows a win.

use std::time::Duration;

use egui::{Align, ComboBox, Id, Layout, Rect, Sense, Slider, Ui, vec2};
use piecefall_model::origin::PuzzleOrigin;
use piecefall_model::settings::Settings;
use piecefall_rules::jigsaw::{Grid, PuzzleDesign, PuzzleProgress, Style};
use piecefall_rules::rounds::HelpTaken;

use super::cut_chooser;
use super::wording::{self, count_text, size_text};
use crate::ui::jigsaw::command::{JigsawCommand, JigsawRequest};
use crate::ui::toolkit::banner::{Emblem, Outcome};
use crate::ui::toolkit::command::{LibraryCommand, PlayCommand};
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::widgets::{Button, Stat};
use crate::ui::toolkit::{Scene, page_link, panel, renaming, theme, widgets};
use crate::words::tr;

const PRESET_COUNTS: [usize; 10] = [12, 24, 50, 100, 300, 500, 1000, 2000, 5000, 10_000];

/// What the side panel and the banner need to know about the puzzle on show.
#[derive(Clone, Copy)]
pub struct PuzzleInfo<'a> {
    pub name: &'a str,
    pub picture_size: [u32; 2],
    pub design: PuzzleDesign,
    pub progress_so_far: PuzzleProgress,
    pub elapsed: Duration,
    pub help: HelpTaken,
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

pub fn show_panel(ui: &mut Ui, info: Option<PuzzleInfo>, enabled_controls: EnabledControls, scene: &mut Scene) {
    show_heading(ui, info, scene);
    let is_seen = info.is_some_and(|info| !info.is_hidden());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        Button::of(LibraryCommand::OpenPhoto)
            .primary(true)
            .width(ui.available_width() - 2.0 * (theme::CONTROL_HEIGHT + 6.0))
            .show(ui, scene);
        Button::of(page_link::GALLERY).icon_only().show(ui, scene);
        Button::of(page_link::CROP).icon_only().enabled(is_seen).show(ui, scene);
    });
    let styles = vec![Button::new(tr!("style-tiles")), Button::new(tr!("style-pieces"))];
    if let Some(clicked) = widgets::segmented(ui, 32.0, styles, Some(scene.settings.next_puzzle.style as usize)) {
        scene.settings.next_puzzle.style = [Style::Tiles, Style::Pieces][clicked];
        scene.request(JigsawRequest::Recut);
    }
    ui.scope(|ui| show_size(ui, info, scene));
    let preview = Button::of(JigsawCommand::Preview).on(info.is_some_and(|info| info.shows_preview));
    enabled_controls.show_row(ui, Some(preview.enabled(is_seen)), scene);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let is_gift = info.is_some_and(|info| info.origin.is_gift());
        let icons = if is_gift { 2.0 } else { 1.0 };
        Button::of(PlayCommand::Restart)
            .width(ui.available_width() - icons * (theme::CONTROL_HEIGHT + 6.0))
            .show(ui, scene);
        if is_gift {
            Button::of(page_link::GREETING).icon_only().show(ui, scene);
        }
        Button::of(page_link::GIFT).icon_only().enabled(is_seen).show(ui, scene);
    });
    if let Some(info) = info {
        widgets::stats(ui, &stats(&info, scene.settings.preferences.show_clock));
        let (meter, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
        widgets::paint_meter(ui.painter(), meter, info.progress_so_far.progress);
        widgets::describe(&response, || {
            format!(
                "{}: {}",
                tr!("progress"),
                widgets::percent_text(info.progress_so_far.progress)
            )
        });
    }
}

fn show_heading(ui: &mut Ui, info: Option<PuzzleInfo>, scene: &mut Scene) {
    let Some(info) = info else {
        panel::heading(ui, "", "");
        return;
    };
    let title = info.title();
    let line = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 26.0));
    panel::heading(ui, "", &size_text(info.design));
    if let Some(name) = renaming::show(
        ui,
        line,
        Id::unique(("puzzle's name", info.name)),
        &title,
        theme::bold(theme::LARGE),
    ) {
        scene.request(JigsawRequest::Rename(name));
    }
}

fn show_size(ui: &mut Ui, info: Option<PuzzleInfo>, scene: &mut Scene) {
    let picture_size = info.map_or([3000, 2000], |info| info.picture_size);
    let origin = info.map(|info| info.origin);
    let settings = &mut *scene.settings;
    let style = settings.next_puzzle.style;
    let mut maxn = settings.next_puzzle.maxn();
    let design = |maxn| PuzzleDesign::new(style, picture_size, maxn);
    ui.spacing_mut().item_spacing.y = 3.0;
    let name = ui.horizontal(|ui| {
        let name = ui.label(widgets::text(
            tr!("grid-size"),
            theme::regular(theme::BODY),
            theme::TEXT_QUIET,
        ));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(widgets::text(
                count_text(design(maxn)),
                theme::bold(theme::BODY),
                theme::TEXT,
            ))
        });
        name
    });
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = Slider::new(&mut maxn, 2..=style.max_maxn())
        .logarithmic(true)
        .smart_aim(false)
        .show_value(false);
    let slider = ui.add(slider).labelled_by(name.inner.id);
    widgets::focus_ring(ui, &slider, theme::ROUNDING);
    if slider.changed() {
        settings.next_puzzle.choose_maxn(maxn);
    }
    // A size takes effect when the slider is let go.
    let mut is_chosen = slider.drag_stopped() || (slider.changed() && !slider.dragged());
    ui.add_space(2.0);
    match style {
        Style::Tiles => {
            ui.horizontal(|ui| {
                is_chosen |= ui
                    .checkbox(&mut settings.next_puzzle.fuse, tr!("fuse"))
                    .on_hover_text(tr!("about-fusing"))
                    .changed();
                is_chosen |= cut_chooser::show_mystery(ui, &mut settings.next_puzzle.mystery, origin);
            });
        }
        Style::Pieces => {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                if let Some((count, size)) = show_presets(ui, picture_size, maxn) {
                    settings.next_puzzle.preset = Some(count);
                    maxn = size;
                    is_chosen = true;
                }
                is_chosen |= cut_chooser::show(ui, &mut settings.next_puzzle, origin);
            });
        }
    }
    settings.next_puzzle.set_maxn(maxn);
    if is_chosen {
        scene.request(JigsawRequest::Recut);
    }
}

/// Shows the menu of preset piece counts. Returns the count that was chosen, with the `maxn` that comes nearest to it.
fn show_presets(ui: &mut Ui, picture_size: [u32; 2], maxn: u32) -> Option<(usize, u32)> {
    let list = |ui: &mut Ui| {
        let nearest = |count| (count, Grid::maxn_for(count, picture_size, Style::Pieces.max_maxn()));
        let mut sizes = PRESET_COUNTS.map(nearest).to_vec();
        let mut chosen = None;
        sizes.dedup_by_key(|&mut (_, size)| size);
        for (count, size) in sizes {
            if ui
                .selectable_label(
                    size == maxn,
                    count_text(PuzzleDesign::new(Style::Pieces, picture_size, size)),
                )
                .clicked()
            {
                chosen = Some((count, size));
                ui.close();
            }
        }
        chosen
    };
    let presets = ComboBox::from_id_salt("presets")
        .selected_text(tr!("presets"))
        .width(98.0)
        .show_ui(ui, list);
    presets.response.accessible_name(tr!("presets"));
    presets.inner.flatten()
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
    let last = match par {
        Some(par) => Stat::new(tr!("par"), par),
        None if is_won => Stat::new(tr!("style-pieces"), info.design.grid.count()),
        None => Stat::new(tr!("pieces-left"), left.unwrap_or(0)),
    };
    time.into_iter().chain([Stat::new(tr!("moves"), moves), last]).collect()
}

/// The contents of the banner for a solved puzzle. `streak` is how many days in a row have been played.
pub fn outcome(info: &PuzzleInfo, is_record: bool, streak: usize, settings: &Settings) -> Outcome {
    let remark = if info.origin.day.is_some() && streak > 1 {
        tr!("streak", count = streak)
    } else if is_record {
        tr!("best-time-yet")
    } else if info.help.hint {
        tr!("solved-with-hint")
    } else if info
        .progress_so_far
        .par
        .is_some_and(|par| info.progress_so_far.moves <= par)
    {
        tr!("solved-in-par")
    } else {
        tr!("picture-is-whole")
    };
    let next = vec![JigsawCommand::NextPicture.into(), PlayCommand::PlayAgain.into()];
    let extras = vec![
        Button::of(JigsawCommand::WatchAgain).on(info.is_replaying),
        Button::of(JigsawCommand::CutLines).on(settings.preferences.keep_cut_lines),
        Button::of(JigsawCommand::SaveImage),
        Button::of(if info.origin.is_gift() {
            page_link::GREETING
        } else {
            page_link::GIFT
        }),
    ];
    Outcome {
        extras,
        emblem: Emblem::Trophy,
        title: tr!("solved"),
        remark,
        stats: stats(info, true),
        next,
    }
}
