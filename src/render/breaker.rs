//! A game of bricks. The balls are drawn last, so that nothing ever hides them.

use glam::{Vec2, vec2};

use super::pieces::PAIR_INKS;
use super::{Effects, Ink, Painter, Player, bricks, capsules, pieces};
use crate::game::{Breaker, field};
use crate::level::Capsule;
use crate::rect::Rect;

/// How far above its paddle a hand floats.
const HAND_HEIGHT: f32 = 114.0;
const LANE_GAP: f32 = 6.0;

pub fn draw(painter: &mut Painter, game: &Breaker, player: &Player, effects: &Effects, blend: f32) {
    for (pair, paddle) in game.paddles.iter().enumerate() {
        player.draw_hand(
            painter,
            pair,
            paddle.rect(blend).centre() - Vec2::Y * HAND_HEIGHT,
            Kit::of(game, pair).paddle,
        );
    }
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
    for (pair, paddle) in game.paddles.iter().enumerate() {
        let rect = paddle.rect(blend);
        // Where two paddles pass, each shows beside the other.
        let lane = Vec2::Y * (effects.recoil(rect) + LANE_GAP * pair as f32);
        draw_paddle(painter, game, Kit::of(game, pair), rect.moved(lane));
    }
    for ((at, radius, ink), ball) in balls(game, blend).zip(&game.balls) {
        if game.powers.has(Capsule::Fireball) {
            painter.glow(at, radius * 5.0, Ink::FIRE);
        }
        match Kit::of(game, ball.pair).mark {
            Some(mark) => {
                painter.glow(at, radius * 3.8, ink.faded(0.7));
                [(2.0, Ink::WHITE), (-0.5, ink)]
                    .into_iter()
                    .for_each(|(rim, ink)| mark.draw(painter, at, radius + rim, ink));
            }
            None => pieces::ball(painter, at, radius, ink),
        }
    }
}

pub fn balls(game: &Breaker, blend: f32) -> impl Iterator<Item = (Vec2, f32, Ink)> {
    game.balls.iter().map(move |ball| {
        (ball.previous.lerp(ball.position, blend), game.wall.ball_radius(), Kit::of(game, ball.pair).ball)
    })
}

fn draw_paddle(painter: &mut Painter, game: &Breaker, kit: Kit, rect: Rect) {
    if game.powers.has(Capsule::Laser) {
        for gun in Breaker::GUNS {
            painter.slab(Rect::around(rect.at(vec2(0.5 + gun / 2.0, 0.0)), vec2(7.0, 18.0)), 2.0, Ink::GOLD);
        }
    }
    let charged = game.storm.is_ready();
    if charged {
        painter.slab(rect.grown(5.0), 14.0, Ink::GOLD);
    }
    pieces::paddle(painter, rect, kit.paddle);
    if game.powers.has(Capsule::Catch) {
        painter.line([rect.at(vec2(0.06, 0.0)), rect.at(vec2(0.94, 0.0))], 5.0, capsules::ink(Capsule::Catch));
    }
    for (mark, share) in kit.mark.into_iter().flat_map(|mark| [0.14, 0.32, 0.68, 0.86].map(|share| (mark, share))) {
        mark.draw(painter, rect.at(vec2(share, 0.5)), 5.0, Ink::WHITE);
    }
    if charged {
        pieces::bolt(painter, rect.centre(), 16.0, Ink::NIGHT);
    }
}

/// How a paddle and its balls look. Where there are two pairs, a shape tells them apart as well as a colour.
#[derive(Clone, Copy)]
struct Kit {
    paddle: Ink,
    ball: Ink,
    mark: Option<Mark>,
}

#[derive(Clone, Copy)]
enum Mark {
    Disc,
    Diamond,
}

impl Kit {
    fn of(game: &Breaker, pair: usize) -> Self {
        match game.paddles.len() {
            1 => Self { paddle: Ink::FOAM, ball: Ink::WHITE, mark: None },
            _ => Self { paddle: PAIR_INKS[pair], ball: PAIR_INKS[pair], mark: Some([Mark::Disc, Mark::Diamond][pair]) },
        }
    }
}

impl Mark {
    fn draw(self, painter: &mut Painter, at: Vec2, radius: f32, ink: Ink) {
        match self {
            Self::Disc => painter.disc(at, radius, ink),
            Self::Diamond => {
                painter.polygon([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * radius * 1.3), ink)
            }
        }
    }
}
