//! `--kiosk`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::player::{Player, on_own_levels};
use crate::app::launch::{Audience, Start};
use crate::camera::Fault;
use crate::game::{Difficulty, Phase};
use crate::input::Modifiers;
use crate::key::Key;
use crate::modes::Mode;
use crate::store::TopTen;
use crate::testing::saved_fixture;

const HOME: f32 = 0.38;

fn kiosk() -> Player {
    Player::as_audience(saved_fixture("v4"), Audience::Visitors)
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into(), fs::read(entry.path()).ok())).collect()
}

#[test]
fn each_visitor_gets_the_lesson_and_leaves_only_a_score() {
    let mut player = kiosk();
    let mut before = files_in(player.home.path());
    for visitor in 0..3 {
        player.take_the_lesson(HOME, if visitor == 1 { 0.05 } else { 0.22 });
        player.bricks().score = 100 + visitor;
        match visitor {
            0 => player.leave(),
            1 => {
                player.bricks().phase = Phase::Over;
                player.leave();
            }
            _ => {
                player.hands.clear();
                player.app.services.webcam.feed.as_ref().unwrap().reports.send(Err(Fault::Unplugged));
            }
        }
        player.wait(27.0);
        assert_ne!(player.screen(), "menu");
        player.until("menu", 4.0, |_| {});
        assert!(!player.has_button("Continue") && player.store().profile().reach_percent == [100, 100]);
    }
    let player = Player::as_audience(player.quit(), Audience::Visitors);
    let table = player.store().progress.table(&TopTen::built_in(Mode::CLASSIC, Difficulty::Easy));
    assert_eq!(Vec::from_iter(table.iter().map(|entry| entry.score)), [102, 101, 100]);
    before.insert("kiosk".into(), None);
    assert_eq!(files_in(player.home.path()), before);
    assert!(!player.home.path().join("kiosk/runs.json").exists());
}

#[test]
fn quitting_during_a_run_keeps_the_visitors_score() {
    let mut player = kiosk();
    player.take_the_lesson(HOME, 0.22);
    player.bricks().score = 250;
    let player = Player::as_audience(player.quit(), Audience::Visitors);
    assert_eq!(player.store().progress.table(&TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))[0].score, 250);
}

#[test]
fn no_click_or_key_but_the_chord_quits_or_reaches_a_setting() {
    use rand::seq::IndexedRandom;
    let (mut player, mut rng) = (kiosk(), <rand_pcg::Pcg32 as rand::SeedableRng>::seed_from_u64(1));
    let (settings, mut seen) = (player.store().settings.clone(), std::collections::BTreeSet::new());
    let keys =
        [Key::Escape, Key::Escape, Key::Function(11), Key::Character('m'), Key::Character('q'), Key::Function(1)];
    for step in 0..1500 {
        let mut buttons = player.buttons();
        buttons.retain(|button| button.is_enabled);
        match buttons.choose(&mut rng).filter(|_| step % 4 > 0) {
            Some(button) => player.click(&button.label),
            None => player.tap(*keys.choose(&mut rng).unwrap()),
        }
        seen.insert(player.screen());
    }
    let harmless = [
        "daily",
        "easier",
        "help",
        "languages",
        "menu",
        "modes",
        "more",
        "party",
        "party-size",
        "paused",
        "rivals",
        "scores",
        "serve",
    ];
    assert_eq!((Vec::from_iter(seen), &*player.store().settings), (harmless.into(), &settings));
    assert!(settings.fill_screen);
    player.input.keyboard.press_with(Key::Character('q'), Modifiers { control: true, shift: true }, player.input.now);
    player.frame();
    assert_eq!(player.screen(), "closed");
}

#[test]
fn the_screens_after_a_level_offer_no_shop_or_difficulty_and_a_restart_keeps_the_score() {
    let mut player = kiosk();
    player.app.services.store.progress.change(|progress| progress.purse.pearls = 500);
    player.click("Adventure");
    (player.bricks().score, player.bricks().phase) = (70, Phase::Cleared);
    player.until("results", 3.0, |_| {});
    assert!(!player.has_button("Treasure"));
    ["Map", "First Wave"].into_iter().for_each(|label| player.click(label));
    assert!(!player.has_button("Easy"));
    player.click("Play");
    player.bricks().score = 90;
    player.tap(Key::Escape);
    ["Restart", "Yes"].into_iter().for_each(|label| player.click(label));
    let table = player.store().progress.table(&TopTen::built_in(Mode::CLASSIC, Difficulty::Easy));
    assert_eq!(Vec::from_iter(table.iter().map(|entry| entry.score)), [90, 70]);
}

/// The visitor lowers their hand and walks out of the picture. Then someone walks in, and raises a hand.
fn change_visitor(player: &mut Player) {
    player.lower(0);
    for step in (0..60).chain([60; 200]).chain((0..60).rev()).chain([0; 60]) {
        player.lean.x = step as f32 / 50.0;
        player.frame();
    }
    player.raise(&[HOME]);
}

#[test]
fn the_next_visitor_in_a_queue_gets_the_lesson_and_the_usual_reach() {
    let mut player = kiosk();
    player.take_the_lesson(HOME, 0.05);
    player.bricks().score = 40;
    assert_ne!(player.store().profile().reach_percent, [100, 100]);
    change_visitor(&mut player);
    assert_eq!(player.screen(), "new-visitor");
    player.until("lesson", 5.5, |_| {});
    assert_eq!(player.store().profile().reach_percent, [100, 100]);
    assert!(player.store().progress.table(&TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))[0].score >= 40);
}

#[test]
fn a_visitor_keeps_their_game_after_a_rest_and_can_keep_it_after_stepping_away() {
    let mut player = kiosk();
    player.take_the_lesson(HOME, 0.22);
    player.bricks().score = 40;
    player.lower(0);
    player.wait(16.0);
    assert!(player.shows("about to end"));
    player.raise(&[HOME]);
    assert!(player.has_button("Resume"));
    change_visitor(&mut player);
    player.dwell_on("Same player");
    player.wait(6.0);
    assert!(player.status().score >= 40 && player.store().profile().lesson_done);
}

#[test]
fn next_player_starts_afresh() {
    let mut player = kiosk();
    player.app.services.store.change_profile(|profile| profile.lesson_done = true);
    player.click("Adventure");
    player.tap(Key::Escape);
    assert!(player.buttons().iter().all(|button| button.is_enabled));
    player.click("Next player");
    assert!(player.screen() == "menu" && !player.store().profile().lesson_done);
}

#[test]
fn a_kiosk_with_a_pack_offers_only_that_and_never_its_files_or_pearls() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "name,Ours\n9,9,9,9,9,9,9,9,9\n2,2,2,bomb,2,bomb,2,2,2").unwrap();
    let mut player = Player::at_kiosk(on_own_levels(file.path()), None);
    assert!(!player.has_button("Adventure"));
    for _ in 0..2 {
        player.click("Play");
        player.tap(Key::Space);
        player.play_until(|player| player.status().score > 20, 30.0, |player| player.tap(Key::Space));
        let session = player.app.services.session().unwrap();
        assert!(session.run.stage_name == "Ours" && session.pearls.falling.is_empty());
        player.bricks().phase = Phase::Over;
        player.until("over", 3.0, |_| {});
        assert!(!player.has_button("This pack"));
        player.click("Next player");
    }
}

#[test]
fn a_visit_ends_at_its_limit_and_its_score_counts() {
    let mut player = Player::at_kiosk(Start::Play(Mode::ENDLESS, None), Some(Duration::from_secs(20)));
    player.wait(25.0);
    player.tap(Key::Enter);
    for _ in 0..2 {
        player.click("Play");
        player.bricks().score = 70;
        player.wait(19.0);
        assert_eq!(player.screen(), "serve");
        player.until("time-up", 2.0, |_| {});
        player.tap(Key::Escape);
        player.click("Next player");
    }
    assert_eq!(player.store().progress.table(&TopTen::built_in(Mode::ENDLESS, Difficulty::Easy)).len(), 2);
}
