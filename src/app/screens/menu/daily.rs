//! A day's dive once it has been played: its best, the streak, and the line to share.

use jiff::civil::Date;

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{NewRun, Next};
use crate::app::screens::pictures::held_upgrades;
use crate::app::services::Services;
use crate::game::Phase;
use crate::input::Input;
use crate::level::DAILY_WALLS;
use crate::locale::{Message, tr};
use crate::modes::Mode;
use crate::play::{Session, daily};
use crate::render::Ink;
use crate::task::Task;
use crate::ui::theme::{BODY, DISPLAY, LABEL, LEAD, NOTE};
use crate::ui::{Node, Venue, button, column, page, panel, text};
use crate::window::clipboard;

pub struct Daily {
    day: Date,
    /// How the dive that has just been played ended. `None` if the page was opened from the menu.
    ending: Option<Phase>,
    copying: Option<Task<anyhow::Result<()>>>,
    is_copied: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Copy,
    Dive,
    Leave,
}

impl Daily {
    pub fn of(day: Date) -> Self {
        Self { day, ending: None, copying: None, is_copied: false }
    }

    pub fn after_dive(day: Date, session: &Session) -> Self {
        Self { ending: Some(session.phase()), ..Self::of(day) }
    }
}

impl Page for Daily {
    type Action = Action;
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        match self.ending {
            Some(Phase::Cleared) => "victory",
            Some(_) => "over",
            None => "daily",
        }
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let progress = &services.store.progress;
        let title = match self.ending {
            Some(Phase::Cleared) => text(tr!("daily-cleared"), DISPLAY.ink(Ink::GOLD)),
            Some(_) => text(tr!("daily-over"), DISPLAY),
            None => text(tr!("daily-today"), DISPLAY),
        };
        let dive = services.session().map(|session| {
            let walls = tr!("walls-cleared", cleared = session.walls_cleared(), count = DAILY_WALLS);
            (
                text(Message::facts([tr!("points", count = session.score()), walls]), LEAD.ink(Ink::FOAM)),
                held_upgrades(session),
            )
        });
        let best = progress.day_best(self.day).map(|best| {
            let id = if best.helped { "daily-best-helped" } else { "daily-best" };
            text(Message::facts([tr!(id, score = best.score), tr!("streak", count = progress.streak(self.day))]), LABEL)
        });
        let line = daily::share_line(progress, self.day).map(|line| panel(column(text(line, BODY))));
        let copy = if self.is_copied {
            button(tr!("copied"), Action::Copy).detail(tr!("paste-before-quitting"))
        } else {
            button(tr!("copy-to-share"), Action::Copy)
        };
        let buttons = (
            copy.primary().only_at(Venue::Home),
            button(tr!("play-again"), Action::Dive),
            button(tr!("main-menu"), Action::Leave),
        );
        page(title, (dive, best, line, text(tr!("daily-next"), NOTE)), buttons)
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Copy => {
                let line = daily::share_line(&services.store.progress, self.day);
                self.copying = line.map(|line| Task::start(move || Ok(clipboard::copy(line.to_string())?)));
                Next::Stay
            }
            Action::Dive => Next::start(NewRun::of(Mode::DAILY)),
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        match self.copying.as_ref().and_then(Task::poll) {
            Some(Ok(())) => self.is_copied = true,
            Some(Err(error)) => services.notices.add(tr!("cannot-copy-line", why = error.to_string())),
            None => {}
        }
        pop_on_back(input)
    }
}
