//! A picture on the GPU, at about the size at which it is shown.
//!
//! Only the window's thread can upload, so a large picture goes up in sheets, one in each frame
//! and only those in view. A small copy stands in for the sheets that are still to come.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use egui::emath::RectTransform;
use egui::{Color32, ColorImage, Context, Mesh, Painter, Rect, Shape, TextureHandle, TextureId, TextureOptions, pos2};
use image::RgbImage;
use piecefall_puzzle_picture::Picture;

use super::art::WHOLE_TEXTURE;

/// A copy of the picture with no side longer than this is uploaded as one texture.
const WHOLE_SIDE: u32 = 2048;
const SHEET_SIDE: u32 = 1024;

pub fn upload(ctx: &Context, pixels: &RgbImage) -> TextureHandle {
    let image = ColorImage::from_rgb([pixels.width() as usize, pixels.height() as usize], pixels);
    ctx.load_texture("picture", image, TextureOptions::LINEAR)
}

/// A part of the picture, as shares of the picture's sides, and the place on screen where it is painted.
#[derive(Clone, Copy)]
pub struct PicturePart {
    pub source: Rect,
    pub on_screen: Rect,
    pub tint: Color32,
}

impl PicturePart {
    pub fn whole(on_screen: Rect) -> Self {
        Self {
            source: WHOLE_TEXTURE,
            on_screen,
            tint: Color32::WHITE,
        }
    }

    fn within(self, area: Rect) -> Self {
        let source = self.source.intersect(area);
        Self {
            source,
            on_screen: RectTransform::from_to(self.source, self.on_screen).transform_rect(source),
            ..self
        }
    }
}

/// The column and row of one sheet of a large picture.
type SheetId = [u32; 2];

/// One of the picture's sizes, with those of its sheets that are on the GPU so far.
struct MipLevel {
    pixels: Weak<RgbImage>,
    sheets: BTreeMap<SheetId, TextureHandle>,
}

/// The pixels that a sheet holds: its own, and a rim of its neighbours' so that no seam shows.
fn held_pixels(pixels: &RgbImage, sheet: SheetId) -> [std::ops::Range<u32>; 2] {
    let sides = [pixels.width(), pixels.height()];
    [0, 1].map(|axis| {
        let start = sheet[axis] * SHEET_SIDE;
        start.saturating_sub(1)..(start + SHEET_SIDE + 1).min(sides[axis])
    })
}

fn upload_sheet(ctx: &Context, pixels: &RgbImage, sheet: SheetId) -> TextureHandle {
    let [xs, ys] = held_pixels(pixels, sheet);
    let mut colours = Vec::with_capacity(xs.len() * ys.len());
    for row in pixels
        .as_chunks::<3>()
        .0
        .chunks(pixels.width() as usize)
        .skip(ys.start as usize)
        .take(ys.len())
    {
        colours.extend(
            row[xs.start as usize..xs.end as usize]
                .iter()
                .map(|&[r, g, b]| Color32::from_rgb(r, g, b)),
        );
    }
    ctx.load_texture(
        "picture",
        ColorImage::new([xs.len(), ys.len()], colours),
        TextureOptions::LINEAR,
    )
}

fn share_of(pixels: &RgbImage, [xs, ys]: [std::ops::Range<u32>; 2]) -> Rect {
    let share = |x: u32, y: u32| pos2(x as f32 / pixels.width() as f32, y as f32 / pixels.height() as f32);
    Rect::from_min_max(share(xs.start, ys.start), share(xs.end, ys.end))
}

/// Cuts the parts where sheets meet, and leaves out what is not in `view`.
fn by_sheet(pixels: &RgbImage, parts: &[PicturePart], view: Rect) -> BTreeMap<SheetId, Vec<PicturePart>> {
    let sheets_under = |from: f32, to: f32, side: u32| {
        let sheet_at = |share: f32| ((share * side as f32) as u32).min(side - 1) / SHEET_SIDE;
        sheet_at(from)..=sheet_at(to)
    };
    let mut cut: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for part in parts.iter().filter(|part| part.on_screen.intersects(view)) {
        for row in sheets_under(part.source.min.y, part.source.max.y, pixels.height()) {
            for col in sheets_under(part.source.min.x, part.source.max.x, pixels.width()) {
                let piece = part.within(share_of(
                    pixels,
                    [col, row].map(|nth| nth * SHEET_SIDE..(nth + 1) * SHEET_SIDE),
                ));
                if piece.source.is_positive() && piece.on_screen.intersects(view) {
                    cut.entry([col, row]).or_default().push(piece);
                }
            }
        }
    }
    cut
}

/// A mesh that paints `parts` from one texture. `held` is the share of the picture that the texture holds.
fn mesh(texture: TextureId, held: Rect, parts: &[PicturePart]) -> Shape {
    let mut mesh = Mesh::with_texture(texture);
    let to_texture = RectTransform::from_to(held, WHOLE_TEXTURE);
    for part in parts {
        mesh.add_rect_with_uv(part.on_screen, to_texture.transform_rect(part.source), part.tint);
    }
    mesh.into()
}

/// The textures of one picture, at each size that has been shown. Nothing is uploaded twice, however the player zooms.
#[derive(Default)]
pub struct PictureTexture {
    levels: Vec<MipLevel>,
    /// The pass in which a sheet was last uploaded.
    last_upload: Option<u64>,
}

impl PictureTexture {
    fn sheets(&mut self, pixels: &Arc<RgbImage>) -> &mut BTreeMap<SheetId, TextureHandle> {
        self.levels.retain(|level| level.pixels.strong_count() > 0);
        let index = self
            .levels
            .iter()
            .position(|level| level.pixels.as_ptr() == Arc::as_ptr(pixels));
        let index = index.unwrap_or_else(|| {
            self.levels.push(MipLevel {
                pixels: Arc::downgrade(pixels),
                sheets: BTreeMap::new(),
            });
            self.levels.len() - 1
        });
        &mut self.levels[index].sheets
    }

    /// The whole picture as one texture, which may be coarser than a width of `width` points needs.
    pub fn whole(&mut self, ctx: &Context, picture: &Picture, width: f32) -> TextureId {
        let pixels = picture.at_width_within(width * ctx.pixels_per_point(), WHOLE_SIDE);
        self.sheets(pixels)
            .entry([0, 0])
            .or_insert_with(|| upload(ctx, pixels))
            .id()
    }

    /// Paints parts of the picture. `width` is how many points wide the whole picture would be.
    pub fn paint(&mut self, painter: &Painter, picture: &Picture, width: f32, parts: &[PicturePart]) {
        let ctx = painter.ctx();
        let pixels = picture.at_width(width * ctx.pixels_per_point());
        if pixels.width().max(pixels.height()) <= WHOLE_SIDE {
            painter.add(mesh(self.whole(ctx, picture, width), WHOLE_TEXTURE, parts));
            return;
        }
        for (sheet, parts) in by_sheet(pixels, parts, painter.clip_rect()) {
            if let Some(texture) = self.sheet(ctx, pixels, sheet) {
                painter.add(mesh(texture, share_of(pixels, held_pixels(pixels, sheet)), &parts));
            } else {
                painter.add(mesh(self.whole(ctx, picture, width), WHOLE_TEXTURE, &parts));
                ctx.request_repaint();
            }
        }
    }

    /// The texture of one sheet, uploaded if need be. `None` if the upload has to wait for a later frame.
    fn sheet(&mut self, ctx: &Context, pixels: &Arc<RgbImage>, sheet: SheetId) -> Option<TextureId> {
        if let Some(texture) = self.sheets(pixels).get(&sheet) {
            return Some(texture.id());
        }
        let pass = Some(ctx.cumulative_pass_nr());
        if self.last_upload == pass {
            return None;
        }
        self.last_upload = pass;
        Some(
            self.sheets(pixels)
                .entry(sheet)
                .or_insert(upload_sheet(ctx, pixels, sheet))
                .id(),
        )
    }
}

#[cfg(test)]
mod tests {
    use piecefall_model::framing::Framing;

    use super::*;

    #[test]
    fn a_large_picture_goes_up_a_sheet_a_frame_and_never_twice() {
        let picture = Picture::new(&Arc::new(RgbImage::new(3000, 1100)), Framing::WHOLE);
        let ctx = Context::default();
        let mut texture = PictureTexture::default();
        let mut uploads_at = |width: f32| {
            let output = ctx.run_ui(egui::RawInput::default(), |ui| {
                texture.paint(ui.painter(), &picture, width, &[PicturePart::whole(ui.clip_rect())]);
            });
            let uploads = output
                .textures_delta
                .set
                .iter()
                .filter(|(id, _)| **id != TextureId::default())
                .count();
            output.drop_without_applying_deltas();
            uploads
        };
        let widths = [
            1200.0, 3000.0, 3000.0, 3000.0, 3000.0, 3000.0, 3000.0, 3000.0, 1200.0, 3000.0,
        ];
        assert_eq!(widths.map(&mut uploads_at), [1, 1, 1, 1, 1, 1, 1, 0, 0, 0]);
    }

    #[test]
    fn a_part_is_cut_where_sheets_meet_without_gap_or_overlap() {
        let on_screen = Rect::from_min_max(pos2(100.0, 50.0), pos2(400.0, 160.0));
        let cut = by_sheet(
            &RgbImage::new(3000, 1100),
            &[PicturePart::whole(on_screen)],
            Rect::EVERYTHING,
        );
        let area: f32 = cut.values().flatten().map(|part| part.on_screen.area()).sum();
        assert!(cut.len() == 6 && (area - on_screen.area()).abs() < 0.1);
        assert!((cut[&[1, 1]][0].on_screen.min - pos2(202.4, 152.4)).length() < 0.01);
    }
}
