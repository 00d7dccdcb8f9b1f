//! The gift page, on which the player makes a gift of the puzzle on show.

use egui::{Align, Align2, Id, Label, Layout, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2};
use piecefall_gift::{MAX_MESSAGE_CHARS, MAX_TITLE_CHARS};
use piecefall_model::settings::NextPuzzle;
use piecefall_web::MAX_PIECES;

use crate::browser;
use crate::ui::jigsaw::command::{GiftWishes, JigsawRequest};
use crate::ui::jigsaw::size_slider;
use crate::ui::pages::frame::{Page, PageBody, PageData, PuzzleOnShow};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::picture_texture::{PicturePart, PictureTexture};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, theme, widgets};
use crate::words::tr;

const PICTURE_HEIGHT: f32 = 176.0;
const TEXT_HEIGHT: f32 = 72.0;
/// The room for the buttons, and for the news above them.
const FOOT_HEIGHT: f32 = 98.0;

pub static PAGE: Page = Page {
    link: page_link::GIFT,
    size: vec2(720.0, 480.0),
    hides_game: false,
    open: |data, _| {
        let info = data.puzzle.filter(|puzzle| !puzzle.info.is_hidden())?.info;
        let mut options = NextPuzzle::default();
        options.adopt(info.design);
        Some(Box::new(GiftPage {
            wishes: GiftWishes {
                title: String::new(),
                message: String::new(),
                reveal: String::new(),
                design: info.design,
                is_mystery: false,
            },
            options,
            saved: None,
            is_new: true,
            texture: PictureTexture::default(),
        }))
    },
};

/// The state of the open gift page.
struct GiftPage {
    wishes: GiftWishes,
    /// The gift is cut as the puzzle is, but in a size of its own.
    options: NextPuzzle,
    /// The wishes that the giver last asked to save.
    saved: Option<GiftWishes>,
    is_new: bool,
    texture: PictureTexture,
}

impl PageBody for GiftPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let Some(puzzle) = data.puzzle.filter(|puzzle| !puzzle.info.is_hidden()) else {
            return;
        };
        // The words outlive the page, so that the giver can leave it to change the cut or the crop.
        let draft = Id::unique(("gift", &puzzle.photo.id().0));
        if std::mem::take(&mut self.is_new)
            && let Some(earlier) = ui.data(|data| data.get_temp::<GiftWishes>(draft))
        {
            self.wishes = GiftWishes {
                design: self.wishes.design,
                ..earlier
            };
        }
        let whole = ui.available_rect_before_wrap();
        let (form, foot) = whole.split_top_bottom_at_y(whole.max.y - FOOT_HEIGHT);
        let form = &mut ui.new_child(UiBuilder::new().max_rect(form));
        form.spacing_mut().item_spacing.x = 24.0;
        form.columns_const(|[left, right]| {
            left.vertical(|ui| self.show_puzzle(ui, puzzle));
            right.vertical(|ui| self.show_words(ui));
        });
        ui.data_mut(|data| data.insert_temp(draft, self.wishes.clone()));
        let (news, buttons) = foot.split_top_bottom_at_y(foot.max.y - theme::CONTROL_HEIGHT);
        self.show_news(&mut ui.new_child(UiBuilder::new().max_rect(news)), data);
        let row = UiBuilder::new()
            .max_rect(buttons)
            .layout(Layout::right_to_left(Align::Center));
        self.show_buttons(&mut ui.new_child(row), data, scene);
    }
}

impl GiftPage {
    fn show_puzzle(&mut self, ui: &mut Ui, PuzzleOnShow { picture, .. }: PuzzleOnShow) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
        let shape = vec2(picture.aspect(), 1.0);
        let rect = Align2::CENTER_CENTER.align_size_within_rect(shape * (room.size() / shape).min_elem(), room);
        ui.painter().rect_filled(room, 2.0, theme::WELL);
        self.texture
            .paint(ui.painter(), picture, rect.width(), &[PicturePart::whole(rect)]);
        ui.allocate_ui(vec2(ui.available_width(), size_slider::HEIGHT), |ui| {
            ui.set_min_height(size_slider::HEIGHT);
            size_slider::show(ui, &mut self.options, picture.size());
        });
        self.wishes.design = self.options.design(picture.size());
        if self.wishes.design.grid.count() > MAX_PIECES {
            ui.label(widgets::text(
                tr!("too-many-for-browser"),
                theme::bold(theme::SMALL),
                theme::URGENT,
            ));
        } else {
            ui.label(widgets::caption(tr!("about-gift")));
        }
    }

    fn show_words(&mut self, ui: &mut Ui) {
        let wishes = &mut self.wishes;
        ui.spacing_mut().item_spacing = vec2(theme::GAP, 4.0);
        let name = ui.label(tr!("gift-title"));
        let field = TextEdit::singleline(&mut wishes.title)
            .char_limit(MAX_TITLE_CHARS)
            .hint_text(tr!("picture-gift"));
        ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)))
            .labelled_by(name.id);
        for (key, words) in [
            ("gift-message", &mut wishes.message),
            ("gift-reveal", &mut wishes.reveal),
        ] {
            let name = ui.label(tr!(key));
            ScrollArea::vertical()
                .id_salt(key)
                .max_height(TEXT_HEIGHT)
                .show(ui, |ui| {
                    let field = TextEdit::multiline(words).char_limit(MAX_MESSAGE_CHARS).desired_rows(3);
                    ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 5.0)))
                        .labelled_by(name.id);
                });
        }
        ui.add_space(2.0);
        ui.checkbox(&mut wishes.is_mystery, tr!("mystery"));
        ui.label(widgets::caption(tr!("about-mystery")));
    }

    /// The file that the gift is saved in, unless the giver has changed it since.
    fn saved_file<'a>(&self, data: &PageData<'a>) -> Option<&'a std::path::Path> {
        data.saved_file.filter(|_| self.saved.as_ref() == Some(&self.wishes))
    }

    fn show_news(&self, ui: &mut Ui, data: &PageData) {
        let how_to_send = self.saved_file(data).map(|file| {
            let is_page = browser::is_page(&file.extension().unwrap_or_default().to_string_lossy());
            let plays_in_browser = is_page && self.wishes.design.grid.count() <= MAX_PIECES;
            tr!(if plays_in_browser {
                "how-to-send"
            } else {
                "how-to-send-file"
            })
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = self.saved_file(data).and_then(|file| file.file_name());
        let saved_as = name.map(|name| tr!("saved-as", file = name.to_string_lossy()));
        for line in [data.about_saving, saved_as.as_deref(), how_to_send.as_deref()]
            .into_iter()
            .flatten()
        {
            let label = |words: &str| {
                Label::new(widgets::text(
                    words,
                    theme::regular(theme::SMALL),
                    theme::ACCENT_HOVERED,
                ))
            };
            widgets::users_text(ui, line, label);
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, data: &PageData, scene: &mut Scene) {
        let saved_file = self.saved_file(data);
        let words = tr!(if data.is_saving_file { "saving" } else { "save-gift" });
        let save = Button::new(words).icon(icon::GIFT).primary(saved_file.is_none());
        if ui.add(save.enabled(!data.is_saving_file)).clicked() {
            self.saved = Some(self.wishes.clone());
            scene.request(JigsawRequest::Give(self.wishes.clone()));
        }
        let preview = Button::new(tr!("preview-gift")).icon(icon::EYE);
        if ui.add(preview.enabled(!data.is_starting_other_app)).clicked() {
            scene.request(JigsawRequest::PreviewGift(self.wishes.clone()));
        }
        if let Some(file) = saved_file
            && ui
                .add(Button::new(tr!("show-in-folder")).icon(icon::FOLDER).primary(true))
                .clicked()
        {
            scene.request(JigsawRequest::ShowInFolder(file.to_owned()));
        }
    }
}
