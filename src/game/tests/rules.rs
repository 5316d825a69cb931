use glam::{Vec2, ivec2, vec2};
use proptest::prelude::*;

use super::{HAND, any_level, in_play, run};
use crate::game::physics::ball;
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::{Capsule, Level, campaign, endless_wall};
use crate::testing::seeded_cases;

/// The ball is about to hit the middle column from below.
fn shooting_at(level: &str) -> Breaker {
    in_play(level, vec2(480.0, 170.0), Vec2::NEG_Y)
}

#[test]
fn only_a_hand_serves_by_itself() {
    let mut game = Breaker::new(&Level::from_csv("9"), Difficulty::Normal, 1);
    run(&mut game, Controls::default(), 10.0);
    assert_eq!(game.phase, Phase::Serve);
    assert_eq!(run(&mut game, HAND, 1.9), [Event::Counted, Event::Counted, Event::Counted, Event::Served]);
}

#[test]
fn the_place_on_the_paddle_sets_the_angle() {
    let exits = [-70.0, -30.0, 30.0, 70.0].map(|offset| {
        let mut game = in_play("9", vec2(480.0 + offset, 600.0), Vec2::Y);
        run(&mut game, Controls::default(), 0.1);
        game.balls[0].heading
    });
    assert!(exits.is_sorted_by(|a, b| a.x + 0.3 < b.x) && exits.iter().all(|exit| exit.y < 0.0), "{exits:?}");
}

#[test]
fn misses_cost_lives_until_the_game_is_over() {
    let mut game = in_play("9", vec2(50.0, 600.0), Vec2::Y);
    let mut last_life = game.clone();
    last_life.lives = 1;
    run(&mut game, Controls::default(), 2.0);
    run(&mut last_life, Controls::default(), 2.0);
    assert_eq!((game.phase, game.lives, last_life.phase), (Phase::Serve, 3, Phase::Over));
}

#[test]
fn a_miss_while_the_hand_was_gone_is_forgiven() {
    let mut game = in_play("9", vec2(50.0, 600.0), Vec2::Y);
    run(&mut game, HAND, 0.8);
    game.forgive();
    assert_eq!((game.phase, game.lives), (Phase::Serve, 4));
}

#[test]
fn after_a_pause_the_paddle_moves_before_the_ball() {
    let mut game = shooting_at("9");
    game.resume();
    run(&mut game, Controls { aims: [Aim { x: Steer::Back, ..Aim::default() }; 2], ..Controls::default() }, 1.5);
    assert!(game.paddles[0].x < 100.0 && game.balls[0].position.y == 170.0);
}

#[test]
fn bricks_take_their_hits_and_steel_takes_none() {
    let (mut soft, mut steel) = (shooting_at("1,3,1"), shooting_at("1,steel,1"));
    run(&mut soft, HAND, 0.3);
    run(&mut steel, HAND, 0.3);
    assert_eq!((soft.wall.get(ivec2(1, 0)).unwrap().hits_left(), soft.score), (Some(2), 10));
    assert_eq!((steel.wall.bricks().count(), steel.score), (3, 0));
}

#[test]
fn bombs_chain_and_spare_steel() {
    let mut game = shooting_at("1,9,bomb,9,steel,1,1\n1,1,1,bomb,1,1,1");
    run(&mut game, HAND, 0.6);
    let standing: Vec<_> = game.wall.bricks().map(|(cell, _)| (cell.x, cell.y)).collect();
    assert_eq!(standing, [(0, 0), (4, 0), (5, 0), (6, 0), (0, 1), (5, 1), (6, 1)]);
}

#[test]
fn a_level_clears_without_its_walled_in_bricks() {
    let mut game = shooting_at("steel,1,steel\nsteel,steel,steel\n.,1,.");
    run(&mut game, HAND, 0.3);
    assert_eq!(game.phase, Phase::Cleared);
}

#[test]
fn a_capsule_falls_to_the_paddle_works_and_runs_out() {
    let mut game = shooting_at("9,wide,9");
    run(&mut game, HAND, 0.3);
    game.balls[0].held = Some(ball::Held { offset: 0.0, steps_left: u32::MAX, is_grabbed: false });
    let usual = game.paddles[0].width;
    run(&mut game, HAND, 4.0);
    assert!(game.paddles[0].width > usual * 1.4);
    (0..steps(18.0)).for_each(|_| game.powers.step());
    assert_eq!(game.powers.active().count(), 0);
}

#[test]
fn each_capsule_does_its_job_with_no_button() {
    let with = |capsule, mut game: Breaker, seconds| {
        game.apply(capsule);
        run(&mut game, HAND, seconds);
        game
    };
    let (tough, falling) = (shooting_at("9,9,9\n9,9,9"), |x| in_play("9,9,9", vec2(x, 600.0), Vec2::Y));
    assert_eq!(with(Capsule::Multiball, tough.clone(), 0.1).balls.len(), 3);
    assert_eq!(with(Capsule::Life, tough.clone(), 0.1).lives, 5);
    assert_eq!(with(Capsule::Fireball, tough.clone(), 0.3).wall.remaining(), 4);
    assert!(with(Capsule::Laser, tough.clone(), 1.2).wall.get(ivec2(0, 1)).unwrap().damage > 0);
    assert!(with(Capsule::Slow, tough.clone(), 0.1).ball_speed() < tough.ball_speed());
    assert!(with(Capsule::Fast, tough.clone(), 0.1).ball_speed() > tough.ball_speed() * 1.2);
    assert!(with(Capsule::Narrow, tough.clone(), 1.0).paddles[0].width < tough.paddles[0].width);
    assert!(with(Capsule::Shield, falling(50.0), 0.5).balls[0].heading.y < 0.0);
    assert!(with(Capsule::Catch, falling(480.0), 0.5).balls[0].held.is_some());
    assert!(with(Capsule::Catch, falling(480.0), 1.3).balls[0].position.y < 550.0);
}

#[test]
fn a_shot_that_hits_nothing_ends_the_combo() {
    let mut game = in_play("9", vec2(480.0, 600.0), Vec2::Y);
    game.combo = 12;
    assert_eq!(game.multiple(), 3);
    run(&mut game, HAND, 0.2);
    assert_eq!(game.multiple(), 1);
}

#[test]
fn a_ball_does_not_loop_between_steel() {
    // Straight up and down between the ceiling and a steel roof, over more bricks than lightning can soon take.
    let level = format!("{}\n{}", ["steel"; 7].join(","), format!("{}\n", ["1"; 7].join(",")).repeat(9));
    let mut game = in_play(&level, vec2(480.0, 30.0), Vec2::Y);
    let escaped = (0..steps(40.0)).any(|_| {
        game.step(HAND, &mut Vec::new());
        game.balls[0].position.y > 100.0
    });
    assert!(escaped);
}

#[test]
fn the_autopilot_clears_the_campaign_and_endless_walls_without_waiting() {
    for level in campaign().into_iter().chain((0..16).map(|number| endless_wall(1, number))) {
        let outcomes: Vec<_> =
            (1..=20).map(|seed| simulate(&level, seed, Skill::Steady, Repertoire::Steering)).collect();
        assert!(outcomes.iter().all(|outcome| outcome.cleared && outcome.longest_dry_spell <= 20.0), "{}", level.name);
        assert!(outcomes.iter().map(|outcome| outcome.lives_lost).sum::<u32>() <= 20, "{}", level.name);
    }
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn the_autopilot_clears_any_level(level in any_level(), seed: u64) {
        let outcome = simulate(&level, seed, Skill::Steady, Repertoire::Steering);
        prop_assert!(outcome.cleared && outcome.longest_dry_spell <= 20.0, "{outcome:?}");
    }
}
