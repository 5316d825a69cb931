//! Choosing the level to start from, among those unlocked: a game's own, or a pack's.

use std::path::PathBuf;

use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{NewRun, Next};
use crate::app::screens::cards::{PER_PAGE, card, level_button};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::{Cover, Level, Reading};
use crate::modes::Mode;
use crate::play::Pack;
use crate::render::{Ink, Painter, Style, bricks};
use crate::ui::{Button, Pages, footer, paged_heading};

pub struct Stages {
    mode: Mode,
    /// The game's or the pack's.
    title: String,
    /// Where `levels` are from, unless they are the game's own.
    pack: Option<(PathBuf, Vec<Reading>)>,
    levels: Vec<Level>,
    /// The number of the furthest level that has been cleared, from 1.
    cleared: usize,
    pages: Pages,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(usize),
    Turn(usize),
    Back,
}

impl Stages {
    pub fn new(mode: Mode, cleared: usize) -> Self {
        Self::of_levels(mode, mode.levels(), cleared)
    }

    pub fn of_pack(path: PathBuf, readings: Vec<Reading>, mode: Mode, cleared: usize) -> Self {
        let levels = readings.iter().flat_map(|reading| &reading.levels).map(|checked| checked.level.clone()).collect();
        let title = Cover::of(&path, &readings).title.unwrap_or_default();
        Self { title, pack: Some((path, readings)), ..Self::of_levels(mode, levels, cleared) }
    }

    fn of_levels(mode: Mode, levels: Vec<Level>, cleared: usize) -> Self {
        let mut pages = Pages { page: cleared / PER_PAGE, size: PER_PAGE };
        pages.keep_within(levels.len());
        Self { mode, title: mode.title.into(), pack: None, levels, cleared, pages }
    }
}

impl Page for Stages {
    type Action = Action;

    fn name(&self) -> &'static str {
        "levels"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        let button = |(stage, level)| level_button(stage, level, Action::Play(stage)).enabled_if(stage <= self.cleared);
        let mut buttons: Vec<_> = self.pages.of(&self.levels).map(button).collect();
        // The newest level comes first, and so has the focus.
        buttons.reverse();
        buttons.push(Button::new(footer(3)(1), "Back", Action::Back));
        buttons.extend(self.pages.turners(self.levels.len(), 3, Action::Turn));
        buttons.extend(self.pages.leapers(self.levels.len(), Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Play(first_stage) => {
                let pack = self.pack.take().map(|(path, readings)| Pack::new(path, readings));
                return Next::Start(NewRun { first_stage, pack, ..NewRun::of(self.mode) });
            }
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.pages.turn_by_keys(self.levels.len(), input);
        back_on_escape(input)
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        let count = self.levels.len();
        paged_heading(
            painter,
            "Start from",
            &format!("{}  ·  {} of {count} cleared", self.title, self.cleared.min(count)),
        );
        self.pages.draw_place(painter, count);
        for (stage, level) in self.pages.of(&self.levels) {
            let picture = card(stage).1;
            bricks::thumbnail(painter, picture, level);
            if stage > self.cleared {
                painter.slab(picture.grown(2.0), 0.0, Ink::SEA_TOP.faded(0.72));
                painter.text("Locked", picture.centre(), Style::bold(16.0).centred());
            }
        }
    }
}
