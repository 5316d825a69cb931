//! Keeps what is costly to make for as long as frames go on using it.

use fnv::FnvHashMap;

pub struct Cache<T> {
    /// By a hash of all that went into each value.
    entries: FnvHashMap<u64, Cached<T>>,
    /// How many frames a value outlives its last use.
    frames_kept: u32,
}

struct Cached<T> {
    value: T,
    frames_unused: u32,
}

impl<T> Cache<T> {
    pub fn new(frames_kept: u32) -> Self {
        Self { entries: FnvHashMap::default(), frames_kept }
    }

    pub fn get(&mut self, id: u64) -> Option<&T> {
        let entry = self.entries.get_mut(&id)?;
        entry.frames_unused = 0;
        Some(&entry.value)
    }

    pub fn get_or_make(&mut self, id: u64, make: impl FnOnce() -> T) -> &mut T {
        let entry = self.entries.entry(id).or_insert_with(|| Cached { value: make(), frames_unused: 0 });
        entry.frames_unused = 0;
        &mut entry.value
    }

    pub fn next_frame(&mut self) {
        self.entries.retain(|_, entry| {
            entry.frames_unused += 1;
            entry.frames_unused <= self.frames_kept
        });
    }
}
