//! Whose pose a check asks for, and how much it is needed.

use crate::vision::people::PersonId;

/// Why a pose is wanted. The most pressing comes last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum PoseNeed {
    /// It is needed only if the hand networks find no hand.
    Fallback,
    Always,
}

/// Whom a pose would be of.
#[derive(Clone, Copy)]
pub struct Subject {
    /// `None` for whoever can be found.
    pub person: Option<PersonId>,
    pub has_body: bool,
    /// Whether their elbows should be in view. The pose network says little about the arms of someone nearer.
    pub is_far: bool,
    pub unposed_seconds: f32,
}

/// A check has room for one person's pose.
#[derive(Default)]
pub struct PoseWish(pub Option<(PoseNeed, Option<PersonId>)>);

impl PoseWish {
    /// Returns whether the check's pose will be of `subject`.
    pub fn ask(&mut self, need: PoseNeed, subject: Subject) -> bool {
        let (first_need, person) = self.0.get_or_insert((need, subject.person));
        let is_granted = *person == subject.person;
        if is_granted && need > *first_need {
            *first_need = need;
        }
        is_granted
    }
}
