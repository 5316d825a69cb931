//! The help with the last bricks: keeping the ball in play charges a lightning strike.
//!
//! The charge builds while no brick is hit, and with every return once few bricks are left. The player sets
//! the strike off by returning the ball, and its bricks pay double, so the help feels earned.
//!
//! A huge wall would outlast an arm. There the storm soon sets in for good, and charges whatever is hit.

use serde::{Deserialize, Serialize};

use crate::game::stepper::steps;
use crate::level::Level;

/// The charge at which the storm is ready.
const FULL: u32 = steps(6.0);
/// A storm that has been ready for this long strikes without waiting for a return.
const STEPS_BEFORE_STRIKING: u32 = steps(4.0);
/// From this many bricks down, hitting a brick no longer empties the charge, and each return adds to the charge.
const LAST_BRICKS: usize = 6;
/// A wall that takes more hits than this is huge.
const HUGE_WALL_HITS: u32 = 150;
/// On a huge wall, the storm sets in after this much play.
const CALM: u32 = steps(45.0);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Storm {
    /// The charge in steps, which counts on past `FULL`, towards the end of `STEPS_BEFORE_STRIKING`.
    charge: u32,
    #[serde(default)]
    weather: Weather,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Weather {
    #[default]
    Usual,
    /// It never sets in, however huge the wall, since a dive's upgrades are its help.
    Dive,
    SetsIn {
        steps_left: u32,
    },
}

impl Storm {
    pub(super) const OF_A_DIVE: Self = Self { charge: 0, weather: Weather::Dive };

    pub(super) fn over(level: &Level) -> Self {
        let hits: u32 =
            level.cells.iter().flatten().filter(|brick| brick.breaks()).map(|brick| u32::from(brick.hits)).sum();
        let is_huge = hits > HUGE_WALL_HITS;
        Self { charge: 0, weather: if is_huge { Weather::SetsIn { steps_left: CALM } } else { Weather::Usual } }
    }

    /// The storm for the next `level` of the same run.
    pub(super) fn moved_on_to(&self, level: &Level) -> Self {
        if self.weather == Weather::Dive { Self::OF_A_DIVE } else { Self::over(level) }
    }

    /// How full the charge is, from 0 to 1.
    pub fn charge(&self) -> f32 {
        (self.charge as f32 / FULL as f32).min(1.0)
    }

    pub fn is_ready(&self) -> bool {
        self.charge >= FULL
    }

    /// Returns whether lightning strikes now. `pace` is how many steps of charge this one brings.
    pub(super) fn step(&mut self, pace: u32) -> bool {
        self.charge += pace;
        if let Weather::SetsIn { steps_left } = &mut self.weather {
            *steps_left = steps_left.saturating_sub(1);
        }
        self.strike_if(self.charge >= FULL + STEPS_BEFORE_STRIKING)
    }

    /// Returns whether this return of the ball makes lightning strike.
    pub(super) fn ball_returned(&mut self, bricks_left: usize) -> bool {
        let strikes = self.strike_if(self.is_ready());
        if !strikes && bricks_left <= LAST_BRICKS {
            self.charge = (self.charge + FULL / 3).min(FULL);
        }
        strikes
    }

    pub(super) fn brick_hit(&mut self, bricks_left: usize) {
        // A full charge has been promised to the player, and is not taken back.
        if bricks_left > LAST_BRICKS && !self.is_ready() && self.weather != (Weather::SetsIn { steps_left: 0 }) {
            self.charge = 0;
        }
    }

    fn strike_if(&mut self, strikes: bool) -> bool {
        if strikes {
            self.charge = 0;
        }
        strikes
    }
}
