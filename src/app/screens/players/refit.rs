//! Fitting the reach again, without the rest of the lesson.

use super::Lamps;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::input::{FittingStep, Input};
use crate::rect::Rect;
use crate::render::Painter;
use crate::ui::Button;

const CANCEL: Rect = Rect::new(780.0, 130.0, 160.0, 70.0);
const LIFT_PATIENCE_SECONDS: f32 = 6.0;
/// Time to see the last lamp light.
const DONE_SECONDS: f32 = 2.0;

pub struct Refit {
    lamps: Lamps,
    done_seconds: f32,
}

pub fn refit_button<A>(rect: Rect, action: A, services: &Services) -> Button<A> {
    Button::new(rect, "Fit my reach", action).enabled_if(services.webcam.view().is_some())
}

impl Default for Refit {
    fn default() -> Self {
        Self { lamps: Lamps::new(LIFT_PATIENCE_SECONDS), done_seconds: 0.0 }
    }
}

impl Page for Refit {
    type Action = ();
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "reach"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<()>> {
        vec![Button::new(CANCEL, "Cancel", ())]
    }

    fn act(&mut self, (): (), _: &mut Services) -> Next {
        Next::Pop
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.lamps.update(services, input);
        self.done_seconds += if self.lamps.fitting.step == FittingStep::Done { input.seconds() } else { 0.0 };
        if self.done_seconds < DONE_SECONDS {
            return back_on_escape(input);
        }
        self.lamps.keep_fit(&mut services.store);
        Next::Pop
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let invitation = &services.webcam.invitation;
        let (title, words) = match self.lamps.prompt(invitation) {
            Some(_) if input.hands.all().next().is_none() => {
                ("Fit your reach", format!("{} a hand", invitation.verb()))
            }
            prompt => prompt.unwrap_or(("That fits", "It now covers the field and every button".into())),
        };
        Lamps::draw_prompt(painter, title, &words);
        self.lamps.draw(input, painter);
    }
}
