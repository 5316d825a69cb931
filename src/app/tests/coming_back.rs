//! The map, the dive and the daily dive, through their screens.

use std::time::Duration;

use super::player::Player;
use crate::app::launch::Start;
use crate::app::playing::Playing;
use crate::audio::Audio;
use crate::game::{Controls, Difficulty, Game, Phase};
use crate::input::Input;
use crate::key::Key;
use crate::level::Level;
use crate::modes::{Mode, Setup};
use crate::play::{Session, daily};
use crate::store::Settings;

const HOME: &[f32] = &[0.3];

fn end_level(player: &mut Player, phase: Phase, screen: &str) {
    player.bricks().phase = phase;
    player.until(screen, 3.0, |_| {});
}

#[test]
fn a_hand_replays_a_cleared_level_from_the_map_and_a_loss_offers_that_level_again() {
    let mut player = Player::new(Start::Title);
    player.app.services.store.progress.change(|progress| progress.record_mut(None).clear(Mode::CLASSIC, 8, None));
    ["Play", "Classic"].into_iter().for_each(|label| player.click(label));
    assert_eq!(["Back Door", "Pearl"].map(|label| player.button(label).action.is_some()), [true, false]);
    player.raise(HOME);
    ["Sail Away", "Play"].into_iter().for_each(|label| player.dwell_on(label));
    end_level(&mut player, Phase::Cleared, "results");
    let onward = player.button("The Puffer").rect.centre();
    player.point_at(onward, 2.5);
    assert_eq!(player.screen(), "results", "a hand that comes to rest leaves time to see the stars");
    player.click("The Puffer");
    end_level(&mut player, Phase::Over, "over");
    player.click("Retry level");
    assert!(player.screen() == "serve" && player.bricks().fight.is_some());
}

#[test]
fn the_choice_of_an_upgrade_waits_for_a_lowered_hand_and_takes_a_raised_one() {
    let mut player = Player::new(Start::Play(Mode::ENDLESS, None));
    player.raise(HOME);
    end_level(&mut player, Phase::Cleared, "results");
    [150.0, 480.0].into_iter().for_each(|x| player.point_at(glam::vec2(x, 400.0), 1.4));
    player.wait(3.0);
    assert_eq!(player.screen(), "results", "a hand that comes to rest while the cards are read picks none");
    player.lower(0);
    player.wait(10.0);
    assert!(player.screen() == "results" && player.bricks().gear.build.is_empty());
    let offer = player.app.services.session().unwrap().run.offers()[2];
    player.raise(HOME);
    player.dwell_on(&format!("Take {}", offer.about().title));
    assert_eq!(Vec::from_iter(player.bricks().gear.build.held()), [(offer, 1)]);
    assert_eq!(player.app.services.session().unwrap().run.stage, 1);
}

#[test]
fn the_daily_dive_ignores_the_seed_and_the_difficulty_and_keeps_the_day() {
    let mut player = Player::new(Start::Title);
    let day_before = daily::today();
    ["Play", "Hard", "Daily"].into_iter().for_each(|label| player.click(label));
    let session = player.app.services.session().unwrap();
    let day = session.day().unwrap();
    assert!([day_before, daily::today()].contains(&day) && session.run.setup.difficulty == Difficulty::Normal);
    for _ in 0..4 {
        end_level(&mut player, Phase::Cleared, "results");
        player.tap(Key::Enter);
    }
    assert!(player.bricks().fight.is_some());
    player.bricks().score = 1234;
    end_level(&mut player, Phase::Cleared, "victory");
    let line = daily::share_line(&player.app.services.store.progress, day).unwrap();
    assert!(line.contains(&day.to_string()) && line.ends_with("●●●●● · 1,234 points · streak: 1 day"), "{line}");
}

#[test]
fn the_title_the_map_and_the_level_all_lead_to_the_saved_run() {
    let mut home = crate::testing::saved_fixture("v1");
    for clicks in
        [&["Continue"][..], &["New game", "Classic", "Continue"], &["New game", "Classic", "Short Fuse", "Continue"]]
    {
        let mut player = Player::in_home(home, Start::Title);
        if clicks.len() == 1 {
            let mut session =
                Session::start(Setup { first_stage: 2, ..Setup::new(Mode::CLASSIC, Difficulty::Easy, 1) }, None)
                    .unwrap();
            let Game::Bricks(game) = &mut session.run.game else { unreachable!() };
            game.score = 777;
            session.save(&mut player.app.services.store);
        }
        clicks.iter().for_each(|label| player.click(label));
        assert_eq!((player.screen(), player.status().score), ("serve", 777), "{clicks:?}");
        home = player.quit();
    }
}

#[test]
fn space_serves_in_every_game_and_then_pauses_those_for_two() {
    for mode in [Mode::DUO, Mode::PONG] {
        let mut player = Player::new(Start::Play(mode, None));
        for screen in ["play", "paused"] {
            player.tap(Key::Space);
            player.wait(0.1);
            assert_eq!(player.screen(), screen, "{mode:?}");
        }
    }
}

#[test]
fn time_slows_for_the_last_brick_and_the_result_is_the_same() {
    let level = Level::from_csv("1");
    let session = || {
        let mut session = Session::practice(Setup::new(Mode::CLASSIC, Difficulty::Easy, 1), level.clone()).unwrap();
        let Game::Bricks(game) = &mut session.run.game else { unreachable!() };
        game.balls[0].heading = glam::Vec2::NEG_Y;
        session
    };
    let input = Input { elapsed: Duration::from_millis(10), ..Input::default() };
    let (mut plain, mut shown, mut frames) = (session(), Playing::new(session()), [0, 0]);
    while plain.phase() != Phase::Cleared {
        plain.advance(1.0, Controls::HAND_AT_REST, &input);
        frames[0] += 1;
    }
    while shown.session.phase() != Phase::Cleared {
        shown.advance(Controls::HAND_AT_REST, &input, &mut Audio::default(), &Settings::default());
        frames[1] += 1;
    }
    assert!(frames[1] > frames[0] + 50, "{frames:?}");
    assert_eq!(shown.session.run.standing(), plain.run.standing());
}
