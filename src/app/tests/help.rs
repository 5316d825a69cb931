//! "Make it easier": when it is offered, and what it does.

use super::player::Player;
use crate::app::launch::Start;
use crate::game::{Difficulty, Phase, Star, field};
use crate::key::Key;
use crate::level::{Goal, campaign};
use crate::modes::Mode;
use crate::store::TopTen;
use crate::testing::open_store;

const OFFER: &str = "Make it easier";

/// Serves, and drops the ball beside the paddle.
fn miss(player: &mut Player) {
    player.tap(Key::Space);
    let ball = &mut player.bricks().balls[0];
    (ball.position, ball.heading, ball.held) = (glam::vec2(20.0, 600.0), glam::Vec2::Y, None);
    player.wait(3.0);
}

fn with_help(labels: &[&str]) -> Player {
    let mut player = Player::new(Start::Title);
    ["More", "Settings", OFFER]
        .iter()
        .chain(labels)
        .chain(&["Done", "Back", "Back"])
        .for_each(|label| player.click(label));
    player
}

#[test]
fn it_does_not_cover_the_first_level_before_that_is_played() {
    let mut player = Player::new(Start::Title);
    player.take_the_lesson(0.38, 0.22);
    assert!(!player.has_button(OFFER));
    player.until("play", 3.0, Player::chase_ball);
}

#[test]
fn it_is_offered_once_after_three_quick_losses_and_not_after_slow_ones() {
    for (seconds_between, is_offered) in [(0.0, true), (30.0, false)] {
        let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
        player.bricks().lives = 9;
        for _ in 0..3 {
            assert!(!player.has_button(OFFER));
            player.wait(seconds_between);
            miss(&mut player);
        }
        assert_eq!(player.has_button(OFFER), is_offered);
        player.tap(Key::Character('h'));
        assert_eq!(player.screen() == "easier", is_offered);
        if is_offered {
            player.click("Done");
            miss(&mut player);
            assert!(!player.has_button(OFFER));
        }
    }
}

#[test]
fn the_ball_is_slower_the_paddle_wider_and_no_life_is_lost() {
    let measure = |labels: &[&str]| {
        let mut player = with_help(labels);
        player.click("Adventure");
        player.wait(2.0);
        miss(&mut player);
        player.tap(Key::Space);
        let from = player.bricks().balls[0].position;
        player.wait(0.5);
        let game = player.bricks();
        (game.balls[0].position.distance(from), game.paddles[0].width, game.lives)
    };
    let usual = measure(&[]);
    let helped = measure(&["Ball speed", "Ball speed", "Ball speed", "Paddle width", "No lives lost"]);
    assert!((helped.0 / usual.0 - 0.5).abs() < 0.03 && (helped.1 / usual.1 - 1.3).abs() < 0.01, "{helped:?} {usual:?}");
    assert_eq!((usual.2, helped.2), (4, 5));
}

#[test]
fn a_longer_time_to_press_holds_on_every_page() {
    let mut player = with_help(&["Time to press", "Time to press"]);
    player.raise(&[0.38]);
    player.dwell_on("More");
    assert_eq!(player.screen(), "menu");
    player.wait(1.6);
    assert_eq!(player.screen(), "more");
}

#[test]
fn a_level_that_asks_for_smashes_gives_all_its_stars_and_opens_the_next_without_any() {
    let levels = campaign();
    let stage = levels.iter().position(|level| matches!(level.goal, Some(Goal::Smashes(_)))).unwrap();
    let mut player = with_help(&["No flick or fist", "No lives lost", "Paddle width"]);
    player
        .app
        .services
        .store
        .progress
        .change(move |progress| progress.record_mut(None).clear(Mode::CLASSIC, stage.max(1), None));
    ["Adventure", &levels[stage].name, "Play"].into_iter().for_each(|label| player.click(label));
    player.tap(Key::Space);
    player.until("results", 240.0, |player| {
        assert!(player.tip().is_empty());
        let aside = 30.0 * (0.7 * player.input.now.as_secs_f32()).sin();
        player.input.mouse.at.x = player.status().ball.map_or(0.5, |ball| ball.x) * field::WIDTH + aside;
        player.input.mouse.moved = true;
    });
    let progress = &player.store().progress;
    assert_eq!(Vec::from_iter(progress.stage_best(stage).stars), [Star::Cleared, Star::Flawless, Star::Goal]);
    assert_eq!(progress.cleared(Mode::CLASSIC), stage + 1);
}

#[test]
fn a_score_stays_marked_though_the_help_is_turned_off_and_the_run_continued() {
    for labels in [&["Paddle width"][..], &["Time to press"]] {
        let mut player = with_help(labels);
        player.click("Adventure");
        player.tap(Key::Space);
        player.play_until(|player| player.status().score > 0, 9.0, |_| {});
        let mut player = Player::in_home(player.quit(), Start::Title);
        player.app.services.store.change_profile(|profile| profile.assists = Default::default());
        player.click("Continue");
        player.bricks().phase = Phase::Over;
        let store = open_store(player.quit().path());
        let entry = &store.progress.table(&TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))[0];
        assert_eq!(entry.helped, labels == ["Paddle width"]);
    }
}
