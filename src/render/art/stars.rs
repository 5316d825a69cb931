//! Stars, and the words for what each one asks.

use std::f32::consts::TAU;

use glam::Vec2;
use strum::VariantArray;

use crate::game::{Breaker, Phase, Prospect, Star, Stars, Tally};
use crate::level::Goal;
use crate::locale::{Message, tr};
use crate::render::layout::MARGIN;
use crate::render::{Icon, Ink, Painter, Style};
use crate::text::clock;

/// Stars land this far apart.
pub const LANDING_SECONDS: f32 = 0.4;

/// A star that is earned is solid, and one that is not is an outline.
pub fn star(painter: &mut Painter, centre: Vec2, size: f32, is_earned: bool) {
    let (icon, ink) = if is_earned { (Icon::Star, Ink::GOLD) } else { (Icon::HollowStar, Ink::QUIET) };
    painter.icon(icon, centre, size, ink);
}

/// The three stars side by side, with no words.
pub fn row(painter: &mut Painter, centre: Vec2, size: f32, earned: &Stars) {
    for (place, which) in Star::VARIANTS.iter().enumerate() {
        star(painter, centre + Vec2::X * size * (place as f32 - 1.0), size, earned.contains(which));
    }
}

/// A star that falls into its place and throws sparks. `age` is in landings: it touches down at 0.
pub fn landing(painter: &mut Painter, at: Vec2, size: f32, age: f32) {
    star(painter, at, size, age >= 0.0);
    if (-0.6..0.0).contains(&age) {
        star(painter, at - Vec2::Y * 500.0 * age * age, size, true);
    } else if (0.0..1.0).contains(&age) {
        for spoke in 0..10_u8 {
            let way = Vec2::from_angle(f32::from(spoke) * TAU / 10.0);
            painter.dot(
                at + way * size * (0.5 + 0.6 * age.sqrt()),
                1.0 + 4.0 * (1.0 - age),
                Ink::GOLD.faded(1.0 - age),
            );
        }
    }
}

/// How the stars stand during play, in a column from `top` down.
pub fn in_play(painter: &mut Painter, top: Vec2, goal: Goal, tally: &Tally, game: &Breaker) {
    let mut at = top + Vec2::Y * 14.0;
    for &which in Star::VARIANTS {
        let prospect = tally.prospect(which, goal, game);
        let remaining = remaining(goal, tally).filter(|_| which == Star::Goal && prospect != Prospect::Lost);
        let words = Message::list([words(which, goal)].into_iter().chain(remaining), "\n");
        let cannot_be_lost = which == Star::Goal && !matches!(goal, Goal::Within(_) | Goal::Unstung);
        let is_earned = prospect == Prospect::Due && (cannot_be_lost || game.phase == Phase::Cleared);
        let sign = at + Vec2::X * 11.0;
        let ink = Ink::TEXT.faded(if prospect == Prospect::Lost { 0.35 } else { 0.85 });
        if prospect == Prospect::Lost {
            painter.text(&Message::verbatim("×"), sign, Style::bold(22.0).ink(ink).centred());
        } else {
            star(painter, sign, 24.0, is_earned);
        }
        let style = Style::plain(16.0).ink(ink).within(MARGIN.size().x - 24.0);
        at.y = painter.paragraph(&words, at + Vec2::X * 28.0, style).y + 12.0;
    }
}

pub fn words(star: Star, goal: Goal) -> Message {
    match (star, goal) {
        (Star::Cleared, Goal::Unstung) => tr!("star-boss"),
        (Star::Cleared, _) => tr!("star-cleared"),
        (Star::Flawless, _) => tr!("star-flawless"),
        (Star::Goal, Goal::Within(seconds)) => tr!("star-within", time = clock(seconds)),
        (Star::Goal, Goal::Combo(multiple)) => tr!("star-combo", multiple = multiple),
        (Star::Goal, Goal::Catches(count)) => tr!("star-catches", count = count),
        (Star::Goal, Goal::Smashes(count)) => tr!("star-smashes", count = count),
        (Star::Goal, Goal::Unstung) => tr!("star-unstung"),
    }
}

fn remaining(goal: Goal, tally: &Tally) -> Option<Message> {
    let to_go = |wanted: u32, done| (done < wanted).then(|| tr!("star-to-go", count = wanted - done));
    match goal {
        Goal::Within(seconds) => Some(tr!("star-time-left", time = clock(seconds.saturating_sub(tally.seconds())))),
        Goal::Catches(count) => to_go(count, tally.catches),
        Goal::Smashes(count) => to_go(count, tally.smashes),
        Goal::Combo(_) | Goal::Unstung => None,
    }
}
