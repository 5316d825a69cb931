//! How a run stands: its lives, score and gauges under the paddle, and its level beside the field.

use glam::{Vec2, vec2};

use super::drawn;
use crate::game::{Game, Rules, Terms, Turns};
use crate::locale::{Message, named, tr};
use crate::play::Session;
use crate::rect::Rect;
use crate::render::layout::{MARGIN, SEABED};
use crate::render::{Icon, Ink, Painter, Style, skins, stars, upgrades};
use crate::store::Store;
use crate::text::printable;

const RULE_PICTURE: f32 = 84.0;
const NAME_CHARS: usize = 36;
/// More lives are shown as a number.
const MOST_HEARTS: u32 = 5;
const GAUGE_RADIUS: f32 = 19.0;
const GAUGE_PITCH: f32 = 46.0;
/// A gauge fills in this many steps, since each is kept.
const GAUGE_STEPS: f32 = 24.0;

/// A place on the line of the score.
pub fn on_seabed(x: f32) -> Vec2 {
    SEABED.centre().with_x(x)
}

pub fn draw(painter: &mut Painter, session: &Session, store: &Store) {
    let progress = &store.progress;
    // Pong has both of its scores on the court.
    if !matches!(session.run.game, Game::Pong(_)) {
        painter.text(&Message::number(session.score()), SEABED.centre() - Vec2::Y * 3.0, Style::bold(40.0).centred());
    }
    if let Some(score) = session.run.game.turns().and_then(Turns::score_to_beat) {
        let style = Style::bold(18.0).ink(Ink::GOLD).within(MARGIN.size().x);
        painter.text(&tr!("score-to-pass", score = score), on_seabed(MARGIN.min.x), style);
    }
    match &session.run.game {
        // A heat ends with its clock, and not after seven points or forty walls.
        Game::Pong(_) if session.is_heat => {}
        Game::Cutout(game) if session.is_heat => hearts(painter, game.status().lives),
        game => drawn(game).draw_standing(painter),
    }
    if let Some((par, medal)) = session.par.and_then(|par| Some((par, par.next_after(session.score())?))) {
        painter.art(medal, on_seabed(MARGIN.min.x + 16.0), 36.0);
        painter.text(&Message::number(par.score_for(medal)), on_seabed(MARGIN.min.x + 38.0), Style::bold(20.0));
    } else if let Some(best) = session.best_score(progress) {
        let (words, ink) = if session.score() > best {
            (tr!("new-best"), Ink::GOLD)
        } else {
            (tr!("best-score", score = best), Ink::QUIET)
        };
        painter.text(&words, on_seabed(MARGIN.min.x), Style::bold(18.0).ink(ink).within(MARGIN.size().x));
    }
    if session.is_heat {
        return;
    }
    let top = draw_level(painter, session, store);
    let top = draw_terms(painter, session.run.terms(), top);
    let Some(game) = session.run.game.breaker() else { return };
    if session.has_pearls && !session.is_practice() {
        skins::pearls(painter, on_seabed(232.0), session.pearls_held(progress), 26.0);
    }
    if let Some(goal) = session.goal() {
        stars::in_play(painter, top, goal, &session.run.tally, game);
    }
    upgrades::held(painter, Rect { min: top, max: MARGIN.max.with_y(500.0) }, &game.gear.build);
}

/// Returns where the margin is free.
fn draw_level(painter: &mut Painter, session: &Session, store: &Store) -> Vec2 {
    let run = &session.run;
    let (place, name) = match run.game.turns().map(Turns::now) {
        Some((player, round)) => {
            (tr!("round", number = round + 1, count = Turns::ROUNDS), session.who_sits_at(player, store).0)
        }
        None if run.setup.mode.has_bricks() => {
            let name = Message::level_name(&printable(&run.stage_name, NAME_CHARS));
            ((run.setup.mode.stage_title)(run.stage + 1), name)
        }
        None => (run.setup.difficulty.title(), run.setup.mode.title()),
    };
    let at = MARGIN.min + Vec2::Y * 10.0;
    let width = MARGIN.size().x;
    painter.text(&place, at, Style::plain(18.0).within(width));
    painter.paragraph(&name, at + Vec2::Y * 30.0, Style::bold(22.0).within(width))
}

/// Returns where the margin is free.
fn draw_terms(painter: &mut Painter, terms: Terms, top: Vec2) -> Vec2 {
    let style = Style::bold(18.0).ink(Ink::GOLD).within(MARGIN.size().x);
    match terms.rule {
        Some(rule) => {
            painter.art(rule, top + vec2(RULE_PICTURE / 2.0, RULE_PICTURE / 2.0 - 8.0), RULE_PICTURE);
            painter.paragraph(&named("rule", rule), top + Vec2::Y * (RULE_PICTURE + 6.0), style)
        }
        None if terms.tide > 0 => painter.paragraph(&tr!("tide", number = terms.tide), top, style),
        None => top,
    }
}

pub fn hearts(painter: &mut Painter, lives: u32) {
    for life in 0..if lives > MOST_HEARTS { 1 } else { lives } {
        painter.icon(Icon::Heart, on_seabed(22.0 + 38.0 * life as f32), 34.0, Ink::DANGER);
    }
    if lives > MOST_HEARTS {
        painter.text(&tr!("times", number = lives), on_seabed(46.0), Style::bold(30.0));
    }
}

/// Draws a ring that is `fraction` full, in the row right of the score. Returns its centre, for what it measures.
pub fn gauge(painter: &mut Painter, place: usize, fraction: f32, ink: Ink) -> Vec2 {
    let centre = on_seabed(690.0 + GAUGE_PITCH * place as f32);
    let steps = (fraction.clamp(0.0, 1.0) * GAUGE_STEPS).round();
    let rect = Rect::around(centre, Vec2::splat(2.0 * GAUGE_RADIUS + 6.0));
    painter.sprite(("gauge", steps as u8, ink.rgb), rect, |painter, rect| {
        painter.ring(rect.centre(), GAUGE_RADIUS, 1.0, 3.0, Ink::EDGE.faded(0.7));
        if steps > 0.0 {
            painter.ring(rect.centre(), GAUGE_RADIUS, steps / GAUGE_STEPS, 4.0, ink);
        }
    });
    centre
}
