//! One of the player's own files: play it, edit it, or see what is wrong with it.

use super::editor;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{NewRun, Next};
use crate::app::services::Services;
use crate::game::Mode;
use crate::input::Input;
use crate::level::{Reading, Watch};
use crate::play::Pack;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, bricks};
use crate::text::counted;
use crate::ui::{Button, Look, footer, heading};

pub struct OwnFile {
    reading: Reading,
    watch: Watch,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Mode),
    Edit,
    Back,
}

impl OwnFile {
    pub fn new(reading: Reading) -> Self {
        Self { watch: Watch::start(reading.file.clone()), reading }
    }
}

impl Page for OwnFile {
    type Action = Action;
    type Uses<'a> = ();

    fn uses(_: &mut Services) {}

    fn name(&self) -> &'static str {
        "own-file"
    }

    fn buttons(&self, _: ()) -> Vec<Button<Action>> {
        vec![
            Button::new(footer(4)(0), "Play", Action::Play(Mode::CLASSIC))
                .look(Look::Bright)
                .enabled_if(self.reading.is_valid()),
            Button::new(footer(4)(1), "Play as Duo", Action::Play(Mode::DUO)).enabled_if(self.reading.is_valid()),
            Button::new(footer(4)(2), "Edit", Action::Edit),
            Button::new(footer(4)(3), "Back", Action::Back),
        ]
    }

    fn act(&mut self, action: Action, _: ()) -> Next {
        match action {
            Action::Play(mode) => {
                let pack = Pack::new(self.reading.file.clone(), vec![self.reading.clone()]);
                Next::Start(NewRun { pack: Some(pack), ..NewRun::of(mode) })
            }
            Action::Edit => Next::Push(editor::open(self.reading.file.clone())),
            Action::Back => Next::Pop,
        }
    }

    fn update(&mut self, _: (), input: &Input) -> Next {
        if let Some(reading) = self.watch.readings.take().and_then(|mut readings| readings.pop()) {
            self.reading = reading;
        }
        back_on_escape(input)
    }

    fn draw(&mut self, _: (), _: &Input, painter: &mut Painter) {
        heading(painter, &self.reading.file.file_name().unwrap_or_default().to_string_lossy());
        let Some(first) = self.reading.levels.first() else {
            return painter.block(
                &self.reading.first_error().unwrap_or_default(),
                FIELD.centre(),
                Style::plain(22.0).ink(Ink::DANGER).centred().within(800.0),
            );
        };
        let author = first.level.author.as_ref().map_or_else(String::new, |author| format!(", by {author}"));
        painter.text(
            &format!("{}{author}", counted(self.reading.levels.len(), "level")),
            FIELD.centre().with_y(108.0),
            Style::quiet(19.0).centred().within(800.0),
        );
        bricks::thumbnail(painter, Rect::new(100.0, 150.0, 760.0, 380.0), &first.level);
    }
}
