//! Choosing a game and its difficulty.

use glam::vec2;
use strum::VariantArray;

use super::daily::Daily;
use super::map::Map;
use super::rivals::Rivals;
use super::stages::Stages;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::modes::{Mode, Ranking, Walls};
use crate::play::daily;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};
use crate::store::Progress;
use crate::text::{counted, thousands};
use crate::ui::{Button, footer, grid, heading};

pub struct Games;

#[derive(Clone, Copy)]
pub enum Action {
    Play(Mode),
    OwnLevels,
    Choose(Difficulty),
    Back,
}

impl Page for Games {
    type Action = Action;

    fn name(&self) -> &'static str {
        "modes"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        // Three rows hold every game, and the player's own levels.
        let columns = (Mode::ALL.len() + 1).div_ceil(3);
        let card = grid(columns, 100.0, vec2(900.0 / columns as f32 - 18.0, 100.0));
        let option = grid(3, 484.0, vec2(200.0, 78.0));
        let modes = (Mode::ALL.iter().enumerate()).map(|(place, &mode)| {
            Button::new(card(place), mode.title, Action::Play(mode)).detail(pitch(mode, &services.store.progress))
        });
        let difficulties = Difficulty::VARIANTS.iter().copied().enumerate().map(|(place, difficulty)| {
            Button::new(option(place), difficulty.to_string(), Action::Choose(difficulty))
                .bright_if(difficulty == services.store.settings.difficulty)
        });
        let own = Button::new(card(Mode::ALL.len()), "Your levels", Action::OwnLevels).detail("Packs and the editor");
        modes.chain([own]).chain(difficulties).chain([Button::new(footer(1)(0), "Back", Action::Back)]).collect()
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play(mode) if !mode.line_ups.is_empty() => Next::Push(Rivals(mode).boxed()),
            Action::Play(mode)
                if mode.ranking == Ranking::ByDay && services.store.progress.day_best(daily::today()).is_some() =>
            {
                Next::Push(Daily::of(daily::today()).boxed())
            }
            Action::Play(mode)
                if matches!(mode.walls, Walls::Campaign)
                    && (services.store.progress.cleared(mode) > 0
                        || services.store.runs.on_campaign().next().is_some()) =>
            {
                Next::Push(Map::default().boxed())
            }
            Action::Play(mode) if services.store.progress.cleared(mode) > 0 && !mode.levels().is_empty() => {
                Next::Push(Stages::new(mode, None, &services.store.progress).boxed())
            }
            Action::Play(mode) => Next::Start(NewRun::of(mode)),
            Action::OwnLevels => Next::Browse(services.store.folders.own_levels()),
            Action::Choose(difficulty) => {
                services.store.settings.change(move |settings| settings.difficulty = difficulty);
                Next::Stay
            }
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, "Choose a game");
        painter.text(
            &format!("Difficulty: {}", services.store.settings.difficulty),
            FIELD.centre().with_y(463.0),
            Style::quiet(18.0).centred(),
        );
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
