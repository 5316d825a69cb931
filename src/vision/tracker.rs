//! Takes each picture through the three steps: follow, weigh the evidence, and choose.

use std::time::Duration;

use glam::Vec2;

use super::background::{Background, Scene};
use super::candidates::Candidates;
use super::choose::Chooser;
use super::explain::{Explanation, Why};
use super::faces::FaceFinder;
use super::follow::{FaceSearch, Heads, cover};
use super::motion::MotionFinder;
use super::{Entry, Hand, Home, Light, Options, Picture, Quarry, Result, Sighting, light};
use crate::plane::Plane;

/// A picture that repeats within this long is the camera filling in, and says nothing about motion.
const REPEAT_SECONDS: f32 = 0.12;
/// Frames further apart than this are treated as this far apart, so that a stall ages nothing away.
const LONGEST_GAP_SECONDS: f32 = 0.25;

pub struct Tracker {
    options: Options,
    room: Option<Room>,
    heads: Heads,
    face_search: Option<FaceSearch>,
    candidates: Candidates,
    chooser: Chooser,
}

/// What is known as of the last frame that was tracked. Repeated and covered frames are not tracked.
struct Room {
    background: Background,
    foreground: Plane,
    motion: MotionFinder,
    time: Duration,
    /// That frame's scene, until `look_for_faces` has taken it.
    unsearched: Option<Scene>,
}

impl Tracker {
    /// Without a `finder` no head is known, and `Entry::Raise` can go only by a wave, a forearm or fingers.
    pub fn new(options: Options, finder: Option<FaceFinder>) -> Self {
        Self {
            options,
            room: None,
            heads: Heads::default(),
            face_search: finder.map(FaceSearch::new),
            candidates: Candidates::default(),
            chooser: Chooser::new(options.hands),
        }
    }

    pub fn set_options(&mut self, options: Options) {
        if options.quarry != self.options.quarry {
            // What has been followed so far would be out of date by the time it is wanted again.
            (self.heads, self.chooser) = (Heads::default(), Chooser::new(options.hands));
            self.candidates.clear();
        }
        self.options = options;
        self.chooser.resize(options.hands);
    }

    /// `time` is when the picture was taken, from any fixed moment.
    pub fn see(&mut self, picture: Picture, time: Duration) -> Result<Sighting> {
        let light = light::judge(&picture);
        let mut room = match self.room.take() {
            Some(room) if room.foreground.size == picture.size() => room,
            _ => self.start_afresh(&picture, time),
        };
        let seconds = time.saturating_sub(room.time).as_secs_f32().clamp(0.001, LONGEST_GAP_SECONDS);
        let repeats = seconds < REPEAT_SECONDS && *room.background.last() == picture;
        // Time stands still under a lens cover, so the room and the hand are remembered.
        if light != Light::Covered && !repeats {
            let scene = room.background.subtract(&picture, seconds);
            match self.options.quarry {
                Quarry::Hands => self.take_in(&scene)?,
                Quarry::Motion => room.motion.follow(&scene)?,
            }
            let held = self.candidates.iter().filter(|candidate| self.chooser.holds(candidate));
            room.background.learn(&scene, || cover(scene.size(), held.map(|candidate| &candidate.blob)))?;
            (room.foreground, room.time) = (scene.foreground.clone(), time);
            room.unsearched = if self.options.quarry == Quarry::Hands { Some(scene) } else { None };
        }
        let foreground = room.foreground.clone();
        let motion = if self.options.quarry == Quarry::Motion { room.motion.outlines.clone() } else { Vec::new() };
        self.room = Some(room);
        let unheld = || self.candidates.iter().filter(|candidate| !self.chooser.holds(candidate));
        Ok(Sighting {
            hands: if light == Light::Covered { Vec::new() } else { self.hands(&picture) },
            explanations: if self.options.explain { self.explain(&picture) } else { Vec::new() },
            wave: unheld().map(|candidate| candidate.evidence.wave.progress()).fold(0.0, f32::max),
            stirring: unheld().any(|candidate| candidate.is_stirring()),
            face: self.heads.largest_in_view().map(|head| picture.share(head.face.centre)),
            motion,
            foreground,
            light,
            picture,
        })
    }

    /// Searches the picture that `see` last had, if a search is due. Call it once that sighting has been passed on: the
    /// search then uses the wait for the next frame, and delays no pointer.
    pub fn look_for_faces(&mut self) -> Result<()> {
        let scene = self.room.as_mut().and_then(|room| room.unsearched.take());
        if let (Some(scene), Some(search), Entry::Raise) = (scene, &mut self.face_search, self.options.entry) {
            let choosing = self.chooser.free_slots() > 0 && self.candidates.iter().next().is_some();
            search.run_if_due(&scene, &mut self.heads, choosing)?;
        }
        Ok(())
    }

    fn explain(&self, picture: &Picture) -> Vec<Explanation> {
        let explain = |candidate| match self.chooser.hold_on(candidate) {
            Some(hold) => Explanation::of(candidate, Some(hold.number), Why::Held(hold.proof), picture),
            None => {
                let doubt = self.chooser.doubt(candidate, &self.candidates, self.options.entry);
                Explanation::of(candidate, None, Why::NotHeld(doubt), picture)
            }
        };
        self.candidates.iter().map(explain).collect()
    }

    /// Forgets all that the tracker has seen, but keeps the face finder.
    pub fn reset(&mut self) {
        let face_search = self.face_search.take();
        *self = Self { face_search, ..Self::new(self.options, None) };
    }

    pub fn has_just_seen(&self, picture: &Picture) -> bool {
        self.room.as_ref().is_some_and(|room| room.background.last() == picture)
    }

    fn start_afresh(&mut self, picture: &Picture, time: Duration) -> Room {
        self.heads = Heads::default();
        self.candidates.clear();
        Room {
            background: Background::new(picture),
            foreground: Plane::new(picture.size()),
            motion: MotionFinder::new(picture.size()),
            time,
            unsearched: None,
        }
    }

    fn take_in(&mut self, scene: &Scene) -> Result<()> {
        self.heads.follow(scene);
        self.candidates.follow(scene)?;
        self.candidates.weigh(scene, &self.heads, &self.chooser.occupancy(), self.options.entry)?;
        self.chooser.choose(&mut self.candidates, self.options.entry, scene.seconds);
        self.candidates.add_newcomers(scene, &self.heads, &self.chooser.occupancy(), self.options.entry)
    }

    fn hands(&self, picture: &Picture) -> Vec<Hand> {
        let share = |pixel: Vec2| picture.share(pixel);
        let mut hands = Vec::new();
        for candidate in self.candidates.iter() {
            if let Some(hold) = self.chooser.hold_on(candidate) {
                let blob = &candidate.blob;
                hands.push(Hand {
                    number: hold.number,
                    position: share(blob.palm.centre),
                    size: 2.0 * blob.palm.radius / picture.size().as_vec2(),
                    grip: candidate.evidence.fingers.grip(),
                    spread: candidate.evidence.fingers.spread(),
                    home: match hold.home {
                        Home::Waved(place) => Home::Waved(share(place)),
                        Home::Taken(place) => Home::Taken(share(place)),
                    },
                    outline: blob.contour.points().map(|point| share(point.as_vec2())).collect(),
                });
            }
        }
        hands.sort_by_key(|hand| hand.number);
        hands
    }
}
