//! Runs in progress.
//!
//! Every save of a run gets a new id, and takes the place only of the save that it went on from. So when two copies
//! of the game continue one run, neither can replace the other's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::damage::{Damage, Fields};
use super::everyone::{Part, PlayersPart};
use super::values::{Grid, any_path, follow_rename, required};
use super::{PackIdentity, PlayerId};
use crate::game::Difficulty;
use crate::level::{CellShape, Level, SPEEDS};
use crate::modes::{Mode, Rival};
use crate::text::printable_stem;

/// Far more than any game gives, so that only a wrong value is refused.
const MOST_LIVES: u32 = 99;
const HIGHEST_LEVEL: usize = 100_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Runs {
    /// The latest first.
    pub runs: Vec<SavedRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    pub id: u64,
    /// Seconds since 1970, which tell like runs apart in a list. Format version 1 did not record them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved_at: Option<u64>,
    pub checkpoint: Checkpoint,
    /// The game's own state at that moment, which only `play` can read, and which a later release may not.
    #[serde(default, deserialize_with = "text_or_nothing")]
    pub snapshot: Option<String>,
}

/// Enough to go on from the next serve. Every later release must be able to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub rival: Rival,
    pub seed: u64,
    /// The numbers of the level that the run began at, and of the one that it is at, from 1.
    pub first_level: usize,
    pub level: usize,
    pub level_name: String,
    #[serde(deserialize_with = "required")]
    pub own_levels: Option<OwnLevels>,
    pub score: u32,
    pub lives: u32,
    /// What else the mode counts, such as each side's points in Pong.
    pub counts: BTreeMap<String, u32>,
    /// The bricks that are left, in a mode that has bricks.
    pub wall: Option<SavedWall>,
    /// Who takes each turn, with `None` for a guest. Without any, the run's owner takes all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Option<PlayerId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnLevels {
    /// A level file, or a folder of them.
    #[serde(with = "any_path")]
    pub path: PathBuf,
    /// Formats before version 4 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The run's levels in the order that it plays them, so a file may come more than once. Format version 1 did not record them.
    pub files: Option<Vec<PlayedFile>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedFile {
    pub name: String,
    /// A hash of each level's bricks, by which a level or the whole file is known again after it has moved.
    pub fingerprints: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedWall {
    pub speed: f32,
    #[serde(default, skip_serializing_if = "CellShape::is_usual")]
    pub shape: CellShape,
    pub bricks: Grid,
    /// A digit for each cell, row by row: the hits that its brick has taken.
    pub damage: String,
}

impl Runs {
    /// Adds `saved` in place of the save with the id `earlier`, if that is still there.
    pub fn keep(&mut self, saved: SavedRun, earlier: Option<u64>) {
        self.runs.retain(|other| Some(other.id) != earlier);
        self.runs.insert(0, saved);
    }

    /// The runs of Classic on its own levels, the latest first.
    pub fn on_campaign(&self) -> impl Iterator<Item = &SavedRun> {
        self.runs.iter().filter(|saved| saved.checkpoint.mode == Mode::CLASSIC && saved.checkpoint.own_levels.is_none())
    }

    pub fn latest_in_pack(&self, path: &Path) -> Option<&SavedRun> {
        self.runs.iter().find(|saved| saved.checkpoint.own_levels.as_ref().is_some_and(|own| own.path == path))
    }

    /// Whether some run is of the pack at `path`, and that pack was a file.
    pub(super) fn are_on_a_file_at(&self, path: &Path) -> bool {
        let packs = self.runs.iter().filter_map(|saved| saved.checkpoint.own_levels.as_ref());
        let mut files = packs.filter(|own| own.path == path).flat_map(|own| own.files.iter().flatten());
        files.any(|file| path.ends_with(&file.name))
    }

    /// Whether some run is at the path of `pack`, and has one of its present levels.
    pub(super) fn are_on_levels_of(&self, pack: &PackIdentity) -> bool {
        let packs = self.runs.iter().filter_map(|saved| saved.checkpoint.own_levels.as_ref());
        let mut levels = packs.filter(|own| own.path == pack.path).flat_map(OwnLevels::fingerprints);
        levels.any(|level| pack.fingerprints.contains(level))
    }

    pub fn forget(&mut self, id: u64) {
        self.runs.retain(|saved| saved.id != id);
    }

    /// The file or folder `from` has been renamed `to`.
    pub fn follow_rename(&mut self, from: &Path, to: &Path) {
        for own in self.runs.iter_mut().filter_map(|saved| saved.checkpoint.own_levels.as_mut()) {
            if own.path == from {
                own.title = None;
            }
            follow_rename(&mut own.path, from, to);
        }
    }
}

impl OwnLevels {
    pub fn fingerprints(&self) -> impl Iterator<Item = &u64> {
        self.files.iter().flatten().flat_map(|file| &file.fingerprints)
    }

    pub fn name(&self) -> String {
        self.title.clone().unwrap_or_else(|| printable_stem(&self.path))
    }
}

impl Checkpoint {
    fn check(&self) -> Result<(), &'static str> {
        if !(1..=MOST_LIVES).contains(&self.lives) {
            return Err("no run has that many lives");
        }
        let is_level_number = |number: usize| (1..=HIGHEST_LEVEL).contains(&number);
        if !is_level_number(self.level) || !is_level_number(self.first_level) {
            return Err("no level has that number");
        }
        match &self.wall {
            Some(wall) => wall.check(),
            None if self.mode.has_bricks() => Err("its bricks are missing"),
            None => Ok(()),
        }
    }
}

impl SavedWall {
    pub fn new(left: &Level, damage_by_cell: &[u8]) -> Self {
        let damage = damage_by_cell.iter().map(u8::to_string).collect();
        Self { speed: left.speed, shape: left.shape, bricks: Grid::of(left), damage }
    }

    pub fn to_level(&self, name: &str) -> Level {
        Level { shape: self.shape, ..self.bricks.to_level(name, self.speed) }
    }

    pub fn damage_by_cell(&self) -> Vec<u8> {
        self.damage.bytes().map(|digit| digit.wrapping_sub(b'0')).collect()
    }

    fn check(&self) -> Result<(), &'static str> {
        let cells = &self.bricks.cells;
        let damage = self.damage_by_cell();
        let all_stand = cells.iter().zip(&damage).all(|(cell, &hits)| hits < cell.map_or(1, |brick| brick.hits));
        if !SPEEDS.contains(&self.speed) {
            Err("no level has that speed")
        } else if damage.len() != cells.len() || !all_stand {
            Err("its damage does not fit its bricks")
        } else {
            Ok(())
        }
    }
}

impl PlayersPart for Runs {
    const FILE: &str = "runs";
    type Shared = NothingShared;
}

impl Part for Runs {
    fn read(mut fields: Fields, damage: &mut Damage) -> Self {
        let values: Vec<Value> = damage.take(&mut fields, "runs");
        damage.note_unknown(&fields);
        Self { runs: damage.each("run", values.into_iter().map(read_run)) }
    }
}

/// Every run belongs to one player.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct NothingShared {}

impl Part for NothingShared {
    fn read(fields: Fields, damage: &mut Damage) -> Self {
        damage.note_unknown(&fields);
        Self {}
    }
}

fn read_run(value: Value) -> anyhow::Result<SavedRun> {
    let saved: SavedRun = serde_json::from_value(value)?;
    saved.checkpoint.check().map_err(anyhow::Error::msg)?;
    Ok(saved)
}

/// Reads a snapshot that is not text as `None`, so that its checkpoint survives.
fn text_or_nothing<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Value::deserialize(deserializer)?.as_str().map(String::from))
}
