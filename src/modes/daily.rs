//! Daily: a short dive that is the same for everyone on one date.

use super::mode::{About, Door, Interlude, Ranking, Vignette};
use super::{Mode, Walls, classic, endless};
use crate::game::{Breaker, Game};
use crate::level::{DAILY_WALLS, daily_wall};

impl Mode {
    pub const DAILY: Self = Self(&About {
        word: "daily",
        title: "Daily",
        pitch: "A short dive, new each day",
        door: Door::Dive,
        vignette: Vignette::Daily,
        help: |_| endless::HELP,
        walls: Walls::Generated(|setup, stage| daily_wall(setup.seed, stage)),
        stage_title: |number| format!("Wall {number} of {DAILY_WALLS}"),
        ranking: Ranking::ByDay,
        interlude: Interlude::Upgrade,
        start: |setup, level| Some(Game::Bricks(Breaker::diving(level?, setup.difficulty, setup.seed))),
        ..classic::ABOUT
    });
}
