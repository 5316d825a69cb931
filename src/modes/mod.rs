//! The games that a player can choose: the rules, levels, steering and help of each, and a run of one.
//!
//! Each describes itself in a file here. Other code reads that description, and never asks which mode it has.
//! To add one, write its file, declare it below, and list it in [`Mode::ALL`].

mod bonus;
mod classic;
mod cutout;
mod daily;
mod diver;
mod duo;
mod endless;
mod feats;
mod mode;
mod par;
mod pong;
mod run;
mod scheme;
mod splash;
mod turns;

pub use diver::Diver;
pub use feats::{Feat, Feats};
pub use mode::{Door, Interlude, Mode, Ranking, Rival, Setup, Vignette, Walls};
pub use par::{Medal, Par};
pub use run::Run;
pub use scheme::{KeyLayout, Pointing, Scheme};
