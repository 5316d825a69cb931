//! Teaches each move in play, when it first becomes useful, until the player has made it.

use crate::game::pose::HandShape;
use crate::game::pose::Twists;
use crate::game::{Cutout, Event, Game, Move};
use crate::input::{Controller, Input, Motion, Steering};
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
            (self.tip, self.returns) = (None, 0);
        } else if self.tip.is_none()
            && self.returns >= QUIET_RETURNS
            && !session.assists.plain_goals
            && let Some(tip) = self.next_tip(session, progress)
        {
            self.given.push(tip.which);
            (self.tip, self.returns) = (Some(tip), 0);
        }
    }

    /// The tip to show now, in the terms of whatever the player steers with.
    pub fn words(&self, session: &Session, input: &Input) -> Option<String> {
        let steering = &session.steering;
        if self.holds_first_ball {
            let by_hand = steering.is_steered_by(Controller::Hand);
            return Some(format!("Move to aim, and {} to throw", if by_hand { "open your hand" } else { "let go" }));
        }
        let is_new_to_it = self.successes < FIRST_SUCCESSES;
        if steering.scheme.pointing == Pointing::Motion && is_new_to_it {
            return Some(how_to_splash(steering, input).into());
        }
        if let Game::Cutout(game) = &session.run.game {
            if is_new_to_it && game.wall.is_some_and(|wall| wall.twists == Twists::default()) {
                return Some("Put a hand in each ring before the wall arrives".into());
            }
            return cutout_keys(game, steering).map(|words| input.keyboard.labels.fill(&words));
        }
        let Tip { which, side } = self.tip?;
        let keys = steering.scheme.sides[side];
        let words = match (which, steering.controllers().nth(side)?) {
            (Move::Smash, Controller::Hand) if steering.scheme.pointing == Pointing::UpAndDown => {
                "Smash: flick your hand towards the net as the ball arrives".into()
            }
            (Move::Smash, Controller::Hand) => "Smash: flick your hand up as the ball arrives".into(),
            (Move::Smash, Controller::Mouse) => "Smash: click as the ball arrives".into(),
            (Move::Smash, _) => format!("Smash: press {} as the ball arrives", keys.smash_words),
            (Move::Grab, Controller::Hand) => "Grab: close your hand to catch the ball and aim it".into(),
            (Move::Grab, Controller::Mouse) => "Grab: hold the right button to catch the ball and aim it".into(),
            (Move::Grab, _) => format!("Grab: hold {} to catch the ball and aim it", keys.grab_words),
        };
        Some(input.keyboard.labels.fill(&words))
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
            (self.tip, self.returns) = (None, 0);
        }
        // A move that was made before its tip may have been an accident, and has taught nothing.
        if self.given.contains(&which) && !progress.has_learned(which) {
            progress.change(move |progress| progress.learn(which));
        }
    }

    fn next_tip(&self, session: &Session, progress: &Progress) -> Option<Tip> {
        let game = &session.run.game;
        // A boss needs the player's eyes, and shows its attacks where a tip would stand.
        if game.fight().is_some() {
            return None;
        }
        let aim_matters = game.breaker().is_some_and(|game| game.wall.remaining() <= FEW_BRICKS);
        for which in [Move::Grab, Move::Smash] {
            let given = self.given.iter().filter(|&&given| given == which).count() as u32;
            if progress.has_learned(which) || given >= MOST_TIPS || which == Move::Grab && !aim_matters {
                continue;
            }
            for (side, controller) in session.steering.controllers().enumerate() {
                if controller != Controller::None && game.rules().offers(side, which) {
                    return Some(Tip { which, side });
                }
            }
        }
        None
    }
}

pub fn how_to_splash(steering: &Steering, input: &Input) -> &'static str {
    if matches!(input.motion, Motion::Seen(_)) { "Move under the ball to splash it up" } else { steering.scheme.hint }
}

/// Names the keys for what this wall of Cut-out asks, to a player who has no camera to show it to.
fn cutout_keys(game: &Cutout, steering: &Steering) -> Option<String> {
    if steering.is_steered_by(Controller::Hand) {
        return None;
    }
    let (twists, mut keys) = (game.wall?.twists, Vec::new());
    if twists.lean != 0.0 {
        keys.push(if twists.lean < 0.0 { "{Q}" } else { "{E}" });
    }
    for (side, shape) in steering.scheme.sides.iter().zip(twists.shapes) {
        if shape == Some(HandShape::Fist) {
            keys.push(side.grab_words);
        }
    }
    if keys.is_empty() { None } else { Some(format!("Hold {}", keys.join(" and "))) }
}
