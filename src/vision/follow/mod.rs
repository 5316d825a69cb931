//! Keeps up with a thing from frame to frame, whatever it is.
//!
//! A `blob` starts on a contour, which `seed` finds in the moving foreground or the networks give. It moves by its
//! `template`, keeps its own pixels apart from a face behind it in its `silhouette`, and ends when its `presence` fades.
//! `head` follows faces.

mod blob;
mod head;
mod palette;
mod presence;
mod seed;
mod silhouette;
mod template;

pub use blob::Blob;
pub use head::Head;
pub use presence::Followed;
pub use seed::{blob_mask, seed};
pub use template::Match;
