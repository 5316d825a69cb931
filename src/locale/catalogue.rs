//! The messages of one language.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::text::thousands;

pub const ENGLISH_SOURCE: &str = include_str!("../../assets/locales/en/game.ftl");
pub static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en"));

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    fn new(tag: &str) -> Self {
        let resource = FluentResource::try_new(ENGLISH_SOURCE.into()).expect("a test parses the messages");
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("the tags are our own")]);
        bundle.add_resource(resource).expect("a test finds an id that is used twice");
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.options.minimum_fraction_digits.is_none() => {
                Some(thousands(number.value as u32))
            }
            _ => None,
        }));
        Self(bundle)
    }

    /// A missing message or argument fails a test. In a release, its name is shown instead.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or(id.into()).into()
    }
}

#[cfg(not(test))]
pub fn with_current<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
    read(&ENGLISH)
}

#[cfg(test)]
pub use made_up::{LONG_LANGUAGE, use_language, with_current};

/// A made-up language that is 40% longer than English, as German or Russian can be.
#[cfg(test)]
mod made_up {
    use std::borrow::Cow;
    use std::cell::Cell;

    use super::*;

    /// The usual tag for such a language.
    pub const LONG_LANGUAGE: &str = "en-XA";
    const EXTRA_LETTERS_PER_CHAR: f32 = 0.4;

    static LONG: LazyLock<Catalogue> = LazyLock::new(|| {
        let mut catalogue = Catalogue::new(LONG_LANGUAGE);
        catalogue.0.set_transform(Some(lengthen));
        catalogue
    });

    thread_local! {
        static CURRENT: Cell<&'static Catalogue> = Cell::new(&ENGLISH);
    }

    /// It holds for this thread.
    pub fn use_language(tag: &str) {
        CURRENT.set(match tag {
            "en" => &ENGLISH,
            LONG_LANGUAGE => &LONG,
            _ => panic!("there is no language {tag}; there are en and {LONG_LANGUAGE}"),
        });
    }

    pub fn with_current<T>(read: impl FnOnce(&Catalogue) -> T) -> T {
        read(CURRENT.get())
    }

    fn lengthen(text: &str) -> Cow<'_, str> {
        let mut longer = String::new();
        let mut letters_owed = 0.5;
        for letter in text.chars() {
            longer.push(letter);
            letters_owed += EXTRA_LETTERS_PER_CHAR;
            if letter.is_alphabetic() && letters_owed >= 1.0 {
                longer.push('ä');
                letters_owed -= 1.0;
            }
        }
        longer.into()
    }
}
