//! The way out of a run.

use crate::app::services::Services;
use crate::rect::Rect;
use crate::store::SaveState;
use crate::ui::Button;

/// Between two levels it lies here, far from where a mouse that has steered the paddle is left.
pub const CORNER: Rect = Rect::new(20.0, 16.0, 240.0, 78.0);
/// Across from it, for the one other thing that such a screen offers.
pub const OTHER_CORNER: Rect = Rect::new(700.0, 16.0, 240.0, 78.0);

/// It says that the run is saved only once that is true. `None` with no run.
pub fn leave_button<A>(rect: Rect, action: A, services: &Services) -> Option<Button<A>> {
    let session = services.session()?;
    let button = Button::new(rect, "Main menu", action).enabled_if(!session.is_practice());
    if !session.has_been_saved() {
        return Some(button);
    }
    Some(button.detail(match services.store.runs.state() {
        SaveState::Saved => "Your run is saved",
        SaveState::Saving => "Saving your run…",
        SaveState::Failing => "Your run is not saved",
    }))
}
