//! The gift page, on which the player makes a gift of the puzzle on show.

use egui::{Align, Align2, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, vec2};
use piecefall_gift::{MAX_MESSAGE_CHARS, MAX_TITLE_CHARS};

use crate::ui::jigsaw;
use crate::ui::jigsaw::command::{GiftWishes, JigsawRequest};
use crate::ui::pages::frame::{Page, PageBody, PageData, PuzzleOnShow};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::picture_texture::{PicturePart, PictureTexture};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, theme, widgets};
use crate::words::tr;

const PICTURE_HEIGHT: f32 = 200.0;
const MESSAGE_HEIGHT: f32 = 150.0;

pub static PAGE: Page = Page {
    link: page_link::GIFT,
    size: vec2(700.0, 420.0),
    hides_game: false,
    open: |data, _| {
        let is_seen = !data.puzzle?.info.is_hidden();
        is_seen.then(|| Box::new(GiftPage::default()) as Box<dyn PageBody>)
    },
};

/// The state of the open gift page: the title, message and mystery switch so far, and the picture's preview.
#[derive(Default)]
struct GiftPage {
    wishes: GiftWishes,
    texture: PictureTexture,
}

impl PageBody for GiftPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let Some(puzzle) = data.puzzle.filter(|puzzle| !puzzle.info.is_hidden()) else {
            return;
        };
        ui.spacing_mut().item_spacing.x = 24.0;
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| self.show_puzzle(ui, puzzle));
            right.vertical(|ui| self.show_words(ui));
        });
        ui.with_layout(Layout::right_to_left(Align::Max), |ui| {
            let words = if data.is_saving_file {
                tr!("saving")
            } else {
                tr!("save-gift")
            };
            if ui
                .add(
                    Button::new(words)
                        .icon(icon::GIFT)
                        .primary(true)
                        .enabled(!data.is_saving_file),
                )
                .clicked()
            {
                scene.request(JigsawRequest::Give(self.wishes.clone()));
            }
            if let Some(news) = data.about_saving {
                let label = |words: RichText| Label::new(words.color(theme::ACCENT_HOVERED).size(theme::SMALL)).wrap();
                ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
                    widgets::users_text(ui, news, |words| label(words.into()));
                });
            }
        });
    }
}

impl GiftPage {
    fn show_puzzle(&mut self, ui: &mut Ui, PuzzleOnShow { picture, info, .. }: PuzzleOnShow) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
        let shape = vec2(picture.aspect(), 1.0);
        let rect = Align2::CENTER_CENTER.align_size_within_rect(shape * (room.size() / shape).min_elem(), room);
        ui.painter().rect_filled(room, 2.0, theme::WELL);
        self.texture
            .paint(ui.painter(), picture, rect.width(), &[PicturePart::whole(rect)]);
        ui.label(widgets::text(
            jigsaw::size_text(info.design),
            theme::bold(theme::BODY),
            theme::TEXT,
        ));
        ui.label(widgets::caption(tr!("about-gift")));
    }

    fn show_words(&mut self, ui: &mut Ui) {
        let GiftWishes {
            title,
            message,
            is_mystery,
            ..
        } = &mut self.wishes;
        ui.spacing_mut().item_spacing = vec2(theme::GAP, 6.0);
        let name = ui.label(tr!("gift-title"));
        let field = TextEdit::singleline(title)
            .char_limit(MAX_TITLE_CHARS)
            .hint_text(tr!("picture-gift"));
        ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)))
            .labelled_by(name.id);
        let name = ui.label(tr!("gift-message"));
        ScrollArea::vertical().max_height(MESSAGE_HEIGHT).show(ui, |ui| {
            let field = TextEdit::multiline(message)
                .char_limit(MAX_MESSAGE_CHARS)
                .desired_rows(6);
            ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)))
                .labelled_by(name.id);
        });
        ui.checkbox(is_mystery, tr!("mystery"));
        ui.label(widgets::caption(tr!("about-mystery")));
    }
}
