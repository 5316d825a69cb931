//! Smash and grab, by hand, by keys and by mouse.

use std::fs;

use glam::{Vec2, vec2};

use super::player::{Player, on_own_levels};
use crate::app::launch::Start;
use crate::game::{Ball, Move};
use crate::key::Key;
use crate::modes::Mode;

/// Well to the side, since a fist is not always seen right before a face of its own colour.
const HOME: &[f32] = &[0.22];
/// A forearm swings in an arc, so a flick goes a little sideways too.
const FLICK: Vec2 = vec2(0.04, -0.16);

fn ball(player: &Player) -> &Ball {
    &player.game().breaker().unwrap().balls[0]
}

fn arrives_within(player: &Player, seconds: f32) -> bool {
    ball(player).way_down().is_some_and(|way| way < seconds * player.game().breaker().unwrap().ball_speed())
}

fn reach_for_the_landing(player: &mut Player) {
    let x = ball(player).landing(9.0, 960.0);
    player.reach_for(0, vec2(x / 960.0, 0.5));
}

/// The hand is under a ball that arrives in `seconds`.
fn by_hand(seconds: f32) -> Player {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(HOME);
    player.play_until(|player| arrives_within(player, seconds), 10.0, reach_for_the_landing);
    player
}

#[test]
fn a_flick_smashes_and_leaves_the_paddle_where_it_was() {
    let mut player = by_hand(0.1);
    let (paddle, mut was_hot, mut was_shown) = (player.status().paddles[0].unwrap(), false, false);
    player.flick(FLICK, |player| {
        was_hot |= ball(player).heat > 0;
        was_shown |= player.making() == Some(Move::Smash);
        assert!((player.status().paddles[0].unwrap() - paddle).abs() < 0.04);
    });
    assert!(was_hot && was_shown);
}

#[test]
fn a_flick_before_the_serve_does_not_open_the_menu() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(HOME);
    for _ in 0..3 {
        player.flick(FLICK * 1.3, |player| assert_ne!(player.screen(), "paused"));
    }
}

#[test]
fn a_fist_catches_the_ball_and_an_open_hand_throws_it() {
    let mut player = by_hand(0.6);
    player.set_openness(0.0);
    player.wait(1.0);
    assert!(player.making() == Some(Move::Grab) && ball(&player).held.is_some());
    player.set_openness(1.0);
    assert!(player.making().is_none() && ball(&player).held.is_none());
}

#[test]
fn raising_sweeping_and_lowering_make_no_move() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    for frame in 0..1200 {
        let seconds = frame as f32 / 60.0 % 6.5;
        let (x, y) = crate::testing::scene::playing(seconds);
        player.hands = vec![vec2(x, y + 2.0 * (seconds - 5.8).max(0.0))];
        player.frame();
        assert_eq!(player.making(), None, "at {seconds} s");
    }
}

/// The paddle is under a ball that is about to arrive. It has got there by the mouse.
fn by_mouse() -> Player {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.tap(Key::Space);
    player.play_until(|player| arrives_within(player, 0.1), 10.0, follow_by_mouse);
    player
}

fn follow_by_mouse(player: &mut Player) {
    (player.input.mouse.at, player.input.mouse.moved) = (vec2(ball(player).position.x + 20.0, 600.0), true);
}

#[test]
fn each_move_has_a_key_and_a_mouse_button() {
    let after = |press: fn(&mut Player)| {
        let mut player = by_mouse();
        press(&mut player);
        player.wait(0.2);
        (ball(&player).heat > 0, ball(&player).held.is_some())
    };
    assert_eq!(after(|_| {}), (false, false));
    assert_eq!(after(|player| player.tap(Key::Up)), (true, false));
    assert_eq!(after(|player| player.input.mouse.left_down = true), (true, false));
    assert_eq!(after(|player| player.input.keyboard.press(Key::Down, player.input.now)), (false, true));
    assert_eq!(after(|player| player.input.mouse.right_down = true), (false, true));
}

#[test]
fn a_smash_stops_the_game_for_a_moment_unless_shake_is_off() {
    let stopped_frames = [true, false].map(|shake| {
        let mut player = by_mouse();
        player.app.services.store.settings.change(move |settings| settings.shake = shake);
        player.tap(Key::Up);
        let is_stopped = |_: &u32| {
            let before = player.status().ball;
            player.frame();
            player.status().ball == before
        };
        (0..20).filter(is_stopped).count()
    });
    assert_eq!(stopped_frames, [3, 0]);
}

#[test]
fn each_move_is_taught_until_it_has_been_made() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "9,9,9,9,9,9,9,9").unwrap();
    let mut player = Player::new(on_own_levels(file.path()));
    player.tap(Key::Space);
    player.play_until(|player| player.tip().starts_with("Grab: hold the right button"), 30.0, follow_by_mouse);
    player.input.mouse.right_down = true;
    player.play_until(|player| player.tip() == "Move to aim, and let go to throw", 10.0, follow_by_mouse);
    player.input.mouse.right_down = false;
    player.play_until(|player| player.tip().starts_with("Smash: click"), 30.0, follow_by_mouse);
    let progress = &crate::testing::open_store(player.quit().path()).progress;
    assert!(progress.has_learned(Move::Grab) && !progress.has_learned(Move::Smash));
}
