//! What each event leaves behind: shards, sparks, rings, points, lightning, trails and shake.

pub mod confetti;
pub mod death;
mod lean;
mod miss;
mod particles;

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::lean::Lean;
use self::miss::MissMark;
use self::particles::{Kind, Particle, Particles};
use crate::game::{Contour, Event, Part};
use crate::level::{Boss, Colour};
use crate::locale::{Message, named, tr};
use crate::rect::Rect;
use crate::render::layout::FIELD;
use crate::render::{Death, Ink, Painter, boss, bricks, capsules};
use crate::treasure::{Outfit, Trail};

/// A broken brick falls apart into this many columns and rows.
const SHARDS: (u8, u8) = (4, 2);
/// More than three flashes a second can set off a seizure.
const BETWEEN_FLASHES_SECONDS: f32 = 0.34;
/// A boss sinks into its place over this long, from this many field units above.
const ENTRANCE_SECONDS: f32 = 1.5;
const ENTRANCE_HEIGHT: f32 = 320.0;
/// A trail that has been bought leaves a bubble or a heart at every this many dots.
const DOTS_PER_TRINKET: usize = 6;
const RAINBOW: [Colour; 6] = [Colour::Red, Colour::Orange, Colour::Yellow, Colour::Green, Colour::Blue, Colour::Purple];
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
    pub outfit: Outfit,
    particles: Particles,
    since_flash_seconds: f32,
    /// From 1 as a boss's entrance begins to 0.
    entrance_left: f32,
    trail_dots: usize,
    rng: Pcg32,
    /// How far the field is moved in this frame.
    shake: Vec2,
    /// The most that `shake` can be, in field units. A jolt raises the amplitude, and time fades it.
    amplitude: f32,
    /// Where each ball was in the last frame.
    balls: Vec<Vec2>,
    /// One for each paddle.
    pub(in crate::render) leans: [Lean; 2],
    /// The ball that last went by a paddle, in case it turns out to have been the last.
    passed: Option<MissMark>,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            outfit: Outfit::default(),
            particles: Particles::default(),
            since_flash_seconds: f32::INFINITY,
            entrance_left: 0.0,
            trail_dots: 0,
            rng: Pcg32::seed_from_u64(0),
            shake: Vec2::ZERO,
            amplitude: 0.0,
            balls: Vec::new(),
            leans: Default::default(),
            passed: None,
        }
    }
}

impl Effects {
    pub fn show(&mut self, event: &Event, comfort: Comfort) {
        let mut amplitude = 0.0;
        let mut flash = None;
        match *event {
            Event::HitBrick { rect, row, brick, points, .. } => {
                let ink = bricks::ink(brick.brick, row);
                let broken = brick.hits_left() == Some(0);
                self.sparks(rect, 4, 150.0, ink);
                if broken {
                    self.shatter(rect, ink);
                }
                flash = Some((rect, ink.mixed(Ink::WHITE, 0.6).faded(0.7)));
                if broken && points >= 30 {
                    self.add(Kind::Words(Message::number(points)), rect.centre(), Ink::GOLD, 0.6);
                }
            }
            Event::HitPaddle { at } => self.add(Kind::Recoil, at, Ink::FOAM, 0.16),
            Event::Lunged { at } => self.sparks(Rect::around(at, vec2(40.0, 4.0)), 6, 160.0, Ink::FIRE),
            Event::Smashed { at } => {
                self.add(Kind::Ring { radius: 90.0 }, at, Ink::FIRE, 0.3);
                self.add(
                    Kind::Words(tr!("smash")),
                    (at - Vec2::Y * 60.0).clamp(FIELD.min + vec2(140.0, 50.0), FIELD.max - vec2(140.0, 50.0)),
                    Ink::FIRE,
                    0.7,
                );
                self.sparks(Rect::around(at, Vec2::ZERO), 18, 380.0, Ink::GOLD);
                amplitude = 5.0;
            }
            Event::Ignited { at } => self.sparks(Rect::around(at, Vec2::ZERO), 10, 260.0, Ink::FIRE),
            Event::Clapped { at } => {
                self.add(Kind::Ring { radius: 130.0 }, at, Ink::FOAM, 0.35);
                self.sparks(Rect::around(at, vec2(120.0, 0.0)), 30, 420.0, Ink::FOAM);
                amplitude = 5.0;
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
                amplitude = 4.0;
            }
            Event::HitBoss { at, part: Part::WeakPoint, points } => {
                self.add(Kind::Ring { radius: 90.0 }, at, Ink::GOLD, 0.35);
                self.add(Kind::Words(tr!("bullseye", points = points)), at + Vec2::Y * 44.0, Ink::GOLD, 0.9);
                self.sparks(Rect::around(at, Vec2::ZERO), 22, 320.0, Ink::GOLD);
                amplitude = 5.0;
            }
            Event::HitBoss { at, .. } => self.sparks(Rect::around(at, Vec2::ZERO), 8, 180.0, Ink::DANGER),
            Event::BrokeLimb { boss: owner, at } => {
                self.shatter(Rect::around(at, vec2(80.0, 44.0)), boss::ink(owner));
                amplitude = 3.0;
            }
            Event::Pinched { at } => self.add(Kind::Ring { radius: 50.0 }, at, Ink::DANGER, 0.4),
            Event::BossAttacked { at } => self.add(Kind::Ring { radius: 70.0 }, at, Ink::DANGER, 0.3),
            Event::Stung { at } => {
                self.add(Kind::Words(tr!("stung")), at - Vec2::Y * 30.0, Ink::TEXT, 1.0);
                self.sparks(Rect::around(at, vec2(120.0, 0.0)), 24, 260.0, Ink::DANGER);
                amplitude = 5.0;
            }
            Event::BossEnraged { body } => {
                self.add(Kind::Words(tr!("angrier")), body.at(vec2(0.5, 1.0)) + Vec2::Y * 70.0, Ink::DANGER, 1.4);
                self.add(Kind::Ring { radius: 220.0 }, body.centre(), Ink::DANGER, 0.6);
                amplitude = MOST_SHAKE;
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
                amplitude = MOST_SHAKE;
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
                self.add(Kind::Words(capsules::label(capsule)), at - Vec2::Y * 24.0, capsules::ink(capsule), 0.9)
            }
            Event::Lightning { from, to } => {
                let kink = |step: u8| {
                    from.lerp(to, f32::from(step) / 8.0)
                        + self.scatter() * if step.is_multiple_of(8) { 0.0 } else { from.distance(to) * 0.05 }
                };
                let bolt = Kind::Bolt((0..=8).map(kink).collect());
                let ink = if self.take_flash(comfort) { Ink::WHITE } else { Ink::GOLD.faded(0.6) };
                self.add(bolt, to, ink, 0.4);
                amplitude = 3.0;
            }
            Event::Missed { at } => {
                if let Some(miss) = self.passed.take() {
                    self.add(Kind::MissMark(miss), at, Ink::DANGER, 2.0);
                }
                self.sparks(Rect::around(at.min(FIELD.max), Vec2::splat(12.0)), 40, 380.0, Ink::FOAM);
                amplitude = MOST_SHAKE;
                flash = Some((FIELD, Ink::DANGER.faded(0.14)));
            }
            Event::Crashed { at, colour } => self.shatter(Rect::around(at, vec2(130.0, 70.0)), Ink::of(colour)),
            Event::Scored { at } => {
                self.add(Kind::Ring { radius: 130.0 }, at, Ink::GOLD, 0.4);
                self.sparks(Rect::around(at, Vec2::splat(40.0)), 30, 320.0, Ink::GOLD);
            }
            Event::Cleared => {
                for ink in [Ink::GOLD, Ink::FOAM, Ink::DANGER] {
                    self.sparks(Rect::new(80.0, 100.0, 800.0, 240.0), 50, 300.0, ink);
                }
            }
            Event::Boosted { upgrade, at } => {
                if !self
                    .particles
                    .iter()
                    .any(|particle| matches!(particle.kind, Kind::Badge(shown) if shown == upgrade))
                {
                    let at = (at + self.scatter() * 36.0).clamp(FIELD.min + 50.0, FIELD.max - 50.0);
                    self.add(Kind::Badge(upgrade), at, Ink::WHITE, 0.9);
                }
            }
            Event::Gathered { at } => self.sparks(Rect::around(at, Vec2::ZERO), 4, 170.0, Ink::PEARL),
            Event::Served => self.entrance_left = 0.0,
            Event::BossWarned { .. } | Event::Counted | Event::Fired { .. } | Event::StormReady | Event::LifeLost => {}
        }
        if let Some((rect, ink)) = flash
            && self.take_flash(comfort)
        {
            self.add(Kind::Flash(rect), rect.centre(), ink, 0.16);
        }
        if comfort.shake {
            self.amplitude = self.amplitude.max(amplitude);
        }
    }

    /// The boss sinks into the field behind a banner. The serve cuts that short.
    pub fn bring_on(&mut self, boss: Boss) {
        self.entrance_left = 1.0;
        self.add(Kind::Banner(named("boss-arrives", boss)), FIELD.centre().with_y(306.0), Ink::DANGER, 2.2);
    }

    /// Call once a frame, with the place, radius and colour of each ball.
    pub fn advance(&mut self, seconds: f32, balls: &[(Vec2, f32, Ink)]) {
        self.particles.advance(seconds);
        self.since_flash_seconds += seconds;
        self.entrance_left = (self.entrance_left - seconds / ENTRANCE_SECONDS).max(0.0);
        self.amplitude *= (-seconds / SHAKE_SECONDS).exp();
        self.shake = self.scatter() * self.amplitude;
        let before = std::mem::replace(&mut self.balls, balls.iter().map(|&(at, _, _)| at).collect());
        for (&(at, radius, ink), from) in balls.iter().zip(before) {
            if at.distance(from) >= LONGEST_TRAIL {
                continue;
            }
            // With many balls in play, each trail has fewer dots.
            let dots = (at.distance(from) / TRAIL_SPACING / balls.len().div_ceil(4) as f32).round();
            for dot in 0..dots as usize {
                self.trail(from.lerp(at, dot as f32 / dots), radius, ink);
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
        let is_knock =
            |particle: &&Particle| matches!(particle.kind, Kind::Recoil) && rect.distance(particle.at) < 30.0;
        self.particles.iter().filter(is_knock).map(|knock| RECOIL * knock.life_left()).fold(0.0, f32::max)
    }

    /// How far a boss that is making its entrance is from its place.
    pub fn boss_offset(&self) -> Vec2 {
        Vec2::NEG_Y * ENTRANCE_HEIGHT * self.entrance_left.powi(3)
    }

    /// Throws a drop from the crest of each body of water.
    pub fn spray(&mut self, shores: &[Contour]) {
        for crest in shores.iter().filter_map(|shore| shore.iter().min_by(|a, b| a.y.total_cmp(&b.y))) {
            self.sparks(Rect::around(*crest, vec2(90.0, 0.0)), 2, 340.0, Ink::FOAM.mixed(Ink::WHITE, 0.5));
        }
    }

    pub fn draw(&self, painter: &mut Painter) {
        self.particles.draw(painter);
    }

    /// Whether something may flash now. If so, nothing else may for a while.
    fn take_flash(&mut self, comfort: Comfort) -> bool {
        let may = comfort.flashes && self.since_flash_seconds >= BETWEEN_FLASHES_SECONDS;
        if may {
            self.since_flash_seconds = 0.0;
        }
        may
    }

    /// One dot of a trail. A ball that is on fire or on a side keeps its own colour.
    fn trail(&mut self, at: Vec2, radius: f32, ink: Ink) {
        self.trail_dots = self.trail_dots.wrapping_add(1);
        let trail = if ink == Ink::WHITE { self.outfit.trail } else { Trail::Wake };
        let (ink, seconds) = match trail {
            Trail::Rainbow => (Ink::of(RAINBOW[self.trail_dots / 5 % RAINBOW.len()]).faded(0.5), 0.4),
            _ => (ink.mixed(Ink::FOAM, 0.3).faded(0.16), 0.2),
        };
        self.add(Kind::Trail { radius }, at, ink, seconds);
        if self.trail_dots.is_multiple_of(DOTS_PER_TRINKET) {
            let at = at + self.scatter() * radius;
            match trail {
                Trail::Bubbles => self.add(Kind::Bubble, at, Ink::FOAM, 0.8),
                Trail::Glitter => self.sparks(Rect::around(at, Vec2::ZERO), 2, 70.0, Ink::GOLD),
                Trail::Hearts => self.add(Kind::Heart, at, Ink::DANGER, 0.55),
                Trail::Wake | Trail::Rainbow => {}
            }
        }
    }

    /// The pieces fly apart from the brick's middle.
    fn shatter(&mut self, brick: Rect, ink: Ink) {
        let counts = vec2(SHARDS.0.into(), SHARDS.1.into());
        for (column, row) in (0..SHARDS.0).flat_map(|column| (0..SHARDS.1).map(move |row| (column, row))) {
            let place = (vec2(column.into(), row.into()) + 0.5) / counts;
            let velocity = (place - vec2(0.5, 0.9)) * 220.0 + self.scatter() * 70.0;
            let size = brick.size() / counts * self.rng.random_range(0.7..1.0);
            let ink = ink.mixed(Ink::WHITE, self.rng.random_range(0.0..0.3));
            let seconds = self.rng.random_range(0.55..0.9);
            self.add(Kind::Shard { velocity, size }, brick.at(place), ink, seconds);
        }
    }

    fn sparks(&mut self, from: Rect, count: usize, speed: f32, ink: Ink) {
        for _ in 0..count {
            let kind = Kind::Spark {
                velocity: (self.scatter() - vec2(0.0, 0.4)) * speed,
                radius: self.rng.random_range(1.5..3.5),
            };
            let at = from.at(self.scatter() / 2.0 + 0.5);
            let seconds = self.rng.random_range(0.35..0.8);
            self.add(kind, at, ink, seconds);
        }
    }

    fn add(&mut self, kind: Kind, at: Vec2, ink: Ink, seconds: f32) {
        self.particles.add(kind, at, ink, seconds);
    }

    /// A random point in the unit disc.
    fn scatter(&mut self) -> Vec2 {
        Vec2::from_angle(self.rng.random_range(0.0..TAU)) * self.rng.random::<f32>().sqrt()
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second_or_at_all_when_flashes_are_off() {
    for (flashes, most) in [(true, 3), (false, 0)] {
        let mut effects = Effects::default();
        let mut seen = 0;
        for _ in 0..60 {
            for event in [Event::Missed { at: Vec2::ZERO }, Event::Lightning { from: Vec2::ZERO, to: Vec2::ONE }] {
                effects.show(&event, Comfort { shake: false, flashes });
            }
            let is_new_flash =
                |particle: &&Particle| matches!(particle.kind, Kind::Flash(_)) && particle.life_left() == 1.0;
            seen += effects.particles.iter().filter(is_new_flash).count();
            effects.advance(1.0 / 60.0, &[]);
            assert_eq!(effects.shake(), Vec2::ZERO);
        }
        assert_eq!(seen, most);
    }
}
