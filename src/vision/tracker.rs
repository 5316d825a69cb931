//! Takes each frame through the steps that make a pointer, and trades checks and answers with the networks.

use std::sync::Arc;
use std::time::Duration;

use super::background::{Background, Scene};
use super::choose::{Chooser, Hold};
use super::contour::Disc;
use super::explain::Explanation;
use super::follow::{Heads, blob_mask};
use super::framing::Framing;
use super::motion::MotionFinder;
use super::picture::Detail;
use super::recognise::{Answer, Check};
use super::schedule::Schedule;
use super::tracks::Tracks;
use super::{Frame, Hand, Light, Options, Picture, Result, Sighting, TrackTarget, association, light};

/// A picture that repeats within this long is the camera filling in, and says nothing about motion.
const REPEAT_SECONDS: f32 = 0.12;
/// Frames further apart than this are treated as this far apart, so that a stall ages nothing away.
const LONGEST_GAP_SECONDS: f32 = 0.25;
/// Scenes are kept for this long, so that an answer can be replayed from its own. A later answer is of no use.
const HISTORY: Duration = Duration::from_millis(600);
/// Pixels at the usual detail. A palm under the first radius is followed in fine detail, until all are over the second.
const FINE_UNDER_RADIUS: f32 = 4.5;
const USUAL_OVER_RADIUS: f32 = 6.0;

pub struct Tracker {
    options: Options,
    room: Option<Room>,
    detail: Detail,
    heads: Heads,
    tracks: Tracks,
    chooser: Chooser,
    schedule: Schedule,
}

/// What is known as of the last frame that was tracked. Repeated and covered frames are not tracked.
struct Room {
    frame: Arc<Frame>,
    background: Background,
    motion: MotionFinder,
    framing: Framing,
    /// The latest scenes, the oldest first. There is always one.
    scenes: Vec<Scene>,
}

impl Tracker {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            room: None,
            detail: Detail::Usual,
            heads: Heads::default(),
            tracks: Tracks::default(),
            chooser: Chooser::new(options.hands),
            schedule: Schedule::default(),
        }
    }

    pub fn set_options(&mut self, options: Options) {
        if options.target != self.options.target {
            // What has been followed so far would be out of date by the time it is wanted again.
            (self.heads, self.chooser) = (Heads::default(), Chooser::new(options.hands));
            self.tracks.all.clear();
        }
        self.options = options;
        self.chooser.resize(options.hands);
    }

    /// Forgets all that the tracker has seen.
    pub fn reset(&mut self) {
        *self = Self::new(self.options);
    }

    pub fn has_just_seen(&self, frame: &Frame) -> bool {
        self.room.as_ref().is_some_and(|room| *room.frame == *frame)
    }

    /// `time` is when the frame was taken, from any fixed moment.
    pub fn see(&mut self, frame: Arc<Frame>, time: Duration) -> Result<Sighting> {
        if self.room.as_ref().is_some_and(|room| room.frame.size() != frame.size()) {
            self.reset();
        }
        let mut room = match self.room.take() {
            Some(room) => room,
            None => Room::new(Arc::clone(&frame), time)?,
        };
        self.fit_detail(&mut room)?;
        let picture = Picture::of(&frame, self.detail)?;
        let light = light::judge(&picture);
        let seconds = time.saturating_sub(room.now().time).as_secs_f32().clamp(0.001, LONGEST_GAP_SECONDS);
        let repeats = seconds < REPEAT_SECONDS && (*room.frame == *frame || room.now().now == picture);
        // Time stands still under a lens cover, so the room and the hand are remembered.
        if light != Light::Covered && !repeats {
            let scene = room.background.subtract(&picture, time, seconds);
            match self.options.target {
                TrackTarget::Hands => self.follow_hands(&scene)?,
                TrackTarget::Motion => room.motion.follow(&scene)?,
            }
            let held = self.tracks.iter().filter(|track| self.chooser.holds(track));
            if let Some(head) = self.heads.largest() {
                let hands = self.tracks.iter().filter(|track| track.recognition.is_some() || self.chooser.holds(track));
                room.framing.watch(
                    &scene,
                    head.face,
                    hands.map(|track| Disc { centre: track.pointer(), radius: track.radius() }),
                );
            }
            room.background.learn(&scene, || blob_mask(scene.size(), held.map(|track| &track.blob)))?;
            room.scenes.retain(|old| old.time + HISTORY > time);
            room.scenes.push(scene);
            room.frame = frame;
        }
        let sighting = self.sighting(&room, picture, light);
        self.room = Some(room);
        Ok(sighting)
    }

    /// The question to put to the networks about the last frame, if one is due. It counts as asked.
    pub fn next_check(&mut self) -> Option<Check> {
        let room = self.room.as_ref().filter(|_| self.options.target == TrackTarget::Hands)?;
        let (time, picture_size) = (room.now().time, room.now().size());
        let search = self.schedule.next_search(picture_size.as_vec2(), &self.heads, self.wants_hand());
        let mut looks = Vec::new();
        for track in self.tracks.iter_mut() {
            if (track.recognition.is_some() || self.chooser.holds(track)) && track.is_due_a_look() {
                looks.push((track.id, track.look()));
            }
        }
        let is_due = search.is_some() || !looks.is_empty();
        is_due.then(|| Check { time, frame: Arc::clone(&room.frame), picture_size, looks, search })
    }

    /// Takes in the networks' answer to a check.
    pub fn apply(&mut self, answer: Answer) -> Result<()> {
        let Some(room) = self.room.as_ref().filter(|_| self.options.target == TrackTarget::Hands) else {
            return Ok(());
        };
        let is_its_scene = |scene: &Scene| scene.time == answer.time && scene.size() == answer.picture_size;
        let Some(asked) = room.scenes.iter().position(is_its_scene) else { return Ok(()) };
        let (then, since) = (&room.scenes[asked], &room.scenes[asked + 1..]);
        for &face in &answer.faces {
            self.heads.found(face, then, since);
        }
        association::apply(answer, (then, since), &mut self.tracks, &self.heads, &self.chooser)
    }

    fn wants_hand(&self) -> bool {
        self.chooser.has_room(&self.tracks, self.options.start_gesture)
    }

    fn follow_hands(&mut self, scene: &Scene) -> Result<()> {
        let wants_hand = self.wants_hand();
        self.heads.follow(scene);
        let has_room = self.chooser.has_room(&self.tracks, self.options.start_gesture);
        self.tracks.follow(
            scene,
            &self.heads,
            |track| self.chooser.holds(track),
            has_room,
            self.options.start_gesture,
        )?;
        self.chooser.choose(&mut self.tracks, &self.heads, self.options.start_gesture, &scene.now, scene.seconds);
        self.schedule.watch(scene, &self.heads, &self.tracks, wants_hand);
        Ok(())
    }

    /// Changes the detail if the held hands' size calls for it. All that is known carries over.
    fn fit_detail(&mut self, room: &mut Room) -> Result<()> {
        let held = self.tracks.iter().filter(|track| self.chooser.holds(track) && track.is_confirmed());
        let smallest = held.map(|track| track.radius() / self.detail as i32 as f32).reduce(f32::min);
        let detail = match smallest {
            Some(radius) if radius < FINE_UNDER_RADIUS => Detail::Fine,
            Some(radius) if radius < USUAL_OVER_RADIUS => self.detail,
            _ => Detail::Usual,
        };
        if detail != self.detail {
            let (picture, factor) =
                (Picture::of(&room.frame, detail)?, detail as i32 as f32 / self.detail as i32 as f32);
            room.background.rescale(&picture)?;
            room.scenes = vec![room.background.subtract(&picture, room.now().time, room.now().seconds)];
            self.heads.rescale(factor, room.now());
            self.tracks.iter_mut().try_for_each(|track| track.rescale(factor, room.now()))?;
            self.detail = detail;
        }
        Ok(())
    }

    fn sighting(&self, room: &Room, picture: Picture, light: Light) -> Sighting {
        let hand = |(number, hold): (usize, Hold)| {
            let track = self.tracks.get(hold.id).filter(|_| light != Light::Covered)?;
            let known = track.recognition.as_ref();
            Some(Hand {
                number,
                position: picture.share(track.pointer()),
                size: 2.0 * track.radius() / picture.size().as_vec2(),
                grip: known.map(|known| known.grip).unwrap_or_default(),
                openness: known.map(|known| known.landmarks.openness),
                is_playing: hold.is_playing,
                home: hold.home,
                outline: track.blob.contour.points().map(|point| picture.share(point.as_vec2())).collect(),
            })
        };
        let unheld = || self.tracks.iter().filter(|track| !self.chooser.holds(track));
        let explained = self.tracks.iter().filter(|_| self.options.explain);
        Sighting {
            hands: self.chooser.all().filter_map(hand).collect(),
            explanations: explained.map(|track| Explanation::of(track, &self.chooser, &self.heads, &picture)).collect(),
            wave: unheld().map(|track| track.movement.wave.progress()).fold(0.0, f32::max),
            stirring: unheld().next().is_some(),
            face: self.heads.largest().map(|head| picture.share(head.face.centre)),
            motion: if self.options.target == TrackTarget::Motion { room.motion.outlines.clone() } else { Vec::new() },
            foreground: room.now().foreground.clone(),
            light,
            flickers: room.background.flicker.is_present,
            pans: room.framing.has_panned(room.now().time),
            picture,
        }
    }
}

impl Room {
    fn new(frame: Arc<Frame>, time: Duration) -> Result<Self> {
        let picture = Picture::of(&frame, Detail::Usual)?;
        let mut background = Background::new(&picture);
        let scenes = vec![background.subtract(&picture, time, 0.0)];
        Ok(Self { frame, background, motion: MotionFinder::new(picture.size()), framing: Framing::default(), scenes })
    }

    fn now(&self) -> &Scene {
        &self.scenes[self.scenes.len() - 1]
    }
}
