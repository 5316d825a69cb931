//! Every capsule, and what it does. A level file spells a capsule as its name in lower case.
//!
//! To add one, add a variant. The compiler then asks for its row here, its colour and its icon.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A dive's walls draw capsules in this order, so a change to it changes the walls of a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
    pub fn about(self) -> &'static AboutCapsule {
        match self {
            Self::Wide => &AboutCapsule {
                is_good: true,
                effect: Effect::Timed(Power {
                    seconds: 18.0,
                    ends: Some(Self::Narrow),
                    paddle_scale: 1.45,
                    ..NO_CHANGE
                }),
            },
            Self::Multiball => &AboutCapsule { is_good: true, effect: Effect::SplitBall },
            Self::Slow => &AboutCapsule {
                is_good: true,
                effect: Effect::Timed(Power { seconds: 12.0, ends: Some(Self::Fast), speed_scale: 0.7, ..NO_CHANGE }),
            },
            Self::Catch => &AboutCapsule { is_good: true, effect: Effect::Timed(Power { seconds: 12.0, ..NO_CHANGE }) },
            Self::Laser => &AboutCapsule { is_good: true, effect: Effect::Timed(Power { seconds: 7.0, ..NO_CHANGE }) },
            Self::Fireball => {
                &AboutCapsule { is_good: true, effect: Effect::Timed(Power { seconds: 7.0, ..NO_CHANGE }) }
            }
            Self::Shield => {
                &AboutCapsule { is_good: true, effect: Effect::Timed(Power { seconds: 25.0, ..NO_CHANGE }) }
            }
            Self::Life => &AboutCapsule { is_good: true, effect: Effect::ExtraLife },
            Self::Narrow => &AboutCapsule {
                is_good: false,
                effect: Effect::Timed(Power { seconds: 9.0, ends: Some(Self::Wide), paddle_scale: 0.7, ..NO_CHANGE }),
            },
            Self::Fast => &AboutCapsule {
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
