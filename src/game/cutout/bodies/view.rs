//! The part of the camera's picture that fills the field. A player who is far away is shown as large as a near one.

use glam::{Vec2, vec2};

use super::contestant::Contestant;
use crate::game::{STEP_SECONDS, field};
use crate::rect::Rect;

/// Shoulder widths that are shown beyond the wrists, for the hands and for the edge of the hole.
const BORDER: f32 = 0.75;
/// The view stays as it is until it is wrong by this fraction of its height.
const SLACK: f32 = 0.08;
const GLIDE_SECONDS: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    shown: Rect,
    wanted: Rect,
}

impl Default for View {
    fn default() -> Self {
        let whole = Rect { min: Vec2::ZERO, max: field::SIZE / field::HEIGHT };
        Self { shown: whole, wanted: whole }
    }
}

impl View {
    pub fn to_field(self, point: Vec2) -> Vec2 {
        (point - self.shown.min) * self.scale()
    }

    /// Field units in one height of the picture.
    pub fn scale(self) -> f32 {
        field::HEIGHT / self.shown.size().y
    }

    /// Starts to move to where all that `people` can reach is in view.
    pub(super) fn frame(&mut self, people: &[&Contestant]) {
        let reach = |person: &&Contestant| {
            let build = person.build;
            let arm = build.upper_arm + build.forearm + BORDER * build.shoulder_width;
            let around = Rect::around(person.place, 2.0 * vec2(arm + build.shoulder_width / 2.0, arm));
            Rect { min: person.figure.picture.nearest(around.min), max: person.figure.picture.nearest(around.max) }
        };
        let Some(all) = people.iter().map(reach).reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
        else {
            return;
        };
        let size = field::SIZE * (all.size() / field::SIZE).max_element().max(f32::EPSILON);
        // Any room to spare goes above, so that nobody's legs end in mid air.
        let min = vec2(all.centre().x - size.x / 2.0, all.max.y - size.y);
        let wanted = Rect { min, max: min + size };
        if wanted.min.distance(self.wanted.min).max(wanted.max.distance(self.wanted.max)) > SLACK * size.y {
            self.wanted = wanted;
        }
    }

    pub(super) fn step(&mut self) {
        // The least speed lets the view arrive, and a still view is cheap to draw.
        let glide =
            |from: Vec2, to: Vec2| from.move_towards(to, (from.distance(to) + 0.01) * STEP_SECONDS / GLIDE_SECONDS);
        self.shown = Rect { min: glide(self.shown.min, self.wanted.min), max: glide(self.shown.max, self.wanted.max) };
    }
}
