//! A camera's picture at its full size. The networks see parts of it, and the contours see it shrunk.

use glam::IVec2;

use crate::plane::Plane;

/// The level of chroma that has no colour.
pub const NEUTRAL: u8 = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// Y, Cb and Cr. Each covers the whole view, but chroma may do so with fewer pixels.
    pub planes: [Plane; 3],
    pub range: Range,
}

/// Which values a source uses for black and white.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Range {
    /// 16 to 235, as most video does.
    Limited,
    Full,
}

impl Frame {
    pub fn size(&self) -> IVec2 {
        self.planes[0].size
    }
}
