//! Whose pose is due, while `Options::bodies` is set. The people in view take turns.

use crate::vision::Params;
use crate::vision::people::{MOST_BODIES, People, Person};

#[derive(Default)]
pub struct BodySchedule {
    /// It grows with time, and each pose takes one away. So the mean rate is right at any frame rate.
    poses_due: f32,
    unsought_seconds: f32,
}

pub enum BodyQuestion<'a> {
    Follow(&'a Person),
    /// Look for somebody new, beside this person if there is one.
    Seek(Option<&'a Person>),
}

impl BodySchedule {
    /// Call once a frame.
    pub fn advance(&mut self, seconds: f32, people: &People, params: &Params) {
        let is_pair = people.with_bodies(params).len() > 1;
        let rate = if is_pair { params.poses_a_second_for_two } else { params.poses_a_second_for_one };
        // A slow computer would otherwise owe more and more.
        self.poses_due = (self.poses_due + rate * seconds).min(2.0);
        self.unsought_seconds += seconds;
    }

    /// The question that is due. It counts as asked.
    pub fn next<'a>(&mut self, people: &'a People, params: &Params) -> Option<BodyQuestion<'a>> {
        let followed = people.with_bodies(params);
        let has_face_without_body = people.in_view(params).count() > followed.len();
        let wait = if followed.is_empty() || has_face_without_body {
            params.seek_missing_body_seconds
        } else {
            params.seek_second_body_seconds
        };
        if followed.len() < MOST_BODIES && self.unsought_seconds >= wait {
            self.unsought_seconds = 0.0;
            return Some(BodyQuestion::Seek(followed.first().copied()));
        }
        if self.poses_due < 1.0 {
            return None;
        }
        self.poses_due -= 1.0;
        followed.into_iter().max_by(|a, b| a.unposed_seconds.total_cmp(&b.unposed_seconds)).map(BodyQuestion::Follow)
    }
}
