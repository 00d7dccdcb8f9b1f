//! What every page is made of: its frame over the game, what it may show, and what it may ask for.

pub mod request;

use std::path::Path;

use egui::{Align, Color32, Frame, Id, Key, Layout, Modal, Order, Painter, Rect, Ui, Vec2, vec2};
use piecefall_albums::{Album, PictureChoice};
use piecefall_model::catalog::Catalog;
use piecefall_model::framing::Framing;
use piecefall_photo::folder::Listing;
use piecefall_picture::{Photo, Picture};

use crate::desktop::places::Places;
use crate::ui::jigsaw::PuzzleInfo;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::page_link::PageLink;
use crate::ui::toolkit::thumbnails::{Painted, ThumbnailOf, Thumbnails};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme};
use crate::words::tr;

pub const LARGE: Vec2 = vec2(920.0, 660.0);

#[derive(Debug)]
pub struct Page {
    pub link: PageLink,
    /// As far as the window has room.
    pub size: Vec2,
    /// A page that scrolls through many pictures is smoother with no game drawn under it.
    pub hides_game: bool,
    /// `None` if it has nothing to show.
    pub open: fn(&PageData, &mut Scene) -> Option<Box<dyn PageBody>>,
}

/// What an open page remembers, and how it is drawn.
pub trait PageBody {
    fn show(&mut self, ui: &mut Ui, contents: &mut PageData, scene: &mut Scene);
}

/// A page with nothing to remember is a function.
impl<F: FnMut(&mut Ui, &mut PageData, &mut Scene)> PageBody for F {
    fn show(&mut self, ui: &mut Ui, contents: &mut PageData, scene: &mut Scene) {
        self(ui, contents, scene);
    }
}

/// What the pages show.
pub struct PageData<'a> {
    pub catalog: &'a Catalog,
    pub folder: Option<(&'a Path, &'a Listing)>,
    pub data_folder: &'a Path,
    pub places: &'a Places,
    pub albums: &'a [Album],
    pub are_albums_known: bool,
    /// `None` until it is chosen.
    pub today: Option<&'a PictureChoice>,
    pub puzzle: Option<PuzzleOnShow<'a>>,
    /// A gift, an image or a level is being saved as a file.
    pub is_saving_file: bool,
    /// A notice about that, which a page's backdrop would dim.
    pub about_saving: Option<&'a str>,
    pub thumbnails: &'a mut Thumbnails,
}

/// The Jigsaw tab's puzzle.
#[derive(Clone, Copy)]
pub struct PuzzleOnShow<'a> {
    pub photo: &'a Photo,
    pub framing: Framing,
    pub picture: &'a Picture,
    pub playing: PuzzleInfo<'a>,
}

impl PageData<'_> {
    pub fn paint_thumbnail(&mut self, painter: &Painter, rect: Rect, subject: ThumbnailOf) -> Painted {
        self.thumbnails.paint(painter, rect, subject, self.catalog)
    }
}

pub struct OpenPage {
    pub page: &'static Page,
    body: Box<dyn PageBody>,
}

impl OpenPage {
    pub fn new(page: &'static Page, contents: &PageData, scene: &mut Scene) -> Option<Self> {
        let body = (page.open)(contents, scene)?;
        scene.announce(tr!(page.link.name));
        Some(Self { page, body })
    }

    pub fn show(&mut self, ui: &Ui, contents: &mut PageData, scene: &mut Scene) {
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
                self.body.show(ui, contents, scene);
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
    ui.label(crate::ui::toolkit::widgets::text(
        title,
        theme::bold(16.0),
        theme::ACCENT_HOVERED,
    ));
}

/// Scrolls by Page Up and Page Down too, for pages with little that can take the focus.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let pages = ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * 0.8 * ui.clip_rect().height()));
        }
        contents(ui);
    });
}
