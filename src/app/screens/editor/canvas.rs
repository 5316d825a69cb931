//! Works the brush and the pen by mouse and keys.

use super::layout::TOPIC;
use crate::editor::commands::{Command, Drawing};
use crate::editor::{Brush, Choice, History, Pen, Tool};
use crate::game::Wall;
use crate::input::Input;
use crate::level::Brick;
use crate::locale::tr;
use crate::ui::Notices;

pub struct Canvas {
    pub brush: Brush,
    pub pen: Pen,
    /// What must be let go to end the gesture. With `None`, a second press ends it.
    held_by: Option<Hold>,
    /// The mouse was off the grid in the last frame.
    was_outside: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Mouse,
    Keys,
}

impl Canvas {
    pub fn new() -> Self {
        Self { brush: Brush::of(Some(Brick::PLAIN)), pen: Pen::default(), held_by: None, was_outside: true }
    }

    pub fn obey(&mut self, command: Drawing, history: &mut History, notices: &mut Notices) {
        if !matches!(command, Drawing::Move(_)) {
            self.let_go(history);
        }
        match command {
            Drawing::Choose(choice) => self.choose(|brush| brush.choose(choice)),
            Drawing::NextColour => self.choose(|brush| brush.choose_next(&Choice::colours())),
            Drawing::NextCapsule => self.choose(|brush| brush.choose_next(&Choice::capsules())),
            Drawing::Pick => {
                let picked = Wall::new(history.level()).get(self.pen.cursor()).map(|placed| placed.brick);
                self.choose(|brush| *brush = Brush::of(picked));
            }
            Drawing::Use(tool) => self.pen.take_up(tool),
            Drawing::Move(way) => self.pen.move_to(self.pen.cursor() + way, history.level()),
            Drawing::Press if self.pen.is_busy() => self.pen.release(history),
            Drawing::Press => {
                self.pen.press(self.brush.brick);
                self.held_by = matches!(self.pen.tool(), Tool::Brush | Tool::Fill).then_some(Hold::Keys);
            }
            Drawing::Erase => self.pen.erase(history),
            Drawing::Mirror => self.pen.mirror(history),
            Drawing::SelectAll => self.pen.select_all(history.level()),
            Drawing::Copy => {
                self.pen.copy(history.level());
                notices.add_about(TOPIC, tr!("editor-copied"));
            }
            Drawing::Cut if self.pen.outline(history.level()).is_none() => {
                notices.add_about(TOPIC, tr!("editor-select-first"))
            }
            Drawing::Cut => {
                self.pen.copy(history.level());
                self.pen.erase(history);
            }
            Drawing::Paste if self.pen.paste() => {}
            Drawing::Paste => notices.add_about(TOPIC, tr!("editor-copy-first")),
        }
    }

    /// Ends a gesture that is being held, as if its button or key had been let go.
    pub fn let_go(&mut self, history: &mut History) {
        if self.held_by.take().is_some() {
            self.pen.release(history);
        }
    }

    /// Drops the gesture under way, or else the selection. Returns whether there was either.
    pub fn cancel(&mut self) -> bool {
        self.held_by = None;
        self.pen.cancel()
    }

    /// Call once a frame, before any command.
    pub fn follow_input(&mut self, history: &mut History, input: &Input) {
        if self.held_by == Some(Hold::Keys) && !Command::Draw(Drawing::Press).is_held(input) {
            self.let_go(history);
        }
        let mouse = input.mouse;
        let wall = Wall::new(history.level());
        let (over_grid, is_down) = (wall.bounds().contains(mouse.at), mouse.left_down || mouse.right_down);
        // A brush that leaves the grid must not smear along its edge, but a box may be dragged past it.
        let may_overshoot = self.held_by == Some(Hold::Mouse) && self.pen.tool() != Tool::Brush;
        if (over_grid || may_overshoot) && (mouse.moved || mouse.clicked || is_down) {
            let cell = wall.cell_at(mouse.at);
            if self.was_outside {
                self.pen.jump_to(cell, history.level())
            } else {
                self.pen.move_to(cell, history.level())
            }
        }
        self.was_outside = !over_grid;
        // A gesture starts only with a press on the grid, and not with the click that opened this screen.
        if over_grid && self.held_by.is_none() && (mouse.clicked || mouse.right_down) {
            self.pen.press(if mouse.clicked { self.brush.brick } else { None });
            self.held_by = Some(Hold::Mouse);
        }
        if self.held_by == Some(Hold::Mouse) && !is_down {
            self.let_go(history);
        }
    }

    /// Whoever chooses a brick means to paint with it.
    fn choose(&mut self, choose: impl FnOnce(&mut Brush)) {
        choose(&mut self.brush);
        if self.pen.tool() == Tool::Select {
            self.pen.take_up(Tool::Brush);
        }
    }
}
