//! Work in the editor that has not been saved to its level file.
//!
//! As with runs, every save of a draft gets a new id, and takes the place only of the save that it went on from.
//! So a file that is edited in two copies of the game has two drafts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::damage::{Damage, Fields};
use super::file::Contents;
use super::values::{Grid, any_bytes, any_path, follow_rename, required};
use crate::level::csv::PackInfo;
use crate::level::{Boss, CellShape, Goal, Level, World};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Drafts {
    /// The latest first.
    pub drafts: Vec<Draft>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub id: u64,
    /// The level file.
    #[serde(with = "any_path")]
    pub path: PathBuf,
    /// The file's bytes when the work began. They tell whether it has changed since.
    #[serde(with = "any_bytes")]
    pub base: Arc<[u8]>,
    /// `None` if it is still as `base` has it.
    #[serde(rename = "cover", default, skip_serializing_if = "Option::is_none")]
    pub info: Option<PackInfo>,
    pub levels: Vec<DraftLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DraftLevel {
    /// Which level of `base` it began as, from 0. `None` for a new level.
    pub origin: Option<usize>,
    /// `None` if the level is still as `base` has it.
    #[serde(deserialize_with = "required")]
    pub changed: Option<EditedLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EditedLevel {
    name: String,
    author: Option<String>,
    speed: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    boss: Option<Boss>,
    #[serde(default, skip_serializing_if = "CellShape::is_usual")]
    shape: CellShape,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    world: Option<World>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<Goal>,
    bricks: Grid,
}

impl EditedLevel {
    pub fn of(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            speed: level.speed,
            boss: level.boss,
            shape: level.shape,
            world: level.world,
            goal: level.goal,
            bricks: Grid::of(level),
        }
    }

    pub fn to_level(&self) -> Level {
        Level {
            author: self.author.clone(),
            boss: self.boss,
            shape: self.shape,
            world: self.world,
            goal: self.goal,
            ..self.bricks.to_level(&self.name, self.speed)
        }
    }
}

impl Drafts {
    /// The file or folder `from` has been renamed `to`.
    pub fn follow_rename(&mut self, from: &Path, to: &Path) {
        for draft in &mut self.drafts {
            follow_rename(&mut draft.path, from, to);
        }
    }

    /// Removes the draft with the id `earlier`, if that is still there, and adds `draft`, if there is one.
    pub fn replace(&mut self, earlier: Option<u64>, draft: Option<Draft>) {
        self.drafts.retain(|other| Some(other.id) != earlier);
        if let Some(draft) = draft {
            self.drafts.insert(0, draft);
        }
    }
}

impl Contents for Drafts {
    const NAME: &str = "drafts";

    fn read(mut fields: Fields, damage: &mut Damage) -> Self {
        let values: Vec<Value> = damage.take(&mut fields, "drafts");
        damage.note_unknown(&fields);
        Self { drafts: damage.each("draft", values.into_iter().map(|value| Ok(serde_json::from_value(value)?))) }
    }
}
