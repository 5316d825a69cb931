//! Looks after an unattended screen: it notices that a visitor has left, and knows the one way to quit.

use super::screen::Next;
use super::services::Services;
use crate::input::Input;
use crate::play::daily;

/// Faces do not count as someone being there, or a busy hall would never be empty. Movement counts only in Splash.
const EMPTY_SECONDS: f32 = 30.0;
/// A visitor who is only resting is warned for this long.
const WARNING_SECONDS: f32 = 10.0;
/// A sensor that faces a wall gives a distance for ever, so only a change of this fraction counts.
const SENSOR_SLACK: f32 = 0.1;
const WARNING: &str = "kiosk";

#[derive(Default)]
pub struct Kiosk {
    empty_seconds: f32,
    has_visitor: bool,
    distances: [f32; 2],
}

impl Kiosk {
    /// Call once a frame. Returns where to go, whatever the screen.
    pub fn update(&mut self, services: &mut Services, input: &Input) -> Option<Next> {
        if input.asks_to_quit_kiosk() {
            return Some(Next::Quit);
        }
        services.notices.remove(WARNING);
        self.empty_seconds += input.seconds();
        if self.sees_someone(input) {
            self.empty_seconds = 0.0;
            self.has_visitor = true;
        }
        let seconds_left = EMPTY_SECONDS - self.empty_seconds;
        if seconds_left <= 0.0 {
            services.end_run();
            services.store.welcome_visitor(daily::today());
            services.fatigue = Default::default();
            self.empty_seconds = 0.0;
            return std::mem::take(&mut self.has_visitor).then_some(Next::Welcome);
        }
        if self.has_visitor && seconds_left < WARNING_SECONDS {
            let warning = services.webcam.invitation.ask("ask-to-stay").with("seconds", seconds_left.ceil() as u32);
            services.notices.add_about(WARNING, warning);
        }
        None
    }

    fn sees_someone(&mut self, input: &Input) -> bool {
        let distances = input.distances.map(Option::unwrap_or_default);
        let has_sensor_moved = distances.iter().zip(self.distances).any(|(new, old)| (new - old).abs() > SENSOR_SLACK);
        if has_sensor_moved {
            self.distances = distances;
        }
        has_sensor_moved
            || input.has_pointer()
            || !input.motion.contours().is_empty()
            || input.keyboard.down().next().is_some()
            || input.is_touched()
    }
}
