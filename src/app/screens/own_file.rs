//! One of the player's own files: play it, edit it, or see what is wrong with it.

use std::path::Path;

use super::editor::Editor;
use crate::app::page::Page;
use crate::app::{Next, Shared};
use crate::game::Mode;
use crate::input::Input;
use crate::level::{self, Reading};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::text::counted;
use crate::ui::{Button, Look, footer, heading};

pub struct OwnFile(Reading);

#[derive(Clone, Copy)]
pub enum Action {
    Play(Mode),
    Edit,
    Back,
}

impl OwnFile {
    pub fn new(path: &Path) -> Self {
        Self(level::load(path).swap_remove(0))
    }
}

impl Page for OwnFile {
    type Action = Action;

    fn name(&self) -> &'static str {
        "own-file"
    }

    fn buttons(&self, _: &Shared) -> Vec<Button<Action>> {
        vec![
            Button::new(footer(4)(0), "Play", Action::Play(Mode::CLASSIC))
                .look(Look::Bright)
                .enabled_if(self.0.is_valid()),
            Button::new(footer(4)(1), "Play as Duo", Action::Play(Mode::DUO)).enabled_if(self.0.is_valid()),
            Button::new(footer(4)(2), "Edit", Action::Edit),
            Button::new(footer(4)(3), "Back", Action::Back),
        ]
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Next {
        match action {
            Action::Play(mode) => shared.start(
                mode,
                0,
                Some((self.0.file.clone(), self.0.levels.iter().map(|checked| checked.level.clone()).collect())),
            ),
            Action::Edit => Next::Push(Box::new(Editor::new(&self.0.file, shared))),
            Action::Back => Next::Pop,
        }
    }

    fn shown(&mut self, _: &mut Shared) {
        *self = Self::new(&self.0.file);
    }

    fn draw(&mut self, _: &Shared, _: &Input, painter: &mut Painter) {
        heading(painter, &self.0.file.file_name().unwrap_or_default().to_string_lossy());
        let Some(first) = self.0.levels.first() else {
            return painter.block(
                &self.0.first_error().unwrap_or_default(),
                FIELD.centre(),
                Style::plain(22.0).ink(Ink::DANGER).centred().within(800.0),
            );
        };
        let author = first.level.author.as_ref().map_or_else(String::new, |author| format!(", by {author}"));
        painter.text(
            &format!("{}{author}", counted(self.0.levels.len(), "level")),
            FIELD.centre().with_y(108.0),
            Style::quiet(19.0).centred().within(800.0),
        );
        bricks::thumbnail(painter, Rect::new(100.0, 150.0, 760.0, 380.0), &first.level);
    }
}
