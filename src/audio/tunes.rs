//! The tunes. All keep to the white keys, as the bricks' sounds do, so a hit never clashes with the music.

use super::synth::Voice;
use crate::level::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Menu,
    World(World),
    Boss,
}

/// Eight bars of eight steps. In every pattern, `.` is a rest.
pub struct Tune {
    pub beats_per_minute: f32,
    /// The root of each bar's chord.
    pub roots: &'static str,
    pub lead: Voice,
    /// A note or a rest for each step. `|` marks the bars.
    pub melody: &'static str,
    /// One bar: the degree of the chord's scale at each step, where 1 is the root.
    pub bass: &'static str,
    /// One bar of half steps: `k` is the kick, `s` the snare and `h` the hi-hat.
    pub pulse: &'static str,
    /// The same, for the drums that a combo brings in.
    pub drums: &'static str,
}

#[rustfmt::skip]
pub fn tune(theme: Theme) -> Tune {
    match theme {
        // Easy-going, in A minor.
        Theme::Menu => Tune {
            beats_per_minute: 100.0,
            roots: "AFCGAFGE",
            lead: Voice::Mallet,
            melody: "E5 . A5 . B5 C6 B5 A5 | A5 . . F5 . . C5 . | E5 . G5 . C6 . B5 G5 | D5 . G5 . B5 . . . | \
                     E5 . A5 . B5 C6 D6 E6 | C6 . A5 . F5 . A5 . | B5 . G5 . D5 . G5 A5 | B5 . . G5 E5 . . .",
            bass: "1..1..5.",
            pulse: "k...h...k.h.h...",
            drums: "..h.s.h...h.s.hh",
        },
        // Bright, in C major.
        Theme::World(World::Shallows) => Tune {
            beats_per_minute: 116.0,
            roots: "CGAFCEFG",
            lead: Voice::Mallet,
            melody: "G5 . E5 G5 C6 . G5 . | B5 . G5 . D5 E5 G5 . | A5 . E5 A5 C6 . B5 A5 | A5 . F5 . C5 . . . | \
                     G5 . E5 G5 C6 . D6 E6 | B5 . G5 . E5 G5 B5 . | A5 C6 A5 F5 A5 . C6 . | D6 . B5 G5 D5 . . .",
            bass: "1.5.1.51",
            pulse: "k.h...h.k.h...h.",
            drums: "h...s..hh..ks..h",
        },
        // A skipping three, three and two, in G mixolydian.
        Theme::World(World::Reef) => Tune {
            beats_per_minute: 126.0,
            roots: "GCFCGDFG",
            lead: Voice::Bell,
            melody: "D5 . G5 B5 . G5 D6 . | C6 . . G5 . E5 G5 . | F5 . A5 C6 . A5 F5 . | E5 . . G5 . . C5 . | \
                     D5 . G5 B5 . D6 E6 D6 | D6 . . A5 . F5 A5 . | C6 . A5 F5 . A5 C6 . | B5 . . G5 . . . .",
            bass: "1..5..8.",
            pulse: "k.h...k.h...k.h.",
            drums: "...s..s....s..sh",
        },
        // Swaying, in D dorian.
        Theme::World(World::Kelp) => Tune {
            beats_per_minute: 104.0,
            roots: "DGDAFGCA",
            lead: Voice::Slide(0.0),
            melody: "D5 F5 A5 . . G5 F5 . | G5 . B5 . . A5 G5 . | F5 A5 D6 . C6 A5 . F5 | E5 . . . C5 . E5 . | \
                     F5 . A5 C6 . A5 F5 . | G5 . B5 D6 . B5 G5 . | E6 . D6 C6 . G5 . E5 | A5 . . . . . . .",
            bass: "1.158.5.",
            pulse: "k..h..k.h..h..h.",
            drums: ".h..s...kh..s.h.",
        },
        // A heavy tread under a ship's bell, in E phrygian.
        Theme::World(World::Wreck) => Tune {
            beats_per_minute: 96.0,
            roots: "EFEDAGFE",
            lead: Voice::Bell,
            melody: "E5 . . B4 E5 . G5 . | F5 . . . A5 . F5 . | E5 . G5 . B5 . A5 G5 | F5 . . . D5 . . . | \
                     A5 . . E5 A5 . C6 . | B5 . . . G5 . D5 . | C6 . A5 . F5 . A5 F5 | E5 . . . . . . .",
            bass: "1.1.5.1.",
            pulse: "k...k..hk...k.h.",
            drums: "..h.s.h...h.s.ss",
        },
        // A heartbeat, and a few far notes.
        Theme::World(World::Abyss) => Tune {
            beats_per_minute: 88.0,
            roots: "AFDAFCDE",
            lead: Voice::Bell,
            melody: "E6 . . . B5 . C6 . | A5 . . . . . E6 . | F6 . . E6 D6 . . . | E6 . . . . . . . | \
                     C6 . . . A5 . C6 . | G5 . . . E6 . . . | D6 . F6 . A5 . D6 . | B5 . . . . . . .",
            bass: "11..11.5",
            pulse: "k.k...h.k.k...h.",
            drums: ".h..s..h.h..s.hh",
        },
        // A chase, in A minor.
        Theme::Boss => Tune {
            beats_per_minute: 144.0,
            roots: "AAFEAADE",
            lead: Voice::Pluck,
            melody: "A5 . A5 B5 C6 . A5 . | E6 . D6 C6 B5 C6 A5 . | F5 . A5 C6 F6 . E6 C6 | B5 . G5 . E5 F5 E5 . | \
                     A5 . A5 B5 C6 . E6 . | E6 F6 E6 D6 C6 . A5 . | D6 . F6 D6 A5 . D6 . | E6 E6 . B5 E5 . F5 .",
            bass: "11811581",
            pulse: "k.h.k.h.k.h.k.hh",
            drums: ".h.hs..h.h.hs.ss",
        },
    }
}
