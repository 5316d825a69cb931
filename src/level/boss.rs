//! Every boss: its word, how it moves, where it is weak and how it attacks. `game::breaker` has the rules.

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// Saved files hold the serde names, which are the words of level files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boss {
    Puffer,
    Crab,
    Eel,
    Octopus,
    Angler,
}

pub struct AboutBoss {
    /// What follows `boss` in a level file.
    pub word: &'static str,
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
    /// A saved run holds a boss's place in this list, so new ones go last.
    pub const ALL: [Self; 5] = [Self::Puffer, Self::Crab, Self::Eel, Self::Octopus, Self::Angler];
    pub const PHASES: usize = 3;

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|boss| word.eq_ignore_ascii_case(boss.about().word))
    }

    pub fn about(self) -> &'static AboutBoss {
        use Attack::{Barricade, Hail, Pincer, Strike, Surge};
        match self {
            Self::Puffer => {
                &const {
                    AboutBoss {
                        word: "puffer",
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
                        word: "crab",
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
                        word: "eel",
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
                        word: "octopus",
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
                        word: "angler",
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
