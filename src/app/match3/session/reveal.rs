//! Finding what a level's veil hides: a photo that has not been offered yet, or else a detail of the picture
//! that the level's chapter is uncovering.

use std::sync::Arc;

use piecefall_albums::PictureChoice;
use piecefall_jobs::{Job, Progress};
use piecefall_model::built_in::BuiltInPicture;
use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::PictureSource;
use piecefall_photo::SizeLimit;
use piecefall_puzzle_picture::Picture;
use piecefall_rules::dice::Dice;
use piecefall_rules::match3::campaign::Chapter;
use piecefall_rules::match3::{Feature, Mode, campaign};

use crate::app::shared::host::Host;
use crate::levels::LevelFile;
use crate::pictures;
use crate::ui::match3::Scenery;
use crate::ui::toolkit::Scene;

/// A detail's share of each side of its picture.
const DETAIL: f32 = 0.45;
const DETAILS_ACROSS: usize = 3;

/// The picture under a level's veil.
pub struct HiddenPicture {
    pub picture: Picture,
    /// The photo that the picture shows, if it is from an album.
    pub photo: Option<PictureChoice>,
}

/// How far the search for the picture under the veil has got. It waits until the albums are known.
#[derive(Default)]
pub enum Reveal {
    #[default]
    Waiting,
    Finding(Job<Option<HiddenPicture>>),
    Found(Option<HiddenPicture>),
}

impl Reveal {
    pub fn hidden(&self) -> Option<&HiddenPicture> {
        if let Self::Found(hidden) = self {
            hidden.as_ref()
        } else {
            None
        }
    }

    pub fn advance(&mut self, mode: &Mode, seed: u64, host: &Host, scene: &Scene) {
        match self {
            Self::Waiting
                if host.albums.are_known() && host.albums.all().len() == scene.settings.preferences.albums.len() =>
            {
                let chooser = host.chooser();
                let today = scene.today;
                let mode = mode.clone();
                let mysteries = host.saved.catalog.hidden_pictures().clone();
                *self = Self::Finding(host.jobs.spawn(move |progress| {
                    let choice = Some(chooser.next(today, seed, None, progress))
                        .filter(|choice| !choice.identity.is_among(&mysteries));
                    choice.and_then(|choice| photo(choice, progress)).or_else(|| {
                        let (chapter, detail) = detail_for(&mode, seed);
                        let whole =
                            pictures::open_built_in(BuiltInPicture::Of(chapter), SizeLimit::WorkingCopy, progress)
                                .ok()?
                                .pixels;
                        Some(HiddenPicture {
                            picture: Picture::new(&Arc::new(whole), detail),
                            photo: None,
                        })
                    })
                }));
            }
            Self::Finding(job) => {
                if let Some(found) = job.poll() {
                    *self = Self::Found(found.ok().flatten());
                }
            }
            Self::Waiting | Self::Found(_) => {}
        }
    }
}

fn photo(choice: PictureChoice, progress: &Progress) -> Option<HiddenPicture> {
    let PictureSource::File(_) = choice.source else {
        return None;
    };
    let pixels = pictures::open(&choice.source, SizeLimit::LongSide(2048), progress)
        .ok()?
        .pixels;
    Some(HiddenPicture {
        picture: Picture::new(&Arc::new(pixels), Framing::WHOLE),
        photo: Some(choice),
    })
}

/// Chooses a chapter, and the part of its picture that a level hides. Each picture level of a chapter has a part of its
/// own.
fn detail_for(mode: &Mode, seed: u64) -> (Chapter, Framing) {
    let chapter = Scenery::chapter_of(mode).unwrap_or(Chapter::Orchard);
    let has_picture = |level: &&campaign::BuiltInLevel| level.level().features.contains(Feature::Veil);
    let nth = chapter
        .levels()
        .iter()
        .filter(has_picture)
        .position(|&level| *mode == level.into());
    let parts = DETAILS_ACROSS * DETAILS_ACROSS;
    // A step of two leaves a part between each and the next, and still comes by all nine.
    let part = (4 + 2 * nth.unwrap_or_else(|| Dice::new(seed).below(parts))) % parts;
    let step = (1.0 - DETAIL) / (DETAILS_ACROSS - 1) as f32;
    let [left, top] = [part % DETAILS_ACROSS, part / DETAILS_ACROSS].map(|nth| nth as f32 * step);
    (
        chapter,
        Framing {
            crop: [left, top, left + DETAIL, top + DETAIL],
            ..Framing::WHOLE
        },
    )
}
