//! The interface's colours, fonts, sizes and durations, each named for its role.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle,
    vec2,
};
use piecefall_rules::match3::Kind;

pub const TABLE: Color32 = Color32::from_rgb(0x14, 0x20, 0x2b);
pub const PANEL: Color32 = Color32::from_rgb(0x1b, 0x2a, 0x38);
pub const WELL: Color32 = Color32::from_rgb(0x11, 0x1b, 0x25);
pub const CONTROL: Color32 = Color32::from_rgb(0x2a, 0x3e, 0x51);
pub const CONTROL_HOVERED: Color32 = Color32::from_rgb(0x37, 0x50, 0x67);
pub const CELLS: [Color32; 2] = [Color32::from_rgb(0x2c, 0x43, 0x56), Color32::from_rgb(0x33, 0x4d, 0x63)];
pub const BOARD_RIM: Color32 = Color32::from_rgb(0x48, 0x66, 0x80);
pub const ACCENT: Color32 = Color32::from_rgb(0xf2, 0xa9, 0x3b);
pub const ACCENT_HOVERED: Color32 = Color32::from_rgb(0xff, 0xc1, 0x63);
/// The colour of the right side of a duel. The left side has the accent.
pub const RIVAL: Color32 = Color32::from_rgb(0x7c, 0xc8, 0xff);
pub const ON_ACCENT: Color32 = Color32::from_rgb(0x2a, 0x1a, 0x02);
pub const TEXT: Color32 = Color32::from_rgb(0xee, 0xf2, 0xf5);
pub const TEXT_QUIET: Color32 = Color32::from_rgb(0xa3, 0xb5, 0xc5);
pub const WARNING: Color32 = Color32::from_rgb(0x5e, 0x2b, 0x2b);
pub const URGENT: Color32 = Color32::from_rgb(0xff, 0x7b, 0x6b);
pub const HINT: Color32 = Color32::from_rgb(0x7d, 0xf0, 0xe0);
pub const CURSOR: Color32 = Color32::WHITE;
pub const BEAM: Color32 = Color32::from_rgb(0xff, 0xe9, 0xa8);
pub const FIRE: Color32 = Color32::from_rgb(0xff, 0x8a, 0x2a);
pub const WOOD: Color32 = Color32::from_rgb(0xd2, 0x9c, 0x5c);
pub const OOZE: Color32 = Color32::from_rgb(0xb5, 0x5c, 0xf0);
pub const VEIL: Color32 = Color32::from_rgb(0xb4, 0xb1, 0xaa);
pub const MYSTERY: Color32 = Color32::from_rgb(0x2b, 0x24, 0x4d);
pub const SOLVED: Color32 = Color32::from_rgb(0x6f, 0xd6, 0x8b);
pub const MAP_FLOOR: Color32 = Color32::from_rgb(0x5b, 0x93, 0xb5);

pub const ROUNDING: f32 = 9.0;
pub const CONTROL_HEIGHT: f32 = 34.0;
pub const GAP: f32 = 8.0;

pub const SWAP_SECS: f32 = 0.15;
pub const CLEAR_SECS: f32 = 0.2;
pub const EFFECT_SECS: f32 = 0.45;
pub const FALL_SECS_PER_CELL: f32 = 0.07;
pub const REST_SECS: f32 = 0.06;
pub const NUDGE_SECS: f32 = 0.28;
pub const GLIDE_SECS: f32 = 0.35;
pub const GLOW_SECS: f32 = 0.5;
pub const CELEBRATION_SECS: f32 = 2.2;

pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.5;
pub const LARGE: f32 = 18.0;
pub const HEADING: f32 = 24.0;
pub const TITLE: f32 = 56.0;

pub fn colour_of(kind: Kind) -> Color32 {
    let [r, g, b] = [
        [110, 220, 255],
        [255, 90, 110],
        [255, 150, 70],
        [110, 140, 255],
        [255, 220, 70],
        [110, 230, 100],
    ][kind.index()];
    Color32::from_rgb(r, g, b)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts
        .families
        .get(&FontFamily::Proportional)
        .cloned()
        .unwrap_or_default();
    for (name, data, family) in [
        ("regular", notosans::REGULAR_TTF, FontFamily::Proportional),
        ("bold", notosans::BOLD_TTF, bold(BODY).family),
    ] {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(data)));
        fonts
            .families
            .insert(family, [vec![name.into()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    // Ctrl with plus and minus zooms the puzzle; the interface's size is a setting.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        let sizes = [
            (TextStyle::Small, regular(SMALL)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, bold(HEADING)),
        ];
        style.text_styles.extend(sizes);
        style.interaction.selectable_labels = false;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(GAP, GAP);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size = vec2(28.0, 22.0);
        spacing.icon_width = 18.0;
        spacing.icon_width_inner = 10.0;
        spacing.icon_spacing = 7.0;
        spacing.slider_rail_height = 6.0;
        spacing.window_margin = Margin::same(8);
        spacing.combo_height = 340.0;
        spacing.scroll = egui::style::ScrollStyle::solid();
        paint_style(&mut style.visuals);
    });
}

fn paint_style(visuals: &mut egui::Visuals) {
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = WELL;
    visuals.faint_bg_color = Color32::from_white_alpha(7);
    visuals.weak_text_color = Some(TEXT_QUIET);
    visuals.window_stroke = Stroke::new(1.0, CONTROL_HOVERED);
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.window_shadow = Shadow {
        offset: [0, 6],
        blur: 24,
        spread: 0,
        color: Color32::from_black_alpha(120),
    };
    visuals.selection.bg_fill = ACCENT;
    visuals.selection.stroke = Stroke::new(1.5, ON_ACCENT);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep the window painting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, rim) in [
        (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, CONTROL)),
        (&mut widgets.inactive, CONTROL_HOVERED, Stroke::NONE),
        (&mut widgets.hovered, BOARD_RIM, Stroke::NONE),
        (&mut widgets.active, BOARD_RIM, Stroke::new(2.0, CURSOR)),
        (&mut widgets.open, CONTROL_HOVERED, Stroke::NONE),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = rim;
        widget.fg_stroke = Stroke::new(2.0, TEXT);
        widget.corner_radius = CornerRadius::same(6);
    }
}
