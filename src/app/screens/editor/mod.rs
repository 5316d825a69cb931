//! The level editor's screen: it turns keys and the mouse into changes to a `History`.

mod commands;
mod keeper;
mod trial;
mod view;

use std::path::Path;

use commands::Command;
use glam::{IVec2, Vec2};
use keeper::Keeper;
use trial::Trial;

use crate::app::playing::Playing;
use crate::app::{Next, Screen, Shared, screens};
use crate::editor::{Brush, Choice, History};
use crate::game::{Mode, Run, Wall};
use crate::input::Input;
use crate::key::Key;
use crate::level::{Brick, Level, SPEEDS};
use crate::render::Painter;
use crate::ui::{Button, Focus};

const NAME_CHARS: usize = 60;
/// Field units between the points at which a quick stroke of the mouse paints.
const STROKE_STEP: f32 = 6.0;

pub struct Editor {
    history: History,
    keeper: Keeper,
    brush: Brush,
    cursor: IVec2,
    mirror: bool,
    /// The name while it is being typed, and whether it is still the old one, which typing replaces.
    naming: Option<(String, bool)>,
    trial: Option<Trial>,
    /// Where the mouse was in the last frame of a stroke.
    stroke_from: Option<Vec2>,
    /// A player who came by hand can leave by hand.
    exit: Focus,
}

impl Editor {
    pub fn new(path: &Path, shared: &mut Shared) -> Self {
        let (keeper, history) = Keeper::open(path, shared);
        let brush = Brush::of(Some(Brick::PLAIN));
        Self {
            history,
            keeper,
            brush,
            cursor: IVec2::ZERO,
            mirror: false,
            naming: None,
            trial: None,
            stroke_from: None,
            exit: Focus::default(),
        }
    }

    fn obey(&mut self, command: Command, shared: &mut Shared, input: &Input) -> Next {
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
                self.history.paint(self.cursor, self.brush.brick.filter(|_| command == Command::Paint), self.mirror);
            }
            Command::Pick => {
                self.brush = Brush::of(Wall::new(self.history.level()).get(self.cursor).map(|placed| placed.brick))
            }
            Command::Mirror => self.mirror = !self.mirror,
            Command::Resize(by) => self.history.resize(by),
            Command::Rename => self.naming = Some((self.history.level().name.clone(), true)),
            Command::Speed(tenths) => {
                self.history.change(|level| {
                    level.speed = (((level.speed * 10.0).round() + f32::from(tenths)) / 10.0)
                        .clamp(*SPEEDS.start(), *SPEEDS.end())
                });
            }
            Command::Turn(by) => self.history.turn(by),
            Command::AddLevel => self.history.add_level(),
            Command::RemoveLevel => self.history.remove_level(),
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::Test | Command::Autopilot if Wall::new(self.history.level()).remaining() == 0 => {
                shared.notify("Paint a brick that the ball can reach first.")
            }
            Command::Test => {
                self.keeper.keep_draft(&self.history, shared);
                shared.playing =
                    Run::new(shared.setup(Mode::CLASSIC), &[Level::clone(self.history.level())]).map(Playing::practice);
                shared.notify("Esc goes back to the editor");
                return Next::Push(screens::play());
            }
            Command::Autopilot => self.trial = Some(Trial::start(self.history.level())),
            Command::Save => self.keeper.save(&self.history, shared),
            Command::Close => {
                if self.keeper.keep_draft(&self.history, shared) {
                    shared.notify("Your unsaved work is kept, and comes back when you edit this file again.");
                }
                return Next::Pop;
            }
        }
        self.cursor = self.cursor.min(self.history.size() - 1);
        Next::Stay
    }

    fn type_name(&mut self, input: &Input) {
        if interrupts_naming(input) {
            return self.finish_name();
        }
        let Some((name, is_old)) = &mut self.naming else { return };
        for _ in input.keyboard.presses.iter().filter(|press| press.key == Key::Backspace) {
            *is_old = false;
            name.pop();
        }
        if !input.keyboard.typed.is_empty() {
            let kept = if std::mem::take(is_old) { "" } else { name.as_str() };
            *name = kept.chars().chain(input.keyboard.typed.chars()).take(NAME_CHARS).collect();
        }
        if input.keyboard.pressed(&[Key::Escape]) {
            self.naming = None;
        } else if input.keyboard.pressed(&[Key::Enter]) {
            self.finish_name();
        }
    }

    fn finish_name(&mut self) {
        if let Some(name) = self.naming.take().map(|(name, _)| name).filter(|name| !name.trim().is_empty()) {
            self.history.change(|level| level.name = name.trim().into());
        }
    }

    fn paint_by_mouse(&mut self, input: &Input) {
        let (mouse, wall) = (input.mouse, Wall::new(self.history.level()));
        let over_grid = wall.bounds().contains(mouse.at);
        if over_grid && (mouse.moved || mouse.left_down || mouse.right_down) {
            self.cursor = wall.cell_at(mouse.at).min(wall.extent() - 1);
        }
        // A stroke starts only with a press on the grid, and not with the click that opened this screen.
        let starts = over_grid && (mouse.clicked || mouse.right_down);
        let Some(from) =
            self.stroke_from.take().or(starts.then_some(mouse.at)).filter(|_| mouse.left_down || mouse.right_down)
        else {
            if !input.keyboard.is_held(Key::Space) {
                self.history.end_stroke();
            }
            return;
        };
        let steps = (from.distance(mouse.at) / STROKE_STEP).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let cell = wall.cell_at(from.lerp(mouse.at, step as f32 / steps));
            self.history.paint(cell, self.brush.brick.filter(|_| mouse.left_down), self.mirror);
        }
        self.stroke_from = Some(mouse.at);
    }
}

/// A click or a shortcut finishes the name, and is then obeyed.
fn interrupts_naming(input: &Input) -> bool {
    input.mouse.clicked || input.keyboard.presses.iter().any(|press| press.control && press.key == Key::Character('s'))
}

impl Screen for Editor {
    fn name(&self, _: &Shared) -> &'static str {
        "editor"
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        self.trial.take_if(|trial| !trial.update(self.history.level()));
        if self.keeper.update(&mut self.history, shared, input) {
            return Next::Stay;
        }
        if self.naming.is_some() {
            self.type_name(input);
            if !interrupts_naming(input) {
                return Next::Stay;
            }
        }
        self.paint_by_mouse(input);
        let exit: Vec<_> = commands::tools()
            .filter(|(_, tool)| tool.0 == Command::Close)
            .map(|(rect, _)| Button::new(rect, "", ()))
            .collect();
        let commands = (input.keyboard.typed.chars().filter_map(commands::for_typed))
            .chain(input.keyboard.presses.iter().copied().filter_map(commands::for_press))
            .chain(commands::under(input.mouse.at).filter(|_| input.mouse.clicked))
            .chain(self.exit.point(&exit, input).map(|_| Command::Close));
        commands
            .map(|command| self.obey(command, shared, input))
            .find(|next| !matches!(next, Next::Stay))
            .unwrap_or(Next::Stay)
    }

    fn draw(&mut self, _: &Shared, input: &Input, painter: &mut Painter) {
        view::draw(self, input, painter);
        self.keeper.draw_question(input, painter);
    }

    fn shown(&mut self, shared: &mut Shared) {
        shared.playing = None;
    }

    fn closing(&mut self, shared: &mut Shared) {
        self.finish_name();
        self.keeper.keep_draft(&self.history, shared);
    }

    fn takes_letters(&self) -> bool {
        true
    }

    fn has_panel(&self) -> bool {
        false
    }
}
