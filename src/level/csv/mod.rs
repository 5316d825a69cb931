//! The level file format, which `docs/levels.md` describes.
//!
//! `table` turns text into rows, and `parse` turns rows into levels. It goes on past an error, so that an author can fix
//! them all at once. It takes only what has one meaning, and warns where a row could have had another.
//! `write` spells new rows, and `document` puts them into an old file without touching the rest.

pub mod cell;
mod diagnostic;
mod document;
mod doubts;
mod grid;
mod header;
mod keys;
mod lint;
mod parse;
mod parsed;
mod split;
mod table;
pub mod write;

pub use diagnostic::Diagnostic;
pub use document::{Document, Revision};
pub use grid::stated_size;
pub use header::{Header, PackInfo};
pub use keys::MAX_KEYS;
pub use parse::parse;
pub use parsed::{Format, MAX_FILE_BYTES, ParsedFile, ParsedLevel, TOO_LARGE};
pub use split::CellSplit;
pub use table::{Row, Table};
