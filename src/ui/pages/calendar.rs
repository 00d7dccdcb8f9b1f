//! The calendar page, which shows the daily jigsaws and levels month by month. A missed day stays playable.

use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use jiff::civil::Date;
use piecefall_model::settings::Tab;
use piecefall_rules::match3::{Mode, daily};

use crate::ui::jigsaw::command::{Pick, PuzzleRequest};
use crate::ui::match3::command::LevelRequest;
use crate::ui::pages::frame::{Page, PageBody, PageData};
use crate::ui::pages::start_buttons;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::thumbnails::ThumbnailOf;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, page_link, theme, widgets};
use crate::words::{self, sentences, tr};

const WEEKDAY_HEIGHT: f32 = 22.0;

pub static PAGE: Page = Page {
    link: page_link::CALENDAR,
    size: vec2(600.0, 540.0),
    hides_game: false,
    open: |_, scene| {
        Some(Box::new(CalendarPage {
            month: scene.today.first_of_month(),
            game: scene.settings.last_visit.tab,
        }))
    },
};

/// The state of the open calendar page.
struct CalendarPage {
    /// The first day of the month on show.
    month: Date,
    /// Whether a click on a day opens its jigsaw or its level.
    game: Tab,
}

impl PageBody for CalendarPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let today = scene.today;
        let games = vec![
            Button::new(tr!("daily-jigsaw")).icon(icon::JIGSAW),
            Button::new(tr!("daily-level")).icon(icon::MATCH3),
        ];
        if let Some(clicked) = widgets::segmented(ui, 34.0, games, Some(self.game as usize)) {
            self.game = [Tab::Jigsaw, Tab::Match3][clicked];
        }
        ui.horizontal(|ui| self.show_month(ui, today, &start_buttons::streak_text(data, scene)));
        let (whole, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let size = vec2(whole.width() / 7.0, (whole.height() - WEEKDAY_HEIGHT) / 6.0);
        for (column, name) in tr!("weekdays").split_whitespace().enumerate() {
            let rect = Rect::from_min_size(whole.min + vec2(size.x * column as f32, 0.0), size);
            widgets::paint_line(
                ui.painter(),
                rect,
                Align2::CENTER_TOP,
                name,
                theme::regular(theme::SMALL),
                theme::TEXT_QUIET,
            );
        }
        let days = std::iter::successors(Some(self.month), |day| day.tomorrow().ok())
            .take_while(|day| day.month() == self.month.month());
        for (slot, day) in (self.month.weekday().to_monday_zero_offset()..).zip(days) {
            let corner = whole.min + vec2(0.0, WEEKDAY_HEIGHT) + size * vec2((slot % 7).into(), (slot / 7).into());
            self.show_day(ui, Rect::from_min_size(corner, size).shrink(2.5), day, data, scene);
        }
    }
}

impl CalendarPage {
    fn show_month(&mut self, ui: &mut Ui, today: Date, streak: &str) {
        let earlier = self
            .month
            .yesterday()
            .ok()
            .filter(|&day| day >= daily::FIRST_DAY)
            .map(Date::first_of_month);
        let later = self.month.last_of_month().tomorrow().ok().filter(|&day| day <= today);
        let title = tr!(
            "month-of-year",
            month = self.month.month(),
            year = self.month.year().to_string()
        );
        let title = if streak.is_empty() {
            title
        } else {
            format!("{title} · {streak}")
        };
        let mut step = |ui: &mut Ui, name, icon, to: Option<Date>| {
            if ui
                .add(Button::new(tr!(name)).icon(icon).icon_only().enabled(to.is_some()))
                .clicked()
            {
                self.month = to.unwrap_or(self.month);
            }
        };
        step(ui, "previous-month", icon::LEFT, earlier);
        let room = vec2(
            ui.available_width() - theme::CONTROL_HEIGHT - theme::GAP,
            theme::CONTROL_HEIGHT,
        );
        ui.add_sized(
            room,
            egui::Label::new(widgets::text(title, theme::bold(theme::LARGE), theme::TEXT)),
        );
        step(ui, "next-month", icon::RIGHT, later);
    }

    /// Shows one day, with the picture of its jigsaw if that is solved, and the stars of its level.
    fn show_day(&self, ui: &Ui, rect: Rect, day: Date, data: &mut PageData, scene: &mut Scene) {
        let painter = ui.painter();
        let records = &data.catalog.records;
        let today = scene.today;
        let stars = records.stars(&Mode::Daily(day));
        let solved = records.jigsaw_of(day);
        let (fill, ink) = if day <= today {
            (theme::CONTROL, theme::TEXT)
        } else {
            (theme::WELL, theme::BOARD_RIM)
        };
        painter.rect_filled(rect, theme::ROUNDING, fill);
        let corner = Rect::from_min_size(rect.min, vec2(28.0, 22.0));
        if let Some(puzzle_setup) = solved {
            data.paint_thumbnail(
                painter,
                rect,
                ThumbnailOf::Photo(puzzle_setup.photo.clone(), puzzle_setup.framing),
            );
            painter.rect_filled(corner, theme::ROUNDING, theme::WELL.gamma_multiply(0.8));
        }
        let is_under_way = solved.is_none() && data.catalog.jigsaw_of(day).is_some();
        if is_under_way {
            card::paint_under_way(painter, rect.with_min_x(rect.max.x - 32.0));
        }
        if day == today {
            painter.rect_stroke(
                rect,
                theme::ROUNDING,
                Stroke::new(2.0, theme::ACCENT),
                StrokeKind::Inside,
            );
        }
        widgets::paint_line(
            painter,
            corner,
            Align2::CENTER_CENTER,
            &day.day().to_string(),
            theme::bold(theme::BODY),
            ink,
        );
        if let Some(stars) = stars {
            widgets::paint_stars(
                painter,
                Align2::CENTER_BOTTOM.align_size_within_rect(vec2(48.0, 22.0), rect),
                stars,
            );
        }
        let is_starless_win = records.wins(&Mode::Daily(day)).is_some_and(|wins| wins.stars == 0);
        if is_starless_win {
            card::paint_solved(
                painter,
                rect.with_min_x(rect.max.x - 32.0).with_min_y(rect.max.y - 32.0),
            );
        }
        let date = stars.map_or_else(
            || words::date(day),
            |stars| tr!("day-with-stars", date = words::date(day), stars = stars),
        );
        let jigsaw = solved
            .map(|_| tr!("jigsaw-solved"))
            .or(is_under_way.then(|| tr!("jigsaw-under-way")));
        let label = sentences(
            [date]
                .into_iter()
                .chain(is_starless_win.then(|| tr!("level-won")))
                .chain(jigsaw),
        );
        if day <= today && card::clickable(ui, rect, ui.scope_id().with(day), &label).clicked() {
            scene.request(match self.game {
                Tab::Jigsaw => Request::from(PuzzleRequest::Choose(Pick::OfDay(day))),
                Tab::Match3 => LevelRequest::PlayMode(Mode::Daily(day)).into(),
            });
        }
    }
}
