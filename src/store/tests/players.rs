use std::fs;

use serde_json::json;

use super::read_json;
use crate::game::Difficulty;
use crate::modes::Mode;
use crate::store::players::UNDO_DAYS;
use crate::store::*;
use crate::testing::{open_store, saved_fixture};

fn titles(store: &Store) -> Vec<String> {
    store.players().iter().map(|(_, profile)| profile.title().to_string()).collect()
}

#[test]
fn what_version_4_stored_is_the_first_players_and_a_second_shares_only_its_top_tens() {
    let home = saved_fixture("v4");
    let mut store = open_store(home.path());
    let before = (store.profile().clone(), store.progress.clone(), store.runs.clone());
    let table = TopTen::built_in(Mode::CLASSIC, Difficulty::Hard);
    store.choose_named("Robin");
    assert_eq!(
        (&*store.progress, &*store.runs, store.profile().lesson_done),
        (&Progress::default(), &Runs::default(), false)
    );
    store.progress.change(|progress| progress.purse.pearls = 7);
    drop(store);

    let mut store = open_store(home.path());
    assert_eq!((titles(&store), store.progress.purse.pearls), (vec!["Fish".into(), "Robin".into()], 7));
    store.choose(PlayerId::FIRST);
    assert!(
        !store.runs.runs.is_empty() && before == (store.profile().clone(), store.progress.clone(), store.runs.clone())
    );
    store.choose_named("ROBIN");
    store.progress.enter(table.clone(), HighScore { score: 999_999, ..HighScore::default() });
    store.choose(PlayerId::FIRST);
    assert_eq!((store.progress.table(&table)[0].score, store.players().len()), (999_999, 2));
}

#[test]
fn any_name_is_only_text_and_the_first_takes_an_unused_home() {
    let home = tempfile::tempdir().unwrap();
    let names = ["../../up", "=1+1", "CON", "a/b\\c", "\"},", "Zoë 🐟", "players"];
    for name in names.iter().chain(&names) {
        open_store(home.path()).choose_named(name);
    }
    assert_eq!(titles(&open_store(home.path())), names);
    let mut files = Vec::from_iter(fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().file_name()));
    files.sort();
    assert_eq!(files, [".lock", "backups", "settings.json"]);
}

#[test]
fn two_copies_each_keep_their_own_player() {
    let home = saved_fixture("v4");
    let mut copies = [open_store(home.path()), open_store(home.path())];
    for (store, (name, pearls)) in copies.iter_mut().zip([("Ash", 1), ("Bo", 2)]) {
        store.choose_named(name);
        store.progress.change(move |progress| progress.purse.pearls = pearls);
    }
    drop(copies);
    let mut store = open_store(home.path());
    for (name, pearls) in [("Ash", 1), ("Bo", 2)] {
        store.choose_named(name);
        assert_eq!(store.progress.purse.pearls, pearls);
    }
}

#[test]
fn a_player_who_was_deleted_long_ago_is_erased_and_the_top_tens_stay() {
    let (home, table) = (saved_fixture("v1"), TopTen::built_in(Mode::CLASSIC, Difficulty::Easy));
    let mut store = open_store(home.path());
    store.add_player(Creature::Crab);
    store.choose(PlayerId::FIRST);
    store.delete_host();
    store.delete_host();
    assert_eq!((titles(&store), store.last_deleted().unwrap().0), (vec!["Crab".into()], PlayerId::FIRST));
    let long_ago = seconds_since_1970() - (UNDO_DAYS + 1) * 86_400;
    store
        .settings
        .change(move |settings| settings.players.get_mut(&PlayerId::FIRST).unwrap().deleted_at = Some(long_ago));
    drop(store);

    let mut store = open_store(home.path());
    assert!(store.last_deleted().is_some(), "the clock alone erases nobody");
    for day in jiff::ZonedDateTime::now().date().series(jiff::Span::new().days(1)).take(UNDO_DAYS as usize) {
        store.progress.change(move |progress| progress.add_activity(day, Activity::default()));
    }
    drop(store);

    let mut store = open_store(home.path());
    // A saved game of turns may still have their seat.
    store.seat(1, Some(PlayerId::FIRST));
    store.progress.change(|progress| progress.record_mut(None).clear(Mode::CLASSIC, 1, None));
    store.close();
    assert!(store.last_deleted().is_none() && store.progress.table(&table)[0].score == 4200);
    let [progress, runs] = ["progress.json", "runs.json"].map(|name| read_json(&home.path().join(name)));
    assert_eq!((&progress["players"]["0"], &runs["players"]["0"]), (&json!(null), &json!(null)));
}

#[test]
fn a_lost_profile_hides_nothing_that_its_player_earned() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    store.add_player(Creature::Whale);
    store.progress.change(|progress| progress.purse.pearls = 7);
    drop(store);
    fs::remove_file(home.path().join("settings.json")).unwrap();
    fs::remove_dir_all(home.path().join("backups")).unwrap();
    let mut store = open_store(home.path());
    store.choose(store.players()[1].0);
    drop(store);
    let store = open_store(home.path());
    assert_eq!((titles(&store), store.progress.purse.pearls), (vec!["Fish".into(), "Crab".into()], 7));
}

#[test]
fn a_kiosk_keeps_its_top_ten_until_the_day_ends() {
    let (home, table) = (tempfile::tempdir().unwrap(), TopTen::built_in(Mode::CLASSIC, Difficulty::Easy));
    let open = |day| Store::open_for_visitors(&Folders::within(home.path().into()), jiff::civil::date(2026, 12, day));
    open(1).progress.enter(table.clone(), HighScore { score: 5, ..HighScore::default() });
    assert_eq!([1, 2].map(|day| open(day).progress.table(&table).len()), [1, 0]);
}

#[test]
fn a_name_is_the_same_however_its_accent_is_typed() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    store.choose_named("Zo\u{eb}");
    store.choose_named("ZOE\u{308}");
    assert_eq!(titles(&store), ["Zo\u{eb}"]);
}
