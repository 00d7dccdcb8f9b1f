//! Getting one of the player's own levels ready, from a file, a code or the store. All of this runs in a job.

use std::path::Path;

use piecefall_files::file_name;
use piecefall_jobs::Progress;
use piecefall_model::own_level::{LevelKey, LevelOrigin, OwnLevel};
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::{Deal, Level, campaign};
use piecefall_store::Store;

use super::prepare::{self, BoardResult, DealSource, PreparedBoard, ReadyBoard};
use crate::app::shared::problem::Problem;
use crate::levels::source;
use crate::levels::source::BadLevel;

/// What to call a level that has no title. Words are translated on the window's thread, so a job is given those that it
/// may need.
pub struct LevelName(pub String);

fn bad(file: &str) -> impl Fn(BadLevel) -> Problem {
    move |why| Problem::BadLevel {
        file: file.to_owned(),
        why,
    }
}

/// Gets a game ready from a level's text. `name` is for a level without a title, and for messages about its flaws.
fn play_text(
    store: &Store,
    LevelName(name): LevelName,
    text: String,
    own: impl FnOnce(String) -> Option<OwnLevel>,
    deal_source: DealSource,
    progress: &Progress,
) -> BoardResult {
    let level = Level::parse(&text).map_err(BadLevel::Invalid).map_err(bad(&name))?;
    let own = own(text).ok_or(Problem::Gone)?;
    let flaw = level.warning.clone().map(|flaw| Problem::FlawedLevel {
        file: name.clone(),
        flaw,
    });
    let title = level.title.clone().filter(|title| !title.is_empty()).unwrap_or(name);
    let prepared = prepare::play_own(store, &own.mode, title, level, deal_source, progress)?;
    Ok(PreparedBoard {
        warning: flaw.or(prepared.warning),
        kept: Some(own),
        ..prepared
    })
}

pub fn open_file(store: &Store, path: &Path, deal_source: DealSource, progress: &Progress) -> BoardResult {
    let file = file_name(path);
    let text = source::read(path).map_err(bad(&file))?;
    play_text(
        store,
        LevelName(file),
        text,
        |text| OwnLevel::of_file(path, text),
        deal_source,
        progress,
    )
}

pub fn open_code(
    store: &Store,
    name: LevelName,
    text: String,
    deal_source: DealSource,
    progress: &Progress,
) -> BoardResult {
    play_text(store, name, text, OwnLevel::of_code, deal_source, progress)
}

/// Gets a game of a stored level ready. The level's file is read again if it is still there. A draft that cannot be
/// played opens in the editor.
pub fn play(
    store: &Store,
    name: LevelName,
    level: OwnLevel,
    deal_source: DealSource,
    progress: &Progress,
) -> BoardResult {
    if let Some(path) = level.file().filter(|path| path.is_file()) {
        return open_file(store, path, deal_source, progress);
    }
    let prepared = play_text(
        store,
        name,
        level.text.clone(),
        |_| Some(level.clone()),
        deal_source,
        progress,
    );
    match prepared {
        Err(Problem::BadLevel { .. }) if level.origin == LevelOrigin::Drawn => {
            Ok(ReadyBoard::Own(Box::new(level)).into())
        }
        prepared => Ok(PreparedBoard {
            kept: None,
            ..prepared?
        }),
    }
}

/// Restarts a level from a file, with the file's new text if that is no longer the `known` one. `deal` is for the level
/// as it was, and is used if the file is unchanged, has gone, or is bad for now.
pub fn restart(
    store: &Store,
    path: &Path,
    known: &str,
    deal: Deal,
    deal_source: DealSource,
    progress: &Progress,
) -> PreparedBoard {
    match source::read(path) {
        Ok(text) if text == known => ReadyBoard::Deal(deal).into(),
        Err(BadLevel::Missing) => ReadyBoard::Deal(deal).into(),
        _ => match open_file(store, path, deal_source, progress) {
            Ok(prepared) => {
                let news = Problem::Reread { file: file_name(path) };
                PreparedBoard {
                    warning: prepared.warning.or(Some(news)),
                    ..prepared
                }
            }
            Err(problem) => PreparedBoard {
                warning: Some(problem),
                ..ReadyBoard::Deal(deal).into()
            },
        },
    }
}

/// Reads a built-in level or a level file for the editor. The level need not be playable.
pub fn edit(name_or_path: &Path) -> BoardResult {
    if let Some(level) = name_or_path.to_str().and_then(campaign::find) {
        return Ok(ReadyBoard::CopyOfBuiltIn(level).into());
    }
    let file = file_name(name_or_path);
    let text = source::read(name_or_path).map_err(bad(&file))?;
    let draft = LevelDraft::parse(&text)
        .map_err(BadLevel::Invalid)
        .map_err(bad(&file))?;
    let file = std::path::absolute(name_or_path).ok();
    Ok(ReadyBoard::Copy(Box::new(draft), file).into())
}

pub fn resume_editing(store: &Store, key: LevelKey, progress: &Progress) -> BoardResult {
    let Some(Ok(Some(level))) = store.own_level(key).wait_within(progress) else {
        return Err(Problem::Gone);
    };
    Ok(ReadyBoard::Own(Box::new(level)).into())
}
