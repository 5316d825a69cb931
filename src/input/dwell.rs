//! Pressing a button by holding a pointer over it.

use glam::Vec2;

/// Field units that the pointer must move, after a press or on a new screen, before it can press.
const MOVED_AWAY: f32 = 60.0;

/// `Id` tells buttons apart.
pub struct Dwell<Id> {
    /// The button under the pointer, and for what fraction of the dwell time the pointer has been over it.
    over: Option<(Id, f32)>,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    NoPointer,
    /// The pointer has not yet moved away from here.
    Parked(Vec2),
    Armed,
}

impl<Id> Default for Dwell<Id> {
    fn default() -> Self {
        Self { over: None, state: State::NoPointer }
    }
}

impl<Id: PartialEq> Dwell<Id> {
    /// Takes where the pointer is, the button that is there, and the fraction of the dwell time that has passed since the
    /// last call. Returns the button once it is pressed.
    pub fn update(&mut self, pointer: Option<Vec2>, button: Option<Id>, fraction: f32) -> Option<Id> {
        self.state = match (pointer, self.state) {
            (None, _) => State::NoPointer,
            (Some(at), State::NoPointer) => State::Parked(at),
            (Some(at), State::Parked(parked)) if at.distance(parked) < MOVED_AWAY => self.state,
            _ => State::Armed,
        };
        let (Some(button), State::Armed) = (button, self.state) else {
            self.over = None;
            return None;
        };
        let held = match self.over.take() {
            Some((before, so_far)) if before == button => so_far + fraction,
            _ => fraction,
        };
        if held < 1.0 {
            self.over = Some((button, held));
            return None;
        }
        self.state = State::NoPointer;
        Some(button)
    }

    /// Lets the pointer press where it is.
    pub fn arm(&mut self) {
        self.state = State::Armed;
    }

    /// Whether the pointer has moved away from where it came to rest.
    pub fn is_armed(&self) -> bool {
        matches!(self.state, State::Armed)
    }

    /// How near the button under the pointer is to being pressed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.over.as_ref().map_or(0.0, |(_, held)| *held)
    }
}
