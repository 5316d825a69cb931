//! Players who have only a head, a gamepad or one switch, other keys, or another language.

use glam::{Vec2, vec2};

use super::player::{LOWERED, Player};
use crate::app::Start;
use crate::game::{Move, field};
use crate::input::{Bindings, Gamepad, Input, InputAction, Rebinding, SteerBy};
use crate::key::{Key, PadButton};
use crate::locale::Language;
use crate::modes::Mode;
use crate::vision::HeadPose;

fn assert_level_1_is_cleared_and_the_game_has_quit(player: Player, steer_by: SteerBy) {
    assert_eq!(player.screen(), "closed");
    let player = Player::in_home(player.quit(), Start::Title);
    assert_eq!((player.store().progress.cleared(Mode::CLASSIC), player.app.services.chosen_steering()), (1, steer_by));
}

/// Where the paddle should be, from 0 to 1. It is a little to one side of the ball, and then to the other.
fn under_the_ball(player: &Player) -> f32 {
    player.status().ball.map_or(0.5, |ball| ball.x) + 0.04 * (player.input.now.as_secs_f32() * 0.7).sin()
}

/// Turns the head so that its pointer nears `target`, from 0 to 1 across the field.
fn look_at(player: &mut Player, target: Vec2) {
    let Some(pointer) = player.input.pointers().next() else { return };
    player.head.as_mut().unwrap().degrees += (target - pointer.at) * vec2(-3.0, 3.0);
}

fn choose_by_mouth(player: &mut Player, label: &str) {
    let place = player.button(label).rect.centre() / field::SIZE;
    for frame in 0..55 {
        look_at(player, place);
        player.head.as_mut().unwrap().mouth_opening = if (40..48).contains(&frame) { 0.45 } else { 0.02 };
        player.frame();
    }
}

fn with_only_a_head() -> Player {
    let mut player = Player::new(Start::Title);
    player.hands = vec![Vec2::splat(LOWERED)];
    player.head = Some(HeadPose::AT_REST);
    player.wait(4.0);
    assert!(player.shows("mouth") && !player.input.has_pointer());
    player.head = Some(HeadPose { mouth_opening: 0.45, ..HeadPose::AT_REST });
    player.until("try-steering", 2.0, |_| {});
    player.head = Some(HeadPose::AT_REST);
    player
}

#[test]
fn a_head_alone_clears_level_1_pauses_and_quits() {
    let mut player = with_only_a_head();
    player.wait(1.0);
    choose_by_mouth(&mut player, "Yes");
    choose_by_mouth(&mut player, "Adventure");
    player.until("play", 5.0, |player| look_at(player, Vec2::splat(0.5)));
    assert_eq!(player.who_steers(), "Steering: head");
    player.head.as_mut().unwrap().mouth_opening = 0.45;
    player.wait(0.1);
    assert_eq!(player.making(), Some(Move::Smash));
    player.head = Some(HeadPose { degrees: vec2(50.0, -10.0), ..HeadPose::AT_REST });
    player.until("paused", 1.0, |_| {});
    player.head = Some(HeadPose::AT_REST);
    player.until("results", 240.0, |player| look_at(player, vec2(under_the_ball(player), 0.5)));
    for label in ["Main menu", "More", "Quit", "Yes"] {
        choose_by_mouth(&mut player, label);
    }
    assert_level_1_is_cleared_and_the_game_has_quit(player, SteerBy::Head);
}

#[test]
fn a_yawn_does_not_turn_the_head_on() {
    let mut player = with_only_a_head();
    player.until("menu", 21.0, |_| {});
    player.wait(0.2);
    assert!(player.app.services.chosen_steering() == SteerBy::Hand && !player.input.has_pointer());
}

fn tilt(player: &mut Player, number: usize, left_stick: Vec2) {
    player.input.see_gamepad(number, Some(Gamepad { left_stick, ..Gamepad::default() }));
}

fn tap_pad(player: &mut Player, buttons: &[PadButton]) {
    for &button in buttons {
        player.tap(Key::Pad(0, button));
    }
}

#[test]
fn a_gamepad_alone_clears_level_1_and_quits() {
    use PadButton::{Down, East, Right, South, Start as StartButton};
    let mut player = Player::new(Start::Title);
    tilt(&mut player, 0, Vec2::ZERO);
    tap_pad(&mut player, &[South]);
    player.wait(0.5);
    assert!(player.shows("Stick steer") && player.shows("A serves"));
    player.until("results", 240.0, |player| {
        let error = under_the_ball(player) - player.status().paddles[0].unwrap();
        tilt(player, 0, Vec2::X * (20.0 * error).clamp(-1.0, 1.0));
        if player.screen() == "serve" {
            tap_pad(player, &[South]);
        }
    });
    tilt(&mut player, 0, Vec2::ZERO);
    player.wait(2.0);
    tap_pad(&mut player, &[South, StartButton]);
    assert_eq!(player.screen(), "paused");
    tap_pad(&mut player, &[Down, Down, Right, South]);
    assert_eq!(player.screen(), "menu");
    tap_pad(&mut player, &[Down, Down, Right, South, East, South]);
    assert_eq!(player.screen(), "more");
    tap_pad(&mut player, &[Down, Right, Right, South]);
    assert_level_1_is_cleared_and_the_game_has_quit(player, SteerBy::Hand);
}

#[test]
fn each_gamepad_has_a_side_a_small_tilt_is_slow_and_losing_one_pauses() {
    let mut player = Player::new(Start::Title);
    player.follow("Together > Duo > Two players");
    let before = player.status().paddles.map(Option::unwrap);
    tilt(&mut player, 0, Vec2::X * -0.5);
    tilt(&mut player, 1, Vec2::X);
    player.wait(0.1);
    let [left, right] = [0, 1].map(|side| player.status().paddles[side].unwrap() - before[side]);
    assert!(left < 0.0 && right > -3.0 * left, "{left} {right}");
    player.input.see_gamepad(1, None);
    player.frame();
    assert_eq!(player.screen(), "paused");
}

/// Presses the switch whenever the scan is on the button, until that has been chosen.
fn scan_to(player: &mut Player, label: &str) {
    for _ in 0..2 {
        player.play_until(|player| player.button(label).is_scanned, 30.0, |_| {});
        let is_a_group = player.buttons().iter().filter(|button| button.is_scanned).count() > 1;
        player.wait(0.35);
        player.tap(Key::Other(1));
        if !is_a_group {
            return;
        }
    }
}

fn with_only_a_switch() -> Player {
    let mut player = Player::new(Start::Title);
    player.input.keyboard.press(Key::Space, player.input.now);
    player.until("try-steering", 4.0, |_| {});
    player.input.keyboard.release(Key::Space, player.input.now);
    player.wait(0.1);
    scan_to(&mut player, "Yes");
    player
}

#[test]
fn one_switch_alone_clears_level_1_and_quits() {
    let mut player = with_only_a_switch();
    player.until("results", 300.0, |player| {
        let aim = &player.app.services.session().unwrap().sweeping_aim;
        let wanted = 0.6 * (1.7 * player.status().score as f32 + player.input.now.as_secs() as f32).sin();
        if !aim.is_fixed && (aim.offset() - wanted).abs() < 0.05 {
            player.tap(Key::Space);
        }
    });
    assert_eq!(player.who_steers(), "Steering: switch");
    for label in ["Main menu", "More", "Quit", "Yes"] {
        scan_to(&mut player, label);
    }
    assert_level_1_is_cleared_and_the_game_has_quit(player, SteerBy::Switch);
}

#[test]
fn a_switch_that_is_left_alone_opens_the_menu_and_reaches_any_of_many_buttons() {
    let mut player = with_only_a_switch();
    player.until("paused", 13.0, |_| {});
    for label in ["Settings", "Sight", "Large text"] {
        scan_to(&mut player, label);
    }
    assert!(player.app.services.viewer().is_far);
}

#[test]
fn a_key_is_rebound_and_saved_a_clash_is_named_and_one_press_restores_all() {
    let path = "More > Settings > Controls > Keys and buttons";
    let mut player = Player::new(Start::Title);
    player.follow(&format!("{path} > Left"));
    player.tap(Key::Place('j'));
    player.click("Right");
    player.tap(Key::Place('j'));
    player.wait(0.3);
    assert!(player.shows("J is already used for: Left"));

    let mut player = Player::in_home(player.quit(), Start::Play(Mode::CLASSIC, None));
    for (key, moves) in [(Key::Left, false), (Key::Place('j'), true)] {
        player.tap(key);
        assert_eq!(player.status().paddles[0] < Some(0.5), moves);
    }
    let mut player = Player::in_home(player.quit(), Start::Title);
    player.follow(&format!("{path} > Restore all"));
    player.frame();
    assert_eq!(player.button("Left").detail.unwrap(), "←");
}

#[test]
fn with_no_holding_a_tap_starts_the_paddle_and_another_stops_it() {
    let mut player = Player::new(Start::Title);
    player.follow("More > Settings > Controls > Tap, do not hold > Back > Back > Back > Adventure");
    player.tap(Key::Left);
    player.wait(0.25);
    player.tap(Key::Left);
    let stopped_at = player.status().paddles[0].unwrap();
    player.wait(0.25);
    assert!((0.15..0.35).contains(&stopped_at) && player.status().paddles[0] == Some(stopped_at), "{stopped_at}");
}

#[test]
fn the_language_is_the_players_own_and_arabic_mirrors_only_the_menus() {
    let mut player = Player::new(Start::Title);
    let is_dive_on_the_left = |player: &Player| player.button("Dive").rect.min.x < player.button("Together").rect.min.x;
    assert!(is_dive_on_the_left(&player));
    player.follow(&format!("Language > {}", Language::named("ar").unwrap().own_name()));
    let mut player = Player::in_home(player.quit(), Start::Title);
    player.frame();
    assert!(Language::current().tag() == "ar" && !is_dive_on_the_left(&player));
    player.click("Adventure");
    player.tap(Key::Left);
    assert!(player.status().paddles[0] < Some(0.5));
}

#[test]
fn music_and_effects_have_a_volume_each() {
    let mut player = Player::new(Start::Title);
    let volumes =
        |player: &Player| (player.store().settings.volume_percent, player.store().settings.music_volume_percent());
    player.follow("More > Settings > Effects > Effects");
    assert_eq!(volumes(&player), (25, 75));
    player.follow("Music > Music");
    assert_eq!(volumes(&player), (25, 0));
}

#[test]
fn a_usual_key_that_another_action_has_taken_is_a_clash() {
    let mut input = Input::default();
    let pad = |button| Key::Pad(0, button);
    for (action, button) in [(InputAction::Confirm, PadButton::LeftTrigger), (InputAction::Back, PadButton::South)] {
        assert_eq!(Bindings::Menus.clash(action, pad(button), &input), None);
        input.setup.rebind(Rebinding { bindings: Bindings::Menus, action, key: pad(button) });
    }
    assert_eq!(Bindings::Menus.clash(InputAction::Confirm, pad(PadButton::South), &input), Some(InputAction::Back));
}

#[test]
fn a_gamepad_and_a_switch_can_leave_the_editor() {
    for has_switch in [false, true] {
        let mut player = Player::new(Start::Title);
        player.follow("More > Your levels");
        player.eventually(|player| player.has_button("New pack"));
        player.click("New pack");
        player.eventually(|player| player.screen() == "editor");
        if has_switch {
            player.app.services.choose_steering(SteerBy::Switch);
        } else {
            tap_pad(&mut player, &[PadButton::East]);
        }
        player.play_until(|player| player.screen() != "editor", 13.0, |_| {});
    }
}
