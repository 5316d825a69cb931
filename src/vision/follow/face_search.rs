//! When to search for faces, and where. A search of the whole picture costs as much as five frames of tracking.

use super::Heads;
use crate::vision::Result;
use crate::vision::background::Scene;
use crate::vision::faces::FaceFinder;

/// Seconds between searches near each known head, and of the whole picture.
struct Pace {
    near: f32,
    everywhere: f32,
}

/// Something moves that may be the wanted hand, and no face is in view to judge it by.
const URGENT: Pace = Pace { near: 0.15, everywhere: 0.4 };
/// Something moves that may be the wanted hand, and a face is in view. A whole search can only add a bystander's face.
const CHOOSING: Pace = Pace { near: 0.15, everywhere: 2.0 };
/// No hand is being chosen. Searches are just often enough to know where the head is when the hand is next lowered.
const IDLE: Pace = Pace { near: 0.5, everywhere: 6.0 };

pub struct FaceSearch {
    finder: FaceFinder,
    since_near_seconds: f32,
    since_everywhere_seconds: f32,
}

impl FaceSearch {
    pub fn new(finder: FaceFinder) -> Self {
        Self { finder, since_near_seconds: 0.0, since_everywhere_seconds: f32::INFINITY }
    }

    /// `choosing` is whether a hand is wanted and there is a candidate for it.
    pub fn run_if_due(&mut self, scene: &Scene, heads: &mut Heads, choosing: bool) -> Result<()> {
        let pace = if !choosing {
            IDLE
        } else if heads.any_in_view() {
            CHOOSING
        } else {
            URGENT
        };
        self.since_near_seconds += scene.seconds;
        self.since_everywhere_seconds += scene.seconds;
        let mut faces = Vec::new();
        if self.since_everywhere_seconds >= pace.everywhere {
            (self.since_near_seconds, self.since_everywhere_seconds) = (0.0, 0.0);
            faces = self.finder.everywhere(&scene.now)?;
        } else if self.since_near_seconds >= pace.near {
            self.since_near_seconds = 0.0;
            for head in heads.all() {
                faces.extend(self.finder.near(&scene.now, head.face)?);
            }
        }
        for face in faces {
            heads.found(face, scene);
        }
        Ok(())
    }
}
