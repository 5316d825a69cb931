//! Finds where a moving disc first touches a rectangle.

use glam::Vec2;

use crate::rect::Rect;

/// A gap this small, in field units, counts as a touch. It is far above rounding error, and far below a pixel.
pub const TOUCHING: f32 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// From 0 at the start of the travel to 1 at its end.
    pub time_of_impact: f32,
    /// The direction out of the thing touched, of unit length.
    pub normal: Vec2,
}

/// The first touch of a disc that starts at `start` and moves by `travel`.
///
/// The disc's centre meets `rect` grown by `radius`, with rounded corners.
pub fn first_hit(rect: Rect, start: Vec2, travel: Vec2, radius: f32) -> Option<Hit> {
    let gap = start - rect.nearest(start);
    if gap.length() <= radius + TOUCHING {
        // The shape is convex, so a disc that is not moving into it now never will.
        let normal = gap.try_normalize()?;
        return if travel.dot(normal) < 0.0 { Some(Hit { time_of_impact: 0.0, normal }) } else { None };
    }
    let mut time_of_impact = point_entry(rect.grown(radius), start, travel)?;
    let entry = start + travel * time_of_impact;
    let anchor = rect.nearest(entry);
    if entry.x != anchor.x && entry.y != anchor.y {
        // The entry is beside a corner. Solving the corner's circle from there keeps the numbers small at any speed.
        time_of_impact += circle_entry(entry - anchor, travel, radius)?;
    }
    let centre = start + travel * time_of_impact;
    let normal = (centre - rect.nearest(centre)).try_normalize()?;
    if time_of_impact <= 1.0 && travel.dot(normal) < 0.0 { Some(Hit { time_of_impact, normal }) } else { None }
}

/// The fraction of `travel` after which a point is inside `rect`.
fn point_entry(rect: Rect, start: Vec2, travel: Vec2) -> Option<f32> {
    let mut enter = 0.0_f32;
    let mut leave = 1.0_f32;
    for axis in 0..2 {
        let near = rect.min[axis] - start[axis];
        let far = rect.max[axis] - start[axis];
        if travel[axis] != 0.0 {
            let a = near / travel[axis];
            let b = far / travel[axis];
            enter = enter.max(a.min(b));
            leave = leave.min(a.max(b));
        } else if near > 0.0 || far < 0.0 {
            return None;
        }
    }
    if enter <= leave { Some(enter) } else { None }
}

/// The fraction of `travel` after which a point at `offset` from a circle's centre meets the circle.
fn circle_entry(offset: Vec2, travel: Vec2, radius: f32) -> Option<f32> {
    let approach = -offset.dot(travel);
    let discriminant = approach * approach - travel.length_squared() * (offset.length_squared() - radius * radius);
    if approach > 0.0 && discriminant >= 0.0 {
        Some(((approach - discriminant.sqrt()) / travel.length_squared()).max(0.0))
    } else {
        None
    }
}
