//! The upper part of the panel during a run.

use glam::{Vec2, vec2};

use super::layout::PANEL;
use super::{Ink, Painter, Style, drawn, pieces};
use crate::game::Turns;
use crate::modes::Run;
use crate::rect::Rect;
use crate::text::thousands;

/// The left end of the row of hearts, and the first meter below it.
pub(super) const LIVES_AT: Vec2 = vec2(PANEL.min.x, 178.0);
pub(super) const FIRST_METER: Rect = Rect::new(PANEL.min.x, 216.0, PANEL.max.x - PANEL.min.x, 32.0);

/// `best` is the top score of the run's table, if there is one.
pub fn draw(painter: &mut Painter, run: &Run, best: Option<u32>) {
    let setup = &run.setup;
    let at = |y: f32| vec2(PANEL.min.x, y);
    let (level, name) = match run.game.turns().map(Turns::now) {
        Some((player, round)) => {
            let ending = if run.game.rules().status().phase.is_decided() { " is done" } else { "" };
            (format!("  ·  Round {} of {}", round + 1, Turns::ROUNDS), format!("Player {}{ending}", player + 1))
        }
        None if setup.mode.has_bricks() => {
            (format!("  ·  {}", (setup.mode.stage_title)(run.stage + 1)), run.stage_name.clone())
        }
        None => (String::new(), String::new()),
    };
    painter.text(&format!("{}{level}", setup.difficulty), at(12.0), Style::quiet(15.0));
    let name = if name.is_empty() { setup.mode.title } else { &name };
    painter.text(name, at(42.0), Style::bold(24.0).within(PANEL.size().x));
    painter.text("Score", at(92.0), Style::quiet(15.0));
    if let Some(best) = best {
        let is_beaten = run.game.rules().table_score() > best;
        let (words, ink) =
            if is_beaten { ("New best".into(), Ink::GOLD) } else { (format!("Best {}", thousands(best)), Ink::QUIET) };
        painter.text(&words, vec2(PANEL.max.x, 92.0), Style::quiet(15.0).ink(ink).right());
    }
    painter.text(&thousands(run.game.rules().table_score()), at(128.0), Style::bold(44.0));
    drawn(&run.game).draw_standing(painter);
}

pub(super) fn hearts(painter: &mut Painter, lives: u32) {
    for life in 0..lives {
        pieces::heart(painter, LIVES_AT + Vec2::X * (12.0 + 27.5 * life as f32), 24.0, Ink::DANGER);
    }
}

/// A label over a bar that is `share` full.
pub(super) fn meter(painter: &mut Painter, rect: Rect, label: &str, share: f32, ink: Ink) {
    painter.text(label, rect.at(vec2(0.0, 0.25)), Style::bold(16.0).ink(ink));
    let bar = Rect { min: rect.at(vec2(0.0, 0.8)), ..rect };
    painter.slab(bar, 3.0, Ink::CARD);
    painter.slab(Rect { max: bar.at(vec2(share, 1.0)), ..bar }, 3.0, ink);
}
