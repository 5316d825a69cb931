//! Which tracks are the player's hands. Each hand that the game wants has a numbered slot.

use glam::Vec2;
use serde::Serialize;

use super::follow::{Head, Heads};
use super::pose::{Pose, is_at_chin};
use super::track::Track;
use super::tracks::Tracks;
use super::{Home, Picture, StartGesture, ratio};

/// A rise counts once it is this old. By then the networks have had their say, and they know a hand on a cup.
const RISE_WAIT_SECONDS: f32 = 0.35;
/// A palm is about half as wide as its owner's face. Outside this range it is a fragment, or a body.
const PALM_IN_FACES: std::ops::Range<f32> = 0.2..0.9;
/// A recognised hand that the looks have missed for this long gives way to another.
const YIELD_AFTER_SECONDS: f32 = 0.1;
/// One player's palms are measured alike within this ratio. A bystander's, further off, is smaller.
const SAME_PLAYER_RATIO: f32 = 1.45;
/// A hand is back if it comes up within this long, and within this share of the picture's width of where it left.
const RETURN_SECONDS: f32 = 3.5;
const RETURN_SHARE: f32 = 0.25;

/// Why a track is held.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Proof {
    /// The networks have seen a hand there.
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
    last: Option<LastSeen>,
}

/// A slot's hand, in shares of the picture.
#[derive(Clone, Copy)]
struct LastSeen {
    at: Vec2,
    radius: f32,
    seconds_ago: f32,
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

    pub fn holds_by_motion(&self, track: &Track) -> bool {
        self.all().any(|(_, hold)| hold.id == track.id && hold.proof != Proof::Recognised)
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
            let seen = LastSeen::of(track, picture);
            let is_back = self
                .slots
                .iter()
                .any(|slot| slot.hold.is_none() && slot.last.is_some_and(|last| last.is_back_as(seen)));
            let Some(proof) = proof_of(track, heads, gesture, is_back) else { continue };
            let is_playing = proof != Proof::Recognised || track.pose() == Some(Pose::Raised);
            let is_open = |slot: &&mut Slot| {
                slot.held(tracks).is_none_or(|(hold, held)| {
                    is_playing && gives_way(hold, held, gesture) && outranks(track, hold, held)
                })
            };
            // A free slot comes first, and then the one whose hand was nearest.
            let cost = |slot: &Slot| {
                2.0 * f32::from(slot.hold.is_some()) + slot.last.map_or(1.0, |last| last.at.distance(seen.at))
            };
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

    /// Keeps up with the slot's hand. Once it plays, it does so in any pose until it is lowered.
    fn review(&mut self, tracks: &Tracks, picture: &Picture, seconds: f32) {
        let is_proved = |(hold, track): &(Hold, &Track)| hold.proof != Proof::Recognised || track.recognition.is_some();
        let Some((mut hold, track)) = self.held(tracks).filter(is_proved) else {
            self.hold = None;
            self.last = self.last.map(|last| LastSeen { seconds_ago: last.seconds_ago + seconds, ..last });
            return;
        };
        if track.pose() == Some(Pose::Lowered) {
            hold.is_playing = false;
        } else if !hold.is_playing && (track.pose() == Some(Pose::Raised) || track.movement.has_waved()) {
            (hold.is_playing, hold.home) = (true, home_of(track, picture));
        }
        (self.hold, self.last) = (Some(hold), Some(LastSeen::of(track, picture)));
    }
}

impl LastSeen {
    fn of(track: &Track, picture: &Picture) -> Self {
        Self { at: picture.share(track.pointer()), radius: track.radius() / picture.size().x as f32, seconds_ago: 0.0 }
    }

    fn is_back_as(self, new: Self) -> bool {
        self.seconds_ago < RETURN_SECONDS
            && (self.at.x - new.at.x).abs() < RETURN_SHARE
            && ratio(self.radius, new.radius) < SAME_PLAYER_RATIO
    }
}

/// `is_back` is whether the track is like a hand that was lost a moment ago. Such a hand need not wave again.
fn proof_of(track: &Track, heads: &Heads, gesture: StartGesture, is_back: bool) -> Option<Proof> {
    if track.movement.has_waved() {
        Some(Proof::Waved)
    } else if gesture == StartGesture::Wave && !is_back || track.is_lost {
        None
    } else if track.recognition.is_some() {
        // What rose by itself, or is back and clear of every head, is no head, and needs no second look.
        let is_no_head = track.movement.rise.is_some() || is_back && !heads.contain(track.pointer());
        (track.missing_seconds.is_none() && (track.is_confirmed() || is_no_head)).then_some(Proof::Recognised)
    } else {
        let rise = track.movement.rise.filter(|rise| rise.age_seconds > RISE_WAIT_SECONDS)?;
        let palm = track.blob.palm;
        let is_owners_hand = |head: &Head| {
            head.is_certain()
                && PALM_IN_FACES.contains(&(palm.radius / head.face.radius))
                && rise.from.y > head.face.centre.y + head.face.radius
                && !heads.contain(palm.centre)
                && !is_at_chin(head.face.widths_to(palm.centre))
        };
        // With no face to judge by, only a hand that waved a moment ago gets the benefit of the doubt.
        heads.owner_of(palm.centre).map_or(gesture == StartGesture::Wave, is_owners_hand).then_some(Proof::Rose)
    }
}

/// Whether `held` would give its slot to another hand that plays.
fn gives_way(hold: Hold, held: &Track, gesture: StartGesture) -> bool {
    let is_missing = held.is_confirmed() && held.missing_seconds.is_some_and(|seconds| seconds > YIELD_AFTER_SECONDS);
    let is_resting = held.movement.is_resting();
    match gesture {
        StartGesture::Raise => !hold.is_playing || is_missing || is_resting && held.pose() != Some(Pose::Raised),
        StartGesture::Wave => is_resting,
    }
}

/// Whether `rival` is a good enough hand to replace `held`. Motion alone never replaces a hand that moves.
fn outranks(rival: &Track, hold: Hold, held: &Track) -> bool {
    let is_a_bystanders = hold.is_playing && rival.radius() * SAME_PLAYER_RATIO < held.radius();
    !is_a_bystanders && (rival.is_confirmed() || held.movement.is_resting())
}

fn home_of(track: &Track, picture: &Picture) -> Home {
    match track.movement.wave.middle().filter(|_| track.movement.has_waved()) {
        Some(middle) => Home::Waved(picture.share(track.pointer() + middle - track.movement.travel)),
        None => Home::Taken(picture.share(track.pointer())),
    }
}
