//! Keeps the window in the language of whoever plays.

use crate::locale::{Language, Message, tr};
use crate::render::can_show;
use crate::store::Store;
use crate::ui::Notices;

pub struct LanguageChoice {
    /// It holds over the player's own choice, until they change that.
    pub by_flag: Option<Language>,
    of_system: Language,
    last_wanted: Option<Language>,
}

impl LanguageChoice {
    pub fn new(by_flag: Option<Language>, of_system: Language) -> Self {
        Self { by_flag, of_system, last_wanted: None }
    }

    /// Call once a frame. A guest, and a player who has chosen none, gets the host's language.
    pub(super) fn update(&mut self, store: &Store, notices: &mut Notices) {
        let saved = store.profile().language.as_ref().or(store.profile_at((0, store.host())).language.as_ref());
        let wanted = self.by_flag.or_else(|| Language::named(saved?)).unwrap_or(self.of_system);
        if self.last_wanted.replace(wanted) == Some(wanted) {
            return;
        }
        match missing_font(wanted) {
            Some(notice) => {
                Language::ENGLISH.make_current();
                notices.add(notice);
            }
            None => wanted.make_current(),
        }
    }
}

/// What to install, if this computer cannot show `language`.
pub fn missing_font(language: Language) -> Option<Message> {
    let sample = language.own_name() + &language.say(&tr!("language-note"));
    (!can_show(&sample)).then(|| tr!("language-needs-font", package = language.font_package()))
}
