//! Drawing pieces into an image rather than the window, for a keepsake of a solved puzzle and for the shelf's
//! thumbnails.

use egui::{Color32, ColorImage, vec2};
use image::{Rgb, RgbImage};
use piecefall_photo::SizeLimit;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::jigsaw::pieces::{Cut, GroupId, Point, QuarterTurns, Table};

use super::bake::{PieceBaker, sprite_size};
use super::layout::{self, DrawnPiece, PieceLayout};
use super::{everything, to_point};
use crate::ui::jigsaw::table::cloth::Cloth;

const KEEPSAKE: SizeLimit = SizeLimit::LongSide(4096);
const SNAPSHOT_SIZE: [u32; 2] = [480, 264];

/// The whole picture with its cut lines.
pub fn finished(cut: &Cut, picture: &Picture) -> RgbImage {
    let mut image = piecefall_photo::shrink(picture.full(), KEEPSAKE);
    let scale = image.width() as f32 / cut.frame().size().x;
    let at_home = |piece| DrawnPiece {
        piece,
        group: GroupId(piece),
        centre: cut.centre(piece),
        turn: QuarterTurns::NONE,
        is_fixed: true,
        is_taken: false,
    };
    draw(&mut image, cut.pieces().map(at_home), Point::ZERO, scale, cut, picture);
    image
}

/// A small image of the table with all that lies on it. `table_colour` is the player's setting.
pub fn table(table: &Table, picture: &Picture, table_colour: Option<usize>) -> RgbImage {
    let [width, height] = SNAPSHOT_SIZE;
    let ground = Cloth::chosen(table_colour)
        .unwrap_or_else(|| Cloth::best_for_picture(picture))
        .colour;
    let layout = PieceLayout::new(table, layout::on_table(table, false));
    let size = vec2(width as f32, height as f32);
    let all = everything(table, &layout);
    let scale = 0.96 * (size / all.size()).min_elem();
    let corner = to_point(all.center() - size / (2.0 * scale));
    let mut image = RgbImage::from_fn(width, height, |x, y| {
        let on_table = corner + Point::new(x as f32, y as f32) * (1.0 / scale);
        let is_in_frame = table.has_frame() && table.cut().frame().contains(on_table);
        let colour = if is_in_frame {
            ground.lerp_to_gamma(Color32::BLACK, 0.2)
        } else {
            ground
        };
        let [r, g, b, _] = colour.to_array();
        Rgb([r, g, b])
    });
    draw(
        &mut image,
        layout.pieces().iter().copied(),
        corner,
        scale,
        table.cut(),
        picture,
    );
    image
}

/// Draws pieces over `image`. `corner` is the point of the table at the image's top left, and `scale` is in pixels per
/// table unit.
fn draw(
    image: &mut RgbImage,
    pieces: impl Iterator<Item = DrawnPiece>,
    corner: Point,
    scale: f32,
    cut: &Cut,
    picture: &Picture,
) {
    let [width, height] = sprite_size(cut, scale);
    let mut baker = PieceBaker::new(picture, cut, scale);
    let mut sprite = ColorImage::filled([width, height], Color32::TRANSPARENT);
    let middle = Point::new(width as f32 - 1.0, height as f32 - 1.0) * 0.5;
    for laid in pieces {
        sprite.pixels.fill(Color32::TRANSPARENT);
        baker.bake(laid.piece, laid.turn, &mut sprite.pixels, width);
        // Clear of whole and half pixels, so that rounding sends no two pixels to one.
        let centre = (laid.centre - corner) * scale;
        let centre = Point::new((2.0 * centre.x).floor() + 0.5, (2.0 * centre.y).floor() + 0.5) * 0.5;
        for (index, &over) in sprite.pixels.iter().enumerate().filter(|(_, pixel)| pixel.a() > 0) {
            let offset = (Point::new((index % width) as f32, (index / width) as f32) - middle).turned(laid.turn);
            let Point { x, y } = centre + offset;
            if x >= 0.0
                && y >= 0.0
                && let Some(Rgb([r, g, b])) = image.get_pixel_mut_checked(x as u32, y as u32)
            {
                [*r, *g, *b, _] = Color32::from_rgb(*r, *g, *b).blend(over).to_array();
            }
        }
    }
}
