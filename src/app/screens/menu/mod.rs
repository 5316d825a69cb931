//! The screens outside a run: the title, and all that it leads to.

mod briefing;
mod calendar;
mod camera;
mod daily;
mod deeds;
mod games;
mod help;
mod languages;
mod lesson;
mod map;
mod more;
mod purchase;
mod rivals;
mod saved;
mod scores;
mod settings;
mod sight;
mod stages;
mod tides;
mod title;
mod treasure;
mod unsaved;

pub use daily::Daily;
pub use deeds::Deeds;
pub use help::Help;
pub use map::Map;
pub use saved::{continue_button, continue_with};
pub use scores::Scores;
pub use settings::SettingsPage;
pub use stages::Stages;
pub use title::Title;
pub use treasure::Shop;
pub use unsaved::Unsaved;
