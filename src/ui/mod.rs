//! What screens are built from: buttons, menus, focus, notices and prompts. It knows nothing of any one screen.

mod button;
mod focus;
mod invitation;
mod menu;
mod naming;
mod notices;
mod pages;

pub use button::{Button, Look, Question, enlarge, footer, grid};
pub use focus::Focus;
pub use invitation::Invitation;
pub use menu::Menu;
pub use naming::Naming;
pub use notices::Notices;
pub use pages::{Pages, paged_heading};

use crate::render::layout::FIELD;
use crate::render::{Painter, Style};

pub fn heading(painter: &mut Painter, text: &str) {
    painter.text(text, FIELD.centre().with_y(58.0), Style::bold(38.0).centred().within(880.0));
}

/// The option that follows `current` in the list. The first follows the last.
pub fn after<T: Copy + PartialEq>(options: &[T], current: T) -> T {
    let place = options.iter().position(|option| *option == current);
    options[place.map_or(0, |place| (place + 1) % options.len())]
}

/// The first option above `current`, which need not be one of them. After the highest comes the lowest.
pub fn next_higher<T: Copy + PartialOrd>(options: &[T], current: T) -> T {
    options.iter().copied().find(|option| *option > current).unwrap_or(options[0])
}

pub fn on_or_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}
