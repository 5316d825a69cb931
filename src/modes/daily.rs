//! Daily: a short dive that is the same for everyone on one date.

use super::mode::{About, Door, Help, Interlude, Ranking, Vignette};
use super::{Mode, Setup, Walls, classic, endless};
use crate::game::{Breaker, Game, Rules};
use crate::level::{DAILY_WALLS, Level, daily_wall};
use crate::locale::tr;

impl Mode {
    pub const DAILY: Self = Self(&About {
        word: "daily",
        door: Door::Dive,
        vignette: Vignette::Daily,
        help: |_| Help { goal: "help-daily", ..endless::HELP },
        walls: Walls::Generated(|setup, stage| daily_wall(setup.seed, stage)),
        stage_title: |number| tr!("stage-wall", number = number, count = DAILY_WALLS),
        ranking: Ranking::ByDay,
        interlude: Interlude::Upgrade,
        start,
        ..classic::ABOUT
    });
}

fn start(setup: &Setup, level: Option<&Level>) -> Option<Game> {
    let mut game = Breaker::diving(level?, setup.difficulty, setup.seed);
    game.accept(setup.terms);
    // The day's rule takes effect as a wall is entered.
    game.next_level(level?);
    Some(Game::Bricks(game))
}
