use glam::{Vec2, vec2};

use super::player::Player;
use crate::app::launch::Start;
use crate::game::pose::HandShape;
use crate::game::{Game, Move, field};
use crate::key::Key;
use crate::locale::Message;
use crate::modes::{Mode, Rival};

/// In the unmirrored picture, so the player's left hand comes first.
const HOMES: &[f32] = &[0.74, 0.26];

fn paddles(player: &Player) -> [f32; 2] {
    player.status().paddles.map(Option::unwrap)
}

#[test]
fn each_hand_covers_its_whole_track_and_losing_one_pauses() {
    for mode in [Mode::DUO, Mode::PONG] {
        let mut player = Player::new(Start::Play(mode, None));
        player.raise(HOMES);
        for targets in [[0.05, 0.95], [0.9, 0.1]] {
            for _ in 0..50 {
                (0..2).for_each(|side| player.reach_for(side, Vec2::splat(targets[side])));
                player.frame();
            }
            assert!(
                paddles(&player).into_iter().zip(targets).all(|(paddle, target)| (paddle - target).abs() < 0.1),
                "{mode:?}"
            );
        }
        assert!(player.hands[0].x > player.hands[1].x + 0.08, "the arms must not have to cross");
        player.lower(1);
        player.until("paused", 0.3, |_| {});
        let before = player.status();
        player.wait(3.0);
        assert_eq!(player.status(), before);
    }
}

#[test]
fn cutout_follows_both_hands_in_the_mirror() {
    let mut player = Player::new(Start::Play(Mode::CUTOUT, None));
    player.raise(HOMES);
    for _ in 0..30 {
        player.hands[0] += vec2(0.003, -0.005);
        player.hands[1] += vec2(-0.003, -0.005);
        player.frame();
    }
    player.until("play", 3.0, |_| {});
    assert!(paddles(&player).into_iter().zip(&player.hands).all(|(shown, hand)| (1.0 - shown - hand.x).abs() < 0.03));
}

#[test]
fn every_game_has_keys_a_pause_and_help() {
    for (mode, back, forward) in
        [(Mode::DUO, 's', Key::Right), (Mode::PONG, 'w', Key::Down), (Mode::CUTOUT, 'a', Key::Right)]
    {
        let mut player = Player::new(Start::Play(mode, None));
        let before = paddles(&player);
        [Key::Place(back), forward].into_iter().for_each(|key| player.tap(key));
        player.until("play", 3.0, |_| {});
        assert!(paddles(&player)[0] < before[0] && paddles(&player)[1] > before[1], "{mode:?}");
        for (key, screen) in [(Key::Space, "paused"), (Key::Space, "play"), (Key::Function(1), "help")] {
            player.tap(key);
            assert_eq!(player.screen(), screen);
        }
    }
}

#[test]
fn a_click_serves_in_every_game_and_pauses_none() {
    for &mode in Mode::ALL {
        let mut player = Player::new(Start::Play(mode, None));
        for _ in 0..3 {
            player.input.mouse.clicked = true;
            player.wait(0.1);
            assert_eq!(player.screen(), "play", "{mode:?}");
        }
    }
}

#[test]
fn one_players_key_does_not_start_duo_for_both() {
    let mut player = Player::new(Start::Play(Mode::DUO, None));
    player.tap(Key::Right);
    player.wait(4.0);
    assert_eq!(player.screen(), "serve");

    player.raise(HOMES);
    player.until("play", 3.0, |player| player.reach_for(1, vec2(0.9, 0.5)));
    [1, 0].into_iter().for_each(|side| player.lower(side));
    player.until("paused", 0.5, |_| {});
    player.tap(Key::Right);
    player.wait(1.0);
    assert_eq!(player.screen(), "paused");
    player.tap(Key::Place('s'));
    assert_eq!(player.screen(), "play");
}

#[test]
fn two_hands_clap_in_duo() {
    let team = |player: &Player| player.game().breaker().unwrap().team.clone();
    let mut player = Player::new(Start::Play(Mode::DUO, None));
    player.raise(HOMES);
    let keep_both_up = |player: &mut Player| {
        for ball in player.game().breaker().unwrap().balls.clone() {
            // Each ball is sent towards its own bricks, or it could bounce up and down the gap between them.
            let under_ball = ball.landing(9.0, 960.0) / 960.0 + [0.02, -0.02][ball.side];
            let x = if ball.way_down().is_some() { under_ball } else { [0.25, 0.75][ball.side] };
            player.reach_for(ball.side, vec2(x, 0.5));
        }
    };
    player.play_until(|player| team(player).can_clap(), 90.0, keep_both_up);
    let clap = |player: &mut Player| {
        let spread = if player.input.now.as_secs().is_multiple_of(2) { 0.3 } else { 0.0 };
        player.reach_for(0, vec2(0.5 - spread, 0.5));
        player.reach_for(1, vec2(0.5 + spread, 0.5));
    };
    player.play_until(|player| team(player).wave.is_some(), 10.0, clap);
}

#[test]
fn a_lone_hand_is_the_player_in_pong_wherever_it_is_and_the_top_opens_no_menu() {
    for home in HOMES {
        let mut player = Player::new(Start::Play(Mode::PONG, None));
        player.raise(&[*home]);
        player.until("play", 3.0, |player| {
            player.reach_for(0, vec2(0.5, 0.0));
            assert_ne!(player.screen(), "paused");
        });
        assert!(paddles(&player)[0] < 0.15 && matches!(player.game(), Game::Pong(pong) if pong.computer.is_some()));
    }
}

#[test]
fn a_flick_towards_the_net_smashes_in_pong_and_steering_up_does_not() {
    let mut player = Player::new(Start::Play(Mode::PONG, None));
    player.raise(&HOMES[..1]);
    let mut has_smashed = false;
    player.flick(vec2(-0.12, 0.0), |player| has_smashed |= player.making() == Some(Move::Smash));
    assert!(has_smashed);
    player.flick(vec2(0.0, -0.16), |player| assert_eq!(player.making(), None));
}

#[test]
fn a_lone_hand_keeps_its_paddle_when_a_friend_joins_on_its_left() {
    let mut player = Player::new(Start::Play(Mode::PONG, None));
    player.raise(&HOMES[1..]);
    player.wait(3.0);
    player.hands.push(vec2(HOMES[0], 1.2));
    for frame in 0..180 {
        let friend_height = if frame < 100 { 0.55 } else { 0.7 };
        player.hands[0].y += (0.42 - player.hands[0].y).clamp(-0.002, 0.002);
        player.hands[1].y += (friend_height - player.hands[1].y).clamp(-0.02, 0.005);
        player.frame();
    }
    assert!(matches!(player.game(), Game::Pong(pong) if pong.computer.is_none()));
    assert!(paddles(&player)[0] < 0.4 && paddles(&player)[1] > 0.6, "{:?}", paddles(&player));
}

#[test]
fn a_fist_that_is_left_with_the_cursor_presses_nothing() {
    let mut player = Player::new(Start::Play(Mode::DUO, None));
    player.raise(&[0.8, 0.2]);
    player.tap(Key::Escape);
    let button = player.button("Settings").rect.centre() / field::SIZE;
    for _ in 0..60 {
        player.reach_for(0, button);
        player.reach_for(1, vec2(0.5, -0.3));
        player.frame();
    }
    player.set_openness(0.0);
    assert!(player.input.hands.sided(2)[0].unwrap().gestures.is_closed());
    player.lower(1);
    player.wait(0.3);
    assert_eq!(player.screen(), "paused");
}

#[test]
fn one_player_pongs_help_names_the_left_paddle() {
    let help = (Mode::PONG.help)(Rival::Computer);
    let ids = help.moves.iter().map(|(_, by_hand, _)| *by_hand).chain([help.goal, help.tips]);
    let words = Message::list(ids.map(Message::new), " ").to_string();
    assert!(words.contains("on the left") && !words.contains("right"), "{words}");
}

#[test]
fn hands_fists_and_a_head_get_through_cutouts_walls() {
    let cutout = |player: &Player| match player.game() {
        Game::Cutout(game) => game.clone(),
        _ => panic!("this is another game"),
    };
    let strike_the_pose = |player: &mut Player| {
        let game = cutout(player);
        let Some(wall) = game.wall else { return };
        for (side, arm) in wall.arms_at(game.nearness()).into_iter().enumerate() {
            let in_picture = vec2(field::WIDTH - arm.hand.x, arm.hand.y) / field::SIZE;
            let step = (in_picture - player.hands[side]).clamp_length_max(0.006);
            player.hands[side] += step;
            let openness = if wall.twists.shapes[side] == Some(HandShape::Fist) { 0.0 } else { 1.0 };
            player.openness[side] += (openness - player.openness[side]).clamp(-0.1, 0.1);
        }
        player.lean.x += (-wall.twists.lean / field::WIDTH - player.lean.x).clamp(-0.003, 0.003);
    };
    let mut player = Player::new(Start::Play(Mode::CUTOUT, None));
    player.raise(HOMES);
    player.play_until(|player| player.tip().starts_with("Put a hand in each ring"), 5.0, |_| {});
    player.play_until(|player| cutout(player).walls_done == 9, 60.0, strike_the_pose);
    assert_eq!(cutout(&player).streak, 9, "{:?}", cutout(&player).misfit);
    assert_eq!(player.tip(), "");
    player.until("over", 40.0, |_| {});
}
