//! One player's own page: how long they have played and how far they have reached, day by day.

use glam::{Vec2, vec2};
use jiff::civil::Date;

use super::adopt::Adopt;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::play::daily;
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Ink, Painter, Style, avatars};
use crate::store::{PlayerId, Store};
use crate::ui::{Button, Question, footer};

const DAYS_SHOWN: usize = 14;
const CHARTS: [Rect; 2] = [Rect::new(30.0, 112.0, 900.0, 206.0), Rect::new(30.0, 328.0, 900.0, 206.0)];
const UNDO: Rect = Rect::new(20.0, 16.0, 230.0, 78.0);

pub struct Days;

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Add,
    Delete,
    BringBack(PlayerId),
}

/// Brings back the player who was deleted last.
pub fn undo_button<A>(store: &Store, action: fn(PlayerId) -> A) -> Option<Button<A>> {
    let (player, profile) = store.last_deleted()?;
    Some(Button::new(UNDO, "Bring back", action(player)).detail(profile.title()))
}

impl Page for Days {
    type Action = Action;

    fn name(&self) -> &'static str {
        "days"
    }

    fn buttons(&self, Services { store, .. }: &Services) -> Vec<Button<Action>> {
        let mut buttons = vec![
            Button::new(footer(3)(0), "Back", Action::Back),
            Button::new(footer(3)(1), "New player", Action::Add).detail("With a map of their own"),
            Button::new(footer(3)(2), "Delete", Action::Delete)
                .detail(store.profile().title())
                .asking(Question::Always(
                    "Delete this player, with their map, pearls and runs?\nYou can bring them back for 30 days.",
                ))
                .enabled_if(store.players().len() > 1),
        ];
        buttons.extend(undo_button(store, Action::BringBack));
        buttons
    }

    fn act(&mut self, action: Action, Services { store, notices, .. }: &mut Services) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::Add => return Next::Push(Adopt.boxed()),
            Action::Delete => {
                notices.add(format!("{} is deleted", store.profile().title()));
                store.delete_host();
                // With others left, "Who is playing?" is below this page. Nobody else's Delete may come under the hand.
                return if store.players().len() > 1 { Next::Pop } else { Next::Home(Some(Self.boxed())) };
            }
            Action::BringBack(player) => store.choose(player),
        }
        Next::Stay
    }

    fn draw(&mut self, Services { store, .. }: &Services, _: &Input, painter: &mut Painter) {
        let (profile, style) = (store.profile(), Style::bold(38.0).within(340.0));
        let left = FIELD.centre().x - painter.text_width(&profile.title(), style) / 2.0 + 42.0;
        avatars::draw(painter, vec2(left - 48.0, 56.0), 76.0, Some(profile.creature));
        painter.text(&profile.title(), vec2(left, 58.0), style);

        let mut days =
            Vec::from_iter(std::iter::successors(Some(daily::today()), |day| day.yesterday().ok()).take(DAYS_SHOWN));
        days.reverse();
        let activities = || days.iter().map(|&day| store.progress.activity(day));
        let minutes = Vec::from_iter(activities().map(|activity| (activity.seconds as f32 / 60.0).ceil()));
        let sweeps = Vec::from_iter(activities().map(|activity| activity.sweep_palms));
        draw_bars(painter, CHARTS[0], "Minutes played", &minutes, 0, avatars::ink(profile.creature));
        draw_bars(painter, CHARTS[1], "Widest sweep, in palm widths", &sweeps, 1, Ink::FOAM);
        draw_dates(painter, &days);
    }
}

/// The middle of the column for the day at `index`.
fn column_x(index: usize) -> f32 {
    CHARTS[0].grown(-10.0).at(Vec2::X * (index as f32 + 0.5) / DAYS_SHOWN as f32).x
}

fn draw_bars(painter: &mut Painter, card: Rect, title: &str, values: &[f32], decimals: usize, ink: Ink) {
    painter.slab(card, 14.0, Ink::CARD);
    painter.text(title, card.min + vec2(20.0, 26.0), Style::bold(20.0));
    let (foot, most) = (card.max.y - 12.0, values.iter().copied().fold(1.0, f32::max));
    for (index, &value) in values.iter().enumerate() {
        let (x, height) = (column_x(index), 3.0 + 116.0 * value.max(0.0) / most);
        painter.slab(Rect::new(x - 22.0, foot - height, 44.0, height), 5.0, if value > 0.0 { ink } else { Ink::EDGE });
        if value > 0.0 {
            let label = Style::bold(18.0).centred().within(58.0);
            painter.text(&format!("{value:.decimals$}"), vec2(x, foot - height - 15.0), label);
        }
    }
}

fn draw_dates(painter: &mut Painter, days: &[Date]) {
    for (index, day) in days.iter().enumerate() {
        let (words, ink) = if index + 1 == days.len() {
            ("Today".into(), Ink::GOLD)
        } else {
            (day.strftime("%a").to_string(), Ink::TEXT)
        };
        painter.text(&words, vec2(column_x(index), 552.0), Style::bold(17.0).ink(ink).centred().within(56.0));
    }
}
