//! A game of Splash: the water, behind a game of bricks.

use glam::Vec2;

use super::Drawn;
use crate::game::{Splash, Water};
use crate::render::{Effects, Ink, Painter, Player};

const WATER: Ink = Ink::hex(0x2f9df0);
/// Each round doubles an outline's corners.
const ROUNDINGS: usize = 2;

impl Drawn for Splash {
    fn draw(&self, painter: &mut Painter, player: &Player, effects: &Effects, blend: f32) {
        draw_water(painter, &self.water, player.picture.is_some());
        self.bricks.draw(painter, player, effects, blend);
    }

    fn balls(&self, blend: f32) -> Vec<(Vec2, f32, Ink)> {
        self.bricks.balls(blend)
    }

    fn draw_standing(&self, painter: &mut Painter) {
        self.bricks.draw_standing(painter);
    }
}

/// Over a `Reflection`, ripples show where the water moves, and a shore needs only its foam.
fn draw_water(painter: &mut Painter, water: &Water, is_reflected: bool) {
    for shore in &water.shores {
        let shore = (0..ROUNDINGS).fold(shore.clone(), |shore, _| rounded(&shore));
        if !is_reflected {
            painter.polygon(shore.iter().copied(), WATER.faded(0.5));
        }
        draw_foam(painter, &shore);
    }
    if water.swirl_radius > 0.0 {
        painter.dot(water.swirl, water.swirl_radius.round(), WATER.faded(0.5));
        for ripple in [1.0, 0.7, 0.4] {
            painter.ring(water.swirl, water.swirl_radius * ripple, 1.0, 4.0 * ripple, Ink::FOAM.faded(ripple));
        }
    }
    if water.swirl != Water::default().swirl {
        painter.ring(water.swirl, 12.0, 1.0, 2.0, Ink::FOAM.faded(0.6));
    }
}

/// Foam along the shore, which is thickest on the crests.
fn draw_foam(painter: &mut Painter, shore: &[Vec2]) {
    const SPACING: f32 = 8.0;
    let mut ahead = 0.0;
    for (&from, &to) in shore.iter().zip(shore.iter().cycle().skip(1)) {
        let length = from.distance(to);
        while ahead < length {
            let at = from.lerp(to, ahead / length);
            let levelness = ((to.x - from.x) / length).abs();
            painter.glow(at, (5.0 + 3.0 * levelness).round(), Ink::FOAM.mixed(Ink::WHITE, 0.5));
            ahead += SPACING;
        }
        ahead -= length;
    }
}

/// Cuts each corner off a closed line.
fn rounded(line: &[Vec2]) -> Vec<Vec2> {
    let edges = line.iter().zip(line.iter().cycle().skip(1));
    edges.flat_map(|(from, to)| [from.lerp(*to, 0.25), from.lerp(*to, 0.75)]).collect()
}
