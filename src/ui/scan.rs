//! Lights the buttons in turn, for a player who has one switch. Many buttons are lit in groups first.

use std::ops::Range;

use crate::input::Input;

const MOST_UNGROUPED: usize = 8;
/// After a press, the light waits this much longer, so that the player can see what has happened.
const FIRST_WAIT_SECONDS: f32 = 0.6;
/// A group that was entered by mistake is left after this many rounds.
const ROUNDS_IN_GROUP: usize = 2;

/// Buttons are counted in the order of the page.
#[derive(Default)]
pub struct Scan {
    pub lit: Range<usize>,
    group: Option<Range<usize>>,
    /// Since the last press.
    steps: usize,
    seconds: f32,
}

impl Scan {
    /// Call once a frame, with how many buttons there are and which one to start on. Returns the one that is pressed.
    pub fn update(&mut self, count: usize, first: usize, input: &Input) -> Option<usize> {
        let at = if self.lit.is_empty() { first } else { self.lit.start };
        self.group.take_if(|group| group.end > count);
        self.light(at, count);
        self.seconds += input.seconds();
        let wait_seconds = input.setup.scan_seconds() + if self.steps == 0 { FIRST_WAIT_SECONDS } else { 0.0 };
        if input.switch.is_pressed && !self.lit.is_empty() {
            self.steps = 0;
            self.seconds = 0.0;
            if self.lit.len() == 1 {
                return Some(self.lit.start);
            }
            self.group = Some(self.lit.clone());
            self.light(self.lit.start, count);
        } else if self.seconds > wait_seconds {
            self.steps += 1;
            self.seconds = 0.0;
            self.group.take_if(|group| self.steps >= ROUNDS_IN_GROUP * group.len());
            self.light(self.lit.end, count);
        }
        None
    }

    /// Lights the button `at` or its group. Past the end, it lights the first.
    fn light(&mut self, at: usize, count: usize) {
        let all = self.group.clone().unwrap_or(0..count);
        // With as many groups as each has buttons, any button is reached soonest.
        let size = if all.len() > MOST_UNGROUPED { (all.len() - 1).isqrt() + 1 } else { 1 };
        let groups_before = if all.contains(&at) { (at - all.start) / size } else { 0 };
        let start = all.start + groups_before * size;
        self.lit = start..all.end.min(start + size);
    }
}
