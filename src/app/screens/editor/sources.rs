//! Choosing levels to bring into the editor: built-in ones, a picture, or those of another pack or game.

use std::path::{Path, PathBuf};

use super::layout::TOPIC;
use crate::app::page::Page;
use crate::app::screen::{Next, Reply};
use crate::app::screens::cards::{CARDS_PER_PAGE, card_grid, level_card, thumbnail, word_card};
use crate::app::screens::shelf::Shelf;
use crate::app::services::Services;
use crate::input::{Input, InputAction};
use crate::level::Level;
use crate::level::import::Import;
use crate::level::{campaign, duo_levels, splash_levels};
use crate::locale::{Message, tr};
use crate::packs::IfAmbiguous;
use crate::packs::catalogue::Listed;
use crate::render::Ink;
use crate::store::Folders;
use crate::task::Task;
use crate::text::printable_path;
use crate::ui::{Node, Pages, Turn, back_button, button};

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
    title: Message,
    words: Message,
    action: Action,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    BuiltIn,
    Enter(PathBuf),
    Read(PathBuf),
    Take(usize),
    TakeAll,
    Turn(Turn),
    Back,
}

impl Shortcut {
    fn to_folder(folder: &Path, words: Message) -> Self {
        let title = folder_name(folder);
        Self { title, words, action: Action::Enter(folder.into()) }
    }
}

impl Sources {
    pub fn new(folders: &Folders) -> Self {
        let mut shortcuts =
            vec![Shortcut { title: tr!("built-in"), words: tr!("built-in-levels"), action: Action::BuiltIn }];
        shortcuts.extend(folders.pictures.iter().map(|folder| Shortcut::to_folder(folder, tr!("look-for-picture"))));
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
    Pages::of_size(CARDS_PER_PAGE)
}

fn folder_name(folder: &Path) -> Message {
    Message::verbatim(printable_path(folder.file_name().map_or(folder, Path::new)) + "/")
}

impl Page for Sources {
    type Action = Action;

    fn name(&self) -> &'static str {
        "sources"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let back = back_button(Action::Back);
        if let Some((levels, pages)) = &self.opened {
            let cards =
                pages.of(levels).map(|(stage, level)| level_card(stage, level, thumbnail(level), Action::Take(stage)));
            let all = button(tr!("take-all"), Action::TakeAll).detail(tr!("levels", count = levels.len()));
            let titles = (tr!("which-level"), Some(tr!("you-get-a-copy")));
            return pages.view((levels.len(), Action::Turn), titles, card_grid(Vec::from_iter(cards)), (all, back));
        }
        let shortcuts = self.pages.of(&self.shortcuts).map(|(_, Shortcut { title, words, action })| {
            word_card(title.clone(), words.clone(), Ink::FOAM, action.clone())
        });
        let packs = self.in_view().map(|(_, listed)| {
            let path = listed.path.clone();
            self.shelf.card(
                listed,
                &services.store.progress,
                if listed.is_folder { Action::Enter(path) } else { Action::Read(path) },
            )
        });
        let note = self.shelf.trouble.clone().unwrap_or_else(|| folder_name(&self.shelf.folder));
        let count = self.shortcuts.len() + self.shelf.packs().len();
        self.pages.view(
            (count, Action::Turn),
            (tr!("start-level-from"), Some(note)),
            card_grid(Vec::from_iter(shortcuts.chain(packs))),
            back,
        )
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        let opened = self.opened.as_ref().map_or(&[][..], |(levels, _)| levels);
        match action {
            Action::BuiltIn => return self.offer([campaign(), duo_levels(), splash_levels()].concat()),
            Action::Enter(folder) => {
                self.shortcuts =
                    Vec::from_iter(folder.parent().map(|parent| Shortcut::to_folder(parent, tr!("folder-up"))));
                self.shelf = Shelf::of_existing(folder);
                self.pages = first_page();
            }
            Action::Read(path) => {
                self.reading = Some(Task::start(move || crate::packs::import(&path, IfAmbiguous::Copy)))
            }
            Action::Take(stage) => return Next::Reply(Reply::Levels(opened[stage..=stage].into())),
            Action::TakeAll => return Next::Reply(Reply::Levels(opened.into())),
            Action::Turn(turn) => {
                let (pages, cards) = self.shown_pages();
                pages.turn(turn, cards);
            }
            Action::Back => return self.back(),
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        match self.reading.as_ref().and_then(Task::poll) {
            Some(Ok(import)) => return self.offer(import.levels),
            Some(Err(why)) => services.notices.add_about(TOPIC, tr!("cannot-bring-in", why = why)),
            None => {}
        }
        self.shelf.follow_folder();
        let (pages, cards) = self.shown_pages();
        pages.update(cards, input);
        let files = self.in_view().filter(|(_, listed)| !listed.is_folder).map(|(_, listed)| listed.path.clone());
        self.shelf.read(files.collect(), services);
        if input.asks(InputAction::Back) { self.back() } else { Next::Stay }
    }
}
