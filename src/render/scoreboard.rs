//! The upper part of the panel during a run.

use glam::{Vec2, vec2};

use super::layout::PANEL;
use super::{Ink, Painter, Style, capsules, pieces};
use crate::game::{Breaker, Cutout, Duo, Game, Run};
use crate::rect::Rect;
use crate::text::thousands;

/// `best` is the top score of the run's table, if there is one.
pub fn draw(painter: &mut Painter, run: &Run, best: Option<u32>) {
    let (status, setup) = (run.game.rules().status(), &run.setup);
    let at = |y: f32| vec2(PANEL.min.x, y);
    let level = run.game.breaker().map_or_else(String::new, |_| format!("  ·  Level {}", run.stage + 1));
    painter.text(&format!("{}{level}", setup.difficulty.title()), at(12.0), Style::quiet(15.0));
    let name = if run.stage_name.is_empty() { setup.mode.title() } else { &run.stage_name };
    painter.text(name, at(42.0), Style::bold(24.0).within(PANEL.size().x));
    painter.text("Score", at(92.0), Style::quiet(15.0));
    if let Some(best) = best {
        painter.text(&format!("Best {}", thousands(best)), vec2(PANEL.max.x, 92.0), Style::quiet(15.0).right());
    }
    painter.text(&thousands(run.game.rules().table_score()), at(128.0), Style::bold(44.0));
    let hearts = if matches!(run.game, Game::Pong(_)) { 0 } else { status.lives };
    for life in 0..hearts {
        pieces::heart(painter, at(178.0) + Vec2::X * (12.0 + 27.5 * life as f32), 24.0, Ink::DANGER);
    }
    match &run.game {
        Game::Bricks(game) | Game::Duo(Duo(game)) => meters(painter, game),
        Game::Pong(_) => painter.text("First to seven wins", at(178.0), Style::quiet(17.0)),
        Game::Cutout(game) => {
            let label = format!(
                "Wall {} of {}  ·  Streak {}",
                (game.walls_done + 1).min(Cutout::WALLS),
                Cutout::WALLS,
                game.streak
            );
            meter(
                painter,
                Rect::new(PANEL.min.x, 216.0, PANEL.size().x, 32.0),
                &label,
                game.walls_done as f32 / Cutout::WALLS as f32,
                Ink::FOAM,
            );
        }
    }
}

fn meters(painter: &mut Painter, game: &Breaker) {
    let column = |side: f32, y: f32| Rect::new(PANEL.min.x + side * 130.0, y, 118.0, 32.0);
    let combo_ink = if game.multiple() > 1 { Ink::GOLD } else { Ink::QUIET };
    meter(painter, column(0.0, 216.0), &format!("Combo ×{}", game.multiple()), game.towards_next_multiple(), combo_ink);
    let (word, ink) = if game.storm.is_ready() { ("Hit the ball!", Ink::GOLD) } else { ("Lightning", Ink::QUIET) };
    meter(painter, column(1.0, 216.0), word, game.storm.charge(), ink);
    for (place, (capsule, left)) in game.powers.active().enumerate() {
        let rect = column((place % 2) as f32, 274.0 + 46.0 * (place / 2) as f32);
        meter(painter, rect, capsule.about().label, left, capsules::ink(capsule));
    }
}

fn meter(painter: &mut Painter, rect: Rect, label: &str, share: f32, ink: Ink) {
    painter.text(label, rect.at(vec2(0.0, 0.25)), Style::bold(16.0).ink(ink));
    let bar = Rect { min: rect.at(vec2(0.0, 0.8)), ..rect };
    painter.slab(bar, 3.0, Ink::CARD);
    painter.slab(Rect { max: bar.at(vec2(share, 1.0)), ..bar }, 3.0, ink);
}
