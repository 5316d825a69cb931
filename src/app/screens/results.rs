//! The rest between two levels. It waits for as long as the player's arm needs.

use glam::vec2;

use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::{Next, Shared};
use crate::input::Input;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::text::thousands;
use crate::ui::{Button, Look, grid};

const NEXT: Rect = Rect::new(270.0, 268.0, 420.0, 230.0);

pub struct Results;

#[derive(Clone, Copy)]
pub enum Action {
    Onward,
    Leave,
}

impl Page for Results {
    type Action = Action;

    fn name(&self) -> &'static str {
        "results"
    }

    fn buttons(&self, shared: &Shared) -> Vec<Button<Action>> {
        let name = shared.playing.as_ref().and_then(Playing::next_level).map_or_else(String::new, |level| level.name);
        vec![
            Button::new(NEXT, name, Action::Onward).look(Look::Caption),
            Button::new(grid(1, 566.0, vec2(280.0, 90.0))(0), "Main menu", Action::Leave).detail("Your run is saved"),
        ]
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        let (Action::Onward, Some(playing)) = (action, &mut shared.playing) else { return Next::Home(None) };
        playing.next_level().into_iter().for_each(|level| playing.run.enter(playing.run.stage + 1, &level));
        shared.save_run();
        Next::Pop
    }

    /// Escape has nothing to go back to.
    fn update(&mut self, _: &mut Shared, _: &Input) -> Next {
        Next::Stay
    }

    fn shown(&mut self, shared: &mut Shared) {
        shared.save_run();
    }

    fn draw(&mut self, shared: &Shared, _: &Input, painter: &mut Painter) {
        let Some((playing, game)) =
            shared.playing.as_ref().and_then(|playing| Some((playing, playing.run.game.breaker()?)))
        else {
            return;
        };
        let centre = |y| FIELD.centre().with_y(y);
        let of = if playing.run.stage < playing.levels.len() {
            format!(" of {}", playing.levels.len())
        } else {
            String::new()
        };
        painter.text(
            &format!("Level {}{of} cleared", playing.run.stage + 1),
            centre(100.0),
            Style::bold(48.0).centred(),
        );
        let praise = if game.is_flawless() { "Flawless!" } else { "Well played." };
        painter.text(
            &format!("{praise}  Bonus {}", thousands(game.clear_bonus())),
            centre(166.0),
            Style::bold(24.0).ink(Ink::GOLD).centred(),
        );
        if shared.webcam.view().is_some() {
            painter.text("Rest your arm. The next level will wait.", centre(216.0), Style::quiet(20.0).centred());
        }
        painter.text("Next level", centre(NEXT.min.y + 32.0), Style::bold(24.0).centred());
        if let Some(level) = playing.next_level() {
            bricks::thumbnail(
                painter,
                Rect { min: NEXT.min + vec2(30.0, 60.0), max: NEXT.max - vec2(30.0, 46.0) },
                &level,
            );
        }
    }
}
