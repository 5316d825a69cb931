use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::read_json;
use crate::game::Difficulty;
use crate::modes::Mode;
use crate::store::settings::ComputerSettings;
use crate::store::*;
use crate::testing::{open_store, saved_fixture};

/// Opens `home` with `text` as the file `name`. Checks that the damage is reported once and kept, and then gone.
#[track_caller]
fn open_damaged(home: &TempDir, name: &str, text: &str) -> (Store, String) {
    fs::write(home.path().join(format!("{name}.json")), text).unwrap();
    let mut store = open_store(home.path());
    store.close();
    let [notice] = &Vec::from_iter(store.notices())[..] else { panic!("there is one notice for {text:.200}") };
    let notice = notice.to_string();
    let copy = notice.rsplit_once("kept as ").unwrap().1;
    assert_eq!(fs::read_to_string(copy).unwrap(), text);
    let mut again = open_store(home.path());
    again.close();
    assert_eq!(again.notices().next(), None);
    (again, notice)
}

/// The same, for the fixture of `version` with `value` put at `pointer` in the file `name`.
#[track_caller]
fn open_with(version: &str, name: &str, pointer: &str, value: Value) -> (Store, String) {
    let home = saved_fixture(version);
    let mut json = read_json(&home.path().join(format!("{name}.json")));
    *json.pointer_mut(pointer).unwrap() = value;
    open_damaged(&home, name, &json.to_string())
}

#[test]
fn a_bad_value_costs_only_its_own_run() {
    let cases = [
        ("v1", "/runs/2/run/game/duo/lives", json!("many")),
        ("v1", "/runs/2/run/game/duo/wall/columns", json!(98)),
        ("v1", "/runs/2/run/game/duo/wall/columns", json!(0)),
        ("v1", "/runs/2/run/setup/mode", json!("chess")),
        ("v2", "/runs/2", json!(null)),
        ("v2", "/runs/2/checkpoint/score", json!(-5)),
        ("v2", "/runs/2/checkpoint/lives", json!(0)),
        ("v2", "/runs/2/checkpoint/level", json!(u64::MAX)),
        ("v2", "/runs/2/checkpoint/wall", json!(null)),
        ("v2", "/runs/2/checkpoint/wall/bricks/0", json!("stel")),
        ("v2", "/runs/2/checkpoint/wall/damage", json!("9")),
        ("v2", "/runs/2/checkpoint/wall/speed", json!(1e9)),
    ];
    for (version, pointer, value) in cases {
        let mut others = open_store(saved_fixture(version).path()).runs.runs.clone();
        others.remove(2);
        let (store, notice) = open_with(version, "runs", pointer, value);
        assert!(store.runs.runs == others && notice.contains("run 3:"), "{pointer}: {notice}");
    }
}

#[test]
fn a_bad_setting_costs_only_itself_and_turns_on_nothing_that_may_have_been_off() {
    let text = r#"{"version": 1, "volume_percent": 300, "camera_on": false, "flashes": false, "initials": "AB"}"#;
    let (store, notice) = open_damaged(&tempfile::tempdir().unwrap(), "settings", text);
    let kept = ComputerSettings { camera_on: false, flashes: false, ..ComputerSettings::default() };
    assert_eq!(store.profile().initials, "AB");
    assert!(store.settings.shared == kept && notice.contains("volume_percent"), "{notice}");

    let text = r#"{"version": 2, "camera_on": "no", "flashes": 0, "muted": true}"#;
    let (store, _) = open_damaged(&tempfile::tempdir().unwrap(), "settings", text);
    assert_eq!(store.settings.shared, ComputerSettings { muted: true, ..kept });
}

#[test]
fn a_bad_score_draft_or_version_costs_only_itself() {
    let entry = |score: Value| json!({"initials": "A", "score": score, "level": 1, "run": 1});
    let (store, _) = open_with("v1", "progress", "/scores/classic/easy", json!([entry(json!("x")), entry(json!(7))]));
    assert_eq!(
        (
            store.progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Easy)).len(),
            store.progress.cleared(Mode::CLASSIC)
        ),
        (1, 3)
    );

    let (store, _) = open_with("v1", "progress", "/cleared/classic", json!(-1));
    assert_eq!(store.progress.table(&crate::store::TopTen::built_in(Mode::CLASSIC, Difficulty::Easy))[0].score, 4200);

    let drafts = open_store(saved_fixture("v2").path()).drafts.drafts.clone();
    assert_eq!(open_with("v2", "drafts", "/drafts/0/levels", json!(5)).0.drafts.drafts, drafts[1..]);

    for version in ["v1", "v2"] {
        let runs = open_store(saved_fixture(version).path()).runs.runs.clone();
        assert_eq!(open_with(version, "runs", "/version", json!("one")).0.runs.runs, runs);
    }
}

#[test]
fn a_file_that_is_no_longer_json_falls_back_on_its_last_good_copy() {
    let home = saved_fixture("v1");
    let runs = open_store(home.path()).runs.runs.clone();
    for damaged in ["{\"version\": 2, \"ru", "", "{\"runs\": [oops]}", "[]"] {
        let (store, notice) = open_damaged(&home, "runs", damaged);
        assert!(store.runs.runs == runs && notice.contains("last good copy"), "{notice}");
    }
    let (store, _) = open_damaged(&tempfile::tempdir().unwrap(), "settings", "{\"muted\": tru}");
    assert!(!store.settings.camera_on && !store.settings.flashes);
}

#[test]
fn a_misspelt_name_is_damage_and_not_an_absence() {
    let cases = [
        ("runs", "runs"),
        ("runs", "own_levels"),
        ("progress", "scores"),
        ("drafts", "changed"),
        ("settings", "flashes"),
    ];
    for version in ["v1", "v2"] {
        for (file, name) in cases {
            let home = saved_fixture(version);
            let text = fs::read_to_string(home.path().join(format!("{file}.json"))).unwrap();
            let (store, _) = open_damaged(&home, file, &text.replace(&format!("\"{name}\""), "\"misspelt\""));
            assert_eq!(store.settings.flashes, name != "flashes");
        }
    }
}

#[test]
fn a_comment_or_a_last_comma_is_no_damage() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.json"), "{\"version\": 2, // Mine\n\"muted\": true,}").unwrap();
    assert_eq!(open_store(home.path()).settings.shared, ComputerSettings { muted: true, ..Default::default() });
}
