//! What the networks saw of one hand in one frame, and what a track keeps of that.

use glam::Vec2;

use super::background::Scene;
use super::contour::Disc;
use super::follow::{Blob, Followed};
use super::forearm::{Forearm, is_on_arm_of};
use super::intent::Stance;
use super::people::{People, Person, PersonId};
use super::posture::Posture;
use super::recognise::{Arm, Body, Landmarks};
use super::{Grip, Params, Result};

/// One arm of one person.
#[derive(Clone, Copy, PartialEq)]
pub struct Limb {
    pub person: PersonId,
    /// An index into `Body::arms`.
    pub side: usize,
}

/// A hand or the end of an arm that was seen a moment ago, with a blob that has followed it since.
pub struct Observation {
    pub source: Source,
    /// It is in the running average, as a poster is, and is not before a head, where a hand can blend in.
    pub is_part_of_room: bool,
    /// It is at the end of a whole arm that someone who has just played holds up high.
    pub is_players_arm: bool,
    pub limb: Option<Limb>,
    pub owner: Option<PersonId>,
    pub posture: Posture,
    /// Pixels.
    pub radius: f32,
    /// From the wrist towards the fingers, of unit length.
    pub up: Vec2,
    /// Where it was seen, and how long ago.
    pub seen_at: Vec2,
    pub age_seconds: f32,
    pub blob: Blob,
}

impl Observation {
    pub fn of_forearm(Forearm { end, contour }: Forearm, scene: &Scene, people: &People) -> Result<Self> {
        Ok(Self {
            source: Source::Forearm,
            is_part_of_room: false,
            is_players_arm: false,
            limb: None,
            owner: people.owner_of(end, &scene.params).map(|person| person.id),
            posture: Posture::Raised,
            radius: end.radius,
            up: Vec2::NEG_Y,
            seen_at: end.centre,
            age_seconds: 0.0,
            blob: Blob::of_forearm(scene, contour, end)?,
        })
    }
}

/// What was seen, from the surest to the least sure.
pub enum Source {
    Hand(Box<Landmarks>),
    /// The pose network saw an arm from the elbow to the wrist, and the hand network saw nothing.
    Arm,
    /// The elbow is out of view, and the foreground has the shape of a forearm.
    Forearm,
    /// The pose network saw only a wrist, which it may have put far down the arm.
    Wrist,
}

impl Source {
    pub fn hand(&self) -> Option<&Landmarks> {
        if let Self::Hand(hand) = self { Some(hand) } else { None }
    }
}

/// One hand or end of an arm in an answer.
pub struct Detection {
    pub palm: Disc,
    source: Source,
    arm: Option<(Limb, Arm)>,
}

/// Puts together what the networks saw of each hand. An arm that is left over stands for a hand that was not seen.
pub fn detections(hands: Vec<Landmarks>, body: Option<(PersonId, &Body)>, params: &Params) -> Vec<Detection> {
    let of_hand = |hand: Landmarks| Detection { palm: hand.palm(), source: Source::Hand(hand.into()), arm: None };
    let mut all: Vec<_> = hands.into_iter().map(of_hand).collect();
    let Some((person, body)) = body else { return all };
    for (side, &arm) in body.arms.iter().enumerate().filter(|(_, arm)| arm.is_visible) {
        let is_its_own = |other: &&mut Detection| {
            other.palm.overlaps(arm.palm, params.wrist_on_hand) || !arm.is_whole && is_on_arm_of(other.palm, arm.palm)
        };
        let distance = |other: &Detection| other.palm.centre.distance(arm.palm.centre);
        let limb = Limb { person, side };
        let source = if arm.is_whole { Source::Arm } else { Source::Wrist };
        match all.iter_mut().filter(is_its_own).min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            Some(nearest) => _ = nearest.arm.get_or_insert((limb, arm)),
            None => all.push(Detection { palm: arm.palm, source, arm: Some((limb, arm)) }),
        }
    }
    all
}

impl Detection {
    /// Starts a blob in the scene that showed this, and follows it up to now. `None` if it is not to be believed, or
    /// has left the picture. `velocity` is the best guess at how it was moving, in pixels a second.
    pub fn replay(self, velocity: Vec2, then: &Scene, since: &[Scene], people: &People) -> Result<Option<Observation>> {
        let params = &then.params;
        let Self { palm, source, arm } = self;
        let (limb, arm) = arm.unzip();
        let by_limb = limb.and_then(|limb| people.get(limb.person)).filter(|person| person.could_own(palm, params));
        let owner = by_limb.or_else(|| people.owner_of(palm, params));
        let face = owner.or_else(|| people.next_to(palm.centre)).map(Person::face);
        let posture = Posture::of(palm, source.hand(), arm.as_ref(), face, params);
        let stands_out = palm.fraction_within(1.0, |at| then.is_foreground(at)) > params.least_foreground;
        // Someone who has just played is no photograph, however still they hold their arm.
        // Lower down, the pose network puts wrists on the body too.
        let is_players_arm = arm.is_some_and(|arm| arm.is_whole)
            && face.is_some_and(|face| palm.centre.y < face.centre.y)
            && by_limb.is_some_and(|person| person.unplayed_seconds < params.return_seconds);
        let stands_out = stands_out || is_players_arm;
        let is_believed = match source {
            // The hand network takes a far face or an elbow for a fist, but nobody has a third hand.
            Source::Hand(_) if limb.is_none() && posture != Posture::Palm => {
                !owner.is_some_and(|person| person.has_hands_away_from(palm, params))
            }
            Source::Hand(_) => true,
            // Seen from above, an arm can pass for a whole person once.
            _ if !owner.or(people.next_to(palm.centre)).is_some_and(|person| person.is_certain(params)) => false,
            // The pose network puts a wrist on furniture or a neck now and then.
            _ => stands_out || posture == Posture::Hanging,
        };
        if !is_believed || !then.now.contains(palm.centre) {
            return Ok(None);
        }

        let (contour, up) = match (&source, arm) {
            (Source::Hand(hand), _) => (hand.contour(then.size())?, hand.up()),
            (_, Some(arm)) => (arm.contour(then.size())?, arm.direction()),
            (_, None) => return Ok(None),
        };
        let Some(contour) = contour else { return Ok(None) };
        let mut blob = Blob::of_hand(then, contour, palm)?;
        blob.velocity = velocity;
        for scene in since {
            if blob.follow(scene)? == Followed::Gone {
                return Ok(None);
            }
        }
        let is_part_of_room = !stands_out && !people.have_head_at(palm.centre);
        let owner = owner.map(|person| person.id);
        let age_seconds = since.iter().map(|scene| scene.seconds).sum();
        Ok(Some(Observation {
            source,
            is_part_of_room,
            is_players_arm,
            limb,
            owner,
            posture,
            radius: palm.radius,
            up,
            seen_at: palm.centre,
            age_seconds,
            blob,
        }))
    }
}

/// What the networks last said of a track.
pub struct Recognition {
    /// Pixels.
    pub radius: f32,
    pub up: Vec2,
    pub stance: Stance,
    pub limb: Option<Limb>,
    /// As the hand network last saw them, if it ever has.
    pub fingers: Option<Fingers>,
    /// The times since either network saw it, and since the hand network did.
    pub age_seconds: f32,
    pub fingers_age_seconds: f32,
}

#[derive(Clone, Copy)]
pub struct Fingers {
    /// As `Landmarks::openness`.
    pub openness: f32,
    pub grip: Grip,
    /// The sighting before gave the same grip.
    is_repeated: bool,
}

impl Recognition {
    pub fn after(before: Option<&Self>, seen: &Observation, params: &Params) -> Self {
        let elapsed = before.map_or(0.0, |before| before.age_seconds);
        let mut known = Self {
            radius: seen.radius,
            up: seen.up,
            stance: Stance::after(before.map(|before| before.stance), seen.posture, elapsed),
            limb: seen.limb.or(before.and_then(|before| before.limb)),
            fingers: None,
            age_seconds: 0.0,
            fingers_age_seconds: f32::INFINITY,
        };
        match (seen.source.hand(), before) {
            (Some(hand), _) => {
                // A hand comes in as a blur, so its grip is not held on to until it has been seen twice.
                let last = before.and_then(|before| before.fingers);
                let held = last.filter(|last| last.is_repeated).map(|last| last.grip);
                let grip = hand.grip(held.unwrap_or_default(), params);
                let is_repeated = last.is_some_and(|last| last.grip == grip);
                known.fingers = Some(Fingers { openness: hand.openness, grip, is_repeated });
                known.fingers_age_seconds = 0.0;
            }
            // The hand network measures a palm better than the pose network does.
            (None, Some(before)) if before.fingers.is_some() => {
                known.radius = before.radius;
                known.fingers = before.fingers;
                known.fingers_age_seconds = before.fingers_age_seconds;
            }
            (None, _) => {}
        }
        known
    }

    pub fn age(&mut self, seconds: f32) {
        self.age_seconds += seconds;
        self.fingers_age_seconds += seconds;
    }

    pub fn differs_in_shape(&self, before: Option<&Self>, params: &Params) -> bool {
        let Some(before) = before else { return true };
        match (self.fingers, before.fingers) {
            (Some(now), Some(before)) => (now.openness - before.openness).abs() > params.fingers_moved,
            (now, before) => now.is_some() != before.is_some(),
        }
    }
}
