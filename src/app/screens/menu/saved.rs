//! Choosing a saved run to go on with, or to delete.

use glam::{Vec2, vec2};

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::play::stage_to_play;
use crate::render::Ink;
use crate::store::SavedRun;
use crate::store::seconds_since_1970;
use crate::text::printable;
use crate::ui::theme::{LABEL, NOTE};
use crate::ui::{Button, Node, Pages, Question, Turn, back_button, button, column, grid, text};

const RUNS_PER_PAGE: usize = 8;
const RUN_CARD: Vec2 = vec2(452.0, 108.0);
/// A longer name would leave no room for the level and the score.
const PACK_NAME_CHARS: usize = 22;

pub struct Saved {
    pages: Pages,
    is_deleting: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(usize),
    ToggleDeleting,
    Turn(Turn),
    Back,
}

impl Default for Saved {
    fn default() -> Self {
        Self { pages: Pages::of_size(RUNS_PER_PAGE), is_deleting: false }
    }
}

impl Saved {
    fn card<'a>(&self, index: usize, saved: &SavedRun) -> Button<'a, Action> {
        let run = &saved.checkpoint;
        // The name of a level that has been won would be misleading, because the run goes on with the next.
        let has_name = !run.level_name.is_empty() && level_to_play(saved) == run.level;
        let name = if has_name { Message::level_name(&run.level_name) } else { run.mode.title() };
        // The line above names a pack instead of its game.
        let game = run.own_levels.as_ref().map(|_| run.mode.title());
        let age = saved.saved_at.map(|saved_at| ago(seconds_since_1970().saturating_sub(saved_at)));
        let facts = Message::facts(game.into_iter().chain([run.difficulty.title()]).chain(age));
        let face =
            column((text(name.clone(), LABEL), text(describe(saved), NOTE.ink(Ink::TEXT)), text(facts, NOTE))).gap(0.0);
        let card = button(name, Action::Choose(index)).detail(describe(saved)).showing(face);
        if self.is_deleting {
            card.asking(Question::Always(tr!("delete-run-question")))
        } else {
            card.bright_if(index == 0)
        }
    }
}

impl Page for Saved {
    type Action = Action;

    fn name(&self) -> &'static str {
        "saved"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let runs = &services.store.runs.runs;
        let cards = Vec::from_iter(self.pages.of(runs).map(|(index, saved)| self.card(index, saved)));
        let (title, toggle) = match self.is_deleting {
            true => (tr!("delete-which-run"), tr!("keep-all-runs")),
            false => (tr!("saved-runs"), tr!("delete-a-run")),
        };
        let buttons = (button(toggle, Action::ToggleDeleting), back_button(Action::Back));
        self.pages.view((runs.len(), Action::Turn), (title, None), grid(2, RUN_CARD, cards), buttons)
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        self.pages.update(services.store.runs.runs.len(), input);
        pop_on_back(input)
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let stored = &mut services.store.runs;
        match action {
            Action::Choose(index) if !self.is_deleting => return continue_with(stored.runs.get(index)),
            Action::Choose(index) => {
                let id = stored.runs[index].id;
                stored.change(move |runs| runs.forget(id));
                self.pages.keep_within(stored.runs.len());
                self.is_deleting = false;
            }
            Action::ToggleDeleting => self.is_deleting = !self.is_deleting,
            Action::Turn(turn) => self.pages.turn(turn, stored.runs.len()),
            Action::Back => return Next::Pop,
        }
        if stored.runs.is_empty() { Next::Pop } else { Next::Stay }
    }
}

fn ago(seconds: u64) -> Message {
    let units = [("days-ago", 86_400), ("hours-ago", 3600), ("minutes-ago", 60)];
    let largest = units.into_iter().find(|&(_, length)| seconds >= length);
    largest.map_or(tr!("just-now"), |(id, length)| tr!(id, count = (seconds / length) as usize))
}

pub fn continue_with(run: Option<&SavedRun>) -> Next {
    run.map_or(Next::Stay, |run| Next::Continue(run.clone().into()))
}

/// A button that goes on with `saved`, for a page that already names its game or pack.
pub fn continue_button<'a, A>(saved: &SavedRun, action: A) -> Button<'a, A> {
    button(tr!("continue"), action).detail(Message::list(standing(saved), ", ")).primary()
}

pub fn describe(saved: &SavedRun) -> Message {
    let run = &saved.checkpoint;
    let pack = run.own_levels.as_ref().map(|own| Message::verbatim(printable(&own.name(), PACK_NAME_CHARS)));
    Message::list([pack.unwrap_or(run.mode.title())].into_iter().chain(standing(saved)), ", ")
}

/// The level that the run goes on with, and its score.
fn standing(saved: &SavedRun) -> impl Iterator<Item = Message> {
    let run = &saved.checkpoint;
    let level = run.mode.has_bricks().then(|| (run.mode.stage_title)(level_to_play(saved)));
    level.into_iter().chain([tr!("points", count = run.score)])
}

/// From 1.
fn level_to_play(saved: &SavedRun) -> usize {
    stage_to_play(saved).map_or(saved.checkpoint.level, |stage| stage + 1)
}

#[test]
fn a_save_is_dated_in_its_largest_unit() {
    let dated = [59, 60, 7300, 200_000].map(|seconds| ago(seconds).to_string());
    assert_eq!(dated, ["Just now", "1 minute ago", "2 hours ago", "2 days ago"]);
}
