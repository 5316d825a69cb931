//! Watches a run for the things that deeds ask for, and keeps the best that it has seen of each.

use std::collections::BTreeMap;

use strum::{Display, VariantArray};

use super::Run;
use crate::game::{Breaker, Build, Event, Game, Part, Phase};

/// A return counts as made with the paddle's tip from this fraction of the way to its end.
const TIP: f32 = 0.8;
/// The message of that feat says this number too.
const QUICK_WALL_SECONDS: u32 = 15;
/// The names under which a saved run keeps `WallSoFar`.
const WALL_NAMES: [&str; 3] = ["wall_missed", "wall_many_balls", "wall_seconds"];

/// Saved files hold the names of the variants, so those must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    // These two are counted between two returns.
    ShotBricks,
    SmashBricks,
    // These five are counted in one level.
    Catches,
    Tips,
    Throws,
    Bullseyes,
    Limbs,
    // These five are counted in one dive.
    CleanWalls,
    OneBallWalls,
    QuickWalls,
    FullUpgrades,
    LinkedUpgrades,
    /// Returns in a row, with no miss.
    Rally,
    Combo,
    Balls,
    PongRally,
    CutoutStreak,
}

#[derive(Default)]
pub struct Feats {
    pub bests: BTreeMap<Feat, u32>,
    /// The counts that are under way.
    counts: BTreeMap<Feat, u32>,
    is_smashing: bool,
    wall: WallSoFar,
}

#[derive(Default)]
struct WallSoFar {
    has_missed: bool,
    had_many_balls: bool,
    seconds: f32,
}

impl Feats {
    /// Call after `run` has played for `seconds`, and made `events`.
    pub fn watch(&mut self, run: &Run, events: &[Event], seconds: f32) {
        match &run.game {
            Game::Pong(pong) => self.note(Feat::PongRally, pong.rally),
            Game::Cutout(cutout) => self.note(Feat::CutoutStreak, cutout.streak),
            game => {
                let Some(game) = game.breaker() else { return };
                self.wall.seconds += if game.phase == Phase::Play { seconds } else { 0.0 };
                for &event in events {
                    self.see(event, game, run.setup.mode.is_dive());
                }
            }
        }
    }

    pub fn saved_counts(&self) -> impl Iterator<Item = (String, u32)> {
        let wall = [self.wall.has_missed.into(), self.wall.had_many_balls.into(), self.wall.seconds.ceil() as u32];
        let counts = self.counts.iter().map(|(&feat, &count)| (saved_name(feat), count));
        counts.chain(WALL_NAMES.map(String::from).into_iter().zip(wall)).filter(|&(_, count)| count > 0)
    }

    pub fn continuing(saved: &BTreeMap<String, u32>) -> Self {
        let counts = Feat::VARIANTS.iter().filter_map(|&feat| Some((feat, *saved.get(&saved_name(feat))?)));
        let [missed, many_balls, seconds] = WALL_NAMES.map(|name| saved.get(name).copied().unwrap_or(0));
        let wall = WallSoFar { has_missed: missed > 0, had_many_balls: many_balls > 0, seconds: seconds as f32 };
        Self { counts: counts.collect(), wall, ..Self::default() }
    }

    fn see(&mut self, event: Event, game: &Breaker, is_dive: bool) {
        // Duo has two balls by itself.
        let balls = (game.balls.len() + 1).saturating_sub(game.paddles.len().max(1)) as u32;
        self.note(Feat::Balls, balls);
        self.note(Feat::Combo, game.combo);
        if balls > 1 {
            self.wall.had_many_balls = true;
            self.restart(&[Feat::OneBallWalls]);
        }
        match event {
            Event::HitPaddle { at } => {
                self.restart(&[Feat::ShotBricks, Feat::SmashBricks]);
                self.is_smashing = false;
                self.add(Feat::Rally);
                if game.paddles.iter().all(|paddle| (at.x - paddle.x).abs() > TIP * paddle.width / 2.0) {
                    self.add(Feat::Tips);
                }
            }
            Event::Splashed { .. } => self.restart(&[Feat::ShotBricks, Feat::SmashBricks]),
            Event::Served => {
                self.restart(&[Feat::ShotBricks, Feat::SmashBricks]);
                self.see_build(&game.gear.build);
            }
            Event::Smashed { .. } => self.is_smashing = true,
            Event::HitBrick { brick, .. } if brick.hits_left() == Some(0) => {
                self.add(Feat::ShotBricks);
                if self.is_smashing {
                    self.add(Feat::SmashBricks);
                }
            }
            Event::Caught { capsule, .. } if capsule.about().is_good => self.add(Feat::Catches),
            Event::Thrown { .. } => self.add(Feat::Throws),
            Event::HitBoss { part: Part::WeakPoint, .. } => self.add(Feat::Bullseyes),
            Event::BrokeLimb { .. } => self.add(Feat::Limbs),
            Event::Missed { .. } => {
                self.wall.has_missed = true;
                self.is_smashing = false;
                self.restart(&[Feat::Rally, Feat::CleanWalls]);
            }
            Event::Cleared => self.end_wall(is_dive),
            _ => {}
        }
    }

    fn end_wall(&mut self, is_dive: bool) {
        let wall = std::mem::take(&mut self.wall);
        self.is_smashing = false;
        self.restart(&[Feat::Catches, Feat::Tips, Feat::Throws, Feat::Bullseyes, Feat::Limbs]);
        let rows = [
            (Feat::CleanWalls, !wall.has_missed),
            (Feat::OneBallWalls, !wall.had_many_balls),
            (Feat::QuickWalls, wall.seconds <= QUICK_WALL_SECONDS as f32),
        ];
        for (feat, _) in rows.into_iter().filter(|&(_, counts)| counts && is_dive) {
            self.add(feat);
        }
    }

    fn see_build(&mut self, build: &Build) {
        let is_linked = |upgrade| build.held().any(|(other, _)| other != upgrade && other.combines_with(upgrade));
        self.note(Feat::FullUpgrades, build.held().filter(|&(upgrade, _)| build.is_full_of(upgrade)).count() as u32);
        self.note(Feat::LinkedUpgrades, build.held().filter(|&(upgrade, _)| is_linked(upgrade)).count() as u32);
    }

    fn add(&mut self, feat: Feat) {
        let count = self.counts.entry(feat).or_default();
        *count = count.saturating_add(1);
        let count = *count;
        self.note(feat, count);
    }

    fn restart(&mut self, feats: &[Feat]) {
        self.counts.retain(|feat, _| !feats.contains(feat));
    }

    fn note(&mut self, feat: Feat, value: u32) {
        if value > self.bests.get(&feat).copied().unwrap_or(0) {
            self.bests.insert(feat, value);
        }
    }
}

fn saved_name(feat: Feat) -> String {
    format!("feat_{feat}")
}
