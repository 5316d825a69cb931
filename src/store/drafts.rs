//! Work in the editor that has not been saved to its level file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::Document;
use crate::level::Level;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts {
    /// By the path of the level file.
    pub drafts: BTreeMap<String, Draft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The file's text when the work began. It tells whether the file has changed since.
    pub base: String,
    pub levels: Vec<DraftLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftLevel {
    /// Which level of `base` it began as.
    pub origin: Option<usize>,
    /// Left out if it is still the same.
    pub changed: Option<Level>,
}

impl Document for Drafts {
    const FILE: &str = "drafts.json";

    fn check(&mut self) -> Result<(), &'static str> {
        let mut levels =
            self.drafts.values().flat_map(|draft| &draft.levels).filter_map(|level| level.changed.as_ref());
        levels.all(Level::is_within_limits).then_some(()).ok_or("a level in it has an impossible size")
    }
}
