//! Where things stand in the window. The field is in the middle, and the sea goes on round it.

use crate::game::field;
use crate::rect::Rect;

/// What every window shows. One of another shape shows more of the sea.
pub const WINDOW: Rect = Rect::new(-160.0, -4.0, 1280.0, 720.0);
pub const FIELD: Rect = field::AREA;
/// Under the paddle: the score, the lives and the gauges.
pub const SEABED: Rect = Rect::new(0.0, 674.0, field::WIDTH, 42.0);
/// Left of the field: the level's name, and its stars or the upgrades.
pub const MARGIN: Rect = Rect::new(-150.0, 8.0, 140.0, 560.0);
pub const CAMERA: Rect = Rect::new(968.0, 4.0, 144.0, 108.0);
/// Notices stack up from the foot of this, where they hide no brick, ball or button.
pub const NOTICES: Rect = Rect::new(965.0, 0.0, 152.0, 660.0);

/// The editor moves the field to the left, to make room for its palette.
pub const EDITOR_WINDOW: Rect = Rect::new(-24.0, -20.0, 1280.0, 720.0);
pub const PALETTE: Rect = Rect::new(984.0, 0.0, 248.0, field::HEIGHT);
pub const EDITOR_NOTICES: Rect = Rect::new(40.0, 0.0, 880.0, 476.0);
