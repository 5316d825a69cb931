//! Asks the autopilot about a level, on another thread.

use std::sync::Arc;

use crate::game::{Repertoire, Skill, simulate};
use crate::level::Level;
use crate::task::{Panicked, Task};

const GAMES: u8 = 5;

pub struct Trial {
    level: Arc<Level>,
    answer: Task<Result<String, Panicked>>,
    pub verdict: String,
}

impl Trial {
    pub fn start(level: &Arc<Level>) -> Self {
        let copy = Level::clone(level);
        let answer = Task::start(move || Ok(verdict(&copy)));
        Self { level: Arc::clone(level), answer, verdict: "The autopilot is playing…".into() }
    }

    /// Returns whether the trial is still about the level that is `shown`.
    pub fn update(&mut self, shown: &Arc<Level>) -> bool {
        if let Some(verdict) = self.answer.poll() {
            self.verdict = verdict.unwrap_or_else(|why| format!("The autopilot has stopped: {why}"));
        }
        Arc::ptr_eq(&self.level, shown)
    }
}

fn verdict(level: &Level) -> String {
    let cleared: Vec<_> = (0..GAMES)
        .map(|seed| simulate(level, seed.into(), Skill::Steady, Repertoire::Steering))
        .filter(|outcome| outcome.cleared)
        .collect();
    if cleared.is_empty() {
        return "The autopilot could not clear it in ten minutes.".into();
    }
    let seconds = cleared.iter().map(|outcome| outcome.seconds).sum::<f32>() as usize / cleared.len();
    let lives = cleared.iter().map(|outcome| outcome.lives_lost).sum::<u32>() as f32 / cleared.len() as f32;
    format!(
        "The autopilot cleared it {} times in {GAMES}, in about {}:{:02}, losing {lives:.1} lives a game.",
        cleared.len(),
        seconds / 60,
        seconds % 60
    )
}
