//! How far a candidate has gone lately by itself. A hand moves apart from the head; hair, neck and
//! shoulders move with it.

use std::collections::VecDeque;

use glam::Vec2;

use crate::vision::faces::Face;
use crate::vision::follow::{Blob, Head};

/// How far back a journey goes: long enough for a slow sweep, and too short for small errors to add up.
const LATELY_SECONDS: f32 = 2.0;
/// In a lean, a part of the body goes the head's way, and up to this many times as far.
const BODY_SWING: f32 = 1.3;

/// Each distance is the greatest between now and any moment lately.
#[derive(Default)]
pub struct Journey {
    /// Face widths of the candidate's movement that the head's does not explain (`apart`), and does (`with_head`). Both
    /// are 0 while no head is in view.
    pub apart: f32,
    pub with_head: f32,
    /// Palm radii that the candidate has gone upwards.
    pub rise: f32,
    /// The greatest that `apart` has ever been, and the widest sweep ever in palm radii.
    pub most_apart: f32,
    pub widest_sweep: f32,
    moments: VecDeque<Moment>,
    /// Pixels: the sum of the candidate's steps, less those that only slid along an edge.
    travel: Vec2,
}

struct Moment {
    age_seconds: f32,
    travel: Vec2,
    /// The head's id and its face, if one was in view.
    head: Option<(u32, Face)>,
}

impl Journey {
    pub fn watch(&mut self, blob: &Blob, head: Option<&Head>) {
        let head = head.map(|head| (head.id, head.face));
        // The first step is the longest of a quick raise, so the place of birth counts too.
        if self.moments.is_empty() {
            self.moments.push_back(Moment { age_seconds: 0.0, travel: self.travel, head });
        }
        self.travel += blob.step.certain_part();
        self.moments.retain(|moment| blob.age_seconds - moment.age_seconds < LATELY_SECONDS);
        (self.apart, self.with_head, self.rise) = (0.0, 0.0, 0.0);
        for moment in &self.moments {
            let moved = self.travel - moment.travel;
            self.rise = self.rise.max(-moved.y / blob.palm.radius);
            self.widest_sweep = self.widest_sweep.max(moved.length() / blob.palm.radius);
            if let (Some((id, face)), Some((id_then, face_then))) = (head, moment.head)
                && id == id_then
            {
                let carried = carried_part(moved, blob.palm.centre - moved, face_then, face);
                self.apart = self.apart.max((moved - carried).length() / face.width);
                self.with_head = self.with_head.max(carried.length() / face.width);
            }
        }
        self.most_apart = self.most_apart.max(self.apart);
        self.moments.push_back(Moment { age_seconds: blob.age_seconds, travel: self.travel, head });
    }
}

/// As much of a move from `start` as the body could have made, given what the face did meanwhile.
fn carried_part(moved: Vec2, start: Vec2, face_then: Face, face: Face) -> Vec2 {
    // A player who leans in grows, and the shoulders then move away from the face.
    let carried_to = face.centre + (start - face_then.centre) * face.width / face_then.width;
    let furthest = (carried_to - start) * BODY_SWING;
    let share = moved.dot(furthest) / furthest.length_squared().max(f32::EPSILON);
    furthest * share.clamp(0.0, 1.0)
}
