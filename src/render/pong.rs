//! A game of Pong.

use glam::{Vec2, vec2};

use super::layout::FIELD;
use super::pieces::PAIR_INKS;
use super::scoreboard::LIVES_AT;
use super::{Drawn, Effects, Ink, Painter, Player, Style, pieces};
use crate::game::Pong;
use crate::rect::Rect;

const NET_DASH: f32 = 34.0;

impl Drawn for Pong {
    fn draw(&self, painter: &mut Painter, player: &Player, effects: &Effects, blend: f32) {
        for dash in 0..(FIELD.size().y / NET_DASH) as u8 {
            painter.slab(
                Rect::new(FIELD.centre().x - 2.0, 8.0 + NET_DASH * f32::from(dash), 4.0, NET_DASH - 16.0),
                2.0,
                Ink::EDGE,
            );
        }
        for (side, inwards) in [(0, 1.0), (1, -1.0)] {
            let paddle = self.paddle(side, blend);
            let x = FIELD.centre().x - inwards * 130.0;
            painter.text(
                &self.points[side].to_string(),
                vec2(x, 110.0),
                Style::bold(110.0).ink(PAIR_INKS[side].faded(0.55)).centred(),
            );
            if side == 1 && self.computer.is_some() {
                painter.text("Computer", vec2(x, 180.0), Style::quiet(18.0).centred());
            }
            player.draw_hand(painter, side, paddle.centre() + vec2(inwards * 130.0, 0.0), PAIR_INKS[side]);
            effects.leans[side].draw_paddle(
                painter,
                paddle.moved(vec2(-inwards * effects.recoil(paddle), 0.0)),
                PAIR_INKS[side],
            );
        }
        effects.draw(painter);
        pieces::ball(painter, self.ball(blend), Pong::BALL_RADIUS, Ink::WHITE);
    }

    fn balls(&self, blend: f32) -> Vec<(Vec2, f32, Ink)> {
        vec![(self.ball(blend), Pong::BALL_RADIUS, Ink::WHITE)]
    }

    fn draw_standing(&self, painter: &mut Painter) {
        painter.text("First to seven wins", LIVES_AT, Style::quiet(17.0));
    }
}
