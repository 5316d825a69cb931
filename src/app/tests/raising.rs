//! How a hand gets into the game, and what the player is told.

use std::fs;

use glam::vec2;

use super::player::{LOWERED, Player};
use crate::app::launch::Start;
use crate::inference::Models;
use crate::key::Key;
use crate::locale::named;
use crate::modes::Mode;
use crate::rect::Rect;
use crate::vision::StartGesture;

const HOME: &[f32] = &[0.3];

fn has_hand(player: &Player) -> bool {
    player.input.hands.all().next().is_some()
}

fn reach(player: &Player) -> Rect {
    player.input.hands.all().next().unwrap().reach
}

fn with_settings(json: &str) -> Player {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.json"), json).unwrap();
    Player::in_home(home, Start::Play(Mode::CLASSIC, None))
}

#[test]
fn a_moving_head_leaves_the_title_alone_and_is_told_what_would_help() {
    let mut player = Player::new(Start::Title);
    player.hands = vec![vec2(0.3, LOWERED)];
    for frame in 0..360 {
        player.lean.x = 0.15 * (frame as f32 / 25.0).sin();
        player.frame();
        assert!(player.screen() == "menu" && !has_hand(&player));
        assert!(frame > 120 || player.app.services.webcam.invitation.hint().is_none());
    }
    assert!(player.app.services.webcam.invitation.hint().unwrap().to_string().contains("beside your face"));
    player.raise(HOME);
    assert_eq!((player.screen(), player.app.services.webcam.invitation.hint()), ("lesson", None));
}

#[test]
fn a_mouse_that_is_pushed_aside_does_not_keep_the_hand_from_the_lesson() {
    let mut player = Player::new(Start::Title);
    player.raise(HOME);
    player.move_mouse(vec2(700.0, 300.0));
    assert_eq!((player.screen(), player.who_steers().as_str()), ("lesson", "Steering: mouse"));
    for _ in 0..150 {
        player.sweep(HOME[0], 0.1);
        player.frame();
    }
    assert_eq!(player.who_steers(), "Steering: hand");
}

#[test]
fn either_old_setting_opens_as_the_default_and_the_new_one_needs_a_wave() {
    for old in [true, false] {
        let mut player = with_settings(&format!(r#"{{"version": 1, "wave_to_start": {old}}}"#));
        player.raise(HOME);
        assert!(has_hand(&player));
    }
    let mut player = with_settings(r#"{"version": 1, "wave_only": true}"#);
    player.raise(HOME);
    assert!(
        !has_hand(&player)
            && player.app.services.webcam.invitation.ask("how-to") == named("how-to", StartGesture::Wave)
    );
    player.wave(HOME);
    assert!(has_hand(&player));
}

#[test]
fn with_no_networks_a_wave_works_and_the_window_says_what_to_run() {
    let (empty, damaged) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(damaged.path().join("palm_detection_lite.tflite"), "TFL3").unwrap();
    for (folder, cause) in [(empty, "is missing"), (damaged, "is damaged")] {
        let models = Models(folder.path().into());
        let mut player = Player::with_models(tempfile::tempdir().unwrap(), Start::Play(Mode::CLASSIC, None), models);
        player.raise(HOME);
        let hint = player.app.services.webcam.invitation.hint().unwrap();
        assert!(
            !has_hand(&player) && hint.to_string().contains(cause) && hint.to_string().contains("scripts/fetch-models"),
            "{hint}"
        );
        player.wave(HOME);
        player.until("play", 3.0, |_| {});
    }
}

#[test]
fn the_reach_settles_where_the_hand_stops_and_is_still_under_a_flying_ball() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(HOME);
    assert!(reach(&player).centre().distance(vec2(1.0 - HOME[0], 0.55)) < 0.04, "{:?}", reach(&player));
    player.until("play", 3.0, |_| {});
    player.frame();
    let served = reach(&player);
    for _ in 0..45 {
        player.hands[0].x += 0.01;
        player.frame();
        assert_eq!((player.screen(), reach(&player)), ("play", served));
    }
    player.tap(Key::Escape);
    player.wait(0.2);
    assert!(reach(&player).min.x < served.min.x - 0.1, "it follows the arm once the ball has stopped");
}

#[test]
fn a_camera_that_mirrors_is_put_right_on_its_screen_and_stays_so() {
    let side_of_the_hand = |player: &mut Player| {
        player.raise(HOME);
        (player.input.hands.all().next().unwrap().in_picture.x - 0.5).signum()
    };
    let mut player = Player::new(Start::Title);
    player.follow("More > Settings");
    player.click("Camera set-up");
    let usual = side_of_the_hand(&mut player);
    player.click("Mirrored");
    player.lower(0);
    assert_eq!(side_of_the_hand(&mut player), -usual);

    let mut player = Player::in_home(player.quit(), Start::Play(Mode::CLASSIC, None));
    assert_eq!(side_of_the_hand(&mut player), -usual);
    assert_eq!(Vec::from_iter(player.app.services.store.settings.orientations.keys()), ["Puppet"]);
}

#[test]
fn a_camera_on_its_side_is_turned_on_its_screen_and_stays_so() {
    let picture_size = |player: &mut Player| {
        player.hands = vec![vec2(0.3, LOWERED)];
        player.wait(0.3);
        player.app.services.webcam.view().unwrap().sighting.picture.size().to_array()
    };
    let mut player = Player::new(Start::Title);
    player.follow("More > Settings");
    player.click("Camera set-up");
    assert_eq!(picture_size(&mut player), [160, 120]);
    for turned in [[120, 160], [160, 120], [120, 160]] {
        player.click("Turn");
        assert_eq!(picture_size(&mut player), turned);
    }
    let mut player = Player::in_home(player.quit(), Start::Title);
    assert_eq!(picture_size(&mut player), [120, 160]);
    assert_eq!(player.app.services.webcam.orientation().unwrap().degrees(), 270);
}

#[test]
fn a_fist_under_the_chin_starts_nothing_until_it_is_raised() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.openness[0] = 0.0;
    player.hands = vec![vec2(0.5, 0.66)];
    let mut frames_seen = 0;
    for _ in 0..240 {
        player.frame();
        frames_seen += player.app.services.webcam.view().map_or(0, |view| view.sighting.hands.len());
        assert!(!has_hand(&player) && player.screen() == "serve");
    }
    assert!(frames_seen > 180, "{frames_seen}");
    for _ in 0..40 {
        player.hands[0] += vec2(-0.006, -0.003);
        player.frame();
    }
    player.until("play", 5.0, |_| {});
}
