//! The tracker's hands as pointers: mirrored, steadied, smoothed, and each with its reach.

use std::time::Duration;

use glam::Vec2;

use super::gestures::Gestures;
use super::glide::Glide;
use super::reach::{Reach, Settling, Sizing};
use super::tremor::Tremor;
use crate::game::Move;
use crate::rect::Rect;
use crate::vision::{Grip, Hand, mirrored};

/// The hands are gone once the camera has sent nothing for both this long and this many of its frames.
const STALE_SECONDS: f32 = 0.25;
const STALE_FRAMES: f32 = 2.5;
/// Seconds between frames, until they have been measured, and the range that is believed.
const USUAL_INTERVAL: f32 = 1.0 / 30.0;
const INTERVALS: (f32, f32) = (0.008, 0.25);
/// The measured interval is an average over about this many frames.
const INTERVAL_FRAMES: f32 = 8.0;

pub struct Hands {
    /// Indexed by `Hand::number`. A lost hand keeps its reach for when it returns.
    known: [Option<Known>; 2],
    tremors: [Tremor; 2],
    /// For a hand on the left, and for one on the right.
    pub sizings: [Sizing; 2],
    /// How long a hand must rest on a button to press it.
    pub dwell_seconds: f32,
    pub settling: Settling,
    /// The one hand that it is given is a head, which the tracker describes as if it were a hand.
    is_head: bool,
    last_seen: Duration,
    /// The mean seconds between camera frames.
    interval: f32,
}

struct Known {
    hand: Hand,
    reach: Reach,
    glide: Glide,
    /// The glide of `Gestures::steadied`.
    steady_glide: Glide,
    gestures: Gestures,
    present: bool,
}

#[derive(Clone, Copy)]
pub struct HandPointer<'a> {
    /// From 0 to 1 across the reach, and beyond when the hand is.
    pub at: Vec2,
    /// As `at`, but a flick does not move it sideways.
    pub steady: Vec2,
    /// From 0 to 1 across the mirrored picture, as is `reach`.
    pub in_picture: Vec2,
    pub reach: Rect,
    /// The size that the reach would have if it were not fitted to the player.
    pub usual_reach: Vec2,
    /// The hand is still on its way up, and the reach with it.
    pub is_rising: bool,
    pub is_head: bool,
    pub hand: &'a Hand,
    pub gestures: &'a Gestures,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            known: [None, None],
            tremors: Default::default(),
            sizings: [Sizing::USUAL; 2],
            dwell_seconds: 1.0,
            settling: Settling::Allowed,
            is_head: false,
            last_seen: Duration::ZERO,
            interval: USUAL_INTERVAL,
        }
    }
}

impl Hands {
    pub fn is_head(&self) -> bool {
        self.is_head
    }

    /// Says whether `see` will be given a head or hands.
    pub fn expect_head(&mut self, is_head: bool) {
        if std::mem::replace(&mut self.is_head, is_head) != is_head {
            self.known = [None, None];
        }
    }

    /// Takes the hands of a new camera frame. One that is not held up to play is as good as absent.
    pub fn see(&mut self, hands: &[Hand], now: Duration) {
        let gap = now.saturating_sub(self.last_seen).as_secs_f32().clamp(INTERVALS.0, INTERVALS.1);
        self.interval += (gap - self.interval) / INTERVAL_FRAMES;
        self.last_seen = now;
        let homes =
            self.known.each_ref().map(|known| Some(known.as_ref().filter(|known| known.present)?.reach.home_x()));
        for (number, (slot, tremor)) in self.known.iter_mut().zip(&mut self.tremors).enumerate() {
            let Some(hand) = hands.iter().find(|hand| hand.number == number && hand.is_playing) else {
                if let Some(known) = slot {
                    known.present = false;
                }
                continue;
            };
            let known = slot.take();
            let goes_on = known.as_ref().is_some_and(|known| known.present && known.hand.home == hand.home);
            if !goes_on {
                tremor.forget_path();
            }
            let hand = &steadied(hand, tremor, self.interval);
            let at = mirrored(hand.position);
            let mut reach = match &known {
                Some(known) if known.hand.home == hand.home || self.settling == Settling::Held => known.reach,
                _ => Reach::around(hand, known.as_ref().map(|known| known.reach.rect())),
            };
            let (mut glide, mut steady_glide, mut gestures) = match known {
                Some(known) if goes_on => (known.glide, known.steady_glide, known.gestures),
                _ => (Glide::new(at, now), Glide::new(at, now), Gestures::new(hand)),
            };
            reach.partner_x = homes[1 - number];
            let is_on_the_right = reach.home_x() > reach.partner_x.unwrap_or(0.5);
            reach.follow(hand, self.interval, self.sizings[usize::from(is_on_the_right)], self.settling);
            // Frames that arrive in a burst were taken further apart than that.
            gestures.watch(hand, gap.max(self.interval), reach.is_rising());
            glide.aim(at, now);
            steady_glide.aim(gestures.steadied(), now);
            *slot = Some(Known { hand: hand.clone(), reach, glide, steady_glide, gestures, present: true });
        }
    }

    /// Whether the camera has sent nothing for so long that its last frame says nothing of the present.
    pub fn are_stale(&self, now: Duration) -> bool {
        (now - self.last_seen).as_secs_f32() > STALE_SECONDS.max(STALE_FRAMES * self.interval)
    }

    /// Call once a drawn frame.
    pub fn advance(&mut self, now: Duration, elapsed: Duration) {
        let stale = self.are_stale(now);
        for known in self.known.iter_mut().flatten() {
            known.present &= !stale;
            known.glide.advance(now, elapsed, self.interval);
            known.steady_glide.advance(now, elapsed, self.interval);
        }
    }

    pub fn all(&self) -> impl Iterator<Item = HandPointer<'_>> {
        (0..self.known.len()).filter_map(|number| self.pointer(number))
    }

    /// The hand for each of `count` things to steer. Of two hands, the one that is at ease further left is first.
    pub fn sided(&self, count: usize) -> [Option<HandPointer<'_>>; 2] {
        if count == 1 {
            return [self.all().next(), None];
        }
        let [first, second] =
            self.known.each_ref().map(|known| known.as_ref().map_or(0.5, |known| known.reach.home_x()));
        if first <= second { [0, 1] } else { [1, 0] }.map(|number| self.pointer(number))
    }

    fn pointer(&self, number: usize) -> Option<HandPointer<'_>> {
        let known = self.known[number].as_ref().filter(|known| known.present)?;
        let reach = known.reach.rect();
        let in_reach = |glide: &Glide| (glide.shown - reach.min) / reach.size();
        Some(HandPointer {
            at: in_reach(&known.glide),
            steady: in_reach(&known.steady_glide),
            in_picture: known.glide.shown,
            reach,
            usual_reach: known.reach.usual_size(),
            is_rising: known.reach.is_rising(),
            is_head: self.is_head,
            hand: &known.hand,
            gestures: &known.gestures,
        })
    }
}

/// The outline moves with the palm, so that it does not shake round a still pointer.
fn steadied(hand: &Hand, tremor: &mut Tremor, interval: f32) -> Hand {
    let position = tremor.steady(hand.position, hand.size, interval);
    let outline = hand.outline.iter().map(|point| point + (position - hand.position)).collect();
    Hand { position, outline, ..*hand }
}

impl HandPointer<'_> {
    /// The move that the hand is making. A flick comes first, so that a fist can smash too.
    pub fn making(&self) -> Option<Move> {
        if self.is_head {
            self.is_pressed().then_some(Move::Smash)
        } else if self.gestures.up.is_being_made() {
            Some(Move::Smash)
        } else if self.gestures.is_closed() {
            Some(Move::Grab)
        } else {
            None
        }
    }

    /// Whether the hand is closed, or the mouth is open.
    pub fn is_pressed(&self) -> bool {
        if self.is_head { self.hand.grip == Grip::Fist } else { self.gestures.is_closed() }
    }

    /// The hand's outline, mirrored, measured from the pointer in palms.
    pub fn outline(&self) -> impl Iterator<Item = Vec2> {
        self.hand.outline.iter().map(|point| (mirrored(*point) - mirrored(self.hand.position)) / self.hand.size)
    }
}
