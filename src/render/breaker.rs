//! A game of bricks. The balls are drawn last, so that nothing ever hides them.

use glam::{Vec2, vec2};

use super::{Effects, Ink, Painter, bricks, capsules, pieces};
use crate::game::{Breaker, Paddle, Rect, field};
use crate::level::Capsule;

pub fn draw(painter: &mut Painter, game: &Breaker, effects: &Effects, blend: f32) {
    bricks::wall(painter, &game.wall);
    if game.powers.has(Capsule::Shield) {
        let shield = Rect::new(0.0, field::SHIELD_TOP, field::WIDTH, 4.0);
        painter.slab(shield.grown(4.0), 0.0, capsules::ink(Capsule::Shield).faded(0.2));
        painter.slab(shield, 0.0, capsules::ink(Capsule::Shield));
    }
    effects.draw(painter);
    for &shot in &game.shots {
        painter.slab(Rect::new(shot.x - 2.0, shot.y, 4.0, 20.0), 2.0, Ink::GOLD);
    }
    for falling in &game.falling {
        capsules::draw(painter, falling.position, falling.capsule);
    }
    for paddle in &game.paddles {
        draw_paddle(painter, game, paddle, paddle.rect(blend).moved(Vec2::Y * effects.recoil(paddle.rect(blend))));
    }
    for (at, radius, ink) in balls(game, blend) {
        if game.powers.has(Capsule::Fireball) {
            painter.glow(at, radius * 5.0, Ink::FIRE);
        }
        pieces::ball(painter, at, radius, ink);
    }
}

pub fn balls(game: &Breaker, blend: f32) -> impl Iterator<Item = (Vec2, f32, Ink)> {
    game.balls.iter().map(move |ball| (ball.previous.lerp(ball.position, blend), game.wall.ball_radius(), Ink::WHITE))
}

fn draw_paddle(painter: &mut Painter, game: &Breaker, paddle: &Paddle, rect: Rect) {
    if game.powers.has(Capsule::Laser) {
        for gun in Breaker::GUNS {
            painter.slab(
                Rect::around(vec2(rect.centre().x + gun * paddle.width / 2.0, rect.min.y), vec2(7.0, 18.0)),
                2.0,
                Ink::GOLD,
            );
        }
    }
    let charged = game.storm.is_ready();
    pieces::paddle(painter, rect, if charged { Ink::GOLD } else { Ink::FOAM });
    if game.powers.has(Capsule::Catch) {
        painter.line([rect.at(vec2(0.06, 0.0)), rect.at(vec2(0.94, 0.0))], 5.0, capsules::ink(Capsule::Catch));
    }
    if charged {
        pieces::bolt(painter, rect.centre(), 16.0, Ink::NIGHT);
    }
}
