//! A party, through its screens.

use super::player::Player;
use crate::app::launch::Start;
use crate::key::Key;
use crate::play::Party;

fn party(player: &Player) -> &Party {
    player.app.services.party.as_ref().unwrap()
}

#[test]
fn three_players_play_every_round_in_under_a_minute_and_end_on_a_podium() {
    let mut player = Player::new(Start::Title);
    player.follow("Together > Party > Three players");
    for round in 0..Party::ROUNDS {
        let mut played_frames = 0;
        player.play_until(
            |player| party(player).round_number > round,
            120.0,
            |player| {
                played_frames += u32::from(player.app.services.session().is_some_and(|heat| heat.is_ball_in_play()));
                if player.screen() == "serve" {
                    player.tap(Key::Space);
                }
            },
        );
        assert!((60..60 * 60).contains(&played_frames), "round {round} took {played_frames} frames");
    }
    player.wait(0.5);
    assert!(player.screen() == "victory" && party(&player).points.iter().all(|&points| points >= 9));
    player.click("Main menu");
    assert!(player.app.services.party.is_none() && player.store().runs.runs.is_empty());
}

#[test]
fn a_hand_plays_a_heat_with_no_key_and_the_clock_waits_for_it() {
    let mut player = Player::new(Start::Party);
    player.until("serve", 5.0, |_| {});
    let whole_heat = party(&player).time_left();
    player.wait(5.0);
    assert_eq!(party(&player).time_left(), whole_heat);
    player.raise(&[0.38]);
    player.until("party", 30.0, Player::chase_ball);
    assert!(party(&player).scores[0] > 0 && party(&player).players() == [1]);
    player.until("play", 9.0, |_| {});
}

#[test]
fn the_menu_pauses_a_heat_and_asks_before_it_ends_the_party() {
    let mut player = Player::new(Start::Party);
    player.until("serve", 5.0, |_| {});
    player.tap(Key::Escape);
    player.follow("Main menu > No > Resume");
    assert_eq!((player.screen(), party(&player).players()), ("serve", vec![0]));
    player.tap(Key::Escape);
    player.follow("Main menu > Yes");
    assert!(player.screen() == "menu" && player.app.services.party.is_none());
}
