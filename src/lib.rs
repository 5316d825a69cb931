//! A brick breaker that you steer with a hand in front of a webcam.
//!
//! The command line is the whole interface, so [`run`] is all that this library promises.
//! `docs/architecture.md` maps the modules.

mod app;
mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod camera;
mod cli;
mod disk;
mod editor;
mod game;
mod inference;
mod input;
mod key;
mod level;
mod locale;
mod modes;
mod newest;
mod packs;
mod plane;
mod play;
mod rect;
mod render;
mod sensor;
mod sight;
mod store;
mod task;
#[cfg(test)]
mod testing;
mod text;
mod tracking;
mod treasure;
mod ui;
mod vision;
mod window;

pub use cli::run;
