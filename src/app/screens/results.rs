//! The rest between two levels. It waits for as long as the player's arm needs, and for levels that must be mended.

use glam::vec2;

use super::over::Over;
use super::pause::leave_button;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::game::Pointing;
use crate::input::{Controller, Input};
use crate::play::{Ahead, Session};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::store::SaveState;
use crate::text::thousands;
use crate::ui::{Button, Look, Question};

/// The way on lies where a mouse that has steered the paddle is left, and the way out lies far from there.
const NEXT: Rect = Rect::new(240.0, 320.0, 480.0, 340.0);
pub const LEAVE: Rect = Rect::new(20.0, 16.0, 240.0, 78.0);
const GO_ON_WITHOUT: Rect = Rect::new(340.0, 500.0, 280.0, 90.0);

/// A game that needs no tracked hand must need none to go on, so it goes on by itself after this long.
const GOES_ON_SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct Results {
    shown_seconds: f32,
}

fn goes_on_by_itself(session: &Session) -> bool {
    session.steering.scheme.pointing == Pointing::Motion && matches!(session.ahead(), Ahead::Level(_))
}

#[derive(Clone, Copy)]
pub enum Action {
    Onward,
    SkipAbsentFiles,
    Leave,
}

pub struct Uses<'a> {
    session: Option<&'a mut Session>,
    saving: SaveState,
}

impl Page for Results {
    type Action = Action;
    type Uses<'a> = Uses<'a>;

    fn uses(services: &mut Services) -> Uses<'_> {
        Uses {
            session: services.playing.as_mut().map(|playing| &mut playing.session),
            saving: services.store.runs.state(),
        }
    }

    fn name(&self) -> &'static str {
        "results"
    }

    fn buttons(&self, uses: Uses<'_>) -> Vec<Button<Action>> {
        let Some(session) = uses.session else { return Vec::new() };
        let leave = leave_button(LEAVE, Action::Leave, session, uses.saving);
        match session.ahead() {
            Ahead::Level(level) => {
                vec![Button::new(NEXT, &level.name, Action::Onward).look(Look::Caption), leave]
            }
            _ if session.can_skip_absent_files() => vec![
                leave,
                Button::new(GO_ON_WITHOUT, "Go on without", Action::SkipAbsentFiles).asking(Question::Always(
                    "Leave the broken or missing files out of this run? If no other level follows, the run ends.",
                )),
            ],
            _ => vec![leave],
        }
    }

    fn act(&mut self, action: Action, uses: Uses<'_>) -> Next {
        match (action, uses.session) {
            (Action::Onward, Some(session)) => session.enter_next_level(),
            (Action::SkipAbsentFiles, Some(session)) => session.skip_absent_files(),
            _ => return Next::Home(None),
        }
        Next::Pop
    }

    /// Escape does nothing here, since there is nothing to go back to.
    fn update(&mut self, uses: Uses<'_>, input: &Input) -> Next {
        self.shown_seconds += input.seconds();
        match uses.session {
            Some(session) if goes_on_by_itself(session) && self.shown_seconds >= GOES_ON_SECONDS => {
                session.enter_next_level();
                Next::Pop
            }
            // The levels have been mended, and the one just cleared was the last.
            Some(session) if session.has_ended() => Next::Home(Some(Over::new(session).boxed())),
            // The level just cleared has been taken out of its file, and the next is in its place.
            Some(session) if !session.phase().is_decided() => Next::Pop,
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, uses: Uses<'_>, _: &Input, painter: &mut Painter) {
        let Some(session) = uses.session else { return };
        let centre = |y| FIELD.centre().with_y(y);
        let number = session.run.stage + 1;
        let title = match session.level_count() {
            Some(count) if number <= count => format!("Level {number} of {count} cleared"),
            _ => format!("Level {number} cleared"),
        };
        painter.text(&title, centre(160.0), Style::bold(48.0).centred());
        if let Some(game) = session.run.game.breaker() {
            let praise = if game.is_flawless() { "Flawless!" } else { "Well played." };
            let words = format!("{praise}  Bonus {}", thousands(game.clear_bonus()));
            painter.text(&words, centre(224.0), Style::bold(24.0).ink(Ink::GOLD).centred());
        }
        if let Ahead::Level(level) = session.ahead() {
            if goes_on_by_itself(session) {
                let words = format!("It starts in {:.0}", (GOES_ON_SECONDS - self.shown_seconds).ceil());
                painter.text(&words, centre(272.0), Style::quiet(20.0).centred());
            } else if session.steering.controllers().any(|controller| controller == Controller::Hand) {
                painter.text("Rest your arm. The next level will wait.", centre(272.0), Style::quiet(20.0).centred());
            }
            painter.text("Next level", centre(NEXT.min.y + 32.0), Style::bold(24.0).centred());
            let picture = Rect { min: NEXT.min + vec2(30.0, 60.0), max: NEXT.max - vec2(30.0, 46.0) };
            bricks::thumbnail(painter, picture, level);
        } else {
            painter.text("Waiting for your levels", centre(330.0), Style::bold(30.0).centred());
            if session.level_trouble().is_some() {
                let advice = "Mend the file named on the right, or put it back, and the run goes on.\nYou can also leave, and continue it later.";
                painter.block(advice, centre(404.0), Style::plain(21.0).centred().within(800.0));
            }
        }
    }
}
