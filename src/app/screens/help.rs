//! A help card for each game, and one for the bricks and capsules.

use glam::{Vec2, vec2};

use super::lesson::Lesson;
use crate::app::menu::{Button, Page, footer, heading};
use crate::app::{Next, Shared};
use crate::game::{Mode, Placed};
use crate::input::{Input, Key};
use crate::level::{Brick, Capsule, Kind};
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, bricks, capsules};

/// A title, and topics with their words. `{verb}` and `{Verb}` stand for what a hand must do: raise, or wave.
type Card = (&'static str, &'static [(&'static str, &'static str)]);

const BRICKS: Card = (
    "Classic and Endless",
    &[
        (
            "Hand",
            "Rest your elbow on the desk and {verb} a hand. A small sweep covers the whole field. Lower it to pause. If it is missed, make three quick sideways strokes.",
        ),
        (
            "Keys",
            "The arrows or A and D steer, and Space serves. Esc or P pauses. The mouse steers too, and a click serves.",
        ),
        ("Aim", "The further from its middle the ball meets the paddle, the wider it flies."),
        ("Combo", "Hit a brick with every shot, and your points multiply. A shot that hits nothing ends the combo."),
        (
            "Lightning",
            "It charges when bricks are few or hard to reach. Once the paddle has a gold rim, your next return strikes them for double points.",
        ),
    ],
);
const DUO: Card = (
    "Duo",
    &[
        (
            "Two balls",
            "The round red ball bounces only off the red paddle, and the blue diamond only off the blue. Missing either costs a life.",
        ),
        (
            "Hands",
            "{Verb} both. The left is red and the right is blue. Each covers the whole field with a small sweep, so your arms never cross.",
        ),
        ("Keys", "S and F steer red, and the arrows steer blue. Space pauses."),
        ("Timing", "When both balls would arrive together, one hangs back. Take the nearer first."),
    ],
);
const PONG: Card = (
    "Pong",
    &[
        ("Goal", "Get the ball past the other paddle. First to seven wins."),
        ("Hands", "{Verb} a hand, and move it up and down. Two players {verb} a hand each."),
        ("Keys", "W and S move the left paddle, and the up and down arrows the right. Space pauses."),
        ("Pace", "The ball speeds up with every return. Hit it with a moving paddle to send it faster still."),
    ],
);
const CUTOUT: Card = (
    "Cut-out",
    &[
        (
            "Goal",
            "Forty walls come at you, faster and faster. Have a hand in each ring when the wall arrives. A miss costs a heart.",
        ),
        (
            "Hands",
            "Sit back, {verb} both hands, and stretch. The holes stay within the reach that you show. A ring lights up when your hand is in it.",
        ),
        ("Keys", "W, A, S and D move the left hand, and the arrows the right. Space pauses."),
    ],
);
/// The page for capsules comes second.
const CARDS: [Option<Card>; 5] = [Some(BRICKS), None, Some(DUO), Some(PONG), Some(CUTOUT)];

/// Field units. The rows of the legend share this height, however many there are.
const LEGEND_HEIGHT: f32 = 434.0;

pub struct Help {
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    More,
    Lesson,
}

impl Help {
    pub fn new(mode: Mode) -> Self {
        let page = match mode {
            Mode::Classic | Mode::Endless => 0,
            Mode::Duo => 2,
            Mode::Pong => 3,
            Mode::Cutout => 4,
        };
        Self { page }
    }
}

impl Page for Help {
    type Action = Action;

    fn name(&self) -> &'static str {
        "help"
    }

    fn buttons(&self, shared: &Shared) -> Vec<Button<Action>> {
        vec![
            Button::new(footer(3)(1), "Back", Action::Back),
            Button::new(footer(3)(2), "More  →", Action::More),
            Button::new(footer(3)(0), "Hand lesson", Action::Lesson)
                .enabled_if(shared.playing.is_none() && shared.webcam.view().is_some()),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Shared) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::More => self.page = (self.page + 1) % CARDS.len(),
            Action::Lesson => return Next::Replace(Box::new(Lesson::default())),
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Shared, input: &Input) -> Next {
        if input.keyboard.pressed(&[Key::Escape, Key::Function(1)]) { Next::Pop } else { Next::Stay }
    }

    fn draw(&mut self, shared: &Shared, _: &Input, painter: &mut Painter) {
        let Some((title, entries)) = CARDS[self.page] else { return draw_legend(painter) };
        heading(painter, title);
        let verb = shared.webcam.invitation.verb();
        let mut y = 140.0;
        for (topic, words) in entries {
            let words = words.replace("{Verb}", verb).replace("{verb}", &verb.to_lowercase());
            painter.text(topic, vec2(200.0, y), Style::bold(22.0).ink(Ink::FOAM).right());
            y = painter.paragraph(&words, vec2(228.0, y), Style::plain(21.0).within(660.0)).y + 26.0;
        }
    }
}

fn draw_legend(painter: &mut Painter) {
    heading(painter, "Bricks and capsules");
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
