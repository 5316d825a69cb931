use serde_json::Value;

use super::{clear_level, idle, play_until, setup};
use crate::game::Phase;
use crate::modes::{Mode, Setup};
use crate::play::ledger::Ledger;
use crate::play::{Ahead, Session};
use crate::store::{SavedRun, Store};
use crate::testing::{open_store, saved_fixture};

pub(super) fn saved(session: &mut Session) -> SavedRun {
    let home = tempfile::tempdir().unwrap();
    session.save(&mut open_store(home.path()));
    open_store(home.path()).runs.runs[0].clone()
}

fn scores(store: &Store) -> Vec<u32> {
    store.runs.runs.iter().map(|saved| saved.checkpoint.score).collect()
}

fn scoring() -> Session {
    let mut session = Session::start(setup(Mode::CLASSIC), None).unwrap();
    play_until(&mut session, |session| session.score() > 0);
    session
}

#[test]
fn a_saved_run_plays_on_exactly_as_the_unsaved_one_does() {
    for &mode in Mode::ALL {
        let mut session = Session::start(setup(mode), None).unwrap();
        idle(&mut session, 3);
        session.ledger = Some(Ledger::new(Some(0)));
        let mut continued = Session::continuing(&saved(&mut session)).unwrap();
        idle(&mut session, 8);
        idle(&mut continued, 8);
        assert_eq!(session.run, continued.run);
    }
}

#[test]
fn a_snapshot_that_does_not_fit_costs_only_the_moment() {
    let fixture = ["v2", "v3"].map(|version| open_store(saved_fixture(version).path()).runs.runs.clone()).concat();
    for run in &fixture {
        let renamed = run.snapshot.as_ref().map(|snapshot| snapshot.replace("\"phase\"", "\"renamed\""));
        let of_another = fixture.iter().find(|other| other.checkpoint.score != run.checkpoint.score).unwrap();
        for snapshot in [None, renamed, Some("{".into()), of_another.snapshot.clone()] {
            let mut session = Session::continuing(&SavedRun { snapshot, ..run.clone() }).unwrap();
            assert_eq!((session.phase(), &saved(&mut session).checkpoint), (Phase::Serve, &run.checkpoint));
            idle(&mut session, 2);
            assert_eq!(session.phase(), Phase::Play);
        }
    }
}

/// It takes the expected values from the old file itself, and passes whether or not its snapshots still fit.
#[test]
fn a_run_of_each_game_from_version_1_continues_with_its_score_lives_and_bricks() {
    let home = saved_fixture("v1");
    let old: Value = serde_json::from_slice(&std::fs::read(home.path().join("runs.json")).unwrap()).unwrap();
    let runs = open_store(home.path()).runs.runs.clone();
    assert_eq!(runs.len(), 5);
    for (run, old) in runs.iter().zip(old["runs"].as_array().unwrap()) {
        let old = old["run"]["game"].as_object().unwrap().values().next().unwrap();
        for snapshot in [run.snapshot.clone(), None] {
            let mut session = Session::continuing(&SavedRun { snapshot, ..run.clone() }).unwrap();
            let status = session.run.game.rules().status();
            match old.get("points") {
                Some(points) => assert!(points[0] == status.score && points[1] == 7 - status.lives),
                None => assert!(old["score"] == status.score && old["lives"] == status.lives),
            }
            if let Some(game) = session.run.game.breaker() {
                let cells = old["wall"]["cells"].as_array().unwrap();
                let bricks: Vec<_> = cells.iter().filter(|cell| !cell.is_null()).cloned().collect();
                assert_eq!(Vec::from_iter(game.wall.bricks().map(|(_, placed)| serde_json::json!(placed))), bricks);
            }
            assert_eq!(saved(&mut session).checkpoint, run.checkpoint);
        }
    }
}

#[test]
fn a_checkpoint_between_levels_does_not_pay_the_bonus_twice() {
    let mut session = scoring();
    clear_level(&mut session);
    let mut continued = Session::continuing(&SavedRun { snapshot: None, ..saved(&mut session) }).unwrap();
    idle(&mut continued, 3);
    assert_eq!((continued.phase(), continued.score()), (Phase::Cleared, session.score()));
    assert!(matches!(continued.ahead(), Ahead::Level(level) if *level == Mode::CLASSIC.levels()[1]));
}

#[test]
fn every_run_with_anything_in_it_is_kept_and_no_other() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    for _ in 0..12 {
        scoring().save(&mut store);
        let mut served = Session::start(Setup { first_stage: 2, ..setup(Mode::CLASSIC) }, None).unwrap();
        play_until(&mut served, |session| session.phase() == Phase::Play);
        served.save(&mut store);
    }
    drop(store);
    let scores = scores(&open_store(home.path()));
    assert_eq!((scores.iter().filter(|&&score| score > 0).count(), scores.len()), (12, 12));
}

#[test]
fn a_run_continued_in_two_copies_survives_whatever_the_other_does() {
    for other_restarts in [false, true] {
        let home = tempfile::tempdir().unwrap();
        scoring().save(&mut open_store(home.path()));
        let (mut store, mut other_store) = (open_store(home.path()), open_store(home.path()));
        let mut ahead = Session::continuing(&store.runs.runs[0]).unwrap();
        let mut behind = Session::continuing(&other_store.runs.runs[0]).unwrap();
        for points in [100, 200] {
            play_until(&mut ahead, |session| session.score() > points);
            ahead.save(&mut store);
        }
        drop(store);
        let mut expected = vec![behind.score(), ahead.score()];
        if other_restarts {
            behind = behind.restarted(1, &mut other_store);
            expected.remove(0);
        }
        behind.save(&mut other_store);
        drop(other_store);
        assert_eq!(scores(&open_store(home.path())), expected);
    }
}

#[test]
fn both_ends_of_a_run_that_was_continued_twice_reach_the_table() {
    let home = tempfile::tempdir().unwrap();
    let (mut store, run) = (open_store(home.path()), saved(&mut scoring()));
    for _ in 0..2 {
        let mut session = Session::continuing(&run).unwrap();
        while !session.has_ended() {
            idle(&mut session, 10);
            session.enter_next_level();
        }
        session.save(&mut store);
        session.save(&mut store);
    }
    assert_eq!(
        store.progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, run.checkpoint.difficulty)).len(),
        2
    );
}
