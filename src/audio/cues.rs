//! What each event sounds like.

use super::synth::Voice::{Bell, Mallet, Rush, Slide};
use super::synth::{SampleBuffer, phrase};
use crate::game::{Event, Part, field};

/// A combo climbs this scale, in semitones, and stays on its last note.
const COMBO_SCALE: [f32; 11] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0, 19.0, 22.0, 24.0];

/// From this many hits, a combo shimmers.
const LONG_COMBO: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Tick,
    Confirm,
    Side,
    Paddle,
    Steel,
    Crack,
    Break,
    Boom,
    Laser,
    Gift,
    Curse,
    Thunder,
    Miss,
    Fanfare,
    Whoosh,
    Smash,
    Grab,
    Throw,
    Surf,
    Plop,
    Unlock,
    Warp,
    Bullseye,
    /// It lasts as long as the warning of an attack, and quickens.
    Alarm,
    Roar,
    /// A button that a closed hand has pressed.
    Choose,
    /// The combo has reached another multiple.
    Chord,
    /// Rings over each hit of a long combo.
    Shimmer,
    Pearl,
    /// A roll that builds while a ball nears the last brick.
    Swell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// Where the sound comes from: 0 is the left wall and 1 the right.
    pub place: f32,
    pub semitones: f32,
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, place: 0.5, semitones: 0.0 }
    }
}

impl Cue {
    /// All that `event` sounds like.
    pub fn of(event: &Event) -> Vec<Self> {
        let mut cues = Vec::from_iter(Self::main(event));
        if matches!(event, Event::HitBrick { combo: LONG_COMBO.., .. }) {
            cues.push(Self { sound: Sound::Shimmer, ..cues[0] });
        }
        cues
    }

    fn main(event: &Event) -> Option<Self> {
        let placed =
            |sound, at: glam::Vec2| Self { sound, place: (at.x / field::WIDTH).clamp(0.0, 1.0), semitones: 0.0 };
        Some(match *event {
            Event::Passed { .. } | Event::Boosted { .. } => return None,
            // Each place along the field has its note, so that a sweep through pearls plays a run.
            Event::Gathered { at } => {
                let cue = placed(Sound::Pearl, at);
                Self { semitones: COMBO_SCALE[(cue.place * 7.0) as usize], ..cue }
            }
            Event::Lunged { at } => placed(Sound::Whoosh, at),
            Event::Smashed { at } => placed(Sound::Smash, at),
            Event::Ignited { at } => Self { semitones: 5.0, ..placed(Sound::Whoosh, at) },
            Event::Clapped { at } => placed(Sound::Surf, at),
            Event::Shorted { at } => placed(Sound::Curse, at),
            Event::Splashed { at } => placed(Sound::Plop, at),
            Event::Grabbed { at } => placed(Sound::Grab, at),
            Event::Thrown { at } => placed(Sound::Throw, at),
            Event::Multiplied { at, multiple } => Self {
                semitones: COMBO_SCALE[(multiple.saturating_sub(2) as usize).min(COMBO_SCALE.len() - 1)],
                ..placed(Sound::Chord, at)
            },
            Event::Counted => Sound::Tick.into(),
            Event::Served | Event::StormReady => Sound::Confirm.into(),
            Event::HitSide { at } => placed(Sound::Side, at),
            Event::HitPaddle { at } => placed(Sound::Paddle, at),
            Event::HitSteel { at } | Event::HitShield { at } => placed(Sound::Steel, at),
            Event::HitBrick { rect, brick, combo, .. } => Self {
                semitones: COMBO_SCALE[(combo.saturating_sub(1) as usize / 2).min(COMBO_SCALE.len() - 1)],
                ..placed(if brick.hits_left() == Some(0) { Sound::Break } else { Sound::Crack }, rect.centre())
            },
            Event::Crashed { at, .. } => placed(Sound::Break, at),
            Event::Exploded { at } => placed(Sound::Boom, at),
            Event::HitBoss { at, part: Part::WeakPoint, .. } => placed(Sound::Bullseye, at),
            Event::HitBoss { at, .. } => Self { semitones: -12.0, ..placed(Sound::Crack, at) },
            Event::BrokeLimb { at, .. } => placed(Sound::Break, at),
            Event::Pinched { at } => Self { semitones: -7.0, ..placed(Sound::Grab, at) },
            Event::BossWarned { at } => placed(Sound::Alarm, at),
            Event::BossAttacked { at } => Self { semitones: -7.0, ..placed(Sound::Whoosh, at) },
            Event::Stung { at } => placed(Sound::Curse, at),
            Event::BossEnraged { body } | Event::BossBeaten { body, .. } => placed(Sound::Roar, body.centre()),
            Event::Healed { rect } => Self { semitones: 5.0, ..placed(Sound::Plop, rect.centre()) },
            Event::Opened { rect, .. } => placed(Sound::Unlock, rect.centre()),
            Event::Jumped { to, .. } => placed(Sound::Warp, to),
            Event::Fired { at } => placed(Sound::Laser, at),
            Event::Caught { capsule, at } => {
                placed(if capsule.about().is_good { Sound::Gift } else { Sound::Curse }, at)
            }
            Event::Lightning { to, .. } => placed(Sound::Thunder, to),
            Event::Scored { at } => placed(Sound::Gift, at),
            Event::Missed { at } => placed(Sound::Miss, at),
            Event::LifeLost => Self { semitones: -12.0, ..Sound::Paddle.into() },
            Event::Cleared => Sound::Fanfare.into(),
        })
    }
}

impl Sound {
    /// Semitones either way by which each playing may differ, so that a repeat does not grate. A note must stay in tune.
    pub(super) fn detuning(self) -> f32 {
        use Sound::{Boom, Laser, Paddle, Plop, Side, Smash, Steel, Surf, Thunder, Whoosh};
        if matches!(self, Boom | Laser | Paddle | Plop | Side | Smash | Steel | Surf | Thunder | Whoosh) {
            1.5
        } else {
            0.15
        }
    }

    pub(super) fn synthesise(self) -> SampleBuffer {
        let rising = |notes: &[f32], gap: f32, decay| {
            let notes = notes.iter().enumerate().map(|(place, &note)| (Mallet, place as f32 * gap, note, decay, 0.22));
            phrase(&notes.collect::<Vec<_>>())
        };
        match self {
            Self::Tick => phrase(&[(Mallet, 0.0, 76.0, 0.025, 0.2)]),
            Self::Confirm => rising(&[76.0, 81.0], 0.06, 0.07),
            Self::Side => phrase(&[(Mallet, 0.0, 57.0, 0.025, 0.2)]),
            Self::Paddle => phrase(&[(Slide(-2.0), 0.0, 57.0, 0.06, 0.4), (Rush, 0.0, 80.0, 0.008, 0.15)]),
            Self::Steel => phrase(&[(Bell, 0.0, 88.0, 0.07, 0.15)]),
            Self::Crack => phrase(&[(Mallet, 0.0, 69.0, 0.035, 0.25), (Rush, 0.0, 95.0, 0.012, 0.15)]),
            Self::Break => phrase(&[(Mallet, 0.0, 69.0, 0.12, 0.3), (Rush, 0.0, 105.0, 0.02, 0.08)]),
            Self::Boom => phrase(&[(Rush, 0.0, 58.0, 0.16, 0.3), (Slide(-6.0), 0.0, 45.0, 0.12, 0.3)]),
            Self::Laser => phrase(&[(Slide(-8.0), 0.0, 93.0, 0.04, 0.1)]),
            Self::Gift => rising(&[72.0, 76.0, 79.0, 84.0], 0.05, 0.1),
            Self::Curse => rising(&[63.0, 60.0, 54.0], 0.08, 0.1),
            Self::Thunder => phrase(&[(Rush, 0.0, 110.0, 0.05, 0.3), (Rush, 0.04, 52.0, 0.3, 0.3)]),
            Self::Miss => phrase(&[(Slide(-7.0), 0.0, 62.0, 0.2, 0.3), (Rush, 0.0, 75.0, 0.2, 0.1)]),
            Self::Whoosh => phrase(&[(Rush, 0.0, 72.0, 0.03, 0.08), (Rush, 0.04, 88.0, 0.04, 0.1)]),
            Self::Smash => phrase(&[
                (Slide(-9.0), 0.0, 50.0, 0.1, 0.4),
                (Rush, 0.0, 100.0, 0.03, 0.2),
                (Slide(7.0), 0.03, 69.0, 0.08, 0.12),
            ]),
            Self::Grab => phrase(&[(Slide(-5.0), 0.0, 67.0, 0.03, 0.3), (Mallet, 0.06, 52.0, 0.08, 0.3)]),
            Self::Throw => phrase(&[(Slide(6.0), 0.0, 60.0, 0.05, 0.25)]),
            Self::Surf => phrase(&[
                (Rush, 0.0, 104.0, 0.015, 0.3),
                (Rush, 0.04, 66.0, 0.35, 0.22),
                (Slide(8.0), 0.04, 45.0, 0.25, 0.2),
            ]),
            Self::Plop => phrase(&[(Slide(14.0), 0.0, 57.0, 0.05, 0.35), (Rush, 0.02, 92.0, 0.09, 0.1)]),
            Self::Unlock => {
                phrase(&[(Bell, 0.0, 64.0, 0.05, 0.25), (Rush, 0.08, 62.0, 0.2, 0.15), (Bell, 0.2, 76.0, 0.2, 0.2)])
            }
            Self::Warp => phrase(&[(Slide(-10.0), 0.0, 81.0, 0.04, 0.15), (Slide(10.0), 0.07, 64.0, 0.06, 0.2)]),
            Self::Bullseye => phrase(&[
                (Slide(-6.0), 0.0, 48.0, 0.08, 0.35),
                (Bell, 0.0, 81.0, 0.2, 0.22),
                (Bell, 0.07, 88.0, 0.2, 0.15),
            ]),
            Self::Alarm => phrase(&[0.0, 0.35, 0.62, 0.82].map(|start| (Slide(1.0), start, 70.0, 0.05, 0.22))),
            Self::Roar => phrase(&[(Slide(-4.0), 0.0, 43.0, 0.3, 0.35), (Rush, 0.0, 55.0, 0.35, 0.22)]),
            Self::Choose => phrase(&[(Slide(-5.0), 0.0, 67.0, 0.03, 0.25), (Bell, 0.05, 81.0, 0.1, 0.2)]),
            Self::Chord => rising(&[57.0, 64.0, 69.0], 0.02, 0.22),
            Self::Shimmer => phrase(&[(Bell, 0.03, 76.0, 0.15, 0.08), (Bell, 0.09, 81.0, 0.15, 0.06)]),
            Self::Pearl => phrase(&[(Bell, 0.0, 81.0, 0.05, 0.09)]),
            Self::Swell => phrase(&std::array::from_fn::<_, 14, _>(|beat| {
                (Mallet, beat as f32 * 0.07, 45.0 + COMBO_SCALE[beat * 3 / 4], 0.09, 0.06 + 0.014 * beat as f32)
            })),
            Self::Fanfare => rising(&[60.0, 64.0, 67.0, 72.0, 76.0, 79.0, 84.0], 0.09, 0.25),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;
    use crate::game::Placed;
    use crate::level::Brick;
    use crate::rect::Rect;

    #[test]
    fn every_sound_is_heard_and_neither_clips_nor_clicks() {
        for sound in [
            Tick, Confirm, Side, Paddle, Steel, Crack, Break, Boom, Laser, Gift, Curse, Thunder, Miss, Fanfare, Whoosh,
            Smash, Grab, Throw, Surf, Plop, Unlock, Warp, Bullseye, Alarm, Roar, Choose, Chord, Shimmer, Pearl, Swell,
        ] {
            let samples = sound.synthesise().samples;
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(
                (0.05..0.9).contains(&peak) && samples[0] == 0.0 && samples.last() == Some(&0.0),
                "{sound:?}: {peak}"
            );
        }
    }

    #[test]
    fn a_hit_is_panned_to_its_brick_and_rises_with_the_combo() {
        let brick = Placed { brick: Brick::PLAIN, damage: 1, needed: true };
        let hits = |x, combo| {
            Cue::of(&Event::HitBrick { rect: Rect::new(x, 0.0, 80.0, 30.0), row: 0, brick, combo, points: 10 })
        };
        assert_eq!([1, 20].map(|combo| hits(0.0, combo).len()), [1, 2], "a long combo adds a voice");
        let hit = |x, combo| hits(x, combo)[0];
        assert!(hit(0.0, 1).place < 0.1 && hit(880.0, 1).place > 0.9);
        assert!(hit(0.0, 1).semitones < hit(0.0, 5).semitones && hit(0.0, 5).semitones < hit(0.0, 500).semitones);
    }
}
