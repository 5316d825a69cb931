//! Teaches each move in play, when it first becomes useful, until the player has made it.

use crate::game::pose::HandShape;
use crate::game::pose::Twists;
use crate::game::{Cutout, Event, Game, Move, Twist};
use crate::input::{Controller, Direction, Input, InputAction, Motion, Steering};
use crate::locale::{Message, tr};
use crate::modes::{Pointing, Vignette};
use crate::play::Session;
use crate::store::{Own, Progress};

/// A player is left alone for this many returns at the start, and between two tips.
const QUIET_RETURNS: u32 = 3;
/// A tip stays for this many returns, and is given this many times in a run.
const TIP_RETURNS: u32 = 3;
const MOST_TIPS: u32 = 2;
/// With this few bricks left, aim matters, and so does a grab.
const FEW_BRICKS: usize = 12;
/// Splash and Cut-out say what to do until the player has done it this many times in a run.
const FIRST_SUCCESSES: u32 = 2;

#[derive(Default)]
pub struct Coach {
    tip: Option<Tip>,
    /// Returns since the tip appeared or went.
    returns: u32,
    /// The moves of the tips that this run has had.
    given: Vec<Move>,
    holds_first_ball: bool,
    /// Balls splashed, or rings that a hand was in.
    successes: u32,
}

#[derive(Clone, Copy)]
struct Tip {
    which: Move,
    side: usize,
}

impl Coach {
    /// Call once a frame, with that frame's events.
    pub fn watch(&mut self, events: &[Event], session: &Session, progress: &mut Own<Progress>) {
        for event in events {
            match event {
                Event::HitPaddle { .. } => self.returns += 1,
                Event::Splashed { .. } | Event::Scored { .. } => self.successes += 1,
                Event::Grabbed { .. } => self.holds_first_ball = !progress.has_learned(Move::Grab),
                Event::Smashed { .. } => self.note_made(Move::Smash, progress),
                Event::Thrown { .. } => self.note_made(Move::Grab, progress),
                Event::Missed { .. } => self.holds_first_ball = false,
                Event::Cleared => (self.holds_first_ball, self.tip) = (false, None),
                _ => {}
            }
        }
        if self.tip.is_some() && self.returns >= TIP_RETURNS {
            self.tip = None;
            self.returns = 0;
        } else if self.tip.is_none()
            && self.returns >= QUIET_RETURNS
            && !session.shared_assists().plain_goals
            && let Some(tip) = self.next_tip(session, progress)
        {
            self.given.push(tip.which);
            self.tip = Some(tip);
            self.returns = 0;
        }
    }

    /// The tip to show now, in the terms of whatever the player steers with.
    pub fn words(&self, session: &Session, input: &Input) -> Option<Message> {
        let steering = &session.steering;
        if self.holds_first_ball {
            let by_hand = steering.is_steered_by(Controller::Hand);
            return Some(if by_hand { tr!("tip-throw-hand") } else { tr!("tip-throw") });
        }
        if steering.is_steered_by(Controller::Switch) {
            return (self.returns + self.successes < QUIET_RETURNS).then(|| tr!("tip-switch"));
        }
        let is_new_to_it = self.successes < FIRST_SUCCESSES;
        if steering.scheme.pointing == Pointing::Motion && is_new_to_it {
            return Some(how_to_splash(steering, input));
        }
        if let Game::Cutout(game) = &session.run.game {
            if game.is_by_body {
                return None;
            }
            if is_new_to_it && game.wall.is_some_and(|wall| wall.twists == Twists::default()) {
                return Some(tr!("tip-rings"));
            }
            return cutout_keys(game, steering, input);
        }
        let Tip { which, side } = self.tip?;
        let key = |action| steering.bindings().key_names(&[action], input);
        Some(match (which, steering.controllers().nth(side)?) {
            (Move::Smash, Controller::Hand) if steering.scheme.pointing == Pointing::UpAndDown => tr!("tip-smash-pong"),
            (Move::Smash, Controller::Hand) => tr!("tip-smash-hand"),
            (Move::Smash, Controller::Head) => tr!("tip-smash-head"),
            (Move::Smash, Controller::Mouse) => tr!("tip-smash-mouse"),
            (Move::Smash, _) => tr!("tip-smash-keys", key = key(InputAction::Smash(side))),
            (Move::Grab, Controller::Hand) => tr!("tip-grab-hand"),
            (Move::Grab, Controller::Mouse) => tr!("tip-grab-mouse"),
            (Move::Grab, _) => tr!("tip-grab-keys", key = key(InputAction::Grab(side))),
        })
    }

    /// A picture of the move that the tip asks of a hand.
    pub fn vignette(&self, session: &Session) -> Option<Vignette> {
        let Tip { which, side } = self.tip?;
        let is_by_hand = session.steering.controllers().nth(side)? == Controller::Hand;
        let vignette = if which == Move::Smash { Vignette::Flick } else { Vignette::Fist };
        (is_by_hand && session.steering.scheme.pointing == Pointing::Sideways).then_some(vignette)
    }

    fn note_made(&mut self, which: Move, progress: &mut Own<Progress>) {
        self.holds_first_ball = false;
        if self.tip.is_some_and(|tip| tip.which == which) {
            self.tip = None;
            self.returns = 0;
        }
        // A move that was made before its tip may have been an accident, and has taught nothing.
        if self.given.contains(&which) && !progress.has_learned(which) {
            progress.change(move |progress| progress.learn(which));
        }
    }

    fn next_tip(&self, session: &Session, progress: &Progress) -> Option<Tip> {
        let game = &session.run.game;
        // A boss needs the player's eyes, and shows its attacks where a tip would stand. Night would hide a tip.
        if game.fight().is_some() || session.run.terms().has(Twist::Night) {
            return None;
        }
        let aim_matters = game.breaker().is_some_and(|game| game.wall.remaining() <= FEW_BRICKS);
        for which in [Move::Grab, Move::Smash] {
            let given = self.given.iter().filter(|&&given| given == which).count() as u32;
            if progress.has_learned(which) || given >= MOST_TIPS || which == Move::Grab && !aim_matters {
                continue;
            }
            for (side, controller) in session.steering.controllers().enumerate() {
                let can_make_it = match controller {
                    Controller::None | Controller::Computer => false,
                    Controller::Head => which == Move::Smash,
                    _ => true,
                };
                if can_make_it && game.rules().offers(side, which) {
                    return Some(Tip { which, side });
                }
            }
        }
        None
    }
}

pub fn how_to_splash(steering: &Steering, input: &Input) -> Message {
    match input.motion {
        Motion::Seen(_) => tr!("tip-splash"),
        _ => input.with_keys(steering.scheme.hint, steering.scheme.keys),
    }
}

/// Names the keys that this wall of Cut-out needs, for a player who does not use the camera.
fn cutout_keys(game: &Cutout, steering: &Steering, input: &Input) -> Option<Message> {
    let twists = game.wall.filter(|_| !steering.is_steered_by_camera())?.twists;
    let mut actions = Vec::new();
    if twists.lean != 0.0 {
        actions.push(InputAction::Lean(if twists.lean < 0.0 { Direction::Left } else { Direction::Right }));
    }
    actions.extend((0..2).filter(|&side| twists.shapes[side] == Some(HandShape::Fist)).map(InputAction::Grab));
    (!actions.is_empty()).then(|| tr!("tip-hold", keys = steering.bindings().key_names(&actions, input)))
}
