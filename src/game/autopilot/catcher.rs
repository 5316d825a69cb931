//! Does the catching for a player who only aims. It goes to meet each ball, and returns it at the angle that it is given.
//!
//! An `offset` is the place on the paddle that the ball should meet, from -1 at its left end to 1 at its right.

use glam::{Vec2, vec2};

use crate::game::physics::Paddle;
use crate::game::{Aim, Breaker, Game, Steer, field};

/// Field units. The swirl of Splash keeps to about this height, and at most this far beside the ball.
const SWIRL_HEIGHT: f32 = 560.0;
const SWIRL_ASIDE: f32 = 80.0;

impl Game {
    /// Where the thing on `side` should go. With no `offset`, a ball goes straight back and a ring is missed.
    pub fn catching_aim(&self, side: usize, offset: Option<f32>) -> Aim {
        let place = match self {
            Self::Cutout(game) => {
                game.wall.filter(|_| offset.is_some()).map(|wall| wall.arms_at(game.nearness())[side].hand)
            }
            Self::Pong(pong) => {
                let rally = pong.rally();
                let landing = rally.ball.landing(rally.ball_radius, field::HEIGHT);
                let aside = offset.unwrap_or(0.0) * rally.paddles[side].width / 2.0;
                (rally.defender == Some(side)).then_some(Vec2::Y * (landing - aside))
            }
            // A swirl calms unless it moves, so it bobs with the ball.
            Self::Splash(splash) => splash.bricks.lowest_ball().map(|ball| {
                vec2(ball.position.x - offset.unwrap_or(0.0) * SWIRL_ASIDE, SWIRL_HEIGHT + 0.05 * ball.position.y)
            }),
            _ => self.breaker().and_then(|game| paddle_place(game, side, offset.unwrap_or(0.0))).map(|x| Vec2::X * x),
        };
        let steer = |place: Vec2| Aim { x: Steer::To(place.x / field::WIDTH), y: Steer::To(place.y / field::HEIGHT) };
        place.map(steer).unwrap_or_default()
    }

    /// From where and which way a ball would leave `side`. `None` in a game with no ball.
    pub fn return_line(&self, side: usize, offset: f32) -> Option<(Vec2, Vec2)> {
        let exit = Paddle::exit(offset);
        match self {
            Self::Pong(pong) => Some((pong.paddle(side, 1.0).centre(), vec2([-exit.y, exit.y][side], exit.x))),
            Self::Splash(splash) => Some((splash.water.swirl, exit)),
            _ => Some((self.breaker()?.paddles.get(side)?.seat(0.0, 0.0), exit)),
        }
    }
}

fn paddle_place(game: &Breaker, side: usize, offset: f32) -> Option<f32> {
    let own = game.balls.iter().filter(|ball| ball.side == side && ball.held.is_none());
    let coming = own.filter_map(|ball| Some((ball, ball.way_down()?))).min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((ball, _)) = coming {
        let half_width = game.paddles.get(side)?.width / 2.0;
        return Some(ball.landing(game.wall.ball_radius(), field::WIDTH) - offset * half_width);
    }
    // In Duo, paddles that stay stacked let the balls through.
    if game.is_team() {
        return Some(field::WIDTH * [0.25, 0.75][side]);
    }
    let mut capsules = game.falling.iter().filter(|falling| falling.capsule.about().is_good);
    capsules.next().map(|falling| falling.position.x)
}
