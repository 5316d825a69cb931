//! A run's life: it starts, steps, waits for a lost hand, follows its level files, is saved, and is scored.
//!
//! `game` has the rules and knows nothing of devices or files. The screens draw and know nothing of saving.
//! A [`Session`] stands between them. Nothing here draws, or waits on a file.

mod checkpoint;
mod course;
pub mod daily;
pub mod deeds;
mod exercise;
mod ledger;
mod par_finder;
mod party;
mod presence;
mod saving;
mod seats;
mod session;
mod sweeping_aim;
#[cfg(test)]
mod tests;
mod worlds;

pub use checkpoint::stage_to_play;
pub use course::Ahead;
pub use par_finder::ParFinder;
pub use party::{Party, Round};
pub use seats::{seat_name, who_sits};
pub use session::Session;

/// A player, or `None` for a guest.
pub type Seat = Option<crate::store::PlayerId>;
