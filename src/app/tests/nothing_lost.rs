//! What the screens say and do when work is at risk.

use std::fs;
use std::path::Path;

use super::player::{Player, on_own_levels};
use crate::app::launch::Start;
use crate::game::{Difficulty, Phase};
use crate::key::Key;
use crate::modes::Mode;
use crate::store::Draft;
use crate::testing::{block_saving, open_store, saved_fixture};

fn paused_in_play(start: Start) -> Player {
    let mut player = Player::new(start);
    player.tap(Key::Space);
    player.bricks().score = 10;
    player.tap(Key::Escape);
    player
}

fn says(player: &Player, words: &str) -> bool {
    player.app.services.notices.messages().map(ToString::to_string).any(|notice| notice.contains(words))
}

fn words_about_the_run(player: &mut Player) -> String {
    player.button("Main menu").detail.unwrap_or_default()
}

fn editing(file: &Path) -> Start {
    Start::EditFile(file.into())
}

/// Waits for the editor, and paints the first cell with a brick of `hits`.
fn paint(player: &mut Player, hits: char) {
    player.eventually(|player| player.screen() == "editor");
    player.input.keyboard.typed.push(hits);
    player.tap(Key::Space);
}

fn first_hits(draft: &Draft) -> u8 {
    draft.levels[0].changed.as_ref().unwrap().to_level().cells[0].unwrap().hits
}

fn save(player: &mut Player) {
    player.input.keyboard.press(Key::Control, player.input.now);
    player.tap(Key::Character('s'));
    player.input.keyboard.release(Key::Control, player.input.now);
}

#[test]
fn a_cleared_level_waits_on_screen_for_broken_levels_and_then_goes_on_or_wins() {
    for (fixed, way_on) in [("1\n--\nname,Next\n2", "Next"), ("1", "Skip those levels")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "1\n--\n2").unwrap();
        let home = paused_in_play(on_own_levels(file.path())).quit();
        fs::write(&file, "1\n--\n2,stel").unwrap();
        let mut player = Player::in_home(home, Start::Title);
        player.click("Continue");
        player.raise(&[0.38]);
        player.until("results", 120.0, Player::chase_ball);
        player.hands.clear();
        player.eventually(|player| {
            player.app.services.troubles().iter().any(|why| why.to_string().contains("did you mean `steel`?"))
        });
        player.eventually(|player| words_about_the_run(player) == "Your run is saved");

        fs::write(&file, fixed).unwrap();
        player.eventually(|player| player.has_button(way_on));
        player.click(way_on);
        if way_on == "Next" {
            assert_eq!((player.screen(), player.app.services.session().unwrap().run.stage), ("serve", 1));
        } else {
            player.click("Yes");
            player.eventually(|player| player.screen() == "victory");
            assert!(player.app.services.store.runs.runs.is_empty());
        }
    }
}

#[test]
fn the_pause_says_that_the_run_is_saved_only_when_it_is() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.tap(Key::Escape);
    assert_eq!(words_about_the_run(&mut player), "", "a run with nothing in it is not saved");
    player.bricks().score = 10;
    let full_disk = block_saving(player.home.path());
    [Key::Escape, Key::Space, Key::Escape, Key::Character('m')].into_iter().for_each(|key| player.tap(key));
    player.eventually(|player| {
        assert_ne!(words_about_the_run(player), "Your run is saved");
        words_about_the_run(player) == "Your run is not saved"
    });
    player.wait(60.0);
    assert!(matches!(&player.app.services.troubles()[..], [only] if only.to_string().contains("Cannot save")));
    player.click("Main menu");
    player.follow("More > Quit > Stay");

    drop(full_disk);
    player.eventually(|player| player.app.services.troubles().is_empty());
    let on_disk = open_store(player.home.path());
    assert!(on_disk.runs.runs.len() == 1 && on_disk.settings.muted);
}

#[test]
fn the_editor_says_that_work_is_kept_only_when_it_is() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::new(editing(file.path()));
    let full_disk = block_saving(player.home.path());
    paint(&mut player, '3');
    player.tap(Key::Escape);
    player.eventually(|player| player.screen() == "menu");
    assert!(says(&player, "only once the game can save") && !says(&player, "is kept"));
    drop(full_disk);

    let mut player = Player::in_home(player.quit(), editing(file.path()));
    player.eventually(|player| says(player, "Your unsaved work is back."));
    paint(&mut player, '4');
    player.tap(Key::Escape);
    player.eventually(|player| says(player, "is kept"));
    assert_eq!(Vec::from_iter(open_store(player.home.path()).drafts.drafts.iter().map(first_hits)), [4]);
}

#[test]
fn closing_the_window_on_a_full_disk_asks_first() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::new(editing(file.path()));
    let full_disk = block_saving(player.home.path());
    paint(&mut player, '3');
    player.app.ask_to_close();
    assert_eq!(player.screen(), "unsaved");
    player.click("Stay");
    assert_eq!(player.screen(), "editor");
    drop(full_disk);
    player.app.ask_to_close();
    assert_eq!(player.screen(), "closed");
    assert_eq!(Vec::from_iter(open_store(player.home.path()).drafts.drafts.iter().map(first_hits)), [3]);
}

#[test]
fn a_level_edited_in_two_copies_keeps_both_drafts_and_offers_each() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.csv");
    fs::write(&file, "name,A\n1\n").unwrap();
    let mut one = Player::new(editing(&file));
    let mut other = one.second_copy(editing(&file));
    paint(&mut one, '3');
    paint(&mut other, '5');
    let home = one.quit();
    other.quit();

    let mut player = Player::in_home(home, editing(&file));
    player.eventually(|player| player.screen() == "drafts");
    player.click("An earlier one");
    player.eventually(|player| player.screen() == "editor");
    save(&mut player);
    let mut player = Player::in_home(player.quit(), editing(&file));
    assert_eq!(fs::read_to_string(&file).unwrap(), "\u{feff}name,A\n3\n");
    player.eventually(|player| says(player, "the file has changed since"));
    assert_eq!(Vec::from_iter(player.app.services.store.drafts.drafts.iter().map(first_hits)), [5]);
}

#[test]
fn a_run_is_deleted_only_when_the_player_says_so() {
    let mut player = Player::in_home(saved_fixture("v1"), Start::Title);
    for label in ["More", "All runs", "Delete a run", "Small", "No"] {
        player.click(label);
    }
    assert_eq!(player.app.services.store.runs.runs.len(), 5);
    player.click("Small");
    player.click("Yes");
    let runs = open_store(player.quit().path()).runs.runs.clone();
    assert_eq!(Vec::from_iter(runs.iter().map(|saved| saved.id)), [3, 2, 1, 0]);
}

#[test]
fn closing_the_window_while_signing_keeps_the_letters_typed() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    while player.status().phase != Phase::Over {
        player.tap(Key::Space);
    }
    player.until("over", 3.0, |_| {});
    player.click("Sign your score");
    player.input.keyboard.typed.push_str("ab");
    player.frame();
    assert_eq!(
        open_store(player.quit().path())
            .progress
            .table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Normal))[0]
            .initials,
        "AB"
    );
}

#[test]
fn a_draft_whose_file_has_been_moved_and_changed_is_offered_under_your_levels() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Far.csv");
    fs::write(&file, "1").unwrap();
    let mut player = Player::new(editing(&file));
    paint(&mut player, '3');
    let mut player = Player::in_home(player.quit(), Start::Title);
    drop(folder);
    player.follow("More > Your levels");
    player.eventually(|player| player.has_button("Far"));
    player.click("Far");
    player.eventually(|player| says(player, "Your unsaved work is back"));
}

#[test]
fn retry_keeps_the_difficulty_of_the_run_that_was_lost() {
    let mut player = paused_in_play(Start::Play(Mode::CLASSIC, None));
    player.app.services.store.change_profile(|profile| profile.difficulty = Difficulty::Hard);
    player.tap(Key::Escape);
    player.bricks().phase = Phase::Over;
    player.until("over", 3.0, |_| {});
    player.click("Retry level");
    assert_eq!(
        (player.screen(), player.app.services.session().unwrap().run.setup.difficulty),
        ("serve", Difficulty::Normal)
    );
}
