//! A chapter's sign on the level map. It shows the chapter's name, its idea, and the picture that its stars uncover.

use egui::{Color32, Frame, Painter, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::picture_ids::PictureSource;
use piecefall_rules::dice::Dice;
use piecefall_rules::match3::campaign::{Chapter, PICTURE_PIECES};

use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::match3::Scenery;
use crate::ui::pages::frame::PageData;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::thumbnails::{Painted, ThumbnailOf};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

const PIECES_ACROSS: usize = 8;
const IDEAS: [&str; 6] = [
    "idea-orchard",
    "idea-mine",
    "idea-winter",
    "idea-workshop",
    "idea-festival",
    "idea-observatory",
];

pub(super) fn title(chapter: Chapter) -> String {
    tr!(BuiltInPicture::Of(chapter).name())
}

pub(super) fn show(ui: &mut Ui, room: Rect, chapter: Chapter, data: &mut PageData, scene: &mut Scene) {
    let scenery = Scenery::of_chapter(chapter);
    let records = &data.catalog.records;
    let stars = records.stars_in(chapter.levels());
    let source = PictureSource::BuiltIn(BuiltInPicture::Of(chapter));
    let frame = Frame::new()
        .fill(scenery.plate)
        .stroke(Stroke::new(2.0, scenery.rim))
        .corner_radius(14)
        .inner_margin(10);
    let ui = &mut ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(chapter)).max_rect(room));
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(widgets::caption(tr!("chapter", number = chapter.number())));
        ui.label(widgets::text(title(chapter), theme::bold(20.0), theme::ACCENT_HOVERED));
        ui.label(tr!(IDEAS[chapter as usize]));
        let (picture, _) = ui.allocate_exact_size(vec2(1.0, 2.0 / 3.0) * ui.available_width(), Sense::hover());
        let shown = data.paint_thumbnail(ui.painter(), picture, ThumbnailOf::Source(source.clone()));
        paint_cover(ui.painter(), picture, chapter, stars);
        ui.label(tr!("stars-won", won = stars, count = 3 * chapter.levels().len()));
        if !records.has_picture_of(chapter) {
            ui.label(widgets::caption(tr!("pieces-to-go", count = PICTURE_PIECES - stars)));
        } else if shown != Painted::Mystery {
            let play = Button::new(tr!("picture-as-jigsaw"))
                .icon(icon::JIGSAW)
                .named(&title(chapter));
            if ui.add(play.width(ui.available_width())).clicked() {
                scene.request(PuzzleRequest::Open(source));
            }
        }
    });
}

/// Covers the part of a chapter's picture that is not yet earned. Each star lifts one piece, in an order of the
/// chapter's own.
fn paint_cover(painter: &Painter, picture: Rect, chapter: Chapter, stars: usize) {
    let mut pieces: Vec<usize> = (0..PICTURE_PIECES).collect();
    Dice::new(chapter as u64).shuffle(&mut pieces);
    let size = picture.size() / vec2(PIECES_ACROSS as f32, (PICTURE_PIECES / PIECES_ACROSS) as f32);
    let scenery = Scenery::of_chapter(chapter);
    for &piece in pieces.iter().skip(stars) {
        let place = vec2((piece % PIECES_ACROSS) as f32, (piece / PIECES_ACROSS) as f32);
        let rect = Rect::from_min_size(picture.min + place * size, size).expand(0.5);
        painter.rect(
            rect,
            0.0,
            scenery.cells[1],
            Stroke::new(1.0, scenery.plate),
            StrokeKind::Inside,
        );
        let sign = Rect::from_center_size(rect.center(), Vec2::splat((0.55 * size.x).round()));
        icon::JIGSAW.paint(painter, sign, Color32::from_white_alpha(30));
    }
}
