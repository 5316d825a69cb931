//! Where in the worlds a run is, and the stars that it can earn there.

use strum::VariantArray;

use super::Session;
use crate::game::{Phase, Stars};
use crate::level::{Goal, World};
use crate::modes::Walls;
use crate::store::Progress;

/// A game or a pack with no worlds of its own passes through each for this many levels.
const BORROWED_LEVELS: usize = 3;

impl Session {
    /// Whether it is on the built-in campaign, and so is played for stars.
    pub fn is_on_campaign(&self) -> bool {
        matches!(self.run.setup.mode.walls, Walls::Campaign) && self.course.playlist.is_none() && !self.is_practice()
    }

    /// The world whose look and music the level in play has.
    pub fn world(&self) -> World {
        let own = match self.run.setup.mode.walls {
            Walls::Campaign if self.is_on_campaign() => World::of_stage(self.run.stage),
            Walls::Generated { world, .. } => world(&self.run.setup, self.run.stage),
            _ => None,
        };
        own.unwrap_or(World::VARIANTS[self.run.stage / BORROWED_LEVELS % World::VARIANTS.len()])
    }

    /// Whether the level in play is the last of a world of the campaign.
    pub fn ends_a_world(&self) -> bool {
        self.is_on_campaign() && World::of_stage(self.run.stage) != World::of_stage(self.run.stage + 1)
    }

    /// What the level in play asks for its third star. A run that an older release saved may be on a wall that the
    /// campaign no longer has, and that earns none.
    pub fn goal(&self) -> Option<Goal> {
        let level = self.course.built_in.get(self.run.stage)?;
        if self.is_on_campaign() && level.name == self.run.stage_name { Goal::of_stage(self.run.stage) } else { None }
    }

    /// Whether the run is one level that has been played again for its stars, and is done.
    pub(super) fn is_finished_replay(&self, progress: &Progress) -> bool {
        let is_behind_furthest = self.run.stage + 1 < progress.cleared(self.run.setup.mode);
        let is_only_level = self.run.stage == self.run.setup.first_stage && self.run.tally.points == self.score();
        self.is_on_campaign() && self.phase() == Phase::Cleared && is_behind_furthest && is_only_level
    }

    /// What this attempt at the level has earned, if it is played for stars.
    pub fn stars(&self) -> Option<Stars> {
        Some(self.run.tally.stars(self.goal()?, self.run.game.breaker()?))
    }
}
