//! One file a screen.

mod camera;
mod help;
mod initials;
mod lesson;
mod modes;
mod over;
mod pause;
mod play;
mod results;
mod saved;
mod scores;
mod settings;
mod stages;
mod title;

use super::menu::Page;
use super::screen::Screen;

pub fn title() -> Box<dyn Screen> {
    title::Title::default().screen()
}

pub fn play() -> Box<dyn Screen> {
    Box::new(play::Play::default())
}
