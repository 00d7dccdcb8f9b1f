//! A picture on the GPU, at about the size at which it is shown.

use std::sync::{Arc, Weak};

use egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use image::RgbImage;

use crate::platform::photo::Picture;

pub fn upload(ctx: &Context, pixels: &RgbImage) -> TextureHandle {
    let image = ColorImage::from_rgb([pixels.width() as usize, pixels.height() as usize], pixels);
    ctx.load_texture("picture", image, TextureOptions::LINEAR)
}

#[derive(Default)]
pub struct PictureTexture(Option<(Weak<RgbImage>, TextureHandle)>);

impl PictureTexture {
    /// `width` is in points.
    pub fn at_width(&mut self, ctx: &Context, picture: &Picture, width: f32) -> TextureId {
        let max_side = ctx.input(|input| input.max_texture_side) as u32;
        let level = picture.at_width_within(width * ctx.pixels_per_point(), max_side);
        self.0.take_if(|(shown, _)| shown.as_ptr() != Arc::as_ptr(level));
        self.0.get_or_insert_with(|| (Arc::downgrade(level), upload(ctx, level))).1.id()
    }
}
