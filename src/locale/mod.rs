//! The words that the window shows. They are Fluent messages in `assets/locales`.
//!
//! A [`Message`] is an id with its arguments. Any thread can make one, and it becomes text only when it is shown.
//! Arguments from outside the game are made safe as they are added. The finished text is left alone, because Fluent
//! puts invisible marks around each argument. Those keep a Hebrew name from turning an English sentence round.

mod catalogue;
mod language;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::{self, Debug, Display};
use std::path::Path;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;

use crate::text::{printable, printable_path};
use catalogue::Catalogue;
pub use language::Language;

/// Text from outside is cut to this many characters, because a level's name can be megabytes long.
const MOST_CHARS: usize = 1000;
const ISOLATION_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Makes a [`Message`]: `tr!("player-number", number = 3)`.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::locale::Message::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use tr;

/// `Display` gives plain English, for the command line.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Fluent { id: Cow<'static, str>, arguments: Vec<(&'static str, Argument)> },
    Verbatim(String),
    List { items: Vec<Message>, separator: &'static str },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Whole(u32),
    /// It is shown with one decimal.
    Decimal(f32),
    Message(Message),
}

/// The message for a variant of an enum: `named("creature", Creature::Fish)` has the id `creature-fish`.
pub fn named(prefix: &str, variant: impl Debug) -> Message {
    Message::new(format!("{prefix}-{variant:?}").to_lowercase())
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Content::Fluent { id: id.into(), arguments: Vec::new() })
    }

    /// Text that is never translated, such as a symbol or a name that a player has typed.
    pub fn verbatim(text: impl AsRef<str>) -> Self {
        Self(Content::Verbatim(printable(text.as_ref(), MOST_CHARS)))
    }

    /// A level's name is translated if the game's own levels have it. Files and saved runs hold only the English.
    pub fn level_name(name: &str) -> Self {
        static IDS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
            let messages = Language::ENGLISH.source().lines().filter_map(|line| line.split_once(" = "));
            let names = messages.filter(|(id, _)| id.starts_with("level-name-") || id.starts_with("world-"));
            names.map(|(id, name)| (name, id)).collect()
        });
        IDS.get(name).map_or_else(|| Self::verbatim(name), |&id| Self::new(id))
    }

    /// The arrows to the page before and to the page after. They follow the direction of reading.
    pub fn page_arrows(count: usize) -> [Self; 2] {
        let arrows = if Language::current().is_right_to_left() { ["→", "←"] } else { ["←", "→"] };
        arrows.map(|arrow| Self::verbatim(arrow.repeat(count)))
    }

    pub fn number(number: impl Into<Argument>) -> Self {
        tr!("number", number = number)
    }

    /// Several whole messages with `separator` between them. It is not for building a sentence.
    pub fn list(items: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self(Content::List { items: items.into_iter().collect(), separator })
    }

    /// Short facts on one line.
    pub fn facts(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(items, "  ·  ")
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Content::Fluent { arguments, .. } = &mut self.0 {
            arguments.push((name, value.into()));
        }
        self
    }

    /// The text in the window's language.
    pub fn text(&self) -> String {
        Language::current().say(self)
    }

    /// The same for another program, which may not hide the marks around the arguments.
    pub fn plain_text(&self) -> String {
        self.text().replace(ISOLATION_MARKS, "")
    }

    fn text_in(&self, catalogue: &Catalogue) -> String {
        match &self.0 {
            Content::Fluent { id, arguments } => {
                let values = arguments.iter().map(|(name, argument)| (*name, argument.value_in(catalogue)));
                catalogue.format(id, &values.collect())
            }
            Content::Verbatim(text) => text.clone(),
            Content::List { items, separator } => {
                Vec::from_iter(items.iter().map(|item| item.text_in(catalogue))).join(separator)
            }
        }
    }
}

impl Language {
    pub fn own_name(self) -> String {
        self.say(&tr!("language-name"))
    }

    pub fn font_package(self) -> String {
        self.say(&tr!("language-font-package"))
    }

    pub fn is_right_to_left(self) -> bool {
        self.say(&tr!("language-direction")) == "right-to-left"
    }

    pub fn say(self, message: &Message) -> String {
        message.text_in(Catalogue::of(self))
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Language::ENGLISH.say(self).replace(ISOLATION_MARKS, ""))
    }
}

impl Argument {
    fn value_in(&self, catalogue: &Catalogue) -> FluentValue<'static> {
        match self {
            Self::Whole(number) => number.into(),
            Self::Decimal(number) => {
                let mut rounded = FluentNumber::from((f64::from(*number) * 10.0).round() / 10.0);
                rounded.options.minimum_fraction_digits = Some(1);
                rounded.into()
            }
            Self::Message(message) => message.text_in(catalogue).into(),
        }
    }
}

macro_rules! argument_from {
    ($($type:ty: $convert:expr,)*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        }
    )*};
}

argument_from! {
    u8: |number: u8| Self::Whole(number.into()),
    u32: Self::Whole,
    usize: |number: usize| Self::Whole(number.try_into().unwrap_or(u32::MAX)),
    f32: Self::Decimal,
    Message: Self::Message,
    &str: |text| Self::Message(Message::verbatim(text)),
    String: |text| Self::Message(Message::verbatim(text)),
    &Path: |path| Self::Message(Message::verbatim(printable_path(path))),
}
