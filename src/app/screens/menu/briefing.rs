//! One level of the map: its wall, what its stars ask, and the best score.

use super::saved::{continue_button, continue_with};
use super::settings::next_difficulty;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::screens::cards::thumbnail;
use crate::app::screens::pictures::star_row;
use crate::app::services::Services;
use crate::input::Input;
use crate::level::{Level, World};
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::play::stage_to_play;
use crate::store::{SavedRun, Store};
use crate::ui::theme::BODY;
use crate::ui::{Node, Venue, back_button, button, heading, page, text};

pub struct Briefing {
    stage: usize,
    level: Level,
    mode: Mode,
    /// The latest run that goes on with this level.
    saved: Option<SavedRun>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Continue,
    Difficulty,
    Back,
}

impl Briefing {
    pub fn new(stage: usize, level: Level, store: &Store) -> Self {
        let mode = if World::of_bonus(stage).is_some() { Mode::BONUS } else { Mode::CLASSIC };
        let is_here = |saved: &&SavedRun| {
            saved.checkpoint.mode == mode
                && saved.checkpoint.own_levels.is_none()
                && stage_to_play(saved) == Some(stage)
        };
        Self { stage, level, mode, saved: store.runs.runs.iter().find(is_here).cloned() }
    }
}

impl Page for Briefing {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "briefing"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let best = services.store.progress.stage_best(self.stage);
        let best_score = (best.score > 0).then(|| tr!("best-score", score = best.score));
        let facts = Message::facts([(self.mode.stage_title)(self.stage + 1)].into_iter().chain(best_score));
        let goals = self.level.goal.map(|goal| star_row(goal, &best.stars, 56.0, f32::INFINITY));
        let difficulty =
            button(services.store.profile().difficulty.title(), Action::Difficulty).detail(tr!("difficulty"));
        let play = match self.saved {
            Some(_) => button(tr!("start-again"), Action::Play).detail(tr!("run-stays-saved")),
            None => button(tr!("play"), Action::Play).primary(),
        };
        let resume = self.saved.as_ref().map(|run| continue_button(run, Action::Continue));
        page(
            heading(Message::level_name(&self.level.name)),
            (text(facts, BODY), thumbnail(&self.level), goals),
            (back_button(Action::Back), difficulty.only_at(Venue::Home), play, resume),
        )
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
}
