//! Takes each frame through the steps that make a pointer, and trades checks and answers with the networks.

use std::sync::Arc;
use std::time::Duration;

use super::background::{Background, Scene};
use super::choose::{Chooser, Claim, Hold};
use super::explain::Explanation;
use super::follow::blob_mask;
use super::framing::Framing;
use super::motion::MotionFinder;
use super::people::People;
use super::picture::Detail;
use super::recognise::{Answer, Check, Lighting};
use super::schedule::{Questions, Schedule, Situation};
use super::sighting::Face;
use super::track::{Status, Track};
use super::tracks::Tracks;
use super::{Frame, Hand, Light, Options, Params, Picture, Result, Sighting, Skeleton, association, light, reflection};

/// A picture that repeats within this long is the camera filling in, and says nothing about motion.
const REPEAT_SECONDS: f32 = 0.12;
/// Frames further apart than this are treated as this far apart, so that a stall ages nothing away.
const LONGEST_GAP_SECONDS: f32 = 0.25;
/// Scenes are kept for this long, so that an answer can be replayed from its own. A later answer is of no use.
const HISTORY: Duration = Duration::from_millis(600);
/// Pixels at the usual detail. A palm under the first radius is followed in fine detail, until all are over the second.
const FINE_UNDER_RADIUS: f32 = 4.5;
const USUAL_OVER_RADIUS: f32 = 6.0;
/// A change of detail loses the answers that are on their way, so it is not changed back at once.
const FINE_LASTS: Duration = Duration::from_secs(1);

pub struct Tracker {
    options: Options,
    params: Arc<Params>,
    room: Option<Room>,
    detail: Detail,
    /// When a held hand last needed fine detail.
    fine_at: Duration,
    people: People,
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
        Self::with_params(options, Arc::default())
    }

    pub fn with_params(options: Options, params: Arc<Params>) -> Self {
        Self {
            options,
            params,
            room: None,
            detail: Detail::Usual,
            fine_at: Duration::ZERO,
            people: People::default(),
            tracks: Tracks::default(),
            chooser: Chooser::new(options.hands, options.start_gesture),
            schedule: Schedule::default(),
        }
    }

    pub fn set_options(&mut self, options: Options) {
        // What is no longer followed would be out of date by the time it is wanted again.
        if options.hands == 0 {
            self.tracks.all.clear();
        }
        if !options.follows_people() {
            self.people = People::default();
        }
        self.options = options;
        self.chooser.gesture = options.start_gesture;
        self.chooser.resize(options.hands);
    }

    /// Forgets all that the tracker has seen.
    pub fn reset(&mut self) {
        *self = Self::with_params(self.options, Arc::clone(&self.params));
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
            None => Room::new(Arc::clone(&frame), time, Arc::clone(&self.params))?,
        };
        self.fit_detail(&mut room)?;
        let picture = Picture::of(&frame, self.detail)?;
        let light = light::judge(&picture);
        let seconds = time.saturating_sub(room.now().time).as_secs_f32().clamp(0.001, LONGEST_GAP_SECONDS);
        let repeats = seconds < REPEAT_SECONDS && (*room.frame == *frame || room.now().now == picture);
        // Time stands still under a lens cover, so the room and the hand are remembered.
        if light != Light::Covered && !repeats {
            let scene = room.background.subtract(&picture, time, seconds);
            self.people.follow(&scene);
            if self.options.hands > 0 {
                self.follow_hands(&scene)?;
            }
            self.schedule.watch(
                &scene,
                &self.people,
                &self.tracks,
                self.chooser.demand(&self.tracks.all, &self.params),
            );
            if self.options.motion {
                room.motion.follow(&scene)?;
            }
            if let Some(person) = self.people.nearest(&self.params) {
                let hands = self.tracks.iter().filter(|track| track.status != Status::Candidate);
                room.framing.watch(&scene, person.face(), hands.map(Track::palm));
            }
            let held = self.tracks.iter().filter(|track| self.chooser.holds(track));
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
        let room = self.room.as_ref().filter(|_| self.options.follows_people())?;
        let scene = room.now();
        let demand = self.chooser.demand(&self.tracks.all, &self.params);
        let situation = Situation { scene, options: self.options, demand };
        let Questions { tracks, landmark_checks, glances, search, pose } =
            self.schedule.next(&situation, &mut self.tracks, &mut self.people);
        let is_due = !landmark_checks.is_empty() || !glances.is_empty() || search.is_some() || pose.is_some();
        is_due.then(|| Check {
            time: scene.time,
            frame: Arc::clone(&room.frame),
            params: Arc::clone(&self.params),
            lighting: Lighting::of(&room.frame, &scene.now, &self.params),
            picture_size: scene.size(),
            tracks,
            landmark_checks,
            glances,
            search,
            pose,
            options: self.options,
        })
    }

    /// Takes in the networks' answer to a check.
    pub fn apply(&mut self, answer: Answer) -> Result<()> {
        let Some(room) = self.room.as_ref().filter(|_| self.options.follows_people()) else { return Ok(()) };
        let is_its_scene = |scene: &Scene| scene.time == answer.time && scene.size() == answer.picture_size;
        let Some(asked) = room.scenes.iter().position(is_its_scene) else { return Ok(()) };
        association::apply(answer, &room.scenes[asked], &room.scenes[asked + 1..], &mut self.tracks, &mut self.people)?;
        if self.options.hands == 0 {
            self.tracks.all.clear();
        }
        Ok(())
    }

    fn follow_hands(&mut self, scene: &Scene) -> Result<()> {
        let demand = self.chooser.demand(&self.tracks.all, &self.params);
        self.tracks.follow(scene, &self.people, &self.chooser, demand)?;
        reflection::mark(&mut self.tracks, scene);
        self.chooser.choose(&self.tracks.all, &self.people, scene);
        for track in self.tracks.iter_mut().filter(|track| self.chooser.is_playing(track)) {
            track.blob.treat_as_hand();
            if let Some(player) = track.owner.and_then(|id| self.people.get_mut(id)) {
                player.unplayed_seconds = 0.0;
            }
        }
        Ok(())
    }

    /// Changes the detail if the held hands' size calls for it. All that is known carries over.
    fn fit_detail(&mut self, room: &mut Room) -> Result<()> {
        let held = self
            .tracks
            .iter()
            .filter(|track| self.chooser.holds(track) && track.is_confirmed() && track.movement.has_moved);
        let smallest = held.map(|track| track.radius() / self.detail as i32 as f32).reduce(f32::min);
        let limit = if self.detail == Detail::Fine { USUAL_OVER_RADIUS } else { FINE_UNDER_RADIUS };
        let needs_fine = smallest.is_some_and(|radius| radius < limit);
        if needs_fine {
            self.fine_at = room.now().time;
        }
        let stays_fine = self.detail == Detail::Fine && room.now().time < self.fine_at + FINE_LASTS;
        let detail = if needs_fine || stays_fine { Detail::Fine } else { Detail::Usual };
        if detail != self.detail {
            let picture = Picture::of(&room.frame, detail)?;
            let factor = detail as i32 as f32 / self.detail as i32 as f32;
            room.background.rescale(&picture)?;
            room.scenes = vec![room.background.subtract(&picture, room.now().time, room.now().seconds)];
            self.people.rescale(factor, room.now());
            self.tracks.iter_mut().try_for_each(|track| track.rescale(factor, room.now()))?;
            self.detail = detail;
        }
        Ok(())
    }

    fn sighting(&self, room: &Room, picture: Picture, light: Light) -> Sighting {
        let hand = |(number, hold): (usize, Hold)| {
            let track = self.tracks.get(hold.id).filter(|_| light != Light::Covered)?;
            let fingers = track.recognition.as_ref().and_then(|known| known.fingers);
            Some(Hand {
                number,
                position: picture.fraction(track.pointer()),
                size: 2.0 * track.radius() / picture.size().as_vec2(),
                grip: fingers.map(|fingers| fingers.grip).unwrap_or_default(),
                openness: fingers.map(|fingers| fingers.openness),
                is_playing: hold.claim == Claim::Plays,
                home: hold.home,
                outline: track.blob.contour.points().map(|point| picture.fraction(point.as_vec2())).collect(),
            })
        };
        let unheld = || self.tracks.iter().filter(|track| !self.chooser.holds(track));
        let explained = self.tracks.iter().filter(|_| self.options.explain);
        let posed = self.people.with_bodies(&self.params).into_iter().filter(|_| self.options.bodies);
        let faces = self.people.in_view(&self.params).filter(|_| self.options.head).map(|person| Face {
            centre: picture.fraction(person.face().centre),
            width: 2.0 * person.face().radius / picture.size().x as f32,
        });
        Sighting {
            people: self.people.by_rank(&self.params).iter().map(|person| person.id).collect(),
            bodies: posed
                .enumerate()
                .filter_map(|(number, person)| Some(Skeleton::of(number, person.body.as_ref()?, &picture)))
                .collect(),
            hands: self.chooser.all().filter_map(hand).collect(),
            explanations: explained
                .map(|track| Explanation::of(track, &self.chooser, &self.people, room.now()))
                .collect(),
            overlooked: self.chooser.overlooked(&self.tracks.all, &self.people, room.now()),
            wave: unheld().map(|track| track.movement.wave.progress()).fold(0.0, f32::max),
            sees_motion: unheld().next().is_some(),
            faces: faces.collect(),
            motion: if self.options.motion { room.motion.outlines.clone() } else { Vec::new() },
            foreground: room.now().foreground.clone(),
            light,
            flickers: room.background.flicker.is_present,
            pans: room.framing.has_panned(room.now().time),
            picture,
        }
    }
}

impl Room {
    fn new(frame: Arc<Frame>, time: Duration, params: Arc<Params>) -> Result<Self> {
        let picture = Picture::of(&frame, Detail::Usual)?;
        let mut background = Background::new(&picture, params);
        let scenes = vec![background.subtract(&picture, time, 0.0)];
        Ok(Self { frame, background, motion: MotionFinder::new(picture.size()), framing: Framing::default(), scenes })
    }

    fn now(&self) -> &Scene {
        &self.scenes[self.scenes.len() - 1]
    }
}
