//! State and events to pixels. Nothing here changes the game.
//!
//! Everything is placed in field units, with the origin at the field's top left, and drawn at the
//! window's own size so that it stays sharp. Whatever repeats is drawn once and then copied.

pub mod backdrop;
pub mod breaker;
pub mod bricks;
pub mod camera_view;
pub mod capsules;
mod effects;
pub mod hand;
mod ink;
pub mod layout;
mod painter;
pub mod pieces;
pub mod preview;
pub mod scoreboard;
mod shapes;
mod surface;
mod text;

pub use effects::{Comfort, Effects};
pub use ink::Ink;
pub use painter::Painter;
pub use text::Style;

use glam::Vec2;

use crate::game::Game;

/// The place, radius and colour of each ball, for its trail.
pub fn balls(game: &Game, blend: f32) -> Vec<(Vec2, f32, Ink)> {
    match game {
        Game::Bricks(game) => breaker::balls(game, blend).collect(),
    }
}

/// Draws any game into the field. `blend` is how far the picture is between its last two steps.
pub fn game(painter: &mut Painter, game: &Game, effects: &Effects, blend: f32) {
    painter.shifted(effects.shake(), |painter| match game {
        Game::Bricks(game) => breaker::draw(painter, game, effects, blend),
    });
}
