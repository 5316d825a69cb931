//! What to ask the networks about one track.

use super::pose::{PoseNeed, Subject};
use crate::vision::Params;
use crate::vision::intent::Intent;
use crate::vision::people::People;
use crate::vision::track::{Status, Track};

pub struct LandmarkCheck {
    /// Whether the hand network is asked.
    pub is_at_hand: bool,
    pub pose: Option<PoseNeed>,
}

/// The landmark check that is due, if any. `subject` is the track's owner, or else the person next to it.
pub fn check_due(track: &Track, subject: Subject, people: &People, params: &Params) -> Option<LandmarkCheck> {
    if track.status == Status::Candidate {
        return glance_at(track, subject, people, params);
    }
    let is_arm = track.is_seen_as_arm(params);
    let is_moving = track.movement.still_seconds == 0.0;
    let wait = match track.missing_seconds {
        // The longer a hand has gone unseen, the less likely the next landmark check is to find it.
        Some(seconds) => (seconds / 2.0).min(params.check_every_seconds),
        None if track.is_lost || track.intent == Intent::Idle && track.is_raised() => 0.0,
        None if is_arm && is_moving && subject.is_far => params.moving_arm_seconds,
        None if is_arm && subject.is_far => params.resting_arm_seconds,
        None => params.check_every_seconds,
    };
    let is_busy = track.is_confirmed() && !track.is_raised() && !matches!(track.intent, Intent::Playing { .. });
    let soonest = if is_busy { params.soonest_idle_check_seconds } else { params.soonest_check_seconds };
    track
        .landmark_checks
        .is_due_after(wait, soonest)
        .then(|| LandmarkCheck { is_at_hand: !is_arm, pose: pose_for(track, subject, params) })
}

/// A contour gets a landmark check only when it moves as a hand does.
fn glance_at(track: &Track, subject: Subject, people: &People, params: &Params) -> Option<LandmarkCheck> {
    let movement = &track.movement;
    // A forearm may have come up before its blob was started.
    let is_new = track.landmark_checks.count < 2 && track.age_seconds > params.rise_wait_seconds;
    let may_have_risen =
        is_new && movement.has_moved && movement.solidity > params.new_solid && !people.have_chest_at(track.pointer());
    let is_bold = may_have_risen || movement.is_bold(params) || movement.has_waved();
    let pose = (is_bold && subject.unposed_seconds >= params.near_pose_seconds).then_some(PoseNeed::Fallback);
    let is_due = (is_bold || movement.is_brisk) && track.landmark_checks.is_due_after(0.0, params.glance_every_seconds);
    (is_due && track.may_be_a_palm(people)).then_some(LandmarkCheck { is_at_hand: true, pose })
}

fn pose_for(track: &Track, subject: Subject, params: &Params) -> Option<PoseNeed> {
    let after = |seconds: f32, need| (subject.unposed_seconds > seconds).then_some(need);
    match (subject.is_far, track.is_seen_as_arm(params)) {
        (true, true) => after(params.soonest_pose_seconds, PoseNeed::Always),
        (true, false) => {
            let wait = if track.is_raised() { params.raised_hand_pose_seconds } else { params.low_hand_pose_seconds };
            after(wait, PoseNeed::Always).or(Some(PoseNeed::Fallback))
        }
        // A new arm needs its second sighting soon.
        (false, true) if track.landmark_checks.count < 2 => after(params.soonest_pose_seconds, PoseNeed::Always),
        (false, true) => after(params.near_pose_seconds, PoseNeed::Always),
        (false, false) if track.status == Status::Confirmed => None,
        (false, false) => after(params.near_pose_seconds, PoseNeed::Fallback),
    }
}
