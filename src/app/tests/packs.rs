//! Packs, from the list to the top ten.

use std::fs;
use std::path::PathBuf;

use super::player::Player;
use crate::app::launch::Start;
use crate::game::Phase;
use crate::key::Key;
use crate::packs::Pack;

const THREE_LEVELS: &str = "name,One\n1\n--\nname,Two\n2\n--\nname,Three\n3\n";

fn levels_folder(player: &Player) -> PathBuf {
    player.app.services.store.folders.own_levels()
}

/// On the title screen, with `files` among their own levels.
fn owning(files: &[(&str, &str)]) -> Player {
    let player = Player::new(Start::Title);
    for (name, text) in files {
        crate::disk::write_with_folders(&levels_folder(&player).join(name), text.as_bytes()).unwrap();
    }
    player
}

fn click_when_shown(player: &mut Player, label: &str) {
    player.eventually(|player| player.has_button(label));
    player.click(label);
}

fn open_list(player: &mut Player) {
    player.follow("More > Your levels");
    player.eventually(|player| player.has_button("New pack"));
}

/// From the title: clears the first level of the pack, loses on the second, and goes back to the title.
fn reach_second_level(player: &mut Player, title: &str) {
    open_list(player);
    click_when_shown(player, title);
    click_when_shown(player, "Play");
    player.bricks().phase = Phase::Cleared;
    player.play_until(
        |player| player.app.services.session().unwrap().run.stage == 1,
        20.0,
        |player| player.tap(Key::Enter),
    );
    let game = player.bricks();
    (game.score, game.lives, game.phase) = (700, 0, Phase::Over);
    player.until("over", 3.0, |_| {});
    assert!(player.has_button("Sign your score") && player.has_button("Retry level"));
    player.click("Main menu");
}

#[test]
fn a_pack_keeps_its_progress_and_top_ten_when_it_is_moved() {
    let mut player = owning(&[("tide.csv", THREE_LEVELS)]);
    reach_second_level(&mut player, "tide");
    let folder = levels_folder(&player);
    fs::remove_file(folder.join("tide.csv")).unwrap();
    crate::disk::write_with_folders(&folder.join("sub/ebb.csv"), THREE_LEVELS.as_bytes()).unwrap();

    open_list(&mut player);
    for label in ["sub", "Look inside", "ebb"] {
        click_when_shown(&mut player, label);
    }
    player.eventually(|player| player.has_button("Play") && player.button("Play").detail.is_some());
    player.click("Levels");
    assert!(!player.button("3  Three").is_enabled);
    player.raise(&[0.3]);
    player.dwell_on("2  Two");
    let session = player.app.services.session().unwrap();
    let scores = player.app.services.store.progress.table(&session.table().unwrap());
    assert_eq!((&*session.run.stage_name, scores[0].score), ("Two", 700));
}

#[test]
fn continue_names_the_pack_and_follows_it_through_a_rename() {
    let mut player = owning(&[("a.csv", &format!("pack,Tide\n{THREE_LEVELS}"))]);
    open_list(&mut player);
    click_when_shown(&mut player, "Tide");
    click_when_shown(&mut player, "Play");
    player.bricks().score = 50;
    let mut player = Player::in_home(player.quit(), Start::Title);
    assert_eq!(player.button("Continue").detail.unwrap(), "Tide, Level 1, 50 points");

    open_list(&mut player);
    click_when_shown(&mut player, "Tide");
    player.eventually(|player| player.has_button("Continue"));
    click_when_shown(&mut player, "Rename");
    player.input.keyboard.typed = "Low Ebb".into();
    player.tap(Key::Space);
    assert_eq!(player.screen(), "rename", "a space is part of the name");
    player.tap(Key::Enter);
    player.eventually(|player| player.screen() == "own-file");
    let own = player.app.services.store.runs.runs[0].checkpoint.own_levels.clone().unwrap();
    assert_eq!((&*own.name(), Pack::read(&own.path).files[0].levels.len()), ("Low Ebb", 3));

    player.click("Delete");
    player.click("Yes");
    player.eventually(|player| player.screen() == "own-levels");
    assert!(!own.path.exists());
}

#[test]
fn new_pack_never_reopens_a_draft() {
    let mut player = owning(&[]);
    open_list(&mut player);
    for _ in 0..2 {
        player.click("New pack");
        player.eventually(|player| player.screen() == "editor");
        player.tap(Key::Space);
        player.tap(Key::Escape);
        player.eventually(|player| player.screen() == "own-levels");
    }
    assert_eq!(player.app.services.store.drafts.drafts.len(), 2);
}

#[test]
fn installed_sets_are_behind_one_card_and_cannot_be_renamed_or_deleted() {
    let (mut player, sets) = (owning(&[]), tempfile::tempdir().unwrap());
    let rows = |row: &str| format!("{}\n", row.repeat(14)).repeat(18);
    fs::write(
        sets.path().join("Theirs"),
        format!("Level:\nSomeone\nTheirs\nBricks:\n{}Bonus:\n{}", rows("d"), rows(".")),
    )
    .unwrap();
    player.app.services.store.folders.installed_sets = vec![sets.path().into()];
    open_list(&mut player);
    click_when_shown(&mut player, "LBreakoutHD");
    click_when_shown(&mut player, "Theirs");
    player.eventually(|player| player.has_button("Play"));
    assert!(!player.button("Rename").is_enabled && !player.button("Delete").is_enabled);
    assert!(player.button("Share").is_enabled);
}

#[test]
fn a_packs_page_counts_its_warnings_and_leads_to_them() {
    let mut player = owning(&[("a.csv", "difficulty,hard\nboss,shark\n1,1\n")]);
    open_list(&mut player);
    click_when_shown(&mut player, "a");
    click_when_shown(&mut player, "2 warnings");
    assert_eq!(player.screen(), "warnings");
}

#[test]
fn a_saved_run_finds_its_moved_pack_once_that_is_opened() {
    let mut player = owning(&[("a.csv", THREE_LEVELS)]);
    open_list(&mut player);
    click_when_shown(&mut player, "a");
    click_when_shown(&mut player, "Play");
    player.bricks().score = 50;
    let mut player = Player::in_home(player.quit(), Start::Title);
    fs::rename(levels_folder(&player).join("a.csv"), levels_folder(&player).join("b.csv")).unwrap();
    open_list(&mut player);
    click_when_shown(&mut player, "b");
    player.eventually(|player| {
        player.app.services.store.runs.runs[0].checkpoint.own_levels.as_ref().unwrap().name() == "b"
    });
    let mut player = Player::in_home(player.quit(), Start::Title);
    player.click("Continue");
    player.eventually(|player| player.app.services.session().unwrap().level_count() == Some(3));
    assert_eq!(player.app.services.session().unwrap().level_trouble(), None);
}

#[test]
fn a_draft_outlives_a_rename_and_one_undo_too_many() {
    let mut player = owning(&[("a.csv", THREE_LEVELS)]);
    let edit = |player: &mut Player| {
        click_when_shown(player, "Edit");
        player.eventually(|player| player.screen() == "editor");
    };
    let close = |player: &mut Player| {
        player.tap(Key::Escape);
        player.eventually(|player| player.screen() == "own-file");
    };
    let with_control = |player: &mut Player, letter| {
        player.input.keyboard.press(Key::Control, player.input.now);
        player.tap(Key::Character(letter));
        player.input.keyboard.release(Key::Control, player.input.now);
        player.wait(0.1);
    };
    open_list(&mut player);
    click_when_shown(&mut player, "a");
    edit(&mut player);
    with_control(&mut player, 'j');
    close(&mut player);
    player.click("Rename");
    player.input.keyboard.typed = "Reef".into();
    player.tap(Key::Enter);
    edit(&mut player);
    with_control(&mut player, 'z');
    with_control(&mut player, 's');
    let file = levels_folder(&player).join("Reef.csv");
    player.eventually(|_| Pack::read(&file).files[0].levels.len() == 4);
    assert_eq!(Pack::read(&file).files[0].info.title.as_deref(), Some("Reef"));
}
