//! The levels being edited, with undo and redo without limit.

use std::sync::Arc;

use glam::{IVec2, ivec2};

use crate::level::{Brick, Level, MAX_COLUMNS, MAX_LEVELS, MAX_ROWS};

const NEW_SIZE: (usize, usize) = (13, 8);

/// One level of the file being edited. Steps of undo share the levels that they did not change.
#[derive(Clone, PartialEq)]
pub struct Slot {
    /// Stays with a level through every change, so that a save can find its comments.
    pub id: usize,
    pub level: Arc<Level>,
}

#[derive(Clone)]
struct Step {
    slots: Vec<Slot>,
    shown: usize,
}

pub struct History {
    now: Step,
    past: Vec<Step>,
    future: Vec<Step>,
    next_id: usize,
    /// Further changes join the last step: the mouse is still down.
    in_stroke: bool,
}

impl History {
    /// `slots` must not be empty, and `next_id` must be above every id that has been used.
    pub(super) fn new(slots: Vec<Slot>, next_id: usize) -> Self {
        Self { now: Step { slots, shown: 0 }, past: Vec::new(), future: Vec::new(), next_id, in_stroke: false }
    }

    pub(super) fn slots(&self) -> &[Slot] {
        &self.now.slots
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.now.slots[self.now.shown].level
    }

    /// The place of the level shown, from 0, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.now.shown, self.now.slots.len())
    }

    pub fn size(&self) -> IVec2 {
        ivec2(self.level().columns as i32, self.level().rows() as i32)
    }

    /// Shows another level of the file.
    pub fn turn(&mut self, by: isize) {
        self.now.shown = self.now.shown.saturating_add_signed(by).min(self.now.slots.len() - 1);
    }

    /// Changes the level that is shown, as one step of undo. A change to nothing is no step.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.end_stroke();
        self.stroke(change);
        self.end_stroke();
    }

    /// All painting until `end_stroke` is one step of undo. With `mirror`, the opposite cell is painted too.
    pub fn paint(&mut self, cell: IVec2, brick: Option<Brick>, mirror: bool) {
        if cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size()).all() {
            self.stroke(|level| {
                let row = &mut level.cells[cell.y as usize * level.columns..][..level.columns];
                row[cell.x as usize] = brick;
                if mirror {
                    row[level.columns - 1 - cell.x as usize] = brick;
                }
            });
        }
    }

    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// Adds or takes columns at the right, and rows at the bottom.
    pub fn resize(&mut self, by: IVec2) {
        let size = (self.size() + by).clamp(IVec2::ONE, ivec2(MAX_COLUMNS as i32, MAX_ROWS as i32)).as_usizevec2();
        self.change(|level| {
            let old = |column, row| {
                if column < level.columns && row < level.rows() {
                    level.cells[row * level.columns + column]
                } else {
                    None
                }
            };
            level.cells = (0..size.x * size.y).map(|index| old(index % size.x, index / size.x)).collect();
            level.columns = size.x;
        });
    }

    pub fn add_level(&mut self) {
        if self.now.slots.len() < MAX_LEVELS {
            self.remember();
            self.now.shown += 1;
            let level = blank(format!("Level {}", self.now.slots.len() + 1)).into();
            self.now.slots.insert(self.now.shown, Slot { id: self.next_id, level });
            self.next_id += 1;
        }
    }

    pub fn remove_level(&mut self) {
        if self.now.slots.len() > 1 {
            self.remember();
            self.now.slots.remove(self.now.shown);
            self.turn(0);
        }
    }

    /// Replaces every level, as one step of undo. An empty `slots` changes nothing.
    pub(super) fn replace_all(&mut self, slots: Vec<Slot>) {
        if !slots.is_empty() {
            self.remember();
            let shown = slots.iter().position(|slot| !self.now.slots.contains(slot)).unwrap_or(0);
            self.now = Step { slots, shown };
        }
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(step) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.now, step));
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(step) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.now, step));
        }
    }

    fn stroke(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = Level::clone(self.level());
        change(&mut level);
        if level != **self.level() {
            if !std::mem::replace(&mut self.in_stroke, true) {
                self.remember();
            }
            self.now.slots[self.now.shown].level = level.into();
        }
    }

    fn remember(&mut self) {
        self.past.push(self.now.clone());
        self.future.clear();
    }
}

pub(super) fn blank(name: String) -> Level {
    Level { name, ..Level::of_grid(NEW_SIZE.0, vec![None; NEW_SIZE.0 * NEW_SIZE.1]) }
}
