//! The game that plays itself behind the title, with a drawn hand.

use crate::game::{Autopilot, Breaker, Difficulty, Game, Pearls, Repertoire, Rules, Stepper, field};
use crate::input::Input;
use crate::level::{Level, World, campaign};
use crate::render::{self, Comfort, Effects, Ink, Painter, Player, hand};
use crate::treasure::Outfit;

/// After a wall is decided, its sparks are left to settle for this long.
const LINGER_SECONDS: f32 = 2.0;

pub struct Demo {
    /// The one in play first.
    levels: Vec<Level>,
    game: Game,
    pilot: Autopilot,
    stepper: Stepper,
    pearls: Pearls,
    effects: Effects,
    lingered_seconds: f32,
}

impl Default for Demo {
    fn default() -> Self {
        Self::of(campaign().into_iter().take(World::LEVELS).filter(|level| level.boss.is_none()).collect())
    }
}

impl Demo {
    fn of(mut levels: Vec<Level>) -> Self {
        levels.rotate_left(1);
        Self {
            game: Game::Bricks(Breaker::new(&levels[0], Difficulty::Easy, 1)),
            levels,
            pilot: Autopilot::new(0, 1).using(Repertoire::Moves),
            stepper: Stepper::default(),
            pearls: Pearls::default(),
            effects: Effects::default(),
            lingered_seconds: 0.0,
        }
    }

    /// It is silent, and neither shakes nor flashes under the buttons.
    pub fn advance(&mut self, input: &Input, outfit: Outfit) {
        let Game::Bricks(game) = &mut self.game else { return };
        let mut events = Vec::new();
        for _ in 0..self.stepper.advance(input.elapsed).unwrap_or(0) {
            game.step(self.pilot.controls(game), &mut events);
        }
        let is_decided = game.phase.is_decided();
        self.pearls.advance(input.seconds(), &self.game, &[None, None], &mut events);
        self.effects.outfit = outfit;
        events.iter().for_each(|event| self.effects.show(event, Comfort { shake: false, flashes: false }));
        self.effects.advance(input.seconds(), &render::balls(&self.game, self.stepper.blend()));
        self.lingered_seconds += if is_decided { input.seconds() } else { 0.0 };
        if self.lingered_seconds > LINGER_SECONDS {
            *self = Self::of(std::mem::take(&mut self.levels));
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let blend = self.stepper.blend();
        for paddle in self.game.breaker().iter().flat_map(|game| &game.paddles) {
            let palm = paddle.rect(blend).centre() + glam::Vec2::Y * 0.14 * field::PALM;
            hand::figure(painter, palm, 0.45 * field::PALM, false, Ink::TEXT);
        }
        let player = Player { pearls: &self.pearls.falling, ..Player::default() };
        render::game(painter, &self.game, &player, &self.effects, blend);
    }
}
