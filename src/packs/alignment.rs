//! Tells which of a pack's levels are which after it has been edited.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// A level, as saved data knows it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LevelId {
    pub file: String,
    /// A hash of its bricks.
    pub fingerprint: u64,
}

/// For each of `old`, its place in `new`. A `None` in `old` is a level that cannot be looked for.
pub fn align(old: &[Option<&LevelId>], new: &[&LevelId]) -> Vec<Option<usize>> {
    let mut alignment = Alignment { old, new, places: vec![None; old.len()], is_taken: vec![false; new.len()] };
    alignment.match_by(|place, level| (place, level));
    alignment.match_by(|_, level| level);
    alignment.match_by(|_, level| level.fingerprint);
    alignment.match_edited();
    alignment.places
}

struct Alignment<'a> {
    old: &'a [Option<&'a LevelId>],
    new: &'a [&'a LevelId],
    places: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Alignment<'a> {
    /// Pairs the levels that are left and have equal keys. Duplicates are paired in order.
    fn match_by<K: Hash + Eq>(&mut self, key: impl Fn(usize, &'a LevelId) -> K) {
        let mut free: HashMap<K, VecDeque<usize>> = HashMap::new();
        for place in (0..self.new.len()).filter(|&place| !self.is_taken[place]) {
            free.entry(key(place, self.new[place])).or_default().push_back(place);
        }
        for (index, level) in self.old.iter().enumerate() {
            if self.places[index].is_none()
                && let Some(place) = level.and_then(|level| free.get_mut(&key(index, level))?.pop_front())
            {
                self.places[index] = Some(place);
                self.is_taken[place] = true;
            }
        }
    }

    /// Pairs an unmatched old level with the unmatched new one that has the same predecessor in its file.
    fn match_edited(&mut self) {
        let mut next_in_file = HashMap::new();
        for (place, level) in self.new.iter().enumerate() {
            next_in_file.entry(&level.file).or_insert(place);
        }
        for (index, level) in self.old.iter().enumerate() {
            let is_free = |&place: &usize| {
                self.new.get(place).zip(*level).is_some_and(|(new, old)| new.file == old.file) && !self.is_taken[place]
            };
            let in_its_place = || next_in_file.get(&level.as_ref()?.file).copied().filter(is_free);
            if let Some(place) = self.places[index].or_else(in_its_place) {
                self.places[index] = Some(place);
                self.is_taken[place] = true;
                next_in_file.insert(&self.new[place].file, place + 1);
            }
        }
    }
}
