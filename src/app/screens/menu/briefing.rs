//! One level of the map: its wall, what its stars ask, and the best score.

use super::saved::{continue_button, continue_with};
use super::settings::next_difficulty;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::{Level, World};
use crate::modes::Mode;
use crate::play::stage_to_play;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, bricks, stars};
use crate::store::{Runs, SavedRun};
use crate::text::thousands;
use crate::ui::{Button, Look, footer, heading};

const PICTURE: Rect = Rect::new(150.0, 140.0, 660.0, 280.0);

pub struct Briefing {
    stage: usize,
    level: Level,
    mode: Mode,
    /// The latest run that goes on with this level.
    saved: Option<SavedRun>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Continue,
    Difficulty,
    Back,
}

impl Briefing {
    pub fn new(stage: usize, level: Level, runs: &Runs) -> Self {
        let mode = if World::of_bonus(stage).is_some() { Mode::BONUS } else { Mode::CLASSIC };
        let is_here = |saved: &&SavedRun| {
            saved.checkpoint.mode == mode
                && saved.checkpoint.own_levels.is_none()
                && stage_to_play(saved) == Some(stage)
        };
        Self { stage, level, mode, saved: runs.runs.iter().find(is_here).cloned() }
    }
}

impl Page for Briefing {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "briefing"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let difficulty = services.store.profile().difficulty.to_string();
        let saved = self.saved.as_ref();
        let place = footer(3 + usize::from(saved.is_some()));
        let mut buttons = match saved {
            Some(run) => vec![
                continue_button(place(3), run, Action::Continue),
                Button::new(place(2), "Start afresh", Action::Play).detail("Your run stays saved"),
            ],
            None => vec![Button::new(place(2), "Play", Action::Play).look(Look::Bright)],
        };
        buttons.push(
            Button::new(place(1), difficulty, Action::Difficulty)
                .detail("Difficulty")
                .enabled_if(!services.store.is_kiosk),
        );
        buttons.push(Button::new(place(0), "Back", Action::Back));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play => Next::start(NewRun { first_stage: self.stage, ..NewRun::of(self.mode) }),
            Action::Continue => continue_with(self.saved.as_ref()),
            Action::Difficulty => {
                next_difficulty(&mut services.store);
                Next::Stay
            }
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let progress = &services.store.progress;
        let best = progress.stage_best(self.stage);
        heading(painter, &self.level.name);
        let score = if best.score > 0 { format!("  ·  Best {}", thousands(best.score)) } else { String::new() };
        painter.text(
            &format!("{}{score}", (self.mode.stage_title)(self.stage + 1)),
            FIELD.centre().with_y(104.0),
            Style::quiet(20.0).centred(),
        );
        bricks::thumbnail(painter, PICTURE, &self.level);
        if let Some(goal) = self.level.goal {
            stars::with_words(painter, FIELD.centre().with_y(476.0), (56.0, 200.0), goal, &best.stars);
        }
    }
}
