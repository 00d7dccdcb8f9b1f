//! Sharing the table: starting and stopping the server, and deciding which puzzle the guests may see.
//!
//! `serve_guests` runs whenever the server wakes the window, even a hidden one. Each frame then has `advance_hosting`
//! before the table is drawn, and `show_host_to_guests` after that.

use std::any::Any;
use std::net::{IpAddr, SocketAddr};

use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::PhotoId;
use piecefall_model::settings::Settings;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::Style;
use piecefall_sharing::{CannotShare, Hand, Listener, LocalAddress, SharedTable, TablePage};

use super::prepare::PreparedPuzzle;
use super::{JigsawTab, Puzzle, StyledPuzzle};
use crate::app::shared::focus::Presence;
use crate::app::shared::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::browser;
use crate::ui::jigsaw::command::SharingCommand;
use crate::ui::jigsaw::sharing::{self, Obstacle, SharingInfo};
use crate::ui::jigsaw::table::TableView;
use crate::ui::jigsaw::table::cloth::{self, Cloth};
use crate::ui::toolkit::{Scene, page_link};
use crate::words::{self, tr};

/// A puzzle that has too many pieces for a browser is cut into about this many.
const FEWER_PIECES: usize = 1000;
/// A puzzle of Tiles is cut into at least this many, so that there is enough for everyone.
const FEWEST_PIECES: usize = 50;

/// A function that lists the addresses on which the table could be shared.
pub type FindAddresses = fn() -> Vec<LocalAddress>;

/// The picture that the host has let the guests see.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Permit {
    Nothing,
    /// That of the puzzle which the command line has asked for, and which is on its way.
    FirstPuzzle,
    Picture(PhotoId, Framing),
}

impl Permit {
    fn for_picture_of(puzzle: &dyn Puzzle) -> Self {
        let picture = puzzle.puzzle_picture();
        Self::Picture(picture.photo.id().clone(), picture.framing)
    }
}

/// A running server, with what the views show of it.
pub(super) struct Hosting {
    table: SharedTable,
    pub info: SharingInfo,
    pub permit: Permit,
    /// A puzzle that waits for the host's word, as guests are playing the one on show.
    pub waiting: Option<PreparedPuzzle>,
}

impl Hosting {
    /// Whether a change of puzzle would take one from under the guests' hands.
    fn are_guests_playing(&self, puzzle: &dyn Puzzle) -> bool {
        self.info.shows_puzzle && self.info.guests_here().next().is_some() && !puzzle.info().progress_so_far.is_won
    }
}

fn as_pieces(puzzle: &mut Option<Box<dyn Puzzle>>) -> Option<&mut StyledPuzzle<TableView>> {
    let puzzle: &mut dyn Any = puzzle.as_deref_mut()?;
    puzzle.downcast_mut()
}

/// The guests' page, with the cloth that suits the picture, if there is one yet.
fn page(picture: Option<&Picture>, address: SocketAddr) -> TablePage {
    let cloth = picture.map_or(cloth::ALL[0], Cloth::best_for_picture);
    let assets = browser::player_assets(None, cloth, words::spoken());
    TablePage {
        html: piecefall_web::table_page(&assets, address).into(),
        no_entry: piecefall_web::notice_page(&tr!("web-no-entry")),
    }
}

impl JigsawTab {
    pub fn sharing(&self) -> Option<&SharingInfo> {
        self.hosting.as_ref().map(|hosting| &hosting.info)
    }

    /// Starts to serve on this address, or else on the likeliest. The guests see no puzzle until one is permitted.
    pub fn start_hosting(&mut self, address: Option<SocketAddr>) {
        let listener = match (address, (self.find_addresses)().first()) {
            (Some(address), _) => Listener::on(address),
            (None, Some(likeliest)) => Listener::on_any_port(likeliest.ip),
            (None, None) => Err(CannotShare::NoNetwork),
        };
        let started = listener.and_then(|listener| self.host_on(listener));
        self.sharing_failure = started.err().as_ref().map(sharing::cause_text);
    }

    /// The link that lets guests in, or else the words for why the table is not shared.
    pub fn link(&self) -> Result<String, String> {
        let link = self.sharing().map(|info| info.link.clone());
        link.ok_or_else(|| self.sharing_failure.clone().unwrap_or_default())
    }

    fn host_on(&mut self, listener: Listener) -> Result<(), CannotShare> {
        let address = listener.address();
        let jobs = self.jobs.clone();
        let table = SharedTable::start(listener, page(None, address), move || jobs.wake())?;
        let info = SharingInfo {
            link: table.link(),
            address,
            addresses: (self.find_addresses)(),
            guests: Vec::new(),
            shows_puzzle: false,
            is_solved: false,
        };
        self.hosting = Some(Hosting {
            table,
            info,
            permit: Permit::Nothing,
            waiting: None,
        });
        Ok(())
    }

    /// Lets the guests have the puzzle that the launch is loading, and no other in its place.
    pub fn permit_first_puzzle(&mut self) {
        if let Some(hosting) = &mut self.hosting {
            hosting.permit = Permit::FirstPuzzle;
        }
    }

    /// Call it when a load has ended, with whether its puzzle is now on show, and when another takes its place.
    pub(super) fn settle_permit(&mut self, has_arrived: bool) {
        if let Some(hosting) = &mut self.hosting
            && hosting.permit == Permit::FirstPuzzle
        {
            let arrived = self.puzzle.as_deref().filter(|_| has_arrived);
            hosting.permit = arrived.map_or(Permit::Nothing, Permit::for_picture_of);
        }
    }

    pub fn sharing_command(&mut self, command: SharingCommand, host: &mut Host, scene: &mut Scene) {
        let obstacle = self.puzzle().and_then(|puzzle| Obstacle::of(&puzzle.info()));
        self.sharing_failure = None;
        match command {
            SharingCommand::Invite if self.hosting.is_none() && obstacle.is_none() => self.share_puzzle_on_show(),
            SharingCommand::Invite => {}
            SharingCommand::ShareThisPuzzle => {
                self.share_puzzle_on_show();
                if let Some(obstacle) = obstacle {
                    self.cut_for_guests(obstacle, scene.settings, &host.saved);
                }
            }
            SharingCommand::Stop => self.stop_sharing(host, scene),
            SharingCommand::Remove(guest) => {
                if let Some(hosting) = &mut self.hosting {
                    hosting.table.remove(guest);
                    hosting.info.link = hosting.table.link();
                }
            }
            SharingCommand::ListenOn(ip) => self.move_to(ip, host, scene),
            SharingCommand::ChangePuzzle => {
                if let Some(prepared) = self.hosting.as_mut().and_then(|hosting| hosting.waiting.take()) {
                    self.install(prepared, host, scene);
                    self.after_load(scene.settings, &host.saved);
                }
            }
        }
    }

    /// Lets go of a puzzle that waits for the host's word. Call it while the question is not on show.
    pub fn decline_waiting_puzzle(&mut self) {
        if let Some(hosting) = &mut self.hosting {
            hosting.waiting = None;
        }
    }

    /// Puts a puzzle that is ready on show, or asks first if guests are playing another.
    pub(super) fn install_or_ask(&mut self, prepared: PreparedPuzzle, host: &mut Host, scene: &mut Scene) {
        match (&mut self.hosting, self.puzzle.as_deref()) {
            (Some(hosting), Some(puzzle)) if hosting.are_guests_playing(puzzle) => {
                if hosting.waiting.replace(prepared).is_none() {
                    scene.request(page_link::GUESTS_ARE_PLAYING);
                }
            }
            _ => self.install(prepared, host, scene),
        }
    }

    fn share_puzzle_on_show(&mut self) {
        if self.hosting.is_none() {
            self.start_hosting(None);
        }
        if let (Some(hosting), Some(puzzle)) = (&mut self.hosting, self.puzzle.as_deref()) {
            hosting.permit = Permit::for_picture_of(puzzle);
        }
    }

    fn cut_for_guests(&mut self, obstacle: Obstacle, settings: &mut Settings, saved: &SavedData) {
        let Some(count) = self.puzzle().map(|puzzle| puzzle.info().design.grid.count()) else {
            return;
        };
        let options = self.daily_options.as_mut().unwrap_or(&mut settings.next_puzzle);
        options.style = Style::Pieces;
        match obstacle {
            Obstacle::Tiles => options.preset = Some(count.clamp(FEWEST_PIECES, FEWER_PIECES)),
            Obstacle::TooManyPieces => options.preset = Some(FEWER_PIECES),
            Obstacle::Solved => {}
        }
        self.cut_again(None, &settings.next_puzzle, saved);
    }

    fn move_to(&mut self, ip: IpAddr, host: &mut Host, scene: &mut Scene) {
        let permit = self
            .hosting
            .as_ref()
            .map_or(Permit::Nothing, |hosting| hosting.permit.clone());
        let moved = Listener::on_any_port(ip).and_then(|listener| {
            self.stop_sharing(host, scene);
            self.host_on(listener)
        });
        self.sharing_failure = moved.err().as_ref().map(sharing::cause_text);
        if let Some(hosting) = &mut self.hosting {
            hosting.permit = permit;
        }
    }

    fn stop_sharing(&mut self, host: &mut Host, scene: &mut Scene) {
        self.advance_hosting(Presence::Elsewhere, host, scene);
        self.hosting = None;
        if let Some(puzzle) = as_pieces(&mut self.puzzle) {
            puzzle.dismiss_guests();
        }
    }

    /// Plays the last drops, and tells the guests that the table is closed. Call it when the program ends.
    pub fn close_table(&mut self, saved: &mut SavedData) {
        self.serve_guests(saved);
        self.hosting = None;
    }

    /// Gives the guests the puzzle on show if they may see it, and plays their drops. This needs no frame.
    pub fn serve_guests(&mut self, saved: &mut SavedData) {
        let Some(Hosting {
            table, info, permit, ..
        }) = &mut self.hosting
        else {
            return;
        };
        info.guests = table.guests();
        let may_see = |puzzle: &dyn Puzzle| {
            *permit == Permit::for_picture_of(puzzle) && Obstacle::of(&puzzle.info()) != Some(Obstacle::TooManyPieces)
        };
        let Some(puzzle) = as_pieces(&mut self.puzzle).filter(|puzzle| may_see(&**puzzle)) else {
            if std::mem::take(&mut info.shows_puzzle) {
                table.show_nothing();
            }
            return;
        };
        if puzzle.company.is_none() {
            let picture = &puzzle.puzzle_picture().picture;
            table.show(
                puzzle.game(),
                picture,
                puzzle.info().is_hidden(),
                page(Some(picture), info.address),
            );
            puzzle.admit_guests();
            info.shows_puzzle = true;
        }
        puzzle.play_with_guests(table, info.guests_here().next().is_some(), saved);
        info.is_solved = puzzle.info().progress_so_far.is_won && !puzzle.info().guests.is_empty();
    }

    /// Takes the host's hand off the guests' table, so that it keeps no piece from them.
    pub fn withdraw_hand(&self) {
        if let Some(hosting) = &self.hosting {
            hosting.table.move_host_hand(Hand::default());
        }
    }

    /// Serves the guests, and shows what they have done. Call it before the table is drawn.
    pub(super) fn advance_hosting(&mut self, presence: Presence, host: &mut Host, scene: &mut Scene) {
        let is_on_show = presence != Presence::Elsewhere;
        self.serve_guests(&mut host.saved);
        if let (Some(hosting), Some(puzzle)) = (&self.hosting, as_pieces(&mut self.puzzle))
            && hosting.info.shows_puzzle
        {
            puzzle.show_guests(&hosting.table, is_on_show, &mut host.notices, scene);
            if !is_on_show {
                puzzle.let_go(scene);
                self.withdraw_hand();
            }
        }
    }

    /// Shows the guests what the host has done in this frame. Call it after the table is drawn.
    pub(super) fn show_host_to_guests(&mut self, scene: &Scene) {
        if let (Some(hosting), Some(puzzle)) = (&self.hosting, as_pieces(&mut self.puzzle))
            && hosting.info.shows_puzzle
        {
            puzzle.show_own_hand(&hosting.table, scene);
        }
    }

    /// Whether guests are at the puzzle on show. Its clock then runs wherever the host is.
    pub(super) fn has_guests(&self) -> bool {
        self.sharing()
            .is_some_and(|info| info.shows_puzzle && info.guests_here().next().is_some())
    }
}
