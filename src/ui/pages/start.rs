//! The start screen, with the game's name and the buttons that lead into a game.

use egui::emath::{GuiRounding, Rot2};
use egui::{Align2, Color32, Key, Mesh, Rect, Sense, TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, vec2};
use piecefall_jobs::Progress;
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::framing::Framing;
use piecefall_photo::SizeLimit;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::Grid;
use piecefall_rules::jigsaw::pieces::{Cut, Pattern, PieceId, QuarterTurns};
use piecefall_rules::match3::Kind;

use super::start_buttons;
use crate::pictures;
use crate::ui::pages::frame::PageData;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::command::AppCommand;
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, art, page_link, theme, widgets};
use crate::words::tr;

/// The pieces and tiles that decorate the margins: each one's place across and down as shares of the margin, its size,
/// and its tilt.
const TUMBLE: [(f32, f32, f32, f32); 6] = [
    (0.3, 0.11, 0.8, -0.3),
    (0.72, 0.26, 0.95, 0.25),
    (0.27, 0.43, 1.1, 0.15),
    (0.7, 0.6, 0.85, -0.35),
    (0.28, 0.76, 0.95, 0.4),
    (0.72, 0.9, 0.75, -0.15),
];
const BUTTON_WIDTH: f32 = 280.0;
const GALLERY_WIDTH: f32 = 210.0;
const START_BUTTON_GAP: f32 = 14.0;
/// The height of the menu without its row of start buttons.
const REST_HEIGHT: f32 = 290.0;
/// A margin that is narrower than this is not decorated.
const MIN_MARGIN: f32 = 130.0;

/// The start screen. It keeps the textures of the jigsaw pieces that decorate its margin.
#[derive(Default)]
pub struct StartScreen {
    pieces: Option<Vec<TextureHandle>>,
}

impl StartScreen {
    pub fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let whole = ui.max_rect();
        let glow = Rect::from_center_size(whole.center(), Vec2::splat(whole.width() * 1.1));
        art::GLOW.paint_moving(ui.painter(), 256.0, glow, 0.0, theme::BOARD_RIM.gamma_multiply(0.7));
        let count = if start_buttons::can_continue(data, scene) {
            4.0
        } else {
            3.0
        };
        let width = (0.15 * whole.width()).clamp(176.0, 240.0).round();
        let start_button = vec2(width, (0.62 * width).round() + start_buttons::WORDS_HEIGHT);
        let menu = Rect::from_center_size(
            whole.center(),
            vec2(
                count * (width + START_BUTTON_GAP) - START_BUTTON_GAP,
                start_button.y + REST_HEIGHT,
            ),
        );
        self.decorate(ui, whole, menu.width());
        ui.scope_builder(UiBuilder::new().max_rect(menu.round_ui()), |ui| {
            ui.vertical_centered(|ui| show_menu(ui, start_button, data, scene))
        });
    }

    fn decorate(&mut self, ui: &Ui, whole: Rect, menu_width: f32) {
        let margin = ((whole.width() - menu_width) / 2.0 - 24.0).min(whole.height() * 0.6);
        if margin < MIN_MARGIN {
            return;
        }
        let usual_side = (whole.height() / 6.0).min(margin * 0.45).round();
        let left = Rect::from_x_y_ranges(whole.min.x + 20.0..=whole.min.x + margin, whole.y_range());
        let right = left.translate(vec2(whole.width() - margin - 20.0, 0.0));
        let pieces = self.pieces.get_or_insert_with(|| cut_pieces(ui).unwrap_or_default());
        for ((&(across, down, size, tilt), kind), piece) in TUMBLE.iter().zip(Kind::ALL).zip(pieces) {
            let tile = Rect::from_center_size(
                right.lerp_inside(vec2(1.0 - across, down)),
                Vec2::splat(usual_side * size),
            );
            art::of_kind(kind).paint_moving(ui.painter(), usual_side * 1.1, tile, -0.6 * tilt, Color32::WHITE);
            let rect = Rect::from_center_size(
                left.lerp_inside(vec2(across, down)),
                Vec2::splat(usual_side * size * 1.4),
            );
            let mut mesh = Mesh::with_texture(piece.id());
            mesh.add_rect_with_uv(
                rect.translate(vec2(2.0, 5.0)),
                art::WHOLE_TEXTURE,
                Color32::from_black_alpha(90),
            );
            mesh.add_rect_with_uv(rect, art::WHOLE_TEXTURE, Color32::WHITE);
            mesh.rotate(Rot2::from_angle(tilt), rect.center());
            ui.painter().add(mesh);
        }
    }
}

fn cut_pieces(ui: &Ui) -> Option<Vec<TextureHandle>> {
    let pixels = pictures::open_built_in(BuiltInPicture::Harbour, SizeLimit::LongSide(480), &Progress::default())
        .ok()?
        .pixels;
    let picture = Picture::new(&pixels.into(), Framing::WHOLE);
    let cut = Cut::new(Pattern::Classic, Grid { cols: 6, rows: 4 }, picture.size(), 4);
    let texture = |index| {
        let sprite = crate::ui::jigsaw::table::bake_piece(
            &picture,
            &cut,
            PieceId::new(index),
            QuarterTurns::NONE,
            110.0 * ui.pixels_per_point(),
        );
        ui.ctx().load_texture("piece", sprite, TextureOptions::LINEAR)
    };
    Some([7, 10, 15, 8, 13, 16].map(texture).into())
}

fn show_menu(ui: &mut Ui, start_button: Vec2, data: &mut PageData, scene: &mut Scene) {
    let can_continue = start_buttons::can_continue(data, scene);
    ui.spacing_mut().item_spacing.y = 0.0;
    show_name(ui);
    ui.label(widgets::text(tr!("tagline"), theme::regular(16.0), theme::TEXT_QUIET));
    ui.add_space(22.0);
    Button::of(AppCommand::StartGame)
        .primary(true)
        .width(BUTTON_WIDTH)
        .height(48.0)
        .show(ui, scene);
    ui.add_space(22.0);
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), start_button.y), Sense::hover());
    let place = |from_right: f32| {
        Rect::from_min_size(
            row.right_top() - vec2(start_button.x + from_right * (start_button.x + START_BUTTON_GAP), 0.0),
            start_button,
        )
    };
    if can_continue {
        start_buttons::continue_button(ui, place(3.0), data, scene);
    }
    start_buttons::todays_jigsaw(ui, place(2.0), data, scene);
    start_buttons::todays_level(ui, place(1.0), data, scene);
    start_buttons::quest(ui, place(0.0), data, scene);
    ui.add_space(14.0);
    ui.horizontal(|ui| show_footer(ui, scene));

    let is_unfocused = !scene.is_covered && ui.memory(|memory| memory.focused().is_none());
    let is_confirmed = ui.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
    if is_unfocused && is_confirmed && scene.outbox.requests.is_empty() {
        scene.request(if can_continue {
            start_buttons::continue_request(data, scene)
        } else {
            AppCommand::StartGame.into()
        });
    }
}

fn show_name(ui: &mut Ui) {
    let name = ui
        .painter()
        .layout_no_wrap("Piecefall".into(), theme::bold(theme::TITLE), theme::TEXT);
    let (rect, response) = ui.allocate_exact_size(vec2(104.0 + name.size().x, 104.0), Sense::hover());
    art::LOGO.paint(
        ui.painter(),
        Rect::from_min_size(rect.min, Vec2::splat(96.0)),
        Color32::WHITE,
    );
    ui.painter().galley(
        Align2::RIGHT_CENTER.align_size_within_rect(name.size(), rect).min,
        name,
        theme::TEXT,
    );
    widgets::describe(&response, || "Piecefall".into());
}

fn show_footer(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
    ui.checkbox(&mut scene.settings.preferences.show_fps, tr!("display-fps"));
    let pages = [
        page_link::CALENDAR,
        page_link::SHELF,
        page_link::SETTINGS,
        page_link::HELP,
    ];
    ui.add_space(ui.available_width() - GALLERY_WIDTH - pages.len() as f32 * (theme::CONTROL_HEIGHT + 2.0));
    let mut gallery = Button::of(page_link::GALLERY).width(GALLERY_WIDTH);
    if scene.settings.preferences.albums.is_empty() {
        gallery = gallery.label(tr!("add-own-photos")).icon(icon::PLUS);
    }
    gallery.show(ui, scene);
    for page in pages {
        Button::of(page).icon_only().quiet().show(ui, scene);
    }
}
