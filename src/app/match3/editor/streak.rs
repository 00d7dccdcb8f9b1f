//! Which changes are one step of undo: those of one press, and those typed into one field.

use egui::{Context, Id};

/// What a change to the draft was made with: the pointer, or typing in one text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditSource {
    Pointer,
    Field(Id),
}

/// Remembers the source of the last change for as long as more changes from it belong to the same step of undo.
#[derive(Default)]
pub(super) struct EditStreak(Option<EditSource>);

impl EditStreak {
    /// Whether this frame's change goes on from the last one. Call it once a frame.
    pub fn continues(&mut self, has_changed: bool, ctx: &Context) -> bool {
        let is_down = ctx.input(|input| input.pointer.any_down());
        let is_new = ctx.input(|input| input.pointer.any_pressed());
        let is_released = ctx.input(|input| input.pointer.any_released());
        let source = if is_down || is_released {
            Some(EditSource::Pointer)
        } else if ctx.text_edit_focused() {
            ctx.memory(egui::Memory::focused).map(EditSource::Field)
        } else {
            None
        };
        let continues = !is_new && source.is_some() && self.0 == source;
        let stays_open = (has_changed || continues) && !is_released;
        self.0 = if stays_open { source } else { None };
        continues
    }
}
