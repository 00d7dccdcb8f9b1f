//! The SVG art and icons, rasterised for the size at which they are shown.

use std::collections::HashMap;

use egui::emath::Rot2;
use egui::{Color32, Context, Id, Mesh, Painter, Rect, SizeHint, TextureHandle, TextureId, TextureOptions, pos2};
use piecefall_rules::match3::Kind;

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
/// How many sizes of each drawing are cached. Older sizes are dropped, or resizing the window would fill memory with
/// them.
const SIZES_KEPT: usize = 6;

/// An SVG drawing or icon that is built into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Art {
    name: &'static str,
    svg: &'static [u8],
}

impl Art {
    pub const fn new(name: &'static str, svg: &'static [u8]) -> Self {
        Self { name, svg }
    }
}

macro_rules! drawings {
    ($folder:literal: $($constant:ident = $name:literal),+ $(,)?) => {
        $(pub const $constant: Art = Art::new(
            concat!($folder, "/", $name),
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name, ".svg")),
        );)+
    };
}
pub(crate) use drawings;

drawings!("art":
    DIAMOND = "diamond", SHIELD = "shield", BOW = "bow", DAGGER = "dagger", GOLDEN_DAGGER = "golden-dagger",
    POISON_DAGGER = "poison-dagger", LINE = "special-line", BLAST = "special-blast", WINGS = "special-wings", PRISM = "prism", STONE = "stone",
    TREASURE = "treasure", EXIT = "exit", STAR = "star", STAR_EMPTY = "star-empty", SPARK = "spark",
    GLOW = "glow", TROPHY = "trophy", LOGO = "logo", PARCEL = "parcel", RING = "ring", RAYS = "rays",
    SHARD = "shard", HAND = "hand", HARD = "hard", TRAVELLER = "traveller", UNDRAWN = "undrawn",
    FLAME = "flame", STOPWATCH = "stopwatch", MEDAL = "medal", CROWN = "crown",
);

/// The icons. They are white, so that they can be tinted.
pub mod icon {
    use crate::ui::toolkit::art::Art;

    drawings!("icons":
        CALENDAR = "calendar", CHECK = "check",  CLOSE = "close", CROP = "crop", DUEL = "duel", EDGES = "edges",
        EYE = "eye", FIT = "fit", FOLD = "fold", FOLDER = "folder", GALLERY = "gallery", GHOST = "ghost", HELP = "help",
        HINT = "hint", INVITE = "invite", HOURGLASS = "hourglass",
        JIGSAW = "jigsaw", LEFT = "left", MAP = "map", MATCH3 = "match3", OPEN = "open", PAUSE = "pause",
        PLAY = "play", PLUS = "plus", RECORDS = "records", REDO = "redo", RESTART = "restart", RIGHT = "right",
        GATHER = "gather", GIFT = "gift", PENCIL = "pencil", DICE = "dice", SAVE = "save", LETTER = "letter",
        SHAPE = "shape", STEP = "step", TAKE_OVER = "take-over", ROTATE_BACK = "rotate-back",
        ROTATE = "rotate", SETTINGS = "settings", SHELF = "shelf", SORT = "sort", TIDY = "tidy", TRASH = "trash",
        MINUS = "minus", ERASER = "eraser", MIRROR_ACROSS = "mirror-across", MIRROR_DOWN = "mirror-down",
        BRUSH = "brush", FILL = "fill", RECTANGLE = "rectangle", COPY = "copy", DOCUMENT = "document", PASTE = "paste",
        TRAY = "tray", UNDO = "undo", WARNING = "warning", ZOOM_IN = "zoom-in", ZOOM_OUT = "zoom-out",
    );
}

pub fn of_kind(kind: Kind) -> Art {
    [DIAMOND, SHIELD, BOW, DAGGER, GOLDEN_DAGGER, POISON_DAGGER][kind.index()]
}

/// The textures made so far for each drawing, with their widths in pixels, newest first.
#[derive(Clone, Default)]
struct Cache(HashMap<&'static str, Vec<(u32, TextureHandle)>>);

impl Art {
    /// A texture of the drawing that is sharp when it is shown `side` points wide.
    pub fn texture(self, ctx: &Context, side: f32) -> TextureId {
        let side_px = (side * ctx.pixels_per_point()).round().clamp(1.0, 1024.0) as u32;
        let cached = ctx.data_mut(|data| {
            let sizes = data.get_temp_mut_or_default::<Cache>(Id::NULL).0.get(self.name)?;
            sizes
                .iter()
                .find(|(size, _)| *size == side_px)
                .map(|(_, texture)| texture.id())
        });
        cached.unwrap_or_else(|| {
            #[expect(
                clippy::default_trait_access,
                reason = "the options' crate is not a direct dependency"
            )]
            let image =
                egui_extras::image::load_svg_bytes_with_size(self.svg, SizeHint::Width(side_px), &Default::default());
            debug_assert!(image.is_ok(), "{} is not valid SVG", self.name);
            let image = image.unwrap_or_else(|_| egui::ColorImage::filled([1, 1], Color32::TRANSPARENT));
            let texture = ctx.load_texture(self.name, image, TextureOptions::LINEAR);
            let id = texture.id();
            ctx.data_mut(|data| {
                let sizes = data
                    .get_temp_mut_or_default::<Cache>(Id::NULL)
                    .0
                    .entry(self.name)
                    .or_default();
                sizes.insert(0, (side_px, texture));
                sizes.truncate(SIZES_KEPT);
            });
            id
        })
    }

    /// Paints a drawing that stands still. It is aligned to whole pixels.
    pub fn paint(self, painter: &Painter, rect: Rect, tint: Color32) {
        use egui::emath::GuiRounding;
        let pixels_per_point = painter.pixels_per_point();
        let rect = Rect::from_min_size(
            rect.min.round_to_pixels(pixels_per_point),
            rect.size().round_to_pixels(pixels_per_point),
        );
        painter.image(self.texture(painter.ctx(), rect.width()), rect, WHOLE_TEXTURE, tint);
    }

    /// Paints a drawing that grows or turns. It is rasterised only once, at `usual_side`.
    pub fn paint_moving(self, painter: &Painter, usual_side: f32, rect: Rect, angle: f32, tint: Color32) {
        let mut mesh = Mesh::with_texture(self.texture(painter.ctx(), usual_side));
        mesh.add_rect_with_uv(rect, WHOLE_TEXTURE, tint);
        mesh.rotate(Rot2::from_angle(angle), rect.center());
        painter.add(mesh);
    }
}
