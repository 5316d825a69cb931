//! Holds the game while nobody steers, and takes back a miss that a lost hand caused.

use std::time::Duration;

use crate::game::{Game, Phase};
use crate::input::{Controller, Input, Steering};
use crate::sensor::GONE_AFTER;

/// A hand that has left the picture, or a camera that has stalled, is noticed within this long.
const LOSS_UNNOTICED: Duration = Duration::from_millis(300);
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
    /// While a miss is under way: until when the loss of the hand would count as its cause.
    excusable_until: Option<Duration>,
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

    /// For a game that comes back from under a menu.
    pub fn stop_waiting(&mut self) {
        (self.steerer, self.last_miss) = (Steerer::Present, None);
    }

    pub fn note_miss(&mut self, when: Duration, game: &Game) {
        self.last_miss = Some(Miss { when, game: game.clone() });
    }

    /// Call once a frame, before the game steps.
    pub fn update(&mut self, game: &mut Game, steering: &Steering, input: &Input, picture_is_frozen: bool) {
        let (phase, now) = (game.rules().status().phase, input.now);
        self.excusable_until = game.rules().is_miss_under_way().then(|| {
            self.excusable_until.unwrap_or_else(|| {
                // A hand that was on its way down as the ball went by has caused the miss, however long it takes to go.
                let is_leaving = steering.hands(input).iter().flatten().any(|hand| hand.gestures.is_dropping);
                let is_by_sensor = steering.is_steered_by(Controller::Sensor);
                if is_leaving { Duration::MAX } else { now + if is_by_sensor { GONE_AFTER } else { LOSS_UNNOTICED } }
            })
        });
        let steerer = if steering.lost().is_some() && phase != Phase::Cleared {
            Steerer::Lost
        } else if phase == Phase::Play && !steering.is_ready() {
            Steerer::Awaited
        } else {
            Steerer::Present
        };
        if steerer != Steerer::Present && !self.is_waiting() {
            if let Some(miss) = self.last_miss.take()
                && (picture_is_frozen && now < miss.when + FREEZE_UNNOTICED
                    || steering.is_deserted() && now < miss.when + Steering::DESERTED_AFTER)
            {
                (*game, self.excusable_until) = (miss.game, None);
            }
            if self.excusable_until.is_none_or(|until| steerer == Steerer::Lost && now <= until) {
                game.rules_mut().forgive();
            }
        } else if steerer == Steerer::Present && self.is_waiting() {
            game.rules_mut().resume();
        }
        // A game that is over has nothing to wait for.
        self.steerer = if game.rules().status().phase == Phase::Over { Steerer::Present } else { steerer };
    }
}
