//! What the tests of several modules share.

#[path = "../tests/support/scene.rs"]
pub mod scene;

use proptest::test_runner::{Config, RngSeed};

use crate::vision::{Picture, Range, shrink};

/// Property tests try the same cases on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 100, ..Config::default() }
}

/// What the tracker gets from a camera of this size.
pub fn picture_of(scene: &scene::Scene, width: usize, height: usize) -> Picture {
    let size = glam::ivec2(width as i32, height as i32);
    let shrunk = |plane: Vec<u8>| shrink(&plane, size, width, Picture::size_for(size)).map(|[plane]| plane).unwrap();
    Picture::new(scene.planes(width, height).map(shrunk), Range::Full)
}
