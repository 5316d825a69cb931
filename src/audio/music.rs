//! Arranges a tune as loops of one length, which are played together. The first is the whole tune with its pulse, and
//! each of the others comes in as the combo grows.

use super::synth::{SampleBuffer, Voice, phrase};
use super::tunes::{Theme, Tune, tune};

pub const LAYERS: usize = 3;
const STEPS_PER_BAR: usize = 8;
/// The root mean square of each layer, at full volume. So every tune is as loud as the others.
const LEVELS: [f32; LAYERS] = [0.115, 0.05, 0.045];
/// Semitones above C.
const WHITE_KEYS: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

pub fn arrange(theme: Theme) -> [SampleBuffer; LAYERS] {
    let tune = tune(theme);
    let mut layers = [(); LAYERS].map(|()| Part::of(&tune));
    let [whole, groove, descant] = &mut layers;
    whole.drums(tune.pulse);
    groove.drums(tune.drums);
    for (bar, root) in tune.roots.chars().map(white_key).enumerate() {
        let first_step = (bar * STEPS_PER_BAR) as f32;
        for degree in [0, 2, 4] {
            whole.note(Voice::Pad, first_step, midi((root + degree) % 7, 4), 2.5, 0.16);
        }
        for (step, degree) in (0..).zip(tune.bass.chars()) {
            if let Some(degree) = degree.to_digit(10) {
                whole.note(Voice::Pluck, first_step + step as f32, midi(root + degree as i32 - 1, 2), 0.9, 0.3);
            }
        }
        for (half_step, degree) in (0..2 * STEPS_PER_BAR).zip([0, 2, 4, 7, 4, 2].into_iter().cycle()) {
            groove.note(Voice::Pluck, first_step + half_step as f32 / 2.0, midi(root + degree, 4), 0.3, 0.14);
        }
    }
    for (step, key, octave) in melody(&tune) {
        whole.note(tune.lead, step, midi(key, octave), 1.0, 0.24);
        // A sixth below, and an echo above.
        descant.note(Voice::Pluck, step, midi(key - 5, octave), 1.0, 0.2);
        descant.note(Voice::Bell, step + 1.5, midi(key, octave + 1), 0.6, 0.08);
    }
    let mut levels = LEVELS.into_iter();
    layers.map(|part| part.buffer.at_level(levels.next().unwrap_or_default()))
}

/// One layer, while it is being written.
struct Part {
    buffer: SampleBuffer,
    step_seconds: f32,
    bars: usize,
    /// Each different note is synthesised once, since the sounds of play wait while a tune is arranged.
    notes: Vec<((Voice, f32, f32, f32), SampleBuffer)>,
}

impl Part {
    fn of(tune: &Tune) -> Self {
        let step_seconds = 30.0 / tune.beats_per_minute;
        let bars = tune.roots.len();
        Self {
            buffer: SampleBuffer::new(step_seconds * (bars * STEPS_PER_BAR) as f32),
            step_seconds,
            bars,
            notes: Vec::new(),
        }
    }

    fn note(&mut self, voice: Voice, step: f32, note: f32, decay_steps: f32, level: f32) {
        let wanted = (voice, note, decay_steps, level);
        let place = self.notes.iter().position(|(made, _)| *made == wanted).unwrap_or_else(|| {
            self.notes.push((wanted, phrase(&[(voice, 0.0, note, decay_steps * self.step_seconds, level)])));
            self.notes.len() - 1
        });
        self.buffer.add(&self.notes[place].1, step * self.step_seconds);
    }

    /// Plays `pattern` in every bar.
    fn drums(&mut self, pattern: &str) {
        let kick = phrase(&[(Voice::Slide(-8.0), 0.0, 50.0, 0.06, 0.45), (Voice::Rush, 0.0, 95.0, 0.005, 0.12)]);
        let snare = phrase(&[(Voice::Rush, 0.0, 112.0, 0.05, 0.3), (Voice::Slide(-3.0), 0.0, 57.0, 0.03, 0.2)]);
        let hi_hat = phrase(&[(Voice::Rush, 0.0, 127.0, 0.015, 0.14)]);
        for (half_step, drum) in pattern.repeat(self.bars).chars().enumerate() {
            let drum = match drum {
                'k' => &kick,
                's' => &snare,
                'h' => &hi_hat,
                _ => continue,
            };
            self.buffer.add(drum, half_step as f32 / 2.0 * self.step_seconds);
        }
    }
}

/// Each note's step, white key and octave.
fn melody(tune: &Tune) -> impl Iterator<Item = (f32, i32, i32)> {
    let steps = tune.melody.split_whitespace().filter(|word| *word != "|").enumerate();
    steps.filter_map(|(step, name)| Some((step as f32, white_key(name.chars().next()?), name.get(1..)?.parse().ok()?)))
}

/// 0 for C, up to 6 for B.
fn white_key(letter: char) -> i32 {
    (letter as i32 - 'C' as i32).rem_euclid(7)
}

/// `key` counts white keys from the C of `octave`, and may run past it either way.
fn midi(key: i32, octave: i32) -> f32 {
    (12 * (octave + 1 + key.div_euclid(7)) + WHITE_KEYS[key.rem_euclid(7) as usize]) as f32
}

#[test]
fn each_theme_has_a_tune_of_its_own_that_fills_its_bars_and_does_not_clip() {
    use strum::VariantArray;

    assert_eq!([midi(white_key('A'), 4), midi(-1, 4), midi(7, 4)], [69.0, 59.0, 72.0]);
    let mut melodies = Vec::new();
    for theme in crate::level::World::VARIANTS.iter().copied().map(Theme::World).chain([Theme::Menu, Theme::Boss]) {
        let tune = tune(theme);
        let bars = Vec::from_iter(tune.melody.split('|').map(|bar| bar.split_whitespace().count()));
        assert_eq!(bars, vec![STEPS_PER_BAR; tune.roots.len()], "{theme:?}");
        assert_eq!([tune.bass.len(), tune.pulse.len() / 2, tune.drums.len() / 2], [STEPS_PER_BAR; 3], "{theme:?}");
        assert!(!melodies.contains(&tune.melody));
        melodies.push(tune.melody);
        let [whole, ..] = arrange(theme);
        let peak = whole.samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.3..1.0).contains(&peak), "{theme:?}: {peak}");
    }
}
