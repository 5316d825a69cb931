//! A game under any of the sets of rules.

use serde::{Deserialize, Serialize};

use super::{Breaker, Cutout, Duo, Fight, Pong, Rules, Splash, Turns};

/// The state of play, under one of the sets of rules. Several modes may share a set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Bricks(Breaker),
    Duo(Duo),
    Pong(Pong),
    Cutout(Cutout),
    Splash(Splash),
    Turns(Turns),
}

impl Game {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Bricks(game) => game,
            Self::Duo(game) => game,
            Self::Pong(game) => game,
            Self::Cutout(game) => game,
            Self::Splash(game) => game,
            Self::Turns(game) => game,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Bricks(game) => game,
            Self::Duo(game) => game,
            Self::Pong(game) => game,
            Self::Cutout(game) => game,
            Self::Splash(game) => game,
            Self::Turns(game) => game,
        }
    }

    pub fn turns(&self) -> Option<&Turns> {
        if let Self::Turns(turns) = self { Some(turns) } else { None }
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.breaker()?.fight.as_ref()
    }

    /// The part that breaks bricks, in the games that do.
    pub fn breaker(&self) -> Option<&Breaker> {
        match self {
            Self::Bricks(bricks) | Self::Duo(Duo(bricks)) => Some(bricks),
            Self::Splash(Splash { bricks, .. }) | Self::Turns(Turns { bricks, .. }) => Some(bricks),
            Self::Pong(_) | Self::Cutout(_) => None,
        }
    }
}
