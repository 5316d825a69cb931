//! Which button is pressed, by keys, by mouse, or by a hand that dwells or closes.

use glam::{Vec2, vec2};

use super::{Button, Look};
use crate::audio::{Audio, Sound};
use crate::game::field;
use crate::input::{Dwell, Input, Pointer};
use crate::key::Key;
use crate::rect::Rect;
use crate::render::layout::SEABED;
use crate::render::{Ink, Painter, Style, hand};

/// Field units. Once the hand is on a button, the button is this much larger, so a tremor does not slip off.
const STICKINESS: f32 = 14.0;
/// Field units. A button that is this near to an edge of the field is by it.
const BY_THE_EDGE: f32 = 25.0;
/// When keys move the focus, a step aside counts this many times as far as a step ahead.
const ASIDE: f32 = 2.5;
/// The other hand must be this share of the field higher to take the cursor over.
const TAKE_OVER: f32 = 0.3;
/// The width of the palm that is drawn around the cursor, in field units.
const CURSOR_PALM: f32 = 56.0;

/// Field units. A mouse that was left on a button takes the focus only once it has moved this far.
const MOUSE_TREMOR: f32 = 24.0;
/// A hand that cannot press the button under it is told why after this long.
const HINT_AFTER_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Focus {
    /// The place of the button that the player chose last. Until there is one, the first that can be pressed has the
    /// focus. A place outlasts a change to the list of buttons, as when a page is turned.
    focused: Option<Rect>,
    /// The button that the hand last pointed at. It has the focus only for as long as the hand is up.
    pointed: Option<Rect>,
    /// Where a hand that has just been raised has come to rest, until it presses something or the keys are used.
    landing: Option<Landing>,
    /// The button under the mouse, or under a hand that has moved on purpose.
    hovered: Option<Rect>,
    /// Where the mouse was when the screen opened.
    mouse_start: Option<Vec2>,
    under_hand: Option<usize>,
    dwell: Dwell,
    /// How long the hand has rested on a button without a ring.
    parked_seconds: f32,
    cursor: Option<Cursor>,
}

/// The hand that points. Of two hands, the higher one points.
#[derive(Clone, Copy)]
struct Cursor {
    hand_number: usize,
    /// In field units.
    at: Vec2,
    is_closed: bool,
}

#[derive(Clone, Copy)]
struct Landing {
    button: Option<usize>,
}

pub struct Pressed {
    pub index: usize,
    pub by: Means,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    KeysOrMouse,
    Dwell,
    ClosedHand,
}

impl Focus {
    pub fn update<A>(&mut self, buttons: &[Button<A>], input: &Input, audio: &mut Audio) -> Option<Pressed> {
        let before = self.focused(buttons);
        let by_hand = self.point(buttons, input);
        let mut pressed = self.follow_mouse(buttons, input);
        for press in &input.keyboard.presses {
            (self.focused, self.hovered) = (self.pointed.take().or(self.focused), None);
            if matches!(press.key, Key::Enter | Key::Space) && !press.repeat {
                pressed = pressed.or(self.focused(buttons));
            } else if let Some(next) = self.focused(buttons).and_then(|from| neighbour(buttons, from, press.key)) {
                self.focused = Some(buttons[next].rect);
            }
        }
        let pressed = pressed.map(|index| Pressed { index, by: Means::KeysOrMouse }).or(by_hand);
        match &pressed {
            Some(Pressed { by: Means::ClosedHand, .. }) => audio.play(Sound::Choose),
            Some(_) => audio.play(Sound::Confirm),
            None if before != self.focused(buttons) => audio.play(Sound::Tick),
            None => {}
        }
        pressed
    }

    /// Like `update`, but only the hand can press a button.
    pub fn point<A>(&mut self, buttons: &[Button<A>], input: &Input) -> Option<Pressed> {
        let height = |pointer: &Pointer| {
            let has_cursor = self.cursor.is_some_and(|cursor| cursor.hand_number == pointer.hand.number);
            if has_cursor { pointer.at.y - TAKE_OVER } else { pointer.at.y }
        };
        let pointer = input.hands.all().min_by(|a, b| height(a).total_cmp(&height(b)));
        let cursor = pointer.map(|pointer| Cursor {
            hand_number: pointer.hand.number,
            at: pointer.at * field::SIZE,
            is_closed: pointer.gestures.is_closed(),
        });
        let before = std::mem::replace(&mut self.cursor, cursor);
        let has_closed = before
            .zip(cursor)
            .is_some_and(|(before, now)| before.hand_number == now.hand_number && !before.is_closed && now.is_closed);
        self.under_hand = self.button_under_hand(buttons);
        // A hand that is only in view must not press things while the player uses the keys.
        let is_arriving = pointer.is_some_and(|pointer| pointer.gestures.is_arriving());
        let landed = self.landing.filter(|_| pointer.is_some_and(|pointer| !pointer.is_rising));
        if !input.keyboard.presses.is_empty() || input.mouse.moved || is_arriving || has_closed {
            self.park();
        }
        if is_arriving {
            self.landing = landed.or(Some(Landing { button: self.under_hand }));
        } else if let (Some(landing), Some(index)) = (self.landing, self.under_hand)
            && (landing.button != Some(index) || index == 0 && buttons[0].look == Look::Bright)
        {
            // A hand may dwell on any button that it has moved to, but where it landed by chance only on the default.
            self.landing = None;
            self.dwell.arm();
        }
        let share = input.seconds() / input.hands.dwell_seconds;
        let by_dwell = self.dwell.update(cursor.map(|cursor| cursor.at), self.under_hand, share);
        let is_parked = self.under_hand.is_some() && !self.dwell.is_armed();
        self.parked_seconds = if is_parked { self.parked_seconds + input.seconds() } else { 0.0 };
        let button = self.under_hand.map(|index| &buttons[index]);
        if pointer.is_none_or(|pointer| pointer.at.y > 1.0) {
            if self.pointed.take().is_some() || before.is_some() && pointer.is_none() {
                self.hovered = None;
            }
        } else if self.dwell.is_armed() && pointer.is_some_and(|pointer| !pointer.gestures.is_dropping) {
            self.hovered = button.map(|button| button.rect);
            self.pointed =
                button.filter(|button| button.look != Look::Letter).map(|button| button.rect).or(self.pointed);
        }
        let index = if has_closed { self.under_hand } else { by_dwell }?;
        self.hover(button);
        Some(Pressed { index, by: if has_closed { Means::ClosedHand } else { Means::Dwell } })
    }

    /// Stops the hand from pressing anything by dwell until it has moved.
    pub fn park(&mut self) {
        (self.dwell, self.parked_seconds, self.landing) = (Dwell::default(), 0.0, None);
    }

    /// For a screen that is uncovered again: what the hand and the mouse did meanwhile presses nothing here.
    pub fn forget_pointers(&mut self) {
        *self = Self { focused: self.focused, ..Self::default() };
    }

    pub fn is_dwelling(&self) -> bool {
        self.dwell.progress() > 0.0
    }

    pub fn draw_buttons<A>(&self, buttons: &[Button<A>], painter: &mut Painter) {
        let focused = self.focused(buttons);
        for (index, button) in buttons.iter().enumerate() {
            button.draw(painter, focused == Some(index) || self.hovered == Some(button.rect));
        }
    }

    /// Draws the cursor only while the hand is on a button, for use over a game.
    pub fn draw_ring(&self, painter: &mut Painter) {
        if self.under_hand.is_some()
            && let Some(Cursor { at, .. }) = self.cursor
        {
            hand::cursor(painter, at.max(Vec2::splat(24.0)), self.dwell.progress());
        }
    }

    pub fn draw_cursor(&self, input: &Input, painter: &mut Painter) {
        let Some(Cursor { hand_number, at, is_closed }) = self.cursor else { return };
        let at = at.clamp(Vec2::splat(12.0), field::SIZE - 12.0);
        if let Some(pointer) = input.hands.all().find(|pointer| pointer.hand.number == hand_number) {
            // A hand at rest is faint, so that what is under it can be read.
            let ink = Ink::FOAM.faded(if self.dwell.is_armed() { 0.5 } else { 0.26 });
            hand::draw(painter, pointer.outline(), at, CURSOR_PALM, ink);
        }
        hand::cursor(painter, at, self.dwell.progress());
        if is_closed {
            painter.disc(at, 14.0, Ink::GRAB);
        } else if let Some(hint) = self.hint() {
            painter.hides_the_score = true;
            painter.slab(Rect::around(SEABED.centre(), SEABED.size() * vec2(0.7, 1.0)), 20.0, Ink::NIGHT);
            painter.text(hint, SEABED.centre(), Style::plain(20.0).ink(Ink::GOLD).centred().within(650.0));
        }
    }

    /// What to tell a hand that rests on a button and gets no ring.
    pub fn hint(&self) -> Option<&'static str> {
        (self.parked_seconds > HINT_AFTER_SECONDS).then_some("Move a little to start the ring, or close your hand")
    }

    /// Returns the button that is clicked.
    fn follow_mouse<A>(&mut self, buttons: &[Button<A>], input: &Input) -> Option<usize> {
        let (mouse, index) = (input.mouse, under(buttons, input.mouse.at));
        let start = *self.mouse_start.get_or_insert(mouse.at);
        if mouse.clicked || mouse.moved && mouse.at.distance(start) > MOUSE_TREMOR {
            self.hover(index.map(|index| &buttons[index]));
        }
        if mouse.clicked { index } else { None }
    }

    fn hover<A>(&mut self, button: Option<&Button<A>>) {
        self.hovered = button.map(|button| button.rect);
        if let Some(button) = button {
            self.pointed = None;
            self.focused = if button.look == Look::Letter { None } else { Some(button.rect) };
        }
    }

    /// The hand stays on its button until it is `STICKINESS` outside that button.
    fn button_under_hand<A>(&self, buttons: &[Button<A>]) -> Option<usize> {
        let at = self.cursor?.at;
        if let Some(index) = self.under_hand
            && let Some(button) = buttons.get(index)
            && button.action.is_some()
            && hand_target(button).distance(at) <= STICKINESS
        {
            return Some(index);
        }
        buttons.iter().position(|button| button.action.is_some() && hand_target(button).contains(at))
    }

    fn focused<A>(&self, buttons: &[Button<A>]) -> Option<usize> {
        let chosen = buttons
            .iter()
            .position(|button| button.action.is_some() && Some(button.rect) == self.pointed.or(self.focused));
        chosen.or_else(|| buttons.iter().position(|button| button.action.is_some()))
    }
}

/// A button by an edge of the field goes on past it, so that a hand at full stretch is still on it. At the foot it ends
/// with the field, since a hand below that is being lowered.
fn hand_target<A>(button: &Button<A>) -> Rect {
    let Rect { min, max } = button.rect;
    Rect {
        min: Vec2::select(min.cmple(Vec2::splat(BY_THE_EDGE)), -field::SIZE, min),
        max: Vec2::select(max.cmpge(field::SIZE - BY_THE_EDGE), field::SIZE * vec2(2.0, 1.0), max).max(max),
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
