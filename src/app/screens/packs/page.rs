//! One pack, which is a file or a folder: play it, look after it, or see what is wrong with it.

use std::path::PathBuf;
use std::sync::Arc;

use glam::vec2;

use super::renaming::Renaming;
use super::warnings::Warnings;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{NewRun, Next, Reply};
use crate::app::screens::editor;
use crate::app::screens::menu::{Scores, Stages, continue_button, continue_with};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::MAX_LEVELS;
use crate::level::csv::Format;
use crate::modes::Mode;
use crate::packs::{Pack, Playlist, Watch, manage, sharing};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::store::TopTen;
use crate::task::Task;
use crate::text::{counted, printable_path};
use crate::ui::{Button, Question, footer, grid, heading};
use crate::window::file_dialog;

const PREVIEW: Rect = Rect::new(100.0, 132.0, 760.0, 224.0);

pub struct PackPage {
    path: PathBuf,
    watch: Watch<Pack>,
    /// `None` until the pack has been read.
    pack: Option<Arc<Pack>>,
    /// It is another game's set, and is only read.
    is_installed: bool,
    deleting: Option<Task<Result<PathBuf, String>>>,
    sharing: Option<Task<Option<Result<PathBuf, String>>>>,
}

#[derive(Clone, Copy)]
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

    fn follow_chores(&mut self, services: &mut Services) {
        if let Some(outcome) = self.deleting.as_ref().and_then(Task::poll) {
            self.deleting = None;
            match outcome {
                Ok(kept) => {
                    // A new pack of the same name must not find this one's scores or draft.
                    services.store.follow_rename(&self.path, &kept);
                    services.notices.add(format!("Deleted. It can still be fetched from {}", printable_path(&kept)));
                }
                Err(why) => services.notices.add(format!("Not deleted: {why}")),
            }
        }
        if let Some(outcome) = self.sharing.as_ref().and_then(Task::poll) {
            self.sharing = None;
            services.notices.add(match outcome {
                Some(Ok(file)) => format!("Send {} to a friend, who adds it under Your levels.", printable_path(&file)),
                Some(Err(why)) => format!("No file was made: {why}"),
                None => format!("No file was made. The pack is in {}", printable_path(&self.path)),
            });
        }
    }
}

impl Page for PackPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        if self.pack.is_some() { "own-file" } else { "opening" }
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let Some(pack) = &self.pack else { return Vec::new() };
        let place = grid(4, 392.0, vec2(202.0, 76.0));
        let (plays, is_own) = (pack.count() > 0, !self.is_installed);
        let play = |index, label, mode| {
            let button = Button::new(place(index), label, Action::Play(mode)).enabled_if(plays);
            match next_stage(pack, mode, services) {
                0 => button,
                stage => button.detail(format!("From level {}", stage + 1)),
            }
        };
        let edit = match pack.format() {
            None => "Look inside",
            Some(Format::Foreign | Format::LBreakout | Format::Workbook) => "Edit a copy",
            Some(Format::Ours) => "Edit",
        };
        let saved = services.store.runs.latest_in_pack(&pack.identity.path);
        let back = Button::new(footer(3)(1), "Back", Action::Back);
        let mut buttons = Vec::from_iter(saved.map(|run| continue_button(footer(3)(2), run, Action::Continue)));
        buttons.extend([
            play(0, "Play", Mode::CLASSIC).bright_if(saved.is_none()),
            Button::new(place(1), "Levels", Action::Levels).enabled_if(plays),
            Button::new(place(2), "Top ten", Action::Scores).enabled_if(plays),
            play(3, "Play as Duo", Mode::DUO),
            Button::new(place(4), edit, Action::Edit),
            Button::new(place(5), "Rename", Action::Rename).enabled_if(is_own),
            Button::new(place(6), "Delete", Action::Delete)
                .detail(&pack.identity.title)
                .enabled_if(is_own)
                .asking(Question::Always("Delete this pack?")),
            Button::new(place(7), "Share", Action::Share)
                .enabled_if(plays && pack.count() <= MAX_LEVELS && self.sharing.is_none())
                .asking(Question::ByHand("Save the pack as a file? You will need the mouse.")),
            back,
        ]);
        let warnings = pack.faults().count();
        if warnings > 0 {
            buttons.push(Button::new(footer(3)(0), counted(warnings, "warning"), Action::Warnings));
        }
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Some(pack) = &self.pack else { return Next::Stay };
        let (path, identity) = (self.path.clone(), &pack.identity);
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
                let name = manage::file_name_for(&identity.title).unwrap_or("Levels".into()) + ".csv";
                let share = move |target: Option<PathBuf>| Some(sharing::share(&path, &target?));
                self.sharing = Some(file_dialog::save_file("Share this pack", name, share));
                Next::Stay
            }
            Action::Warnings => Next::Push(Warnings::new(pack).boxed()),
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.follow_chores(services);
        if let Some(pack) = self.watch.latest.take() {
            services.move_finder.notice(&pack.identity, &services.store);
            self.pack = Some(pack.into());
            self.is_installed = services.store.folders.is_installed_set(&self.path);
        }
        match &self.pack {
            Some(pack) if pack.is_missing() && self.deleting.is_none() => Next::Pop,
            _ => back_on_escape(input),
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

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(pack) = &self.pack else {
            return painter.text("Opening…", FIELD.centre(), Style::quiet(20.0).centred());
        };
        heading(painter, &pack.identity.title);
        let error = pack.first_error().unwrap_or_default();
        let Some(level) = pack.levels().nth(next_stage(pack, Mode::CLASSIC, services)) else {
            let is_bare_folder = pack.is_folder && pack.files.iter().all(|file| file.file == self.path);
            let (words, ink) = if is_bare_folder {
                ("This folder has no level file of its own.", Ink::TEXT)
            } else {
                (&*error, Ink::DANGER)
            };
            return painter.block(words, PREVIEW.centre(), Style::plain(22.0).ink(ink).centred().within(800.0));
        };
        let mut facts = counted(pack.count(), "level");
        if let Some(author) = &pack.author {
            facts += &format!(", by {author}");
        }
        match services.store.progress.cleared_in(&pack.identity, Mode::CLASSIC) {
            0 => {}
            cleared => facts += &format!("  ·  {cleared} cleared"),
        }
        painter.text(&facts, FIELD.centre().with_y(104.0), Style::quiet(19.0).centred().within(860.0));
        bricks::thumbnail(painter, PREVIEW, level);
        let (note, ink) = match pack.faults().next() {
            _ if !error.is_empty() => (format!("Left out: {error}"), Ink::DANGER),
            Some(first) => (first, Ink::GOLD),
            None => return,
        };
        painter.text(&note, FIELD.centre().with_y(372.0), Style::plain(15.0).ink(ink).centred().within(860.0));
    }
}
