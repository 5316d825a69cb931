//! minifb's keyboard and mouse as the game's own.

use std::sync::mpsc;

use glam::Vec2;
use minifb::{InputCallback, Key as Physical, MouseButton, MouseMode, Window};

use crate::input::{Input, Mouse};
use crate::key::Key;
use crate::render::Painter;

/// Pixels. A nudge of the desk must not take the paddle from a hand.
const MOUSE_SLACK: f32 = 3.0;

enum Event {
    Key(Key, bool),
    Text(char),
}

/// Polling misses a tap that is over within a frame. This hears every one.
struct Listener(mpsc::Sender<Event>);

/// Which mouse buttons are known to have gone down since the last frame.
#[derive(Clone, Copy, Default)]
pub struct Taps {
    pub left: bool,
    pub right: bool,
}

pub struct Devices {
    events: mpsc::Receiver<Event>,
    /// Where the mouse last counted as having moved.
    mouse_anchor: Option<Vec2>,
    focused: bool,
}

impl Devices {
    pub fn listen(window: &mut Window) -> Self {
        let (sender, events) = mpsc::channel();
        window.set_input_callback(Box::new(Listener(sender)));
        Self { events, mouse_anchor: None, focused: false }
    }

    /// Returns whether the player did anything.
    pub fn read(&mut self, window: &mut Window, taps: Taps, painter: &Painter, input: &mut Input) -> bool {
        input.keyboard.next_frame(input.now);
        for event in self.events.try_iter() {
            match event {
                Event::Key(key, true) => input.keyboard.press(key, input.now),
                Event::Key(key, false) => input.keyboard.release(key, input.now),
                Event::Text(letter) => input.keyboard.typed.push(letter),
            }
        }
        let was_focused = std::mem::replace(&mut self.focused, window.is_active());
        input.lost_focus = was_focused && !self.focused;
        input.unfocused = input.lost_focus || input.unfocused && !self.focused;
        if input.lost_focus {
            input.keyboard.release_all();
        }
        let pixel = window.get_unscaled_mouse_pos(MouseMode::Pass).map_or(Vec2::ZERO, Vec2::from);
        let inside = pixel.cmpge(Vec2::ZERO).all() && pixel.cmplt(painter.size().as_vec2()).all();
        let moved = self.mouse_anchor.get_or_insert(pixel).distance(pixel) > MOUSE_SLACK;
        if moved {
            self.mouse_anchor = Some(pixel);
        }
        let left_down = taps.left || window.get_mouse_down(MouseButton::Left);
        let right_down = taps.right || window.get_mouse_down(MouseButton::Right);
        let clicked = left_down && !input.mouse.left_down;
        input.mouse = Mouse { at: painter.to_units(pixel), moved: moved && inside, left_down, right_down, clicked };
        input.mouse.moved || left_down || right_down || input.keyboard.down().next().is_some()
    }
}

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code)
            && !letter.is_control()
        {
            let _ = self.0.send(Event::Text(letter));
        }
    }

    fn set_key_state(&mut self, key: Physical, down: bool) {
        if let Some(key) = translated(key) {
            let _ = self.0.send(Event::Key(key, down));
        }
    }
}

fn translated(key: Physical) -> Option<Key> {
    // minifb numbers the digits from 0, then the letters, then the function keys.
    let number = key as u32;
    Some(match key {
        _ if number <= Physical::Z as u32 => Key::Character(char::from_digit(number, 36)?),
        _ if number <= Physical::F15 as u32 => Key::Function((number - Physical::Z as u32) as u8),
        Physical::Left => Key::Left,
        Physical::Right => Key::Right,
        Physical::Up => Key::Up,
        Physical::Down => Key::Down,
        Physical::Enter | Physical::NumPadEnter => Key::Enter,
        Physical::Space => Key::Space,
        Physical::Escape => Key::Escape,
        Physical::Tab => Key::Tab,
        Physical::Backspace => Key::Backspace,
        Physical::Delete => Key::Delete,
        Physical::PageUp => Key::PageUp,
        Physical::PageDown => Key::PageDown,
        Physical::LeftShift | Physical::RightShift => Key::Shift,
        Physical::LeftCtrl | Physical::RightCtrl | Physical::LeftSuper | Physical::RightSuper => Key::Control,
        _ => return None,
    })
}
