//! Help that makes any game easier, at any difficulty. Saved files hold the serde names, so those must not change.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// Of game time for real time. The game takes the same steps, so goals against the clock ease with it.
    pub speed_percent: u8,
    pub paddle_percent: u8,
    pub keeps_lives: bool,
    /// Nothing asks for a flick or a fist.
    pub plain_goals: bool,
}

impl Assists {
    pub const NONE: Self = Self { speed_percent: 100, paddle_percent: 100, keeps_lives: false, plain_goals: false };
    /// From no help to the most.
    pub const SPEEDS: [u8; 4] = [100, 80, 65, 50];
    pub const PADDLES: [u8; 3] = [100, 130, 160];

    /// Two players share one clock and one set of hearts, so both get the help of the one who has more.
    pub fn most_of([left, right]: [Self; 2]) -> Self {
        Self {
            speed_percent: left.speed_percent.min(right.speed_percent),
            paddle_percent: left.paddle_percent.max(right.paddle_percent),
            keeps_lives: left.keeps_lives || right.keeps_lives,
            plain_goals: left.plain_goals || right.plain_goals,
        }
    }

    pub fn pace(self) -> f32 {
        f32::from(self.speed_percent.clamp(Self::SPEEDS[3], Self::SPEEDS[0])) / 100.0
    }

    pub fn paddle_scale(self) -> f32 {
        f32::from(self.paddle_percent.clamp(Self::PADDLES[0], Self::PADDLES[2])) / 100.0
    }
}

impl Default for Assists {
    fn default() -> Self {
        Self::NONE
    }
}
