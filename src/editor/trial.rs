//! Asks the autopilot about a level, on another thread.

use std::sync::Arc;

use crate::game::{Repertoire, Skill, simulate};
use crate::level::Level;
use crate::locale::{Message, tr};
use crate::task::{Panicked, Task};
use crate::text::clock;

const GAMES: u8 = 5;

pub struct Trial {
    level: Arc<Level>,
    answer: Task<Result<Message, Panicked>>,
    pub verdict: Message,
}

impl Trial {
    pub fn start(level: &Arc<Level>) -> Self {
        let copy = Level::clone(level);
        let answer = Task::start(move || Ok(verdict(&copy)));
        Self { level: Arc::clone(level), answer, verdict: tr!("autopilot-playing") }
    }

    /// Returns whether the trial is still about the level that is `shown`.
    pub fn update(&mut self, shown: &Arc<Level>) -> bool {
        if let Some(verdict) = self.answer.poll() {
            self.verdict = verdict.unwrap_or_else(|why| tr!("autopilot-stopped", why = Message::from(why)));
        }
        Arc::ptr_eq(&self.level, shown)
    }
}

fn verdict(level: &Level) -> Message {
    let cleared: Vec<_> = (0..GAMES)
        .map(|seed| simulate(level, seed.into(), Skill::Steady, Repertoire::Steering))
        .filter(|outcome| outcome.cleared)
        .collect();
    if cleared.is_empty() {
        return tr!("autopilot-failed");
    }
    let seconds = cleared.iter().map(|outcome| outcome.seconds).sum::<f32>() as u32 / cleared.len() as u32;
    let lives = cleared.iter().map(|outcome| outcome.lives_lost).sum::<u32>() as f32 / cleared.len() as f32;
    tr!("autopilot-cleared", cleared = cleared.len(), games = GAMES, time = clock(seconds), lives = lives)
}
