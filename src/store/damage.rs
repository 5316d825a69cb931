//! Reads a saved file piece by piece, so that a bad piece costs only itself.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::text::printable;

const REASON_CHARS: usize = 110;

/// A JSON object.
pub type Fields = Map<String, Value>;

/// A line for each piece that had to be left out.
#[derive(Default)]
pub struct Damage(Vec<String>);

impl Damage {
    /// The value of `outcome`. An error is noted against `piece`.
    pub fn unless_bad<T>(&mut self, piece: impl Display, outcome: Result<T, impl Display>) -> Option<T> {
        outcome.map_err(|why| self.0.push(printable(&format!("{piece}: {why}"), REASON_CHARS))).ok()
    }

    pub fn read<T: DeserializeOwned>(&mut self, piece: impl Display, value: Value) -> Option<T> {
        self.unless_bad(piece, serde_json::from_value(value))
    }

    /// Takes a list or an object out of `fields`. It is empty if it is missing or bad.
    pub fn take<T: DeserializeOwned + Default>(&mut self, fields: &mut Fields, name: &str) -> T {
        fields.remove(name).and_then(|value| self.read(name, value)).unwrap_or_default()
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
