//! The level editor: `opening` reads the file, `screen` takes the commands, and `view` draws.

mod canvas;
mod layout;
mod opening;
mod overwrite;
mod screen;
mod sources;
mod view;

pub use opening::open;
