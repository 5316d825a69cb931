//! Reads a saved file piece by piece, so that a bad piece costs only itself.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::text::printable;

const REASON_CHARS: usize = 110;

/// A JSON object.
pub type Fields = Map<String, Value>;

/// A line for each piece that had to be left out.
#[derive(Default)]
pub struct Damage(Vec<String>);

impl Damage {
    pub fn note(&mut self, piece: impl Display, why: impl Display) {
        self.0.push(printable(&format!("{piece}: {why}"), REASON_CHARS));
    }

    /// Notes the `fields` that are left after reading. One may be a misspelling, whose contents would be lost.
    pub fn note_unknown(&mut self, fields: &Fields) {
        for name in fields.keys() {
            self.note(name, "there is no such name");
        }
    }

    pub fn read<T: DeserializeOwned>(&mut self, piece: impl Display, value: Value) -> Option<T> {
        serde_json::from_value(value).inspect_err(|why| self.note(piece, why)).ok()
    }

    /// The items that could be read. The others are noted by their numbers, as in "run 3".
    pub fn each<T>(&mut self, noun: &str, items: impl Iterator<Item = anyhow::Result<T>>) -> Vec<T> {
        let mut good = Vec::new();
        for (number, item) in (1..).zip(items) {
            match item {
                Ok(item) => good.push(item),
                Err(why) => self.note(format!("{noun} {number}"), why),
            }
        }
        good
    }

    /// Takes a list or an object out of `fields`. It is empty if it is missing or bad.
    pub fn take<T: DeserializeOwned + Default>(&mut self, fields: &mut Fields, name: &str) -> T {
        fields.remove(name).and_then(|value| self.read(name, value)).unwrap_or_default()
    }

    /// Takes an object out of `fields`, with those of its entries that can be read.
    pub fn take_each<K: DeserializeOwned + Ord, V: DeserializeOwned>(
        &mut self,
        fields: &mut Fields,
        name: &str,
    ) -> BTreeMap<K, V> {
        let mut entries = BTreeMap::new();
        for (key, value) in self.take::<Fields>(fields, name) {
            let entry: Option<BTreeMap<K, V>> = self.read(format!("{key} in {name}"), json!({ key: value }));
            entries.extend(entry.unwrap_or_default());
        }
        entries
    }

    pub fn pieces(&self) -> usize {
        self.0.len()
    }

    /// The first line, and how many more there are.
    pub fn summary(&self) -> Option<String> {
        let (first, others) = self.0.split_first()?;
        Some(if others.is_empty() { first.clone() } else { format!("{first}, and {} more", others.len()) })
    }
}
