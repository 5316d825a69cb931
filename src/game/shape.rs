//! Rectangles, and where a moving disc first touches one.

use glam::Vec2;

/// In field units: far above rounding error at the field's size, and far below a pixel.
pub const TOUCHING: f32 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The share of the travel that is done by then.
    pub share: f32,
    /// Of unit length, out of the thing touched.
    pub normal: Vec2,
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

    /// The point that is `share` of the way across and down.
    pub fn at(self, share: Vec2) -> Vec2 {
        self.min + share * self.size()
    }

    pub fn distance(self, point: Vec2) -> f32 {
        point.distance(self.nearest(point))
    }

    fn nearest(self, point: Vec2) -> Vec2 {
        point.clamp(self.min, self.max)
    }

    /// The first touch of a disc that starts at `start` and moves by `travel`.
    ///
    /// The disc's centre meets this rectangle grown by `radius`, with rounded corners.
    pub fn sweep(self, start: Vec2, travel: Vec2, radius: f32) -> Option<Touch> {
        let gap = start - self.nearest(start);
        if gap.length() <= radius + TOUCHING {
            // The shape is convex, so a disc that is not moving into it now never will.
            let normal = gap.try_normalize()?;
            return (travel.dot(normal) < 0.0).then_some(Touch { share: 0.0, normal });
        }
        let mut share = self.grown(radius).entry(start, travel)?;
        let entry = start + travel * share;
        let anchor = self.nearest(entry);
        if entry.x != anchor.x && entry.y != anchor.y {
            // Solved from the entry, where the numbers are small enough to stay exact at any speed.
            share += circle_entry(entry - anchor, travel, radius)?;
        }
        let centre = start + travel * share;
        let normal = (centre - self.nearest(centre)).try_normalize()?;
        (share <= 1.0 && travel.dot(normal) < 0.0).then_some(Touch { share, normal })
    }

    /// The share of `travel` after which a point is inside.
    fn entry(self, start: Vec2, travel: Vec2) -> Option<f32> {
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            let (near, far) = (self.min[axis] - start[axis], self.max[axis] - start[axis]);
            if travel[axis] != 0.0 {
                let (a, b) = (near / travel[axis], far / travel[axis]);
                enter = enter.max(a.min(b));
                leave = leave.min(a.max(b));
            } else if near > 0.0 || far < 0.0 {
                return None;
            }
        }
        (enter <= leave).then_some(enter)
    }
}

/// The share of `travel` after which a point at `offset` from a circle's centre meets the circle.
fn circle_entry(offset: Vec2, travel: Vec2, radius: f32) -> Option<f32> {
    let approach = -offset.dot(travel);
    let discriminant = approach * approach - travel.length_squared() * (offset.length_squared() - radius * radius);
    (approach > 0.0 && discriminant >= 0.0)
        .then(|| ((approach - discriminant.sqrt()) / travel.length_squared()).max(0.0))
}
