//! Cut-out's wall of bricks, as it comes nearer.

use glam::{Vec2, vec2};

use crate::game::{Cutout, Rules};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter};

/// The wall's size at the horizon, as a fraction of its size on arrival.
const FURTHEST: f32 = 0.42;
const COURSES: u8 = 16;
const BRICKS_ACROSS: u8 = 12;
/// Field units around a joint, within which it knocks bricks out.
const CRASH_RADIUS: f32 = 56.0;

#[derive(Clone, Copy)]
pub struct Approach {
    /// The wall's size now, as a fraction of its size on arrival.
    pub scale: f32,
    vanishing_point: Vec2,
}

impl Approach {
    /// Things grow as the inverse of their distance.
    pub fn new(nearness: f32, vanishing_point: Vec2) -> Self {
        Self { scale: (FURTHEST.recip() + (1.0 - FURTHEST.recip()) * nearness).recip(), vanishing_point }
    }

    /// Where the part of the wall that will arrive at `point` is now.
    pub fn seen(self, point: Vec2) -> Vec2 {
        self.vanishing_point.lerp(point, self.scale)
    }

    /// The bricks at `crashes` are left out.
    pub fn draw_bricks(self, painter: &mut Painter, game: &Cutout, crashes: &[Vec2]) {
        let wall = Rect { min: self.seen(FIELD.min), max: self.seen(FIELD.max) };
        let colour = if game.is_miss_under_way() { Ink::DANGER } else { Ink::of(game.wall_colour()) };
        let brick = vec2(BRICKS_ACROSS.into(), COURSES.into()).recip();
        for course in 0..COURSES {
            for place in 0..=BRICKS_ACROSS {
                let min = vec2(f32::from(place) - f32::from(course % 2) / 2.0, course.into()) * brick;
                let [min, max] = [min, min + brick].map(|fraction| wall.at(fraction.clamp(Vec2::ZERO, Vec2::ONE)));
                let rect = Rect { min, max }.grown(-1.5 * self.scale);
                let shade = 0.02 * f32::from((5 * place + 3 * course) % 4);
                if crashes.iter().all(|&crash| rect.centre().distance(crash) > CRASH_RADIUS) {
                    painter.slab(rect, 0.0, Ink::SEA_TOP.mixed(colour, 0.3 + 0.3 * self.scale + shade));
                }
            }
        }
    }
}
