//! What the window shows of a shared table on every screen, and the words for why it cannot be shared.

use std::net::SocketAddr;

use crate::ui::toolkit::command::AppCommand;
use egui::{Align, Align2, Color32, Frame, Layout, Margin, Panel, Sense, Ui, vec2};
use piecefall_model::settings::Tab;
use piecefall_rules::jigsaw::Style;
use piecefall_sharing::{CannotShare, Guest, LocalAddress};
use piecefall_web::MAX_PIECES;

use super::PuzzleInfo;
use super::command::SharingCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

const BAR_HEIGHT: f32 = 38.0;
const BUTTON_HEIGHT: f32 = 30.0;
/// The bar counts the guests if their names are longer than this together.
const MAX_NAMES_CHARS: usize = 18;

/// What the views need to know about a table that is shared.
#[derive(Clone, Debug)]
pub struct SharingInfo {
    pub link: String,
    pub address: SocketAddr,
    /// The addresses that the host may choose from.
    pub addresses: Vec<LocalAddress>,
    pub guests: Vec<Guest>,
    /// Whether the guests have the puzzle on show. If not, they wait.
    pub shows_puzzle: bool,
    /// Whether guests have helped to solve the puzzle on show.
    pub is_solved: bool,
}

impl SharingInfo {
    pub fn guests_here(&self) -> impl Iterator<Item = &Guest> {
        self.guests.iter().filter(|guest| guest.is_here)
    }
}

/// Why a puzzle cannot be shared as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Tiles,
    TooManyPieces,
    Solved,
}

impl Obstacle {
    pub fn of(info: &PuzzleInfo) -> Option<Self> {
        if info.design.style == Style::Tiles {
            Some(Self::Tiles)
        } else if info.design.grid.count() > MAX_PIECES {
            Some(Self::TooManyPieces)
        } else {
            info.progress_so_far.is_won.then_some(Self::Solved)
        }
    }
}

pub fn cause_text(why: &CannotShare) -> String {
    match why {
        CannotShare::NoNetwork => tr!("share-no-network"),
        CannotShare::NotLocal(ip) => tr!("share-not-local", address = ip.to_string()),
        CannotShare::NotOurs(ip) => tr!("share-not-ours", address = ip.to_string()),
        CannotShare::PortInUse(port) => tr!("share-port-in-use", port = port.to_string()),
        CannotShare::Other(error) => tr!("share-failed", cause = error.to_string()),
    }
}

pub fn colour_of(guest: &Guest) -> Color32 {
    let [red, green, blue] = guest.colour;
    Color32::from_rgb(red, green, blue)
}

/// Each player's name and joins, the most first. The host has no name.
pub fn joins_of(info: &PuzzleInfo) -> Vec<(Option<String>, u32)> {
    let mut joins: Vec<_> = info
        .guests
        .iter()
        .map(|guest| (Some(guest.name.clone()), guest.joins))
        .collect();
    let by_guests = info
        .guests
        .iter()
        .fold(0, |sum: u32, guest| sum.saturating_add(guest.joins));
    joins.push((None, (info.design.grid.count() as u32 - 1).saturating_sub(by_guests)));
    joins.sort_by_key(|&(_, joins)| std::cmp::Reverse(joins));
    joins
}

/// The line that says who joined how many pieces of a solved puzzle, or `None` if the host played alone.
pub fn joins_text(info: &PuzzleInfo) -> Option<String> {
    let of_player = |(name, joins): (Option<String>, u32)| {
        let words = format!("{} {joins}", name.unwrap_or_else(|| tr!("the-host")));
        words.replace(' ', "\u{a0}")
    };
    let players: Vec<String> = joins_of(info).into_iter().map(of_player).collect();
    (!info.guests.is_empty()).then(|| format!("{}: {}", tr!("pieces-joined-by"), players.join(" · ")))
}

/// Shows the bar that says that the table is shared, in a strip taken off the top of `ui`.
pub fn show_bar(ui: &mut Ui, sharing: &SharingInfo, scene: &mut Scene) {
    let names: Vec<&str> = sharing.guests_here().map(|guest| guest.name.as_str()).collect();
    let words = match names.len() {
        0 => tr!("shared-with-nobody"),
        count if !sharing.shows_puzzle => tr!("guests-are-waiting", count = count),
        _ if sharing.is_solved => tr!("solved-together"),
        _ if names.join(", ").chars().count() <= MAX_NAMES_CHARS => tr!("shared-with", names = names.join(", ")),
        count => tr!("shared-with-many", count = count),
    };
    let small = |button: Button| button.small().height(BUTTON_HEIGHT);
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        small(Button::of(SharingCommand::Stop)).show(ui, scene);
        let invitation = small(Button::of(SharingCommand::Invite).label(tr!("code-and-guests")));
        if sharing.shows_puzzle {
            invitation.show(ui, scene);
        } else {
            invitation.icon_only().show(ui, scene);
        }
        // The button that shares a picture is at the other end, where no other button has just been.
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if !sharing.shows_puzzle {
                small(share_button(scene.settings.last_visit.tab))
                    .primary(true)
                    .show(ui, scene);
            }
            show_status(ui, &words);
        });
    };
    let frame = Frame::new().fill(theme::WELL).inner_margin(Margin::symmetric(8, 4));
    let panel = Panel::top("sharing")
        .frame(frame)
        .exact_size(BAR_HEIGHT)
        .resizable(false);
    panel.show(ui, |ui| ui.with_layout(Layout::right_to_left(Align::Center), row));
}

/// A puzzle is shared only from where the host can see it.
fn share_button(tab: Tab) -> Button {
    match tab {
        Tab::Jigsaw => Button::of(SharingCommand::ShareThisPuzzle),
        Tab::Match3 => Button::of(AppCommand::Show(Tab::Jigsaw)).label(tr!("to-the-puzzle")),
    }
}

fn show_status(ui: &mut Ui, words: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), BUTTON_HEIGHT), Sense::hover());
    ui.painter()
        .circle_filled(rect.left_center() + vec2(7.0, 0.0), 5.0, theme::SOLVED);
    let room = rect.with_min_x(rect.min.x + 20.0);
    widgets::paint_line(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        words,
        theme::bold(theme::BODY),
        theme::TEXT,
    );
    widgets::describe(&response, || words.to_owned());
}
