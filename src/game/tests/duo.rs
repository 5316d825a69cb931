use glam::{Vec2, vec2};

use super::{GIVE_UP, HAND, has_ended, run};
use crate::game::physics::ball;
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::Level;
use crate::modes::Mode;

fn paddles_at(places: [f32; 2]) -> Controls<'static> {
    Controls { aims: places.map(|x| Aim { x: Steer::To(x), ..Aim::default() }), ..HAND }
}

/// Both balls wait on their paddles, until a test takes one.
fn duo_in_play(level: &str) -> Duo {
    let mut duo = Duo::new(&Level::from_csv(level), Difficulty::Normal, 1);
    duo.0.phase = Phase::Play;
    hold_balls(&mut duo);
    duo
}

fn hold_balls(duo: &mut Duo) {
    for ball in &mut duo.0.balls {
        ball.held = Some(ball::Held { offset: 0.0, steps_left: u32::MAX, is_grabbed: false });
    }
}

/// Sends the ball of `side` into the middle of the wall, from just below.
fn shoot(duo: &mut Duo, side: usize) {
    duo.0.balls[side] = Ball { side, ..Ball::new(vec2(480.0, duo.0.wall.bounds().max.y + 20.0), Vec2::NEG_Y) };
    run(duo, HAND, 0.3);
    hold_balls(duo);
}

#[test]
fn two_autopilots_clear_every_duo_stage_and_the_balls_rarely_arrive_together() {
    let stages = Mode::DUO.levels();
    assert_eq!(stages.len(), 7);
    for (stage, seed) in stages.iter().flat_map(|stage| (0..5).map(move |seed| (stage, seed))) {
        let mut duo = Duo::new(stage, Difficulty::Normal, seed);
        let mut pilots = [0, 1].map(|side| Autopilot::new(side, seed + side as u64));
        let (mut arrivals, mut together, mut last_arrival) = (0, 0, None);
        for step in 0..GIVE_UP {
            let (mut events, aims) = (Vec::new(), [0, 1].map(|side| pilots[side].controls(&duo.0).aims[side]));
            duo.step(Controls { aims, ..Controls::HAND_AT_REST }, &mut events);
            for event in events {
                let Event::HitPaddle { at } = event else { continue };
                let side = duo
                    .0
                    .balls
                    .iter()
                    .min_by(|a, b| a.position.distance(at).total_cmp(&b.position.distance(at)))
                    .map(|ball| ball.side);
                let before = last_arrival.replace((step, side));
                arrivals += 1;
                together += u32::from(before.is_some_and(|(then, other)| other != side && step - then < steps(0.35)));
            }
            if has_ended(&duo) {
                break;
            }
        }
        assert!(
            duo.0.phase == Phase::Cleared && together * 12 <= arrivals,
            "{}: {:?}, {together} of {arrivals}",
            stage.name,
            duo.0.phase
        );
    }
}

#[test]
fn a_duo_ball_falls_through_the_other_paddle_and_that_costs_a_life() {
    let drop_over = |paddle: usize| {
        let mut duo = Duo::new(&Level::from_csv("9"), Difficulty::Normal, 1);
        duo.0.phase = Phase::Play;
        duo.0.balls[0] = Ball::new(vec2(duo.0.paddles[paddle].x, 590.0), Vec2::Y);
        (0..steps(1.5)).for_each(|_| duo.step(Controls::default(), &mut Vec::new()));
        duo.status().lives
    };
    assert_eq!([drop_over(0), drop_over(1)], [4, 3]);
}

#[test]
fn a_red_or_blue_brick_breaks_only_for_its_own_ball() {
    let scores = |level| {
        [0, 1].map(|side| {
            let mut duo = duo_in_play(level);
            shoot(&mut duo, side);
            duo.0.score
        })
    };
    assert_eq!(["2 red", "2 blue", "2 green"].map(scores), [[10, 0], [0, 10], [10, 10]]);
}

#[test]
fn stacking_both_paddles_under_the_lower_ball_loses() {
    for widths_apart in [0.0, 0.45, 0.7] {
        for (seed, level) in Mode::DUO.levels().iter().enumerate() {
            let mut duo = Duo::new(level, Difficulty::Normal, seed as u64);
            while !has_ended(&duo) {
                let x = duo.status().ball.map_or(0.5, |ball| ball.x);
                let aside = widths_apart / 2.0 * duo.0.paddles[0].width / field::WIDTH;
                duo.step(paddles_at([x - aside, x + aside]), &mut Vec::new());
            }
            assert_eq!(duo.0.phase, Phase::Over, "{}, {widths_apart} apart", level.name);
        }
    }
}

#[test]
fn a_clap_needs_hits_by_both_balls_and_a_swing_by_both_paddles() {
    let claps = |shooters: &[usize], [left, right]: [f32; 2]| {
        let mut duo = duo_in_play("1 red,9,1 blue\n.,9,.");
        for &side in shooters {
            (0..5).for_each(|_| shoot(&mut duo, side));
        }
        run(&mut duo, paddles_at([left, right]), 1.0);
        for step in 1..=40 {
            let closed = |from: f32| from + (0.5 - from) * step as f32 / 40.0;
            duo.step(paddles_at([closed(left), closed(right)]), &mut Vec::new());
        }
        let before = duo.0.score;
        run(&mut duo, HAND, 1.0);
        duo.0.score > before
    };
    assert!(claps(&[0, 1], [0.2, 0.8]));
    assert!(!claps(&[0], [0.2, 0.8]) && !claps(&[0, 1], [0.5, 0.9]));
}
