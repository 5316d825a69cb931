//! The keys and buttons that the game knows, whatever the system calls them. Saved files hold the serde names.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Shift,
    /// Control, or Command on a Mac.
    Control,
    Function(u8),
    /// For shortcuts: the key that stands for this small Latin letter, wherever the layout has it.
    Character(char),
    /// For steering: the key that is where a US keyboard has this small letter, whatever it types.
    Place(char),
    /// Any other key, by minifb's number for it. The digits have their own values.
    Other(u8),
    /// With the gamepad's number, from 0.
    Pad(usize, PadButton),
}

/// The four on the right are named by their places, because each maker prints something else on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start,
    Select,
    Up,
    Left,
    Down,
    Right,
    /// The left stick, pushed far enough to move the focus.
    StickUp,
    StickLeft,
    StickDown,
    StickRight,
}

impl Key {
    pub fn is_on_a_pad(self) -> bool {
        matches!(self, Self::Pad(..))
    }

    pub fn is_a_stick(self) -> bool {
        use PadButton::{StickDown, StickLeft, StickRight, StickUp};
        matches!(self, Self::Pad(_, StickUp | StickLeft | StickDown | StickRight))
    }
}
