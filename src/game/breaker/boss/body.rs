//! The body of any boss.

use serde::{Deserialize, Serialize};

use super::anatomy::Anatomy;
use super::angler::Angler;
use super::crab::Crab;
use super::eel::Eel;
use super::octopus::Octopus;
use super::puffer::Puffer;
use crate::level::Boss;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Body {
    Puffer(Puffer),
    Crab(Crab),
    Eel(Eel),
    Octopus(Octopus),
    Angler(Angler),
}

impl Body {
    pub fn of(boss: Boss) -> Self {
        match boss {
            Boss::Puffer => Self::Puffer(Puffer::new()),
            Boss::Crab => Self::Crab(Crab::new()),
            Boss::Eel => Self::Eel(Eel::new()),
            Boss::Octopus => Self::Octopus(Octopus::new()),
            Boss::Angler => Self::Angler(Angler::new()),
        }
    }

    pub fn get(&self) -> &dyn Anatomy {
        match self {
            Self::Puffer(body) => body,
            Self::Crab(body) => body,
            Self::Eel(body) => body,
            Self::Octopus(body) => body,
            Self::Angler(body) => body,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Anatomy {
        match self {
            Self::Puffer(body) => body,
            Self::Crab(body) => body,
            Self::Eel(body) => body,
            Self::Octopus(body) => body,
            Self::Angler(body) => body,
        }
    }
}
