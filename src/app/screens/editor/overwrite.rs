//! Asks what to do when a save would replace something that the editor has not seen.

use crate::app::services::Services;
use crate::editor::SaveAs;
use crate::input::{Input, InputAction};
use crate::locale::{Message, tr};
use crate::render::{Painter, backdrop};
use crate::ui::Viewer;
use crate::ui::theme::{LARGE_BUTTON, LEAD};
use crate::ui::{Layout, Menu, Node, button, column, grid, text};

pub struct OverwriteQuestion {
    why: Message,
    menu: Menu<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Save(SaveAs),
    DropChanges,
    Cancel,
}

impl OverwriteQuestion {
    pub fn new(why: Message) -> Self {
        Self { why, menu: Menu::default() }
    }

    pub fn update(&mut self, services: &mut Services, input: &Input) -> Option<Answer> {
        if input.asks(InputAction::Back) {
            return Some(Answer::Cancel);
        }
        let viewer = near(services);
        self.menu.update(&Layout::new(self.view(), viewer).targets(), viewer, input, &mut services.audio)
    }

    pub fn draw(&self, services: &Services, input: &Input, painter: &mut Painter) {
        backdrop::dim(painter, 0.92);
        self.menu.draw(self.view(), near(services), input, painter);
        self.menu.draw_cursor(input, painter);
    }

    fn view(&self) -> Node<'static, Answer> {
        let answers = (
            button(tr!("save-a-copy"), Answer::Save(SaveAs::Copy)).primary(),
            button(tr!("overwrite"), Answer::Save(SaveAs::Overwrite)),
            button(tr!("discard-changes"), Answer::DropChanges),
            button(tr!("cancel"), Answer::Cancel),
        );
        column((text(self.why.clone(), LEAD), text(tr!("overwriting-loses"), LEAD), grid(2, LARGE_BUTTON, answers)))
    }
}

/// Whoever edits is at the keyboard.
fn near(services: &Services) -> Viewer {
    Viewer { is_far: false, ..services.viewer() }
}
