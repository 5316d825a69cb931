//! Every capsule: its word, what it does and how it looks.
//!
//! The reader, the writer, the rules, the renderer, the editor and the help all read this table. To add a capsule,
//! add a variant, list it in `Capsule::ALL`, and describe it in `Capsule::about`.

use serde::{Deserialize, Serialize};

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Capsule {
    Wide,
    Multiball,
    Slow,
    Catch,
    Laser,
    Fireball,
    Shield,
    Life,
    Narrow,
    Fast,
}

pub struct AboutCapsule {
    /// The word for it in a level file.
    pub word: &'static str,
    /// What is printed on it as it falls.
    pub label: &'static str,
    /// Its line on the help screen.
    pub help: &'static str,
    pub colour: Colour,
    /// Whether a player wants to catch it.
    pub is_good: bool,
    pub effect: Effect,
}

pub enum Effect {
    ExtraLife,
    SplitBall,
    Timed(Power),
}

/// An effect that lasts for a time. A rule that does more than scale something asks `Powers::has` for its capsule.
pub struct Power {
    pub seconds: f32,
    /// The opposite power, which catching this one ends.
    pub ends: Option<Capsule>,
    /// Multiplies the paddle's width.
    pub paddle_scale: f32,
    /// Multiplies the ball's speed.
    pub speed_scale: f32,
}

const NO_CHANGE: Power = Power { seconds: 0.0, ends: None, paddle_scale: 1.0, speed_scale: 1.0 };

impl Capsule {
    /// Endless walls draw their capsules from this list, so a change to it changes the walls of a seed.
    pub const ALL: &[Self] = &[
        Self::Wide,
        Self::Multiball,
        Self::Slow,
        Self::Catch,
        Self::Laser,
        Self::Fireball,
        Self::Shield,
        Self::Life,
        Self::Narrow,
        Self::Fast,
    ];

    pub fn about(self) -> &'static AboutCapsule {
        match self {
            Self::Wide => &AboutCapsule {
                word: "wide",
                label: "WIDE",
                help: "A wider paddle",
                colour: Colour::Green,
                is_good: true,
                effect: Effect::Timed(Power {
                    seconds: 18.0,
                    ends: Some(Self::Narrow),
                    paddle_scale: 1.45,
                    ..NO_CHANGE
                }),
            },
            Self::Multiball => &AboutCapsule {
                word: "multiball",
                label: "MULTI",
                help: "Two more balls",
                colour: Colour::Cyan,
                is_good: true,
                effect: Effect::SplitBall,
            },
            Self::Slow => &AboutCapsule {
                word: "slow",
                label: "SLOW",
                help: "A slower ball",
                colour: Colour::Blue,
                is_good: true,
                effect: Effect::Timed(Power { seconds: 12.0, ends: Some(Self::Fast), speed_scale: 0.7, ..NO_CHANGE }),
            },
            Self::Catch => &AboutCapsule {
                word: "catch",
                label: "CATCH",
                help: "Holds the ball for a moment",
                colour: Colour::Purple,
                is_good: true,
                effect: Effect::Timed(Power { seconds: 12.0, ..NO_CHANGE }),
            },
            Self::Laser => &AboutCapsule {
                word: "laser",
                label: "LASER",
                help: "Fires by itself",
                colour: Colour::Yellow,
                is_good: true,
                effect: Effect::Timed(Power { seconds: 7.0, ..NO_CHANGE }),
            },
            Self::Fireball => &AboutCapsule {
                word: "fireball",
                label: "FIRE",
                help: "Burns through bricks",
                colour: Colour::Orange,
                is_good: true,
                effect: Effect::Timed(Power { seconds: 7.0, ..NO_CHANGE }),
            },
            Self::Shield => &AboutCapsule {
                word: "shield",
                label: "SHIELD",
                help: "Saves one miss",
                colour: Colour::Blue,
                is_good: true,
                effect: Effect::Timed(Power { seconds: 25.0, ..NO_CHANGE }),
            },
            Self::Life => &AboutCapsule {
                word: "life",
                label: "LIFE",
                help: "Another life",
                colour: Colour::Pink,
                is_good: true,
                effect: Effect::ExtraLife,
            },
            Self::Narrow => &AboutCapsule {
                word: "narrow",
                label: "NARROW",
                help: "Dodge it: a narrower paddle",
                colour: Colour::Red,
                is_good: false,
                effect: Effect::Timed(Power { seconds: 9.0, ends: Some(Self::Wide), paddle_scale: 0.7, ..NO_CHANGE }),
            },
            Self::Fast => &AboutCapsule {
                word: "fast",
                label: "FAST",
                help: "Dodge it: a faster ball",
                colour: Colour::Red,
                is_good: false,
                effect: Effect::Timed(Power { seconds: 9.0, ends: Some(Self::Slow), speed_scale: 1.3, ..NO_CHANGE }),
            },
        }
    }

    /// `None` for a capsule that acts once, as it is caught.
    pub fn power(self) -> Option<&'static Power> {
        match &self.about().effect {
            Effect::Timed(power) => Some(power),
            _ => None,
        }
    }
}
