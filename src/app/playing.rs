//! A run as it is seen and heard: its session, with the sparks and sounds that its events make.

use crate::audio::Audio;
use crate::game::{Event, Phase};
use crate::input::{Input, Pointer};
use crate::play::Session;
use crate::render::{self, Comfort, Effects, Outline, Painter, Player};
use crate::store::Settings;
use crate::vision::Picture;

pub struct Playing {
    pub session: Session,
    effects: Effects,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        Self { session, effects: Effects::default() }
    }

    /// Gives the `events` of a frame that lasted `seconds` their sounds and effects.
    pub fn present(&mut self, events: &[Event], seconds: f32, audio: &mut Audio, settings: &Settings) {
        for event in events {
            audio.play(event);
            self.effects.show(event, Comfort { shake: settings.shake, flashes: settings.flashes });
        }
        let session = &self.session;
        let flying =
            if session.phase() == Phase::Play { render::balls(&session.run.game, session.blend()) } else { Vec::new() };
        self.effects.advance(seconds, &flying);
    }

    /// The game alone, as it stands behind a menu.
    pub fn draw(&self, painter: &mut Painter) {
        render::game(painter, &self.session.run.game, &Player::default(), &self.effects, self.session.blend());
    }

    /// The game with the player's hands in it. `picture` is the camera's, if it may be shown.
    pub fn draw_with_player(&self, picture: Option<&Picture>, input: &Input, painter: &mut Painter) {
        let outline = |pointer: Pointer| Outline { points: pointer.outline().collect(), palm: pointer.hand.size.x };
        let hands = input.hands.sided(self.session.steering.scheme.sides.len()).map(|pointer| pointer.map(outline));
        render::game(painter, &self.session.run.game, &Player { hands, picture }, &self.effects, self.session.blend());
    }
}
