//! The first run teaches by doing: raise a hand, sweep, lift, play and pause. Meanwhile it fits the reach to the player.

use glam::Vec2;

use crate::app::page::Page;
use crate::app::playing::Playing;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::{hand_sign, vignette};
use crate::app::screens::players::{Easier, Lamps, fitting_page};
use crate::app::services::Services;
use crate::audio::Sound;
use crate::game::field;
use crate::game::{Breaker, Controls, Difficulty, Event, Phase};
use crate::input::{FittingStep, Input, InputAction};
use crate::level::{Brick, Level};
use crate::locale::{Message, tr};
use crate::modes::{Mode, Setup, Vignette};
use crate::play::Session;
use crate::render::Painter;
use crate::ui::{Invitation, Node, Snap, button, spacer};

/// The player has learned to steer once the paddle has gone this far to meet a ball that came down.
const STEERING_DISTANCE: f32 = 0.15 * field::WIDTH;
/// How to pause is shown for this long, unless the player lowers their hand sooner.
const PAUSING_SECONDS: f32 = 3.5;

#[derive(Default)]
pub struct Lesson {
    lamps: Lamps,
    step: Step,
    /// How far left and right the paddle has been while the ball comes down.
    paddle_ends: Option<(f32, f32)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Step {
    #[default]
    Fitting,
    FirstBall,
    /// A ball has come down, and the paddle did not go to meet it.
    Steering,
    Pausing {
        shown_seconds: f32,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Skip,
}

impl Lesson {
    fn play(&mut self, services: &mut Services, input: &Input) {
        let Some(playing) = &mut services.playing else { return };
        playing.session.steering.invite_the_hand();
        let steered = playing.session.steering.update(input);
        if !input.has_pointer() {
            return;
        }
        playing.session.assists[0].keeps_lives = true;
        let launch = self.step != Step::Fitting && playing.session.phase() == Phase::Serve;
        let controls = Controls { auto_serve: false, launch, ..steered };
        let events = playing.advance(controls, input, &mut services.audio, &services.store).unwrap_or_default();
        if let Some(game) = playing.session.run.game.breaker() {
            self.watch_steering(game, &events);
        }
        if playing.session.phase().is_decided() {
            set_up_wall(services);
        }
    }

    fn watch_steering(&mut self, game: &Breaker, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::HitPaddle { .. } | Event::Missed { .. })) {
            let has_steered = self.paddle_ends.is_some_and(|(left, right)| right - left > STEERING_DISTANCE);
            self.step = if has_steered { Step::Pausing { shown_seconds: 0.0 } } else { Step::Steering };
        }
        let is_falling = game.phase == Phase::Play && game.lowest_ball().is_some_and(|ball| ball.heading.y > 0.0);
        let x = game.paddles[0].x;
        let (left, right) = self.paddle_ends.unwrap_or((x, x));
        self.paddle_ends = is_falling.then_some((left.min(x), right.max(x)));
    }

    fn finish(&self, Services { store, audio, .. }: &mut Services) -> Next {
        let is_newcomer = !store.profile().lesson_done && store.runs.runs.is_empty();
        self.lamps.keep_fit(store.seating(), store);
        store.change_profile(|profile| profile.lesson_done = true);
        audio.play(Sound::Fanfare);
        // A newcomer raised a hand in order to play, and has not yet been shown how to press a button with it.
        if is_newcomer { Next::FirstGame } else { Next::Replace(Easier::default().boxed()) }
    }

    /// A title and a line.
    fn prompt(&self, invitation: &Invitation, input: &Input) -> (Message, Message) {
        match self.step {
            Step::Pausing { .. } => (tr!("lesson-pause"), tr!("lesson-pause-detail")),
            _ if !input.has_pointer() => {
                (invitation.ask("ask-to-go-on"), invitation.hint().unwrap_or(invitation.posture()))
            }
            Step::Fitting => self.lamps.prompt(invitation),
            Step::FirstBall => (tr!("lesson-play"), tr!("lesson-first-ball")),
            Step::Steering => (tr!("lesson-play"), tr!("lesson-steer")),
        }
    }
}

fn set_up_wall(services: &mut Services) {
    let level = Level { speed: 1.1, ..Level::of_grid(12, vec![Some(Brick::PLAIN); 24]) };
    let setup = Setup::new(Mode::CLASSIC, Difficulty::Easy, services.seeds.draw());
    services.playing = Session::practice(setup, level).map(Playing::new);
}

impl Page for Lesson {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, asks_for_a_hand: true, ..ScreenFlags::MOVING };
    const SNAP: Snap = Snap::ToAdjacent;

    fn name(&self) -> &'static str {
        "lesson"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let webcam = &services.webcam;
        let (title, line) = self.prompt(&webcam.invitation, input);
        let shown = match self.step {
            Step::Pausing { .. } => vignette(Vignette::Lower, input),
            _ if !input.has_pointer() => hand_sign(services, input),
            _ => spacer(),
        };
        fitting_page(title, webcam.trouble().unwrap_or(line), shown, button(tr!("skip"), Action::Skip))
    }

    fn act(&mut self, _: Action, services: &mut Services) -> Next {
        // A reach that has shrunk may be the only one that gets this player to a button.
        if self.lamps.fitting.fit != Vec2::ONE {
            self.lamps.keep_fit(services.store.seating(), &mut services.store);
        }
        services.store.change_profile(|profile| profile.lesson_done = true);
        Next::Pop
    }

    fn shown(&mut self, services: &mut Services) {
        set_up_wall(services);
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        if input.asks(InputAction::Back) {
            return self.act(Action::Skip, services);
        }
        self.lamps.update(services, input);
        match &mut self.step {
            Step::Pausing { shown_seconds } if *shown_seconds < PAUSING_SECONDS && input.has_pointer() => {
                *shown_seconds += input.seconds()
            }
            Step::Pausing { .. } => return self.finish(services),
            Step::Fitting if self.lamps.fitting.step == FittingStep::Done => self.step = Step::FirstBall,
            _ => self.play(services, input),
        }
        Next::Stay
    }

    fn hides_the_cursor(&self) -> bool {
        self.step != Step::Fitting
    }

    fn draw_under(&self, services: &Services, input: &Input, painter: &mut Painter) {
        let Some(playing) = &services.playing else { return };
        match self.step {
            Step::Pausing { .. } => {}
            _ if !input.has_pointer() => playing.draw(painter),
            Step::Fitting => {
                playing.draw(painter);
                self.lamps.draw(input, painter);
            }
            _ => playing.draw_with_player(
                services.webcam.picture_to_show(&services.store.settings),
                services.creatures(),
                input,
                painter,
            ),
        }
    }
}
