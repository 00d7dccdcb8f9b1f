//! A grid of pictures to open, each marked if it is solved or under way.

use std::path::Path;

use egui::{Align2, Rect, Ui, UiBuilder};
use piecefall_albums::Album;
use piecefall_model::built_in;
use piecefall_model::catalog::PictureProgress;
use piecefall_model::picture_ids::PictureSource;

use crate::pictures;
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::pages::frame::PageData;
use crate::ui::toolkit::thumbnails::{Painted, ThumbnailOf};
use crate::ui::toolkit::{Scene, card, theme, widgets};
use crate::words::{sentences, tr};

pub(super) const WIDTH: f32 = 160.0;
const NAME_HEIGHT: f32 = 22.0;

/// A child `Ui` in `rect`, for a control whose id follows `path` and not how many rows have scrolled by.
pub(super) fn place(ui: &mut Ui, rect: Rect, path: &Path) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .scope_id(egui::Id::unique(("gallery", path)))
            .max_rect(rect),
    )
}

/// Lays out a grid of `count` cards. `show` is called for each card in view, with its index and its place.
pub(super) fn grid(ui: &mut Ui, count: usize, show: impl FnMut(&mut Ui, usize, Rect)) {
    card::grid(ui, count, WIDTH, |width| width * 2.0 / 3.0 + NAME_HEIGHT, show);
}

pub(super) fn show_album(ui: &mut Ui, album: &Album, data: &mut PageData, scene: &mut Scene) {
    let list = album.folder.to_string_lossy();
    grid(ui, album.photos.len(), |ui, index, rect| {
        show(
            ui,
            rect,
            &list,
            PictureSource::File(album.photos[index].path.to_path_buf()),
            data,
            scene,
        );
    });
}

/// Shows one picture's card, and gives the title that it shows. `list` names the list that the card is in, which tells
/// two cards of one picture apart.
pub(super) fn show(
    ui: &Ui,
    rect: Rect,
    list: &str,
    source: PictureSource,
    data: &mut PageData,
    scene: &mut Scene,
) -> String {
    let picture = rect.with_max_y(rect.max.y - NAME_HEIGHT);
    let shown = data.paint_thumbnail(ui.painter(), picture, ThumbnailOf::Source(source.clone()));
    if shown == Painted::Waiting && data.catalog.hides_any_picture() {
        return tr!("getting-ready");
    }
    let named = data.thumbnails.named(&ThumbnailOf::Source(source.clone()));
    let title = match named {
        _ if shown == Painted::Mystery => tr!(built_in::MYSTERY),
        Some(named) => pictures::title(&named.name),
        None => pictures::label(&source),
    };
    widgets::paint_line(
        ui.painter(),
        rect,
        Align2::CENTER_BOTTOM,
        &title,
        theme::regular(13.5),
        theme::TEXT,
    );
    let mark = named
        .filter(|_| shown == Painted::Picture)
        .and_then(|named| data.catalog.mark(named.identity.as_ref()?));
    let label = match mark {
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
    // Opening a mystery picture anew would show what its puzzle hides.
    if shown != Painted::Mystery && card::clickable(ui, picture, ui.scope_id().with((list, &source)), &label).clicked()
    {
        scene.request(PuzzleRequest::Open(source));
    }
    title
}
