//! The tides of Endless, and the rules and the par of the Daily.

use strum::VariantArray;

use crate::game::stepper::steps;
use crate::game::*;
use crate::modes::{Diver, Medal, Mode, Par, Run, Setup};

const DIVER: Diver = Diver { skill: Skill::Average, repertoire: Repertoire::Steering };

fn start(mode: Mode, terms: Terms) -> Run {
    Run::new(Setup { terms, ..Setup::new(mode, Difficulty::Normal, 7) }, &[]).unwrap()
}

fn tide(tide: u32) -> Terms {
    Terms::at_tide(tide, [].into_iter())
}

#[test]
fn each_rule_and_each_tide_changes_how_a_dive_goes() {
    let ending = |mode, terms, last_stage| {
        let dive = DIVER.play(start(mode, terms), 1, last_stage);
        (dive.run.game.breaker().unwrap().state_hash(), dive.seconds, dive.run.offers())
    };
    let plain = ending(Mode::DAILY, Terms::default(), 0);
    // Night changes only what can be seen.
    for terms in (0..13).map(Terms::of_the_day).filter(|terms| terms.rule != Some(Twist::Night)) {
        assert_ne!(ending(Mode::DAILY, terms, 0), plain, "{terms:?}");
    }
    let lives = |number| start(Mode::ENDLESS, tide(number)).game.rules().status().lives;
    assert_eq!([8, 9].map(lives), [4, 3]);
    assert_eq!([3, 4].map(|number| start(Mode::ENDLESS, tide(number)).offers().len()), [3, 2]);
    let total_depth =
        |number| (0..8).map(|seed| DIVER.play(start(Mode::ENDLESS, tide(number)), seed, 200).run.stage).sum::<usize>();
    assert!([10, 4, 0].map(total_depth).is_sorted());
}

#[test]
fn a_rule_holds_for_a_whole_level() {
    let game_with = |rule| {
        let terms = (0..13).map(Terms::of_the_day).find(|terms| terms.rule == Some(rule)).unwrap();
        start(Mode::DAILY, terms).game.breaker().unwrap().clone()
    };
    assert!(game_with(Twist::AllBombs).wall.bricks().all(|(_, placed)| placed.brick.kind != crate::level::Kind::Plain));
    assert_eq!((game_with(Twist::OneLife).lives, game_with(Twist::Swarm).balls.len()), (1, 4));
    let mut pinball = game_with(Twist::Pinball);
    let dodge = Controls { aims: [Aim { x: Steer::Back, y: Steer::Stay }; 2], ..Controls::HAND_AT_REST };
    (0..steps(40.0)).for_each(|_| pinball.step(dodge, &mut Vec::new()));
    assert_eq!(pinball.lives, Difficulty::Normal.lives());
}

/// `scripts/curve` tries a whole year.
#[test]
fn each_rule_can_be_finished_and_has_its_medals_in_order() {
    let seeds = 20_270_101..20_270_114;
    assert!(Twist::RULES.iter().all(|&rule| seeds.clone().any(|seed| Terms::of_the_day(seed).rule == Some(rule))));
    for par in seeds.map(|seed| Par::of(seed).unwrap()) {
        let scores = Vec::from_iter(Medal::VARIANTS.iter().map(|&medal| par.score_for(medal)));
        assert!(par.was_finished && scores.is_sorted_by(|a, b| a < b), "{par:?}");
        assert_eq!([scores[0] - 1, scores[1]].map(|score| par.medal_for(score)), [None, Some(Medal::Silver)]);
    }
}
