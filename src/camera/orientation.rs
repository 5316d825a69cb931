//! Undoes what a camera does to its picture by itself, or by the way that it hangs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::vision::Picture;

/// `settings.json` holds these names, so they must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orientation {
    /// The camera swaps left and right itself.
    pub mirrored: bool,
    /// The camera is turned by half a turn.
    pub upside_down: bool,
}

/// The orientation of every camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Orientations {
    /// What the command line says of whichever camera is in use.
    pub by_flags: Orientation,
    /// What the settings say, by the camera's name.
    pub by_camera: BTreeMap<String, Orientation>,
}

impl Orientations {
    /// `source` is as `Source::name` gives it.
    pub fn of(&self, source: &str) -> Orientation {
        let saved = self.by_camera.get(camera_name(source)).copied().unwrap_or_default();
        Orientation {
            mirrored: saved.mirrored || self.by_flags.mirrored,
            upside_down: saved.upside_down || self.by_flags.upside_down,
        }
    }
}

/// A source's name without the mode at its end.
pub fn camera_name(source: &str) -> &str {
    source.rsplit_once(", ").map_or(source, |(name, _)| name)
}

impl Orientation {
    /// Makes `picture` what an upright camera that does not mirror would have given.
    pub fn undo(self, picture: &mut Picture) {
        for plane in &mut picture.planes {
            if self.upside_down {
                plane.pixels.reverse();
            }
            if self.mirrored {
                plane.pixels.chunks_mut(plane.size.x as usize).for_each(<[u8]>::reverse);
            }
        }
    }
}
