//! The menus do what the player meant, whichever of hand, keys and mouse are about.

use glam::vec2;

use super::player::{Player, on_own_levels};
use crate::app::launch::Start;
use crate::game::{Difficulty, Phase, field};
use crate::key::Key;
use crate::locale::tr;
use crate::modes::Mode;
use crate::testing::open_store;

const HOME: &[f32] = &[0.3];

fn on_settings() -> Player {
    let mut player = Player::new(Start::Title);
    player.follow("More > Settings");
    player
}

/// A lost run's score is about to be signed, by a player who last signed as OLD.
fn signing() -> Player {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.app.services.store.change_profile(|profile| profile.initials = "OLD".into());
    player.tap(Key::Space);
    let game = player.bricks();
    (game.score, game.lives, game.phase) = (100, 0, Phase::Over);
    player.until("over", 3.0, |_| {});
    player.click("Sign your score");
    player
}

fn initials_on_the_table(player: Player) -> String {
    open_store(player.quit().path()).progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Normal))
        [0]
    .initials
    .clone()
}

#[test]
fn a_hand_that_comes_up_and_holds_still_presses_nothing() {
    for home in [0.25, 0.5, 0.7] {
        let mut player = on_settings();
        let before = player.app.services.store.settings.clone();
        player.raise(&[home]);
        player.wait(4.0);
        assert_eq!((player.screen(), &*player.app.services.store.settings), ("settings", &before));
    }
}

#[test]
fn closing_the_hand_chooses_at_once_and_only_once() {
    let mut player = on_settings();
    player.raise(HOME);
    let centre = player.button("Flashes").rect.centre();
    player.point_at(centre, 0.5);
    player.set_openness(0.0);
    assert!(!player.app.services.store.settings.flashes);
    player.wait(3.0);
    assert!(!player.app.services.store.settings.flashes);
}

#[test]
fn a_double_letter_is_two_closings_of_the_hand() {
    let mut player = signing();
    player.raise(HOME);
    let centre = player.button("L").rect.centre();
    player.point_at(centre, 0.6);
    [0.0, 1.0, 1.0, 0.0].into_iter().for_each(|openness| player.set_openness(openness));
    assert_eq!(initials_on_the_table(player), "LL");
}

#[test]
fn a_hand_that_rests_on_a_button_leaves_the_focus_to_the_keys() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(HOME);
    player.point_at(vec2(620.0, 430.0), 1.0);
    player.tap(Key::Escape);
    assert!(player.button("Settings").rect.contains(vec2(620.0, 430.0)));
    player.wait(3.0);
    assert_eq!(player.screen(), "paused");
    player.tap(Key::Enter);
    assert!(matches!(player.screen(), "serve" | "play"));
}

#[test]
fn enter_after_a_click_on_a_letter_signs() {
    let mut player = signing();
    player.click("K");
    player.tap(Key::Enter);
    assert_eq!((player.screen(), initials_on_the_table(player)), ("scores", "K".into()));
}

#[test]
fn escape_leaves_a_score_without_the_last_players_initials() {
    let mut player = signing();
    player.tap(Key::Escape);
    assert_eq!(initials_on_the_table(player), "");
}

#[test]
fn f1_opens_and_closes_the_help_on_every_screen() {
    let ways: [&[&str]; 6] = [
        &[],
        &["Dive"],
        &["Together", "Pong"],
        &["More", "Scores"],
        &["More", "Settings", "Camera set-up"],
        &["Adventure"],
    ];
    let on_page = |labels: &[&str]| {
        let mut player = Player::new(Start::Title);
        labels.iter().for_each(|label| player.click(label));
        player
    };
    for mut player in ways.map(on_page).into_iter().chain([signing()]) {
        for screen in ["help", player.screen()] {
            player.tap(Key::Function(1));
            assert_eq!(player.screen(), screen);
        }
    }
}

#[test]
fn sound_on_takes_the_place_of_sound_off() {
    let mut player = Player::new(Start::Title);
    (0..2).for_each(|_| player.tap(Key::Character('m')));
    assert_eq!(Vec::from_iter(player.app.services.notices.messages().map(ToString::to_string)), ["Sound on"]);
}

#[test]
fn enter_goes_on_turning_pages_of_levels() {
    let mut player = Player::new(Start::Title);
    let folder = player.app.services.store.folders.own_levels();
    std::fs::create_dir_all(&folder).unwrap();
    (10..40).for_each(|number| std::fs::write(folder.join(format!("{number}.csv")), "1").unwrap());
    player.follow("More > Your levels");
    player.eventually(|player| player.has_button("→"));
    player.click("→");
    for page in [3, 1, 2, 3] {
        player.tap(Key::Enter);
        player.wait(0.2);
        assert!(player.shows(&tr!("page-number", number = page as u32, count = 3_u32).to_string()), "{page}");
    }
}

#[test]
fn after_a_level_a_mouse_left_at_paddle_height_does_not_lead_to_the_main_menu() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "bomb,".repeat(12) + "\n--\n1").unwrap();
    for x in [100.0, 480.0, 860.0] {
        let mut player = Player::new(on_own_levels(file.path()));
        player.tap(Key::Space);
        player.until("results", 10.0, |_| {});
        [x, x + 40.0].into_iter().for_each(|x| player.move_mouse(vec2(x, 630.0)));
        player.tap(Key::Enter);
        assert_eq!(player.screen(), "serve");
    }
}

#[test]
fn a_hand_that_goes_down_to_the_edge_presses_the_nearest_button() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.raise(HOME);
    player.bricks().phase = Phase::Cleared;
    player.until("results", 3.0, |_| {});
    player.wait(3.0);
    let below = player.button("Little Fish").rect.centre().with_y(1.2 * field::SIZE.y);
    player.point_at(below, 2.5);
    assert_eq!(player.app.services.session().unwrap().run.stage, 1);
}

#[test]
fn continue_after_a_won_level_names_the_next_one_and_starts_it() {
    let mut player = Player::new(Start::Play(Mode::CLASSIC, None));
    player.tap(Key::Space);
    let game = player.bricks();
    for (cell, _) in Vec::from_iter(game.wall.bricks()) {
        game.wall.damage(cell, 9);
    }
    player.until("results", 3.0, |_| {});
    let mut player = Player::in_home(player.quit(), Start::Title);
    assert!(player.button("Continue").detail.unwrap().contains("Level 2"));
    player.click("Continue");
    player.wait(3.0);
    assert_eq!((player.screen(), player.app.services.session().unwrap().run.stage), ("serve", 1));
}

#[test]
fn the_scores_open_at_the_table_of_the_last_run() {
    let mut player = Player::new(Start::Play(Mode::ENDLESS, None));
    player.bricks().score = 987;
    player.bricks().phase = Phase::Over;
    player.until("over", 3.0, |_| {});
    player.follow("Main menu > More > Scores");
    player.wait(0.5);
    assert!(player.shows("987"));
}

#[test]
fn a_newcomer_on_the_keys_plays_on_easy_as_one_by_hand_does() {
    let mut player = Player::new(Start::Title);
    player.tap(Key::Enter);
    assert_eq!(player.app.services.session().unwrap().run.setup.difficulty, Difficulty::Easy);
}

#[test]
fn the_demonstration_plays_only_while_nobody_is_there() {
    let mut player = Player::new(Start::Title);
    player.wait(16.0);
    assert!(player.buttons().is_empty());
    player.tap(Key::Enter);
    assert!(player.has_button("Adventure"));
}
