//! One file a screen.

mod between;
mod briefing;
mod camera;
mod choice;
mod daily;
mod editor;
mod hand_over;
mod help;
mod initials;
mod lesson;
mod map;
mod modes;
mod over;
mod packs;
mod pause;
mod play;
mod results;
mod rivals;
mod saved;
mod scores;
mod settings;
mod stages;
mod title;
mod waiting;

use std::path::PathBuf;

pub use editor::open as edit;
pub use help::Help;

use super::page::Page;
use super::screen::{AnyScreen, Screen};

pub fn title(offers_lesson: bool) -> Box<dyn AnyScreen> {
    title::Title { offers_lesson }.boxed()
}

pub fn browse(folder: PathBuf) -> Box<dyn AnyScreen> {
    packs::PackList::new(folder, Vec::new()).boxed()
}

pub fn play() -> Box<dyn AnyScreen> {
    play::Play::default().boxed()
}
