//! The context that every view is given for one frame, and the outbox in which views leave work for the app.

use jiff::civil::Date;
use piecefall_jobs::Jobs;
use piecefall_model::settings::Settings;

use crate::desktop::sound::Sound;
use crate::ui::toolkit::request::Request;

/// The requests, sounds and announcements that the views want handled once the frame is drawn.
#[derive(Debug, Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    pub sounds: Vec<Sound>,
    /// Text for a screen reader to speak.
    pub announcements: Vec<String>,
}

/// What every view is given for one frame: the time, the settings, the background jobs and the outbox.
pub struct Scene<'a> {
    /// The time in seconds. All animation is worked out from this.
    pub now: f64,
    /// The day in the player's own time zone.
    pub today: Date,
    pub settings: &'a mut Settings,
    pub jobs: &'a Jobs,
    /// A page such as Settings lies over the game.
    pub is_covered: bool,
    /// The last thing that the player used was the keyboard, so cursors are shown.
    pub uses_keyboard: bool,
    pub outbox: Outbox,
}

impl Scene<'_> {
    pub fn request(&mut self, request: impl Into<Request>) {
        self.outbox.requests.push(request.into());
    }

    pub fn sound(&mut self, sound: Sound) {
        self.outbox.sounds.push(sound);
    }

    pub fn announce(&mut self, text: String) {
        self.outbox.announcements.push(text);
    }
}
