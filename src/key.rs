//! The keys that the game knows, whatever the window system calls them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// A small letter or a digit.
    Character(char),
}
