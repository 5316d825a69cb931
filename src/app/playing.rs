//! A run as it is seen and heard: its session, with the sparks and sounds that its events make.

use super::coach::Coach;
use crate::audio::{Audio, Cue, Sound};
use crate::game::{Controls, Event, Part, Phase};
use crate::input::{Input, Pointer};
use crate::play::Session;
use crate::render::{self, Comfort, Effects, Outline, Painter, Player, wildlife};
use crate::store::Settings;
use crate::vision::Picture;

/// A big hit stops the game for this long, which gives it weight.
const STOP_SECONDS: f32 = 0.06;
/// No stop follows another within this long, or a chain of bombs would stutter.
const BETWEEN_STOPS_SECONDS: f32 = 0.7;

/// Time slows to this pace while a ball is within this many field units of the last brick. The game takes the same steps.
const SLOW_PACE: f32 = 0.25;
const SLOW_WITHIN: f32 = 100.0;
/// Once that brick has broken, time is back to its own pace after this long.
const RECOVERY_SECONDS: f32 = 0.7;

pub struct Playing {
    pub session: Session,
    pub coach: Coach,
    effects: Effects,
    since_stop_seconds: f32,
    /// Game seconds for each real one.
    pace: f32,
    /// The stage of the last frame, by which a new level is noticed.
    last_stage: Option<usize>,
    /// For what swims by, which stands still while the game does.
    played_seconds: f64,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            coach: Coach::default(),
            effects: Effects::default(),
            since_stop_seconds: f32::INFINITY,
            pace: 1.0,
            last_stage: None,
            played_seconds: 0.0,
        }
    }

    /// Plays one frame, and gives its events their sounds and effects. `None` after a gap too long to catch up on.
    pub fn advance(
        &mut self,
        controls: Controls,
        input: &Input,
        audio: &mut Audio,
        settings: &Settings,
    ) -> Option<Vec<Event>> {
        let (seconds, comfort) = (input.seconds(), Comfort { shake: settings.shake, flashes: settings.flashes });
        self.since_stop_seconds += seconds;
        self.played_seconds += f64::from(seconds * self.pace);
        let run = &self.session.run;
        if self.last_stage.replace(run.stage) != Some(run.stage)
            && let Some(fight) = run.game.fight().filter(|fight| fight.harm == 0)
        {
            self.effects.announce(format!("Here comes the {}!", fight.boss));
            audio.play(Sound::Roar);
        }
        if self.since_stop_seconds < STOP_SECONDS {
            self.session.remember_presses(controls);
            return Some(Vec::new());
        }
        self.pace = match self.session.run.game.breaker() {
            Some(game) if game.is_about_to_clear(SLOW_WITHIN) => SLOW_PACE,
            _ if self.session.phase() == Phase::Cleared => (self.pace + seconds / RECOVERY_SECONDS).min(1.0),
            _ => 1.0,
        };
        let events = self.session.advance(self.pace, controls, input)?;
        for event in &events {
            for cue in Cue::of(event) {
                audio.play(cue);
            }
            self.effects.show(event, comfort);
            let is_big = match event {
                Event::Smashed { .. } | Event::Clapped { .. } | Event::HitBoss { part: Part::WeakPoint, .. } => true,
                // A dive's upgrades make these all the time.
                Event::Exploded { .. } | Event::Lightning { .. } => !self.session.run.setup.mode.is_dive(),
                _ => false,
            };
            if is_big && comfort.shake && self.since_stop_seconds > BETWEEN_STOPS_SECONDS {
                self.since_stop_seconds = 0.0;
            }
        }
        let (game, blend) = (&self.session.run.game, self.session.blend());
        let flying = if self.session.phase() == Phase::Play { render::balls(game, blend) } else { Vec::new() };
        self.effects.advance(seconds * self.pace, &flying);
        self.effects.follow_paddles(&render::paddle_places(game, blend), seconds, comfort);
        Some(events)
    }

    /// The game alone, as it stands behind a menu.
    pub fn draw(&self, painter: &mut Painter) {
        render::game(painter, &self.session.run.game, &Player::default(), &self.effects, self.session.blend());
    }

    /// Draws what swims by. Call it first.
    pub fn draw_wildlife(&self, painter: &mut Painter) {
        wildlife::draw(painter, self.session.world(), self.played_seconds);
    }

    /// The game with the player's hands in it. `picture` is the camera's, if it may be shown.
    pub fn draw_with_player(&self, picture: Option<&Picture>, input: &Input, painter: &mut Painter) {
        let outline = |pointer: Pointer| Outline { points: pointer.outline().collect(), palm: pointer.hand.size.x };
        let hands = self.session.steering.hands(input).map(|pointer| pointer.map(outline));
        if let (Some(goal), Some(game)) = (self.session.goal(), self.session.run.game.breaker()) {
            render::stars::in_play(painter, goal, &self.session.run.tally, game);
        }
        render::game(painter, &self.session.run.game, &Player { hands, picture }, &self.effects, self.session.blend());
    }
}
