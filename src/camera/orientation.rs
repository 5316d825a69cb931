//! Undoes what a camera does to its picture by itself, or by the way that it hangs.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use crate::plane::{Plane, Window};
use crate::vision::Frame;

/// `settings.json` holds these names, so they must not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Orientation {
    /// The camera swaps left and right itself.
    pub mirrored: bool,
    /// The picture needs half a turn.
    pub upside_down: bool,
    /// The picture needs a quarter of a turn clockwise, besides that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub on_its_side: bool,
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
        let turned = if self.by_flags.degrees() == 0 { saved } else { self.by_flags };
        Orientation { mirrored: saved.mirrored || self.by_flags.mirrored, ..turned }
    }
}

/// A source's name without the mode at its end.
pub fn camera_name(source: &str) -> &str {
    source.rsplit_once(", ").map_or(source, |(name, _)| name)
}

impl Orientation {
    /// How far the picture is turned clockwise.
    pub fn degrees(self) -> u16 {
        90 * u16::from(self.on_its_side) + 180 * u16::from(self.upside_down)
    }

    /// `degrees` is a multiple of 90.
    pub fn turned_to(self, degrees: u16) -> Self {
        Self { on_its_side: degrees % 180 == 90, upside_down: degrees % 360 >= 180, ..self }
    }

    /// What an upright camera that does not mirror would have given in place of `frame`.
    pub fn undo(self, frame: Arc<Frame>) -> Arc<Frame> {
        if self == Self::default() {
            return frame;
        }
        let mut frame = Arc::unwrap_or_clone(frame);
        for plane in &mut frame.planes {
            if self.on_its_side {
                *plane = turned_clockwise(plane);
            }
            if self.upside_down {
                plane.pixels.reverse();
            }
            if self.mirrored {
                plane.pixels.chunks_mut(plane.size.x as usize).for_each(<[u8]>::reverse);
            }
        }
        Arc::new(frame)
    }
}

fn turned_clockwise(plane: &Plane) -> Plane {
    let size = ivec2(plane.size.y, plane.size.x);
    let pixels = Window { corner: IVec2::ZERO, size }.grid(1).map(|at| plane[ivec2(at.y, size.x - 1 - at.x)]);
    Plane { size, pixels: pixels.collect() }
}

#[test]
fn a_picture_is_turned_clockwise_and_then_mirrored() {
    let plane = Plane { size: ivec2(3, 2), pixels: vec![1, 2, 3, 4, 5, 6] };
    let frame = Arc::new(Frame { planes: [plane.clone(), plane.clone(), plane], range: crate::vision::Range::Full });
    let undone = |degrees, mirrored| {
        let [plane, ..] = &Orientation { mirrored, ..Default::default() }.turned_to(degrees).undo(frame.clone()).planes;
        (plane.size.x, plane.pixels.clone())
    };
    assert_eq!(undone(90, false), (2, vec![4, 1, 5, 2, 6, 3]));
    assert_eq!(undone(180, false), (3, vec![6, 5, 4, 3, 2, 1]));
    assert_eq!(undone(270, false), (2, vec![3, 6, 2, 5, 1, 4]));
    assert_eq!(undone(90, true), (2, vec![1, 4, 2, 5, 3, 6]));
}
