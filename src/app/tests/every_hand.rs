//! A small range of movement, a tremor, a hand that never moves, and a hand across a room.

use glam::{Vec2, vec2};

use super::player::Player;
use crate::app::launch::Start;
use crate::game::{Difficulty, field};
use crate::key::Key;
use crate::modes::Mode;
use crate::testing::scene::ease;

const HOME: f32 = 0.25;
const HEIGHT: f32 = 0.55;
const SMALL_SWEEP: f32 = 0.04;
/// Midway between the least lift that counts as a try, and the one that lights the lamp.
const SHORT_LIFT: f32 = 0.04;

/// How far left and right the paddle's ends go in `seconds`.
fn paddle_range(player: &mut Player, seconds: f32, mut each_frame: impl FnMut(&mut Player)) -> (f32, f32) {
    (0..(60.0 * seconds) as u32).fold((f32::MAX, f32::MIN), |(left, right), _| {
        each_frame(player);
        player.frame();
        let paddle = player.bricks().paddles[0].rect(1.0);
        (left.min(paddle.min.x), right.max(paddle.max.x))
    })
}

/// As `dwell_on`, by a hand that cannot go far from `HOME`.
fn press_within(player: &mut Player, label: &str) {
    let (centre, screen) = (player.button(label).rect.centre(), player.screen());
    let aside = centre + Vec2::X * 200.0 * (field::WIDTH / 2.0 - centre.x).signum();
    for frame in 0..240 {
        player.reach_for(0, if frame < 40 { aside } else { centre } / field::SIZE);
        player.hands[0] = player.hands[0].clamp(vec2(HOME, HEIGHT) - SMALL_SWEEP, vec2(HOME, HEIGHT) + SMALL_SWEEP);
        player.frame();
        if player.screen() != screen || !player.has_button(label) {
            return;
        }
    }
    panic!("{label} on {screen} is out of reach");
}

#[test]
fn a_small_sweep_gets_through_the_lesson_and_then_covers_the_field_and_every_corner() {
    let mut player = Player::new(Start::Title);
    player.take_the_lesson(HOME, SMALL_SWEEP);
    let (left, right) = paddle_range(&mut player, 4.0, |player| player.sweep(HOME, SMALL_SWEEP));
    assert_eq!((left.round(), right.round()), (0.0, field::WIDTH));

    let mut player = Player::in_home(player.quit(), Start::Title);
    player.raise(&[HOME]);
    ["Fish", "Back", "More", "Quit", "No", "Back", "Treasure", "Back"]
        .iter()
        .for_each(|label| press_within(&mut player, label));
}

#[test]
fn a_full_sweep_keeps_the_usual_reach_even_after_a_shy_start() {
    let mut player = Player::new(Start::Title);
    player.raise(&[HOME + 0.1]);
    player.point_at(vec2(620.0, 340.0), 6.0);
    player.until("serve", 35.0, |player| player.sweep(HOME + 0.1, 0.22));
    assert_eq!(player.store().profile().reach_percent, [100, 100]);
}

#[test]
fn the_reach_is_fitted_again_from_the_pause_menu_sideways_and_up() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(&[HOME]);
    player.tap(Key::Escape);
    player.dwell_on("Fit my reach");
    assert_eq!(player.screen(), "reach");
    player.point_at(field::SIZE / 2.0, 1.0);
    player.leave();
    player.raise(&[HOME]);
    let mut lifting_seconds = 0.0;
    player.until("paused", 20.0, |player| {
        player.sweep(HOME, 0.1);
        if player.input.hands.sizings[0].fit.x < 0.5 {
            lifting_seconds += 1.0 / 60.0;
            player.hands[0].y = HEIGHT - SHORT_LIFT * ease(lifting_seconds);
        }
    });
    let [across, up] = player.store().profile().reach_percent;
    assert!((35..=55).contains(&across) && up < 30, "{across} {up}");
}

#[test]
fn a_tremor_is_steadied_within_two_seconds_and_makes_no_move() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(&[HOME]);
    player.wait(1.0);
    player.tremor = 0.008;
    let mut shake_over = |seconds| {
        let (left, right) = paddle_range(&mut player, seconds, |player| assert_eq!(player.making(), None));
        (right - left - player.bricks().paddles[0].width) / field::WIDTH
    };
    let (at_first, steadied) = (shake_over(1.8), shake_over(4.0));
    assert!(at_first > 0.03 && steadied < 0.015, "{at_first} {steadied}");
}

#[test]
fn the_lesson_never_passes_a_still_paddle_and_the_game_stays_on_easy() {
    let mut player = Player::new(Start::Title);
    player.raise(&[HOME + 0.1]);
    [0.0, 960.0, 480.0].into_iter().for_each(|x| player.point_at(vec2(x, 400.0), 1.0));
    player.wait(60.0);
    assert_eq!(player.screen(), "lesson");
    player.until("serve", 20.0, |player| player.sweep(HOME + 0.1, 0.15));
    assert_eq!(player.app.services.session().unwrap().run.setup.difficulty, Difficulty::Easy);
}

#[test]
fn a_far_hand_gets_into_a_level_with_larger_buttons_and_no_talk_of_a_desk() {
    let mut player = Player::new(Start::Title);
    let usual = player.button("Adventure").rect.size();
    player.hand_size = 0.45;
    // Beside the large drawn face, so small a hand would be a bystander's.
    player.lean.x = 2.0;
    player.take_the_lesson(HOME, 0.1);
    assert!(!player.app.services.webcam.invitation.posture().to_string().contains("desk"));
    player.tap(Key::Escape);
    player.dwell_on("Main menu");
    assert!(player.button("Adventure").rect.size().cmpgt(usual).all());
}

#[test]
fn a_hand_alone_goes_to_every_page_and_back() {
    let mut player = Player::new(Start::Title);
    player.tap(Key::Up);
    player.raise(&[0.38]);
    player.point_at(vec2(20.0, 200.0), 0.3);
    let walk = "Treasure:treasure Back:menu Fish:players New_player:new-player Back:players My_days:days Back:players Back:menu \
        More:more Scores:scores Back:more Help:help Back:more Settings:settings Camera_set-up:camera Back:settings \
        Make_it_easier:easier Fit_my_reach:reach Cancel:easier Done:settings Back:more Back:menu \
        Dive:modes Back:menu Together:modes Pong:rivals Back:modes";
    for (label, screen) in walk.split(' ').filter_map(|step| step.split_once(':')) {
        player.dwell_on(&label.replace('_', " "));
        assert_eq!(player.screen(), screen, "after {label}");
    }
}

#[test]
fn muting_does_not_skip_the_lesson_and_a_hand_at_full_stretch_is_on_the_button_by_the_edge() {
    let mut player = Player::new(Start::Title);
    player.tap(Key::Character('m'));
    player.raise(&[0.38]);
    assert_eq!(player.screen(), "lesson");
    player.tap(Key::Escape);
    player.point_at(vec2(1040.0, 740.0), 2.5);
    assert_eq!(player.screen(), "more");
}
