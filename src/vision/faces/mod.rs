//! Where the faces are. A face only helps to choose: it is never the pointer.

mod finder;
mod search;

pub use finder::{Face, FaceFinder};
pub use search::FaceSearch;
