//! Endless: Classic's rules, on random walls that never run out.

use super::{About, Mode, Walls, classic};
use crate::level::endless_wall;

impl Mode {
    pub const ENDLESS: Self = Self(&About {
        word: "endless",
        title: "Endless",
        pitch: "Walls without end",
        walls: Walls::Generated(endless_wall),
        ..classic::ABOUT
    });
}
