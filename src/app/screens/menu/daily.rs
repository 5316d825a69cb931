//! A day's dive, before and after it is played: its rule, its medals, the household's scores, and the line to share.

use std::cmp::Reverse;

use glam::{Vec2, vec2};
use jiff::civil::Date;
use strum::VariantArray;

use super::calendar::Calendar;
use crate::app::page::{Page, pop_on_back};
use crate::app::screen::{NewRun, Next, ScreenFlags};
use crate::app::screens::pictures::{art, avatar};
use crate::app::screens::prizes;
use crate::app::services::Services;
use crate::game::{Phase, Terms};
use crate::input::Input;
use crate::level::DAILY_WALLS;
use crate::locale::{Message, named, tr};
use crate::modes::{Medal, Mode};
use crate::play::{Session, daily};
use crate::render::Ink;
use crate::render::avatars::Avatar;
use crate::store::Store;
use crate::task::Task;
use crate::ui::theme::{BODY, CAPTION, DISPLAY, LABEL, LEAD, NOTE, SMALL_GAP};
use crate::ui::{Node, Venue, back_button, button, column, page, panel, picture, row, spacer, text};
use crate::window::clipboard;

const RULE: Vec2 = vec2(520.0, 170.0);
const MEDAL: Vec2 = vec2(116.0, 170.0);
const SCORE_ROW: Vec2 = vec2(520.0, 36.0);
const MOST_SCORE_ROWS: usize = 4;

pub struct Daily {
    day: Date,
    /// How the dive that has just been played ended. `None` if the page was opened from the menu.
    ending: Option<Phase>,
    copying: Option<Task<anyhow::Result<()>>>,
    is_copied: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Copy,
    Dive,
    Calendar,
    Leave,
}

impl Daily {
    pub fn of(day: Date) -> Self {
        Self { day, ending: None, copying: None, is_copied: false }
    }

    pub fn after_dive(day: Date, session: &Session) -> Self {
        Self { ending: Some(session.phase()), ..Self::of(day) }
    }

    fn rule<'a>(&self) -> Option<Node<'a, Action>> {
        let rule = Terms::of_the_day(daily::seed_of(self.day)).rule?;
        let words =
            column((text(named("rule", rule), LEAD.ink(Ink::GOLD)), text(named("twist", rule), BODY))).gap(SMALL_GAP);
        Some(panel(row((art(rule).width(RULE.y - 20.0).rigid(), words.grow()))).size(RULE))
    }

    fn medals<'a>(&self, services: &Services) -> Vec<Node<'a, Action>> {
        let earned = services.store.progress.day_best(self.day).and_then(|best| best.medal);
        let medal = |&medal: &Medal| {
            let score =
                services.par.of(self.day).map_or(Message::verbatim("…"), |par| Message::number(par.score_for(medal)));
            let note = (earned >= Some(medal)).then(|| text(tr!("medal-earned"), CAPTION.ink(Ink::GOLD)));
            let veil = (self.ending.is_some() && earned < Some(medal)).then_some(Ink::NIGHT.faded(0.65));
            let shown = picture(move |painter, rect| {
                painter.art(medal, rect.centre(), rect.size().min_element());
                if veil.is_some() {
                    painter.turned_art(medal, rect.centre(), rect.size().min_element(), Vec2::Y, veil);
                }
            });
            column((shown, text(score, LABEL), column(note).height(24.0))).gap(0.0).size(MEDAL)
        };
        Medal::VARIANTS.iter().map(medal).collect()
    }

    /// The day's best of each player who has one, from the highest down.
    fn household<'a>(&self, store: &Store) -> Node<'a, Action> {
        let best_of = |(player, profile)| Some((player, profile, store.progress.of(player)?.day_best(self.day)?));
        let mut bests = Vec::from_iter(store.players().into_iter().filter_map(best_of));
        // Whoever is playing always sees their own row.
        bests.sort_by_key(|&(player, _, best)| Reverse((store.host() == Some(player), best.score)));
        bests.truncate(MOST_SCORE_ROWS);
        bests.sort_by_key(|(_, _, best)| Reverse(best.score));
        let rows = bests.into_iter().map(|(player, profile, best)| {
            let style = if store.host() == Some(player) { LABEL.ink(Ink::GOLD) } else { LABEL };
            let cells = row((
                avatar(Avatar::of(Some(player), store)).width(SCORE_ROW.y),
                text(profile.title(), style.left()).grow(),
                best.helped.then(|| text(tr!("with-help"), NOTE)),
                text(Message::number(best.score), style.right()).width(130.0),
                best.medal.map_or_else(spacer, art).width(SCORE_ROW.y),
            ));
            panel(cells).padding(1.0).size(SCORE_ROW)
        });
        column(Vec::from_iter(rows)).gap(SMALL_GAP).only_at(Venue::Home)
    }
}

impl Page for Daily {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_score: false, ..ScreenFlags::MOVING };
    const OVER_GAME: bool = true;

    fn name(&self) -> &'static str {
        match self.ending {
            Some(Phase::Cleared) => "victory",
            Some(_) => "over",
            None => "daily",
        }
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let progress = &services.store.progress;
        let title = match self.ending {
            Some(Phase::Cleared) => text(tr!("daily-cleared"), DISPLAY.ink(Ink::GOLD)),
            Some(_) => text(tr!("daily-over"), DISPLAY),
            None => text(tr!("daily-today"), DISPLAY),
        };
        let dive = services.session().map(|session| {
            let walls = tr!("walls-cleared", cleared = session.walls_cleared(), count = DAILY_WALLS);
            text(Message::facts([tr!("points", count = session.score()), walls]), LEAD.ink(Ink::FOAM))
        });
        let line = daily::share_line(progress, self.day);
        let copy = line.as_ref().map(|_| {
            let copy = match self.is_copied {
                true => button(tr!("copied"), Action::Copy).detail(tr!("paste-before-quitting")),
                false => button(tr!("copy-to-share"), Action::Copy),
            };
            copy.only_at(Venue::Home)
        });
        let buttons = (
            if self.ending.is_some() { button(tr!("main-menu"), Action::Leave) } else { back_button(Action::Leave) },
            button(if line.is_some() { tr!("play-again") } else { tr!("play") }, Action::Dive).primary(),
            copy,
            button(tr!("calendar"), Action::Calendar).only_at(Venue::Home),
        );
        let body = (
            dive,
            row((self.rule(), self.medals(services))),
            self.household(&services.store),
            text(line.unwrap_or(tr!("daily-next")), NOTE),
        );
        column((page(title, body, buttons).grow(), self.ending.map(|_| prizes::deeds(services))))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::Copy => {
                let line = daily::share_line(&services.store.progress, self.day);
                self.copying =
                    line.map(|line| line.plain_text()).map(|line| Task::start(move || Ok(clipboard::copy(line)?)));
                Next::Stay
            }
            Action::Dive => Next::start(NewRun::of(Mode::DAILY)),
            Action::Calendar => Calendar::of(self.day).pushed(),
            Action::Leave if self.ending.is_none() => Next::Pop,
            Action::Leave => Next::Home(None),
        }
    }

    fn update(&mut self, services: &mut Services, input: &Input) -> Next {
        services.par.update(self.day, &mut services.store.progress);
        match self.copying.as_ref().and_then(Task::poll) {
            Some(Ok(())) => self.is_copied = true,
            Some(Err(error)) => services.notices.add(tr!("cannot-copy-line", why = error.to_string())),
            None => {}
        }
        pop_on_back(input)
    }
}
