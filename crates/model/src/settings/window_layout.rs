//! The window's size and layout.

/// The least width and height of the window, in points.
pub const MIN_WINDOW: [f32; 2] = [800.0, 560.0];

/// The size of the window, and where the things in it have been put.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an independent switch")]
pub struct WindowLayout {
    pub full_screen: bool,
    pub maximised: bool,
    pub size: [f32; 2],
    pub panel_folded: bool,
    /// In points.
    pub tray_height: f32,
    pub reference_is_out: bool,
    /// The left, top, width and height of the finished picture's window.
    pub reference_place: Option<[f32; 4]>,
}

impl Default for WindowLayout {
    fn default() -> Self {
        Self {
            full_screen: false,
            maximised: false,
            size: [1180.0, 740.0],
            panel_folded: false,
            tray_height: 224.0,
            reference_is_out: false,
            reference_place: None,
        }
    }
}
