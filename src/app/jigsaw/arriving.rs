//! Putting a puzzle that is ready on show, with the notices and offers that come with it.

use piecefall_albums::PictureChoice;
use piecefall_model::framing::Framing;
use piecefall_model::picture_ids::PictureSource;

use super::prepare::{Arrival, PreparedPuzzle, PuzzlePicture, ReadyPuzzle};
use super::{JigsawTab, Puzzle, StyledPuzzle};
use crate::app::shared::game_tab::GameTab;
use crate::app::shared::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::ui::jigsaw;
use crate::ui::jigsaw::command::{Pick, PuzzleRequest};
use crate::ui::jigsaw::table::TableView;
use crate::ui::jigsaw::tiles::TilesView;
use crate::ui::pages::frame::request::ShelfRequest;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::ui::toolkit::request::Request;
use crate::ui::toolkit::{Scene, page_link};
use crate::words::{sentences, tr};

/// A photo this many times as long as it is wide is offered a crop.
const PANORAMA: f32 = 2.4;

impl JigsawTab {
    pub(super) fn install(&mut self, prepared: PreparedPuzzle, host: &mut Host, scene: &mut Scene) {
        self.must_match_options &= prepared.is_stand_in();
        let PreparedPuzzle {
            puzzle_picture,
            design,
            game,
            arrival,
            unfinished,
            warning,
        } = prepared;
        host.notices.withdraw(Topic::Offer);
        host.notices.withdraw_news(Topic::Saved);
        if let Some(warning) = warning {
            warning.report(Topic::Photo, &mut host.notices);
        }
        welcome(&arrival, &puzzle_picture, &mut host.saved, &mut host.notices, scene);
        let is_cut_again = matches!(arrival, Arrival::CutAgain | Arrival::Cropped);
        let was_kept = if is_cut_again { self.hand_over_keeping() } else { false };
        // What was found on the shelf is then the puzzle that has just left it.
        if !was_kept && let Some(game) = unfinished {
            host.notices.offer(
                Topic::Offer,
                tr!("offer-unfinished"),
                tr!("resume"),
                ShelfRequest::Resume(game).into(),
            );
        }
        let is_cropped = matches!(arrival, Arrival::Cropped) && puzzle_picture.framing != Framing::WHOLE;
        let is_kept = was_kept || is_cropped || matches!(arrival, Arrival::Unwrapped);
        // The puzzle may have been renamed while it was being cut.
        let name = self.puzzle().map(|puzzle| puzzle.puzzle_picture().name.clone());
        let new_name = name.filter(|name| is_cut_again && *name != puzzle_picture.name);
        self.store_clock();
        let mut puzzle: Box<dyn Puzzle> = match game {
            ReadyPuzzle::Tiles(ready) => Box::new(StyledPuzzle::<TilesView>::new(
                puzzle_picture,
                design,
                *ready,
                scene.settings,
                &host.saved.store,
                &host.jobs,
            )),
            ReadyPuzzle::Pieces(ready) => Box::new(StyledPuzzle::<TableView>::new(
                puzzle_picture,
                design,
                *ready,
                scene.settings,
                &host.saved.store,
                &host.jobs,
            )),
        };
        if let Some(name) = new_name {
            puzzle.rename(name);
        } else if is_kept {
            puzzle.set_kept(true);
        }
        scene.announce(sentences([puzzle.info().title(), jigsaw::size_text(design)]));
        self.puzzle = Some(puzzle);
        host.saved.refresh();
    }

    /// Stops keeping the puzzle on show if it is kept and has had no move, and tells whether it did. The caller keeps
    /// the new cut instead, so such a puzzle is kept once, as it was last cut.
    fn hand_over_keeping(&mut self) -> bool {
        let Some(puzzle) = self
            .puzzle
            .as_mut()
            .filter(|puzzle| puzzle.is_kept() && !puzzle.was_played())
        else {
            return false;
        };
        puzzle.set_kept(false);
        true
    }
}

fn welcome(
    arrival: &Arrival,
    puzzle_picture: &PuzzlePicture,
    saved: &mut SavedData,
    notices: &mut Notices,
    scene: &mut Scene,
) {
    match arrival {
        Arrival::Opened(source) => {
            if let PictureSource::File(file) = source {
                saved.store.add_recent(file, puzzle_picture.photo.id().clone());
            }
            let aspect = puzzle_picture.picture.aspect();
            if aspect.max(1.0 / aspect) >= PANORAMA && !puzzle_picture.origin.is_mystery {
                notices.offer(
                    Topic::Offer,
                    tr!("offer-crop"),
                    tr!("crop"),
                    Request::from(page_link::CROP),
                );
            }
        }
        Arrival::Chosen(choice) => introduce(choice, puzzle_picture, saved, notices, scene),
        Arrival::Unwrapped => scene.request(page_link::GREETING),
        Arrival::CutAgain | Arrival::Cropped | Arrival::Other => {}
    }
}

/// Says where a chosen picture comes from, and offers another.
fn introduce(
    choice: &PictureChoice,
    puzzle_picture: &PuzzlePicture,
    saved: &mut SavedData,
    notices: &mut Notices,
    scene: &Scene,
) {
    let day = puzzle_picture.origin.day;
    saved.note_choice(choice, day);
    if let PictureSource::File(file) = &choice.source {
        saved.store.add_recent(file, puzzle_picture.photo.id().clone());
    }
    if day.is_none() && matches!(choice.source, PictureSource::BuiltIn(_)) {
        return;
    }
    let what = day.map_or_else(|| tr!("from-your-albums"), |day| jigsaw::day_text(day, scene.today));
    let when = choice
        .taken
        .map(|taken| jigsaw::taken_text(taken, day.unwrap_or(scene.today)));
    let another = PuzzleRequest::ChooseAnother {
        skipped: choice.identity.key,
        pick: day.map_or(Pick::Next, Pick::OfDay),
    };
    notices.mention(
        Topic::Offer,
        sentences([what].into_iter().chain(when)) + ".",
        tr!("not-this-one"),
        another.into(),
    );
}
