//! One pack, which is a file or a folder: play it, look after it, or see what is wrong with it.

use std::path::{Path, PathBuf};

use glam::vec2;

use super::renaming::Renaming;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{NewRun, Next, Reply};
use crate::app::screens::editor;
use crate::app::screens::menu::{Scores, Stages};
use crate::app::services::Services;
use crate::editor::packs;
use crate::input::Input;
use crate::level::{Cover, Format, Level, MAX_LEVELS, Reading, Watch, load};
use crate::modes::Mode;
use crate::play::Pack;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::store::{PackIdentity, Store, TopTen};
use crate::task::Task;
use crate::text::{counted, printable_path};
use crate::ui::{Button, Look, Question, footer, grid, heading};

const PREVIEW: Rect = Rect::new(100.0, 132.0, 760.0, 224.0);

pub struct PackPage {
    path: PathBuf,
    watch: Watch<Contents>,
    /// `None` until the pack has been read.
    contents: Option<Contents>,
    deleting: Option<Task<Result<PathBuf, String>>>,
    bundling: Option<Task<Result<PathBuf, String>>>,
    /// Finds the paths that this pack has been played under, and that are gone.
    tracing: Option<Task<Vec<PathBuf>>>,
}

struct Contents {
    readings: Vec<Reading>,
    form: Form,
    identity: PackIdentity,
    author: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    OurFile,
    /// Another game's file.
    Foreign,
    Folder,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Mode),
    Levels,
    Scores,
    Edit,
    Rename,
    Delete,
    Bundle,
    Back,
}

impl Contents {
    fn of(path: &Path) -> Self {
        let readings = load(path);
        let Cover { title, author } = Cover::of(path, &readings);
        let fingerprints =
            readings.iter().flat_map(|reading| &reading.levels).map(|checked| checked.fingerprint).collect();
        let identity = PackIdentity { path: path.into(), title: title.unwrap_or_default(), fingerprints };
        let form = match &readings[..] {
            _ if path.is_dir() => Form::Folder,
            [only] if only.format == Format::Foreign => Form::Foreign,
            _ => Form::OurFile,
        };
        Self { readings, form, identity, author }
    }

    fn count(&self) -> usize {
        self.identity.fingerprints.len()
    }

    fn level(&self, stage: usize) -> Option<&Level> {
        self.readings.iter().flat_map(|reading| &reading.levels).nth(stage).map(|checked| &checked.level)
    }

    /// The first level that is not cleared. A pack that is finished starts again.
    fn next_stage(&self, mode: Mode, store: &Store) -> usize {
        store.progress.packs.cleared(&self.identity, mode) % self.count().max(1)
    }

    fn is_missing(&self) -> bool {
        matches!(&self.readings[..], [only] if only.is_missing && only.file == self.identity.path)
    }
}

impl PackPage {
    pub fn new(path: PathBuf) -> Self {
        Self {
            watch: Watch::with(path.clone(), Contents::of),
            path,
            contents: None,
            deleting: None,
            bundling: None,
            tracing: None,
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
        for old_path in self.tracing.as_ref().and_then(Task::poll).unwrap_or_default() {
            services.store.follow_rename(&old_path, &self.path);
        }
        match self.bundling.as_ref().and_then(Task::poll) {
            Some(Ok(file)) => services.notices.add(format!("The pack is now also in {}", printable_path(&file))),
            Some(Err(why)) => services.notices.add(format!("No file was made: {why}")),
            None => {}
        }
    }
}

impl Page for PackPage {
    type Action = Action;

    fn name(&self) -> &'static str {
        if self.contents.is_some() { "own-file" } else { "opening" }
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let back = Button::new(footer(1)(0), "Back", Action::Back);
        let Some(contents) = &self.contents else { return Vec::new() };
        let place = grid(4, 392.0, vec2(202.0, 76.0));
        let (plays, is_own) = (contents.count() > 0, !services.store.folders.is_installed_set(&self.path));
        let play = |index, label, mode| {
            let button = Button::new(place(index), label, Action::Play(mode)).enabled_if(plays);
            match contents.next_stage(mode, &services.store) {
                0 => button,
                stage => button.detail(format!("From level {}", stage + 1)),
            }
        };
        let (edit, bundle) = match contents.form {
            Form::Folder if contents.count() > MAX_LEVELS => ("Look inside", "Too many levels"),
            Form::Folder => ("Look inside", "To send to a friend"),
            Form::Foreign => ("Edit a copy", "To send to a friend"),
            Form::OurFile => ("Edit", "It is one already"),
        };
        vec![
            play(0, "Play", Mode::CLASSIC).look(Look::Bright),
            Button::new(place(1), "Levels", Action::Levels).enabled_if(plays),
            Button::new(place(2), "Top ten", Action::Scores).enabled_if(plays),
            play(3, "Play as Duo", Mode::DUO),
            Button::new(place(4), edit, Action::Edit),
            Button::new(place(5), "Rename", Action::Rename).enabled_if(is_own),
            Button::new(place(6), "Delete", Action::Delete)
                .detail(&contents.identity.title)
                .enabled_if(is_own)
                .asking(Question::Always("Delete this pack?")),
            Button::new(place(7), "One file", Action::Bundle)
                .detail(bundle)
                .enabled_if(plays && contents.form != Form::OurFile && contents.count() <= MAX_LEVELS),
            back,
        ]
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let Some(contents) = &self.contents else { return Next::Stay };
        let (path, identity) = (self.path.clone(), &contents.identity);
        match action {
            Action::Play(mode) => Next::Start(NewRun {
                pack: Some(Pack::new(path, contents.readings.clone())),
                first_stage: contents.next_stage(mode, &services.store),
                ..NewRun::of(mode)
            }),
            Action::Levels => {
                let cleared = services.store.progress.packs.cleared(identity, Mode::CLASSIC);
                Next::Push(Stages::of_pack(path, contents.readings.clone(), Mode::CLASSIC, cleared).boxed())
            }
            Action::Scores => {
                let table = TopTen {
                    pack: Some(identity.clone()),
                    mode: Mode::CLASSIC,
                    difficulty: services.store.settings.difficulty,
                };
                Next::Push(Scores::new(table, None).boxed())
            }
            Action::Edit if contents.form == Form::Folder => Next::Browse(path),
            // Closing the editor then leads to the list, where the copy is.
            Action::Edit if contents.form == Form::Foreign => Next::Edit(path),
            Action::Edit => Next::Push(editor::open(path)),
            Action::Rename => Next::Push(Renaming::new(path, &identity.title).boxed()),
            Action::Delete => {
                self.deleting = Some(Task::start(move || packs::delete(&path)));
                Next::Stay
            }
            Action::Bundle => {
                let folder = services.store.folders.own_levels();
                self.bundling = Some(Task::start(move || packs::bundle(&path, &folder)));
                Next::Stay
            }
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.follow_chores(services);
        if let Some(contents) = self.watch.readings.take() {
            if contents.count() > 0 && contents.readings.iter().all(Reading::is_valid) {
                services.store.progress.notice_pack(&contents.identity);
                let played_as = services.store.runs.paths_of(&contents.identity);
                self.tracing = Some(Task::start(move || played_as.into_iter().filter(|path| !path.exists()).collect()));
            }
            self.contents = Some(contents);
        }
        match &self.contents {
            Some(contents) if contents.is_missing() && self.deleting.is_none() => Next::Pop,
            _ => back_on_escape(input),
        }
    }

    fn receive(&mut self, reply: Reply) {
        if let Reply::Renamed(path) = reply {
            *self = Self::new(path);
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let Some(contents) = &self.contents else {
            return painter.text("Opening…", FIELD.centre(), Style::quiet(20.0).centred());
        };
        heading(painter, &contents.identity.title);
        let error = contents.readings.iter().find_map(Reading::first_error).unwrap_or_default();
        let Some(level) = contents.level(contents.next_stage(Mode::CLASSIC, &services.store)) else {
            let is_bare_folder =
                contents.form == Form::Folder && contents.readings.iter().all(|reading| reading.file == self.path);
            let (words, ink) = if is_bare_folder {
                ("This folder has no level file of its own.", Ink::TEXT)
            } else {
                (&*error, Ink::DANGER)
            };
            return painter.block(words, PREVIEW.centre(), Style::plain(22.0).ink(ink).centred().within(800.0));
        };
        let mut facts = counted(contents.count(), "level");
        if let Some(author) = &contents.author {
            facts += &format!(", by {author}");
        }
        match services.store.progress.packs.cleared(&contents.identity, Mode::CLASSIC) {
            0 => {}
            cleared => facts += &format!("  ·  {cleared} cleared"),
        }
        painter.text(&facts, FIELD.centre().with_y(104.0), Style::quiet(19.0).centred().within(860.0));
        bricks::thumbnail(painter, PREVIEW, level);
        let is_set = contents.readings.iter().any(Reading::is_a_set);
        let (note, ink) = match contents.readings.iter().flat_map(|reading| reading.problems.iter()).next() {
            _ if !error.is_empty() => (format!("Left out: {error}"), Ink::DANGER),
            Some(warning) if is_set => (format!("Note: {warning}"), Ink::GOLD),
            _ => return,
        };
        painter.text(&note, FIELD.centre().with_y(372.0), Style::plain(15.0).ink(ink).centred().within(860.0));
    }
}
