//! minifb's keyboard and mouse as the game's own.

use std::ops::RangeInclusive;
use std::sync::mpsc;

use glam::Vec2;
use minifb::{InputCallback, Key as Physical, MouseButton, MouseMode, Window};

use crate::input::{Input, KeyLabels, Modifiers, Mouse};
use crate::key::Key;
use crate::render::Painter;

/// Pixels. A nudge of the desk must not take the paddle from a hand.
const MOUSE_SLACK: f32 = 3.0;

/// macOS types these for the arrows, Delete and other keys that are no text.
const MAC_FUNCTION_KEYS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';

/// The keys that each modifier can come from. Command on a Mac counts as Control.
const MODIFIER_KEYS: [(Key, &[Physical]); 2] = [
    (Key::Shift, &[Physical::LeftShift, Physical::RightShift]),
    (Key::Control, &[Physical::LeftCtrl, Physical::RightCtrl, Physical::LeftSuper, Physical::RightSuper]),
];

#[derive(Debug, PartialEq)]
pub enum KeyEvent {
    /// With the modifiers at that moment, if the event carries them.
    Down(Key, Option<Modifiers>),
    Up(Key),
}

/// What the window system has told of since the last frame, besides what minifb has.
#[derive(Default)]
pub struct MissedInput {
    /// The button is down, or has been within the frame. A tap on a touchpad is over sooner than that.
    pub left_down: bool,
    pub right_down: bool,
    /// What to add to minifb's place of the mouse.
    pub mouse_offset: Vec2,
    /// Whether the window has the focus, where minifb cannot tell.
    pub is_active: Option<bool>,
    pub letters: Vec<KeyEvent>,
    /// If these are given, `letters` take the place of minifb's letter keys.
    pub labels: Option<KeyLabels>,
}

enum Event {
    Key(Physical, bool),
    Text(char),
}

/// Polling misses a tap that is over within a frame. This hears every one.
struct Listener(mpsc::Sender<Event>);

pub struct Devices {
    events: mpsc::Receiver<Event>,
    modifiers: ModifierKeys,
    /// Where the mouse last counted as having moved.
    mouse_anchor: Option<Vec2>,
    focused: bool,
}

/// The modifier keys that are down. On macOS, minifb reports all of them at each change, so the release of one that
/// was never down must not cancel another.
#[derive(Default)]
struct ModifierKeys(Vec<Physical>);

impl ModifierKeys {
    /// `None` if `key` is no modifier.
    fn change(&mut self, key: Physical, down: bool) -> Option<KeyEvent> {
        let (modifier, keys) = MODIFIER_KEYS.into_iter().find(|(_, keys)| keys.contains(&key))?;
        self.0.retain(|held| *held != key);
        if down {
            self.0.push(key);
        }
        let is_down = self.0.iter().any(|held| keys.contains(held));
        Some(if is_down { KeyEvent::Down(modifier, None) } else { KeyEvent::Up(modifier) })
    }
}

impl Devices {
    pub fn listen(window: &mut Window) -> Self {
        let (sender, events) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self { events, modifiers: ModifierKeys::default(), mouse_anchor: None, focused: false }
    }

    /// Returns whether the player did anything.
    pub fn read(
        &mut self,
        window: &mut Window,
        missed: MissedInput,
        pixels_per_point: f32,
        painter: &Painter,
        input: &mut Input,
    ) -> bool {
        self.read_keys(missed.letters, missed.labels, input);
        let is_active = missed.is_active.unwrap_or_else(|| window.is_active());
        let was_focused = std::mem::replace(&mut self.focused, is_active);
        input.lost_focus = was_focused && !self.focused;
        input.unfocused = input.lost_focus || input.unfocused && !self.focused;
        if input.lost_focus {
            input.keyboard.release_all();
            self.modifiers = ModifierKeys::default();
        }
        let point = window.get_unscaled_mouse_pos(MouseMode::Pass).map_or(Vec2::ZERO, Vec2::from) + missed.mouse_offset;
        let pixel = point * pixels_per_point;
        let inside = pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(painter.size().as_vec2()).all();
        let moved = self.mouse_anchor.get_or_insert(pixel).distance(pixel) > MOUSE_SLACK;
        if moved {
            self.mouse_anchor = Some(pixel);
        }
        let left_down = missed.left_down || window.get_mouse_down(MouseButton::Left);
        let right_down = missed.right_down || window.get_mouse_down(MouseButton::Right);
        let clicked = left_down && !input.mouse.left_down;
        input.mouse = Mouse { at: painter.to_units(pixel), moved: moved && inside, left_down, right_down, clicked };
        input.mouse.moved || left_down || right_down || input.keyboard.down().next().is_some()
    }

    fn read_keys(&mut self, letters: Vec<KeyEvent>, labels: Option<KeyLabels>, input: &mut Input) {
        let keyboard = &mut input.keyboard;
        let mut key_events = Vec::new();
        keyboard.next_frame(input.now);
        for event in self.events.try_iter() {
            match event {
                Event::Text(letter) => keyboard.typed.push(letter),
                Event::Key(key, _) if letter(key).is_some() && labels.is_some() => {}
                Event::Key(key, down) => match self.modifiers.change(key, down) {
                    Some(event) => key_events.push(event),
                    None if down => key_events.extend(meanings(key).into_iter().map(|key| KeyEvent::Down(key, None))),
                    None => key_events.extend(meanings(key).into_iter().map(KeyEvent::Up)),
                },
            }
        }
        for event in key_events.into_iter().chain(letters) {
            match event {
                KeyEvent::Down(key, Some(modifiers)) => keyboard.press_with(key, modifiers, input.now),
                KeyEvent::Down(key, None) => keyboard.press(key, input.now),
                KeyEvent::Up(key) => keyboard.release(key, input.now),
            }
        }
        keyboard.labels = labels.unwrap_or_default();
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code)
            && !letter.is_control()
            && !MAC_FUNCTION_KEYS.contains(&letter)
        {
            let _ = self.0.send(Event::Text(letter));
        }
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        let _ = self.0.send(Event::Key(key, down));
    }
}

/// minifb's name for a letter key. On macOS, that is the key's place.
fn letter(key: Physical) -> Option<char> {
    // minifb numbers the digits from 0, then the letters, then the function keys.
    char::from_digit(key as u32, 36).filter(char::is_ascii_lowercase)
}

/// A letter key is both a place to steer by and a shortcut.
fn meanings(key: Physical) -> Vec<Key> {
    match letter(key) {
        Some(letter) => vec![Key::Place(letter), Key::Character(letter)],
        None => vec![named(key)],
    }
}

fn named(key: Physical) -> Key {
    let function_keys = Physical::F1 as u32..=Physical::F15 as u32;
    match key {
        _ if function_keys.contains(&(key as u32)) => Key::Function((key as u32 - Physical::Z as u32) as u8),
        Physical::Left | Physical::NumPad4 => Key::Left,
        Physical::Right | Physical::NumPad6 => Key::Right,
        Physical::Up | Physical::NumPad8 => Key::Up,
        Physical::Down | Physical::NumPad2 => Key::Down,
        Physical::Enter | Physical::NumPadEnter => Key::Enter,
        Physical::Space => Key::Space,
        Physical::Escape => Key::Escape,
        Physical::Tab => Key::Tab,
        Physical::Backspace => Key::Backspace,
        Physical::Delete => Key::Delete,
        Physical::PageUp => Key::PageUp,
        Physical::PageDown => Key::PageDown,
        _ => Key::Other(key as u8),
    }
}

#[test]
fn the_release_of_one_modifier_key_does_not_cancel_another() {
    let mut modifiers = ModifierKeys::default();
    let events = [(Physical::LeftCtrl, true), (Physical::RightSuper, false), (Physical::LeftCtrl, false)];
    let [_, after_the_other, after_its_own] = events.map(|(key, down)| modifiers.change(key, down).unwrap());
    assert_eq!((after_the_other, after_its_own), (KeyEvent::Down(Key::Control, None), KeyEvent::Up(Key::Control)));
}

#[test]
fn an_arrow_key_on_a_mac_types_nothing() {
    let (sender, events) = mpsc::channel();
    let mut listener = Listener(sender);
    ['\u{f702}', 'é', '\u{f728}', '\r'].into_iter().for_each(|letter| listener.add_char(letter.into()));
    assert!(matches!(events.try_iter().collect::<Vec<_>>()[..], [Event::Text('é')]));
}
