//! The levels that a run passes through, and what comes after the one in play.

use crate::game::Phase;
use crate::level::{Goal, Level, World};
use crate::locale::{Message, tr};
use crate::modes::{Run, Walls};
use crate::packs::{Pack, Playlist};

/// What follows the level in play.
#[derive(Debug, PartialEq)]
pub enum Ahead {
    Level(Level),
    End,
    /// The player's own levels are still being read, or are broken or missing. The run must wait for them.
    Unknown,
}

pub struct Course {
    /// Empty if there is a playlist.
    pub built_in: Vec<Level>,
    pub playlist: Option<Playlist>,
    pub ahead: Ahead,
    /// What the level in play names. A saved run keeps only its bricks.
    pub world: Option<World>,
    pub goal: Option<Goal>,
    /// The same, or in place of one that needs a flick, one that does not.
    pub plain_goal: Option<Goal>,
    /// The first of the pack's levels that has been edited since the run ended.
    pub edited_after_end: Option<usize>,
}

impl Course {
    /// Call `look_ahead` next.
    pub fn new(playlist: Option<Playlist>, built_in: impl FnOnce() -> Vec<Level>) -> Self {
        let built_in = if playlist.is_some() { Vec::new() } else { built_in() };
        Self {
            built_in,
            playlist,
            ahead: Ahead::Unknown,
            world: None,
            goal: None,
            plain_goal: None,
            edited_after_end: None,
        }
    }

    /// The levels of a new run. `None` while the player's own have not been read.
    pub fn fresh_levels(&self) -> Option<Vec<Level>> {
        match &self.playlist {
            Some(playlist) => Some(playlist.pack()?.levels().cloned().collect()),
            None => Some(self.built_in.clone()),
        }
    }

    /// How many designed levels the run has, once that is known.
    pub fn count(&self) -> Option<usize> {
        self.playlist.as_ref().map_or(Some(self.built_in.len()), Playlist::count)
    }

    /// Call this whenever the run's stage has changed.
    pub fn look_ahead(&mut self, run: &Run) {
        let own = self.playlist.as_ref().and_then(|playlist| playlist.level(run.stage));
        let level = own.cloned().or_else(|| run.setup.level(run.stage, &self.built_in));
        self.world = level.as_ref().and_then(|level| level.world);
        // A run that an older release saved may be on a wall that the campaign no longer has, and that earns no stars.
        let starred = level.filter(|level| run.setup.mode.has_stars() && level.name == run.stage_name);
        self.goal = starred.as_ref().and_then(|level| level.goal.or(own.map(Goal::usual_for)));
        self.plain_goal =
            if matches!(self.goal, Some(Goal::Smashes(_))) { starred.as_ref().map(Goal::usual_for) } else { self.goal };
        let next = run.stage + 1;
        self.ahead = match (&self.playlist, self.count()) {
            (Some(playlist), Some(count)) if next < count => {
                playlist.level(next).cloned().map_or(Ahead::Unknown, Ahead::Level)
            }
            (_, Some(_)) if !self.is_too_short_for(run) => {
                run.setup.level(next, &self.built_in).map_or(Ahead::End, Ahead::Level)
            }
            _ => Ahead::Unknown,
        };
    }

    /// What is wrong with the player's own levels, until they are fixed.
    pub fn trouble(&self, run: &Run) -> Option<Message> {
        let playlist = self.playlist.as_ref()?;
        playlist.trouble(run.stage).or_else(|| {
            let count = self.count()?;
            self.is_too_short_for(run)
                .then(|| tr!("pack-too-short", path = playlist.path(), count = count, level = run.stage + 1))
        })
    }

    /// Readies the course for a new run, and returns the stage to start from in place of `first_stage`.
    pub fn start_again(&mut self, first_stage: usize) -> usize {
        let Some(playlist) = &mut self.playlist else { return first_stage };
        let stage = playlist.start_again(first_stage);
        self.edited_after_end.take().unwrap_or(stage).min(self.count().unwrap_or(0).saturating_sub(1))
    }

    /// Takes in the player's own levels as they now are, for a run that is under way. Returns a notice, if one is due.
    pub fn reload(&mut self, pack: Pack, run: &mut Run) -> Option<Message> {
        let playlist = self.playlist.as_mut()?;
        let has_changed = first_change(playlist, &pack).is_some();
        let level_before = playlist.level(run.stage).cloned();
        let left_out_before = playlist.left_out();
        run.stage = playlist.update(pack, run.stage, &run.stage_name);
        if let (Some(before), Some(level)) = (level_before, playlist.level(run.stage))
            && before != *level
            && run.game.rules().status().phase != Phase::Cleared
        {
            run.enter(run.stage, level);
        }
        let left_out = playlist.left_out().filter(|error| Some(error) != left_out_before.as_ref());
        self.look_ahead(run);
        left_out.or_else(|| (has_changed && self.trouble(run).is_none()).then(|| tr!("levels-reloaded")))
    }

    /// As `reload`, for a run that has ended. The run stays as it is, whatever has become of its levels.
    pub fn reload_after_end(&mut self, pack: Pack, run: &mut Run) {
        let Some(playlist) = &mut self.playlist else { return };
        self.edited_after_end = first_change(playlist, &pack).or(self.edited_after_end);
        run.stage = playlist.update(pack, run.stage, &run.stage_name);
    }

    /// Gives up the levels that are broken or missing.
    pub fn skip_absent_levels(&mut self, run: &mut Run) {
        let Some(playlist) = &mut self.playlist else { return };
        playlist.drop_absent(run.stage);
        if self.is_too_short_for(run) {
            run.stage = self.count().unwrap_or(0).saturating_sub(1);
        }
        self.look_ahead(run);
    }

    /// Whether the run is past the end of its pack, as one that an older release saved may be.
    fn is_too_short_for(&self, run: &Run) -> bool {
        let runs_out = matches!(run.setup.mode.walls, Walls::Designed(_) | Walls::Campaign);
        self.playlist.is_some() && runs_out && self.count().is_some_and(|count| run.stage >= count)
    }
}

/// The place of the first level in which `pack` differs from the one that `playlist` has. A broken save changes nothing.
fn first_change(playlist: &Playlist, pack: &Pack) -> Option<usize> {
    let old = playlist.pack().filter(|old| old.levels().ne(pack.levels()))?;
    let has_broken = pack.count() == 0 || pack.first_error().is_some() && pack.first_error() != old.first_error();
    (!has_broken).then(|| old.levels().zip(pack.levels()).position(|(old, new)| old != new).unwrap_or(0))
}
