//! Where in the worlds a run is, and the stars that it can earn there.

use strum::VariantArray;

use super::Session;
use crate::game::{Phase, Stars};
use crate::level::{Goal, World};
use crate::store::{LevelKey, Progress};

/// A game or a pack that names no worlds passes through each for this many levels.
const BORROWED_LEVELS: usize = 3;

impl Session {
    /// Whether it is on the campaign or a bonus level.
    pub fn is_on_map(&self) -> bool {
        self.run.setup.mode.has_stars() && self.course.playlist.is_none() && !self.is_practice()
    }

    /// The world whose look and music the level in play has.
    pub fn world(&self) -> World {
        self.course.world.unwrap_or(World::VARIANTS[self.run.stage / BORROWED_LEVELS % World::VARIANTS.len()])
    }

    /// Whether the level in play is the last of a world of the campaign.
    pub fn ends_a_world(&self) -> bool {
        self.is_on_map() && World::of_stage(self.run.stage) != World::of_stage(self.run.stage + 1)
    }

    /// What the level in play asks for its third star, if it is played for stars.
    pub fn goal(&self) -> Option<Goal> {
        if self.shared_assists().plain_goals { self.course.plain_goal } else { self.course.goal }
    }

    /// Where the stars of the level at `stage` are kept, if they are.
    pub fn level_key(&self, stage: usize) -> Option<LevelKey> {
        match &self.course.playlist {
            Some(playlist) => Some(LevelKey::InPack(playlist.identity()?.clone(), playlist.fingerprint(stage)?)),
            None => self.is_on_map().then_some(LevelKey::OnMap(stage)),
        }
    }

    /// Whether the run is one level that has been played again for its stars, and is done.
    pub(super) fn is_finished_replay(&self, progress: &Progress) -> bool {
        let is_behind_furthest = self.run.stage + 1 < progress.cleared(self.run.setup.mode);
        let is_only_level = self.run.stage == self.run.setup.first_stage && self.run.tally.points == self.score();
        self.is_on_map() && self.phase() == Phase::Cleared && is_behind_furthest && is_only_level
    }

    /// What this attempt at the level has earned, if it is played for stars.
    pub fn stars(&self) -> Option<Stars> {
        Some(self.run.tally.stars(self.goal()?, self.run.game.breaker()?))
    }
}
