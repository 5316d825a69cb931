//! Choosing the level to start from, among those unlocked: a game's own, or a pack's.

use std::sync::Arc;

use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{NewRun, Next};
use crate::app::screens::cards::{CARDS_PER_PAGE, card_grid, level_card, thumbnail};
use crate::app::services::Services;
use crate::input::Input;
use crate::level::Level;
use crate::locale::{Message, tr};
use crate::modes::{Mode, Rival, Walls};
use crate::packs::{Pack, Playlist};
use crate::play::Seat;
use crate::render::{Icon, Ink, stars};
use crate::store::{Progress, Record};
use crate::ui::theme::GAP;
use crate::ui::{Node, Pages, Turn, back_button, column, icon, picture};

pub struct Stages {
    mode: Mode,
    /// The game's or the pack's.
    title: Message,
    /// Where `levels` are from, unless they are the game's own.
    pack: Option<Arc<Pack>>,
    levels: Vec<Level>,
    record: Record,
    pages: Pages,
    rival: Rival,
    seats: Vec<Seat>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(usize),
    Turn(Turn),
    Back,
}

impl Stages {
    /// Starts `run`, unless its game has several open levels to choose from.
    pub fn open(run: NewRun, progress: &Progress) -> Next {
        if matches!(run.mode.walls, Walls::Designed(_)) && progress.cleared(run.mode) > 0 {
            Self { rival: run.rival, seats: run.seats, ..Self::new(run.mode, None, progress) }.pushed()
        } else {
            Next::start(run)
        }
    }

    pub fn new(mode: Mode, pack: Option<Arc<Pack>>, progress: &Progress) -> Self {
        let record = progress.record(pack.as_ref().map(|pack| &pack.identity)).clone();
        let (title, levels) = match &pack {
            Some(pack) => (Message::verbatim(&pack.identity.title), pack.levels().cloned().collect()),
            None => (mode.title(), mode.levels()),
        };
        let mut pages = Pages { page: record.cleared(mode) / CARDS_PER_PAGE, size: CARDS_PER_PAGE };
        pages.keep_within(levels.len());
        Self { mode, title, pack, levels, record, pages, rival: Rival::Either, seats: Vec::new() }
    }

    fn is_open(&self, stage: usize) -> bool {
        self.record.is_open(self.mode, stage, self.pack.as_ref().map_or(&[], |pack| &pack.identity.fingerprints))
    }

    fn face(&self, stage: usize) -> Node<'_, Action> {
        if !self.is_open(stage) {
            return column(icon(Icon::Lock, Ink::EDGE)).padding(GAP).grow();
        }
        let earned = self.pack.as_ref().map(|pack| self.record.level_best(pack.identity.fingerprints[stage]).stars);
        let earned = earned
            .map(|earned| picture(move |painter, rect| stars::row(painter, rect.centre(), 20.0, &earned)).height(20.0));
        column((thumbnail(&self.levels[stage]), earned)).gap(0.0).grow()
    }
}

impl Page for Stages {
    type Action = Action;

    fn name(&self) -> &'static str {
        "levels"
    }

    fn view<'a>(&'a self, _: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let count = self.levels.len();
        let newest = self.pages.of(&self.levels).map(|(stage, _)| stage).filter(|&stage| self.is_open(stage)).last();
        let card = |(stage, level)| {
            level_card(stage, level, self.face(stage), Action::Play(stage))
                .enabled_if(self.is_open(stage))
                .default_if(Some(stage) == newest)
        };
        let cleared = tr!("levels-cleared", cleared = self.record.cleared(self.mode).min(count), count = count);
        let cards = card_grid(Vec::from_iter(self.pages.of(&self.levels).map(card)));
        self.pages.view((count, Action::Turn), (self.title.clone(), Some(cleared)), cards, back_button(Action::Back))
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Play(first_stage) => {
                let pack = self.pack.take().map(Playlist::new);
                return Next::start(NewRun {
                    first_stage,
                    rival: self.rival,
                    pack,
                    seats: self.seats.clone(),
                    ..NewRun::of(self.mode)
                });
            }
            Action::Turn(turn) => self.pages.turn(turn, self.levels.len()),
            Action::Back => return Next::Pop,
        }
        Next::Stay
    }

    fn update(&mut self, _: &mut Services, input: &Input) -> Next {
        self.pages.update(self.levels.len(), input);
        pop_on_back(input)
    }
}
