//! Step one: keeps up with each moving thing from frame to frame, whatever it is.
//!
//! `seed` starts a `blob` on a contour of moving foreground. A blob moves by its `template`, keeps its own pixels
//! apart from a face behind it in its `silhouette`, and ends when its `presence` fades. `head` follows faces,
//! and `face_search` says when to look for them.

mod blob;
mod colouring;
mod face_search;
mod head;
mod presence;
mod seed;
mod silhouette;
mod template;

pub use blob::{Blob, Followed, LARGEST_RADIUS};
pub use colouring::Colouring;
pub use face_search::FaceSearch;
pub use head::{Head, Heads};
pub use seed::{cover, moving_foreground, seed, seed_trembling};
pub use template::Step;
