//! Lets the player press the buttons of a page, and asks any question that a button has.

use super::button::button;
use super::cursor::{Means, Snap};
use super::focus::Focus;
use super::layout::{Layout, Viewer};
use super::node::{Node, column, text};
use super::target::{Question, Target};
use super::theme::{BODY, LARGE_BUTTON, LEAD};
use super::widgets::grid;
use crate::audio::Audio;
use crate::input::{Input, InputAction};
use crate::locale::{Message, tr};
use crate::render::Painter;
use crate::render::layout::FIELD;

/// `A` is what a button does. The page describes its buttons again in each frame.
pub struct Menu<A> {
    pub focus: Focus<A>,
    snap: Snap,
    asking: Option<Asking<A>>,
}

/// A question that replaces the page until it is answered.
struct Asking<A> {
    question: Message,
    asked_by: Target<A>,
    focus: Focus<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Yes,
    No,
}

impl<A> Default for Menu<A> {
    fn default() -> Self {
        Self::new(Snap::ToNearest)
    }
}

impl<A> Menu<A> {
    pub fn new(snap: Snap) -> Self {
        Self { focus: Focus::default(), snap, asking: None }
    }
}

impl<A: Clone + PartialEq> Menu<A> {
    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
    }

    /// Call once a frame. Returns the action that the player has chosen and, where needed, confirmed.
    pub fn update(&mut self, targets: &[Target<A>], viewer: Viewer, input: &Input, audio: &mut Audio) -> Option<A> {
        if self.is_asking() {
            return self.take_answer(viewer, input, audio);
        }
        let (target, means) = self.focus.update(targets, self.snap, input, audio)?;
        let question = match &target.question {
            Some(Question::Always(question)) => question,
            Some(Question::ByHand(question)) if means != Means::KeysOrMouse => question,
            _ => return Some(target.action.clone()),
        };
        self.asking = Some(Asking { question: question.clone(), asked_by: target.clone(), focus: Focus::default() });
        None
    }

    /// Draws `page`, or else the question.
    pub fn draw(&self, page: Node<A>, viewer: Viewer, input: &Input, painter: &mut Painter) {
        if let Some(asking) = &self.asking {
            asking.focus.draw(&Layout::new(asking.view(), viewer), input, painter);
        } else {
            self.focus.draw(&Layout::new(page, viewer), input, painter);
        }
    }

    pub fn draw_cursor(&self, input: &Input, painter: &mut Painter) {
        match &self.asking {
            Some(asking) => asking.focus.cursor.draw(input, painter),
            None => self.focus.cursor.draw(input, painter),
        }
    }

    /// The buttons that are on screen: those of `page`, or the answers to a question.
    #[cfg(test)]
    pub fn shown(&self, page: Node<A>, viewer: Viewer) -> Vec<super::ShownButton> {
        let (mut buttons, scanned) = match &self.asking {
            Some(asking) => (Layout::new(asking.view(), viewer).shown_buttons(), asking.focus.scanned()),
            None => (Layout::new(page, viewer).shown_buttons(), self.focus.scanned()),
        };
        for (place, button) in buttons.iter_mut().filter(|button| button.is_enabled).enumerate() {
            button.is_scanned = scanned.contains(&place);
        }
        buttons
    }

    fn take_answer(&mut self, viewer: Viewer, input: &Input, audio: &mut Audio) -> Option<A> {
        let asking = self.asking.as_mut()?;
        let targets = Layout::new(asking.view(), viewer).targets();
        // A hand that was at the edge of the field has not chosen the answer that is nearest to it.
        let answer = match asking.focus.update(&targets, Snap::ToAdjacent, input, audio) {
            Some((target, _)) => target.action,
            None if input.asks(InputAction::Back) => Answer::No,
            None => return None,
        };
        let action = asking.asked_by.action.clone();
        *self = Self::new(self.snap);
        (answer == Answer::Yes).then_some(action)
    }
}

impl<A> Asking<A> {
    fn view(&self) -> Node<'static, Answer> {
        let Target { label, detail, question, rect, .. } = &self.asked_by;
        // Several buttons may have the same question, so their words tell which one asks.
        let detail = detail.clone().filter(|_| matches!(question, Some(Question::Always(_))));
        let subject = detail.map(|detail| text(Message::facts([label.clone(), detail]), BODY));
        let mut answers = vec![button(tr!("no"), Answer::No).primary(), button(tr!("yes"), Answer::Yes)];
        // No goes on the side where the hand already is, so that a hand that stays there does no harm.
        if rect.centre().x > FIELD.centre().x {
            answers.reverse();
        }
        column((text(self.question.clone(), LEAD), subject, grid(2, LARGE_BUTTON, answers)))
    }
}
