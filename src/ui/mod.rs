//! What screens are built from. It knows nothing of any one screen.
//!
//! A screen describes itself as a tree of [`Node`]s, with sizes and styles from the [`theme`]. `layout` places the tree,
//! and a [`Menu`] lets the player press its buttons with a pointer, the keys or the mouse.

mod button;
mod cursor;
mod focus;
mod invitation;
mod layout;
mod menu;
mod naming;
mod node;
mod notices;
mod pages;
mod scan;
mod target;
pub mod theme;
mod widgets;

pub use button::{Button, button};
pub use cursor::{Cursor, Snap};
pub use focus::Focus;
pub use invitation::Invitation;
#[cfg(test)]
pub use layout::ShownButton;
pub use layout::{Layout, Viewer};
pub use menu::Menu;
pub use naming::Naming;
pub use node::{Node, Nodes, Venue, column, panel, picture, row, spacer, text};
pub use notices::Notices;
pub use pages::{Pages, Turn};
pub use target::{ButtonStyle, Question};
pub use widgets::{back_button, footer, grid, header, heading, icon, page, pearls};

use crate::locale::{Message, tr};

/// The option that follows `current` in the list. The first follows the last.
pub fn after<T: Copy + PartialEq>(options: &[T], current: T) -> T {
    let place = options.iter().position(|option| *option == current);
    options[place.map_or(0, |place| (place + 1) % options.len())]
}

/// The first option above `current`, which need not be one of them. After the highest comes the lowest.
pub fn next_higher<T: Copy + PartialOrd>(options: &[T], current: T) -> T {
    options.iter().copied().find(|option| *option > current).unwrap_or(options[0])
}

pub fn on_or_off(on: bool) -> Message {
    if on { tr!("on") } else { tr!("off") }
}
