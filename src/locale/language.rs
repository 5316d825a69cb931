//! The languages that the game has: one for each folder of `assets/locales`.

use std::cell::Cell;

use include_dir::{Dir, include_dir};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// It holds the language's tag, which is the name of its folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
    /// A made-up language that is 40% longer than English. This is the usual tag for such a language.
    #[cfg(test)]
    pub const LONG: Self = Self("en-XA");

    /// In the order of their tags.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from_iter(FOLDER.dirs().filter_map(|folder| folder.path().to_str()).map(Self));
        all.sort();
        all
    }

    /// The language that has `tag`, or else the same language of another region.
    pub fn named(tag: &str) -> Option<Self> {
        let parts = |tag: &str| Vec::from_iter(tag.split(['-', '_', '.']).map(str::to_lowercase));
        let wanted = parts(tag);
        let alike = Self::all().into_iter().filter(|language| parts(language.0)[0] == wanted[0]);
        alike.min_by_key(|language| !wanted.starts_with(&parts(language.0)))
    }

    pub fn of_this_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::named(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// The language in which this thread shows messages.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The text of its Fluent file.
    pub(super) fn source(self) -> &'static str {
        let file = FOLDER.get_file(format!("{}/game.ftl", self.0));
        file.and_then(|file| file.contents_utf8()).expect("a test reads the file of every language")
    }
}
