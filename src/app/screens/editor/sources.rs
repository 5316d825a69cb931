//! Choosing levels to bring into the editor: built-in ones, a picture, or those of another pack or game.

use std::path::{Path, PathBuf};

use super::layout::TOPIC;
use crate::app::page::Page;
use crate::app::screen::{Next, Reply};
use crate::app::screens::cards::{PER_PAGE, card, level_button};
use crate::app::screens::shelf::Shelf;
use crate::app::services::Services;
use crate::input::Input;
use crate::key::Key;
use crate::level::import::Import;
use crate::level::{Level, campaign, duo_levels, splash_levels};
use crate::packs::IfAmbiguous;
use crate::packs::catalogue::Listed;
use crate::render::{Ink, Painter, bricks};
use crate::store::Folders;
use crate::task::Task;
use crate::text::{counted, printable_path};
use crate::ui::{Button, Look, Pages, footer, paged_heading};

pub struct Sources {
    /// The cards that come before the folder's own.
    shortcuts: Vec<Shortcut>,
    shelf: Shelf,
    pages: Pages,
    reading: Option<Task<Result<Import, String>>>,
    /// The levels of the pack that has been opened, to choose among.
    opened: Option<(Vec<Level>, Pages)>,
}

struct Shortcut {
    title: String,
    word: &'static str,
    action: Action,
}

#[derive(Clone)]
pub enum Action {
    BuiltIn,
    Enter(PathBuf),
    Read(PathBuf),
    Take(usize),
    TakeAll,
    Turn(usize),
    Back,
}

impl Shortcut {
    fn to_folder(folder: &Path, word: &'static str) -> Self {
        let title = printable_path(folder.file_name().map_or(folder, Path::new)) + "/";
        Self { title, word, action: Action::Enter(folder.into()) }
    }
}

impl Sources {
    pub fn new(folders: &Folders) -> Self {
        let mut shortcuts =
            vec![Shortcut { title: "Built-in".into(), word: "The game's levels", action: Action::BuiltIn }];
        shortcuts.extend(folders.pictures.iter().map(|folder| Shortcut::to_folder(folder, "Look for a picture")));
        let shelf = Shelf::new(folders.own_levels(), folders.installed_sets.clone());
        Self { shortcuts, shelf, pages: first_page(), reading: None, opened: None }
    }

    fn in_view(&self) -> impl Iterator<Item = (usize, &Listed)> {
        self.shelf.in_view(&self.pages, self.shortcuts.len())
    }

    /// Whichever list is shown: its pages, and how many cards it has.
    fn shown_pages(&mut self) -> (&mut Pages, usize) {
        let cards = self.shortcuts.len() + self.shelf.packs().len();
        match &mut self.opened {
            Some((levels, pages)) => (pages, levels.len()),
            None => (&mut self.pages, cards),
        }
    }

    fn offer(&mut self, levels: Vec<Level>) -> Next {
        if levels.len() == 1 {
            return Next::Reply(Reply::Levels(levels));
        }
        self.opened = Some((levels, first_page()));
        Next::Stay
    }

    fn back(&mut self) -> Next {
        if self.opened.take().is_some() { Next::Stay } else { Next::Pop }
    }
}

fn first_page() -> Pages {
    Pages { page: 0, size: PER_PAGE }
}

impl Page for Sources {
    type Action = Action;

    fn name(&self) -> &'static str {
        "sources"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        let mut buttons = Vec::new();
        let (pages, cards) = if let Some((levels, pages)) = &self.opened {
            buttons.extend(pages.of(levels).map(|(stage, level)| level_button(stage, level, Action::Take(stage))));
            buttons.push(Button::new(footer(4)(1), "Take all", Action::TakeAll).detail(counted(levels.len(), "level")));
            (pages, levels.len())
        } else {
            for (index, Shortcut { title, action, .. }) in self.pages.of(&self.shortcuts) {
                buttons.push(Button::new(card(index).0, title, action.clone()).look(Look::Picture));
            }
            for (index, Listed { path, is_folder }) in self.in_view() {
                let action = if *is_folder { Action::Enter(path.clone()) } else { Action::Read(path.clone()) };
                buttons.push(self.shelf.button(index, path, action));
            }
            (&self.pages, self.shortcuts.len() + self.shelf.packs().len())
        };
        let back = if self.opened.is_some() { footer(4)(2) } else { footer(1)(0) };
        buttons.push(Button::new(back, "Back", Action::Back));
        buttons.extend(pages.turners(cards, 4, Action::Turn));
        buttons.extend(pages.leapers(cards, Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        let opened = self.opened.as_ref().map_or(&[][..], |(levels, _)| levels);
        match action {
            Action::BuiltIn => return self.offer([campaign(), duo_levels(), splash_levels()].concat()),
            Action::Enter(folder) => {
                self.shortcuts = Vec::from_iter(folder.parent().map(|parent| Shortcut::to_folder(parent, "↑ Up")));
                (self.shelf, self.pages) = (Shelf::of_existing(folder), first_page());
            }
            Action::Read(path) => {
                self.reading = Some(Task::start(move || crate::packs::import(&path, IfAmbiguous::Copy)))
            }
            Action::Take(stage) => return Next::Reply(Reply::Levels(opened[stage..=stage].into())),
            Action::TakeAll => return Next::Reply(Reply::Levels(opened.into())),
            Action::Turn(page) => self.shown_pages().0.page = page,
            Action::Back => return self.back(),
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        match self.reading.as_ref().and_then(Task::poll) {
            Some(Ok(import)) => return self.offer(import.levels),
            Some(Err(why)) => services.notices.add_about(TOPIC, format!("That cannot be brought in: {why}")),
            None => {}
        }
        self.shelf.follow_folder();
        let (pages, cards) = self.shown_pages();
        pages.turn_by_keys(cards, input);
        let files = self.in_view().filter(|(_, listed)| !listed.is_folder).map(|(_, listed)| listed.path.clone());
        self.shelf.read(files.collect(), services);
        if input.keyboard.pressed(&[Key::Escape]) { self.back() } else { Next::Stay }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let (pages, cards) = self.shown_pages();
        pages.draw_place(painter, cards);
        if let Some((levels, pages)) = &self.opened {
            paged_heading(painter, "Which level?", "You get a copy, and the original stays as it is");
            return pages.of(levels).for_each(|(stage, level)| bricks::thumbnail(painter, card(stage).1, level));
        }
        paged_heading(
            painter,
            "Start a level from",
            &self.shelf.trouble.clone().unwrap_or_else(|| printable_path(&self.shelf.folder)),
        );
        for (index, Shortcut { title, word, .. }) in self.pages.of(&self.shortcuts) {
            Shelf::draw_words(painter, index, title, word, Ink::FOAM);
        }
        for (index, listed) in self.in_view() {
            self.shelf.draw(painter, index, listed, &services.store.progress);
        }
    }
}
