//! Which tracks are the player's hands. Each hand that the game wants has a numbered slot.

use glam::Vec2;
use serde::Serialize;

use super::follow::{Head, Heads};
use super::pose::{Pose, is_at_chin};
use super::track::Track;
use super::tracks::Tracks;
use super::{Home, Picture, StartGesture};

/// A rise counts once it is this old. By then the networks have had their say, and they know a hand on a cup.
const RISE_WAIT_SECONDS: f32 = 0.35;
/// A palm is about half as wide as its owner's face. Outside this range it is a fragment, or a body.
const PALM_IN_FACES: std::ops::Range<f32> = 0.2..0.9;
/// A hand that has been still for this long, and is not held up to play, gives way to one that is.
const GIVES_WAY_SECONDS: f32 = 1.5;
/// A hand that has been missing for this long gives way too, though only to one with this share of its size. A smaller
/// hand is someone else's.
const MISSING_SECONDS: f32 = 0.1;
const SAME_PLAYER_SHARE: f32 = 0.7;
/// A hand that comes back within this long need not wave again.
const RETURN_SECONDS: f32 = 3.5;

/// Why a track is held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    /// The networks have seen a hand there twice running.
    Recognised,
    Waved,
    /// It came straight up, apart from the head. This is for gloves and dim rooms.
    Rose,
}

/// The terms on which a track is held.
#[derive(Clone, Copy)]
pub struct Hold {
    pub id: u32,
    pub proof: Proof,
    pub home: Home,
    pub is_playing: bool,
}

#[derive(Default)]
struct Slot {
    hold: Option<Hold>,
    /// Where the slot's hand last was, as shares of the picture, and how many seconds ago.
    last: Option<(Vec2, f32)>,
}

pub struct Chooser {
    slots: Vec<Slot>,
}

impl Chooser {
    pub fn new(hands: usize) -> Self {
        Self { slots: (0..hands).map(|_| Slot::default()).collect() }
    }

    /// Keeps the hands that there is still room for.
    pub fn resize(&mut self, hands: usize) {
        if hands < self.slots.len() {
            self.slots.sort_by_key(|slot| !slot.hold.is_some_and(|hold| hold.is_playing));
        }
        self.slots.resize_with(hands, Slot::default);
    }

    /// Each hold, with its slot's number.
    pub fn all(&self) -> impl Iterator<Item = (usize, Hold)> {
        self.slots.iter().enumerate().filter_map(|(number, slot)| Some((number, slot.hold?)))
    }

    pub fn holds(&self, track: &Track) -> bool {
        self.all().any(|(_, hold)| hold.id == track.id)
    }

    /// Whether a hand that was raised now could have a slot.
    pub fn has_room(&self, tracks: &Tracks, gesture: StartGesture) -> bool {
        self.slots.iter().any(|slot| slot.held(tracks).is_none_or(|(hold, held)| gives_way(hold, held, gesture)))
    }

    /// Frees the slots whose hands have gone, and gives a slot to each track that has earned one.
    pub fn choose(
        &mut self,
        tracks: &mut Tracks,
        heads: &Heads,
        gesture: StartGesture,
        picture: &Picture,
        seconds: f32,
    ) {
        for slot in &mut self.slots {
            slot.review(tracks, picture, seconds);
        }
        // The nearest hand is the largest, and is the player's.
        let mut unheld: Vec<_> = tracks.iter().filter(|track| !self.holds(track)).collect();
        unheld.sort_by(|a, b| b.radius().total_cmp(&a.radius()));
        for track in unheld {
            let is_back = self.slots.iter().any(Slot::awaits_return);
            let Some(proof) = proof_of(track, heads, gesture, is_back) else { continue };
            let is_playing = proof != Proof::Recognised || track.pose() == Some(Pose::Raised);
            let is_open = |slot: &&mut Slot| {
                slot.held(tracks).is_none_or(|(hold, held)| {
                    let is_same_player = !hold.is_playing || track.radius() > SAME_PLAYER_SHARE * held.radius();
                    // The networks miss a glove all the time, so only they can say that something else is a better hand.
                    let is_as_sure = track.is_confirmed() || held.movement.still_seconds > GIVES_WAY_SECONDS;
                    is_playing && is_same_player && is_as_sure && gives_way(hold, held, gesture)
                })
            };
            let distance = |slot: &Slot| slot.last.map_or(1.0, |(at, _)| at.distance(picture.share(track.pointer())));
            let cost = |slot: &Slot| 2.0 * f32::from(slot.hold.is_some()) + distance(slot);
            if let Some(slot) = self.slots.iter_mut().filter(is_open).min_by(|a, b| cost(a).total_cmp(&cost(b))) {
                slot.hold = Some(Hold { id: track.id, proof, home: home_of(track, picture), is_playing });
            }
        }
        tracks.iter_mut().filter(|track| self.holds(track)).for_each(|track| track.blob.treat_as_hand());
    }
}

impl Slot {
    fn held<'a>(&self, tracks: &'a Tracks) -> Option<(Hold, &'a Track)> {
        Some((self.hold?, tracks.get(self.hold?.id)?))
    }

    fn awaits_return(&self) -> bool {
        self.hold.is_none() && self.last.is_some_and(|(_, seconds)| seconds < RETURN_SECONDS)
    }

    /// Keeps up with the slot's hand. Once it plays, it does so in any pose until it is lowered.
    fn review(&mut self, tracks: &Tracks, picture: &Picture, seconds: f32) {
        let is_proved = |(hold, track): &(Hold, &Track)| hold.proof != Proof::Recognised || track.recognition.is_some();
        let Some((mut hold, track)) = self.held(tracks).filter(is_proved) else {
            (self.hold, self.last) = (None, self.last.map(|(at, before)| (at, before + seconds)));
            return;
        };
        if track.pose() == Some(Pose::Lowered) {
            hold.is_playing = false;
        } else if !hold.is_playing && (track.pose() == Some(Pose::Raised) || track.movement.has_waved()) {
            (hold.is_playing, hold.home) = (true, home_of(track, picture));
        }
        (self.hold, self.last) = (Some(hold), Some((picture.share(track.pointer()), 0.0)));
    }
}

/// `is_back` is whether a hand was lost a moment ago.
fn proof_of(track: &Track, heads: &Heads, gesture: StartGesture, is_back: bool) -> Option<Proof> {
    if track.movement.has_waved() {
        Some(Proof::Waved)
    } else if gesture == StartGesture::Wave && !is_back || track.is_lost {
        None
    } else if track.recognition.is_some() {
        // What rose by itself, or is back and clear of every head, is no head, and needs no second look.
        let is_no_head = track.movement.rise.is_some() || is_back && !heads.cover(track.pointer());
        (track.missing_seconds.is_none() && (track.is_confirmed() || is_no_head)).then_some(Proof::Recognised)
    } else {
        let rise = track.movement.rise.filter(|rise| rise.age_seconds > RISE_WAIT_SECONDS)?;
        let palm = track.blob.palm;
        let is_owners_hand = |head: &Head| {
            head.is_certain()
                && PALM_IN_FACES.contains(&(palm.radius / head.face.radius))
                && rise.from.y > head.face.centre.y + head.face.radius
                && !heads.cover(palm.centre)
                && !is_at_chin(head.face.widths_to(palm.centre))
        };
        // With no face to judge by, only a hand that waved a moment ago gets the benefit of the doubt.
        heads.owner_of(palm.centre).map_or(gesture == StartGesture::Wave, is_owners_hand).then_some(Proof::Rose)
    }
}

/// Whether `held` would give its slot to another hand that plays.
fn gives_way(hold: Hold, held: &Track, gesture: StartGesture) -> bool {
    let is_resting = held.movement.still_seconds > GIVES_WAY_SECONDS;
    let is_missing = held.missing_seconds.is_some_and(|seconds| seconds > MISSING_SECONDS);
    match gesture {
        StartGesture::Raise => !hold.is_playing || is_missing || is_resting && held.pose() != Some(Pose::Raised),
        StartGesture::Wave => is_resting,
    }
}

fn home_of(track: &Track, picture: &Picture) -> Home {
    match track.movement.wave.middle().filter(|_| track.movement.has_waved()) {
        Some(middle) => Home::Waved(picture.share(track.pointer() + middle - track.movement.travel)),
        None => Home::Taken(picture.share(track.pointer())),
    }
}
