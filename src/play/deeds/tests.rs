use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;
use strum::VariantArray;

use super::*;
use crate::game::{Assists, Autopilot, Difficulty, Event, Game, Repertoire, Skill};
use crate::input::Input;
use crate::modes::{Diver, Feats, Run};
use crate::play::{Session, checkpoint};
use crate::store::{DayBest, HighScore, SavedRun, TopTen};
use crate::testing::{open_store, saved_fixture};

fn endless(seed: u64) -> Setup {
    Setup::new(Mode::ENDLESS, Difficulty::Normal, seed)
}

fn upgrades_open_to(progress: &Progress) -> usize {
    let terms = equipped(endless(1), 0, progress).terms;
    Upgrade::VARIANTS.iter().filter(|&&upgrade| terms.can_offer(upgrade)).count()
}

#[test]
fn every_deed_has_words_and_a_reward_of_its_own() {
    let titles = BTreeSet::from_iter(DEEDS.map(|deed| deed.reward.title().to_string()));
    assert!(titles.len() == DEEDS.len() && titles.iter().all(|title| !title.contains('-')), "{titles:?}");
    for (deed, makes_moves) in DEEDS.into_iter().flat_map(|deed| [(deed, false), (deed, true)]) {
        let (words, reached, _) = deed.standing(&Progress::default(), makes_moves);
        assert!(words.to_string().contains(' ') && reached == 0, "{words}");
    }
}

#[test]
fn a_deed_that_needs_a_move_has_a_twin_that_does_not() {
    let needs_a_move = |(measure, _): Task| matches!(measure, Measure::Best(Feat::SmashBricks | Feat::Throws));
    assert!(DEEDS.iter().all(|deed| !needs_a_move(deed.twin.unwrap_or(deed.task))));
}

#[test]
fn a_new_player_is_offered_fourteen_upgrades_and_a_deed_adds_one() {
    let mut progress = Progress::default();
    let offered = |progress: &Progress| {
        let offers = |seed| Run::new(equipped(endless(seed), 0, progress), &[]).unwrap().offers();
        BTreeSet::from_iter((0..100).flat_map(offers))
    };
    assert_eq!((upgrades_open_to(&progress), offered(&progress).len()), (14, 14));
    progress.record_mut(None).clear(Mode::ENDLESS, 4, None);
    assert!(offered(&progress).contains(&Upgrade::Fork) && upgrades_open_to(&progress) == 15);
    assert_eq!(nearest(&progress, true).unwrap().standing(&progress, true).1, 5);
}

#[test]
fn nothing_that_is_earned_changes_the_daily() {
    let mut progress = Progress::default();
    progress.purse.outfit.kit = Some(Kit::Miner);
    let daily = Setup::new(Mode::DAILY, Difficulty::Normal, 1);
    assert_eq!(equipped(daily, 3, &progress), daily);
    let run = Run::new(equipped(endless(1), 0, &progress), &[]).unwrap();
    assert!(run.game.breaker().unwrap().gear.build.held().map(|(upgrade, _)| upgrade).eq(Kit::Miner.upgrades()));
}

#[test]
fn whoever_has_dived_keeps_every_upgrade_and_gets_the_deeds_that_their_files_prove() {
    let home = tempfile::tempdir().unwrap();
    let scores = json!({"endless": {"normal": [{"initials": "", "score": 9, "level": 17, "run": 1}]}});
    let others =
        json!({"5": {"cleared": {"classic": 2}}, "6": {"days": {"2026-02-28": {"score": 8, "walls_cleared": 1}}}});
    let file = json!({"version": 6, "cleared": {"classic": 12, "endless": 16}, "scores": scores, "players": others});
    std::fs::write(home.path().join("progress.json"), file.to_string()).unwrap();
    for _ in 0..2 {
        let store = open_store(home.path());
        assert_eq!(Vec::from_iter(store.progress.everyones().map(upgrades_open_to)), [29, 14, 29]);
        let tasks = Vec::from_iter(done(&store.progress).iter().map(|deed| deed.task));
        assert_eq!(tasks, [(Measure::Depth, 5), (Measure::Levels, 6), (Measure::Depth, 12), (Measure::Levels, 12)]);
        let table = TopTen::built_in(Mode::ENDLESS, Difficulty::Normal);
        assert_eq!([0, 1].map(|tide| store.progress.table(&TopTen { tide, ..table.clone() }).len()), [1, 0]);
        assert_eq!(store.progress.tide(), 1);
    }
    let old = saved_fixture("v3");
    assert_eq!(upgrades_open_to(&open_store(old.path()).progress), 29);
}

#[test]
fn a_deeper_tide_survives_saving_opens_the_next_and_has_its_own_top_ten() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    store.progress.change(|progress| progress.record_mut(None).clear(Mode::ENDLESS, 14, None));
    let setup = Setup { first_stage: 13, ..equipped(endless(1), 1, &store.progress) };
    let saved = checkpoint::record(1, &Run::new(setup, &[]).unwrap(), None, Vec::new());
    let mut session = Session::continuing(&SavedRun { snapshot: None, ..saved }).unwrap();
    assert_eq!(session.run.terms(), setup.terms);
    let Game::Bricks(game) = &mut session.run.game else { panic!("a dive has bricks") };
    game.phase = crate::game::Phase::Cleared;
    session.save(&mut store);
    store.progress.enter(session.table().unwrap(), HighScore { score: 5, ..HighScore::default() });
    drop(store);
    let store = open_store(home.path());
    assert_eq!((store.progress.tide(), store.progress.table(&session.table().unwrap()).len()), (2, 1));
    assert!(store.progress.table(&TopTen::built_in(Mode::ENDLESS, Difficulty::Normal)).is_empty());
}

#[test]
fn a_miss_ends_a_row_of_walls_even_when_it_costs_no_life() {
    let run = Run::new(Setup::new(Mode::DAILY, Difficulty::Normal, 0), &[]).unwrap();
    let mut feats = Feats::default();
    let missed = Event::Missed { at: glam::Vec2::ZERO };
    feats.watch(&run, &[Event::Cleared, Event::Cleared, missed, Event::Cleared, Event::Cleared], 0.1);
    assert_eq!([Feat::CleanWalls, Feat::OneBallWalls].map(|feat| feats.bests[&feat]), [2, 4]);
    let mut continued = Feats::continuing(&feats.saved_counts().collect());
    continued.watch(&run, &[Event::Cleared], 0.1);
    assert_eq!([Feat::CleanWalls, Feat::OneBallWalls].map(|feat| continued.bests[&feat]), [2, 5]);
}

#[test]
fn continuing_a_run_neither_forgets_a_miss_nor_restarts_a_count() {
    let run = Run::new(Setup::new(Mode::DAILY, Difficulty::Normal, 0), &[]).unwrap();
    let at = glam::Vec2::ZERO;
    let mut feats = Feats::default();
    feats.watch(&run, &[Event::Missed { at }, Event::HitPaddle { at }], 0.1);
    let mut continued = Feats::continuing(&feats.saved_counts().collect());
    continued.watch(&run, &[Event::HitPaddle { at }, Event::Cleared], 0.1);
    let bests = [Feat::Rally, Feat::CleanWalls, Feat::QuickWalls].map(|feat| continued.bests.get(&feat).copied());
    assert_eq!(bests, [Some(2), None, Some(1)]);
}

#[test]
fn the_nearest_deed_is_neither_a_broken_streak_nor_for_an_upgrade_that_is_owned() {
    let mut progress = Progress::default();
    progress.has_all_upgrades = true;
    progress.record_mut(None).clear(Mode::ENDLESS, 3, None);
    for day in 1..10 {
        let best = DayBest { score: 1, walls_cleared: 0, helped: false, medal: None };
        progress.record_day(jiff::civil::date(2020, 1, day), best);
    }
    assert_eq!(nearest(&progress, true).unwrap().task, (Measure::Depth, 25));
}

#[test]
fn a_run_with_all_the_help_records_its_feats() {
    let home = tempfile::tempdir().unwrap();
    let mut store = open_store(home.path());
    let mut session = Session::start(endless(1), None).unwrap();
    session.assists = [Assists { speed_percent: 50, paddle_percent: 160, keeps_lives: true, plain_goals: true }; 2];
    let input = Input { elapsed: Duration::from_millis(20), ..Input::default() };
    let mut pilot = Autopilot::new(0, 1);
    while !session.phase().is_decided() {
        session.advance(1.0, pilot.controls(session.run.game.breaker().unwrap()), &input);
    }
    session.save(&mut store);
    assert!(store.progress.feat(Feat::ShotBricks) > 5 && store.progress.feat(Feat::Combo) > 5);
}

/// `scripts/curve` plays more careers, and longer ones.
#[test]
fn a_novice_earns_something_on_each_of_five_days() {
    let days = career(Diver { skill: Skill::Novice, repertoire: Repertoire::Steering }, 0, 5);
    assert!(days.iter().all(|day| !day.earned.is_empty()) && days[4].deeds_done < DEEDS.len() / 2 + 5);
}
