//! The crop page, on which the player crops and turns a photo before it is cut. A sample cut is drawn over the photo.

use std::f32::consts::FRAC_PI_2;

use egui::emath::Rot2;
use egui::{Align, Color32, Layout, Mesh, Pos2, Rect, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2, vec2};
use image::RgbImage;
use piecefall_jobs::Job;
use piecefall_model::framing::Framing;
use piecefall_photo::SizeLimit;
use piecefall_rules::jigsaw::pieces::{Cut, Point};
use piecefall_rules::jigsaw::{PuzzleDesign, Style};

use crate::ui::jigsaw;
use crate::ui::jigsaw::command::PuzzleRequest;
use crate::ui::pages::frame::{LARGE, Page, PageBody, PageData, PuzzleOnShow};
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::surface::{Gesture, InputSurface};
use crate::ui::toolkit::widgets::Button;
use crate::ui::toolkit::{Scene, art, page_link, picture_texture, theme, widgets};
use crate::words::tr;

/// A press within this many points of a side of the crop takes hold of that side.
const GRIP: f32 = 18.0;
/// The least width and height of a crop, as a share of the photo's.
const MIN_CROP: f32 = 0.05;
/// How far an arrow key moves the crop, as a share of the photo.
const KEY_STEP: f32 = 0.02;
/// With more pieces than this, their shapes are too small to see, so a plain grid shows their size.
const MAX_DRAWN_PIECES: usize = 600;

pub static PAGE: Page = Page {
    link: page_link::CROP,
    size: LARGE,
    hides_game: false,
    open: |data, scene| {
        Some(Box::new(CropPage::new(
            data.puzzle.filter(|puzzle| !puzzle.info.is_hidden())?,
            scene,
        )))
    },
};

/// The state of the open crop page: the framing so far, its preview, and the drag in progress.
struct CropPage {
    surface: InputSurface,
    photo_size: [u32; 2],
    shrinking: Option<Job<RgbImage>>,
    /// A small copy of the photo, which is turned as it is drawn.
    texture: Option<TextureHandle>,
    /// A cut like the one that the puzzle will get, in shares of the crop.
    lines: Option<(PuzzleDesign, Vec<Vec<Vec2>>)>,
    framing: Framing,
    /// The crop when the press began, and which of its four sides are held.
    held: Option<([f32; 4], [bool; 4])>,
}

impl PageBody for CropPage {
    fn show(&mut self, ui: &mut Ui, data: &mut PageData, scene: &mut Scene) {
        let daily_options = data.puzzle.and_then(|puzzle| puzzle.daily_options);
        let design = daily_options
            .unwrap_or(&scene.settings.next_puzzle)
            .design(self.framing.size(self.photo_size));
        let (room, _) = ui.allocate_exact_size(ui.available_size() - vec2(0.0, 68.0), egui::Sense::hover());
        let size = Vec2::from(self.framing.turned_size(self.photo_size).map(|side| side as f32));
        let picture = Rect::from_center_size(room.center(), size * (room.shrink(8.0).size() / size).min_elem());
        for gesture in self.surface.read_on_page(ui, room, &tr!("crop"), scene) {
            self.interpret(gesture, picture, scene);
        }
        self.paint(ui, picture, design);
        ui.label(widgets::caption(tr!("crop-help")));
        ui.horizontal(|ui| {
            if ui.add(Button::new(tr!("turn")).icon(icon::ROTATE)).clicked() {
                self.framing = self.framing.turned();
            }
            if ui.add(Button::new(tr!("whole-photo")).icon(icon::FIT)).clicked() {
                self.framing.crop = Framing::WHOLE.crop;
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add(Button::new(tr!("cut-it")).icon(icon::JIGSAW).primary(true))
                    .clicked()
                {
                    scene.request(PuzzleRequest::Reframe(self.framing));
                }
                ui.label(widgets::caption(jigsaw::size_text(design)));
            });
        });
    }
}

impl CropPage {
    fn new(PuzzleOnShow { photo, framing, .. }: PuzzleOnShow, scene: &Scene) -> Self {
        let pixels = photo.pixels.clone();
        let shrinking = Some(
            scene
                .jobs
                .spawn(move |_| piecefall_photo::shrink(&pixels, SizeLimit::LongSide(1400))),
        );
        Self {
            surface: InputSurface::new("crop"),
            photo_size: photo.size(),
            shrinking,
            texture: None,
            lines: None,
            framing,
            held: None,
        }
    }

    fn on_screen(&self, picture: Rect) -> Rect {
        let [left, top, right, bottom] = self.framing.crop;
        Rect::from_min_max(
            picture.lerp_inside(vec2(left, top)),
            picture.lerp_inside(vec2(right, bottom)),
        )
    }

    fn interpret(&mut self, gesture: Gesture, picture: Rect, scene: &mut Scene) {
        let crop = self.framing.crop;
        match gesture {
            Gesture::Press(Pos2 { x, y }) => {
                let shown = self.on_screen(picture);
                let inner = self.on_screen(picture).size().min_elem() / 3.0;
                let inside = shown.shrink(GRIP.min(inner));
                let sides = [x < inside.min.x, y < inside.min.y, x > inside.max.x, y > inside.max.y];
                let sides = if sides.contains(&true) { sides } else { [true; 4] };
                self.held = shown.expand(GRIP).contains(pos2(x, y)).then_some((crop, sides));
            }
            Gesture::Drag { from, to } => {
                if let Some((start, sides)) = self.held {
                    self.framing.crop = moved(start, sides, (to - from) / picture.size());
                }
            }
            Gesture::Arrow { dx, dy, with_shift } => {
                let is_moving = !with_shift;
                self.framing.crop = moved(
                    crop,
                    [is_moving, is_moving, true, true],
                    vec2(dx as f32, dy as f32) * KEY_STEP,
                );
            }
            Gesture::Confirm => scene.request(PuzzleRequest::Reframe(self.framing)),
            _ => self.held = None,
        }
    }

    fn paint(&mut self, ui: &Ui, picture: Rect, design: PuzzleDesign) {
        if let Some(Ok(small)) = Job::finished(&mut self.shrinking) {
            self.texture = Some(picture_texture::upload(ui.ctx(), &small));
        }
        let painter = ui.painter();
        let shown = self.on_screen(picture);
        if let Some(texture) = &self.texture {
            let turned = |tint| turned_image(texture, picture, self.framing.quarter_turns, tint);
            painter.add(turned(Color32::from_gray(70)));
            painter.with_clip_rect(shown).add(turned(Color32::WHITE));
        }
        let line = Stroke::new(
            1.0,
            Color32::from_white_alpha(if design.grid.maxn() > 30 { 70 } else { 200 }),
        );
        if self.lines.as_ref().is_some_and(|(drawn, _)| *drawn != design) {
            self.lines = None;
        }
        let (_, lines) = self.lines.get_or_insert_with(|| (design, cut_lines(design)));
        for stroke in [Stroke::new(2.5, Color32::from_black_alpha(line.color.a() / 2)), line] {
            for shares in &*lines {
                painter.line(shares.iter().map(|&share| shown.lerp_inside(share)).collect(), stroke);
            }
        }
        painter.rect_stroke(
            shown,
            0.0,
            Stroke::new(
                2.0,
                if self.surface.shows_cursor {
                    theme::CURSOR
                } else {
                    theme::ACCENT
                },
            ),
            StrokeKind::Middle,
        );
        for handle in (0..9)
            .filter(|&nth| nth != 4)
            .map(|nth| vec2((nth % 3) as f32, (nth / 3) as f32) / 2.0)
        {
            painter.circle(
                shown.lerp_inside(handle),
                6.0,
                theme::ACCENT,
                Stroke::new(1.5, theme::WELL),
            );
        }
    }
}

fn cut_lines(
    PuzzleDesign {
        style, grid, pattern, ..
    }: PuzzleDesign,
) -> Vec<Vec<Vec2>> {
    if style == Style::Tiles || grid.count() > MAX_DRAWN_PIECES {
        let down = (1..grid.cols).map(|col| [0.0, 1.0].map(|y| vec2(col as f32 / grid.cols as f32, y)).to_vec());
        let across = (1..grid.rows).map(|row| [0.0, 1.0].map(|x| vec2(x, row as f32 / grid.rows as f32)).to_vec());
        return down.chain(across).collect();
    }
    let cut = Cut::new(pattern, grid, [grid.cols, grid.rows], 1);
    let share = |point: Point| vec2(point.x / grid.cols as f32, point.y / grid.rows as f32);
    cut.inner_edges(2)
        .map(|edge| edge.into_iter().map(share).collect())
        .collect()
}

/// Fills `rect` with the texture, turned clockwise.
fn turned_image(texture: &TextureHandle, rect: Rect, quarter_turns: u8, tint: Color32) -> Mesh {
    let size = if quarter_turns.is_multiple_of(2) {
        rect.size()
    } else {
        rect.size().yx()
    };
    let mut mesh = Mesh::with_texture(texture.id());
    mesh.add_rect_with_uv(Rect::from_center_size(rect.center(), size), art::WHOLE_TEXTURE, tint);
    mesh.rotate(Rot2::from_angle(f32::from(quarter_turns) * FRAC_PI_2), rect.center());
    mesh
}

/// Moves the held sides. The crop stays within the photo, and never gets too small.
fn moved(mut crop: [f32; 4], held: [bool; 4], by: Vec2) -> [f32; 4] {
    for axis in 0..2 {
        let low = crop[axis];
        let high = crop[axis + 2];
        let (least, most) = match (held[axis], held[axis + 2]) {
            (true, true) => (-low, 1.0 - high),
            (true, false) => (-low, high - low - MIN_CROP),
            (false, _) => (low + MIN_CROP - high, 1.0 - high),
        };
        for side in [axis, axis + 2].into_iter().filter(|&side| held[side]) {
            crop[side] = (crop[side] + by[axis].min(most).max(least)).clamp(0.0, 1.0);
        }
    }
    crop
}
