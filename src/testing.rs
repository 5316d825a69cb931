//! What the tests of several modules share.

#[path = "../tests/support/scene.rs"]
pub mod scene;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::plane::Plane;
use crate::store::{Folders, Store};
use crate::vision::{Frame, Range};

/// Property tests try the same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 100, ..Config::default() }
}

/// What the tracker gets from a camera of this size.
pub fn frame_of(scene: &scene::Scene, width: usize, height: usize) -> Arc<Frame> {
    let size = glam::ivec2(width as i32, height as i32);
    Arc::new(Frame { planes: scene.planes(width, height).map(|pixels| Plane { size, pixels }), range: Range::Full })
}

/// A home folder that holds a copy of `tests/saved/{version}`.
pub fn saved_fixture(version: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved").join(version)).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home
}

pub fn open_store(home: &Path) -> Store {
    Store::open(Folders::within(home.into()))
}

/// Repeats `attempt` until it holds, for what another thread does. The limit only ends a test that has failed.
#[track_caller]
pub fn eventually(mut attempt: impl FnMut() -> bool) {
    let started = Instant::now();
    while !attempt() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Makes every save in `home` fail, as a full disk does, until the result is dropped.
pub fn block_saving(home: &Path) -> TempDir {
    let _ = fs::remove_file(home.join(".lock"));
    tempfile::Builder::new().prefix(".lock").rand_bytes(0).tempdir_in(home).unwrap()
}
