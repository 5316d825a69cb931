//! Makes samples from a few simple voices.

use std::f32::consts::TAU;

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Samples a second. No sound here needs a frequency above half of this rate.
const RATE: f32 = 24_000.0;
/// A note has died away after this many of its decay times.
const DECAYS: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    /// A wooden bar.
    Mallet,
    Bell,
    /// A string. Its overtones let small speakers suggest a bass that they cannot play.
    Pluck,
    /// Slow to start, for chords.
    Pad,
    /// Slides by this many semitones over each decay time.
    Slide(f32),
    /// Noise, as dull or bright as the note.
    Rush,
}

pub struct SampleBuffer {
    pub samples: Vec<f32>,
}

impl SampleBuffer {
    pub fn new(seconds: f32) -> Self {
        Self { samples: vec![0.0; (seconds * RATE) as usize] }
    }

    /// Adds a note, numbered as in MIDI.
    fn note(&mut self, voice: Voice, start_seconds: f32, note: f32, decay_seconds: f32, level: f32) {
        let hertz = 440.0 * ((note - 69.0) / 12.0).exp2();
        let mut rng = Pcg32::seed_from_u64(1);
        let mut phase = 0.0_f32;
        let mut rush = 0.0;
        for index in 0..(decay_seconds * DECAYS * RATE) as usize {
            let seconds = index as f32 / RATE;
            let decays = index as f32 / RATE / decay_seconds;
            let slid = if let Voice::Slide(semitones) = voice { (semitones * decays / 12.0).exp2() } else { 1.0 };
            phase += TAU * hertz * slid / RATE;
            let (wave, attack_seconds) = match voice {
                Voice::Mallet => (phase.sin() + 0.35 * (4.0 * phase).sin() * (-3.0 * decays).exp(), 0.002),
                Voice::Bell => (0.7 * phase.sin() + 0.4 * (2.76 * phase).sin() * (-decays).exp(), 0.002),
                Voice::Pluck => {
                    let overtone =
                        |number: f32| (number * phase).sin() / number * (-0.5 * (number - 1.0) * decays).exp();
                    (0.7 * [1.0, 2.0, 3.0, 4.0, 5.0].map(overtone).iter().sum::<f32>(), 0.004)
                }
                Voice::Pad => (0.5 * (phase.sin() + (1.004 * phase).sin()) + 0.15 * (2.0 * phase).sin(), decay_seconds),
                Voice::Slide(_) => (phase.sin() + 0.2 * (3.0 * phase).sin(), 0.003),
                Voice::Rush => {
                    let openness = (TAU * hertz / RATE).min(1.0);
                    rush += (rng.random_range(-1.0..1.0) - rush) * openness;
                    (rush / openness.sqrt(), 0.003)
                }
            };
            let envelope = (seconds / attack_seconds).min(1.0) * (-decays).exp() * (1.0 - decays / DECAYS);
            self.samples[(start_seconds * RATE) as usize + index] += level * wave * envelope;
        }
    }

    /// Mixes `other` in. What runs past the end comes round to the start, as a loop needs.
    pub fn add(&mut self, other: &Self, start_seconds: f32) {
        let length = self.samples.len();
        for (index, sample) in ((start_seconds * RATE) as usize..).zip(&other.samples) {
            self.samples[index % length] += sample;
        }
    }

    /// Scaled to this root mean square.
    pub fn at_level(mut self, level: f32) -> Self {
        let mean_square = self.samples.iter().map(|sample| sample * sample).sum::<f32>() / self.samples.len() as f32;
        self.samples.iter_mut().for_each(|sample| *sample *= level / mean_square.sqrt());
        self
    }

    pub fn into_sound(self) -> StaticSoundData {
        let frames = self.samples.into_iter().map(Frame::from_mono).collect();
        StaticSoundData { sample_rate: RATE as u32, frames, settings: StaticSoundSettings::default(), slice: None }
    }
}

/// A short sound, from notes that are each a voice, a start, a note, a decay time and a level.
pub fn phrase(notes: &[(Voice, f32, f32, f32, f32)]) -> SampleBuffer {
    let mut buffer = SampleBuffer::new(
        notes.iter().map(|&(_, start, _, decay, _)| start + decay * DECAYS).fold(0.0, f32::max) + 0.01,
    );
    for &(voice, start, note, decay, level) in notes {
        buffer.note(voice, start, note, decay, level);
    }
    buffer
}
