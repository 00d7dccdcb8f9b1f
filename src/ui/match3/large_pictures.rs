//! Textures of the built-in pictures, for the map and the ceremonies. A small copy stands in while a job decodes one.

use std::sync::{Arc, Mutex, PoisonError};

use egui::{Context, Id, TextureHandle, TextureId};
use image::RgbImage;
use piecefall_jobs::{Job, Jobs, Progress};
use piecefall_model::built_in::BuiltInPicture;
use piecefall_photo::SizeLimit;

use crate::pictures;
use crate::ui::toolkit::picture_texture;

const SMALL_SIDE: u32 = 480;
const LARGE_SIDE: u32 = 2048;
/// How many large textures are kept. Each takes 11 MB, and the Quest's ending shows six at once.
const LARGE_KEPT: usize = 6;

/// A large texture, or the job that decodes its pixels.
enum LargeTexture {
    Decoding(Job<Option<RgbImage>>),
    Ready(TextureHandle),
}

/// The large textures that were last asked for, newest last.
type Cache = Arc<Mutex<Vec<(BuiltInPicture, LargeTexture)>>>;

/// A texture of the picture that is sharp when it is shown `width` points wide, as soon as there is one.
pub fn texture(ctx: &Context, jobs: &Jobs, picture: BuiltInPicture, width: f32) -> TextureId {
    let needs_large = width * ctx.pixels_per_point() > SMALL_SIDE as f32;
    let sharp = if needs_large { large(ctx, jobs, picture) } else { None };
    sharp.unwrap_or_else(|| small(ctx, picture))
}

fn decode(picture: BuiltInPicture, side: u32, progress: &Progress) -> Option<RgbImage> {
    let opened = pictures::open_built_in(picture, SizeLimit::LongSide(side), progress);
    Some(opened.ok()?.pixels)
}

fn small(ctx: &Context, picture: BuiltInPicture) -> TextureId {
    let id = Id::unique(("small picture", picture));
    let texture = ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixels = decode(picture, SMALL_SIDE, &Progress::default()).unwrap_or_else(|| RgbImage::new(1, 1));
        let texture = picture_texture::upload(ctx, &pixels);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    texture.id()
}

fn large(ctx: &Context, jobs: &Jobs, picture: BuiltInPicture) -> Option<TextureId> {
    let cache = ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(Id::NULL).clone());
    let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
    let mut texture = match cache.iter().position(|(cached, _)| *cached == picture) {
        Some(index) => cache.remove(index).1,
        None => LargeTexture::Decoding(jobs.spawn(move |progress| decode(picture, LARGE_SIDE, progress))),
    };
    if let LargeTexture::Decoding(job) = &texture
        && let Some(Ok(Some(pixels))) = job.poll()
    {
        texture = LargeTexture::Ready(picture_texture::upload(ctx, &pixels));
    }
    let id = match &texture {
        LargeTexture::Ready(texture) => Some(texture.id()),
        LargeTexture::Decoding(_) => None,
    };
    cache.push((picture, texture));
    if cache.len() > LARGE_KEPT {
        cache.remove(0);
    }
    id
}
