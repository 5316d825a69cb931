//! `--kiosk`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::player::Player;
use crate::app::launch::Audience;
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
    let harmless = ["easier", "help", "menu", "modes", "more", "paused", "rivals", "scores", "serve"];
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
