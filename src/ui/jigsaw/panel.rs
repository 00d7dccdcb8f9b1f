//! The Jigsaw tab's part of the side panel, and its win.

use std::time::Duration;

use egui::{Align, ComboBox, Layout, Sense, Slider, Ui, vec2};

use super::cut_chooser;
use crate::platform::photo::built_in;
use crate::rules::jigsaw::pieces::Pattern;
use crate::rules::jigsaw::{Design, Grid, Standing, Style};
use crate::rules::rounds::Marks;
use crate::ui::banner::{Emblem, Outcome};
use crate::ui::command::{JigsawCommand, LibraryCommand, PlayCommand, Request};
use crate::ui::pages;
use crate::ui::panel::{self, Abilities};
use crate::ui::widgets::{self, Button, Stat};
use crate::ui::{Scene, theme};
use crate::words::tr;

const PRESET_COUNTS: [usize; 10] = [12, 24, 50, 100, 300, 500, 1000, 2000, 5000, 10_000];

/// The puzzle on show.
#[derive(Clone, Copy)]
pub struct Playing<'a> {
    pub name: &'a str,
    pub picture_size: [u32; 2],
    pub design: Design,
    pub standing: Standing,
    pub elapsed: Duration,
    pub marks: Marks,
    pub shows_preview: bool,
}

fn count_text(design: Design) -> String {
    match design.style {
        Style::Tiles => tr!("tile-count", count = design.grid.count()),
        Style::Pieces => tr!("piece-count", count = design.grid.count()),
    }
}

pub fn size_text(design: Design) -> String {
    let shape = match design.pattern {
        Pattern::Classic => format!("{}×{}", design.grid.cols, design.grid.rows),
        pattern => cut_chooser::name(pattern),
    };
    let options =
        [(design.has_rotation, "with-rotation"), (!design.has_frame, "without-frame"), (design.has_fuse, "with-fuse")];
    let chosen = options.into_iter().filter(|&(is_on, _)| is_on);
    chosen.fold(format!("{shape} · {}", count_text(design)), |size, (_, words)| tr!(words, size = size))
}

pub fn show_panel(ui: &mut Ui, playing: Option<Playing>, abilities: Abilities, scene: &mut Scene) {
    let (title, detail) =
        playing.map(|playing| (built_in::title(playing.name), size_text(playing.design))).unwrap_or_default();
    panel::heading(ui, &title, &detail);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        Button::of(LibraryCommand::OpenPhoto)
            .primary(true)
            .width(ui.available_width() - 2.0 * (theme::CONTROL_HEIGHT + 6.0))
            .show(ui, scene);
        Button::of(&pages::gallery::PAGE).icon_only().show(ui, scene);
        Button::of(&pages::crop::PAGE).icon_only().enabled(playing.is_some()).show(ui, scene);
    });
    let styles = vec![Button::new(tr!("style-tiles")), Button::new(tr!("style-pieces"))];
    if let Some(clicked) = widgets::segmented(ui, 32.0, styles, Some(scene.settings.style as usize)) {
        scene.settings.style = [Style::Tiles, Style::Pieces][clicked];
        scene.request(Request::Recut);
    }
    ui.scope(|ui| show_size(ui, playing.map_or([3000, 2000], |playing| playing.picture_size), scene));
    let preview = Button::of(JigsawCommand::Preview).on(playing.is_some_and(|playing| playing.shows_preview));
    abilities.show_row(ui, Some(preview), scene);
    Button::of(PlayCommand::Restart).width(ui.available_width()).show(ui, scene);
    if let Some(playing) = playing {
        widgets::stats(ui, &stats(&playing, scene.settings.show_clock));
        let (meter, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
        widgets::paint_meter(ui.painter(), meter, playing.standing.progress);
        widgets::describe(&response, || {
            format!("{}: {}", tr!("progress"), widgets::percent_text(playing.standing.progress))
        });
    }
}

fn show_size(ui: &mut Ui, picture_size: [u32; 2], scene: &mut Scene) {
    let settings = &mut *scene.settings;
    let (style, mut maxn) = (settings.style, settings.maxn());
    let design = |maxn| Design::new(style, picture_size, maxn);
    ui.spacing_mut().item_spacing.y = 3.0;
    let name = ui.horizontal(|ui| {
        let name = ui.label(widgets::text(tr!("grid-size"), theme::regular(theme::BODY), theme::TEXT_QUIET));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(widgets::text(count_text(design(maxn)), theme::bold(theme::BODY), theme::TEXT))
        });
        name
    });
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = Slider::new(&mut maxn, 2..=style.max_maxn()).logarithmic(true).smart_aim(false).show_value(false);
    let slider = ui.add(slider).labelled_by(name.inner.id);
    widgets::focus_ring(ui, &slider, theme::ROUNDING);
    if slider.changed() {
        settings.choose_maxn(maxn);
    }
    // A size takes effect when the slider is let go.
    let mut is_chosen = slider.drag_stopped() || (slider.changed() && !slider.dragged());
    ui.add_space(2.0);
    match style {
        Style::Tiles => {
            is_chosen |= ui.checkbox(&mut settings.fuse, tr!("fuse")).on_hover_text(tr!("about-fuse")).changed();
        }
        Style::Pieces => {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                if let Some((count, size)) = show_presets(ui, picture_size, maxn) {
                    settings.preset = Some(count);
                    maxn = size;
                    is_chosen = true;
                }
                is_chosen |= cut_chooser::show(ui, settings);
            });
        }
    }
    settings.set_maxn(maxn);
    if is_chosen {
        scene.request(Request::Recut);
    }
}

/// The count that was chosen, with its maxn.
fn show_presets(ui: &mut Ui, picture_size: [u32; 2], maxn: u32) -> Option<(usize, u32)> {
    let list = |ui: &mut Ui| {
        let nearest = |count| (count, Grid::maxn_for(count, picture_size, Style::Pieces.max_maxn()));
        let (mut sizes, mut chosen) = (PRESET_COUNTS.map(nearest).to_vec(), None);
        sizes.dedup_by_key(|&mut (_, size)| size);
        for (count, size) in sizes {
            if ui.selectable_label(size == maxn, count_text(Design::new(Style::Pieces, picture_size, size))).clicked() {
                chosen = Some((count, size));
                ui.close();
            }
        }
        chosen
    };
    let presets = ComboBox::from_id_salt("presets").selected_text(tr!("presets")).width(98.0).show_ui(ui, list);
    presets.response.accessible_name(tr!("presets"));
    presets.inner.flatten()
}

pub fn stats(playing: &Playing, shows_clock: bool) -> Vec<Stat> {
    let Standing { moves, par, left, is_won, .. } = playing.standing;
    let time = shows_clock.then(|| Stat::new(tr!("time"), widgets::clock_text(playing.elapsed)));
    let last = match par {
        Some(par) => Stat::new(tr!("par"), par),
        None if is_won => Stat::new(tr!("style-pieces"), playing.design.grid.count()),
        None => Stat::new(tr!("pieces-left"), left.unwrap_or(0)),
    };
    time.into_iter().chain([Stat::new(tr!("moves"), moves), last]).collect()
}

pub fn outcome(playing: &Playing, is_record: bool) -> Outcome {
    let remark = if is_record {
        tr!("best-time-yet")
    } else if playing.marks.hint {
        tr!("solved-with-hint")
    } else if playing.standing.par.is_some_and(|par| playing.standing.moves <= par) {
        tr!("solved-in-par")
    } else {
        tr!("picture-is-whole")
    };
    let next = vec![JigsawCommand::NextPicture.into(), PlayCommand::PlayAgain.into()];
    Outcome { emblem: Emblem::Trophy, title: tr!("solved"), remark, stats: stats(playing, true), next }
}
