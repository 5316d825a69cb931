//! The music: a slow loop in A minor, whose five-note scale the bricks share.

use super::synth::{Tape, Voice};

const BEAT_SECONDS: f32 = 0.36;
const BEATS_PER_BAR: usize = 8;
/// One chord for each bar, as MIDI notes with the bass first.
const CHORDS: [[f32; 4]; 8] = [
    [45.0, 57.0, 60.0, 64.0],
    [41.0, 57.0, 60.0, 67.0],
    [48.0, 55.0, 62.0, 64.0],
    [43.0, 55.0, 60.0, 62.0],
    [45.0, 57.0, 64.0, 67.0],
    [38.0, 57.0, 60.0, 65.0],
    [41.0, 55.0, 60.0, 64.0],
    [40.0, 55.0, 62.0, 64.0],
];
/// Two mallet patterns, for alternate bars. Each pair is a beat of the bar, and the index of the chord's note to play.
const RIPPLES: [[(usize, usize); 4]; 2] = [[(0, 1), (3, 3), (5, 2), (6, 3)], [(1, 2), (2, 3), (4, 1), (7, 2)]];

pub fn compose() -> Tape {
    let bar_seconds = BEAT_SECONDS * BEATS_PER_BAR as f32;
    let mut tape = Tape::new(bar_seconds * CHORDS.len() as f32);
    for (bar, chord) in CHORDS.iter().enumerate() {
        let start = bar as f32 * bar_seconds;
        for &note in chord {
            tape.note(Voice::Pad, start, note, bar_seconds / 3.0, 0.35);
        }
        for (beat, note) in RIPPLES[bar % RIPPLES.len()] {
            tape.note(Voice::Mallet, start + beat as f32 * BEAT_SECONDS, chord[note] + 12.0, 0.3, 0.14);
        }
    }
    tape
}

#[test]
fn the_loop_neither_clips_nor_clicks() {
    let samples = compose().samples;
    assert!(samples.iter().all(|sample| sample.abs() < 1.0) && samples.iter().any(|sample| sample.abs() > 0.2));
    assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.02);
}
