//! The medals of one month's daily dives.

use glam::{Vec2, vec2};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::app::page::Page;
use crate::app::screen::{Next, ScreenFlags};
use crate::app::screens::pictures::art;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::play::daily;
use crate::render::{Icon, Ink};
use crate::store::Progress;
use crate::ui::theme::{CAPTION, NOTE, SMALL_GAP};
use crate::ui::{Node, back_button, button, column, heading, icon, page, panel, row, spacer, text};

const DAY: Vec2 = vec2(116.0, 66.0);
const DAYS_A_WEEK: usize = 7;

pub struct Calendar {
    first_of_month: Date,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// By this many months.
    Turn(i8),
    Back,
}

impl Calendar {
    pub fn of(day: Date) -> Self {
        Self { first_of_month: day.first_of_month() }
    }
}

/// A day that was played and earned no medal still counts for the streak, so it has a flame.
fn cell<'a>(day: Date, progress: &Progress) -> Node<'a, Action> {
    let style = if day == daily::today() { CAPTION.ink(Ink::GOLD) } else { NOTE };
    let mark = progress.day_best(day).map_or_else(spacer, |best| best.medal.map_or(icon(Icon::Flame, Ink::QUIET), art));
    panel(row((text(Message::number(u32::from(day.day().unsigned_abs())), style).width(34.0), mark)).gap(0.0)).size(DAY)
}

impl Page for Calendar {
    type Action = Action;
    const FLAGS: ScreenFlags = ScreenFlags { shows_the_run: false, ..ScreenFlags::STILL };

    fn name(&self) -> &'static str {
        "calendar"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let first = self.first_of_month;
        let blank = || spacer().size(DAY);
        let mut cells = Vec::from_iter((0..first.weekday().to_monday_zero_offset()).map(|_| blank()));
        let days = first.series(1.day()).take_while(|day| day.month() == first.month());
        cells.extend(days.map(|day| cell(day, &services.store.progress)));
        cells.resize_with(cells.len().next_multiple_of(DAYS_A_WEEK), blank);
        let names =
            Weekday::Monday.cycle_forward().take(DAYS_A_WEEK).map(|day| text(named("weekday", day), NOTE).width(DAY.x));
        let mut weeks = vec![row(Vec::from_iter(names)).gap(SMALL_GAP)];
        while !cells.is_empty() {
            weeks.push(row(Vec::from_iter(cells.drain(..DAYS_A_WEEK))).gap(SMALL_GAP));
        }
        let title =
            tr!("month-of-year", month = u32::from(first.month().unsigned_abs()), year = first.year().to_string());
        let buttons = (
            button(Message::page_arrows(1)[0].clone(), Action::Turn(-1)),
            back_button(Action::Back).default_if(true),
            button(Message::page_arrows(1)[1].clone(), Action::Turn(1))
                .enabled_if(first.last_of_month() < daily::today()),
        );
        page(heading(title), column(weeks).gap(SMALL_GAP), buttons)
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        let Action::Turn(months) = action else { return Next::Pop };
        self.first_of_month = self.first_of_month.saturating_add(months.months()).first_of_month();
        Next::Stay
    }
}
