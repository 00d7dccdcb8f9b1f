//! The daily levels, month by month. A missed day stays playable.

use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use time::Date;

use super::{Body, Contents, Page, card};
use crate::platform::store::records::Records;
use crate::rules::match3::{Mode, daily};
use crate::ui::art::icon;
use crate::ui::command::Request;
use crate::ui::match3::wording;
use crate::ui::widgets::{self, Button};
use crate::ui::{Scene, theme};
use crate::words::tr;

const WEEKDAY_HEIGHT: f32 = 22.0;

pub static PAGE: Page = Page {
    name: "calendar",
    icon: icon::CALENDAR,
    keys: None,
    size: vec2(520.0, 470.0),
    hides_game: false,
    open: |_, scene| Some(Box::new(Calendar { month: first_of_month(scene.today) })),
};

struct Calendar {
    /// The first day of the month on show.
    month: Date,
}

fn first_of_month(day: Date) -> Date {
    day.replace_day(1).unwrap_or(day)
}

impl Body for Calendar {
    fn show(&mut self, ui: &mut Ui, contents: &mut Contents, scene: &mut Scene) {
        let records = &contents.catalog.records;
        let today = scene.today;
        ui.horizontal(|ui| self.show_month(ui, today));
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
        let days = std::iter::successors(Some(self.month), |day| day.next_day())
            .take_while(|day| day.month() == self.month.month());
        for (slot, day) in (self.month.weekday().number_days_from_monday()..).zip(days) {
            let corner = whole.min + vec2(0.0, WEEKDAY_HEIGHT) + size * vec2((slot % 7).into(), (slot / 7).into());
            show_day(ui, Rect::from_min_size(corner, size).shrink(2.5), day, today, records, scene);
        }
    }
}

impl Calendar {
    fn show_month(&mut self, ui: &mut Ui, today: Date) {
        let earlier = self.month.previous_day().filter(|&day| day >= daily::FIRST_DAY).map(first_of_month);
        let later = self.month.checked_add(time::Duration::days(31)).map(first_of_month).filter(|&day| day <= today);
        let title = tr!("month-of-year", month = u8::from(self.month.month()), year = self.month.year().to_string());
        let mut step = |ui: &mut Ui, name, icon, to: Option<Date>| {
            if ui.add(Button::new(tr!(name)).icon(icon).icon_only().enabled(to.is_some())).clicked() {
                self.month = to.unwrap_or(self.month);
            }
        };
        step(ui, "previous-month", icon::LEFT, earlier);
        let room = vec2(ui.available_width() - theme::CONTROL_HEIGHT - theme::GAP, theme::CONTROL_HEIGHT);
        ui.add_sized(room, egui::Label::new(widgets::text(title, theme::bold(theme::LARGE), theme::TEXT)));
        step(ui, "next-month", icon::RIGHT, later);
    }
}

fn show_day(ui: &Ui, rect: Rect, day: Date, today: Date, records: &Records, scene: &mut Scene) {
    let (painter, stars) = (ui.painter(), records.stars(&Mode::Daily(day)));
    let (fill, ink) = if day <= today { (theme::CONTROL, theme::TEXT) } else { (theme::WELL, theme::BOARD_RIM) };
    painter.rect(
        rect,
        theme::ROUNDING,
        fill,
        if day == today { Stroke::new(2.0, theme::ACCENT) } else { Stroke::NONE },
        StrokeKind::Inside,
    );
    let align = if stars.is_some() { Align2::CENTER_TOP } else { Align2::CENTER_CENTER };
    widgets::paint_line(painter, rect.shrink(4.0), align, &day.day().to_string(), theme::bold(theme::BODY), ink);
    if let Some(stars) = stars {
        widgets::paint_stars(painter, Align2::CENTER_BOTTOM.align_size_within_rect(vec2(48.0, 24.0), rect), stars);
    }
    let label = stars
        .map_or_else(|| wording::date(day), |stars| tr!("day-with-stars", date = wording::date(day), stars = stars));
    if day <= today && card::clickable(ui, rect, ui.scope_id().with(day.to_julian_day()), &label).clicked() {
        scene.request(Request::Play(Mode::Daily(day)));
    }
}
