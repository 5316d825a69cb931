//! A world's bonus level, which its stars open. It is a run of one level, by Classic's rules.

use super::mode::{About, Ranking};
use super::{Mode, Walls, classic};
use crate::level::bonus_level;

impl Mode {
    pub const BONUS: Self = Self(&About {
        word: "bonus",
        walls: Walls::Generated(|setup, stage| bonus_level(stage).filter(|_| stage == setup.first_stage)),
        stage_title: |_| "Bonus level".into(),
        ranking: Ranking::ByLevel,
        ..classic::ABOUT
    });
}
