use glam::{Vec2, vec2};
use proptest::prelude::*;

use super::{GIVE_UP, HAND, has_ended, run};
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::Level;
use crate::modes::Mode;
use crate::testing::seeded_cases;

/// A diamond, in shares of the field.
fn blob(centre: Vec2, radius: f32) -> Contour {
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| centre + way * radius).into()
}

#[test]
fn it_starts_by_itself_and_sitting_still_loses() {
    for level in Mode::SPLASH.levels() {
        let mut game = Splash::new(&level, Difficulty::Easy, 1);
        run(&mut game, HAND, 60.0);
        assert_eq!((game.status().phase, game.status().score), (Phase::Over, 0), "{}", level.name);
    }
}

#[test]
fn a_hand_or_the_mouse_under_the_ball_clears_every_level() {
    for level in Mode::SPLASH.levels() {
        for by_mouse in [false, true] {
            let mut game = Splash::new(&level, Difficulty::Normal, 2);
            for step in 0..steps(150.0) {
                let at = vec2(game.status().ball.map_or(0.5, |ball| ball.x) + 0.04 * (step as f32 / 40.0).sin(), 0.85);
                let (contours, aims) = ([blob(at, 0.1)], [Aim { x: Steer::To(at.x), y: Steer::To(at.y) }; 2]);
                let controls =
                    if by_mouse { Controls { aims, ..HAND } } else { Controls { contours: &contours, ..HAND } };
                game.step(controls, &mut Vec::new());
            }
            assert_eq!(game.status().phase, Phase::Cleared, "{}", level.name);
        }
    }
}

#[test]
fn a_splash_from_one_side_sends_the_ball_to_the_other() {
    let headings = [0.44, 0.56].map(|x| {
        let mut game = Splash::new(&Level::from_csv("9"), Difficulty::Normal, 1);
        (game.bricks.phase, game.bricks.balls) = (Phase::Play, vec![Ball::new(vec2(480.0, 400.0), Vec2::Y)]);
        run(&mut game, Controls { contours: &[blob(vec2(x, 0.85), 0.1)], ..HAND }, 0.6);
        game.bricks.balls[0].heading
    });
    assert!(headings[0].x > 0.2 && headings[1].x < -0.2 && headings[0].y < 0.0, "{headings:?}");
}

#[test]
fn the_players_outline_is_never_in_a_saved_game() {
    let saved = |contours: &[Contour]| {
        let mut game = Splash::new(&Level::from_csv("9"), Difficulty::Normal, 1);
        run(&mut game, Controls { contours, ..HAND }, 0.1);
        serde_json::to_string(&game).unwrap()
    };
    assert_eq!(saved(&[blob(Vec2::splat(0.5), 0.2)]), saved(&[]));
}

fn any_bodies() -> impl Strategy<Value = Vec<Contour>> {
    let corner = (0.0..1.0_f32, 0.0..1.0_f32).prop_map(Vec2::from);
    let whole_picture = vec![Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
    prop::collection::vec(prop_oneof![5 => prop::collection::vec(corner, 1..12), 1 => Just(whole_picture)], 1..4)
}

proptest! {
    #![proptest_config(seeded_cases(48))]

    #[test]
    fn no_body_holds_the_ball_or_keeps_a_level_from_ending(bodies in any_bodies(), stage in 0..8_usize, seed: u64) {
        let mut game = Splash::new(&Mode::SPLASH.levels()[stage], Difficulty::Normal, seed);
        let (mut anchor, mut steps_there) = (Vec2::ZERO, 0);
        for _ in 0..GIVE_UP {
            if has_ended(&game) {
                return Ok(());
            }
            game.step(Controls { contours: &bodies, ..HAND }, &mut Vec::new());
            let Some(ball) = game.bricks.balls.first().filter(|_| game.bricks.phase == Phase::Play) else { continue };
            steps_there += 1;
            if ball.position.distance(anchor) > 60.0 {
                (anchor, steps_there) = (ball.position, 0);
            }
            prop_assert!(steps_there < steps(3.0), "stuck at {anchor}");
        }
        prop_assert!(false, "{} bricks still stand", game.bricks.wall.remaining());
    }
}
