//! Notices the faults that no error announces: frames that stop, repeat or stay damaged.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Fault, Shot};
use crate::vision::Frame;

/// How long to wait for the first frame. Cameras take a while to wake, and macOS waits for the player's permission.
const FIRST_FRAME_TIMEOUT: Duration = Duration::from_secs(if cfg!(target_os = "macos") { 30 } else { 4 });
const STALLED_AFTER: Duration = Duration::from_millis(700);
/// A picture that repeats exactly for this long is frozen. A sensor's noise never repeats, but a compressed video of a
/// still room can for a while.
const FROZEN_AFTER: Duration = Duration::from_millis(1500);
/// A stream that stays faulty this long is opened afresh.
const REOPEN_AFTER: Duration = Duration::from_millis(1500);
/// The rate is an average over about this many frames.
const RATE_FRAMES: f32 = 20.0;

/// The record of one open stream.
pub struct Health {
    opened: Instant,
    /// The time of the last good frame, or of the opening.
    last_good: Instant,
    /// The last picture, and when it first came.
    unchanged: Option<(Arc<Frame>, Instant)>,
    /// The fault of the latest bad frame, unless a good frame has come since.
    damage: Option<Fault>,
    mean_interval: Option<f32>,
}

pub enum Diagnosis {
    Healthy,
    /// The fault is worth reporting, but the stream may still recover by itself.
    Recent(Fault),
    /// The fault has lasted long enough to open the stream afresh.
    Lasting(Fault),
}

impl Health {
    pub fn new(now: Instant) -> Self {
        Self { opened: now, last_good: now, unchanged: None, damage: None, mean_interval: None }
    }

    pub fn good_frame(&mut self, shot: &Shot) {
        if self.unchanged.is_some() {
            let interval = (shot.arrived - self.last_good).min(STALLED_AFTER).as_secs_f32();
            let mean = self.mean_interval.get_or_insert(interval);
            *mean += (interval - *mean) / RATE_FRAMES;
        }
        if self.unchanged.as_ref().is_none_or(|(frame, _)| *frame != shot.frame) {
            self.unchanged = Some((Arc::clone(&shot.frame), shot.arrived));
        }
        self.last_good = shot.arrived;
        self.damage = None;
    }

    pub fn bad_frame(&mut self, fault: Fault) {
        self.damage = Some(fault);
    }

    pub fn damage(&self) -> Option<&Fault> {
        self.damage.as_ref()
    }

    /// Frames a second, as they really arrive.
    pub fn rate(&self) -> Option<f32> {
        self.mean_interval.map(f32::recip)
    }

    /// What is wrong with the stream at `now`.
    pub fn fault(&self, now: Instant) -> Diagnosis {
        // Many cameras begin with damaged frames as they wake. A stream that is not a video at all will not recover.
        let is_waking = self.unchanged.is_none() && matches!(self.damage, None | Some(Fault::Damaged));
        let timeout = if is_waking { FIRST_FRAME_TIMEOUT } else { STALLED_AFTER };
        if let Some(lasted) = (now - self.last_good).checked_sub(timeout) {
            // One good frame among the first damaged ones does not show that the camera has woken.
            if self.damage == Some(Fault::Damaged) && now < self.opened + FIRST_FRAME_TIMEOUT + REOPEN_AFTER {
                return Diagnosis::Recent(Fault::Damaged);
            }
            return Diagnosis::of(self.damage.clone().unwrap_or(Fault::Stalled), lasted);
        }
        if let Some((_, first_came)) = &self.unchanged
            && let Some(lasted) = (self.last_good - *first_came).checked_sub(FROZEN_AFTER)
        {
            return Diagnosis::of(Fault::Frozen, lasted);
        }
        Diagnosis::Healthy
    }
}

impl Diagnosis {
    fn of(fault: Fault, lasted: Duration) -> Self {
        if lasted >= REOPEN_AFTER { Self::Lasting(fault) } else { Self::Recent(fault) }
    }
}

#[test]
fn a_camera_that_wakes_with_damaged_frames_gets_a_first_frames_timeout() {
    let opened = Instant::now();
    let diagnoses_of = |fault| {
        let mut health = Health::new(opened);
        health.bad_frame(fault);
        (health.fault(opened + Duration::from_secs(3)), health.fault(opened + FIRST_FRAME_TIMEOUT + REOPEN_AFTER))
    };
    assert!(matches!(diagnoses_of(Fault::Damaged), (Diagnosis::Healthy, Diagnosis::Lasting(Fault::Damaged))));
    assert!(matches!(diagnoses_of(Fault::Garbage), (Diagnosis::Lasting(Fault::Garbage), _)));
}

#[test]
fn one_good_frame_does_not_end_that_timeout() {
    let opened = Instant::now();
    let mut health = Health::new(opened);
    let frame = crate::testing::frame_of(&crate::testing::scene::Scene::new(0.0, [0.0; 3]), 1, 1);
    health.good_frame(&Shot { frame, time: Duration::ZERO, arrived: opened });
    health.bad_frame(Fault::Damaged);
    assert!(matches!(health.fault(opened + Duration::from_secs(3)), Diagnosis::Recent(Fault::Damaged)));
    assert!(matches!(health.fault(opened + Duration::from_secs(6)), Diagnosis::Lasting(Fault::Damaged)));
}
