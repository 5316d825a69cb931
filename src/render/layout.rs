//! Where things stand in the window.

use crate::game::field;
use crate::rect::Rect;

/// The whole picture. A window of another shape gets bars at its sides.
pub const WINDOW: Rect = Rect::new(-24.0, -20.0, 1280.0, 720.0);
pub const FIELD: Rect = field::AREA;
/// The strip under the paddle, for the upgrades.
pub const FOOT: Rect = Rect::new(6.0, 645.0, 948.0, 34.0);
/// The height of the line of stars, between the paddle and the shield.
pub const GOALS_Y: f32 = 655.0;
pub const PANEL: Rect = Rect::new(984.0, 0.0, 248.0, field::HEIGHT);
/// Where notices stand: in the panel, above the camera's view, or else at the foot of the editor's grid.
pub const NOTICES: Rect = Rect::new(984.0, 0.0, 248.0, 456.0);
pub const NOTICES_WITHOUT_PANEL: Rect = Rect::new(40.0, 0.0, 880.0, 476.0);
pub const CAMERA: Rect = Rect::new(984.0, 494.0, 248.0, 186.0);
