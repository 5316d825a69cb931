//! "Your levels": a folder's packs, with new ones that are only drafts so far, and the installed sets.

use std::path::{Path, PathBuf};

use super::page::PackPage;
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::Next;
use crate::app::screens::cards::{CARDS_PER_PAGE, card_grid, word_card};
use crate::app::screens::editor;
use crate::app::screens::shelf::{OTHER_GAME, Shelf};
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::packs::catalogue::{Holds, Listed};
use crate::packs::{is_picture, manage, sharing};
use crate::render::Ink;
use crate::store::{Drafts, Folders};
use crate::task::Task;
use crate::text::printable_stem;
use crate::ui::theme::{BODY, PROMPT};
use crate::ui::{ButtonStyle, Node, Pages, Question, Turn, back_button, button, spacer, text};
use crate::window::file_dialog;

pub struct PackList {
    shelf: Shelf,
    /// Drafts that no pack in a list leads to, with their titles and what has become of their files. Their cards come first.
    unsaved: Vec<(PathBuf, String, Message)>,
    /// The paths of the drafts in any folder whose files are not there. Only the player's own folder lists those.
    orphans: Vec<PathBuf>,
    finding_orphans: Option<Task<Vec<PathBuf>>>,
    is_own_folder: bool,
    /// It holds another game's sets, and is only read.
    is_installed: bool,
    pages: Pages,
    /// Asks the system to show the folder.
    showing_folder: Option<Task<std::io::Result<()>>>,
    adding: Option<Task<Vec<Result<PathBuf, Message>>>>,
}

#[derive(Clone, PartialEq)]
pub enum Action {
    Open(Listed),
    Edit(PathBuf),
    New,
    Add,
    ShowFolder,
    Turn(Turn),
    Back,
}

impl PackList {
    pub fn new(folder: PathBuf, folders: &Folders) -> Self {
        let is_own_folder = folder == folders.own_levels();
        let is_installed = folders.is_installed_set(&folder);
        let installed_sets = if is_own_folder { folders.installed_sets.clone() } else { Vec::new() };
        Self {
            shelf: Shelf::new(folder, installed_sets),
            unsaved: Vec::new(),
            orphans: Vec::new(),
            finding_orphans: None,
            is_own_folder,
            is_installed,
            pages: Pages::of_size(CARDS_PER_PAGE),
            showing_folder: None,
            adding: None,
        }
    }

    fn count(&self) -> usize {
        self.unsaved.len() + self.shelf.packs().len()
    }

    fn in_view(&self) -> impl Iterator<Item = (usize, &Listed)> {
        self.shelf.in_view(&self.pages, self.unsaved.len())
    }

    fn lists(&self, path: &Path) -> bool {
        self.shelf.packs().iter().any(|listed| listed.path == path && !listed.is_folder)
            || self.unsaved.iter().any(|(unsaved, ..)| unsaved == path)
    }

    fn list_unsaved(&mut self, drafts: &Drafts) {
        self.unsaved.clear();
        for draft in &drafts.drafts {
            let is_here = draft.path.parent() == Some(&self.shelf.folder);
            if (is_here || self.orphans.contains(&draft.path)) && !self.lists(&draft.path) {
                let name = || printable_stem(&draft.path);
                let title = draft.info.as_ref().and_then(|info| info.title.clone()).unwrap_or_else(name);
                let state = if draft.base.is_empty() { tr!("draft-not-saved") } else { tr!("draft-of-moved-file") };
                self.unsaved.push((draft.path.clone(), title, state));
            }
        }
    }
}

impl Page for PackList {
    type Action = Action;

    fn name(&self) -> &'static str {
        "own-levels"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        if self.shelf.listed.is_none() {
            return spacer();
        }
        let drafts = self.pages.of(&self.unsaved).map(|(_, (path, title, state))| {
            word_card(Message::verbatim(title), state.clone(), Ink::GOLD, Action::Edit(path.clone()))
        });
        let packs = self
            .in_view()
            .map(|(_, listed)| self.shelf.card(listed, &services.store.progress, Action::Open(listed.clone())));
        let body = if self.adding.is_some() {
            text(tr!("choose-in-dialog"), PROMPT)
        } else if self.count() == 0 {
            text(self.shelf.trouble.clone().unwrap_or(tr!("no-packs")), BODY)
        } else {
            card_grid(Vec::from_iter(drafts.chain(packs)))
        };
        let title = if self.is_installed { Message::verbatim(OTHER_GAME) } else { tr!("your-levels") };
        let folder = (!self.is_own_folder).then(|| Message::verbatim(printable_stem(&self.shelf.folder)));
        let add_question = Question::ByHand(tr!("add-question"));
        let folder_question = Question::ByHand(tr!("folder-question"));
        let buttons = (
            button(tr!("new-pack"), Action::New).look(ButtonStyle::Bright).enabled_if(!self.is_installed),
            button(tr!("add"), Action::Add)
                .enabled_if(!self.is_installed && self.adding.is_none())
                .asking(add_question),
            button(tr!("folder"), Action::ShowFolder).asking(folder_question),
            back_button(Action::Back),
        );
        self.pages.view((self.count(), Action::Turn), (title, folder), body, buttons)
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Open(Listed { path, .. }) if self.shelf.holds(&path) == Some(Holds::OtherPacks) => {
                return Next::Browse(path);
            }
            Action::Open(Listed { path, is_folder }) => {
                let is_import = !is_folder && is_picture(&path) || self.shelf.holds(&path) == Some(Holds::Import);
                return Next::Push(if is_import { editor::open(path) } else { PackPage::new(path).boxed() });
            }
            Action::Edit(path) => return Next::Push(editor::open(path)),
            Action::New => {
                let has_draft = |path: &Path| services.store.drafts.drafts.iter().any(|draft| draft.path == path);
                let path = manage::new_name(&self.shelf.folder, |path| self.lists(path) || has_draft(path));
                return path.map_or(Next::Stay, |path| Next::Push(editor::open(path)));
            }
            Action::Add => {
                let folder = self.shelf.folder.clone();
                let add = move |files: Vec<PathBuf>| files.iter().map(|file| sharing::add(file, &folder)).collect();
                self.adding = Some(file_dialog::open_files(&tr!("add-levels").to_string(), add));
            }
            Action::ShowFolder => {
                let folder = self.shelf.folder.clone();
                self.showing_folder = Some(Task::start(move || open::that(dunce::simplified(&folder))));
            }
            Action::Turn(turn) => self.pages.turn(turn, self.count()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        if let Some(Err(_)) = self.showing_folder.as_ref().and_then(Task::poll) {
            services.notices.add(tr!("no-file-manager", path = &*self.shelf.folder));
        }
        if let Some(outcomes) = self.adding.as_ref().and_then(Task::poll) {
            self.adding = None;
            // A cancelled dialog cannot be told from a system that has none.
            if outcomes.is_empty() {
                services.notices.add(tr!("nothing-added"));
            }
            for outcome in outcomes {
                services.notices.add(match outcome {
                    Ok(path) => tr!("added", name = printable_stem(&path)),
                    Err(why) => tr!("not-added", why = why),
                });
            }
        }
        self.shelf.follow_folder();
        if let Some(orphans) = self.finding_orphans.as_ref().and_then(Task::poll) {
            self.orphans = orphans;
        }
        self.list_unsaved(&services.store.drafts);
        self.pages.update(self.count(), input);
        // A folder may take seconds to read, and must not keep the files' cards waiting.
        let mut in_view: Vec<_> = self.in_view().map(|(_, listed)| listed).collect();
        in_view.sort_by_key(|listed| listed.is_folder);
        self.shelf.read(in_view.into_iter().map(|listed| listed.path.clone()).collect(), services);
        pop_on_back(input)
    }

    fn shown(&mut self, services: &mut Services) {
        self.shelf.read_again();
        if self.is_own_folder {
            let paths: Vec<_> = services.store.drafts.drafts.iter().map(|draft| draft.path.clone()).collect();
            self.finding_orphans =
                Some(Task::start(|| paths.into_iter().filter(|path| manage::is_orphan(path)).collect()));
        }
    }
}
