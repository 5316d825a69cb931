use std::collections::VecDeque;

use super::{GIVE_UP, HAND, has_ended};
use crate::game::pong::Computer;
use crate::game::stepper::{seconds, steps};
use crate::game::*;

/// Plays a match against the computer. Returns the points, and the seconds for which the ball was in play.
fn play_match(
    computer: Difficulty,
    seed: u64,
    mut player: impl FnMut(&Pong) -> (Steer, Option<Move>),
) -> ([u32; 2], f32) {
    let (mut pong, mut played) = (Pong::new(computer, seed), 0);
    while !has_ended(&pong) {
        let mut controls = HAND;
        (controls.aims[0].y, controls.moves[0]) = player(&pong);
        pong.step(controls, &mut Vec::new());
        let ball = pong.ball(1.0);
        assert!((Pong::BALL_RADIUS - 0.01..=field::HEIGHT - Pong::BALL_RADIUS + 0.01).contains(&ball.y));
        played += u32::from(pong.status().phase == Phase::Play);
        assert!(played < GIVE_UP);
    }
    (pong.points, seconds(played))
}

fn points_of_stand_in(player: Difficulty, computer: Difficulty, seed: u64) -> [u32; 2] {
    let mut stand_in = Computer::new(0, player, seed);
    play_match(computer, seed, |pong| stand_in.play(&pong.rally())).0
}

#[test]
fn each_computer_is_stronger_than_the_last_and_can_be_beaten() {
    let conceded = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|computer| (0..12).map(|seed| points_of_stand_in(Difficulty::Normal, computer, seed)[1]).sum::<u32>());
    assert!(conceded.is_sorted_by(|a, b| a < b), "{conceded:?}");
    assert!((0..12).any(|seed| points_of_stand_in(Difficulty::Hard, Difficulty::Hard, seed)[0] == 7));
}

#[test]
fn only_following_the_ball_does_not_win_every_point_and_points_are_short() {
    // A player who is as quick as the screen, and one who is as late as a hand.
    for (delay, least_lost) in [(0.0, 0.2), (0.1, 0.5)] {
        let (mut lost, mut points, mut played) = (0, 0, 0.0);
        for seed in 0..12 {
            let mut seen = VecDeque::from(vec![0.5; steps(delay) as usize]);
            let ([own, other], seconds) = play_match(Difficulty::Normal, seed, |pong| {
                seen.push_back(pong.ball(1.0).y / field::HEIGHT);
                (Steer::To(seen.pop_front().unwrap()), None)
            });
            (lost, points, played) = (lost + other, points + own + other, played + seconds);
        }
        let (fraction_lost, seconds_a_point) = (lost as f32 / points as f32, played / points as f32);
        assert!(fraction_lost > least_lost && seconds_a_point < 15.0, "{delay}: {fraction_lost}, {seconds_a_point} s");
    }
}

/// Two people play until the first return. The paddle sweeps through the ball by `sweep`, and makes `making` at it.
fn after_first_return(seed: u64, sweep: f32, making: Option<Move>) -> Pong {
    let mut pong = Pong::new(Difficulty::Normal, seed);
    while pong.rally == 0 {
        let ball = pong.ball(1.0) / field::SIZE;
        let to_go = 0.44 - (ball.x - 0.5).abs();
        let aim = Aim { y: Steer::To(ball.y - sweep * to_go), ..Aim::default() };
        let moves = [making.filter(|_| to_go < 0.05); 2];
        pong.step(Controls { aims: [aim; 2], moves, ..HAND }, &mut Vec::new());
    }
    pong
}

#[test]
fn the_serve_goes_to_either_side() {
    let to_the_left = (0..20).filter(|&seed| after_first_return(seed, 0.0, None).heading().x > 0.0).count();
    assert!((3..=17).contains(&to_the_left));
}

#[test]
fn a_return_speeds_the_ball_up_and_a_smash_does_so_more() {
    let [plain, smashed] = [None, Some(Move::Smash)].map(|making| after_first_return(1, 0.0, making).ball_speed());
    assert!(Pong::new(Difficulty::Normal, 1).ball_speed() < plain && smashed > 1.3 * plain);
}

#[test]
fn a_sweep_curves_the_ball_its_own_way() {
    for sweep in [-1.5_f32, 1.5] {
        let mut pong = after_first_return(1, sweep, None);
        let before = pong.heading().y;
        (0..steps(0.15)).for_each(|_| pong.step(HAND, &mut Vec::new()));
        assert!((pong.heading().y - before) * sweep.signum() > 0.03, "{sweep}");
    }
}

#[test]
fn the_computer_has_each_style_in_some_match() {
    let names: std::collections::BTreeSet<_> =
        (0..20).map(|seed| Pong::new(Difficulty::Normal, seed).computer.unwrap().style as u8).collect();
    assert_eq!(names.len(), 3);
}
