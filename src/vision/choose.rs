//! Step three: which candidates are the player's hands. Each hand that the game wants has a numbered slot.

use glam::Vec2;

use super::candidates::{Candidate, Candidates};
use super::evidence::{Doubt, HAND_SIZE_SHARE, Kinship, LostHand, Proof};
use super::{Entry, Home};

/// With `Entry::Wave`, a wave wins over a held hand with less than this share of its merit. So an elbow or a
/// shadow, which waves along with the hand, does not.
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
    /// The hand that is or was last in it.
    last: Option<LostHand>,
}

/// The terms on which a candidate is held.
pub struct Hold {
    pub number: usize,
    pub proof: Proof,
    /// In pixels.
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
        self.slots.iter().enumerate().find_map(|(number, slot)| {
            let (id, proof) = slot.holder?;
            (id == candidate.id).then_some(Hold { number, proof, home: slot.home })
        })
    }

    pub fn holds(&self, candidate: &Candidate) -> bool {
        self.hold_on(candidate).is_some()
    }

    /// Whether a newcomer could be held without having to outdo a hand that is up.
    pub fn has_room(&self, candidates: &Candidates) -> bool {
        let is_stranded = |(id, _)| candidates.get(id).is_some_and(|held| held.evidence.is_stranded());
        self.slots.iter().any(|slot| slot.holder.is_none_or(is_stranded))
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
        let Some((id, claim)) = best.map(|(candidate, claim)| (candidate.id, claim)) else { return };
        if let Some(candidate) = candidates.get_mut(id) {
            self.slots[claim.slot].take(candidate, claim.proof, entry);
        }
    }

    /// Why `candidate`, which is not held, could not be.
    pub fn doubt(&self, candidate: &Candidate, candidates: &Candidates, entry: Entry) -> Doubt {
        self.claim(candidate, candidates, entry).err().unwrap_or(Doubt::Outdone)
    }

    fn claim(&self, candidate: &Candidate, candidates: &Candidates, entry: Entry) -> Result<Claim, Doubt> {
        let Candidate { blob, evidence, .. } = candidate;
        let holder = |slot: &Slot| candidates.get(slot.holder?.0);
        let nearest = |wanted: &dyn Fn(&Slot) -> bool| {
            let distance = |slot: &Slot| slot.last.as_ref().map_or(f32::MAX, |last| last.distance_to(blob));
            let slots = self.slots.iter().enumerate().filter(|(_, slot)| wanted(slot));
            slots.min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b))).map(|(number, _)| number)
        };

        let has_its_forearm = |slot: &Slot| holder(slot).is_some_and(|held| evidence.kinship.has_led(&held.blob));
        if let Some(slot) = nearest(&has_its_forearm) {
            return Ok(Claim { slot, proof: Proof::EndOfHeldArm });
        }
        if entry == Entry::Raise && evidence.is_disproved() {
            return Err(Doubt::Disproved);
        }
        if evidence.kinship.may_be_twin() {
            return Err(Doubt::PartOfAnother);
        }
        let is_its_hand = |held: &Candidate| Kinship::is_where_forearm_is(blob, &held.blob);
        if entry == Entry::Raise && self.free_slots() > 0 && self.slots.iter().filter_map(holder).any(is_its_hand) {
            return Err(Doubt::OnHeldArm);
        }
        // A forearm has a hand's colour and place, and in shade it can seem to be a whole arm by itself.
        let is_under_a_hand = candidates.iter().any(|other| could_be_hand_of(other, candidate));
        let has_lost_it = |slot: &Slot| {
            slot.holder.is_none() && slot.last.as_ref().is_some_and(|last| last.is_back_as(blob, evidence))
        };
        if let Some(slot) = nearest(&has_lost_it)
            && !is_under_a_hand
        {
            return Ok(Claim { slot, proof: Proof::CameBack });
        }

        let proof = evidence.verdict(blob, entry)?;
        if matches!(proof, Proof::OnForearm | Proof::BesideFace) && is_under_a_hand {
            return Err(Doubt::PartOfAnother);
        }
        let outdoes = |held: &Candidate| can_replace(candidate, held, entry);
        let free = nearest(&|slot| slot.holder.is_none());
        let slot = free.or_else(|| nearest(&|slot| holder(slot).is_some_and(outdoes))).ok_or(Doubt::Outdone)?;
        Ok(Claim { slot, proof })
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
    let held_is_fragment = is_near && 2.0 * held_palm.radius < palm.radius;
    is_further_up_the_arm || held_is_fragment || held_place.is_some_and(|place| place.is_below_shoulders())
}

impl Default for Slot {
    fn default() -> Self {
        Self { holder: None, home: Home::Taken(Vec2::ZERO), last: None }
    }
}

impl Slot {
    fn check_holder(&mut self, candidates: &Candidates, entry: Entry, seconds: f32) {
        match self.holder.and_then(|(id, _)| candidates.get(id)) {
            Some(held) if entry == Entry::Wave || !held.evidence.is_disproved() => {
                self.last = Some(LostHand::of(&held.blob))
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
        self.last = Some(LostHand::of(blob));
    }
}
