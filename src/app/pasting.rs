//! Cut, copy and paste in a text field, and pasting something to play anywhere else. eframe's own clipboard support
//! waits for the clipboard on the window's thread, at every middle click too, so it is left out of the build.

use std::sync::Arc;

use egui::{Context, Event, Key, Modifiers, OutputCommand};
use piecefall_jobs::{Job, Jobs};

use crate::desktop::clipboard::{Clipboard, Pasted};
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::tr;

/// The error for a paste when the clipboard holds no file, picture or level code.
pub struct NothingToPaste;

/// A function that puts text on a clipboard, and tells whether that worked. It may block.
pub type SetText = Arc<dyn Fn(String) -> bool + Send + Sync>;

/// Text that is on its way to the clipboard.
struct Copying {
    job: Job<bool>,
    /// What the player is told once the text is on the clipboard.
    news: Option<String>,
}

/// The clipboard, with the jobs that read and write it away from the window's thread.
pub struct Pasting {
    clipboard: Clipboard,
    pub set_text: SetText,
    copying: Option<Copying>,
    reading: Option<Job<Option<String>>>,
    fetching: Option<Job<Option<Pasted>>>,
}

impl Default for Pasting {
    fn default() -> Self {
        let clipboard = Clipboard::default();
        let for_copying = clipboard.clone();
        let set_text = Arc::new(move |text| for_copying.set_text(text));
        Self {
            clipboard,
            set_text,
            copying: None,
            reading: None,
            fetching: None,
        }
    }
}

impl Pasting {
    /// Acts on the keys for cut, copy and paste. Call it before the frame is drawn.
    pub fn read_keys(&mut self, ctx: &Context, jobs: &Jobs) {
        let is_pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
        let is_pasting = is_pressed(Modifiers::COMMAND, Key::V) || is_pressed(Modifiers::SHIFT, Key::Insert);
        let clipboard = self.clipboard.clone();
        if !ctx.text_edit_focused() {
            self.reading = None;
            if is_pasting {
                self.fetch(jobs);
            }
            return;
        }
        let send = |event| ctx.input_mut(|input| input.events.push(event));
        if let Some(Ok(Some(text))) = Job::finished(&mut self.reading) {
            send(Event::Paste(text));
        }
        if is_pressed(Modifiers::COMMAND, Key::X) {
            send(Event::Cut);
        }
        if is_pressed(Modifiers::COMMAND, Key::C) {
            send(Event::Copy);
        }
        if is_pasting {
            self.reading = Some(jobs.spawn(move |_| clipboard.text()));
        }
    }

    pub fn fetch(&mut self, jobs: &Jobs) {
        let clipboard = self.clipboard.clone();
        self.fetching = Some(jobs.spawn(move |_| clipboard.playable()));
    }

    #[cfg(test)]
    pub fn pretend(&mut self, pasted: Pasted, jobs: &Jobs) {
        self.fetching = Some(jobs.spawn(|_| Some(pasted)));
    }

    pub fn take_pasted(&mut self) -> Option<Result<Pasted, NothingToPaste>> {
        let outcome = Job::finished(&mut self.fetching)?;
        let pasted = outcome.ok()?;
        Some(pasted.ok_or(NothingToPaste))
    }

    /// Copies what a text field has cut or copied. Call after the frame is drawn.
    pub fn take_copied(&mut self, ctx: &Context, jobs: &Jobs) {
        for command in ctx.output(|output| output.commands.clone()) {
            if let OutputCommand::CopyText(text) = command {
                self.copy(text, None, jobs);
            }
        }
    }

    pub fn copy(&mut self, text: String, news: Option<String>, jobs: &Jobs) {
        let set_text = self.set_text.clone();
        self.copying = Some(Copying {
            job: jobs.spawn(move |_| set_text(text)),
            news,
        });
    }

    /// Tells the player how the last copy went, once that is known.
    pub fn report_copy(&mut self, notices: &mut Notices) {
        let Some(outcome) = self.copying.as_ref().and_then(|copying| copying.job.poll()) else {
            return;
        };
        let news = self.copying.take().and_then(|copying| copying.news);
        if outcome != Ok(true) {
            notices.warn(Topic::Saved, tr!("cannot-copy"));
        } else if let Some(news) = news {
            notices.tell(Topic::Saved, news);
        }
    }
}
