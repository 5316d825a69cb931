//! The music: a loop for each world, and one for everywhere else. All keep to the white keys, as the bricks' sounds do.

use super::synth::{Tape, Voice};
use crate::level::World;

const BEATS_PER_BAR: usize = 8;

struct Tune {
    beat_seconds: f32,
    /// One chord for each bar, as MIDI notes with the bass first.
    chords: &'static [[f32; 4]],
    lead: Voice,
    /// Semitones above the chord.
    lead_height: f32,
    /// Two patterns, for alternate bars. Each pair is a beat of the bar, and the index of the chord's note to play.
    ripples: [&'static [(usize, usize)]; 2],
    /// The beats on which the bass is plucked.
    pulse: &'static [usize],
}

#[rustfmt::skip]
fn tune(world: Option<World>) -> Tune {
    match world {
        // Slow, in A minor.
        None => Tune {
            beat_seconds: 0.36,
            chords: &[
                [45.0, 57.0, 60.0, 64.0], [41.0, 57.0, 60.0, 67.0], [48.0, 55.0, 62.0, 64.0], [43.0, 55.0, 60.0, 62.0],
                [45.0, 57.0, 64.0, 67.0], [38.0, 57.0, 60.0, 65.0], [41.0, 55.0, 60.0, 64.0], [40.0, 55.0, 62.0, 64.0],
            ],
            lead: Voice::Mallet,
            lead_height: 12.0,
            ripples: [&[(0, 1), (3, 3), (5, 2), (6, 3)], &[(1, 2), (2, 3), (4, 1), (7, 2)]],
            pulse: &[],
        },
        // Bright, in C major.
        Some(World::Shallows) => Tune {
            beat_seconds: 0.3,
            chords: &[
                [48.0, 60.0, 64.0, 67.0], [43.0, 59.0, 62.0, 67.0], [45.0, 60.0, 64.0, 69.0], [41.0, 60.0, 65.0, 69.0],
                [48.0, 64.0, 67.0, 72.0], [40.0, 59.0, 64.0, 67.0], [41.0, 57.0, 60.0, 65.0], [43.0, 59.0, 62.0, 65.0],
            ],
            lead: Voice::Mallet,
            lead_height: 12.0,
            ripples: [&[(0, 1), (2, 2), (3, 3), (6, 2)], &[(0, 3), (2, 2), (4, 1), (5, 2)]],
            pulse: &[0, 4],
        },
        // A skipping three, three and two, in G mixolydian.
        Some(World::Reef) => Tune {
            beat_seconds: 0.24,
            chords: &[
                [43.0, 59.0, 62.0, 67.0], [43.0, 60.0, 64.0, 67.0], [41.0, 57.0, 60.0, 65.0], [48.0, 60.0, 64.0, 67.0],
                [43.0, 62.0, 67.0, 71.0], [38.0, 62.0, 65.0, 69.0], [41.0, 60.0, 65.0, 69.0], [43.0, 59.0, 62.0, 67.0],
            ],
            lead: Voice::Bell,
            lead_height: 12.0,
            ripples: [&[(0, 3), (1, 2), (3, 3), (4, 1), (6, 2)], &[(1, 1), (2, 2), (3, 3), (6, 3), (7, 2)]],
            pulse: &[0, 3, 6],
        },
        // Rolling, in D dorian.
        Some(World::Kelp) => Tune {
            beat_seconds: 0.28,
            chords: &[
                [38.0, 57.0, 62.0, 65.0], [43.0, 59.0, 62.0, 67.0], [38.0, 57.0, 60.0, 65.0], [45.0, 55.0, 60.0, 64.0],
                [41.0, 57.0, 60.0, 64.0], [43.0, 59.0, 62.0, 64.0], [48.0, 55.0, 60.0, 64.0], [45.0, 57.0, 60.0, 64.0],
            ],
            lead: Voice::Slide(0.0),
            lead_height: 0.0,
            ripples: [&[(0, 1), (1, 2), (2, 3), (3, 2), (4, 1), (5, 2), (6, 3)], &[(0, 3), (1, 2), (2, 1), (4, 2), (6, 1)]],
            pulse: &[0],
        },
        // A heavy tread under a ship's bell, in E phrygian.
        Some(World::Wreck) => Tune {
            beat_seconds: 0.33,
            chords: &[
                [40.0, 52.0, 55.0, 59.0], [41.0, 53.0, 57.0, 60.0], [40.0, 52.0, 55.0, 59.0], [38.0, 53.0, 57.0, 62.0],
                [45.0, 52.0, 57.0, 60.0], [43.0, 55.0, 59.0, 62.0], [41.0, 53.0, 57.0, 60.0], [40.0, 52.0, 55.0, 59.0],
            ],
            lead: Voice::Bell,
            lead_height: 0.0,
            ripples: [&[(0, 3), (3, 2), (4, 1)], &[(0, 2), (4, 3), (7, 2)]],
            pulse: &[0, 2, 4, 6],
        },
        // A heartbeat, and a few far notes.
        Some(World::Abyss) => Tune {
            beat_seconds: 0.27,
            chords: &[
                [33.0, 52.0, 57.0, 59.0], [33.0, 53.0, 57.0, 60.0], [35.0, 53.0, 59.0, 62.0], [33.0, 52.0, 57.0, 60.0],
                [38.0, 53.0, 57.0, 64.0], [36.0, 52.0, 55.0, 59.0], [35.0, 50.0, 53.0, 59.0], [40.0, 52.0, 53.0, 59.0],
            ],
            lead: Voice::Bell,
            lead_height: 24.0,
            ripples: [&[(2, 3)], &[(3, 2), (6, 1)]],
            pulse: &[0, 1, 4, 5],
        },
    }
}

pub fn compose(world: Option<World>) -> Tape {
    let tune = tune(world);
    let bar_seconds = tune.beat_seconds * BEATS_PER_BAR as f32;
    let mut tape = Tape::new(bar_seconds * tune.chords.len() as f32);
    for (bar, chord) in tune.chords.iter().enumerate() {
        let start = |beat: usize| bar as f32 * bar_seconds + beat as f32 * tune.beat_seconds;
        for &note in chord {
            tape.note(Voice::Pad, start(0), note, bar_seconds / 3.0, 0.35);
        }
        for &(beat, note) in tune.ripples[bar % tune.ripples.len()] {
            tape.note(tune.lead, start(beat), chord[note] + tune.lead_height, 0.3, 0.14);
        }
        for &beat in tune.pulse {
            tape.note(Voice::Mallet, start(beat), chord[0] + 12.0, 0.12, 0.2);
        }
    }
    tape
}

#[test]
fn each_world_has_a_loop_of_its_own_that_neither_clips_nor_clicks() {
    let mut loops = Vec::new();
    use strum::VariantArray;

    for world in World::VARIANTS.iter().copied().map(Some).chain([None]) {
        let samples = compose(world).samples;
        assert!(samples.iter().all(|sample| sample.abs() < 1.0) && samples.iter().any(|sample| sample.abs() > 0.2));
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.03 && !loops.contains(&samples), "{world:?}");
        loops.push(samples);
    }
}
