//! The first run teaches by doing: raise a hand, sweep, lift, play. Meanwhile it fits the reach to the player.

use glam::Vec2;

use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::screen::{NewRun, Next, Screen, ScreenFlags};
use crate::app::screens::players::{Easier, Lamps};
use crate::app::services::Services;
use crate::audio::Sound;
use crate::game::{Breaker, Controls, Difficulty, Event, Phase, field};
use crate::input::{FittingStep, Input};
use crate::key::Key;
use crate::level::{Brick, Level};
use crate::modes::{Mode, Setup};
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter};
use crate::ui::{Button, Focus};
use crate::vision::StartGesture;

const SKIP: Rect = Rect::new(790.0, 150.0, 150.0, 70.0);
const LIFT_PATIENCE_SECONDS: f32 = 3.0;
/// The lesson is over once the ball has come down, and the paddle has gone this far to meet it.
const STEERING_DISTANCE: f32 = 0.15 * field::WIDTH;

pub struct Lesson {
    lamps: Lamps,
    /// How far left and right the paddle has been during this descent.
    paddle_ends: Option<(f32, f32)>,
    /// Whether the paddle went `STEERING_DISTANCE` to meet the last ball that came down.
    has_steered: Option<bool>,
    focus: Focus,
}

impl Default for Lesson {
    fn default() -> Self {
        Self { lamps: Lamps::new(LIFT_PATIENCE_SECONDS), paddle_ends: None, has_steered: None, focus: Focus::default() }
    }
}

impl Lesson {
    fn watch_play(&mut self, game: &Breaker, events: &[Event]) {
        let has_come_down = |event: &Event| matches!(event, Event::HitPaddle { .. } | Event::Missed { .. });
        if events.iter().any(has_come_down) {
            self.has_steered = Some(self.paddle_ends.is_some_and(|(left, right)| right - left > STEERING_DISTANCE));
        }
        let is_falling = game.phase == Phase::Play && game.lowest_ball().is_some_and(|ball| ball.heading.y > 0.0);
        let x = game.paddles[0].x;
        self.paddle_ends =
            is_falling.then(|| self.paddle_ends.map_or((x, x), |(left, right)| (left.min(x), right.max(x))));
    }

    fn skip(&self, services: &mut Services) -> Next {
        // A reach that has shrunk may be the only one that gets this player to a button.
        if self.lamps.fitting.fit != Vec2::ONE {
            self.lamps.keep_fit(&mut services.store);
        }
        services.store.change_profile(|profile| profile.lesson_done = true);
        Next::Pop
    }

    fn finish(&self, Services { store, audio, notices, .. }: &mut Services) -> Next {
        let is_newcomer = !store.profile().lesson_done && store.runs.runs.is_empty();
        self.lamps.keep_fit(store);
        store.change_profile(|profile| profile.lesson_done = true);
        audio.play(Sound::Fanfare);
        notices.add("That is all there is to it. Lower your hand whenever you want to pause.");
        if !is_newcomer {
            return Next::Replace(Easier.boxed());
        }
        // The game goes on as the lesson was, unless the player has shown that they want more.
        if store.profile().difficulty == Difficulty::default() && store.progress.cleared(Mode::CLASSIC) == 0 {
            store.change_profile(|profile| profile.difficulty = Difficulty::Easy);
        }
        // A newcomer raised a hand in order to play, and has not yet been shown how to press a button with it.
        Next::start(NewRun { offers_help: true, ..NewRun::of(Mode::CLASSIC) })
    }

    fn prompt(&self, services: &Services, input: &Input) -> (String, String) {
        let invitation = &services.webcam.invitation;
        if input.hands.all().next().is_none() {
            let title = format!("{} a hand to go on", invitation.verb());
            return (title, format!("{}, with your palm to the camera", invitation.posture()));
        }
        let how = if self.has_steered.is_some() {
            "Move your hand, and the paddle goes to meet the ball"
        } else {
            "Keep the ball up"
        };
        let (title, words) = self.lamps.prompt(invitation).unwrap_or(("Now play", how.into()));
        (title.into(), words)
    }
}

fn skip_button() -> [Button<()>; 1] {
    [Button::new(SKIP, "Skip", ())]
}

fn set_up_wall(services: &mut Services) {
    let level = Level { name: "Lesson".into(), speed: 1.1, ..Level::of_grid(12, vec![Some(Brick::PLAIN); 24]) };
    let setup = Setup::new(Mode::CLASSIC, Difficulty::Easy, services.seeds.draw());
    services.playing = Session::practice(setup, level).map(Playing::new);
}

impl Screen for Lesson {
    fn flags(&self) -> ScreenFlags {
        ScreenFlags::MOVING
    }

    fn name(&self, _: Option<&Session>) -> &'static str {
        "lesson"
    }

    fn shown(&mut self, services: &mut Services) {
        set_up_wall(services);
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let is_skipped = self.focus.update(&skip_button(), input, &mut services.audio).is_some();
        if is_skipped || input.keyboard.pressed(&[Key::Escape]) {
            return self.skip(services);
        }
        if self.has_steered == Some(true) {
            return self.finish(services);
        }
        self.lamps.update(services, input);
        let Some(playing) = &mut services.playing else { return Next::Pop };
        playing.session.steering.invite_the_hand();
        let steered = playing.session.steering.update(input);
        if input.hands.all().next().is_some() {
            playing.session.assists.keeps_lives = true;
            let launch = self.lamps.fitting.step == FittingStep::Done && playing.session.phase() == Phase::Serve;
            let controls = Controls { auto_serve: false, launch, ..steered };
            let events = playing.advance(controls, input, &mut services.audio, &services.store).unwrap_or_default();
            if let Some(game) = playing.session.run.game.breaker() {
                self.watch_play(game, &events);
            }
        }
        if playing.session.phase().is_decided() {
            set_up_wall(services);
        }
        Next::Stay
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let Some(playing) = &services.playing else { return };
        let (centre, webcam) = (|y| FIELD.centre().with_y(y), &services.webcam);
        let (title, words) = self.prompt(services, input);
        Lamps::draw_prompt(painter, &title, &webcam.trouble().unwrap_or(words));
        self.focus.draw_buttons(&skip_button(), painter);
        if input.hands.all().next().is_none() {
            playing.draw(painter);
            webcam.invitation.draw_sign(painter, centre(440.0), 72.0, input.now.as_secs_f64());
            if webcam.invitation.start_gesture() == StartGesture::Wave {
                draw_strokes(painter, centre(520.0), webcam.view().map_or(0.0, |view| view.sighting.wave));
            }
            webcam.invitation.draw_hint(painter, centre(566.0));
        } else if self.lamps.fitting.step == FittingStep::Done {
            playing.draw_with_player(webcam.picture_to_show(&services.store.settings), input, painter);
            self.focus.draw_ring(painter);
        } else {
            playing.draw(painter);
            self.lamps.draw(input, painter);
            self.focus.draw_cursor(input, painter);
        }
    }

    #[cfg(test)]
    fn buttons(&self, _: &Services) -> Vec<Button<()>> {
        skip_button().into()
    }
}

/// A dot for each stroke of a wave. `progress` runs from 0 to 1.
fn draw_strokes(painter: &mut Painter, middle: Vec2, progress: f32) {
    for stroke in [1.0, 2.0, 3.0] {
        let ink = if progress * 3.0 + 0.5 > stroke { Ink::GOLD } else { Ink::EDGE };
        painter.disc(middle + Vec2::X * 34.0 * (stroke - 2.0), 9.0, ink);
    }
}
