//! Julian day numbers. Saved data names a day by its number, and the number seeds that day's level.

use jiff::Span;
use jiff::civil::{Date, date};

const KNOWN_DAY: Date = date(2000, 1, 1);
const KNOWN_NUMBER: i32 = 2_451_545;

pub fn number(day: Date) -> i32 {
    KNOWN_NUMBER + (day - KNOWN_DAY).get_days()
}

/// The day with this number, or `None` if that lies outside the years -9999 to 9999.
pub fn day(number: i32) -> Option<Date> {
    let days = Span::new().try_days(number.checked_sub(KNOWN_NUMBER)?).ok()?;
    KNOWN_DAY.checked_add(days).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_keep_the_numbers_that_saved_data_has_for_them() {
        for (known, its_number) in [(date(1970, 1, 1), 2_440_588), (date(2026, 12, 31), 2_461_406)] {
            assert_eq!((number(known), day(its_number)), (its_number, Some(known)));
        }
        assert_eq!([i32::MIN, i32::MAX].map(day), [None, None]);
    }
}
