//! State and events to pixels. Nothing here changes the game.
//!
//! Everything is placed in field units, with the origin at the field's top left, and drawn at the
//! window's own size so that it stays sharp. Whatever repeats is drawn once and then copied, and
//! `canvas` repaints only what has changed.

pub mod avatars;
pub mod backdrop;
pub mod boss;
mod breaker;
pub mod bricks;
mod cache;
pub mod camera_view;
mod canvas;
pub mod capsules;
pub mod chart;
pub mod confetti;
mod creatures;
mod cutout;
mod death;
mod effects;
mod fixtures;
pub mod hand;
pub mod icons;
mod ink;
pub mod layout;
mod lean;
mod looks;
mod materials;
mod miss;
mod painter;
mod particles;
pub mod pieces;
mod pong;
pub mod preview;
mod reflection;
pub mod scenery;
pub mod scoreboard;
mod shapes;
pub mod skins;
mod splash;
pub mod stars;
mod surface;
mod team;
#[cfg(test)]
mod tests;
mod text;
pub mod treasure;
pub mod turns;
mod typesetter;
mod upgrade_icons;
pub mod upgrades;
pub mod vignettes;
pub mod wildlife;

use glam::Vec2;

use crate::game::{Duo, Game, Pearl, Turns, field};
use crate::vision::Picture;
pub use death::Death;
pub use effects::{Comfort, Effects};
pub use ink::Ink;
pub use painter::Painter;
pub use reflection::Reflection;
pub use text::Style;

/// The outline of a hand, as the player would see it in a mirror.
pub struct Outline {
    /// Measured from the palm, in palm widths.
    pub points: Vec<Vec2>,
    /// The palm's width, as a share of the camera picture's width.
    pub palm: f32,
}

/// What the camera shows of the player, and what they can gather.
#[derive(Default)]
pub struct Player<'a> {
    /// The hand that steers each paddle, or each side in Cut-out.
    pub hands: [Option<Outline>; 2],
    pub picture: Option<&'a Picture>,
    pub pearls: &'a [Pearl],
}

impl Player<'_> {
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
