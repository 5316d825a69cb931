//! The help: a page of moving pictures for each game, and pages for the bricks, the capsules and the upgrades.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::lesson::Lesson;
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{HelpKey, Next, ScreenFlags};
use crate::app::screens::pictures::{badge, vignette};
use crate::app::services::Services;
use crate::game::{Placed, Upgrade};
use crate::input::Input;
use crate::level::{Brick, Capsule, Kind};
use crate::locale::{Message, named, tr};
use crate::modes::{Mode, Rival, Vignette};
use crate::play::Session;
use crate::render::{bricks, capsules, upgrades};
use crate::ui::Venue;
use crate::ui::theme::{BODY, LABEL, NOTE, PAGE, PROMPT};
use crate::ui::{Node, Pages, Turn, back_button, button, column, grid, panel, picture, row, text};

const UPGRADES_PER_PAGE: usize = 8;
/// The size of a brick or a capsule in a legend.
const SAMPLE: Vec2 = vec2(84.0, 32.0);
const LEGEND_ENTRY: Vec2 = vec2(452.0, 56.0);

pub struct Help {
    topics: Vec<Topic>,
    pages: Pages,
    rival: Rival,
    offers_lesson: bool,
}

#[derive(PartialEq)]
enum Topic {
    Game(Mode),
    Bricks,
    Capsules,
    /// Some of the upgrades that are held.
    Upgrades(Vec<Upgrade>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Back,
    Turn(Turn),
    Lesson,
}

impl Help {
    /// Opens at the game under way, if there is one. In a dive, the upgrades that are held come first.
    pub fn about(session: Option<&Session>) -> Self {
        let setup = session.map(|session| session.run.setup);
        let mut topics = Vec::from_iter(Mode::ALL.iter().copied().map(Topic::Game));
        topics.splice(1..1, [Topic::Bricks, Topic::Capsules]);
        let page =
            setup.and_then(|setup| topics.iter().position(|topic| *topic == Topic::Game(setup.mode))).unwrap_or(0);
        if let Some(game) = session.and_then(|session| session.run.game.breaker()) {
            let held = Vec::from_iter(game.gear.build.held().map(|(upgrade, _)| upgrade));
            topics.splice(page..page, held.chunks(UPGRADES_PER_PAGE).map(|some| Topic::Upgrades(some.into())));
        }
        let rival = setup.map_or(Rival::Either, |setup| setup.rival);
        Self { topics, pages: Pages { page, size: 1 }, rival, offers_lesson: false }
    }

    /// Opens at the bricks.
    pub fn legend() -> Self {
        Self { pages: Pages { page: 1, size: 1 }, ..Self::about(None) }
    }

    /// For the title, where the lesson has no game or editor to replace.
    pub fn with_lesson() -> Self {
        Self { offers_lesson: true, ..Self::about(None) }
    }
}

impl Page for Help {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { help: HelpKey::Close, shows_the_score: false, ..ScreenFlags::MOVING };

    fn name(&self) -> &'static str {
        "help"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let (title, body) = match &self.topics[self.pages.page] {
            Topic::Game(mode) => (mode.title(), game(*mode, self.rival, input)),
            Topic::Bricks => (tr!("help-bricks"), brick_legend()),
            Topic::Capsules => (tr!("help-capsules"), capsule_legend()),
            Topic::Upgrades(held) => (tr!("help-upgrades"), upgrade_legend(held)),
        };
        let has_lesson = self.offers_lesson && services.webcam.view().is_some();
        let lesson = has_lesson.then(|| button(tr!("hand-lesson"), Action::Lesson));
        self.pages.view(
            (self.topics.len(), Action::Turn),
            (title, None),
            body,
            (lesson, back_button(Action::Back).default_if(true)),
        )
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::Turn(turn) => self.pages.turn(turn, self.topics.len()),
            Action::Lesson => return Next::Home(Some(Lesson::default().boxed())),
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.pages.update(self.topics.len(), input);
        pop_on_back(input)
    }
}

fn game(mode: Mode, rival: Rival, input: &Input) -> Node<'_, Action> {
    let help = (mode.help)(rival);
    let keys = (mode.scheme)(rival).keys;
    let card = |&(moving, by_hand, by_keys): &(Vignette, &'static str, &'static str)| {
        let words = (
            text(tr!(by_hand), LABEL).height(64.0),
            text(input.with_keys(by_keys, keys), NOTE).height(48.0).only_at(Venue::Home),
        );
        panel(column((vignette(moving, input), words)).gap(0.0)).grow()
    };
    let cards = row(Vec::from_iter(help.moves.iter().map(card)));
    column((text(tr!(help.goal), PROMPT), cards.grow(), text(tr!(help.tips), BODY))).grow()
}

fn brick_legend<'a>() -> Node<'a, Action> {
    let tougher = [(2, tr!("brick-wood")), (3, tr!("brick-stone")), (5, tr!("brick-crystal"))];
    let mut samples = Vec::from_iter(Kind::VARIANTS.iter().map(|&kind| (Brick::of(kind), named("brick", kind))));
    samples.splice(1..1, tougher.map(|(hits, words)| (Brick { hits, ..Brick::PLAIN }, words)));
    samples.push((Brick { capsule: Some(Capsule::Wide), ..Brick::PLAIN }, tr!("brick-with-capsule")));
    let entries = samples.into_iter().map(|(brick, words)| {
        entry(picture(move |painter, rect| bricks::brick(painter, rect, Placed::sample(brick), 0)), words)
    });
    grid(2, LEGEND_ENTRY, Vec::from_iter(entries))
}

fn capsule_legend<'a>() -> Node<'a, Action> {
    let entries = Capsule::VARIANTS.iter().map(|&capsule| {
        entry(
            picture(move |painter, rect| capsules::draw(painter, rect.centre(), capsule)),
            named("capsule-help", capsule),
        )
    });
    grid(2, LEGEND_ENTRY, Vec::from_iter(entries))
}

fn entry<'a>(sample: Node<'a, Action>, words: Message) -> Node<'a, Action> {
    row((sample.size(SAMPLE).rigid(), text(words, BODY.left()).grow()))
}

fn upgrade_legend<'a>(held: &[Upgrade]) -> Node<'a, Action> {
    let entries = held.iter().map(|&upgrade| {
        let title = text(upgrade.title(), LABEL.ink(upgrades::ink(upgrade)).left());
        row((
            badge(upgrade).width(LEGEND_ENTRY.y),
            title.width(190.0),
            text(named("upgrade-effect", upgrade), BODY.left()).grow(),
        ))
    });
    grid(1, LEGEND_ENTRY.with_x(PAGE.size().x), Vec::from_iter(entries))
}
