//! Keeps the editor's work safe: in the file when asked to, and as a draft all the time. It never waits on the disk.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::history::Work;
use super::{History, LevelFile, SaveAs, SaveError};
use crate::disk;
use crate::locale::{Message, tr};
use crate::packs::{IfAmbiguous, is_foreign, manage, read_bytes};
use crate::store::{Draft, Drafts, Folders, SaveState, Stored};
use crate::task::{Outcome, Panicked, Task};

/// Being killed costs no more work than this.
const DRAFT_EVERY: Duration = Duration::from_millis(400);
/// How long the end of the program waits for a save. If that is not enough, the draft still has the work.
const CLOSING_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Autosave {
    pub file: LevelFile,
    /// The id of this work's draft in the store, if it has one.
    draft_id: Option<u64>,
    /// The work as it was when the draft was last brought up to date.
    drafted: Work,
    drafted_at: Duration,
    saving: Option<Task<Result<LevelFile, SaveError>>>,
    /// A save that was asked for while another was under way.
    next_save: Option<SaveAs>,
}

/// What opening a file comes to.
pub enum Opened {
    Ready {
        autosave: Box<Autosave>,
        history: History,
        notice: Option<Message>,
    },
    /// The file has been edited in more than one copy of the game. Open it again with one of these, the latest first.
    SeveralDrafts(Vec<Draft>),
    Failed(Panicked),
}

impl Outcome for Opened {
    fn after_panic() -> Self {
        Self::Failed(Panicked)
    }
}

impl Autosave {
    /// Opens `path` on another thread, with whichever of `drafts` belongs to it. A picture or another game's file
    /// opens as a new CSV file: beside it, or among the player's own if it is an installed set.
    pub fn open(path: PathBuf, drafts: Vec<Draft>, folders: Folders) -> Task<Opened> {
        Task::start(move || {
            let drafts_of = |path: &Path| {
                // A file that has been moved is known by its bytes.
                let bytes = read_bytes(path).unwrap_or_default();
                let has_moved_here =
                    |draft: &Draft| !bytes.is_empty() && *draft.base == *bytes && !draft.path.is_file();
                let own = drafts.iter().filter(|draft| disk::real_path(&draft.path) == path || has_moved_here(draft));
                Vec::from_iter(own.map(|draft| Draft { path: path.into(), ..draft.clone() }))
            };
            let source = disk::real_path(&path);
            let source_drafts = drafts_of(&source);
            if !source_drafts.is_empty() || !is_foreign(&source) {
                return Self::open_file(&source, source_drafts);
            }
            let beside = source.parent().filter(|_| !folders.is_installed_set(&path));
            let target = manage::name_for_csv(&source, beside.unwrap_or(&disk::real_path(&folders.own_levels())));
            let target_drafts = drafts_of(&target);
            if !target_drafts.is_empty() {
                return Self::open_file(&target, target_drafts);
            }
            match crate::packs::import(&source, IfAmbiguous::Copy) {
                Ok(import) => {
                    let (file, history) = LevelFile::start_from(&target, import);
                    let notice = tr!("saving-makes-a-copy", name = file.name());
                    Self::ready(file, history, None, Some(notice))
                }
                Err(why) => {
                    let (mut file, history) = LevelFile::open(&target, None);
                    file.unreadable = Some(why);
                    Self::ready(file, history, None, None)
                }
            }
        })
    }

    fn open_file(path: &Path, drafts: Vec<Draft>) -> Opened {
        disk::remove_leftovers(path.parent().unwrap_or(path));
        if drafts.len() > 1 {
            return Opened::SeveralDrafts(drafts);
        }
        let (file, history) = LevelFile::open(path, drafts.first());
        let notice = if file.is_saved(&history) {
            None
        } else if file.risk().is_none() {
            Some(tr!("draft-back"))
        } else {
            Some(tr!("draft-back-file-changed"))
        };
        Self::ready(file, history, drafts.first().map(|draft| draft.id), notice)
    }

    fn ready(file: LevelFile, history: History, draft_id: Option<u64>, notice: Option<Message>) -> Opened {
        let drafted = history.work().clone();
        let autosave = Self { file, draft_id, drafted, drafted_at: Duration::ZERO, saving: None, next_save: None };
        Opened::Ready { autosave: autosave.into(), history, notice }
    }

    /// Starts a save. `update` gives its outcome.
    pub fn save(&mut self, history: &History, how: SaveAs) {
        if self.is_saving() {
            self.next_save = Some(how);
            return;
        }
        let mut file = self.file.clone();
        let work = history.work().clone();
        self.saving = Some(Task::start(move || file.save(&work, how).map(|()| file)));
    }

    pub fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    pub fn has_draft(&self) -> bool {
        self.draft_id.is_some()
    }

    /// Call once a frame. Returns the outcome of a save that has just finished.
    pub fn update(
        &mut self,
        history: &History,
        drafts: &mut Stored<Drafts>,
        now: Duration,
    ) -> Option<Result<(), SaveError>> {
        // While the disk refuses, further drafts would only pile up in memory behind the one that is waiting.
        if now >= self.drafted_at + DRAFT_EVERY && drafts.state() != SaveState::Failing {
            self.drafted_at = now;
            if !history.work().reads_as(&self.drafted) {
                self.keep_draft(history, drafts);
            }
        }
        let outcome = self.saving.as_ref()?.poll()?;
        self.saving = None;
        let outcome = outcome.map(|file| self.file = file);
        self.keep_draft(history, drafts);
        if let Some(how) = self.next_save.take()
            && outcome.is_ok()
        {
            self.save(history, how);
        }
        Some(outcome)
    }

    /// Brings the draft up to date now. With nothing unsaved, that removes it.
    pub fn keep_draft(&mut self, history: &History, drafts: &mut Stored<Drafts>) {
        self.drafted = history.work().clone();
        self.replace_draft(self.file.draft(history), drafts);
    }

    pub fn drop_draft(&mut self, drafts: &mut Stored<Drafts>) {
        self.replace_draft(None, drafts);
    }

    /// For when the program may end: waits for a save that is under way, and keeps what is left as a draft.
    pub fn close(&mut self, history: &History, drafts: &mut Stored<Drafts>) {
        if let Some(Ok(file)) = self.saving.take().and_then(|task| task.wait(CLOSING_TIMEOUT)) {
            self.file = file;
        }
        self.keep_draft(history, drafts);
    }

    fn replace_draft(&mut self, draft: Option<Draft>, drafts: &mut Stored<Drafts>) {
        let earlier = std::mem::replace(&mut self.draft_id, draft.as_ref().map(|draft| draft.id));
        if earlier.is_some() || draft.is_some() {
            drafts.change(move |drafts| drafts.replace(earlier, draft.clone()));
        }
    }
}
