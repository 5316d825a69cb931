//! What every game offers to the screen that plays it.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::stepper::steps;
use super::{Controls, Event, Move};
use crate::level::Level;
use crate::locale::Message;

/// Steps for one number of a countdown. A whole second each would drag.
const BEAT: u32 = steps(0.6);
/// Steps between a miss and its cost. Longer than it takes to notice that a hand or camera has gone.
pub(super) const MISS_GRACE: u32 = steps(0.9);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Serve,
    Play,
    Missed {
        steps_left: u32,
    },
    /// The level is cleared, or the match is won.
    Cleared,
    Over,
}

/// What a game has to do in this step.
pub(super) enum Due {
    Nothing,
    Play,
    /// The grace after a miss has run out.
    Penalty,
}

impl Phase {
    /// Runs the countdowns that all games share.
    pub(super) fn step(&mut self, countdown: &mut Countdown, controls: Controls, events: &mut Vec<Event>) -> Due {
        match self {
            Self::Serve if countdown.serves(controls, events) => *self = Self::Play,
            Self::Play if countdown.is_running() && controls.launch => *countdown = Countdown::OFF,
            Self::Play if countdown.is_running() => _ = countdown.step(events),
            Self::Play => return Due::Play,
            Self::Missed { steps_left: 0 } => return Due::Penalty,
            Self::Missed { steps_left } => *steps_left -= 1,
            Self::Serve | Self::Cleared | Self::Over => {}
        }
        Due::Nothing
    }

    /// Whether the level or the match has ended, one way or the other.
    pub fn is_decided(self) -> bool {
        matches!(self, Self::Cleared | Self::Over)
    }

    /// Whether the ball has been served, and the rally is not yet settled.
    pub fn is_under_way(self) -> bool {
        matches!(self, Self::Play | Self::Missed { .. })
    }
}

/// The state of a game in the terms that all games share. Positions run from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    pub phase: Phase,
    pub score: u32,
    pub lives: u32,
    pub countdown: Countdown,
    /// Each thing steered, along its track.
    pub paddles: [Option<f32>; 2],
    pub ball: Option<Vec2>,
}

/// What a player has earned so far: all that a game needs, besides its level, to go on from the next serve.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    /// As the table of high scores counts it.
    pub score: u32,
    pub lives: u32,
    /// Whatever else the game counts. Saved files hold these names, so a name must never change its meaning.
    pub counts: BTreeMap<String, u32>,
    /// The hits that each cell of the wall has taken, row by row.
    pub damage: Vec<u8>,
}

impl Standing {
    pub(super) fn new(score: u32, lives: u32, counts: &[(&str, u32)]) -> Self {
        let counts = counts.iter().map(|&(name, count)| (name.into(), count)).collect();
        Self { score, lives, counts, damage: Vec::new() }
    }

    /// A count of 0 is left out.
    pub fn set(&mut self, name: &str, count: u32) {
        if count > 0 {
            self.counts.insert(name.into(), count);
        }
    }

    /// A count that is missing is 0.
    pub fn count(&self, name: &str) -> u32 {
        self.counts.get(name).copied().unwrap_or(0)
    }
}

pub trait Rules {
    fn step(&mut self, controls: Controls, events: &mut Vec<Event>);

    /// After a pause: what is steered moves at once, and the rest after a countdown.
    fn resume(&mut self);

    /// Whether a miss can no longer be prevented, and has not yet been paid for.
    fn is_miss_under_way(&self) -> bool;

    /// Takes back a miss that is under way, when the player could not steer through no fault of theirs.
    fn forgive(&mut self);

    fn status(&self) -> Status;

    /// What goes into the table of high scores.
    fn table_score(&self) -> u32 {
        self.status().score
    }

    /// How it ended, if there is more to say than won or lost.
    fn verdict(&self) -> Option<Message> {
        None
    }

    /// Whether a ball is on its way to `side`, where the move `which` would work on it.
    fn offers(&self, _side: usize, _which: Move) -> bool {
        false
    }

    /// Goes on to `level` with the score and lives so far, in the games that have levels.
    fn next_level(&mut self, _level: &Level) {}

    fn standing(&self) -> Standing;

    /// Gives a game that has just been made the standing of an earlier one.
    fn restore(&mut self, standing: &Standing);

    /// Whether a state that was read from a file is one that can be played.
    fn is_valid(&self) -> bool;
}

/// Three, two, one: the steps that are left, if it is running.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Countdown(Option<u32>);

impl Countdown {
    pub(super) const OFF: Self = Self(None);
    pub(super) const FULL: Self = Self(Some(3 * BEAT));

    /// The countdown with which a game in `phase` goes on after a pause.
    pub(super) fn after_pause(phase: Phase) -> Self {
        if phase == Phase::Play { Self::FULL } else { Self::OFF }
    }

    pub fn is_running(self) -> bool {
        self.0.is_some()
    }

    /// The number to show, and the fraction of its beat that is left.
    pub fn shown(self) -> Option<(u32, f32)> {
        let left = self.0?.saturating_sub(1);
        Some((left / BEAT + 1, (left % BEAT) as f32 / BEAT as f32))
    }

    /// Returns whether it has just ended.
    fn step(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(left) = self.0 else { return false };
        if left.is_multiple_of(BEAT) {
            events.push(Event::Counted);
        }
        self.0 = (left > 1).then(|| left - 1);
        self.0.is_none()
    }

    /// One step of waiting to serve. Returns whether the serve is now.
    fn serves(&mut self, controls: Controls, events: &mut Vec<Event>) -> bool {
        if controls.auto_serve != self.is_running() {
            *self = if controls.auto_serve { Self::FULL } else { Self::OFF };
        }
        let serves = self.step(events) || controls.launch;
        if serves {
            *self = Self::OFF;
            events.push(Event::Served);
        }
        serves
    }
}
