//! Stars, and the words for what each one asks.

use std::f32::consts::TAU;

use glam::Vec2;
use strum::VariantArray;

use crate::game::{Breaker, Phase, Prospect, Star, Stars, Tally};
use crate::level::Goal;
use crate::render::layout::MARGIN;
use crate::render::{Icon, Ink, Painter, Style};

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

/// The three stars, `spacing` apart, each over its words.
pub fn with_words(painter: &mut Painter, centre: Vec2, (size, spacing): (f32, f32), goal: Goal, earned: &Stars) {
    for (place, which) in Star::VARIANTS.iter().copied().enumerate() {
        let at = centre + Vec2::X * spacing * (place as f32 - 1.0);
        star(painter, at, size, earned.contains(&which));
        let ink = if earned.contains(&which) { Ink::TEXT } else { Ink::QUIET };
        painter.text(&words(which, goal), at + Vec2::Y * (size / 2.0 + 14.0), Style::plain(17.0).ink(ink).centred());
    }
}

/// As `with_words`, while the earned stars fall into place one by one. `landed` counts them, with a fraction for the next.
pub fn landing(
    painter: &mut Painter,
    centre: Vec2,
    (size, spacing): (f32, f32),
    goal: Goal,
    earned: &Stars,
    landed: f32,
) {
    with_words(painter, centre, (size, spacing), goal, &earned.iter().copied().take(landed as usize).collect());
    for (order, &which) in (1_u8..).zip(earned) {
        let (at, since) = (centre + Vec2::X * spacing * (which as usize as f32 - 1.0), landed - f32::from(order));
        if (-0.6..0.0).contains(&since) {
            star(painter, at - Vec2::Y * 500.0 * since * since, size, true);
        } else if (0.0..1.0).contains(&since) {
            for spoke in 0..10_u8 {
                let way = Vec2::from_angle(f32::from(spoke) * TAU / 10.0);
                painter.dot(
                    at + way * size * (0.5 + 0.6 * since.sqrt()),
                    1.0 + 4.0 * (1.0 - since),
                    Ink::GOLD.faded(1.0 - since),
                );
            }
        }
    }
}

/// How the stars stand during play, in a column from `top` down.
pub fn in_play(painter: &mut Painter, top: Vec2, goal: Goal, tally: &Tally, game: &Breaker) {
    let mut at = top + Vec2::Y * 14.0;
    for &which in Star::VARIANTS {
        let prospect = tally.prospect(which, goal, game);
        let mut words = words(which, goal);
        if which == Star::Goal && prospect != Prospect::Lost {
            words += &so_far(goal, tally);
        }
        let cannot_be_lost = which == Star::Goal && !matches!(goal, Goal::Within(_) | Goal::Unstung);
        let is_earned = prospect == Prospect::Due && (cannot_be_lost || game.phase == Phase::Cleared);
        let (sign, ink) = (at + Vec2::X * 11.0, Ink::TEXT.faded(if prospect == Prospect::Lost { 0.35 } else { 0.85 }));
        if prospect == Prospect::Lost {
            painter.text("×", sign, Style::bold(22.0).ink(ink).centred());
        } else {
            star(painter, sign, 24.0, is_earned);
        }
        let style = Style::plain(16.0).ink(ink).within(MARGIN.size().x - 24.0);
        at.y = painter.paragraph(&words, at + Vec2::X * 28.0, style).y + 12.0;
    }
}

fn words(star: Star, goal: Goal) -> String {
    match (star, goal) {
        (Star::Cleared, Goal::Unstung) => "Beat the boss".into(),
        (Star::Cleared, _) => "Clear the wall".into(),
        (Star::Flawless, _) => "Lose no life".into(),
        (Star::Goal, Goal::Within(seconds)) => format!("Finish in {}", clock(seconds)),
        (Star::Goal, Goal::Combo(multiple)) => format!("Reach combo ×{multiple}"),
        (Star::Goal, Goal::Catches(count)) => format!("Catch {count} capsules"),
        (Star::Goal, Goal::Smashes(count)) => format!("Smash {count} times"),
        (Star::Goal, Goal::Unstung) => "Dodge every sting".into(),
    }
}

fn so_far(goal: Goal, tally: &Tally) -> String {
    match goal {
        Goal::Within(seconds) => format!("\n{} left", clock(seconds.saturating_sub(tally.seconds()))),
        Goal::Catches(count) if tally.catches < count => format!("\n{} to go", count - tally.catches),
        Goal::Smashes(count) if tally.smashes < count => format!("\n{} to go", count - tally.smashes),
        _ => String::new(),
    }
}

fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
