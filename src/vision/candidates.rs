//! Keeps the few moving things that are worth following. Each one costs about a tenth of a millisecond a frame.

use super::background::Scene;
use super::evidence::{Evidence, HAND_SIZE_SHARE, Kinship, Shape};
use super::follow::{Blob, Colouring, Followed, Heads, moving_foreground, seed, seed_trembling};
use super::{Entry, MOVING_SPEED, Result, SMALLEST_HAND_RADIUS};

/// How many unheld candidates are watched, besides one for each free slot: room for a head, a shoulder and an elbow.
const MOST_WATCHED: usize = 3;
/// Candidates of any colour that are watched beside the warm ones: a pair of gloves.
const MOST_GLOVES: usize = 2;
/// Once every held hand has been followed for this long, only one rival is watched, and a new rival replaces it only if
/// it is dull.
const SETTLED_SECONDS: f32 = 2.0;
/// The time between searches for that rival, or for a hand that only trembles. Neither is urgent.
const SELDOM_SECONDS: f32 = 0.2;
/// A candidate gets this long to show some life, and is dropped below this many pixels a second.
const TRIAL_SECONDS: f32 = 0.4;
const DULL_SPEED: f32 = 3.0;
/// A candidate this old makes way for a new one, unless it is lively. This is five frames, which is enough to tell.
const EVICT_SECONDS: f32 = 0.17;
/// Pixels a second. A candidate is lively at this average over its life so far. A head that only talks or nods stays
/// under this.
const LIVELY_PACE: f32 = 50.0;

/// One moving thing that may be a hand.
pub struct Candidate {
    /// Counts up from 1, and is not used again until the tracker is reset.
    pub id: u32,
    pub blob: Blob,
    pub evidence: Evidence,
}

impl Candidate {
    /// Ranks candidates by how much they have moved lately, in pixels a second.
    pub fn merit(&self) -> f32 {
        self.evidence.liveliness.lately
    }

    pub fn is_stirring(&self) -> bool {
        self.evidence.liveliness.lately > 2.0 * DULL_SPEED
    }

    /// Whether this candidate may be dropped to make room for a new one.
    fn can_make_way(&self) -> bool {
        let liveliness = &self.evidence.liveliness;
        let is_lively = liveliness.pace(self.blob.age_seconds) >= LIVELY_PACE || liveliness.lately >= MOVING_SPEED;
        let is_promising = is_lively && self.blob.palm.radius > SMALLEST_HAND_RADIUS;
        self.blob.age_seconds > EVICT_SECONDS && !is_promising && self.evidence.limb.shape == Shape::Other
    }

    fn is_worth_following(&self) -> bool {
        let limb = &self.evidence.limb;
        self.blob.age_seconds < TRIAL_SECONDS
            || self.evidence.liveliness.lately > DULL_SPEED
            || limb.shape == Shape::Fingers && limb.trembles
    }
}

/// Which candidates are held as hands, and how many more hands are wanted.
pub struct Occupancy {
    pub held_ids: Vec<u32>,
    pub free_slots: usize,
}

impl Occupancy {
    fn holds(&self, candidate: &Candidate) -> bool {
        self.held_ids.contains(&candidate.id)
    }
}

#[derive(Default)]
pub struct Candidates {
    all: Vec<Candidate>,
    last_id: u32,
    /// The time since the last of the searches that are made every `SELDOM_SECONDS`.
    unsearched_seconds: f32,
}

impl Candidates {
    pub fn iter(&self) -> impl Iterator<Item = &Candidate> {
        self.all.iter()
    }

    pub fn get(&self, id: u32) -> Option<&Candidate> {
        self.all.iter().find(|candidate| candidate.id == id)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut Candidate> {
        self.all.iter_mut().find(|candidate| candidate.id == id)
    }

    pub fn clear(&mut self) {
        self.all.clear();
    }

    /// Moves each candidate to where it now is, and drops those that have gone.
    pub fn follow(&mut self, scene: &Scene) -> Result<()> {
        for mut candidate in std::mem::take(&mut self.all) {
            if candidate.blob.follow(scene)? == Followed::StillThere {
                self.all.push(candidate);
            }
        }
        Ok(())
    }

    /// Brings the evidence on each candidate up to date, and drops those that are dull or a part of another.
    pub fn weigh(&mut self, scene: &Scene, heads: &Heads, occupancy: &Occupancy, entry: Entry) -> Result<()> {
        let has_room = self.has_room(occupancy);
        for candidate in &mut self.all {
            let is_held = occupancy.holds(candidate);
            let Candidate { blob, evidence, .. } = candidate;
            evidence.weigh(blob, heads, scene, entry)?;
            if is_held {
                evidence.fingers.watch(blob, scene);
            }
            // A limb's shape is costly, so it is looked at only where it is of use.
            let whole_hand = if entry == Entry::Raise && is_held && blob.colouring == Colouring::Warm {
                evidence.limb.watch_held(blob.palm, heads, scene)?
            } else if entry == Entry::Raise && !is_held && has_room {
                evidence.limb.watch(blob.palm, heads, scene)?
            } else {
                evidence.limb = Default::default();
                None
            };
            if let Some(hand) = whole_hand {
                blob.reshape(scene, hand.contour, hand.palm)?;
                // What was seen of a fragment says little about the whole.
                (evidence.look, evidence.wave) = Default::default();
            }
        }
        self.all.retain(|candidate| occupancy.holds(candidate) || candidate.is_worth_following());
        self.drop_twins(occupancy, scene.seconds)
    }

    /// Whether a newcomer could be held without having to outdo a hand that is up.
    fn has_room(&self, occupancy: &Occupancy) -> bool {
        occupancy.free_slots > 0
            || self.iter().any(|candidate| occupancy.holds(candidate) && candidate.evidence.is_stranded())
    }

    /// Leaves one candidate on each arm.
    fn drop_twins(&mut self, occupancy: &Occupancy, seconds: f32) -> Result<()> {
        // Of two twins the earlier in this order stays: held, then livelier.
        self.all.sort_by(|a, b| {
            let by_liveliness = b.merit().total_cmp(&a.merit());
            occupancy.holds(b).cmp(&occupancy.holds(a)).then(by_liveliness)
        });
        let held_count = self.all.iter().filter(|candidate| occupancy.holds(candidate)).count();
        for index in held_count..self.all.len() {
            let blob = &self.all[index].blob;
            let mut is_twin = self.all.iter().any(|other| Kinship::leads(&other.blob, blob));
            for senior in &self.all[..index] {
                // Bare skin is a better guide to a hand than the sleeve and shadow that move with it.
                let skin_within = blob.colouring == Colouring::Warm && senior.blob.colouring == Colouring::Any;
                // A fingertip that is livelier than its hand must not push the hand out.
                let is_fragment =
                    senior.blob.palm.radius < HAND_SIZE_SHARE * blob.palm.radius && blob.colouring == Colouring::Warm;
                if occupancy.holds(senior) || !skin_within && !is_fragment {
                    is_twin |= Kinship::is_part_of(blob, &senior.blob)?;
                }
            }
            let leads_held = self.all[..held_count].iter().any(|held| Kinship::leads(blob, &held.blob));
            self.all[index].evidence.kinship.watch(is_twin, leads_held, seconds);
        }
        self.all.retain(|candidate| !candidate.evidence.kinship.is_twin());
        Ok(())
    }

    /// Starts candidates on foreground that no candidate accounts for.
    pub fn add_newcomers(&mut self, scene: &Scene, heads: &Heads, occupancy: &Occupancy, entry: Entry) -> Result<()> {
        if scene.upheaval {
            return Ok(());
        }
        self.unsearched_seconds += scene.seconds;
        let is_due = self.unsearched_seconds >= SELDOM_SECONDS;
        if is_due {
            self.unsearched_seconds = 0.0;
        }
        let is_new_hand =
            |candidate: &Candidate| occupancy.holds(candidate) && candidate.blob.age_seconds < SETTLED_SECONDS;
        let in_play = !self.has_room(occupancy) && !self.all.iter().any(is_new_hand);
        if in_play && !is_due {
            return Ok(());
        }
        let most = if in_play { 1 } else { MOST_WATCHED + occupancy.free_slots };
        let moving = moving_foreground(scene)?;
        let any_colour = |known: &[&Blob]| seed(scene, moving.clone(), known, Colouring::Any);
        if entry == Entry::Wave {
            return self.add(occupancy, Colouring::Any, most, any_colour);
        }
        self.add(occupancy, Colouring::Warm, most, |known| {
            match seed(scene, moving.clone(), known, Colouring::Warm)? {
                None if is_due && occupancy.free_slots > 0 => seed_trembling(scene, known, heads),
                blob => Ok(blob),
            }
        })?;
        if !in_play {
            self.add(occupancy, Colouring::Any, MOST_GLOVES, any_colour)?;
        }
        Ok(())
    }

    /// Starts at most one candidate, by calling `start` with the blobs to keep clear of. If `most` candidates of this
    /// colouring are watched already, the dullest makes way.
    fn add(
        &mut self,
        occupancy: &Occupancy,
        colouring: Colouring,
        most: usize,
        start: impl FnOnce(&[&Blob]) -> Result<Option<Blob>>,
    ) -> Result<()> {
        let watched = || self.iter().filter(|other| other.blob.colouring == colouring && !occupancy.holds(other));
        let mut makes_way = None;
        if watched().count() >= most {
            let dull = watched().filter(|other| other.can_make_way());
            let Some(dullest) = dull.min_by(|a, b| a.merit().total_cmp(&b.merit())) else { return Ok(()) };
            makes_way = Some(dullest.id);
        }
        // A candidate of any colour may cover a whole body, and must not hide the bare hand within it.
        let known = self.iter().filter(|other| {
            colouring == Colouring::Any || other.blob.colouring == Colouring::Warm || occupancy.holds(other)
        });
        if let Some(blob) = start(&known.map(|other| &other.blob).collect::<Vec<_>>())? {
            self.all.retain(|other| Some(other.id) != makes_way);
            self.last_id += 1;
            self.all.push(Candidate { id: self.last_id, blob, evidence: Evidence::default() });
        }
        Ok(())
    }
}
