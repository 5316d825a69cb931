//! The playing field. One unit is one pixel of a 1280x720 window; y runs down from the top left.

use crate::rect::Rect;

pub const WIDTH: f32 = 960.0;
pub const HEIGHT: f32 = 680.0;
pub const SIZE: glam::Vec2 = glam::vec2(WIDTH, HEIGHT);
pub const AREA: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
/// Leaves room below the paddle for the shield, and for the player to see a miss.
pub const PADDLE_TOP: f32 = 626.0;
pub const SHIELD_TOP: f32 = 668.0;
/// The width of a palm, in the outline of the hand that floats over a paddle.
pub const PALM: f32 = 92.0;
