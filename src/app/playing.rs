//! A run as it is seen and heard: its session, with the sparks and sounds that its events make.

use glam::Vec2;

use super::coach::Coach;
use super::help_offer::HelpOffer;
use crate::audio::{Audio, Cue, Sound};
use crate::game::{Controls, Event, Game, Part, Phase};
use crate::input::{HandPointer, Input};
use crate::modes::Interlude;
use crate::play::Session;
use crate::render::avatars::Avatar;
use crate::render::{self, Comfort, Effects, Outline, Painter, Player};
use crate::store::Store;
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
/// The view closes in on that brick by this fraction, over this long.
const MOST_ZOOM: f32 = 0.45;
const ZOOM_SECONDS: f32 = 0.5;

pub struct Playing {
    pub session: Session,
    pub coach: Coach,
    pub help_offer: HelpOffer,
    /// The run was continued after a level that it had won, so the player has already seen those results.
    pub has_seen_results: bool,
    pub effects: Effects,
    since_stop_seconds: f32,
    /// Game seconds for each real one.
    pace: f32,
    /// The stage of the last frame, by which a new level is noticed.
    last_stage: Option<usize>,
    /// From 0 to 1: how far the view has closed in, and on what.
    closeness: f32,
    focus: Vec2,
}

impl Playing {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            coach: Coach::default(),
            help_offer: HelpOffer::default(),
            has_seen_results: false,
            effects: Effects::default(),
            since_stop_seconds: f32::INFINITY,
            pace: 1.0,
            last_stage: None,
            closeness: 0.0,
            focus: Vec2::ZERO,
        }
    }

    pub fn skip_old_results(&mut self) {
        let session = &self.session;
        self.has_seen_results =
            session.phase() == Phase::Cleared && session.run.setup.mode.interlude == Interlude::Results;
    }

    /// Plays one frame, and gives its events their sounds and effects. `None` after a gap too long to catch up on.
    pub fn advance(
        &mut self,
        controls: Controls,
        input: &Input,
        audio: &mut Audio,
        store: &Store,
    ) -> Option<Vec<Event>> {
        let seconds = input.seconds();
        let comfort = Comfort { shake: store.settings.shake, flashes: store.settings.flashes };
        self.since_stop_seconds += seconds;
        self.meet_level(audio);
        self.effects.outfit = store.progress.purse.outfit;
        if self.since_stop_seconds < STOP_SECONDS {
            self.session.remember_presses(controls);
            return Some(Vec::new());
        }
        self.build_suspense(seconds, comfort, audio);
        let controls = Controls { auto_serve: controls.auto_serve && !self.help_offer.holds_the_serve(), ..controls };
        let events = self.session.advance(self.pace, controls, input)?;
        self.help_offer.watch(&events, &self.session, seconds);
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
        let game = &self.session.run.game;
        let blend = self.session.blend();
        let flying = if self.session.phase() == Phase::Play { render::balls(game, blend) } else { Vec::new() };
        if let Game::Splash(splash) = game {
            self.effects.spray(&splash.water.shores);
        }
        self.effects.advance(seconds * self.pace, &flying);
        self.effects.follow_paddles(&render::paddle_places(game, blend), seconds, comfort);
        Some(events)
    }

    /// If the level is new, clears what is left of the last, whose end may have been skipped, and brings on any boss.
    pub fn meet_level(&mut self, audio: &mut Audio) {
        let run = &self.session.run;
        if self.last_stage.replace(run.stage) != Some(run.stage) {
            self.effects = Effects::default();
            self.closeness = 0.0;
            if let Some(fight) = run.game.fight().filter(|fight| fight.harm == 0) {
                self.effects.bring_on(fight.boss);
                audio.play(Sound::Roar);
            }
        }
    }

    /// The game alone, as it stands behind a menu.
    pub fn draw(&self, painter: &mut Painter) {
        render::game(painter, &self.session.run.game, &Player::default(), &self.effects, self.session.blend());
    }

    /// The game with the player's hands in it. `picture` is the camera's, if it may be shown.
    pub fn draw_with_player(
        &self,
        picture: Option<&Picture>,
        creatures: [Avatar; 2],
        input: &Input,
        painter: &mut Painter,
    ) {
        let outline = |pointer: HandPointer| Outline { points: pointer.outline().collect(), palm: pointer.hand.size.x };
        let hands = self.session.steering.hands(input).map(|pointer| pointer.map(outline));
        let player = Player { hands, picture, creatures: Some(creatures), pearls: &self.session.pearls.falling };
        let zoom = self.zoom();
        painter.zoomed(self.focus * (1.0 - zoom), zoom, |painter| {
            render::game(painter, &self.session.run.game, &player, &self.effects, self.session.blend());
        });
    }

    pub fn zoom(&self) -> f32 {
        1.0 + MOST_ZOOM * self.closeness * self.closeness * (3.0 - 2.0 * self.closeness)
    }

    /// Slows time and closes in while a ball nears the last brick.
    fn build_suspense(&mut self, seconds: f32, comfort: Comfort, audio: &mut Audio) {
        let last_brick = self.session.run.game.breaker().and_then(|game| game.last_brick_in_reach(SLOW_WITHIN));
        if last_brick.is_some() && self.pace > SLOW_PACE {
            audio.play(Sound::Swell);
        }
        self.pace = match last_brick {
            Some(_) => SLOW_PACE,
            None if self.session.phase() == Phase::Cleared => (self.pace + seconds / RECOVERY_SECONDS).min(1.0),
            // After a false alarm, the paddle must be back in view before time goes on.
            None if self.closeness > 0.0 => SLOW_PACE,
            None => 1.0,
        };
        self.focus = last_brick.unwrap_or(self.focus);
        let is_climax = last_brick.is_some() || self.is_slowed() && self.session.phase() == Phase::Cleared;
        let way = if is_climax && comfort.shake { 1.0 } else { -1.0 };
        self.closeness = (self.closeness + way * seconds / ZOOM_SECONDS).clamp(0.0, 1.0);
    }

    pub fn is_slowed(&self) -> bool {
        self.pace < 1.0
    }
}
