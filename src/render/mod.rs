//! State and events to pixels. Nothing here changes the game.
//!
//! Everything is placed in field units, with the origin at the field's top left, and drawn at the
//! window's own size so that it stays sharp. Whatever repeats is drawn once and then copied, and
//! `canvas` repaints only what has changed.

mod art;
pub mod camera_view;
mod canvas;
mod effects;
mod games;
pub mod preview;
#[cfg(test)]
mod tests;
mod text;

pub use art::svg::{Art, Icon, Thing};
pub use art::{
    avatars, backdrop, bricks, capsules, chart, hand, pieces, scenery, skins, stars, treasure, upgrades, vignettes,
    wildlife,
};
pub use canvas::ink::Ink;
pub use canvas::layout;
pub use canvas::painter::Painter;
pub use effects::death::Death;
pub use effects::{Comfort, Effects, confetti};
pub use games::reflection::Reflection;
pub use games::{Outline, Player, balls, bodies, boss, game, paddle_places, scoreboard};
pub use text::Style;
#[cfg(test)]
pub use text::typesetter::DrawnText;
pub use text::typesetter::can_show;
