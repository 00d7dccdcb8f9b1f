//! The wall clock.

use std::time::{Duration, SystemTime};

use time::{Date, UtcDateTime};

pub fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn unix_millis() -> i64 {
    since_epoch().as_millis() as i64
}

pub fn utc_today() -> Date {
    UtcDateTime::now().date()
}
