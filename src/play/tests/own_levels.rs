//! A run on the player's own levels waits for any that are broken or missing, and never wins for want of them.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{clear_level, setup};
use crate::modes::{Mode, Setup};
use crate::packs::{MoveFinder, Pack, Playlist};
use crate::play::{Ahead, Session};
use crate::store::{SavedRun, Store};
use crate::testing::{eventually, open_store};

const LEVELS: [&str; 3] = ["name,One\n1\n", "name,Two\n1,1\n", "name,Three\n1,1,1\n"];
const FILES: [&str; 3] = ["a.csv", "b.csv", "c.csv"];

/// A run that was paused on the second of three levels.
struct Paused {
    store: Store,
    /// The pack: a file, or a folder.
    path: PathBuf,
    home: TempDir,
}

impl Paused {
    fn in_one_file() -> Self {
        Self::new("mine/all.csv", &[("all.csv", &LEVELS.join("--\n"))])
    }

    /// The folder also has a file that never was a level.
    fn in_a_folder() -> Self {
        Self::new(
            "mine",
            &[(FILES[0], LEVELS[0]), (FILES[1], LEVELS[1]), (FILES[2], LEVELS[2]), ("notes.txt", "To do")],
        )
    }

    fn new(path: &str, files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("mine")).unwrap();
        for (name, text) in files {
            fs::write(home.path().join("mine").join(name), text).unwrap();
        }
        let (path, mut store) = (home.path().join(path), open_store(home.path()));
        let mut session =
            Session::start(setup(Mode::CLASSIC), Some(Playlist::unwatched(Pack::read(&path).into()))).unwrap();
        clear_level(&mut session);
        session.enter_next_level();
        session.save(&mut store);
        Self { store, path, home }
    }

    fn saved(&self) -> &SavedRun {
        &self.store.runs.runs[0]
    }

    /// Continues, clears the level, and checks that the run is kept and waits with `cause` named.
    #[track_caller]
    fn continue_into_trouble(&mut self, cause: &str) -> Session {
        let mut session = Session::continuing(self.saved()).unwrap();
        assert_eq!(*session.ahead(), Ahead::Unknown, "nothing is known until the files are read");
        follow_until(&mut session, |session| session.level_trouble().is_some());
        assert!(session.level_trouble().unwrap().to_string().contains(cause), "{:?}", session.level_trouble());
        clear_level(&mut session);
        session.save(&mut self.store);
        assert!(!session.has_ended() && *session.ahead() == Ahead::Unknown && self.store.runs.runs.len() == 1);
        session
    }
}

#[track_caller]
fn follow_until(session: &mut Session, holds: impl Fn(&Session) -> bool) {
    let home = tempfile::tempdir().unwrap();
    let store = open_store(home.path());
    eventually(|| {
        session.follow_files(&mut MoveFinder::default(), &store);
        holds(session)
    });
}

fn is_before_the_third(session: &Session) -> bool {
    session.level_trouble().is_none() && matches!(session.ahead(), Ahead::Level(level) if level.name == "Three")
}

fn misspell(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    fs::write(file, format!("{text}stel")).unwrap();
    text
}

#[test]
fn a_misspelt_cell_in_a_file_yet_to_be_played_makes_the_run_wait_until_it_is_mended() {
    for name in ["all.csv", FILES[2]] {
        let mut paused = if name == "all.csv" { Paused::in_one_file() } else { Paused::in_a_folder() };
        let file = paused.home.path().join("mine").join(name);
        let text = misspell(&file);
        let mut session = paused.continue_into_trouble(&format!("{name}: A"));
        fs::write(&file, text).unwrap();
        follow_until(&mut session, is_before_the_third);
    }
}

#[test]
fn a_moved_file_or_folder_makes_the_run_wait_until_it_is_back_even_after_another_launch() {
    let file_is_missing = format!("mine{}all.csv is missing", std::path::MAIN_SEPARATOR);
    let cases = [
        (Paused::in_one_file(), "mine/all.csv", "all.csv"),
        (Paused::in_one_file(), "mine", &file_is_missing),
        (Paused::in_a_folder(), "mine/c.csv", "c.csv is missing"),
        (Paused::in_a_folder(), "mine", "mine is missing"),
    ];
    for (mut paused, moved, cause) in cases {
        let (moved, elsewhere) = (paused.home.path().join(moved), paused.home.path().join("elsewhere"));
        fs::rename(&moved, &elsewhere).unwrap();
        paused.continue_into_trouble(cause);
        let mut session = paused.continue_into_trouble(cause);
        fs::rename(&elsewhere, &moved).unwrap();
        follow_until(&mut session, is_before_the_third);
    }
}

#[test]
fn a_file_cut_short_of_the_level_in_play_is_no_victory() {
    let mut paused = Paused::in_one_file();
    fs::write(&paused.path, LEVELS[0]).unwrap();
    paused.continue_into_trouble("has lost 1 level");
}

#[test]
fn however_a_pack_is_reordered_cut_or_added_to_each_level_is_played_once() {
    let level = |place: char| format!("name,{place}\n{}\n", if place == 'x' { '9' } else { place });
    // Each case: the pack after the edit, the levels played after the second, and whether the run then waits.
    for (edited, played, waits) in [
        ("4321", "43", false),
        ("2134", "34", false),
        ("3412", "34", false),
        ("234", "34", false),
        ("134", "34", false),
        ("12x34", "x34", false),
        ("x1234", "34", false),
        ("12x4", "x4", false),
        ("124", "4", true),
        ("12", "", true),
    ] {
        let text = |places: &str| Vec::from_iter(places.chars().map(level)).join("--\n");
        let mut paused = Paused::new("mine/all.csv", &[("all.csv", &text("1234"))]);
        fs::write(&paused.path, text(edited)).unwrap();
        let mut names = String::new();
        // The game is left and continued at each level.
        let session = loop {
            let mut session = Session::continuing(paused.saved()).unwrap();
            follow_until(&mut session, |session| session.level_count().is_some());
            if !matches!(session.ahead(), Ahead::Level(_)) {
                break session;
            }
            session.enter_next_level();
            names += &session.run.stage_name;
            session.save(&mut paused.store);
        };
        assert_eq!((&*names, *session.ahead() == Ahead::Unknown), (played, waits), "{edited}");
    }
}

#[test]
fn a_cut_that_is_undone_between_two_levels_costs_nothing() {
    let paused = Paused::in_one_file();
    let mut session = Session::continuing(paused.saved()).unwrap();
    follow_until(&mut session, is_before_the_third);
    clear_level(&mut session);
    fs::write(&paused.path, LEVELS[0]).unwrap();
    follow_until(&mut session, |session| session.level_trouble().is_some());
    assert!(!session.has_ended());
    fs::write(&paused.path, LEVELS.join("--\n")).unwrap();
    follow_until(&mut session, is_before_the_third);
}

#[test]
fn a_run_from_version_1_waits_for_any_broken_file_of_its_folder() {
    let mut paused = Paused::in_a_folder();
    paused.store.runs.change(|runs| runs.runs[0].checkpoint.own_levels.as_mut().unwrap().files = None);
    fs::remove_file(paused.path.join("notes.txt")).unwrap();
    fs::remove_file(paused.path.join(FILES[1])).unwrap();
    let first = paused.path.join(FILES[0]);
    fs::write(&first, LEVELS[..2].join("--\n")).unwrap();
    let text = misspell(&first);
    let mut session = paused.continue_into_trouble("a.csv");
    assert!(session.can_skip_absent_levels());
    fs::write(&first, text).unwrap();
    follow_until(&mut session, is_before_the_third);
}

#[test]
fn a_run_from_version_1_waits_where_a_file_may_be_missing() {
    for name in FILES {
        let mut paused = Paused::in_a_folder();
        paused.store.runs.change(|runs| runs.runs[0].checkpoint.own_levels.as_mut().unwrap().files = None);
        fs::remove_file(paused.path.join("notes.txt")).unwrap();
        let (file, elsewhere) = (paused.path.join(name), paused.home.path().join("elsewhere"));
        fs::rename(&file, &elsewhere).unwrap();
        let mut session = paused.continue_into_trouble("may be missing");
        assert!(session.can_skip_absent_levels());
        fs::rename(&elsewhere, &file).unwrap();
        follow_until(&mut session, is_before_the_third);
    }
}

#[test]
fn renamed_and_added_files_and_a_file_that_never_played_do_not_hold_the_run_up() {
    let mut paused = Paused::in_a_folder();
    fs::rename(paused.path.join(FILES[2]), paused.path.join("00.csv")).unwrap();
    fs::write(paused.path.join("0.csv"), "2").unwrap();
    let mut session = Session::continuing(paused.saved()).unwrap();
    follow_until(&mut session, is_before_the_third);
    clear_level(&mut session);
    session.enter_next_level();
    clear_level(&mut session);
    session.save(&mut paused.store);
    assert!(session.has_ended() && paused.store.runs.runs.is_empty());
}

#[test]
fn the_player_may_go_on_without_a_file_and_waits_for_none_that_has_been_played() {
    for name in FILES {
        let mut paused = Paused::in_a_folder();
        fs::remove_file(paused.path.join(name)).unwrap();
        if name != FILES[2] {
            follow_until(&mut Session::continuing(paused.saved()).unwrap(), is_before_the_third);
            continue;
        }
        let mut session = paused.continue_into_trouble(name);
        assert!(session.can_skip_absent_levels());
        session.skip_absent_levels();
        assert!(session.level_trouble().is_none() && session.has_ended());
    }
}

#[test]
fn a_restart_with_no_levels_at_hand_keeps_the_run() {
    let mut paused = Paused::in_one_file();
    misspell(&paused.path);
    let session = paused.continue_into_trouble("all.csv").restarted(1, &mut paused.store);
    assert!(session.score() > 0 && paused.store.runs.runs.len() == 1);
}

#[test]
fn a_file_that_goes_missing_in_mid_play_is_waited_for_too() {
    let paused = Paused::in_a_folder();
    let pack = Playlist::new(Pack::read(&paused.path).into());
    let mut session = Session::start(Setup { first_stage: 1, ..setup(Mode::CLASSIC) }, Some(pack)).unwrap();
    fs::remove_file(paused.path.join(FILES[2])).unwrap();
    follow_until(&mut session, |session| session.level_trouble().is_some());
    clear_level(&mut session);
    assert!(!session.has_ended());
}

#[test]
fn a_pack_names_its_world_and_goal_and_keeps_its_stars_when_it_is_reordered() {
    use crate::game::Star;
    use crate::level::{Goal, World};

    let home = tempfile::tempdir().unwrap();
    let (path, mut store) = (home.path().join("pack.csv"), open_store(home.path()));
    let levels = ["world,wreck\ngoal,smashes 9\n1\n", "1,1\n"];
    fs::write(&path, levels.join("--\n")).unwrap();
    let mut session = Session::start(setup(Mode::CLASSIC), Some(Playlist::new(Pack::read(&path).into()))).unwrap();
    assert_eq!((session.world(), session.goal()), (World::Wreck, Some(Goal::Smashes(9))));
    clear_level(&mut session);
    session.save(&mut store);
    session.enter_next_level();
    assert_eq!((session.world(), session.goal()), (World::Shallows, Some(Goal::Within(35))));
    drop(store);

    fs::write(&path, [levels[1], levels[0]].join("--\n")).unwrap();
    let (pack, store) = (Pack::read(&path).identity, open_store(home.path()));
    let stars =
        |stage: usize| Vec::from_iter(store.progress.record(Some(&pack)).level_best(pack.fingerprints[stage]).stars);
    assert_eq!([0, 1].map(stars), [vec![], vec![Star::Cleared, Star::Flawless]]);
    assert_eq!(store.progress.stars_in(World::Shallows), 0);
}
