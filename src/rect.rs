//! A rectangle with its sides along the axes, in any unit.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(left, top), max: Vec2::new(left + width, top + height) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.nearest(point) == point
    }

    /// The point that is `fraction` of the way across and down.
    pub fn at(self, fraction: Vec2) -> Vec2 {
        self.min + fraction * self.size()
    }

    pub fn distance(self, point: Vec2) -> f32 {
        point.distance(self.nearest(point))
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.clamp(self.min, self.max)
    }
}
