//! The player's own level files, with their pictures.

use std::path::{Path, PathBuf};

use super::editor;
use super::own_file::OwnFile;
use super::stages::{PER_PAGE, card};
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::disk;
use crate::input::Input;
use crate::level::{Reading, Watch};
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::store::Drafts;
use crate::task::Task;
use crate::text::printable_path;
use crate::ui::{Button, Look, Pages, footer};

pub struct OwnLevels {
    folder: PathBuf,
    /// Makes the folder, and gives its real path, which is what drafts are kept under.
    opening: Task<std::io::Result<PathBuf>>,
    state: State,
    files: Vec<Reading>,
    /// New files that so far are only drafts.
    unsaved: Vec<PathBuf>,
    pages: Pages,
}

enum State {
    Opening,
    Failed(String),
    Watching { watch: Watch, has_read: bool },
}

/// One card of the list.
enum Item<'a> {
    File(&'a Reading),
    Unsaved(&'a Path),
}

#[derive(Clone, Copy)]
pub enum Action {
    Open(usize),
    New,
    Turn(usize),
    Back,
}

impl OwnLevels {
    pub fn new(folder: PathBuf) -> Self {
        let path = folder.clone();
        Self {
            folder,
            opening: Task::start(move || std::fs::create_dir_all(&path).map(|()| disk::real_path(&path))),
            state: State::Opening,
            files: Vec::new(),
            unsaved: Vec::new(),
            pages: Pages { page: 0, size: PER_PAGE },
        }
    }

    fn items(&self) -> Vec<Item<'_>> {
        self.files.iter().map(Item::File).chain(self.unsaved.iter().map(|path| Item::Unsaved(path))).collect()
    }

    fn lists(&self, path: &Path) -> bool {
        self.files.iter().any(|file| file.file == path) || self.unsaved.iter().any(|unsaved| unsaved == path)
    }

    fn follow_folder(&mut self) {
        match self.opening.poll() {
            Some(Ok(real_path)) => {
                self.state = State::Watching { watch: Watch::start(real_path.clone()), has_read: false };
                self.folder = real_path;
            }
            Some(Err(error)) => self.state = State::Failed(format!("This folder cannot be made: {error}")),
            None => {}
        }
        let State::Watching { watch, has_read } = &mut self.state else { return };
        let Some(mut files) = watch.readings.take() else { return };
        // An empty folder reads as one error about itself.
        files.retain(|file| file.file != self.folder);
        self.files = files;
        *has_read = true;
    }

    fn list_unsaved(&mut self, drafts: &Drafts) {
        self.unsaved.clear();
        for draft in &drafts.drafts {
            if draft.path.parent() == Some(&self.folder) && !self.lists(&draft.path) {
                self.unsaved.push(draft.path.clone());
            }
        }
    }
}

impl Page for OwnLevels {
    type Action = Action;
    type Uses<'a> = &'a Drafts;

    fn uses(services: &mut Services) -> &Drafts {
        &services.store.drafts
    }

    fn name(&self) -> &'static str {
        "own-levels"
    }

    fn buttons(&self, _: &Drafts) -> Vec<Button<Action>> {
        if matches!(self.state, State::Opening | State::Watching { has_read: false, .. }) {
            return Vec::new();
        }
        let items = self.items();
        let mut buttons = Vec::new();
        for (index, item) in self.pages.of(&items) {
            buttons.push(Button::new(card(index).0, item.name(), Action::Open(index)).look(Look::Caption));
        }
        buttons.push(Button::new(footer(4)(1), "New level", Action::New).look(Look::Bright));
        buttons.push(Button::new(footer(4)(2), "Back", Action::Back));
        buttons.extend(self.pages.turners(items.len(), 4, Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, _: &Drafts) -> Next {
        match action {
            Action::Open(index) => match self.items()[index] {
                Item::File(reading) => Next::Push(OwnFile::new(reading.clone()).boxed()),
                Item::Unsaved(path) => Next::Push(editor::open(path.into())),
            },
            Action::New => {
                let mut paths = (1..).map(|number| self.folder.join(format!("My level {number}.csv")));
                paths.find(|path| !self.lists(path)).map_or(Next::Stay, |path| Next::Push(editor::open(path)))
            }
            Action::Turn(page) => {
                self.pages.page = page;
                Next::Stay
            }
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, drafts: &Drafts, input: &Input) -> Next {
        self.follow_folder();
        self.list_unsaved(drafts);
        self.pages.keep_within(self.files.len() + self.unsaved.len());
        back_on_escape(input)
    }

    fn draw(&mut self, _: &Drafts, _: &Input, painter: &mut Painter) {
        let centre = |y| FIELD.centre().with_y(y);
        painter.text("Your levels", centre(42.0), Style::bold(34.0).centred());
        painter.block(&printable_path(&self.folder), centre(88.0), Style::quiet(16.0).centred().within(900.0));
        let items = self.items();
        let message = match &self.state {
            State::Opening | State::Watching { has_read: false, .. } => return,
            State::Failed(why) => why,
            State::Watching { .. } if items.is_empty() => {
                "Paint a new level, or save a CSV file in this folder.\n`wavebreaker export FOLDER` gives you the built-in ones to start from."
            }
            State::Watching { .. } => "",
        };
        painter.block(message, centre(320.0), Style::plain(21.0).centred().within(840.0));
        for (index, item) in self.pages.of(&items) {
            let (picture, style) = (card(index).1, Style::plain(17.0).centred());
            match item {
                Item::File(file) => match file.levels.first() {
                    Some(first) => bricks::thumbnail(painter, picture, &first.level),
                    None => painter.text("Has an error", picture.centre(), style.ink(Ink::DANGER)),
                },
                Item::Unsaved(_) => painter.text("Not saved yet", picture.centre(), style.ink(Ink::GOLD)),
            }
        }
    }
}

impl Item<'_> {
    fn name(&self) -> String {
        let path = match self {
            Self::File(file) if file.levels.len() == 1 => return file.levels[0].level.name.clone(),
            Self::File(file) => &file.file,
            Self::Unsaved(path) => *path,
        };
        path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
