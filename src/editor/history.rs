//! The pack being edited, with undo and redo without limit.

use std::sync::Arc;

use super::cells::{self, Side};
use crate::level::csv::PackInfo;
use crate::level::{Level, MAX_LEVELS};

const NEW_SIZE: (usize, usize) = (13, 8);

/// One level of the file being edited. Steps of undo share the levels that they did not change.
#[derive(Clone, PartialEq)]
pub struct Slot {
    /// Stays with a level through every change, so that a save can find its comments.
    pub id: usize,
    pub level: Arc<Level>,
}

/// All that a file holds.
#[derive(Clone, Default)]
pub struct Work {
    pub info: PackInfo,
    pub slots: Vec<Slot>,
}

#[derive(Clone)]
struct UndoStep {
    work: Work,
    shown: usize,
}

pub struct History {
    now: UndoStep,
    past: Vec<UndoStep>,
    future: Vec<UndoStep>,
    next_id: usize,
    /// The first step brought a draft back.
    began_with_draft: bool,
}

impl Work {
    pub fn new(info: PackInfo, levels: impl IntoIterator<Item = Level>) -> Self {
        Self {
            info,
            slots: levels.into_iter().enumerate().map(|(id, level)| Slot { id, level: level.into() }).collect(),
        }
    }

    /// Whether a file would hold the same, whatever the ids are.
    pub fn reads_as(&self, other: &Self) -> bool {
        // Comparing the pointers first spares comparing the cells of every level in every frame.
        let same = |(one, other): (&Slot, &Slot)| Arc::ptr_eq(&one.level, &other.level) || one.level == other.level;
        self.info == other.info
            && self.slots.len() == other.slots.len()
            && self.slots.iter().zip(&other.slots).all(same)
    }
}

impl History {
    /// `work` must have a level, and `next_id` must be above every id that has been used.
    pub(super) fn new(work: Work, next_id: usize) -> Self {
        Self {
            now: UndoStep { work, shown: 0 },
            past: Vec::new(),
            future: Vec::new(),
            next_id,
            began_with_draft: false,
        }
    }

    pub(super) fn work(&self) -> &Work {
        &self.now.work
    }

    pub fn info(&self) -> &PackInfo {
        &self.now.work.info
    }

    pub fn levels(&self) -> impl ExactSizeIterator<Item = &Level> {
        self.now.work.slots.iter().map(|slot| &*slot.level)
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.now.work.slots[self.now.shown].level
    }

    /// The place of the level shown, from 0, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.now.shown, self.now.work.slots.len())
    }

    /// Shows another level of the file.
    pub fn show(&mut self, place: usize) {
        self.now.shown = place.min(self.now.work.slots.len() - 1);
    }

    pub fn turn(&mut self, by: isize) {
        self.show(self.now.shown.saturating_add_signed(by));
    }

    /// Changes the level that is shown, as one step of undo. A change to nothing is no step.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = Level::clone(self.level());
        change(&mut level);
        if level != **self.level() {
            self.remember();
            self.now.work.slots[self.now.shown].level = level.into();
        }
    }

    pub fn change_info(&mut self, info: PackInfo) {
        if info != *self.info() {
            self.remember();
            self.now.work.info = info;
        }
    }

    /// Adds `by` rows or columns at `side`, or takes them away.
    pub fn grow(&mut self, side: Side, by: i32) {
        self.change(|level| cells::grow(level, side, by));
    }

    /// As with each way to add levels, they follow the one shown. The result is false if the file has no room.
    pub fn add_level(&mut self) -> bool {
        self.insert(vec![blank(format!("Level {}", self.place().1 + 1))])
    }

    pub fn duplicate_level(&mut self) -> bool {
        self.insert(vec![Level::clone(self.level())])
    }

    /// Adds levels from elsewhere. They take the place of the level shown, if that is blank.
    pub fn bring_in(&mut self, levels: Vec<Level>) -> bool {
        let place = self.now.shown;
        let is_blank = self.level().cells.iter().all(Option::is_none);
        let has_room = self.insert(levels);
        if has_room && is_blank {
            self.now.work.slots.remove(place);
            self.show(place);
        }
        has_room
    }

    /// A pack's only level is replaced by a blank one.
    pub fn remove_level(&mut self) {
        if self.place().1 == 1 {
            return self.change(|level| *level = blank(level.name.clone()));
        }
        self.remember();
        self.now.work.slots.remove(self.now.shown);
        self.turn(0);
    }

    /// Moves the level that is shown to `place`.
    pub fn move_level(&mut self, place: usize) {
        if place != self.now.shown && place < self.place().1 {
            self.remember();
            let slot = self.now.work.slots.remove(self.now.shown);
            self.now.work.slots.insert(place, slot);
            self.now.shown = place;
        }
    }

    /// Replaces everything, as the first step of undo. Work with no level changes nothing.
    pub(super) fn restore_draft(&mut self, work: Work) {
        if !work.slots.is_empty() {
            self.remember();
            self.began_with_draft = true;
            let shown = work.slots.iter().position(|slot| !self.now.work.slots.contains(slot)).unwrap_or(0);
            self.now = UndoStep { work, shown };
        }
    }

    /// Whether the next undo would drop all the work that a draft brought back.
    pub fn would_undo_draft(&self) -> bool {
        self.began_with_draft && self.past.len() == 1
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, step));
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, step));
        }
    }

    fn insert(&mut self, levels: Vec<Level>) -> bool {
        if levels.is_empty() || self.place().1 + levels.len() > MAX_LEVELS {
            return false;
        }
        self.remember();
        self.now.shown += 1;
        let slots: Vec<_> = (self.next_id..).zip(levels).map(|(id, level)| Slot { id, level: level.into() }).collect();
        self.next_id += slots.len();
        self.now.work.slots.splice(self.now.shown..self.now.shown, slots);
        true
    }

    fn remember(&mut self) {
        self.began_with_draft &= !self.past.is_empty();
        self.past.push(self.now.clone());
        self.future.clear();
    }
}

pub(super) fn blank(name: String) -> Level {
    Level { name, ..Level::of_grid(NEW_SIZE.0, vec![None; NEW_SIZE.0 * NEW_SIZE.1]) }
}
