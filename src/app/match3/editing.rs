//! The Match-3 tab's ways into the editor and out of it, and to the player's own levels.

use std::path::PathBuf;

use piecefall_jobs::Jobs;
use piecefall_model::catalog::Catalog;
use piecefall_model::own_level::{LevelKey, LevelOrigin, OwnLevel};
use piecefall_rules::match3::campaign::{self, BuiltInLevel, Chapter};
use piecefall_rules::match3::draft::LevelDraft;
use piecefall_rules::match3::{Action, Deal, Mode, Status};
use piecefall_store::{LevelCopied, Store};

use super::editor::Editor;
use super::on_show::OnShow;
use super::own::{self, LevelName};
use super::prepare::{self, DealSource, ReadyBoard};
use super::{Match3Tab, Session};
use crate::app::shared::game_tab::GameTab;
use crate::app::shared::host::Host;
use crate::app::shared::saved_data::SavedData;
use crate::levels::LevelFile;
use crate::ui::match3::command::{EditorCommand, LevelRequest};
use crate::ui::match3::{Scenery, wording};
use crate::ui::pages::own_levels;
use crate::ui::toolkit::Scene;
use crate::ui::toolkit::notices::{Notices, Topic};
use crate::words::{sentences, tr};

impl Match3Tab {
    /// Puts this editor on show. The game that was on show stays in the store.
    pub fn open_editor(&mut self, editor: Editor, scene: &mut Scene) {
        self.store_clock();
        self.on_show = OnShow::Editor {
            editor: Box::new(editor),
            trial: None,
        };
        self.go_to_editor(scene);
    }

    fn go_to_editor(&mut self, scene: &mut Scene) {
        self.loader.cancel();
        self.on_show.leave_trial();
        if let Some(editor) = self.on_show.editing() {
            scene.announce(sentences([tr!("level-editor"), editor.title()]));
        }
    }

    fn is_editing(&mut self, key: &LevelKey) -> bool {
        self.on_show.editor_mut().is_some_and(|editor| editor.key == *key)
    }

    pub fn edit_new_level(&mut self, catalog: &Catalog, notices: &mut Notices, scene: &mut Scene) {
        notices.withdraw(Topic::Level);
        notices.withdraw_news(Topic::Saved);
        let mut draft = LevelDraft::default();
        let mut drawn = catalog
            .own_levels
            .iter()
            .filter(|level| level.origin == LevelOrigin::Drawn);
        draft.captions.author = drawn
            .next()
            .map(|last| last.draft.captions.author.clone())
            .unwrap_or_default();
        self.edit_copy(draft, scene);
    }

    fn edit_copy(&mut self, draft: LevelDraft, scene: &mut Scene) {
        self.open_editor(Editor::of_copy(draft, None), scene);
    }

    /// Opens a copy of a built-in level, with its scene, and its title and tip in the player's language.
    pub(super) fn edit_built_in(&mut self, level: BuiltInLevel, scene: &mut Scene) {
        let mut draft = level.draft();
        if let Some(chapter) = Chapter::of(level.name) {
            draft.scene = (chapter != Scenery::OF_OWN_LEVELS).then_some(chapter);
            draft.captions.title = wording::level_title(level);
            draft.captions.tip = wording::tip(&level.into(), &level.level()).unwrap_or_default();
        }
        self.edit_copy(draft, scene);
    }

    /// Opens the editor for `--edit`, on the level that it names or else on a new one.
    pub fn edit_at_launch(&mut self, name_or_path: Option<PathBuf>, store: &Store) {
        match name_or_path {
            Some(level) => self.load(store, move |_, _| own::edit(&level)),
            None => {
                self.on_show = OnShow::Editor {
                    editor: Box::new(Editor::of_copy(LevelDraft::default(), None)),
                    trial: None,
                }
            }
        }
    }

    pub(super) fn edit_own(&mut self, level: &OwnLevel, scene: &mut Scene) {
        if self.is_editing(&level.key) {
            self.go_to_editor(scene);
        } else {
            self.open_editor(Editor::of_own(level), scene);
        }
    }

    /// Opens a stored level in the editor, from its file if it has one. The file may have changed since the level was
    /// kept.
    fn edit_latest(&mut self, level: &OwnLevel, store: &Store, scene: &mut Scene) {
        let Some(file) = level.file().map(PathBuf::from) else {
            self.edit_own(level, scene);
            return;
        };
        let kept = ReadyBoard::Own(Box::new(level.clone()));
        self.load(store, move |_, _| own::edit(&file).or_else(|_| Ok(kept.into())));
    }

    pub fn level_request(&mut self, request: LevelRequest, saved: &SavedData, scene: &mut Scene) {
        match request {
            LevelRequest::PlayMode(mode) => self.play(mode, &saved.store),
            LevelRequest::Open(path) => self.open_level(path, &saved.store),
            LevelRequest::EditCopy(built_in) => self.edit_built_in(built_in, scene),
            LevelRequest::Edit(key) => {
                if let Some(level) = saved.catalog.own_level(&key) {
                    self.edit_latest(level, &saved.store, scene);
                }
            }
            LevelRequest::Play(key) => {
                if let Some(level) = saved.catalog.own_level(&key) {
                    let deal_source = self.deal_source();
                    self.play_own(level.clone(), deal_source, &saved.store);
                }
            }
        }
    }

    fn play_own(&mut self, level: OwnLevel, deal_source: DealSource, store: &Store) {
        let name = LevelName(own_levels::title(&level));
        self.load(store, move |store, progress| {
            own::play(store, name, level, deal_source, progress)
        });
    }

    pub fn open_code(&mut self, text: String, store: &Store) {
        let name = LevelName(tr!("untitled"));
        let deal_source = self.deal_source();
        self.load(store, move |store, progress| {
            own::open_code(store, name, text, deal_source, progress)
        });
    }

    /// Makes the editor go on with the copy that the store has made of its level.
    pub fn follow_copy(&mut self, copy: LevelCopied) {
        if let Some(editor) = self.on_show.editor_mut().filter(|editor| editor.visit == copy.visit) {
            editor.key = copy.key;
        }
    }

    /// Closes the editor if it holds this level. Call it when the level has been deleted.
    pub fn forget_level(&mut self, key: &LevelKey) {
        if self.is_editing(key) {
            self.on_show = OnShow::Nothing;
        }
    }

    pub fn editor_command(&mut self, command: EditorCommand, saved: &SavedData, jobs: &Jobs, scene: &mut Scene) {
        match (&mut self.on_show, command) {
            (OnShow::Editor { editor, .. }, _) => editor.command(command, jobs),
            (OnShow::Trial { .. }, EditorCommand::Edit | EditorCommand::Try) => self.go_to_editor(scene),
            (OnShow::Game(_), EditorCommand::Edit) => self.edit_level_on_show(saved, scene),
            (OnShow::Nothing | OnShow::Game(_) | OnShow::Duel(_) | OnShow::Trial { .. }, _) => {}
        }
    }

    fn edit_level_on_show(&mut self, saved: &SavedData, scene: &mut Scene) {
        let Some(setup) = self.session().map(|session| session.setup().clone()) else {
            return;
        };
        if let Some(level) = saved.catalog.own_level_of(&setup) {
            self.edit_latest(level, &saved.store, scene);
        } else if let Mode::Level(name) = &setup.mode
            && let Some(level) = campaign::find(name)
        {
            self.edit_built_in(level, scene);
        } else if let Ok(draft) = LevelDraft::parse(&setup.level.source) {
            self.edit_copy(draft, scene);
        }
    }

    pub(super) fn advance_editor(&mut self, host: &mut Host, scene: &mut Scene) {
        match &mut self.on_show {
            OnShow::Nothing => return,
            OnShow::Game(_) | OnShow::Duel(_) => {}
            OnShow::Editor { editor, .. } => {
                if let Some(news) = editor.news_of_copy.take() {
                    host.notices.tell(Topic::Level, tr!(news));
                }
                if let Some(level) = editor.advance(host, scene) {
                    self.try_level(level, &host.saved.store);
                }
            }
            OnShow::Trial { editor, trial } => {
                if !editor.draft().is_proven()
                    && let Some(win) = winning_line(trial)
                {
                    editor.prove(win, &mut host.saved, &host.jobs);
                }
            }
        }
        let kept = self.on_show.editor_mut().filter(|editor| editor.is_kept);
        scene.settings.last_visit.draft = kept.map(|editor| editor.key.clone());
    }

    /// Starts a trial of the editor's level. A trial that is under way goes on, as long as the level is the same.
    fn try_level(&mut self, level: OwnLevel, store: &Store) {
        if let OnShow::Editor { trial: Some(last), .. } = &self.on_show
            && last.setup().level.source == level.text
            && !last.is_over()
        {
            self.on_show.enter_trial(None);
            return;
        }
        let name = own_levels::title(&level);
        self.load(store, move |_, _| prepare::trial(name, level));
    }
}

/// The deal and the moves of a game that is won within its moves.
fn winning_line(session: &Session) -> Option<Deal> {
    let played = session.in_play.journal.game();
    if played.game().status() != Status::Won {
        return None;
    }
    let moves = played.actions().iter().map(|&action| {
        if let Action::Move(made) = action {
            Some(made)
        } else {
            None
        }
    });
    Some(Deal {
        seed: played.deal().seed,
        solution: moves.collect::<Option<_>>()?,
    })
}
