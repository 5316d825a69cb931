//! Playing.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::choice::Choice;
use super::hand_over::HandOver;
use super::over::Over;
use super::pause::Pause;
use super::results::Results;
use super::shortcuts::{Shortcut, Shortcuts};
use super::waiting::{self, Waiting};
use crate::app::coach::how_to_splash;
use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::screen::{Next, Screen, ScreenFlags};
use crate::app::screens::menu::Daily;
use crate::app::screens::party::draw_clock;
use crate::app::screens::players::Easier;
use crate::app::services::Services;
use crate::audio::Sound;
use crate::camera::Fault;
use crate::game::{Controls, Event, Fight, Phase};
use crate::input::{Controller, Input, InputAction};
use crate::locale::{Message, named, tr};
use crate::modes::{Interlude, Pointing};
use crate::play::{Ahead, Session};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{self, Death, Ink, Painter, Reflection, pieces, vignettes};
use crate::ui::Venue;
use crate::ui::theme::{BODY, HINT, NOTE, PROMPT};

/// Time to watch the last sparks before the next screen.
const LINGER: Duration = Duration::from_millis(1600);
/// A run that is continued between two levels waits this long for its pack to be read, before it says that it waits.
const LEVEL_READING: Duration = Duration::from_secs(1);
/// Splash follows no hand that could be lowered, and may never see a still room. So its menu opens once this many balls
/// in a row have fallen with no splash.
const UNPLAYED_BALLS: u32 = 3;
/// One switch has no key for the menu, so the menu opens when it has not been pressed for this long.
const UNPRESSED: Duration = Duration::from_secs(12);
/// Beside the field, so that its little ball is never taken for the real one.
const TIP_PICTURE: Rect = Rect::new(970.0, 330.0, 142.0, 110.0);
const COUNTDOWN_PLACES: [Vec2; 4] = [vec2(480.0, 452.0), vec2(480.0, 200.0), vec2(200.0, 452.0), vec2(760.0, 452.0)];
/// Under the bricks, and above the countdown.
const ADVICE_HEIGHT: f32 = 382.0;
/// Field units between the countdown and a ball.
const COUNTDOWN_ROOM: f32 = 130.0;

#[derive(Default)]
pub struct Play {
    /// How long the level has been decided.
    lingered: Duration,
    unplayed_balls: u32,
    unpressed: Duration,
    shortcuts: Shortcuts,
    waiting: Waiting,
    reflection: Reflection,
}

impl Screen for Play {
    fn flags(&self) -> ScreenFlags {
        ScreenFlags { plays_the_run: true, ..ScreenFlags::MOVING }
    }

    fn name(&self, session: Option<&Session>) -> &'static str {
        match session {
            Some(session) if session.is_waiting() => "paused",
            Some(session) if session.phase() == Phase::Serve => "serve",
            _ => "play",
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let viewer = services.viewer();
        let has_menu = services.party.is_some() || services.session().is_some_and(|session| !session.is_practice());
        let Some(playing) = &mut services.playing else { return Next::Pop };
        let shortcut = self.shortcuts.update(playing, viewer, input);
        if shortcut == Some(Shortcut::Help) {
            playing.help_offer.close();
            return Next::Push(Easier::default().boxed());
        }
        let session = &mut playing.session;
        if input.lost_gamepad && session.steering.is_steered_by(Controller::Gamepad) && !session.phase().is_decided() {
            services.notices.add(tr!("gamepad-lost"));
            return Next::Push(Pause.boxed());
        }
        let controls = session.steer(input);
        if let Some(next) = self.interruption(session, controls, shortcut == Some(Shortcut::Menu), has_menu, input) {
            return next;
        }
        // The key or click that ends a wait must not also skip the countdown that follows.
        let controls = Controls { launch: controls.launch && !session.is_waiting(), ..controls };
        match self.waiting.update(session, viewer, input, &mut services.audio) {
            Some(waiting::Choice::Resume) => {}
            Some(waiting::Choice::Menu) if !has_menu => return Next::Pop,
            Some(waiting::Choice::Menu) => return Next::Push(Pause.boxed()),
            None => return Next::Stay,
        }
        session.check_presence(input, services.webcam.fault() == Some(&Fault::Frozen));
        if !session.is_waiting() && !self.shortcuts.is_being_pressed() {
            match playing.advance(controls, input, &mut services.audio, &services.store) {
                Some(events) => {
                    if let Some(party) = &mut services.party
                        && playing.session.is_ball_in_play()
                    {
                        party.count_play(input.elapsed);
                        if party.time_left().is_zero() {
                            services.audio.play(Sound::Gift);
                            return Next::Pop;
                        }
                    }
                    playing.coach.watch(&events, &playing.session, &mut services.store.progress);
                    if playing.session.follows_motion()
                        && controls.by_hand
                        && self.is_given_up(&events, &playing.session)
                    {
                        return Next::Push(Pause.boxed());
                    }
                }
                None if playing.session.phase() == Phase::Play => return Next::Push(Pause.boxed()),
                // Before the serve a long gap costs nothing, and opening the window can cause one.
                None => return Next::Stay,
            }
        }
        self.move_on(playing, input)
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let Some(playing) = &services.playing else { return };
        let session = &playing.session;
        let countdown = session.run.game.rules().status().countdown;
        let picture = services.webcam.picture_to_show(&services.store.settings);
        if let Some(picture) = services.reflected_picture() {
            self.reflection.draw(painter, &picture.planes[0], services.webcam.fresh.is_some(), input.now);
        }
        // The tip never hides a ball. In a game with none, nothing hides the tip.
        let has_ball = session.run.game.rules().status().ball.is_some();
        if !has_ball {
            playing.draw_with_player(picture, services.creatures(), input, painter);
        }
        if session.phase() == Phase::Play
            && !countdown.is_running()
            && !session.is_waiting()
            && let Some(tip) = playing.coach.words(session, input)
        {
            draw_tip(painter, &tip);
            if let Some(vignette) = playing.coach.vignette(session) {
                painter.slab(TIP_PICTURE.grown(6.0), 16.0, Ink::CARD);
                vignettes::draw(painter, TIP_PICTURE, vignette, input.now.as_secs_f64());
            }
        }
        if has_ball {
            playing.draw_with_player(picture, services.creatures(), input, painter);
        }
        if session.phase() == Phase::Play {
            draw_sweeping_aim(session, painter);
        }
        if let Some(party) = &services.party {
            draw_clock(party, services, painter);
        }
        if session.is_waiting() {
            self.waiting.draw(session, services, input, painter);
            return self.shortcuts.draw(playing, services.viewer(), input, painter);
        }
        if let Some(advice) = opening_advice(session) {
            pieces::caption(painter, FIELD.centre().with_y(ADVICE_HEIGHT), &advice, PROMPT);
        }
        pieces::countdown(painter, countdown_place(session), countdown);
        if countdown.is_running()
            && session.phase() == Phase::Play
            && !session.steering.is_steered_by_camera()
            && !session.steering.is_steered_by(Controller::Switch)
        {
            let skip = if session.steering.is_steered_by(Controller::Mouse) {
                tr!("click-to-skip")
            } else {
                tr!("key-skips", key = input.key_name(InputAction::Confirm))
            };
            painter.text(&skip, countdown_place(session) + Vec2::Y * 60.0, NOTE);
        }
        if session.phase() == Phase::Serve && session.follows_motion() {
            draw_tip(painter, &how_to_splash(&session.steering, input));
        } else if session.phase() == Phase::Serve && !countdown.is_running() {
            draw_how_to_serve(session, services, input, painter);
        }
        self.shortcuts.draw(playing, services.viewer(), input, painter);
    }

    #[cfg(test)]
    fn buttons(&self, services: &Services, input: &Input) -> Vec<crate::ui::ShownButton> {
        let Some(playing) = &services.playing else { return Vec::new() };
        let waiting = playing
            .session
            .is_waiting()
            .then(|| self.waiting.layout(&playing.session, services, input).shown_buttons());
        let shortcuts = self.shortcuts.layout(playing, services.viewer(), input).map(|layout| layout.shown_buttons());
        waiting.into_iter().chain(shortcuts).flatten().collect()
    }

    fn shown(&mut self, services: &mut Services) {
        *self = Self::default();
        if let Some(playing) = &mut services.playing {
            playing.meet_level(&mut services.audio);
            playing.session.resume();
            // A run that was saved between two levels has no sparks to watch.
            if playing.session.phase().is_decided() {
                self.lingered = linger(&playing.session);
            }
        }
    }
}

impl Play {
    /// Where to go, if the player has asked to stop playing.
    fn interruption(
        &mut self,
        session: &Session,
        controls: Controls,
        pressed_menu: bool,
        has_menu: bool,
        input: &Input,
    ) -> Option<Next> {
        let ball_will_move = session.phase() != Phase::Serve || controls.auto_serve;
        let left_the_keys = input.lost_focus && !controls.by_hand && ball_will_move;
        let serves = session.phase() == Phase::Serve
            && !session.is_waiting()
            && session.steering.bindings().began(InputAction::Serve, input);
        let is_unpressed = session.steering.is_steered_by(Controller::Switch) && !input.switch.is_pressed;
        self.unpressed = if is_unpressed { self.unpressed + input.elapsed } else { Duration::ZERO };
        let has_stopped = left_the_keys || self.unpressed > UNPRESSED;
        let wants_pause = session.steering.bindings().began(InputAction::Pause, input) && !serves || has_stopped;
        if !has_menu && (pressed_menu || input.asks(InputAction::EndPractice)) {
            Some(Next::Pop)
        } else if (wants_pause || controls.launch && self.lingered > LINGER) && session.phase().is_decided() {
            // There is nothing left to pause, so the key only cuts the wait short.
            self.lingered = linger(session);
            None
        } else if wants_pause || pressed_menu {
            Some(Next::Push(Pause.boxed()))
        } else {
            None
        }
    }

    fn is_given_up(&mut self, events: &[Event], session: &Session) -> bool {
        for event in events {
            match event {
                Event::Splashed { .. } => self.unplayed_balls = 0,
                Event::Missed { .. } => self.unplayed_balls += 1,
                _ => {}
            }
        }
        self.unplayed_balls >= UNPLAYED_BALLS && session.phase() == Phase::Serve
    }

    /// Leaves a moment after the level or the run has ended.
    fn move_on(&mut self, playing: &mut Playing, input: &Input) -> Next {
        if playing.has_seen_results {
            let session = &mut playing.session;
            self.lingered += input.elapsed;
            let is_reading_levels = *session.ahead() == Ahead::Unknown && session.level_trouble().is_none();
            if is_reading_levels && self.lingered < linger(session) + LEVEL_READING {
                return Next::Stay;
            }
            session.enter_next_level();
            playing.has_seen_results = false;
        }
        let session = &playing.session;
        self.lingered = if session.phase().is_decided() { self.lingered + input.elapsed } else { Duration::ZERO };
        if self.lingered < linger(session) {
            Next::Stay
        } else if session.is_practice() {
            Next::Pop
        } else if let Some(day) = session.day().filter(|_| session.has_ended()) {
            Next::Replace(Daily::after_dive(day, session).boxed())
        } else if session.has_ended() {
            Next::Replace(Over::new(session).boxed())
        } else if session.run.setup.mode.interlude == Interlude::HandOver {
            Next::Push(HandOver.boxed())
        } else if Choice::is_due(session) {
            Next::Push(Choice::default().boxed())
        } else {
            Next::Push(Results::default().boxed())
        }
    }
}

/// How long the field stays in view once the level is decided.
fn linger(session: &Session) -> Duration {
    let has_beaten_boss = session.run.game.fight().is_some_and(Fight::is_beaten);
    if has_beaten_boss { Duration::from_secs_f32(Death::SECONDS) } else { LINGER }
}

/// How to beat a boss, or what the day's rule does. It is shown until the first serve.
fn opening_advice(session: &Session) -> Option<Message> {
    let run = &session.run;
    match run.game.fight() {
        _ if session.phase() != Phase::Serve => None,
        Some(fight) => (fight.harm == 0).then(|| named("boss-advice", fight.boss)),
        None => run.terms().rule.filter(|_| session.score() == 0).map(|rule| named("twist", rule)),
    }
}

fn draw_sweeping_aim(session: &Session, painter: &mut Painter) {
    let aim = &session.sweeping_aim;
    let sides = session.steering.controllers().enumerate().filter(|&(_, controller)| controller == Controller::Switch);
    for (from, heading) in sides.filter_map(|(side, _)| session.run.game.return_line(side, aim.offset())) {
        // A fixed aim is solid, so that it differs in more than colour.
        if aim.is_fixed {
            painter.line([from, from + heading * 170.0], 6.0, Ink::GOLD);
        }
        let ink = if aim.is_fixed { Ink::GOLD } else { Ink::TEXT };
        pieces::dotted(painter, &[from, from + heading * 104.0], ink);
        pieces::arrow(painter, from + heading * 96.0, heading, ink);
    }
}

fn draw_tip(painter: &mut Painter, words: &Message) {
    pieces::caption(painter, FIELD.centre().with_y(560.0), words, PROMPT);
}

/// The first place that is clear of every ball and its arrow.
fn countdown_place(session: &Session) -> Vec2 {
    let balls = render::balls(&session.run.game, 1.0);
    let is_clear = |place: &Vec2| balls.iter().all(|(ball, ..)| ball.distance(*place) > COUNTDOWN_ROOM);
    COUNTDOWN_PLACES.into_iter().find(is_clear).unwrap_or(COUNTDOWN_PLACES[0])
}

fn draw_how_to_serve(session: &Session, services: &Services, input: &Input, painter: &mut Painter) {
    let webcam = &services.webcam;
    let steering = &session.steering;
    if steering.controllers().all(Controller::is_by_camera) {
        return;
    }
    let centre = |y| FIELD.centre().with_y(y);
    let hint = match steering.is_steered_by(Controller::Mouse) {
        true => tr!("click-to-serve"),
        false => input.with_keys(steering.scheme.hint, steering.scheme.keys),
    };
    // A kiosk has no keyboard, unless someone is already using one.
    if services.viewer().venue == Venue::Home || steering.is_ready() {
        pieces::caption(painter, centre(552.0), &hint, BODY);
    }
    if webcam.view().is_some() && input.pointers().count() < steering.scheme.sides_needed {
        let prompt = webcam.invitation.ask_for_hands("ask-to-steer", steering.scheme.sides_needed, input);
        pieces::caption(painter, centre(494.0), &prompt, PROMPT);
        if steering.scheme.pointing == Pointing::WholePicture && webcam.sees_bodies() && input.figures.is_empty() {
            pieces::caption(painter, centre(130.0), &tr!("cutout-step-back"), PROMPT);
        }
        // Someone who is playing by keys or mouse moves too, and needs no help.
        if let Some(hint) = webcam.invitation.hint().filter(|_| !steering.is_ready()) {
            painter.text_in(&hint, Rect::around(centre(428.0), vec2(880.0, 72.0)), HINT);
        }
    }
}
