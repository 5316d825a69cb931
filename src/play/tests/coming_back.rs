//! Stars, bosses, builds and days are kept, and what was kept before there were any still counts.

use jiff::civil::date;
use strum::VariantArray;

use super::saving::saved;
use super::{clear_level, play_until, setup};
use crate::game::{Game, Phase, Star, Stars, Upgrade};
use crate::level::World;
use crate::modes::{Mode, Setup};
use crate::play::{Session, daily};
use crate::store::{DayBest, LevelBest, LevelKey, Progress, SavedRun};
use crate::testing::{open_store, saved_fixture};

#[test]
fn a_fight_and_a_build_survive_with_and_without_their_snapshot() {
    let mut boss = Session::start(Setup { first_stage: 5, ..setup(Mode::CLASSIC) }, None).unwrap();
    play_until(&mut boss, |session| session.run.game.breaker().unwrap().fight.as_ref().unwrap().threat.is_some());
    let mut dive = Session::start(setup(Mode::ENDLESS), None).unwrap();
    [Upgrade::Twin, Upgrade::Twin, Upgrade::Net].into_iter().for_each(|upgrade| dive.run.take(upgrade));
    dive.enter_next_level();
    play_until(&mut dive, |session| session.score() > 100);
    for mut session in [boss, dive] {
        let whole = saved(&mut session);
        assert_eq!(Session::continuing(&whole).unwrap().run, session.run);
        let at_serve = Session::continuing(&SavedRun { snapshot: None, ..whole }).unwrap();
        let kept = |session: &Session| {
            let game = session.run.game.breaker().unwrap();
            (
                game.fight.as_ref().map(|fight| (fight.boss, fight.health())),
                game.gear.build.clone(),
                game.gear.nets,
                session.run.tally.clone(),
            )
        };
        assert_eq!(kept(&at_serve), kept(&session));
    }
}

#[test]
fn stars_add_up_over_attempts_and_a_world_ends_with_full_lives() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    let earlier = LevelBest { stars: Stars::from([Star::Goal]), score: 1 };
    store.progress.change(move |progress| progress.record_level(&LevelKey::OnMap(5), &earlier));
    let mut session = Session::start(Setup { first_stage: 5, ..setup(Mode::CLASSIC) }, None).unwrap();
    clear_level(&mut session);
    session.save(&mut store);
    drop(store);
    assert_eq!(
        open_store(home.path()).progress.stage_best(5),
        LevelBest { stars: Star::VARIANTS.iter().copied().collect(), score: session.score() }
    );

    let Game::Bricks(game) = &mut session.run.game else { panic!("Classic has bricks") };
    game.lives = 1;
    session.enter_next_level();
    assert_eq!((session.world(), session.run.game.rules().status().lives), (World::Reef, 5));
}

#[test]
fn a_replay_is_kept_only_if_it_is_played_on() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    store.progress.change(|progress| progress.record_mut(None).clear(Mode::CLASSIC, 9, None));
    let mut session = Session::start(setup(Mode::CLASSIC), None).unwrap();
    clear_level(&mut session);
    session.save(&mut store);
    assert!(store.runs.runs.is_empty() && store.progress.stage_best(0).score == session.score());
    session.enter_next_level();
    session.save(&mut store);
    assert_eq!(store.runs.runs.len(), 1);
}

#[test]
fn a_wall_that_the_campaign_no_longer_has_earns_no_stars() {
    let mut session = Session::start(setup(Mode::CLASSIC), None).unwrap();
    session.run.stage_name = "Sunrise".into();
    let mut session = Session::continuing(&crate::play::checkpoint::record(1, &session.run, None, Vec::new())).unwrap();
    clear_level(&mut session);
    assert_eq!(session.stars(), None);
}

#[test]
fn older_levels_have_their_first_star_and_an_older_endless_run_becomes_a_dive() {
    for version in ["v1", "v2"] {
        let home = saved_fixture(version);
        let store = open_store(home.path());
        assert_eq!([2, 3].map(|stage| store.progress.stage_best(stage).stars.len()), [1, 0]);
        let old = store.runs.runs.iter().find(|saved| saved.checkpoint.mode == Mode::ENDLESS).unwrap();
        let mut session = Session::continuing(old).unwrap();
        clear_level(&mut session);
        assert_eq!((session.phase(), session.run.offers().len()), (Phase::Cleared, 3));
    }
}

#[test]
fn a_streak_runs_over_a_year_s_end_and_breaks_only_after_a_missed_day() {
    let mut progress = Progress::default();
    for (day, score) in
        [(date(2026, 12, 29), 1), (date(2026, 12, 31), 1), (date(2027, 1, 1), 9000), (date(2027, 1, 1), 5)]
    {
        progress.record_day(day, DayBest { score, walls_cleared: 3, helped: false, medal: None });
    }
    assert_eq!([1, 2, 3].map(|day| progress.streak(date(2027, 1, day))), [2, 2, 0]);
    let line = daily::share_line(&progress, date(2027, 1, 1)).unwrap();
    assert_eq!(line.to_string(), "Wavebreaker 2027-01-01 · Coral Reef ●●●○○ · 9,000 points · streak: 2 days");
    progress.award(date(2027, 1, 1), crate::modes::Medal::Silver);
    assert!(daily::share_line(&progress, date(2027, 1, 1)).unwrap().to_string().ends_with("2 days · silver medal"));
    assert_eq!(progress.longest_streak(), 2);
}
