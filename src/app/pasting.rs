//! Cut, copy and paste in a text field, and pasting something to play anywhere else. eframe's own waits for the
//! clipboard on the window's thread, at every middle click too, so it is left out of the build.

use egui::{Context, Event, Key, Modifiers, OutputCommand};

use crate::platform::clipboard::{Clipboard, Pasted};
use crate::platform::job::{Job, Jobs};

/// The clipboard holds no file, picture or level code.
pub struct NothingToPaste;

#[derive(Default)]
pub struct Pasting {
    clipboard: Clipboard,
    reading: Option<Job<Option<String>>>,
    fetching: Option<Job<Option<Pasted>>>,
}

impl Pasting {
    /// Call before the frame is drawn.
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
        Some(Job::finished(&mut self.fetching)?.ok()?.ok_or(NothingToPaste))
    }

    /// Call after the frame is drawn.
    pub fn take_copied(&self, ctx: &Context, jobs: &Jobs) {
        for command in ctx.output(|output| output.commands.clone()) {
            if let OutputCommand::CopyText(text) = command {
                let clipboard = self.clipboard.clone();
                jobs.spawn(move |_| clipboard.set_text(text));
            }
        }
    }
}
