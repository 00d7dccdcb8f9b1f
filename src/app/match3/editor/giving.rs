//! Giving a level's draft away, as a file or as a code.

use std::path::Path;

use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::level_code;

use crate::app::shared::exports::Export;
use crate::app::shared::host::Host;
use crate::levels::source;
use crate::ui::match3::editor;
use crate::ui::toolkit::command::CopyRequest;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::ui::toolkit::{Scene, keys};
use crate::words::{refusals, tr};

/// Starts to save the draft as a level file. `file` is the one that the draft was read from.
pub(super) fn save(draft: &LevelDraft, file: Option<&Path>, host: &mut Host) {
    let text = draft.text();
    host.export(Export {
        title: tr!("save-level"),
        name: editor::title(draft),
        replaces: file.map(Path::to_owned),
        extensions: &[source::EXTENSION],
        make: Box::new(move |_| Ok(text.into_bytes())),
    });
}

pub(super) fn copy_code(draft: &LevelDraft, notices: &mut Notices, scene: &mut Scene) {
    match level_code::encode(&draft.text()) {
        Ok(text) => scene.request(CopyRequest {
            text,
            news: tr!("code-copied", keys = keys::with_command("V")),
        }),
        Err(why) => notices.warn(Topic::Saved, refusals::of_code(why)),
    }
}
