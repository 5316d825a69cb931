//! What a player can ask for. Saved files hold the serde names, so those must not change.

use serde::{Deserialize, Serialize};

use crate::locale::{Message, named, tr};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Left,
    Down,
    Right,
}

/// What the player asks for, with whatever device. A number is the side that the action is for, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum InputAction {
    MoveFocus(Direction),
    NextButton,
    Confirm,
    Back,
    PreviousPage,
    NextPage,
    Erase,
    FinishTyping,
    Help,
    Mute,
    FullScreen,
    PlayAgain,
    MakeEasier,
    EndPractice,
    Pause,
    Serve,
    Steer(usize, Direction),
    Smash(usize),
    Grab(usize),
    Lean(Direction),
}

impl InputAction {
    pub fn side(self) -> Option<usize> {
        match self {
            Self::Steer(side, _) | Self::Smash(side) | Self::Grab(side) => Some(side),
            _ => None,
        }
    }

    /// It does not say which side the action is for.
    pub fn title(self) -> Message {
        match self {
            Self::MoveFocus(direction) | Self::Steer(_, direction) => named("action", direction),
            Self::Smash(_) => tr!("action-smash"),
            Self::Grab(_) => tr!("action-grab"),
            Self::Lean(direction) => named("cutout-lean", direction),
            Self::Back => tr!("back"),
            Self::Erase => tr!("erase"),
            Self::Help => tr!("help"),
            Self::Mute => tr!("setting-sound"),
            Self::FullScreen => tr!("setting-fullscreen"),
            Self::PlayAgain => tr!("play-again"),
            Self::MakeEasier => tr!("make-it-easier"),
            _ => named("action", self),
        }
    }
}
