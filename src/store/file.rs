//! Reads and changes one JSON file so that nothing already saved can be lost.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::disk;
use crate::text::{printable, printable_path};

/// Raise it with any change that an older release would misread, and migrate the older files.
const VERSION: u64 = 1;
const LOCK_FILE: &str = ".lock";

pub trait Document: Default + Serialize + DeserializeOwned + 'static {
    const FILE: &str;

    /// Mends values that a player's edit has put out of range, or says why it cannot.
    fn check(&mut self) -> Result<(), &'static str> {
        Ok(())
    }
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

#[derive(Debug, thiserror::Error)]
enum Trouble {
    #[error("is from a newer Wavebreaker, so it is left alone and changes are not saved")]
    Newer,
    #[error("could not be read or saved: {0}")]
    Io(#[from] io::Error),
}

/// A folder, and where to say what goes wrong in it.
#[derive(Clone)]
pub struct Shelf {
    pub folder: PathBuf,
    pub report: mpsc::Sender<String>,
}

impl Shelf {
    pub fn load<T: Document>(&self) -> T {
        // A folder that cannot be locked cannot be written by another copy either.
        let _lock = self.folder.join(T::FILE).exists().then(|| self.lock());
        self.reporting::<T, _>(|path| self.read(path)).unwrap_or_default()
    }

    pub fn change<T: Document>(&self, change: impl Fn(&mut T)) {
        self.reporting::<T, _>(|path| {
            let _lock = self.lock()?;
            let mut contents = self.read(path)?;
            change(&mut contents);
            let json = serde_json::to_vec_pretty(&Versioned { version: VERSION, contents: &contents })
                .map_err(io::Error::from)?;
            Ok(disk::write(path, &json)?)
        });
    }

    fn reporting<T: Document, R>(&self, attempt: impl FnOnce(&Path) -> Result<R, Trouble>) -> Option<R> {
        let path = self.folder.join(T::FILE);
        attempt(&path).inspect_err(|trouble| _ = self.report.send(format!("{} {trouble}", printable_path(&path)))).ok()
    }

    /// The system lets go of it when the process dies.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = File::create(self.folder.join(LOCK_FILE))?;
        file.lock()?;
        Ok(file)
    }

    fn read<T: Document>(&self, path: &Path) -> Result<T, Trouble> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            bytes => bytes?,
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let parsed = match serde_json::from_str(&text) {
            Ok(Version { version }) if version > VERSION => return Err(Trouble::Newer),
            Ok(_) => serde_json::from_str::<T>(&text),
            Err(error) => Err(error),
        };
        let checked = parsed
            .map_err(|error| error.to_string())
            .and_then(|mut contents| Ok(contents.check().map(|()| contents)?));
        checked.or_else(|why| {
            let aside = disk::unused_name(|number| path.with_extension(format!("damaged-{number}.json")));
            fs::rename(path, &aside)?;
            let _ = self.report.send(format!(
                "{} was damaged ({}). It is kept as {}",
                T::FILE,
                printable(&why, 80),
                printable_path(&aside)
            ));
            Ok(T::default())
        })
    }
}
