//! Screens that are made of buttons. Each works by hand, keys and mouse, with no code of its own for that.

mod button;
mod focus;

pub use button::{Button, Look, Question, footer, grid};
pub use focus::Focus;
use glam::vec2;

use super::Shared;
use super::screen::{Next, Screen};
use crate::input::Input;
use crate::key::Key;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, backdrop};

pub trait Page: Sized + 'static {
    type Action: Clone;
    const IS_STILL: bool = true;
    /// Whether the game under way shows through it.
    const OVER_GAME: bool = false;
    const TAKES_LETTERS: bool = false;

    /// For the trace.
    fn name(&self) -> &'static str;

    /// The first has the focus.
    fn buttons(&self, shared: &Shared) -> Vec<Button<Self::Action>>;

    fn act(&mut self, action: Self::Action, shared: &mut Shared) -> Next;

    /// Draws all but the buttons, on top of them.
    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter);

    /// Called each frame before the buttons are.
    fn update(&mut self, _: &mut Shared, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Escape]) { Next::Pop } else { Next::Stay }
    }

    fn shown(&mut self, _: &mut Shared) {}

    fn screen(self) -> Box<dyn Screen> {
        Box::new(Menu { page: self, focus: Focus::default(), asking: None })
    }
}

struct Menu<P: Page> {
    page: P,
    focus: Focus,
    asking: Option<Asking<P::Action>>,
}

/// A question that stands in place of the page until it is answered.
struct Asking<A> {
    question: &'static str,
    answers: [Button<Option<A>>; 2],
    focus: Focus,
}

impl<P: Page> Screen for Menu<P> {
    fn name(&self, _: &Shared) -> &'static str {
        self.page.name()
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        if let Some(asking) = &mut self.asking {
            let answer = asking
                .focus
                .update(&asking.answers, input, &mut shared.audio)
                .and_then(|pressed| asking.answers[pressed.index].action.clone());
            if answer.is_some() || input.keyboard.pressed(&[Key::Escape]) {
                (self.asking, self.focus) = (None, Focus::default());
            }
            return answer.flatten().map_or(Next::Stay, |action| self.page.act(action, shared));
        }
        let next = self.page.update(shared, input);
        if !matches!(next, Next::Stay) {
            return next;
        }
        let mut buttons = self.page.buttons(shared);
        let Some(pressed) = self.focus.update(&buttons, input, &mut shared.audio) else { return Next::Stay };
        let Button { action, question, label, rect, .. } = buttons.swap_remove(pressed.index);
        match (question, pressed.by_dwell) {
            (Some(Question::Always(question)), _) | (Some(Question::OnDwell(question)), true) => {
                // The harmless answer is the one nearer to the hand.
                let (place, no) = (grid(2, 330.0, vec2(280.0, 110.0)), usize::from(rect.centre().x > FIELD.centre().x));
                let answers = [
                    Button::new(place(no), "No", None).look(Look::Bright),
                    Button::new(place(1 - no), "Yes", action).detail(label),
                ];
                self.asking = Some(Asking { question, answers, focus: Focus::default() });
                Next::Stay
            }
            _ => action.map_or(Next::Stay, |action| self.page.act(action, shared)),
        }
    }

    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter) {
        if let Some(playing) = shared.playing.as_ref().filter(|_| P::OVER_GAME) {
            playing.draw(painter);
            backdrop::dim(painter, 0.86);
        }
        if let Some(Asking { question, answers, focus }) = &self.asking {
            painter.block(question, FIELD.centre().with_y(240.0), Style::bold(32.0).centred().within(760.0));
            focus.draw_buttons(answers, painter);
            return focus.draw_cursor(input, painter);
        }
        self.focus.draw_buttons(&self.page.buttons(shared), painter);
        self.page.draw(shared, input, painter);
        self.focus.draw_cursor(input, painter);
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.focus.park();
        self.page.shown(shared);
    }

    #[cfg(test)]
    fn find_button(&self, shared: &Shared, label: &str) -> Option<crate::rect::Rect> {
        match &self.asking {
            Some(asking) => asking.answers.iter().find(|button| button.label == label).map(|button| button.rect),
            None => self.page.buttons(shared).iter().find(|button| button.label == label).map(|button| button.rect),
        }
    }

    fn is_still(&self) -> bool {
        P::IS_STILL
    }

    fn takes_letters(&self) -> bool {
        P::TAKES_LETTERS
    }
}

pub fn heading(painter: &mut Painter, text: &str) {
    painter.text(text, FIELD.centre().with_y(58.0), Style::bold(38.0).centred().within(880.0));
}

/// The option that follows `current` in the list. The first follows the last.
pub fn after<T: Copy + PartialEq>(options: &[T], current: T) -> T {
    let place = options.iter().position(|option| *option == current);
    options[place.map_or(0, |place| (place + 1) % options.len())]
}

/// The first option above `current`, which need not be one of them. After the highest comes the lowest.
pub fn next_higher<T: Copy + PartialOrd>(options: &[T], current: T) -> T {
    options.iter().copied().find(|option| *option > current).unwrap_or(options[0])
}

pub fn on_or_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

/// A list that is too long for one page.
pub struct Pages {
    pub page: usize,
    pub size: usize,
}

impl Pages {
    /// The items of this page, with their places in the whole list.
    pub fn of<'a, T>(&self, items: &'a [T]) -> impl Iterator<Item = (usize, &'a T)> + use<'a, T> {
        items.iter().enumerate().skip(self.page * self.size).take(self.size)
    }

    /// Buttons at the ends of a footer with `columns` places, if there is more than one page.
    pub fn turners<A>(&self, items: usize, columns: usize, turn_to: fn(usize) -> A) -> Vec<Button<A>> {
        let earlier =
            Button::new(footer(columns)(0), "←", turn_to(self.page.saturating_sub(1))).enabled_if(self.page > 0);
        let later = Button::new(footer(columns)(columns - 1), "→", turn_to(self.page + 1))
            .enabled_if((self.page + 1) * self.size < items);
        if items > self.size { vec![earlier, later] } else { Vec::new() }
    }
}
