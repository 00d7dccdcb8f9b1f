//! Small pictures for the gallery and the shelf. Pages say which they show; the app makes them.

use std::collections::HashMap;

use egui::{Color32, Context, Painter, Rect, TextureHandle, Vec2};
use image::RgbImage;

use super::art::{self, icon};
use super::{picture_texture, theme};
use crate::platform::photo::Source;
use crate::platform::store::GameId;

/// Several screens' worth, and about 50 MB.
pub const MAX_THUMBNAILS: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Source(Source),
    Game(GameId),
}

struct Thumbnail {
    /// `None` if the picture could not be read.
    texture: Option<TextureHandle>,
    last_shown: u64,
}

#[derive(Default)]
pub struct Thumbnails {
    made: HashMap<Subject, Thumbnail>,
    wanted: Vec<Subject>,
}

impl Thumbnails {
    /// What was on screen without a thumbnail since the last call.
    pub fn take_wanted(&mut self) -> Vec<Subject> {
        std::mem::take(&mut self.wanted)
    }

    pub fn insert(&mut self, ctx: &Context, subject: Subject, pixels: Option<&RgbImage>) {
        if self.made.len() >= MAX_THUMBNAILS
            && let Some(oldest) =
                self.made.iter().min_by_key(|(_, made)| made.last_shown).map(|(subject, _)| subject.clone())
        {
            self.made.remove(&oldest);
        }
        let texture = pixels.map(|pixels| picture_texture::upload(ctx, pixels));
        self.made.insert(subject, Thumbnail { texture, last_shown: ctx.cumulative_pass_nr() });
    }

    /// Fills `rect` with the middle of the picture.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, subject: Subject) {
        let stand_in = |sign: art::Art, tint| {
            painter.rect_filled(rect, theme::ROUNDING, theme::WELL);
            sign.paint(painter, Rect::from_center_size(rect.center(), Vec2::splat(28.0)), tint);
        };
        let Some(made) = self.made.get_mut(&subject) else {
            stand_in(icon::OPEN, theme::CONTROL);
            if painter.clip_rect().intersects(rect) {
                self.wanted.push(subject);
            }
            return;
        };
        made.last_shown = painter.ctx().cumulative_pass_nr();
        let Some(texture) = &made.texture else { return stand_in(icon::WARNING, theme::TEXT_QUIET) };
        let stretch = rect.size() / texture.size_vec2();
        let uv = Rect::from_center_size(art::WHOLE_TEXTURE.center(), stretch / stretch.max_elem());
        painter
            .add(egui::epaint::RectShape::filled(rect, theme::ROUNDING, Color32::WHITE).with_texture(texture.id(), uv));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bounded_number_is_held() {
        let (ctx, mut thumbnails) = (Context::default(), Thumbnails::default());
        for number in 0..1000 {
            thumbnails.insert(
                &ctx,
                Subject::Source(Source::File(number.to_string().into())),
                Some(&RgbImage::new(2, 2)),
            );
        }
        assert_eq!(thumbnails.made.len(), MAX_THUMBNAILS);
    }
}
