//! Which changes are one step of undo: those of one press, and those typed into one field.

use egui::{Context, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EditSource {
    Pointer,
    Field(Id),
}

#[derive(Default)]
pub(super) struct EditStreak(Option<EditSource>);

impl EditStreak {
    /// Call once a frame. True if this frame's change goes on from the last.
    pub fn continues(&mut self, has_changed: bool, ctx: &Context) -> bool {
        let (is_down, is_new, is_released) = ctx.input(|input| {
            (
                input.pointer.any_down(),
                input.pointer.any_pressed(),
                input.pointer.any_released(),
            )
        });
        let field = ctx
            .memory(egui::Memory::focused)
            .filter(|_| ctx.text_edit_focused())
            .map(EditSource::Field);
        let source = if is_down || is_released {
            Some(EditSource::Pointer)
        } else {
            field
        };
        let continues = !is_new && source.is_some() && self.0 == source;
        self.0 = source.filter(|_| (has_changed || continues) && !is_released);
        continues
    }
}
