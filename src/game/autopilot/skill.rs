//! The fixed models of a player. Levels are tuned against them, so a change here moves every published figure.
//! They are plausible hands, and are not fitted to people.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Novice,
    Average,
    Expert,
    /// It hardly ever misses. It shows that a level can be cleared, and not how hard that is.
    Steady,
}

/// How far a player falls short of perfect.
pub(super) struct Limits {
    /// From seeing something until the paddle moves: the player's reaction, and the camera's delay.
    pub delay_seconds: f32,
    /// Field units a second.
    pub hand_speed: f32,
    /// Field units to either side.
    pub tremor: f32,
    /// Half of the largest error in placing the paddle, in field units.
    pub aim_error: f32,
    /// Half of the largest error in judging a landing, as a fraction of the way that the ball has left to fly.
    pub misjudgement: f32,
    /// The fraction of the usual spread of aims that the player dares to use.
    pub daring: f32,
}

impl Skill {
    pub(super) fn limits(self) -> Limits {
        let limits = |delay_seconds, hand_speed, tremor, aim_error, misjudgement, daring| Limits {
            delay_seconds,
            hand_speed,
            tremor,
            aim_error,
            misjudgement,
            daring,
        };
        match self {
            Self::Novice => limits(0.28, 1000.0, 10.0, 32.0, 0.28, 0.6),
            Self::Average => limits(0.2, 1300.0, 7.0, 28.0, 0.2, 0.8),
            Self::Expert => limits(0.14, 1600.0, 4.0, 20.0, 0.1, 1.0),
            Self::Steady => limits(0.1, 1500.0, 0.0, 26.0, 0.0, 1.0),
        }
    }
}
