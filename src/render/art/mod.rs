//! How each thing looks. A still picture is a file that `svg` draws. A picture that stretches or moves is drawn in code.

pub mod appearance;
pub mod avatars;
pub mod backdrop;
pub mod bricks;
pub mod capsules;
pub mod chart;
pub mod fixtures;
pub mod hand;
pub mod materials;
pub mod pieces;
pub mod scenery;
pub mod skins;
pub mod stars;
pub mod svg;
pub mod treasure;
pub mod upgrades;
pub mod vignettes;
pub mod wildlife;
