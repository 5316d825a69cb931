//! The map, the dive and the daily dive, through their screens.

use std::time::Duration;

use super::player::Player;
use crate::app::launch::Start;
use crate::app::playing::Playing;
use crate::app::screens::prizes;
use crate::audio::Audio;
use crate::game::{Controls, Difficulty, Game, Phase, Star};
use crate::input::Input;
use crate::key::Key;
use crate::level::{Level, World};
use crate::modes::{Mode, Setup};
use crate::play::{Session, daily};
use crate::store::{LevelBest, LevelKey};
use crate::treasure::{REROLL_PRICE, Trail};

const HOME: &[f32] = &[0.3];

fn end_level(player: &mut Player, phase: Phase, screen: &str) {
    player.bricks().phase = phase;
    player.until(screen, 3.0, |_| {});
}

#[test]
fn a_hand_replays_a_cleared_level_from_the_map_and_a_loss_offers_that_level_again() {
    let mut player = Player::new(Start::Title);
    player.app.services.store.progress.change(|progress| progress.record_mut(None).clear(Mode::CLASSIC, 8, None));
    player.click("Adventure");
    assert_eq!(["Back Door", "Pearl"].map(|label| player.button(label).is_enabled), [true, false]);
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
    let before = player.bricks().gear.build.clone();
    [150.0, 480.0].into_iter().for_each(|x| player.point_at(glam::vec2(x, 400.0), 1.4));
    player.wait(3.0);
    assert_eq!(player.screen(), "results", "a hand that comes to rest while the cards are read picks none");
    [480.0, 700.0].into_iter().for_each(|x| player.point_at(glam::vec2(x, 850.0), 2.5));
    assert_eq!(player.screen(), "results", "a hand that rests below the cards picks none");
    player.lower(0);
    player.wait(10.0);
    assert!(player.screen() == "results" && player.bricks().gear.build == before);
    let offer = player.app.services.session().unwrap().run.offers()[2];
    player.raise(HOME);
    player.dwell_on(&offer.title().to_string());
    assert_eq!(player.bricks().gear.build.copies(offer), before.copies(offer) + 1);
    assert_eq!(player.app.services.session().unwrap().run.stage, 1);
}

#[test]
fn the_daily_dive_ignores_the_seed_and_the_difficulty_and_keeps_the_day() {
    let mut player = Player::new(Start::Title);
    let day_before = daily::today();
    ["Dive", "Hard", "Daily", "Play"].into_iter().for_each(|label| player.click(label));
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
    assert!(
        line.to_string().contains(&day.to_string())
            && line.to_string().ends_with("●●●●● · 1,234 points · streak: 1 day"),
        "{line}"
    );
}

#[test]
fn the_title_the_map_and_the_level_all_lead_to_the_saved_run() {
    let mut home = crate::testing::saved_fixture("v1");
    for clicks in [&["Continue"][..], &["Adventure", "Continue"], &["Adventure", "Short Fuse", "Continue"]] {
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
fn time_slows_for_the_last_brick_the_view_closes_in_unless_shake_is_off_and_the_result_is_the_same() {
    let level = Level::from_csv("1");
    let session = || {
        let mut session = Session::practice(Setup::new(Mode::CLASSIC, Difficulty::Easy, 1), level.clone()).unwrap();
        let Game::Bricks(game) = &mut session.run.game else { unreachable!() };
        game.balls[0].heading = glam::Vec2::NEG_Y;
        session
    };
    let (input, home) =
        (Input { elapsed: Duration::from_millis(10), ..Input::default() }, tempfile::tempdir().unwrap());
    let mut store = crate::testing::open_store(home.path());
    for shake in [true, false] {
        store.settings.change(move |settings| settings.shake = shake);
        let (mut plain, mut shown, mut frames) = (session(), Playing::new(session()), [0, 0]);
        while plain.phase() != Phase::Cleared {
            plain.advance(1.0, Controls::HAND_AT_REST, &input);
            frames[0] += 1;
        }
        while shown.session.phase() != Phase::Cleared {
            shown.advance(Controls::HAND_AT_REST, &input, &mut Audio::default(), &store);
            frames[1] += 1;
        }
        assert!(frames[1] > frames[0] + 50, "{frames:?}");
        assert_eq!((shown.session.run.standing(), shown.zoom() > 1.0), (plain.run.standing(), shake));
    }
}

#[test]
fn pearls_that_a_hand_gathers_are_kept_and_buy_a_trail() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.app.services.store.progress.change(|progress| progress.purse.pearls = 58);
    player.raise(HOME);
    player.play_until(|player| player.app.services.session().unwrap().pearls.gathered >= 2, 60.0, Player::chase_ball);
    let mut player = Player::in_home(player.quit(), Start::Title);
    let pearls = player.app.services.store.progress.purse.pearls;
    assert_eq!(
        prizes::treasure(&player.app.services.store.progress).unwrap().words.to_string(),
        "You can buy: Bubbles trail"
    );
    player.click("Treasure");
    ["Bubbles trail", "Buy", "Back", "Royal paddle"].into_iter().for_each(|label| player.click(label));
    assert!(!player.button("Buy").is_enabled);
    ["Buy", "Back", "Wake trail", "Bubbles trail"].into_iter().for_each(|label| player.click(label));
    let store = crate::testing::open_store(player.quit().path());
    assert_eq!((store.progress.purse.pearls, store.progress.purse.outfit.trail), (pearls - 60, Trail::Bubbles));
}

#[test]
fn pearls_buy_other_offers_in_endless_and_not_in_the_daily_dive() {
    let choosing = |mode| {
        let mut player = Player::new(Start::Play(mode, None));
        player.app.services.store.progress.change(|progress| progress.purse.pearls = REROLL_PRICE + 1);
        end_level(&mut player, Phase::Cleared, "results");
        player
    };
    assert!(!choosing(Mode::DAILY).has_button("New choices"));
    let (mut player, offers) =
        (choosing(Mode::ENDLESS), |player: &Player| player.app.services.session().unwrap().run.offers());
    let first = offers(&player);
    player.click("New choices");
    assert!(offers(&player) != first && !player.button("New choices").is_enabled);
    assert_eq!(player.app.services.store.progress.purse.pearls, 1);
}

#[test]
fn stars_from_before_open_a_bonus_level_which_has_stars_of_its_own() {
    let mut player = Player::new(Start::Title);
    player.app.services.store.progress.change(|progress| progress.record_mut(None).clear(Mode::CLASSIC, 6, None));
    player.click("Adventure");
    for stage in 0..3 {
        assert!(!player.button("Starfish").is_enabled);
        let best = LevelBest { stars: [Star::Flawless, Star::Goal].into(), score: 1 };
        player
            .app
            .services
            .store
            .progress
            .change(move |progress| progress.record_level(&LevelKey::OnMap(stage), &best));
    }
    assert_eq!(prizes::bonus(&player.app.services.store.progress).unwrap().words.to_string(), "A bonus level is open");
    ["Starfish", "Play"].into_iter().for_each(|label| player.click(label));
    end_level(&mut player, Phase::Cleared, "victory");
    let progress = &player.app.services.store.progress;
    assert_eq!(
        (progress.stage_best(World::Shallows.bonus_stage()).stars.len(), progress.cleared(Mode::CLASSIC)),
        (2, 6)
    );
    assert_eq!(prizes::bonus(progress).unwrap().words.to_string(), "12 stars to a bonus level");
    assert!(player.has_button("Map"));
    player.click("Play again");
    assert_eq!((player.screen(), &*player.app.services.session().unwrap().run.stage_name), ("serve", "Starfish"));
}

#[test]
fn the_level_after_a_cleared_one_offers_the_run_that_cleared_it() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.tap(Key::Space);
    let game = player.bricks();
    Vec::from_iter(game.wall.bricks()).into_iter().for_each(|(cell, _)| _ = game.wall.damage(cell, 9));
    player.until("results", 3.0, |_| {});
    for (level, offers_run) in [("First Wave", false), ("Little Fish", true)] {
        ["Map", level].into_iter().for_each(|label| player.click(label));
        assert_eq!(player.has_button("Continue"), offers_run, "{level}");
        (0..2).for_each(|_| player.click("Back"));
    }
}

#[test]
fn a_deed_is_announced_as_it_is_done_and_the_end_shows_the_nearest() {
    let mut player = Player::new(Start::Play(Mode::ENDLESS, None));
    player.frame();
    player.app.services.session_mut().unwrap().run.stage = 3;
    player.bricks().phase = Phase::Cleared;
    player.until("results", 5.0, |_| {});
    player.wait(0.5);
    assert!(player.shows("You earned: Fork"));
    player.tap(Key::Enter);
    player.bricks().phase = Phase::Over;
    player.until("over", 5.0, |_| {});
    player.wait(0.5);
    assert!(player.shows("Reach depth 12 in Endless  ·  5 of 12  ·  Reward: Torpedo"));
}

#[test]
fn a_daily_score_earns_its_medal_once_the_par_is_known() {
    let mut player = Player::new(Start::Play(Mode::DAILY, None));
    let day = player.app.services.session().unwrap().day().unwrap();
    player.bricks().score = 999_999;
    player.bricks().phase = Phase::Over;
    player.until("over", 5.0, |_| {});
    player.eventually(|player| player.store().progress.day_best(day).unwrap().medal.is_some());
    player.wait(0.5);
    assert!(player.shows("gold medal"));
}
