//! One player's own page: how long they have played and how far they have reached, day by day.

use jiff::civil::Date;

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::screens::pictures::avatar;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::{Message, named, tr};
use crate::play::daily;
use crate::render::{Ink, avatars};
use crate::ui::theme::PADDING;
use crate::ui::theme::{BUTTON, CAPTION, HINT, NOTE, SMALL_GAP};
use crate::ui::{Node, Question, back_button, button, column, heading, page, panel, picture, row, spacer, text};

const DAYS_SHOWN: usize = 14;
const TALLEST_BAR: f32 = 110.0;

pub struct Days;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Back,
    Delete,
}

impl Page for Days {
    type Action = Action;

    fn name(&self) -> &'static str {
        "days"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let store = &services.store;
        let profile = store.profile();
        let mut days =
            Vec::from_iter(std::iter::successors(Some(daily::today()), |day| day.yesterday().ok()).take(DAYS_SHOWN));
        days.reverse();
        let activities = || days.iter().map(|&day| store.progress.activity(day));
        let minutes = activities()
            .map(|activity| activity.seconds.div_ceil(60))
            .map(|minutes| (minutes as f32, Message::number(minutes)));
        let sweeps = activities().map(|activity| (activity.sweep_palms, Message::number(activity.sweep_palms)));
        let weekday = |&day: &Date| match day == daily::today() {
            true => text(tr!("today"), HINT).grow(),
            false => text(named("weekday", day.weekday()), NOTE).grow(),
        };
        let question = tr!("delete-player-question");
        let delete = button(tr!("delete"), Action::Delete).detail(profile.title()).asking(Question::Always(question));
        page(
            row((avatar(Some(profile.creature)).width(BUTTON.y), heading(profile.title()))),
            (
                bar_chart(tr!("minutes-played"), minutes.collect(), avatars::ink(profile.creature)),
                bar_chart(tr!("widest-sweep"), sweeps.collect(), Ink::FOAM),
                row(Vec::from_iter(days.iter().map(weekday))).gap(SMALL_GAP).padding(PADDING).height(40.0),
            ),
            (back_button(Action::Back), (store.players().len() > 1).then_some(delete)),
        )
    }

    fn act(&mut self, action: Action, Services { store, notices, .. }: &mut Services) -> Next {
        if action == Action::Delete {
            notices.add(tr!("player-deleted", name = store.profile().title()));
            store.delete_host();
        }
        Next::Pop
    }
}

/// Each bar is a value with its label.
fn bar_chart<'a>(title: Message, bars: Vec<(f32, Message)>, ink: Ink) -> Node<'a, Action> {
    let most = bars.iter().map(|&(value, _)| value).fold(1.0, f32::max);
    let bar = |(value, label): (f32, Message)| {
        let ink = if value > 0.0 { ink } else { Ink::EDGE };
        let slab = picture(move |painter, rect| painter.slab(rect, 5.0, ink))
            .height(3.0 + TALLEST_BAR * value.max(0.0) / most);
        column((spacer(), (value > 0.0).then(|| text(label, CAPTION)), slab)).gap(0.0).grow()
    };
    panel(column((text(title, CAPTION), row(Vec::from_iter(bars.into_iter().map(bar))).gap(SMALL_GAP).grow()))).grow()
}
