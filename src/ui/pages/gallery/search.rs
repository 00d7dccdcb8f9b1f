//! The gallery's search and its choice of grouping, with the job that finds the photos.

use egui::{Key, Modifiers, TextEdit, Ui, vec2};
use piecefall_albums::Album;
use piecefall_albums::index::{Grouping, PhotoIndex, PhotoQuery};
use piecefall_jobs::{Job, JobQueue};

use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, theme, widgets};
use crate::words::tr;

const GROUPING_WIDTH: f32 = 250.0;

/// What the player has asked for, and the photos that were last found.
#[derive(Default)]
pub(super) struct PhotoSearch {
    text: String,
    grouping: Grouping,
    /// The albums' edition, the grouping and the text that the latest job was started for.
    asked: Option<(u64, Grouping, String)>,
    queue: JobQueue,
    finding: Option<Job<PhotoIndex>>,
    /// The grouping and the text that `found` answers.
    answered: (Grouping, String),
    pub found: PhotoIndex,
}

impl PhotoSearch {
    /// Whether `found` holds only the photos that have some words.
    pub fn has_words(&self) -> bool {
        !self.answered.1.is_empty()
    }

    /// Shows the search field and the grouping, and leaves room for one button.
    pub fn show_controls(&mut self, ui: &mut Ui) {
        let room =
            ui.available_width() - GROUPING_WIDTH - super::albums::BUTTON_WIDTH - 2.0 * ui.spacing().item_spacing.x;
        let field = TextEdit::singleline(&mut self.text)
            .hint_text(tr!("search-photos"))
            .char_limit(80)
            .margin(vec2(8.0, 7.0));
        let field = ui
            .add_sized(vec2(room, theme::CONTROL_HEIGHT), field.return_key(None))
            .accessible_name(tr!("search"));
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::F)) {
            field.request_focus();
        }
        let size = vec2(GROUPING_WIDTH, theme::CONTROL_HEIGHT);
        let choices = vec![Button::new(tr!("by-date")), Button::new(tr!("by-folder"))];
        let chosen = Some(self.grouping as usize);
        if let Some(clicked) = ui
            .allocate_ui(size, |ui| widgets::segmented(ui, size.y, choices, chosen))
            .inner
        {
            self.grouping = [Grouping::ByDate, Grouping::ByFolder][clicked];
        }
    }

    /// Keeps `found` up to date. Returns true when it has just come to answer another question.
    pub fn advance(&mut self, albums: &[Album], edition: u64, scene: &Scene) -> bool {
        let mut is_new_answer = false;
        if let Some(Ok(found)) = Job::finished(&mut self.finding)
            && let Some((_, grouping, text)) = self.asked.clone()
        {
            self.found = found;
            is_new_answer = self.answered != (grouping, text.clone());
            self.answered = (grouping, text);
        }
        if albums.is_empty() {
            self.text.clear();
        }
        let wanted = Some((edition, self.grouping, self.text.trim().to_owned()));
        if self.asked != wanted {
            self.asked = wanted;
            let albums = albums.to_vec();
            let query = PhotoQuery {
                grouping: self.grouping,
                search: self.text.trim().to_owned(),
                month_words: std::array::from_fn(month_words),
                today: scene.today,
            };
            self.finding = Some(
                scene
                    .jobs
                    .spawn_in(&self.queue, move |_| PhotoIndex::new(&albums, &query)),
            );
        }
        is_new_answer
    }
}

/// A month's name, both alone and as it stands in a date.
fn month_words(index: usize) -> String {
    let month = index + 1;
    tr!("month", month = month) + &tr!("date", day = "", month = month, year = "")
}
