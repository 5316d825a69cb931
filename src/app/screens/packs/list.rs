//! "Your levels": a folder's packs, with new ones that are only drafts so far, and the installed sets.

use std::path::{Path, PathBuf};

use super::PackPage;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::Next;
use crate::app::screens::cards::{PER_PAGE, card};
use crate::app::screens::editor;
use crate::app::screens::shelf::Shelf;
use crate::app::services::Services;
use crate::input::Input;
use crate::packs::catalogue::{Holds, Listed};
use crate::packs::{is_picture, manage, sharing};
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style};
use crate::store::{Drafts, Folders};
use crate::task::Task;
use crate::text::{printable_path, printable_stem};
use crate::ui::{Button, Look, Pages, Question, footer, paged_heading};
use crate::window::file_dialog;

const WHEN_EMPTY: &str = "Paint a new pack, or add a level file, a spreadsheet or a picture.";

pub struct PackList {
    shelf: Shelf,
    /// Drafts that no pack in a list leads to, with their titles and what has become of their files. Their cards come first.
    unsaved: Vec<(PathBuf, String, &'static str)>,
    /// The paths of the drafts in any folder whose files are not there. Only the player's own folder lists those.
    orphans: Vec<PathBuf>,
    finding_orphans: Option<Task<Vec<PathBuf>>>,
    is_own_folder: bool,
    /// It holds another game's sets, and is only read.
    is_installed: bool,
    pages: Pages,
    /// Asks the system to show the folder.
    showing_folder: Option<Task<std::io::Result<()>>>,
    adding: Option<Task<Vec<Result<PathBuf, String>>>>,
}

#[derive(Clone)]
pub enum Action {
    Open(Listed),
    Edit(PathBuf),
    New,
    Add,
    ShowFolder,
    Turn(usize),
    Back,
}

impl PackList {
    pub fn new(folder: PathBuf, folders: &Folders) -> Self {
        let is_own_folder = folder == folders.own_levels();
        let is_installed = folders.is_installed_set(&folder);
        let installed_sets = if is_own_folder { folders.installed_sets.clone() } else { Vec::new() };
        let (shelf, pages) = (Shelf::new(folder, installed_sets), Pages { page: 0, size: PER_PAGE });
        Self {
            shelf,
            unsaved: Vec::new(),
            orphans: Vec::new(),
            finding_orphans: None,
            is_own_folder,
            is_installed,
            pages,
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
                let state = if draft.base.is_empty() { "Not saved yet" } else { "Draft of a moved file" };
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

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        if self.shelf.listed.is_none() {
            return Vec::new();
        }
        let mut buttons = Vec::new();
        for (index, (path, title, _)) in self.pages.of(&self.unsaved) {
            buttons.push(Button::new(card(index).0, title, Action::Edit(path.clone())).look(Look::Picture));
        }
        for (index, listed) in self.in_view() {
            buttons.push(self.shelf.button(index, &listed.path, Action::Open(listed.clone())));
        }
        let place = footer(6);
        buttons.extend([
            Button::new(place(1), "New pack", Action::New).look(Look::Bright).enabled_if(!self.is_installed),
            Button::new(place(2), "Add", Action::Add)
                .enabled_if(!self.is_installed && self.adding.is_none())
                .asking(Question::ByHand("Choose a file? You will need the mouse.")),
            Button::new(place(3), "Folder", Action::ShowFolder)
                .asking(Question::ByHand("Open the folder? You will need the mouse to come back.")),
            Button::new(place(4), "Back", Action::Back),
        ]);
        buttons.extend(self.pages.turners(self.count(), 6, Action::Turn));
        buttons.extend(self.pages.leapers(self.count(), Action::Turn));
        buttons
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
                self.adding = Some(file_dialog::open_files("Add levels", add));
            }
            Action::ShowFolder => {
                let folder = self.shelf.folder.clone();
                self.showing_folder = Some(Task::start(move || open::that(dunce::simplified(&folder))));
            }
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        if let Some(Err(_)) = self.showing_folder.as_ref().and_then(Task::poll) {
            services
                .notices
                .add(format!("No file manager answered. The folder is {}", printable_path(&self.shelf.folder)));
        }
        if let Some(outcomes) = self.adding.as_ref().and_then(Task::poll) {
            self.adding = None;
            // A cancelled dialog cannot be told from a system that has none.
            if outcomes.is_empty() {
                services.notices.add("Nothing was added. You can also open the folder, and put files there.");
            }
            for outcome in outcomes {
                services.notices.add(match outcome {
                    Ok(path) => format!("Added {}", printable_stem(&path)),
                    Err(why) => format!("Not added: {why}"),
                });
            }
        }
        self.shelf.follow_folder();
        if let Some(orphans) = self.finding_orphans.as_ref().and_then(Task::poll) {
            self.orphans = orphans;
        }
        self.list_unsaved(&services.store.drafts);
        self.pages.turn_by_keys(self.count(), input);
        // A folder may take seconds to read, and must not keep the files' cards waiting.
        let mut in_view: Vec<_> = self.in_view().map(|(_, listed)| listed).collect();
        in_view.sort_by_key(|listed| listed.is_folder);
        self.shelf.read(in_view.into_iter().map(|listed| listed.path.clone()).collect(), services);
        back_on_escape(input)
    }

    fn shown(&mut self, services: &mut Services) {
        self.shelf.read_again();
        if self.is_own_folder {
            let paths: Vec<_> = services.store.drafts.drafts.iter().map(|draft| draft.path.clone()).collect();
            self.finding_orphans =
                Some(Task::start(|| paths.into_iter().filter(|path| manage::is_orphan(path)).collect()));
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        paged_heading(
            painter,
            if self.is_installed { "LBreakoutHD" } else { "Your levels" },
            &printable_path(&self.shelf.folder),
        );
        self.pages.draw_place(painter, self.count());
        if self.shelf.listed.is_some() && self.count() == 0 {
            let message = self.shelf.trouble.as_deref().unwrap_or(WHEN_EMPTY);
            painter.block(message, FIELD.centre().with_y(320.0), Style::plain(21.0).centred().within(840.0));
        }
        for (index, (_, title, state)) in self.pages.of(&self.unsaved) {
            Shelf::draw_words(painter, index, title, state, Ink::GOLD);
        }
        for (index, listed) in self.in_view() {
            self.shelf.draw(painter, index, listed, &services.store.progress);
        }
    }
}
