use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::*;
use crate::game::{Controls, Difficulty, Mode, Run, Setup};

fn open(home: &Path) -> Store {
    Store::open(Folders::within(home.into()))
}

fn record(store: &mut Store, score: u32) {
    let entry = Entry { initials: "ABC".into(), score, level: 1, run: score.into() };
    store.progress.change(move |progress| progress.record(Mode::CLASSIC, Difficulty::Easy, entry.clone()));
}

fn scores(home: &Path) -> Vec<u32> {
    let store = open(home);
    assert_eq!(store.troubles().next(), None);
    store.progress.table(Mode::CLASSIC, Difficulty::Easy).iter().map(|entry| entry.score).collect()
}

fn with_score(score: u32) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    record(&mut open(home.path()), score);
    home
}

fn fixture(version: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved").join(version))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), home.path().join(file.file_name())).unwrap();
    }
    home
}

/// The fixture stays as the release wrote it. If this fails, players' files need a migration.
#[test]
fn the_files_of_version_1_open_whole() {
    let home = fixture("v1");
    let store = open(home.path());
    assert_eq!(store.troubles().next(), None);
    let same = |file: &str, read: String| {
        let mut written: serde_json::Value =
            serde_json::from_slice(&fs::read(home.path().join(file)).unwrap()).unwrap();
        let fields = written.as_object_mut().unwrap();
        fields.remove("version");
        // A wave was only the old default, so it opens as the new one.
        if fields.remove("wave_to_start") == Some(true.into()) {
            fields.insert("wave_only".into(), false.into());
        }
        assert_eq!(written, serde_json::from_str::<serde_json::Value>(&read).unwrap(), "{file}");
    };
    same("settings.json", serde_json::to_string(&*store.settings).unwrap());
    same("progress.json", serde_json::to_string(&*store.progress).unwrap());
    same("drafts.json", serde_json::to_string(&*store.drafts).unwrap());
    same("runs.json", serde_json::to_string(&*store.runs).unwrap());
    assert!(Mode::ALL.iter().all(|mode| store.runs.runs.iter().any(|saved| saved.run.setup.mode == *mode)));
}

#[test]
fn a_saved_run_plays_on_exactly_as_the_unsaved_one_does() {
    let play =
        |run: &mut Run| (0..900).for_each(|_| run.game.rules_mut().step(Controls::HAND_AT_REST, &mut Vec::new()));
    for &mode in Mode::ALL {
        let home = tempfile::tempdir().unwrap();
        let mut run = Run::new(Setup::new(mode, Difficulty::Easy, u64::MAX), &mode.levels()).unwrap();
        play(&mut run);
        let saved = SavedRun { id: 1, run: run.clone() };
        open(home.path()).runs.change(move |runs| runs.keep(saved.clone()));
        let mut resumed = open(home.path()).runs.runs[0].run.clone();
        play(&mut run);
        play(&mut resumed);
        assert_eq!(run, resumed);
    }
}

#[test]
fn two_copies_keep_each_others_changes_and_the_best_ten() {
    let home = tempfile::tempdir().unwrap();
    let (mut one, mut other) = (open(home.path()), open(home.path()));
    for score in 0..20 {
        record(if score % 2 == 0 { &mut one } else { &mut other }, score);
    }
    one.settings.change(|settings| settings.shake = false);
    other.settings.change(|settings| settings.muted = true);
    drop((one, other));
    assert_eq!(scores(home.path()), (10..20).rev().collect::<Vec<_>>());
    assert_eq!(*open(home.path()).settings, Settings { shake: false, muted: true, ..Settings::default() });
}

#[test]
fn a_damaged_file_is_set_aside_and_reported() {
    let home = fixture("v1");
    let unplayable =
        fs::read_to_string(home.path().join("runs.json")).unwrap().replace("\"columns\": ", "\"columns\": 9");
    for (round, damaged) in ["{\"version\": 1, \"ru", "", &unplayable].into_iter().enumerate() {
        fs::write(home.path().join("runs.json"), damaged).unwrap();
        let store = open(home.path());
        assert!(store.troubles().next().unwrap().contains("runs.json was damaged") && store.runs.runs.is_empty());
        assert_eq!(fs::read_to_string(home.path().join(format!("runs.damaged-{}.json", round + 1))).unwrap(), damaged);
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (home, newer) = (tempfile::tempdir().unwrap(), "{\"version\": 2, \"scores\": \"in some new way\"}");
    fs::write(home.path().join("progress.json"), newer).unwrap();
    let mut store = open(home.path());
    assert!(store.troubles().next().unwrap().contains("newer"));
    record(&mut store, 5);
    drop(store);
    assert_eq!(fs::read_to_string(home.path().join("progress.json")).unwrap(), newer);
}

/// Runs the test `name` as another process, which finds `home` in its environment, after a line of shell.
#[cfg(unix)]
fn in_another_process(name: &str, home: &Path, shell: &str) -> std::process::Child {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("{shell}; exec \"$0\" --exact store::tests::{name} --nocapture")])
        .arg(std::env::current_exe().unwrap());
    command.env("STORE_UNDER_TEST", home).stdout(Stdio::piped()).spawn().unwrap()
}

#[cfg(unix)]
#[test]
fn a_kill_at_any_moment_loses_nothing_saved_before() {
    use std::io::{BufRead, BufReader};

    if let Some(home) = std::env::var_os("STORE_UNDER_TEST") {
        for score in scores(home.as_ref())[0] + 1..100_000 {
            record(&mut open(home.as_ref()), score);
            println!("\nsaved {score}");
        }
    }
    let home = with_score(1);
    for round in 0..20 {
        let mut saver = in_another_process("a_kill_at_any_moment_loses_nothing_saved_before", home.path(), "true");
        let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines();
        let saved: u32 = lines.find_map(|line| line.unwrap().strip_prefix("saved ")?.parse().ok()).unwrap();
        std::thread::sleep(std::time::Duration::from_micros(170 * round));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(scores(home.path())[0] >= saved);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_loses_nothing_saved_before() {
    if let Some(home) = std::env::var_os("STORE_UNDER_TEST") {
        let mut store = open(home.as_ref());
        record(&mut store, 2);
        return assert!(store.troubles.recv().unwrap().contains("could not be read or saved"));
    }
    let home = with_score(1);
    // With a size limit of nothing, every write fails, as it does on a full disk.
    let saver = in_another_process(
        "a_full_disk_is_reported_and_loses_nothing_saved_before",
        home.path(),
        "trap '' XFSZ; ulimit -f 0",
    );
    let output = saver.wait_with_output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"));
    assert_eq!(scores(home.path()), [1]);
}
