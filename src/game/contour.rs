//! A closed line, such as the outline of a hand.

use glam::Vec2;

pub type Contour = Vec<Vec2>;

/// Whether `point` is inside `contour`, or within `margin` of its edge.
pub(super) fn is_near(contour: &[Vec2], point: Vec2, margin: f32) -> bool {
    let mut is_inside = false;
    for (&from, &to) in contour.iter().zip(contour.iter().cycle().skip(1)) {
        let edge = to - from;
        let along = ((point - from).dot(edge) / edge.length_squared().max(f32::EPSILON)).clamp(0.0, 1.0);
        if point.distance(from + edge * along) <= margin {
            return true;
        }
        // A ray to the right from a point inside crosses the edge an odd number of times.
        if (from.y > point.y) != (to.y > point.y) && point.x < from.x + edge.x * (point.y - from.y) / edge.y {
            is_inside = !is_inside;
        }
    }
    is_inside
}
