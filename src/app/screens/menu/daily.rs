//! A day's dive once it has been played: its best, the streak, and the line to share.

use glam::vec2;
use jiff::civil::Date;

use crate::app::page::Page;
use crate::app::screen::{NewRun, Next};
use crate::app::services::Services;
use crate::game::Phase;
use crate::input::Input;
use crate::key::Key;
use crate::level::DAILY_WALLS;
use crate::modes::Mode;
use crate::play::{Session, daily};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, pieces, upgrades};
use crate::task::Task;
use crate::text::{counted, thousands};
use crate::ui::{Button, Look, grid};
use crate::window::clipboard;

const BUILD: Rect = Rect::new(80.0, 226.0, 800.0, 44.0);

pub struct Daily {
    day: Date,
    /// How the dive that has just been played ended. `None` if the page was opened from the menu.
    ending: Option<Phase>,
    copying: Option<Task<anyhow::Result<()>>>,
    is_copied: bool,
}

#[derive(Clone, Copy)]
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

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let place = grid(3, 480.0, vec2(270.0, 110.0));
        let copy = if self.is_copied {
            Button::new(place(0), "Copied", Action::Copy).detail("Paste it before you quit")
        } else {
            Button::new(place(0), "Copy to share", Action::Copy)
        };
        vec![
            copy.look(Look::Bright).enabled_if(!services.store.is_kiosk),
            Button::new(place(1), "Play again", Action::Dive),
            Button::new(place(2), "Main menu", Action::Leave),
        ]
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Copy => {
                self.copying = daily::share_line(&services.store.progress, self.day)
                    .map(|line| Task::start(|| Ok(clipboard::copy(line)?)))
            }
            Action::Dive => return Next::start(NewRun::of(Mode::DAILY)),
            Action::Leave => return Next::Home(None),
        }
        Next::Stay
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        match self.copying.as_ref().and_then(Task::poll) {
            Some(Ok(())) => self.is_copied = true,
            Some(Err(error)) => services.notices.add(format!("Cannot copy the line: {error}")),
            None => {}
        }
        if input.keyboard.pressed(&[Key::Escape]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let centre = |y| FIELD.centre().with_y(y);
        let (title, ink) = match self.ending {
            Some(Phase::Cleared) => ("Daily dive cleared!", Ink::GOLD),
            Some(_) => ("Daily dive over", Ink::TEXT),
            None => ("Today's dive", Ink::TEXT),
        };
        painter.text(title, centre(116.0), Style::bold(56.0).ink(ink).centred());
        if let Some(session) = services.session()
            && let Some(game) = session.run.game.breaker()
        {
            let words = format!(
                "{} points  ·  {} of {DAILY_WALLS} walls cleared",
                thousands(game.score),
                session.walls_cleared()
            );
            painter.text(&words, centre(194.0), Style::bold(32.0).ink(Ink::FOAM).centred());
            upgrades::held(painter, BUILD, &game.gear.build);
        }
        let (Some(best), Some(line)) =
            (services.store.progress.day_best(self.day), daily::share_line(&services.store.progress, self.day))
        else {
            return;
        };
        let words = format!(
            "Best of the day: {}{}   ·   Streak: {}",
            thousands(best.score),
            if best.helped { ", with help" } else { "" },
            counted(services.store.progress.streak(self.day), "day")
        );
        painter.text(&words, centre(326.0), Style::bold(24.0).centred());
        pieces::caption(painter, centre(400.0), &line, Style::plain(19.0));
        painter.text("There is a new dive at midnight.", centre(630.0), Style::quiet(18.0).centred());
    }
}
