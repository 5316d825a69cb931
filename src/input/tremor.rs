//! Notices a hand that shakes, and steadies it. Any other hand passes through untouched, and so with no lag.
//!
//! Steering is irregular and slow, and a tremor is one quick tone. So a hand shakes if a single frequency holds most
//! of its acceleration. The mean over one period of that tone removes it and its overtones, and is half a period late.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use glam::Vec2;

/// A tone is looked for in this much of the past.
const WINDOW_SECONDS: f32 = 0.8;
/// The frequencies that are tried, in steps of a quarter of a hertz. A wave is slower.
const QUARTER_HERTZ: RangeInclusive<u8> = 14..=48;
/// A camera shows a tone only if it has this many frames in each period.
const LEAST_FRAMES_A_PERIOD: f32 = 2.4;
/// A tone is a tremor if it has at least this fraction of the acceleration's power.
const LEAST_FRACTION: f32 = 0.7;
/// The tone's amplitude in palms. Less is the tracker's own noise, and more is done on purpose.
const AMPLITUDES: RangeInclusive<f32> = 0.04..=0.5;
/// Acceleration is cut to this many times its median, so that one sharp stroke cannot drown the tone.
const OUTLIER_MEDIANS: f32 = 2.0;
/// The tone must be found for this long without a break, since a tracker that is unsure makes brief ones.
const CONFIRMING_SECONDS: f32 = 0.2;
/// Brisk steering hides a tremor that has not stopped, so steadying lasts this long after the tone was last found.
const HOLD_SECONDS: f32 = 6.0;
/// No tremor is quite even, and the tracker wanders under one. So the pointer follows the mean at once only from this many
/// amplitudes away, and ever more slowly from nearer.
const SLACK_AMPLITUDES: f32 = 3.0;
/// It comes and goes over this long, so that the pointer does not jump.
const BLEND_SECONDS: f32 = 0.2;

#[derive(Default)]
pub struct Tremor {
    /// One place for each camera frame, the latest first.
    places: VecDeque<Vec2>,
    has_skipped_a_repeat: bool,
    tone: Tone,
    calm_place: Vec2,
    found_seconds: f32,
    hold_seconds: f32,
    /// From 0 for the hand as it is to 1 for the mean.
    blend: f32,
}

#[derive(Clone, Copy, Default)]
struct Tone {
    period_frames: f32,
    amplitude_palms: f32,
}

impl Tremor {
    /// For a hand that has been out of view. It is taken to shake as it did before.
    pub fn forget_path(&mut self) {
        self.places.clear();
    }

    /// Takes in where the hand is, `interval` seconds after the last frame. Returns where it is meant to be.
    pub fn steady(&mut self, at: Vec2, palm: Vec2, interval: f32) -> Vec2 {
        // A camera that sends some pictures twice would make a tone of any even sweep.
        self.has_skipped_a_repeat = self.places.front() == Some(&at) && !self.has_skipped_a_repeat;
        if !self.has_skipped_a_repeat {
            let frames = (WINDOW_SECONDS / interval).round() as usize;
            self.places.push_front(at);
            self.places.truncate(frames);
            let found = if self.places.len() == frames { self.find_tone(palm, interval) } else { None };
            self.found_seconds = if found.is_some() { self.found_seconds + interval } else { 0.0 };
            if let Some(tone) = found.filter(|_| self.found_seconds > CONFIRMING_SECONDS || self.blend > 0.0) {
                self.tone = tone;
                self.hold_seconds = HOLD_SECONDS;
            }
        }
        self.hold_seconds = (self.hold_seconds - interval).max(0.0);
        let way = if self.hold_seconds > 0.0 { 1.0 } else { -1.0 };
        self.blend = (self.blend + way * interval / BLEND_SECONDS).clamp(0.0, 1.0);
        if self.blend == 0.0 {
            self.calm_place = at;
            return at;
        }
        let gap = self.mean_of_last_period() - self.calm_place;
        let urgency = (gap / palm).length() / (SLACK_AMPLITUDES * self.tone.amplitude_palms);
        self.calm_place += gap * urgency.powi(2).max(1.0 - self.blend).min(1.0);
        at.lerp(self.calm_place, self.blend)
    }

    fn mean_of_last_period(&self) -> Vec2 {
        let weighted = (0_u8..).zip(&self.places).map(|(age, place)| {
            let weight = (self.tone.period_frames - f32::from(age)).clamp(0.0, 1.0);
            (*place * weight).extend(weight)
        });
        let sum: glam::Vec3 = weighted.sum();
        sum.truncate() / sum.z
    }

    /// The peak of the acceleration's periodogram, if it is a tremor's.
    fn find_tone(&self, palm: Vec2, interval: f32) -> Option<Tone> {
        let second_difference = |age: usize| self.places[age - 2] - 2.0 * self.places[age - 1] + self.places[age];
        let mut accelerations = Vec::from_iter((2..self.places.len()).map(|age| second_difference(age) / palm));
        let mut sizes = Vec::from_iter(accelerations.iter().map(|acceleration| acceleration.length()));
        sizes.sort_by(f32::total_cmp);
        let most = OUTLIER_MEDIANS * sizes.get(sizes.len() / 2)?;
        accelerations.iter_mut().for_each(|acceleration| *acceleration = acceleration.clamp_length_max(most));

        let count = accelerations.len() as f32;
        let amplitude_at = |period: f32| {
            let mut across = Vec2::ZERO;
            let mut down = Vec2::ZERO;
            for (age, acceleration) in (0_u8..).zip(&accelerations) {
                let phasor = Vec2::from_angle(TAU * f32::from(age) / period);
                across += phasor * acceleration.x;
                down += phasor * acceleration.y;
            }
            2.0 * across.length().hypot(down.length()) / count
        };
        let periods = QUARTER_HERTZ.map(|quarters| 4.0 / (f32::from(quarters) * interval));
        let tones =
            periods.filter(|&period| period >= LEAST_FRAMES_A_PERIOD).map(|period| (period, amplitude_at(period)));
        let (period, amplitude) = tones.max_by(|a, b| a.1.total_cmp(&b.1))?;

        let power = accelerations.iter().map(|acceleration| acceleration.length_squared()).sum::<f32>() / count;
        // A second difference scales a tone by this.
        let amplitude_palms = amplitude / (2.0 - 2.0 * (TAU / period).cos());
        let is_one_tone = amplitude.powi(2) / 2.0 >= LEAST_FRACTION * power;
        (is_one_tone && AMPLITUDES.contains(&amplitude_palms))
            .then_some(Tone { period_frames: period, amplitude_palms })
    }
}
