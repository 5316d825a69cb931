//! Endless: a dive through random walls, with an upgrade after each.

use super::mode::{About, Door, Help, Interlude, Vignette};
use super::{Mode, Setup, Walls, classic};
use crate::game::{Breaker, Game, Rules, Upgrade};
use crate::level::{Level, endless_wall};
use crate::locale::tr;

impl Mode {
    pub const ENDLESS: Self = Self(&About {
        word: "endless",
        door: Door::Dive,
        vignette: Vignette::Dive,
        help: |_| HELP,
        walls: Walls::Generated(|setup, stage| Some(endless_wall(setup.seed, stage))),
        stage_title: |number| tr!("stage-depth", number = number),
        interlude: Interlude::Upgrade,
        start,
        ..classic::ABOUT
    });
}

/// A dive with no kit starts with this upgrade, so that its first combo brings a second ball.
const GIFT: Upgrade = Upgrade::Shoal;

fn start(setup: &Setup, level: Option<&Level>) -> Option<Game> {
    let mut game = Breaker::diving(level?, setup.difficulty, setup.seed);
    game.accept(setup.terms);
    let gifts = setup.kit.map_or(vec![GIFT], Vec::from);
    setup.starter.into_iter().chain(gifts).for_each(|upgrade| game.take(upgrade));
    // Upgrades take effect as a wall is entered.
    game.next_level(level?);
    game.gear.meets_young_boss = game.fight.is_none();
    Some(Game::Bricks(game))
}

pub(super) const HELP: Help = Help { goal: "help-endless", tips: "help-dive-tips", ..classic::HELP };
