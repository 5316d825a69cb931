//! One file a screen.

mod camera;
mod editor;
mod help;
mod initials;
mod lesson;
mod modes;
mod over;
mod own_file;
mod own_levels;
mod pause;
mod play;
mod results;
mod rivals;
mod saved;
mod scores;
mod settings;
mod stages;
mod title;

use super::screen::Screen;
use crate::app::page::Page;

pub fn title(offers_lesson: bool) -> Box<dyn Screen> {
    title::Title { offers_lesson }.screen()
}

pub fn edit(path: std::path::PathBuf, shared: &mut super::Shared) -> Box<dyn Screen> {
    if path.is_dir() { own_levels::OwnLevels::new(path).screen() } else { Box::new(editor::Editor::new(&path, shared)) }
}

pub fn play() -> Box<dyn Screen> {
    Box::new(play::Play::default())
}
