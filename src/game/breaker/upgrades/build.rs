//! The upgrades that a diver holds, what they weigh, and which are offered next.
//!
//! Each upgrade makes the ball a little faster and the paddle a little narrower and the bosses a little tougher.
//! That pressure ends every dive, however strong its build.

use std::collections::BTreeMap;
use strum::VariantArray;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::table::{Element, Price, Upgrade};
use super::terms::{Terms, Twist};
use crate::game::Standing;
use crate::level::Brick;

/// An upgrade can be taken this many times.
const MOST_COPIES: u32 = 3;
const OFFERS: usize = 3;
/// Fractions of the ball's speed and of the paddle's width, for each upgrade that is held.
const PRESSURE_ON_SPEED: f32 = 0.05;
const PRESSURE_ON_WIDTH: f32 = 0.02;
/// The same for a boss's health.
const PRESSURE_ON_BOSSES: f32 = 0.12;
/// In a dive, a blast, a fireball or an upgrade's bolt deals this many hits, so that deep walls can stand up to them.
const FORCE: u8 = 2;
/// Fractions of the speed, the width and the points, for each time that such a price has been paid.
const PRICE_IN_SPEED: f32 = 0.05;
const PRICE_IN_WIDTH: f32 = 0.08;
const PRICE_IN_POINTS: f32 = 0.12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Build(BTreeMap<Upgrade, u32>);

impl Build {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn copies(&self, upgrade: Upgrade) -> u32 {
        self.0.get(&upgrade).copied().unwrap_or(0)
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.copies(upgrade) > 0
    }

    pub fn is_full_of(&self, upgrade: Upgrade) -> bool {
        self.copies(upgrade) >= MOST_COPIES
    }

    /// Each upgrade with its copies.
    pub fn held(&self) -> impl Iterator<Item = (Upgrade, u32)> {
        self.0.iter().map(|(&upgrade, &copies)| (upgrade, copies))
    }

    pub fn add(&mut self, upgrade: Upgrade) {
        self.0.insert(upgrade, (self.copies(upgrade) + 1).min(MOST_COPIES));
    }

    /// The choice after the wall at `stage`. The order of all upgrades depends only on the seed and the stage, so that
    /// two divers with one seed are offered the same, as far as their builds and lives allow.
    pub fn offers(&self, seed: u64, stage: usize, lives: u32, rerolls: u32, terms: Terms) -> Vec<Upgrade> {
        let mut upgrades = Upgrade::VARIANTS.to_vec();
        upgrades.shuffle(&mut Pcg32::from_rng(&mut Pcg32::new(!seed, stage as u64)));
        let has_shots = self.held().any(|(upgrade, _)| upgrade.about().makes == Some(Element::Shots));
        upgrades.retain(|&upgrade| {
            // Every other element turns up in a wall by itself.
            let would_do_nothing = upgrade.about().uses == Some(Element::Shots) && !has_shots;
            let costs_the_last_life = upgrade.about().price == Some(Price::Life) && lives <= 1;
            !self.is_full_of(upgrade) && !would_do_nothing && !costs_the_last_life && terms.can_offer(upgrade)
        });
        let passed_over = (OFFERS * rerolls as usize).checked_rem(upgrades.len()).unwrap_or(0);
        upgrades.rotate_left(passed_over);
        upgrades.truncate(if terms.has(Twist::TwoOffers) { OFFERS - 1 } else { OFFERS });
        upgrades
    }

    pub fn speed_scale(&self) -> f32 {
        1.0 + PRESSURE_ON_SPEED * self.size() + PRICE_IN_SPEED * self.paid(Price::FasterBall)
    }

    pub fn paddle_scale(&self) -> f32 {
        1.0 / (1.0 + PRESSURE_ON_WIDTH * self.size() + PRICE_IN_WIDTH * self.paid(Price::NarrowerPaddle))
    }

    pub fn boss_scale(&self) -> f32 {
        1.0 + PRESSURE_ON_BOSSES * self.size()
    }

    /// The hits that a blast, a fireball or a bolt deals. With no upgrades, they break any brick.
    pub fn force(&self) -> u8 {
        if self.is_empty() { Brick::MAX_HITS } else { FORCE }
    }

    pub fn worth_of(&self, points: u32) -> u32 {
        (points as f32 / (1.0 + PRICE_IN_POINTS * self.paid(Price::FewerPoints))).round() as u32
    }

    pub fn is_valid(&self) -> bool {
        self.0.values().all(|copies| (1..=MOST_COPIES).contains(copies))
    }

    pub fn count_in(&self, standing: &mut Standing) {
        for (upgrade, copies) in self.held() {
            standing.set(&count_name(upgrade), copies);
        }
    }

    pub fn from_counts(standing: &Standing) -> Self {
        let held =
            Upgrade::VARIANTS.iter().map(|&upgrade| (upgrade, standing.count(&count_name(upgrade)).min(MOST_COPIES)));
        Self(held.filter(|&(_, copies)| copies > 0).collect())
    }

    fn size(&self) -> f32 {
        self.0.values().sum::<u32>() as f32
    }

    fn paid(&self, price: Price) -> f32 {
        self.held().filter(|(upgrade, _)| upgrade.about().price == Some(price)).map(|(_, copies)| copies).sum::<u32>()
            as f32
    }
}

fn count_name(upgrade: Upgrade) -> String {
    format!("upgrade_{}", upgrade.about().word)
}
