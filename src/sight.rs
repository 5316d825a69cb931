//! What a player has chosen in order to see the game better. Saved files hold the serde names.

use serde::{Deserialize, Serialize};

/// A larger ball is only drawn so. It bounces as the usual one does.
const LARGE_BALL_SCALE: f32 = 1.7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sight {
    pub has_large_text: bool,
    pub has_large_ball: bool,
    /// The backdrop is black, text and buttons have more contrast, and no hand is drawn.
    pub is_plain: bool,
}

impl Sight {
    pub fn ball_scale(self) -> f32 {
        if self.has_large_ball { LARGE_BALL_SCALE } else { 1.0 }
    }
}
