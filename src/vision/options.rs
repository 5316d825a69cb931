//! What the caller asks of the tracker.

/// What a hand must do to be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The hand must show in any way that it is no part of a head or a body. Being raised is enough.
    Raise,
    /// The hand must wave. Nothing else counts, which suits a busy room.
    Wave,
}

/// What the tracker looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quarry {
    Hands,
    /// The outlines of all that moves. No hand or head is followed meanwhile, so a crowd costs no more than one player.
    Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub quarry: Quarry,
    /// How many hands to hold, at most.
    pub hands: usize,
    pub entry: Entry,
    /// Whether to fill `Sighting::explanations`, which the game has no use for.
    pub explain: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { quarry: Quarry::Hands, hands: 1, entry: Entry::Raise, explain: false }
    }
}
