//! Each game as it is drawn in the field.

mod approach;
pub mod bodies;
pub mod boss;
mod breaker;
mod cutout;
mod gloom;
mod pong;
pub mod reflection;
pub mod scoreboard;
mod splash;
mod team;
mod threat;

use glam::Vec2;

use crate::game::{Duo, Game, Pearl, Turns, field};
use crate::render::avatars::Avatar;
use crate::render::{Effects, Ink, Painter, avatars, hand};
use crate::vision::Picture;

/// The outline of a hand, as the player would see it in a mirror.
pub struct Outline {
    /// Measured from the palm, in palm widths.
    pub points: Vec<Vec2>,
    /// The palm's width, as a fraction of the camera picture's width.
    pub palm: f32,
}

/// What the camera shows of the player, and what they can gather.
#[derive(Default)]
pub struct Player<'a> {
    /// The hand that steers each paddle, or each side in Cut-out.
    pub hands: [Option<Outline>; 2],
    pub picture: Option<&'a Picture>,
    /// Who is on each side. A game that nobody plays has no creatures.
    pub creatures: Option<[Avatar; 2]>,
    pub pearls: &'a [Pearl],
}

impl Player<'_> {
    fn draw_creature(&self, painter: &mut Painter, side: usize, at: Vec2, size: f32) {
        if let Some(creatures) = self.creatures {
            avatars::draw(painter, at, size, creatures[side]);
        }
    }

    fn draw_hand(&self, painter: &mut Painter, side: usize, at: Vec2, ink: Ink) {
        if let Some(outline) = &self.hands[side] {
            hand::draw(painter, outline.points.iter().copied(), at, field::PALM, ink.faded(0.9));
        }
    }
}

/// How one set of rules is drawn. `blend` is how far the picture is between the game's last two steps.
trait Drawn {
    fn draw(&self, painter: &mut Painter, player: &Player, effects: &Effects, blend: f32);

    /// The place, radius and colour of each ball, for its trail.
    fn balls(&self, blend: f32) -> Vec<(Vec2, f32, Ink)>;

    /// Each paddle's place along its track, in field units.
    fn paddle_places(&self, _blend: f32) -> Vec<f32> {
        Vec::new()
    }

    /// What stands beside the score: lives, gauges and the like.
    fn draw_standing(&self, painter: &mut Painter);
}

fn drawn(game: &Game) -> &dyn Drawn {
    match game {
        Game::Bricks(game) | Game::Duo(Duo(game)) | Game::Turns(Turns { bricks: game, .. }) => game,
        Game::Pong(game) => game,
        Game::Cutout(game) => game,
        Game::Splash(game) => game,
    }
}

/// Draws any game into the field. `blend` is how far the picture is between its last two steps.
pub fn game(painter: &mut Painter, game: &Game, player: &Player, effects: &Effects, blend: f32) {
    painter.shifted(effects.shake(), |painter| drawn(game).draw(painter, player, effects, blend));
}

/// The place, radius and colour of each ball, for its trail.
pub fn balls(game: &Game, blend: f32) -> Vec<(Vec2, f32, Ink)> {
    drawn(game).balls(blend)
}

/// Each paddle's place along its track, for its lean.
pub fn paddle_places(game: &Game, blend: f32) -> Vec<f32> {
    drawn(game).paddle_places(blend)
}
