use glam::{Vec2, vec2};

use super::{HAND, in_play, run};
use crate::game::*;
use crate::level::campaign;

/// Six rows, and wide enough that a ball from the middle meets them.
const DEEP_WALL: &str = "1,1,1,1,1\n1,1,1,1,1\n1,1,1,1,1\n1,1,1,1,1\n1,1,1,1,1\n1,1,1,1,1";

fn making(which: Move) -> Controls<'static> {
    Controls { moves: [Some(which), None], ..HAND }
}

/// A game whose ball meets the middle of the paddle in `seconds`.
fn arriving_in(seconds: f32) -> Breaker {
    let mut game = in_play(DEEP_WALL, Vec2::ZERO, Vec2::Y);
    let height = field::PADDLE_TOP - game.wall.ball_radius() - game.ball_speed() * seconds;
    game.balls[0] = Ball::new(vec2(480.0, height), Vec2::Y);
    game
}

/// Flicks `lateness` seconds after the ball's arrival, and plays until the ball is on its way back.
fn after_a_flick(lateness: f32) -> Breaker {
    let mut game = arriving_in(0.6);
    run(&mut game, HAND, 0.6 + lateness);
    run(&mut game, making(Move::Smash), 0.1);
    while game.wall.remaining() == 30 || game.balls[0].heading.y < 0.0 {
        game.step(HAND, &mut Vec::new());
    }
    game
}

#[test]
fn a_flick_within_a_fifth_of_a_second_burns_through_bricks_and_any_other_does_no_harm() {
    let broken = [-0.4, -0.18, 0.0, 0.2, 0.4].map(|lateness| 30 - after_a_flick(lateness).wall.remaining());
    assert_eq!(broken, [1, 4, 4, 4, 1]);
}

#[test]
fn a_smashed_ball_is_no_faster_on_the_way_back() {
    let mut game = after_a_flick(0.0);
    game.step(HAND, &mut Vec::new());
    let step = game.balls[0].position.distance(game.balls[0].previous);
    assert!(step <= game.ball_speed() * STEP_SECONDS + 0.01, "{step}");
}

#[test]
fn a_smash_key_that_is_held_down_smashes_nothing() {
    let events = run(&mut arriving_in(0.6), making(Move::Smash), 1.0);
    assert!(!events.iter().any(|event| matches!(event, Event::Smashed { .. })));
}

#[test]
fn a_grabbed_ball_is_aimed_by_the_paddle_and_flies_along_its_line() {
    let mut game = arriving_in(0.1);
    run(&mut game, making(Move::Grab), 0.5);
    let to_the_left = [Aim { x: Steer::To(0.45), ..Aim::default() }; 2];
    run(&mut game, Controls { aims: to_the_left, ..making(Move::Grab) }, 0.5);
    assert!(game.balls[0].held.is_some() && game.balls[0].heading.x < -0.2);
    let end = *game.lines_of(&game.balls[0])[0].last().unwrap();
    let hit = run(&mut game, HAND, 1.5).into_iter().find_map(|event| match event {
        Event::HitBrick { rect, .. } => Some(rect),
        _ => None,
    });
    assert!(hit.unwrap().distance(end) <= game.wall.ball_radius() + 0.1);
}

#[test]
fn a_fist_that_never_opens_does_not_stop_the_game() {
    let mut game = arriving_in(0.1);
    run(&mut game, making(Move::Grab), 4.5);
    assert!(game.score > 0);
}

#[test]
fn grabs_spend_a_meter_that_hits_refill() {
    let mut game = arriving_in(0.1);
    let grabs = |game: &mut Breaker| {
        game.balls = arriving_in(0.1).balls;
        game.step(HAND, &mut Vec::new());
        run(game, making(Move::Grab), 0.2);
        game.balls[0].held.is_some()
    };
    assert_eq!([(); 3].map(|()| grabs(&mut game)), [true, true, false]);
    for _ in 0..6 {
        game.balls = vec![Ball::new(vec2(480.0, 270.0), Vec2::NEG_Y)];
        run(&mut game, HAND, 0.45);
    }
    assert!(grabs(&mut game));
}

#[test]
fn the_campaign_goes_clearly_faster_with_moves_and_costs_no_more_lives() {
    let [plain, with_moves] = [Repertoire::Steering, Repertoire::Moves].map(|repertoire| {
        let (mut seconds, mut lives_lost) = (0.0, 0);
        for level in campaign() {
            for seed in 0..20 {
                let outcome = simulate(&level, seed, Skill::Steady, repertoire);
                assert!(outcome.cleared, "{}", level.name);
                seconds += outcome.seconds;
                lives_lost += outcome.lives_lost;
            }
        }
        (seconds, lives_lost)
    });
    assert!(with_moves.0 < 0.75 * plain.0 && with_moves.1 <= plain.1, "{with_moves:?} and {plain:?}");
}

#[test]
fn the_countdown_after_a_pause_can_be_skipped() {
    let mut game = arriving_in(0.6);
    game.resume();
    game.step(Controls { launch: true, ..HAND }, &mut Vec::new());
    assert!(!game.status().countdown.is_running());
}

#[test]
fn the_serve_key_throws_a_grabbed_ball() {
    let mut game = arriving_in(0.1);
    run(&mut game, making(Move::Grab), 0.5);
    let events = run(&mut game, Controls { launch: true, ..making(Move::Grab) }, 0.05);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Thrown { .. })).count(), 1);
}

#[test]
fn a_lone_paddle_that_comes_too_late_is_never_called_the_wrong_one() {
    for lateness in 0..40 {
        let mut game = arriving_in(0.5);
        let steer_to = |x| Controls { aims: [Aim { x: Steer::To(x), ..Aim::default() }; 2], ..HAND };
        let mut events = run(&mut game, steer_to(0.3), 0.5 + lateness as f32 * STEP_SECONDS);
        events.extend(run(&mut game, steer_to(0.5), 0.3));
        assert!(!events.iter().any(|event| matches!(event, Event::Passed { cause: Cause::WrongPaddle, .. })));
    }
}
