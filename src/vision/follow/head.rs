//! Keeps up with a head between the networks' answers, and while it is turned away or hidden.

use glam::Vec2;

use super::template::{Match, POOR_MATCH_COST, Subject, Template};
use crate::vision::background::Scene;
use crate::vision::contour::Disc;

pub struct Head {
    /// It spans the face from the brows to the chin.
    pub face: Disc,
    pub hidden_seconds: f32,
    step: Match,
    template: Template,
}

impl Head {
    pub fn new(face: Disc, scene: &Scene) -> Self {
        // A face has so much detail that half of the usual samples will do.
        let points = face.samples(1.0).step_by(2).filter(|&at| scene.foreground.get(at).is_some());
        Self { face, hidden_seconds: 0.0, step: Match::default(), template: Template::new(scene, points) }
    }

    /// Pixels that the head moved in this frame. A hand that half hides it drags its template, and then this is zero.
    pub fn step(&self) -> Vec2 {
        if self.step.match_cost < POOR_MATCH_COST { self.step.by } else { Vec2::ZERO }
    }

    pub fn follow(&mut self, scene: &Scene) {
        let params = &scene.params;
        let mut moved = self.template.clone();
        let step = moved
            .follow(scene, self.step.by, Subject::Head)
            .filter(|step| step.match_cost < params.head_hidden_match_cost);
        self.step = step.unwrap_or_default();
        self.face.centre += self.step.by;
        if step.is_some() {
            self.template = moved;
            self.hidden_seconds = 0.0;
        } else {
            self.template.expose(scene);
            self.hidden_seconds += scene.seconds;
        }
    }

    pub fn rescale(&mut self, factor: f32, scene: &Scene) {
        *self = Self { hidden_seconds: self.hidden_seconds, ..Self::new(self.face.scaled(factor), scene) };
    }
}
