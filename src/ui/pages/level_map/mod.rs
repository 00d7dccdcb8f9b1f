//! The level map page. It shows the maps of Quest's six chapters under one another, with one road through them all.

mod guardian;
mod sign;
mod stop;

use egui::style::ScrollAnimation;
use egui::{Align, Color32, Rect, Sense, Ui, vec2};
use piecefall_model::catalog::{Catalog, GameKind};
use piecefall_model::records::Records;
use piecefall_rules::match3::campaign::{Chapter, LEVELS_PER_CHAPTER};
use piecefall_rules::match3::{Mode, campaign};

use crate::ui::match3::chapter_map::ChapterMap;
use crate::ui::match3::command::LevelRequest;
use crate::ui::match3::{prize, wording};
use crate::ui::pages::frame::{Page, PageBody, PageData, scrolled};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::motion::TimeSpan;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, page_link, widgets};
use crate::words::tr;

/// The map is a little dimmer than the markers on it.
const MAP_TINT: Color32 = Color32::from_gray(215);
const WALK_SECS: f32 = 1.1;

pub static PAGE: Page = Page {
    link: page_link::LEVEL_MAP,
    size: vec2(1300.0, 960.0),
    hides_game: true,
    open: |data, scene| Some(Box::new(LevelMap::new(data, scene))),
};

/// The state of the open level map.
struct LevelMap {
    titles: Vec<String>,
    /// The index of the level where the traveller stands.
    goal: usize,
    /// The traveller's walk from the level before, if that level is won.
    walk: TimeSpan,
    has_scrolled: bool,
    /// Whether the keyboard has been used on the map. It starts at the traveller.
    has_focused: bool,
    in_view: Chapter,
    /// While this is set, a click on a level opens a copy of it in the editor.
    is_copying: bool,
}

/// The index of the level where the player is: the first that is not won, counting from the one last played.
fn where_the_player_is(catalog: &Catalog, on_show: &Mode) -> usize {
    let played = catalog.latest.iter().filter_map(|entry| match &entry.kind {
        GameKind::Match3(mode) => Some(mode),
        GameKind::Jigsaw { .. } | GameKind::Unknown => None,
    });
    let last_played = std::iter::once(on_show).chain(played).find_map(|mode| match mode {
        Mode::Level(name) => campaign::position(name),
        _ => None,
    });
    let last_played = last_played.unwrap_or(0);
    let mut ahead = last_played..campaign::QUEST.len();
    ahead
        .find(|&index| !is_won(&catalog.records, index))
        .unwrap_or(last_played)
}

fn is_won(records: &Records, index: usize) -> bool {
    records.wins(&campaign::QUEST[index].into()).is_some()
}

impl LevelMap {
    fn new(data: &PageData, scene: &Scene) -> Self {
        let goal = where_the_player_is(data.catalog, &scene.settings.last_visit.match3_mode);
        let has_walked = goal > 0 && is_won(&data.catalog.records, goal - 1);
        Self {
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
            has_focused: false,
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
                    wording::chapter_title(chapter)
                );
                Button::new(name).shortened_to(chapter.number().to_string())
            };
            widgets::segmented(ui, 32.0, Chapter::ALL.map(signpost).into(), Some(self.in_view as usize))
        };
        ui.horizontal_top(row).inner.map(|index| Chapter::ALL[index])
    }

    fn show_stops(&mut self, ui: &mut Ui, maps: &[ChapterMap], records: &Records, scene: &mut Scene) {
        for (index, &built_in) in campaign::QUEST.iter().enumerate() {
            let stop = stop::Stop {
                index,
                title: &self.titles[index],
                wins: records.wins(&built_in.into()),
                is_next: index == self.goal,
            };
            let map = maps[index / LEVELS_PER_CHAPTER];
            let response = stop.show(ui, map);
            if stop.is_next && !ui.is_sizing_pass() && !self.has_scrolled {
                self.has_scrolled = true;
                let is_all_in_view = map.rect.height() <= ui.clip_rect().height();
                let wanted = if is_all_in_view { map.rect } else { response.rect };
                ui.scroll_to_rect_animation(wanted, Some(Align::Center), ScrollAnimation::none());
            }
            if stop.is_next && scene.uses_keyboard && !self.has_focused {
                // A page that has only just opened cannot keep the focus yet.
                self.has_focused = response.has_focus() && !response.gained_focus();
                response.request_focus();
                ui.ctx().request_repaint();
            }
            if response.clicked() && self.is_copying {
                scene.request(LevelRequest::EditCopy(built_in));
            } else if response.clicked() {
                scene.request(LevelRequest::PlayMode(built_in.into()));
            }
            if (index + 1).is_multiple_of(LEVELS_PER_CHAPTER) {
                guardian::show(ui, map, records, scene);
            }
        }
    }

    fn paint_traveller(&self, ui: &Ui, maps: &[ChapterMap], records: &Records, scene: &Scene) {
        let marker = |index: usize| maps[index / LEVELS_PER_CHAPTER].marker(index % LEVELS_PER_CHAPTER);
        let map = maps[self.goal / LEVELS_PER_CHAPTER];
        let [from, to] = [self.goal.saturating_sub(1), self.goal].map(|index| marker(index).center());
        map.paint_traveller(ui.painter(), from.lerp(to, self.walk.eased(ui.ctx(), scene.now)));
        if !is_won(records, self.goal) {
            stop::paint_flag(ui.painter(), map, marker(self.goal), &self.titles[self.goal]);
        }
    }
}

fn show_chapter(ui: &mut Ui, map: ChapterMap, records: &Records, scene: &mut Scene) {
    map.paint(ui.painter(), MAP_TINT, scene);
    sign::show(ui, map.sign(), map.chapter, records, scene);
}

impl PageBody for LevelMap {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let wanted = self.show_signposts(ui, data, scene);
        let records = &data.catalog.records;
        scrolled(ui, |ui| {
            let size = vec2(ui.available_width(), (ui.available_width() / prize::ASPECT).round());
            let (whole, _) = ui.allocate_exact_size(size * vec2(1.0, Chapter::ALL.len() as f32), Sense::hover());
            let maps = Chapter::ALL.map(|chapter| ChapterMap {
                chapter,
                rect: Rect::from_min_size(whole.min + vec2(0.0, size.y * f32::from(chapter as u8)), size),
            });
            for map in maps {
                if wanted == Some(map.chapter) {
                    let is_still = scene.settings.preferences.reduced_motion;
                    let glide = if is_still {
                        ScrollAnimation::none()
                    } else {
                        ui.style().scroll_animation
                    };
                    ui.scroll_to_rect_animation(map.rect, Some(Align::Min), glide);
                }
                if map.rect.y_range().contains(ui.clip_rect().center().y) {
                    self.in_view = map.chapter;
                }
                if ui.is_rect_visible(map.rect) {
                    show_chapter(ui, map, records, scene);
                }
            }
            self.show_stops(ui, &maps, records, scene);
            self.paint_traveller(ui, &maps, records, scene);
        });
    }
}
