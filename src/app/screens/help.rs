//! A help card for each game, and one for the bricks and capsules.

use glam::{Vec2, vec2};

use super::lesson::Lesson;
use crate::app::page::Page;
use crate::app::screen::{Next, Screen};
use crate::app::services::Services;
use crate::app::webcam::Webcam;
use crate::game::{self, Mode, Placed};
use crate::input::Input;
use crate::key::Key;
use crate::level::{Brick, Capsule, Kind};
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, bricks, capsules};
use crate::ui::{Button, footer, heading};

/// Field units. The rows of the legend share this height, however many there are.
const LEGEND_HEIGHT: f32 = 434.0;

pub struct Help {
    cards: Vec<Card>,
    page: usize,
}

enum Card {
    Game(game::Help),
    Legend,
}

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    More,
    Lesson,
}

impl Help {
    /// Opens at the card of `mode`.
    pub fn new(mode: Mode) -> Self {
        let mut cards: Vec<_> = Mode::ALL.iter().map(|mode| Card::Game(mode.help)).collect();
        cards.dedup_by_key(|card| card.title());
        cards.insert(1, Card::Legend);
        let page = cards.iter().position(|card| card.title() == mode.help.title).unwrap_or(0);
        Self { cards, page }
    }
}

impl Card {
    fn title(&self) -> &'static str {
        match self {
            Self::Game(help) => help.title,
            Self::Legend => "Bricks and capsules",
        }
    }
}

pub struct Uses<'a> {
    in_game: bool,
    webcam: &'a Webcam,
}

impl Page for Help {
    type Action = Action;
    type Uses<'a> = Uses<'a>;

    fn uses(services: &mut Services) -> Uses<'_> {
        Uses { in_game: services.playing.is_some(), webcam: &services.webcam }
    }

    fn name(&self) -> &'static str {
        "help"
    }

    fn buttons(&self, uses: Uses<'_>) -> Vec<Button<Action>> {
        vec![
            Button::new(footer(3)(1), "Back", Action::Back),
            Button::new(footer(3)(2), "More  →", Action::More),
            Button::new(footer(3)(0), "Hand lesson", Action::Lesson)
                .enabled_if(!uses.in_game && uses.webcam.view().is_some()),
        ]
    }

    fn act(&mut self, action: Action, _: Uses<'_>) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::More => self.page = (self.page + 1) % self.cards.len(),
            Action::Lesson => return Next::Replace(Lesson::default().boxed()),
        }
        Next::Stay
    }

    fn update(&mut self, _: Uses<'_>, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Escape, Key::Function(1)]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, uses: Uses<'_>, input: &Input, painter: &mut Painter) {
        heading(painter, self.cards[self.page].title());
        let Card::Game(help) = &self.cards[self.page] else { return draw_legend(painter) };
        let verb = uses.webcam.invitation.verb();
        let mut y = 140.0;
        for (topic, words) in help.topics {
            let words =
                input.keyboard.labels.fill(words).replace("{Verb}", verb).replace("{verb}", &verb.to_lowercase());
            painter.text(topic, vec2(200.0, y), Style::bold(22.0).ink(Ink::FOAM).right());
            y = painter.paragraph(&words, vec2(228.0, y), Style::plain(21.0).within(660.0)).y + 26.0;
        }
    }
}

fn draw_legend(painter: &mut Painter) {
    let mut samples = Vec::new();
    for &kind in Kind::ALL {
        // A plain brick's help speaks of the number on it, and a brick of one hit shows none.
        let hits = if kind == Kind::Plain { 3 } else { 1 };
        samples.push((Brick { hits, ..Brick::of(kind) }, kind.about().help));
    }
    samples.push((Brick { capsule: Some(Capsule::Wide), ..Brick::PLAIN }, "Drops a capsule"));

    let rows = (samples.len() + Capsule::ALL.len()).div_ceil(2);
    let row_height = LEGEND_HEIGHT / rows as f32;
    let place = |index: usize| vec2(110.0 + 430.0 * (index % 2) as f32, 140.0 + row_height * (index / 2) as f32);
    for (index, &(brick, words)) in samples.iter().enumerate() {
        bricks::brick(painter, Rect::around(place(index), vec2(80.0, 32.0)), Placed::sample(brick), 0);
        painter.text(words, place(index) + Vec2::X * 60.0, Style::plain(20.0));
    }
    for (index, &capsule) in Capsule::ALL.iter().enumerate() {
        let at = place(samples.len() + index);
        capsules::draw(painter, at, capsule);
        painter.text(capsule.about().help, at + Vec2::X * 60.0, Style::plain(20.0));
    }
}
