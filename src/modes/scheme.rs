//! Which keys and hands steer what. Each mode gives its own scheme, and `input::Steering` follows it.

use crate::key::Key;

/// The keys for back and for forward along one axis.
pub type Axis = [&'static [Key]; 2];

#[derive(Clone, Copy)]
pub struct Scheme {
    /// The keys of each thing steered. The camera looks for as many hands as there are sides.
    pub sides: &'static [SideKeys],
    /// How many of the sides must have someone steering before play starts by itself.
    pub sides_needed: usize,
    /// The keys that lean the head.
    pub lean: Axis,
    pub launch: &'static [Key],
    /// One that also launches pauses only once the ball is served.
    pub pause: &'static [Key],
    /// What to tell a player who waits to serve. `{W}` stands for the label of the key at that place.
    pub hint: &'static str,
    pub pointing: Pointing,
}

#[derive(Clone, Copy)]
pub struct SideKeys {
    pub x: Axis,
    pub y: Axis,
    pub smash: &'static [Key],
    pub grab: &'static [Key],
    /// The keys that steer, as a prompt names them.
    pub steering_words: &'static str,
    /// The keys for the moves, likewise.
    pub smash_words: &'static str,
    pub grab_words: &'static str,
}

/// How the camera steers.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointing {
    /// A hand steers from side to side, within its reach.
    Sideways,
    /// A hand steers up and down, within its reach. A flick goes towards the middle of the field.
    UpAndDown,
    /// A hand points at its place in the whole picture.
    WholePicture,
    /// No hand is followed. All that moves counts, and the keys or the mouse may join in.
    Motion,
}

impl SideKeys {
    pub const NONE: Self = Self {
        x: [&[], &[]],
        y: [&[], &[]],
        smash: &[],
        grab: &[],
        steering_words: "",
        smash_words: "",
        grab_words: "",
    };
}

impl Scheme {
    /// What the games for two hands share. Each fills in `sides` and `hint`.
    pub const TWO_HANDS: Self = Self {
        sides: &[],
        sides_needed: 2,
        lean: [&[], &[]],
        launch: &[Key::Enter, Key::Space],
        pause: &[Key::Escape, Key::Space, Key::Character('p')],
        hint: "",
        pointing: Pointing::Sideways,
    };
}
