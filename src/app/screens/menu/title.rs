//! The first screen.

use glam::{Vec2, vec2};

use super::games::Games;
use super::help::Help;
use super::lesson::Lesson;
use super::saved;
use super::scores::Scores;
use super::settings::SettingsPage;
use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::Placed;
use crate::input::Input;
use crate::level::{Brick, Colour};
use crate::modes::Mode;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, bricks};
use crate::store::TopTen;
use crate::ui::{Button, Look, Question, grid};

const SWELL_COLOURS: [Colour; 3] = [Colour::Cyan, Colour::Blue, Colour::Purple];
const SWELL_BRICK: Vec2 = vec2(40.0, 18.0);

pub struct Title {
    /// Whether a first hand starts the lesson: only at launch, and until the player uses the keys or the mouse.
    pub offers_lesson: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    OtherRuns,
    Play,
    Scores,
    Settings,
    Help,
    Quit,
}

impl Page for Title {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "menu"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let runs = &services.store.runs.runs;
        let others = usize::from(runs.len() > 1);
        let (wide, small) = (
            grid(1 + usize::from(!runs.is_empty()), 312.0, vec2(398.0, 116.0)),
            grid(4 + others, 446.0, vec2(190.0 - 42.0 * others as f32, 96.0)),
        );
        let mut buttons = match runs.first() {
            Some(latest) => vec![
                Button::new(wide(0), "Continue", Action::Continue)
                    .detail(saved::describe(&latest.checkpoint))
                    .look(Look::Bright),
                Button::new(wide(1), "New game", Action::Play),
            ],
            None => vec![Button::new(wide(0), "Play", Action::Play).look(Look::Bright)],
        };
        let before_quitting = if services.store.trouble().is_some() {
            Question::Always("Your last changes are not saved. Quit and lose them?")
        } else {
            Question::ByHand("Quit Wavebreaker?")
        };
        if runs.len() > 1 {
            buttons.push(Button::new(small(0), "All runs", Action::OtherRuns).detail(format!("{} saved", runs.len())));
        }
        buttons.extend([
            Button::new(small(others), "Scores", Action::Scores),
            Button::new(small(others + 1), "Settings", Action::Settings),
            Button::new(small(others + 2), "Help", Action::Help),
            Button::new(small(others + 3), "Quit", Action::Quit).asking(before_quitting),
        ]);
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        Next::Push(match action {
            Action::Continue => return saved::continue_with(services.store.runs.runs.first()),
            Action::OtherRuns => saved::Saved::default().boxed(),
            Action::Play => Games.boxed(),
            Action::Scores => {
                Scores::new(TopTen::built_in(Mode::CLASSIC, services.store.settings.difficulty), None).boxed()
            }
            Action::Settings => SettingsPage.boxed(),
            Action::Help => Help::with_lesson().boxed(),
            Action::Quit => return Next::Quit,
        })
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.offers_lesson &= input.keyboard.presses.is_empty() && !input.mouse.clicked;
        let first_hand =
            self.offers_lesson && !services.store.settings.lesson_done && input.hands.all().next().is_some();
        if first_hand { Next::Push(Box::new(Lesson::default())) } else { Next::Stay }
    }

    fn shown(&mut self, services: &mut Services) {
        services.playing = None;
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let seconds = (input.now.as_secs_f64() % 3600.0) as f32;
        for (row, colour) in SWELL_COLOURS.into_iter().enumerate() {
            let brick = Placed::sample(Brick { colour: Some(colour), ..Brick::PLAIN });
            for column in (0..(FIELD.size().x / SWELL_BRICK.x) as usize).map(|column| column as f32) {
                let lift = 20.0 * (column * 0.38 - seconds * 1.3).sin() + 8.0 * (column * 0.17 + seconds * 0.6).sin();
                let min = vec2(column * SWELL_BRICK.x, 52.0 + row as f32 * SWELL_BRICK.y + lift);
                bricks::brick(painter, Rect { min, max: min + SWELL_BRICK }, brick, 0);
            }
        }
        painter.text("Wavebreaker", FIELD.centre().with_y(200.0), Style::bold(84.0).centred());
        painter.text("Break bricks with your bare hand", FIELD.centre().with_y(266.0), Style::quiet(21.0).centred());
        let invitation = &services.webcam.invitation;
        if input.hands.all().next().is_some() {
            painter.text(
                "Move onto a button and hold still, or close your hand over it",
                FIELD.centre().with_y(644.0),
                Style::plain(21.0).centred(),
            );
        } else if services.webcam.view().is_some() {
            let prompt = format!("{} a hand to start", invitation.verb());
            painter.text(&prompt, FIELD.centre().with_y(590.0), Style::bold(26.0).centred());
            invitation.draw_hint(painter, FIELD.centre().with_y(636.0));
        }
    }
}
