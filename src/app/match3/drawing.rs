//! The tab's ways into the editor and out of it, and to the player's own levels.

use std::path::PathBuf;

use super::Match3Tab;
use super::editor::Editor;
use super::own::{self, Name};
use super::prepare::{Luck, Ready};
use crate::app::host::Host;
use crate::platform::own_level::{LevelKey, Origin, OwnLevel};
use crate::rules::match3::draft::Draft;
use crate::rules::match3::{Action, Deal, Status};
use crate::ui::Scene;
use crate::ui::command::{EditorCommand, LevelRequest};
use crate::ui::notices::Topic;
use crate::ui::pages::own_levels;
use crate::words::{sentences, tr};

/// What the tab has to do with the editor.
#[derive(Default)]
pub(super) enum Desk {
    #[default]
    Clear,
    Drawing(Box<Editor>),
    /// The game on show is of its draft.
    Trying(Box<Editor>),
}

impl Desk {
    pub fn drawing(&self) -> Option<&Editor> {
        if let Self::Drawing(editor) = self { Some(editor) } else { None }
    }

    pub fn drawing_mut(&mut self) -> Option<&mut Editor> {
        if let Self::Drawing(editor) = self { Some(editor) } else { None }
    }

    pub fn is_trying(&self) -> bool {
        matches!(self, Self::Trying(_))
    }

    pub fn take(&mut self) -> Option<Box<Editor>> {
        match std::mem::take(self) {
            Self::Clear => None,
            Self::Drawing(editor) | Self::Trying(editor) => Some(editor),
        }
    }

    fn holds(&self, key: &LevelKey) -> bool {
        matches!(self, Self::Drawing(editor) | Self::Trying(editor) if editor.key == *key)
    }
}

impl Match3Tab {
    pub fn draw(&mut self, editor: Box<Editor>, scene: &mut Scene) {
        self.loader.cancel();
        scene.announce(sentences([tr!("level-editor"), editor.title()]));
        self.desk = Desk::Drawing(editor);
    }

    pub fn draw_new_level(&mut self, host: &mut Host, scene: &mut Scene) {
        host.notices.withdraw(Topic::Level);
        host.notices.withdraw_news(Topic::Saved);
        let mut draft = Draft::default();
        let mut drawn = host.catalog.own_levels.iter().filter(|level| level.origin == Origin::Drawn);
        draft.captions.author = drawn.next().map(|last| last.draft.captions.author.clone()).unwrap_or_default();
        self.draw_copy(draft, scene);
    }

    fn draw_copy(&mut self, draft: Draft, scene: &mut Scene) {
        self.has_tried = false;
        self.draw(Box::new(Editor::of_copy(draft, None)), scene);
    }

    /// For `--edit`.
    pub fn edit_at_launch(&mut self, name_or_path: Option<PathBuf>, host: &Host) {
        match name_or_path {
            Some(level) => self.load(host, move |_, _| own::edit(&level)),
            None => self.desk = Desk::Drawing(Box::new(Editor::of_copy(Draft::default(), None))),
        }
    }

    pub(super) fn edit_own(&mut self, level: &OwnLevel, scene: &mut Scene) {
        let open = if self.desk.holds(&level.key) { self.desk.take() } else { None };
        self.has_tried &= open.is_some();
        self.draw(open.unwrap_or_else(|| Box::new(Editor::of_own(level))), scene);
    }

    /// Its file may have changed since it was kept.
    fn edit_latest(&mut self, level: &OwnLevel, host: &Host, scene: &mut Scene) {
        let Some(file) = level.file().map(PathBuf::from) else { return self.edit_own(level, scene) };
        let kept = Ready::Own(Box::new(level.clone()));
        self.has_tried = false;
        self.load(host, move |_, _| own::edit(&file).or_else(|_| Ok(kept.into())));
    }

    pub fn level_request(&mut self, request: LevelRequest, host: &Host, scene: &mut Scene) {
        match request {
            LevelRequest::Open(path) => self.open_level(path, host),
            LevelRequest::EditCopy(built_in) => self.draw_copy(built_in.draft(), scene),
            LevelRequest::Edit(key) => {
                if let Some(level) = host.catalog.own_level(&key) {
                    self.edit_latest(level, host, scene);
                }
            }
            LevelRequest::Play(key) => {
                if let Some(level) = host.catalog.own_level(&key) {
                    let luck = self.luck();
                    self.play_own(level.clone(), luck, host);
                }
            }
        }
    }

    fn play_own(&mut self, level: OwnLevel, luck: Luck, host: &Host) {
        let name = Name(own_levels::title(&level));
        self.load(host, move |store, progress| own::play(store, name, level, luck, progress));
    }

    pub fn open_code(&mut self, text: String, host: &Host) {
        let (name, luck) = (Name(tr!("untitled")), self.luck());
        self.load(host, move |store, progress| own::open_code(store, name, text, luck, progress));
    }

    /// Call when it has been deleted.
    pub fn forget_level(&mut self, key: &LevelKey) {
        if self.desk.holds(key) {
            self.desk = Desk::Clear;
        }
    }

    pub fn editor_command(&mut self, command: EditorCommand, host: &Host, scene: &mut Scene) {
        match (&mut self.desk, command) {
            (Desk::Drawing(_), EditorCommand::Edit) => {}
            (Desk::Drawing(editor), _) => editor.command(command, host),
            (Desk::Trying(_), EditorCommand::Edit | EditorCommand::Try) => {
                if let Some(editor) = self.desk.take() {
                    self.draw(editor, scene);
                }
            }
            (Desk::Clear, EditorCommand::Edit) => self.edit_level_on_show(host, scene),
            (Desk::Trying(_) | Desk::Clear, _) => {}
        }
    }

    fn edit_level_on_show(&mut self, host: &Host, scene: &mut Scene) {
        let Some(contest) = self.session.as_ref().map(|session| session.contest().clone()) else { return };
        if let Some(level) = host.catalog.own_level_of(&contest) {
            self.edit_latest(level, host, scene);
        } else if let Ok(draft) = Draft::parse(&contest.level.source) {
            self.draw_copy(draft, scene);
        }
    }

    pub(super) fn advance_editor(&mut self, host: &mut Host, scene: &mut Scene) {
        let own_win = self.own_win();
        match &mut self.desk {
            Desk::Drawing(editor) => {
                if let Some(level) = editor.advance(host, scene) {
                    self.try_level(level, host);
                }
            }
            Desk::Trying(editor) if !editor.draft().is_proven() => {
                if let Some(win) = own_win {
                    editor.prove(win, host);
                }
            }
            Desk::Trying(_) | Desk::Clear => {}
        }
        if self.session.is_some() || !matches!(self.desk, Desk::Clear) {
            let kept = self.desk.drawing().filter(|editor| editor.is_kept);
            scene.settings.draft = kept.map(|editor| editor.key.clone());
        }
    }

    /// A try that is under way goes on. One of an earlier draft is of no more use, and would fill the shelf.
    fn try_level(&mut self, level: OwnLevel, host: &Host) {
        if let Some(last) = self.session.as_ref().filter(|_| self.has_tried) {
            if last.contest().level.source == level.text && !last.is_over() {
                self.desk = self.desk.take().map_or(Desk::Clear, Desk::Trying);
                return;
            }
            last.sitting.journal.discard();
            self.session = None;
        }
        let luck = Luck { chosen: None, random: self.seeds.next() };
        self.play_own(level, luck, host);
        self.is_try_loading = true;
    }

    /// The game on show, if it is won within its moves.
    fn own_win(&self) -> Option<Deal> {
        let played = self.session.as_ref()?.sitting.journal.game();
        let moves =
            played.actions().iter().map(|&action| if let Action::Move(made) = action { Some(made) } else { None });
        let is_won = played.game().status() == Status::Won && self.desk.is_trying();
        Some(Deal { seed: played.deal().seed, solution: is_won.then(|| moves.collect::<Option<_>>())?? })
    }
}
