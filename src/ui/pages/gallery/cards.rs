//! A picture's card in the gallery, which is marked if the picture is solved or under way.

use std::fmt::Debug;
use std::hash::Hash;
use std::path::Path;

use egui::{Align2, Id, Rect, Ui, UiBuilder, Vec2, vec2};
use piecefall_albums::PhotoFile;
use piecefall_model::built_in;
use piecefall_model::catalog::PictureProgress;
use piecefall_model::picture_ids::PictureSource;

use crate::pictures::{self, NamedPicture};
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::pages::frame::PageData;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::card::CardGrid;
use crate::ui::toolkit::thumbnails::{self, Painted, ThumbnailOf};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, bidi, card, theme, widgets};
use crate::words::{sentences, tr};

pub(super) const MIN_WIDTH: f32 = 160.0;
const NAME_HEIGHT: f32 = 22.0;

pub(super) fn height(width: f32) -> f32 {
    width * 2.0 / 3.0 + NAME_HEIGHT
}

pub(super) fn grid_for(width: f32) -> CardGrid {
    CardGrid::new(width, MIN_WIDTH, height)
}

/// A child `Ui` in `rect`, for controls whose ids follow `name` and not how many rows have scrolled by.
pub(super) fn place(ui: &mut Ui, rect: Rect, name: impl Hash + Debug) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(Id::unique(("gallery", name))).max_rect(rect))
}

/// Shows the card of an album's photo. `list` names the list that the card is in, which tells two cards of one
/// picture apart.
pub(super) fn show_photo(ui: &Ui, rect: Rect, list: &str, photo: &PhotoFile, data: &mut PageData, scene: &mut Scene) {
    let source = PictureSource::File(photo.path.to_path_buf());
    let picture = picture_in(rect);
    // The thumbnail knows neither the other files of this shot, nor that it is today's jigsaw.
    let is_unopened_mystery = scene.settings.daily_puzzle.mystery
        && data.catalog.jigsaw_of(scene.today).is_none()
        && data.today.is_some_and(|choice| photo.identity.has(choice.identity.key));
    let shown = if is_unopened_mystery || data.catalog.hides_picture(&photo.identity) {
        thumbnails::paint_mystery(ui.painter(), picture);
        Painted::Mystery
    } else {
        data.paint_thumbnail(ui.painter(), picture, ThumbnailOf::Source(source.clone()))
    };
    let named = NamedPicture {
        name: photo.name(),
        identity: Some(photo.identity.clone()),
    };
    let card = PictureCard {
        rect,
        list,
        source,
        shown,
        named: Some(&named),
    };
    card.show(ui, data, scene);
}

/// Shows the card of a picture that is known only by its source, and gives the title that it shows.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    list: &str,
    source: PictureSource,
    data: &mut PageData,
    scene: &mut Scene,
) -> String {
    let subject = ThumbnailOf::Source(source.clone());
    let shown = data.paint_thumbnail(ui.painter(), picture_in(rect), subject.clone());
    if shown == Painted::Waiting && data.catalog.hides_any_picture() {
        return tr!("getting-ready");
    }
    let card = PictureCard {
        rect,
        list,
        source,
        shown,
        named: data.thumbnails.named(&subject),
    };
    card.show(ui, data, scene)
}

pub(super) fn show_recent(ui: &mut Ui, rect: Rect, file: &Path, data: &mut PageData, scene: &mut Scene) {
    let title = show(ui, rect, "recent", PictureSource::File(file.to_owned()), data, scene);
    let corner = Rect::from_min_size(rect.right_top() + vec2(-32.0, 4.0), Vec2::splat(28.0));
    let forget = Button::new(tr!("forget-photo", file = title))
        .icon(icon::CLOSE)
        .icon_only()
        .height(28.0);
    if place(ui, corner, file).add(forget).clicked() {
        scene.request(LibraryRequest::ForgetRecent(file.to_owned()));
    }
}

fn picture_in(card: Rect) -> Rect {
    card.with_max_y(card.max.y - NAME_HEIGHT)
}

/// A card whose thumbnail has been painted.
struct PictureCard<'a> {
    rect: Rect,
    list: &'a str,
    source: PictureSource,
    shown: Painted,
    named: Option<&'a NamedPicture>,
}

impl PictureCard<'_> {
    /// Adds the title and the mark, and handles a click. Gives the title.
    fn show(self, ui: &Ui, data: &PageData, scene: &mut Scene) -> String {
        let is_mystery = self.shown == Painted::Mystery;
        let title = match self.named {
            _ if is_mystery => tr!(built_in::MYSTERY),
            Some(named) => pictures::title(&named.name),
            None => pictures::label(&self.source),
        };
        widgets::paint_line(
            ui.painter(),
            self.rect,
            Align2::CENTER_BOTTOM,
            &title,
            theme::regular(13.5),
            theme::TEXT,
        );
        // Opening a mystery picture anew would show what its puzzle hides.
        if is_mystery {
            return title;
        }
        let picture = picture_in(self.rect);
        let identity = self.named.and_then(|named| named.identity.as_ref());
        let is_skipped = identity.is_some_and(|identity| identity.keys().any(|key| data.catalog.is_skipped(key)));
        if is_skipped {
            ui.painter()
                .rect_filled(picture, theme::ROUNDING, theme::WELL.gamma_multiply(0.7));
            widgets::paint_line(
                ui.painter(),
                picture,
                Align2::CENTER_CENTER,
                &tr!("mark-skipped"),
                theme::bold(theme::BODY),
                theme::TEXT,
            );
        }
        let label = match identity.and_then(|identity| data.catalog.mark(identity)) {
            Some(PictureProgress::Solved) => {
                card::paint_solved(ui.painter(), picture);
                sentences([&title, &tr!("mark-solved")])
            }
            Some(PictureProgress::UnderWay) => {
                card::paint_under_way(ui.painter(), picture);
                sentences([&title, &tr!("in-progress")])
            }
            None => title.clone(),
        };
        let label = sentences([label].into_iter().chain(is_skipped.then(|| tr!("mark-skipped"))));
        let mut response = card::clickable(ui, picture, ui.scope_id().with((self.list, &self.source)), &label);
        if let PictureSource::File(path) = &self.source {
            response = response.on_hover_ui(|ui| {
                ui.label(bidi::arranged(&title));
                ui.label(widgets::caption(bidi::arranged(&path.to_string_lossy())));
            });
        }
        if response.clicked() {
            scene.request(PuzzleRequest::Open(self.source));
        }
        title
    }
}
