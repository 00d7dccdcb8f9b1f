//! Cut, copy and paste in a text field. eframe's own waits for the clipboard on the window's
//! thread, at every middle click too, so it is left out of the build.

use egui::{Context, Event, Key, Modifiers, OutputCommand};

use crate::platform::clipboard::Clipboard;
use crate::platform::job::{Job, Jobs};

#[derive(Default)]
pub struct Pasting {
    clipboard: Clipboard,
    reading: Option<Job<Option<String>>>,
}

impl Pasting {
    /// Call before the frame is drawn.
    pub fn read_keys(&mut self, ctx: &Context, jobs: &Jobs) {
        if !ctx.text_edit_focused() {
            self.reading = None;
            return;
        }
        let is_pressed = |modifiers, key| ctx.input_mut(|input| input.consume_key(modifiers, key));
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
        if is_pressed(Modifiers::COMMAND, Key::V) || is_pressed(Modifiers::SHIFT, Key::Insert) {
            let clipboard = self.clipboard.clone();
            self.reading = Some(jobs.spawn(move |_| clipboard.text()));
        }
    }

    /// Call after it.
    pub fn take_copied(&self, ctx: &Context, jobs: &Jobs) {
        for command in ctx.output(|output| output.commands.clone()) {
            if let OutputCommand::CopyText(text) = command {
                let clipboard = self.clipboard.clone();
                jobs.spawn(move |_| clipboard.set_text(text));
            }
        }
    }
}
