//! The fixtures stay as their releases wrote them. If one of these fails, players' files need a migration.

use std::fs;

use serde_json::{Value, json};

use super::read_json;
use crate::game::Difficulty;
use crate::level::Level;
use crate::modes::Mode;
use crate::store::settings::ComputerSettings;
use crate::store::*;
use crate::testing::{block_saving, eventually, open_store, saved_fixture};

const PRESENT: u32 = 7;
const NAMES: [&str; 4] = ["settings", "progress", "runs", "drafts"];

fn contents(store: &Store) -> [Value; 4] {
    // Going through text writes each `f32` as the files do.
    let texts = [
        serde_json::to_string(&*store.settings),
        serde_json::to_string(&*store.progress.all),
        serde_json::to_string(&*store.runs.all),
        serde_json::to_string(&*store.drafts),
    ];
    texts.map(|text| serde_json::from_str(&text.unwrap()).unwrap())
}

#[test]
fn the_files_of_version_1_open_whole() {
    let home = saved_fixture("v1");
    let mut store = open_store(home.path());
    store.close();
    assert_eq!((store.notices().next(), store.trouble()), (None, None));

    let shared = ComputerSettings { shake: false, camera: Some("Integrated Camera".into()), ..Default::default() };
    let profile = Profile {
        difficulty: Difficulty::Normal,
        sensitivity_percent: 125,
        lesson_done: true,
        initials: "ABC".into(),
        ..Profile::default()
    };
    assert_eq!(*store.settings, Settings { shared, players: [(PlayerId::FIRST, profile)].into() });
    assert_eq!(store.progress.cleared(Mode::CLASSIC), 3);
    let entry = HighScore { initials: "ABC".into(), score: 4200, level: 1, run: 4200, ..HighScore::default() };
    assert_eq!(store.progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Easy)), [entry]);

    let runs: Vec<_> = store.runs.runs.iter().map(|saved| &saved.checkpoint).collect();
    let standings: Vec<_> = runs.iter().map(|run| (run.mode.word, run.score, run.lives)).collect();
    assert_eq!(standings, [("cutout", 0, 3), ("pong", 30, 5), ("duo", 110, 5), ("endless", 40, 5), ("classic", 40, 5)]);

    let [draft] = &store.drafts.drafts[..] else { panic!("there is one draft") };
    assert_eq!((draft.path.to_str(), &*draft.base), (Some("levels/mine.csv"), &b"1\n--\n2\n"[..]));
    let edited = Some(EditedLevel::of(&Level::from_csv("name,Mine\n3 blue,steel")));
    assert_eq!(
        draft.levels,
        [DraftLevel { origin: Some(0), changed: None }, DraftLevel { origin: Some(1), changed: edited }]
    );

    assert_eq!(contents(&open_store(home.path())), contents(&store), "they read alike once they are migrated");
}

#[test]
fn the_files_of_version_1_are_kept_until_and_after_the_new_ones_are_written() {
    let (home, untouched) = (saved_fixture("v1"), saved_fixture("v1"));
    let original = |name: &str| fs::read(untouched.path().join(format!("{name}.json"))).unwrap();
    let full_disk = block_saving(home.path());
    let store = open_store(home.path());
    eventually(|| store.runs.state() == SaveState::Failing);
    assert_eq!(store.runs.runs.len(), 5);
    for name in NAMES {
        assert_eq!(fs::read(home.path().join(format!("{name}.json"))).unwrap(), original(name));
    }
    drop((full_disk, store));
    for name in NAMES {
        assert_eq!(read_json(&home.path().join(format!("{name}.json")))["version"], PRESENT);
        assert_eq!(fs::read(home.path().join(format!("backups/{name}.v1-1.json"))).unwrap(), original(name));
    }
}

/// Whether `whole` has all that `part` has. A later release may add fields.
fn includes(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            // An empty map is no longer written.
            part.iter().all(|(name, value)| includes(whole.get(name).unwrap_or(&json!({})), value))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(own, value)| includes(own, value))
        }
        _ => whole == part,
    }
}

/// The first player was at the top of the file, together with what is shared.
fn in_the_shape_before_version_7(mut file: Value) -> Value {
    let mut top = file["players"].as_object_mut().unwrap().remove("0").unwrap();
    merge(&mut top, file["shared"].take());
    top["players"] = file["players"].take();
    top
}

fn merge(whole: &mut Value, part: Value) {
    match (whole, part) {
        (Value::Array(whole), Value::Array(part)) => {
            whole.iter_mut().zip(part).for_each(|(own, part)| merge(own, part))
        }
        (whole @ Value::Object(_), Value::Object(part)) => {
            part.into_iter().for_each(|(name, value)| merge(&mut whole[name], value))
        }
        (whole, part) => *whole = part,
    }
}

/// Checks that the fixture of `version` reads with nothing lost, and is kept as it was if it is migrated.
fn open_whole(version: u32) -> Store {
    let (home, untouched) = (saved_fixture(&format!("v{version}")), saved_fixture(&format!("v{version}")));
    let mut store = open_store(home.path());
    store.close();
    assert_eq!((store.notices().next(), store.trouble()), (None, None));
    for (name, mut read) in NAMES.into_iter().zip(contents(&store)) {
        let mut stored = read_json(&untouched.path().join(format!("{name}.json")));
        if version < PRESENT {
            assert_eq!(stored, read_json(&home.path().join(format!("backups/{name}.v{version}-1.json"))));
        }
        // The test of version 4 checks what these have become.
        for pack in stored.get_mut("packs").and_then(Value::as_array_mut).into_iter().flatten() {
            pack.as_object_mut().unwrap().remove("fingerprints");
        }
        if version < 7 && name != "drafts" {
            read = in_the_shape_before_version_7(read);
        }
        read["version"] = version.into();
        assert!(includes(&read, &stored), "{name}: {read}");
    }
    assert_eq!(contents(&open_store(home.path())), contents(&store), "they read alike once they are migrated");
    store
}

#[test]
fn the_files_of_version_2_open_whole() {
    let store = open_whole(2);
    assert!(store.drafts.drafts.iter().any(|draft| draft.base.contains(&0xe9)), "a draft holds Windows-1252");
    assert!(store.runs.runs.iter().any(|saved| saved.checkpoint.own_levels.is_some()));
}

#[test]
fn the_files_of_version_3_open_whole() {
    let store = open_whole(3);
    assert!(store.progress.stage_best(0).score > 0 && store.progress.streak(jiff::civil::date(2026, 12, 27)) == 1);
}

#[test]
fn the_files_of_versions_4_and_5_open_whole_and_their_pack_is_known_again() {
    for store in [open_whole(4), open_whole(5)] {
        let run = &store.runs.runs[0].checkpoint;
        let own = run.own_levels.clone().unwrap();
        let (title, fingerprints) = (own.name(), own.fingerprints().copied().collect());
        let pack = PackIdentity { title, path: own.path, fingerprints, digest: Some(1) };
        assert_eq!((&*pack.title, store.progress.cleared_in(&pack, Mode::CLASSIC)), ("Rock Pools", 5));
        assert_eq!(store.progress.packs.was_seen_as(&pack.path, &pack), Some(true));
        assert!(store.progress.record(Some(&pack)).has_cleared(Mode::CLASSIC, 1, Some(pack.fingerprints[4])));
        assert!(!run.wall.as_ref().unwrap().shape.is_usual() && store.drafts.drafts[0].info.is_some());
    }
}

#[test]
fn the_files_of_versions_6_and_7_open_whole() {
    for mut store in [open_whole(6), open_whole(7)] {
        assert_eq!((store.progress.purse.pearls, store.runs.runs[0].checkpoint.seats.len()), (152, 3));
        store.choose_named("Zoë");
        assert_eq!((store.profile().reach_percent, store.progress.purse.pearls), ([18, 18], 3));
        assert!(store.progress.table(&TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))[0].helped);
    }
}

#[test]
fn two_records_that_version_4_kept_for_one_path_become_one_with_all_their_scores() {
    let home = tempfile::tempdir().unwrap();
    let record = |run: usize| {
        let scores = json!({"classic": {"easy": [{"initials": "", "score": run, "level": 1, "run": run}]}});
        json!({"path": "a.csv", "fingerprints": [run, 7], "cleared": {"classic": run}, "scores": scores})
    };
    fs::write(home.path().join("progress.json"), json!({"version": 4, "packs": [record(2), record(1)]}).to_string())
        .unwrap();
    let pack = PackIdentity { title: String::new(), path: "a.csv".into(), fingerprints: vec![1, 7], digest: None };
    let (store, table) = (
        open_store(home.path()),
        TopTen { pack: Some(pack.clone()), mode: Mode::CLASSIC, difficulty: Difficulty::Easy, tide: 0 },
    );
    assert_eq!((store.progress.cleared_in(&pack, Mode::CLASSIC), store.progress.table(&table).len()), (2, 2));
}

#[test]
fn a_bad_level_or_day_costs_only_itself() {
    let home = tempfile::tempdir().unwrap();
    let (level, day) = (json!({"stars": ["goal"], "score": 7}), json!({"score": 8, "walls_cleared": 1}));
    let file = json!({"version": 3, "levels": {"1": level, "2": {"stars": 3}}, "days": {"2026-02-28": day, "2026-02-30": day}});
    fs::write(home.path().join("progress.json"), file.to_string()).unwrap();
    let mut store = open_store(home.path());
    store.close();
    assert_eq!((store.progress.stage_best(0).score, store.progress.streak(jiff::civil::date(2026, 2, 28))), (7, 1));
    assert!(store.notices().next().unwrap().to_string().contains("and 1 more"));
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (home, newer) =
        (tempfile::tempdir().unwrap(), json!({"version": PRESENT + 1, "scores": "in some new way"}).to_string());
    fs::write(home.path().join("progress.json"), &newer).unwrap();
    let mut store = open_store(home.path());
    store.progress.change(|progress| progress.record_mut(None).clear(Mode::CLASSIC, 1, None));
    store.close();
    assert!(store.trouble().unwrap().to_string().contains("newer"));
    assert_eq!(store.progress.state(), SaveState::Failing);
    assert_eq!(fs::read_to_string(home.path().join("progress.json")).unwrap(), newer);
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_is_kept() {
    use std::os::unix::ffi::OsStrExt;

    let home = tempfile::tempdir().unwrap();
    let path = std::ffi::OsStr::from_bytes(b"/levels/Caf\xe9.csv").into();
    let draft = Draft { id: 1, path, base: [].into(), info: None, levels: Vec::new() };
    let copy = draft.clone();
    open_store(home.path()).drafts.change(move |drafts| drafts.replace(None, Some(copy.clone())));
    assert_eq!(open_store(home.path()).drafts.drafts, [draft]);
}
