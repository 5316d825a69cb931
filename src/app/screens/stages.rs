//! Choosing the level to start from, among those unlocked.

use glam::vec2;

use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::services::Services;
use crate::game::Mode;
use crate::input::Input;
use crate::level::Level;
use crate::rect::Rect;
use crate::render::{Painter, Style, bricks};
use crate::ui::{Button, Look, Pages, footer, grid, heading};

pub const PER_PAGE: usize = 12;

pub struct Stages {
    mode: Mode,
    levels: Vec<Level>,
    /// The stage after the furthest one cleared.
    furthest: usize,
    pages: Pages,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(usize),
    Turn(usize),
    Back,
}

impl Stages {
    /// `cleared` is the number of the furthest level that has been cleared, from 1.
    pub fn new(mode: Mode, cleared: usize) -> Self {
        let levels = mode.levels();
        let furthest = cleared.min(levels.len().saturating_sub(1));
        Self { mode, levels, furthest, pages: Pages { page: furthest / PER_PAGE, size: PER_PAGE } }
    }
}

/// The button for the level at `index` of a list, and the place of its picture.
pub fn card(index: usize) -> (Rect, Rect) {
    let button = grid(4, 118.0, vec2(210.0, 136.0))(index % PER_PAGE);
    (button, Rect { min: button.min + 12.0, max: button.max - vec2(12.0, 42.0) })
}

impl Page for Stages {
    type Action = Action;
    type Uses<'a> = ();

    fn uses(_: &mut Services) {}

    fn name(&self) -> &'static str {
        "levels"
    }

    fn buttons(&self, _: ()) -> Vec<Button<Action>> {
        let button = |(stage, level): (usize, &Level)| {
            let label = format!("{}  {}", stage + 1, level.name);
            Button::new(card(stage).0, label, Action::Play(stage))
                .look(Look::Caption)
                .enabled_if(stage <= self.furthest)
        };
        let mut buttons: Vec<_> = self.pages.of(&self.levels).map(button).collect();
        // The newest level comes first, and so has the focus.
        buttons.reverse();
        buttons.push(Button::new(footer(3)(1), "Back", Action::Back));
        buttons.extend(self.pages.turners(self.levels.len(), 3, Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, _: ()) -> Next {
        match action {
            Action::Play(stage) => return Next::Start(NewRun { first_stage: stage, ..NewRun::of(self.mode) }),
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, _: (), _: &Input, painter: &mut Painter) {
        heading(painter, "Start from");
        for (stage, level) in self.pages.of(&self.levels) {
            if stage <= self.furthest {
                bricks::thumbnail(painter, card(stage).1, level);
            } else {
                painter.text("Locked", card(stage).1.centre(), Style::quiet(16.0).centred());
            }
        }
    }
}
