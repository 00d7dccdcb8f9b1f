//! A chapter's sign on the level map. It shows the chapter's name, and the prize that its stars are earning.

use egui::{Frame, Label, Rect, Sense, Stroke, Ui, UiBuilder, vec2};
use piecefall_model::picture_ids::PictureSource;
use piecefall_model::prize::Prize;
use piecefall_model::records::Records;
use piecefall_rules::match3::campaign::Chapter;

use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::match3::prize::{self, PrizePainter};
use crate::ui::match3::{Scenery, wording};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

pub(super) fn show(ui: &mut Ui, room: Rect, chapter: Chapter, records: &Records, scene: &mut Scene) {
    let scenery = Scenery::of_chapter(chapter);
    let prize = Prize::in_progress(chapter, records.stars_in(chapter.levels()));
    let frame = Frame::new()
        .fill(scenery.plate)
        .stroke(Stroke::new(2.0, scenery.rim))
        .corner_radius(14)
        .inner_margin(10);
    let ui = &mut ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(chapter)).max_rect(room));
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(widgets::caption(tr!("chapter", number = chapter.number())));
        let font = theme::bold((room.width() / 12.5).round());
        ui.add(
            Label::new(widgets::text(
                wording::chapter_title(chapter),
                font,
                theme::ACCENT_HOVERED,
            ))
            .truncate(),
        );
        let (picture, _) =
            ui.allocate_exact_size(vec2(1.0, 1.0 / prize::ASPECT) * ui.available_width(), Sense::hover());
        PrizePainter::new(ui.painter(), picture.shrink(2.0), prize, scene).paint(prize.earned);
        if !prize.is_whole() {
            ui.label(widgets::caption(tr!(
                "pieces-to-go",
                count = prize.grid.count() - prize.earned
            )));
        }
        for Prize { picture, .. } in records.prizes_of(chapter).into_iter().filter(|prize| prize.is_whole()) {
            let play = Button::new(tr!(picture.name()))
                .icon(icon::JIGSAW)
                .named(&tr!("picture-as-jigsaw"));
            if ui.add(play.small().height(30.0).width(ui.available_width())).clicked() {
                scene.request(PuzzleRequest::Open(PictureSource::BuiltIn(picture)));
            }
        }
    });
}
