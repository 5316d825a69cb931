//! What only Duo shows: whose each brick is, the clap and its wave, and paddles that are stacked.

use glam::{Vec2, vec2};

use crate::game::{Breaker, Phase, Team, field};
use crate::locale::tr;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::pieces::SIDE_INKS;
use crate::render::{Ink, Painter, Style, pieces};

/// The paddles are warned once they are this near to shorting out, from 0 to 1.
const WARNING_STRAIN: f32 = 0.35;

/// A shape tells the two sides apart, as well as a colour.
#[derive(Clone, Copy)]
pub enum Mark {
    Disc,
    Diamond,
}

impl Mark {
    pub const OF_SIDES: [Self; 2] = [Self::Disc, Self::Diamond];

    pub fn draw(self, painter: &mut Painter, at: Vec2, radius: f32, ink: Ink) {
        match self {
            Self::Disc => painter.disc(at, radius, ink),
            Self::Diamond => {
                painter.polygon([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| at + way * radius * 1.3), ink)
            }
        }
    }
}

/// Draws over the bricks and under the paddles.
pub fn draw(painter: &mut Painter, game: &Breaker) {
    for (cell, placed) in game.wall.bricks() {
        if let Some(owner) = game.owner_of(placed.brick) {
            let rect = game.wall.rect(cell);
            let side = 0.42 * rect.size().min_element();
            let place = Rect::around(rect.at(vec2(0.0, 0.46)) + Vec2::X * side, Vec2::splat(side));
            painter.sprite(("owner", owner), place, |painter, rect| {
                Mark::OF_SIDES[owner].draw(painter, rect.centre(), 0.36 * side, Ink::WHITE.faded(0.85));
            });
        }
    }
    if let Some(crest) = game.team.wave {
        draw_wave(painter, crest);
    }
    if game.phase != Phase::Play {
        return;
    }
    let place = FIELD.centre().with_y(515.0);
    if game.team.strain() > WARNING_STRAIN {
        pieces::caption(painter, place, &tr!("duo-apart"), Style::bold(22.0).ink(Ink::DANGER));
    } else if game.team.can_clap() {
        pieces::caption(painter, place, &tr!("duo-clap"), Style::bold(21.0).ink(Ink::FOAM));
        let [first, second] = [0, 1].map(|side| vec2(game.paddles[side].x, field::SHIELD_TOP - 6.0));
        for (side, from, to) in [(0, first, second), (1, second, first)] {
            pieces::arrow(painter, from, Vec2::X * (to.x - from.x).signum(), SIDE_INKS[side]);
        }
    }
}

fn draw_wave(painter: &mut Painter, crest: Vec2) {
    for ripple in 0..4_u8 {
        let behind = f32::from(ripple);
        let point = |step: i8| {
            let across = f32::from(step) / 8.0;
            crest + vec2(across * Team::WAVE_WIDTH / 2.0, 26.0 * across * across + 20.0 * behind)
        };
        painter.line((-8..=8).map(point), 12.0 - 2.5 * behind, Ink::FOAM.faded(1.0 - 0.24 * behind));
    }
}
