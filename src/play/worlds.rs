//! Where in the worlds a run is, and the stars that it can earn there.

use super::Session;
use crate::game::{Stars, Walls};
use crate::level::{Goal, World, daily_world, endless_world};

impl Session {
    /// Whether it is on the built-in campaign, and so is played for stars.
    pub fn is_on_campaign(&self) -> bool {
        self.run.setup.mode.is_campaign() && self.course.pack().is_none() && !self.is_practice()
    }

    /// The world whose look and music the level in play has.
    pub fn world(&self) -> Option<World> {
        match self.run.setup.mode.walls {
            Walls::Campaign if self.is_on_campaign() => World::of_stage(self.run.stage),
            Walls::Dive => Some(endless_world(self.run.stage)),
            Walls::Daily => Some(daily_world(self.run.setup.seed)),
            _ => None,
        }
    }

    /// Whether the level in play is the last of a world of the campaign.
    pub fn ends_a_world(&self) -> bool {
        self.is_on_campaign() && World::of_stage(self.run.stage) != World::of_stage(self.run.stage + 1)
    }

    /// What the level in play asks for its third star.
    pub fn goal(&self) -> Option<Goal> {
        if self.is_on_campaign() { Goal::of_stage(self.run.stage) } else { None }
    }

    /// What this attempt at the level has earned, if it is played for stars.
    pub fn stars(&self) -> Option<Stars> {
        Some(self.run.tally.stars(self.goal()?, self.run.game.breaker()?))
    }
}
