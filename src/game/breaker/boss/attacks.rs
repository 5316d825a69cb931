//! A boss's attacks. Each is shown before it is made.
//!
//! An attack begins only as the player returns the ball. So there is time to sweep clear and to come back, and no attack
//! costs a life by itself.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::threat::WARNING;
use super::{Danger, Fight, Threat};
use crate::game::stepper::steps;
use crate::game::{Wall, field};
use crate::level::Attack;

/// The calm between two attacks, in each phase.
const CALMS: [u32; 3] = [steps(7.0), steps(5.0), steps(3.5)];
/// How long a sting stays in sight, and a surge flows.
const STING: u32 = steps(0.25);
const SURGE: u32 = steps(5.0);
/// Field units. Only the middle of a paddle can be stung.
const STRIKE_WIDTH: f32 = 220.0;
const PINCER_GAP: f32 = 300.0;
/// Field units from the paddle to the middle of a pincer's gap.
const PINCER_SWEEP: f32 = 250.0;
const HAILSTONE_SPACING: f32 = 400.0;
const BARRICADE_BRICKS: usize = 5;

impl Fight {
    /// For a ball that has been returned at `x`. Returns whether an attack begins.
    pub(in crate::game) fn threaten(&mut self, x: f32, wall: &Wall) -> bool {
        if self.threat.is_some() || self.calm_steps < CALMS[self.phase()] {
            return false;
        }
        let attacks = self.boss.about().attacks[self.phase()];
        let inwards = (field::WIDTH / 2.0 - x).signum();
        let danger = match attacks[self.attacks_made % attacks.len()] {
            Attack::Strike => Danger::Sting(vec![Range { start: x - STRIKE_WIDTH / 2.0, end: x + STRIKE_WIDTH / 2.0 }]),
            Attack::Pincer => {
                let gap = x + inwards * PINCER_SWEEP;
                Danger::Sting(vec![0.0..gap - PINCER_GAP / 2.0, gap + PINCER_GAP / 2.0..field::WIDTH])
            }
            Attack::Hail => Danger::Hail(vec![x, x + inwards * HAILSTONE_SPACING]),
            Attack::Surge => Danger::Surge(if self.rng.random() { 1.0 } else { -1.0 }),
            Attack::Barricade => Danger::Barricade(wall.gaps_in_bottom_row().sample(&mut self.rng, BARRICADE_BRICKS)),
        };
        self.attacks_made += 1;
        self.threat = Some(Threat { danger, age: 0 });
        true
    }

    /// Returns the attack that is made in this step, if one is.
    pub(in crate::game) fn step_threat(&mut self) -> Option<Danger> {
        let Some(threat) = &mut self.threat else {
            self.calm_steps = self.calm_steps.saturating_add(1);
            return None;
        };
        threat.age += 1;
        if threat.age == WARNING {
            return Some(threat.danger.clone());
        }
        if threat.age >= WARNING + if matches!(threat.danger, Danger::Surge(_)) { SURGE } else { STING } {
            self.calm_down();
        }
        None
    }

    pub(in crate::game) fn calm_down(&mut self) {
        self.threat = None;
        self.calm_steps = 0;
    }
}
