//! What shows before the editor does: nothing while the file is read, and a choice if the file has several drafts.

use std::path::PathBuf;

use glam::vec2;

use super::layout::TOPIC;
use super::screen::Editor;
use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{Next, Screen, ScreenFlags};
use crate::app::services::Services;
use crate::editor::{Autosave, Opened};
use crate::input::Input;
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Painter, Style, bricks};
use crate::store::Draft;
use crate::task::Task;
use crate::ui::{Button, Look, footer, grid, heading};

/// No more fit on the page. The others are offered once these have been saved or undone.
const MOST_DRAFTS_SHOWN: usize = 4;

/// The editor on `path`, with any unsaved work that the file has.
pub fn open(path: PathBuf) -> Box<dyn Screen> {
    Box::new(Opening { path, drafts: None, task: None })
}

/// The editor going on from `draft` and from no other.
fn open_with(draft: Draft) -> Box<dyn Screen> {
    Box::new(Opening { path: draft.path.clone(), drafts: Some(vec![draft]), task: None })
}

struct Opening {
    path: PathBuf,
    /// The drafts to choose among, unless those are all in the store.
    drafts: Option<Vec<Draft>>,
    task: Option<Task<Opened>>,
}

impl Screen for Opening {
    fn flags(&self) -> ScreenFlags {
        ScreenFlags { is_workbench: true, ..ScreenFlags::STILL }
    }

    fn name(&self, _: Option<&Session>) -> &'static str {
        "opening"
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        let task = self.task.get_or_insert_with(|| {
            let drafts = self.drafts.take().unwrap_or_else(|| services.store.drafts.drafts.clone());
            Autosave::open(self.path.clone(), drafts, services.store.folders.clone())
        });
        match task.poll() {
            Some(Opened::Ready { autosave, history, notice }) => {
                if let Some(notice) = notice {
                    services.notices.add_about(TOPIC, notice);
                }
                Next::Replace(Box::new(Editor::new(*autosave, history)))
            }
            Some(Opened::SeveralDrafts(mut drafts)) => {
                drafts.truncate(MOST_DRAFTS_SHOWN);
                Next::Replace(WhichDraft(drafts).boxed())
            }
            Some(Opened::Failed(why)) => {
                services.notices.add_about(TOPIC, format!("The file cannot be opened: {why}"));
                Next::Pop
            }
            None => back_on_escape(input),
        }
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        painter.text("Opening…", FIELD.centre(), Style::quiet(20.0).centred());
    }
}

/// The latest first.
struct WhichDraft(Vec<Draft>);

#[derive(Clone, Copy)]
enum Action {
    Open(usize),
    Back,
}

impl WhichDraft {
    fn card(&self, index: usize) -> Rect {
        grid(self.0.len(), 230.0, vec2(800.0 / self.0.len() as f32, 250.0))(index)
    }
}

impl Page for WhichDraft {
    type Action = Action;

    fn name(&self) -> &'static str {
        "drafts"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        let mut buttons = Vec::new();
        for index in 0..self.0.len() {
            let label = if index == 0 { "The latest" } else { "An earlier one" };
            buttons.push(Button::new(self.card(index), label, Action::Open(index)).look(Look::Caption));
        }
        buttons.push(Button::new(footer(1)(0), "Back", Action::Back));
        buttons
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Open(index) => Next::Replace(open_with(self.0[index].clone())),
            Action::Back => Next::Pop,
        }
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        heading(painter, "Which draft?");
        let words =
            "This file has unsaved work from more than one copy of the game.\nWhichever you open, the rest is kept.";
        painter.block(words, FIELD.centre().with_y(150.0), Style::plain(21.0).centred().within(860.0));
        for (index, draft) in self.0.iter().enumerate() {
            if let Some(edited) = draft.levels.iter().find_map(|level| level.changed.as_ref()) {
                let card = self.card(index);
                let picture = Rect { min: card.min + 16.0, max: card.max - vec2(16.0, 46.0) };
                bricks::thumbnail(painter, picture, &edited.to_level());
            }
        }
    }
}
