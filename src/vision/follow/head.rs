//! Keeps up with each head between the networks' answers, and while it is turned away or hidden.

use glam::Vec2;

use super::template::{Match, POOR_MISFIT, Subject, Template};
use crate::vision::background::Scene;
use crate::vision::contour::Disc;

/// A head whose template fits worse than this share is hidden or gone, and stays where it was last seen.
const HIDDEN_MISFIT: f32 = 0.6;
/// A hand that passes before a head hides it for less than this.
const HIDDEN_SECONDS: f32 = 1.5;
/// Face widths from the face's centre to where hair and ears end.
pub const HEAD_IN_WIDTHS: f32 = 0.85;
/// A head is forgotten when its face has not been found for this long.
const FORGET_SECONDS: f32 = 10.0;
/// A head is certain once its face has been found this many times, and for this long after the last.
const CERTAIN_TIMES: u32 = 3;
const CERTAIN_SECONDS: f32 = 1.0;

pub struct Head {
    /// It spans the face from the brows to the chin.
    pub face: Disc,
    step: Match,
    unfound_seconds: f32,
    times_found: u32,
    hidden_seconds: f32,
    template: Template,
}

impl Head {
    fn new(face: Disc, scene: &Scene) -> Self {
        // A face has so much detail that half of the usual samples will do.
        let points = face.samples(1.0).step_by(2).filter(|&at| scene.foreground.get(at).is_some());
        Self {
            face,
            step: Match::default(),
            unfound_seconds: 0.0,
            times_found: 1,
            hidden_seconds: 0.0,
            template: Template::new(scene, points),
        }
    }

    /// Whether the network keeps finding this face. Now and then it finds one in hair or furniture.
    pub fn is_certain(&self) -> bool {
        self.times_found >= CERTAIN_TIMES && self.unfound_seconds < CERTAIN_SECONDS
    }

    /// Pixels that the head moved in this frame. A hand that half hides it drags its template, and then this is zero.
    pub fn step(&self) -> Vec2 {
        if self.step.misfit < POOR_MISFIT { self.step.by } else { Vec2::ZERO }
    }

    fn follow(&mut self, scene: &Scene) {
        self.unfound_seconds += scene.seconds;
        let mut moved = self.template.clone();
        let step = moved.follow(scene, self.step.by, Subject::Head).filter(|step| step.misfit < HIDDEN_MISFIT);
        self.step = step.unwrap_or_default();
        self.face.centre += self.step.by;
        if step.is_some() {
            (self.template, self.hidden_seconds) = (moved, 0.0);
        } else {
            self.template.expose(scene);
            self.hidden_seconds += scene.seconds;
        }
    }
}

#[derive(Default)]
pub struct Heads(Vec<Head>);

impl Heads {
    /// The player's head: the largest, of those that have been in view lately.
    pub fn largest(&self) -> Option<&Head> {
        let in_view = self.0.iter().filter(|head| head.hidden_seconds < HIDDEN_SECONDS);
        in_view.max_by(|a, b| a.face.radius.total_cmp(&b.face.radius))
    }

    /// The head that a hand at `point` would belong to. Distance is in face widths, so the player's large head counts
    /// as nearer than a small one behind it. Each second since the face was last found adds one width.
    pub fn owner_of(&self, point: Vec2) -> Option<&Head> {
        let distance = |head: &Head| head.face.widths_to(point).length() + head.unfound_seconds;
        self.0.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether `point` is on a head or its hair.
    pub fn contain(&self, point: Vec2) -> bool {
        self.0.iter().any(|head| head.face.widths_to(point).length() < HEAD_IN_WIDTHS)
    }

    pub fn follow(&mut self, scene: &Scene) {
        self.0.iter_mut().for_each(|head| head.follow(scene));
        let is_in_picture = |head: &Head| scene.foreground.get(head.face.centre.as_ivec2()).is_some();
        self.0.retain(|head| head.unfound_seconds < FORGET_SECONDS && is_in_picture(head));
    }

    /// Takes in a face that was found in the scene `then`, and follows it through the scenes `since`.
    pub fn found(&mut self, face: Disc, then: &Scene, since: &[Scene]) {
        let mut found = Head::new(face, then);
        since.iter().for_each(|scene| found.follow(scene));
        let at = found.face;
        found.times_found +=
            self.0.extract_if(.., |head| head.face.overlaps(at, 1.0)).map(|head| head.times_found).sum::<u32>();
        self.0.push(found);
    }

    pub fn rescale(&mut self, factor: f32, scene: &Scene) {
        for head in &mut self.0 {
            *head = Head {
                template: Head::new(head.face.scaled(factor), scene).template,
                face: head.face.scaled(factor),
                ..*head
            };
        }
    }
}
