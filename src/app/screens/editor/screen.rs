//! The level editor's screen: it turns keys and the mouse into changes to a `History`.

use strum::VariantArray;

use super::canvas::Canvas;
use super::layout::{self, Drawer, TOPIC};
use super::overwrite::{Answer, OverwriteQuestion};
use super::sources::Sources;
use super::view::{self, View};
use crate::app::page::Page;
use crate::app::screen::{HelpKey, Next, Reply, Screen, ScreenFlags};
use crate::app::services::Services;
use crate::editor::commands::{self, Command, Field, LevelChange, PackChange};
use crate::editor::{Autosave, History, SaveAs, SaveError, SaveStatus, Trial};
use crate::input::{Input, InputAction};
use crate::level::csv::PackInfo;
use crate::level::{Boss, CellShape, Goal, Level, MAX_LEVELS, SPEEDS, World};
use crate::locale::{Message, tr};
use crate::modes::{Mode, Setup};
use crate::play::Session;
use crate::render::Painter;
use crate::store::SaveState;
use crate::ui::{Cursor, Naming, Notices, Snap, after, button};

const TEST_PLAY: &str = "test play";

pub struct Editor {
    history: History,
    autosave: Autosave,
    canvas: Canvas,
    naming: Option<(Field, Naming)>,
    question: Option<OverwriteQuestion>,
    /// The player has asked to close, and the editor stays only until it knows that their work is safe.
    is_leaving: bool,
    trial: Option<Trial>,
    has_warned_of_undo: bool,
    /// The level that is shown is being dragged along the strip.
    is_reordering: bool,
    drawer: Drawer,
    /// A player who came by hand can leave by hand.
    exit: Cursor<Command>,
}

impl Editor {
    pub fn new(autosave: Autosave, history: History) -> Self {
        Self {
            history,
            autosave,
            canvas: Canvas::new(),
            naming: None,
            question: None,
            is_leaving: false,
            trial: None,
            has_warned_of_undo: false,
            is_reordering: false,
            drawer: Drawer::Common,
            exit: Cursor::default(),
        }
    }

    fn obey(&mut self, command: Command, services: &mut Services, input: &Input) -> Next {
        if !matches!(command, Command::Draw(_) | Command::Escape) {
            self.canvas.let_go(&mut self.history);
        }
        self.has_warned_of_undo &= command == Command::Pack(PackChange::Undo);
        match command {
            Command::Draw(drawing) => self.canvas.obey(drawing, &mut self.history, &mut services.notices),
            Command::Level(change) => self.change_level(change),
            Command::Pack(PackChange::Undo) if self.history.would_undo_draft() => {
                self.undo_draft(&mut services.notices, input)
            }
            Command::Pack(change) => self.change_pack(change, &mut services.notices),
            Command::Type(field) => {
                let old = self.text_of(field);
                let naming =
                    if command.came_by_letter(input) { Naming::after_letter(old, input) } else { Naming::of(old) };
                self.naming = Some((field, naming));
            }
            Command::From => {
                self.autosave.keep_draft(&self.history, &mut services.store.drafts);
                return Next::Push(Sources::new(&services.store.folders).boxed());
            }
            Command::Test | Command::Autopilot if !self.history.level().is_playable() => {
                services.notices.add_about(TOPIC, tr!("editor-paint-first"))
            }
            Command::Test => {
                self.autosave.keep_draft(&self.history, &mut services.store.drafts);
                let setup = Setup::new(Mode::CLASSIC, services.store.profile().difficulty, services.seeds.draw());
                let session = Session::practice(setup, Level::clone(self.history.level()));
                services
                    .notices
                    .add_about(TEST_PLAY, tr!("editor-testing", key = input.key_name(InputAction::EndPractice)));
                return session.map_or(Next::Stay, |session| Next::Practise(session.into()));
            }
            Command::Autopilot => self.trial = Some(Trial::start(self.history.level())),
            Command::More => self.drawer = after(&[Drawer::Common, Drawer::Others], self.drawer),
            Command::Save => self.autosave.save(&self.history, SaveAs::SameFile),
            Command::Escape if self.canvas.cancel() => {}
            Command::Escape | Command::Close => {
                self.autosave.keep_draft(&self.history, &mut services.store.drafts);
                self.is_leaving = true;
            }
        }
        Next::Stay
    }

    /// One undo too many must not cost a whole pack, so this takes a second press, and a held key does not count.
    fn undo_draft(&mut self, notices: &mut Notices, input: &Input) {
        let is_held = input.keyboard.presses.iter().any(|press| press.repeat);
        if is_held || !std::mem::take(&mut self.has_warned_of_undo) {
            self.has_warned_of_undo = true;
            return notices.add_about(TOPIC, tr!("editor-undo-warning"));
        }
        self.change_pack(PackChange::Undo, notices);
        notices.add_about(TOPIC, tr!("editor-draft-discarded"));
    }

    fn change_level(&mut self, change: LevelChange) {
        match change {
            LevelChange::Grow(side, by) => self.history.grow(side, by),
            LevelChange::Speed(tenths) => self.history.change(|level| {
                level.speed =
                    (((level.speed * 10.0).round() + f32::from(tenths)) / 10.0).clamp(*SPEEDS.start(), *SPEEDS.end())
            }),
            LevelChange::NextBoss => self.history.change(|level| level.boss = next_or_none(Boss::VARIANTS, level.boss)),
            LevelChange::NextWorld => {
                self.history.change(|level| level.world = next_or_none(World::VARIANTS, level.world))
            }
            LevelChange::NextGoal => {
                self.history.change(|level| level.goal = next_or_none(&Goal::EXAMPLES, level.goal))
            }
            LevelChange::NextShape => {
                self.history.change(|level| level.shape = after(CellShape::VARIANTS, level.shape))
            }
        }
        self.canvas.pen.reset(self.history.level());
    }

    fn change_pack(&mut self, change: PackChange, notices: &mut Notices) {
        let history = &mut self.history;
        let mut has_room = true;
        match change {
            PackChange::Show(place) => history.show(place),
            PackChange::Turn(by) => history.turn(by),
            PackChange::Shift(by) => history.move_level(history.place().0.saturating_add_signed(by)),
            PackChange::Add => has_room = history.add_level(),
            PackChange::Duplicate => has_room = history.duplicate_level(),
            PackChange::Remove => history.remove_level(),
            PackChange::Undo => history.undo(),
            PackChange::Redo => history.redo(),
        }
        if !has_room {
            notices.add_about(TOPIC, pack_is_full());
        }
        self.canvas.pen.reset(history.level());
    }

    /// Tells the player how a save has gone, once it has.
    fn follow_saving(&mut self, services: &mut Services, input: &Input) {
        match self.autosave.update(&self.history, &mut services.store.drafts, input.now) {
            Some(Ok(())) => {
                let file = &self.autosave.file;
                if let Some(old_path) = &file.renamed_from {
                    services.store.follow_rename(old_path, &file.path);
                }
                services.move_finder.notice_file(file.path.clone(), &services.store);
                let saved = tr!("editor-saved", path = &*file.path);
                let backup = file.backup.as_deref().map(|path| tr!("editor-backup", path = path));
                let has_unplayable = file.standing(&self.history) == SaveStatus::SavedButUnplayable;
                let unplayable = has_unplayable.then(|| tr!("editor-unplayable"));
                services
                    .notices
                    .add_about(TOPIC, Message::list([saved].into_iter().chain(backup).chain(unplayable), "\n"));
            }
            Some(Err(SaveError::WouldLose(why))) => {
                self.question = Some(OverwriteQuestion::new(why));
                self.is_leaving = false;
            }
            Some(Err(SaveError::Failed(why))) => services.notices.add_about(TOPIC, tr!("editor-not-saved", why = why)),
            None => {}
        }
    }

    fn answer(&mut self, answer: Answer, services: &mut Services) -> Next {
        self.question = None;
        match answer {
            Answer::Save(how) => self.autosave.save(&self.history, how),
            Answer::DropChanges => {
                self.autosave.drop_draft(&mut services.store.drafts);
                return Next::Edit(self.autosave.file.path.clone());
            }
            Answer::Cancel => {}
        }
        Next::Stay
    }

    /// Leaves as soon as it can say truly what has become of any unsaved work.
    fn leave(&mut self, services: &mut Services) -> Next {
        if self.autosave.is_saving() {
            return Next::Stay;
        }
        if self.autosave.has_draft() {
            services.notices.add_about(
                TOPIC,
                match services.store.drafts.state() {
                    SaveState::Saving => return Next::Stay,
                    SaveState::Saved => tr!("draft-kept"),
                    SaveState::Failing => tr!("draft-not-on-disk"),
                },
            );
        }
        Next::Pop
    }

    fn type_name(&mut self, input: &Input) {
        let Some((_, naming)) = &mut self.naming else { return };
        if interrupts_naming(input) {
            return self.finish_name();
        }
        naming.take_keys(input);
        if input.asks(InputAction::Back) {
            self.naming = None;
        } else if input.asks(InputAction::FinishTyping) {
            self.finish_name();
        }
    }

    fn text_of(&self, field: Field) -> &str {
        match field {
            Field::LevelName => &self.history.level().name,
            Field::Title => self.history.info().title.as_deref().unwrap_or_default(),
            Field::Author => self.history.info().author.as_deref().unwrap_or_default(),
        }
    }

    fn finish_name(&mut self) {
        let Some((field, Naming { text, .. })) = self.naming.take() else { return };
        let (text, info) = (Some(text.trim().to_owned()).filter(|text| !text.is_empty()), self.history.info().clone());
        match (field, text) {
            (Field::LevelName, Some(name)) => self.history.change(|level| level.name = name),
            (Field::LevelName, None) => {}
            (Field::Title, title) => self.history.change_info(PackInfo { title, ..info }),
            (Field::Author, author) => self.history.change_info(PackInfo { author, ..info }),
        }
    }

    /// What the keys, the mouse and a hand ask for in this frame.
    fn commands(&mut self, input: &Input) -> Vec<Command> {
        let mut asked = Vec::from_iter(commands::asked(input));
        if input.mouse.clicked {
            asked.extend(layout::command_under(input.mouse.at, self.drawer));
            if let Some(place) = layout::level_under(input.mouse.at, self.history.place()) {
                asked.push(Command::Pack(PackChange::Show(place)));
                self.is_reordering = true;
            }
        }
        let close = button(tr!("tool-close"), Command::Close).target_at(layout::CLOSE_RECT);
        asked.extend(self.exit.update(&[close], Snap::ToAdjacent, input).map(|(command, _)| command));
        asked
    }

    fn follow_reordering(&mut self, input: &Input) {
        if self.is_reordering && !input.mouse.left_down {
            self.is_reordering = false;
            if let Some(place) = layout::level_under(input.mouse.at, self.history.place()) {
                self.history.move_level(place);
            }
        }
    }
}

fn pack_is_full() -> Message {
    tr!("pack-is-full", count = MAX_LEVELS)
}

/// None comes after the last, and before the first.
fn next_or_none<T: Copy + PartialEq>(options: &[T], current: Option<T>) -> Option<T> {
    options.get(options.iter().position(|&option| Some(option) == current).map_or(0, |place| place + 1)).copied()
}

/// A click or a shortcut finishes the name, and is then obeyed.
fn interrupts_naming(input: &Input) -> bool {
    input.mouse.clicked || commands::asked(input).any(|command| command == Command::Save)
}

impl Screen for Editor {
    /// Notices stand low, where they hide fewest bricks.
    fn flags(&self) -> ScreenFlags {
        ScreenFlags { takes_letters: true, is_workbench: true, help: HelpKey::Legend, ..ScreenFlags::STILL }
    }

    fn name(&self, _: Option<&Session>) -> &'static str {
        "editor"
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        if let Some(trial) = &mut self.trial
            && !trial.update(self.history.level())
        {
            self.trial = None;
        }
        self.follow_saving(services, input);
        if self.is_leaving {
            return self.leave(services);
        }
        if let Some(question) = &mut self.question {
            return question.update(services, input).map_or(Next::Stay, |answer| self.answer(answer, services));
        }
        if self.naming.is_some() {
            self.type_name(input);
            if !interrupts_naming(input) {
                return Next::Stay;
            }
        }
        self.canvas.follow_input(&mut self.history, input);
        self.follow_reordering(input);
        for command in self.commands(input) {
            let next = self.obey(command, services, input);
            if self.is_leaving || !matches!(next, Next::Stay) {
                return next;
            }
        }
        Next::Stay
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let Self { history, canvas, naming, exit, .. } = &*self;
        let (file, verdict) = (&self.autosave.file, self.trial.as_ref().map(|trial| &trial.verdict));
        view::draw(
            &View {
                history,
                file,
                canvas,
                naming: naming.as_ref(),
                verdict,
                is_reordering: self.is_reordering,
                drawer: self.drawer,
                exit,
            },
            input,
            painter,
        );
        if let Some(question) = &self.question {
            question.draw(services, input, painter);
        }
    }

    fn shown(&mut self, services: &mut Services) {
        services.playing = None;
        services.notices.remove(TEST_PLAY);
    }

    fn receive(&mut self, reply: Reply, services: &mut Services) {
        if let Reply::Levels(levels) = reply {
            let done = tr!("editor-brought-in", count = levels.len());
            services.notices.add_about(TOPIC, if self.history.bring_in(levels) { done } else { pack_is_full() });
            self.canvas.pen.reset(self.history.level());
        }
    }

    fn closing(&mut self, services: &mut Services) {
        self.finish_name();
        self.canvas.let_go(&mut self.history);
        self.autosave.close(&self.history, &mut services.store.drafts);
    }
}
