//! Keeps the few moving things that are worth following. Each one costs about a tenth of a millisecond a frame.

use super::background::Scene;
use super::choose::Chooser;
use super::evidence::{Evidence, Kinship};
use super::follow::{Blob, Colouring, Heads, seed};
use super::{Entry, Result};

/// Candidates, besides one for each free slot: room for a head, a shoulder and an elbow.
const MOST_WATCHED: usize = 3;
/// Candidates of any colour that are watched beside the warm ones: a pair of gloves.
const MOST_GLOVES: usize = 2;
/// Once every hand has been held for this long only a rival matters, so fewer are watched, and found less often.
const SETTLED_SECONDS: f32 = 2.0;
const WATCHED_IN_PLAY: usize = 2;
const SEED_IN_PLAY_SECONDS: f32 = 0.12;
/// A candidate gets this long to show some life, and is dropped below this many pixels a second.
const TRIAL_SECONDS: f32 = 0.4;
const DULL_SPEED: f32 = 3.0;
/// One that is this old makes way for a new one, unless it is lively.
const EVICT_SECONDS: f32 = 0.17;
/// Pixels a second, over its life so far, and lately. A head that only talks or nods stays under both.
const LIVELY_PACE: f32 = 50.0;
const LIVELY_SPEED: f32 = 20.0;

/// One moving thing that may be a hand.
pub struct Candidate {
    /// Counts up from 1, and is never used again.
    pub id: u32,
    pub blob: Blob,
    pub evidence: Evidence,
}

impl Candidate {
    pub fn merit(&self, entry: Entry) -> f32 {
        self.evidence.merit(&self.blob, entry)
    }

    pub fn is_stirring(&self) -> bool {
        self.evidence.liveliness.lately > 2.0 * DULL_SPEED
    }

    fn is_lively(&self) -> bool {
        let liveliness = &self.evidence.liveliness;
        liveliness.pace(self.blob.age_seconds) >= LIVELY_PACE || liveliness.lately >= LIVELY_SPEED
    }
}

#[derive(Default)]
pub struct Candidates {
    all: Vec<Candidate>,
    last_id: u32,
    unseeded_seconds: f32,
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

    /// Moves each to where it now is, and drops those that have gone.
    pub fn follow(&mut self, scene: &Scene) -> Result<()> {
        for mut candidate in std::mem::take(&mut self.all) {
            if candidate.blob.follow(scene)? {
                self.all.push(candidate);
            }
        }
        Ok(())
    }

    /// Brings the evidence on each up to date, and drops those that are dull or a part of another.
    pub fn weigh(&mut self, scene: &Scene, heads: &Heads, chooser: &Chooser, entry: Entry) -> Result<()> {
        for candidate in &mut self.all {
            let is_held = chooser.holds(candidate);
            let Candidate { blob, evidence, .. } = candidate;
            evidence.weigh(blob, heads, scene)?;
            // These two cost more, so each is measured only where it is of use.
            if is_held {
                evidence.fingers.watch(blob, scene);
            } else if entry == Entry::Raise
                && chooser.free_slots() > 0
                && let Some(hand) = evidence.limb.watch(blob.palm, heads, scene)?
            {
                blob.reshape(scene, hand.contour, hand.palm)?;
            }
        }
        self.all.retain(|candidate| {
            let on_trial = candidate.blob.age_seconds < TRIAL_SECONDS;
            chooser.holds(candidate) || on_trial || candidate.evidence.liveliness.lately > DULL_SPEED
        });
        self.drop_twins(chooser, scene.seconds)
    }

    /// Leaves one candidate on each arm.
    fn drop_twins(&mut self, chooser: &Chooser, seconds: f32) -> Result<()> {
        // Of two twins the earlier in this order stays: held, then livelier.
        self.all.sort_by(|a, b| {
            let by_liveliness = b.evidence.liveliness.lately.total_cmp(&a.evidence.liveliness.lately);
            chooser.holds(b).cmp(&chooser.holds(a)).then(by_liveliness)
        });
        let held_count = self.all.iter().filter(|candidate| chooser.holds(candidate)).count();
        for index in held_count..self.all.len() {
            let blob = &self.all[index].blob;
            let mut is_twin = self.all.iter().any(|other| Kinship::leads(&other.blob, blob));
            for senior in &self.all[..index] {
                // Bare skin is a better guide to a hand than the sleeve and shadow that move with it.
                let skin_within = blob.colouring == Colouring::Warm && senior.blob.colouring == Colouring::Any;
                if chooser.holds(senior) || !skin_within {
                    is_twin |= Kinship::is_part_of(blob, &senior.blob)?;
                }
            }
            let leads_held = self.all[..held_count].iter().any(|held| Kinship::leads(blob, &held.blob));
            self.all[index].evidence.kinship.watch(is_twin, leads_held, seconds);
        }
        self.all.retain(|candidate| !candidate.evidence.kinship.is_twin());
        Ok(())
    }

    /// Starts candidates on moving foreground that none accounts for.
    pub fn add_newcomers(&mut self, scene: &Scene, chooser: &Chooser, entry: Entry) -> Result<()> {
        let is_new_hand =
            |candidate: &Candidate| chooser.holds(candidate) && candidate.blob.age_seconds < SETTLED_SECONDS;
        let in_play = chooser.free_slots() == 0 && !self.all.iter().any(is_new_hand);
        self.unseeded_seconds += scene.seconds;
        if scene.upheaval || in_play && self.unseeded_seconds < SEED_IN_PLAY_SECONDS {
            return Ok(());
        }
        self.unseeded_seconds = 0.0;
        let most = if in_play { WATCHED_IN_PLAY } else { MOST_WATCHED + chooser.free_slots() };
        match entry {
            Entry::Wave => self.add(scene, chooser, entry, Colouring::Any, most),
            Entry::Raise if in_play => self.add(scene, chooser, entry, Colouring::Warm, most),
            Entry::Raise => {
                self.add(scene, chooser, entry, Colouring::Warm, most)?;
                self.add(scene, chooser, entry, Colouring::Any, MOST_GLOVES)
            }
        }
    }

    /// Starts at most one. If `most` of this colouring are watched already, the dullest makes way.
    fn add(&mut self, scene: &Scene, chooser: &Chooser, entry: Entry, colouring: Colouring, most: usize) -> Result<()> {
        let watched = || self.iter().filter(|other| other.blob.colouring == colouring && !chooser.holds(other));
        let mut makes_way = None;
        if watched().count() >= most {
            let dull = watched().filter(|other| other.blob.age_seconds > EVICT_SECONDS && !other.is_lively());
            let Some(dullest) = dull.min_by(|a, b| a.merit(entry).total_cmp(&b.merit(entry))) else { return Ok(()) };
            makes_way = Some(dullest.id);
        }
        // A candidate of any colour may cover a whole body, and must not hide the bare hand within it.
        let known = self.iter().filter(|other| {
            colouring == Colouring::Any || other.blob.colouring == Colouring::Warm || chooser.holds(other)
        });
        if let Some(blob) = seed(scene, known.map(|other| &other.blob), colouring)? {
            self.all.retain(|other| Some(other.id) != makes_way);
            self.last_id += 1;
            self.all.push(Candidate { id: self.last_id, blob, evidence: Evidence::default() });
        }
        Ok(())
    }
}
