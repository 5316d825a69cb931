//! The packs of a folder, as cards. Only those on the page in view are read, so a folder of any size opens at once.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::mpsc::{self, Receiver};
use std::{fs, thread};

use glam::vec2;

use super::cards::card;
use crate::app::services::Services;
use crate::disk::real_path;
use crate::modes::Mode;
use crate::packs::Watch;
use crate::packs::catalogue::{self, Holds, Listed, Summary};
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, bricks};
use crate::store::Progress;
use crate::text::{counted, printable_stem};
use crate::ui::{Button, Look, Pages};

pub struct Shelf {
    /// Its real path, once it has been listed. That is what drafts are kept under.
    pub folder: PathBuf,
    /// `None` until the folder has been listed.
    pub listed: Option<Vec<Listed>>,
    /// Why the folder could not be listed.
    pub trouble: Option<String>,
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
    trouble: Option<String>,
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
            let trouble = own.as_ref().err().map(|error| format!("This folder cannot be read: {error}"));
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
            (self.folder, self.listed, self.trouble, self.installed) = (folder, Some(listed), trouble, installed);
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

    /// The card at `index` of a list. `draw` puts the pack on it.
    pub fn button<A>(&self, index: usize, path: &Path, action: A) -> Button<A> {
        Button::new(card(index).0, self.title(path), action).look(Look::Picture)
    }

    fn title(&self, path: &Path) -> String {
        if self.sets_in(path).is_some() {
            return "LBreakoutHD".into();
        }
        let title =
            self.summaries.get(path).map(|summary| summary.identity.title.clone()).filter(|title| !title.is_empty());
        title.unwrap_or_else(|| printable_stem(path))
    }

    pub fn draw(&self, painter: &mut Painter, index: usize, Listed { path, is_folder }: &Listed, progress: &Progress) {
        let title = self.title(path);
        if let Some(count) = self.sets_in(path) {
            return Self::draw_words(painter, index, &title, &counted(count, "set"), Ink::FOAM);
        }
        let Some(Summary { identity, author, holds, is_a_set, preview }) = self.summaries.get(path) else {
            return Self::draw_words(painter, index, &title, if *is_folder { "Folder" } else { "…" }, Ink::QUIET);
        };
        let Some(preview) = preview else {
            let (word, ink) = if *is_folder { ("Folder", Ink::QUIET) } else { ("Has an error", Ink::DANGER) };
            return Self::draw_words(painter, index, &title, word, ink);
        };
        let mut facts = vec![match progress.cleared_in(identity, Mode::CLASSIC) {
            _ if *holds == Holds::Import => "Make a level of it".into(),
            0 => counted(identity.fingerprints.len(), "level"),
            cleared => format!("{cleared} of {} cleared", identity.fingerprints.len()),
        }];
        facts.extend(if *is_folder { Some("folder".into()) } else { author.clone() });
        bricks::thumbnail(painter, picture(index), preview);
        draw_caption(painter, index, &title, &facts.join(" · "));
        if *is_a_set {
            // The tag is at the picture's foot, where a level has the fewest bricks to hide.
            let foot = picture(index).max;
            let tag = Rect { min: foot - vec2(84.0, 14.0), max: foot + vec2(6.0, 2.0) };
            painter.slab(tag, 6.0, Ink::SEA_TOP.faded(0.85));
            painter.text("LBreakoutHD", tag.centre(), Style::quiet(12.0).centred());
        }
    }

    /// A card with `word` in place of a picture.
    pub fn draw_words(painter: &mut Painter, index: usize, title: &str, word: &str, ink: Ink) {
        painter.text(word, picture(index).centre(), Style::plain(17.0).ink(ink).centred());
        draw_caption(painter, index, title, "");
    }
}

fn picture(index: usize) -> Rect {
    let (card, _) = card(index);
    Rect { min: card.min + vec2(12.0, 10.0), max: card.max - vec2(12.0, 52.0) }
}

fn draw_caption(painter: &mut Painter, index: usize, title: &str, facts: &str) {
    let (card, _) = card(index);
    let (above_foot, width) = (|height: f32| card.centre().with_y(card.max.y - height), card.size().x - 16.0);
    painter.text(title, above_foot(38.0), Style::bold(17.0).centred().within(width));
    painter.text(facts, above_foot(14.0), Style::quiet(14.0).centred().within(width));
}
