//! The calendar page, which shows the daily jigsaws and levels month by month. A missed day stays playable.

use egui::{Align2, Painter, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use jiff::civil::Date;
use piecefall_model::settings::Tab;
use piecefall_rules::match3::{Mode, daily};

use crate::ui::jigsaw;
use crate::ui::jigsaw::command::{Pick, PuzzleRequest};
use crate::ui::match3::command::LevelRequest;
use crate::ui::pages::frame::request::LibraryRequest;
use crate::ui::pages::frame::{Page, PageBody, PageData};
use crate::ui::pages::start_buttons;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::thumbnails::ThumbnailOf;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, card, page_link, theme, thumbnails, widgets};
use crate::words::{self, sentences, tr};

/// How much of a day that is still to be done is veiled.
const DIMMING: f32 = 0.55;
const WEEKDAY_HEIGHT: f32 = 22.0;

pub static PAGE: Page = Page {
    link: page_link::CALENDAR,
    size: vec2(900.0, 720.0),
    hides_game: true,
    open: |_, scene| {
        scene.request(LibraryRequest::PicturesOfMonth(scene.today.first_of_month()));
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
        let month = self.month;
        let remarks = [self.count_text(data, today), start_buttons::streak_text(data, scene)];
        ui.horizontal(|ui| self.show_month(ui, today, &remarks));
        if self.month != month {
            scene.request(LibraryRequest::PicturesOfMonth(self.month));
        }
        let first_slot = self.month.weekday().to_monday_zero_offset();
        let weeks = (first_slot + self.month.days_in_month() + 6) / 7;
        let (whole, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let size = vec2(
            whole.width() / 7.0,
            (whole.height() - WEEKDAY_HEIGHT) / f32::from(weeks),
        );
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
        for (slot, day) in (first_slot..).zip(self.days()) {
            let corner = whole.min + vec2(0.0, WEEKDAY_HEIGHT) + size * vec2((slot % 7).into(), (slot / 7).into());
            self.show_day(ui, Rect::from_min_size(corner, size).shrink(2.5), day, data, scene);
        }
    }
}

impl CalendarPage {
    fn days(&self) -> impl Iterator<Item = Date> {
        let days = std::iter::successors(Some(self.month), |day| day.tomorrow().ok());
        days.take(self.month.days_in_month() as usize)
    }

    fn is_done(&self, day: Date, data: &PageData) -> bool {
        let records = &data.catalog.records;
        match self.game {
            Tab::Jigsaw => records.jigsaw_of(day).is_some(),
            Tab::Match3 => records.wins(&Mode::Daily(day)).is_some(),
        }
    }

    /// How many of the month's days so far are done, unless none is.
    fn count_text(&self, data: &PageData, today: Date) -> String {
        let count = self.days().filter(|&day| day <= today).count();
        match self.days().filter(|&day| self.is_done(day, data)).count() {
            0 => String::new(),
            done => tr!("days-done", done = done, count = count),
        }
    }

    fn show_month(&mut self, ui: &mut Ui, today: Date, remarks: &[String]) {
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
        let remarks = remarks.iter().filter(|remark| !remark.is_empty());
        let title = remarks.fold(title, |title, remark| format!("{title} · {remark}"));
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

    /// Shows one day. It is bright once it is done, and until then gives a dim look at what it holds.
    fn show_day(&self, ui: &Ui, rect: Rect, day: Date, data: &mut PageData, scene: &mut Scene) {
        let painter = ui.painter();
        let has_come = day <= scene.today;
        painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
        if has_come {
            let is_done = self.is_done(day, data);
            match self.game {
                Tab::Jigsaw => paint_jigsaw(painter, rect, day, data, scene),
                Tab::Match3 => start_buttons::paint_tiles(painter, rect, day.day_of_year().unsigned_abs().into()),
            }
            if !is_done && day != scene.today && !ui.rect_contains_pointer(rect) {
                painter.rect_filled(rect, theme::ROUNDING, theme::WELL.gamma_multiply(DIMMING));
            }
            self.paint_marks(painter, rect, day, data);
        }
        let corner = Rect::from_min_size(rect.min, vec2(28.0, 22.0));
        painter.rect_filled(corner, theme::ROUNDING, theme::WELL.gamma_multiply(0.85));
        let ink = if has_come { theme::TEXT } else { theme::BOARD_RIM };
        widgets::paint_line(
            painter,
            corner,
            Align2::CENTER_CENTER,
            &day.day().to_string(),
            theme::bold(theme::BODY),
            ink,
        );
        if day == scene.today {
            painter.rect_stroke(
                rect,
                theme::ROUNDING,
                Stroke::new(2.5, theme::ACCENT),
                StrokeKind::Inside,
            );
        }
        if !has_come {
            return;
        }
        let unplayed = data.unplayed_days.get(&day).filter(|_| self.game == Tab::Jigsaw);
        let mut response = card::clickable(ui, rect, ui.scope_id().with(day), &day_label(day, data));
        if let Some(taken) = unplayed.and_then(|choice| choice.taken) {
            response = response.on_hover_text(jigsaw::taken_text(taken, day));
        }
        if response.clicked() {
            scene.request(match (self.game, unplayed) {
                (Tab::Jigsaw, Some(choice)) => Request::from(PuzzleRequest::OpenForDay(choice.clone(), day)),
                (Tab::Jigsaw, None) => PuzzleRequest::Choose(Pick::OfDay(day)).into(),
                (Tab::Match3, _) => LevelRequest::PlayMode(Mode::Daily(day)).into(),
            });
        }
    }

    fn paint_marks(&self, painter: &Painter, rect: Rect, day: Date, data: &PageData) {
        let top_right = rect.with_min_x(rect.max.x - 32.0);
        if self.is_done(day, data) {
            card::paint_solved(painter, top_right);
        } else if self.game == Tab::Jigsaw && data.catalog.jigsaw_of(day).is_some() {
            card::paint_under_way(painter, top_right);
        }
        if let Some(stars) = data.catalog.records.stars(&Mode::Daily(day)) {
            let plate = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(56.0, 20.0), rect);
            painter.rect_filled(plate, theme::ROUNDING, theme::WELL.gamma_multiply(0.85));
            widgets::paint_stars(painter, plate.shrink2(vec2(4.0, 0.0)), stars);
        }
    }
}

/// Paints the picture that a day's jigsaw has, or would get.
fn paint_jigsaw(painter: &Painter, rect: Rect, day: Date, data: &mut PageData, scene: &Scene) {
    let solved = data.catalog.records.jigsaw_of(day);
    let subject = match (solved, data.catalog.jigsaw_of(day), data.unplayed_days.get(&day)) {
        (Some(setup), ..) => Some(ThumbnailOf::Photo(setup.photo.clone(), setup.framing)),
        (None, Some(entry), _) => ThumbnailOf::photo_of(entry),
        (None, None, choice)
            if scene.settings.daily_puzzle.mystery
                || choice.is_some_and(|choice| data.catalog.hides_picture(&choice.identity)) =>
        {
            thumbnails::paint_mystery(painter, rect);
            None
        }
        (None, None, choice) => choice.map(|choice| ThumbnailOf::Source(choice.source.clone())),
    };
    if let Some(subject) = subject {
        data.paint_thumbnail(painter, rect, subject);
    }
}

/// A day's date and what has been done on it, for a screen reader.
fn day_label(day: Date, data: &PageData) -> String {
    let records = &data.catalog.records;
    let mut phrases = vec![match records.stars(&Mode::Daily(day)) {
        Some(stars) => tr!("day-with-stars", date = words::date(day), stars = stars),
        None => words::date(day),
    }];
    if records.wins(&Mode::Daily(day)).is_some_and(|wins| wins.stars == 0) {
        phrases.push(tr!("level-won"));
    }
    if records.jigsaw_of(day).is_some() {
        phrases.push(tr!("jigsaw-solved"));
    } else if data.catalog.jigsaw_of(day).is_some() {
        phrases.push(tr!("jigsaw-under-way"));
    }
    sentences(phrases)
}
