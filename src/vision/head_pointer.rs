//! Turns the poses of a head into a pointer. It describes that as a hand, so that it gets a hand's reach and steadying.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::{Grip, Hand, Home, ema_alpha};

/// The turn and the nod that take the pointer across the whole field.
const FIELD_DEGREES: Vec2 = vec2(27.0, 22.0);
/// So does a lean of this many eye spans. One is about 9 cm.
const FIELD_EYE_SPANS: f32 = 3.5;
/// The head is described as a hand with this palm, whose usual reach is this part of the picture.
const PALM: Vec2 = vec2(0.1, 0.32 / 2.4);
const REACH: Vec2 = vec2(0.4, 0.32);
/// No head is quite still. The pointer moves only once the head is this fraction of the field away from it, or
/// moves by this many fields a second.
const SLACK: f32 = 0.05;
const DELIBERATE_SPEED: f32 = 0.7;
const SMOOTHING_SECONDS: f32 = 0.04;
/// The pose of rest is the head's own, for this long after it is first seen.
const SETTLING_SECONDS: f32 = 0.4;
/// A head that is turned further than this is not at rest before the screen.
const MOST_RESTING_DEGREES: f32 = 12.0;
/// People sink and sit up, so the nod of rest follows the head's over about this long.
const POSTURE_SECONDS: f32 = 30.0;
/// The player has looked away once their head has been turned this far from rest for this long.
const AWAY_DEGREES: f32 = 35.0;
const AWAY_SECONDS: f32 = 0.4;
/// A face that is missed for no longer than this keeps its pointer. One that is gone for longer settles afresh.
const MISSED_SECONDS: f32 = 0.2;
const FORGOTTEN_SECONDS: f32 = 5.0;
/// In eye spans. Speech and a wide smile stay under the first opening. An open mouth has closed at the second.
const MOUTH_OPENS: f32 = 0.32;
const MOUTH_CLOSES: f32 = 0.22;

/// In the unmirrored frame.
#[derive(Clone, Copy, Debug)]
pub struct HeadPose {
    /// How far the face is turned towards the frame's right, and down.
    pub degrees: Vec2,
    /// Pixels: where the middle of the head is, and how far apart the outer corners of the eyes are.
    pub x: f32,
    pub eye_span: f32,
    /// The gap between the lips, in eye spans.
    pub mouth_opening: f32,
}

#[derive(Default)]
pub struct HeadPointer {
    rest: Option<HeadPose>,
    last_time: Duration,
    seen_seconds: f32,
    unseen_seconds: f32,
    away_seconds: f32,
    /// These two are measured from the middle of the field, in fields.
    smoothed: Vec2,
    offset: Vec2,
    is_mouth_open: bool,
}

impl HeadPointer {
    /// Call for each frame. An open mouth is a fist, and a head that looks away is a hand that does not play.
    pub fn follow(&mut self, pose: Option<HeadPose>, time: Duration) -> Option<Hand> {
        let seconds =
            time.saturating_sub(std::mem::replace(&mut self.last_time, time)).as_secs_f32().min(MISSED_SECONDS);
        self.unseen_seconds = if pose.is_some() { 0.0 } else { self.unseen_seconds + seconds };
        if let Some(pose) = pose {
            self.take_in(pose, seconds);
        } else if self.unseen_seconds > FORGOTTEN_SECONDS {
            *self = Self { last_time: time, ..Self::default() };
        }
        (self.rest.is_some() && self.unseen_seconds <= MISSED_SECONDS).then(|| Hand {
            number: 0,
            position: (0.5 + self.offset * REACH).clamp(Vec2::ZERO, Vec2::ONE),
            size: PALM,
            grip: if self.is_mouth_open { Grip::Fist } else { Grip::Open },
            openness: None,
            is_playing: self.away_seconds < AWAY_SECONDS,
            home: Home::Waved(Vec2::splat(0.5)),
            outline: Vec::new(),
        })
    }

    fn take_in(&mut self, pose: HeadPose, seconds: f32) {
        self.seen_seconds += seconds;
        let turn_at_rest = if pose.degrees.x.abs() < MOST_RESTING_DEGREES { pose.degrees.x } else { 0.0 };
        let own_rest = HeadPose { degrees: pose.degrees.with_x(turn_at_rest), ..pose };
        let mut rest = self.rest.filter(|_| self.seen_seconds > SETTLING_SECONDS).unwrap_or(own_rest);
        let turn = pose.degrees - rest.degrees;
        rest.degrees.y += turn.y * ema_alpha(seconds / POSTURE_SECONDS);
        self.rest = Some(rest);

        let lean = (pose.x - rest.x) / rest.eye_span;
        let offset = turn / FIELD_DEGREES + Vec2::X * lean / FIELD_EYE_SPANS;
        let step = (offset - self.smoothed) * ema_alpha(seconds / SMOOTHING_SECONDS);
        self.smoothed += step;
        let slack = if step.length() > DELIBERATE_SPEED * seconds { 0.0 } else { SLACK };
        self.offset = self.offset.clamp(self.smoothed - slack, self.smoothed + slack);
        self.away_seconds = if turn.abs().max_element() > AWAY_DEGREES { self.away_seconds + seconds } else { 0.0 };
        self.is_mouth_open = pose.mouth_opening > if self.is_mouth_open { MOUTH_CLOSES } else { MOUTH_OPENS };
    }
}

#[cfg(test)]
impl HeadPose {
    pub const AT_REST: Self = Self { degrees: vec2(3.0, -10.0), x: 320.0, eye_span: 80.0, mouth_opening: 0.02 };
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pointer after a second at rest and a second in `pose`, with its place in fields from the middle.
    fn after(pose: HeadPose) -> (Hand, Vec2) {
        let mut pointer = HeadPointer::default();
        let frames = (0..60).map(|frame| (if frame < 30 { HeadPose::AT_REST } else { pose }, frame));
        let hands =
            Vec::from_iter(frames.map(|(pose, frame)| pointer.follow(Some(pose), Duration::from_secs(frame) / 30)));
        let hand = hands[59].clone().unwrap();
        let offset = (hand.position - 0.5) / REACH;
        (hand, offset)
    }

    fn turned(degrees: f32) -> HeadPose {
        HeadPose { degrees: HeadPose::AT_REST.degrees + Vec2::X * degrees, ..HeadPose::AT_REST }
    }

    #[test]
    fn fifteen_degrees_or_a_lean_reach_a_wall_and_a_sway_moves_nothing() {
        assert!(after(turned(15.0)).1.x >= 0.5 && after(turned(-15.0)).1.x <= -0.5);
        assert!(after(HeadPose { x: 320.0 + 2.0 * 80.0, ..HeadPose::AT_REST }).1.x >= 0.5);
        assert_eq!(after(turned(0.7)).1, Vec2::ZERO);
    }

    #[test]
    fn a_wide_mouth_presses_and_looking_away_stops_play() {
        let grip = |mouth_opening| after(HeadPose { mouth_opening, ..HeadPose::AT_REST }).0.grip;
        assert_eq!([0.2, 0.45].map(grip), [Grip::Open, Grip::Fist]);
        assert_eq!([25.0, 45.0].map(|degrees| after(turned(degrees)).0.is_playing), [true, false]);
    }
}
