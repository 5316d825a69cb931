//! Endless: a dive through random walls, with an upgrade after each.

use super::mode::{About, Door, Help, Interlude, Vignette};
use super::{Mode, Setup, Walls, classic};
use crate::game::{Breaker, Game, Rules, Upgrade};
use crate::level::{Level, endless_wall};

impl Mode {
    pub const ENDLESS: Self = Self(&About {
        word: "endless",
        title: "Endless",
        pitch: "Dive, and pick upgrades",
        door: Door::Dive,
        vignette: Vignette::Dive,
        help: |_| HELP,
        walls: Walls::Generated(|setup, stage| Some(endless_wall(setup.seed, stage))),
        stage_title: |number| format!("Depth {number}"),
        interlude: Interlude::Upgrade,
        start,
        ..classic::ABOUT
    });
}

/// Every dive starts with this upgrade, so that its first combo brings a second ball.
const GIFT: Upgrade = Upgrade::Shoal;

fn start(setup: &Setup, level: Option<&Level>) -> Option<Game> {
    let mut game = Breaker::diving(level?, setup.difficulty, setup.seed);
    setup.starter.into_iter().chain([GIFT]).for_each(|upgrade| game.take(upgrade));
    // Upgrades take effect as a wall is entered.
    game.next_level(level?);
    game.gear.meets_young_boss = game.fight.is_none();
    Some(Game::Bricks(game))
}

pub(super) const HELP: Help = Help {
    title: "Endless and Daily",
    topics: &[
        ("Goal", "Dive as deep as you can. Steer, smash and grab as in Classic. Every fifth wall is a boss."),
        ("Upgrades", "After each wall, take one of three. Each can be taken three times, and many set each other off."),
        (
            "Pressure",
            "Each upgrade makes the ball faster, the paddle narrower and bosses tougher. Some have a price as well.",
        ),
        ("Deep walls", "Bricks get tougher as you sink. In a dive, a blast or a fireball deals each two hits."),
        (
            "Daily",
            "Five walls, the same for everyone on that date. Play it each day to keep a streak, and share your best.",
        ),
    ],
};
