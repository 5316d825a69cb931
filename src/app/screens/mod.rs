//! One file a screen. `run` may open the screens of `packs`, `packs` those of `menu` and `editor`, and any those
//! of `party` and `players`. For any other way, a screen asks the app with a `Next`.

mod cards;
pub mod editor;
mod menu;
mod packs;
mod party;
mod pictures;
mod players;
pub mod prizes;
mod ranking;
mod run;
mod shelf;

pub use menu::{Help, Title, Unsaved};
pub use packs::PackList;
pub use party::Board;
pub use players::{NewVisitor, TimeUp, TrySteering, Who};
pub use run::Play;
