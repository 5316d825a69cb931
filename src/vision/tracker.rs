//! Takes each picture through the whole method, and keeps the few candidates worth watching.

use std::time::Duration;

use super::background::{Background, Scene};
use super::candidate::Candidate;
use super::seats::{Entry, Seats};
use super::seed::{cover, seed};
use super::{Light, Picture, Plane, Result, Sighting, arm, light};

/// Besides one for each empty seat: room for a head, a shoulder and a hand about to wave.
const MOST_WATCHED: usize = 3;
/// Once every hand has been held for a while, only a rival's wave matters, and less watching will do.
const SETTLED_IN_SECONDS: f32 = 2.0;
const WATCHED_IN_PLAY: usize = 2;
const SEED_IN_PLAY_SECONDS: f32 = 0.12;
/// A picture that repeats within this long is the camera filling in, and says nothing about motion.
const REPEAT_SECONDS: f32 = 0.12;
/// Frames further apart than this are treated as this far apart, so that a stall ages nothing away.
const LONGEST_GAP_SECONDS: f32 = 0.25;
/// Pixels around a held hand where the background does not learn.
const SHELTER_SPREAD: i32 = 7;
/// A candidate gets this long to prove lively, and is dropped below this many pixels a second.
const TRIAL_SECONDS: f32 = 0.4;
const DULL: f32 = 2.8;
/// One that is this old makes way for a new one, unless its pace or its liveliness is above these.
const EVICT_SECONDS: f32 = 0.17;
const SAFE_PACE: f32 = 49.0;
const SAFE_LIVELINESS: f32 = 19.0;
/// One that has been a part of another for this long is dropped.
const TWIN_SECONDS: f32 = 0.08;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// How many hands to hold, at most.
    pub hands: usize,
    /// Whether a hand must wave to be held. If not, whatever moves most like a hand is.
    pub wave: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { hands: 1, wave: true }
    }
}

pub struct Tracker {
    room: Option<Room>,
    seats: Seats,
    watched: Vec<Candidate>,
    unseeded_seconds: f32,
}

/// What is known as of the last frame that counted.
struct Room {
    background: Background,
    foreground: Plane,
    time: Duration,
}

impl Tracker {
    pub fn new(options: Options) -> Self {
        let mut tracker = Self { room: None, seats: Seats::new(), watched: Vec::new(), unseeded_seconds: 0.0 };
        tracker.set_options(options);
        tracker
    }

    pub fn set_options(&mut self, options: Options) {
        self.seats.entry = if options.wave { Entry::ByWave } else { Entry::ByMoving };
        self.seats.resize(options.hands);
    }

    /// `time` is when the picture was taken, from any fixed moment.
    pub fn see(&mut self, picture: Picture, time: Duration) -> Result<Sighting> {
        let light = light::judge(&picture);
        let mut room = self.room.take().filter(|room| room.foreground.size == picture.size()).unwrap_or_else(|| {
            self.seats.vacate();
            self.watched.clear();
            Room { background: Background::new(&picture), foreground: Plane::new(picture.size()), time }
        });
        let seconds = time.saturating_sub(room.time).as_secs_f32().clamp(0.001, LONGEST_GAP_SECONDS);
        // Time stands still under a lens cover, so the room and the hand are remembered.
        if light != Light::Covered && (seconds >= REPEAT_SECONDS || *room.background.last() != picture) {
            let scene = room.background.subtract(&picture, seconds);
            self.follow(&scene)?;
            room.background.learn(&scene, || cover(scene.size(), self.seats.held(), SHELTER_SPREAD))?;
            (room.foreground, room.time) = (scene.foreground, time);
        }
        Ok(Sighting {
            hands: if light == Light::Covered { Vec::new() } else { self.seats.hands(picture.size().as_vec2()) },
            wave: self.watched.iter().map(|candidate| candidate.wave.progress()).fold(0.0, f32::max),
            foreground: self.room.insert(room).foreground.clone(),
            light,
            picture,
        })
    }

    pub fn has_just_seen(&self, picture: &Picture) -> bool {
        self.room.as_ref().is_some_and(|room| room.background.last() == picture)
    }

    fn follow(&mut self, scene: &Scene) -> Result<()> {
        self.seats.follow(scene)?;
        for mut candidate in std::mem::take(&mut self.watched) {
            let there = candidate.follow(scene, self.seats.entry == Entry::ByMoving)?;
            if there && (candidate.age_seconds < TRIAL_SECONDS || candidate.liveliness.lately > DULL) {
                self.watched.push(candidate);
            }
        }
        self.drop_twins(scene.seconds)?;
        self.seats.fill(&mut self.watched);
        if scene.upheaval { Ok(()) } else { self.watch_another(scene) }
    }

    /// Leaves one candidate on each arm.
    fn drop_twins(&mut self, seconds: f32) -> Result<()> {
        self.watched.sort_by(|a, b| b.liveliness.lately.total_cmp(&a.liveliness.lately));
        for index in 0..self.watched.len() {
            let candidate = &self.watched[index];
            let mut twin = self.seats.held().chain(&self.watched).any(|other| arm::leads(other, candidate));
            for livelier in self.seats.held().chain(&self.watched[..index]) {
                twin |= arm::is_part_of(candidate, livelier)?;
            }
            let leads = self.seats.held().any(|holder| arm::leads(candidate, holder));
            // No one frame decides, however slow the camera.
            let seconds = seconds.min(TWIN_SECONDS * 0.9);
            let count = |total: &mut f32, holds: bool| {
                *total = (*total + if holds { seconds } else { -seconds / 2.0 }).max(0.0)
            };
            count(&mut self.watched[index].twin_seconds, twin);
            count(&mut self.watched[index].lead_seconds, leads);
        }
        self.watched.retain(|candidate| candidate.twin_seconds < TWIN_SECONDS);
        Ok(())
    }

    fn watch_another(&mut self, scene: &Scene) -> Result<()> {
        let dispensable = |&index: &usize| {
            let Candidate { age_seconds, liveliness, .. } = &self.watched[index];
            *age_seconds > EVICT_SECONDS
                && liveliness.pace(*age_seconds) < SAFE_PACE
                && liveliness.lately < SAFE_LIVELINESS
        };
        let merit = |index: &usize| self.seats.merit(&self.watched[*index]);
        let dullest = (0..self.watched.len()).filter(dispensable).min_by(|a, b| merit(a).total_cmp(&merit(b)));
        let in_play = self.seats.entry == Entry::ByWave
            && self.seats.empty() == 0
            && self.seats.held().all(|holder| holder.age_seconds > SETTLED_IN_SECONDS);
        let full = self.watched.len() >= if in_play { WATCHED_IN_PLAY } else { MOST_WATCHED + self.seats.empty() };
        self.unseeded_seconds += scene.seconds;
        if full && dullest.is_none() || in_play && self.unseeded_seconds < SEED_IN_PLAY_SECONDS {
            return Ok(());
        }
        self.unseeded_seconds = 0.0;
        if let Some(new) = seed(scene, self.seats.held().chain(&self.watched), self.seats.entry == Entry::ByMoving)? {
            if let Some(dullest) = dullest.filter(|_| full) {
                self.watched.remove(dullest);
            }
            self.watched.push(new);
        }
        Ok(())
    }
}
