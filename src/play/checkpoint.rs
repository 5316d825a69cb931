//! Turns a run into the store's plain records, and back.
//!
//! The checkpoint alone is enough to continue. The snapshot adds the moment: the balls, capsules, powers and combo. It is the
//! game's own state, so a change to `game` may leave old snapshots unreadable, and then play goes on from a serve.

use std::mem::discriminant;

use super::Seat;
use crate::game::{Game, Phase, Standing, Tally, Terms};
use crate::modes::{Run, Setup};
use crate::store::{Checkpoint, OwnLevels, SavedRun, SavedWall, seconds_since_1970};

pub fn record(id: u64, run: &Run, own_levels: Option<OwnLevels>, seats: Vec<Seat>) -> SavedRun {
    SavedRun {
        id,
        saved_at: Some(seconds_since_1970()),
        checkpoint: Checkpoint { own_levels, seats, ..checkpoint_of(run) },
        snapshot: serde_json::to_string(&run.game).ok(),
    }
}

/// `None` only for a checkpoint that the store would have refused.
pub fn restore(saved: &SavedRun) -> Option<Run> {
    let at_serve = run_at_serve(&saved.checkpoint)?;
    let Some(Ok(game)) = saved.snapshot.as_deref().map(serde_json::from_str::<Game>) else { return Some(at_serve) };
    if discriminant(&game) != discriminant(&at_serve.game) || !game.rules().is_valid() {
        return Some(at_serve);
    }
    let at_the_moment = Run { game, ..at_serve.clone() };
    // Where the two disagree, one of them has been edited or misread, and the checkpoint is the one to believe.
    let agrees = checkpoint_of(&at_the_moment) == checkpoint_of(&at_serve);
    Some(if agrees { at_the_moment } else { at_serve })
}

/// The stage that `saved` goes on with: its own, or the next if it was left between the two.
pub fn stage_to_play(saved: &SavedRun) -> Option<usize> {
    let run = run_at_serve(&saved.checkpoint)?;
    Some(run.stage + usize::from(run.game.rules().status().phase == Phase::Cleared))
}

fn checkpoint_of(run: &Run) -> Checkpoint {
    let Setup { mode, difficulty, seed, first_stage, rival, .. } = run.setup;
    let Standing { score, lives, counts, damage } = run.standing();
    let wall = run.game.breaker().map(|game| SavedWall::new(&game.bricks_left(), &damage));
    Checkpoint {
        mode,
        difficulty,
        rival,
        seed,
        first_level: first_stage + 1,
        level: run.stage + 1,
        level_name: run.stage_name.clone(),
        own_levels: None,
        score,
        lives,
        counts,
        wall,
        seats: Vec::new(),
    }
}

fn run_at_serve(checkpoint: &Checkpoint) -> Option<Run> {
    let &Checkpoint { mode, difficulty, rival, seed, score, lives, .. } = checkpoint;
    let first_stage = checkpoint.first_level.checked_sub(1)?;
    // The saved wall has been changed by its terms already.
    let setup = Setup { first_stage, rival, terms: Terms::default(), ..Setup::new(mode, difficulty, seed) };
    let wall = checkpoint.wall.as_ref();
    let level = wall.map(|wall| wall.to_level(&checkpoint.level_name));
    let game = (mode.start)(&setup, level.as_ref())?;
    let damage = wall.map(SavedWall::damage_by_cell).unwrap_or_default();
    let stage = checkpoint.level.checked_sub(1)?;
    let stage_name = checkpoint.level_name.clone();
    let mut run = Run { setup, stage, stage_name, game, tally: Tally::default(), is_helped: false };
    run.restore(&Standing { score, lives, counts: checkpoint.counts.clone(), damage });
    run.setup.terms = run.terms();
    Some(run)
}
