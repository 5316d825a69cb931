//! Choosing a saved run to go on with, or to delete.

use glam::{Vec2, vec2};

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::rect::Rect;
use crate::render::{Painter, Style};
use crate::store::{Checkpoint, SavedRun, seconds_since_1970};
use crate::text::{counted, printable, thousands};
use crate::ui::{Button, Look, Pages, Question, footer, grid, heading};

const PER_PAGE: usize = 8;
/// No more leave room for the level and the score.
const PACK_NAME_CHARS: usize = 22;

pub struct Saved {
    pages: Pages,
    purpose: Purpose,
}

/// What pressing a run does.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Continue,
    Delete,
}

#[derive(Clone, Copy)]
pub enum Action {
    Continue(usize),
    Delete(usize),
    Switch(Purpose),
    Turn(usize),
    Back,
}

impl Default for Saved {
    fn default() -> Self {
        Self { pages: Pages { page: 0, size: PER_PAGE }, purpose: Purpose::Continue }
    }
}

impl Page for Saved {
    type Action = Action;

    fn name(&self) -> &'static str {
        "saved"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        let stored = &services.store.runs;
        let mut buttons = Vec::new();
        for (index, saved) in self.pages.of(&stored.runs) {
            let run = &saved.checkpoint;
            let name = if run.level_name.is_empty() { run.mode.title } else { &run.level_name };
            let detail = if run.mode.has_bricks() { describe(run) } else { format!("{} points", thousands(run.score)) };
            let button = |action| Button::new(place(index), name, action).detail(detail);
            buttons.push(match self.purpose {
                Purpose::Continue => button(Action::Continue(index)).bright_if(index == 0),
                Purpose::Delete => button(Action::Delete(index)).asking(Question::Always("Delete this run for good?")),
            });
        }
        buttons.push(Button::new(footer(4)(2), "Back", Action::Back));
        buttons.push(match self.purpose {
            Purpose::Continue => Button::new(footer(4)(1), "Delete a run", Action::Switch(Purpose::Delete)),
            Purpose::Delete => Button::new(footer(4)(1), "Keep them all", Action::Switch(Purpose::Continue)),
        });
        buttons.extend(self.pages.turners(stored.runs.len(), 4, Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        let stored = &mut services.store.runs;
        match action {
            Action::Continue(index) => return Next::Continue(stored.runs[index].clone().into()),
            Action::Delete(index) => {
                let id = stored.runs[index].id;
                stored.change(move |runs| runs.forget(id));
                self.pages.keep_within(stored.runs.len());
                self.purpose = Purpose::Continue;
                if stored.runs.is_empty() {
                    return Next::Pop;
                }
            }
            Action::Switch(purpose) => self.purpose = purpose,
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let stored = &services.store.runs;
        heading(painter, if self.purpose == Purpose::Delete { "Delete which run?" } else { "Saved runs" });
        self.pages.draw_place(painter, stored.runs.len());
        for (index, saved) in self.pages.of(&stored.runs) {
            let (run, corners, style) = (&saved.checkpoint, place(index).grown(-14.0), Style::quiet(14.0));
            // A pack's name takes the place of the game's in the line below.
            let source = if run.own_levels.is_some() { format!("  ·  {}", run.mode.title) } else { String::new() };
            painter.text(&format!("{}{source}", run.difficulty), corners.min, style.within(260.0));
            if let Some(saved_at) = saved.saved_at {
                painter.text(&ago(seconds_since_1970().saturating_sub(saved_at)), corners.at(Vec2::X), style.right());
            }
        }
    }
}

fn place(index: usize) -> Rect {
    grid(2, 104.0, vec2(420.0, 100.0))(index % PER_PAGE)
}

fn ago(seconds: u64) -> String {
    for (unit, length) in [("day", 86_400), ("hour", 3600), ("minute", 60)] {
        if seconds >= length {
            return format!("{} ago", counted((seconds / length) as usize, unit));
        }
    }
    "Just now".into()
}

pub fn continue_with(run: Option<&SavedRun>) -> Next {
    run.map_or(Next::Stay, |run| Next::Continue(run.clone().into()))
}

/// A button that goes on with `run`, for a page that names its game or pack already.
pub fn continue_button<A>(rect: Rect, run: &SavedRun, action: A) -> Button<A> {
    let run = &run.checkpoint;
    let detail = format!("{}, {} points", (run.mode.stage_title)(run.level), thousands(run.score));
    Button::new(rect, "Continue", action).detail(detail).look(Look::Bright)
}

pub fn describe(run: &Checkpoint) -> String {
    let level = if run.mode.has_bricks() { format!(", {}", (run.mode.stage_title)(run.level)) } else { String::new() };
    let level = level.to_lowercase();
    let game = if run.mode.has_stars() { run.mode.door.to_string() } else { run.mode.title.into() };
    let name = run.own_levels.as_ref().map_or(game, |own| printable(&own.name(), PACK_NAME_CHARS));
    format!("{name}{level}, {} points", thousands(run.score))
}

#[test]
fn a_save_is_dated_in_its_largest_unit() {
    assert_eq!([59, 60, 7300, 200_000].map(ago), ["Just now", "1 minute ago", "2 hours ago", "2 days ago"]);
}
