//! What shows before the editor does: nothing while the file is read, and a choice if the file has several drafts.

use std::path::PathBuf;

use super::layout::TOPIC;
use super::screen::Editor;
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{Next, Screen, ScreenFlags};
use crate::app::services::Services;
use crate::editor::{Autosave, Opened};
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::play::Session;
use crate::render::layout::FIELD;
use crate::render::{Painter, bricks};
use crate::store::Draft;
use crate::task::Task;
use crate::ui::theme::{BODY, NOTE, TILE};
use crate::ui::{Node, back_button, button, grid, heading, page, picture, text};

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
                services.notices.add_about(TOPIC, tr!("cannot-open", why = Message::from(why)));
                Next::Pop
            }
            None => pop_on_back(input),
        }
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        painter.text(&tr!("opening"), FIELD.centre(), NOTE);
    }
}

/// The latest first.
struct WhichDraft(Vec<Draft>);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Open(usize),
    Back,
}

impl Page for WhichDraft {
    type Action = Action;

    fn name(&self) -> &'static str {
        "drafts"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let cards = self.0.iter().enumerate().map(|(index, draft)| {
            let edited = draft.levels.iter().find_map(|level| Some(level.changed.as_ref()?.to_level()));
            let face =
                picture(move |painter, rect| edited.iter().for_each(|level| bricks::thumbnail(painter, rect, level)));
            button(if index == 0 { tr!("latest-draft") } else { tr!("earlier-draft") }, Action::Open(index)).under(face)
        });
        let words = tr!("several-drafts");
        page(
            heading(tr!("which-draft")),
            (text(words, BODY), grid(self.0.len(), TILE, Vec::from_iter(cards))),
            back_button(Action::Back),
        )
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Open(index) => Next::Replace(open_with(self.0[index].clone())),
            Action::Back => Next::Pop,
        }
    }
}
