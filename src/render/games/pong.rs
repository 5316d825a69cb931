//! A game of Pong.

use glam::{Vec2, vec2};

use super::Drawn;
use super::scoreboard::on_seabed;
use crate::game::{Pong, Rules};
use crate::locale::{Message, named, tr};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::pieces::SIDE_INKS;
use crate::render::{Effects, Ink, Painter, Player, Style, pieces};

const NET_DASH: f32 = 34.0;
/// The size of the creature behind a paddle.
const KEEPER: f32 = 64.0;
/// How far a paddle darts in for a smash.
const LUNGE: f32 = 24.0;
/// A rally is counted on the court from this many returns.
const NOTABLE_RALLY: u32 = 4;
/// Radians by which the marks of full spin turn for each field unit that the ball flies.
const WHIRL: f32 = 0.03;

impl Drawn for Pong {
    fn draw(&self, painter: &mut Painter, player: &Player, effects: &Effects, blend: f32) {
        for dash in 0..(FIELD.size().y / NET_DASH) as u8 {
            painter.slab(
                Rect::new(FIELD.centre().x - 2.0, 8.0 + NET_DASH * f32::from(dash), 4.0, NET_DASH - 16.0),
                2.0,
                Ink::TEXT.faded(0.2),
            );
        }
        for (side, inwards) in [(0, 1.0), (1, -1.0)] {
            let paddle = self.paddle(side, blend);
            let x = FIELD.centre().x - inwards * 130.0;
            painter.text(
                &Message::number(self.points[side]),
                vec2(x, 110.0),
                Style::bold(110.0).ink(SIDE_INKS[side].mixed(Ink::WHITE, 0.45)).centred(),
            );
            let keeper = paddle.centre() - Vec2::X * inwards * (paddle.size().x + KEEPER) / 2.0;
            if side == 1
                && let Some(computer) = &self.computer
            {
                painter.art(computer.style, keeper, KEEPER);
                painter.text(
                    &named("opponent", computer.style),
                    vec2(x, 184.0),
                    Style::bold(20.0).ink(Ink::QUIET).centred().within(240.0),
                );
                painter.text(
                    &named("opponent-style", computer.style),
                    vec2(x, 212.0),
                    Style::quiet(16.0).centred().within(240.0),
                );
            } else {
                player.draw_creature(painter, side, keeper, KEEPER);
            }
            player.draw_hand(painter, side, paddle.centre() + vec2(inwards * 130.0, 0.0), SIDE_INKS[side]);
            let extension = self.lunges[side].extension();
            effects.leans[side].draw_paddle(
                painter,
                paddle.moved(vec2(inwards * (LUNGE * extension - effects.recoil(paddle)), 0.0)),
                SIDE_INKS[side].mixed(Ink::FIRE, extension),
            );
        }
        if self.rally >= NOTABLE_RALLY {
            let words = tr!("pong-rally", count = self.rally);
            pieces::caption(painter, FIELD.centre().with_y(630.0), &words, Style::bold(24.0).ink(Ink::GOLD));
        }
        effects.draw(painter);
        let at = self.ball(blend);
        if self.status().countdown.is_running() {
            pieces::arrow(painter, at, self.heading(), Ink::WHITE);
        }
        if self.is_smashed() {
            painter.glow(at, Pong::BALL_RADIUS * 5.0, Ink::FIRE);
        }
        draw_spin(painter, at, self.spin());
        pieces::ball(painter, at, Pong::BALL_RADIUS * painter.sight.ball_scale(), Ink::WHITE);
    }

    fn balls(&self, blend: f32) -> Vec<(Vec2, f32, Ink)> {
        vec![(self.ball(blend), Pong::BALL_RADIUS, if self.is_smashed() { Ink::FIRE } else { Ink::WHITE })]
    }

    fn paddle_places(&self, blend: f32) -> Vec<f32> {
        (0..2).map(|side| self.paddle(side, blend).centre().y).collect()
    }

    fn draw_standing(&self, painter: &mut Painter) {
        painter.text(&tr!("pong-first-to-seven"), on_seabed(8.0), Style::quiet(22.0).within(380.0));
    }
}

/// Two tails that whirl round a spinning ball.
fn draw_spin(painter: &mut Painter, ball: Vec2, spin: f32) {
    for half in [1.0, -1.0] {
        for dot in 0..5_u8 {
            let angle = spin.signum() * (ball.x * WHIRL - 0.28 * f32::from(dot));
            let at = ball + Vec2::from_angle(angle) * half * (Pong::BALL_RADIUS + 8.0);
            painter.dot(at, 3.0 - 0.4 * f32::from(dot), Ink::FOAM.faded(spin.abs()));
        }
    }
}
