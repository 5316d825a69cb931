//! The screens, on a stack, and the loop that runs them.
//!
//! `stack::App` has no window or clock of its own: it takes an `Input` and paints a frame, so that tests
//! can drive the real screens. `main_loop` is the thin loop around it. `screen` says how to add a screen.

mod coach;
mod corner;
mod demo;
mod editor_exit;
mod fatigue;
mod hands_free;
mod help_offer;
mod kiosk;
mod language;
mod launch;
mod main_loop;
mod page;
mod playing;
mod rewards;
mod screen;
mod screen_flags;
mod screens;
mod services;
mod stack;
#[cfg(test)]
mod tests;
mod trace;
mod webcam;

pub use language::LanguageChoice;
pub use launch::{Audience, Launch, Start};
pub use main_loop::run;
#[cfg(feature = "bench")]
pub use stack::App;
pub use trace::Trace;
pub use webcam::{CameraSetup, Pictures};
