//! Getting a puzzle ready. All of this runs in a job, so the old puzzle stays playable meanwhile.

use crate::app::loading;
use crate::app::problem::Problem;
use crate::app::sitting::Opening;
use crate::platform::job::Progress;
use crate::platform::photo::built_in::BuiltIn;
use crate::platform::photo::{Framing, Limit, Photo, Picture, Source};
use crate::platform::settings::Settings;
use crate::platform::store::formats::jigsaw::{self, Restored, Setup};
use crate::platform::store::{Entry, GameId, Journal, Store, Wanted};
use crate::rules::jigsaw::{Cutter, Design, Jigsaw, Style};

/// How the player wants puzzles cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    pub style: Style,
    pub maxn: u32,
    pub has_rotation: bool,
}

impl Wish {
    pub fn of(settings: &Settings) -> Self {
        Self {
            style: settings.style,
            maxn: settings.maxn(),
            has_rotation: settings.rotation && settings.style == Style::Pieces,
        }
    }

    pub fn matching(design: Design) -> Self {
        Self { style: design.style, maxn: design.grid.maxn(), has_rotation: design.has_rotation }
    }

    pub fn is_met_by(self, subject: &Subject, journal: &Journal<Jigsaw>) -> bool {
        self.design(&subject.picture) == journal.dealer().design()
    }

    fn design(self, picture: &Picture) -> Design {
        Design::new(self.style, picture.size(), self.maxn, self.has_rotation)
    }

    pub fn store_in(self, settings: &mut Settings) {
        settings.style = self.style;
        settings.set_maxn(self.maxn);
        if self.style == Style::Pieces {
            settings.rotation = self.has_rotation;
        }
    }
}

/// A photo as a puzzle shows it.
#[derive(Clone)]
pub struct Subject {
    pub name: String,
    pub photo: Photo,
    pub framing: Framing,
    pub picture: Picture,
}

impl Subject {
    pub fn new(name: String, photo: Photo, framing: Framing) -> Self {
        Self { name, picture: Picture::new(&photo, framing), photo, framing }
    }
}

pub struct Prepared {
    pub subject: Subject,
    pub game: Opening<Jigsaw>,
    /// Set if it was just opened, and not cut again.
    pub source: Option<Source>,
    /// The same photo's puzzle on the shelf.
    pub unfinished: Option<GameId>,
    /// Something that went wrong without stopping it.
    pub warning: Option<Problem>,
}

pub type Outcome = Result<Prepared, Problem>;

pub fn cut(subject: Subject, wish: Wish, seed: u64) -> Outcome {
    let cutter = Cutter::new(wish.design(&subject.picture), subject.picture.full(), subject.picture.size());
    let game = cutter.deal(seed).map_err(|_| Problem::TooPlain { name: subject.name.clone() })?;
    let head = Setup::new(cutter.design(), subject.framing).head(subject.name.clone());
    let game = Opening::New { head, photo: Some(subject.photo.clone()), dealer: cutter, game };
    Ok(Prepared { subject, game, source: None, unfinished: None, warning: None })
}

pub fn open(source: Source, wish: Wish, seed: u64, progress: &Progress) -> Outcome {
    let name = source.name();
    let opened =
        source.open(Limit::WorkingCopy, progress).map_err(|why| Problem::BadPhoto { file: name.clone(), why })?;
    progress.reach(80);
    let warning = opened.is_incomplete.then(|| Problem::IncompletePhoto { file: name.clone() });
    let prepared = cut(Subject::new(name, Photo::new(opened.pixels), Framing::WHOLE), wish, seed)?;
    Ok(Prepared { source: Some(source), warning, ..prepared })
}

/// Looks on the shelf for the same photo, cut the same way if there is such a puzzle.
pub fn with_unfinished(prepared: Prepared, wish: Wish, store: &Store) -> Prepared {
    let Subject { photo, picture, .. } = &prepared.subject;
    let is_unfinished = |entry: &Entry| {
        entry.photo.as_ref() == Some(&photo.id) && entry.summary.is_shelved && !entry.summary.is_finished
    };
    let is_cut_otherwise = |entry: &Entry| Setup::of(&entry.head).map(Setup::design) != Some(wish.design(picture));
    let games = store.catalog().wait().unwrap_or_default().games;
    Prepared {
        unfinished: games.into_iter().filter(is_unfinished).min_by_key(is_cut_otherwise).map(|entry| entry.id),
        ..prepared
    }
}

pub fn resume(store: &Store, wanted: Wanted, progress: &Progress) -> Outcome {
    loading::resume(store, wanted, progress, |saved, lease| {
        let Restored { photo, framing, picture, journal } = jigsaw::restore(saved, lease)?;
        let subject = Subject { name: saved.head.title.clone(), photo, framing, picture };
        Some(Prepared { subject, game: Opening::Resumed(journal), source: None, unfinished: None, warning: None })
    })
}

/// A new deal of a stored puzzle, which stays as it is.
pub fn replay(store: &Store, game: GameId, seed: u64, progress: &Progress) -> Outcome {
    let (subject, wish) = loading::resume(store, Wanted::Game(game), progress, |saved, _| {
        let setup = Setup::of(&saved.head)?;
        Some((
            Subject::new(saved.head.title.clone(), saved.photo.clone()?, setup.framing()),
            Wish::matching(setup.design()),
        ))
    })?;
    cut(subject, wish, seed)
}

/// The puzzle last played, or else the first built-in picture. With `insist` it is cut anew if it
/// is not as wished.
pub fn latest(store: &Store, wish: Wish, insist: bool, seed: u64, progress: &Progress) -> Outcome {
    match resume(store, Wanted::LatestIn(jigsaw::SLOT.into()), progress) {
        Ok(Prepared { subject, game: Opening::Resumed(journal), .. })
            if insist && !wish.is_met_by(&subject, &journal) =>
        {
            cut(subject, wish, seed)
        }
        Ok(prepared) => Ok(prepared),
        Err(problem) => {
            let prepared = open(Source::BuiltIn(BuiltIn::Harbour), wish, seed, progress)?;
            Ok(Prepared { warning: problem.unless_gone(), ..prepared })
        }
    }
}
