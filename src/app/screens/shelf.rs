//! The packs of a folder, as cards. Only those on the page in view are read, so a folder of any size opens at once.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::mpsc::{self, Receiver};
use std::{fs, thread};

use super::cards::{thumbnail, word_card};
use crate::app::services::Services;
use crate::disk::real_path;
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::packs::Watch;
use crate::packs::catalogue::{self, Holds, Listed, Summary};
use crate::render::Ink;
use crate::store::Progress;
use crate::text::printable_stem;
use crate::ui::{Button, Pages, button};

/// The game whose installed sets can be played.
pub const OTHER_GAME: &str = "LBreakoutHD";

pub struct Shelf {
    /// Its real path, once it has been listed. That is what drafts are kept under.
    pub folder: PathBuf,
    /// `None` until the folder has been listed.
    pub listed: Option<Vec<Listed>>,
    /// Why the folder could not be listed.
    pub trouble: Option<Message>,
    /// The folders of installed sets, with how many each has.
    installed: Vec<(PathBuf, usize)>,
    watch: Watch<Listing>,
    summaries: HashMap<PathBuf, Summary>,
    /// The paths that have been read since the folder last changed.
    fresh: HashSet<PathBuf>,
    /// Dropping this ends the thread that reads for it.
    arriving: Option<Arriving>,
}

struct Listing {
    installed: Vec<(PathBuf, usize)>,
    folder: PathBuf,
    listed: Vec<Listed>,
    trouble: Option<Message>,
}

struct Arriving {
    paths: Vec<PathBuf>,
    summaries: Receiver<(PathBuf, Summary)>,
}

impl Shelf {
    /// Each of `installed_sets` that has any is one card, after the packs of `folder`, which is made if it is missing.
    pub fn new(folder: PathBuf, installed_sets: Vec<PathBuf>) -> Self {
        // Only once, since a folder that is renamed or deleted later must not come back.
        let making = Once::new();
        Self::prepared_by(folder, installed_sets, move |folder| making.call_once(|| _ = fs::create_dir_all(folder)))
    }

    pub fn of_existing(folder: PathBuf) -> Self {
        Self::prepared_by(folder, Vec::new(), |_| {})
    }

    fn prepared_by(folder: PathBuf, installed_sets: Vec<PathBuf>, prepare: impl Fn(&Path) + Send + 'static) -> Self {
        let list = move |folder: &Path| {
            prepare(folder);
            let folder = real_path(folder);
            let own = catalogue::list(&folder);
            let trouble = own.as_ref().err().map(|error| tr!("folder-unreadable", why = error.to_string()));
            let folders =
                installed_sets.iter().map(|path| (path.clone(), catalogue::list(path).map_or(0, |sets| sets.len())));
            let installed: Vec<_> = folders.filter(|&(_, count)| count > 0).collect();
            let sets = installed.iter().map(|(path, _)| Listed { path: path.clone(), is_folder: true });
            let listed = own.unwrap_or_default().into_iter().chain(sets).collect();
            Listing { folder, listed, trouble, installed }
        };
        Self {
            watch: Watch::start(folder.clone(), list),
            folder,
            listed: None,
            trouble: None,
            installed: Vec::new(),
            summaries: HashMap::new(),
            fresh: HashSet::new(),
            arriving: None,
        }
    }

    /// Call once a frame.
    pub fn follow_folder(&mut self) {
        if let Some(Listing { folder, listed, trouble, installed }) = self.watch.latest.take() {
            self.folder = folder;
            self.listed = Some(listed);
            self.trouble = trouble;
            self.installed = installed;
            self.read_again();
        }
    }

    /// For when a pack may have changed unseen, as one in a subfolder does.
    pub fn read_again(&mut self) {
        self.fresh.clear();
        self.arriving = None;
    }

    /// Call once a frame, with the packs whose cards are in view.
    pub fn read(&mut self, mut in_view: Vec<PathBuf>, services: &mut Services) {
        for (path, summary) in self.arriving.iter().flat_map(|arriving| arriving.summaries.try_iter()) {
            services.move_finder.notice(&summary.identity, &services.store);
            self.fresh.insert(path.clone());
            self.summaries.insert(path, summary);
        }
        in_view.retain(|path| !self.fresh.contains(path) && self.sets_in(path).is_none());
        let is_coming = |path: &PathBuf| self.arriving.as_ref().is_some_and(|arriving| arriving.paths.contains(path));
        if !in_view.iter().all(is_coming) {
            let (sender, summaries) = mpsc::channel();
            self.arriving = Some(Arriving { paths: in_view.clone(), summaries });
            thread::spawn(move || {
                in_view.into_iter().all(|path| sender.send((path.clone(), Summary::of(&path))).is_ok())
            });
        }
    }

    /// Empty until the folder has been listed.
    pub fn packs(&self) -> &[Listed] {
        self.listed.as_deref().unwrap_or_default()
    }

    /// The packs on the page shown, with their places in a list that has `cards_before` other cards first.
    pub fn in_view(&self, pages: &Pages, cards_before: usize) -> impl Iterator<Item = (usize, &Listed)> {
        (cards_before..).zip(self.packs()).filter(|(index, _)| index / pages.size == pages.page)
    }

    pub fn holds(&self, path: &Path) -> Option<Holds> {
        self.sets_in(path).map(|_| Holds::OtherPacks).or_else(|| Some(self.summaries.get(path)?.holds))
    }

    fn sets_in(&self, path: &Path) -> Option<usize> {
        self.installed.iter().find(|(folder, _)| folder == path).map(|&(_, count)| count)
    }

    pub fn card<'a, A>(&'a self, Listed { path, is_folder }: &Listed, progress: &Progress, action: A) -> Button<'a, A> {
        if let Some(count) = self.sets_in(path) {
            return word_card(Message::verbatim(OTHER_GAME), tr!("sets", count = count), Ink::FOAM, action);
        }
        let summary = self.summaries.get(path);
        let title = summary.map(|summary| summary.identity.title.clone()).filter(|title| !title.is_empty());
        let title = Message::verbatim(title.unwrap_or_else(|| printable_stem(path)));
        let Some(Summary { identity, author, holds, is_a_set, preview: Some(preview) }) = summary else {
            return match summary {
                _ if *is_folder => word_card(title, tr!("folder"), Ink::QUIET, action),
                Some(_) => word_card(title, tr!("has-an-error"), Ink::DANGER, action),
                None => word_card(title, Message::verbatim("…"), Ink::QUIET, action),
            };
        };
        let count = identity.fingerprints.len();
        let standing = match progress.cleared_in(identity, Mode::CLASSIC) {
            _ if *holds == Holds::Import => tr!("make-a-level-of-it"),
            0 => tr!("levels", count = count),
            cleared => tr!("levels-cleared", cleared = cleared, count = count),
        };
        let origin = match (is_folder, is_a_set) {
            (true, _) => Some(tr!("folder")),
            (_, true) => Some(Message::verbatim(OTHER_GAME)),
            _ => author.as_ref().map(Message::verbatim),
        };
        let facts = Message::facts([standing].into_iter().chain(origin));
        button(title, action).small().detail(facts).under(thumbnail(preview))
    }
}
