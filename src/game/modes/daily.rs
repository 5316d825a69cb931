//! Daily: a short dive that is the same for everyone on one date.

use super::{About, Mode, Walls, classic, endless};

impl Mode {
    pub const DAILY: Self = Self(&About {
        word: "daily",
        title: "Daily",
        pitch: "A short dive, new each day",
        help: |_| endless::HELP,
        walls: Walls::Daily,
        start: endless::start,
        ..classic::ABOUT
    });
}
