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
    /// For shortcuts: the key that stands for this small Latin letter, wherever the layout has it.
    Character(char),
    /// For steering: the key that is where a US keyboard has this small letter, whatever it types.
    Place(char),
}
