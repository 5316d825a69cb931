use glam::vec2;

use super::player::{LOWERED, Player};
use crate::app::launch::Start;
use crate::key::Key;
use crate::modes::Mode;

/// Waves a hand from side to side below the ball.
fn splash_about(player: &mut Player) {
    let x = 1.0 - player.status().ball.map_or(0.5, |ball| ball.x) + 0.05 * (player.input.now.as_secs_f32() * 9.0).sin();
    let step = (vec2(x, 0.78) - player.hands[0]).clamp_length_max(0.025);
    player.hands[0] += step;
}

#[test]
fn movement_alone_clears_a_level_and_goes_on_to_the_next() {
    let mut player = Player::new(Start::Play(Mode::SPLASH, None));
    player.hands = vec![vec2(0.3, LOWERED)];
    player.until("results", 90.0, |player| {
        assert!(player.input.hands.all().next().is_none(), "no hand is tracked");
        splash_about(player);
    });
    player.until("play", 10.0, |_| {});
    assert_eq!(player.app.services.session().unwrap().run.stage, 1);
}

#[test]
fn it_pauses_when_everyone_leaves_at_no_cost_and_goes_on_when_someone_moves() {
    for seconds_played in [3.0, 4.0, 5.0] {
        let mut player = Player::new(Start::Play(Mode::SPLASH, None));
        player.hands = vec![vec2(0.3, LOWERED)];
        player.play_until(|player| player.input.now.as_secs_f32() > seconds_played, 10.0, splash_about);
        let lives = player.status().lives;
        (player.hands[0].y, player.lean.x) = (LOWERED, 2.0);
        player.until("paused", 5.0, |_| {});
        player.wait(10.0);
        assert_eq!((player.screen(), player.status().lives), ("paused", lives));
        player.until("play", 5.0, splash_about);
    }
}

#[test]
fn with_no_camera_it_starts_by_itself_and_the_mouse_or_the_keys_stir() {
    for by_mouse in [true, false] {
        let mut player = Player::new(Start::Play(Mode::SPLASH, None));
        player.app.services.webcam.on = false;
        player.until("play", 3.0, |_| {});
        assert!(player.tip().starts_with("Move under the ball with"));
        let stir = |player: &mut Player| {
            let (status, now) = (player.status(), player.input.now);
            let x = status.ball.map_or(0.5, |ball| ball.x);
            if by_mouse {
                player.move_mouse(vec2(960.0 * x, 580.0 + 10.0 * now.as_secs_f32().sin()));
            } else {
                player.tap(if status.paddles[0] < Some(x) { Key::Right } else { Key::Left });
            }
        };
        player.play_until(|player| player.status().score > 0, 10.0, stir);
        assert_eq!(player.status().lives, 4);
        player.play_until(|player| player.tip().is_empty(), 10.0, stir);
    }
}

#[test]
fn waving_in_the_corner_of_a_paused_game_opens_the_menu() {
    let mut player = Player::new(Start::Play(Mode::SPLASH, None));
    player.hands = vec![vec2(0.3, LOWERED)];
    player.until("play", 10.0, splash_about);
    (player.hands[0].y, player.lean.x) = (LOWERED, 2.0);
    player.until("paused", 5.0, |_| {});
    player.hands[0] = vec2(0.85, 0.9);
    player.play_until(
        |player| player.app.screens.len() == 3,
        4.0,
        |player| {
            player.sweep(0.85, 0.08);
            player.hands[0].y = (player.hands[0].y - 0.015).max(0.25);
        },
    );
    assert!(player.has_button("Main menu"));
}

#[test]
fn letting_three_balls_fall_opens_the_menu_though_something_always_moves() {
    let mut player = Player::new(Start::Play(Mode::SPLASH, None));
    (player.hands, player.lean.x) = (vec![vec2(0.0, 0.9)], 2.0);
    player.play_until(
        |player| player.app.screens.len() == 3,
        60.0,
        |player| {
            player.hands[0].x = 0.02 * (9.0 * player.input.now.as_secs_f32()).sin();
        },
    );
    assert!(player.has_button("Main menu") && player.status().lives == 1);
}
