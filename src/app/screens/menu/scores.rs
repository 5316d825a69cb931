//! The top tens.

use glam::vec2;
use strum::VariantArray;

use crate::app::page::Page;
use crate::app::screen::Next;
use crate::app::services::Services;
use crate::game::Difficulty;
use crate::input::Input;
use crate::modes::{Mode, Ranking};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Icon, Ink, Painter, Style, avatars};
use crate::store::TopTen;
use crate::text::thousands;
use crate::ui::{Button, after, footer, heading};

pub struct Scores {
    table: TopTen,
    /// The run to pick out.
    newest: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    NextMode,
    NextDifficulty,
}

impl Scores {
    pub fn new(table: TopTen, newest: Option<u64>) -> Self {
        Self { table, newest }
    }
}

impl Page for Scores {
    type Action = Action;

    fn name(&self) -> &'static str {
        "scores"
    }

    fn buttons(&self, services: &Services) -> Vec<Button<Action>> {
        vec![
            Button::new(footer(3)(1), "Back", Action::Back),
            Button::new(footer(3)(0), self.table.mode.title, Action::NextMode).detail("Change the game"),
            Button::new(footer(3)(2), self.table.difficulty.to_string(), Action::NextDifficulty)
                .detail("Change the difficulty")
                .enabled_if(!services.store.is_kiosk),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Services) -> Next {
        match action {
            Action::Back => return Next::Pop,
            Action::NextMode => {
                let is_ranked =
                    |mode: &Mode| mode.ranking == Ranking::TopTen && (self.table.pack.is_none() || mode.has_bricks());
                let ranked: Vec<_> = Mode::ALL.iter().copied().filter(is_ranked).collect();
                self.table.mode = after(&ranked, self.table.mode);
            }
            Action::NextDifficulty => self.table.difficulty = after(Difficulty::VARIANTS, self.table.difficulty),
        }
        Next::Stay
    }

    fn draw(&mut self, services: &Services, _: &Input, painter: &mut Painter) {
        let progress = &services.store.progress;
        let usual_title = if services.store.is_kiosk { "Today's best" } else { "High scores" };
        let title = self.table.pack.as_ref().map_or(usual_title, |pack| &pack.title);
        heading(painter, &format!("{title}: {}, {}", self.table.mode.title, self.table.difficulty));
        let table = progress.table(&self.table);
        if table.is_empty() {
            painter.text(
                "No scores yet. The first is yours for the taking.",
                FIELD.centre(),
                Style::quiet(22.0).centred(),
            );
        }
        for (place, entry) in table.iter().enumerate() {
            let row = Rect::new(100.0, 112.0 + 45.0 * place as f32, 760.0, 40.0);
            let ink = if Some(entry.run) == self.newest { Ink::GOLD } else { Ink::TEXT };
            let at = |share| row.at(vec2(share, 0.5));
            painter.slab(row, 8.0, Ink::CARD.faded(0.8));
            painter.text(&(place + 1).to_string(), at(0.07), Style::quiet(20.0).right());
            if entry.creature.is_some() {
                avatars::draw(painter, at(0.115), 36.0, entry.creature);
            }
            painter.text(
                if entry.initials.is_empty() { "–" } else { &entry.initials },
                at(0.16),
                Style::bold(22.0).ink(ink).within(110.0),
            );
            if self.table.mode.has_bricks() {
                painter.text(&(self.table.mode.stage_title)(entry.level), at(0.33), Style::quiet(18.0));
            }
            if entry.helped {
                painter.icon(Icon::Lifebuoy, at(0.55), 26.0, Ink::FOAM);
                painter.text("With help", at(0.58), Style::plain(18.0).ink(Ink::FOAM));
            }
            painter.text(&thousands(entry.score), at(0.96), Style::bold(22.0).ink(ink).right());
        }
    }
}
