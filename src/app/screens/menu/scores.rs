//! The top tens.

use strum::VariantArray;

use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::avatar;
use crate::app::screens::ranking::ranked_row;
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::locale::{Message, tr};
use crate::modes::{Mode, Ranking};
use crate::store::{HighScore, Progress, TopTen};
use crate::ui::theme::{BODY, SMALL_GAP};
use crate::ui::{Node, Venue, after, back_button, button, column, heading, page, spacer, text};

pub struct Scores {
    table: TopTen,
    /// The run to pick out.
    newest: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Back,
    NextMode,
    NextDifficulty,
    NextTide,
}

impl Scores {
    pub fn new(table: TopTen, newest: Option<u64>) -> Self {
        Self { table, newest }
    }

    /// Opens at the table that a run has just entered, or else at the first one that has a score.
    pub fn latest(services: &Services) -> Self {
        let store = &services.store;
        let usual = TopTen::built_in(Mode::CLASSIC, store.profile().difficulty);
        let difficulties = [usual.difficulty].into_iter().chain(Difficulty::VARIANTS.iter().copied());
        let all =
            difficulties.flat_map(|difficulty| Mode::ALL.iter().map(move |&mode| TopTen::built_in(mode, difficulty)));
        let table =
            services.last_table.clone().into_iter().chain(all).find(|table| !store.progress.table(table).is_empty());
        Self::new(table.unwrap_or(usual), None)
    }

    fn entry<'a>(&self, place: usize, entry: &HighScore) -> Node<'a, Action> {
        let initials = Message::verbatim(if entry.initials.is_empty() { "–" } else { &entry.initials });
        let level = self.table.mode.has_bricks().then(|| (self.table.mode.stage_title)(entry.level));
        let note = Message::facts(level.into_iter().chain(entry.helped.then(|| tr!("with-help"))));
        let creature = entry.creature.map_or_else(spacer, |creature| avatar(Some(creature)));
        ranked_row(place + 1, creature, (initials, note), entry.score, Some(entry.run) == self.newest)
    }
}

/// Of all the players.
fn deepest_tide(services: &Services) -> u32 {
    services.store.progress.everyones().map(Progress::tide).max().unwrap_or(0)
}

impl Page for Scores {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "scores"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let title = match &self.table.pack {
            Some(pack) => heading(Message::verbatim(&pack.title)),
            None => column((
                heading(tr!("high-scores")).only_at(Venue::Home),
                heading(tr!("todays-best")).only_at(Venue::Kiosk),
            )),
        };
        let table = services.store.progress.table(&self.table);
        let rows = Vec::from_iter(table.iter().enumerate().map(|(place, entry)| self.entry(place, entry)));
        let body = if rows.is_empty() { text(tr!("no-scores"), BODY) } else { column(rows).gap(SMALL_GAP) };
        let next_tide = (self.table.mode.has_tides() && self.table.pack.is_none() && deepest_tide(services) > 0)
            .then(|| button(tr!("tide", number = self.table.tide), Action::NextTide).detail(tr!("change-tide")));
        let buttons = (
            button(self.table.mode.title(), Action::NextMode).detail(tr!("change-game")),
            back_button(Action::Back).default_if(true),
            button(self.table.difficulty.title(), Action::NextDifficulty)
                .detail(tr!("change-difficulty"))
                .only_at(Venue::Home),
            next_tide,
        );
        page(title, body, buttons)
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::NextMode => {
                let is_ranked =
                    |mode: &Mode| mode.ranking == Ranking::TopTen && (self.table.pack.is_none() || mode.has_bricks());
                let ranked: Vec<_> = Mode::ALL.iter().copied().filter(is_ranked).collect();
                self.table.mode = after(&ranked, self.table.mode);
                self.table.tide = 0;
            }
            Action::NextTide => self.table.tide = (self.table.tide + 1) % (deepest_tide(services) + 1),
            Action::NextDifficulty => self.table.difficulty = after(Difficulty::VARIANTS, self.table.difficulty),
        }
        Next::Stay
    }
}
