//! The tracker's bodies as the game takes them: mirrored, and measured in heights of the picture.

use glam::{Vec2, vec2};

use crate::game::bodies::{Arm, Figure, Joints};
use crate::rect::Rect;
use crate::vision::{Sighting, Skeleton, mirrored};

/// Those who have room to play with their whole bodies.
pub fn figures_in(sighting: &Sighting) -> Vec<Figure> {
    let pixels = sighting.picture.size().as_vec2();
    let size = vec2(pixels.x / pixels.y, 1.0);
    sighting.bodies.iter().map(|body| figure_of(body, size)).filter(Figure::has_room).collect()
}

fn figure_of(body: &Skeleton, size: Vec2) -> Figure {
    let place = |&point: &Vec2| mirrored(point) * size;
    let [head, joints @ ..] = body.joints.each_ref().map(place);
    let mut arms =
        [0, 3].map(|first| Arm { shoulder: joints[first], elbow: joints[first + 1], wrist: joints[first + 2] });
    let mut whole_arms = body.whole_arms;
    // The network sometimes takes a person's front for their back.
    if arms[0].shoulder.x > arms[1].shoulder.x {
        arms.reverse();
        whole_arms.reverse();
    }
    Figure {
        joints: Joints { head, arms },
        whole_arms,
        silhouette: body.silhouette.iter().map(|outline| outline.iter().map(place).collect()).collect(),
        picture: Rect { min: Vec2::ZERO, max: size },
    }
}
