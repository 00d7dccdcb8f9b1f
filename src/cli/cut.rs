//! `piecefall cut` writes the lines that cut a photo into pieces, as SVG or JSON.

use std::fmt::Write;

use piecefall_photo::SizeLimit;
use piecefall_rules::jigsaw::Grid;
use piecefall_rules::jigsaw::pieces::{Cut, PieceId, Point};
use serde::Serialize;

use super::args::CutArgs;
use super::{CliError, photo_files};

/// The number of points to each curve. It is smooth at any size that a laser cuts.
const STEPS: u32 = 8;
/// Laser cutters cut along a line this thin, and some engrave a thicker one.
const HAIRLINE_MM: f64 = 0.025;

pub(super) fn run(args: &CutArgs) -> Result<String, CliError> {
    let extension = args.output.extension().unwrap_or_default().to_ascii_lowercase();
    let write = match extension.to_str() {
        Some("svg") => svg,
        Some("json") => json,
        _ => {
            return Err(CliError::Usage(format!(
                "{} must end in .svg or .json",
                args.output.display()
            )));
        }
    };
    // The table cuts the working copy, whose proportions may differ by a pixel.
    let opened = photo_files::open(&args.photo, &args.output, SizeLimit::WorkingCopy)?;
    let size = opened.pixels.dimensions().into();
    let seed = args.seed.unwrap_or_else(piecefall_model::entropy);
    let cut = Cut::new(args.cut, Grid::for_picture(size, args.maxn), size, seed);
    let drawing = CutDrawing {
        cut: &cut,
        size: opened.full_size,
        width_mm: args.width,
    };
    photo_files::write(&args.output, write(&drawing).as_bytes())?;
    Ok(cut.count().to_string())
}

/// A cut, with the sizes at which it is to be drawn.
struct CutDrawing<'a> {
    cut: &'a Cut,
    /// The upright picture's size in pixels.
    size: [u32; 2],
    width_mm: f64,
}

impl CutDrawing<'_> {
    /// A point of the cut in pixels of the picture, to a thousandth.
    fn in_pixels(&self, point: Point) -> [f64; 2] {
        let frame = self.cut.frame().max;
        let pixels = |along: f32, whole: f32, side: u32| f64::from(along) / f64::from(whole) * f64::from(side);
        [
            pixels(point.x, frame.x, self.size[0]),
            pixels(point.y, frame.y, self.size[1]),
        ]
        .map(|pixels| (pixels * 1000.0).round() / 1000.0)
    }
}

fn to_millionths(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

/// Draws the cut as SVG. The frame comes last, so that the sheet is held in place until every piece is cut.
fn svg(drawing: &CutDrawing) -> String {
    let [width, height] = drawing.size;
    let width_mm = drawing.width_mm;
    let pixels_per_mm = f64::from(width) / width_mm;
    let height_mm = to_millionths(f64::from(height) / pixels_per_mm);
    let hairline = to_millionths(HAIRLINE_MM * pixels_per_mm);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width_mm}mm\" height=\"{height_mm}mm\" \
         viewBox=\"0 0 {width} {height}\" fill=\"none\" stroke=\"black\" stroke-width=\"{hairline}\">\n"
    );
    for edge in drawing.cut.inner_edges(STEPS) {
        let points: Vec<_> = edge
            .into_iter()
            .map(|point| drawing.in_pixels(point))
            .map(|[x, y]| format!("{x} {y}"))
            .collect();
        writeln!(svg, "<path d=\"M {}\"/>", points.join(" L ")).ok();
    }
    svg + &format!("<path d=\"M 0 0 L {width} 0 L {width} {height} L 0 {height} Z\"/>\n</svg>\n")
}

/// The JSON that is written: the picture's size in pixels, and every piece.
#[derive(Serialize)]
struct CutJson {
    width: u32,
    height: u32,
    pieces: Vec<PieceJson>,
}

/// One piece in the JSON: its outline in pixels, its neighbours' indices, and its figure's name if it is one.
#[derive(Serialize)]
struct PieceJson {
    outline: Vec<[f64; 2]>,
    neighbours: Vec<usize>,
    figure: Option<&'static str>,
}

fn json(drawing: &CutDrawing) -> String {
    let cut = drawing.cut;
    let [width, height] = drawing.size;
    let piece = |piece| PieceJson {
        outline: cut
            .outline(piece, STEPS)
            .into_iter()
            .map(|point| drawing.in_pixels(point))
            .collect(),
        neighbours: cut.neighbours(piece).map(PieceId::index).collect(),
        figure: cut.figure(piece),
    };
    let puzzle = CutJson {
        width,
        height,
        pieces: cut.pieces().map(piece).collect(),
    };
    serde_json::to_string(&puzzle).expect("it has only numbers and names") + "\n"
}
