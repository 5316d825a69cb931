//! A world's bonus level, which its stars open. It is a run of one level, by the Adventure's rules.

use super::mode::{About, Ranking};
use super::{Mode, Walls, classic};
use crate::level::bonus_level;
use crate::locale::tr;

impl Mode {
    pub const BONUS: Self = Self(&About {
        word: "bonus",
        walls: Walls::Generated(|setup, stage| bonus_level(stage).filter(|_| stage == setup.first_stage)),
        stage_title: |_| tr!("stage-bonus"),
        ranking: Ranking::ByLevel,
        ..classic::ABOUT
    });
}
