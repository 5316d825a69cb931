//! What the screens between two levels share.

use super::pause::leave_button;
use crate::app::fatigue::Fatigue;
use crate::app::services::Services;
use crate::play::Session;
use crate::rect::Rect;
use crate::store::{Progress, SaveState};
use crate::ui::Button;

/// The way out lies far from where a mouse that has steered the paddle is left.
const LEAVE: Rect = Rect::new(20.0, 16.0, 240.0, 78.0);

pub struct Uses<'a> {
    pub session: Option<&'a mut Session>,
    pub progress: &'a Progress,
    pub fatigue: &'a Fatigue,
    saving: SaveState,
}

impl<'a> Uses<'a> {
    pub fn of(services: &'a mut Services) -> Self {
        Self {
            session: services.playing.as_mut().map(|playing| &mut playing.session),
            progress: &services.store.progress,
            fatigue: &services.fatigue,
            saving: services.store.runs.state(),
        }
    }

    pub fn leave_button<A>(&self, action: A) -> Option<Button<A>> {
        Some(leave_button(LEAVE, action, self.session.as_ref()?, self.saving))
    }
}
