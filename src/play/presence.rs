//! Holds the game while nobody steers.
//!
//! The game notices a lost hand a little late, and a ball may be missed in that time. Such a miss is forgiven.

use std::time::Duration;

use crate::game::{Game, Phase};
use crate::input::{Controller, Input, Steering};
use crate::sensor::GONE_AFTER;

/// A hand that has left the picture, or a camera that has stalled, is noticed within this long.
const LOSS_UNNOTICED: Duration = Duration::from_millis(300);
/// A frozen picture looks like a resting hand for up to this long, and a life can be lost meanwhile.
const FREEZE_UNNOTICED: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default, PartialEq)]
enum PlayerState {
    #[default]
    Present,
    /// A run has been continued with its ball in flight, and nobody has taken the paddle yet.
    Awaited,
    /// The hand or sensor that steered has gone.
    Lost,
}

/// Whether a miss would be forgiven if the player were now found to be gone.
#[derive(Clone, Copy, Default)]
enum Excuse {
    /// No ball is being missed.
    #[default]
    NotNeeded,
    /// The hand was already on its way down as the ball went by, so it does not matter how late its loss is noticed.
    HandWasLeaving,
    Until(Duration),
}

#[derive(Default)]
pub struct Presence {
    state: PlayerState,
    last_miss: Option<Miss>,
    excuse: Excuse,
}

struct Miss {
    when: Duration,
    /// The game just after the ball left the field, before the miss had cost a life.
    game: Game,
}

impl Presence {
    pub fn is_waiting(&self) -> bool {
        self.state != PlayerState::Present
    }

    /// Call this when a menu over the game closes.
    pub fn stop_waiting(&mut self) {
        self.state = PlayerState::Present;
        self.last_miss = None;
    }

    pub fn note_miss(&mut self, when: Duration, game: &Game) {
        self.last_miss = Some(Miss { when, game: game.clone() });
    }

    /// Call once a frame, before the game steps.
    pub fn update(&mut self, game: &mut Game, steering: &Steering, input: &Input, picture_is_frozen: bool) {
        if !game.rules().is_miss_under_way() {
            self.excuse = Excuse::NotNeeded;
        } else if matches!(self.excuse, Excuse::NotNeeded) {
            self.excuse = excuse_for_new_miss(steering, input);
        }
        let phase = game.rules().status().phase;
        let state = if steering.lost().is_some() && phase != Phase::Cleared {
            PlayerState::Lost
        } else if phase == Phase::Play && !steering.is_ready() {
            PlayerState::Awaited
        } else {
            PlayerState::Present
        };
        if state != PlayerState::Present && !self.is_waiting() {
            self.undo_unnoticed_miss(game, steering, input.now, picture_is_frozen);
            if self.is_excused(state, input.now) {
                game.rules_mut().forgive();
            }
        } else if state == PlayerState::Present && self.is_waiting() {
            game.rules_mut().resume();
        }
        // A game that is over has nothing to wait for.
        self.state = if game.rules().status().phase == Phase::Over { PlayerState::Present } else { state };
    }

    /// A frozen picture or an empty room takes so long to notice that a miss may already have cost a life.
    /// This puts the game back to the moment of that miss.
    fn undo_unnoticed_miss(&mut self, game: &mut Game, steering: &Steering, now: Duration, picture_is_frozen: bool) {
        let Some(miss) = self.last_miss.take() else { return };
        let was_frozen = picture_is_frozen && now < miss.when + FREEZE_UNNOTICED;
        let was_deserted = steering.is_deserted() && now < miss.when + Steering::DESERTED_AFTER;
        if was_frozen || was_deserted {
            *game = miss.game;
            self.excuse = Excuse::NotNeeded;
        }
    }

    fn is_excused(&self, state: PlayerState, now: Duration) -> bool {
        match self.excuse {
            Excuse::NotNeeded => true,
            Excuse::HandWasLeaving => state == PlayerState::Lost,
            Excuse::Until(end) => state == PlayerState::Lost && now <= end,
        }
    }
}

fn excuse_for_new_miss(steering: &Steering, input: &Input) -> Excuse {
    if steering.hands(input).iter().flatten().any(|hand| hand.gestures.is_dropping) {
        Excuse::HandWasLeaving
    } else if steering.is_steered_by(Controller::Sensor) {
        Excuse::Until(input.now + GONE_AFTER)
    } else {
        Excuse::Until(input.now + LOSS_UNNOTICED)
    }
}
