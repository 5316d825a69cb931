//! The first run teaches by doing: raise a hand, sweep, play.

use glam::{Vec2, vec2};

use crate::app::playing::Playing;
use crate::app::{Next, Screen, Shared};
use crate::audio::Sound;
use crate::game::{Controls, Difficulty, Event, Mode, Phase, Run, Setup, field};
use crate::input::Input;
use crate::key::Key;
use crate::level::{Brick, Level};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, pieces};
use crate::ui::{Button, Focus};
use crate::vision::Entry;

const SKIP: Rect = Rect::new(790.0, 150.0, 150.0, 70.0);
/// The paddle lights a lamp when its end is this near to the wall.
const LAMP_REACH: f32 = 30.0;
const BRICKS_TO_HIT: u32 = 3;

#[derive(Default)]
pub struct Lesson {
    lamps: [bool; 2],
    bricks_hit: u32,
    focus: Focus,
}

#[derive(PartialEq)]
enum Step {
    Raise,
    Sweep,
    Play,
}

impl Lesson {
    fn step(&self, input: &Input) -> Step {
        match (input.hands.all().next(), self.lamps) {
            (None, _) => Step::Raise,
            (_, [true, true]) => Step::Play,
            _ => Step::Sweep,
        }
    }
}

fn skip() -> [Button<()>; 1] {
    [Button::new(SKIP, "Skip", ())]
}

fn finish(shared: &mut Shared, skipped: bool) -> Next {
    let is_newcomer = !shared.store.settings.lesson_done && shared.store.runs.runs.is_empty();
    shared.store.settings.change(|settings| settings.lesson_done = true);
    if skipped {
        return Next::Pop;
    }
    shared.audio.play(Sound::Fanfare);
    shared.notify("That is all there is to it. Lower your hand whenever you want to pause.");
    // A newcomer raised a hand in order to play, and has not yet been shown how to press a button with it.
    if is_newcomer { shared.start(Mode::CLASSIC, 0, None) } else { Next::Pop }
}

impl Screen for Lesson {
    fn name(&self, _: &Shared) -> &'static str {
        "lesson"
    }

    fn shown(&mut self, shared: &mut Shared) {
        let cells = vec![Some(Brick::PLAIN); 24];
        let level = Level { name: "Lesson".into(), author: None, speed: 1.1, columns: 12, cells };
        let run = Run::new(Setup { difficulty: Difficulty::Easy, ..shared.setup(Mode::CLASSIC) }, &[level]);
        shared.playing = run.map(Playing::practice);
    }

    fn update(&mut self, shared: &mut Shared, input: &Input) -> Next {
        let (step, comfort) = (self.step(input), shared.comfort());
        let skipped =
            self.focus.update(&skip(), input, &mut shared.audio).is_some() || input.keyboard.pressed(&[Key::Escape]);
        let unfinished =
            |playing: &&mut Playing| !skipped && self.bricks_hit < BRICKS_TO_HIT && playing.phase() != Phase::Over;
        let Some(playing) = shared.playing.as_mut().filter(unfinished) else {
            return finish(shared, skipped);
        };
        let controls = Controls { auto_serve: step == Step::Play, launch: false, ..playing.steering.update(input) };
        if step != Step::Raise {
            let events = playing.advance(controls, input, &mut shared.audio, comfort).unwrap_or_default();
            self.bricks_hit += events.iter().filter(|event| matches!(event, Event::HitBrick { .. })).count() as u32;
        }
        let Some(paddle) = playing.run.game.breaker().map(|game| game.paddles[0].rect(1.0)) else { return Next::Stay };
        for (lamp, gap) in self.lamps.iter_mut().zip([paddle.min.x, field::WIDTH - paddle.max.x]) {
            if gap < LAMP_REACH && !std::mem::replace(lamp, true) {
                shared.audio.play(Sound::Gift);
            }
        }
        Next::Stay
    }

    fn draw(&mut self, shared: &Shared, input: &Input, painter: &mut Painter) {
        let Some(playing) = &shared.playing else { return };
        let centre = |y| FIELD.centre().with_y(y);
        let invitation = &shared.webcam.invitation;
        let has_begun = self.lamps.contains(&true);
        let first_title = format!("{} a hand{}", invitation.verb(), if has_begun { " to go on" } else { "" });
        let (title, words) = match self.step(input) {
            Step::Raise => (first_title.as_str(), "Rest your elbow on the desk, with your palm to the camera"),
            Step::Sweep => ("Now sweep", "Rest your elbow on the desk, and move your hand to light both lamps"),
            Step::Play => ("Now play", "Keep the ball up, and break three bricks"),
        };
        painter.text(title, centre(220.0), Style::bold(52.0).centred());
        painter.block(
            &shared.webcam.trouble().unwrap_or(words.into()),
            centre(286.0),
            Style::plain(24.0).centred().within(800.0),
        );
        match self.step(input) {
            Step::Raise => {
                invitation.draw_sign(painter, centre(440.0), 72.0, input.now.as_secs_f64());
                if invitation.entry() == Entry::Wave {
                    draw_strokes(painter, centre(520.0), shared.webcam.view().map_or(0.0, |view| view.sighting.wave));
                }
                invitation.draw_hint(painter, centre(566.0));
            }
            Step::Sweep => {
                for (lit, x) in self.lamps.into_iter().zip([40.0, field::WIDTH - 40.0]) {
                    let (at, ink) = (vec2(x, 570.0), if lit { Ink::GOLD } else { Ink::QUIET });
                    painter.glow(at, 80.0, ink.faded(if lit { 0.7 } else { 0.2 }));
                    painter.ring(at, 20.0, 1.0, 4.0, ink);
                    painter.disc(at, if lit { 20.0 } else { 4.0 }, ink);
                }
            }
            Step::Play => pieces::countdown(painter, centre(390.0), playing.run.game.rules().status().countdown),
        }
        self.focus.draw_buttons(&skip(), painter);
        playing.draw_with_player(shared, input, painter);
        self.focus.draw_ring(painter);
    }

    fn is_still(&self) -> bool {
        false
    }
}

/// A dot for each stroke of a wave. `progress` runs from 0 to 1.
fn draw_strokes(painter: &mut Painter, middle: Vec2, progress: f32) {
    for stroke in [1.0, 2.0, 3.0] {
        let ink = if progress * 3.0 + 0.5 > stroke { Ink::GOLD } else { Ink::EDGE };
        painter.disc(middle + Vec2::X * 34.0 * (stroke - 2.0), 9.0, ink);
    }
}
