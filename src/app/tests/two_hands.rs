use glam::{Vec2, vec2};

use super::player::Player;
use crate::app::Start;
use crate::game::Mode;
use crate::key::Key;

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
