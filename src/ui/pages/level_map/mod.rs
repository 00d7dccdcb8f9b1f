//! The level map page. It shows Quest's six chapters under one another, and a road that winds through their levels.

mod chapter;
mod road;
mod stop;

use egui::{Align, Sense, Ui, vec2};
use piecefall_jobs::Job;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::{Mode, campaign};
use road::Road;

use crate::levels::LevelFile;
use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::{Scenery, wording};
use crate::ui::pages::frame::{Page, PageBody, PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, widgets};
use crate::words::tr;

const WALK_SECS: f32 = 1.1;

pub static PAGE: Page = Page {
    link: page_link::LEVEL_MAP,
    size: vec2(1100.0, 860.0),
    hides_game: true,
    open: |data, scene| Some(Box::new(LevelMap::new(data, scene))),
};

/// The state of the open level map.
struct LevelMap {
    reading: Option<Job<Vec<LevelDraft>>>,
    /// The levels' boards, for their miniatures. It is empty until they are read.
    levels: Vec<LevelDraft>,
    titles: Vec<String>,
    /// The index of the level where the traveller stands: the first that is not won, counting from the last played.
    goal: usize,
    /// The traveller's walk from the level before, if that level is won.
    walk: TimeSpan,
    has_scrolled: bool,
    in_view: Chapter,
    /// While this is set, a click on a level opens a copy of it in the editor.
    is_copying: bool,
}

impl LevelMap {
    fn new(data: &PageData, scene: &Scene) -> Self {
        let records = &data.catalog.records;
        let is_won = |index: usize| records.wins(&campaign::QUEST[index].into()).is_some();
        let last_played = if let Mode::Level(name) = &scene.settings.last_visit.match3_mode {
            campaign::position(name)
        } else {
            None
        };
        let mut ahead = (last_played.unwrap_or(0)..campaign::QUEST.len()).chain(0..campaign::QUEST.len());
        let goal = ahead.find(|&index| !is_won(index)).unwrap_or(campaign::QUEST.len() - 1);
        let has_walked = goal.checked_sub(1).is_some_and(is_won);
        Self {
            reading: Some(
                scene
                    .jobs
                    .spawn(|_| campaign::QUEST.iter().map(|level| level.draft()).collect()),
            ),
            levels: Vec::new(),
            titles: campaign::QUEST
                .iter()
                .map(|&level| wording::level_title(level))
                .collect(),
            goal,
            walk: if has_walked {
                TimeSpan::movement(scene, WALK_SECS)
            } else {
                TimeSpan::default()
            },
            has_scrolled: false,
            in_view: Chapter::Orchard,
            is_copying: false,
        }
    }

    /// Shows the row of buttons above the map. Gives the chapter whose button was clicked.
    fn show_signposts(&mut self, ui: &mut Ui, data: &PageData, scene: &mut Scene) -> Option<Chapter> {
        let row = |ui: &mut Ui| {
            let words = if self.is_copying {
                tr!("choose-level")
            } else {
                wording::quest_stars(&data.catalog.records)
            };
            ui.add_sized([170.0, 32.0], egui::Label::new(words).truncate());
            Button::of(page_link::OWN_LEVELS).height(32.0).show(ui, scene);
            Button::of(AppCommand::NewLevel)
                .icon_only()
                .height(32.0)
                .show(ui, scene);
            let copy = Button::new(tr!("edit-a-copy"))
                .icon(icon::PENCIL)
                .icon_only()
                .height(32.0);
            if ui.add(copy.on(self.is_copying)).clicked() {
                self.is_copying = !self.is_copying;
            }
            let signpost = |chapter: Chapter| {
                let name = format!(
                    "{}: {}",
                    tr!("chapter", number = chapter.number()),
                    chapter::title(chapter)
                );
                Button::new(name).shortened_to(chapter.number().to_string())
            };
            widgets::segmented(ui, 32.0, Chapter::ALL.map(signpost).into(), Some(self.in_view as usize))
        };
        ui.horizontal_top(row).inner.map(|index| Chapter::ALL[index])
    }

    fn show_stops(&mut self, ui: &mut Ui, road: Road, data: &PageData, scene: &mut Scene) {
        for (index, &built_in) in campaign::QUEST.iter().enumerate() {
            let stop = stop::LevelMarker {
                index,
                title: &self.titles[index],
                layout: self.levels.get(index),
                wins: data.catalog.records.wins(&built_in.into()),
                is_next: index == self.goal,
            };
            let response = stop.show(ui, road.stop(index), road.pitch());
            if stop.is_next && !ui.is_sizing_pass() && !self.has_scrolled {
                self.has_scrolled = true;
                let band = road.band(index / campaign::LEVELS_PER_CHAPTER);
                let at_once = egui::style::ScrollAnimation::none();
                let wanted = if band.height() <= ui.clip_rect().height() {
                    band
                } else {
                    response.rect
                };
                ui.scroll_to_rect_animation(wanted, Some(Align::Center), at_once);
                if scene.uses_keyboard {
                    response.request_focus();
                }
            }
            if response.clicked() && self.is_copying {
                scene.request(LevelRequest::EditCopy(built_in));
            } else if response.clicked() {
                scene.request(LevelRequest::PlayMode(built_in.into()));
            }
        }
    }
}

impl PageBody for LevelMap {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        if let Some(Ok(levels)) = Job::finished(&mut self.reading) {
            self.levels = levels;
        }
        let wanted = self.show_signposts(ui, data, scene);
        scrolled(ui, |ui| {
            let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), Road::HEIGHT), Sense::hover());
            let road = Road::new(whole);
            for chapter in Chapter::ALL {
                let band = road.band(chapter as usize);
                if wanted == Some(chapter) {
                    let glide = if scene.settings.preferences.reduced_motion {
                        egui::style::ScrollAnimation::none()
                    } else {
                        ui.style().scroll_animation
                    };
                    ui.scroll_to_rect_animation(band, Some(Align::Min), glide);
                }
                if band.y_range().contains(ui.clip_rect().center().y) {
                    self.in_view = chapter;
                }
                if ui.is_rect_visible(band) {
                    Scenery::of_chapter(chapter).paint(ui.painter(), band);
                    chapter::show(ui, road.sign(chapter as usize), chapter, data, scene);
                }
            }
            road.paint(ui.painter(), |index| {
                data.catalog.records.wins(&campaign::QUEST[index].into()).is_some()
            });
            self.show_stops(ui, road, data, scene);
            road.paint_traveller(ui.painter(), self.goal, self.walk.progress(ui.ctx(), scene.now));
        });
    }
}
