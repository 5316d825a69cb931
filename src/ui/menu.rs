//! Works a page of buttons by hand, keys and mouse, and asks any question that a button has.

use glam::vec2;

use super::button::{Button, Look, Question, grid};
use super::focus::{Focus, Means};
use crate::audio::Audio;
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style};

/// `A` is what a button does. The page gives its buttons afresh in each frame.
pub struct Menu<A> {
    focus: Focus,
    asking: Option<Asking<A>>,
}

/// A question that stands in place of the page until it is answered.
struct Asking<A> {
    question: &'static str,
    /// The words of the button that asks, which tell it from others with the same question.
    detail: Option<String>,
    /// No and Yes. Only Yes holds an action.
    answers: [Button<Option<A>>; 2],
    focus: Focus,
}

impl<A> Default for Menu<A> {
    fn default() -> Self {
        Self { focus: Focus::default(), asking: None }
    }
}

impl<A: Clone> Menu<A> {
    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    /// Call once a frame. Returns the action that the player has chosen and, where needed, confirmed.
    pub fn update(&mut self, mut buttons: Vec<Button<A>>, input: &Input, audio: &mut Audio) -> Option<A> {
        if self.is_asking() {
            return self.take_answer(input, audio);
        }
        let pressed = self.focus.update(&buttons, input, audio)?;
        let button = buttons.swap_remove(pressed.index);
        match button.question {
            Some(Question::Always(question)) => self.ask(question, button),
            Some(Question::ByHand(question)) if pressed.by != Means::KeysOrMouse => self.ask(question, button),
            _ => return button.action,
        }
        None
    }

    /// Stops the hand from pressing anything by dwell until it has moved.
    pub fn park(&mut self) {
        self.focus.park();
    }

    /// Call when the page is uncovered.
    pub fn forget_pointers(&mut self) {
        self.focus.forget_pointers();
    }

    /// Draws `buttons` with `draw_page` on top of them, or else the question.
    pub fn draw(
        &self,
        buttons: &[Button<A>],
        input: &Input,
        painter: &mut Painter,
        draw_page: impl FnOnce(&mut Painter),
    ) {
        if let Some(Asking { question, detail, answers, focus }) = &self.asking {
            painter.block(question, FIELD.centre().with_y(240.0), Style::bold(32.0).centred().within(760.0));
            if let Some(detail) = detail {
                painter.text(detail, FIELD.centre().with_y(478.0), Style::quiet(20.0).centred().within(760.0));
            }
            focus.draw_buttons(answers, painter);
            focus.draw_cursor(input, painter);
        } else {
            self.focus.draw_buttons(buttons, painter);
            draw_page(painter);
            self.focus.draw_cursor(input, painter);
        }
    }

    /// The buttons that are on screen: `buttons`, or the answers to a question.
    #[cfg(test)]
    pub fn shown(&self, buttons: &[Button<A>]) -> Vec<Button<()>> {
        match &self.asking {
            Some(asking) => asking.answers.iter().map(Button::without_action).collect(),
            None => buttons.iter().map(Button::without_action).collect(),
        }
    }

    fn ask(&mut self, question: &'static str, button: Button<A>) {
        let place = grid(2, 330.0, vec2(280.0, 110.0));
        // No goes on the side where the hand already is, so that a hand that stays there does no harm.
        let (no, yes) = if button.rect.centre().x > FIELD.centre().x { (1, 0) } else { (0, 1) };
        let detail = button.detail.filter(|_| matches!(button.question, Some(Question::Always(_))));
        let detail = detail.map(|detail| format!("{}  ·  {detail}", button.label));
        let answers =
            [Button::new(place(no), "No", None).look(Look::Bright), Button::new(place(yes), "Yes", button.action)];
        self.asking = Some(Asking { question, detail, answers, focus: Focus::default() });
    }

    fn take_answer(&mut self, input: &Input, audio: &mut Audio) -> Option<A> {
        let asking = self.asking.as_mut()?;
        let action = match asking.focus.update(&asking.answers, input, audio) {
            Some(pressed) => asking.answers[pressed.index].action.clone().flatten(),
            None if input.keyboard.pressed(&[Key::Escape]) => None,
            None => return None,
        };
        *self = Self::default();
        action
    }
}
