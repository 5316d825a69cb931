//! The level editor's screen: it turns keys and the mouse into changes to a `History`.

mod commands;
mod naming;
mod opening;
mod overwrite;
mod trial;
mod view;

use commands::Command;
use glam::{IVec2, Vec2};
use naming::Naming;
pub use opening::open;
use overwrite::{Answer, OverwriteQuestion};
use trial::Trial;

use super::play::Play;
use crate::app::playing::Playing;
use crate::app::screen::{HelpKey, Next, Screen, Traits};
use crate::app::services::{Seeds, Services};
use crate::audio::Audio;
use crate::editor::{Brush, Choice, History, Keeper, SaveAs, SaveError};
use crate::game::{Difficulty, Mode, Setup, Wall};
use crate::input::Input;
use crate::key::Key;
use crate::level::{Boss, Brick, Level, SPEEDS};
use crate::play::Session;
use crate::render::Painter;
use crate::store::{Drafts, SaveState, Stored};
use crate::text::printable_path;
use crate::ui::{Button, Focus, Notices};

/// Field units between the points at which a quick stroke of the mouse paints.
const STROKE_STEP: f32 = 6.0;

pub struct Editor {
    history: History,
    keeper: Keeper,
    brush: Brush,
    cursor: IVec2,
    mirror: bool,
    naming: Option<Naming>,
    question: Option<OverwriteQuestion>,
    /// The player has asked to close, and the editor stays only until it knows that their work is safe.
    is_leaving: bool,
    trial: Option<Trial>,
    /// Where the mouse was in the last frame of a stroke.
    stroke_from: Option<Vec2>,
    /// A player who came by hand can leave by hand.
    exit: Focus,
}

pub struct Uses<'a> {
    drafts: &'a mut Stored<Drafts>,
    notices: &'a mut Notices,
    audio: &'a mut Audio,
    /// For a test of the level, as are `difficulty` and `seeds`.
    playing: &'a mut Option<Playing>,
    difficulty: Difficulty,
    seeds: Seeds,
}

impl Editor {
    fn new(keeper: Keeper, history: History) -> Self {
        Self {
            history,
            keeper,
            brush: Brush::of(Some(Brick::PLAIN)),
            cursor: IVec2::ZERO,
            mirror: false,
            naming: None,
            question: None,
            is_leaving: false,
            trial: None,
            stroke_from: None,
            exit: Focus::default(),
        }
    }

    fn obey(&mut self, command: Command, uses: &mut Uses<'_>, input: &Input) -> Next {
        match command {
            Command::Choose(choice) => self.brush.choose(choice),
            Command::NextColour => self.brush.choose_next(&Choice::colours()),
            Command::NextCapsule => self.brush.choose_next(&Choice::capsules()),
            Command::Move(way) => {
                self.cursor = (self.cursor + way).clamp(IVec2::ZERO, self.history.size() - 1);
                if input.keyboard.is_held(Key::Space) {
                    self.history.paint(self.cursor, self.brush.brick, self.mirror);
                }
            }
            Command::Paint | Command::Erase => {
                self.history.end_stroke();
                let brick = if command == Command::Paint { self.brush.brick } else { None };
                self.history.paint(self.cursor, brick, self.mirror);
            }
            Command::Pick => {
                self.brush = Brush::of(Wall::new(self.history.level()).get(self.cursor).map(|placed| placed.brick))
            }
            Command::Mirror => self.mirror = !self.mirror,
            Command::Resize(by) => self.history.resize(by),
            Command::Rename => self.naming = Some(Naming::new(&self.history.level().name, input)),
            Command::Speed(tenths) => {
                self.history.change(|level| {
                    level.speed = (((level.speed * 10.0).round() + f32::from(tenths)) / 10.0)
                        .clamp(*SPEEDS.start(), *SPEEDS.end())
                });
            }
            Command::NextBoss => self.history.change(|level| {
                level.boss = Boss::ALL.get(level.boss.map_or(0, |boss| boss as usize + 1)).copied();
            }),
            Command::Turn(by) => self.history.turn(by),
            Command::AddLevel => self.history.add_level(),
            Command::RemoveLevel => self.history.remove_level(),
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::Test | Command::Autopilot if Wall::new(self.history.level()).remaining() == 0 => {
                uses.notices.add("Paint a brick that the ball can reach first.")
            }
            Command::Test => {
                self.keeper.keep_draft(&self.history, uses.drafts);
                let setup = Setup::new(Mode::CLASSIC, uses.difficulty, uses.seeds.draw());
                *uses.playing = Session::practice(setup, Level::clone(self.history.level())).map(Playing::new);
                uses.notices.add("Esc goes back to the editor");
                return Next::Push(Play::default().boxed());
            }
            Command::Autopilot => self.trial = Some(Trial::start(self.history.level())),
            Command::Save => self.keeper.save(&self.history, SaveAs::SameFile),
            Command::Close => {
                self.keeper.keep_draft(&self.history, uses.drafts);
                self.is_leaving = true;
            }
        }
        self.cursor = self.cursor.min(self.history.size() - 1);
        Next::Stay
    }

    /// Tells the player how a save has gone, once it has.
    fn follow_saving(&mut self, uses: &mut Uses<'_>, input: &Input) {
        match self.keeper.update(&self.history, uses.drafts, input.now) {
            Some(Ok(())) => {
                uses.notices.add_about("saving", format!("Saved {}", printable_path(&self.keeper.file.path)))
            }
            Some(Err(SaveError::WouldLose(why))) => {
                (self.question, self.is_leaving) = (Some(OverwriteQuestion::new(why)), false);
            }
            Some(Err(error)) => uses.notices.add_about("saving", error.to_string()),
            None => {}
        }
    }

    fn answer(&mut self, answer: Answer, uses: &mut Uses<'_>) -> Next {
        self.question = None;
        match answer {
            Answer::Save(how) => self.keeper.save(&self.history, how),
            Answer::DropChanges => {
                self.keeper.drop_draft(uses.drafts);
                return Next::Replace(opening::open_with(self.keeper.file.path.clone(), None));
            }
            Answer::Cancel => {}
        }
        Next::Stay
    }

    /// Leaves as soon as it can say truly what has become of any unsaved work.
    fn leave(&mut self, uses: &mut Uses<'_>) -> Next {
        if self.keeper.is_saving() {
            return Next::Stay;
        }
        if self.keeper.has_draft() {
            uses.notices.add_about(
                "saving",
                match uses.drafts.state() {
                    SaveState::Saving => return Next::Stay,
                    SaveState::Saved => "Your unsaved work is kept, and comes back when you edit this file again.",
                    SaveState::Failing => "Your unsaved work reaches the disk only once the game can save.",
                },
            );
        }
        Next::Pop
    }

    fn type_name(&mut self, input: &Input) {
        let Some(naming) = &mut self.naming else { return };
        if interrupts_naming(input) {
            return self.finish_name();
        }
        naming.take_keys(input);
        if input.keyboard.pressed(&[Key::Escape]) {
            self.naming = None;
        } else if input.keyboard.pressed(&[Key::Enter]) {
            self.finish_name();
        }
    }

    fn finish_name(&mut self) {
        if let Some(Naming { text, .. }) = self.naming.take()
            && !text.trim().is_empty()
        {
            self.history.change(|level| level.name = text.trim().into());
        }
    }

    /// What the keys, the mouse and a hand ask for in this frame.
    fn commands(&mut self, input: &Input) -> Vec<Command> {
        let mut asked: Vec<_> = input.keyboard.typed.chars().filter_map(commands::for_typed).collect();
        asked.extend(input.keyboard.presses.iter().copied().filter_map(commands::for_press));
        if input.mouse.clicked
            && let Some(command) = commands::under(input.mouse.at)
        {
            asked.push(command);
        }
        let close_tool = commands::tools().find(|(_, (command, ..))| *command == Command::Close);
        let close_button = close_tool.map(|(rect, _)| Button::new(rect, "", ()));
        if self.exit.point(close_button.as_slice(), input).is_some() {
            asked.push(Command::Close);
        }
        asked
    }

    fn paint_by_mouse(&mut self, input: &Input) {
        let (mouse, wall) = (input.mouse, Wall::new(self.history.level()));
        let over_grid = wall.bounds().contains(mouse.at);
        if over_grid && (mouse.moved || mouse.left_down || mouse.right_down) {
            self.cursor = wall.cell_at(mouse.at).min(wall.extent() - 1);
        }
        // A stroke starts only with a press on the grid, and not with the click that opened this screen.
        let starts = over_grid && (mouse.clicked || mouse.right_down);
        let last_place = self.stroke_from.take();
        if !(mouse.left_down || mouse.right_down) || last_place.is_none() && !starts {
            if !input.keyboard.is_held(Key::Space) {
                self.history.end_stroke();
            }
            return;
        }
        let from = last_place.unwrap_or(mouse.at);
        let brick = if mouse.left_down { self.brush.brick } else { None };
        let steps = (from.distance(mouse.at) / STROKE_STEP).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let cell = wall.cell_at(from.lerp(mouse.at, step as f32 / steps));
            self.history.paint(cell, brick, self.mirror);
        }
        self.stroke_from = Some(mouse.at);
    }
}

/// A click or a shortcut finishes the name, and is then obeyed.
fn interrupts_naming(input: &Input) -> bool {
    input.mouse.clicked || input.keyboard.presses.iter().any(|press| press.control && press.key == Key::Character('s'))
}

impl Screen for Editor {
    type Uses<'a> = Uses<'a>;
    /// Notices stand low, where they hide fewest bricks.
    const TRAITS: Traits = Traits { takes_letters: true, has_panel: false, help: HelpKey::Legend, ..Traits::STILL };

    fn uses(services: &mut Services) -> Uses<'_> {
        let Services { store, notices, audio, playing, seeds, .. } = services;
        Uses {
            difficulty: store.settings.difficulty,
            drafts: &mut store.drafts,
            notices,
            audio,
            playing,
            seeds: *seeds,
        }
    }

    fn name(&self, _: Option<&Session>) -> &'static str {
        "editor"
    }

    fn update(&mut self, mut uses: Uses<'_>, input: &Input) -> Next {
        if let Some(trial) = &mut self.trial
            && !trial.update(self.history.level())
        {
            self.trial = None;
        }
        self.follow_saving(&mut uses, input);
        if self.is_leaving {
            return self.leave(&mut uses);
        }
        if let Some(question) = &mut self.question {
            return question.update(input, uses.audio).map_or(Next::Stay, |answer| self.answer(answer, &mut uses));
        }
        if self.naming.is_some() {
            self.type_name(input);
            if !interrupts_naming(input) {
                return Next::Stay;
            }
        }
        self.paint_by_mouse(input);
        for command in self.commands(input) {
            let next = self.obey(command, &mut uses, input);
            if self.is_leaving || !matches!(next, Next::Stay) {
                return next;
            }
        }
        Next::Stay
    }

    fn draw(&mut self, _: Uses<'_>, input: &Input, painter: &mut Painter) {
        view::draw(self, input, painter);
        if let Some(question) = &self.question {
            question.draw(input, painter);
        }
    }

    fn shown(&mut self, uses: Uses<'_>) {
        *uses.playing = None;
    }

    fn closing(&mut self, uses: Uses<'_>) {
        self.finish_name();
        self.keeper.close(&self.history, uses.drafts);
    }
}
