//! What the caller asks of the tracker.

/// What a hand must do to be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartGesture {
    /// Being raised is enough.
    Raise,
    /// The hand must wave. That suits a busy room. A hand that comes straight back need not wave again.
    Wave,
}

/// The outputs can be asked for in any combination. One that is not asked for costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How many hands to hold, at most.
    pub hands: usize,
    /// Whether to fill `Sighting::bodies`, `Sighting::faces` and `Sighting::motion`.
    pub bodies: bool,
    pub head: bool,
    pub motion: bool,
    pub start_gesture: StartGesture,
    /// Whether to fill `Sighting::explanations`, which the game has no use for.
    pub explain: bool,
}

impl Options {
    pub(super) fn follows_people(self) -> bool {
        self.hands > 0 || self.bodies || self.head
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { hands: 1, bodies: false, head: true, motion: false, start_gesture: StartGesture::Raise, explain: false }
    }
}
