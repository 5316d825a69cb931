//! What a file's `key` rows say: the cell that each symbol stands for, from that row to the end of the file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::cell::{self, CellError};
use super::header::RISKY_STARTS;
use crate::level::Brick;

/// Every cell of the largest level could have its own.
pub const MAX_KEYS: usize = 1200;

/// A clone is cheap, so each level keeps the keys that it was read with.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keys(Arc<BTreeMap<String, Option<Brick>>>);

impl Keys {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.0.contains_key(symbol)
    }

    pub fn set(&mut self, symbol: &str, cell: Option<Brick>) {
        Arc::make_mut(&mut self.0).insert(symbol.into(), cell);
    }

    /// A key comes before the usual meaning of `text`, so a digit can have one.
    pub fn parse(&self, text: &str) -> Result<Option<Brick>, CellError> {
        match self.0.get(text) {
            Some(cell) => Ok(*cell),
            None => cell::parse(text),
        }
    }

    /// Text that `parse` reads as `cell`. It is the file's own symbol if that is safe in a spreadsheet.
    pub fn spell(&self, cell: Option<Brick>) -> String {
        let own = self.0.iter().find(|(symbol, meaning)| **meaning == cell && !symbol.starts_with(RISKY_STARTS));
        if let Some((symbol, _)) = own {
            return symbol.clone();
        }
        let usual = cell::text_or_dot(cell);
        match cell {
            _ if !self.has(&usual) => usual,
            None => "0.0".into(),
            Some(_) if cell::decimal(&usual).is_some() => usual + ".0",
            Some(_) => usual.to_uppercase(),
        }
    }

    /// Changes these keys so that text that was read with `wanted` reads the same. Returns those that it has set.
    pub fn bring_to(&mut self, wanted: &Self) -> Vec<(String, Option<Brick>)> {
        let mut changes = Vec::new();
        for symbol in wanted.0.keys().chain(self.0.keys().filter(|symbol| !wanted.has(symbol))) {
            if let Ok(cell) = wanted.parse(symbol)
                && self.parse(symbol) != Ok(cell)
            {
                changes.push((symbol.clone(), cell));
            }
        }
        changes.iter().for_each(|(symbol, cell)| self.set(symbol, *cell));
        changes
    }
}
