//! The player's own level files, with their pictures.

use std::path::{Path, PathBuf};

use super::editor::Editor;
use super::own_file::OwnFile;
use super::stages::{PER_PAGE, card};
use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::disk::unused_name;
use crate::input::Input;
use crate::key::Key;
use crate::level::{self, Reading, Watch};
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::text::printable_path;
use crate::ui::{Button, Look, Pages, footer};

pub struct OwnLevels {
    folder: PathBuf,
    watch: Result<Watch, String>,
    files: Vec<Reading>,
    pages: Pages,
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
        let watch = std::fs::create_dir_all(&folder).map_err(notify::Error::from).and_then(|()| Watch::start(&folder));
        Self {
            folder,
            watch: watch.map_err(|error| error.to_string()),
            files: Vec::new(),
            pages: Pages { page: 0, size: PER_PAGE },
        }
    }
}

impl Page for OwnLevels {
    type Action = Action;

    fn name(&self) -> &'static str {
        "own-levels"
    }

    fn buttons(&self, _: &Shared) -> Vec<Button<Action>> {
        let files = self.pages.of(&self.files).map(|(index, file)| {
            let name = match &file.levels[..] {
                [only] => only.level.name.clone(),
                _ => file.file.file_name().unwrap_or_default().to_string_lossy().into(),
            };
            Button::new(card(index).0, name, Action::Open(index)).look(Look::Caption)
        });
        let actions = [
            Button::new(footer(4)(1), "New level", Action::New).look(Look::Bright),
            Button::new(footer(4)(2), "Back", Action::Back),
        ];
        files.chain(actions).chain(self.pages.turners(self.files.len(), 4, Action::Turn)).collect()
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Open(index) if !self.files[index].file.exists() => {
                return Next::Push(Box::new(Editor::new(&self.files[index].file, shared)));
            }
            Action::Open(index) => return Next::Push(OwnFile::new(&self.files[index].file).screen()),
            Action::New => {
                return Next::Push(Box::new(Editor::new(
                    &unused_name(|number| self.folder.join(format!("My level {number}.csv"))),
                    shared,
                )));
            }
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn shown(&mut self, _: &mut Shared) {
        self.watch.iter().for_each(|watch| watch.readings.send(level::load(&self.folder)));
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        if let Some(mut files) = self.watch.as_ref().ok().and_then(|watch| watch.readings.take()) {
            // An empty folder reads as one error about itself.
            files.retain(|file| file.file != self.folder);
            let drafts = shared.store.drafts.drafts.keys().map(Path::new);
            files.extend(
                drafts.filter(|path| path.parent() == Some(&self.folder) && !path.exists()).flat_map(level::load),
            );
            self.pages.page = self.pages.page.min(files.len().saturating_sub(1) / PER_PAGE);
            self.files = files;
        }
        if input.keyboard.pressed(&[Key::Escape]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        let centre = |y| FIELD.centre().with_y(y);
        painter.text("Your levels", centre(42.0), Style::bold(34.0).centred());
        painter.block(&printable_path(&self.folder), centre(88.0), Style::quiet(16.0).centred().within(900.0));
        if self.files.is_empty() {
            let advice = "Paint a new level, or save a CSV file in this folder.\n`wavebreaker export FOLDER` gives you the built-in ones to start from.";
            painter.block(
                self.watch.as_ref().err().map_or(advice, String::as_str),
                centre(320.0),
                Style::plain(21.0).centred().within(840.0),
            );
        }
        for (index, file) in self.pages.of(&self.files) {
            match file.levels.first() {
                Some(first) => bricks::thumbnail(painter, card(index).1, &first.level),
                None if !file.file.exists() => {
                    painter.text("Not saved yet", card(index).1.centre(), Style::plain(17.0).ink(Ink::GOLD).centred())
                }
                None => {
                    painter.text("Has an error", card(index).1.centre(), Style::plain(17.0).ink(Ink::DANGER).centred())
                }
            }
        }
    }
}
