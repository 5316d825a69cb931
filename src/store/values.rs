//! How saved files spell the values that JSON has no plain form for: ids, grids, paths and bytes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::level::csv::cell;
use crate::level::{Brick, Level, is_allowed_grid};

/// Many tools that edit JSON round any number of more bits than this, so ids, seeds and hashes are kept within it.
const EXACT_BITS: u32 = 53;

/// For a save, a score or a seed.
pub fn random_id() -> u64 {
    rand::random_range(0..1 << EXACT_BITS)
}

pub fn saved_hash(hasher: impl std::hash::Hasher) -> u64 {
    hasher.finish() % (1 << EXACT_BITS)
}

/// The time now, as saved files spell it.
pub fn seconds_since_1970() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Changes `path` if it is `from`, or is inside it, for that has been renamed `to`.
pub fn follow_rename(path: &mut PathBuf, from: &Path, to: &Path) {
    if let Ok(rest) = path.strip_prefix(from) {
        *path = to.components().chain(rest.components()).collect();
    }
}

/// A level's bricks. It is saved as a list of rows, each written as in a level file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Grid {
    pub columns: usize,
    pub cells: Vec<Option<Brick>>,
}

impl Grid {
    pub fn of(level: &Level) -> Self {
        Self { columns: level.columns, cells: level.cells.clone() }
    }

    pub fn to_level(&self, name: &str, speed: f32) -> Level {
        Level { name: name.into(), speed, ..Level::of_grid(self.columns, self.cells.clone()) }
    }
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.cells
            .chunks(grid.columns)
            .map(|row| Vec::from_iter(row.iter().copied().map(cell::text_or_dot)).join(","))
            .collect()
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let columns = rows.first().map_or(0, |row| row.split(',').count());
        if !is_allowed_grid(columns, columns * rows.len()) || rows.iter().any(|row| row.split(',').count() != columns) {
            return Err("its bricks are no grid that a level could have".into());
        }
        let cells: Result<_, _> = rows.iter().flat_map(|row| row.split(',')).map(cell::parse).collect();
        Ok(Self { columns, cells: cells.map_err(|error| error.to_string())? })
    }
}

/// For `#[serde(deserialize_with)]`: makes a missing `Option` an error, so that a misspelt key is noticed.
pub fn required<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    Option::deserialize(deserializer)
}

/// For `#[serde(with)]`: a path as text, or in the system's own units if it is not Unicode.
pub mod any_path {
    use super::*;

    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Spelling {
        Text(String),
        System(OsString),
    }

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        match path.to_str() {
            Some(text) => text.serialize(serializer),
            None => path.as_os_str().serialize(serializer),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        Ok(match Spelling::deserialize(deserializer)? {
            Spelling::Text(text) => text.into(),
            Spelling::System(units) => units.into(),
        })
    }
}

/// For `#[serde(with)]`: a file's bytes as text, or in hexadecimal if they are not UTF-8.
pub mod any_bytes {
    use std::sync::Arc;

    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Spelling {
        Text(String),
        Bytes {
            #[serde(with = "hex")]
            hex: Vec<u8>,
        },
    }

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        match str::from_utf8(bytes) {
            Ok(text) => text.serialize(serializer),
            Err(_) => Spelling::Bytes { hex: bytes.into() }.serialize(serializer),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<[u8]>, D::Error> {
        Ok(match Spelling::deserialize(deserializer)? {
            Spelling::Text(text) => text.as_bytes().into(),
            Spelling::Bytes { hex } => hex.into(),
        })
    }
}
