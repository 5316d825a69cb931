//! The first run teaches by doing: raise a hand, sweep, play.

use glam::{Vec2, vec2};

use crate::app::playing::Playing;
use crate::app::screen::{NewRun, Next, Screen, ScreenFlags};
use crate::app::services::Services;
use crate::audio::{Audio, Sound};
use crate::game::{Controls, Difficulty, Event, Phase, field};
use crate::input::Input;
use crate::key::Key;
use crate::level::{Brick, Level};
use crate::modes::{Mode, Setup};
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, pieces};
use crate::ui::{Button, Focus};
use crate::vision::StartGesture;

const SKIP: Rect = Rect::new(790.0, 150.0, 150.0, 70.0);
/// Field units. The paddle lights a lamp when its end is this near to the wall.
const LAMP_DISTANCE: f32 = 30.0;
const BRICKS_TO_HIT: u32 = 3;

#[derive(Default)]
pub struct Lesson {
    /// Whether the left and the right lamp have been lit.
    lamps: [bool; 2],
    bricks_hit: u32,
    focus: Focus,
}

#[derive(PartialEq)]
enum LessonStep {
    Raise,
    Sweep,
    Play,
}

impl Lesson {
    fn light_lamps(&mut self, paddle: Rect, audio: &mut Audio) {
        for (is_lit, gap) in self.lamps.iter_mut().zip([paddle.min.x, field::WIDTH - paddle.max.x]) {
            if gap < LAMP_DISTANCE && !*is_lit {
                *is_lit = true;
                audio.play(Sound::Gift);
            }
        }
    }

    fn step(&self, input: &Input) -> LessonStep {
        match (input.hands.all().next(), self.lamps) {
            (None, _) => LessonStep::Raise,
            (_, [true, true]) => LessonStep::Play,
            _ => LessonStep::Sweep,
        }
    }
}

fn skip() -> [Button<()>; 1] {
    [Button::new(SKIP, "Skip", ())]
}

fn finish(services: &mut Services) -> Next {
    let is_newcomer = !services.store.settings.lesson_done && services.store.runs.runs.is_empty();
    services.store.settings.change(|settings| settings.lesson_done = true);
    services.audio.play(Sound::Fanfare);
    services.notices.add("That is all there is to it. Lower your hand whenever you want to pause.");
    // A newcomer raised a hand in order to play, and has not yet been shown how to press a button with it.
    if is_newcomer { Next::Start(NewRun::of(Mode::CLASSIC)) } else { Next::Pop }
}

impl Screen for Lesson {
    fn flags(&self) -> ScreenFlags {
        ScreenFlags::MOVING
    }

    fn name(&self, _: Option<&Session>) -> &'static str {
        "lesson"
    }

    fn shown(&mut self, services: &mut Services) {
        let cells = vec![Some(Brick::PLAIN); 24];
        let level = Level { name: "Lesson".into(), speed: 1.1, ..Level::of_grid(12, cells) };
        let setup = Setup::new(Mode::CLASSIC, Difficulty::Easy, services.seeds.draw());
        services.playing = Session::practice(setup, level).map(Playing::new);
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        if self.focus.update(&skip(), input, &mut services.audio).is_some() || input.keyboard.pressed(&[Key::Escape]) {
            services.store.settings.change(|settings| settings.lesson_done = true);
            return Next::Pop;
        }
        let Some(playing) = &mut services.playing else { return Next::Pop };
        if self.bricks_hit >= BRICKS_TO_HIT || playing.session.phase() == Phase::Over {
            return finish(services);
        }
        let (step, steered) = (self.step(input), playing.session.steering.update(input));
        if step != LessonStep::Raise {
            let controls = Controls { auto_serve: step == LessonStep::Play, launch: false, ..steered };
            let events = playing.advance(controls, input, &mut services.audio, &services.store).unwrap_or_default();
            self.bricks_hit += events.iter().filter(|event| matches!(event, Event::HitBrick { .. })).count() as u32;
        }
        if let Some(game) = playing.session.run.game.breaker() {
            self.light_lamps(game.paddles[0].rect(1.0), &mut services.audio);
        }
        Next::Stay
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let Some(playing) = &services.playing else { return };
        let centre = |y| FIELD.centre().with_y(y);
        let invitation = &services.webcam.invitation;
        let has_begun = self.lamps.contains(&true);
        let first_title = format!("{} a hand{}", invitation.verb(), if has_begun { " to go on" } else { "" });
        let (title, words) = match self.step(input) {
            LessonStep::Raise => (first_title.as_str(), "Rest your elbow on the desk, with your palm to the camera"),
            LessonStep::Sweep => ("Now sweep", "Rest your elbow on the desk, and move your hand to light both lamps"),
            LessonStep::Play => ("Now play", "Keep the ball up, and break three bricks"),
        };
        painter.text(title, centre(220.0), Style::bold(52.0).centred());
        painter.block(
            &services.webcam.trouble().unwrap_or(words.into()),
            centre(286.0),
            Style::plain(24.0).centred().within(800.0),
        );
        match self.step(input) {
            LessonStep::Raise => {
                invitation.draw_sign(painter, centre(440.0), 72.0, input.now.as_secs_f64());
                if invitation.start_gesture() == StartGesture::Wave {
                    draw_strokes(painter, centre(520.0), services.webcam.view().map_or(0.0, |view| view.sighting.wave));
                }
                invitation.draw_hint(painter, centre(566.0));
            }
            LessonStep::Sweep => {
                for (lit, x) in self.lamps.into_iter().zip([40.0, field::WIDTH - 40.0]) {
                    let (at, ink) = (vec2(x, 570.0), if lit { Ink::GOLD } else { Ink::QUIET });
                    painter.glow(at, 80.0, ink.faded(if lit { 0.7 } else { 0.2 }));
                    painter.ring(at, 20.0, 1.0, 4.0, ink);
                    painter.disc(at, if lit { 20.0 } else { 4.0 }, ink);
                }
            }
            LessonStep::Play => {
                pieces::countdown(painter, centre(390.0), playing.session.run.game.rules().status().countdown)
            }
        }
        self.focus.draw_buttons(&skip(), painter);
        playing.draw_with_player(services.webcam.picture_to_show(&services.store.settings), input, painter);
        self.focus.draw_ring(painter);
    }
}

/// A dot for each stroke of a wave. `progress` runs from 0 to 1.
fn draw_strokes(painter: &mut Painter, middle: Vec2, progress: f32) {
    for stroke in [1.0, 2.0, 3.0] {
        let ink = if progress * 3.0 + 0.5 > stroke { Ink::GOLD } else { Ink::EDGE };
        painter.disc(middle + Vec2::X * 34.0 * (stroke - 2.0), 9.0, ink);
    }
}
