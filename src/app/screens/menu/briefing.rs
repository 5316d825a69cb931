//! One level of the map: its wall, what its stars ask, and the best score.

use super::saved::{continue_button, continue_with};
use super::settings::next_difficulty;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::{Level, World};
use crate::modes::Mode;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, bricks, stars};
use crate::store::{Checkpoint, SavedRun};
use crate::text::thousands;
use crate::ui::{Button, Look, footer, heading};

const PICTURE: Rect = Rect::new(150.0, 140.0, 660.0, 280.0);

pub struct Briefing {
    pub stage: usize,
    pub level: Level,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Continue,
    Difficulty,
    Back,
}

impl Briefing {
    fn saved_run<'a>(&self, services: &'a Services) -> Option<&'a SavedRun> {
        let is_here =
            |run: &Checkpoint| run.mode == self.mode() && run.own_levels.is_none() && run.level == self.stage + 1;
        services.store.runs.runs.iter().find(|saved| is_here(&saved.checkpoint))
    }

    fn mode(&self) -> Mode {
        if World::of_bonus(self.stage).is_some() { Mode::BONUS } else { Mode::CLASSIC }
    }
}

impl Page for Briefing {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "briefing"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let difficulty = services.store.settings.difficulty.to_string();
        let saved = self.saved_run(services);
        let place = footer(3 + usize::from(saved.is_some()));
        let mut buttons = match saved {
            Some(run) => vec![
                continue_button(place(3), run, Action::Continue),
                Button::new(place(2), "Start afresh", Action::Play).detail("Your run stays saved"),
            ],
            None => vec![Button::new(place(2), "Play", Action::Play).look(Look::Bright)],
        };
        buttons.push(Button::new(place(1), difficulty, Action::Difficulty).detail("Difficulty"));
        buttons.push(Button::new(place(0), "Back", Action::Back));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play => Next::Start(NewRun { first_stage: self.stage, ..NewRun::of(self.mode()) }),
            Action::Continue => continue_with(self.saved_run(services)),
            Action::Difficulty => {
                next_difficulty(&mut services.store.settings);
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
            &format!("{}{score}", (self.mode().stage_title)(self.stage + 1)),
            FIELD.centre().with_y(104.0),
            Style::quiet(20.0).centred(),
        );
        bricks::thumbnail(painter, PICTURE, &self.level);
        if let Some(goal) = self.level.goal {
            stars::with_words(painter, FIELD.centre().with_y(476.0), (56.0, 200.0), goal, &best.stars);
        }
    }
}
