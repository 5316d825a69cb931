use glam::{Vec2, vec2};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::game::cutout::pose::{self, Arm};
use crate::game::pong::Computer;
use crate::game::stepper::steps;
use crate::game::*;
use crate::level::Level;
use crate::rect::Rect;
use crate::testing::seeded_cases;

const GIVE_UP: u32 = steps(900.0);

fn has_ended(game: &impl Rules) -> bool {
    matches!(game.status().phase, Phase::Cleared | Phase::Over)
}

#[test]
fn two_autopilots_clear_every_duo_stage_and_the_balls_rarely_arrive_together() {
    let stages = Mode::DUO.levels();
    assert_eq!(stages.len(), 7);
    for (stage, seed) in stages.iter().flat_map(|stage| (0..5).map(move |seed| (stage, seed))) {
        let mut duo = Duo::new(stage, Difficulty::Normal, seed);
        let mut pilots = [0, 1].map(|pair| Autopilot::new(pair, seed + pair as u64));
        let (mut arrivals, mut together, mut last_arrival) = (0, 0, None);
        for step in 0..GIVE_UP {
            let (mut events, aims) = (Vec::new(), [0, 1].map(|pair| pilots[pair].controls(&duo.0).aims[pair]));
            duo.step(Controls { aims, ..Controls::HAND_AT_REST }, &mut events);
            for event in events {
                let Event::HitPaddle { at } = event else { continue };
                let pair = duo
                    .0
                    .balls
                    .iter()
                    .min_by(|a, b| a.position.distance(at).total_cmp(&b.position.distance(at)))
                    .map(|ball| ball.pair);
                let before = last_arrival.replace((step, pair));
                arrivals += 1;
                together += u32::from(before.is_some_and(|(then, other)| other != pair && step - then < steps(0.35)));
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

/// The points of a match between a stand-in of one strength and the computer.
fn pong_match(player: Difficulty, computer: Difficulty, seed: u64) -> [u32; 2] {
    let (mut pong, mut stand_in) = (Pong::new(computer, seed), Computer::new(0, player, seed));
    for _ in 0..GIVE_UP {
        let mut controls = Controls::HAND_AT_REST;
        (controls.aims[0].y, controls.moves[0]) = stand_in.play(&pong);
        pong.step(controls, &mut Vec::new());
        let ball = pong.ball(1.0);
        assert!((Pong::BALL_RADIUS - 0.01..=field::HEIGHT - Pong::BALL_RADIUS + 0.01).contains(&ball.y));
        if has_ended(&pong) {
            break;
        }
    }
    assert_eq!(pong.points.iter().max(), Some(&7));
    pong.points
}

#[test]
fn each_pong_computer_is_stronger_than_the_last_and_can_be_beaten() {
    let conceded = Difficulty::ALL
        .map(|computer| (0..12).map(|seed| pong_match(Difficulty::Normal, computer, seed)[1]).sum::<u32>());
    assert!(conceded.is_sorted_by(|a, b| a < b), "{conceded:?}");
    assert!((0..12).any(|seed| pong_match(Difficulty::Hard, Difficulty::Hard, seed)[0] == 7));
}

#[test]
fn pong_serves_to_either_side_and_gains_pace_from_a_rally_and_a_swing() {
    let after_first_return = |seed, swing: f32| {
        let (mut pong, mut events) = (Pong::new(Difficulty::Normal, seed), Vec::new());
        let served_at = pong.ball_speed();
        while !events.iter().any(|event| matches!(event, Event::HitPaddle { .. })) {
            let ball = pong.ball(1.0) / field::SIZE;
            let aim = Aim { y: Steer::To(ball.y + swing * ((ball.x - 0.5).abs() - 0.44)), ..Aim::default() };
            pong.step(Controls { aims: [aim; 2], ..Controls::HAND_AT_REST }, &mut events);
        }
        assert!(pong.computer.is_none() && pong.ball_speed() > served_at);
        (pong.ball(1.0).x < field::WIDTH / 2.0, pong.ball_speed())
    };
    assert!((3..=17).contains(&(0..20).filter(|&seed| after_first_return(seed, 0.0).0).count()));
    assert!(after_first_return(1, 3.0).1 > 1.1 * after_first_return(1, 0.0).1);
}

/// Keys that head for the holes after `delay` steps.
fn cutout_game(delay: u32) -> (Cutout, Vec<f32>) {
    let (mut game, mut times, mut seen) = (Cutout::new(Difficulty::Normal, 5), Vec::new(), (None, 0));
    while !has_ended(&game) {
        seen = (game.wall, if seen.0 == game.wall { seen.1 + 1 } else { 0 });
        times.extend(game.wall.filter(|_| seen.1 == 0).map(|wall| wall.seconds));
        let key = |gap: f32| {
            if gap.abs() < 5.0 {
                Steer::Stay
            } else if gap < 0.0 {
                Steer::Back
            } else {
                Steer::Forward
            }
        };
        let gap = |side: usize| {
            game.wall.filter(|_| seen.1 > delay).map_or(Vec2::ZERO, |wall| wall.arms[side].hand - game.hands[side])
        };
        let aims = [0, 1].map(|side| Aim { x: key(gap(side).x), y: key(gap(side).y) });
        game.step(Controls { aims, ..Controls::HAND_AT_REST }, &mut Vec::new());
    }
    (game, times)
}

#[test]
fn an_autopilot_fits_every_wall_as_they_quicken_and_a_statue_loses_its_hearts() {
    let (game, times) = cutout_game(steps(0.5));
    assert_eq!((game.status().phase, game.status().lives, game.streak), (Phase::Cleared, 4, Cutout::WALLS));
    assert!(times[30] < times[0] / 2.0);
    let (statue, _) = cutout_game(u32::MAX);
    assert_eq!((statue.status().phase, statue.status().lives), (Phase::Over, 0));
}

#[test]
fn cutout_waits_until_the_hands_have_shown_some_reach() {
    let mut game = Cutout::new(Difficulty::Normal, 1);
    let mut hold = |x: f32, y: f32| {
        let aims = [x, 1.0 - x].map(|x| Aim { x: Steer::To(x), y: Steer::To(y) });
        (0..steps(2.5)).for_each(|_| game.step(Controls { aims, ..Controls::HAND_AT_REST }, &mut Vec::new()));
        game.wall.is_some()
    };
    assert_eq!([hold(0.3, 0.5), hold(0.18, 0.4)], [false, true]);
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
    fn every_pose_can_be_struck(from in [any_point(), any_point()], reaches in [any_reach(), any_reach()], seconds in 0.5..5_f32, seed: u64) {
        let generated = pose::generate(from, reaches, seconds, &mut Pcg32::seed_from_u64(seed));
        prop_assert_eq!(generated.is_some(), pose::is_possible(reaches));
        prop_assert!(generated.is_some() || reaches != [field::AREA; 2]);
        let Some(pose) = generated else { return Ok(()) };
        for (side, Arm { elbow, hand }) in pose.arms.into_iter().enumerate() {
            let (upper, fore, turn) = (elbow - pose::SHOULDERS[side], hand - elbow, [1.0, -1.0][side]);
            prop_assert!((upper.length() - pose::LIMB).abs() < 0.01 && (fore.length() - pose::LIMB).abs() < 0.01);
            prop_assert!(pose::LIFTS.contains(&(turn * Vec2::Y.angle_to(upper).to_degrees())));
            prop_assert!(pose::BENDS.contains(&(turn * upper.angle_to(fore).to_degrees())));
            prop_assert!(reaches[side].contains(hand) && field::AREA.grown(-pose::CLEARANCE).contains(hand));
            prop_assert!(hand.distance(pose::HEAD) >= pose::HEAD_RADIUS + pose::CLEARANCE);
            prop_assert!(hand.distance(from[side]) <= (pose.seconds - pose::READING_SECONDS) * pose::HAND_SPEED + 0.01);
        }
        prop_assert!(pose.arms[0].hand.distance(pose.arms[1].hand) >= 2.0 * pose::CLEARANCE && pose.seconds >= seconds);
    }
}
