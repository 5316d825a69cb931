//! The end of a run, won or lost.

use glam::vec2;

use super::initials::Initials;
use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::game::{Difficulty, Mode, Phase};
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style};
use crate::store::Entry;
use crate::text::thousands;
use crate::ui::{Button, grid};

pub struct Over {
    won: bool,
    /// Its table, its entry and its place there from 1, if it is in the top ten.
    placed: Option<(Mode, Difficulty, Entry, usize)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Sign,
    Again,
    Leave,
}

impl Over {
    pub fn new(shared: &mut Shared) -> Self {
        shared.save_run();
        let won = shared.playing.as_ref().is_some_and(|playing| playing.phase() == Phase::Cleared);
        let placed = shared.playing.as_ref().and_then(|playing| {
            let (mode, difficulty) = playing.table()?;
            let table = shared.store.progress.table(mode, difficulty);
            let place = table.iter().position(|entry| entry.run == playing.id)?;
            Some((mode, difficulty, table[place].clone(), place + 1))
        });
        Self { won, placed }
    }
}

impl Page for Over {
    type Action = Action;
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        if self.won { "victory" } else { "over" }
    }

    fn buttons(&self, _: &Shared) -> Vec<Button<Action>> {
        let mut choices = vec![("Play again", Action::Again), ("Main menu", Action::Leave)];
        choices.splice(0..0, self.placed.iter().map(|_| ("Sign your score", Action::Sign)));
        let place = grid(choices.len(), 430.0, vec2(270.0, 110.0));
        choices
            .into_iter()
            .enumerate()
            .map(|(index, (label, action))| Button::new(place(index), label, action).bright_if(index == 0))
            .collect()
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match (action, self.placed.clone()) {
            (Action::Sign, Some((mode, difficulty, entry, _))) => {
                Next::Push(Initials::new(mode, difficulty, entry).screen())
            }
            (Action::Again, _) => shared.restart(),
            _ => Next::Home(None),
        }
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        if shared.playing.as_ref().is_some_and(|playing| playing.outdated) {
            return shared.restart();
        }
        let shortcut = [(Key::Character('r'), Action::Again), (Key::Escape, Action::Leave)]
            .into_iter()
            .find(|(key, _)| input.keyboard.pressed(&[*key]));
        shortcut.map_or(Next::Stay, |(_, action)| self.act(action, shared))
    }

    fn draw(&mut self, shared: &Shared, _: &Input, painter: &mut Painter) {
        let Some(playing) = &shared.playing else { return };
        let centre = |y| FIELD.centre().with_y(y);
        let (verdict, ink) = if self.won { ("Victory!", Ink::GOLD) } else { ("Game over", Ink::TEXT) };
        painter.text(
            &playing.run.game.rules().verdict().unwrap_or(verdict.into()),
            centre(160.0),
            Style::bold(64.0).ink(ink).centred(),
        );
        painter.text(
            &format!("{} points", thousands(playing.run.game.rules().table_score())),
            centre(262.0),
            Style::bold(40.0).ink(Ink::FOAM).centred(),
        );
        let praise = match self.placed {
            Some((.., 1)) => "Your best yet".into(),
            Some((.., place)) => format!("Number {place} in the top ten"),
            None => String::new(),
        };
        painter.text(&praise, centre(326.0), Style::plain(24.0).centred());
    }
}
