//! The settings at the start. The window does not wait for a store that is locked or being rescued.

use std::time::Duration;

use crate::cli::WindowArgs;
use crate::platform::job::Job;
use crate::platform::settings::Settings;
use crate::platform::store::{Known, Store, formats};
use crate::rules::jigsaw::Style;

/// A sound store answers in a few milliseconds.
pub const PATIENCE: Duration = Duration::from_millis(400);

/// The stored settings are still to come, and the defaults stand in for them.
pub struct LateSettings {
    /// `None` while the store cannot be read.
    asking: Option<Job<Known<Settings>>>,
}

/// The stored settings with the command line's laid over them.
pub fn settings(store: &Store, args: &WindowArgs) -> (Settings, Option<LateSettings>) {
    let asking = store.settings();
    let (stored, late) = match asking.wait_for(PATIENCE) {
        Some(Ok(Known { found, is_complete: true })) => (found, None),
        Some(_) => (Settings::default(), Some(LateSettings { asking: None })),
        None => (Settings::default(), Some(LateSettings { asking: Some(asking) })),
    };
    let mut settings = stored.clone();
    settings.style = args.style.map_or(settings.style, Style::from);
    settings.set_maxn(args.maxn.unwrap_or(settings.maxn()));
    settings.tab = args.tab().unwrap_or(settings.tab);
    store.save_settings(&stored, &settings);
    settings.show_fps |= args.fps;
    (settings, late)
}

impl LateSettings {
    pub fn ask_again(&mut self, store: &Store) {
        self.asking = Some(store.settings());
    }

    /// Once they have come: the stored settings, with what the player has changed meanwhile.
    pub fn arrival(&mut self, current: &Settings) -> Option<Settings> {
        let Known { found, is_complete } = Job::finished(&mut self.asking)?.ok()?;
        is_complete.then(|| formats::settings::with_changes(found, &Settings::default(), current))
    }
}
