//! One level of the map: its wall, what its stars ask, and the best score.

use super::saved::{continue_button, continue_with};
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::Level;
use crate::modes::Mode;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, bricks, stars};
use crate::store::SavedRun;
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
    Back,
}

impl Briefing {
    fn saved_run<'a>(&self, services: &'a Services) -> Option<&'a SavedRun> {
        services.store.runs.on_campaign().find(|saved| saved.checkpoint.level == self.stage + 1)
    }
}

impl Page for Briefing {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "briefing"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        match self.saved_run(services) {
            Some(run) => vec![
                continue_button(footer(3)(2), run, Action::Continue),
                Button::new(footer(3)(1), "Start afresh", Action::Play).detail("Your run stays saved"),
                Button::new(footer(3)(0), "Back", Action::Back),
            ],
            None => vec![
                Button::new(footer(2)(1), "Play", Action::Play).look(Look::Bright),
                Button::new(footer(2)(0), "Back", Action::Back),
            ],
        }
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Play => Next::Start(NewRun { first_stage: self.stage, ..NewRun::of(Mode::CLASSIC) }),
            Action::Continue => continue_with(self.saved_run(services)),
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let progress = &services.store.progress;
        let best = progress.stage_best(self.stage);
        heading(painter, &self.level.name);
        let score = if best.score > 0 { format!("  ·  Best {}", thousands(best.score)) } else { String::new() };
        painter.text(
            &format!("Level {}{score}", self.stage + 1),
            FIELD.centre().with_y(104.0),
            Style::quiet(20.0).centred(),
        );
        bricks::thumbnail(painter, PICTURE, &self.level);
        if let Some(goal) = self.level.goal {
            stars::with_words(painter, FIELD.centre().with_y(476.0), (56.0, 200.0), goal, &best.stars);
        }
    }
}
