//! One file a screen. `run` may open the screens of `packs`, and `packs` those of `menu` and `editor`. For any other way,
//! a screen asks the app with a `Next`.

mod cards;
pub mod editor;
mod menu;
mod packs;
pub mod prizes;
mod run;
mod shelf;

pub use menu::{Help, Title};
pub use packs::PackList;
pub use run::Play;
