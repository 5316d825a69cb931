//! The messages of one language.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;
use crate::text::thousands;

thread_local! {
    /// Those of the catalogue that is formatting. Fluent takes a plain function for numbers, so they cannot be passed.
    static SEPARATORS: Cell<Separators> = const { Cell::new(Separators::ENGLISH) };
}

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    separators: Separators,
}

#[derive(Clone, Copy)]
struct Separators {
    thousands: char,
    decimals: char,
}

impl Separators {
    const ENGLISH: Self = Self { thousands: ',', decimals: '.' };
}

impl Catalogue {
    /// Each language is read when it is first needed, and then kept.
    pub fn of(language: Language) -> &'static Self {
        static READ: Mutex<BTreeMap<Language, &'static Catalogue>> = Mutex::new(BTreeMap::new());
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        read.entry(language).or_insert_with(|| Box::leak(Self::read(language).into()))
    }

    fn read(language: Language) -> Self {
        #[cfg(test)]
        if language == Language::LONG {
            let mut catalogue = Self::read(Language::ENGLISH);
            catalogue.bundle.set_transform(Some(super::tests::lengthen));
            return catalogue;
        }
        let resource = FluentResource::try_new(language.source().into()).expect("a test parses the messages");
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("the tags are our own")]);
        bundle.add_resource(resource).expect("a test finds an id that is used twice");
        bundle.set_formatter(Some(|value, _| format_number(value)));
        let mut catalogue = Self { bundle, separators: Separators::ENGLISH };
        let example = Vec::from_iter(catalogue.format("language-number", &FluentArgs::new()).chars());
        if let [_, thousands, _, _, _, decimals, _] = example[..] {
            catalogue.separators = Separators { thousands, decimals };
        }
        catalogue
    }

    /// A missing message or argument fails a test. In a release, its name is shown instead.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        SEPARATORS.set(self.separators);
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or(id.into()).into()
    }
}

fn format_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let separators = SEPARATORS.get();
    Some(match number.options.minimum_fraction_digits {
        Some(_) => number.as_string().replace('.', &separators.decimals.to_string()),
        None => thousands(number.value as u32).replace(',', &separators.thousands.to_string()),
    })
}
