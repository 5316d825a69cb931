//! A help card for each game, one for the bricks, and one for the capsules.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::lesson::Lesson;
use crate::app::page::Page;
use crate::app::screen::{HelpKey, Next, ScreenFlags};
use crate::app::services::Services;
use crate::game::{Placed, Upgrade};
use crate::input::Input;
use crate::level::{Brick, Capsule, Kind};
use crate::modes::{self, Mode, Rival, Vignette};
use crate::play::Session;
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, bricks, capsules, upgrades, vignettes};
use crate::ui::{Button, footer, grid, heading};

/// Field units. The rows of the legend share this height, however many there are.
const LEGEND_HEIGHT: f32 = 434.0;
const UPGRADES_PER_CARD: usize = 11;
/// Of a game's card, when its text is enlarged.
const MOST_LARGE_TOPICS: usize = 3;
const MOVES_PAGE: usize = 1;
const LEGEND_PAGE: usize = 2;

pub struct Help {
    cards: Vec<Card>,
    page: usize,
    offers_lesson: bool,
}

enum Card {
    Game(modes::Help),
    Moves,
    Bricks,
    Capsules,
    /// Some of the upgrades that are held.
    Upgrades(Vec<Upgrade>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    More,
    Lesson,
}

impl Help {
    /// Opens at the card of the game under way, if there is one. In a dive, the upgrades that are held come first.
    pub fn about(session: Option<&Session>) -> Self {
        let (mode, rival) =
            session.map_or((Mode::CLASSIC, Rival::Either), |session| (session.run.setup.mode, session.run.setup.rival));
        let mut cards: Vec<_> = Mode::ALL.iter().map(|mode| Card::Game((mode.help)(rival))).collect();
        cards.dedup_by_key(|card| card.title());
        cards.splice(MOVES_PAGE..MOVES_PAGE, [Card::Moves, Card::Bricks, Card::Capsules]);
        let page = cards.iter().position(|card| card.title() == (mode.help)(rival).title).unwrap_or(0);
        if let Some(game) = session.and_then(|session| session.run.game.breaker()) {
            let held: Vec<_> = game.gear.build.held().map(|(upgrade, _)| upgrade).collect();
            cards.splice(page..page, held.chunks(UPGRADES_PER_CARD).map(|some| Card::Upgrades(some.into())));
        }
        Self { cards, page, offers_lesson: false }
    }

    pub fn legend() -> Self {
        Self { page: LEGEND_PAGE, ..Self::about(None) }
    }

    /// For the title, where the lesson has no game or editor to take the place of.
    pub fn with_lesson() -> Self {
        Self { offers_lesson: true, ..Self::about(None) }
    }
}

impl Card {
    fn title(&self) -> &'static str {
        match self {
            Self::Game(help) => help.title,
            Self::Moves => "Moves",
            Self::Bricks => "In the wall",
            Self::Capsules => "Capsules",
            Self::Upgrades(_) => "Your upgrades",
        }
    }
}

impl Page for Help {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { help: HelpKey::Close, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "help"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let webcam = &services.webcam;
        vec![
            Button::new(footer(3)(1), "Back", Action::Back),
            Button::new(footer(3)(2), "More  →", Action::More),
            Button::new(footer(3)(0), "Hand lesson", Action::Lesson)
                .enabled_if(self.offers_lesson && webcam.view().is_some()),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::More => self.page = (self.page + 1) % self.cards.len(),
            Action::Lesson => return Next::Replace(Box::new(Lesson::default())),
        }
        Next::Stay
    }

    fn shown(&mut self, services: &mut Services) {
        if !services.webcam.invitation.is_far {
            return;
        }
        let title = self.cards[self.page].title();
        let split = |card| match card {
            Card::Game(help) => Vec::from_iter(
                help.topics.chunks(MOST_LARGE_TOPICS).map(|topics| Card::Game(modes::Help { topics, ..help })),
            ),
            card => vec![card],
        };
        self.cards = std::mem::take(&mut self.cards).into_iter().flat_map(split).collect();
        self.page = self.cards.iter().position(|card| card.title() == title).unwrap_or(0);
    }

    fn draw(&mut self, services: &Services, input: &Input, painter: &mut Painter) {
        let webcam = &services.webcam;
        heading(painter, self.cards[self.page].title());
        let help = match &self.cards[self.page] {
            Card::Game(help) => help,
            Card::Moves => return draw_moves(painter, input.now.as_secs_f64()),
            Card::Bricks => return draw_bricks(painter),
            Card::Capsules => return draw_capsules(painter),
            Card::Upgrades(upgrades) => return draw_upgrades(painter, upgrades),
        };
        let verb = webcam.invitation.verb();
        let mut y = 126.0;
        for (topic, words) in help.topics {
            let words =
                input.keyboard.labels.fill(words).replace("{Verb}", verb).replace("{verb}", &verb.to_lowercase());
            let words = words.replace("{Posture}", webcam.invitation.posture());
            painter.text(topic, vec2(176.0, y), Style::bold(21.0).ink(Ink::FOAM).right());
            y = painter.paragraph(&words, vec2(200.0, y), Style::plain(20.0).within(700.0)).y + 16.0;
        }
    }
}

fn draw_moves(painter: &mut Painter, seconds: f64) {
    for (index, (vignette, words)) in
        [(Vignette::Flick, "Flick up to smash"), (Vignette::Fist, "Close to grab")].into_iter().enumerate()
    {
        let card = grid(2, 130.0, vec2(430.0, 400.0))(index);
        painter.slab(card, 14.0, Ink::CARD);
        vignettes::draw(painter, Rect { max: card.max - Vec2::Y * 70.0, ..card }, vignette, seconds);
        painter.text(words, card.at(vec2(0.5, 0.9)), Style::bold(30.0).centred());
    }
}

fn draw_bricks(painter: &mut Painter) {
    let tougher = [(2, "Wood: two hits"), (3, "Stone: three or four hits"), (5, "Crystal: five hits or more")];
    let mut samples = Vec::from_iter(Kind::VARIANTS.iter().map(|&kind| (Brick::of(kind), kind.about().help)));
    samples.splice(1..1, tougher.map(|(hits, words)| (Brick { hits, ..Brick::PLAIN }, words)));
    samples.push((Brick { capsule: Some(Capsule::Wide), ..Brick::PLAIN }, "Drops a capsule"));
    for (index, &(brick, words)) in samples.iter().enumerate() {
        let at = draw_words(painter, words, index, samples.len());
        bricks::brick(painter, Rect::around(at, vec2(80.0, 32.0)), Placed::sample(brick), 0);
    }
}

fn draw_capsules(painter: &mut Painter) {
    for (index, &capsule) in Capsule::VARIANTS.iter().enumerate() {
        let at = draw_words(painter, capsule.about().help, index, Capsule::VARIANTS.len());
        capsules::draw(painter, at, capsule);
    }
}

fn draw_upgrades(painter: &mut Painter, upgrades: &[Upgrade]) {
    for (row, upgrade) in upgrades.iter().enumerate() {
        let y = 126.0 + LEGEND_HEIGHT / UPGRADES_PER_CARD as f32 * row as f32;
        upgrades::badge(painter, vec2(30.0, y), 36.0, *upgrade, 1.0);
        painter.text(upgrade.about().title, vec2(196.0, y), Style::bold(21.0).ink(Ink::FOAM).right().within(146.0));
        painter.text(upgrade.about().effect, vec2(220.0, y), Style::plain(20.0).within(740.0));
    }
}

/// Draws the words of one of a legend's `count` entries, and returns the place for its picture.
fn draw_words(painter: &mut Painter, words: &str, index: usize, count: usize) -> Vec2 {
    let row_height = LEGEND_HEIGHT / count.div_ceil(2) as f32;
    let at = vec2(100.0 + 440.0 * (index % 2) as f32, 140.0 + row_height * (index / 2) as f32);
    painter.text(words, at + Vec2::X * 60.0, Style::plain(20.0).within(336.0));
    at
}
