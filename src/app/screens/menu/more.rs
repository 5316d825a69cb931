//! What the title leads to besides the games.

use super::help::Help;
use super::saved::Saved;
use super::scores::Scores;
use super::settings::SettingsPage;
use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::input::Input;
use crate::locale::tr;
use crate::render::{Icon, Ink};
use crate::ui::theme::{GAP, TILE};
use crate::ui::{Node, Question, Venue, back_button, button, column, grid, heading, icon, page};

pub struct More;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    OwnLevels,
    Runs,
    Scores,
    Settings,
    Help,
    Quit,
    Back,
}

impl Page for More {
    type Action = Action;

    fn name(&self) -> &'static str {
        "more"
    }

    fn view<'a>(&'a self, services: &'a Services, _: &'a Input) -> Node<'a, Action> {
        let tile =
            |label, shape, action| button(label, action).under(column(icon(shape, Ink::FOAM)).padding(GAP).grow());
        let scores = tile(tr!("scores"), Icon::Cup, Action::Scores);
        let help = tile(tr!("help"), Icon::Question, Action::Help);
        let tiles = match services.viewer().venue {
            Venue::Kiosk => vec![scores, help],
            Venue::Home => vec![
                tile(tr!("your-levels"), Icon::Pencil, Action::OwnLevels),
                scores,
                tile(tr!("all-runs"), Icon::List, Action::Runs).enabled_if(!services.store.runs.runs.is_empty()),
                tile(tr!("settings"), Icon::Sliders, Action::Settings),
                help,
                tile(tr!("quit"), Icon::Exit, Action::Quit).asking(Question::ByHand(tr!("quit-question"))),
            ],
        };
        page(heading(tr!("more")), grid(3, TILE, tiles), back_button(Action::Back))
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Next {
        match action {
            Action::OwnLevels => Next::Browse(services.store.folders.own_levels()),
            Action::Runs => Saved::default().pushed(),
            Action::Scores => Scores::latest(services).pushed(),
            Action::Settings => SettingsPage.pushed(),
            Action::Help => Help::with_lesson().pushed(),
            Action::Quit => Next::Quit,
            Action::Back => Next::Pop,
        }
    }
}
