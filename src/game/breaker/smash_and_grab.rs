//! Smash and grab, in the games with bricks and paddles.

use super::Breaker;
use super::moves::{Catcher, GRAB_COST};
use crate::game::physics::{Held, Paddle};
use crate::game::stepper::steps;
use crate::game::{Ball, Event, Move, Phase, Swing, field};

/// A smashed ball burns this many bricks, and deals each this many hits.
pub(super) const SMASH_HEAT: u8 = 4;
pub(super) const SMASH_HITS: u8 = 3;
/// Multiplies the speed of a smashed ball, on its way up only.
pub(super) const SMASH_PACE: f32 = 1.5;
/// The paddle lets go after this long, so that a fist that the camera has only imagined stops nothing.
const LONGEST_GRAB: u32 = steps(3.0);
/// Field units. Moving the paddle this far swings the aim from straight up to its widest.
const AIM_TRAVEL: f32 = 220.0;

impl Held {
    /// The fraction of a grab's time that is left, before the paddle lets go by itself.
    pub fn grab_left(self) -> f32 {
        (self.steps_left as f32 / LONGEST_GRAB as f32).min(1.0)
    }
}

impl Breaker {
    /// Call once a step, after the paddles have moved.
    pub(super) fn step_moves(&mut self, making: [Option<Move>; 2], events: &mut Vec<Event>) {
        let is_in_play = self.phase == Phase::Play && !self.countdown.is_running();
        for (side, making) in making.into_iter().enumerate().take(self.paddles.len()) {
            let catcher = &mut self.moves.catchers[side];
            if making != Some(Move::Grab) {
                *catcher = Catcher::Open;
            } else if *catcher == Catcher::Open {
                *catcher = Catcher::Closed;
            }
            let lunges = self.moves.swings[side].step(making);
            if lunges {
                events.push(Event::Lunged { at: self.paddles[side].seat(0.0, 0.0) });
            }
            if is_in_play {
                self.aim_or_throw(side, events);
            }
            if is_in_play && lunges {
                self.smash_late(side, events);
            }
        }
    }

    /// Smashes or grabs a ball that has just met its paddle at `offset`, if the player is making that move.
    pub(super) fn meet_with_move(&mut self, ball: &mut Ball, offset: f32, events: &mut Vec<Event>) {
        if self.moves.swings[ball.side].is_lunging() {
            smash(ball, events);
        } else if self.moves.would_grab(ball.side) {
            self.moves.catchers[ball.side] = Catcher::Used;
            self.moves.spent += GRAB_COST;
            ball.held = Some(Held { offset, steps_left: LONGEST_GRAB, is_grabbed: true });
            events.push(Event::Grabbed { at: ball.position });
        }
    }

    /// A grabbed ball leans the way that the paddle moves, until the hand opens.
    fn aim_or_throw(&mut self, side: usize, events: &mut Vec<Event>) {
        let paddle = &self.paddles[side];
        for ball in self.balls.iter_mut().filter(|ball| ball.side == side) {
            let Some(held) = ball.held.as_mut().filter(|held| held.is_grabbed) else { continue };
            if self.moves.catchers[side] == Catcher::Open || held.steps_left == 0 {
                ball.held = None;
                events.push(Event::Thrown { at: ball.position });
            } else {
                held.offset = (held.offset + (paddle.x - paddle.previous_x) / AIM_TRAVEL).clamp(-1.0, 1.0);
                ball.heading = Paddle::exit(held.offset);
            }
        }
    }

    /// Smashes the balls that are on the paddle, or that have only just left it.
    fn smash_late(&mut self, side: usize, events: &mut Vec<Event>) {
        let speed = self.ball_speed();
        for ball in self.balls.iter_mut().filter(|ball| ball.side == side && ball.heat == 0 && ball.heading.y < 0.0) {
            // A ball that has bounced up off a brick has been idle only briefly too, but it is far from the paddle.
            let flown = (field::PADDLE_TOP - self.wall.ball_radius() - ball.position.y) / -ball.heading.y;
            let is_near = Swing::is_in_time(steps(flown / speed));
            let is_being_served = self.rally_steps <= ball.idle_steps;
            if is_near && Swing::is_in_time(ball.idle_steps) && !is_being_served {
                smash(ball, events);
            }
        }
    }
}

fn smash(ball: &mut Ball, events: &mut Vec<Event>) {
    ball.heat = SMASH_HEAT;
    ball.held = None;
    events.push(Event::Smashed { at: ball.position });
}
