use std::time::Duration;

use glam::{Vec2, vec2};

use super::player::{LOWERED, Player, on_own_levels};
use crate::app::launch::Start;
use crate::camera::Fault;
use crate::game::{Difficulty, Phase};
use crate::key::Key;
use crate::modes::Mode;
use crate::store::{Folders, Store};

const HOME: &[f32] = &[0.38];

/// The hand is up, and the ball has just been served.
fn in_play() -> Player {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(HOME);
    player.until("play", 3.0, |_| {});
    player
}

#[test]
fn a_hand_that_chases_the_ball_clears_a_level() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1,1,2,steel,2,1,1\n1,wide,1,bomb,1,1,1").unwrap();
    let mut player = Player::new(on_own_levels(file.path()));
    player.raise(HOME);
    player.until("victory", 120.0, Player::chase_ball);
    assert_eq!(player.status().lives, 4);
}

#[test]
fn after_a_skipped_lesson_a_hand_chooses_a_game() {
    let mut player = Player::new(Start::Title);
    player.raise(HOME);
    player.tap(Key::Escape);
    player.dwell_on("Adventure");
    assert_eq!(player.screen(), "serve");
}

#[test]
fn a_hand_alone_goes_from_the_first_launch_to_saved_initials() {
    let mut player = Player::new(Start::Title);
    player.raise(HOME);
    assert_eq!(player.screen(), "lesson");
    [0.0, 960.0].into_iter().for_each(|x| player.point_at(vec2(x, 400.0), 1.0));
    player.until("serve", 35.0, Player::chase_ball);
    player.until("results", 240.0, Player::chase_ball);
    player.wait(2.0);
    player.dwell_on("Little Fish");
    let dodge = |player: &mut Player| {
        player.reach_for(0, vec2(if player.status().ball.is_some_and(|ball| ball.x > 0.5) { 0.1 } else { 0.9 }, 0.5))
    };
    player.until("over", 180.0, dodge);
    let score = player.status().score;
    ["Sign your score", "W", "A", "V", "Done"].into_iter().for_each(|label| player.dwell_on(label));
    assert_eq!(player.screen(), "scores");
    ["Back", "More", "Quit"].into_iter().for_each(|label| player.dwell_on(label));
    assert_eq!(player.screen(), "more", "one dwell must not quit");
    player.dwell_on("Yes");
    player.until("closed", 1.0, |_| {});

    let home = player.quit();
    let store = Store::open(Folders::within(home.path().into()));
    let entry = &store.progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))[0];
    assert_eq!((&*entry.initials, entry.score, entry.level), ("WAV", score, 2));
    assert!(store.profile().lesson_done && store.progress.cleared(Mode::CLASSIC) == 1 && store.runs.runs.is_empty());
}

#[test]
fn lowering_the_hand_pauses_and_the_hand_that_returns_chooses_resume_or_the_menu() {
    let mut player = in_play();
    player.bricks().score = 10;
    let lower_and_raise = |player: &mut Player| {
        player.lower(0);
        player.until("paused", 0.3, |_| {});
        let ball = player.status().ball;
        player.wait(2.0);
        player.raise(HOME);
        assert_eq!((player.screen(), player.status().ball), ("paused", ball));
    };
    lower_and_raise(&mut player);
    player.until("play", 1.5, |_| {});
    assert!(player.status().countdown.is_running());

    lower_and_raise(&mut player);
    let (lives, menu) = (player.status().lives, player.button("Menu").rect.centre());
    player.point_at(menu, 2.0);
    assert_eq!(player.status().lives, lives);
    player.dwell_on("Main menu");
    assert_eq!(player.app.services.store.runs.runs.len(), 1);
}

#[test]
fn a_hand_that_is_raised_onto_the_adventure_and_held_still_starts_it() {
    let mut player = Player::new(Start::Title);
    player.tap(Key::Up);
    player.raise(HOME);
    player.until("serve", 1.5, |_| {});
}

#[test]
fn a_hand_that_is_lowered_over_a_menu_leaves_the_focus_where_it_was() {
    for step in [0.006, 0.04] {
        let mut player = in_play();
        player.tap(Key::Escape);
        player.point_at(vec2(620.0, 250.0), 0.7);
        while player.hands[0].y < LOWERED {
            player.hands[0].y += step;
            player.frame();
        }
        player.wait(0.5);
        assert_eq!(player.who_steers(), "Raise a hand to steer");
        player.tap(Key::Enter);
        assert!(!player.has_button("Settings") && player.app.services.session().is_some(), "Enter means Resume");
    }
}

#[test]
fn an_arrow_key_takes_over_from_a_lost_hand_at_once() {
    let mut player = in_play();
    player.lower(0);
    player.until("paused", 0.3, |_| {});
    let before = player.status();
    player.tap(Key::Right);
    let after = player.status();
    assert!(
        player.screen() == "play"
            && after.paddles[0] > before.paddles[0]
            && after.countdown.is_running()
            && after.ball == before.ball
    );
}

#[test]
fn a_frozen_picture_gives_back_the_life_that_it_cost() {
    let mut player = in_play();
    while player.status().lives == 4 {
        player.point_at(
            vec2(if player.status().ball.is_some_and(|ball| ball.x > 0.5) { 90.0 } else { 870.0 }, 340.0),
            0.1,
        );
    }
    player.hands.clear();
    player.app.services.webcam.feed.as_ref().unwrap().reports.send(Err(Fault::Frozen));
    player.frame();
    assert_eq!((player.screen(), player.status().lives, player.status().phase), ("paused", 4, Phase::Serve));
}

#[test]
fn quitting_at_the_moment_of_the_last_miss_keeps_the_score() {
    let mut player = in_play();
    while player.status().phase != Phase::Over {
        player.point_at(
            vec2(if player.status().ball.is_some_and(|ball| ball.x > 0.5) { 90.0 } else { 870.0 }, 340.0),
            0.1,
        );
    }
    let (score, home) = (player.status().score, player.quit());
    let store = Store::open(Folders::within(home.path().into()));
    assert!(
        store.runs.runs.is_empty()
            && store.progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Normal))[0].score
                == score
    );
}

#[test]
fn a_long_gap_pauses() {
    let mut player = in_play();
    let ball = player.status().ball;
    player.input.elapsed = Duration::from_secs(5);
    player.app.update(&mut player.input);
    assert_eq!((player.screen(), player.status().ball), ("paused", ball));
}

#[test]
fn closing_the_window_keeps_the_run_exactly() {
    let mut player = in_play();
    while player.status().score < 50 {
        player.chase_ball();
        player.frame();
    }
    let mut left = player.app.services.session().unwrap().run.clone();
    let mut player = Player::in_home(player.quit(), Start::Title);
    player.tap(Key::Enter);
    left.game.rules_mut().resume();
    assert_eq!(player.app.services.session().unwrap().run, left);
    player.wait(5.0);
    assert_eq!((player.screen(), player.status()), ("paused", left.game.rules().status()), "nobody steers yet");
}

#[test]
fn a_miss_is_forgiven_only_if_the_hand_was_leaving_before_it() {
    for (lowered_at_height, lives_lost) in [(0.78, 0), (0.97, 1)] {
        let mut player = in_play();
        let lives = player.status().lives;
        player.point_at(vec2(0.0, 360.0), 0.3);
        let game = player.bricks();
        game.balls.truncate(1);
        (game.balls[0].position, game.balls[0].heading) = (vec2(900.0, 400.0), Vec2::Y);
        player.play_until(|player| player.status().ball.is_none_or(|ball| ball.y > lowered_at_height), 3.0, |_| {});
        // A player takes a moment to see that they have missed.
        player.wait(0.15 * lives_lost as f32);
        player.lower(0);
        player.until("paused", 1.0, |_| {});
        player.tap(Key::Left);
        player.until("serve", 5.0, |_| {});
        assert_eq!(lives - player.status().lives, lives_lost);
    }
}
