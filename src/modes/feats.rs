//! Watches a run for the things that deeds ask for, and keeps the best that it has seen of each.

use std::collections::BTreeMap;

use strum::Display;

use super::Run;
use crate::game::{Breaker, Event, Game, Part, Phase};

/// A return counts as made with the paddle's tip from this fraction of the way to its end.
const TIP: f32 = 0.8;
/// The message of that feat says this number too.
const QUICK_WALL_SECONDS: u32 = 15;

/// Saved files hold the names of the variants, so those must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    /// Between two returns.
    ShotBricks,
    SmashBricks,
    /// In one level.
    Catches,
    Tips,
    Throws,
    Bullseyes,
    Limbs,
    /// In a row, with no miss.
    Rally,
    Combo,
    Balls,
    /// In one dive.
    CleanWalls,
    OneBallWalls,
    QuickWalls,
    FullUpgrades,
    LinkedUpgrades,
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
    /// These counts go on from one wall to the next, so a saved run keeps them.
    const OF_A_DIVE: [Feat; 3] = [Feat::CleanWalls, Feat::OneBallWalls, Feat::QuickWalls];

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
        let kept = Self::OF_A_DIVE.into_iter().filter_map(|feat| Some((saved_name(feat), *self.counts.get(&feat)?)));
        kept.filter(|&(_, count)| count > 0)
    }

    pub fn continuing(saved: &BTreeMap<String, u32>) -> Self {
        let counts = Self::OF_A_DIVE.into_iter().filter_map(|feat| Some((feat, *saved.get(&saved_name(feat))?)));
        // The wall in play was begun earlier, so it cannot count as quick.
        let wall = WallSoFar { seconds: f32::INFINITY, ..WallSoFar::default() };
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
            Event::Splashed { .. } | Event::Served => self.restart(&[Feat::ShotBricks, Feat::SmashBricks]),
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
            Event::Cleared => self.end_wall(game, is_dive),
            _ => {}
        }
    }

    fn end_wall(&mut self, game: &Breaker, is_dive: bool) {
        let wall = std::mem::take(&mut self.wall);
        self.is_smashing = false;
        self.restart(&[Feat::Catches, Feat::Tips, Feat::Throws, Feat::Bullseyes, Feat::Limbs]);
        let counted = [!wall.has_missed, !wall.had_many_balls, wall.seconds <= QUICK_WALL_SECONDS as f32];
        for (feat, _) in Self::OF_A_DIVE.into_iter().zip(counted).filter(|&(_, counts)| counts && is_dive) {
            self.add(feat);
        }
        let build = &game.gear.build;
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
