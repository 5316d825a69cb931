//! One pack, which is a file or a folder: play it, look after it, or see what is wrong with it.

use std::path::PathBuf;
use std::sync::Arc;

use super::renaming::Renaming;
use super::warnings::Warnings;
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{NewRun, Next, Reply};
use crate::app::screens::cards::thumbnail;
use crate::app::screens::editor;
use crate::app::screens::menu::{Scores, Stages, continue_button, continue_with};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::MAX_LEVELS;
use crate::level::csv::Format;
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::packs::{Pack, Playlist, Watch, manage, sharing};
use crate::render::Ink;
use crate::store::TopTen;
use crate::task::Task;
use crate::ui::theme::{BODY, BUTTON, HINT, NOTE, PROMPT};
use crate::ui::{Node, Question, back_button, button, column, grid, heading, page, text};
use crate::window::file_dialog;

pub struct PackPage {
    path: PathBuf,
    watch: Watch<Pack>,
    /// `None` until the pack has been read.
    pack: Option<Arc<Pack>>,
    /// It is another game's set, and is only read.
    is_installed: bool,
    deleting: Option<Task<Result<PathBuf, Message>>>,
    sharing: Option<Task<Option<Result<PathBuf, Message>>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(Mode),
    Continue,
    Levels,
    Scores,
    Edit,
    Rename,
    Delete,
    Share,
    Warnings,
    Back,
}

/// The first level that is not cleared. A pack that is finished starts again.
fn next_stage(pack: &Pack, mode: Mode, services: &Services) -> usize {
    let record = services.store.progress.record(Some(&pack.identity));
    record.cleared_stages(mode, &pack.identity.fingerprints).iter().position(|is_cleared| !is_cleared).unwrap_or(0)
}

impl PackPage {
    pub fn new(path: PathBuf) -> Self {
        Self {
            watch: Watch::start(path.clone(), Pack::read),
            path,
            pack: None,
            is_installed: false,
            deleting: None,
            sharing: None,
        }
    }

    /// Tells the player when deleting or sharing has finished.
    fn follow_tasks(&mut self, services: &mut Services) {
        if let Some(outcome) = self.deleting.as_ref().and_then(Task::poll) {
            self.deleting = None;
            match outcome {
                Ok(kept) => {
                    // A new pack of the same name must not find this one's scores or draft.
                    services.store.follow_rename(&self.path, &kept);
                    services.notices.add(tr!("pack-deleted", path = &*kept));
                }
                Err(why) => services.notices.add(tr!("not-deleted", why = why)),
            }
        }
        if let Some(outcome) = self.sharing.as_ref().and_then(Task::poll) {
            self.sharing = None;
            services.notices.add(match outcome {
                Some(Ok(file)) => tr!("shared", path = &*file),
                Some(Err(why)) => tr!("not-shared", why = why),
                None => tr!("sharing-cancelled"),
            });
        }
    }

    fn summary<'a>(&self, pack: &'a Pack, services: &Services) -> Node<'a, Action> {
        if self.sharing.is_some() {
            return text(tr!("choose-in-dialog"), PROMPT);
        }
        let error = pack.first_error().unwrap_or_default();
        let Some(level) = pack.levels().nth(next_stage(pack, Mode::CLASSIC, services)) else {
            let is_bare_folder = pack.is_folder && pack.files.iter().all(|file| file.file == self.path);
            return if is_bare_folder {
                text(tr!("bare-folder"), BODY)
            } else {
                text(Message::verbatim(error), BODY.ink(Ink::DANGER))
            };
        };
        let standing = match services.store.progress.cleared_in(&pack.identity, Mode::CLASSIC) {
            0 => tr!("levels", count = pack.count()),
            cleared => tr!("levels-cleared", cleared = cleared, count = pack.count()),
        };
        let author = pack.author.as_deref().map(|author| tr!("by-author", author = author));
        let fault = match pack.faults().next() {
            _ if !error.is_empty() => Some(text(tr!("left-out", why = error), NOTE.ink(Ink::DANGER))),
            first => first.map(|first| text(Message::verbatim(first), HINT)),
        };
        column((
            text(Message::facts([standing].into_iter().chain(author)), BODY),
            thumbnail(level),
            fault.map(|fault| fault.height(44.0)),
        ))
    }
}

impl Page for PackPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        if self.pack.is_some() { "own-file" } else { "opening" }
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let Some(pack) = &self.pack else { return column(text(tr!("opening"), NOTE)) };
        let is_playable = pack.count() > 0;
        let play = |label, mode| {
            let stage = next_stage(pack, mode, services);
            button(label, Action::Play(mode))
                .enabled_if(is_playable)
                .detail((stage > 0).then(|| tr!("from-level", number = stage + 1)))
        };
        let edit = match pack.format() {
            None => tr!("look-inside"),
            Some(Format::Foreign | Format::LBreakout | Format::Workbook) => tr!("edit-a-copy"),
            Some(Format::Ours) => tr!("edit"),
        };
        let title = Message::verbatim(&pack.identity.title);
        let saved = services.store.runs.latest_in_pack(&pack.identity.path);
        // A shared file would silently lack whatever has an error.
        let can_share =
            is_playable && pack.first_error().is_none() && pack.count() <= MAX_LEVELS && self.sharing.is_none();
        let choices = (
            play(tr!("play"), Mode::CLASSIC).primary_if(saved.is_none()),
            button(tr!("pack-levels"), Action::Levels).enabled_if(is_playable),
            button(tr!("top-ten"), Action::Scores).enabled_if(is_playable),
            play(tr!("play-as-duo"), Mode::DUO),
            button(edit, Action::Edit),
            button(tr!("rename"), Action::Rename).enabled_if(!self.is_installed),
            button(tr!("delete"), Action::Delete)
                .detail(title.clone())
                .enabled_if(!self.is_installed)
                .asking(Question::Always(tr!("delete-pack-question"))),
            button(tr!("share"), Action::Share).enabled_if(can_share).asking(Question::ByHand(tr!("share-question"))),
        );
        let count = pack.faults().count();
        let faults = if pack.first_error().is_some() { "problems" } else { "warnings" };
        let faults = (count > 0).then(|| button(tr!(faults, count = count), Action::Warnings));
        page(
            heading(title),
            (self.summary(pack, services).grow(), grid(4, BUTTON, choices).rigid()),
            (faults, back_button(Action::Back), saved.map(|run| continue_button(run, Action::Continue))),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Some(pack) = &self.pack else { return Next::Stay };
        let path = self.path.clone();
        let identity = &pack.identity;
        match action {
            Action::Play(mode) => Next::start(NewRun {
                pack: Some(Playlist::new(Arc::clone(pack))),
                first_stage: next_stage(pack, mode, services),
                ..NewRun::of(mode)
            }),
            Action::Levels => {
                Next::Push(Stages::new(Mode::CLASSIC, Some(Arc::clone(pack)), &services.store.progress).boxed())
            }
            Action::Continue => continue_with(services.store.runs.latest_in_pack(&identity.path)),
            Action::Scores => {
                let table = TopTen {
                    tide: 0,
                    pack: Some(identity.clone()),
                    mode: Mode::CLASSIC,
                    difficulty: services.store.profile().difficulty,
                };
                Next::Push(Scores::new(table, None).boxed())
            }
            Action::Edit if pack.is_folder => Next::Browse(path),
            // Closing the editor then leads to the list, where the copy is.
            Action::Edit if pack.format() != Some(Format::Ours) => Next::Edit(path),
            Action::Edit => Next::Push(editor::open(path)),
            Action::Rename => Next::Push(Renaming::new(path, &identity.title).boxed()),
            Action::Delete => {
                self.deleting = Some(Task::start(move || manage::delete(&path)));
                Next::Stay
            }
            Action::Share => {
                let name = manage::file_name_for(&identity.title).unwrap_or(tr!("pack-levels").to_string()) + ".csv";
                let share = move |target: Option<PathBuf>| Some(sharing::share(&path, &target?));
                self.sharing = Some(file_dialog::save_file(&tr!("share-title").to_string(), name, share));
                Next::Stay
            }
            Action::Warnings => Next::Push(Warnings::new(pack).boxed()),
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.follow_tasks(services);
        if let Some(pack) = self.watch.latest.take() {
            services.move_finder.notice(&pack.identity, &services.store);
            self.pack = Some(pack.into());
            self.is_installed = services.store.folders.is_installed_set(&self.path);
        }
        match &self.pack {
            Some(pack) if pack.is_missing() && self.deleting.is_none() => Next::Pop,
            _ => pop_on_back(input),
        }
    }

    /// A run that has just ended here must not go on saving to a pack that is renamed or deleted.
    fn shown(&mut self, services: &mut Services) {
        services.playing = None;
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::Renamed(path) = reply {
            *self = Self::new(path);
        }
    }
}
