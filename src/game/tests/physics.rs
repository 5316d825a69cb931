use std::f32::consts::TAU;
use std::time::Duration;

use glam::{Vec2, ivec2, vec2};
use proptest::prelude::*;

use super::any_level;
use crate::game::physics::{Arena, FLATTEST, Flight, Surface, sweep};
use crate::game::*;
use crate::level::{Brick, Level, MAX_COLUMNS, MAX_ROWS};
use crate::rect::Rect;
use crate::testing::seeded_cases;

/// Field units.
const ROUNDING: f32 = 0.02;

/// How far `point` is from the nearest brick, side or top of the field. It shares no code with the sweep.
fn clearance(wall: &Wall, point: Vec2) -> f32 {
    let to_sides = point.x.min(field::WIDTH - point.x).min(point.y);
    wall.bricks().map(|(cell, _)| wall.rect(cell).distance(point)).fold(to_sides, f32::min)
}

/// Up to twenty places with room for a ball: below the wall, above it, and in its empty cells.
fn open_places(wall: &Wall) -> Vec<Vec2> {
    let mut places = vec![vec2(60.0, 560.0), vec2(900.0, 560.0), vec2(480.0, 28.0)];
    for row in 0..wall.extent().y {
        for column in 0..wall.extent().x {
            if wall.get(ivec2(column, row)).is_none() {
                places.push(wall.rect(ivec2(column, row)).centre());
            }
        }
    }
    places.truncate(20);
    places
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn the_ball_stays_in_the_field_and_out_of_bricks(level in any_level(), speed in 0.5..40_f32, seed: u64) {
        let mut game = Breaker::new(&Level { speed, ..level }, Difficulty::Normal, seed);
        let mut pilot = Autopilot::new(0, seed);
        let radius = game.wall.ball_radius() - ROUNDING;
        for _ in 0..1500 {
            game.lives = 2;
            game.step(Controls { launch: true, ..pilot.controls(&game) }, &mut Vec::new());
            for Ball { position, heading, .. } in &game.balls {
                prop_assert!(position.x >= radius && position.x <= field::WIDTH - radius && position.y >= radius);
                prop_assert!(game.wall.bricks().all(|(cell, _)| game.wall.rect(cell).distance(*position) >= radius));
                prop_assert!(heading.y.abs() >= FLATTEST.y);
            }
        }
    }

    #[test]
    fn a_ball_covers_its_whole_distance_through_bounces(level in any_level(), offset in -1.0..1_f32, distance in 2.0..60_f32) {
        let wall = Wall::new(&level);
        let arena = Arena { paddle: None, shield: true, ..wall.arena() };
        let mut ball = Ball::new(vec2(333.0, 600.0), Paddle::exit(offset));
        for _ in 0..2000 {
            let (mut flight, mut covered) = (Flight::new(distance), 0.0);
            for touches in 0.. {
                prop_assert!(touches < 32, "stuck at {}", ball.position);
                let start = ball.position;
                let touch = flight.next(&mut ball, &arena);
                covered += start.distance(ball.position);
                let Some((_, normal)) = touch else { break };
                ball.bounce(normal, 0.0);
            }
            prop_assert!((covered - distance).abs() < ROUNDING);
        }
    }

    #[test]
    fn a_flight_passes_through_nothing_and_stops_only_at_a_touch(level in any_level(), angle in 0.0..TAU, distance in 2.0..400_f32) {
        let wall = Wall::new(&level);
        let radius = wall.ball_radius();
        for (index, start) in open_places(&wall).into_iter().enumerate() {
            let mut ball = Ball::new(start, Vec2::from_angle(angle + index as f32));
            let touch = Flight::new(distance).next(&mut ball, &wall.arena());
            let flown = start.distance(ball.position);
            for unit in 0..flown as u32 {
                let point = start + ball.heading * unit as f32;
                prop_assert!(clearance(&wall, point) > radius - ROUNDING, "passed through something at {point}");
            }
            if let Some((_, normal)) = touch {
                let gap = clearance(&wall, ball.position) - radius;
                prop_assert!(gap.abs() < ROUNDING, "stopped {gap} from a touch, at {}", ball.position);
                prop_assert!(clearance(&wall, ball.position - normal * radius) < ROUNDING, "wrong normal: {normal}");
            } else {
                prop_assert!((flown - distance).abs() < ROUNDING);
            }
        }
    }

    #[test]
    fn every_seam_of_a_solid_wall_bounces_like_a_flat_face(columns in 2..=MAX_COLUMNS, rows in 1..=MAX_ROWS, aim in -1.0..1_f32) {
        let cells = vec![Some(Brick::STEEL); columns * rows];
        let wall = Wall::new(&Level::of_grid(columns, cells));
        for (row, normal) in [(0, Vec2::NEG_Y), (rows as i32, Vec2::Y)] {
            let heading = Paddle::exit(aim) * normal.y;
            for column in 1..columns as i32 {
                let seam = wall.rect(ivec2(column, row)).min + normal * wall.ball_radius();
                for miss in [-0.01, -1e-3, 0.0, 1e-3, 0.01] {
                    let mut ball = Ball::new(seam + Vec2::X * miss - heading * 10.0, heading);
                    let touch = Flight::new(20.0).next(&mut ball, &wall.arena());
                    prop_assert_eq!(touch.map(|(_, normal)| normal), Some(normal));
                }
            }
        }
    }

    #[test]
    fn a_moving_paddle_meets_the_balls_in_its_path_and_no_others(from in 50.0..910_f32, to in 50.0..910_f32, offset in -1.0..1_f32) {
        let wall = Wall::new(&Level::from_csv("1"));
        let mut paddle = Paddle::new(to, 100.0);
        paddle.previous_x = from;
        let arena = Arena { paddle: Some(&paddle), ..wall.arena() };
        let reach = paddle.width / 2.0 + wall.ball_radius();
        let distance = 4.0;
        for x in (20..940).step_by(5).map(|x| x as f32) {
            let mut ball = Ball::new(vec2(x, field::PADDLE_TOP), -Paddle::exit(offset));
            let is_met = matches!(Flight::new(distance).next(&mut ball, &arena), Some((Surface::Paddle { .. }, _)));
            let outside_path = (from.min(to) - x).max(x - from.max(to)) - reach;
            // At the very edge of the path, the ball's own movement decides.
            if outside_path.abs() > distance {
                prop_assert_eq!(is_met, outside_path < 0.0, "a ball at {}", x);
            }
        }
    }

    #[test]
    fn a_game_moves_its_ball_a_whole_step_through_a_bounce(gap in 0.0..1_f32, offset in 0.5..1_f32, seed: u64) {
        let mut game = Breaker::new(&Level::from_csv("1"), Difficulty::Normal, seed);
        game.step(Controls { launch: true, ..Controls::default() }, &mut Vec::new());
        let side = field::WIDTH - game.wall.ball_radius();
        let (start, heading) = (vec2(side - gap, 400.0), Paddle::exit(offset));
        game.balls = vec![Ball::new(start, heading)];
        game.step(Controls::default(), &mut Vec::new());
        let unbounced = start + heading * game.ball_speed() * STEP_SECONDS;
        let mirrored = unbounced.with_x(2.0 * side - unbounced.x);
        prop_assert!(game.balls[0].position.distance(mirrored) < ROUNDING);
    }

    #[test]
    fn frame_timing_does_not_change_the_game(frames in prop::collection::vec(100..250_000_u64, 50..200), seed: u64) {
        let play = |frames: &[Duration]| {
            let mut game = Breaker::new(&Level::from_csv("1,2,bomb,multiball,1,steel,3,1"), Difficulty::Normal, seed);
            let (mut pilot, mut stepper) = (Autopilot::new(0, seed), Stepper::default());
            for _ in 0..frames.iter().map(|&frame| stepper.advance(frame).unwrap()).sum::<u32>() {
                game.step(pilot.controls(&game), &mut Vec::new());
            }
            game
        };
        let uneven: Vec<_> = frames.iter().map(|&micros| Duration::from_micros(micros)).collect();
        let total: u64 = frames.iter().sum();
        let mut even = vec![Duration::from_micros(16_667); (total / 16_667) as usize];
        even.push(Duration::from_micros(total % 16_667));
        prop_assert_eq!(play(&uneven), play(&even));
    }
}

#[test]
fn a_seam_bounces_like_a_flat_face() {
    let wall = Wall::new(&Level::from_csv("steel,steel,1,steel,steel,steel,steel,steel"));
    let arena = wall.arena();
    let seam = wall.rect(ivec2(3, 0)).max + Vec2::Y * wall.ball_radius();
    for aim in -20..=20 {
        for miss in [-3.0, -0.01, -1e-4, 0.0, 1e-4, 0.01, 3.0] {
            let heading = Paddle::exit(aim as f32 / 20.0);
            let mut ball = Ball::new(seam + Vec2::X * miss - heading * 50.0, heading);
            assert_eq!(Flight::new(60.0).next(&mut ball, &arena).unwrap().1, Vec2::Y);
        }
    }
}

#[test]
fn a_corner_sends_the_ball_back_along_its_diagonal() {
    let touch =
        sweep::first_hit(Rect::new(0.0, 0.0, 100.0, 30.0), vec2(150.0, 80.0), vec2(-100.0, -100.0), 10.0).unwrap();
    assert!(touch.normal.abs_diff_eq(Vec2::ONE.normalize(), 1e-4));
    assert!((touch.time_of_impact - (50.0 - 10.0 / 2_f32.sqrt()) / 100.0).abs() < 1e-4);
}

#[test]
fn a_paddle_that_darts_past_the_ball_meets_it() {
    let wall = Wall::new(&Level::from_csv("1"));
    let mut paddle = Paddle::new(0.0, 100.0);
    (paddle.previous_x, paddle.x) = (100.0, 800.0);
    let mut ball = Ball::new(vec2(480.0, field::PADDLE_TOP), Vec2::Y);
    let touch = Flight::new(4.0).next(&mut ball, &Arena { paddle: Some(&paddle), shield: false, ..wall.arena() });
    assert_eq!(touch.unwrap().0, Surface::Paddle { offset: 1.0 });
}

#[test]
fn a_long_gap_is_not_caught_up_on() {
    let mut stepper = Stepper::default();
    assert_eq!(stepper.advance(Duration::from_secs(5)), None);
    assert_eq!(stepper.advance(Duration::from_millis(25)), Some(3));
}

/// A change to this number changes how saved runs and seeds play. Make it on purpose.
#[test]
fn a_long_run_has_a_pinned_state() {
    let rows = "3,2,2,laser,2,2,bomb,2,2,3\n2,steel,1,1,catch,1,1,1,steel,2\n1,1,multiball,1,1,wide,1,fast,1,1\n";
    let outcome = simulate(&Level::from_csv(&rows.repeat(3)), 7, Skill::Steady, Repertoire::Steering);
    assert!(outcome.cleared && outcome.seconds > 60.0, "{outcome:?}");
    assert_eq!(outcome.state_hash, 8_721_050_844_386_464_441);
}
