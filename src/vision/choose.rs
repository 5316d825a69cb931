//! Step three: which candidates are the player's hands. Each hand that the game wants has a numbered slot.

use glam::Vec2;

use super::candidates::{Candidate, Candidates, Occupancy};
use super::evidence::{Doubt, HAND_SIZE_SHARE, Kinship, LastSeen, Proof};
use super::follow::Blob;
use super::{Entry, Home};

/// With `Entry::Wave`, a wave wins over a held hand with less than this share of its merit. So an elbow or a shadow,
/// which waves along with the hand, does not win.
const OUTWAVED_SHARE: f32 = 0.75;
/// With `Entry::Raise`, a rival needs this many times the merit of the held hand.
const RIVAL_RATIO: f32 = 2.0;
/// Two candidates within this many palm widths may be on one forearm.
const SAME_ARM_IN_WIDTHS: f32 = 3.0;

pub struct Chooser {
    slots: Vec<Slot>,
}

struct Slot {
    /// The candidate's id, and why it was taken.
    holder: Option<(u32, Proof)>,
    home: Home,
    /// The hand that is in the slot, or was last in it.
    last: Option<LastSeen>,
}

/// The terms on which a candidate is held.
pub struct Hold {
    pub number: usize,
    pub proof: Proof,
    /// The hand's home, in pixels.
    pub home: Home,
}

/// A candidate's right to a slot.
struct Claim {
    slot: usize,
    proof: Proof,
}

impl Chooser {
    pub fn new(hands: usize) -> Self {
        Self { slots: (0..hands).map(|_| Slot::default()).collect() }
    }

    /// Keeps the hands that there is still room for.
    pub fn resize(&mut self, hands: usize) {
        if hands < self.slots.len() {
            self.slots.sort_by_key(|slot| slot.holder.is_none());
        }
        self.slots.resize_with(hands, Slot::default);
    }

    pub fn hold_on(&self, candidate: &Candidate) -> Option<Hold> {
        for (number, slot) in self.slots.iter().enumerate() {
            if let Some((id, proof)) = slot.holder
                && id == candidate.id
            {
                return Some(Hold { number, proof, home: slot.home });
            }
        }
        None
    }

    pub fn holds(&self, candidate: &Candidate) -> bool {
        self.hold_on(candidate).is_some()
    }

    pub fn occupancy(&self) -> Occupancy {
        let held_ids = self.slots.iter().filter_map(|slot| slot.holder).map(|(id, _proof)| id).collect();
        Occupancy { held_ids, free_slots: self.free_slots() }
    }

    pub fn free_slots(&self) -> usize {
        self.slots.iter().filter(|slot| slot.holder.is_none()).count()
    }

    /// Frees the slots whose hands have gone, and fills at most one with the best claim.
    pub fn choose(&mut self, candidates: &mut Candidates, entry: Entry, seconds: f32) {
        for slot in &mut self.slots {
            slot.check_holder(candidates, entry, seconds);
        }
        let mut best: Option<(&Candidate, Claim)> = None;
        for candidate in candidates.iter().filter(|candidate| !self.holds(candidate)) {
            if let Ok(claim) = self.claim(candidate, candidates, entry)
                && best.as_ref().is_none_or(|(best, _)| candidate.merit() > best.merit())
            {
                best = Some((candidate, claim));
            }
        }
        let Some((&Candidate { id, .. }, claim)) = best else { return };
        if let Some(candidate) = candidates.get_mut(id) {
            self.slots[claim.slot].take(candidate, claim.proof, entry);
        }
    }

    /// Why `candidate`, which is not held, could not take a slot.
    pub fn doubt(&self, candidate: &Candidate, candidates: &Candidates, entry: Entry) -> Doubt {
        self.claim(candidate, candidates, entry).err().unwrap_or(Doubt::Outdone)
    }

    fn claim(&self, candidate: &Candidate, candidates: &Candidates, entry: Entry) -> Result<Claim, Doubt> {
        let Candidate { blob, evidence, .. } = candidate;
        let is_its_forearm =
            |held: &Candidate| evidence.kinship.has_led(&held.blob) && Kinship::is_where_forearm_is(&held.blob, blob);
        if let Some(slot) = self.nearest_slot(blob, |slot| slot.held(candidates).is_some_and(is_its_forearm)) {
            return Ok(Claim { slot, proof: Proof::EndOfHeldArm });
        }
        if entry == Entry::Raise && evidence.is_disproved() {
            return Err(Doubt::Disproved);
        }
        if evidence.kinship.may_be_twin() {
            return Err(Doubt::PartOfAnother);
        }
        let mut all_held = self.slots.iter().filter_map(|slot| slot.held(candidates));
        if entry == Entry::Raise
            && self.free_slots() > 0
            && all_held.any(|held| Kinship::is_where_forearm_is(blob, &held.blob))
        {
            return Err(Doubt::OnHeldArm);
        }
        // A forearm has a hand's colour and place, and in shade it can seem to be a whole arm by itself.
        let is_under_a_hand = candidates.iter().any(|other| could_be_hand_of(other, candidate));
        if !is_under_a_hand && let Some(slot) = self.nearest_slot(blob, |slot| slot.has_lost(candidate)) {
            return Ok(Claim { slot, proof: Proof::CameBack });
        }

        let proof = evidence.verdict(blob, entry)?;
        if matches!(proof, Proof::OnForearm | Proof::BesideFace) && is_under_a_hand {
            return Err(Doubt::PartOfAnother);
        }
        if let Some(slot) = self.nearest_slot(blob, |slot| slot.holder.is_none()) {
            return Ok(Claim { slot, proof });
        }
        let is_outdone = |slot: &Slot| slot.held(candidates).is_some_and(|held| can_replace(candidate, held, entry));
        let slot = self.nearest_slot(blob, is_outdone).ok_or(Doubt::Outdone)?;
        Ok(Claim { slot, proof })
    }

    /// Of the slots that are `wanted`, the one whose hand was last seen nearest to `blob`.
    fn nearest_slot(&self, blob: &Blob, wanted: impl Fn(&Slot) -> bool) -> Option<usize> {
        let distance = |slot: &Slot| slot.last.as_ref().map_or(f32::MAX, |last| last.distance_to(blob));
        let slots = self.slots.iter().enumerate().filter(|(_, slot)| wanted(slot));
        slots.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).map(|(number, _)| number)
    }
}

fn could_be_hand_of(upper: &Candidate, forearm: &Candidate) -> bool {
    upper.blob.colouring == forearm.blob.colouring
        && upper.blob.palm.radius > forearm.blob.palm.radius
        && upper.evidence.place.as_ref().is_none_or(|place| !place.is_on_face())
        && Kinship::is_where_forearm_is(&forearm.blob, &upper.blob)
}

/// Whether `rival`, which is proved to be a hand, may take the slot of `held`.
fn can_replace(rival: &Candidate, held: &Candidate, entry: Entry) -> bool {
    if entry == Entry::Wave {
        return held.merit() < OUTWAVED_SHARE * rival.merit();
    }
    let (palm, held_palm) = (rival.blob.palm, held.blob.palm);
    let (place, held_place) = (rival.evidence.place.as_ref(), held.evidence.place.as_ref());
    let is_someone_elses = place.zip(held_place).is_some_and(|(place, held)| place.head_id != held.head_id);
    if held.evidence.is_stranded() && !is_someone_elses && place.is_some_and(|place| !place.is_below_shoulders()) {
        return true;
    }
    if rival.merit() <= RIVAL_RATIO * held.merit() {
        return false;
    }
    if !held.evidence.is_surely_a_hand() {
        return true;
    }
    // A smaller rival is a finger, or the hand of someone further off.
    if is_someone_elses || palm.radius < HAND_SIZE_SHARE * held_palm.radius {
        return false;
    }
    // A hand keeps its slot, unless it has slipped: down the arm, onto one finger, or onto the body.
    let is_near = palm.centre.distance(held_palm.centre) < SAME_ARM_IN_WIDTHS * (palm.radius + held_palm.radius);
    let is_further_up_the_arm = is_near && palm.centre.y < held_palm.centre.y;
    let held_is_fragment = is_near && held_palm.is_fragment_of(palm);
    is_further_up_the_arm || held_is_fragment || held_place.is_some_and(|place| place.is_below_shoulders())
}

impl Default for Slot {
    fn default() -> Self {
        Self { holder: None, home: Home::Taken(Vec2::ZERO), last: None }
    }
}

impl Slot {
    fn held<'a>(&self, candidates: &'a Candidates) -> Option<&'a Candidate> {
        let (id, _proof) = self.holder?;
        candidates.get(id)
    }

    /// Whether the slot is free, and `candidate` is the hand that was last in it.
    fn has_lost(&self, candidate: &Candidate) -> bool {
        self.holder.is_none()
            && self.last.as_ref().is_some_and(|last| last.is_back_as(&candidate.blob, &candidate.evidence))
    }

    fn check_holder(&mut self, candidates: &Candidates, entry: Entry, seconds: f32) {
        match self.held(candidates) {
            Some(held) if entry == Entry::Wave || !held.evidence.is_disproved() => {
                self.last = Some(LastSeen::of(&held.blob))
            }
            _ => {
                self.holder = None;
                if let Some(last) = &mut self.last {
                    last.wait(seconds);
                }
            }
        }
    }

    fn take(&mut self, candidate: &mut Candidate, proof: Proof, entry: Entry) {
        let Candidate { id, blob, evidence } = candidate;
        let centre = blob.palm.centre;
        self.home = match (proof, evidence.wave.middle()) {
            (Proof::EndOfHeldArm, _) => self.home,
            (Proof::CameBack, _) if entry == Entry::Wave => self.home,
            (Proof::Waved, Some(middle)) => Home::Waved(centre + middle - blob.travel),
            _ => Home::Taken(centre),
        };
        blob.treat_as_hand();
        evidence.kinship = Default::default();
        self.holder = Some((*id, proof));
        self.last = Some(LastSeen::of(blob));
    }
}
