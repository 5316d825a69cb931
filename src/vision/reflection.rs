//! Tells a hand in a mirror from a second player's. Two people never move in step from frame to frame.

use glam::Vec2;

use super::background::Scene;
use super::intent::Intent;
use super::track::{Likeness, Status, Track};
use super::tracks::Tracks;
use super::{Params, ratio};

/// Compares each hand with the one that it may be a reflection of.
pub fn mark(tracks: &mut Tracks, scene: &Scene) {
    for place in 0..tracks.all.len() {
        let track = &tracks.all[place];
        let original = tracks.iter().find(|other| may_reflect(track, other, &scene.params));
        tracks.all[place].likeness = next(track, original, scene);
    }
}

fn next(track: &Track, original: Option<&Track>, scene: &Scene) -> Likeness {
    let params = &scene.params;
    let Likeness { is_reflection, unlike_seconds } = track.likeness;
    let least = if is_reflection { params.unlike_motion } else { params.like_motion };
    // Hands that have not moved yet are alike if they came up together.
    let is_alike = original.and_then(|original| {
        let came_together = (track.age_seconds - original.age_seconds).abs() < params.together_seconds;
        let at_first = (came_together && unlike_seconds == 0.0).then_some(true);
        correlation(track, original, params).map(|correlation| correlation > least).or(at_first)
    });
    match is_alike {
        _ if unlike_seconds > params.independent_seconds => track.likeness,
        Some(true) => Likeness { is_reflection: true, unlike_seconds: 0.0 },
        None if original.is_some() || !is_reflection => track.likeness,
        _ => Likeness {
            is_reflection: is_reflection && unlike_seconds < params.unlike_seconds,
            unlike_seconds: unlike_seconds + scene.seconds,
        },
    }
}

/// A reflection is no larger than its original. One person's two hands are of one size, and may move in step.
fn may_reflect(track: &Track, original: &Track, params: &Params) -> bool {
    let is_as_large = ratio(track.radius(), original.radius()) < params.pair_ratio;
    let is_a_pair = track.owner == original.owner && is_as_large && !track.likeness.is_reflection;
    let is_playing = matches!(original.intent, Intent::Playing { .. }) && original.status != Status::Glimpsed;
    let is_first = is_playing && !original.likeness.is_reflection;
    let is_second = track.likeness.is_reflection || track.radius() <= original.radius();
    !track.palm().overlaps(original.palm(), 1.0)
        && track.status != Status::Candidate
        && is_first
        && is_second
        && !is_a_pair
}

/// The correlation of two tracks' latest steps, whichever way round the mirror has left and right. `None` if both have
/// hardly moved.
fn correlation(a: &Track, b: &Track, params: &Params) -> Option<f32> {
    let mut products = Vec2::ZERO;
    let mut a_squares = 0.0;
    let mut b_squares = 0.0;
    let mut travel = 0.0;
    for (a_step, b_step) in a.movement.latest_steps().zip(b.movement.latest_steps()) {
        products += a_step * b_step;
        a_squares += a_step.length_squared();
        b_squares += b_step.length_squared();
        travel += f32::max(a_step.length() / a.radius(), b_step.length() / b.radius());
    }
    let spread = f32::sqrt(a_squares * b_squares).max(f32::EPSILON);
    (travel > params.least_compared_radii).then_some((products.x.abs() + products.y) / spread)
}
