//! Decides when a run offers to make itself easier: once, after a few quick losses.

use crate::game::{Assists, Event, Phase};
use crate::modes::Pointing;
use crate::play::Session;

/// This many misses within this much play are a struggle.
const QUICK_MISSES: usize = 3;
const QUICK_SECONDS: f32 = 45.0;
/// A countdown to the serve waits for this long first. With its own length, that is time to read the offer and reach it.
const HOLD_SECONDS: f32 = 2.5;

#[derive(Default)]
pub struct HelpOffer {
    /// While it is open, which is until the next serve: how long it has been in view.
    shown_seconds: Option<f32>,
    has_seen_struggle: bool,
    /// How long ago each of the recent misses was, in seconds of play.
    misses: Vec<f32>,
}

impl HelpOffer {
    pub fn close(&mut self) {
        self.shown_seconds = None;
    }

    /// Call for each frame that is played, with its events.
    pub fn watch(&mut self, events: &[Event], session: &Session, seconds: f32) {
        self.misses.iter_mut().for_each(|ago| *ago += seconds);
        self.misses.retain(|&ago| ago < QUICK_SECONDS);
        self.misses.extend(events.iter().filter(|event| matches!(event, Event::Missed { .. })).map(|_| 0.0));
        // Where a hand steers up and down it cannot rest on a button, and the end of the game offers help instead.
        let may_offer = session.shared_assists() == Assists::NONE
            && session.steering.scheme.pointing == Pointing::Sideways
            && !session.is_practice();
        if may_offer && self.misses.len() >= QUICK_MISSES && !std::mem::replace(&mut self.has_seen_struggle, true) {
            self.shown_seconds = Some(0.0);
        } else if events.contains(&Event::Served) {
            self.close();
        } else if self.is_shown(session) {
            self.shown_seconds = self.shown_seconds.map(|shown| shown + seconds);
        }
    }

    pub fn is_shown(&self, session: &Session) -> bool {
        self.shown_seconds.is_some() && session.phase() == Phase::Serve && !session.is_waiting()
    }

    pub fn holds_the_serve(&self) -> bool {
        self.shown_seconds.is_some_and(|shown| shown < HOLD_SECONDS)
    }
}
