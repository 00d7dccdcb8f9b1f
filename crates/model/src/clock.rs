//! The wall clock, and the day that it is where the player lives.

use std::thread;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A sleeping thread hears nothing of a suspend, or of a change of clock or zone, so it looks this often.
const LOOK_AT_LEAST_EVERY: Duration = Duration::from_secs(20);

pub fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn unix_millis() -> i64 {
    since_epoch().as_millis() as i64
}

pub fn today() -> Date {
    day_of(unix_millis())
}

/// The local day of a moment that is given in milliseconds since 1970.
pub fn day_of(millis: i64) -> Date {
    TimeZone::system()
        .to_datetime(Timestamp::from_millisecond(millis).unwrap_or_default())
        .date()
}

/// Calls `wake` from a thread of its own each time that the day changes, so an idle window needs no timer.
pub fn watch_for_new_days(wake: impl Fn() + Send + 'static) {
    let mut last_day = today();
    thread::spawn(move || {
        loop {
            let now = TimeZone::system().to_datetime(Timestamp::now());
            if now.date() != last_day {
                last_day = now.date();
                wake();
            }
            let until_midnight = now.duration_until(now.end_of_day()).unsigned_abs() + Duration::from_millis(1);
            thread::sleep(until_midnight.min(LOOK_AT_LEAST_EVERY));
        }
    });
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    const LOS_ANGELES: &str = "PST8PDT,M3.2.0,M11.1.0";

    #[test]
    fn an_evening_in_los_angeles_belongs_to_its_own_day() {
        if std::env::var("TZ").as_deref() != Ok(LOS_ANGELES) {
            let mut again = Command::new(std::env::current_exe().unwrap());
            again
                .args([thread::current().name().unwrap(), "--exact"])
                .env("TZ", LOS_ANGELES);
            let output = again.output().unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            assert!(printed.contains("1 passed"), "{output:?}");
            return;
        }
        for (moment, day) in [
            ("2026-12-28T09:00-08:00", "2026-12-28"),
            ("2026-12-30T20:00-08:00", "2026-12-30"),
            ("2026-07-01T23:59-07:00", "2026-07-01"),
            ("2026-07-02T00:00-07:00", "2026-07-02"),
        ] {
            assert_eq!(
                day_of(moment.parse::<Timestamp>().unwrap().as_millisecond()).to_string(),
                day
            );
        }
    }
}
