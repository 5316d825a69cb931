//! What the caller asks of the tracker.

/// What a hand must do to be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The hand must show in any way that it is no part of a head or a body. Being raised is enough.
    Raise,
    /// The hand must wave. Nothing else counts, which suits a busy room.
    Wave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How many hands to hold, at most.
    pub hands: usize,
    pub entry: Entry,
    /// Whether to fill `Sighting::explanations`, which the game has no use for.
    pub explain: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { hands: 1, entry: Entry::Raise, explain: false }
    }
}
