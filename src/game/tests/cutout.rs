use glam::{Vec2, vec2};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use strum::VariantArray;

use super::{HAND, has_ended, run};
use crate::game::cutout::pose::{self, Arm, HandShape, Pose, Twists};
use crate::game::stepper::steps;
use crate::game::*;
use crate::rect::Rect;
use crate::testing::seeded_cases;

/// Plays by keys, half a second after each wall appears. `spoil` may change the controls. Returns the game's end, and
/// its walls.
fn play_by_keys(spoil: impl Fn(&Cutout, &mut Controls)) -> (Cutout, Vec<Pose>) {
    let (mut game, mut walls, mut seen_steps) = (Cutout::new(Difficulty::Normal, 5), Vec::new(), 0);
    let key = |gap: f32| match gap {
        ..-5.0 => Steer::Back,
        5.0.. => Steer::Forward,
        _ => Steer::Stay,
    };
    while !has_ended(&game) {
        if game.wall != walls.last().copied() {
            walls.extend(game.wall);
            seen_steps = 0;
        }
        seen_steps += 1;
        let mut controls = Controls { launch: true, ..Controls::default() };
        if let Some(wall) = game.wall.filter(|_| seen_steps > steps(0.5)) {
            for (side, arm) in wall.arms_at(game.nearness()).into_iter().enumerate() {
                let gap = arm.hand - game.hands.places[side];
                controls.aims[side] = Aim { x: key(gap.x), y: key(gap.y) };
                controls.moves[side] = (wall.twists.shapes[side] == Some(HandShape::Fist)).then_some(Move::Grab);
            }
            controls.head = key(wall.twists.lean);
        }
        spoil(&game, &mut controls);
        game.step(controls, &mut Vec::new());
    }
    (game, walls)
}

#[test]
fn a_player_can_fit_every_wall_as_they_quicken_and_vary() {
    let (game, walls) = play_by_keys(|_, _| {});
    assert_eq!((game.status().phase, game.status().lives, game.streak), (Phase::Cleared, 4, Cutout::WALLS));
    assert!(walls[30..].iter().any(|wall| wall.seconds < walls[0].seconds / 2.0));
    let count = |is_asked: fn(&Pose) -> bool| walls.iter().filter(|wall| is_asked(wall)).count();
    assert!(count(|wall| wall.twists.lean != 0.0) > 5 && count(|wall| wall.twists.shapes != [None; 2]) > 5);
    assert!(count(|wall| wall.arms_at(0.0) != wall.arms_at(1.0)) > 5);
    assert!(walls[..10].iter().all(|wall| wall.arms_at(0.0) == wall.arms_at(1.0)));
}

#[test]
fn a_fist_or_a_lean_that_is_missed_costs_hearts_only_once_one_has_been_seen() {
    let no_fists: fn(&mut Controls) = |controls| controls.moves = [None; 2];
    let no_leans: fn(&mut Controls) = |controls| controls.head = Steer::Stay;
    for spoil in [no_fists, no_leans] {
        let (never, _) = play_by_keys(|_, controls| spoil(controls));
        let (lapsed, _) = play_by_keys(|game, controls| {
            if game.walls_done >= 10 {
                spoil(controls);
            }
        });
        assert_eq!((never.status().lives, lapsed.status().lives), (4, 0));
        assert!(never.status().score < play_by_keys(|_, _| {}).0.status().score / 2);
    }
}

#[test]
fn a_lean_during_the_countdown_after_a_pause_is_not_taken_for_upright() {
    let head_at = |x| Controls { head: Steer::To(x), ..HAND };
    let mut game = Cutout::new(Difficulty::Normal, 1);
    game.walls_done = 3;
    while game.wall.is_none() {
        game.step(head_at(0.5), &mut Vec::new());
    }
    game.resume();
    let leaning = 0.5 + game.wall.unwrap().twists.lean / field::WIDTH;
    run(&mut game, head_at(leaning), 0.5);
    assert!(leaning != 0.5 && game.head_fits());
    game.step(head_at(0.5), &mut Vec::new());
    assert_eq!(game.hands.lean, Some(0.0));
}

#[test]
fn hands_that_wave_once_and_then_stand_still_fit_no_wall() {
    for &difficulty in Difficulty::VARIANTS {
        for (seed, rest) in [vec2(0.3, 0.5), vec2(0.15, 0.3), vec2(0.25, 0.7), vec2(0.4, 0.2)].into_iter().enumerate() {
            let mut game = Cutout::new(difficulty, seed as u64);
            let at = |x: f32| [x, 1.0 - x].map(|x| Aim { x: Steer::To(x), y: Steer::To(rest.y) });
            for x in [rest.x - 0.07, rest.x + 0.07] {
                run(&mut game, Controls { aims: at(x), ..HAND }, 0.3);
            }
            run(&mut game, Controls { aims: at(rest.x), ..HAND }, 60.0);
            assert_eq!((game.status().phase, game.status().score), (Phase::Over, 0));
            assert_eq!(game.misfit, Some(Misfit::BothHands));
        }
    }
}

fn any_point() -> impl Strategy<Value = Vec2> {
    (0.0..field::WIDTH, 0.0..field::HEIGHT).prop_map(Vec2::from)
}

fn any_reach() -> impl Strategy<Value = Rect> {
    prop_oneof![Just(field::AREA), (any_point(), any_point()).prop_map(|(a, b)| Rect { min: a.min(b), max: a.max(b) })]
}

proptest! {
    #![proptest_config(seeded_cases(600))]

    #[test]
    fn every_pose_needs_a_move_and_can_be_struck_from_a_chair(
        from in [any_point(), any_point()],
        reaches in [any_reach(), any_reach()],
        seconds in 0.5..5_f32,
        walls_done in 0..Cutout::WALLS,
        seed: u64,
    ) {
        let mut rng = Pcg32::seed_from_u64(seed);
        let twists = Twists::for_wall(walls_done, &mut rng);
        let pose = pose::generate(from, reaches, seconds, twists, &mut rng);
        for (side, Arm { elbow, hand }) in pose.arms.into_iter().enumerate() {
            let (upper, fore, turn) = (elbow - pose::SHOULDERS[side], hand - elbow, [1.0, -1.0][side]);
            prop_assert!((upper.length() - pose::LIMB).abs() < 0.01 && (fore.length() - pose::LIMB).abs() < 0.01);
            prop_assert!(pose::LIFTS.contains(&(turn * Vec2::Y.angle_to(upper).to_degrees())));
            prop_assert!(pose::BENDS.contains(&(turn * upper.angle_to(fore).to_degrees())));
            prop_assert!(hand.y <= pose::LOWEST_HAND && field::AREA.grown(-pose::CLEARANCE).contains(hand));
            prop_assert!(hand.distance(twists.head()) >= pose::HEAD_RADIUS + pose::CLEARANCE);
            let furthest = (pose.seconds - pose::READING_SECONDS) * pose::HAND_SPEED + 0.01;
            prop_assert!((pose::WORTH_MOVING..=furthest).contains(&hand.distance(from[side])));
        }
        prop_assert!(pose.arms[0].hand.distance(pose.arms[1].hand) >= 2.0 * pose::CLEARANCE && pose.seconds >= seconds);
    }
}

#[test]
fn with_help_no_wall_asks_for_a_fist_and_no_miss_costs_a_heart() {
    let mut game = Cutout::new(Difficulty::Hard, 1);
    let assists = crate::game::Assists { keeps_lives: true, plain_goals: true, ..Default::default() };
    while !super::has_ended(&game) {
        let walls_done = game.walls_done;
        game.step(Controls { assists: [assists; 2], ..Controls::HAND_AT_REST }, &mut Vec::new());
        assert!(game.walls_done != walls_done || game.wall.is_none_or(|wall| wall.twists.shapes == [None; 2]));
    }
    assert_eq!((game.walls_done, game.status().lives), (Cutout::WALLS, 3));
}
