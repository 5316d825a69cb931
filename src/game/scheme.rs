//! Which keys and hands steer what. Each mode gives its own scheme, and `input::Steering` follows it.

use crate::key::Key;

/// The keys for back and for forward along one axis.
pub type Axis = [&'static [Key]; 2];
pub const NO_KEYS: Axis = [&[], &[]];

#[derive(Clone, Copy)]
pub struct Scheme {
    /// The x and y axes of each thing steered. The camera looks for as many hands as there are sides.
    pub sides: &'static [[Axis; 2]],
    /// How many of the sides must have someone steering before play starts by itself.
    pub sides_needed: usize,
    pub launch: &'static [Key],
    pub pause: &'static [Key],
    /// What to tell a player who waits to serve. `{W}` stands for the label of the key at that place.
    pub hint: &'static str,
    /// Whether a hand points at its place in the whole picture, and not within its reach.
    pub whole_picture: bool,
}

impl Scheme {
    /// What the games for two hands share. Each fills in `sides` and `hint`.
    pub const TWO_HANDS: Self = Self {
        sides: &[],
        sides_needed: 2,
        launch: &[Key::Enter],
        pause: &[Key::Escape, Key::Space, Key::Character('p')],
        hint: "",
        whole_picture: false,
    };
}
