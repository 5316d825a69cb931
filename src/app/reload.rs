//! Keeps a run on the player's own levels in step with their files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::level::{Level, Watch};

pub struct Reload {
    watch: Watch,
    /// Each file's levels as they last read without error.
    last_good: HashMap<PathBuf, Vec<Level>>,
    /// What is wrong with a file that has played before. It stays on screen until that is mended.
    pub broken_save: Option<String>,
}

impl Reload {
    pub fn start(path: &Path) -> notify::Result<Self> {
        Ok(Self { watch: Watch::start(path)?, last_good: HashMap::new(), broken_save: None })
    }

    /// After a change: all the levels, and what is wrong with a file that has never played.
    pub fn news(&mut self) -> Option<(Vec<Level>, Option<String>)> {
        let (mut levels, mut left_out) = (Vec::new(), None);
        let readings = self.watch.readings.take()?;
        self.broken_save = None;
        for reading in readings {
            let file = reading.file.clone();
            match reading.first_error() {
                None => _ = self.last_good.insert(file.clone(), reading.into_levels().collect()),
                Some(error) if self.last_good.contains_key(&file) => self.broken_save = Some(error),
                Some(error) => left_out = Some(error),
            }
            levels.extend(self.last_good.get(&file).into_iter().flatten().cloned());
        }
        Some((levels, left_out))
    }
}
