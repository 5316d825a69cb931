//! Pressing a button by holding a hand over it.

use glam::Vec2;

/// Field units that the hand must move, after a press or on a new screen, before it can press.
const MOVED_AWAY: f32 = 60.0;

#[derive(Default)]
pub struct Dwell {
    /// The button under the hand, and for what share of the dwell time the hand has been over it.
    over: Option<(usize, f32)>,
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    NoHand,
    /// The hand has not yet moved away from here.
    Parked(Vec2),
    Armed,
}

impl Dwell {
    /// Takes where the hand is, the button that is there, and the share of the dwell time that has passed since the
    /// last call. Returns the button once it is pressed.
    pub fn update(&mut self, hand: Option<Vec2>, button: Option<usize>, share: f32) -> Option<usize> {
        self.state = match (hand, self.state) {
            (None, _) => State::NoHand,
            (Some(at), State::NoHand) => State::Parked(at),
            (Some(at), State::Parked(parked)) if at.distance(parked) < MOVED_AWAY => self.state,
            _ => State::Armed,
        };
        let (Some(button), State::Armed) = (button, self.state) else {
            self.over = None;
            return None;
        };
        let held = match self.over {
            Some((before, so_far)) if before == button => so_far + share,
            _ => share,
        };
        if held < 1.0 {
            self.over = Some((button, held));
            return None;
        }
        self.over = None;
        self.state = State::NoHand;
        Some(button)
    }

    /// Lets the hand press where it is.
    pub fn arm(&mut self) {
        self.state = State::Armed;
    }

    /// Whether the hand has moved away from where it came to rest.
    pub fn is_armed(&self) -> bool {
        matches!(self.state, State::Armed)
    }

    /// How near the button under the hand is to being pressed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.over.map_or(0.0, |(_, held)| held)
    }
}
