//! Keeps up with each head between searches for faces, and while it is turned away or hidden.

use glam::{Vec2, vec2};

use super::template::{POOR_MISFIT, Subject, Template};
use crate::plane::Window;
use crate::vision::background::Scene;
use crate::vision::contour::Palm;
use crate::vision::faces::Face;

/// A head whose template fits worse than this share is hidden or gone, and stays where it was last seen.
const HIDDEN_MISFIT: f32 = 0.6;
/// A head whose misfit is between `POOR_MISFIT` and `HIDDEN_MISFIT` is in view for this long after its face is found.
/// That is three searches.
const BELIEVED_SECONDS: f32 = 0.5;
/// A head is forgotten when no search has found its face for this long.
const FORGET_SECONDS: f32 = 10.0;
/// A face found within this many face widths of a known head is that head.
const SAME_HEAD_IN_WIDTHS: f32 = 0.6;
/// The middle of a face's square, out to this share of its half-width, has no hair or wall in it.
const SKIN_SHARE: f32 = 0.7;
/// The top left and bottom right of the head and neck, from the face's centre.
const CORNERS_IN_WIDTHS: [Vec2; 2] = [vec2(-0.5, -0.8), vec2(0.5, 1.2)];

pub struct Head {
    pub id: u32,
    pub face: Face,
    /// The face's Y, Cb and Cr, in this room's light.
    pub skin: [u8; 3],
    /// The time since a search last found this face.
    unfound_seconds: f32,
    misfit: f32,
    /// Pixels a second.
    velocity: Vec2,
    template: Template,
}

impl Head {
    /// Whether `face` is where the head is now, and not just where it was last seen.
    pub fn is_in_view(&self) -> bool {
        self.misfit < if self.unfound_seconds < BELIEVED_SECONDS { HIDDEN_MISFIT } else { POOR_MISFIT }
    }

    /// The box around the head and neck.
    pub fn bounds(&self) -> Window {
        let [corner, end] = CORNERS_IN_WIDTHS.map(|corner| (self.face.centre + corner * self.face.width).as_ivec2());
        Window::between(corner, end)
    }

    fn follow(&mut self, scene: &Scene) {
        self.unfound_seconds += scene.seconds;
        let mut moved = self.template.clone();
        let step = moved.follow(scene, self.velocity * scene.seconds, Subject::Head);
        self.misfit = step.map_or(1.0, |step| step.misfit);
        self.velocity = Vec2::ZERO;
        if let Some(step) = step
            && step.misfit < HIDDEN_MISFIT
        {
            self.face.centre += step.by;
            (self.template, self.velocity) = (moved, scene.velocity_of(step.by));
        } else {
            self.template.expose(scene);
        }
    }
}

#[derive(Default)]
pub struct Heads {
    heads: Vec<Head>,
    last_id: u32,
}

impl Heads {
    pub fn all(&self) -> &[Head] {
        &self.heads
    }

    pub fn any_in_view(&self) -> bool {
        self.heads.iter().any(Head::is_in_view)
    }

    /// The player's head is the largest.
    pub fn largest_in_view(&self) -> Option<&Head> {
        self.heads.iter().filter(|head| head.is_in_view()).max_by(|a, b| a.face.width.total_cmp(&b.face.width))
    }

    /// Whether `point` is on a head, or where a hidden one was last seen.
    pub fn covers(&self, point: Vec2) -> bool {
        self.heads.iter().any(|head| head.face.centre.distance(point) < SAME_HEAD_IN_WIDTHS * head.face.width)
    }

    /// The head that a thing at `point` would belong to, unless that head is hidden. Distance is in face widths, so the
    /// player's large head counts as nearer than a small one behind it. Each second since a search last found the face
    /// adds one width.
    pub fn nearest_in_view(&self, point: Vec2) -> Option<&Head> {
        let distance = |head: &Head| head.face.centre.distance(point) / head.face.width + head.unfound_seconds;
        self.heads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|head| head.is_in_view())
    }

    pub fn follow(&mut self, scene: &Scene) {
        for head in &mut self.heads {
            head.follow(scene);
        }
        let is_in_picture = |head: &Head| scene.foreground.get(head.face.centre.as_ivec2()).is_some();
        self.heads.retain(|head| head.unfound_seconds < FORGET_SECONDS && is_in_picture(head));
    }

    /// Takes in a face that a search has found in `scene`.
    pub fn found(&mut self, face: Face, scene: &Scene) {
        let is_same = |head: &Head| {
            head.face.centre.distance(face.centre) < SAME_HEAD_IN_WIDTHS * face.width.max(head.face.width)
        };
        let (id, velocity) = match self.heads.iter().find(|head| is_same(head)) {
            Some(known) => (known.id, known.velocity),
            None => {
                self.last_id += 1;
                (self.last_id, Vec2::ZERO)
            }
        };
        self.heads.retain(|head| !is_same(head));
        let disc = Palm { centre: face.centre, radius: face.width / 2.0 };
        // A face has so much detail that half of the usual samples will do.
        self.heads.push(Head {
            id,
            face,
            skin: disc.median_colour(SKIN_SHARE, &scene.now),
            unfound_seconds: 0.0,
            misfit: 0.0,
            velocity,
            template: Template::new(
                scene,
                disc.samples(1.0).step_by(2).filter(|&at| scene.foreground.get(at).is_some()),
            ),
        });
    }
}
