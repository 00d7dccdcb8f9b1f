//! The day in a file's name, as cameras and chat apps write it.

use std::sync::LazyLock;

use jiff::civil::Date;
use piecefall_model::clock;
use regex::bytes::{Captures, Regex};

/// The ways of writing a day, of which the first that fits counts. Eight digits could be any number, so they need a
/// time, a maker's prefix or nothing else around them.
static FORMS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compact = r"(?<year>199\d|20\d\d)(?<month>\d\d)(?<day>\d\d)";
    let time = r"(?:[01]\d|2[0-3])[0-5]\d[0-5]\d(?:\d{3})?";
    let forms = [
        // Telegram's export: photo_5@04-07-2019_12-30-00
        r"@(?<day>\d\d)-(?<month>\d\d)-(?<year>20\d\d)_".to_owned(),
        // signal-2022-02-14-183012, WhatsApp Image 2020-05-06 at 10.11.12
        r"(?:^|[^0-9])(?<year>19\d\d|20\d\d)[-_.](?<month>\d\d)[-_.](?<day>\d\d)(?:$|[^0-9])".to_owned(),
        // PXL_20230909_120000000, 20190704_123456, IMG20190704123456
        format!(r"(?:^|[^0-9]){compact}[-_ t]?{time}(?:$|[^0-9])"),
        // IMG-20181231-WA0001, WP_20140704_001
        format!(r"(?:^|[^a-z0-9])(?:img|vid|pxl|pano|mvimg|wp|win|kakaotalk|screenshot)[-_]{compact}(?:$|[^0-9])"),
        // 20190704, 20190704 picnic, 20190704-IMG_1234
        format!(r"^{compact}(?:$| |[-_](?:[a-z]{{3}}[^0-9-]|\d{{1,4}}$))"),
        // Facebook and WeChat count milliseconds since 1970.
        r"^(?:fb_img_|mmexport|wx_camera_)(?<millis>1\d{12})(?:$|[^0-9])".to_owned(),
    ];
    let compile = |form: &String| Regex::new(&format!("(?i-u){form}"));
    forms
        .iter()
        .map(|form| compile(form).expect("the form is valid"))
        .collect()
});

/// The day in a file's name without its extension.
pub(crate) fn day_in(stem: &str) -> Option<Date> {
    // Messenger numbers its pictures, and a number of that length often looks like a day and a time.
    if stem.starts_with("received_") {
        return None;
    }
    FORMS.iter().find_map(|form| day_of(&form.captures(stem.as_bytes())?))
}

fn day_of(found: &Captures) -> Option<Date> {
    let number = |name| str::from_utf8(found.name(name)?.as_bytes()).ok()?.parse::<i64>().ok();
    if let Some(millis) = number("millis") {
        return Some(clock::day_of(millis));
    }
    Date::new(number("year")? as i16, number("month")? as i8, number("day")? as i8).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_read_as_cameras_and_chat_apps_write_it() {
        for stem in [
            "IMG_20190704_123456_HDR",
            "PXL_20190704_120000000.MP",
            "20190704_123456(1)",
            "IMG20190704123456",
            "IMG-20190704-WA0001",
            "signal-2019-07-04-183012",
            "WhatsApp Image 2019-07-04 at 10.11.12",
            "photo_2019-07-04_12-30-00",
            "photo_5@04-07-2019_12-30-00",
            "2019-07-04 12.30.00",
            "WP_20190704_001",
            "WIN_20190704_10_11_12_Pro",
            "20190704",
            "20190704 łódź",
            "20190704-IMG_1234",
            "zdjęcie 2019.07.04",
        ] {
            assert_eq!(day_in(stem), Some(jiff::civil::date(2019, 7, 4)), "{stem}");
        }
        assert_eq!(day_in("FB_IMG_1562241600000"), Some(clock::day_of(1_562_241_600_000)));
    }

    #[test]
    fn other_numbers_are_no_day() {
        for stem in [
            "12345678",
            "DSC_0031",
            "pexels-photo-20110304",
            "received_20120304123456789",
            "IMG_20191304_123456",
            "20190230",
            "shutterstock_20110203",
            "20120304_10155123456789_123456_n",
            "20190704-ab12-4cde-8f90-1234567890ab",
            "Snapchat-2019070412",
            "1562241600000",
            "1920x1080",
            "120190704_123456",
            "04-07-2019",
            "P20190704",
        ] {
            assert_eq!(day_in(stem), None, "{stem}");
        }
    }
}
