//! How a game is steered. Each mode gives its own scheme, and `input::Steering` follows it.

#[derive(Clone, Copy)]
pub struct Scheme {
    /// How many things are steered. The camera looks for this many hands.
    pub sides: usize,
    /// How many of the sides must have someone steering before play starts by itself.
    pub sides_needed: usize,
    pub keys: KeyLayout,
    /// The id of the message for a player who waits to serve.
    pub hint: &'static str,
    pub pointing: Pointing,
}

/// Which table of `input::default_keys` has the game's keys. Saved files hold the serde names.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize, strum::VariantArray)]
pub enum KeyLayout {
    OnePaddle,
    TwoPaddles,
    PongAlone,
    PongForTwo,
    Cutout,
    Splash,
}

/// How the camera steers.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointing {
    /// A hand steers from side to side, within its reach.
    Sideways,
    /// A hand steers up and down, within its reach. A flick goes towards the middle of the field.
    UpAndDown,
    /// A hand points at its place in the whole picture. People who stand back play with their whole bodies instead.
    WholePicture,
    /// No hand is followed. All that moves counts, and the keys or the mouse may join in.
    Motion,
}
