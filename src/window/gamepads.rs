//! gilrs' gamepads as the game's own. Each keeps its number for as long as it is plugged in.

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder};
use glam::vec2;

use crate::input::{Gamepad, Input, PadMaker};
use crate::key::{Key, PadButton};

/// USB's numbers for these makers.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub struct Gamepads {
    /// `None` on a system that cannot list gamepads.
    system: Option<Gilrs>,
    in_use: [Option<GamepadId>; 2],
}

impl Gamepads {
    pub fn open() -> Self {
        Self { system: GilrsBuilder::new().with_force_feedback(false).build().ok(), in_use: [None; 2] }
    }

    /// Call once a frame, after the keyboard has been read.
    pub fn read(&mut self, input: &mut Input) {
        let Some(system) = &mut self.system else { return };
        input.lost_gamepad = false;
        let events = Vec::from_iter(std::iter::from_fn(|| system.next_event()));
        for number in 0..self.in_use.len() {
            let unused = system.gamepads().map(|(id, _)| id).find(|&id| !self.in_use.contains(&Some(id)));
            let gamepad = self.in_use[number].or(unused).and_then(|id| system.connected_gamepad(id));
            self.in_use[number] = gamepad.map(|gamepad| gamepad.id());
            input.see_gamepad(number, gamepad.map(|gamepad| state_of(gamepad, input.unfocused)));
        }
        for event in events {
            let Some(number) = self.in_use.iter().position(|&id| id == Some(event.id)) else { continue };
            let key = |button| Some(Key::Pad(number, pad_button(button)?));
            match event.event {
                // A gamepad is heard in every window, and may be meant for another.
                EventType::ButtonPressed(button, _) if !input.unfocused => {
                    key(button).into_iter().for_each(|key| input.keyboard.press(key, input.now));
                }
                EventType::ButtonReleased(button, _) => {
                    key(button).into_iter().for_each(|key| input.keyboard.release(key, input.now));
                }
                _ => {}
            }
        }
    }
}

fn state_of(gamepad: gilrs::Gamepad, is_ignored: bool) -> Gamepad {
    let maker = match gamepad.vendor_id() {
        Some(SONY) => PadMaker::Sony,
        Some(NINTENDO) => PadMaker::Nintendo,
        _ => PadMaker::Other,
    };
    // For gilrs, up is positive.
    let stick = |x, y| if is_ignored { vec2(0.0, 0.0) } else { vec2(gamepad.value(x), -gamepad.value(y)) };
    Gamepad {
        left_stick: stick(Axis::LeftStickX, Axis::LeftStickY),
        right_stick: stick(Axis::RightStickX, Axis::RightStickY),
        maker,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        Button::DPadUp => PadButton::Up,
        Button::DPadLeft => PadButton::Left,
        Button::DPadDown => PadButton::Down,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
