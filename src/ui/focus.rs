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
/// The other hand must be this share of the field higher to take the cursor over.
const TAKE_OVER: f32 = 0.3;
/// The width of the palm that is drawn around the cursor, in field units.
const CURSOR_PALM: f32 = 56.0;

#[derive(Default)]
pub struct Focus {
    /// The button that the player chose last. Until there is one, the first that can be pressed has the focus.
    focused: Option<usize>,
    under_hand: Option<usize>,
    dwell: Dwell,
    cursor: Option<Cursor>,
}

/// The hand that points. Of two hands, the higher one points.
#[derive(Clone, Copy)]
struct Cursor {
    hand_number: usize,
    /// In field units.
    at: Vec2,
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
        if (input.mouse.moved || input.mouse.clicked)
            && let Some(index) = under(buttons, input.mouse.at)
        {
            self.focused = Some(index);
            if input.mouse.clicked {
                pressed = Some(index);
            }
        }
        for press in &input.keyboard.presses {
            match press.key {
                Key::Enter | Key::Space if !press.repeat => pressed = pressed.or(self.focused(buttons)),
                key => self.focused = self.focused(buttons).map(|from| neighbour(buttons, from, key).unwrap_or(from)),
            }
        }
        let pressed = pressed.map(|index| Pressed { index, by_dwell: false }).or(by_dwell);
        if pressed.is_some() {
            audio.play(Sound::Confirm);
        } else if before != self.focused(buttons) {
            audio.play(Sound::Tick);
        }
        pressed
    }

    /// Like `update`, but only the hand can press a button. Returns the button that a dwell has pressed.
    pub fn point<A>(&mut self, buttons: &[Button<A>], input: &Input) -> Option<usize> {
        let height = |pointer: &Pointer| {
            let has_cursor = self.cursor.is_some_and(|cursor| cursor.hand_number == pointer.hand.number);
            if has_cursor { pointer.at.y - TAKE_OVER } else { pointer.at.y }
        };
        let pointer = input.hands.all().min_by(|a, b| height(a).total_cmp(&height(b)));
        self.cursor = pointer.map(|pointer| Cursor { hand_number: pointer.hand.number, at: pointer.at * field::SIZE });
        let at = self.cursor.map(|cursor| cursor.at);
        let under_hand = self.button_under_hand(buttons);
        if under_hand.is_some() && under_hand != self.under_hand {
            self.focused = under_hand;
        }
        self.under_hand = under_hand;
        // A hand that is only in view must not press things while the player uses the keys.
        if !input.keyboard.presses.is_empty() || input.mouse.moved {
            self.park();
        }
        self.dwell.update(at, under_hand, input.seconds())
    }

    /// Stops the hand from pressing anything until it has moved.
    pub fn park(&mut self) {
        self.dwell = Dwell::default();
    }

    pub fn is_dwelling(&self) -> bool {
        self.dwell.progress() > 0.0
    }

    pub fn draw_buttons<A>(&self, buttons: &[Button<A>], painter: &mut Painter) {
        let focused = self.focused(buttons);
        for (index, button) in buttons.iter().enumerate() {
            button.draw(painter, focused == Some(index));
        }
    }

    /// Draws the cursor only while the hand is pressing a button, for use over a game.
    pub fn draw_ring(&self, painter: &mut Painter) {
        if self.is_dwelling()
            && let Some(Cursor { at, .. }) = self.cursor
        {
            hand::cursor(painter, at.max(Vec2::splat(24.0)), self.dwell.progress());
        }
    }

    pub fn draw_cursor(&self, input: &Input, painter: &mut Painter) {
        let Some(Cursor { hand_number, at }) = self.cursor else { return };
        let at = at.clamp(Vec2::splat(12.0), field::SIZE - 12.0);
        if let Some(pointer) = input.hands.all().find(|pointer| pointer.hand.number == hand_number) {
            hand::draw(painter, pointer.outline(), at, CURSOR_PALM, Ink::FOAM.faded(0.5));
        }
        hand::cursor(painter, at, self.dwell.progress());
    }

    /// The hand stays on its button until it is `STICKINESS` outside that button.
    fn button_under_hand<A>(&self, buttons: &[Button<A>]) -> Option<usize> {
        let at = self.cursor?.at;
        if let Some(index) = self.under_hand
            && let Some(button) = buttons.get(index)
            && button.rect.distance(at) <= STICKINESS
        {
            return Some(index);
        }
        under(buttons, at)
    }

    fn focused<A>(&self, buttons: &[Button<A>]) -> Option<usize> {
        let usable = |index: &usize| buttons.get(*index).is_some_and(|button| button.action.is_some());
        self.focused.filter(usable).or_else(|| (0..buttons.len()).find(usable))
    }
}

fn under<A>(buttons: &[Button<A>], at: Vec2) -> Option<usize> {
    buttons.iter().position(|button| button.action.is_some() && button.rect.contains(at))
}

/// The button that `key` moves the focus to, if there is one.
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
    let mut nearest = None;
    let mut least_cost = f32::INFINITY;
    for (index, button) in buttons.iter().enumerate() {
        let offset = button.rect.centre() - start.centre();
        let ahead = offset.dot(way);
        let aside = offset.perp_dot(way).abs().min(button.rect.distance(start.centre() + way * ahead));
        let cost = ahead + ASIDE * aside;
        let is_beyond_start = ahead > (start.size() / 2.0).dot(way.abs());
        if button.action.is_some() && is_beyond_start && cost < least_cost {
            nearest = Some(index);
            least_cost = cost;
        }
    }
    nearest
}
