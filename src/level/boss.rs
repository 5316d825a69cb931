//! Every boss: its word, how it moves, where it is weak and how it attacks. `game::breaker` has the rules.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

/// Saved files hold the serde names, which are the words of level files, and a boss's place in this list. So new ones go last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Boss {
    Puffer,
    Crab,
    Eel,
    Octopus,
    Angler,
}

pub struct AboutBoss {
    /// Of its body, in field units.
    pub size: Vec2,
    pub health: u32,
    pub gait: Gait,
    /// Field units a second, in the first phase.
    pub speed: f32,
    pub weak_point: WeakPoint,
    /// Its underside turns a ball away, as a shell's does.
    pub is_armoured: bool,
    /// For each phase, the attacks that it makes in turn.
    pub attacks: [&'static [Attack]; Boss::PHASES],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gait {
    Glide,
    /// Dashes, and then rests.
    Scuttle,
    /// Glides, and bobs up and down.
    Weave,
    /// Glides, and now and then vanishes to the other side of the field.
    Blink,
}

/// Where under the body the weak point hangs.
#[derive(Clone, Copy, PartialEq)]
pub enum WeakPoint {
    Middle,
    /// It changes ends each time that it is hit.
    Alternating,
    /// It slides to the rear.
    Trailing,
    Swinging,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    /// Stings the place where the paddle is.
    Strike,
    /// Stings everywhere but in one gap.
    Pincer,
    /// Drops bad capsules.
    Hail,
    /// Sends a current across the field.
    Surge,
    /// Fills gaps in the wall's bottom row.
    Barricade,
}

impl Boss {
    pub const PHASES: usize = 3;

    pub fn about(self) -> &'static AboutBoss {
        use Attack::{Barricade, Hail, Pincer, Strike, Surge};
        match self {
            Self::Puffer => {
                &const {
                    AboutBoss {
                        size: vec2(170.0, 96.0),
                        health: 48,
                        gait: Gait::Glide,
                        speed: 55.0,
                        weak_point: WeakPoint::Middle,
                        is_armoured: false,
                        attacks: [&[Strike], &[Hail, Strike], &[Strike, Strike, Hail]],
                    }
                }
            }
            Self::Crab => {
                &const {
                    AboutBoss {
                        size: vec2(230.0, 80.0),
                        health: 51,
                        gait: Gait::Scuttle,
                        speed: 150.0,
                        weak_point: WeakPoint::Alternating,
                        is_armoured: true,
                        attacks: [&[Strike], &[Pincer, Strike], &[Pincer]],
                    }
                }
            }
            Self::Eel => {
                &const {
                    AboutBoss {
                        size: vec2(330.0, 52.0),
                        health: 66,
                        gait: Gait::Weave,
                        speed: 85.0,
                        weak_point: WeakPoint::Trailing,
                        is_armoured: false,
                        attacks: [&[Surge], &[Strike, Surge], &[Pincer, Surge, Strike]],
                    }
                }
            }
            Self::Octopus => {
                &const {
                    AboutBoss {
                        size: vec2(180.0, 100.0),
                        health: 48,
                        gait: Gait::Glide,
                        speed: 75.0,
                        weak_point: WeakPoint::Alternating,
                        is_armoured: false,
                        attacks: [&[Strike, Barricade], &[Barricade, Pincer, Hail], &[Pincer, Barricade, Strike]],
                    }
                }
            }
            Self::Angler => {
                &const {
                    AboutBoss {
                        size: vec2(210.0, 104.0),
                        health: 78,
                        gait: Gait::Blink,
                        speed: 45.0,
                        weak_point: WeakPoint::Swinging,
                        is_armoured: false,
                        attacks: [&[Strike, Hail], &[Pincer, Surge, Strike], &[Barricade, Pincer, Surge, Strike]],
                    }
                }
            }
        }
    }
}
