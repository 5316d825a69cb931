//! Keeps the editor's work safe: in the file when asked to, and as a draft all the time.

use std::path::Path;
use std::time::Duration;

use glam::vec2;

use crate::app::Shared;
use crate::editor::{History, LevelFile, SaveError};
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, backdrop};
use crate::text::printable_path;
use crate::ui::{Button, Focus, Look, grid};

/// Being killed costs no more work than this.
const DRAFT_EVERY: Duration = Duration::from_millis(400);

pub struct Keeper {
    pub file: LevelFile,
    /// Why a save is waiting for an answer.
    question: Option<(&'static str, Focus)>,
    last_draft: Duration,
}

#[derive(Clone, Copy)]
enum Answer {
    Copy,
    Overwrite,
    Reload,
    Cancel,
}

impl Keeper {
    pub fn open(path: &Path, shared: &mut Shared) -> (Self, History) {
        let path = &std::fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or(path.into());
        let (file, history) = LevelFile::open(path, shared.store.drafts.drafts.get(&key(path)));
        if !file.is_saved(&history) {
            shared.notify(match file.risk() {
                None => "Your unsaved work is back. Undo to drop it.",
                Some(_) => "Your unsaved work is back, but the file has changed since. Save to choose between them.",
            });
        }
        (Self { file, question: None, last_draft: Duration::ZERO }, history)
    }

    /// Returns whether a question has taken this frame's input.
    pub fn update(&mut self, history: &mut History, shared: &mut Shared, input: &Input) -> bool {
        if input.now >= self.last_draft + DRAFT_EVERY {
            self.last_draft = input.now;
            self.keep_draft(history, shared);
        }
        let Some((_, focus)) = &mut self.question else { return false };
        let answer =
            focus.update(&answers(), input, &mut shared.audio).and_then(|pressed| answers()[pressed.index].action);
        match answer.or(input.keyboard.pressed(&[Key::Escape]).then_some(Answer::Cancel)) {
            Some(Answer::Copy) => self.attempt(history, shared, |file| file.save_copy(history)),
            Some(Answer::Overwrite) => self.attempt(history, shared, |file| file.save(history, true)),
            Some(Answer::Reload) => {
                (self.file, *history) = LevelFile::open(&self.file.path, None);
                self.question = None;
            }
            Some(Answer::Cancel) => self.question = None,
            None => {}
        }
        true
    }

    pub fn save(&mut self, history: &History, shared: &mut Shared) {
        self.attempt(history, shared, |file| file.save(history, false));
    }

    /// Returns whether there is unsaved work.
    pub fn keep_draft(&self, history: &History, shared: &mut Shared) -> bool {
        self.store_draft(key(&self.file.path), history, shared);
        !self.file.is_saved(history)
    }

    pub fn draw_question(&self, input: &Input, painter: &mut Painter) {
        if let Some((why, focus)) = &self.question {
            backdrop::dim(painter, 0.92);
            painter.block(
                &format!("{why}\nOverwriting would lose that."),
                FIELD.centre().with_y(230.0),
                Style::bold(30.0).centred(),
            );
            focus.draw_buttons(&answers(), painter);
            focus.draw_cursor(input, painter);
        }
    }

    fn attempt(
        &mut self,
        history: &History,
        shared: &mut Shared,
        save: impl FnOnce(&mut LevelFile) -> Result<(), SaveError>,
    ) {
        let old_key = key(&self.file.path);
        self.question = None;
        match save(&mut self.file) {
            Ok(()) => shared.notify(&format!("Saved {}", printable_path(&self.file.path))),
            Err(SaveError::WouldLose(why)) => self.question = Some((why, Focus::default())),
            Err(error) => shared.notify(&error.to_string()),
        }
        self.store_draft(old_key, history, shared);
    }

    fn store_draft(&self, key: String, history: &History, shared: &mut Shared) {
        let draft = self.file.draft(history);
        if shared.store.drafts.drafts.get(&key) != draft.as_ref() {
            shared.store.drafts.change(move |stored| match &draft {
                Some(draft) => _ = stored.drafts.insert(key.clone(), draft.clone()),
                None => _ = stored.drafts.remove(&key),
            });
        }
    }
}

fn key(path: &Path) -> String {
    path.to_string_lossy().into()
}

fn answers() -> [Button<Answer>; 4] {
    let place = grid(2, 320.0, vec2(300.0, 100.0));
    [
        Button::new(place(0), "Save a copy", Answer::Copy).look(Look::Bright),
        Button::new(place(1), "Overwrite", Answer::Overwrite),
        Button::new(place(2), "Drop my changes", Answer::Reload),
        Button::new(place(3), "Cancel", Answer::Cancel),
    ]
}
