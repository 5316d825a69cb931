//! The short-lived things that effects are made of, and the limits on them.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::mem::discriminant;

use glam::{Vec2, vec2};

use super::miss::MissMark;
use crate::game::Upgrade;
use crate::locale::Message;
use crate::rect::Rect;
use crate::render::{Death, Icon, Ink, Painter, Style, pieces, upgrades};

/// Beyond this many the oldest is dropped, which bounds both the time to draw and the clutter.
const MOST_PARTICLES: usize = 420;
/// Rings, words, bolts and links each cost as much to draw as dozens of sparks, and more of them would hide the field.
const MOST_OF_A_COSTLY_KIND: usize = 12;
/// The downward acceleration of sparks, in field units per second squared.
const GRAVITY: f32 = 620.0;
const MOST_SHARDS: usize = 96;
const MOST_BADGES: usize = 4;

#[derive(Default)]
pub struct Particles(VecDeque<Particle>);

pub struct Particle {
    pub kind: Kind,
    pub at: Vec2,
    ink: Ink,
    age: f32,
    seconds: f32,
}

pub enum Kind {
    Spark {
        velocity: Vec2,
        radius: f32,
    },
    Shard {
        velocity: Vec2,
        size: Vec2,
    },
    Trail {
        radius: f32,
    },
    Ring {
        radius: f32,
    },
    /// Left by a ball with a trail of that kind.
    Bubble,
    Heart,
    /// The upgrade that has just acted.
    Badge(Upgrade),
    Words(Message),
    Banner(Message),
    Bolt(Vec<Vec2>),
    /// A dotted line from this place, which shows what caused what.
    Link(Vec2),
    Dying(Death),
    Flash(Rect),
    Recoil,
    MissMark(MissMark),
}

impl Particle {
    /// From 1 when it is new to 0.
    pub fn life_left(&self) -> f32 {
        1.0 - self.age / self.seconds
    }
}

impl Particles {
    pub fn iter(&self) -> impl Iterator<Item = &Particle> {
        self.0.iter()
    }

    /// Adds nothing if there are too many of that kind.
    pub fn add(&mut self, kind: Kind, at: Vec2, ink: Ink, seconds: f32) {
        let most_alike = match kind {
            Kind::Ring { .. } | Kind::Words(_) | Kind::Bolt(_) | Kind::Link(_) => Some(MOST_OF_A_COSTLY_KIND),
            Kind::Shard { .. } => Some(MOST_SHARDS),
            Kind::Badge(_) => Some(MOST_BADGES),
            _ => None,
        };
        let alike = || self.iter().filter(|particle| discriminant(&particle.kind) == discriminant(&kind)).count();
        if most_alike.is_some_and(|most| alike() >= most) {
            return;
        }
        if self.0.len() >= MOST_PARTICLES
            && let Some(oldest) = self.0.iter().position(|old| !matches!(old.kind, Kind::Dying(_) | Kind::Banner(_)))
        {
            self.0.remove(oldest);
        }
        self.0.push_back(Particle { kind, at, ink, age: 0.0, seconds });
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|particle| {
            if let Kind::Spark { velocity, .. } | Kind::Shard { velocity, .. } = &mut particle.kind {
                velocity.y += GRAVITY * seconds;
                particle.at += *velocity * seconds;
            }
            particle.age += seconds;
            particle.age < particle.seconds
        });
    }

    pub fn draw(&self, painter: &mut Painter) {
        for Particle { kind, at, ink, age, seconds } in &self.0 {
            let done = age / seconds;
            let left = 1.0 - age / seconds;
            match kind {
                Kind::Spark { radius, .. } => painter.dot(*at, radius * (0.4 + 0.6 * left), ink.faded(1.3 * left)),
                Kind::Shard { size, .. } => {
                    // It seems to tumble, as its height comes and goes.
                    let size = (*size * vec2(1.0, (age * size.x).cos().abs().max(0.3)) * (0.3 + 0.7 * left)).round();
                    painter.slab(Rect::around(*at, size), 0.0, ink.faded(0.8 * left.sqrt()));
                }
                Kind::Trail { radius } => painter.dot(*at, radius * (0.2 + 0.7 * left), ink.faded(left)),
                Kind::Ring { radius } => {
                    let spoke = |step: u8| *at + Vec2::from_angle(f32::from(step) * TAU / 28.0) * radius * done.sqrt();
                    for step in 0..28 {
                        painter.dot(spoke(step), 1.0 + 4.0 * left, ink.faded(left));
                    }
                }
                Kind::Bubble => {
                    let at = *at - Vec2::Y * 30.0 * done;
                    painter.dot(at, 3.0 + 5.0 * done, ink.faded(0.35 * left));
                    painter.dot(at - 2.0 * done, 1.5, Ink::TEXT.faded(left));
                }
                Kind::Heart => painter.icon(Icon::Heart, *at, 6.0 + 2.0 * (5.0 * left).round(), *ink),
                Kind::Badge(upgrade) => {
                    upgrades::badge(painter, *at - Vec2::Y * 40.0 * done, 38.0, *upgrade, 2.0 * left)
                }
                Kind::Words(words) => painter.text(
                    words,
                    *at - Vec2::Y * 26.0 * done,
                    Style::bold(22.0).ink(ink.faded(2.0 * left)).centred(),
                ),
                Kind::Banner(words) => {
                    let opacity = (6.0 * done.min(left)).min(1.0);
                    painter.slab(
                        Rect::around(*at, vec2(painter.bounds().size().x, 84.0)),
                        0.0,
                        Ink::NIGHT.faded(0.55 * opacity),
                    );
                    let slide = Vec2::X * (400.0 * (1.0 - 6.0 * done).max(0.0).powi(2)).round();
                    painter.text(words, *at + slide, Style::bold(52.0).ink(ink.faded(opacity)).centred().within(900.0));
                }
                Kind::Bolt(points) => painter.line(points.iter().copied(), 1.0 + 3.0 * left, ink.faded(1.5 * left)),
                Kind::Link(from) => pieces::dotted(painter, &[*from, *at], ink.faded(0.7 * left)),
                Kind::Dying(death) => death.draw(painter, *age),
                Kind::Flash(rect) => painter.slab(*rect, 5.0, ink.faded(left)),
                Kind::MissMark(miss) => miss.draw(painter, 3.0 * left),
                Kind::Recoil => {}
            }
        }
    }
}
