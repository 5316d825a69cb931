//! The campaign against the models of a player. `scripts/curve` prints the figures.

use crate::game::*;
use crate::level::{Goal, World, campaign};
use crate::modes::{Mode, Run, Setup};
use strum::VariantArray;

const SEEDS: u64 = 20;

#[test]
fn a_novice_loses_more_lives_in_each_world() {
    let levels = campaign();
    let losses = Vec::from_iter(World::VARIANTS.iter().map(|world| {
        let lost = |level| {
            (0..SEEDS).map(|seed| simulate(level, seed, Skill::Novice, Repertoire::Steering).lives_lost).sum::<u32>()
        };
        levels[world.stages()].iter().map(lost).sum::<u32>() as f32 / (SEEDS as usize * World::LEVELS) as f32
    }));
    assert!(losses[0] <= 0.5 && losses.is_sorted() && losses[4] >= 1.5, "{losses:?}");
}

#[test]
fn an_average_player_takes_one_or_two_minutes_and_an_expert_clears_all() {
    let mut times = Vec::new();
    for level in campaign() {
        for seed in 0..SEEDS {
            times.push(simulate(&level, seed, Skill::Average, Repertoire::Steering).seconds);
            assert!(simulate(&level, seed, Skill::Expert, Repertoire::Steering).cleared, "{}", level.name);
        }
    }
    times.sort_by(f32::total_cmp);
    assert!((45.0..=120.0).contains(&times[times.len() / 2]));
}

#[test]
fn every_level_can_give_all_three_stars() {
    let levels = campaign();
    let bonuses = World::VARIANTS.iter().map(|world| (Mode::BONUS, world.bonus_stage()));
    for (mode, stage) in (0..levels.len()).map(|stage| (Mode::CLASSIC, stage)).chain(bonuses) {
        let setup = Setup { first_stage: stage, ..Setup::new(mode, Difficulty::Normal, 0) };
        let level = setup.level(stage, &levels).unwrap();
        let earns_all = |seed| {
            let mut run = Run::new(Setup { seed, ..setup }, &levels).unwrap();
            let mut pilot = Autopilot::with_skill(0, seed, Skill::Expert).using(Repertoire::Moves);
            while !run.game.rules().status().phase.is_decided() {
                run.step(pilot.controls(run.game.breaker().unwrap()), &mut Vec::new());
            }
            run.tally.stars(level.goal.unwrap(), run.game.breaker().unwrap()).len() == 3
        };
        assert!((0..SEEDS).any(earns_all), "{}", level.name);
    }
}

#[test]
fn the_goal_that_stands_in_for_smashes_can_be_met_by_steering_alone() {
    for level in campaign().iter().filter(|level| matches!(level.goal, Some(Goal::Smashes(_)))) {
        let Goal::Within(limit) = Goal::usual_for(level) else { continue };
        let is_in_time =
            |&seed: &u64| simulate(level, seed, Skill::Average, Repertoire::Steering).seconds <= limit as f32;
        assert!((0..SEEDS).filter(is_in_time).count() >= 5, "{} within {limit} s", level.name);
    }
}

#[test]
fn a_star_is_lost_with_a_life_or_with_time_and_none_comes_before_the_end() {
    let mut run = Run::new(Setup::new(Mode::CLASSIC, Difficulty::Normal, 1), &campaign()).unwrap();
    let dodge = Controls { aims: [Aim { x: Steer::Back, y: Steer::Stay }; 2], ..Controls::HAND_AT_REST };
    let prospects = |run: &Run, goal| {
        [Star::Cleared, Star::Flawless, Star::Goal]
            .map(|star| run.tally.prospect(star, goal, run.game.breaker().unwrap()))
    };
    assert_eq!(prospects(&run, Goal::Within(1)), [Prospect::Due; 3]);
    while run.game.rules().status().lives == 4 {
        run.step(dodge, &mut Vec::new());
    }
    assert_eq!(prospects(&run, Goal::Within(1)), [Prospect::Due, Prospect::Lost, Prospect::Lost]);
    assert_eq!(prospects(&run, Goal::Smashes(1))[2], Prospect::Open);
    assert!(run.tally.stars(Goal::Within(999), run.game.breaker().unwrap()).is_empty());
}
