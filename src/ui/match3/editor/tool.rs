//! The editor's tools, which decide the cells that a paint goes on.

use egui::Ui;

use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::widgets::{self, Button};
use crate::words::tr;

/// Which cells a press paints: those that it passes, an area of like cells, or a rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Brush,
    Fill,
    Rectangle,
}

impl Tool {
    const ALL: [Self; 3] = [Self::Brush, Self::Fill, Self::Rectangle];

    pub fn name(self) -> String {
        tr!(["tool-brush", "tool-fill", "tool-rectangle"][self as usize])
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// The key of the text that says how to use the tool.
    pub fn instructions(self, uses_keyboard: bool) -> &'static str {
        match self {
            Self::Brush if uses_keyboard => "how-to-draw-by-keys",
            Self::Brush => "how-to-draw",
            Self::Fill => "how-to-fill",
            Self::Rectangle if uses_keyboard => "how-to-span-by-keys",
            Self::Rectangle => "how-to-span",
        }
    }

    pub fn show_choice(&mut self, ui: &mut Ui) {
        let button = |tool: Self| {
            let icon = [icon::BRUSH, icon::FILL, icon::RECTANGLE][tool as usize];
            Button::new(tool.name()).icon(icon).icon_only()
        };
        if let Some(clicked) = widgets::segmented(ui, 34.0, Self::ALL.map(button).into(), Some(*self as usize)) {
            *self = Self::ALL[clicked];
        }
    }
}
