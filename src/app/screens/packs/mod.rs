//! The player's own levels and the installed sets: the list of packs, and the page of one.

mod list;
mod page;
mod renaming;
mod warnings;

pub use list::PackList;
pub use page::PackPage;
