//! Which button is pressed, by keys, mouse or dwell.

use glam::Vec2;

use super::Button;
use crate::audio::{Audio, Sound};
use crate::game::field;
use crate::input::{Dwell, Input, Pointer};
use crate::key::Key;
use crate::render::{Ink, Painter, hand};

/// Field units. Once the hand is on a button, the button is this much larger, so a tremor does not slip off.
const STICKINESS: f32 = 14.0;
/// When keys move the focus, a step aside counts this many times as far as a step ahead.
const ASIDE: f32 = 2.5;
const CURSOR_PALM: f32 = 56.0;

#[derive(Default)]
pub struct Focus {
    /// Until one is chosen, it is the first that can be pressed.
    focused: Option<usize>,
    under_hand: Option<usize>,
    dwell: Dwell,
    /// The number of the hand that points, and where it is. Of two, it is the higher.
    cursor: Option<(usize, Vec2)>,
}

pub struct Pressed {
    pub index: usize,
    pub by_dwell: bool,
}

impl Focus {
    pub fn update<A>(&mut self, buttons: &[Button<A>], input: &Input, audio: &mut Audio) -> Option<Pressed> {
        let before = self.focused(buttons);
        let by_dwell = self.point(buttons, input).map(|index| Pressed { index, by_dwell: true });
        let mut pressed = None;
        if input.mouse.moved || input.mouse.clicked {
            let under_mouse = under(buttons, input.mouse.at);
            self.focused = under_mouse.or(self.focused);
            pressed = under_mouse.filter(|_| input.mouse.clicked);
        }
        for press in &input.keyboard.presses {
            match press.key {
                Key::Enter | Key::Space if !press.repeat => pressed = pressed.or(self.focused(buttons)),
                key => self.focused = self.focused(buttons).map(|from| neighbour(buttons, from, key).unwrap_or(from)),
            }
        }
        let pressed = pressed.map(|index| Pressed { index, by_dwell: false }).or(by_dwell);
        if pressed.is_some() || before != self.focused(buttons) {
            audio.play(if pressed.is_some() { Sound::Confirm } else { Sound::Tick });
        }
        pressed
    }

    /// The hand's part alone. Returns the button that a dwell has pressed.
    pub fn point<A>(&mut self, buttons: &[Button<A>], input: &Input) -> Option<usize> {
        let height = |pointer: &Pointer| {
            pointer.at.y - if self.cursor.is_some_and(|(number, _)| number == pointer.hand.number) { 0.3 } else { 0.0 }
        };
        let pointer = input.hands.all().min_by(|a, b| height(a).total_cmp(&height(b)));
        self.cursor = pointer.map(|pointer| (pointer.hand.number, pointer.at * field::SIZE));
        let at = self.cursor.map(|(_, at)| at);
        let stuck = self.under_hand.filter(|&index| {
            buttons.get(index).zip(at).is_some_and(|(button, at)| button.rect.distance(at) <= STICKINESS)
        });
        let under_hand = stuck.or_else(|| under(buttons, at?));
        if std::mem::replace(&mut self.under_hand, under_hand) != under_hand {
            self.focused = under_hand.or(self.focused);
        }
        // A hand that is only in view must not press things while the player uses the keys.
        if !input.keyboard.presses.is_empty() || input.mouse.moved {
            self.park();
        }
        self.dwell.update(at, under_hand, input.seconds())
    }

    /// The hand must move before it can press anything.
    pub fn park(&mut self) {
        self.dwell = Dwell::default();
    }

    pub fn is_dwelling(&self) -> bool {
        self.dwell.progress() > 0.0
    }

    pub fn draw_buttons<A>(&self, buttons: &[Button<A>], painter: &mut Painter) {
        buttons
            .iter()
            .enumerate()
            .for_each(|(index, button)| button.draw(painter, self.focused(buttons) == Some(index)));
    }

    /// The cursor over a game: shown only while it is pressing something.
    pub fn draw_ring(&self, painter: &mut Painter) {
        if let Some((_, at)) = self.cursor.filter(|_| self.is_dwelling()) {
            hand::cursor(painter, at.max(Vec2::splat(24.0)), self.dwell.progress());
        }
    }

    pub fn draw_cursor(&self, input: &Input, painter: &mut Painter) {
        let Some((number, at)) = self.cursor else { return };
        let at = at.clamp(Vec2::splat(12.0), field::SIZE - 12.0);
        if let Some(pointer) = input.hands.all().find(|pointer| pointer.hand.number == number) {
            hand::draw(painter, pointer.outline(), at, CURSOR_PALM, Ink::FOAM.faded(0.5));
        }
        hand::cursor(painter, at, self.dwell.progress());
    }

    fn focused<A>(&self, buttons: &[Button<A>]) -> Option<usize> {
        let usable = |index: &usize| buttons.get(*index).is_some_and(|button| button.action.is_some());
        self.focused.filter(usable).or_else(|| (0..buttons.len()).find(usable))
    }
}

fn under<A>(buttons: &[Button<A>], at: Vec2) -> Option<usize> {
    buttons.iter().position(|button| button.action.is_some() && button.rect.contains(at))
}

fn neighbour<A>(buttons: &[Button<A>], from: usize, key: Key) -> Option<usize> {
    let way = match key {
        Key::Left => Vec2::NEG_X,
        Key::Right => Vec2::X,
        Key::Up => Vec2::NEG_Y,
        Key::Down => Vec2::Y,
        Key::Tab => {
            return (1..buttons.len())
                .map(|step| (from + step) % buttons.len())
                .find(|&index| buttons[index].action.is_some());
        }
        _ => return None,
    };
    let start = buttons[from].rect;
    let cost = |(index, button): (usize, &Button<A>)| {
        let offset = button.rect.centre() - start.centre();
        let beyond = offset.dot(way) > (start.size() / 2.0).dot(way.abs());
        (button.action.is_some() && beyond).then(|| {
            (
                index,
                offset.dot(way)
                    + ASIDE
                        * offset.perp_dot(way).abs().min(button.rect.distance(start.centre() + way * offset.dot(way))),
            )
        })
    };
    buttons.iter().enumerate().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
