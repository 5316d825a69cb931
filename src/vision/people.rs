//! The people in view. Each has a head, and a body once the pose network has seen it.
//!
//! Nobody is identified. A person is a place in the picture, and is forgotten soon after they leave it.

use glam::Vec2;

use super::background::Scene;
use super::contour::Disc;
use super::follow::Head;
pub use super::person_id::PersonId;
use super::recognise::{Arm, Body, Crop, PALM_IN_FACES, PoseSubject};
use super::{Params, ratio};

/// Face widths from the face's centre to where hair and ears end.
pub const HEAD_IN_WIDTHS: f32 = 0.85;
/// Face widths from the face's centre: aside to the edge of the chest, and down to the elbows.
const CHEST_IN_WIDTHS: f32 = 1.0;
const ELBOWS_IN_WIDTHS: f32 = 2.2;

/// `Options::bodies` gives the bodies of at most this many people.
pub const MOST_BODIES: usize = 2;

pub struct Person {
    pub id: PersonId,
    pub head: Head,
    /// As the pose network last saw it.
    pub body: Option<Body>,
    /// The times since the pose network was last asked about this person, since any network found them, and since a
    /// hand of theirs played.
    pub unposed_seconds: f32,
    unfound_seconds: f32,
    pub unplayed_seconds: f32,
    /// The time since `body` was seen. A pose that is asked for may not be needed, and then is not run.
    body_age_seconds: f32,
    times_found: u32,
}

impl Person {
    pub fn face(&self) -> Disc {
        self.head.face
    }

    /// Whether the networks keep finding this person. Now and then they find a face in hair or furniture.
    pub fn is_certain(&self, params: &Params) -> bool {
        self.times_found >= 2 && self.unfound_seconds < params.certain_seconds
    }

    pub fn has_chest_at(&self, point: Vec2) -> bool {
        let widths = self.face().widths_to(point);
        widths.y > 0.5 && widths.x.abs() < CHEST_IN_WIDTHS
    }

    /// Whether this person is far enough off for their elbows to be in the picture. A large face that is not found again
    /// may be the chest of someone far off.
    pub fn may_have_arms_in_view(&self, scene: &Scene) -> bool {
        let is_doubtful = self.times_found < 2 && self.unfound_seconds > scene.params.doubtful_face_seconds;
        let shows_an_elbow = self.body.as_ref().is_some_and(|body| body.arms.iter().any(|arm| arm.has_elbow));
        is_doubtful || shows_an_elbow || self.face().lowered(2.0 * ELBOWS_IN_WIDTHS).centre.y < scene.size().y as f32
    }

    /// Whether the pose network has just seen both of this person's forearms, and neither ends near `palm`.
    pub fn has_hands_away_from(&self, palm: Disc, params: &Params) -> bool {
        let is_away = |arm: &Arm| arm.is_whole && !arm.palm.overlaps(palm, params.slipped_distance);
        self.body_age_seconds < params.low_hand_pose_seconds
            && self.body.as_ref().is_some_and(|body| body.arms.iter().all(is_away))
    }

    pub fn could_own(&self, palm: Disc, params: &Params) -> bool {
        let face = self.face();
        face.widths_to(palm.centre).length() < params.reach_in_faces
            && palm.radius > params.least_palm_in_faces * face.radius
    }

    /// Where the pose network is to look for this person now.
    pub(super) fn take_pose(&mut self) -> PoseSubject {
        self.unposed_seconds = 0.0;
        match &self.body {
            Some(body) => {
                let moved = self.face().centre - body.face.centre;
                PoseSubject::Known(Crop { centre: body.crop.centre + moved, ..body.crop })
            }
            None => PoseSubject::Near(self.face().centre),
        }
    }
}

#[derive(Default)]
pub struct People {
    all: Vec<Person>,
    last_id: u32,
}

impl People {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.all.iter().find(|person| person.id == id)
    }

    pub fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.all.iter_mut().find(|person| person.id == id)
    }

    /// Those whose heads have been in view lately.
    pub fn in_view(&self, params: &Params) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(|person| person.head.hidden_seconds < params.head_hidden_seconds)
    }

    /// The nearest person has the largest face.
    pub fn nearest(&self, params: &Params) -> Option<&Person> {
        self.in_view(params).max_by(|a, b| a.face().radius.total_cmp(&b.face().radius))
    }

    /// Those in view. Whoever has played lately comes first, and then the nearest.
    pub fn by_rank(&self, params: &Params) -> Vec<&Person> {
        let rank = |person: &Person| (person.unplayed_seconds.min(params.pause_seconds), -person.face().radius);
        let mut ranked: Vec<_> = self.in_view(params).collect();
        ranked.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        ranked
    }

    /// Those whose bodies have just been seen, in the order of `by_rank`.
    pub fn with_bodies(&self, params: &Params) -> Vec<&Person> {
        let is_fresh = |person: &&Person| person.body.is_some() && person.body_age_seconds < params.oldest_body_seconds;
        self.by_rank(params).into_iter().filter(is_fresh).take(MOST_BODIES).collect()
    }

    /// The person whose head is nearest to `point`. Distance is in face widths, so the player's large head counts as
    /// nearer than a small one behind it. Each second since a person was last found adds one width.
    pub fn next_to(&self, point: Vec2) -> Option<&Person> {
        let distance = |person: &Person| person.face().widths_to(point).length() + person.unfound_seconds;
        self.all.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The person who could have this palm: it is within their reach, and not too small for their face.
    pub fn owner_of(&self, palm: Disc, params: &Params) -> Option<&Person> {
        let distance = |person: &Person| person.face().widths_to(palm.centre).length();
        let cost = |person: &Person| distance(person) + ratio(palm.radius, PALM_IN_FACES * person.face().radius);
        self.in_view(params).filter(|person| person.could_own(palm, params)).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// Whether `point` is on a head or its hair.
    pub fn have_head_at(&self, point: Vec2) -> bool {
        self.all.iter().any(|person| person.face().widths_to(point).length() < HEAD_IN_WIDTHS)
    }

    pub fn have_chest_at(&self, point: Vec2) -> bool {
        self.all.iter().any(|person| person.has_chest_at(point))
    }

    pub fn have_face_at(&self, point: Vec2) -> bool {
        self.all.iter().any(|person| person.face().widths_to(point).length() < 0.5)
    }

    pub fn follow(&mut self, scene: &Scene) {
        for person in &mut self.all {
            person.head.follow(scene);
            person.unposed_seconds += scene.seconds;
            person.unfound_seconds += scene.seconds;
            person.body_age_seconds += scene.seconds;
            person.unplayed_seconds += scene.seconds;
        }
        let is_in_picture = |person: &Person| scene.foreground.get(person.face().centre.as_ivec2()).is_some();
        self.all.retain(|person| person.unfound_seconds < scene.params.forget_seconds && is_in_picture(person));
    }

    /// Takes in a face that was found in the scene `then`, and follows it through the scenes `since`.
    pub fn found_face(&mut self, face: Disc, then: &Scene, since: &[Scene]) -> &mut Person {
        let mut head = Head::new(face, then);
        since.iter().for_each(|scene| head.follow(scene));
        // Of several people in one place, the one who has been known longest goes on.
        let known = self.all.extract_if(.., |person| person.face().overlaps(head.face, 1.0)).reduce(|first, _| first);
        let person = match known {
            Some(known) => Person { head, unfound_seconds: 0.0, times_found: known.times_found + 1, ..known },
            None => {
                self.last_id += 1;
                Person {
                    id: PersonId(self.last_id),
                    head,
                    body: None,
                    unposed_seconds: f32::INFINITY,
                    unfound_seconds: 0.0,
                    body_age_seconds: f32::INFINITY,
                    unplayed_seconds: f32::INFINITY,
                    times_found: 1,
                }
            }
        };
        let place = self.all.partition_point(|other| other.id.0 < person.id.0);
        self.all.insert_mut(place, person)
    }

    /// Takes in a body, and returns whose it is. When a hand hides a face, the network may fold a small body into that
    /// hand. Such a body is refused.
    pub fn found_body(&mut self, body: &Body, then: &Scene, since: &[Scene]) -> Option<PersonId> {
        let params = &then.params;
        let is_misread = |person: &Person| {
            person.face().overlaps(body.face, 1.0)
                && person.is_certain(params)
                && person.face().radius > params.misread_body_ratio * body.face.radius
        };
        if self.all.iter().any(is_misread) {
            return None;
        }
        let person = self.found_face(body.face, then, since);
        person.body = Some(body.clone());
        person.body_age_seconds = 0.0;
        Some(person.id)
    }

    /// Takes in that the pose network found nobody where it looked. The next pose starts from the person network.
    /// A person whom only one pose has found was a false detection, and is removed.
    pub fn lost_body(&mut self, id: PersonId) {
        self.all.retain(|person| person.id != id || person.body.is_none() || person.times_found > 1);
        if let Some(person) = self.get_mut(id) {
            person.body = None;
        }
    }

    pub fn rescale(&mut self, factor: f32, scene: &Scene) {
        for person in &mut self.all {
            person.head.rescale(factor, scene);
            person.body = person.body.as_ref().map(|body| body.scaled(factor));
        }
    }
}
