use super::player::Player;
use crate::app::launch::Start;
use crate::key::Key;

/// Serves by key, and never steers.
fn lose_the_turn(player: &mut Player) {
    player.play_until(|player| player.status().phase.is_decided(), 300.0, |player| player.tap(Key::Space));
    player.wait(2.0);
}

#[test]
fn players_hand_over_between_turns_even_across_a_restart_and_end_at_a_table() {
    let mut player = Player::new(Start::Title);
    ["Together", "Take turns", "Two players"].into_iter().for_each(|label| player.click(label));
    lose_the_turn(&mut player);
    assert_eq!(player.screen(), "hand-over");
    let first_total = player.status().score;

    let mut player = Player::in_home(player.quit(), Start::Title);
    player.click("Continue");
    player.until("hand-over", 3.0, |_| {});
    player.raise(&[0.38]);
    player.dwell_on("Ready");
    assert_eq!(player.game().turns().unwrap().score_to_beat(), Some(first_total));
    player.until("hand-over", 240.0, Player::chase_ball);
    assert!(
        matches!(player.game().turns().unwrap().totals()[..], [first, second] if first == first_total && second > first)
    );
    player.lower(0);
    player.hands.clear();
    for _ in 0..4 {
        player.click("Ready");
        lose_the_turn(&mut player);
    }
    assert!(player.screen() == "victory" && player.shows("Player") && player.shows(" wins"));
    assert!(matches!(player.game().turns().unwrap().totals()[..], [first, second] if second > first));
}
