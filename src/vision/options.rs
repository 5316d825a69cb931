//! What the caller asks of the tracker.

/// What a hand must do to be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartGesture {
    /// Being seen is enough.
    Raise,
    /// The hand must wave. That suits a busy room. A hand that comes straight back need not wave again.
    Wave,
}

/// What the tracker looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackTarget {
    Hands,
    /// The outlines of all that moves. No hand or head is followed meanwhile, so a crowd costs no more than one player.
    Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub target: TrackTarget,
    /// How many hands to hold, at most.
    pub hands: usize,
    pub start_gesture: StartGesture,
    /// Whether to fill `Sighting::explanations`, which the game has no use for.
    pub explain: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { target: TrackTarget::Hands, hands: 1, start_gesture: StartGesture::Raise, explain: false }
    }
}
