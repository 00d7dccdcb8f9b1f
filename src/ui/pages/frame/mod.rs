//! What all pages share: the frame that opens over the game, the data that a page may show, and the requests it may
//! make.

pub mod request;

use std::collections::HashMap;
use std::path::Path;

use egui::{Align, Align2, Color32, Frame, Id, Key, Layout, Modal, Order, Painter, Rect, Ui, Vec2, vec2};
use jiff::civil::Date;
use piecefall_albums::folder::Listing;
use piecefall_albums::{Album, PictureChoice};
use piecefall_model::catalog::{Catalog, GameKind, ShelfEntry};
use piecefall_model::framing::Framing;
use piecefall_model::settings::NextPuzzle;
use piecefall_puzzle_picture::{Photo, Picture};

use crate::desktop::places::Places;
use crate::ui::jigsaw::PuzzleInfo;
use crate::ui::jigsaw::sharing::SharingInfo;
use crate::ui::match3::{Scenery, small_board};
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::thumbnails::{Painted, ThumbnailOf, Thumbnails};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

pub const LARGE: Vec2 = vec2(920.0, 660.0);

/// The fixed description of a page, such as the gallery or the settings: its link, its size and how it opens.
#[derive(Debug)]
pub struct Page {
    pub link: PageLink,
    /// The page's size, as far as the window has room for it.
    pub size: Vec2,
    /// A page that scrolls through many pictures is smoother with no game drawn under it.
    pub hides_game: bool,
    /// Makes the page's body. Gives `None` if the page has nothing to show.
    pub open: fn(&PageData, &mut Scene) -> Option<Box<dyn PageBody>>,
}

/// The inside of an open page. It holds the page's state and draws its contents.
pub trait PageBody {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene);
}

/// A page that has no state can be a plain function.
impl<F: FnMut(&mut Ui, &mut PageData, &mut Scene)> PageBody for F {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        self(ui, data, scene);
    }
}

/// The data that the app lends to the pages and the start screen for one frame.
pub struct PageData<'a> {
    pub catalog: &'a Catalog,
    /// The folder that the player is looking through in the gallery.
    pub folder: Option<(&'a Path, &'a Listing)>,
    pub data_folder: &'a Path,
    pub places: &'a Places,
    pub albums: &'a [Album],
    /// A count that grows whenever the albums' photos change.
    pub albums_edition: u64,
    pub are_albums_scanning: bool,
    /// The picture for today's jigsaw, or `None` until it is chosen.
    pub today: Option<&'a PictureChoice>,
    /// The pictures that the calendar's unplayed days would get.
    pub unplayed_days: &'a HashMap<Date, PictureChoice>,
    pub puzzle: Option<PuzzleOnShow<'a>>,
    /// True while a gift, an image or a level is being saved as a file.
    pub is_saving_file: bool,
    /// The file that the last save has written.
    pub saved_file: Option<&'a Path>,
    /// True while a file is being handed to the browser or the file manager.
    pub is_starting_other_app: bool,
    /// A notice about saving a file. A page shows it itself, as the page's backdrop would dim the usual notice.
    pub about_saving: Option<&'a str>,
    pub thumbnails: &'a mut Thumbnails,
}

/// The puzzle in the Jigsaw tab, with the photo and the picture that it is cut from.
#[derive(Clone, Copy)]
pub struct PuzzleOnShow<'a> {
    pub photo: &'a Photo,
    pub framing: Framing,
    pub picture: &'a Picture,
    pub info: PuzzleInfo<'a>,
    /// How it would be cut again, if it is a day's jigsaw.
    pub daily_options: Option<&'a NextPuzzle>,
    pub sharing: Option<&'a SharingInfo>,
    /// Why the last try to share the table has failed.
    pub sharing_failure: Option<&'a str>,
}

impl PageData<'_> {
    pub fn paint_thumbnail(&mut self, painter: &Painter, rect: Rect, subject: ThumbnailOf) -> Painted {
        self.thumbnails.paint(painter, rect, subject, self.catalog)
    }

    /// Paints a match-3 game on the shelf as it was left.
    pub fn paint_board(&mut self, painter: &Painter, rect: Rect, entry: &ShelfEntry) {
        match (&entry.kind, self.thumbnails.game(painter.ctx(), entry)) {
            (GameKind::Match3(mode), Some(game)) => {
                small_board(painter, rect, game.board(), Scenery::of(mode, game.level()));
            }
            _ => _ = painter.rect_filled(rect, theme::ROUNDING, theme::WELL),
        }
    }

    /// Paints a jigsaw on the shelf: its picture, with its table in a corner while it is unfinished.
    pub fn paint_puzzle(&mut self, painter: &Painter, rect: Rect, entry: &ShelfEntry) {
        let Some(photo) = ThumbnailOf::photo_of(entry) else {
            return;
        };
        let is_mystery = self.paint_thumbnail(painter, rect, photo) == Painted::Mystery;
        if let Some(table) = ThumbnailOf::table_of(entry).filter(|_| !is_mystery) {
            let inset = Align2::RIGHT_BOTTOM.align_size_within_rect(rect.size() * vec2(0.42, 0.5), rect.shrink(7.0));
            painter.rect_filled(inset.expand(2.0), theme::ROUNDING + 2.0, theme::WELL);
            self.paint_thumbnail(painter, inset, table);
        }
    }
}

/// A page that is open over the game, with its state. It draws the frame, the title and the close button.
pub struct OpenPage {
    pub page: &'static Page,
    body: Box<dyn PageBody>,
}

impl OpenPage {
    pub fn new(page: &'static Page, data: &PageData, scene: &mut Scene) -> Option<Self> {
        let body = (page.open)(data, scene)?;
        scene.announce(tr!(page.link.name));
        Some(Self { page, body })
    }

    pub fn show(&mut self, ui: &Ui, data: &mut PageData, scene: &mut Scene) {
        let size = self.page.size.min(ui.ctx().content_rect().size() - vec2(72.0, 64.0));
        let frame = Frame::window(ui.style()).inner_margin(18).shadow(egui::Shadow::NONE);
        let id = Id::unique(("page", self.page.link.name));
        // Lists and menus open in the foreground. A page there could be raised over them by the same click.
        let area = Modal::default_area(id)
            .order(Order::Middle)
            .accessible_name(tr!(self.page.link.name));
        let modal = Modal::new(id).area(area);
        let modal = modal
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(160))
            .show(ui.ctx(), |ui| {
                focus_on_first_arrow(ui);
                ui.set_min_size(size);
                ui.set_max_size(size);
                ui.horizontal(|ui| {
                    ui.heading(tr!(self.page.link.name));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        Button::of(AppCommand::ClosePage).icon_only().show(ui, scene)
                    });
                });
                ui.add_space(theme::GAP / 2.0);
                self.body.show(ui, data, scene);
            });
        if modal.should_close() {
            scene.request(AppCommand::ClosePage);
        }
    }
}

fn focus_on_first_arrow(ui: &Ui) {
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let is_pressed = ui.input(|input| arrows.into_iter().any(|key| input.key_pressed(key)));
    if is_pressed && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Next));
    }
}

pub fn section(ui: &mut Ui, title: String) {
    ui.label(widgets::text(title, theme::bold(16.0), theme::ACCENT_HOVERED));
}

/// Shows `contents` in an area that scrolls, also by Page Up and Page Down.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::scrolled(ui, |ui| {
        follow_page_keys(ui);
        contents(ui);
    });
}

/// Scrolls the area that `ui` is in by Page Up and Page Down, for pages with little that can take the focus.
pub fn follow_page_keys(ui: &Ui) {
    let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
    }
}
