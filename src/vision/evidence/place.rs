//! Where a candidate is on the player, and whether it has the player's skin.

use glam::Vec2;

use crate::vision::colour::tint;
use crate::vision::contour::Palm;
use crate::vision::follow::Head;

/// Face widths from the face's centre to where hair and ears end at the side, and the shoulders start below.
const HEAD_REACH_IN_WIDTHS: f32 = 0.85;
/// One person's hand and face differ in tint by less than this, which is half the way from skin to grey.
pub const SAME_SKIN_TINT: f32 = 0.07;
/// Hair and shadow are darker than this share of the face's brightness. A palm is nearer the light, and paler.
const DARKEST_PALM_SHARE: f32 = 0.7;
/// A palm is about half as wide as its owner's face. Under this share it is a fragment, or someone further off.
const SMALLEST_PALM_IN_WIDTHS: f32 = 0.25;

pub struct Place {
    /// The head that `offset` is measured from.
    pub head_id: u32,
    /// Face widths from the face's centre to the palm's.
    pub offset: Vec2,
    /// Whether the candidate is big enough to be a palm of the face's owner.
    pub is_big_enough: bool,
    /// Whether the candidate is big enough, and also has the face's colour.
    pub is_like_palm: bool,
}

impl Place {
    /// `colour` is the palm's.
    pub fn of(palm: Palm, colour: [u8; 3], head: &Head) -> Self {
        let is_big_enough = 2.0 * palm.radius > SMALLEST_PALM_IN_WIDTHS * head.face.width;
        Self {
            head_id: head.id,
            offset: (palm.centre - head.face.centre) / head.face.width,
            is_like_palm: tint(colour).distance(tint(head.skin)) < SAME_SKIN_TINT
                && f32::from(colour[0]) > DARKEST_PALM_SHARE * f32::from(head.skin[0])
                && is_big_enough,
            is_big_enough,
        }
    }

    /// Whether the candidate is in the middle half of the face.
    pub fn is_on_face(&self) -> bool {
        self.offset.length() < 0.25
    }

    pub fn is_on_head(&self) -> bool {
        self.offset.length() < HEAD_REACH_IN_WIDTHS
    }

    /// A face's square runs from the brows to the chin, half a width each way from its centre.
    pub fn is_above_brows(&self) -> bool {
        self.offset.y < -0.5
    }

    pub fn is_below_chin(&self) -> bool {
        self.offset.y > 0.5
    }

    pub fn is_below_shoulders(&self) -> bool {
        self.offset.y > HEAD_REACH_IN_WIDTHS
    }

    /// Whether the candidate looks like a palm, and is beside the head. No part of the body but a raised hand can be
    /// both.
    pub fn is_palm_beside_head(&self) -> bool {
        self.is_like_palm && self.offset.x.abs() > HEAD_REACH_IN_WIDTHS && !self.is_below_shoulders()
    }
}
