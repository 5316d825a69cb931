//! The files that `scripts/fetch-models` fetches: where they are, and whether they are the right ones.

use std::env::{self, consts};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::ModelFault;
use super::litert::{Network, Runtime};
use crate::text::printable_path;

/// The script reads the same table.
const PINS: &str = include_str!("../../assets/models.csv");
/// From the program's own folder: where the archive keeps the files, and where the .deb does.
const BESIDE_PROGRAM: &str = "models";
const IN_PREFIX: &str = "../lib/wavebreaker";
/// From a folder of any other name, `IN_PREFIX` could be a place that other users can write to.
const PROGRAM_FOLDERS: [&str; 2] = ["bin", "games"];
/// Bytes. Every pinned file is smaller, so no more of a wrong one is read.
const LARGEST_FILE: u64 = 16 << 20;

/// The folder that holds the networks.
#[derive(Clone, Debug)]
pub struct Models(pub PathBuf);

pub struct Networks {
    pub palm: Network,
    pub landmarks: Network,
    pub face: Network,
    /// These two are loaded when they are first needed, since a player at a desk may never need them. Hands are
    /// followed without them.
    person: Option<Result<Network, ModelFault>>,
    pose: Option<Result<Network, ModelFault>>,
    models: Models,
    runtime: Runtime,
}

#[derive(Deserialize)]
struct Pin {
    system: String,
    file: String,
    sha256: String,
}

impl Networks {
    pub fn person(&mut self) -> Result<&mut Network, ModelFault> {
        let load = || self.runtime.compile(self.models.read("pose_detection.tflite")?);
        self.person.get_or_insert_with(load).as_mut().map_err(|fault| fault.clone())
    }

    pub fn pose(&mut self) -> Result<&mut Network, ModelFault> {
        let load = || self.runtime.compile(self.models.read("pose_landmark_full.tflite")?);
        self.pose.get_or_insert_with(load).as_mut().map_err(|fault| fault.clone())
    }
}

impl Models {
    /// `WAVEBREAKER_MODELS`, or the folder that came with the program, or the one that the script fills.
    pub fn of_this_system() -> Self {
        if let Some(folder) = env::var_os("WAVEBREAKER_MODELS").filter(|folder| !folder.is_empty()) {
            return Self(folder.into());
        }
        let program = env::current_exe().unwrap_or_default();
        let shipped = shipped_folders(&program).find(|path| path.is_dir());
        let fetched = || Some(directories::ProjectDirs::from("", "", "Wavebreaker")?.data_local_dir().join("models"));
        Self(shipped.or_else(fetched).unwrap_or_else(|| program.with_file_name(BESIDE_PROGRAM)))
    }

    pub fn load(&self) -> Result<Networks, ModelFault> {
        let library = library_name()?;
        let palm = self.read("palm_detection_lite.tflite")?;
        let landmarks = self.read("hand_landmark_lite.tflite")?;
        let face = self.read("face_detection_short_range.tflite")?;
        let runtime = self.runtime(&library)?;
        Ok(Networks {
            palm: runtime.compile(palm)?,
            landmarks: runtime.compile(landmarks)?,
            face: runtime.compile(face)?,
            person: None,
            pose: None,
            models: self.clone(),
            runtime,
        })
    }

    /// This one runs on another thread than the rest, so it is loaded by itself.
    pub fn load_face_landmarks(&self) -> Result<Network, ModelFault> {
        let library = library_name()?;
        let network = self.read("face_landmark.tflite")?;
        self.runtime(&library)?.compile(network)
    }

    fn runtime(&self, library: &str) -> Result<Runtime, ModelFault> {
        self.read(library)?;
        // SAFETY: its checksum has just shown that this is the release of LiteRT which `litert` declares.
        unsafe { Runtime::load(&self.0.join(library)) }
    }

    /// A network with damaged weights would run and see nothing, and a damaged library would crash the game. So only
    /// the pinned bytes will do.
    fn read(&self, name: &str) -> Result<Vec<u8>, ModelFault> {
        let pin = pin_of(name)?;
        let path = self.0.join(name);
        let mut bytes = Vec::new();
        // Opening a pipe would wait for ever.
        if !path.is_file() {
            return Err(ModelFault::Missing(printable_path(&path)));
        }
        match File::open(&path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)) {
            Ok(_) if hex::encode(Sha256::digest(&bytes)) == pin.sha256 => Ok(bytes),
            _ => Err(ModelFault::Damaged(printable_path(&path))),
        }
    }
}

/// It fails where LiteRT cannot run, since it is then no use to ask for the networks.
fn library_name() -> Result<String, ModelFault> {
    let library = format!("libLiteRt{}", consts::DLL_SUFFIX);
    pin_of(&library)?;
    #[cfg(target_arch = "x86_64")]
    if !is_x86_feature_detected!("sse4.1") {
        return Err(ModelFault::Runtime("this processor has no SSE4.1".into()));
    }
    Ok(library)
}

fn shipped_folders(program: &Path) -> impl Iterator<Item = PathBuf> {
    let is_installed = PROGRAM_FOLDERS.iter().any(|name| program.parent().is_some_and(|folder| folder.ends_with(name)));
    [BESIDE_PROGRAM].into_iter().chain(is_installed.then_some(IN_PREFIX)).map(|name| program.with_file_name(name))
}

fn pin_of(name: &str) -> Result<Pin, ModelFault> {
    pin_for(&format!("{}-{}", consts::OS, consts::ARCH), name)
}

fn pin_for(system: &str, name: &str) -> Result<Pin, ModelFault> {
    let is_wanted = |pin: &Pin| pin.file == name && (pin.system == "any" || pin.system == system);
    let pin = csv::Reader::from_reader(PINS.as_bytes()).into_deserialize().flatten().find(is_wanted);
    pin.ok_or_else(|| ModelFault::Runtime(format!("Google has no LiteRT for {system}")))
}

#[test]
fn only_an_installed_program_looks_above_its_own_folder() {
    let count = |program: &str| shipped_folders(program.as_ref()).count();
    assert_eq!(["/usr/games/wavebreaker", "/usr/bin/wavebreaker", "/tmp/unpacked/wavebreaker"].map(count), [2, 2, 1]);
}

#[test]
fn a_system_with_no_litert_is_not_told_to_fetch_it() {
    assert!(pin_for("windows-aarch64", "libLiteRt.dll").is_ok());
    let fault = pin_for("macos-x86_64", "libLiteRt.dylib").err().unwrap().to_string();
    assert!(fault.contains("no LiteRT for macos-x86_64") && !fault.contains("fetch-models"));
}
