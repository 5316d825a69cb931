//! Choosing the level to start from, among those unlocked: a game's own, or a pack's.

use std::sync::Arc;

use glam::vec2;

use crate::app::page::{Page, back_on_escape};
use crate::app::screen::{NewRun, Next};
use crate::app::screens::cards::{PER_PAGE, card, level_button};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::Level;
use crate::modes::Mode;
use crate::packs::{Pack, Playlist};
use crate::rect::Rect;
use crate::render::{Ink, Painter, Style, bricks, stars};
use crate::store::{Progress, Record};
use crate::ui::{Button, Pages, footer, paged_heading};

pub struct Stages {
    mode: Mode,
    /// The game's or the pack's.
    title: String,
    /// Where `levels` are from, unless they are the game's own.
    pack: Option<Arc<Pack>>,
    levels: Vec<Level>,
    record: Record,
    pages: Pages,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(usize),
    Turn(usize),
    Back,
}

impl Stages {
    pub fn new(mode: Mode, pack: Option<Arc<Pack>>, progress: &Progress) -> Self {
        let record = progress.record(pack.as_ref().map(|pack| &pack.identity)).clone();
        let (title, levels) = match &pack {
            Some(pack) => (pack.identity.title.clone(), pack.levels().cloned().collect()),
            None => (mode.title.into(), mode.levels()),
        };
        let mut pages = Pages { page: record.cleared(mode) / PER_PAGE, size: PER_PAGE };
        pages.keep_within(levels.len());
        Self { mode, title, pack, levels, record, pages }
    }

    fn is_open(&self, stage: usize) -> bool {
        self.record.is_open(self.mode, stage, self.pack.as_ref().map_or(&[], |pack| &pack.identity.fingerprints))
    }
}

impl Page for Stages {
    type Action = Action;

    fn name(&self) -> &'static str {
        "levels"
    }

    fn buttons(&self, _: &Services) -> Vec<Button<Action>> {
        let button = |(stage, level)| level_button(stage, level, Action::Play(stage)).enabled_if(self.is_open(stage));
        let mut buttons: Vec<_> = self.pages.of(&self.levels).map(button).collect();
        // The newest level comes first, and so has the focus.
        buttons.reverse();
        buttons.push(Button::new(footer(3)(1), "Back", Action::Back));
        buttons.extend(self.pages.turners(self.levels.len(), 3, Action::Turn));
        buttons.extend(self.pages.leapers(self.levels.len(), Action::Turn));
        buttons
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Play(first_stage) => {
                let pack = self.pack.take().map(Playlist::new);
                return Next::start(NewRun { first_stage, pack, ..NewRun::of(self.mode) });
            }
            Action::Turn(page) => self.pages.page = page,
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.pages.turn_by_keys(self.levels.len(), input);
        back_on_escape(input)
    }

    fn draw(&mut self, _: &Services, _: &Input, painter: &mut Painter) {
        let count = self.levels.len();
        paged_heading(
            painter,
            "Start from",
            &format!("{}  ·  {} of {count} cleared", self.title, self.record.cleared(self.mode).min(count)),
        );
        self.pages.draw_place(painter, count);
        for (stage, level) in self.pages.of(&self.levels) {
            let picture = card(stage).1;
            bricks::thumbnail(painter, picture, level);
            if let Some(pack) = self.pack.as_ref().filter(|_| self.is_open(stage)) {
                let earned = self.record.level_best(pack.identity.fingerprints[stage]).stars;
                let foot = Rect::around(picture.at(vec2(0.5, 0.93)), vec2(74.0, 24.0));
                painter.slab(foot, 12.0, Ink::CARD);
                stars::row(painter, foot.centre(), 20.0, &earned);
            } else if !self.is_open(stage) {
                painter.slab(picture.grown(2.0), 0.0, Ink::SEA_TOP.faded(0.72));
                painter.text("Locked", picture.centre(), Style::bold(16.0).centred());
            }
        }
    }
}
