//! The levels that a run passes through, and what comes after the one in play.

use super::pack::{Fate, Pack};
use crate::game::Phase;
use crate::level::{Level, Reading};
use crate::modes::{Run, Walls};
use crate::text::{counted, printable_path};

/// What follows the level in play.
#[derive(Debug, PartialEq)]
pub enum Ahead {
    Level(Level),
    End,
    /// The player's own levels are still being read, or are broken or missing. The run must wait for them.
    Unknown,
}

pub struct Course {
    /// The designed levels, or the player's own. `None` while those are not all at hand.
    levels: Option<Vec<Level>>,
    pack: Option<Pack>,
    ahead: Ahead,
    /// The first stage that has been edited since the run ended.
    edited_after_end: Option<usize>,
}

impl Course {
    /// With no `pack`, the levels are `built_in`. Call `look_ahead` next.
    pub fn new(pack: Option<Pack>, built_in: impl FnOnce() -> Vec<Level>) -> Self {
        let levels = match &pack {
            Some(pack) => pack.levels(),
            None => Some(built_in()),
        };
        Self { levels, pack, ahead: Ahead::Unknown, edited_after_end: None }
    }

    pub fn levels(&self) -> Option<&[Level]> {
        self.levels.as_deref()
    }

    pub fn pack(&self) -> Option<&Pack> {
        self.pack.as_ref()
    }

    pub fn ahead(&self) -> &Ahead {
        &self.ahead
    }

    pub fn edited_after_end(&self) -> Option<usize> {
        self.edited_after_end
    }

    /// Call this whenever the run's stage has changed.
    pub fn look_ahead(&mut self, run: &Run) {
        self.ahead = match &self.levels {
            Some(levels) if !self.is_too_short_for(run) => {
                run.setup.level(run.stage + 1, levels).map_or(Ahead::End, Ahead::Level)
            }
            _ => Ahead::Unknown,
        };
    }

    /// What is wrong with the player's own levels, until they are mended.
    pub fn trouble(&self, run: &Run) -> Option<String> {
        let pack = self.pack.as_ref()?;
        if pack.trouble().is_none() && self.is_too_short_for(run) {
            let (path, count) = (printable_path(pack.path()), counted(self.levels.as_ref()?.len(), "level"));
            return Some(format!("{path} has only {count}, but this run is at level {}", run.stage + 1));
        }
        pack.trouble().map(String::from)
    }

    /// Readies the course for a new run, and returns the stage to start from in place of `first_stage`.
    pub fn start_again(&mut self, first_stage: usize) -> usize {
        if let Some(pack) = &mut self.pack {
            pack.sort();
            self.levels = pack.levels();
        }
        let last_stage = self.levels().unwrap_or_default().len().saturating_sub(1);
        self.edited_after_end.take().unwrap_or(first_stage).min(last_stage)
    }

    /// Takes in the player's own levels as they now are, for a run that is under way. Returns a notice, if one is due.
    pub fn reload(&mut self, readings: Vec<Reading>, run: &mut Run) -> Option<String> {
        let pack = self.pack.as_mut()?;
        let (level_before, left_out_before) = (pack.level(run.stage).cloned(), pack.left_out().map(String::from));
        let fate = pack.update(readings, run.stage, &run.stage_name);
        let (Fate::At(stage) | Fate::Removed(stage)) = fate;
        run.stage = stage;
        if let Some(level) = pack.level(stage) {
            let was_edited = level_before.is_some_and(|before| before != *level);
            let is_cleared = run.game.rules().status().phase == Phase::Cleared;
            if matches!(fate, Fate::Removed(_)) || was_edited && !is_cleared {
                run.enter(stage, level);
            }
        }
        let levels = pack.levels();
        let notice = if pack.left_out().is_some() && pack.left_out() != left_out_before.as_deref() {
            pack.left_out().map(String::from)
        } else if levels.is_some() && self.levels.is_some() && levels != self.levels {
            Some("Levels reloaded".into())
        } else {
            None
        };
        self.levels = levels;
        self.look_ahead(run);
        notice
    }

    /// As `reload`, for a run that has ended. The run stays as it is, whatever has become of its levels.
    pub fn reload_after_end(&mut self, readings: Vec<Reading>) {
        let Some(pack) = &mut self.pack else { return };
        pack.update(readings, 0, "");
        let levels = pack.levels();
        if let (Some(old), Some(new)) = (&self.levels, &levels)
            && old != new
        {
            self.edited_after_end = Some(old.iter().zip(new).position(|(old, new)| old != new).unwrap_or(0));
        }
        self.levels = levels;
    }

    /// Gives up the files that are broken or missing, and takes a run whose level is cleared on to the next that is left.
    pub fn skip_absent_files(&mut self, run: &mut Run) {
        let Some(pack) = &mut self.pack else { return };
        let next_stage = pack.drop_absent_files(run.stage);
        self.levels = pack.levels();
        match run.setup.level(next_stage, self.levels().unwrap_or_default()) {
            Some(level) => run.enter(next_stage, &level),
            None => run.stage = self.levels().unwrap_or_default().len().saturating_sub(1),
        }
        self.look_ahead(run);
    }

    /// Whether levels have been taken out of the player's files, so that the run is now past their end.
    fn is_too_short_for(&self, run: &Run) -> bool {
        let runs_out = matches!(run.setup.mode.walls, Walls::Designed(_) | Walls::Campaign);
        self.pack.is_some() && runs_out && self.levels.as_ref().is_some_and(|levels| run.stage >= levels.len())
    }
}
