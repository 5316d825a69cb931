//! Holds the game while nobody steers, and takes back a miss that was not the player's fault.

use std::time::Duration;

use crate::game::{Game, Phase};
use crate::input::Steering;

/// A frozen picture looks like a resting hand for up to this long, and a life can be lost meanwhile.
const FREEZE_UNNOTICED: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default, PartialEq)]
enum Steerer {
    #[default]
    Present,
    /// A run has been continued in mid-flight, and nobody has taken the paddle yet.
    Awaited,
    /// The hand or sensor that steered has gone.
    Lost,
}

#[derive(Default)]
pub struct Presence {
    steerer: Steerer,
    last_miss: Option<Miss>,
}

struct Miss {
    when: Duration,
    /// The game just after the ball left the field, before the miss had cost a life.
    game: Game,
}

impl Presence {
    pub fn is_waiting(&self) -> bool {
        self.steerer != Steerer::Present
    }

    pub fn note_miss(&mut self, when: Duration, game: &Game) {
        self.last_miss = Some(Miss { when, game: game.clone() });
    }

    /// Call once a frame, before the game steps.
    pub fn update(&mut self, game: &mut Game, steering: &Steering, now: Duration, picture_is_frozen: bool) {
        let phase = game.rules().status().phase;
        let steerer = if steering.lost().is_some() && phase != Phase::Cleared {
            Steerer::Lost
        } else if phase == Phase::Play && !steering.is_ready() {
            Steerer::Awaited
        } else {
            Steerer::Present
        };
        if steerer != Steerer::Present && !self.is_waiting() {
            if let Some(miss) = self.last_miss.take()
                && picture_is_frozen
                && now < miss.when + FREEZE_UNNOTICED
            {
                *game = miss.game;
            }
            game.rules_mut().forgive();
        } else if steerer == Steerer::Present && self.is_waiting() {
            game.rules_mut().resume();
        }
        // A game that is over has nothing to wait for.
        self.steerer = if game.rules().status().phase == Phase::Over { Steerer::Present } else { steerer };
    }
}
