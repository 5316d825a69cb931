//! Darkness and ink. They hide bricks and bosses, except near a ball, a lure or the player's hand. They never hide a ball.
//!
//! The field is covered once, and each thing in it then gets its own shade. That is far cheaper than lighting each pixel.

use glam::{Vec2, vec2};

use crate::game::{Breaker, PieceShape, Twist, field};
use crate::level::Boss;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter};

/// Field units over which a light fades to nothing.
const BALL_LIGHT: f32 = 150.0;
const LURE_LIGHT: f32 = 190.0;
/// The hand sends a beam up the field, which reaches this far to each side.
const BEAM: f32 = 130.0;
/// Even the darkest thing shows a little.
const DARKEST: f32 = 0.94;
/// Darkness has this many levels, so that most things look the same from one frame to the next.
const LEVELS: f32 = 12.0;

pub struct Gloom {
    pub ink: Ink,
    /// From 0 to 1.
    depth: f32,
    /// The place and the reach of each.
    lights: Vec<(Vec2, f32)>,
    /// The x of each.
    beams: Vec<f32>,
}

impl Default for Gloom {
    fn default() -> Self {
        Self { ink: Ink::NIGHT, depth: 0.0, lights: Vec::new(), beams: Vec::new() }
    }
}

impl Gloom {
    pub fn of(game: &Breaker, blend: f32) -> Self {
        let fight = game.fight.as_ref().filter(|fight| !fight.is_beaten());
        let depth = if game.gear.has(Twist::Night) { 1.0 } else { fight.map_or(0.0, |fight| fight.gloom) };
        if depth == 0.0 {
            return Self::default();
        }
        let is_ink = fight.is_some_and(|fight| fight.boss == Boss::Octopus) && !game.gear.has(Twist::Night);
        let lures = fight.iter().flat_map(|fight| &fight.pieces).filter(|piece| piece.shape == PieceShape::Lure);
        let balls = game.balls.iter().map(|ball| (ball.previous.lerp(ball.position, blend), BALL_LIGHT));
        Self {
            ink: if is_ink { Ink::hex(0x160a2a) } else { Ink::NIGHT },
            depth: (depth * LEVELS).round() / LEVELS,
            lights: lures.map(|lure| (lure.centre, LURE_LIGHT)).chain(balls).collect(),
            beams: game.paddles.iter().map(|paddle| paddle.rect(blend).centre().x).collect(),
        }
    }

    /// From 0 to 1, for a thing of `radius` at `centre`.
    pub fn at(&self, centre: Vec2, radius: f32) -> f32 {
        let from_lights = self.lights.iter().map(|&(light, reach)| (light.distance(centre) - radius / 2.0) / reach);
        let from_beams = self.beams.iter().map(|x| ((x - centre.x).abs() - radius / 2.0) / BEAM);
        let remoteness = from_lights.chain(from_beams).fold(1.0, f32::min).max(0.0);
        (self.depth * remoteness.powi(2) * LEVELS).round() / LEVELS * DARKEST
    }

    /// Draws the dark water and the lights in it. Call it before anything else.
    pub fn draw_water(&self, painter: &mut Painter) {
        if self.depth == 0.0 {
            return;
        }
        painter.slab(FIELD, 0.0, self.ink.faded(self.depth * DARKEST));
        // Three beams of different widths give a soft edge.
        for (&x, reach) in self.beams.iter().flat_map(|x| [0.3, 0.55, 0.8].map(|fraction| (x, fraction * BEAM))) {
            let beam =
                Rect { min: vec2((x - reach).max(0.0), 0.0), max: vec2(x + reach, field::PADDLE_TOP).min(field::SIZE) };
            painter.slab(beam, 0.0, Ink::FOAM.faded(0.04 * self.depth));
        }
        for &(at, reach) in self.lights.iter().filter(|&&(_, reach)| reach == LURE_LIGHT) {
            painter.glow(at, 0.8 * reach, Ink::GOLD.faded(0.5 * self.depth));
        }
    }

    pub fn shade_bricks(&self, painter: &mut Painter, game: &Breaker) {
        for (cell, _) in game.wall.bricks().filter(|_| self.depth > 0.0) {
            let rect = game.wall.rect(cell);
            painter.slab(rect, 0.0, self.ink.faded(self.at(rect.centre(), rect.size().x / 2.0)));
        }
    }
}
