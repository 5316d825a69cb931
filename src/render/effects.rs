//! What lingers after an event: shards, sparks, rings, points, lightning, trails and shake.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::mem::discriminant;

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::layout::FIELD;
use super::lean::Lean;
use super::miss::MissMark;
use super::{Death, Ink, Painter, Style, bricks, capsules, pieces};
use crate::game::{Event, Part};
use crate::rect::Rect;

/// Beyond this many effects the oldest is dropped, which bounds both the time to draw and the clutter.
const MOST_EFFECTS: usize = 420;
/// Rings, words, bolts and links each cost as much to draw as dozens of sparks, and more of them would hide the field.
const MOST_OF_A_COSTLY_KIND: usize = 12;
/// The downward acceleration of sparks, in field units per second squared.
const GRAVITY: f32 = 620.0;
/// A broken brick falls apart into this many columns and rows.
const SHARDS: (u8, u8) = (4, 2);
const MOST_SHARDS: usize = 96;
const MOST_SHAKE: f32 = 7.0;
const SHAKE_SECONDS: f32 = 0.09;
/// Field units between the dots of a trail.
const TRAIL_SPACING: f32 = 4.0;
/// A ball that moves this many field units in one frame has been put in a new place, and leaves no trail.
const LONGEST_TRAIL: f32 = 80.0;
/// Field units by which the ball knocks a paddle back.
const RECOIL: f32 = 5.0;

/// The settings that allow shake, with the other jolts and wobbles, and flashes.
#[derive(Clone, Copy)]
pub struct Comfort {
    pub shake: bool,
    pub flashes: bool,
}

pub struct Effects {
    live: VecDeque<Effect>,
    rng: Pcg32,
    /// How far the field is moved in this frame.
    shake: Vec2,
    /// The most that `shake` can be, in field units. A jolt raises the tremor, and time fades it.
    tremor: f32,
    /// Where each ball was in the last frame.
    balls: Vec<Vec2>,
    /// One for each paddle.
    pub(super) leans: [Lean; 2],
    /// The ball that last went by a paddle, in case it turns out to have been the last.
    passed: Option<MissMark>,
}

struct Effect {
    kind: Kind,
    at: Vec2,
    ink: Ink,
    age: f32,
    seconds: f32,
}

enum Kind {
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
    Words(String),
    Banner(String),
    Bolt(Vec<Vec2>),
    /// A dotted line from this place, which shows what caused what.
    Link(Vec2),
    Dying(Death),
    Flash(Rect),
    Recoil,
    MissMark(MissMark),
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            live: VecDeque::new(),
            rng: Pcg32::seed_from_u64(0),
            shake: Vec2::ZERO,
            tremor: 0.0,
            balls: Vec::new(),
            leans: Default::default(),
            passed: None,
        }
    }
}

impl Effects {
    pub fn show(&mut self, event: &Event, comfort: Comfort) {
        let mut tremor = 0.0;
        let mut flash = None;
        match *event {
            Event::HitBrick { rect, row, brick, points, .. } => {
                let (ink, broken) = (bricks::ink(brick.brick, row), brick.hits_left() == Some(0));
                self.sparks(rect, 4, 150.0, ink);
                if broken {
                    self.shatter(rect, ink);
                }
                flash = Some((rect, ink.mixed(Ink::WHITE, 0.6).faded(0.7)));
                if broken && points >= 30 {
                    self.add(Kind::Words(points.to_string()), rect.centre(), Ink::GOLD, 0.6);
                }
            }
            Event::HitPaddle { at } => self.add(Kind::Recoil, at, Ink::FOAM, 0.16),
            Event::Lunged { at } => self.sparks(Rect::around(at, vec2(40.0, 4.0)), 6, 160.0, Ink::FIRE),
            Event::Smashed { at } => {
                self.add(Kind::Ring { radius: 90.0 }, at, Ink::FIRE, 0.3);
                self.add(
                    Kind::Words("Smash!".into()),
                    (at - Vec2::Y * 60.0).clamp(FIELD.min + vec2(140.0, 50.0), FIELD.max - vec2(140.0, 50.0)),
                    Ink::FIRE,
                    0.7,
                );
                self.sparks(Rect::around(at, Vec2::ZERO), 18, 380.0, Ink::GOLD);
                tremor = 5.0;
            }
            Event::Ignited { at } => self.sparks(Rect::around(at, Vec2::ZERO), 10, 260.0, Ink::FIRE),
            Event::Clapped { at } => {
                self.add(Kind::Ring { radius: 130.0 }, at, Ink::FOAM, 0.35);
                self.sparks(Rect::around(at, vec2(120.0, 0.0)), 30, 420.0, Ink::FOAM);
                tremor = 5.0;
            }
            Event::Shorted { at } => self.sparks(Rect::around(at, vec2(120.0, 0.0)), 24, 260.0, Ink::GOLD),
            Event::Splashed { at } => {
                self.add(Kind::Ring { radius: 60.0 }, at, Ink::FOAM, 0.3);
                self.sparks(Rect::around(at, vec2(40.0, 0.0)), 20, 300.0, Ink::FOAM.mixed(Ink::WHITE, 0.4));
            }
            Event::Grabbed { at } => self.add(Kind::Ring { radius: 44.0 }, at, Ink::GRAB, 0.25),
            Event::Thrown { at } => self.sparks(Rect::around(at, Vec2::ZERO), 8, 200.0, Ink::GRAB),
            Event::Multiplied { at, .. } => self.add(Kind::Ring { radius: 56.0 }, at, Ink::GOLD, 0.3),
            Event::Passed { at, target, cause } => self.passed = Some(MissMark { at, target, cause }),
            Event::HitSide { at } | Event::HitSteel { at } => {
                self.sparks(Rect::around(at, Vec2::ZERO), 3, 110.0, Ink::QUIET)
            }
            Event::HitShield { at } => self.sparks(Rect::new(0.0, at.y, FIELD.max.x, 8.0), 50, 200.0, Ink::FOAM),
            Event::Exploded { at } => {
                self.add(Kind::Ring { radius: 80.0 }, at, Ink::FIRE, 0.28);
                self.sparks(Rect::around(at, Vec2::ZERO), 14, 330.0, Ink::FIRE);
                tremor = 4.0;
            }
            Event::HitBoss { at, part: Part::Body, .. } => {
                self.sparks(Rect::around(at, Vec2::ZERO), 8, 180.0, Ink::DANGER)
            }
            Event::HitBoss { at, part: Part::WeakPoint, points } => {
                self.add(Kind::Ring { radius: 90.0 }, at, Ink::GOLD, 0.35);
                self.add(Kind::Words(format!("Bullseye! {points}")), at + Vec2::Y * 44.0, Ink::GOLD, 0.9);
                self.sparks(Rect::around(at, Vec2::ZERO), 22, 320.0, Ink::GOLD);
                tremor = 5.0;
            }
            Event::BossAttacked { at } => self.add(Kind::Ring { radius: 70.0 }, at, Ink::DANGER, 0.3),
            Event::Stung { at } => {
                self.add(Kind::Words("Stung!".into()), at - Vec2::Y * 30.0, Ink::TEXT, 1.0);
                self.sparks(Rect::around(at, vec2(120.0, 0.0)), 24, 260.0, Ink::DANGER);
                tremor = 5.0;
            }
            Event::BossEnraged { body } => {
                self.add(Kind::Words("Angrier!".into()), body.at(vec2(0.5, 1.0)) + Vec2::Y * 70.0, Ink::DANGER, 1.4);
                self.add(Kind::Ring { radius: 220.0 }, body.centre(), Ink::DANGER, 0.6);
                tremor = MOST_SHAKE;
            }
            Event::BossBeaten { boss, body } => {
                self.add(
                    Kind::Dying(Death { boss, body, shudders: comfort.shake }),
                    body.centre(),
                    Ink::WHITE,
                    Death::SECONDS,
                );
                for (radius, seconds) in [(140.0, 0.5), (260.0, 0.8), (400.0, 1.1)] {
                    self.add(Kind::Ring { radius }, body.centre(), Ink::GOLD, seconds);
                }
                self.sparks(body, 80, 480.0, Ink::FIRE);
                tremor = MOST_SHAKE;
            }
            Event::Healed { rect } => self.add(Kind::Ring { radius: 34.0 }, rect.centre(), Ink::GRAB, 0.4),
            Event::Opened { rect, switch } => {
                self.sparks(rect, 6, 120.0, Ink::GOLD);
                self.add(Kind::Link(switch), rect.centre(), Ink::GOLD, 0.6);
            }
            Event::Jumped { from, to } => {
                self.add(Kind::Link(from), to, Ink::TEXT, 0.4);
                self.add(Kind::Ring { radius: 50.0 }, to, Ink::TEXT, 0.3);
            }
            Event::Caught { capsule, at } => {
                self.add(Kind::Words(capsules::label(capsule).into()), at - Vec2::Y * 24.0, capsules::ink(capsule), 0.9)
            }
            Event::Lightning { from, to } => {
                let kink = |step: u8| {
                    from.lerp(to, f32::from(step) / 8.0)
                        + self.scatter() * if step.is_multiple_of(8) { 0.0 } else { from.distance(to) * 0.05 }
                };
                let bolt = Kind::Bolt((0..=8).map(kink).collect());
                self.add(bolt, to, if comfort.flashes { Ink::WHITE } else { Ink::GOLD.faded(0.6) }, 0.4);
                tremor = 3.0;
            }
            Event::Missed { at } => {
                if let Some(miss) = self.passed.take() {
                    self.add(Kind::MissMark(miss), at, Ink::DANGER, 2.0);
                }
                self.sparks(Rect::around(at.min(FIELD.max), Vec2::splat(12.0)), 40, 380.0, Ink::FOAM);
                tremor = MOST_SHAKE;
                flash = Some((FIELD, Ink::DANGER.faded(0.14)));
            }
            Event::Scored { at } => {
                self.add(Kind::Ring { radius: 130.0 }, at, Ink::GOLD, 0.4);
                self.sparks(Rect::around(at, Vec2::splat(40.0)), 30, 320.0, Ink::GOLD);
            }
            Event::Cleared => {
                for ink in [Ink::GOLD, Ink::FOAM, Ink::DANGER] {
                    self.sparks(Rect::new(80.0, 100.0, 800.0, 240.0), 50, 300.0, ink);
                }
            }
            Event::BossWarned { .. }
            | Event::Boosted { .. }
            | Event::Gathered { .. }
            | Event::Served
            | Event::Counted
            | Event::Fired { .. }
            | Event::StormReady
            | Event::LifeLost => {}
        }
        if comfort.flashes
            && let Some((rect, ink)) = flash
        {
            self.add(Kind::Flash(rect), rect.centre(), ink, 0.16);
        }
        if comfort.shake {
            self.tremor = self.tremor.max(tremor);
        }
    }

    /// Large words across the field, which come and go by themselves.
    pub fn announce(&mut self, words: String) {
        self.add(Kind::Banner(words), FIELD.centre().with_y(370.0), Ink::DANGER, 2.2);
    }

    /// Call once a frame, with the place, radius and colour of each ball.
    pub fn advance(&mut self, seconds: f32, balls: &[(Vec2, f32, Ink)]) {
        self.live.retain_mut(|effect| {
            if let Kind::Spark { velocity, .. } | Kind::Shard { velocity, .. } = &mut effect.kind {
                velocity.y += GRAVITY * seconds;
                effect.at += *velocity * seconds;
            }
            effect.age += seconds;
            effect.age < effect.seconds
        });
        self.tremor *= (-seconds / SHAKE_SECONDS).exp();
        self.shake = self.scatter() * self.tremor;
        let before = std::mem::replace(&mut self.balls, balls.iter().map(|&(at, _, _)| at).collect());
        for (&(at, radius, ink), from) in balls.iter().zip(before) {
            if at.distance(from) >= LONGEST_TRAIL {
                continue;
            }
            // With many balls in play, each trail has fewer dots.
            let dots = (at.distance(from) / TRAIL_SPACING / balls.len().div_ceil(4) as f32).round();
            for dot in 0..dots as usize {
                self.add(Kind::Trail { radius }, from.lerp(at, dot as f32 / dots), ink.mixed(Ink::FOAM, 0.3), 0.2);
            }
        }
    }

    /// Call once a frame, with each paddle's place along its track.
    pub fn follow_paddles(&mut self, places: &[f32], seconds: f32, comfort: Comfort) {
        for (lean, &place) in self.leans.iter_mut().zip(places) {
            if comfort.shake {
                lean.follow(place, seconds);
            } else {
                *lean = Lean::default();
            }
        }
    }

    pub fn shake(&self) -> Vec2 {
        self.shake
    }

    /// How far a paddle at `rect` is knocked back.
    pub fn recoil(&self, rect: Rect) -> f32 {
        let knocks =
            self.live.iter().filter(|effect| matches!(effect.kind, Kind::Recoil) && rect.distance(effect.at) < 30.0);
        knocks.map(|effect| RECOIL * (1.0 - effect.age / effect.seconds)).fold(0.0, f32::max)
    }

    pub fn draw(&self, painter: &mut Painter) {
        for Effect { kind, at, ink, age, seconds } in &self.live {
            let (done, left) = (age / seconds, 1.0 - age / seconds);
            match kind {
                Kind::Spark { radius, .. } => painter.dot(*at, radius * (0.4 + 0.6 * left), ink.faded(1.3 * left)),
                Kind::Shard { size, .. } => {
                    // It seems to tumble, as its height comes and goes.
                    let size = (*size * vec2(1.0, (age * size.x).cos().abs().max(0.3)) * (0.3 + 0.7 * left)).round();
                    painter.slab(Rect::around(*at, size), 0.0, ink.faded(0.8 * left.sqrt()));
                }
                Kind::Trail { radius } => painter.dot(*at, radius * (0.2 + 0.7 * left), ink.faded(0.16 * left)),
                Kind::Ring { radius } => {
                    let spoke = |step: u8| *at + Vec2::from_angle(f32::from(step) * TAU / 28.0) * radius * done.sqrt();
                    for step in 0..28 {
                        painter.dot(spoke(step), 1.0 + 4.0 * left, ink.faded(left));
                    }
                }
                Kind::Words(words) => painter.text(
                    words,
                    *at - Vec2::Y * 26.0 * done,
                    Style::bold(17.0).ink(ink.faded(2.0 * left)).centred(),
                ),
                Kind::Banner(words) => {
                    let opacity = (6.0 * done.min(left)).min(1.0);
                    painter.slab(Rect::around(*at, vec2(FIELD.max.x, 84.0)), 0.0, Ink::NIGHT.faded(0.55 * opacity));
                    let slide = Vec2::X * (400.0 * (1.0 - 6.0 * done).max(0.0).powi(2)).round();
                    painter.text(words, *at + slide, Style::bold(52.0).ink(ink.faded(opacity)).centred());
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

    /// The pieces fly apart from the brick's middle. Past their limit, a brick leaves only its sparks.
    fn shatter(&mut self, brick: Rect, ink: Ink) {
        if self.live.iter().filter(|effect| matches!(effect.kind, Kind::Shard { .. })).count() >= MOST_SHARDS {
            return;
        }
        let counts = vec2(SHARDS.0.into(), SHARDS.1.into());
        for (column, row) in (0..SHARDS.0).flat_map(|column| (0..SHARDS.1).map(move |row| (column, row))) {
            let place = (vec2(column.into(), row.into()) + 0.5) / counts;
            let velocity = (place - vec2(0.5, 0.9)) * 220.0 + self.scatter() * 70.0;
            let size = brick.size() / counts * self.rng.random_range(0.7..1.0);
            let (ink, seconds) =
                (ink.mixed(Ink::WHITE, self.rng.random_range(0.0..0.3)), self.rng.random_range(0.55..0.9));
            self.add(Kind::Shard { velocity, size }, brick.at(place), ink, seconds);
        }
    }

    fn sparks(&mut self, from: Rect, count: usize, speed: f32, ink: Ink) {
        for _ in 0..count {
            let kind = Kind::Spark {
                velocity: (self.scatter() - vec2(0.0, 0.4)) * speed,
                radius: self.rng.random_range(1.5..3.5),
            };
            let (at, seconds) = (from.at(self.scatter() / 2.0 + 0.5), self.rng.random_range(0.35..0.8));
            self.add(kind, at, ink, seconds);
        }
    }

    fn add(&mut self, kind: Kind, at: Vec2, ink: Ink, seconds: f32) {
        let is_alike = |effect: &&Effect| discriminant(&effect.kind) == discriminant(&kind);
        let is_costly = matches!(kind, Kind::Ring { .. } | Kind::Words(_) | Kind::Bolt(_) | Kind::Link(_));
        if is_costly && self.live.iter().filter(is_alike).count() >= MOST_OF_A_COSTLY_KIND {
            return;
        }
        if self.live.len() >= MOST_EFFECTS
            && let Some(oldest) =
                self.live.iter().position(|effect| !matches!(effect.kind, Kind::Dying(_) | Kind::Banner(_)))
        {
            self.live.remove(oldest);
        }
        self.live.push_back(Effect { kind, at, ink, age: 0.0, seconds });
    }

    /// A random point in the unit disc.
    fn scatter(&mut self) -> Vec2 {
        Vec2::from_angle(self.rng.random_range(0.0..TAU)) * self.rng.random::<f32>().sqrt()
    }
}
