//! Choosing one of the games behind a door, and its difficulty.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::daily::Daily;
use super::map::Map;
use super::rivals::Rivals;
use super::stages::Stages;
use super::tides::Tides;
use crate::app::page::Page;
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::screens::party::PartySize;
use crate::app::screens::pictures::{avatar, vignette};
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::modes::{Door, Mode, Ranking, Walls};
use crate::play::daily;
use crate::store::{Creature, Progress, Store};
use crate::ui::theme::TILE;
use crate::ui::{Node, Venue, back_button, button, grid, heading, page, row};

const COLUMNS: usize = 3;
const PARTY_CREATURES: usize = 4;
/// For a door whose games fit in one row.
const LARGE_TILE: Vec2 = vec2(400.0, 340.0);

pub struct Games(pub Door);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Party,
    Play(Mode),
    Choose(Difficulty),
    Back,
}

/// Starts `mode`, unless there is something to choose first.
pub fn open(mode: Mode, store: &Store) -> Next {
    let progress = &store.progress;
    Next::Push(match mode.walls {
        _ if !mode.line_ups.is_empty() => Rivals(mode).boxed(),
        _ if mode.ranking == Ranking::ByDay => Daily::of(daily::today()).boxed(),
        _ if mode.has_tides() && progress.tide() > 0 => Tides { mode, tide: progress.tide() }.boxed(),
        Walls::Campaign if progress.cleared(mode) > 0 || store.runs.on_campaign().next().is_some() => {
            Map::default().boxed()
        }
        _ => return Stages::open(NewRun::of(mode), progress),
    })
}

impl Page for Games {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags::MOVING;

    fn name(&self) -> &'static str {
        "modes"
    }

    fn view<'a>(&'a self, services: &'a Services, input: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let tile = |mode: Mode| {
            button(mode.title(), Action::Play(mode))
                .detail(pitch(mode, &store.progress))
                .under(vignette(mode.vignette, input))
        };
        let party = (self.0 == Door::Together).then(|| {
            let creatures = Creature::VARIANTS.iter().take(PARTY_CREATURES).map(|&creature| avatar(Some(creature)));
            button(tr!("party"), Action::Party)
                .detail(tr!("party-pitch"))
                .under(row(Vec::from_iter(creatures)).gap(0.0).grow())
        });
        let tiles = Vec::from_iter(party.into_iter().chain(self.0.modes().map(tile)));
        let size = if tiles.len() > COLUMNS { TILE } else { LARGE_TILE };
        // Visitors all play on Easy, so that a game has one table for the day.
        let choice = |&difficulty: &Difficulty| {
            button(difficulty.title(), Action::Choose(difficulty))
                .bright_if(difficulty == store.profile().difficulty)
                .only_at(Venue::Home)
        };
        let difficulties = Vec::from_iter(Difficulty::VARIANTS.iter().map(choice));
        page(
            heading(named("door", self.0)),
            grid(tiles.len().min(COLUMNS), size, tiles),
            (back_button(Action::Back), difficulties),
        )
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Party => PartySize.pushed(),
            Action::Play(mode) => open(mode, &services.store),
            Action::Choose(difficulty) => {
                services.store.change_profile(move |profile| profile.difficulty = difficulty);
                Next::Stay
            }
            Action::Back => Next::Pop,
        }
    }
}

/// The line under a mode's title. For the daily dive, it tells how the day stands.
fn pitch(mode: Mode, progress: &Progress) -> Message {
    let today = daily::today();
    match (mode.ranking, progress.day_best(today), progress.streak(today)) {
        (Ranking::ByDay, Some(best), _) => tr!("daily-best", score = best.score),
        (Ranking::ByDay, None, days @ 1..) => tr!("keep-streak", count = days),
        _ => named("pitch", mode),
    }
}
