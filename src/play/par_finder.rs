//! Works out a day's par on another thread, and gives the player the medal that their best has earned.

use jiff::civil::Date;

use super::daily;
use crate::modes::Par;
use crate::store::{Own, Progress};
use crate::task::Task;

/// It keeps only the day that was last asked for.
#[derive(Default)]
pub struct ParFinder {
    day: Option<Date>,
    task: Option<Task<Option<Par>>>,
    par: Option<Par>,
}

impl ParFinder {
    /// Call once a frame, for as long as the par of `day` is wanted.
    pub fn update(&mut self, day: Date, progress: &mut Own<Progress>) {
        if self.day != Some(day) {
            *self = Self { day: Some(day), task: Some(Task::start(move || Par::of(daily::seed_of(day)))), par: None };
        }
        if let Some(par) = self.task.as_ref().and_then(Task::poll) {
            self.par = par;
        }
        if let Some(best) = progress.day_best(day)
            && let Some(medal) = self.par.and_then(|par| par.medal_for(best.score))
            && best.medal < Some(medal)
        {
            progress.change(move |progress| progress.award(day, medal));
        }
    }

    /// `None` until it has been worked out.
    pub fn of(&self, day: Date) -> Option<Par> {
        self.par.filter(|_| self.day == Some(day))
    }
}
