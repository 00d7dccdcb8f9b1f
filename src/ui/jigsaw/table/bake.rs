//! Baking a piece, which is to draw it into pixels: its part of the picture, a bevel, and a fine cut line.

use egui::{Color32, ColorImage, Pos2, Rect, pos2};
use image::RgbImage;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{Cut, PieceId, Point, QuarterTurns};
use piecefall_rules::jigsaw::ring::with_next;

/// The direction towards the lamp, on screen.
const LIGHT: Point = Point::new(-0.55, -0.83);
/// The width of the bevel, in piece widths.
const BEVEL: f32 = 0.042;
const CUT_LINE: f32 = 0.007;
/// Where the picture is darker than this, the cardboard shows pale at the edge, or the piece would
/// vanish on a dark table.
const DARK: u8 = 110;
const RIM_LIGHT: f32 = 125.0;
/// The width of that pale rim, as a multiple of the cut line's width.
const RIM_WIDTH: f32 = 1.4;
/// Outlines are drawn this much too large, so joined pieces overlap and no table shows between them.
const OVERLAP_PX: f32 = 0.5;
/// A blank border that keeps a sprite's neighbours on a sheet from bleeding into it.
const BORDER_PX: usize = 2;

/// The size in pixels of the sprite for any piece of this cut. A sprite is centred on its piece's cell. `scale` is in
/// pixels per table unit.
pub fn sprite_size(cut: &Cut, scale: f32) -> [usize; 2] {
    let half = cut.half_extent();
    [half.x, half.y].map(|half| (2.0 * half * scale).ceil() as usize + BORDER_PX)
}

pub fn bake_piece(picture: &Picture, cut: &Cut, piece: PieceId, turn: QuarterTurns, scale: f32) -> ColorImage {
    let mut baker = PieceBaker::new(picture, cut, scale);
    let mut sprite = ColorImage::filled(baker.size, Color32::TRANSPARENT);
    baker.bake(piece, turn, &mut sprite.pixels, sprite.size[0]);
    sprite
}

/// The part of a piece's outline that is nearest to one pixel.
#[derive(Clone, Copy)]
struct Nearest {
    distance_squared: f32,
    /// From -1 where the outline faces away from the lamp, to 1 where it faces the lamp.
    facing: f32,
}

/// Draws the pieces of one cut into pixels, at one scale. It reuses its buffers from piece to piece.
pub struct PieceBaker<'a> {
    source: &'a RgbImage,
    cut: &'a Cut,
    scale: f32,
    size: [usize; 2],
    bevel_px: f32,
    nearest: Vec<Nearest>,
    /// For each row, where the outline crosses it.
    crossings: Vec<Vec<f32>>,
}

impl<'a> PieceBaker<'a> {
    pub fn new(picture: &'a Picture, cut: &'a Cut, scale: f32) -> Self {
        let size = sprite_size(cut, scale);
        let source = picture.at_width(cut.frame().size().x * scale);
        Self {
            source,
            cut,
            scale,
            size,
            bevel_px: (BEVEL * scale).max(1.3),
            nearest: Vec::new(),
            crossings: vec![Vec::new(); size[1]],
        }
    }

    /// Draws a piece into the top left of `pixels`, whose rows are `stride` apart. The piece stays upright, but is lit
    /// for the `turn` in which it will be shown. Returns the rectangle of pixels that may have been touched.
    pub fn bake(&mut self, piece: PieceId, turn: QuarterTurns, pixels: &mut [Color32], stride: usize) -> Rect {
        let [width, height] = self.size;
        let corner = self.cut.centre(piece) - Point::new(width as f32, height as f32) * (0.5 / self.scale);
        let steps = (self.scale.sqrt() * 0.42).ceil() as u32;
        let outline: Vec<Point> = self
            .cut
            .outline(piece, steps)
            .into_iter()
            .map(|point| (point - corner) * self.scale)
            .collect();
        self.trace(&outline, LIGHT.turned(turn.reversed()));

        let frame = self.cut.frame().size();
        let columns = taps(
            corner.x / frame.x,
            1.0 / (self.scale * frame.x),
            width,
            self.source.width(),
        );
        let rows = taps(
            corner.y / frame.y,
            1.0 / (self.scale * frame.y),
            height,
            self.source.height(),
        );
        let source = self.source.as_chunks::<3>().0;
        let source_width = self.source.width() as usize;
        // Tiny pieces are nearly all edge, and would turn to mud at full strength.
        let relief = (self.scale / 45.0).clamp(0.4, 1.0);
        let bevel_squared = self.bevel_px * self.bevel_px;
        let cut_line_px = (CUT_LINE * self.scale).max(0.9);
        for (y, (above, below, down)) in rows.into_iter().enumerate() {
            let upper = &source[above * source_width..];
            let lower = &source[below * source_width..];
            let crossings = &self.crossings[y];
            let mut passed = 0;
            let row = pixels[y * stride..][..width]
                .iter_mut()
                .zip(&self.nearest[y * width..])
                .zip(&columns);
            for (x, ((pixel, nearest), &(left, right, across))) in row.enumerate() {
                while crossings.get(passed).is_some_and(|&crossing| crossing < x as f32 + 0.5) {
                    passed += 1;
                }
                let is_inside = passed % 2 == 1;
                let is_near_edge = nearest.distance_squared < bevel_squared;
                if !is_inside && nearest.distance_squared >= 1.0 {
                    continue;
                }
                let [r, g, b] = mix(
                    mix(spread(upper[left]), spread(upper[right]), across),
                    mix(spread(lower[left]), spread(lower[right]), across),
                    down,
                )
                .to_rgb();
                *pixel = if is_near_edge {
                    let depth = nearest.distance_squared.sqrt() * if is_inside { 1.0 } else { -1.0 };
                    let slope = (1.0 - depth / self.bevel_px).min(1.0).powi(2) * nearest.facing * relief;
                    let cut_line = (1.0 - depth / cut_line_px).clamp(0.0, 1.0) * 0.55 * relief;
                    let alpha = (0.5 + OVERLAP_PX + depth).clamp(0.0, 1.0);
                    let shine = 0.5 * slope.max(0.0);
                    let shade = (1.0 + 0.6 * slope.min(0.0)) * (1.0 - cut_line) * alpha;
                    let darkness = f32::from(DARK.saturating_sub(r.max(g).max(b))) / f32::from(DARK);
                    let rim = (1.0 - depth / (RIM_WIDTH * cut_line_px)).clamp(0.0, 1.0) * darkness * RIM_LIGHT * alpha;
                    let lit = |sample: u8| ((f32::from(sample) + f32::from(255 - sample) * shine) * shade + rim) as u8;
                    Color32::from_rgba_premultiplied(lit(r), lit(g), lit(b), (alpha * 255.0) as u8)
                } else {
                    Color32::from_rgb(r, g, b)
                };
            }
        }
        let covered = outline.iter().fold(Rect::NOTHING, |covered, point| {
            covered.union(Rect::from_pos(pos2(point.x, point.y)))
        });
        // Further out a pixel is all but clear, and costs as much to draw as any other.
        covered
            .expand(0.3 + OVERLAP_PX)
            .intersect(Rect::from_min_max(Pos2::ZERO, pos2(width as f32, height as f32)))
    }

    /// Finds where the outline crosses each row, and the nearest side of the outline for each pixel within the bevel.
    fn trace(&mut self, outline: &[Point], light: Point) {
        let [width, height] = self.size;
        self.nearest.clear();
        self.nearest.resize(
            width * height,
            Nearest {
                distance_squared: f32::MAX,
                facing: 0.0,
            },
        );
        self.crossings.iter_mut().for_each(Vec::clear);
        // The pixels whose centres lie between two coordinates.
        let span =
            |low: f32, high: f32, limit: usize| ((low + 0.5) as usize).min(limit)..((high + 0.5) as usize).min(limit);
        for (&from, &to) in with_next(outline) {
            let side = to - from;
            let top = from.y.min(to.y);
            let bottom = from.y.max(to.y);
            let inverse_squared = 1.0 / side.dot(side).max(1e-9);
            for y in span(top, bottom, height) {
                self.crossings[y].push(from.x + ((y as f32 + 0.5 - from.y) / side.y).clamp(0.0, 1.0) * side.x);
            }
            let facing = Point::new(side.y, -side.x).dot(light) * inverse_squared.sqrt();
            let xs = span(
                from.x.min(to.x) - self.bevel_px,
                from.x.max(to.x) + self.bevel_px,
                width,
            );
            for y in span(top - self.bevel_px, bottom + self.bevel_px, height) {
                for (x, nearest) in xs.clone().zip(&mut self.nearest[y * width + xs.start..]) {
                    let offset = Point::new(x as f32 + 0.5, y as f32 + 0.5) - from;
                    let away = offset - side * (offset.dot(side) * inverse_squared).clamp(0.0, 1.0);
                    if away.dot(away) < nearest.distance_squared {
                        *nearest = Nearest {
                            distance_squared: away.dot(away),
                            facing,
                        };
                    }
                }
            }
        }
        self.crossings
            .iter_mut()
            .for_each(|row| row.sort_unstable_by(f32::total_cmp));
    }
}

/// For each of `count` pixels, the two source pixels around it and the second's weight out of 256.
/// `start` and `step` are shares of the source's length.
fn taps(start: f32, step: f32, count: usize, length: u32) -> Vec<(usize, usize, u64)> {
    let last = length as usize - 1;
    let tap = |nth: usize| {
        let at = ((start + (nth as f32 + 0.5) * step) * length as f32 - 0.5).clamp(0.0, last as f32);
        (
            at as usize,
            (at as usize + 1).min(last),
            ((at - (at as usize) as f32) * 256.0) as u64,
        )
    };
    (0..count).map(tap).collect()
}

/// Red, green and blue in 16 bits each of one word, so that one multiplication weighs all three.
#[derive(Clone, Copy)]
struct PackedChannels(u64);

fn spread([r, g, b]: [u8; 3]) -> PackedChannels {
    PackedChannels(u64::from(r) | u64::from(g) << 16 | u64::from(b) << 32)
}

fn mix(one: PackedChannels, other: PackedChannels, weight: u64) -> PackedChannels {
    PackedChannels((one.0 * (256 - weight) + other.0 * weight + 0x0080_0080_0080) >> 8 & 0x00ff_00ff_00ff)
}

impl PackedChannels {
    fn to_rgb(self) -> [u8; 3] {
        [self.0 as u8, (self.0 >> 16) as u8, (self.0 >> 32) as u8]
    }
}

#[cfg(test)]
mod tests {
    use piecefall_model::framing::Framing;
    use piecefall_rules::jigsaw::Grid;
    use piecefall_rules::jigsaw::pieces::Pattern;

    use super::*;

    #[test]
    fn joined_pieces_leave_no_gap_and_show_their_own_part_of_the_picture() {
        const SCALE: usize = 50;
        let pixels = RgbImage::from_fn(200, 150, |x, y| image::Rgb([x as u8, y as u8, 90]));
        let picture = Picture::new(&pixels.into(), Framing::WHOLE);
        let cut = Cut::new(Pattern::Classic, Grid { cols: 4, rows: 3 }, picture.size(), 1);
        let mut cover = vec![0_u8; 200 * 150];
        for piece in cut.pieces() {
            let sprite = bake_piece(&picture, &cut, piece, QuarterTurns::NONE, SCALE as f32);
            let [width, height] = sprite.size;
            let centre = cut.centre(piece) * SCALE as f32;
            let middle = sprite[(width / 2, height / 2)];
            assert!(
                middle.r().abs_diff(centre.x as u8) <= 1
                    && middle.g().abs_diff(centre.y as u8) <= 1
                    && middle.is_opaque()
            );
            assert_eq!(sprite[(0, 0)], Color32::TRANSPARENT);
            for (at, pixel) in sprite.pixels.iter().enumerate() {
                let x = (centre.x as usize + at % width).wrapping_sub(width / 2);
                let y = (centre.y as usize + at / width).wrapping_sub(height / 2);
                if x < 200 && y < 150 {
                    cover[y * 200 + x] = cover[y * 200 + x].max(pixel.a());
                }
            }
        }
        assert!(cover.iter().all(|&alpha| alpha >= 250));
    }
}
