//! Makes levels of pictures and of other games' files. The result is right, or the source is refused.
//!
//! What a symbol means is guessed, and each guess is a `key` row that one edit fixes. The grid's place is never
//! guessed: `grid`, `markup` and `tiled` must find rectangles of symbols with a real parser, and nothing beside them
//! that could be bricks. `legend` then guesses the meanings, and `sketch` writes the file.

mod bitmap;
mod grid;
pub mod lbreakout;
mod legend;
mod markup;
pub mod picture;
mod sketch;
mod tiled;

pub use bitmap::starts_like_a_picture;
pub use markup::is_markup;
pub use sketch::Import;

/// `name` is for the levels that have none.
pub fn from_text(name: &str, text: &str) -> Result<Import, String> {
    let found = if is_markup(text) { markup::find(text) } else { grid::find(text) }?;
    let legend = legend::guess(&found.sketches, found.numbers)?;
    sketch::finish(name, found, &legend)
}
