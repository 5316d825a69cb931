//! Choosing one of the games behind a door, and its difficulty.

use glam::vec2;
use strum::VariantArray;

use super::daily::Daily;
use super::map::Map;
use super::rivals::Rivals;
use super::stages::Stages;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::modes::{Door, Mode, Ranking, Walls};
use crate::play::daily;
use crate::render::{Painter, vignettes};
use crate::store::{Progress, Store};
use crate::text::{counted, thousands};
use crate::ui::{Button, footer, grid, heading};

const MOST_ACROSS: usize = 3;

pub struct Games(pub Door);

#[derive(Clone, Copy)]
pub enum Action {
    Play(Mode),
    Choose(Difficulty),
    Back,
}

/// Starts `mode`, unless there is something to choose first.
pub fn open(mode: Mode, store: &Store) -> Next {
    let progress = &store.progress;
    Next::Push(match mode.walls {
        _ if !mode.line_ups.is_empty() => Rivals(mode).boxed(),
        _ if mode.ranking == Ranking::ByDay && progress.day_best(daily::today()).is_some() => {
            Daily::of(daily::today()).boxed()
        }
        Walls::Campaign if progress.cleared(mode) > 0 || store.runs.on_campaign().next().is_some() => {
            Map::default().boxed()
        }
        Walls::Designed(_) if progress.cleared(mode) > 0 => Stages::new(mode, None, progress).boxed(),
        _ => return Next::start(NewRun::of(mode)),
    })
}

impl Page for Games {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "modes"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let modes = Vec::from_iter(self.0.modes());
        let rows = modes.len().div_ceil(MOST_ACROSS);
        let size = if rows == 1 { vec2(400.0, 340.0) } else { vec2(290.0, 470.0 / rows as f32 - 18.0) };
        let mut buttons = Vec::new();
        for (row, some) in modes.chunks(MOST_ACROSS).enumerate() {
            let top = 335.0 + (row as f32 - rows as f32 / 2.0) * (size.y + 18.0);
            buttons.extend(some.iter().enumerate().map(|(column, &mode)| {
                let button = Button::new(grid(some.len(), top, size)(column), mode.title, Action::Play(mode));
                button.detail(pitch(mode, &services.store.progress)).under_picture()
            }));
        }
        // Visitors all play on Easy, so that a game has one table for the day.
        let difficulties = if services.store.is_kiosk { &[] } else { Difficulty::VARIANTS };
        let place = footer(1 + difficulties.len());
        buttons.push(Button::new(place(0), "Back", Action::Back));
        buttons.extend((1..).zip(difficulties).map(|(index, &difficulty)| {
            Button::new(place(index), difficulty.to_string(), Action::Choose(difficulty))
                .bright_if(difficulty == services.store.profile().difficulty)
        }));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play(mode) => open(mode, &services.store),
            Action::Choose(difficulty) => {
                services.store.change_profile(move |profile| profile.difficulty = difficulty);
                Next::Stay
            }
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        heading(painter, &self.0.to_string());
        for button in self.buttons(services) {
            if let Some(Action::Play(mode)) = button.action {
                vignettes::draw(painter, button.picture(), mode.vignette, input.now.as_secs_f64());
            }
        }
    }
}

/// The line under a mode's title. The daily dive's says how the day stands.
fn pitch(mode: Mode, progress: &Progress) -> String {
    if mode.ranking != Ranking::ByDay {
        return mode.pitch.into();
    }
    let today = daily::today();
    match (progress.day_best(today), progress.streak(today)) {
        (Some(best), _) => format!("Today's best: {}", thousands(best.score)),
        (None, 0) => mode.pitch.into(),
        (None, days) => format!("Keep a streak of {}", counted(days, "day")),
    }
}
