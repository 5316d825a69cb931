//! The running average of the room, and what stands out from it.

use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec2};

use super::flicker::Flicker;
use super::picture::{Picture, SPARSE};
use super::{Params, Result, cv, ema_alpha, level, median, median_level};
use crate::plane::Plane;

/// A head that has shifted fades into the room in about this long.
const LEARN_SECONDS: f32 = 0.8;
/// Where the picture is changing, what it shows is only passing, and is learned several times more slowly.
const LEARN_CHANGING_SECONDS: f32 = 3.5;
/// The time between updates of the average. It changes so slowly that not every frame need go into it.
const LEARN_EVERY_SECONDS: f32 = 0.09;
/// After an upheaval, such as a lamp or a bump, the old average is useless and is replaced in about this long.
const RELEARN_SECONDS: f32 = 0.12;
/// No player covers this fraction of the picture with new pixels, so the room itself has changed.
const UPHEAVAL_FRACTION: f32 = 0.4;
/// A pixel stands out when it differs by this many levels, which covers compression, plus this many times the
/// picture's noise, plus this fraction of its own brightness, which covers faint shadows.
const THRESHOLD_LEVELS: f32 = 4.5;
const THRESHOLD_PER_NOISE: f32 = 1.6;
const THRESHOLD_PER_BRIGHTNESS: f32 = 0.1;
/// Levels. Black and blown-out pixels, outside this range, say nothing about exposure.
const WELL_EXPOSED: std::ops::Range<f32> = 12.0..243.0;
/// In `Scene::foreground` and `Scene::changed`, the value of a pixel just at the threshold.
pub const STANDS_OUT: u8 = 128;

pub struct Background {
    params: Arc<Params>,
    average: [Plane<f32>; 3],
    last: Picture,
    pub flicker: Flicker,
    /// Time that has not yet been taken into the average.
    unlearned_seconds: f32,
}

/// One frame, compared with the room and with the frame before.
pub struct Scene {
    pub params: Arc<Params>,
    pub now: Picture,
    /// The frame before, at this frame's exposure.
    pub before: Picture,
    pub time: Duration,
    /// The time since the frame before.
    pub seconds: f32,
    /// How much brighter the camera has made this frame than the one before.
    pub gain: f32,
    /// Levels: how far a still pixel usually changes from frame to frame.
    pub noise: f32,
    /// The median brightness, in levels.
    pub brightness: f32,
    /// How far each pixel is from the running average, on the scale of `STANDS_OUT`.
    pub foreground: Plane,
    /// How far each pixel is from the frame before, on the same scale.
    pub changed: Plane,
    /// The room itself has changed, so the foreground means little.
    pub upheaval: bool,
}

impl Background {
    pub fn new(first: &Picture, params: Arc<Params>) -> Self {
        Self {
            params,
            average: first.planes.each_ref().map(|plane| plane.map(f32::from)),
            last: first.clone(),
            flicker: Flicker::default(),
            unlearned_seconds: 0.0,
        }
    }

    /// Goes on at the size of `last`, which is the last frame again. What stood out from the room still does.
    pub fn rescale(&mut self, last: &Picture) -> Result<()> {
        for (average, (old, new)) in self.average.iter_mut().zip(self.last.planes.iter().zip(&last.planes)) {
            average.pixels.iter_mut().zip(&old.pixels).for_each(|(average, &old)| *average -= f32::from(old));
            *average = average.resized(new.size, cv::INTER_LINEAR)?;
            average.pixels.iter_mut().zip(&new.pixels).for_each(|(average, &new)| *average += f32::from(new));
        }
        self.last = last.clone();
        Ok(())
    }

    pub fn subtract(&mut self, now: &Picture, time: Duration, seconds: f32) -> Scene {
        let now = &*self.flicker.even_out(now, &self.average[0], seconds);
        let since_last = Exposure::between(&self.last.planes, now);
        let mut before = std::mem::replace(&mut self.last, now.clone());
        // As a rule the camera has changed nothing, and this pass is saved.
        if since_last != Exposure::UNCHANGED {
            for (index, plane) in before.planes.iter_mut().enumerate() {
                plane.pixels.iter_mut().for_each(|old| *old = level(since_last.applied(index, (*old).into())));
            }
        }
        let gain = since_last.gain;
        let since_average = Exposure::between(&self.average, now);
        let planes = [0, 1, 2].map(|index| {
            let mut rounded = Plane::new(now.size());
            for (average, rounded) in self.average[index].pixels.iter_mut().zip(&mut rounded.pixels) {
                *average = since_average.applied(index, *average);
                *rounded = level(*average);
            }
            rounded
        });
        let room = Picture { planes };
        let from_before = now.distances(&before);
        let from_room = now.distances(&room);
        let typical = |plane: &Plane| f32::from(median_level(plane.pixels.iter().step_by(SPARSE).copied()));
        let noise = typical(&from_before);
        let brightness = typical(&now.planes[0]);
        let foreground = scaled_to_threshold(&from_room, now, noise);
        let covered = foreground.count(|value| value >= STANDS_OUT);
        Scene {
            params: Arc::clone(&self.params),
            upheaval: covered as f32 > UPHEAVAL_FRACTION * foreground.pixels.len() as f32,
            changed: scaled_to_threshold(&from_before, now, noise),
            now: now.clone(),
            before,
            time,
            seconds,
            gain,
            noise,
            brightness,
            foreground,
        }
    }

    /// Takes the frame into the average, except under `hands`: a hand may rest for as long as it likes.
    pub fn learn(&mut self, scene: &Scene, hands: impl FnOnce() -> Result<Plane>) -> Result<()> {
        self.unlearned_seconds += scene.seconds;
        if self.unlearned_seconds < LEARN_EVERY_SECONDS {
            return Ok(());
        }
        let elapsed = std::mem::take(&mut self.unlearned_seconds);
        let hands = hands()?;
        let free_and = |changing: bool| {
            let pixels = hands.pixels.iter().zip(&scene.changed.pixels);
            let pixels = pixels.map(|(&hand, &changed)| u8::from((hand == 0) & ((changed >= STANDS_OUT) == changing)));
            Plane { size: hands.size, pixels: pixels.collect() }
        };
        for (mask, seconds) in [(free_and(false), LEARN_SECONDS), (free_and(true), LEARN_CHANGING_SECONDS)] {
            let rate = ema_alpha(elapsed / if scene.upheaval { RELEARN_SECONDS } else { seconds });
            for (average, plane) in self.average.iter_mut().zip(&scene.now.planes) {
                cv::accumulate_weighted(&plane.mat()?, &mut average.mat_mut()?, rate.into(), &mask.mat()?)?;
            }
        }
        Ok(())
    }
}

impl Scene {
    pub fn size(&self) -> IVec2 {
        self.now.size()
    }

    /// The velocity of `step`, in pixels a second. A frame counts as at least 1/60 s, since frames that a camera hands
    /// over in a burst were taken further apart than they arrive.
    pub fn velocity_of(&self, step: Vec2) -> Vec2 {
        step / self.seconds.max(1.0 / 60.0)
    }

    /// `None` outside the picture.
    pub fn is_foreground(&self, at: IVec2) -> Option<bool> {
        Some(self.foreground.get(at)? >= STANDS_OUT)
    }

    /// Whether a pixel differs from the frame before. `None` outside the picture.
    pub fn has_changed(&self, at: IVec2) -> Option<bool> {
        Some(self.changed.get(at)? >= STANDS_OUT)
    }
}

/// What auto-exposure and white balance have done, which is the same to all pixels.
#[derive(PartialEq)]
struct Exposure {
    gain: f32,
    shifts: [f32; 3],
}

impl Exposure {
    const UNCHANGED: Self = Self { gain: 1.0, shifts: [0.0; 3] };

    fn between<T: Copy + Into<f32>>(old: &[Plane<T>; 3], now: &Picture) -> Self {
        let pairs = |index: usize| {
            let old = old[index].pixels.iter().step_by(SPARSE);
            let now = now.planes[index].pixels.iter().step_by(SPARSE);
            old.zip(now).map(|(&old, &now)| (old.into(), f32::from(now)))
        };
        let usable = pairs(0).filter(|(old, now)| WELL_EXPOSED.contains(old) && WELL_EXPOSED.contains(now));
        let gain = median(usable.map(|(old, now)| now / old)).unwrap_or(1.0);
        let shift = |index| median(pairs(index).map(|(old, now)| now - old * gain)).unwrap_or(0.0);
        Self { gain, shifts: [0.0, shift(1), shift(2)] }
    }

    #[inline]
    fn applied(&self, plane: usize, value: f32) -> f32 {
        value * self.gain + self.shifts[plane]
    }
}

fn scaled_to_threshold(distances: &Plane, now: &Picture, noise: f32) -> Plane {
    let floor = THRESHOLD_LEVELS + THRESHOLD_PER_NOISE * noise;
    let pixels = distances.pixels.iter().zip(&now.planes[0].pixels).map(|(&distance, &brightness)| {
        level(f32::from(STANDS_OUT) * f32::from(distance) / (floor + THRESHOLD_PER_BRIGHTNESS * f32::from(brightness)))
    });
    Plane { size: distances.size, pixels: pixels.collect() }
}
