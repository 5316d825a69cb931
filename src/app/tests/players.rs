//! Several players at one computer.

use super::player::Player;
use crate::app::launch::{Audience, Start};
use crate::game::{Difficulty, Game, Phase};
use crate::key::Key;
use crate::modes::Mode;
use crate::play::daily;
use crate::store::{Creature, PlayerId};
use crate::testing::saved_fixture;

const HOME: f32 = 0.38;

/// The first player has version 1's map and runs, and Crab is new.
fn household() -> Player {
    let mut player = Player::in_home(saved_fixture("v1"), Start::Title);
    assert_eq!(player.screen(), "menu", "one player is not asked who they are");
    ["Fish", "New player", "Crab"].into_iter().for_each(|label| player.click(label));
    Player::in_home(player.quit(), Start::Title)
}

#[test]
fn a_child_takes_a_parents_place_by_hand_and_gets_a_lesson_and_a_map_of_their_own() {
    let mut player = Player::in_home(saved_fixture("v1"), Start::Title);
    let parent = (player.store().profile().clone(), player.store().progress.clone(), player.store().runs.clone());
    player.raise(&[HOME]);
    ["Fish", "New player", "Turtle"].into_iter().for_each(|label| player.dwell_on(label));
    assert_eq!(player.screen(), "lesson");
    player.point_at(crate::game::field::SIZE / 2.0, 0.5);
    player.until("serve", 35.0, |player| player.sweep(HOME, 0.22));
    player.play_until(|player| player.status().score > 0, 20.0, Player::chase_ball);
    player.wait(1.0);
    let run = &player.app.services.session().unwrap().run;
    assert_eq!((run.stage, run.setup.difficulty), (0, Difficulty::Easy));

    let mut player = Player::in_home(player.quit(), Start::Title);
    assert_eq!((player.screen(), player.store().runs.runs.len()), ("players", 1));
    let today = player.store().progress.activity(daily::today());
    assert!((4..20).contains(&today.seconds) && (0.1..5.0).contains(&today.sweep_palms), "{today:?}");
    player.raise(&[HOME]);
    player.dwell_on("Fish");
    let store = player.store();
    assert!(
        player.screen() == "menu" && parent == (store.profile().clone(), store.progress.clone(), store.runs.clone())
    );
}

#[test]
fn a_named_player_is_not_asked_who_they_are() {
    let player = Player::as_audience(household().quit(), Audience::Player("fish".into()));
    assert_eq!((player.screen(), player.store().host()), ("menu", Some(PlayerId::FIRST)));
}

#[test]
fn deleting_asks_first_and_can_be_undone_after_a_restart() {
    let mut player = household();
    ["Fish", "Fish", "My days", "Delete", "No"].into_iter().for_each(|label| player.click(label));
    assert_eq!(player.store().players().len(), 2);
    ["Delete", "Yes"].into_iter().for_each(|label| player.click(label));

    let mut player = Player::in_home(player.quit(), Start::Title);
    assert_eq!((player.screen(), player.store().profile().creature), ("menu", Creature::Crab));
    ["Crab", "Bring back"].into_iter().for_each(|label| player.click(label));
    assert_eq!((player.store().runs.runs.len(), player.store().progress.cleared(Mode::CLASSIC)), (5, 3));
}

#[test]
fn each_turn_is_played_with_that_players_help_and_reach_and_for_their_pearls() {
    let mut player = household();
    player.click("Crab");
    player
        .app
        .services
        .store
        .change_profile(|crab| (crab.assists.paddle_percent, crab.reach_percent) = (160, [30, 30]));
    let way = ["Crab", "Fish", "Together", "Take turns", "Three players", "Crab", "Fish"];
    way.into_iter().for_each(|label| player.click(label));
    let purses = |player: &Player| Vec::from_iter(player.store().progress.everyones().map(|own| own.purse.pearls));
    let mut turns = Vec::new();
    for pearls in [3, 5, 7] {
        player.wait(1.0);
        let session = player.app.services.session().unwrap();
        let (name, _) = session.who_sits_at(turns.len(), player.store());
        let help = (session.assists[0].paddle_percent, player.input.hands.sizings[0].fit.x);
        end_turn(&mut player, pearls);
        turns.push((name.to_string(), help, purses(&player)));
        player = Player::as_audience(player.quit(), Audience::Player("Fish".into()));
        player.click("Continue");
        player.until("hand-over", 3.0, |_| {});
        player.click("Ready");
    }
    let expected = [("Crab", (160, 0.3), [0, 3]), ("Fish", (100, 1.0), [5, 3]), ("Player 3", (100, 1.0), [5, 3])];
    assert_eq!(turns, expected.map(|(name, help, purses)| (name.to_owned(), help, purses.to_vec())));
}

#[test]
fn each_guest_keeps_their_own_reach_from_round_to_round_and_can_press_ready() {
    let mut player = Player::new(Start::Title);
    ["Together", "Take turns", "Three players"].into_iter().for_each(|label| player.click(label));
    let mut fits = Vec::new();
    for turn in 0..6 {
        player.wait(0.1);
        if turn == 1 {
            player.app.services.store.change_profile(|guest| guest.reach_percent = [20, 20]);
        }
        player.wait(0.1);
        fits.push(player.input.hands.sizings[0].fit.x);
        end_turn(&mut player, 0);
        player.wait(0.1);
        assert_eq!(player.input.hands.sizings[0].fit.x, if turn == 0 { 1.0 } else { 0.2 });
        player.click("Ready");
    }
    assert_eq!(fits, [1.0, 0.2, 1.0, 1.0, 0.2, 1.0]);
}

fn end_turn(player: &mut Player, pearls: u32) {
    let session = player.app.services.session_mut().unwrap();
    let Game::Turns(turns) = &mut session.run.game else { panic!("no turns") };
    (turns.bricks.score, turns.bricks.lives, turns.bricks.phase) = (10, 0, Phase::Over);
    session.pearls.gathered += pearls;
    player.until("hand-over", 3.0, |_| {});
}

#[test]
fn in_duo_and_pong_each_side_has_its_own_players_reach_and_paddle() {
    for game in ["Duo", "Pong"] {
        let mut player = Player::new(Start::Title);
        player.follow("Fish > New player > Crab");
        player.app.services.store.change_profile(|profile| profile.reach_percent = [30; 2]);
        player.follow(&format!("Crab > Fish > Together > {game} > Two players > Fish > Crab"));
        player.tap(Key::Escape);
        player.follow("Make it easier > Crab > Paddle width > Paddle width > Done > Resume");
        player.raise(&[0.72, 0.28]);
        let widths = match player.game() {
            Game::Pong(pong) => [0, 1].map(|side| pong.paddle(side, 1.0).size().y),
            duo => [0, 1].map(|side| duo.breaker().unwrap().paddles[side].width),
        };
        let reaches = player.input.hands.sided(2).map(|hand| hand.unwrap().reach.size().x);
        assert!((widths[1] / widths[0] - 1.6).abs() < 0.01, "{game}: {widths:?}");
        assert!(reaches[1] < 0.5 * reaches[0], "{game}: {reaches:?}");
        assert_eq!(
            player.app.services.creatures().map(|avatar| avatar.creature),
            [Some(Creature::Fish), Some(Creature::Crab)]
        );
    }
}
