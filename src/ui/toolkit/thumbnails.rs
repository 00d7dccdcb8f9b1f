//! Small pictures for the pages and the start screen. Painting one that is missing marks it as wanted, and the app then
//! makes it.
//!
//! All of them are painted here, so no page can give a mystery away by one.

use std::collections::HashMap;

use egui::epaint::RectShape;
use egui::{Align2, Color32, Context, Painter, Rect, TextureHandle, Vec2};
use image::RgbImage;
use piecefall_model::catalog::{Catalog, GameKind, ShelfEntry};
use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::{PhotoId, PictureSource};
use piecefall_model::summary::GameId;
use piecefall_rules::match3::Game;

use crate::pictures::NamedPicture;
use crate::ui::toolkit::art::icon;
use crate::ui::toolkit::{art, picture_texture, theme};

/// How many thumbnails are kept. This is several screens' worth, and about 50 MB.
pub const MAX_THUMBNAILS: usize = 128;

/// What a thumbnail shows. This is also its key in the cache.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ThumbnailOf {
    Source(PictureSource),
    /// A photo that is in the store.
    Photo(PhotoId, Framing),
    /// A puzzle as it was left.
    Game {
        id: GameId,
        photo: PhotoId,
        play_order: i64,
    },
    /// A match-3 game as it was left.
    Board {
        id: GameId,
        play_order: i64,
    },
}

impl ThumbnailOf {
    /// The picture of a game on the shelf. `None` unless the game is a jigsaw.
    pub fn photo_of(entry: &ShelfEntry) -> Option<Self> {
        let GameKind::Jigsaw { photo, framing, .. } = &entry.kind else {
            return None;
        };
        Some(Self::Photo(photo.clone(), *framing))
    }

    /// A game on the shelf as it was left. `None` unless the game is an unfinished jigsaw.
    pub fn table_of(entry: &ShelfEntry) -> Option<Self> {
        let GameKind::Jigsaw { photo, .. } = &entry.kind else {
            return None;
        };
        let as_left = Self::Game {
            id: entry.id,
            photo: photo.clone(),
            play_order: entry.summary.play_order,
        };
        (!entry.summary.is_finished).then_some(as_left)
    }
}

/// A thumbnail that the app has made, before it is uploaded as a texture.
#[derive(Default)]
pub struct MadeThumbnail {
    /// `None` if the picture could not be read.
    pub pixels: Option<RgbImage>,
    /// Set if the thumbnail is of a `PictureSource`.
    pub named: Option<NamedPicture>,
    /// Set if the thumbnail is of a match-3 game, which is painted from its board and has no pixels.
    pub game: Option<Game>,
}

/// What `Thumbnails::paint` painted: the picture, or one of the stand-ins for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Painted {
    Picture,
    Mystery,
    /// The thumbnail is not made yet, so it is not known which of the others it will be.
    Waiting,
    Unreadable,
}

/// One thumbnail in the cache, with the egui pass in which it was last shown.
struct Thumbnail {
    /// `None` if the picture could not be read.
    texture: Option<TextureHandle>,
    named: Option<NamedPicture>,
    game: Option<Game>,
    last_shown: u64,
}

/// A cache of the thumbnails that were shown most recently, and a list of those that are still wanted.
#[derive(Default)]
pub struct Thumbnails {
    made: HashMap<ThumbnailOf, Thumbnail>,
    wanted: Vec<ThumbnailOf>,
}

impl Thumbnails {
    /// Takes the list of thumbnails that were on screen, but not yet made, since the last call.
    pub fn take_wanted(&mut self) -> Vec<ThumbnailOf> {
        std::mem::take(&mut self.wanted)
    }

    pub fn insert(
        &mut self,
        ctx: &Context,
        subject: ThumbnailOf,
        MadeThumbnail { pixels, named, game }: &MadeThumbnail,
    ) {
        if self.made.len() >= MAX_THUMBNAILS
            && let Some(oldest) = self
                .made
                .iter()
                .min_by_key(|(_, made)| made.last_shown)
                .map(|(subject, _)| subject.clone())
        {
            self.made.remove(&oldest);
        }
        let texture = pixels.as_ref().map(|pixels| picture_texture::upload(ctx, pixels));
        self.made.insert(
            subject,
            Thumbnail {
                texture,
                named: named.clone(),
                game: game.clone(),
                last_shown: ctx.cumulative_pass_nr(),
            },
        );
    }

    /// Drops the thumbnails of a photo. Those that are still wanted are made again from the store, if it has the photo.
    pub fn forget_photo(&mut self, photo: &PhotoId) {
        self.made
            .retain(|subject, _| !matches!(subject, ThumbnailOf::Photo(its_photo, _) if its_photo == photo));
    }

    /// The name and the identity of a picture whose thumbnail has been made.
    pub fn named(&self, subject: &ThumbnailOf) -> Option<&NamedPicture> {
        self.made.get(subject)?.named.as_ref()
    }

    /// Drops the thumbnails of files, which may have changed since they were made.
    pub fn forget_files(&mut self) {
        self.made
            .retain(|subject, _| !matches!(subject, ThumbnailOf::Source(PictureSource::File(_))));
    }

    fn is_hidden(&self, subject: &ThumbnailOf, catalog: &Catalog) -> bool {
        match subject {
            ThumbnailOf::Board { .. } => false,
            ThumbnailOf::Photo(photo, _) | ThumbnailOf::Game { photo, .. } => catalog.hides_photo(photo),
            ThumbnailOf::Source(PictureSource::BuiltIn(picture)) => catalog.hides_picture(&picture.key().into()),
            ThumbnailOf::Source(PictureSource::File(_)) => {
                let identity = self.named(subject).and_then(|named| named.identity.as_ref());
                identity.is_some_and(|identity| catalog.hides_picture(identity))
            }
        }
    }

    /// The position of a match-3 game on the shelf, once it has been played out again.
    pub fn game(&mut self, ctx: &Context, entry: &ShelfEntry) -> Option<&Game> {
        let subject = ThumbnailOf::Board {
            id: entry.id,
            play_order: entry.summary.play_order,
        };
        let Some(made) = self.made.get_mut(&subject) else {
            self.wanted.push(subject);
            return None;
        };
        made.last_shown = ctx.cumulative_pass_nr();
        made.game.as_ref()
    }

    /// Fills `rect` with the middle of the picture.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, subject: ThumbnailOf, catalog: &Catalog) -> Painted {
        if self.is_hidden(&subject, catalog) {
            paint_mystery(painter, rect);
            return Painted::Mystery;
        }
        let Some(made) = self.made.get_mut(&subject) else {
            paint_stand_in(painter, rect, icon::OPEN, theme::CONTROL);
            if painter.clip_rect().intersects(rect) {
                self.wanted.push(subject);
            }
            return Painted::Waiting;
        };
        made.last_shown = painter.ctx().cumulative_pass_nr();
        let Some(texture) = &made.texture else {
            match subject {
                // A record's photo has gone with its last puzzle, which is no fault.
                ThumbnailOf::Photo(..) => paint_stand_in(painter, rect, icon::JIGSAW, theme::BOARD_RIM),
                _ => paint_stand_in(painter, rect, icon::WARNING, theme::TEXT_QUIET),
            }
            return Painted::Unreadable;
        };
        let stretch = rect.size() / texture.size_vec2();
        let uv = Rect::from_center_size(art::WHOLE_TEXTURE.center(), stretch / stretch.max_elem());
        painter.add(RectShape::filled(rect, theme::ROUNDING, Color32::WHITE).with_texture(texture.id(), uv));
        Painted::Picture
    }
}

fn paint_stand_in(painter: &Painter, rect: Rect, sign: art::Art, tint: Color32) {
    painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
    sign.paint(
        painter,
        Rect::from_center_size(rect.center(), Vec2::splat((0.6 * rect.height()).min(28.0))),
        tint,
    );
}

pub fn paint_mystery(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, theme::ROUNDING, theme::MYSTERY);
    let side = rect.size().min_elem();
    art::GLOW.paint_moving(
        painter,
        256.0,
        Rect::from_center_size(rect.center(), Vec2::splat(side)),
        0.0,
        theme::VEIL,
    );
    painter.text(
        rect.center(),
        Align2::CENTER_CENTER,
        "?",
        theme::bold((side * 0.14).round() * 4.0),
        theme::ACCENT_HOVERED,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bounded_number_is_held() {
        let ctx = Context::default();
        let mut thumbnails = Thumbnails::default();
        for number in 0..1000 {
            thumbnails.insert(
                &ctx,
                ThumbnailOf::Source(PictureSource::File(number.to_string().into())),
                &MadeThumbnail {
                    pixels: Some(RgbImage::new(2, 2)),
                    ..MadeThumbnail::default()
                },
            );
        }
        assert_eq!(thumbnails.made.len(), MAX_THUMBNAILS);
    }
}
