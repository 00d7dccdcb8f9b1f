//! The Match-3 tab's part of the side panel.

use std::time::Duration;

use egui::Ui;
use piecefall_model::records::Records;
use piecefall_rules::match3::bot::Bot;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::duel::Opponent;
use piecefall_rules::match3::{Game, Mode};

use super::wording;
use crate::ui::match3::command::{EditorCommand, LevelRequest};
use crate::ui::match3::duel::command::DuelCommand;
use crate::ui::toolkit::panel::EnabledControls;
use crate::ui::toolkit::widgets::{Button, Stat};
use crate::ui::toolkit::{Scene, art, page_link, panel, theme, widgets};
use crate::words::tr;

/// What the side panel needs to know about the match-3 game on show.
#[derive(Clone, Copy)]
pub struct BoardInfo<'a> {
    pub mode: &'a Mode,
    pub name: &'a str,
    pub game: &'a Game,
    /// The score to show. It lags behind the game's own score while a cascade is animated.
    pub score: u64,
    /// What the finale has scored so far, once it has begun.
    pub bonus: Option<u64>,
    /// If this game holds the best score of its mode, the best before that.
    pub beaten_score: Option<u64>,
    /// True if the player is trying out the editor's draft.
    pub is_try: bool,
}

pub fn show_panel(
    ui: &mut Ui,
    info: Option<BoardInfo>,
    enabled_controls: EnabledControls,
    records: &Records,
    scene: &mut Scene,
) {
    let (title, detail) = info
        .map(|info| (wording::mode_title(info.mode, info.name), detail(info)))
        .unwrap_or_default();
    panel::heading(ui, &title, &detail);
    ui.scope(|ui| {
        show_modes(ui, info.map_or(&Mode::Endless, |info| info.mode), records, scene);
    });
    let chooser = info.and_then(|info| match info.mode {
        Mode::Daily(_) => Some(page_link::CALENDAR),
        Mode::Custom(_) => Some(page_link::OWN_LEVELS),
        mode => (!mode.is_classic()).then_some(page_link::LEVEL_MAP),
    });
    enabled_controls.show_row(ui, chooser.map(Button::of), scene);
    show_restart(ui, info, scene);
    let Some(info) = info else { return };
    widgets::stats(ui, &stats(&info, records));
    if enabled_controls.can_undo_restart {
        panel::show_after_restart(ui);
    }
}

pub fn show_duel_panel(
    ui: &mut Ui,
    mode: &Mode,
    title: &str,
    enabled_controls: EnabledControls,
    records: &Records,
    scene: &mut Scene,
) {
    panel::heading(ui, title, &wording::mode_detail(mode));
    ui.scope(|ui| show_modes(ui, mode, records, scene));
    enabled_controls.show_row(ui, Some(Button::of(DuelCommand::OpenLobby)), scene);
    show_restart_beside(ui, Some(Button::of(page_link::DUEL_RULES)), scene);
    if enabled_controls.can_undo_restart {
        panel::show_after_restart(ui);
    }
}

fn detail(info: BoardInfo) -> String {
    if info.is_try {
        return tr!("about-try");
    }
    let author = info.game.level().author.as_deref();
    match author.filter(|author| !author.is_empty()) {
        Some(author) => tr!("level-by", author = author),
        None => wording::mode_detail(info.mode),
    }
}

fn show_restart(ui: &mut Ui, info: Option<BoardInfo>, scene: &mut Scene) {
    let is_try = info.is_some_and(|info| info.is_try);
    let has_pencil = !is_try && info.is_some_and(|info| !info.mode.is_classic());
    show_restart_beside(ui, has_pencil.then(|| Button::of(EditorCommand::Edit)), scene);
    if is_try {
        let back = Button::of(EditorCommand::Try)
            .label(tr!("back-to-drawing"))
            .icon(art::icon::PENCIL);
        back.primary(true).width(ui.available_width()).show(ui, scene);
    }
}

fn show_restart_beside(ui: &mut Ui, small: Option<Button>, scene: &mut Scene) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let small_width = widgets::share_of_row(ui, 5);
        let beside = if small.is_some() { small_width + 6.0 } else { 0.0 };
        panel::restart_button()
            .width(ui.available_width() - beside)
            .show(ui, scene);
        if let Some(small) = small {
            small.icon_only().width(small_width).show(ui, scene);
        }
    });
}

/// Shows the invitation to try Quest. Gives false when the player dismisses it.
pub fn show_invitation(ui: &mut Ui, records: &Records, scene: &mut Scene) -> bool {
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(widgets::text(
            tr!("invitation"),
            theme::regular(theme::SMALL),
            theme::TEXT,
        ));
        let row = |ui: &mut Ui| {
            let accept = Button::new(tr!("try-quest"))
                .primary(true)
                .width(ui.available_width() - 38.0);
            if ui.add(accept.height(30.0)).clicked() {
                scene.request(LevelRequest::PlayMode(records.next_level().into()));
            }
            let dismiss = Button::new(tr!("dismiss")).icon(art::icon::CLOSE).icon_only().quiet();
            let is_dismissed = ui.add(dismiss.height(30.0)).clicked();
            !is_dismissed
        };
        ui.horizontal(row).inner
    };
    egui::Frame::new()
        .fill(theme::WELL)
        .corner_radius(theme::ROUNDING)
        .inner_margin(8)
        .show(ui, contents)
        .inner
}

fn show_modes(ui: &mut Ui, mode: &Mode, records: &Records, scene: &mut Scene) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let next_level = Mode::from(records.next_level());
    let next_guardian = Mode::Duel(records.duels.next_of(Chapter::ALL.map(Opponent::Guardian)));
    let family = match mode {
        Mode::Duel(_) => 2,
        mode => usize::from(!mode.is_classic()),
    };
    let families = ["classic", "quest", "duel"].map(|name| Button::new(tr!(name)));
    if let Some(clicked) =
        widgets::segmented(ui, 32.0, families.into(), Some(family)).filter(|&clicked| clicked != family)
    {
        let first_ways = [&Mode::Endless, &next_level, &next_guardian];
        scene.request(LevelRequest::PlayMode(first_ways[clicked].clone()));
    }
    if let Mode::Duel(opponent) = mode {
        show_opponents(ui, *opponent, next_guardian, records, scene);
        return;
    }
    let way = |name| Button::new(tr!(name)).small();
    let (ways, modes) = if mode.is_classic() {
        (
            ["mode-endless", "mode-thirty-moves", "mode-two-minutes"]
                .map(way)
                .into(),
            Mode::CLASSIC.into(),
        )
    } else {
        let timed = way("mode-two-minutes").shortened_to(widgets::clock_text(Duration::from_mins(2)));
        (
            vec![way("levels"), way("daily"), way("mode-endless"), timed],
            vec![
                next_level,
                Mode::Daily(scene.today),
                Mode::QuestEndless,
                Mode::QuestTwoMinutes,
            ],
        )
    };
    let chosen = modes
        .iter()
        .position(|way| std::mem::discriminant(way) == std::mem::discriminant(&mode.successor()));
    if let Some(clicked) = widgets::segmented(ui, 32.0, ways, chosen) {
        match &modes[clicked] {
            Mode::Level(_) if chosen == Some(clicked) => scene.request(page_link::LEVEL_MAP),
            Mode::Daily(_) if chosen == Some(clicked) => scene.request(page_link::CALENDAR),
            _ if chosen == Some(clicked) => {}
            way => scene.request(LevelRequest::PlayMode(way.clone())),
        }
    }
}

/// Shows the three sorts of opponent. The one on show leads to its lobby.
fn show_opponents(ui: &mut Ui, on_show: Opponent, next_guardian: Mode, records: &Records, scene: &mut Scene) {
    let chosen = match on_show {
        Opponent::Guardian(_) => 0,
        Opponent::Bot(_) => 1,
        Opponent::Person => 2,
    };
    let sorts = ["guardians", "bots", "two-people"].map(|name| Button::new(tr!(name)).small());
    match widgets::segmented(ui, 32.0, sorts.into(), Some(chosen)) {
        Some(clicked) if clicked == chosen => scene.request(DuelCommand::OpenLobby),
        Some(clicked) => {
            let next_bot = Mode::Duel(records.duels.next_of(Bot::ALL.map(Opponent::Bot)));
            let modes = [next_guardian, next_bot, Mode::Duel(Opponent::Person)];
            scene.request(LevelRequest::PlayMode(modes[clicked].clone()));
        }
        None => {}
    }
}

/// The figures that the stage does not show: a level's score and bonus, or the score to beat in a game without a goal.
pub fn stats(info: &BoardInfo, records: &Records) -> Vec<Stat> {
    if !info.game.level().goals.is_empty() {
        let bonus = info.bonus.map(|bonus| Stat::new(tr!("bonus"), format!("+{bonus}")));
        return [Stat::new(tr!("score"), info.score)].into_iter().chain(bonus).collect();
    }
    let best = match (records.best_score(info.mode), info.beaten_score) {
        // A record that this game has set counts up with its cascade, and does not give the end away.
        (_, Some(beaten)) => beaten.max(info.score + info.bonus.unwrap_or(0)).to_string(),
        (Some(best), None) => best.to_string(),
        (None, None) => "–".into(),
    };
    vec![Stat::new(tr!("best"), best)]
}
