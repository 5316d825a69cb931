//! The threads that run the tracker on a camera's frames.
//!
//! The `feed` thread tracks hands in the frames that a capture sends. It notices when the frames stop, and then starts
//! another capture. The `checker` thread runs the networks. The game only takes the newest [`Report`], and never waits.

mod checker;
mod feed;
mod head;
#[cfg(test)]
mod tests;

pub use checker::Checker;
pub use feed::{Feed, Orders, Report, View};
pub use head::{HeadTracker, HeadWatch};
